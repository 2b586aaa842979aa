//! Dropping, renaming, moving and reverting hypotheses, and generalising the conclusion.

use quod_elab::pretype::{Expected, Typed};
use quod_elab::{Context, Engine, Local, Result, fail};
use quod_kernel::{Instance, Kind, Name, Term, anonymous};
use quod_syntax::Occurrences;

use super::case::is_independent;
use super::intro::place;
use crate::goal::{Goals, Place, already_used, depends_on, insert, mentions, position_of, remove};
use crate::ltac::Generalization;
use crate::{Call, Delayed, Goal, Primitive};

pub const TACTICS: &[Primitive] = &[
    Primitive::new("clear <hyp*>", clear_listed),
    Primitive::new("clear - <hyp+>", |engine, goal, call| clear_all_but(engine, goal, &call.get::<Vec<Name>>(0)?)),
    Primitive::new("clear dependent <hyp>", clear_dependent),
    Primitive::new("clearbody <hyp+>", clear_body),
    Primitive::new("rename <renaming,+>", |engine, goal, call| {
        Ok(vec![rename(engine, goal, &call.get::<Vec<(Name, Name)>>(0)?)?])
    }),
    Primitive::new("move <hyp> <move_location>", move_hypothesis),
    Primitive::new("revert <hyp+>", |engine, goal, call| Ok(vec![revert(engine, goal, &call.get::<Vec<Name>>(0)?)?])),
    Primitive::new("revert dependent <hyp>", |engine, goal, call| {
        let variable = engine.hypothesis(goal, call.get(0)?)?.var();
        generalize_dependent(engine, goal, &variable)
    }),
    Primitive::new("generalize <constr> <constr+>", generalize_terms),
    Primitive::new("generalize <generalization,+>", |engine, goal, call| generalize_all(engine, goal, call.get(0)?)),
    Primitive::new("generalize dependent <constr>", |engine, goal, call| {
        let term = call.get::<Delayed>(0)?.closed(engine, &engine.context(goal), Expected::Anything)?.term;
        generalize_dependent(engine, goal, &term)
    }),
];

/// A hypothesis that an Ltac variable holds as a term may be gone already, as `H` often is after `inversion H; subst`.
fn clear_listed(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let (mut names, context) = (call.get::<Vec<Name>>(0)?, engine.context(goal));
    if names.is_empty() {
        return clear_all_but(engine, goal, &[]);
    }
    names.retain(|&name| context.contains(name) || !call.holds_as_term(0, name));
    Ok(vec![clear(engine, goal, &names)?])
}

pub fn clear(engine: &mut Engine, goal: Goal, names: &[Name]) -> Result<Goal> {
    if names.is_empty() {
        return Ok(goal);
    }
    let (context, conclusion) = remove(engine, &engine.context(goal), &engine.evars[goal].ty.clone(), names)?;
    Ok(engine.restate(goal, &context, conclusion))
}

/// Keeps `kept`, and whatever they or the conclusion need.
fn clear_all_but(engine: &mut Engine, goal: Goal, kept: &[Name]) -> Result<Vec<Goal>> {
    let (context, conclusion) = (engine.context(goal), engine.conclusion(goal));
    kept.iter().try_for_each(|&name| position_of(&context, name).map(drop))?;
    let (mut staying, mut dropped) = (Vec::<&Local>::new(), Vec::new());
    for local in context.iter() {
        let taken_silently = |term: &Term| {
            engine.world.section_context().contains(local.name)
                && crate::goal::used_through_global(engine, term, &[local.name]).is_some()
        };
        let is_needed = kept.contains(&local.name)
            || mentions(engine, &conclusion, local.name)
            || taken_silently(&conclusion)
            || staying.iter().any(|later| depends_on(engine, later, local.name) || taken_silently(&later.ty));
        if is_needed { staying.push(local) } else { dropped.push(local.name) }
    }
    Ok(vec![clear(engine, goal, &dropped)?])
}

/// The hypotheses that depend on one of `names`, directly or not, oldest first.
pub fn dependents(engine: &Engine, context: &Context, names: &[Name]) -> Vec<Local> {
    let first = names.iter().filter_map(|&name| context.position(name)).min().unwrap_or(context.len());
    let mut found: Vec<Local> = Vec::new();
    for local in context.split_at(first).1 {
        let mut sources = names.iter().copied().chain(found.iter().map(|earlier| earlier.name));
        if !names.contains(&local.name) && sources.any(|name| depends_on(engine, &local, name)) {
            found.push(local);
        }
    }
    found
}

