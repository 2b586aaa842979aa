//! `ring` and `ring_simplify`: equations between polynomials, in any declared ring or semiring.
//!
//! [`reify`] reads terms as expressions, and each proof applies the library's theorem that two expressions with the
//! same polynomial are equal. The tactic computes the polynomials too, so it only asks the kernel what is true.

mod normal_form;
mod normalise;
mod reify;
mod structure;

use quod_elab::pretype::Expected;
use quod_elab::{Context, Engine, Result, fail};
use quod_kernel::{Name, Term, anonymous};
use quod_syntax::{Clause, Orientation};

use self::normalise::{Hypothesis, Normaliser};
use self::structure::Structure;
use crate::goal::for_each_goal;
use crate::tactics::equality::rewrite_by_proof;
use crate::{Call, Delayed, Goal, Goals, Primitive};

pub const TACTICS: &[Primitive] = &[
    Primitive::new("ring", |engine, goal, _| ring(engine, goal, &[])),
    Primitive::new("ring '[' <constr*> ']'", |engine, goal, call| ring(engine, goal, &call.get::<Vec<Delayed>>(0)?)),
    Primitive::new("ring_simplify <constr*> <clause>", |engine, goal, call| simplify(engine, goal, &[], call, 0)),
    Primitive::new("ring_simplify '[' <constr*> ']' <constr*> <clause>", |engine, goal, call| {
        simplify(engine, goal, &call.get::<Vec<Delayed>>(0)?, call, 1)
    }),
];

fn hypotheses(engine: &mut Engine, context: &Context, ring: &Structure, given: &[Delayed]) -> Result<Vec<Hypothesis>> {
    let read = |hypothesis: &Delayed| {
        let typed = hypothesis.closed(engine, context, Expected::Anything)?;
        match ring.sides(engine, context, &engine.instantiate(&typed.ty))? {
            Some(sides) => Ok(Hypothesis { proof: typed.term, sides }),
            None => fail!(TacticFailed, "\"{}\" is not an equation of the ring.", typed.ty),
        }
    };
    given.iter().map(read).collect()
}

/// The two terms that `statement` relates.
fn related(statement: &Term) -> Result<&[Term; 2]> {
    match statement.args().last_chunk() {
        Some(sides) => Ok(sides),
        None => fail!(TacticFailed, "\"{}\" does not relate two terms of a ring.", statement),
    }
}

fn ring(engine: &mut Engine, goal: Goal, given: &[Delayed]) -> Result<Vec<Goal>> {
    let context = engine.context(goal);
    let conclusion = engine.tidy(&context, &engine.conclusion(goal))?;
    let ring = Structure::of(engine, &context, &related(&conclusion)?[0])?;
    let Some([left, right]) = ring.sides(engine, &context, &conclusion)? else {
        fail!(TacticFailed, "The goal is not an equation of the ring.");
    };
    let hypotheses = hypotheses(engine, &context, &ring, given)?;
    let mut normaliser = Normaliser::new(engine, &ring, &hypotheses)?;
    let (from_left, from_right) = (normaliser.reduce(&left)?, normaliser.reduce(&right)?);
    if from_left.polynomial != from_right.polynomial {
        fail!(TacticFailed, "Not a valid ring equation.");
    }
    let proof = if from_right.is_changed() {
        let backwards =
            from_right.undo(&ring, &from_left.term, normaliser.identity(&from_right.term, &from_left.term)?);
        ring.apply("reversal", [from_left.term.clone(), right.clone(), backwards])
    } else {
        normaliser.identity(&from_left.term, &right)?
    };
    engine.evars.assign(goal, from_left.undo(&ring, &right, proof));
    Ok(Vec::new())
}

/// Rewrites the terms at the position `first` of the call to their normal forms. Without terms, takes the two that the
/// statement relates.
fn simplify(engine: &mut Engine, goal: Goal, given: &[Delayed], call: &Call, first: usize) -> Result<Vec<Goal>> {
    let (context, clause) = (engine.context(goal), call.get::<Option<Clause>>(first + 1)?);
    let mut terms = Vec::new();
    for term in call.get::<Vec<Delayed>>(first)? {
        terms.push(term.closed(engine, &context, Expected::Anything)?.term);
    }
    if terms.is_empty() {
        let statement = match only_hypothesis(clause.as_ref())? {
            Some(name) => engine.hypothesis(goal, name)?.ty,
            None => engine.conclusion(goal),
        };
        terms = related(&statement)?.to_vec();
    }
    let ring = Structure::of(engine, &context, &terms[0])?;
    let hypotheses = hypotheses(engine, &context, &ring, given)?;
    let mut normaliser = Normaliser::new(engine, &ring, &hypotheses)?;
    let mut equations = Vec::new();
    for term in terms {
        let reduced = normaliser.reduce(&term)?;
        let normal = normaliser.reifier.write(&reduced.polynomial);
        if !engine.same_term(&term, &normal) {
            let proof = reduced.undo(&ring, &normal, normaliser.identity(&reduced.term, &normal)?);
            equations.push(Term::app(Term::lambda(anonymous(), ring.equation(term, normal), Term::rel(0)), [proof]));
        }
    }
    // An earlier equation may have changed the term of a later one.
    equations.iter().try_fold(vec![goal], |goals, equation| {
        for_each_goal(engine, goals, |engine, goal| {
            Ok(engine
                .attempt(|engine| {
                    rewrite_by_proof(engine, goal, equation.clone(), Orientation::LeftToRight, clause.as_ref())
                })?
                .unwrap_or(vec![goal]))
        })
    })
}

fn only_hypothesis(clause: Option<&Clause>) -> Result<Option<Name>> {
    match clause.map(|clause| (clause.hypotheses.as_deref(), &clause.conclusion)) {
        None => Ok(None),
        Some((Some([location]), None)) => Ok(Some(location.name.name)),
        _ => fail!(TacticFailed, "ring_simplify works on the conclusion or on one hypothesis."),
    }
}
