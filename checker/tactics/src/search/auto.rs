//! `auto` and `trivial`: depth first, and the first proof of a subgoal is kept.

use quod_elab::Result;
use quod_kernel::Term;

use super::hints::{Hypotheses, Search, introduce, shows_binder};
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

    /// Uses only hints of cost 0 that leave nothing to prove.
    pub fn trivial(&mut self, goal: Goal, hypotheses: &Hypotheses) -> Result<bool> {
        let target = self.engine.conclusion(goal);
        if self.directly(goal, &target, hypotheses, Search::trivial)? {
            return Ok(true);
        }
        for candidate in self.candidates(&target, hypotheses)?.iter().filter(|candidate| candidate.cost == 0) {
            let step = |search: &mut Self| search.step(goal, &target, hypotheses, &candidate.step);
            if self.branch(|search| Ok(step(search)?.is_some_and(|subgoals| subgoals.is_empty())))? {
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
            let solved = self.branch(|search| match search.step(goal, &target, hypotheses, &candidate.step)? {
                Some(subgoals) => search
                    .solve_all(subgoals, hypotheses, |search, goal, hypotheses| search.auto(goal, hypotheses, lower)),
                None => Ok(false),
            })?;
            if solved {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
