//! The changes to a goal from which the rules of `firstorder` are made.

use quod_elab::unify::Options;
use quod_elab::{Engine, Global, InductiveType, Local, Result, fail};
use quod_kernel::{Kind, Name, Relation, Term, anonymous};

use crate::goal::{Place, remove};
use crate::tactics::case::{Signature, analyse};
use crate::tactics::context::clear;
use crate::tactics::elimination::inductive_type;
use crate::tactics::intro::{Introducer, Naming};
use crate::{Goal, Goals};

/// The hypothesis that `global` is, if it is one. A lemma of the library cannot be cleared.
pub(super) fn clearable(global: Global) -> Option<Name> {
    if let Global::Var(name) = global { Some(name) } else { None }
}

/// Clears `used`, and then assumes what the `proofs` prove.
pub(super) fn assume(engine: &mut Engine, goal: Goal, used: Option<Name>, proofs: Vec<Term>) -> Result<Goal> {
    let old = engine.context(goal);
    let (mut context, conclusion) = remove(engine, &old, &engine.evars[goal].ty.clone(), used.as_slice())?;
    let mut added = Vec::with_capacity(proofs.len());
    for proof in &proofs {
        let ty = engine.instantiate(&engine.type_of(&old, proof)?);
        let local = Local::assume(Naming::Automatic(&[]).choose(engine, &context, anonymous(), &ty)?, ty);
        context = context.push(local.clone());
        added.push(local);
    }
    let (subgoal, proof) = engine.subgoal(goal, &context, conclusion);
    engine.evars.assign(goal, Term::app(Local::bind_all(&added, &proof, Term::lambda), proofs));
    Ok(subgoal)
}

/// The goal with a new hypothesis of type `ty`, and that hypothesis. `proof` proves it.
pub(super) fn suppose(engine: &mut Engine, goal: Goal, ty: &Term, proof: Term) -> Result<(Goal, Local)> {
    let context = engine.context(goal);
    let ty = engine.tidy(&context, ty)?;
    let local = Local::assume(Naming::Automatic(&[]).choose(engine, &context, anonymous(), &ty)?, ty);
    let (subgoal, rest) = engine.subgoal(goal, &context.push(local.clone()), engine.evars[goal].ty.clone());
    engine.evars.assign(goal, Term::app(local.lambda(&rest), [proof]));
    Ok((subgoal, local))
}

/// Case analysis on `subject`, which is then cleared. Returns each case with the number of its new hypotheses.
pub(super) fn eliminate(engine: &mut Engine, goal: Goal, subject: Global, ty: &Term) -> Result<Vec<(Goal, usize)>> {
    let ty = inductive_type(engine, &engine.context(goal), ty)?;
    let mut cases = analyse(engine, goal, &ty, subject.term())?;
    for (case, fields) in &mut cases {
        let cleared = clear(engine, *case, clearable(subject).as_slice())?;
        let mut introducer = Introducer::new(engine, cleared);
        for _ in 0..*fields {
            introducer.next(engine, Naming::Automatic(&[]), Place::Last)?;
        }
        *case = introducer.finish(engine);
    }
    Ok(cases)
}

/// Applies a constructor, whose first field is `witness` if that is given. Returns the goals for the other fields.
pub(super) fn construct(engine: &mut Engine, goal: Goal, index: usize, mut witness: Option<Term>) -> Result<Vec<Goal>> {
    let context = engine.context(goal);
    let ty = inductive_type(engine, &context, &engine.conclusion(goal))?;
    let signature = Signature::of(engine, &context, ty.constructor_type(index))?;
    let (mut goals, mut values) = (Vec::new(), Vec::new());
    for field in &signature.fields {
        let statement = engine.tidy(&context, &field.ty.instantiate(&values))?;
        values.push(match (&field.value, witness.take()) {
            (Some(value), _) => value.instantiate(&values),
            (None, Some(witness)) => {
                let found = engine.check(&context, &witness)?;
                require_unified(engine, goal, &found, &statement, Relation::Subtype)?;
                witness
            }
            (None, None) => {
                let (subgoal, proof) = engine.subgoal(goal, &context, statement);
                goals.push(subgoal);
                proof
            }
        });
    }
    for (built, wanted) in signature.arguments[ty.parameters.len()..].iter().zip(&ty.indices) {
        require_unified(engine, goal, &built.instantiate(&values), wanted, Relation::Equal)?;
    }
    let proof = Term::app(ty.constructor(index), signature.variables().map(|field| field.instantiate(&values)));
    engine.evars.assign(goal, proof);
    Ok(goals)
}

fn require_unified(engine: &mut Engine, goal: Goal, left: &Term, right: &Term, relation: Relation) -> Result<()> {
    if !engine.unify_with(&engine.context(goal), left, right, relation, Options::TACTIC)? {
        fail!(TacticFailed, "The constructor does not fit the goal.");
    }
    Ok(())
}

/// From `implication : ty -> C`, a proof of `forall fields, C` for each constructor of `ty`.
pub(super) fn curried(engine: &Engine, goal: Goal, implication: Global, ty: &InductiveType) -> Result<Vec<Term>> {
    let context = engine.context(goal);
    let for_constructor = |index| {
        let signature = Signature::of(engine, &context, ty.constructor_type(index))?;
        let built = Term::app(ty.constructor(index), signature.variables());
        let proof = signature.bind(Term::app(implication.term(), [built]), Term::lambda);
        if !ty.indices.is_empty() {
            engine.check(&context, &proof)?;
        }
        Ok(proof)
    };
    (0..ty.inductive.constructors().len()).map(for_constructor).collect()
}

/// The type of the variable that an existential statement binds.
pub(super) fn witness_type(engine: &Engine, goal: Goal, ty: &InductiveType) -> Result<Term> {
    match engine.whnf(&engine.context(goal), &ty.constructor_type(0))?.kind() {
        Kind::Pi(_, domain, _) => Ok(domain.clone()),
        _ => fail!(Internal, "An existential statement has no witness."),
    }
}
