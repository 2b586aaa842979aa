//! Universe levels and sorts.

use crate::Path;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::{Arc, LazyLock};

/// `Set`, or a variable above it that is named by a declaration and an ordinal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    Set,
    Variable(Path, u32),
}

/// A maximum of levels plus offsets: never empty, sorted, each level once, and a bare `Set` only when alone.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<(Level, u32)>")]
pub struct Universe(Arc<[(Level, u32)]>);

impl From<Vec<(Level, u32)>> for Universe {
    fn from(mut parts: Vec<(Level, u32)>) -> Universe {
        parts.retain(|&part| part != (Level::Set, 0));
        if parts.is_empty() {
            return Universe::set();
        }
        parts.sort_by_key(|&(level, offset)| (level, std::cmp::Reverse(offset)));
        parts.dedup_by_key(|part| part.0);
        Universe(parts.into())
    }
}

impl Universe {
    pub fn set() -> Universe {
        static SET: LazyLock<Universe> = LazyLock::new(|| Universe(Arc::new([(Level::Set, 0)])));
        SET.clone()
    }

    /// The levels, with their offsets, of which this is the maximum.
    pub fn parts(&self) -> &[(Level, u32)] {
        &self.0
    }
}

/// The type of a type. `Set` is the lowest `Type`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Sort {
    Prop,
    Type(Universe),
}

impl Sort {
    pub fn set() -> Sort {
        Sort::Type(Universe::set())
    }

    pub fn of_level(level: Level) -> Sort {
        Sort::of_parts([(level, 0)])
    }

    pub(crate) fn of_parts(parts: impl IntoIterator<Item = (Level, u32)>) -> Sort {
        Sort::Type(Vec::from_iter(parts).into())
    }

    /// The parts of the universe; `Prop` has none.
    pub fn parts(&self) -> &[(Level, u32)] {
        match self {
            Sort::Prop => &[],
            Sort::Type(universe) => universe.parts(),
        }
    }

    pub fn is_prop(&self) -> bool {
        matches!(self, Sort::Prop)
    }

    pub fn is_set(&self) -> bool {
        self.as_level() == Some(Level::Set)
    }

    /// The level, if this sort is a single level with no offset.
    pub fn as_level(&self) -> Option<Level> {
        match self.parts() {
            [(level, 0)] => Some(*level),
            _ => None,
        }
    }

    /// The type of this sort. Both `Prop` and `Set` are in `Type@{Set+1}`.
    pub fn successor(&self) -> Sort {
        match self {
            Sort::Prop => Sort::of_parts([(Level::Set, 1)]),
            Sort::Type(_) => Sort::of_parts(self.parts().iter().map(|&(level, offset)| (level, offset.strict_add(1)))),
        }
    }

    /// The sort of a product. `Prop` is impredicative.
    pub fn product(domain: &Sort, codomain: &Sort) -> Sort {
        if codomain.is_prop() { Sort::Prop } else { domain.max(codomain) }
    }

    pub fn max(&self, other: &Sort) -> Sort {
        if self == other || other.is_prop() {
            self.clone()
        } else if self.is_prop() {
            other.clone()
        } else {
            Sort::of_parts(self.parts().iter().chain(other.parts()).copied())
        }
    }

    /// Replaces each level variable.
    pub fn map_levels(&self, mut rename: impl FnMut(Level) -> Level) -> Sort {
        if !self.has_variable() {
            return self.clone();
        }
        let mut rename = |level| if level == Level::Set { level } else { rename(level) };
        Sort::of_parts(self.parts().iter().map(|&(level, offset)| (rename(level), offset)))
    }

    pub(crate) fn has_variable(&self) -> bool {
        self.parts().iter().any(|(level, _)| *level != Level::Set)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Level::Set => f.write_str("Set"),
            Level::Variable(path, ordinal) => write!(f, "{path}.u{ordinal}"),
        }
    }
}

impl fmt::Display for Sort {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let show = |&(level, offset): &(Level, u32)| match offset {
            0 => level.to_string(),
            _ => format!("{level}+{offset}"),
        };
        match self.parts() {
            [] => f.write_str("Prop"),
            [(Level::Set, 0)] => f.write_str("Set"),
            [part] => write!(f, "Type@{{{}}}", show(part)),
            parts => write!(f, "Type@{{max({})}}", parts.iter().map(show).collect::<Vec<_>>().join(", ")),
        }
    }
}
