//! Tactics that replace parts of a goal by convertible ones: the reductions, and `change`.

use quod_elab::intern::Position;
use quod_elab::matching::{Capture, Captures, TermPattern};
use quod_elab::occurrences::{Finder, Found};
use quod_elab::pretype::Expected;
use quod_elab::unify::Options;
use quod_elab::{Context, Engine, Glob, Local, Result, fail};
use quod_kernel::{Kind, Name, Relation, Term};
use quod_syntax::{Clause, HypothesisPart, Occurrences, Reduction};

use crate::goal::no_such_hypothesis;
use crate::ltac::Scope;
use crate::{Call, Delayed, Goal, Goals, Primitive};

pub const TACTICS: &[Primitive] = &[
    Primitive::new("<reduction> <clause>", |engine, goal, call| reduce(engine, goal, &call.get(0)?, call.get(1)?)),
    Primitive::new("change <constr> <clause>", |engine, goal, call| change(engine, goal, call, true)),
    Primitive::new("change_no_check <constr> <clause>", |engine, goal, call| change(engine, goal, call, false)),
    Primitive::new("change <constr> <occurrences> with <constr> <clause>", |engine, goal, call| {
        change_subterms(engine, goal, call, true)
    }),
    Primitive::new("change_no_check <constr> <occurrences> with <constr> <clause>", |engine, goal, call| {
        change_subterms(engine, goal, call, false)
    }),
];

/// A part of a goal.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Conclusion,
    Type,
    Value,
}

/// Replaces each part that `clause` names, by default the conclusion, with the convertible term that `convert` makes
/// of it. The goal is kept if nothing changes.
pub fn convert_goal(
    engine: &mut Engine,
    goal: Goal,
    clause: Option<&Clause>,
    mut convert: impl FnMut(&mut Engine, &Context, &Term, Part, &Occurrences) -> Result<Term>,
) -> Result<Goal> {
    let (context, mut conclusion) = (engine.context(goal), engine.conclusion(goal));
    let mut changed = false;
    let mut convert = |engine: &mut Engine, term: &mut Term, part, occurrences: &Occurrences| -> Result<bool> {
        let old = engine.instantiate(term);
        let new = convert(engine, &context, &old, part, occurrences)?;
        // `change` can rename binders, which equality ignores.
        let differs = !new.same(&old);
        changed |= differs;
        *term = new;
        Ok(differs)
    };
    let places: Vec<(Name, HypothesisPart, &Occurrences)> = match clause.map(|clause| &clause.hypotheses) {
        None => Vec::new(),
        Some(None) => context.iter().map(|local| (local.name, HypothesisPart::Whole, &Occurrences::All)).collect(),
        Some(Some(listed)) => listed.iter().map(|place| (place.name.name, place.part, &place.occurrences)).collect(),
    };
    let mut updated: Vec<Local> = Vec::new();
    for (name, part, occurrences) in places {
        let current = updated.iter().rfind(|local| local.name == name).or_else(|| context.get(name));
        let mut local = current.ok_or_else(|| no_such_hypothesis(name))?.clone();
        let mut differs = part != HypothesisPart::Value && convert(engine, &mut local.ty, Part::Type, occurrences)?;
        match (&mut local.value, part) {
            (None, HypothesisPart::Value) => fail!(TacticFailed, "{} has no value.", name),
            (None, _) | (_, HypothesisPart::Type) => {}
            (Some(value), _) => differs |= convert(engine, value, Part::Value, occurrences)?,
        }
        if differs {
            updated.push(local);
        }
    }
    if let Some(occurrences) = clause.map_or(Some(&Occurrences::All), |clause| clause.conclusion.as_ref()) {
        convert(engine, &mut conclusion, Part::Conclusion, occurrences)?;
    }
    if !changed {
        return Ok(goal);
    }
    Ok(engine.restate(goal, &update(&context, &updated)?, conclusion))
}

/// Puts each updated hypothesis in its place. The later hypotheses that it has come to mention move up before it.
fn update(context: &Context, updated: &[Local]) -> Result<Context> {
    let Some(oldest) = updated.iter().filter_map(|local| context.position(local.name)).min() else {
        return Ok(context.clone());
    };
    let (mut result, rest) = context.split_at(oldest);
    let newest = |old: &Local| updated.iter().rfind(|local| local.name == old.name).unwrap_or(old).clone();
    let mut rest: Vec<Local> = rest.iter().map(newest).collect();
    let needs =
        |local: &Local, other: &Local| local.value.iter().chain([&local.ty]).any(|part| part.mentions_var(other.name));
    while !rest.is_empty() {
        let needed = |index: usize| match index == 0 && updated.iter().all(|local| local.name != rest[0].name) {
            true => None,
            false => rest.iter().position(|other| needs(&rest[index], other)),
        };
        let mut chain = std::iter::successors(Some(0), |&index| needed(index)).take(rest.len());
        let Some(ready) = chain.find(|&index| needed(index).is_none()) else {
            fail!(TacticFailed, "The hypothesis {} would depend on itself.", rest[0].name)
        };
        result = result.push(rest.remove(ready));
    }
    Ok(result)
}

