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
        let mut choices: Vec<(Term, Term)> = Vec::new();
        value.replace(|part, _| {
            if !part.has_var() || matches!(part.kind(), Kind::Evar(..)) {
                return Some(part.clone());
            }
            let Kind::Var(_) = part.kind() else { return None };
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
