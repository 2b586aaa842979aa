//! The tactics that combine tactics.
//!
//! `;` and the selectors see all goals under focus together. The others take each goal by itself.

use quod_elab::glob::TacticTerm;
use quod_elab::{Engine, Error, EvarRole, Evars, Result, error, fail};
use quod_kernel::with_stack;
use quod_syntax::{Dispatch, Selector, TacticKind};

use super::expression::message;
use super::interpreter::{self, Ltac, blame};
use super::outcome::{Outcome, Success, catch, each_goal, open_goals};
use super::progress::has_progressed;
use super::{Closure, Scope, Value};
use crate::Goal;

pub(super) fn run(engine: &mut Engine, tactic: &Ltac, scope: &Scope, goals: Vec<Goal>) -> Outcome {
    let close = |inner: &Ltac| Closure::new(inner.clone(), scope.clone());
    match &*tactic.kind {
        TacticKind::Then(first, second) => {
            let success = interpreter::run(engine, first, scope, goals)?;
            if success.retry.is_none() {
                return interpreter::run(engine, second, scope, success.goals);
            }
            let second = close(second);
            success.then(engine, move |engine, goals, _| second.successes(engine, goals))
        }
        TacticKind::Dispatch(branches) => dispatch(engine, branches, scope, goals),
        TacticKind::Do(count, body) => times(engine, &close(body), scope.integer(*count)?, goals),
        TacticKind::Once(inner) => interpreter::run(engine, inner, scope, goals).map(Success::once),
        TacticKind::ExactlyOnce(inner) => exactly_once(engine, &close(inner), goals),
        TacticKind::Only(selector, inner) => select(engine, selector, &close(inner), goals),
        TacticKind::Time(inner) => interpreter::run(engine, inner, scope, goals),
        TacticKind::Timeout(seconds, inner) => {
            let seconds =
                u64::try_from(scope.integer(*seconds)?).ok().filter(|&seconds| seconds > 0).unwrap_or(u64::MAX);
            let success =
                engine.world.monitor.with_budget(seconds, || interpreter::run(engine, inner, scope, goals))?;
            success.map(Success::once).ok_or_else(|| error!(TacticFailed, "Timeout!"))
        }
        TacticKind::Idtac(parts) => {
            if !parts.is_empty() {
                let text = message(engine, parts, scope, goals.first().copied())?;
                engine.world.say(text);
            }
            Ok(Success::of(goals))
        }
        TacticKind::Fail { global: false, .. } if goals.is_empty() => Ok(Success::of(goals)),
        TacticKind::Fail { level, message: parts, .. } => {
            let mut error = match parts[..] {
                [] => error!(TacticFailed, "Tactic failure."),
                _ => {
                    error!(TacticFailed, "Tactic failure: {}.", message(engine, parts, scope, goals.first().copied())?)
                }
            };
            error.level = level.map_or(Ok(0), |level| scope.integer(level))?.clamp(0, u32::MAX.into()) as u32;
            Err(goals.first().into_iter().fold(error, |error, &goal| blame(engine, goal, error)))
        }
        _ => {
            let whole = close(tactic);
            each_goal(engine, goals, move |engine, goal, _| on_goal(engine, &whole, goal))
        }
    }
}

