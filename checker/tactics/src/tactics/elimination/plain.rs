//! Eliminations that act on the conclusion alone and clear nothing: `case`, `elim` and their relatives.

use quod_elab::pretype::{Expected, Typed};
use quod_elab::reduce::Flags;
use quod_elab::unify::tactic::Rules;
use quod_elab::{Engine, Global, InductiveType, Result, fail};
use quod_kernel::{Kind, Name, Relation, Term, with_stack};
use quod_syntax::{InductionClause, InductionClauses, WithBindings};

use super::induction::{Method, eliminate, in_order, inductive_type};
use super::principle::{Principle, default_principle};
use super::subject::Argument;
use crate::goal::{Goals, add_hypothesis, for_each_goal, refuse_new_evars};
use crate::tactics::abbreviate::{CONCLUSION, fill_from_goal};
use crate::tactics::case::{Motive, Signature, analyse, branch_type, is_independent, record_case};
use crate::tactics::context::clear;
use crate::tactics::equality::Constructed;
use crate::tactics::intro::{Introducer, Naming, intros_until};
use crate::{Call, Delayed, Goal};

/// With anything but one bare subject, `case` is `destruct`.
pub fn case(engine: &mut Engine, goal: Goal, call: &Call, allow_evars: bool) -> Result<Vec<Goal>> {
    let request: InductionClauses<Delayed> = call.get(0)?;
    match (&request.clauses[..], &request.using) {
        ([InductionClause { subject, as_pattern: None, equation: None, clause: None }], None) => {
            let (goal, argument) = Argument::resolve(engine, goal, subject)?;
            on_argument(engine, goal, &argument, Method::Cases, None, allow_evars)
        }
        _ => eliminate(engine, goal, &request, Method::Cases, allow_evars),
    }
}

pub fn elim(engine: &mut Engine, goal: Goal, call: &Call, allow_evars: bool) -> Result<Vec<Goal>> {
    let (goal, argument) = Argument::resolve(engine, goal, &call.get(0)?)?;
    on_argument(engine, goal, &argument, Method::Induction, call.get(1)?, allow_evars)
}

pub fn on_quantified(engine: &mut Engine, goal: Goal, call: &Call, method: Method) -> Result<Vec<Goal>> {
    let (goal, name) = intros_until(engine, goal, call.get(0)?)?;
    on_argument(engine, goal, &Argument::Hypothesis(name), method, None, false)
}

/// Eliminates a value of the type, which is left to be provided.
pub fn on_type(engine: &mut Engine, goal: Goal, call: &Call, method: Method) -> Result<Vec<Goal>> {
    let context = engine.context(goal);
    let ty = call.get::<Delayed>(0)?.closed(engine, &context, Expected::Type)?.term;
    let (side, term) = engine.subgoal(goal, &context, ty.clone());
    let cases = split(engine, goal, Typed { term, ty }, method, None)?;
    Ok(in_order(method, cases, vec![side]))
}

fn on_argument(
    engine: &mut Engine,
    goal: Goal,
    argument: &Argument,
    method: Method,
    given: Option<WithBindings<Delayed>>,
    allow_evars: bool,
) -> Result<Vec<Goal>> {
    let (context, first) = (engine.context(goal), engine.evars.next_id());
    let typed = argument.elaborate(engine, goal)?;
    let lemma = argument.open(engine, &context, typed)?;
    let indices = engine.as_inductive(&context, &lemma.conclusion)?.map(|ty| ty.indices).unwrap_or_default();
    // The indices are first read off a conclusion that `pattern` has prepared.
    let conclusion = engine.conclusion(goal);
    if matches!(conclusion.head().kind(), Kind::Lambda(..)) && conclusion.args().len() >= indices.len() {
        for (index, argument) in indices.iter().zip(conclusion.args()) {
            engine.unify_by(&context, index, argument, Relation::Equal, Rules::APPLY.with_variables(first))?;
        }
    }
    for pattern in indices.iter().chain([&lemma.proof()]).rev() {
        if !matches!(engine.evars.resolve_head(pattern).kind(), Kind::Evar(..)) {
            fill_from_goal(engine, goal, pattern, first, &CONCLUSION)?;
        }
    }
    let subject = Typed { term: engine.instantiate(&lemma.proof()), ty: engine.instantiate(&lemma.conclusion) };
    let cases = split(engine, goal, subject, method, given)?;
    let goals = in_order(method, cases, lemma.subgoals(engine, goal)?);
    if !allow_evars {
        refuse_new_evars(engine, goal, &goals, first)?;
    }
    Ok(goals)
}

