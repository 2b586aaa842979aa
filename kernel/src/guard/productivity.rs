//! The guard condition of a cofixpoint: every corecursive call is a recursive field of a constructor that the body
//! returns, so each observation ends after finitely many steps.

use super::mentions::Mentions;
use super::shape::{Shape, conclusion};
use super::size::varying_return_type;
use crate::machine::{Fixpoint, Head, Machine, Thunk};
use crate::{Error, GuardError, Name, with_stack};
use rustc_hash::FxHashMap;

pub(super) fn check<'a>(machine: &Machine<'a>, cofix: Fixpoint<'a>) -> Result<(), Error> {
    let first = machine.next_ordinal();
    let inner = machine.bind_all(cofix.scope, &machine.fresh_functions(cofix));
    let callees = first..first + cofix.block.functions.len();
    for function in &cofix.block.functions {
        let (callees, accepted) = (Mentions::of(machine, callees.clone()), FxHashMap::default());
        let mut productivity = Productivity { machine, function: function.name, callees, accepted };
        let ty = machine.delay(&function.ty, cofix.scope);
        match conclusion(machine, ty)?.head {
            Head::Ind(path) if machine.is_coinductive(path) => {
                productivity.produce(machine.delay(&function.body, inner), &Shape::plain(path), false)?;
            }
            _ => return Err(productivity.refuse(GuardError::NotCoinductive(machine.reify(ty)))),
        }
    }
    Ok(())
}

struct Productivity<'m, 'a> {
    machine: &'m Machine<'a>,
    function: Name,
    /// The locals that stand for the functions of the block.
    callees: Mentions<'m, 'a>,
    /// By ordinal and by whether it was under a constructor, the shape at which a thunk has passed.
    accepted: FxHashMap<(usize, bool), Shape>,
}

impl<'a> Productivity<'_, 'a> {
    fn refuse(&self, reason: GuardError) -> Error {
        Error::Guard { function: self.function, reason }
    }

    fn forbid_calls(&mut self, thunks: &[Thunk<'a>], place: &'static str) -> Result<(), Error> {
        match thunks.iter().any(|thunk| self.callees.occur_in(thunk)) {
            true => Err(self.refuse(GuardError::MisplacedCall(place))),
            false => Ok(()),
        }
    }

    /// Checks a term that is a part of the result, of this shape. `is_guarded` if a constructor is above it.
    fn produce(&mut self, thunk: Thunk<'a>, shape: &Shape, is_guarded: bool) -> Result<(), Error> {
        if self.callees.occur_in(thunk) && self.accepted.get(&(thunk.ordinal, is_guarded)) != Some(shape) {
            with_stack(|| self.produce_value(thunk, shape, is_guarded))?;
            self.accepted.insert((thunk.ordinal, is_guarded), shape.clone());
        }
        Ok(())
    }

    fn produce_value(&mut self, thunk: Thunk<'a>, shape: &Shape, is_guarded: bool) -> Result<(), Error> {
        let machine = self.machine;
        let value = machine.whnf(thunk)?;
        match value.head {
            Head::Construct(path, index) if path == shape.inductive => {
                let parameters = machine.host.inductive(path).map_or(0, |inductive| inductive.parameter_count());
                for (position, field) in value.args.iter().skip(parameters as usize).enumerate() {
                    match shape.field(machine, index as usize, position)? {
                        Some(shape) => self.produce(field, &shape, true)?,
                        None => self.forbid_calls(&[field], "in a field that is not recursive")?,
                    }
                }
                return Ok(());
            }
            Head::Local(local) if self.callees.locals.contains(&local.ordinal) && !is_guarded => {
                return Err(self.refuse(GuardError::MisplacedCall("under no constructor")));
            }
            Head::Lambda(binder, domain) => {
                self.forbid_calls(&[machine.delay(domain, binder.scope)], "in the type of a binder")?;
                self.produce(machine.open(binder, machine.fresh(binder.name)), shape, is_guarded)?;
            }
            // A match whose return type varies can cast a constructor of another type to this one.
            Head::Match(_, case, scope, scrutinee) => {
                self.forbid_calls(&[scrutinee, machine.delay(&case.motive, scope)], "in the head of a match")?;
                let shape = match varying_return_type(machine, case, scope) {
                    Some(cast) => shape.restrict(machine, cast.ty)?,
                    None => Some(shape.clone()),
                };
                for branch in case.branches.iter().map(|branch| machine.delay(branch, scope)) {
                    match &shape {
                        Some(shape) => self.produce(branch, shape, is_guarded)?,
                        None => self.forbid_calls(&[branch], "in a match whose return type is not coinductive")?,
                    }
                }
            }
            Head::Fix(cofix) if cofix.block.is_corecursive() => {
                let inner = machine.bind_all(cofix.scope, &machine.fresh_functions(cofix));
                for function in &cofix.block.functions {
                    self.forbid_calls(&[machine.delay(&function.ty, cofix.scope)], "in the type of a cofixpoint")?;
                    self.produce(machine.delay(&function.body, inner), shape, is_guarded)?;
                }
            }
            Head::Fix(fix) => self.forbid_calls(&[machine.delay(fix.term, fix.scope)], "in a fixpoint")?,
            Head::Pi(..) => self.forbid_calls(&[thunk], "in a type")?,
            _ => {}
        }
        self.forbid_calls(value.args, "in the argument of a function")
    }
}
