//! `lia` and `nia`: arithmetic over `nat`, `positive`, `N` and `Z`.
//!
//! [`reify`] reads the goal as formulas, [`solver`] refutes its negation, and [`quote`] writes the refutation as a
//! certificate for a checker that the library proves sound and the kernel runs. The term holds only the hypotheses
//! that the refutation cites.

mod booleans;
mod formula;
mod quote;
mod reify;
mod solver;
mod vocabulary;

use quod_elab::{Context, Engine, Local, Result, error, fail};
use quod_kernel::{Kind, Name, Path, Term, anonymous};

use crate::goal::for_each_goal;
use crate::tactics::exact::eliminate_empty;
use crate::tactics::intro::intro_all;
use crate::{Closure, Goal, Primitive, logic};
use formula::{Domain, Expression, Formula};
use reify::{AtomTerm, Premise, Reifier};
pub(crate) use solver::Polynomial;
use solver::{Constraint, FactSupply, Failure, Problem, Reasoning};

pub const TACTICS: &[Primitive] = &[
    Primitive::new("lia", |engine, goal, _| decide(engine, goal, Reasoning::Linear)),
    Primitive::new("nia", |engine, goal, _| decide(engine, goal, Reasoning::Nonlinear)),
];

fn decide(engine: &mut Engine, goal: Goal, reasoning: Reasoning) -> Result<Vec<Goal>> {
    if engine.world.constant(quote::CHECKER.certified).is_none() {
        fail!(UnknownName, "The tactics lia and nia need `Require Import Lia`.");
    }
    // Scripts redefine this tactic to prepare the goal, most often to turn quotients into equations.
    let hook = Closure::defined(engine, Path::new("Coq.micromega.Zify", "zify_post_hook"));
    let goals = match hook.filter(|hook| !hook.is_idtac()) {
        Some(hook) => intro_all(engine, goal).and_then(|goal| hook.run(engine, goal))?,
        None => vec![goal],
    };
    for_each_goal(engine, goals, |engine, goal| decide_prepared(engine, goal, reasoning))
}

fn decide_prepared(engine: &mut Engine, goal: Goal, reasoning: Reasoning) -> Result<Vec<Goal>> {
    let mut context = engine.evars[goal].context.clone();
    let mut conclusion = engine.instantiate(&engine.evars[goal].ty);
    let mut introduced: Vec<(Name, Local)> = Vec::new();
    loop {
        let (name, ty, value, body) = match conclusion.kind() {
            Kind::Pi(name, ty, body) => (name, ty, None, body),
            Kind::Let(name, ty, value, body) => (name, ty, Some(value.clone()), body),
            _ => break,
        };
        let (inner, local) = context.open(ty.clone(), value);
        introduced.push((*name, local.clone()));
        (context, conclusion) = (inner, body.instantiate_one(&local.var()));
    }
    let proof = prove(engine, &context, &conclusion, reasoning)?;
    let proof = introduced.iter().rev().fold(proof, |body, (name, local)| local.bind(*name, &body, Term::lambda));
    engine.evars.assign(goal, proof);
    Ok(Vec::new())
}

fn prove(engine: &Engine, context: &Context, conclusion: &Term, reasoning: Reasoning) -> Result<Term> {
    let mut reifier = Reifier::new(engine, context);
    let section = engine.world.section_context();
    let (mut hypotheses, mut captured) = (Vec::new(), Vec::new());
    for local in context.iter() {
        let Some(premise) = reifier.local(local)? else { continue };
        if section.contains(local.name) && is_captured(engine, &premise.formula, &reifier.atoms) {
            captured.push(local);
        }
        hypotheses.push(premise);
    }
    let restated = booleans::restate(engine, context, conclusion)?;
    let statement = restated.as_ref().map_or(conclusion, |restated| &restated.statement);
    let target = reifier.formula(statement)?;
    let mut premises = reifier.descriptions()?;
    premises.extend(hypotheses.into_iter().rev());

    let proof = refute_failure(engine, &reifier.atoms, &premises, &target, statement, reasoning)?;
    let proof = restated.iter().fold(proof, |proof, restated| restated.backward(conclusion, proof));
    Ok(captured.iter().fold(proof, |body, local| Term::let_in(anonymous(), local.ty.clone(), local.var(), body)))
}

/// Rocq's `lia` rewrites every hypothesis that is not already a polynomial statement about `Z`, so its proof mentions
/// them, needed or not. In a section that makes them arguments of the lemma, and scripts depend on it.
fn is_captured(engine: &Engine, formula: &Formula, atoms: &[AtomTerm]) -> bool {
    let is_rewritten = |expression: &Expression| match expression {
        Expression::Atom(atom) => vocabulary::description(atoms[*atom].term.head())
            .is_some_and(|lemma| engine.world.constant(lemma).is_some()),
        _ => matches!(expression, Expression::Embedded(..)),
    };
    formula.compares(&|domain, sides| domain != Domain::Z || sides.iter().any(|side| side.contains(&is_rewritten)))
}

/// Proves `conclusion`, which reads as `target`, by refuting its failure together with the premises.
fn refute_failure(
    engine: &Engine,
    atoms: &[AtomTerm],
    premises: &[Premise],
    target: &Formula,
    conclusion: &Term,
    reasoning: Reasoning,
) -> Result<Term> {
    let mut supply = FactSupply::default();
    let claims = premises.iter().map(|premise| (&premise.formula, true)).chain([(target, false)]);
    let constraints: Vec<Constraint> =
        claims.map(|(formula, wanted)| formula.constraint(wanted, &mut supply)).collect();
    let least: Vec<Option<u8>> = atoms.iter().map(|atom| atom.domain.least()).collect();
    let is_interrupted = &|| engine.world.check_interrupt().is_err();
    let problem = Problem { constraints: &constraints, least: &least, reasoning, is_interrupted };
    let refutation =
        problem.refute(&mut supply).map_err(|failure| match (failure, engine.world.check_interrupt()) {
            (_, Err(interruption)) => interruption,
            (Failure::Satisfiable, _) => {
                error!(TacticFailed, "Cannot find witness: arithmetic does not prove this goal.")
            }
            _ => error!(Limit, "This arithmetic problem has too many interdependent inequalities."),
        })?;

    let cited = refutation.cited_facts();
    let (used, mut used_constraints): (Vec<&Premise>, Vec<&Constraint>) =
        premises.iter().zip(&constraints).filter(|(_, constraint)| constraint.is_among(&cited)).unzip();
    let failure = &constraints[premises.len()];
    if failure.is_among(&cited) {
        used_constraints.push(failure);
        return Ok(quote::proof(atoms, &used, target, &used_constraints, &refutation));
    }
    // The premises contradict each other, and the conclusion may be any type.
    let trivial = Formula::Falsity.constraint(false, &mut supply);
    used_constraints.push(&trivial);
    let scrutinee = quote::proof(atoms, &used, &Formula::Falsity, &used_constraints, &refutation);
    Ok(eliminate_empty(&logic::falsehood(), scrutinee, conclusion.clone()))
}