fn split(
    engine: &mut Engine,
    goal: Goal,
    subject: Typed,
    method: Method,
    given: Option<WithBindings<Delayed>>,
) -> Result<Vec<Goal>> {
    let (context, conclusion) = (engine.context(goal), engine.conclusion(goal));
    let principle = match given {
        Some(given) => Principle::given(engine, &context, &given, None)?,
        None => {
            let ty = inductive_type(engine, &context, &subject.ty)?;
            let principle =
                if method == Method::Induction { default_principle(engine, &context, &ty, &conclusion)? } else { None };
            let Some(principle) = principle else {
                return by_match(engine, goal, &ty, subject.term);
            };
            Principle::open(engine, &context, principle, None)?
        }
    };
    let subjects = [subject];
    if engine.attempt(|engine| principle.apply_to(engine, &context, &subjects))?.is_none() {
        principle.end_in(engine, &context, &subjects[0])?;
    }
    principle.aim_at(engine, &context, &conclusion, is_independent)?;
    let cases = principle.subgoals(engine, goal)?;
    if let Some(ty) =
        principle.constructors(engine, &context, &subjects)?.filter(|_| cases.len() == principle.branches.len())
    {
        cases.iter().enumerate().for_each(|(index, &case)| record_case(engine, case, &ty, index));
    }
    engine.evars.assign(goal, principle.proof());
    Ok(cases)
}

/// A `match` on a constructor reduces at once, so only its own case is left.
fn by_match(engine: &mut Engine, goal: Goal, ty: &InductiveType, subject: Term) -> Result<Vec<Goal>> {
    let (context, conclusion) = (engine.context(goal), engine.conclusion(goal));
    let Some(built) = Constructed::of(engine, &engine.whnf_with(&context, &subject, Flags::BETA_IOTA)?) else {
        return Ok(analyse(engine, goal, ty, subject)?.into_iter().map(|(case, _)| case).collect());
    };
    let motive =
        Motive::for_match(engine, &context, ty, &subject, &conclusion)?.checked(engine, &context, is_independent)?;
    let statement = branch_type(engine, &context, ty, built.index, &motive)?.0;
    let (case, proof) = engine.subgoal(goal, &context, statement);
    engine.evars.assign(goal, Term::app(proof, built.fields));
    Ok(vec![case])
}

pub fn decompose_listed(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let mut listed = Vec::new();
    for name in call.get::<Vec<Delayed>>(0)? {
        match name.reference(engine, &engine.context(goal))? {
            Global::Ind(path) => listed.push(path),
            other => fail!(TacticFailed, "{} is not an inductive type.", other),
        }
    }
    decompose(engine, goal, call.get(1)?, &|_, ty| Ok(listed.contains(&ty.inductive.path())))
}

pub fn decompose_record(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    decompose(engine, goal, call.get(0)?, &|_, ty| {
        Ok(ty.inductive.constructors().len() == 1 && ty.indices.is_empty() && !ty.inductive.is_recursive())
    })
}

/// A sum is a type whose constructors each wrap one field that depends on nothing.
pub fn decompose_sum(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let context = engine.context(goal);
    decompose(engine, goal, call.get(0)?, &|engine, ty| {
        let mut is_sum = ty.indices.is_empty() && !ty.inductive.is_recursive();
        for index in 0..ty.inductive.constructors().len() {
            is_sum &= Signature::of(engine, &context, ty.constructor_type(index))?.fields.len() == 1;
        }
        Ok(is_sum)
    })
}

type Recogniser<'a> = &'a dyn Fn(&Engine, &InductiveType) -> Result<bool>;

/// Adds a copy of the fact and takes it apart for as long as it is visibly of a type that `is_chosen`.
fn decompose(engine: &mut Engine, goal: Goal, fact: Delayed, is_chosen: Recogniser) -> Result<Vec<Goal>> {
    let context = engine.context(goal);
    let Typed { term, ty } = fact.closed(engine, &context, Expected::Anything)?;
    let name = engine.fresh_in_goal("_TmpHyp".into(), |name| context.contains(name));
    let assumed = add_hypothesis(engine, goal, name, ty, term)?;
    match take_apart(engine, assumed, name, is_chosen)? {
        goals if goals == [assumed] => Ok(vec![clear(engine, assumed, &[name])?]),
        goals => Ok(goals),
    }
}

fn take_apart(engine: &mut Engine, goal: Goal, name: Name, is_chosen: Recogniser) -> Result<Vec<Goal>> {
    let statement = engine.hypothesis(goal, name)?.ty;
    let ty = engine.as_inductive(&engine.context(goal), &statement)?;
    let Some(ty) = ty.filter(|_| matches!(statement.head().kind(), Kind::Ind(_))) else { return Ok(vec![goal]) };
    if !is_chosen(engine, &ty)? {
        return Ok(vec![goal]);
    }
    engine.world.check_interrupt()?;
    let mut results = Vec::new();
    for (case, count) in analyse(engine, goal, &ty, Term::var(name))? {
        let mut introducer = Introducer::new(engine, case);
        let fields = (0..count).map(|_| introducer.next(engine, Naming::Automatic(&[]), crate::goal::Place::Last));
        let fields = fields.collect::<Result<Vec<Name>>>()?;
        let case = introducer.finish(engine);
        let mut goals = vec![clear(engine, case, &[name])?];
        for field in fields {
            goals =
                for_each_goal(engine, goals, |engine, goal| with_stack(|| take_apart(engine, goal, field, is_chosen)))?;
        }
        results.extend(goals);
    }
    Ok(results)
}
