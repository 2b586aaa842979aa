//! Equations with several solutions because an evar sees one variable twice, as in `?e[n, m := n] = S n`.
//!
//! The rest of the solution is taken at once. The choice between `n` and `m` waits for an equation that tells them
//! apart, and falls on the newer if none comes.

use quod_kernel::{EvarId, Instance, Kind, Relation, Term};

use super::Unifier;
use crate::{Context, EvarRole};

impl Unifier<'_, '_> {
    /// `value` with a choice in place of each variable that `instance` has twice.
    pub(super) fn with_choices(&mut self, context: &Context, evar: EvarId, instance: &Instance, value: &Term) -> Term {
        let scope = self.engine.evars[evar].context.clone();
        if scope.has_identity(instance) {
            return value.clone();
        }
        let is_repeated = |term: &Term| {
            matches!(term.kind(), Kind::Var(_)) && instance.terms().iter().filter(|other| *other == term).count() > 1
        };
        let is_variable = |term: &Term| matches!(term.kind(), Kind::Var(_));
        // A `_` of a return clause, seen from a branch. Narrowing the branch's evars would cut them off from the
        // variables that stand for its pattern.
        let is_in_branch = self.engine.evars[evar].role == EvarRole::Hole && !instance.terms().iter().all(is_variable);
        let is_ambiguous = |inner: &Instance| {
            inner.terms().iter().any(|term| is_repeated(term) || is_in_branch && !instance.terms().contains(term))
        };
        let mut choices: Vec<(Term, Term)> = Vec::new();
        value.replace(|part, _| {
            match part.kind() {
                _ if !part.has_var() => return Some(part.clone()),
                Kind::Evar(_, inner) if !part.same(value) && part.is_closed() && is_ambiguous(inner) => {
                    return Some(self.deferred(context, evar, instance, part));
                }
                Kind::Evar(..) => return Some(part.clone()),
                Kind::Var(_) => {}
                _ => return None,
            }
            if let Some((_, choice)) = choices.iter().find(|(variable, _)| variable == part) {
                return Some(choice.clone());
            }
            let mut places = scope.iter().zip(instance.terms().iter().rev()).filter(|(_, argument)| *argument == part);
            let (Some((newest, _)), Some(_)) = (places.next(), places.next()) else { return None };
            let span = self.engine.evars[evar].span;
            let choice = self.engine.evars.create(&scope, newest.ty.clone(), EvarRole::Choice, span);
            let choice = Term::evar(choice, instance.clone());
            self.postpone(context, &choice, part, Relation::Equal);
            choices.push((part.clone(), choice.clone()));
            Some(choice)
        })
    }

    /// A new evar that stands like `evar`, and waits to be equal to `part`, whose variables are not known yet.
    fn deferred(&mut self, context: &Context, evar: EvarId, instance: &Instance, part: &Term) -> Term {
        let (scope, span) = (self.engine.evars[evar].context.clone(), self.engine.evars[evar].span);
        let role = if self.engine.evars[evar].role == EvarRole::Hole { EvarRole::Hole } else { EvarRole::Internal };
        let ty = self.engine.new_type_evar(&scope, EvarRole::Internal, span);
        let deferred = Term::evar(self.engine.evars.create(&scope, ty, role, span), instance.clone());
        self.postpone(context, &deferred, part, Relation::Equal);
        deferred
    }

    /// Makes the choice `evar` if just one of its variables stands for `value` in `instance`, and else waits.
    pub(super) fn choose(&mut self, context: &Context, evar: EvarId, instance: &Instance, value: &Term) -> bool {
        let scope = self.engine.evars[evar].context.clone();
        let places = scope.iter().zip(instance.terms().iter().rev());
        let fitting: Vec<_> = places.filter(|(_, argument)| self.engine.same_term(argument, value)).collect();
        let [(only, _)] = fitting[..] else {
            return self.postpone(context, &Term::evar(evar, instance.clone()), value, Relation::Equal);
        };
        self.engine.evars.assign(evar, only.var());
        true
    }
}
