//! A conclusion `?P a b`, as that of an induction principle: `?P` is the other side abstracted over `a` and `b`.

use quod_kernel::{Kind, Relation, Term};
use quod_syntax::Occurrences;

use super::subterm::Heads;
use super::{Closed, Rules, Solver};
use crate::Result;
use crate::reduce::Flags;
use crate::unify::Types;

/// The subterms of a goal that stand for the arguments of a predicate, last first.
enum Instances {
    Found(Vec<Term>),
    /// An argument is a variable that no later one determines, or the same as another.
    Undetermined,
    Absent,
}

impl Solver<'_, '_> {
    /// Abstraction comes first, unless `target` is a function applied to as many arguments, as `pattern` leaves it.
    /// Where it cannot be done the arguments of the two sides are paired, but not if one of them does not occur.
    pub(super) fn unify_predicate(&mut self, applied: &Term, target: &Term) -> Result<bool> {
        let is_prepared =
            matches!(target.head().kind(), Kind::Lambda(..)) && target.args().len() == applied.args().len();
        if is_prepared && self.by_pairing(applied, target)? {
            return Ok(true);
        }
        let mut may_pair = !is_prepared;
        let is_abstracted = self.attempt(|solver| match solver.instances(applied.args(), target)? {
            Instances::Found(instances) => solver.by_abstraction(applied.head(), &instances, target),
            Instances::Undetermined => Ok(false),
            Instances::Absent => {
                may_pair = false;
                Ok(false)
            }
        })?;
        Ok(is_abstracted || may_pair && self.by_pairing(applied, target)?)
    }

    fn by_pairing(&mut self, applied: &Term, target: &Term) -> Result<bool> {
        self.attempt(|solver| {
            let is_decomposed = match target.args() {
                [] => solver.decompose(solver.context, applied, target, Relation::Equal, Types::Unknown)?,
                _ => solver.decompose_applications(solver.context, applied, target)?,
            };
            Ok(is_decomposed && solver.settle()?)
        })
    }

    fn by_abstraction(&mut self, variable: &Term, instances: &[Term], target: &Term) -> Result<bool> {
        let (engine, context) = (&mut *self.engine, self.context);
        let mut predicate = target.clone();
        for instance in instances {
            let ty = engine.refresh_sort(&engine.type_of(context, instance)?);
            let (body, _) = engine.abstract_occurrences(&predicate, instance, &Occurrences::All)?;
            predicate = Term::lambda(engine.initial_of(&ty), ty, body);
        }
        Ok(engine.attempt(|engine| engine.check(context, &predicate))?.is_some()
            && self.unify(variable, &predicate, Relation::Equal)?)
    }

    fn instances(&mut self, arguments: &[Term], target: &Term) -> Result<Instances> {
        let mut instances = Vec::new();
        for argument in arguments.iter().rev() {
            // What stood for a hole is compared by conversion, even if a later argument has filled it by now.
            let has_holes = self.any_evar(argument, |evar| self.as_variable(evar).is_none());
            let (argument, target) = (self.engine.instantiate(argument), self.engine.instantiate(target));
            if self.as_variable(&argument).is_some() {
                return Ok(Instances::Undetermined);
            }
            let rules = match has_holes || argument.has_evar() {
                true => Rules { delta: Flags::NO_DELTA.delta, ..self.rules },
                false => {
                    Rules { delta: Flags::NO_DELTA.delta, closed: Closed::Structurally, contracts: false, ..self.rules }
                }
            };
            let instance =
                match self.under_rules(rules, |solver| solver.find_instance(&argument, &target, Heads::Any))? {
                    Some(instance) => instance,
                    None if self.engine.abstract_occurrences(&target, &argument, &Occurrences::All)?.1 > 0 => argument,
                    None => return Ok(Instances::Absent),
                };
            if instances.contains(&instance) {
                return Ok(Instances::Undetermined);
            }
            instances.push(instance);
        }
        Ok(Instances::Found(instances))
    }
}