fn on_goal(engine: &mut Engine, whole: &Closure, goal: Goal) -> Outcome {
    let scope = &whole.scope;
    let close = |inner: &Ltac| Closure::new(inner.clone(), scope.clone());
    let run = |engine: &mut Engine, inner: &Ltac| interpreter::run(engine, inner, scope, vec![goal]);
    match &*whole.body.kind {
        TacticKind::Lacking(name) => Err(Error::unsupported(format!("the tactic `{name}`"))),
        TacticKind::ThenDispatch(first, _) => {
            let whole = whole.clone();
            run(engine, first)?.then(engine, move |engine, goals, _| match &*whole.body.kind {
                TacticKind::ThenDispatch(_, branches) => dispatch(engine, branches, &whole.scope, goals),
                _ => Ok(Success::of(goals)),
            })
        }
        TacticKind::Try(inner) => {
            Ok(attempt(engine, |engine| run(engine, inner))?.unwrap_or_else(|| Success::of(vec![goal])))
        }
        TacticKind::OrElse(first, second) => {
            attempt(engine, |engine| progress(engine, first, scope, goal))?.map_or_else(|| run(engine, second), Ok)
        }
        TacticKind::Plus(first, second) => {
            let (checkpoint, second) = (engine.evars.checkpoint(), close(second));
            let fallback = move |engine: &mut Engine, error: Error| {
                catch(error)?;
                engine.evars.restore(&checkpoint);
                second.successes(engine, vec![goal])
            };
            match run(engine, first) {
                Ok(success) => Ok(success.or_else(fallback)),
                Err(error) => fallback(engine, error),
            }
        }
        TacticKind::First(tactics) => first(engine, tactics, scope, goal, |_, success| Ok(success)),
        TacticKind::Solve(tactics) => {
            first(engine, tactics, scope, goal, |engine, success| success.then(engine, require_solved))
        }
        TacticKind::Progress(inner) => progress(engine, inner, scope, goal),
        TacticKind::Repeat(body) => repeat(engine, &close(body), goal),
        TacticKind::Abstract(inner, _) => run(engine, inner)?.then(engine, require_solved).map(Success::once),
        TacticKind::TryIf { condition, then_branch, else_branch } => {
            let Some(success) = attempt(engine, |engine| run(engine, condition))? else {
                return run(engine, else_branch);
            };
            let then_branch = close(then_branch);
            success.then(engine, move |engine, goals, _| then_branch.successes(engine, goals))
        }
        _ => fail!(Internal, "Expected a tactical."),
    }
}

/// `None` if the tactic has no success at all. Once it has one, its later failures are not caught.
fn attempt(engine: &mut Engine, tactic: impl FnOnce(&mut Engine) -> Outcome) -> Result<Option<Success>> {
    let checkpoint = engine.evars.checkpoint();
    tactic(engine).map(Some).or_else(|error| {
        catch(error)?;
        engine.evars.restore(&checkpoint);
        Ok(None)
    })
}

/// The first of `tactics` whose success passes `check`. One variable that holds a list stands for its elements.
fn first(
    engine: &mut Engine,
    tactics: &[Ltac],
    scope: &Scope,
    goal: Goal,
    check: fn(&mut Engine, Success) -> Outcome,
) -> Outcome {
    let listed = listed_tactics(tactics, scope)?;
    let written = tactics.iter().filter(|_| listed.is_none()).map(|tactic| (tactic, scope));
    for (tactic, scope) in written.chain(listed.iter().flatten().map(|closure| (&closure.body, &closure.scope))) {
        let run =
            |engine: &mut Engine| interpreter::run(engine, tactic, scope, vec![goal]).and_then(|it| check(engine, it));
        if let Some(success) = attempt(engine, run)? {
            return Ok(success);
        }
    }
    Err(blame(engine, goal, error!(TacticFailed, "No applicable tactic.")))
}

fn listed_tactics(tactics: &[Ltac], scope: &Scope) -> Result<Option<Vec<Closure>>> {
    let [only] = tactics else { return Ok(None) };
    let TacticKind::Call { head, .. } = &*only.kind else { return Ok(None) };
    let Some(Value::List(values)) = scope.get(head.base) else { return Ok(None) };
    let closure = |value: &Value| match value {
        Value::Closure(closure) => Ok(closure.clone()),
        _ => Err(error!(TacticFailed, "{} is not a list of tactics.", head.base)),
    };
    values.iter().map(closure).collect::<Result<_>>().map(Some)
}

pub(crate) fn require_solved(engine: &mut Engine, goals: Vec<Goal>, _: Value) -> Outcome {
    match goals.first() {
        None => Ok(Success::of(goals)),
        Some(&goal) => Err(blame(engine, goal, error!(TacticFailed, "The tactic does not solve the goal."))),
    }
}

fn progress(engine: &mut Engine, tactic: &Ltac, scope: &Scope, goal: Goal) -> Outcome {
    let checkpoint = engine.evars.checkpoint();
    interpreter::run(engine, tactic, scope, vec![goal])?.then(engine, move |engine, goals, _| {
        if has_progressed(engine, &checkpoint, goal, &goals) {
            return Ok(Success::of(goals));
        }
        Err(blame(engine, goal, error!(TacticFailed, "Failed to progress.")))
    })
}

fn repeat(engine: &mut Engine, body: &Closure, mut goal: Goal) -> Outcome {
    loop {
        let Some(success) = attempt(engine, |engine| progress(engine, &body.body, &body.scope, goal))? else {
            return Ok(Success::of(vec![goal]));
        };
        if let ([next], None) = (&success.goals[..], &success.retry) {
            goal = *next;
            continue;
        }
        let body = body.clone();
        return success.then(engine, move |engine, goals, _| {
            let body = body.clone();
            each_goal(engine, goals, move |engine, goal, _| with_stack(|| repeat(engine, &body, goal)))
        });
    }
}

