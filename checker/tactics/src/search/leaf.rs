//! The tactic that `intuition` and `firstorder` run on a goal to which none of their rules applies.

use quod_elab::{Engine, Result, fail};
use quod_syntax::HintDatabases;

use super::DEFAULT_DEPTH;
use super::hints::Search;
use crate::{Closure, Goal};

pub(super) enum Leaf {
    Fail,
    Auto(HintDatabases),
    Tactic(Closure),
}

impl Leaf {
    pub fn run(&self, engine: &mut Engine, goal: Goal) -> Result<Vec<Goal>> {
        match self {
            Leaf::Fail => fail!(TacticFailed, "No rule applies."),
            Leaf::Tactic(tactic) => tactic.run(engine, goal),
            Leaf::Auto(databases) => Search::new(engine, goal, &[], databases)?
                .attempt(goal, |search, hypotheses| search.auto(goal, hypotheses, DEFAULT_DEPTH)),
        }
    }
}
