//! Tactics that rearrange goals, handle evars, or only test a term.

use quod_elab::pretype::Expected;
use quod_elab::{Engine, EvarRole, Local, Result, error, fail};
use quod_kernel::{EvarId, Kind, Name, Relation, Term, anonymous};
use quod_syntax::{Clause, HypothesisPart};

use super::intro::Naming;
use crate::goal::continue_with;
use crate::ltac::outcome::open_goals;
use crate::proof::holes;
use crate::{Call, Closure, Delayed, Goal, Goals, Primitive};

pub const TACTICS: &[Primitive] = &[
    Primitive::new("shelve", |_, _, _| Ok(Vec::new())),
    Primitive::on_focus("shelve_unifiable", shelve_unifiable),
    Primitive::on_focus("unshelve <tactic1>", unshelve),
    Primitive::new("admit", give_up),
    Primitive::new("give_up", give_up),
    Primitive::on_focus("cycle <integer>", cycle),
    Primitive::on_focus("swap <integer> <integer>", swap),
    Primitive::on_focus("revgoals", |_, goals, _| Ok(goals.into_iter().rev().collect())),
    Primitive::on_focus("guard <integer> = <integer>", |_, goals, call| guard(goals, call, i64::eq)),
    Primitive::on_focus("guard <integer> < <integer>", |_, goals, call| guard(goals, call, i64::lt)),
    Primitive::on_focus("guard <integer> <= <integer>", |_, goals, call| guard(goals, call, i64::le)),
    Primitive::on_focus("guard <integer> > <integer>", |_, goals, call| guard(goals, call, i64::gt)),
    Primitive::on_focus("guard <integer> >= <integer>", |_, goals, call| guard(goals, call, i64::ge)),
    Primitive::new("assert_succeeds <tactic3>", |engine, goal, call| assert_outcome(engine, goal, call, true)),
    Primitive::new("assert_fails <tactic3>", |engine, goal, call| assert_outcome(engine, goal, call, false)),
    Primitive::new("with_strategy <integer> '[' <reference+> ']' <tactic3>", |engine, goal, call| {
        with_strategy(engine, goal, call, 1, false)
    }),
    Primitive::new("with_strategy expand '[' <reference+> ']' <tactic3>", |engine, goal, call| {
        with_strategy(engine, goal, call, 0, false)
    }),
    Primitive::new("with_strategy transparent '[' <reference+> ']' <tactic3>", |engine, goal, call| {
        with_strategy(engine, goal, call, 0, false)
    }),
    Primitive::new("with_strategy opaque '[' <reference+> ']' <tactic3>", |engine, goal, call| {
        with_strategy(engine, goal, call, 0, true)
    }),
    Primitive::new("evar <constr>", |engine, goal, call| evar(engine, goal, None, &call.get(0)?)),
    Primitive::new("evar <typed>", |engine, goal, call| {
        let (name, ty) = call.get(0)?;
        evar(engine, goal, Some(name), &ty)
    }),
    Primitive::new("instantiate", |_, goal, _| Ok(vec![goal])),
    Primitive::new("instantiate ( <natural> := <lconstr> ) <clause>", instantiate_numbered),
    Primitive::new("instantiate ( <ident> := <lconstr> )", instantiate_named),
    Primitive::new("unify <constr> <constr> [with <ident>]", unify),
    Primitive::new("solve_constraints", |engine, goal, _| engine.solve_postponed().map(|()| vec![goal])),
    Primitive::new("constr_eq <constr> <constr>", constr_eq),
    Primitive::new("constr_eq_nounivs <constr> <constr>", constr_eq),
    Primitive::new("constr_eq_strict <constr> <constr>", constr_eq),
    Primitive::new("not_evar <constr>", |engine, goal, call| {
        test(engine, goal, call, "a term other than an evar", |term| !matches!(term.kind(), Kind::Evar(..)))
    }),
    Primitive::new("is_var <constr>", |engine, goal, call| {
        test(engine, goal, call, "a variable", |term| matches!(term.kind(), Kind::Var(_)))
    }),
    Primitive::new("is_evar <constr>", |engine, goal, call| {
        test(engine, goal, call, "an evar", |term| matches!(term.kind(), Kind::Evar(..)))
    }),
    Primitive::new("has_evar <constr>", |engine, goal, call| {
        test(engine, goal, call, "a term with evars", Term::has_evar)
    }),
    Primitive::new("is_ground <constr>", |engine, goal, call| {
        test(engine, goal, call, "a term without evars", |term| !term.has_evar())
    }),
    Primitive::new("is_const <constr>", |engine, goal, call| {
        test(engine, goal, call, "a constant", |term| matches!(term.kind(), Kind::Const(_)))
    }),
    Primitive::new("is_ind <constr>", |engine, goal, call| {
        test(engine, goal, call, "an inductive type", |term| matches!(term.kind(), Kind::Ind(_)))
    }),
    Primitive::new("is_fix <constr>", |engine, goal, call| {
        test(
            engine,
            goal,
            call,
            "a fixpoint",
            |term| matches!(term.kind(), Kind::Fix(block, _) if !block.is_corecursive()),
        )
    }),
    Primitive::new("is_cofix <constr>", |engine, goal, call| {
        test(
            engine,
            goal,
            call,
            "a cofixpoint",
            |term| matches!(term.kind(), Kind::Fix(block, _) if block.is_corecursive()),
        )
    }),
    Primitive::new("is_constructor <constr>", |engine, goal, call| {
        test(engine, goal, call, "a constructor", |term| match term.kind() {
            Kind::Numeral(numeral) => numeral.unfold().args().is_empty(),
            kind => matches!(kind, Kind::Construct(..)),
        })
    }),
];

