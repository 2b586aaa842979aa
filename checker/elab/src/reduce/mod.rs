//! The untrusted reducer behind unification and the reduction tactics. Loose `Rel`s are left alone.

pub mod expression;
mod machine;
mod refold;

use quod_kernel::{Kind, Match, Term, with_stack};
use rustc_hash::FxHashMap;

pub use self::refold::under_lambdas;
use self::refold::{Refolder, Strategy};
use crate::state::hints::Transparency;
use crate::{Context, Engine, Global, Result};

/// Which constants and local definitions unfold.
#[derive(Clone, Copy, Debug)]
pub enum Delta<'a> {
    Only(&'a [Global]),
    /// Nor what `Opaque` names.
    Except(&'a [Global]),
    /// Those that a hint database counts as transparent.
    Hinted(&'a Transparency),
    /// All that have a body. Typing sees through `Opaque`, which only tells tactics what to leave folded.
    Everything,
}

#[derive(Clone, Copy, Debug)]
pub struct Flags<'a> {
    pub beta: bool,
    pub matches: bool,
    pub fixes: bool,
    pub cofixes: bool,
    pub zeta: bool,
    pub delta: Delta<'a>,
}

impl Flags<'static> {
    pub const ALL: Self =
        Flags { beta: true, matches: true, fixes: true, cofixes: true, zeta: true, delta: Delta::Except(&[]) };
    pub const THROUGH_OPAQUE: Self = Flags { delta: Delta::Everything, ..Flags::ALL };
    pub const NO_DELTA: Self = Flags { delta: Delta::Only(&[]), ..Flags::ALL };
    pub const BETA_IOTA: Self = Flags { zeta: false, ..Flags::NO_DELTA };
    pub const BETA: Self = Flags { matches: false, fixes: false, cofixes: false, ..Flags::BETA_IOTA };
}

/// Whether `term` is a cofixpoint, perhaps applied.
pub fn is_cofix(term: &Term) -> bool {
    matches!(term.head().kind(), Kind::Fix(block, _) if block.is_corecursive())
}

/// Whether nothing can reduce or instantiate the head of `term`.
pub fn is_rigid(term: &Term) -> bool {
    matches!(term.head().kind(), Kind::Ind(_) | Kind::Construct(..) | Kind::Numeral(_) | Kind::Pi(..) | Kind::Sort(_))
}

