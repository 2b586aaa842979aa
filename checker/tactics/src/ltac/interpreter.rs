//! The heart of the interpreter: one expression, on the goals under focus.

use std::cell::Cell;

use quod_elab::glob::TacticTerm;
use quod_elab::{Engine, Error, Result, error, fail};
use quod_kernel::{Name, with_stack};
use quod_syntax::{Arg, Tactic, TacticKind};

use super::outcome::{Outcome, Success, advance, each_goal, open_goals};
use super::{Call, Closure, Scope, Value, application, expression, matching, tacticals};
use crate::Goal;
use crate::table::{self, Action, OnAlternative};

pub(crate) type Ltac = Tactic<TacticTerm>;

/// What becomes of an expression that is a tactic.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// It runs: in a statement, and in the arm of a `match` wherever that stands.
    Force,
    /// It becomes a closure: in an argument and on the right of `let`.
    Suspend,
}

/// How deep evaluation may nest. The stack grows on demand, so endless recursion would otherwise take all memory.
const MAXIMUM_NESTING: usize = 100_000;

thread_local! {
    static NESTING: Cell<usize> = const { Cell::new(0) };
}

/// One level of evaluation under way.
struct Nested;

impl Nested {
    fn enter() -> Result<Nested> {
        if NESTING.get() >= MAXIMUM_NESTING {
            fail!(Limit, "Ltac calls are nested more than {} deep.", MAXIMUM_NESTING);
        }
        NESTING.set(NESTING.get() + 1);
        Ok(Nested)
    }
}

impl Drop for Nested {
    fn drop(&mut self) {
        NESTING.set(NESTING.get() - 1);
    }
}

/// Runs `tactic`, which must not evaluate to anything else.
pub(crate) fn run(engine: &mut Engine, tactic: &Ltac, scope: &Scope, goals: Vec<Goal>) -> Outcome {
    let success = evaluate(engine, tactic, scope, goals, Mode::Force)?;
    match success.value {
        Value::Done => Ok(success),
        Value::Closure(_) => Err(error!(TacticFailed, "This tactic lacks arguments.").at(tactic.span)),
        _ => Err(error!(TacticFailed, "This expression does not evaluate to a tactic.").at(tactic.span)),
    }
}

pub(crate) fn evaluate(engine: &mut Engine, tactic: &Ltac, scope: &Scope, goals: Vec<Goal>, mode: Mode) -> Outcome {
    engine.world.check_interrupt()?;
    let _nested = Nested::enter()?;
    with_stack(|| match &*tactic.kind {
        TacticKind::Fun { .. } => Ok(suspend(tactic, scope, goals)),
        TacticKind::Quote(inner) => evaluate(engine, inner, scope, goals, mode),
        TacticKind::Let { .. } | TacticKind::Call { .. } | TacticKind::Defined { .. } => {
            application::evaluate(engine, tactic, scope, goals, mode)
        }
        TacticKind::Match { .. } | TacticKind::MatchGoal { .. } => matching::evaluate(engine, tactic, scope, goals),
        kind if is_tactic(kind) && mode == Mode::Suspend => Ok(suspend(tactic, scope, goals)),
        TacticKind::Primitive { key, args } => primitive(engine, tactic, *key, args, scope, goals),
        kind if is_tactic(kind) => tacticals::run(engine, tactic, scope, goals),
        kind => {
            let value = expression::evaluate(engine, kind, scope, &goals)?;
            let value = if goals.is_empty() && mode == Mode::Force { Value::Done } else { value };
            Ok(Success::with_value(goals, value))
        }
    })
    .map_err(|error| error.at(tactic.span))
}

fn suspend(tactic: &Ltac, scope: &Scope, goals: Vec<Goal>) -> Success {
    Success::with_value(goals, Value::Closure(Closure::new(tactic.clone(), scope.clone())))
}

/// Whether the expression is a tactic by its form, so that evaluating it does nothing.
pub(super) fn is_tactic(kind: &TacticKind<TacticTerm>) -> bool {
    use TacticKind::*;
    !matches!(
        kind,
        Fun { .. }
            | Quote(_)
            | Let { .. }
            | Call { .. }
            | Defined { .. }
            | Match { .. }
            | MatchGoal { .. }
            | Term(..)
            | Eval(..)
            | TypeOf(_)
            | TypeTerm(_)
            | Context(..)
            | Fresh(_)
            | NumGoals
            | Integer(_)
            | IntroPattern(_)
            | Unit
    )
}