fn times(engine: &mut Engine, body: &Closure, count: i64, mut goals: Vec<Goal>) -> Outcome {
    for remaining in (0..count).rev() {
        let success = body.successes(engine, goals)?;
        if success.retry.is_some() {
            let body = body.clone();
            return success.then(engine, move |engine, goals, _| with_stack(|| times(engine, &body, remaining, goals)));
        }
        goals = success.goals;
    }
    Ok(Success::of(goals))
}

/// Looks for a second success, and if there is none runs the tactic again for its first.
fn exactly_once(engine: &mut Engine, tactic: &Closure, goals: Vec<Goal>) -> Outcome {
    let checkpoint = engine.evars.checkpoint();
    let mut success = tactic.successes(engine, goals.clone())?;
    let Some(retry) = success.retry.take() else { return Ok(success) };
    let several = || error!(TacticFailed, "This tactic has more than one success.");
    match retry.resume(engine, several()) {
        Ok(_) => return Err(several()),
        Err(error) => drop(catch(error)?),
    }
    engine.evars.restore(&checkpoint);
    tactic.successes(engine, goals).map(Success::once)
}

fn dispatch(engine: &mut Engine, branches: &Dispatch<TacticTerm>, scope: &Scope, goals: Vec<Goal>) -> Outcome {
    let fixed = branches.first.len() + branches.last.len();
    if goals.len() < fixed || (goals.len() > fixed && branches.repeated.is_none()) {
        fail!(TacticFailed, "Incorrect number of goals: there are {} for {} tactics.", goals.len(), fixed);
    }
    let middle = branches.repeated.iter().flat_map(|tactic| std::iter::repeat_n(&**tactic, goals.len() - fixed));
    let tactics: Vec<Ltac> = branches.first.iter().chain(middle).chain(&branches.last).cloned().collect();
    let scope = scope.clone();
    each_goal(engine, goals, move |engine, goal, position| {
        interpreter::run(engine, &tactics[position], &scope, vec![goal])
    })
}

/// The goals before the first selected one, the selected ones, and the rest.
pub(crate) fn partition(evars: &Evars, selector: &Selector, goals: &[Goal]) -> Result<[Vec<Goal>; 3]> {
    let ranges = match selector {
        Selector::All => return Ok([Vec::new(), goals.to_vec(), Vec::new()]),
        Selector::Single if goals.len() > 1 => {
            fail!(TacticFailed, "Expected a single focused goal but {} goals are focused.", goals.len())
        }
        Selector::Single => &[(1, 1)][..],
        Selector::Ranges(ranges) => ranges,
        Selector::Named(ident) => {
            let is_named = |goal: &Goal| evars[*goal].role == EvarRole::Named(ident.name);
            if let Some(position) = goals.iter().position(is_named) {
                return Ok([goals[..position].to_vec(), vec![goals[position]], goals[position + 1..].to_vec()]);
            }
            let shelved = evars.unassigned_from(quod_kernel::EvarId(0)).find(is_named);
            let goal = shelved.ok_or_else(|| error!(TacticFailed, "No such goal: {}.", ident.name))?;
            return Ok([Vec::new(), vec![goal], goals.to_vec()]);
        }
    };
    if ranges.iter().any(|&(low, high)| low == 0 || low > high || high as usize > goals.len()) {
        fail!(TacticFailed, "No such goal.");
    }
    let [mut before, mut selected, mut after]: [Vec<Goal>; 3] = Default::default();
    for (&goal, number) in goals.iter().zip(1..) {
        match ranges.iter().any(|&(low, high)| (low..=high).contains(&number)) {
            true => selected.push(goal),
            false if selected.is_empty() => before.push(goal),
            false => after.push(goal),
        }
    }
    Ok([before, selected, after])
}

pub(crate) fn select(engine: &mut Engine, selector: &Selector, tactic: &Closure, goals: Vec<Goal>) -> Outcome {
    let [before, selected, after] = partition(&engine.evars, selector, &goals)?;
    tactic.successes(engine, selected)?.then(engine, move |engine, goals, _| {
        Ok(Success::of(open_goals(&engine.evars, [&before[..], &goals, &after].concat())))
    })
}
