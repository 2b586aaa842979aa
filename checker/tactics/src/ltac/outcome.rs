//! Backtracking. A tactic returns its first success together with the way to its next one.
//!
//! Most tactics have no next success. Sequences of those run as plain loops and keep nothing.

use std::rc::Rc;

use quod_elab::{Engine, Error, EvarRole, Evars, Result};
use quod_kernel::{Kind, with_stack};

use super::Value;
use crate::Goal;

pub(crate) type Outcome = Result<Success>;

pub(crate) struct Success {
    pub goals: Vec<Goal>,
    pub value: Value,
    pub retry: Option<Retry>,
}

type Resume = Box<dyn FnOnce(&mut Engine, Error) -> Outcome>;

/// A choice point. Given the failure that came after it, it restores the evars and finds the next success.
pub(crate) struct Retry(Option<Resume>);

impl Retry {
    pub fn resume(mut self, engine: &mut Engine, error: Error) -> Outcome {
        match self.0.take() {
            Some(resume) if error.is_catchable() => with_stack(|| resume(engine, error)),
            _ => Err(error),
        }
    }
}

/// Choice points nest as deep as `repeat` runs long.
impl Drop for Retry {
    fn drop(&mut self) {
        with_stack(|| self.0 = None);
    }
}

impl Success {
    pub fn of(goals: Vec<Goal>) -> Success {
        Success::with_value(goals, Value::Done)
    }

    pub fn with_value(goals: Vec<Goal>, value: Value) -> Success {
        Success { goals, value, retry: None }
    }

    /// Turns to `fallback` once the successes of `self` are used up.
    pub fn or_else(mut self, fallback: impl FnOnce(&mut Engine, Error) -> Outcome + 'static) -> Success {
        let resume: Resume = match self.retry.take() {
            None => Box::new(fallback),
            Some(own) => Box::new(move |engine, error| match own.resume(engine, error) {
                Ok(next) => Ok(next.or_else(fallback)),
                Err(error) if error.is_catchable() => fallback(engine, error),
                Err(error) => Err(error),
            }),
        };
        Success { retry: Some(Retry(Some(resume))), ..self }
    }

    pub fn once(self) -> Success {
        Success { retry: None, ..self }
    }

    /// Runs `next` on each success in turn.
    pub fn then<Next>(mut self, engine: &mut Engine, next: Next) -> Outcome
    where
        Next: Fn(&mut Engine, Vec<Goal>, Value) -> Outcome + 'static,
    {
        loop {
            let second = next(engine, self.goals, self.value);
            let Some(retry) = self.retry else { return second };
            match second {
                Ok(second) => {
                    return Ok(second.or_else(|engine, error| retry.resume(engine, error)?.then(engine, next)));
                }
                Err(error) => self = retry.resume(engine, error)?,
            }
        }
    }
}

/// Catches a failure of level 0, and lets any other pass with its level lowered.
pub(crate) fn catch(mut error: Error) -> Result<Error> {
    if !error.is_catchable() {
        return Err(error);
    }
    if error.level == 0 {
        return Ok(error);
    }
    error.level -= 1;
    Err(error)
}

/// What has become of a goal that was not worked on: unification may have solved it, or narrowed its context.
pub(crate) fn advance(evars: &Evars, mut goal: Goal) -> Option<Goal> {
    while let Some(value) = evars[goal].value() {
        match value.kind() {
            Kind::Evar(narrowed, _) if is_narrowing(evars, goal, *narrowed) => goal = *narrowed,
            _ => return None,
        }
    }
    Some(goal)
}

fn is_narrowing(evars: &Evars, goal: Goal, narrowed: Goal) -> bool {
    let (old, new) = (&evars[goal], &evars[narrowed]);
    narrowed > goal && new.role == old.role && new.role != EvarRole::GivenUp && new.context.len() < old.context.len()
}

/// The goals that are still open.
pub(crate) fn open_goals(evars: &Evars, mut goals: Vec<Goal>) -> Vec<Goal> {
    if goals.iter().any(|&goal| evars.is_assigned(goal)) {
        let listed = goals.clone();
        goals.retain_mut(|goal| match advance(evars, *goal) {
            Some(open) if open == *goal || !listed.contains(&open) => {
                *goal = open;
                true
            }
            _ => false,
        });
    }
    goals
}

/// Runs `run` on each goal by itself, with its position. Backtracking revisits the last goal first.
pub(crate) fn each_goal<Run>(engine: &mut Engine, goals: Vec<Goal>, run: Run) -> Outcome
where
    Run: Fn(&mut Engine, Goal, usize) -> Outcome + 'static,
{
    match goals[..] {
        [] => Ok(Success::of(goals)),
        [goal] if !engine.evars.is_assigned(goal) => run(engine, goal, 0),
        _ => remaining_goals(engine, &Rc::new((goals, run)), 0, Success::of(Vec::new())),
    }
}

fn remaining_goals<Run>(engine: &mut Engine, task: &Rc<(Vec<Goal>, Run)>, from: usize, mut done: Success) -> Outcome
where
    Run: Fn(&mut Engine, Goal, usize) -> Outcome + 'static,
{
    for (position, &goal) in task.0.iter().enumerate().skip(from) {
        let Some(goal) = advance(&engine.evars, goal) else { continue };
        let mut success = task.1(engine, goal, position)?;
        if success.retry.is_some() {
            let task = task.clone();
            return success.then(engine, move |engine, goals, value| {
                let done = Success::with_value([&done.goals[..], &goals].concat(), value);
                with_stack(|| remaining_goals(engine, &task, position + 1, done))
            });
        }
        done.goals.append(&mut success.goals);
        done.value = success.value;
    }
    Ok(Success::with_value(open_goals(&engine.evars, done.goals), done.value))
}