/// Records the goal on which a tactic failed, unless an inner tactic has.
pub(crate) fn blame(engine: &Engine, goal: Goal, mut error: Error) -> Error {
    if error.goal.is_none() {
        error.goal = engine.evars.get(goal).map(|evar| (evar.context.clone(), evar.ty.clone()));
    }
    error
}

fn primitive(
    engine: &mut Engine,
    tactic: &Ltac,
    key: Name,
    args: &[Arg<TacticTerm>],
    scope: &Scope,
    goals: Vec<Goal>,
) -> Outcome {
    let call = Call { args, scope };
    let subgoals = match table::action(key) {
        None => fail!(Internal, "No tactic has the rule `{}`.", key),
        Some(Action::Focus(act)) => engine.as_tactic(|engine| act(engine, goals, &call))?,
        Some(Action::Choice(act)) => {
            let closure = Closure::new(tactic.clone(), scope.clone());
            return each_goal(engine, goals, move |engine, goal, _| alternatives(engine, &closure, act, goal, 0, None));
        }
        Some(Action::Goal(act)) => {
            let mut subgoals = Vec::new();
            for goal in goals {
                let Some(goal) = advance(&engine.evars, goal) else { continue };
                let made = engine.as_tactic(|engine| act(engine, goal, &call));
                let mut made = made.map_err(|error| blame(engine, goal, error))?;
                if subgoals.is_empty() { subgoals = made } else { subgoals.append(&mut made) }
            }
            subgoals
        }
    };
    Ok(Success::of(open_goals(&engine.evars, subgoals)))
}

/// The successes of a primitive that has several, from the alternative `from` on.
fn alternatives(
    engine: &mut Engine,
    closure: &Closure,
    act: OnAlternative,
    goal: Goal,
    from: usize,
    mut failure: Option<Error>,
) -> Outcome {
    let TacticKind::Primitive { args, .. } = &*closure.body.kind else {
        fail!(Internal, "Expected a primitive tactic.")
    };
    let checkpoint = engine.evars.checkpoint();
    for alternative in from.. {
        match engine.as_tactic(|engine| act(engine, goal, &Call { args, scope: &closure.scope }, alternative)) {
            Ok(None) => break,
            Ok(Some(goals)) => {
                let closure = closure.clone();
                return Ok(Success::of(open_goals(&engine.evars, goals)).or_else(move |engine, error| {
                    engine.evars.restore(&checkpoint);
                    alternatives(engine, &closure, act, goal, alternative + 1, Some(error))
                }));
            }
            Err(error) if !error.is_catchable() => return Err(error),
            // After a success, the failure that followed it says more than that of another alternative.
            Err(_) if from > 0 => {}
            Err(error) => failure = Some(error),
        }
        engine.evars.restore(&checkpoint);
    }
    let error = failure.unwrap_or_else(|| error!(TacticFailed, "No applicable tactic."));
    Err(blame(engine, goal, error).at(closure.body.span))
}

impl Closure {
    /// The tactic that an `Ltac` of the library stands for now, if its file is loaded.
    pub fn defined(engine: &Engine, path: quod_kernel::Path) -> Option<Closure> {
        Some(Closure::new(engine.world.ltac(path)?.body.clone(), Scope::default()))
    }

    pub(crate) fn successes(&self, engine: &mut Engine, goals: Vec<Goal>) -> Outcome {
        run(engine, &self.body, &self.scope, goals)
    }

    /// The first success on `goal`. The caller undoes a failure.
    pub fn run(&self, engine: &mut Engine, goal: Goal) -> Result<Vec<Goal>> {
        Ok(self.successes(engine, vec![goal])?.goals)
    }

    /// The first success that leaves no subgoal, as `by` asks.
    pub fn solve(&self, engine: &mut Engine, goal: Goal) -> Result<()> {
        self.successes(engine, vec![goal])?.then(engine, tacticals::require_solved).map(drop)
    }
}
