//! Goals as evars.

use quod_elab::{Context, Engine, EvarRole};
use quod_kernel::{EvarId, Term};

pub type Goal = EvarId;

pub trait Goals {
    fn context(&self, goal: Goal) -> Context;

    fn conclusion(&self, goal: Goal) -> Term;

    /// A new goal that arises from `parent`, and its proof as a term of `context`.
    fn subgoal(&mut self, parent: Goal, context: &Context, ty: Term) -> (Goal, Term);
}

impl Goals for Engine<'_> {
    fn context(&self, goal: Goal) -> Context {
        self.evars[goal].context.clone()
    }

    fn conclusion(&self, goal: Goal) -> Term {
        self.instantiate(&self.evars[goal].ty)
    }

    fn subgoal(&mut self, parent: Goal, context: &Context, ty: Term) -> (Goal, Term) {
        let (span, case) = (self.evars[parent].span, self.evars[parent].case.clone());
        let goal = self.evars.create(context, ty, EvarRole::Goal, span);
        self.evars.set_case(goal, case);
        (goal, self.evars.term(goal))
    }
}
