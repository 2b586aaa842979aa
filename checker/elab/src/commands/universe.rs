//! `Universe` and `Constraint`: levels that have a name and belong to no declaration.

use quod_kernel::{Constraint, Level, Name};
use quod_syntax::{Ident, LevelExpr};

use super::Run;
use crate::state::registry::Registration;
use crate::state::{Locality, Object};
use crate::{Error, Result, error, fail};

impl Run<'_> {
    fn check_universes_outlive(&self) -> Result<()> {
        if self.state.in_section() {
            Err(Error::unsupported("`Universe` and `Constraint` inside a section"))
        } else {
            Ok(())
        }
    }

    pub(super) fn declare_universes(&mut self, names: &[Ident]) -> Result<()> {
        self.check_universes_outlive()?;
        for name in names {
            let level = Level::Variable(self.state.path(Name::from(&format!("{}#universe", name.name))), 0);
            if self.world().named_level(name.name) == Some(level) {
                return Err(error!(DuplicateName, "Universe {} already exists.", name.name).at(name.span));
            }
            self.state.add(Object::Registration(Registration::Universe(name.name, level)), Locality::Global);
        }
        Ok(())
    }

    pub(super) fn constrain_universes(&mut self, constraints: &[(LevelExpr, bool, LevelExpr)]) -> Result<()> {
        self.check_universes_outlive()?;
        let level = |written: &LevelExpr| match written {
            LevelExpr::Set => Ok(Level::Set),
            LevelExpr::Named(name) => (self.world().named_level(name.base))
                .ok_or_else(|| error!(UnknownName, "Undeclared universe {}.", name.to_string()).at(name.span)),
            LevelExpr::Prop | LevelExpr::Anonymous => {
                fail!(BadCommand, "A constraint relates Set and named universes.")
            }
        };
        let constraint = |(lower, is_strict, upper): &(LevelExpr, bool, LevelExpr)| {
            Ok(Constraint { lower: level(lower)?, gap: (*is_strict).into(), upper: level(upper)? })
        };
        let constraints = constraints.iter().map(constraint).collect::<Result<Vec<_>>>()?;
        self.state.add_constraints(&constraints)
    }
}