pub fn reduce(
    engine: &mut Engine,
    goal: Goal,
    reduction: &Reduction<Delayed>,
    clause: Option<Clause>,
) -> Result<Vec<Goal>> {
    let goal = convert_goal(engine, goal, clause.as_ref(), |engine, context, term, _, occurrences| {
        let mut restricted = None;
        if !matches!(occurrences, Occurrences::All) {
            match restricted.insert(reduction.clone()) {
                Reduction::Unfold(targets) | Reduction::Pattern(targets) if targets.len() == 1 => {
                    targets[0].1 = occurrences.clone()
                }
                Reduction::Simpl(_, Some(target)) | Reduction::VmCompute(Some(target)) => {
                    target.1 = occurrences.clone()
                }
                _ => fail!(TacticFailed, "This reduction does not take occurrences."),
            }
        }
        engine.reduce_by(context, restricted.as_ref().unwrap_or(reduction), term, &Scope::default())
    })?;
    Ok(vec![goal])
}

/// Makes `new` convertible with `old`. Only the holes of `new`, the evars from `first` on, may be filled.
fn require_convertible(
    engine: &mut Engine,
    context: &Context,
    new: &Term,
    old: &Term,
    relation: Relation,
    first: Goal,
) -> Result<Term> {
    let options = Options { first_assignable: first, ..Options::TACTIC };
    if !engine.unify_with(context, new, old, relation, options)? {
        fail!(TacticFailed, "Not convertible: {} and {}.", new, old);
    }
    engine.require_resolved(new, first)
}

fn change(engine: &mut Engine, goal: Goal, call: &Call, check: bool) -> Result<Vec<Goal>> {
    let (new, clause): (Delayed, Option<Clause>) = (call.get(0)?, call.get(1)?);
    let goal = convert_goal(engine, goal, clause.as_ref(), |engine, context, old, part, _| {
        let (expected, first) =
            (if part == Part::Value { Expected::Anything } else { Expected::Type }, engine.evars.next_id());
        let new = new.elaborate(engine, context, expected)?.term;
        let relation = if part == Part::Conclusion { Relation::Subtype } else { Relation::Equal };
        if check {
            require_convertible(engine, context, &new, old, relation, first)
        } else {
            engine.require_resolved(&new, first)
        }
    })?;
    Ok(vec![goal])
}

fn change_subterms(engine: &mut Engine, goal: Goal, call: &Call, check: bool) -> Result<Vec<Goal>> {
    let (old, selected, new): (Delayed, Occurrences, Delayed) = (call.get(0)?, call.get(1)?, call.get(2)?);
    let glob = old.glob(engine, &engine.context(goal), Position::Pattern)?;
    let goal = convert_goal(
        engine,
        goal,
        call.get::<Option<Clause>>(3)?.as_ref(),
        |engine, context, term, _, occurrences| {
            let selected = if matches!(selected, Occurrences::All) { occurrences } else { &selected };
            let mut change =
                Change { engine, context, glob: &glob, scope: old.scope(), new: &new, check, captures: Vec::new() };
            Ok(change.replace_in(term, selected)?.0)
        },
    )?;
    Ok(vec![goal])
}

struct Change<'a, 'w> {
    engine: &'a mut Engine<'w>,
    context: &'a Context,
    glob: &'a Glob,
    scope: &'a Scope,
    new: &'a Delayed,
    check: bool,
    /// Those of the latest match.
    captures: Captures,
}

impl Finder for Change<'_, '_> {
    fn find(&mut self, term: &Term, _: &[Term]) -> Result<Found> {
        let pattern = TermPattern { glob: self.glob, ltac: self.scope };
        Ok(match (self.engine.match_term(pattern, term)?, term.kind(), pattern.head()) {
            (Some(captures), ..) => {
                self.captures = captures;
                Found::Occurrence
            }
            (None, Kind::Numeral(_), Some(quod_elab::Global::Const(_))) => Found::Nowhere,
            (None, ..) => Found::No,
        })
    }

    fn replace(&mut self, term: &Term, binders: &[Term]) -> Result<Term> {
        let (mut context, mut variables, mut names) = (self.context.clone(), Vec::new(), Vec::new());
        for ty in binders.iter().filter(|_| !term.is_closed()) {
            let (longer, local) = context.open(ty.instantiate(&variables), None);
            variables.push(local.var());
            names.push(local.name);
            context = longer;
        }
        let open = |(name, capture)| match capture {
            Capture::Term(term) => (name, Capture::Term(term.instantiate(&variables))),
            capture => (name, capture),
        };
        let new = self.new.with_captures(std::mem::take(&mut self.captures).into_iter().map(open).collect());
        let (old, first) = (term.instantiate(&variables), self.engine.evars.next_id());
        let new = new.elaborate(self.engine, &context, Expected::Anything)?.term;
        let new = match self.check {
            true => require_convertible(self.engine, &context, &new, &old, Relation::Equal, first)?,
            false => self.engine.require_resolved(&new, first)?,
        };
        Ok(new.abstract_vars(&names))
    }
}
