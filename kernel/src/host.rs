//! What evaluation, conversion and typing need to know about the world outside a term.

use crate::{Computations, Constant, EvarId, Inductive, Instance, Name, Path, Sort, Term};

/// The doors of [`Env`](crate::Env) use a host of their own, so no other implementation is trusted.
/// Every term that a host returns has no loose `Rel`, except those of an instance that it was given.
pub trait Host {
    fn constant(&self, path: Path) -> Option<&Constant>;

    fn inductive(&self, path: Path) -> Option<&Inductive>;

    /// The type of a variable, and its value if it has one.
    fn variable(&self, name: Name) -> Option<(&Term, Option<&Term>)>;

    /// The value of a defined evar, at this instance.
    fn evar_value(&self, _evar: EvarId, _instance: &Instance) -> Option<Term> {
        None
    }

    /// The type of an evar, at this instance.
    fn evar_type(&self, _evar: EvarId, _instance: &Instance) -> Option<Term> {
        None
    }

    /// Whether a transparent constant may be unfolded.
    fn unfolds(&self, _path: Path) -> bool {
        true
    }

    /// Whether `lower` is included in `upper`. A host may record constraints to make it so.
    fn sort_le(&self, lower: &Sort, upper: &Sort) -> bool;

    /// How many constraints `sort_le` has recorded.
    fn constraint_count(&self) -> usize {
        0
    }

    /// Forgets all but the first `count` constraints, because the comparison that asked for them has failed.
    fn retract_constraints(&self, _count: usize) {}

    /// Whether long computations may run on jets.
    fn has_jets(&self) -> bool {
        false
    }

    /// Where jets keep their results.
    fn computations(&self) -> Option<&Computations> {
        None
    }

    /// Polled during long work, which then ends with [`Error::Interrupted`](crate::Error::Interrupted).
    fn interrupted(&self) -> bool {
        false
    }
}
