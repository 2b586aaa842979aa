//! The subterm that `rewrite` picks: the first, from the outside in and from left to right, that fits the pattern.

use std::mem::discriminant;

use quod_elab::reduce::Delta;
use quod_elab::unify::Options;
use quod_elab::{Context, Engine, Result};
use quod_kernel::{Kind, Relation, Term, with_stack};
use rustc_hash::FxHashSet;

/// Unifies `pattern : ty` with a subterm of `target` that uses no bound variable, and returns that subterm.
///
/// Nothing is unfolded to find it. But where the pattern has evars, its parts without any are compared by conversion.
pub(super) fn find_instance(
    engine: &mut Engine,
    context: &Context,
    (pattern, ty): (&Term, &Term),
    target: &Term,
) -> Result<Option<Term>> {
    let options = Options { delta: Delta::Only(&[]), convert_closed: pattern.has_evar(), ..Options::TACTIC };
    let head = without_aliases(engine, context, pattern.head());
    Search { engine, context, pattern, ty, head, options, seen: FxHashSet::default() }.within(target)
}

/// The name behind a chain of definitions such as `Definition plus := add`.
fn without_aliases(engine: &Engine, context: &Context, head: &Term) -> Term {
    let mut head = head.clone();
    while let Some(body) = engine.unfold_head(context, &head)
        && matches!(body.kind(), Kind::Const(_) | Kind::Ind(_) | Kind::Construct(..) | Kind::Var(_))
    {
        head = body;
    }
    head
}

struct Search<'a, 'w> {
    engine: &'a mut Engine<'w>,
    context: &'a Context,
    pattern: &'a Term,
    ty: &'a Term,
    head: Term,
    options: Options<'static>,
    /// The addresses of the large shared subterms that have been searched.
    seen: FxHashSet<usize>,
}

impl Search<'_, '_> {
    fn within(&mut self, term: &Term) -> Result<Option<Term>> {
        if term.is_large_and_shared() && !self.seen.insert(term.address()) {
            return Ok(None);
        }
        for count in (0..=term.args().len()).rev() {
            if self.may_fit(term.head(), count) {
                let candidate = Term::app(term.head().clone(), term.args()[..count].iter().cloned());
                if candidate.is_closed() && self.fits(&candidate)? {
                    return Ok(Some(candidate));
                }
            }
        }
        let mut children = Vec::new();
        match term.kind() {
            Kind::Evar(..) => {}
            Kind::Match(case) => children.extend(std::iter::once(&case.scrutinee).chain(&case.branches)),
            Kind::Let(_, _, value, body) => children.extend([value, body]),
            _ => term.for_each_child(|child, _| children.push(child)),
        }
        for child in children {
            if let Some(found) = with_stack(|| self.within(child))? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Whether `head` applied to `count` arguments is worth a unification.
    fn may_fit(&self, head: &Term, count: usize) -> bool {
        let wanted = self.pattern.args().len();
        match (self.head.kind(), head.kind()) {
            (Kind::Evar(own, _), Kind::Evar(other, _)) if count == 0 => wanted == 0 && own == other,
            (Kind::Evar(..), _) => count >= wanted,
            (_, Kind::Evar(..)) => count > 0 && count <= wanted,
            (Kind::Construct(..), Kind::Numeral(_)) | (Kind::Numeral(_), Kind::Construct(..)) => true,
            _ if count != wanted => false,
            (_, Kind::Const(_) | Kind::Var(_) | Kind::Ind(_) | Kind::Construct(..)) => {
                head == self.pattern.head() || without_aliases(self.engine, self.context, head) == self.head
            }
            (own, other) => discriminant(own) == discriminant(other),
        }
    }

    fn fits(&mut self, candidate: &Term) -> Result<bool> {
        let Search { engine, context, pattern, .. } = self;
        let checkpoint = engine.evars.checkpoint();
        // With one rigid head on both sides, the arguments decide the types.
        let types_agree = pattern.head() == candidate.head() || {
            let ty = engine.type_of(context, candidate)?;
            engine.unify_with(context, &ty, self.ty, Relation::Subtype, Options::TACTIC)?
        };
        let fits = types_agree && engine.unify_with(context, pattern, candidate, Relation::Equal, self.options)?;
        if !fits {
            engine.evars.restore(&checkpoint);
        }
        Ok(fits)
    }
}