fn shelve_unifiable(engine: &mut Engine, goals: Vec<Goal>, _: &Call) -> Result<Vec<Goal>> {
    let needed_by = |&goal: &Goal| holes(&engine.evars, &[goal]).into_iter().filter(move |&other| other != goal);
    let needed: Vec<Goal> = goals.iter().flat_map(needed_by).collect();
    Ok(goals.into_iter().filter(|goal| !needed.contains(goal)).collect())
}

/// What the tactic shelves comes before its subgoals.
fn unshelve(engine: &mut Engine, goals: Vec<Goal>, call: &Call) -> Result<Vec<Goal>> {
    let shelved_before: Vec<EvarId> =
        holes(&engine.evars, &goals).into_iter().filter(|hole| !goals.contains(hole)).collect();
    let subgoals = call.get::<Closure>(0)?.successes(engine, goals.clone())?.goals;
    let shelved_before = open_goals(&engine.evars, shelved_before);
    let mut unshelved = holes(&engine.evars, &goals);
    unshelved.retain(|hole| {
        !subgoals.contains(hole) && !shelved_before.contains(hole) && engine.evars[*hole].role != EvarRole::GivenUp
    });
    Ok([unshelved, subgoals].concat())
}

/// The goal stays open, so the proof can only be admitted.
fn give_up(engine: &mut Engine, goal: Goal, _: &Call) -> Result<Vec<Goal>> {
    let entry = engine.evars[goal].clone();
    let given_up = engine.evars.create(&entry.context, entry.ty, EvarRole::GivenUp, entry.span);
    engine.evars.set_case(given_up, entry.case);
    engine.evars.assign(goal, engine.evars.term(given_up));
    Ok(Vec::new())
}

fn cycle(_: &mut Engine, mut goals: Vec<Goal>, call: &Call) -> Result<Vec<Goal>> {
    let steps = call.get::<i64>(0)?.checked_rem_euclid(goals.len() as i64).unwrap_or(0);
    goals.rotate_left(steps as usize);
    Ok(goals)
}

/// A negative number counts from the end.
fn swap(_: &mut Engine, mut goals: Vec<Goal>, call: &Call) -> Result<Vec<Goal>> {
    let index = |position| -> Result<usize> {
        let number: i64 = call.get(position)?;
        let index = usize::try_from(if number < 0 { goals.len() as i64 + number } else { number - 1 }).ok();
        index.filter(|&index| index < goals.len()).ok_or_else(|| error!(TacticFailed, "No such goal."))
    };
    let (first, second) = (index(0)?, index(1)?);
    goals.swap(first, second);
    Ok(goals)
}

fn guard(goals: Vec<Goal>, call: &Call, holds: fn(&i64, &i64) -> bool) -> Result<Vec<Goal>> {
    if !holds(&call.get(0)?, &call.get(1)?) {
        fail!(TacticFailed, "The condition is not satisfied.");
    }
    Ok(goals)
}

fn assert_outcome(engine: &mut Engine, goal: Goal, call: &Call, succeeds: bool) -> Result<Vec<Goal>> {
    let (tactic, checkpoint): (Closure, _) = (call.get(0)?, engine.evars.checkpoint());
    match (tactic.run(engine, goal), succeeds) {
        (Ok(_), true) => {}
        (Ok(_), false) => fail!(TacticFailed, "The tactic succeeds."),
        (Err(error), true) => return Err(error),
        (Err(error), false) => drop(crate::ltac::outcome::catch(error)?),
    }
    engine.evars.restore(&checkpoint);
    Ok(vec![goal])
}

/// The names are the argument at `position`, and the tactic follows them. As for `Strategy`, a number is transparent.
fn with_strategy(engine: &mut Engine, goal: Goal, call: &Call, position: usize, is_opaque: bool) -> Result<Vec<Goal>> {
    let (context, tactic) = (engine.context(goal), call.get::<Closure>(position + 1)?);
    let names: Vec<Delayed> = call.get(position)?;
    let named = names.iter().map(|name| Ok((engine.unfoldable(&context, name)?, is_opaque)));
    let (named, outer) = (named.collect::<Result<Vec<_>>>()?, engine.opacities.len());
    engine.opacities.extend(named);
    let subgoals = tactic.run(engine, goal);
    engine.opacities.truncate(outer);
    subgoals
}

