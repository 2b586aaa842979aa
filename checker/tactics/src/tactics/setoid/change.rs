//! The first half of generalised rewriting: which subterms change, and beneath which functions.

use quod_elab::{Context, Engine, Local, Result};
use quod_kernel::{Kind, Match, Term, anonymous, with_stack};

use super::vocabulary::{BASICS, Directed, constant, is_equality};
use crate::logic;

/// How one term becomes another.
pub struct Change {
    pub from: Term,
    pub to: Term,
    pub step: Step,
}

pub enum Step {
    Same,
    /// The term proves that the relation holds from the one to the other.
    Proved(Directed, Term),
    /// Whatever relation is needed becomes a goal.
    Assumed,
    /// A function and its arguments. The application converts to the term.
    Applied(Box<Change>, Vec<Change>),
    /// The body of a function of this variable.
    Abstracted(Local, Box<Change>),
}

impl Change {
    pub fn same(term: &Term) -> Change {
        Change { from: term.clone(), to: term.clone(), step: Step::Same }
    }

    pub fn is_same(&self) -> bool {
        matches!(self.step, Step::Same)
    }

    pub fn applied(head: Change, arguments: Vec<Change>) -> Change {
        let from = Term::app(head.from.clone(), arguments.iter().map(|argument| argument.from.clone()));
        let to = Term::app(head.to.clone(), arguments.iter().map(|argument| argument.to.clone()));
        Change { from, to, step: Step::Applied(Box::new(head), arguments) }
    }

    /// Whether it consists of equations, none of them under a binder.
    pub fn is_equational(&self) -> bool {
        match &self.step {
            Step::Same => true,
            Step::Proved(proved, _) => is_equality(&proved.relation),
            Step::Assumed | Step::Abstracted(..) => false,
            Step::Applied(head, arguments) => {
                with_stack(|| head.is_equational() && arguments.iter().all(Change::is_equational))
            }
        }
    }
}

/// For each of `arguments`, whether the type of `function` depends on it.
pub fn dependent_arguments<'t>(
    engine: &Engine,
    context: &Context,
    function: &Term,
    arguments: impl Iterator<Item = &'t Term>,
) -> Result<Vec<bool>> {
    let (mut ty, mut dependent) = (engine.type_of(context, function)?, Vec::new());
    for argument in arguments {
        let product = engine.whnf_through_opaque(context, &ty)?;
        let Kind::Pi(_, _, codomain) = product.kind() else {
            dependent.push(true);
            continue;
        };
        dependent.push(codomain.uses_rel(0));
        ty = codomain.instantiate_one(argument);
    }
    Ok(dependent)
}

/// What is rewritten.
pub trait Rule {
    /// `false` if nothing in `term` can be rewritten.
    fn may_occur(&self, term: &Term) -> bool;

    /// The change of `term` as a whole, if there is one.
    fn change(&mut self, engine: &mut Engine, context: &Context, term: &Term) -> Result<Option<Change>>;

    fn enters_binders(&self) -> bool;
}

/// Rewrites the outermost occurrences in `term`, from left to right. An argument on which a type depends stays.
pub fn traverse(engine: &mut Engine, context: &Context, rule: &mut dyn Rule, term: &Term) -> Result<Change> {
    if !rule.may_occur(term) {
        return Ok(Change::same(term));
    }
    engine.world.check_interrupt()?;
    if let Some(change) = rule.change(engine, context, term)? {
        return Ok(change);
    }
    let Some((head, arguments)) = as_application(engine, context, term)? else {
        return with_stack(|| beneath_function(engine, context, rule, term));
    };
    let dependent = dependent_arguments(engine, context, &head, arguments.iter())?;
    let mut changes = Vec::with_capacity(arguments.len());
    for (argument, is_dependent) in arguments.iter().zip(dependent) {
        changes.push(match is_dependent {
            true => Change::same(argument),
            false => with_stack(|| traverse(engine, context, rule, argument))?,
        });
    }
    let is_application = matches!(term.kind(), Kind::App(..));
    let head = match is_application {
        true => with_stack(|| traverse(engine, context, rule, &head))?,
        false => Change::same(&head),
    };
    if head.is_same() && changes.iter().all(Change::is_same) {
        return Ok(Change::same(term));
    }
    let to = match (term.kind(), &changes[..]) {
        (Kind::Pi(name, ..), [domain, body]) => match body.to.kind() {
            Kind::Lambda(_, _, body) => Some(Term::pi(*name, domain.to.clone(), body.clone())),

            _ => Some(Term::pi(*name, domain.to.clone(), body.to.clone())),
        },
        (Kind::Match(_), [scrutinee]) => Some(head.to.apply_beta(std::slice::from_ref(&scrutinee.to))),
        _ => None,
    };
    let change = Change::applied(head, changes);
    Ok(Change { from: term.clone(), to: to.unwrap_or(change.to), step: change.step })
}

/// An implication applies `impl`, a quantification `all`, and a `match` a function of its subject.
fn as_application(engine: &mut Engine, context: &Context, term: &Term) -> Result<Option<(Term, Vec<Term>)>> {
    Ok(match term.kind() {
        Kind::App(head, arguments) => Some((head.clone(), arguments.to_vec())),
        Kind::Pi(name, domain, body) if engine.sort_of(context, term)?.is_prop() => {
            if body.is_closed() && engine.sort_of(context, domain)?.is_prop() {
                Some((constant(BASICS, "impl", []), vec![domain.clone(), body.clone()]))
            } else {
                let predicate = Term::lambda(*name, domain.clone(), body.clone());
                Some((logic::lemma("all", []), vec![domain.clone(), predicate]))
            }
        }
        Kind::Match(case) if matches!(case.motive.kind(), Kind::Lambda(_, _, result) if result.is_closed()) => {
            let (ty, body) =
                (engine.type_of(context, &case.scrutinee)?, Match { scrutinee: Term::rel(0), ..(**case).clone() });
            let has_indices = engine.as_inductive(context, &ty)?.is_none_or(|family| !family.indices.is_empty());
            (!has_indices).then(|| (Term::lambda(anonymous(), ty, Term::case(body)), vec![case.scrutinee.clone()]))
        }
        _ => None,
    })
}

fn beneath_function(engine: &mut Engine, context: &Context, rule: &mut dyn Rule, term: &Term) -> Result<Change> {
    let Kind::Lambda(name, domain, body) = term.kind() else { return Ok(Change::same(term)) };
    if !rule.enters_binders() {
        return Ok(Change::same(term));
    }
    let unused = engine.fresh_in_goal(engine.name_or_initial(*name, domain), |name| context.contains(name));
    let local = Local::assume(unused, domain.clone());
    let body = traverse(engine, &context.push(local.clone()), rule, &body.instantiate_one(&local.var()))?;
    if body.is_same() {
        return Ok(Change::same(term));
    }
    let to = local.bind(*name, &engine.instantiate(&body.to), Term::lambda);
    Ok(Change { from: term.clone(), to, step: Step::Abstracted(local, Box::new(body)) })
}
