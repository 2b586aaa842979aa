//! The types of terms that are known to be well typed, and the bridge to the kernel's checks.

use quod_kernel::{Inductive, Path, Relation, Sort, Term};

use crate::{Context, Engine, Global, Result};

/// An inductive type applied to all its arguments.
#[derive(Clone)]
pub struct InductiveType<'w> {
    pub inductive: &'w Inductive,
    pub parameters: Vec<Term>,
    pub indices: Vec<Term>,
}

impl InductiveType<'_> {
    /// `forall indices, sort`, at these parameters.
    pub fn arity(&self) -> Term {
        todo!()
    }
    /// `forall fields, I parameters indices`, at these parameters.
    pub fn constructor_type(&self, index: usize) -> Term {
        todo!()
    }
    /// The constructor applied to these parameters.
    pub fn constructor(&self, index: usize) -> Term {
        todo!()
    }
    /// The type applied to these parameters and the given indices.
    pub fn at(&self, indices: impl IntoIterator<Item = Term>) -> Term {
        todo!()
    }
}

impl<'w> Engine<'w> {
    /// The type of a well-typed term without loose `Rel`s. Checks nothing.
    pub fn type_of(&self, context: &Context, term: &Term) -> Result<Term> {
        todo!()
    }
    pub fn sort_of(&self, context: &Context, ty: &Term) -> Result<Sort> {
        todo!()
    }
    pub fn type_of_global(&self, context: &Context, global: Global) -> Result<Term> {
        todo!()
    }
    /// Type-checks `term` in full with the kernel's rules, and returns its type.
    pub fn check(&self, context: &Context, term: &Term) -> Result<Term> {
        todo!()
    }
    pub fn check_guard(&self, context: &Context, fix: &Term) -> Result<()> {
        todo!()
    }
    /// Conversion. It assigns no evar.
    pub fn convertible(&self, context: &Context, left: &Term, right: &Term, relation: Relation) -> Result<bool> {
        todo!()
    }
    /// `ty` as an inductive type, after reduction.
    pub fn as_inductive(&self, context: &Context, ty: &Term) -> Result<Option<InductiveType<'w>>> {
        todo!()
    }
    /// The `Type` that a script writes: a level of its own, above `Set`. One name is one level.
    pub fn new_rigid_sort(&mut self, name: Option<quod_kernel::Name>) -> Sort {
        todo!()
    }
    /// A `Type` that may yet turn out to be `Set`.
    pub fn new_flexible_sort(&mut self) -> Sort {
        todo!()
    }
    /// An evar that stands for a type.
    pub fn new_type_evar(&mut self, context: &Context, role: crate::EvarRole, span: quod_syntax::Span) -> Term {
        todo!()
    }
    /// Gives a level of its own to the sort in which `ty` ends. An inferred type needs this before it enters a term.
    pub fn refresh_sort(&mut self, ty: &Term) -> Term {
        todo!()
    }
    /// Makes `terms` ready for the kernel: evars instantiated, and new levels named after `owner`, from `first_level` on.
    pub fn finish<const N: usize>(&self, owner: Path, first_level: u32, terms: [&Term; N]) -> [Term; N] {
        todo!()
    }
    pub fn finish_all(&self, owner: Path, first_level: u32, terms: &[Term]) -> Vec<Term> {
        todo!()
    }
}

impl From<quod_kernel::Error> for crate::Error {
    fn from(error: quod_kernel::Error) -> Self {
        todo!()
    }
}
