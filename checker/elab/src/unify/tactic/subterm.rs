//! The subterm that a pattern picks: the first, from the outside in and from left to right, that unifies with it.

use std::mem::discriminant;

use quod_kernel::{Kind, Path, Relation, Term, with_stack};
use rustc_hash::FxHashSet;

use super::{Closed, Rules, Solver, prefix};
use crate::reduce::under_lambdas;
use crate::{Context, Engine, Global, Result};

impl Engine<'_> {
    /// Unifies `pattern` with a subterm of `target` that uses no bound variable, and returns that subterm.
    pub fn find_instance(
        &mut self,
        context: &Context,
        pattern: &Term,
        target: &Term,
        rules: Rules,
        heads: Heads,
    ) -> Result<Option<Term>> {
        let (pattern, target) = (self.instantiate(pattern), self.instantiate(target));
        Solver::new(self, context, rules).find_instance(&pattern, &target, heads)
    }
}

/// Which subterms are compared with a pattern.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heads {
    Any,
    /// Those that have its head.
    Same,
}

/// The outermost former of a type.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    Inductive(Path),
    Function,
    Sort,
}

struct Search<'s, 'a, 'w> {
    solver: &'s mut Solver<'a, 'w>,
    pattern: &'s Term,
    heads: Heads,
    /// Whether the pattern as a whole is compared by conversion.
    is_closed: bool,
    /// That of the pattern. Most subterms have another, which spares a conversion.
    family: Option<Family>,
    /// The addresses of the large shared subterms that have been searched.
    seen: FxHashSet<usize>,
}

impl Solver<'_, '_> {
    pub(super) fn find_instance(&mut self, pattern: &Term, target: &Term, heads: Heads) -> Result<Option<Term>> {
        let is_closed = self.rules.closed != Closed::Structurally && !self.has_variable(pattern);
        let family = match self.rules.closed {
            Closed::Structurally => None,
            _ => self.family(pattern.head(), pattern.args().len())?,
        };
        Search { solver: self, pattern, heads, is_closed, family, seen: FxHashSet::default() }.within(target)
    }

    /// The kind of type that `head` has once it is applied to `count` arguments, if its declaration tells.
    fn family(&self, head: &Term, count: usize) -> Result<Option<Family>> {
        let Some(global) = Global::of(head) else { return Ok(None) };
        let declared = self.engine.type_of_global(self.context, global)?;
        let mut ty = &declared;
        for _ in 0..count {
            let Kind::Pi(_, _, codomain) = ty.kind() else { return Ok(None) };
            ty = codomain;
        }
        Ok(match self.engine.whnf_through_opaque(self.context, ty)?.head().kind() {
            Kind::Ind(path) => Some(Family::Inductive(*path)),
            Kind::Pi(..) => Some(Family::Function),
            Kind::Sort(_) => Some(Family::Sort),
            _ => None,
        })
    }
}

impl Search<'_, '_, '_> {
    fn within(&mut self, term: &Term) -> Result<Option<Term>> {
        if term.is_large_and_shared() && !self.seen.insert(term.address()) {
            return Ok(None);
        }
        for count in (0..=term.args().len()).rev() {
            if self.may_fit(term.head(), count) && self.may_have_type(term.head(), count)? {
                let candidate = prefix(term, count);
                if candidate.is_closed() && self.solver.unify(self.pattern, &candidate, Relation::Equal)? {
                    return Ok(Some(candidate));
                }
            }
        }
        let mut children = Vec::new();
        match term.kind() {
            Kind::Evar(..) => {}
            Kind::Match(case) => children.extend(std::iter::once(&case.scrutinee).chain(&case.branches)),
            Kind::Let(_, _, value, body) => children.extend([value, body]),
            Kind::App(head, arguments) if Global::of(head).is_some() => children.extend(arguments),
            _ => term.for_each_child(|child, _| children.push(child)),
        }
        for child in children {
            if let Some(found) = with_stack(|| self.within(child))? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Whether `head` applied to `count` arguments is worth a comparison. An evar alone never is.
    fn may_fit(&self, head: &Term, count: usize) -> bool {
        let (own, wanted) = (self.pattern.head(), self.pattern.args().len());
        let converts = self.solver.rules.closed != Closed::Structurally;
        match (own.kind(), head.kind()) {
            (_, Kind::Evar(..)) if count == 0 => false,
            (Kind::Evar(..), _) => count >= wanted,
            // By η, `fun x => _` would fit any term at all.
            (Kind::Lambda(..), _) if wanted == 0 && matches!(under_lambdas(own).kind(), Kind::Evar(..)) => {
                count == 0 && count_lambdas(head) >= count_lambdas(own)
            }
            (Kind::Construct(..), Kind::Numeral(_)) | (Kind::Numeral(_), Kind::Construct(..)) => true,
            _ if own == head => count == wanted,
            _ if self.heads == Heads::Same => Global::of(own).is_none() && count == wanted,
            (_, Kind::Evar(..)) => count <= wanted,
            (_, Kind::Let(..) | Kind::Lambda(..)) | (Kind::Let(..) | Kind::Lambda(..), _) => true,
            _ if converts && (count > 0 || self.is_closed) && (self.may_reduce(own) || self.may_reduce(head)) => true,
            (own, other) => count == wanted && discriminant(own) == discriminant(other),
        }
    }

    fn may_have_type(&self, head: &Term, count: usize) -> Result<bool> {
        let Some(wanted) = self.family.filter(|_| head != self.pattern.head()) else { return Ok(true) };
        Ok(self.solver.family(head, count)?.is_none_or(|family| family == wanted))
    }

    fn may_reduce(&self, head: &Term) -> bool {
        match head.kind() {
            Kind::Const(path) => self.solver.engine.world.constant(*path).is_some_and(|it| it.body().is_some()),
            Kind::Var(name) => self.solver.context.get(*name).is_some_and(|local| local.value.is_some()),
            kind => matches!(kind, Kind::Fix(..) | Kind::Match(_)),
        }
    }
}

/// The number of `fun` binders with which `term` starts.
fn count_lambdas(term: &Term) -> usize {
    let bodies = std::iter::successors(Some(term), |term| match term.kind() {
        Kind::Lambda(_, _, body) => Some(body),
        _ => None,
    });
    bodies.count() - 1
}