/// Adds a local definition whose value is a new evar.
fn evar(engine: &mut Engine, goal: Goal, name: Option<Name>, ty: &Delayed) -> Result<Vec<Goal>> {
    let context = engine.context(goal);
    let ty = ty.closed(engine, &context, Expected::Type)?.term;
    let naming = name.map_or(Naming::BasedOn(engine.initial_of(&ty), &[]), Naming::Exactly);
    let name = naming.choose(engine, &context, name.unwrap_or_else(anonymous), &ty)?;
    let local = Local::new(name, ty.clone(), Some(engine.evars.fresh(&context, ty, EvarRole::Named(name))));
    Ok(vec![continue_with(engine, goal, &context.push(local.clone()), engine.conclusion(goal), local)])
}

fn instantiate_named(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let name: Name = call.get(0)?;
    let is_named = |evar: &EvarId| match engine.evars[*evar].role {
        EvarRole::Named(own) | EvarRole::Argument(own) | EvarRole::Implicit(_, own) => own == name,
        _ => false,
    };
    let evar = holes(&engine.evars, &[goal]).into_iter().chain(engine.evars.unassigned_from(EvarId(0))).find(is_named);
    instantiate(
        engine,
        evar.ok_or_else(|| error!(TacticFailed, "Unknown existential variable ?{}.", name))?,
        &call.get(1)?,
    )?;
    Ok(vec![goal])
}

/// Occurrences of evars are counted from the right.
fn instantiate_numbered(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let place = match call.get::<Option<Clause>>(2)?.and_then(|clause| clause.hypotheses).as_deref() {
        None | Some([]) => engine.conclusion(goal),
        Some([location]) => {
            let local = engine.hypothesis(goal, location.name.name)?;
            local.value.filter(|_| location.part != HypothesisPart::Type).unwrap_or(local.ty)
        }
        Some(_) => fail!(TacticFailed, "An evar is instantiated in one place at a time."),
    };
    let mut evars = Vec::new();
    engine.instantiate(&place).visit(|subterm| {
        if let Kind::Evar(evar, _) = subterm.kind() {
            evars.push(*evar);
        }
        subterm.has_evar()
    });
    let evar = call.get::<usize>(0)?.checked_sub(1).and_then(|index| evars.into_iter().rev().nth(index));
    instantiate(
        engine,
        evar.ok_or_else(|| error!(TacticFailed, "Not enough uninstantiated existential variables."))?,
        &call.get(1)?,
    )?;
    Ok(vec![goal])
}

/// The value is read in the evar's own context.
fn instantiate(engine: &mut Engine, evar: EvarId, value: &Delayed) -> Result<()> {
    let (context, ty) = (engine.evars[evar].context.clone(), engine.evars[evar].ty.clone());
    let value = value.elaborate(engine, &context, Expected::Of(ty))?.term;
    if !engine.unify(&context, &engine.evars.term(evar), &value, Relation::Equal)? {
        fail!(TacticFailed, "The existential variable cannot be instantiated with {}.", value);
    }
    Ok(())
}

fn term_at(engine: &mut Engine, goal: Goal, call: &Call, position: usize) -> Result<Term> {
    Ok(call.get::<Delayed>(position)?.closed(engine, &engine.context(goal), Expected::Anything)?.term)
}

fn unify(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let (left, right) = (term_at(engine, goal, call, 0)?, term_at(engine, goal, call, 1)?);
    let mut options = quod_elab::unify::Options::TACTIC;
    if let Some(database) = call.get::<Option<Name>>(2)? {
        let missing = || error!(UnknownName, "No such Hint database: {}.", database);
        (options.delta, options.convert_closed) =
            (engine.world.hint_transparency(database).ok_or_else(missing)?.delta(), false);
    }
    if !engine.unify_with(&engine.context(goal), &left, &right, Relation::Equal, options)? {
        fail!(TacticFailed, "Unable to unify {} with {}.", left, right);
    }
    Ok(vec![goal])
}

fn constr_eq(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let (left, right) = (term_at(engine, goal, call, 0)?, term_at(engine, goal, call, 1)?);
    if !engine.same_term(&left, &right) {
        fail!(TacticFailed, "{} and {} are not the same term.", left, right);
    }
    Ok(vec![goal])
}

fn test(
    engine: &mut Engine,
    goal: Goal,
    call: &Call,
    expected: &'static str,
    holds: fn(&Term) -> bool,
) -> Result<Vec<Goal>> {
    let term = term_at(engine, goal, call, 0)?;
    if !holds(&term) {
        fail!(TacticFailed, "{} is not {}.", term, expected);
    }
    Ok(vec![goal])
}