fn clear_dependent(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let name: Name = call.get(0)?;
    let names: Vec<Name> =
        dependents(engine, &engine.context(goal), &[name]).iter().map(|local| local.name).chain([name]).collect();
    Ok(vec![clear(engine, goal, &names)?])
}

fn clear_body(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let names: Vec<Name> = call.get(0)?;
    for &name in &names {
        if engine.hypothesis(goal, name)?.value.is_none() {
            fail!(TacticFailed, "{} is not a local definition.", name);
        }
    }
    let (old, conclusion) = (engine.context(goal), engine.conclusion(goal));
    let forget = |local: Local| if names.contains(&local.name) { Local::assume(local.name, local.ty) } else { local };
    let context = Context::default().extend(old.to_vec().into_iter().map(forget));
    let affected = dependents(engine, &context, &names);
    engine.check(&context, &Local::bind_all(&affected, &conclusion, Term::pi))?;
    Ok(vec![engine.restate(goal, &context, conclusion)])
}

/// Renames hypotheses, all at once, each pair from the old name to the new.
pub fn rename(engine: &mut Engine, goal: Goal, pairs: &[(Name, Name)]) -> Result<Goal> {
    let old = engine.context(goal);
    let mut first = old.len();
    for (position, &(from, to)) in pairs.iter().enumerate() {
        first = first.min(position_of(&old, from)?);
        let is_vacated = pairs.iter().any(|pair| pair.0 == to);
        if old.contains(to) && !is_vacated || pairs[..position].iter().any(|pair| pair.1 == to) {
            return Err(already_used(to));
        }
    }
    let substitution: Vec<(Name, Term)> = pairs.iter().map(|&(from, to)| (from, Term::var(to))).collect();
    let (prefix, later) = old.split_at(first);
    let context = prefix.extend(later.iter().map(|local| {
        let Local { name, ty, value, .. } = local.map(|part| part.substitute_vars(&substitution));
        Local::new(pairs.iter().find(|pair| pair.0 == name).map_or(name, |pair| pair.1), ty, value)
    }));
    let (renamed, _) = engine.subgoal(goal, &context, engine.conclusion(goal).substitute_vars(&substitution));
    engine.evars.assign(goal, Term::evar(renamed, Instance::clone(&old.identity())));
    Ok(renamed)
}

/// What the hypothesis needs moves up with it, and what needs it moves down with it.
fn move_hypothesis(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let (old, name, place) = (engine.context(goal), call.get::<Name>(0)?, place(call.get(1)?));
    let (from, local) = (position_of(&old, name)?, engine.hypothesis(goal, name)?);
    // The hypothesis passes the one that is named when it is to come `after` it, whichever way it goes.
    let place = match place {
        Place::Below(other) if position_of(&old, other)? < from => Place::Above(other),
        Place::Above(other) if position_of(&old, other)? < from => Place::Below(other),
        place => place,
    };
    let to = place.position(&old)?;
    let (above, rest) = old.split_at(from);
    let context = if to <= from {
        insert(engine, &above, local, if to == from { Place::Last } else { place })?.extend(rest.into_iter().skip(1))
    } else {
        let (passed, below) = rest[1..].split_at(to - from - 1);
        let needing = dependents(engine, &old, &[name]);
        let (moved, staying): (Vec<_>, Vec<_>) =
            passed.iter().cloned().partition(|other| needing.iter().any(|each| each.name == other.name));
        if let Some(last) = moved.last().filter(|last| place == Place::Below(last.name)) {
            fail!(TacticFailed, "Cannot move {} after {}: it occurs in the type of {}.", name, last.name, last.name);
        }
        above.extend(staying).push(local).extend(moved).extend(below.iter().cloned())
    };
    Ok(vec![engine.restate(goal, &context, engine.conclusion(goal))])
}

/// Moves hypotheses into the conclusion, in the order given.
pub fn revert(engine: &mut Engine, goal: Goal, names: &[Name]) -> Result<Goal> {
    let locals = names.iter().map(|&name| engine.hypothesis(goal, name)).collect::<Result<Vec<Local>>>()?;
    let statement = Local::bind_all(&locals, &engine.conclusion(goal), Term::pi);
    let (context, statement) = remove(engine, &engine.context(goal), &statement, names)?;
    let (reverted, proof) = engine.subgoal(goal, &context, statement);
    engine.evars.assign(goal, Term::app(proof, arguments_for(&locals)));
    Ok(reverted)
}

