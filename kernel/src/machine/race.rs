//! Handing a long computation to the jets.
//!
//! Jets evaluate terms in full, where the lazy machine may need only a part of them, or see that two computations
//! are the same without running them. So the machine starts, and then goes on beside the jets with a small share of
//! the steps, until one of the two has finished. Work that is short never meets the jets.

use super::{Halt, Halting, Head, Machine, Thunk};
use crate::{jets, stack_grown};
use std::cell::Cell;

/// The steps that the machine takes alone. Each race that the jets do not win makes it four times as patient.
const FIRST_TURN: u64 = 1 << 13;

/// The calls that the jets make for each step of the machine.
const HANDICAP: u64 = 1 << 9;

/// A deep recursion counts as one call for this many bytes of stack, so that it cannot fill memory between two turns.
const STACK_PER_CALL: usize = 4;

#[derive(Default)]
pub(super) struct State {
    /// During a turn of the machine, the step at which it ends.
    pub end_of_turn: Cell<Option<u64>>,
    wasted_races: Cell<u32>,
}

impl<'a> Machine<'a> {
    /// Does `work` on the thunks, or on reducts of them. It may be started several times.
    pub(super) fn race<T, const COUNT: usize>(
        &self,
        thunks: [Thunk<'a>; COUNT],
        mut work: impl FnMut([Thunk<'a>; COUNT]) -> Halting<T>,
    ) -> Halting<T> {
        if !self.has_jets || self.race.end_of_turn.get().is_some() {
            return work(thunks);
        }
        let mut computes = [false; COUNT];
        for (computes, thunk) in computes.iter_mut().zip(thunks) {
            *computes = self.computes(thunk)?;
        }
        if !computes.contains(&true) {
            return work(thunks);
        }
        let mut turn = FIRST_TURN << (2 * self.race.wasted_races.get().min(16));
        let mut outcome = self.take_turn(turn, || work(thunks));
        let (mut reducts, mut calls, stack_before) = (thunks, 0, stack_grown());
        for (reduct, _) in reducts.iter_mut().zip(computes).filter(|(_, computes)| *computes) {
            if outcome.is_some() {
                break;
            }
            let computed = self.compute(reduct, &mut || {
                calls += jets::CALLS_PER_POLL as u64;
                let effort = calls + ((stack_grown() - stack_before) / STACK_PER_CALL) as u64;
                if self.host.interrupted() {
                    outcome = Some(Err(Halt::Interrupted));
                } else if effort / HANDICAP >= turn {
                    turn *= 2;
                    outcome = self.take_turn(turn, || work(thunks));
                }
                outcome.is_none()
            });
            self.race.wasted_races.update(|count| count + u32::from(computed.is_none()));
            *reduct = computed.unwrap_or(reduct);
        }
        outcome.unwrap_or_else(|| work(reducts))
    }

    /// Whether the head of a thunk is of a kind that may unfold.
    pub(super) fn computes(&self, thunk: Thunk<'a>) -> Halting<bool> {
        Ok(matches!(self.force(thunk)?.head, Head::Const(_) | Head::Var(_) | Head::Match(..) | Head::Fix(_)))
    }

    /// The outcome of `work`, unless it takes more steps. The thunks that it has evaluated keep their values.
    fn take_turn<T>(&self, steps: u64, work: impl FnOnce() -> Halting<T>) -> Option<Halting<T>> {
        let count = self.host.constraint_count();
        self.race.end_of_turn.set(Some(self.steps.get() + steps));
        let outcome = work();
        self.race.end_of_turn.set(None);
        if let Err(Halt::EndOfTurn) = outcome {
            self.retract_constraints(count);
            return None;
        }
        Some(outcome)
    }

    fn compute(&self, thunk: Thunk<'a>, keep_going: &mut dyn FnMut() -> bool) -> Option<Thunk<'a>> {
        let ([term], scope) = self.reify_open([thunk], 0);
        Some(self.delay(self.keep(jets::compute(self.host, &term, keep_going)?), scope))
    }
}
