//! `auto` and `trivial`: depth first, and the first proof of a subgoal is kept.

use quod_elab::state::hints::HintAction;
use quod_elab::{Result, error};
use quod_kernel::Term;

use super::hints::{Hypotheses, Search, Step, extern_successes, introduce, shows_binder};
use crate::ltac::outcome::Success;
use crate::{Goal, Goals};

impl Search<'_, '_> {
    /// A hypothesis that is the goal itself goes before a newer one that is only convertible with it.
    fn assumption(&mut self, goal: Goal, target: &Term) -> Result<bool> {
        let context = self.engine.context(goal);
        if let Some(local) = context.iter().find(|local| local.ty == *target).filter(|_| !target.has_evar()) {
            self.engine.evars.assign(goal, local.var());
            return Ok(true);
        }
        for local in context.iter() {
            if self.exact(goal, target, &local.var(), &local.ty)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Solves the goal by an assumption, or by `solve` after an introduction.
    fn directly(
        &mut self,
        goal: Goal,
        target: &Term,
        hypotheses: &Hypotheses,
        solve: impl Fn(&mut Self, Goal, &Hypotheses) -> Result<bool>,
    ) -> Result<bool> {
        let by_introduction = |search: &mut Self| {
            let subgoal = introduce(search.engine, goal)?;
            search.solve_all(vec![subgoal], hypotheses, solve)
        };
        Ok(self.assumption(goal, target)? || (shows_binder(target) && self.branch(by_introduction)?))
    }

    /// Takes `step` in such a way that `finish` solves its subgoals. Each success of a `Hint Extern` gets its turn.
    fn by_hint(
        &mut self,
        goal: Goal,
        target: &Term,
        hypotheses: &Hypotheses,
        step: &Step,
        finish: impl Fn(&mut Self, Vec<Goal>) -> Result<bool>,
    ) -> Result<bool> {
        self.branch(|search| {
            let Step::Stored(HintAction::Extern(pattern, tactic), _) = step else {
                return search
                    .step(goal, target, hypotheses, step)?
                    .map_or(Ok(false), |subgoals| finish(search, subgoals));
            };
            let mut next = extern_successes(search.engine, goal, target, pattern.as_ref(), tactic)?;
            while let Some(Success { goals, retry, .. }) = next {
                if search.branch(|search| finish(search, goals))? {
                    return Ok(true);
                }
                let unsolved = || error!(TacticFailed, "The subgoals of this hint are not solved.");
                next = retry.map(|retry| retry.resume(search.engine, unsolved())).transpose()?;
            }
            Ok(false)
        })
    }

    /// Uses only hints of cost 0 that leave nothing to prove.
    pub fn trivial(&mut self, goal: Goal, hypotheses: &Hypotheses) -> Result<bool> {
        let target = self.engine.conclusion(goal);
        if self.directly(goal, &target, hypotheses, Search::trivial)? {
            return Ok(true);
        }
        for candidate in self.candidates(&target, hypotheses)?.iter().filter(|candidate| candidate.cost == 0) {
            if self.by_hint(goal, &target, hypotheses, &candidate.step, |_, subgoals| Ok(subgoals.is_empty()))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Each hint on the way to a subgoal takes one from its depth, and nothing is tried at depth 0.
    pub fn auto(&mut self, goal: Goal, hypotheses: &Hypotheses, depth: usize) -> Result<bool> {
        let Some(lower) = depth.checked_sub(1) else { return Ok(false) };
        let target = self.engine.conclusion(goal);
        if self.directly(goal, &target, hypotheses, |search, goal, hypotheses| search.auto(goal, hypotheses, depth))? {
            return Ok(true);
        }
        for candidate in self.candidates(&target, hypotheses)? {
            if lower == 0 && candidate.subgoal_count().is_some_and(|count| count > 0) {
                continue;
            }
            let solve_subgoals = |search: &mut Self, subgoals| {
                search.solve_all(subgoals, hypotheses, |search, goal, hypotheses| search.auto(goal, hypotheses, lower))
            };
            if self.by_hint(goal, &target, hypotheses, &candidate.step, solve_subgoals)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
