//! Proving a goal by a term, by a hypothesis, or from a contradiction.

use quod_elab::pretype::Expected;
use quod_elab::unify::tactic::Rules;
use quod_elab::{Context, Engine, Result, fail};
use quod_kernel::{Kind, Match, Relation, Term, anonymous};
use quod_syntax::WithBindings;

use super::intro::intro_all;
use super::lemma::{Lemma, Positional, elaborate_lemma};
use crate::goal::{Goals, refuse_new_evars};
use crate::{Call, Delayed, Goal, Primitive, logic};

pub const TACTICS: &[Primitive] = &[
    Primitive::new("exact <constr>", |engine, goal, call| exact(engine, goal, call, false)),
    Primitive::new("eexact <constr>", |engine, goal, call| exact(engine, goal, call, true)),
    Primitive::new("exact_no_check <constr>", exact_no_check),
    Primitive::new("vm_cast_no_check <constr>", exact_no_check),
    Primitive::new("native_cast_no_check <constr>", exact_no_check),
    Primitive::new("assumption", |engine, goal, _| solved_if(assumption(engine, goal)?, "No such assumption.")),
    Primitive::new("eassumption", |engine, goal, _| {
        solved_if(unifying_assumption(engine, goal)?, "No applicable assumption.")
    }),
    Primitive::new("exfalso", |engine, goal, _| Ok(vec![exfalso(engine, goal)?])),
    Primitive::new("absurd <constr>", absurd),
    Primitive::new("contradiction", |engine, goal, _| {
        solved_if(contradiction(engine, goal)?, "No such contradiction.")
    }),
    Primitive::new("contradiction <constr_with_bindings>", contradiction_by),
];

fn solved_if(solved: bool, failure: &'static str) -> Result<Vec<Goal>> {
    if solved { Ok(Vec::new()) } else { fail!(TacticFailed, "{}", failure) }
}

/// Proves `goal` by `proof`, whose elaboration might have assigned it.
pub(super) fn conclude(engine: &mut Engine, goal: Goal, proof: Term) -> Result<()> {
    if engine.evars.is_assigned(goal) || proof.has_evar() && engine.evars.unassigned_in(&proof).contains(&goal) {
        fail!(TacticFailed, "The goal occurs in its own proof.");
    }
    engine.evars.assign(goal, proof);
    Ok(())
}

fn exact(engine: &mut Engine, goal: Goal, call: &Call, allow_evars: bool) -> Result<Vec<Goal>> {
    let (context, first) = (engine.context(goal), engine.evars.next_id());
    let proof = call.get::<Delayed>(0)?.elaborate(engine, &context, Expected::Of(engine.conclusion(goal)))?.term;
    conclude(engine, goal, proof)?;
    if !allow_evars {
        refuse_new_evars(engine, goal, &[], first)?;
    }
    Ok(Vec::new())
}

/// The type is left for the kernel to compare at `Qed`.
fn exact_no_check(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let proof = call.get::<Delayed>(0)?.closed(engine, &engine.context(goal), Expected::Anything)?.term;
    conclude(engine, goal, proof).map(|()| Vec::new())
}

/// Proves `goal` by the newest hypothesis that is the conclusion, else by the newest that converts to it.
pub fn assumption(engine: &mut Engine, goal: Goal) -> Result<bool> {
    let (context, conclusion) = (engine.context(goal), engine.conclusion(goal));
    let mut found = context.iter().find(|local| engine.instantiate(&local.ty) == conclusion);
    for local in context.iter() {
        if found.is_none()
            && engine.convertible(&context, &engine.instantiate(&local.ty), &conclusion, Relation::Subtype)?
        {
            found = Some(local);
        }
    }
    Ok(found.map(|local| engine.evars.assign(goal, local.var())).is_some())
}

/// `eassumption`: the newest hypothesis that unifies with the conclusion.
pub fn unifying_assumption(engine: &mut Engine, goal: Goal) -> Result<bool> {
    let (context, conclusion) = (engine.context(goal), engine.conclusion(goal));
    for local in context.iter() {
        if engine.unify_by(&context, &local.ty, &conclusion, Relation::Subtype, Rules::ASSUMPTION)? {
            return conclude(engine, goal, local.var()).map(|()| true);
        }
    }
    Ok(false)
}

/// `match proof with end`, at the type `conclusion`. The inductive type `empty` has no constructor and no index.
pub fn eliminate_empty(empty: &Term, proof: Term, conclusion: Term) -> Term {
    let inductive = match empty.head().kind() {
        Kind::Ind(path) => *path,
        _ => logic::path("False"),
    };
    Term::case(Match {
        inductive,
        motive: Term::lambda(anonymous(), empty.clone(), conclusion),
        scrutinee: proof,
        branches: [].into(),
    })
}

/// Proves `goal` from a `proof` of `empty`. Where scripts can see the proof of a proposition, it is Rocq's `False_ind`.
fn close_by_empty(engine: &mut Engine, goal: Goal, empty: &Term, proof: Term) -> Result<()> {
    let conclusion = engine.conclusion(goal);
    let is_seen = !engine.evars.are_concealed && *empty == logic::falsehood();
    let proof = match is_seen && engine.sort_of(&engine.context(goal), &conclusion)?.is_prop() {
        true => logic::lemma("False_ind", [conclusion, proof]),
        false => eliminate_empty(empty, proof, conclusion),
    };
    engine.evars.assign(goal, proof);
    Ok(())
}

