//! Proving an inductive goal by one of its constructors.

use quod_elab::{Engine, EvarRole, Result, fail};
use quod_kernel::{Inductive, Kind, Term, anonymous};
use quod_syntax::Bindings;

use super::apply::apply;
use super::intro::{Introducer, Naming};
use crate::goal::{Goals, Place, for_each_goal};
use crate::{Call, Delayed, Goal, Primitive};

pub const TACTICS: &[Primitive] = &[
    Primitive::choice("constructor", |engine, goal, _, index| any(engine, goal, index, false)),
    Primitive::choice("econstructor", |engine, goal, _, index| any(engine, goal, index, true)),
    Primitive::new("constructor <natural> <with_bindings>", |engine, goal, call| numbered(engine, goal, call, false)),
    Primitive::new("econstructor <natural> <with_bindings>", |engine, goal, call| numbered(engine, goal, call, true)),
    Primitive::new("split <with_bindings>", |engine, goal, call| one_of(engine, goal, (0, 1), &call.get(0)?, false)),
    Primitive::new("esplit <with_bindings>", |engine, goal, call| one_of(engine, goal, (0, 1), &call.get(0)?, true)),
    Primitive::new("left <with_bindings>", |engine, goal, call| one_of(engine, goal, (0, 2), &call.get(0)?, false)),
    Primitive::new("eleft <with_bindings>", |engine, goal, call| one_of(engine, goal, (0, 2), &call.get(0)?, true)),
    Primitive::new("right <with_bindings>", |engine, goal, call| one_of(engine, goal, (1, 2), &call.get(0)?, false)),
    Primitive::new("eright <with_bindings>", |engine, goal, call| one_of(engine, goal, (1, 2), &call.get(0)?, true)),
    Primitive::new("exists <bindings,*>", |engine, goal, call| exists(engine, goal, call, false)),
    Primitive::new("eexists <bindings,*>", |engine, goal, call| exists(engine, goal, call, true)),
];

/// Introduces the goal's products and reduces what is left to an inductive type.
fn reach_inductive<'w>(engine: &mut Engine<'w>, goal: Goal) -> Result<(Goal, &'w Inductive)> {
    let mut introducer = Introducer::new(engine, goal);
    while introducer.expose(engine)? {
        introducer.next(engine, Naming::Automatic(&[]), Place::Last)?;
    }
    let goal = introducer.finish(engine);
    let (context, conclusion) = (engine.context(goal), engine.conclusion(goal));
    let reduced = engine.hnf(&context, &conclusion)?;
    let Some(ty) = engine.as_inductive(&context, &reduced)? else { fail!(TacticFailed, "Not an inductive goal.") };
    let exposed = ty.at(ty.indices.iter().cloned());
    Ok((if exposed == conclusion { goal } else { engine.restate(goal, &context, exposed) }, ty.inductive))
}

fn apply_constructor(
    engine: &mut Engine,
    goal: Goal,
    inductive: &Inductive,
    index: usize,
    bindings: &Bindings<Delayed>,
    allow_evars: bool,
) -> Result<Vec<Goal>> {
    let (first, conclusion) = (engine.evars.next_id(), engine.conclusion(goal));
    let goals = apply(engine, goal, Term::construct(inductive.path(), index as u32), bindings, allow_evars)?;
    let witness = engine.evars.unassigned_from(first).find(|evar| !goals.contains(evar));
    // The witness of `exists b, …` is called `?b`.
    if let [_, predicate, ..] = conclusion.args()
        && let Kind::Lambda(binder, ..) = predicate.kind()
        && let Some(witness) = witness
        && *binder != anonymous()
        && !matches!(engine.evars[witness].role, EvarRole::Named(_))
    {
        engine.evars.set_role(witness, EvarRole::Argument(*binder));
    }
    Ok(goals)
}

fn any(engine: &mut Engine, goal: Goal, index: usize, allow_evars: bool) -> Result<Option<Vec<Goal>>> {
    // Past the first alternative, a goal that is not inductive has been reported already.
    let reached = reach_inductive(engine, goal);
    let (goal, inductive) = match reached {
        Err(error) if index > 0 && error.is_catchable() => return Ok(None),
        reached => reached?,
    };
    if index >= inductive.constructors().len() {
        return Ok(None);
    }
    apply_constructor(engine, goal, inductive, index, &Bindings::None, allow_evars).map(Some)
}

fn numbered(engine: &mut Engine, goal: Goal, call: &Call, allow_evars: bool) -> Result<Vec<Goal>> {
    let number: usize = call.get(0)?;
    let (goal, inductive) = reach_inductive(engine, goal)?;
    if !(1..=inductive.constructors().len()).contains(&number) {
        fail!(TacticFailed, "The goal's type has no constructor number {}.", number);
    }
    apply_constructor(engine, goal, inductive, number - 1, &call.get(1)?, allow_evars)
}

/// Applies the constructor at `index` of a type that must have `count` of them.
pub fn one_of(
    engine: &mut Engine,
    goal: Goal,
    (index, count): (usize, usize),
    bindings: &Bindings<Delayed>,
    allow_evars: bool,
) -> Result<Vec<Goal>> {
    let (goal, inductive) = reach_inductive(engine, goal)?;
    if inductive.constructors().len() != count {
        fail!(
            TacticFailed,
            "Not an inductive goal with {}.",
            if count == 1 { "1 constructor" } else { "2 constructors" }
        );
    }
    apply_constructor(engine, goal, inductive, index, bindings, allow_evars)
}

fn exists(engine: &mut Engine, goal: Goal, call: &Call, allow_evars: bool) -> Result<Vec<Goal>> {
    let witnesses: Vec<Bindings<Delayed>> = call.get(0)?;
    if witnesses.is_empty() {
        return one_of(engine, goal, (0, 1), &Bindings::None, allow_evars);
    }
    witnesses.iter().try_fold(vec![goal], |goals, witness| {
        for_each_goal(engine, goals, |engine, goal| one_of(engine, goal, (0, 1), witness, allow_evars))
    })
}
