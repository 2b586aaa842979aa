//! The untrusted reducer behind unification and the reduction tactics. Loose `Rel`s are left alone.

use quod_kernel::Term;

use crate::{Context, Engine, Global, Result};

/// Which constants and local definitions unfold. What `Opaque` names never does, unless listed in `Only`.
#[derive(Clone, Copy, Debug)]
pub enum Delta<'a> {
    Only(&'a [Global]),
    Except(&'a [Global]),
}

#[derive(Clone, Copy, Debug)]
pub struct Flags<'a> {
    pub beta: bool,
    pub matches: bool,
    pub fixes: bool,
    pub zeta: bool,
    pub delta: Delta<'a>,
}

impl Flags<'static> {
    pub const ALL: Self = Flags { beta: true, matches: true, fixes: true, zeta: true, delta: Delta::Except(&[]) };
    pub const NO_DELTA: Self = Flags { delta: Delta::Only(&[]), ..Flags::ALL };
    pub const BETA_IOTA: Self = Flags { zeta: false, ..Flags::NO_DELTA };
    pub const BETA: Self = Flags { matches: false, fixes: false, ..Flags::BETA_IOTA };
}

impl Engine<'_> {
    /// The weak head normal form, unfolding everything that has a body.
    pub fn whnf(&self, context: &Context, term: &Term) -> Result<Term> {
        todo!()
    }
    pub fn whnf_with(&self, context: &Context, term: &Term, flags: Flags) -> Result<Term> {
        todo!()
    }
    /// The normal form under `flags`: `cbv`, `lazy` and `compute`.
    pub fn normalize(&self, context: &Context, term: &Term, flags: Flags) -> Result<Term> {
        todo!()
    }
    /// The body of the constant or local definition at the head, applied to the arguments.
    pub fn unfold_head(&self, context: &Context, term: &Term) -> Option<Term> {
        todo!()
    }
    pub fn simpl(&self, context: &Context, term: &Term) -> Result<Term> {
        todo!()
    }
    pub fn cbn(&self, context: &Context, term: &Term, flags: Flags) -> Result<Term> {
        todo!()
    }
    pub fn hnf(&self, context: &Context, term: &Term) -> Result<Term> {
        todo!()
    }
    /// The tactic `red`: `None` if there is no head constant to unfold.
    pub fn red(&self, context: &Context, term: &Term) -> Result<Option<Term>> {
        todo!()
    }
}
