//! `eauto`: depth first over the whole list of goals, since a proof of one may fix an evar that another shares.
//!
//! The depth is a budget for the whole proof. Each hint that leaves subgoals takes one from it, and nothing is tried
//! once it is spent.

use std::cell::Cell;

use quod_elab::state::hints::HintAction;
use quod_elab::{Checkpoint, Result};

use super::hints::{Candidate, Hypotheses, Search, Step, introduce, shows_binder};
use crate::{Goal, Goals};

/// The goals that remain once those in hand are solved.
struct Agenda<'a> {
    goals: &'a [Goal],
    hypotheses: &'a Hypotheses,
    later: Option<&'a Agenda<'a>>,
    /// The goal whose proof must be complete before this agenda is taken up, and the state in which it was begun.
    after: (Goal, Checkpoint),
    /// The greatest depth with which the agenda has failed after a proof that assigned no earlier evar. Another such
    /// proof is worth continuing only if it leaves more.
    failed_with: Cell<usize>,
}

impl Search<'_, '_> {
    pub fn eauto(&mut self, goal: Goal, hypotheses: &Hypotheses, depth: usize) -> Result<bool> {
        self.with_evars = true;
        self.explore(&[goal], hypotheses, None, depth)
    }

    fn resume(&mut self, agenda: &Agenda, depth: usize) -> Result<bool> {
        let (solved, checkpoint) = &agenda.after;
        let is_independent =
            self.engine.evars.assigned_since(checkpoint).all(|evar| evar == *solved || checkpoint.precedes(evar));
        if is_independent && depth <= agenda.failed_with.get() {
            return Ok(false);
        }
        let solved = self.explore(agenda.goals, agenda.hypotheses, agenda.later, depth)?;
        if is_independent {
            agenda.failed_with.set(depth);
        }
        Ok(solved)
    }

    fn explore(&mut self, goals: &[Goal], outer: &Hypotheses, later: Option<&Agenda>, depth: usize) -> Result<bool> {
        if depth == 0 {
            return Ok(false);
        }
        let Some(position) = goals.iter().position(|&goal| !self.engine.evars.is_assigned(goal)) else {
            return later.map_or(Ok(true), |agenda| self.resume(agenda, depth));
        };
        let (goal, checkpoint) = (goals[position], self.engine.evars.checkpoint());
        let agenda = Agenda {
            goals: &goals[position + 1..],
            hypotheses: outer,
            later,
            after: (goal, checkpoint),
            failed_with: Cell::new(0),
        };
        let (context, target, hypotheses) =
            (self.engine.context(goal), self.engine.conclusion(goal), outer.at(self.engine, goal)?);
        let is_closed = !target.has_evar() && context.iter().all(|local| !local.ty.has_evar());
        let is_hopeless = || is_closed && agenda.failed_with.get() >= depth;

        for local in context.iter() {
            if self.branch(|search| {
                Ok(search.exact(goal, &target, &local.var(), &local.ty)? && search.resume(&agenda, depth)?)
            })? {
                return Ok(true);
            }
            if is_hopeless() {
                return Ok(false);
            }
        }
        let by_introduction = |search: &mut Self| {
            let subgoal = introduce(search.engine, goal)?;
            search.explore(&[subgoal], &hypotheses, Some(&agenda), depth)
        };
        if shows_binder(&target) && self.branch(by_introduction)? {
            return Ok(true);
        }
        let mut candidates = self.candidates(&target, &hypotheses)?;
        candidates.sort_by_key(priority);
        for candidate in candidates {
            if is_hopeless() || (depth == 1 && candidate.subgoal_count().is_some_and(|count| count > 0)) {
                continue;
            }
            let solved = self.branch(|search| match search.step(goal, &target, &hypotheses, &candidate.step)? {
                Some(subgoals) => {
                    search.explore(&subgoals, &hypotheses, Some(&agenda), depth - usize::from(!subgoals.is_empty()))
                }
                None => Ok(false),
            })?;
            if solved {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Hints that leave no subgoal come first, then the cheaper, then those with fewer subgoals. Unfolding costs 1 here.
fn priority(candidate: &Candidate) -> (bool, u32, u32) {
    let subgoals = candidate.subgoal_count().unwrap_or(u32::MAX);
    let cost = if matches!(candidate.step, Step::Stored(HintAction::Unfold(_), _)) { 1 } else { candidate.cost };
    (subgoals > 0, cost, subgoals)
}