fn exfalso(engine: &mut Engine, goal: Goal) -> Result<Goal> {
    let (absurdity, proof) = engine.subgoal(goal, &engine.context(goal), logic::falsehood());
    close_by_empty(engine, goal, &logic::falsehood(), proof)?;
    Ok(absurdity)
}

fn absurd(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let context = engine.context(goal);
    let statement = call.get::<Delayed>(0)?.closed(engine, &context, Expected::Type)?.term;
    let statement = engine.tidy(&context, &statement)?;
    let (negative, refutation) = engine.subgoal(goal, &context, logic::lemma("not", [statement.clone()]));
    let (positive, proof) = engine.subgoal(goal, &context, statement);
    close_by_empty(engine, goal, &logic::falsehood(), Term::app(refutation, [proof]))?;
    Ok(vec![negative, positive])
}

/// `ty`, reduced, if it is an inductive type without constructors or indices.
fn as_empty(engine: &Engine, context: &Context, ty: &Term) -> Result<Option<Term>> {
    let inductive = engine.as_inductive(context, ty)?;
    Ok(inductive.filter(|ty| ty.inductive.constructors().is_empty() && ty.indices.is_empty()).map(|ty| ty.at([])))
}

/// For a negation: what it denies, and the empty type in which it ends.
fn as_negation(engine: &Engine, context: &Context, ty: &Term) -> Result<Option<(Term, Term)>> {
    let ty = engine.whnf(context, ty)?;
    let Kind::Pi(_, denied, conclusion) = ty.kind() else { return Ok(None) };
    Ok(if conclusion.is_closed() {
        as_empty(engine, context, conclusion)?.map(|empty| (denied.clone(), empty))
    } else {
        None
    })
}

/// A proof of `ty` by its only constructor, if that takes nothing: `I`, `eq_refl`. Nothing is unfolded to find it.
fn trivial_proof(engine: &Engine, context: &Context, ty: &Term) -> Result<Option<Term>> {
    let is_evident = matches!(engine.evars.resolve_head(ty).head().kind(), Kind::Ind(_));
    let Some(unit) = engine.as_inductive(context, ty)?.filter(|_| is_evident) else { return Ok(None) };
    let is_unit = matches!(unit.inductive.constructors(), [only] if only.field_count == 0);
    Ok((is_unit && engine.convertible(context, &unit.constructor_type(0), ty, Relation::Equal)?)
        .then(|| unit.constructor(0)))
}

/// After `intros`, proves `goal` from an empty type, or from a negation of a hypothesis or of something trivial.
pub fn contradiction(engine: &mut Engine, goal: Goal) -> Result<bool> {
    let checkpoint = engine.evars.checkpoint();
    let goal = intro_all(engine, goal)?;
    let context = engine.context(goal);
    for local in context.iter() {
        let mut absurdity = as_empty(engine, &context, &local.ty)?.map(|empty| (empty, local.var()));
        if let Some((denied, empty)) = as_negation(engine, &context, &local.ty)? {
            let mut proof = trivial_proof(engine, &context, &denied)?;
            for other in context.iter() {
                if proof.is_none() && engine.convertible(&context, &other.ty, &denied, Relation::Subtype)? {
                    proof = Some(other.var());
                }
            }
            absurdity = proof.map(|proof| (empty, Term::app(local.var(), [proof])));
        }
        if let Some((empty, proof)) = absurdity {
            close_by_empty(engine, goal, &empty, proof)?;
            return Ok(true);
        }
    }
    engine.evars.restore(&checkpoint);
    Ok(false)
}

/// The term ends in an empty type, and its premises are left; or else a hypothesis denies it.
fn contradiction_by(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let (context, first) = (engine.context(goal), engine.evars.next_id());
    let WithBindings::<Delayed> { term, bindings } = call.get(0)?;
    let typed = elaborate_lemma(engine, &context, &term)?;
    let mut lemma = Lemma::open(engine, &context, typed.term.clone(), &typed.ty, None);
    while lemma.extend_by_reduction(engine, &context)? {}
    if let Some(empty) = as_empty(engine, &context, &lemma.conclusion)? {
        lemma.bind(engine, &context, &bindings, Positional::All)?;
        let mut premises = lemma.subgoals(engine, goal)?;
        close_by_empty(engine, goal, &empty, lemma.proof())?;
        refuse_new_evars(engine, goal, &premises, first)?;
        let mut left = Vec::new();
        for premise in premises.drain(..) {
            if !assumption(engine, premise)? {
                left.push(premise);
            }
        }
        return Ok(left);
    }
    for local in context.iter() {
        if let Some((denied, empty)) = as_negation(engine, &context, &local.ty)?
            && engine.convertible(&context, &typed.ty, &denied, Relation::Subtype)?
        {
            close_by_empty(engine, goal, &empty, Term::app(local.var(), [typed.term]))?;
            return Ok(Vec::new());
        }
    }
    fail!(TacticFailed, "Not a contradiction.")
}
