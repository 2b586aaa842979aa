//! The second phase: assigns the evars, then the variables, and then compares the types of the variables' values.

use quod_kernel::{EvarId, Kind, Relation, Term, anonymous};

use super::{Binding, Solver};
use crate::reduce::Flags;
use crate::unify::Types;
use crate::{EvarRole, Global, Result};

impl Solver<'_, '_> {
    pub(super) fn settle(&mut self) -> Result<bool> {
        let mut untyped = Vec::new();
        self.solutions.reverse();
        loop {
            let is_consistent = if let Some(solution) = self.solutions.pop() {
                self.solve_evar(solution)?
            } else if let Some(value) = self.values.pop() {
                self.assign_variable(value, &mut untyped)?
            } else if untyped.is_empty() {
                return Ok(true);
            } else {
                self.compare_one_type(&mut untyped)?
            };
            if !is_consistent {
                return Ok(false);
            }
        }
    }

    /// The unknown of `binding`, unless it has a value by now.
    fn still_open(&self, binding: &Binding) -> Option<EvarId> {
        let &Kind::Evar(evar, _) = binding.unknown.kind() else { return None };
        (!self.engine.evars.is_assigned(evar)).then_some(evar)
    }

    fn solve_evar(&mut self, binding: Binding) -> Result<bool> {
        let (context, value) = (&binding.context, self.engine.instantiate(&binding.value));
        let Some(evar) = self.still_open(&binding) else {
            let known = self.engine.instantiate(&binding.unknown);
            return self.decompose(context, &value, &known, Relation::Equal, binding.types);
        };
        let known = self.with_noted_values(&value);
        if !value.args().is_empty() && self.has_variable(&known) {
            if self.occurs(evar, &known) {
                return Ok(false);
            }
            if self.can_imitate(&binding, evar, value.head()) {
                self.solutions.push(binding);
                return self.imitate(evar, &value);
            }
        }
        let mut released = Vec::new();
        self.any_evar(&known, |part| {
            released.extend(self.as_variable(part));
            false
        });
        self.released.extend(released);
        let known = self.engine.whnf_with(context, &known, Flags::BETA_IOTA)?;
        self.general().compare_flexible(context, &binding.unknown, &known, Relation::Equal, binding.types)
    }

    /// Whether `head` is a name that cannot unfold, and means the same to `evar`.
    fn can_imitate(&self, binding: &Binding, evar: EvarId, head: &Term) -> bool {
        let is_visible = match Global::of(head) {
            Some(Global::Var(name)) => {
                let scope = &self.engine.evars[evar].context;
                matches!(binding.unknown.kind(), Kind::Evar(_, instance) if scope.has_identity(instance))
                    && scope.contains(name)
            }
            global => global.is_some(),
        };
        is_visible && self.engine.definition(&binding.context, head, self.rules.delta).is_none()
    }

    /// Makes `evar` an application of the function of `value` to new evars. Its type must fit under the rules for
    /// terms: with nothing to unfold, `?l : env` does not take `cons ?x ?r`, where `env` names a type of lists.
    fn imitate(&mut self, evar: EvarId, value: &Term) -> Result<bool> {
        let (scope, expected) = (self.engine.evars[evar].context.clone(), self.engine.evars[evar].ty.clone());
        let (mut ty, mut arguments) = (self.engine.type_of(&scope, value.head())?, Vec::new());
        for _ in value.args() {
            let product = self.engine.whnf_through_opaque(&scope, &ty)?;
            let Kind::Pi(name, domain, codomain) = product.kind() else { return Ok(false) };
            let role = if *name == anonymous() { EvarRole::Internal } else { EvarRole::Implicit(None, *name) };
            let argument = self.engine.evars.fresh(&scope, domain.clone(), role);
            ty = codomain.instantiate_one(&argument);
            arguments.push(argument);
        }
        self.engine.evars.assign(evar, Term::app(value.head().clone(), arguments));
        self.decompose(&scope, &ty, &self.engine.instantiate(&expected), Relation::Subtype, Types::Unknown)
    }

    /// A variable that has a value keeps it, and the new one must unify with it.
    fn assign_variable(&mut self, binding: Binding, untyped: &mut Vec<Binding>) -> Result<bool> {
        let (context, value) = (self.context, self.engine.instantiate(&binding.value));
        let (Some(variable), Kind::Evar(_, instance)) = (self.still_open(&binding), binding.unknown.kind()) else {
            let known = self.engine.instantiate(&binding.unknown);
            return self.decompose(&binding.context, &known, &value, Relation::Equal, binding.types);
        };
        let scope = &self.engine.evars[variable].context;
        if !scope.same(context) || !scope.has_identity(instance) || self.occurs(variable, &value) {
            return self.general().compare_flexible(
                &binding.context,
                &binding.unknown,
                &value,
                Relation::Equal,
                binding.types,
            );
        }
        let value = self.engine.refresh_value(&value);
        self.engine.evars.assign(variable, value.clone());
        untyped.push(Binding { value, ..binding });
        Ok(true)
    }

    /// Takes up the type of the latest value whose type fits as things stand. It may help the others to fit.
    fn compare_one_type(&mut self, untyped: &mut Vec<Binding>) -> Result<bool> {
        for position in (0..untyped.len()).rev() {
            let Binding { unknown, value, types, .. } = &untyped[position];
            let expected = self.engine.instantiate(&self.engine.type_of(self.context, unknown)?);
            if !self.engine.needs_type_check(value, &expected, *types) || self.decompose_type(value, &expected)? {
                untyped.remove(position);
                return Ok(true);
            }
        }
        Ok(false)
    }
}
