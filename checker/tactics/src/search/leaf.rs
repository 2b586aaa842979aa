//! The tactic that `tauto`, `intuition` and `firstorder` run on a goal to which none of their rules applies.

use quod_elab::{Engine, Result, fail};
use quod_kernel::Path;

use crate::{Call, Closure, Goal};

/// Without a tactic, it fails.
pub(super) struct Leaf(pub Option<Closure>);

impl Leaf {
    /// The first argument of `call`, or else the library's tactic called `default`, which a script may redefine.
    pub fn of_call(engine: &Engine, call: &Call, default: &str) -> Result<Leaf> {
        let given: Option<Closure> = call.get(0)?;
        Ok(Leaf(given.or_else(|| Closure::defined(engine, Path::new("Coq.Init.Tauto", default)))))
    }

    pub fn run(&self, engine: &mut Engine, goal: Goal) -> Result<Vec<Goal>> {
        match &self.0 {
            Some(tactic) => tactic.run(engine, goal),
            None => fail!(TacticFailed, "No rule applies."),
        }
    }
}
