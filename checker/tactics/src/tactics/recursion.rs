//! `fix` and `cofix`: they assume the goal, and any further statements. The kernel checks the guard at `Qed`.

use quod_elab::pretype::Expected;
use quod_elab::{Context, Engine, Local, Result, fail};
use quod_kernel::{FixBlock, FixFunction, Kind, Name, Term};

use crate::goal::{Goals, already_used};
use crate::{Call, Delayed, Goal, Primitive};

pub const TACTICS: &[Primitive] = &[
    Primitive::new("fix <ident> <natural> [with <callee+>]", |engine, goal, call| {
        let number: usize = call.get(1)?;
        recurse(engine, goal, (call.get(0)?, Some(number)), call, 2)
    }),
    Primitive::new("cofix <ident> [with <callee+>]", |engine, goal, call| {
        recurse(engine, goal, (call.get(0)?, None), call, 1)
    }),
];

/// A name and a statement, with the number of the decreasing argument if its binders tell.
type Callee = ((Name, Delayed), Option<usize>);

/// The first function proves the goal; it has the number of a product unless all are corecursive. The others are the
/// argument at `position`.
fn recurse(
    engine: &mut Engine,
    goal: Goal,
    first: (Name, Option<usize>),
    call: &Call,
    position: usize,
) -> Result<Vec<Goal>> {
    let outer = engine.context(goal);
    let mut stated = vec![(first.0, engine.conclusion(goal), first.1)];
    for ((name, ty), number) in call.get::<Option<Vec<Callee>>>(position)?.unwrap_or_default() {
        if first.1.is_some() && number.is_none() {
            fail!(TacticFailed, "Cannot guess decreasing argument of fix.");
        }
        stated.push((name, ty.closed(engine, &outer, Expected::Type)?.term, first.1.and(number)));
    }
    let mut context = outer.clone();
    for (name, ty, _) in &stated {
        if context.contains(*name) {
            return Err(already_used(*name));
        }
        context = context.push(Local::assume(*name, ty.clone()));
    }
    let names: Vec<Name> = stated.iter().map(|(name, ..)| *name).collect();
    let (mut goals, mut functions) = (Vec::new(), Vec::new());
    for (name, ty, number) in stated {
        let decreasing = decreasing(engine, &outer, &ty, number)?;
        let (inner, body) = engine.subgoal(goal, &context, ty.clone());
        goals.push(inner);
        functions.push(FixFunction { name, ty, body: body.abstract_vars(&names), decreasing });
    }
    engine.evars.assign(goal, Term::fix(FixBlock { functions: functions.into() }, 0));
    Ok(goals)
}

/// Checks that the product of that number is inductive, or without a number that `ty` ends in a coinductive type.
fn decreasing(engine: &Engine, context: &Context, ty: &Term, number: Option<usize>) -> Result<u32> {
    let is_coinductive = |ty: &Term| -> Result<Option<bool>> {
        let reduced = engine.whnf(context, ty)?;
        let &Kind::Ind(path) = reduced.head().kind() else { return Ok(None) };
        Ok(engine.world.inductive(path).map(|inductive| inductive.is_coinductive()))
    };
    let (mut rest, mut position) = (engine.whnf(context, ty)?, 0);
    while let Kind::Pi(_, domain, codomain) = rest.kind() {
        if number == Some(position as usize + 1) {
            return match is_coinductive(domain)? {
                Some(false) => Ok(position),
                _ => fail!(TacticFailed, "Cannot do a fixpoint on a non inductive type."),
            };
        }
        (rest, position) = (engine.whnf(context, codomain)?, position + 1);
    }
    match (number, is_coinductive(&rest)?) {
        (Some(_), _) => fail!(TacticFailed, "Not enough products."),
        (None, Some(true)) => Ok(FixFunction::CORECURSIVE),
        (None, _) => fail!(TacticFailed, "All methods must construct elements in coinductive types."),
    }
}