impl Engine<'_> {
    /// The weak head normal form, unfolding everything that has a body.
    pub fn whnf(&self, context: &Context, term: &Term) -> Result<Term> {
        self.expose_head(context, term, Flags::ALL)
    }

    /// As [`Engine::whnf`], unfolding what `Opaque` names too.
    pub fn whnf_through_opaque(&self, context: &Context, term: &Term) -> Result<Term> {
        self.expose_head(context, term, Flags::THROUGH_OPAQUE)
    }

    /// A numeral shows its constructor.
    fn expose_head(&self, context: &Context, term: &Term, flags: Flags) -> Result<Term> {
        let reduced = self.whnf_with(context, term, flags)?;
        Ok(if let Kind::Numeral(numeral) = reduced.kind() { numeral.unfold() } else { reduced })
    }

    pub fn whnf_with(&self, context: &Context, term: &Term, flags: Flags) -> Result<Term> {
        self.reduce_head(context, term, flags, flags)
    }

    /// The normal form under `flags`: `cbv`, `lazy` and `compute`.
    pub fn normalize(&self, context: &Context, term: &Term, flags: Flags) -> Result<Term> {
        let complete = matches!(
            flags,
            Flags { beta: true, matches: true, fixes: true, cofixes: true, zeta: true, delta: Delta::Except([]) }
        );
        if complete && term.is_closed() {
            return self.evaluate(context, term);
        }
        self.normalize_shared(context, term, flags, &mut FxHashMap::default())
    }

    fn normalize_shared(
        &self,
        context: &Context,
        term: &Term,
        flags: Flags,
        known: &mut FxHashMap<usize, (Term, Term)>,
    ) -> Result<Term> {
        let shared = term.is_large_and_shared();
        if shared && let Some((_, normal)) = known.get(&term.address()) {
            return Ok(normal.clone());
        }
        let reduced = self.whnf_with(context, term, flags)?;
        let normal = reduced.try_map_children(|child, _| match child.kind() {
            Kind::Rel(_) | Kind::Ind(_) | Kind::Construct(..) | Kind::Sort(_) => Ok(child.clone()),
            _ if self.evars.stands_in_place(child) => Ok(child.clone()),
            _ => with_stack(|| self.normalize_shared(context, child, flags, known)),
        })?;
        if shared {
            known.insert(term.address(), (term.clone(), normal.clone()));
        }
        Ok(normal)
    }

    /// Instantiates evars and contracts the redexes that this exposes: the form in which new goals are shown.
    pub fn tidy(&self, context: &Context, term: &Term) -> Result<Term> {
        self.normalize(context, &self.instantiate(term), Flags::BETA_IOTA)
    }

    /// The body of the constant or local definition at the head, applied to the arguments.
    pub fn unfold_head(&self, context: &Context, term: &Term) -> Option<Term> {
        Some(self.definition(context, term.head(), Flags::ALL.delta)?.apply_beta(term.args()))
    }

    pub fn simpl(&self, context: &Context, term: &Term) -> Result<Term> {
        Refolder::new(self, context, Strategy::Simpl, Flags::ALL).normalize(term)
    }

    pub fn cbn(&self, context: &Context, term: &Term, flags: Flags) -> Result<Term> {
        Refolder::new(self, context, Strategy::Cbn, flags).normalize(term)
    }

    fn cbn_head(&self, context: &Context, term: &Term, flags: Flags) -> Result<Term> {
        Refolder::new(self, context, Strategy::Cbn, flags).head_normal(term)
    }

    /// The weak head normal form, but with recursive functions left under their names.
    pub fn hnf(&self, context: &Context, term: &Term) -> Result<Term> {
        let mut refolder = Refolder::new(self, context, Strategy::Simpl, Flags::ALL);
        let mut term = refolder.head_normal(term)?;
        while let Some(body) = self.definition(context, term.head(), Flags::ALL.delta) {
            if matches!(under_lambdas(&body).kind(), Kind::Fix(..)) {
                break;
            }
            term = refolder.head_normal(&Term::app(body, term.args().iter().cloned()))?;
        }
        Ok(term)
    }

    /// The tactic `hnf`, which also contracts the β- and ι-redexes below the head.
    pub fn hnf_tidy(&self, context: &Context, term: &Term) -> Result<Term> {
        self.tidy(context, &self.hnf(context, term)?)
    }

    /// The tactic `red`: `None` if there is no head constant to unfold.
    pub fn red(&self, context: &Context, term: &Term) -> Result<Option<Term>> {
        let term = self.whnf_with(context, term, Flags::BETA_IOTA)?;
        let red = |term: &Term| with_stack(|| self.red(context, term));
        let mut arguments = term.args().to_vec();
        let head = match term.head().kind() {
            Kind::Pi(name, domain, body) => return Ok(red(body)?.map(|body| Term::pi(*name, domain.clone(), body))),
            Kind::Let(_, _, value, body) => red(&body.instantiate_one(value))?,
            Kind::Match(case) => {
                red(&case.scrutinee)?.map(|scrutinee| Term::case(Match { scrutinee, ..(**case).clone() }))
            }
            Kind::Fix(block, index) => {
                let Some(decreasing) = arguments.get_mut(block.functions[*index as usize].decreasing as usize) else {
                    return Ok(None);
                };
                red(decreasing)?.map(|unfolded| {
                    *decreasing = unfolded;
                    term.head().clone()
                })
            }
            _ if arguments.is_empty() => return Ok(self.definition(context, &term, Flags::ALL.delta)),
            _ => self.definition(context, term.head(), Flags::ALL.delta),
        };
        head.map(|head| self.normalize(context, &Term::app(head, arguments), Flags::NO_DELTA)).transpose()
    }
}
