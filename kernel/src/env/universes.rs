//! Universe constraints, as a weighted graph in which no cycle may have a positive weight.
//!
//! A bare `Set` is below every variable, and nothing else is below it, so it needs no edge. The node `Level::Set`
//! is the base of `Set+1`, `Set+2` and so on, and floats like a variable.

use super::Unit;
use super::trie::Trie;
use crate::{Error, Level, Name, Sort};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::sync::Arc;

/// `lower + gap <= upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Constraint {
    pub lower: Level,
    pub gap: i64,
    pub upper: Level,
}

impl Constraint {
    fn between((lower, below): (Level, u32), (upper, above): (Level, u32)) -> Constraint {
        Constraint { lower, gap: i64::from(below) - i64::from(above), upper }
    }

    /// The unit that the lower level belongs to.
    pub(super) fn source(&self) -> Option<Name> {
        if let Level::Variable(path, _) = self.lower { Some(path.unit) } else { None }
    }

    fn inconsistency(self) -> Error {
        let sort = |level, offset: i64| Sort::of_parts([(level, offset.clamp(0, u32::MAX.into()) as u32)]);
        Error::Universe { lower: sort(self.lower, self.gap), upper: sort(self.upper, self.gap.saturating_neg()) }
    }
}

/// The imported units, and the constraints in force.
///
/// A unit keeps the edges that leave its own levels, and they are read from there. Only its other edges can close
/// a cycle with what was imported before, so only those are copied and checked by an import.
#[derive(Clone, Default)]
pub(super) struct Graph {
    pub units: Trie<Name, Arc<Unit>>,
    edges: Trie<Level, Arc<[Constraint]>>,
}

impl Graph {
    fn leaving(&self, level: Level) -> impl Iterator<Item = &Constraint> {
        let unit = if let Level::Variable(path, _) = level { self.units.get(&path.unit) } else { None };
        let copied = self.edges.get(&level).map_or(&[][..], |edges| edges);
        copied.iter().chain(unit.map_or(&[][..], |unit| unit.edges_leaving(level)))
    }

    /// Whether some path has at least this weight.
    fn reaches(&self, from: Level, to: Level, weight: i128) -> bool {
        let mut distances = FxHashMap::from_iter([(from, 0)]);
        let mut pending = VecDeque::from([from]);
        while let Some(level) = pending.pop_front() {
            let here = distances[&level];
            if level == to && here >= weight {
                return true;
            }
            for edge in self.leaving(level) {
                let there = here + i128::from(edge.gap);
                if distances.get(&edge.upper).is_none_or(|known| *known < there) {
                    distances.insert(edge.upper, there);
                    pending.push_back(edge.upper);
                }
            }
        }
        false
    }

    fn entails(&self, constraint: Constraint) -> bool {
        self.reaches(constraint.lower, constraint.upper, constraint.gap.into())
    }

    /// Enforces a constraint, and tells whether that took a new edge.
    pub fn add(&mut self, new: Constraint) -> Result<bool, Error> {
        let subsumes = |edge: &Constraint| edge.upper == new.upper && edge.gap >= new.gap;
        if (new.lower == new.upper && new.gap <= 0) || self.leaving(new.lower).any(subsumes) {
            return Ok(false);
        }
        if self.reaches(new.upper, new.lower, 1 - i128::from(new.gap)) {
            return Err(new.inconsistency());
        }
        let earlier = self.edges.get(&new.lower).map_or(&[][..], |edges| edges);
        self.edges.insert(new.lower, earlier.iter().copied().chain([new]).collect());
        Ok(true)
    }

    /// Whether `lower <= upper` holds, given that `enforce` can make further constraints hold.
    /// A level goes below a maximum by going below one of its parts: one that is already above it, if there is any.
    pub fn sort_le(
        &mut self,
        lower: &Sort,
        upper: &Sort,
        mut enforce: impl FnMut(&mut Graph, Constraint) -> bool,
    ) -> bool {
        if upper.is_prop() || upper.is_set() {
            return lower.is_prop() || lower == upper;
        }
        lower.parts().iter().filter(|part| **part != (Level::Set, 0)).all(|&part| {
            let mut options = upper.parts().iter().rev().map(|&bound| Constraint::between(part, bound));
            (options.len() > 1 && options.clone().any(|option| self.entails(option)))
                || options.any(|option| enforce(self, option))
        })
    }

    pub fn entails_sort_le(&self, lower: &Sort, upper: &Sort) -> bool {
        self.clone().sort_le(lower, upper, |graph, constraint| graph.entails(constraint))
    }
}
