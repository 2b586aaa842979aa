//! Giving a term a name: `pose`, `set` and `remember`.

use quod_elab::pretype::{Expected, Typed};
use quod_elab::unify::tactic::{Heads, Rules};
use quod_elab::{Context, Engine, Local, Result, fail};
use quod_kernel::{Name, Term};
use quod_syntax::{Clause, HypothesisPart, IntroPattern, IntroPatternKind, Occurrences};

use super::forward::with_evar_form;
use super::intro::Naming;
use super::intro_pattern::match_hypothesis;
use crate::goal::{Goals, Place, continue_with, insert, position_of};
use crate::{Call, Delayed, Goal, Primitive, logic};

pub const TACTICS: &[Primitive] = with_evar_form! {
    "pose <constr> [as <ident>]" => |engine, goal, call: &Call, evars| define(engine, goal, (call.get(1)?, call.get(0)?), &NOWHERE, evars),
    "pose <definition>" => |engine, goal, call, evars| define(engine, goal, definition(call)?, &NOWHERE, evars),
    "set <constr> [as <ident>] <clause>" => |engine, goal, call: &Call, evars| {
        define(engine, goal, (call.get(1)?, call.get(0)?), &call.get::<Option<Clause>>(2)?.unwrap_or(CONCLUSION), evars)
    },
    "set <definition> <clause>" => |engine, goal, call: &Call, evars| {
        define(engine, goal, definition(call)?, &call.get::<Option<Clause>>(1)?.unwrap_or(CONCLUSION), evars)
    },
    "remember <constr> [as <ident>] <eqn> <clause>" => remember;
};

const NOWHERE: Clause = Clause { hypotheses: Some(Vec::new()), conclusion: None };
pub const CONCLUSION: Clause = Clause { hypotheses: Some(Vec::new()), conclusion: Some(Occurrences::All) };
pub const EVERYWHERE: Clause = Clause { hypotheses: None, conclusion: Some(Occurrences::All) };

fn definition(call: &Call) -> Result<(Option<Name>, Delayed)> {
    call.get(0).map(|(name, value)| (Some(name), value))
}

/// The occurrences that `clause` selects in the hypothesis `name`.
fn selected_in(clause: &Clause, name: Name) -> Option<(HypothesisPart, &Occurrences)> {
    let Some(listed) = &clause.hypotheses else { return Some((HypothesisPart::Whole, &Occurrences::All)) };
    listed.iter().find(|location| location.name.name == name).map(|location| (location.part, &location.occurrences))
}

/// Fills the holes of `pattern`, the evars from `first` on, from the first subterm that fits among the places that
/// `clause` selects, hypotheses before the conclusion. Returns that subterm, or the pattern if none is needed or found.
pub fn fill_from_goal(engine: &mut Engine, goal: Goal, pattern: &Term, first: Goal, clause: &Clause) -> Result<Term> {
    let pattern = engine.instantiate(pattern);
    if engine.evars.unassigned_in(&pattern).iter().all(|evar| evar.0 < first.0) {
        return Ok(pattern);
    }
    let context = engine.context(goal);
    let hypotheses = context.to_vec().into_iter().filter(|local| selected_in(clause, local.name).is_some());
    let conclusion = clause.conclusion.is_some().then(|| engine.conclusion(goal));
    let rules = Rules { first_assignable: first, ..Rules::SIMPLE };
    for place in hypotheses.flat_map(|local| local.value.into_iter().chain([local.ty])).chain(conclusion) {
        if let Some(found) = engine.find_instance(&context, &pattern, &place, rules, Heads::Any)? {
            return Ok(found);
        }
    }
    Ok(pattern)
}

/// A goal in which a variable stands for occurrences of a term.
pub struct Abstracted {
    /// Without the variable, though hypotheses from `place` on use it.
    pub context: Context,
    pub conclusion: Term,
    /// Just above the first hypothesis that changed.
    pub place: Place,
    pub changed: Vec<Local>,
}

/// Puts the variable `name` for the occurrences of `term` that `clause` selects.
pub fn abstract_in_goal(engine: &Engine, goal: Goal, term: &Term, name: Name, clause: &Clause) -> Result<Abstracted> {
    let (old, variable) = (engine.context(goal), Term::var(name));
    for location in clause.hypotheses.iter().flatten() {
        position_of(&old, location.name.name)?;
    }
    let replace = |subject: &Term, occurrences: &Occurrences| -> Result<Option<Term>> {
        let (body, count) = engine.abstract_occurrences(subject, term, occurrences)?;
        Ok((count > 0).then(|| body.instantiate_one(&variable)))
    };
    let (mut locals, mut changed, mut first) = (old.to_vec(), Vec::new(), old.len());
    for (position, local) in locals.iter_mut().enumerate() {
        let Some((part, occurrences)) = selected_in(clause, local.name) else { continue };
        let ty = if part == HypothesisPart::Value { None } else { replace(&local.ty, occurrences)? };
        let value = local
            .value
            .as_ref()
            .filter(|_| part != HypothesisPart::Type)
            .map(|value| replace(value, occurrences))
            .transpose()?
            .flatten();
        if ty.is_some() || value.is_some() {
            local.ty = ty.unwrap_or(local.ty.clone());
            local.value = value.or(local.value.take());
            changed.push(local.clone());
            first = first.min(position);
        }
    }
    let conclusion = engine.conclusion(goal);
    let replaced =
        clause.conclusion.as_ref().map(|occurrences| replace(&conclusion, occurrences)).transpose()?.flatten();
    let place = changed.first().map_or(Place::Last, |local| Place::Above(local.name));
    let context = old.split_at(first).0.extend(locals.drain(first..));
    Ok(Abstracted { context, conclusion: replaced.unwrap_or(conclusion), place, changed })
}