/// The variables to which a product over `locals` is applied.
pub fn arguments_for(locals: &[Local]) -> impl Iterator<Item = Term> {
    locals.iter().filter(|local| local.value.is_none()).map(Local::var)
}

/// `forall x : ty, statement`, with `x` for the chosen occurrences of the term.
fn quantify(
    engine: &mut Engine,
    context: &Context,
    statement: &Term,
    typed: &Typed,
    occurrences: &Occurrences,
    name: Option<Name>,
) -> Result<Term> {
    let (body, count) = engine.abstract_occurrences(statement, &typed.term, occurrences)?;
    let ty = engine.refresh_sort(&typed.ty);
    let name = name.unwrap_or_else(|| match typed.term.kind() {
        Kind::Var(name) => *name,
        _ if count == 0 => anonymous(),
        _ => engine.initial_of(&ty),
    });
    let quantified = Term::pi(name, ty, body);
    if count > 0 && !(is_independent(engine, context, &typed.term) && matches!(occurrences, Occurrences::All)) {
        engine.check(context, &quantified)?;
    }
    Ok(quantified)
}

fn generalize_terms(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let terms = std::iter::once(call.get(0)?).chain(call.get::<Vec<Delayed>>(1)?);
    generalize_all(
        engine,
        goal,
        terms.map(|term| Generalization { term, occurrences: Occurrences::All, name: None }).collect(),
    )
}

fn generalize_all(engine: &mut Engine, goal: Goal, items: Vec<Generalization>) -> Result<Vec<Goal>> {
    let context = engine.context(goal);
    let terms = items
        .iter()
        .map(|item| item.term.closed(engine, &context, Expected::Anything))
        .collect::<Result<Vec<Typed>>>()?;
    let mut statement = engine.conclusion(goal);
    for (item, typed) in items.iter().zip(&terms).rev() {
        statement = quantify(engine, &context, &statement, typed, &item.occurrences, item.name)?;
    }
    let (general, proof) = engine.subgoal(goal, &context, engine.tidy(&context, &statement)?);
    engine.evars.assign(goal, Term::app(proof, terms.into_iter().map(|typed| typed.term)));
    Ok(vec![general])
}

/// Reverts the hypotheses in which `term` occurs, and those that need them, then generalises over `term`.
pub fn generalize_dependent(engine: &mut Engine, goal: Goal, term: &Term) -> Result<Vec<Goal>> {
    let context = engine.context(goal);
    let mut reverted: Vec<Local> = Vec::new();
    for local in context.to_vec() {
        let local = local.map(|part| engine.instantiate(part));
        let mut is_affected = reverted.iter().any(|earlier| depends_on(engine, &local, earlier.name));
        for part in std::iter::once(&local.ty).chain(&local.value) {
            is_affected = is_affected || engine.abstract_occurrences(part, term, &Occurrences::All)?.1 > 0;
        }
        if is_affected {
            reverted.push(local);
        }
    }
    let mut cleared: Vec<Name> = reverted.iter().map(|local| local.name).collect();
    let statement = Local::bind_all(&reverted, &engine.conclusion(goal), Term::pi);
    let statement = match term.kind() {
        Kind::Var(name) if context.get(*name).is_some_and(|local| local.value.is_none()) => {
            cleared.push(*name);
            engine.hypothesis(goal, *name)?.pi(&statement)
        }
        kind => {
            cleared.extend(if let Kind::Var(name) = kind { Some(*name) } else { None });
            let typed = Typed { term: term.clone(), ty: engine.type_of(&context, term)? };
            quantify(engine, &context, &statement, &typed, &Occurrences::All, None)?
        }
    };
    cleared.retain(|&name| !engine.world.section_context().contains(name));
    let (context, statement) = remove(engine, &context, &statement, &cleared)?;
    let (general, proof) = engine.subgoal(goal, &context, engine.tidy(&context, &statement)?);
    engine.evars.assign(goal, Term::app(proof, std::iter::once(term.clone()).chain(arguments_for(&reverted))));
    Ok(vec![general])
}
