//! Which arms a match never reaches, and which values no arm covers.

use std::ops::Range;

use quod_kernel::with_stack;

use crate::glob::Arm;
use crate::state::Referent;
use crate::{Global, Result, World, error};

/// The constructors chosen on the way to one point of a tree. Columns are numbered as they appear.
#[derive(Clone)]
pub(super) struct Decisions {
    scrutinees: usize,
    columns: usize,
    /// A column, its constructor, and the columns of the fields.
    chosen: Vec<(usize, Global, Range<usize>)>,
}

impl Decisions {
    pub fn new(scrutinees: usize) -> Decisions {
        Decisions { scrutinees, columns: scrutinees, chosen: Vec::new() }
    }

    /// Records a choice, and numbers the columns of its fields.
    pub fn choose(&mut self, column: usize, constructor: Global, fields: usize) -> Range<usize> {
        let numbers = self.columns..self.columns + fields;
        self.columns = numbers.end;
        self.chosen.push((column, constructor, numbers.clone()));
        numbers
    }

    /// The patterns that lead here, as an arm would write them.
    pub fn patterns(&self, world: &World) -> String {
        (0..self.scrutinees).map(|column| self.pattern(world, column, false)).collect::<Vec<_>>().join(", ")
    }

    fn pattern(&self, world: &World, column: usize, nested: bool) -> String {
        let Some((_, constructor, fields)) = self.chosen.iter().find(|(chosen, ..)| *chosen == column) else {
            return "_".into();
        };
        let parameters = match constructor {
            Global::Construct(path, _) => world.inductive(*path).map_or(0, |inductive| inductive.parameter_count()),
            _ => 0,
        };
        let implicits = world.info(*constructor).implicits.first();
        let is_implicit = |position: usize| implicits.and_then(|list| list.get(position)).is_some_and(Option::is_some);
        let arguments = (0..parameters).map(|_| "_".to_owned());
        let arguments = arguments.chain(fields.clone().map(|field| with_stack(|| self.pattern(world, field, true))));
        let mut words = vec![world.shortest_name(Referent::Global(*constructor))];
        words.extend(arguments.enumerate().filter(|(position, _)| !is_implicit(*position)).map(|(_, text)| text));
        if nested && words.len() > 1 { format!("({})", words.join(" ")) } else { words.join(" ") }
    }
}

pub(super) struct Coverage {
    pub reached: Vec<bool>,
    pub missing: Vec<String>,
}

impl Coverage {
    pub fn verdict(&self, arms: &[Arm]) -> Result<()> {
        match &self.missing[..] {
            [] => {}
            [only] => {
                let error = error!(MissingArm, "Non exhaustive pattern-matching: no clause found for {}", only.clone());
                return Err(error);
            }
            several => {
                let error = error!(
                    MissingArm,
                    "Non exhaustive pattern-matching: no clause found for {} patterns",
                    several.len()
                );
                return Err(several.iter().fold(error, |error, patterns| error.with_note(format!("| {patterns}"))));
            }
        }
        match arms.iter().zip(&self.reached).find(|(_, reached)| !**reached) {
            Some((arm, _)) => Err(error!(BadMatch, "This clause is redundant.").at(arm.span)),
            None => Ok(()),
        }
    }
}
