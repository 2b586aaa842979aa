//! Types a [`Glob`], making evars for its holes and unifying as it goes.

use quod_kernel::Term;

use crate::{Context, Engine, Glob, LtacScope, Result};

/// What the surroundings ask of a term.
#[derive(Clone, Debug)]
pub enum Expected {
    Anything,
    /// A type, of any sort.
    Type,
    Of(Term),
}

#[derive(Clone, Debug)]
pub struct Typed {
    pub term: Term,
    pub ty: Term,
}

impl Engine<'_> {
    /// Elaborates `glob` in full: postponed equations are solved and `ltac:(…)` is run. Holes may stay open.
    pub fn elaborate(
        &mut self,
        context: &Context,
        glob: &Glob,
        expected: Expected,
        ltac: &dyn LtacScope,
    ) -> Result<Typed> {
        todo!()
    }

    /// Fails, naming the hole, if `term` has an unassigned evar from `first` on. Returns it instantiated.
    pub fn require_resolved(&self, term: &Term, first: quod_kernel::EvarId) -> Result<Term> {
        todo!()
    }
}
