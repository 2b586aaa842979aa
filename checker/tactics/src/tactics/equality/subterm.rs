//! The subterm that `rewrite` picks: the first, from the outside in and from left to right, that fits the pattern.

use std::mem::discriminant;

use quod_elab::reduce::Delta;
use quod_elab::unify::Options;
use quod_elab::{Context, Engine, Result};
use quod_kernel::{Kind, Relation, Term, with_stack};
use rustc_hash::{FxHashMap, FxHashSet};

/// Unifies `pattern : ty` with a subterm of `target` that uses no bound variable, and returns that subterm.
///
/// Nothing is unfolded to find it. But if the pattern has evars, its parts without any are compared by conversion,
/// the functions among them too: `S ?n` fits `1 + a`, since `S` converts to `Nat.add 1`.
pub fn find_instance(
    engine: &mut Engine,
    context: &Context,
    (pattern, ty): (&Term, &Term),
    target: &Term,
) -> Result<Option<Term>> {
    let options = Options { delta: Delta::Only(&[]), convert_closed: pattern.has_evar(), ..Options::TACTIC };
    find_instance_with(engine, context, (pattern, ty), target, options)
}

/// As [`find_instance`], where `options` say which evars are assigned, and whether closed parts may be convertible.
pub fn find_instance_with(
    engine: &mut Engine,
    context: &Context,
    (pattern, ty): (&Term, &Term),
    target: &Term,
    options: Options<'static>,
) -> Result<Option<Term>> {
    Search { engine, context, pattern, ty, options, seen: FxHashSet::default(), conversions: FxHashMap::default() }
        .within(target)
}

struct Search<'a, 'w> {
    engine: &'a mut Engine<'w>,
    context: &'a Context,
    pattern: &'a Term,
    ty: &'a Term,
    options: Options<'static>,
    /// The addresses of the large shared subterms that have been searched.
    seen: FxHashSet<usize>,
    /// The same few functions are compared again and again.
    conversions: FxHashMap<(Term, Term), bool>,
}

/// The head of `term` with its first `count` arguments.
fn prefix(term: &Term, count: usize) -> Term {
    if count == term.args().len() {
        term.clone()
    } else {
        Term::app(term.head().clone(), term.args()[..count].iter().cloned())
    }
}

impl Search<'_, '_> {
    fn within(&mut self, term: &Term) -> Result<Option<Term>> {
        if term.is_large_and_shared() && !self.seen.insert(term.address()) {
            return Ok(None);
        }
        for count in (0..=term.args().len()).rev() {
            if self.may_fit(term.head(), count) {
                let candidate = prefix(term, count);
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

    /// Whether `head` applied to `count` arguments is worth a comparison.
    fn may_fit(&self, head: &Term, count: usize) -> bool {
        let (own, wanted) = (self.pattern.head(), self.pattern.args().len());
        match (own.kind(), head.kind()) {
            (Kind::Evar(own, _), Kind::Evar(other, _)) if count == 0 => wanted == 0 && own == other,
            (Kind::Evar(..), _) => count >= wanted,
            (_, Kind::Evar(..)) => count > 0 && count <= wanted,
            (Kind::Construct(..), Kind::Numeral(_)) | (Kind::Numeral(_), Kind::Construct(..)) => true,
            _ if own == head => count == wanted,
            _ if count > 0 && self.options.convert_closed && (self.may_reduce(own) || self.may_reduce(head)) => true,
            (own, other) => count == wanted && discriminant(own) == discriminant(other),
        }
    }

    fn may_reduce(&self, head: &Term) -> bool {
        matches!(head.kind(), Kind::Fix(..) | Kind::Lambda(..) | Kind::Match(_))
            || self.engine.unfold_head(self.context, head).is_some()
    }

    fn fits(&mut self, candidate: &Term) -> Result<bool> {
        let checkpoint = self.engine.evars.checkpoint();
        // With one rigid head on both sides, the arguments decide the types.
        let fits = self.matches(self.pattern, candidate)?
            && (self.pattern.head() == candidate.head() || {
                let ty = self.engine.type_of(self.context, candidate)?;
                self.engine.unify_with(self.context, &ty, self.ty, Relation::Subtype, Options::TACTIC)?
            });
        if !fits {
            self.engine.evars.restore(&checkpoint);
        }
        Ok(fits)
    }

    /// Applications are aligned at their last arguments, and no redex but a `let` is contracted.
    /// Binders, numerals and evars are left to unification.
    fn matches(&mut self, pattern: &Term, term: &Term) -> Result<bool> {
        let (pattern, term) = (self.engine.instantiate(pattern), self.engine.instantiate(term));
        if pattern == term {
            return Ok(true);
        }
        if !pattern.has_evar() && !term.has_evar() && self.options.convert_closed {
            return self.converts(pattern, term);
        }
        let needs_unification = match (pattern.kind(), term.kind()) {
            (Kind::App(head, _), Kind::App(..))
                if matches!(head.kind(), Kind::Evar(..)) && term.args().len() >= pattern.args().len() =>
            {
                false
            }
            _ if [&pattern, &term].iter().any(|side| matches!(side.head().kind(), Kind::Evar(..))) => true,
            (_, Kind::Let(_, _, value, body)) => {
                return with_stack(|| self.matches(&pattern, &body.instantiate_one(value)));
            }
            (Kind::App(..), Kind::App(..)) => false,
            (Kind::Lambda(..) | Kind::Numeral(_), _) | (_, Kind::Lambda(..) | Kind::Numeral(_)) => true,
            (own, other) => discriminant(own) == discriminant(other),
        };
        if needs_unification {
            return self.engine.unify_with(self.context, &pattern, &term, Relation::Equal, self.options);
        }
        let aligned = pattern.args().len().min(term.args().len());
        let (skipped, passed) = (pattern.args().len() - aligned, term.args().len() - aligned);
        if aligned == 0 || !with_stack(|| self.matches(&prefix(&pattern, skipped), &prefix(&term, passed)))? {
            return Ok(false);
        }
        for (part, argument) in pattern.args()[skipped..].iter().zip(&term.args()[passed..]) {
            if !with_stack(|| self.matches(part, argument))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn converts(&mut self, left: Term, right: Term) -> Result<bool> {
        let pair = (left, right);
        if let Some(&known) = self.conversions.get(&pair) {
            return Ok(known);
        }
        let converts = self.engine.convertible(self.context, &pair.0, &pair.1, Relation::Equal)?;
        self.conversions.insert(pair, converts);
        Ok(converts)
    }
}
