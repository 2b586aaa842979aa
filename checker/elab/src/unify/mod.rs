//! Unification with evars, for the elaborator and for tactics.

use quod_kernel::{EvarId, Relation, Term};

use crate::reduce::Delta;
use crate::{Context, Engine, Result};

#[derive(Clone, Copy, Debug)]
pub struct Options<'a> {
    /// What unfolds while a side still has evars.
    pub delta: Delta<'a>,
    /// Whether two terms without evars are compared by full conversion, whatever `delta` says.
    pub convert_closed: bool,
    /// Evars before this one are not assigned.
    pub first_assignable: EvarId,
    /// Whether an equation with several solutions waits for `solve_postponed`, or takes the likeliest at once.
    pub postpone: bool,
}

impl Options<'static> {
    pub const ELABORATION: Self =
        Options { delta: Delta::Except(&[]), convert_closed: true, first_assignable: EvarId(0), postpone: true };
    pub const TACTIC: Self = Options { postpone: false, ..Options::ELABORATION };
}

impl Engine<'_> {
    /// Makes `left` equal to `right`, or a subtype of it. On `false` nothing has changed.
    pub fn unify(&mut self, context: &Context, left: &Term, right: &Term, relation: Relation) -> Result<bool> {
        self.unify_with(context, left, right, relation, Options::ELABORATION)
    }
    pub fn unify_with(
        &mut self,
        context: &Context,
        left: &Term,
        right: &Term,
        relation: Relation,
        options: Options,
    ) -> Result<bool> {
        todo!()
    }
    /// Settles the postponed equations by their likeliest solutions.
    pub fn solve_postponed(&mut self) -> Result<()> {
        todo!()
    }
    /// `ty` reduced to a `Pi`. An evar is refined into one.
    pub fn as_product(&mut self, context: &Context, ty: &Term) -> Result<Option<Term>> {
        todo!()
    }
    /// `ty` reduced to a sort. An evar is refined into one.
    pub fn as_sort(&mut self, context: &Context, ty: &Term) -> Result<Option<quod_kernel::Sort>> {
        todo!()
    }
    /// Replaces `evar` by a new one without the locals at the positions (oldest is 0) that `keep` refuses, nor those
    /// that depend on them. `None` if its type needs one.
    pub fn restrict(&mut self, evar: EvarId, keep: &[bool]) -> Option<EvarId> {
        todo!()
    }
}
