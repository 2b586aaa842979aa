//! A conclusion `?P a b`, as that of an induction principle: `?P` is the other side abstracted over `a` and `b`.

use quod_kernel::{Kind, Relation, Term};
use quod_syntax::Occurrences;

use super::subterm::Heads;
use super::{Closed, Rules, Solver};
use crate::Result;
use crate::reduce::Flags;
use crate::unify::Types;

impl Solver<'_, '_> {
    /// Abstraction comes first, unless `target` is a function applied to as many arguments, as `pattern` leaves it.
    /// It cannot be over a variable, so then the arguments of the two sides are paired.
    pub(super) fn unify_predicate(&mut self, applied: &Term, target: &Term) -> Result<bool> {
        let is_prepared =
            matches!(target.head().kind(), Kind::Lambda(..)) && target.args().len() == applied.args().len();
        if is_prepared {
            return Ok(self.by_pairing(applied, target)? || self.by_abstraction(applied, target)?);
        }
        Ok(self.by_abstraction(applied, target)? || self.by_pairing(applied, target)?)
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

    fn by_abstraction(&mut self, applied: &Term, target: &Term) -> Result<bool> {
        self.attempt(|solver| {
            let Some(instances) = solver.instances(applied.args(), target)? else { return Ok(false) };
            let (engine, context) = (&mut *solver.engine, solver.context);
            let mut predicate = target.clone();
            for instance in &instances {
                let ty = engine.refresh_sort(&engine.type_of(context, instance)?);
                let (body, _) = engine.abstract_occurrences(&predicate, instance, &Occurrences::All)?;
                predicate = Term::lambda(engine.initial_of(&ty), ty, body);
            }
            Ok(engine.attempt(|engine| engine.check(context, &predicate))?.is_some()
                && solver.unify(applied.head(), &predicate, Relation::Equal)?)
        })
    }

    /// A different subterm of `target` for each of `arguments`, last first.
    fn instances(&mut self, arguments: &[Term], target: &Term) -> Result<Option<Vec<Term>>> {
        let mut instances = Vec::new();
        for argument in arguments.iter().rev() {
            let (argument, target) = (self.engine.instantiate(argument), self.engine.instantiate(target));
            if self.as_variable(&argument).is_some() {
                return Ok(None);
            }
            let rules = match argument.has_evar() {
                true => Rules { delta: Flags::NO_DELTA.delta, ..self.rules },
                false => {
                    Rules { delta: Flags::NO_DELTA.delta, closed: Closed::Structurally, contracts: false, ..self.rules }
                }
            };
            let instance =
                match self.under_rules(rules, |solver| solver.find_instance(&argument, &target, Heads::Any))? {
                    Some(instance) => instance,
                    None if self.engine.abstract_occurrences(&target, &argument, &Occurrences::All)?.1 > 0 => argument,
                    None => return Ok(None),
                };
            if instances.contains(&instance) {
                return Ok(None);
            }
            instances.push(instance);
        }
        Ok(Some(instances))
    }
}