/// The term to be named, with its holes filled from the goal, and its name.
fn subject(
    engine: &mut Engine,
    goal: Goal,
    (name, term): (Option<Name>, Delayed),
    clause: &Clause,
    allow_evars: bool,
) -> Result<(Name, Typed)> {
    let (context, first) = (engine.context(goal), engine.evars.next_id());
    let typed = term.elaborate(engine, &context, Expected::Anything)?;
    let term = fill_from_goal(engine, goal, &typed.term, first, clause)?;
    let term = if allow_evars { engine.instantiate(&term) } else { engine.require_resolved(&term, first)? };
    let ty = engine.tidy(&context, &typed.ty)?;
    let ty = engine.refresh_sort(&ty);
    let naming = name.map_or(Naming::BasedOn(engine.initial_of(&ty), &[]), Naming::Exactly);
    Ok((naming.choose(engine, &context, quod_kernel::anonymous(), &ty)?, Typed { term, ty }))
}

fn define(
    engine: &mut Engine,
    goal: Goal,
    definition: (Option<Name>, Delayed),
    clause: &Clause,
    allow_evars: bool,
) -> Result<Vec<Goal>> {
    let (name, Typed { term, ty }) = subject(engine, goal, definition, clause, allow_evars)?;
    let abstracted = abstract_in_goal(engine, goal, &term, name, clause)?;
    let local = Local::new(name, ty, Some(term));
    let context = insert(engine, &abstracted.context, local.clone(), abstracted.place)?;
    Ok(vec![continue_with(engine, goal, &context, abstracted.conclusion, local)])
}

fn remember(engine: &mut Engine, goal: Goal, call: &Call, allow_evars: bool) -> Result<Vec<Goal>> {
    let clause = call.get::<Option<Clause>>(3)?.unwrap_or(EVERYWHERE);
    let (name, typed) = subject(engine, goal, (call.get(1)?, call.get(0)?), &clause, allow_evars)?;
    let pattern: Option<IntroPattern<Delayed>> = call.get(2)?;
    let avoided = [name];
    let naming = match pattern.as_ref().map(|pattern| &pattern.kind) {
        Some(IntroPatternKind::Name(equation)) => Naming::Exactly(*equation),
        Some(IntroPatternKind::Fresh(base)) => Naming::BasedOn(*base, &avoided),
        _ => Naming::BasedOn(Name::from(&format!("Heq{name}")), &avoided),
    };
    let equation = naming.choose(engine, &engine.context(goal), name, &typed.ty)?;
    if equation == name {
        fail!(DuplicateName, "{} is already used.", name);
    }
    let goal = remember_as(engine, goal, &typed, (name, equation), &clause)?;
    match pattern {
        Some(pattern) if matches!(pattern.kind, IntroPatternKind::Wildcard) => {
            match_hypothesis(engine, goal, equation, &pattern, allow_evars)
        }
        _ => Ok(vec![goal]),
    }
}

/// Puts the new variable `name` for a term, with the hypothesis `equation : name = term`.
pub fn remember_as(
    engine: &mut Engine,
    goal: Goal,
    Typed { term, ty }: &Typed,
    (name, equation): (Name, Name),
    clause: &Clause,
) -> Result<Goal> {
    let abstracted = abstract_in_goal(engine, goal, term, name, clause)?;
    let variable = Local::assume(name, ty.clone());
    let statement = logic::equality(ty.clone(), variable.var(), term.clone());
    let context = insert(engine, &abstracted.context, variable.clone(), abstracted.place)?;
    let context = insert(engine, &context, Local::assume(equation, statement.clone()), abstracted.place)?;
    engine.check(&context, &Local::bind_all(&abstracted.changed, &abstracted.conclusion, Term::pi))?;
    let (remembered, proof) = engine.subgoal(goal, &context, abstracted.conclusion);
    let definitions = [
        Local::new(name, ty.clone(), Some(term.clone())),
        Local::new(equation, statement, Some(logic::reflexivity(ty.clone(), term.clone()))),
    ];
    engine.evars.assign(goal, Local::bind_all(&definitions, &proof, Term::lambda));
    Ok(remembered)
}
