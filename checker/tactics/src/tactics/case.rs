//! One case analysis on the conclusion: the `match` beneath `case`, `destruct` and the intro patterns.

use std::sync::Arc;

use quod_elab::{Case, Context, Engine, Global, InductiveType, Result, fail};
use quod_kernel::{Kind, Match, Name, Term, anonymous};
use quod_syntax::Occurrences;

use super::lemma::Lemma;
use crate::Goal;
use crate::goal::Goals;

pub struct Cases {
    /// For each constructor, its goal, and how many fields stand before the conclusion there.
    pub branches: Vec<(Goal, usize)>,
    /// The premises of the term that was analysed.
    pub premises: Vec<Goal>,
}

/// Analyses `proof : ty`, where `ty` is an inductive type after any premises. The conclusion is abstracted over the
/// indices, and over `proof` itself if `dependent`.
pub fn case_on(engine: &mut Engine, goal: Goal, proof: Term, ty: &Term, dependent: bool) -> Result<Cases> {
    let context = engine.context(goal);
    let (lemma, ty) = Lemma::open_to_inductive(engine, &context, proof, ty)?;
    let subject = lemma.proof();
    let motive = abstract_motive(engine, &context, &ty, &subject, &engine.conclusion(goal), dependent)?;
    let branches = match_with_motive(engine, goal, &ty, subject, motive)?;
    Ok(Cases { branches, premises: lemma.subgoals(engine, goal)? })
}

/// `conclusion` as a function of the indices of `ty` and of `subject`. It is checked if it could be ill-typed.
pub fn abstract_motive(engine: &mut Engine, context: &Context, ty: &InductiveType, subject: &Term, conclusion: &Term, dependent: bool) -> Result<Term> {
    let mut binders: Vec<(Name, quod_elab::Local)> = Vec::new();
    let (mut inner, mut arity) = (context.clone(), ty.arity());
    for _ in &ty.indices {
        let product = engine.whnf(&inner, &arity)?;
        let Kind::Pi(name, domain, codomain) = product.kind() else { fail!(Internal, "An inductive type lacks an index.") };
        let local;
        (inner, local) = inner.open(domain.clone(), None);
        arity = codomain.instantiate_one(&local.var());
        binders.push((*name, local));
    }
    let general = ty.at(binders.iter().map(|(_, local)| local.var()));
    binders.push((anonymous(), inner.open(general, None).1));
    let targets = ty.indices.iter().map(Some).chain([dependent.then_some(subject)]);
    let (mut body, mut is_safe) = (conclusion.clone(), true);
    for (target, (_, local)) in targets.zip(&binders).collect::<Vec<_>>().into_iter().rev() {
        let Some(target) = target else { continue };
        let (abstracted, count) = engine.abstract_occurrences(&body, target, &Occurrences::All)?;
        if count > 0 {
            is_safe &= is_independent(engine, context, target) && (ty.indices.is_empty() || !target.same(subject));
            body = abstracted.instantiate_one(&local.var());
        }
    }
    let motive = binders.iter().rev().fold(body, |body, (name, local)| {
        local.bind(if *name == anonymous() { engine.initial_of(&local.ty) } else { *name }, &body, Term::lambda)
    });
    if !is_safe && engine.attempt(|engine| engine.check(context, &motive))?.is_none() {
        fail!(TacticFailed, "Abstracting over the term \"{}\" leads to the term \"{}\", which is ill-typed.", subject, motive);
    }
    Ok(motive)
}

/// Whether `term` is a variable on which no hypothesis depends, so that abstracting over it cannot go wrong.
pub fn is_independent(engine: &Engine, context: &Context, term: &Term) -> bool {
    let Kind::Var(name) = term.kind() else { return false };
    context.get(*name).is_some_and(|local| local.value.is_none())
        && !engine.world.section_context().contains(*name)
        && !context.iter().take_while(|local| local.name != *name).any(|local| crate::goal::depends_on(engine, local, *name))
}

/// Proves `goal` by a `match` on `subject`. Returns each constructor's goal and the number of its fields.
pub fn match_with_motive(engine: &mut Engine, goal: Goal, ty: &InductiveType, subject: Term, motive: Term) -> Result<Vec<(Goal, usize)>> {
    let (context, path) = (engine.context(goal), ty.inductive.path());
    if !ty.inductive.large_elimination() && !engine.sort_of(&context, &engine.conclusion(goal))?.is_prop() {
        fail!(TacticFailed, "Case analysis on a proof of {} is allowed only to build a proof, but the goal is not in Prop.", Global::Ind(path));
    }
    let (mut goals, mut branches) = (Vec::new(), Vec::new());
    for index in 0..ty.inductive.constructors().len() {
        let (statement, fields) = branch_type(engine, &context, ty, index, &motive)?;
        let (branch, proof) = engine.subgoal(goal, &context, statement);
        record_case(engine, branch, ty, index);
        goals.push((branch, fields));
        branches.push(proof);
    }
    engine.evars.assign(goal, Term::case(Match { inductive: path, motive, scrutinee: subject, branches: branches.into() }));
    Ok(goals)
}

/// Notes that the new goal `branch` is the case of that constructor, unless the type has no other.
pub fn record_case(engine: &mut Engine, branch: Goal, ty: &InductiveType, index: usize) {
    if ty.inductive.constructors().len() > 1 {
        let constructor = Global::Construct(ty.inductive.path(), index as u32);
        let outer = engine.evars[branch].case.clone();
        engine.evars.set_case(branch, Some(Arc::new(Case { constructor, outer })));
    }
}

/// `forall fields, motive indices (constructor fields)`, and the number of fields.
fn branch_type(engine: &Engine, context: &Context, ty: &InductiveType, index: usize, motive: &Term) -> Result<(Term, usize)> {
    let mut fields: Vec<(Name, Term, Option<Term>)> = Vec::new();
    let mut rest = ty.constructor_type(index);
    loop {
        rest = match rest.kind() {
            Kind::Pi(name, domain, body) => {
                fields.push((*name, domain.clone(), None));
                body.clone()
            }
            Kind::Let(name, domain, value, body) => {
                fields.push((*name, domain.clone(), Some(value.clone())));
                body.clone()
            }
            _ if matches!(rest.head().kind(), Kind::Ind(_)) => break,
            _ => match engine.whnf(context, &rest)? {
                reduced if reduced == rest => fail!(Internal, "A constructor does not end in its type."),
                reduced => reduced,
            },
        };
    }
    let count = fields.len();
    let arguments = fields.iter().zip((0..count as u32).rev()).filter(|(field, _)| field.2.is_none()).map(|(_, rel)| Term::rel(rel));
    let mut instance = rest.args().get(ty.parameters.len()..).unwrap_or_default().to_vec();
    instance.push(Term::app(ty.constructor(index), arguments));
    // Rocq names the fields after their types only where its default analysis is the dependent one.
    let names_fields = !ty.inductive.sort().is_prop() || motive_uses_subject(motive, instance.len());
    let statement = fields.into_iter().rev().fold(motive.apply_beta(&instance), |body, (name, domain, value)| {
        let name = if name == anonymous() && names_fields { engine.initial_of(&domain) } else { name };
        match value {
            Some(value) => Term::let_in(name, domain, value, body),
            None => Term::pi(name, domain, body),
        }
    });
    Ok((engine.tidy(context, &statement)?, count))
}

fn motive_uses_subject(mut motive: &Term, binders: usize) -> bool {
    for _ in 0..binders {
        let Kind::Lambda(_, _, body) = motive.kind() else { return true };
        motive = body;
    }
    motive.uses_rel(0)
}
