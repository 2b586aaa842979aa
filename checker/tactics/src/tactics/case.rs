//! One case analysis on the conclusion: the `match` beneath `case`, `destruct`, `inversion` and the intro patterns.

use std::sync::Arc;

use quod_elab::{Case, Context, Engine, Global, InductiveType, Local, Result, fail};
use quod_kernel::{Kind, Match, Name, Term, anonymous};
use quod_syntax::Occurrences;

use super::lemma::Lemma;
use super::selection::{Target, partial_motive};
use crate::Goal;
use crate::goal::{Goals, depends_on};

pub struct Cases {
    /// For each constructor, its goal, and how many fields stand before the conclusion there.
    pub branches: Vec<(Goal, usize)>,
    /// The premises of the term that was analysed.
    pub premises: Vec<Goal>,
}

/// Analyses `proof : ty`, where `ty` is an inductive type after any premises. The conclusion is abstracted over the
/// indices and over `proof` itself.
pub fn case_on(engine: &mut Engine, goal: Goal, proof: Term, ty: &Term) -> Result<Cases> {
    let (lemma, ty) = Lemma::open_to_inductive(engine, &engine.context(goal), proof, ty)?;
    let branches = analyse(engine, goal, &ty, lemma.proof())?;
    Ok(Cases { branches, premises: lemma.subgoals(engine, goal)? })
}

/// Proves `goal` by a `match` on `subject`. Returns each constructor's goal and the number of its fields.
pub fn analyse(engine: &mut Engine, goal: Goal, ty: &InductiveType, subject: Term) -> Result<Vec<(Goal, usize)>> {
    let (context, conclusion) = (engine.context(goal), engine.conclusion(goal));
    require_eliminable(engine, &context, ty, &conclusion)?;
    let motive = Motive::for_match(engine, &context, ty, &subject, &conclusion)?;
    let motive = motive.checked(engine, &context, is_independent)?;
    let (mut goals, mut branches) = (Vec::new(), Vec::new());
    for index in 0..ty.inductive.constructors().len() {
        let (statement, fields) = branch_type(engine, &context, ty, index, &motive)?;
        let (branch, proof) = engine.subgoal(goal, &context, statement);
        record_case(engine, branch, ty, index);
        goals.push((branch, fields));
        branches.push(proof);
    }
    engine.evars.assign(goal, match_on(ty, subject, motive, branches));
    Ok(goals)
}

pub fn match_on(ty: &InductiveType, scrutinee: Term, motive: Term, branches: Vec<Term>) -> Term {
    Term::case(Match { inductive: ty.inductive.path(), motive, scrutinee, branches: branches.into() })
}

/// Fails if `ty` is a proposition whose proofs may not be analysed to prove `statement`.
pub fn require_eliminable(engine: &Engine, context: &Context, ty: &InductiveType, statement: &Term) -> Result<()> {
    if !ty.inductive.large_elimination() && !engine.sort_of(context, statement)?.is_prop() {
        fail!(
            TacticFailed,
            "Case analysis on a proof of {} is allowed only to build a proof, but the goal is not in Prop.",
            Global::Ind(ty.inductive.path())
        );
    }
    Ok(())
}

/// Temporary variables for the binders of a predicate, each with the name under which it is shown.
pub struct Telescope {
    pub context: Context,
    pub binders: Vec<(Name, Local)>,
}

impl Telescope {
    /// Opens the first `count` products of `arity`. Returns what is left of it too.
    pub fn open(engine: &Engine, context: &Context, arity: &Term, count: usize) -> Result<(Telescope, Term)> {
        let (mut telescope, mut rest) = (Telescope { context: context.clone(), binders: Vec::new() }, arity.clone());
        for _ in 0..count {
            let product = engine.whnf(&telescope.context, &rest)?;
            let Kind::Pi(name, domain, codomain) = product.kind() else {
                fail!(TacticFailed, "A predicate of type \"{}\" cannot take {} arguments.", arity, count)
            };
            rest = codomain.instantiate_one(&telescope.push(engine, *name, domain.clone()));
        }
        Ok((telescope, rest))
    }

    /// The indices of `ty`, and then a value of it: what the return type of a `match` binds.
    pub fn for_match(engine: &Engine, context: &Context, ty: &InductiveType) -> Result<Telescope> {
        let mut telescope = Telescope::open(engine, context, &ty.arity(), ty.indices.len())?.0;
        let general = ty.at(telescope.binders.iter().map(|(_, local)| local.var()));
        telescope.push(engine, anonymous(), general);
        Ok(telescope)
    }

    fn push(&mut self, engine: &Engine, name: Name, ty: Term) -> Term {
        let shown = if name == anonymous() { engine.initial_of(&ty) } else { name };
        let local;
        (self.context, local) = self.context.open(ty, None);
        let variable = local.var();
        self.binders.push((shown, local));
        variable
    }

    pub fn lambda(&self, body: Term) -> Term {
        self.binders.iter().rev().fold(body, |body, (name, local)| local.bind(*name, &body, Term::lambda))
    }
}

/// A statement as a function of some terms in it. It may be ill-typed.
pub struct Motive {
    telescope: Telescope,
    targets: Vec<Term>,
    statement: Term,
    function: Term,
    /// The terms that did occur.
    abstracted: Vec<Term>,
}

impl Motive {
    /// Abstracts `statement` over `targets`, the last first, so that it wins where two overlap. A statement
    /// that `pattern` has already made a function of them is taken as it is.
    pub fn new(engine: &Engine, telescope: Telescope, targets: &[Term], statement: &Term) -> Result<Motive> {
        let targets: Vec<Term> = targets.iter().map(|target| engine.instantiate(target)).collect();
        let (body, abstracted) = Motive::body(engine, &telescope, &targets, statement)?;
        Ok(Motive { function: telescope.lambda(body), telescope, targets, statement: statement.clone(), abstracted })
    }

    /// The statement about the variables of `telescope`, and the targets that occur in it.
    fn body(engine: &Engine, telescope: &Telescope, targets: &[Term], statement: &Term) -> Result<(Term, Vec<Term>)> {
        let (head, arguments) = statement.spine();
        if matches!(head.kind(), Kind::Lambda(..))
            && targets.len().checked_sub(arguments.len()).is_some_and(|unused| unused <= 1)
            && !arguments.is_empty()
            && arguments.iter().zip(targets).all(|(argument, target)| engine.same_term(argument, target))
        {
            let variables: Vec<Term> =
                telescope.binders[..arguments.len()].iter().map(|(_, local)| local.var()).collect();
            return Ok((head.apply_beta(&variables), arguments.to_vec()));
        }
        let (mut body, mut abstracted) = (statement.clone(), Vec::new());
        for (target, (_, local)) in targets.iter().zip(&telescope.binders).rev() {
            body = match target.kind() {
                Kind::Var(name) if body.mentions_var(*name) => body.substitute_vars(&[(*name, local.var())]),
                Kind::Var(_) => continue,
                _ => match engine.abstract_occurrences(&body, target, &Occurrences::All)? {
                    (_, 0) => continue,
                    (open, _) => open.instantiate_one(&local.var()),
                },
            };
            abstracted.push(target.clone());
        }
        Ok((body, abstracted))
    }

    pub fn for_match(
        engine: &Engine,
        context: &Context,
        ty: &InductiveType,
        subject: &Term,
        statement: &Term,
    ) -> Result<Motive> {
        let targets: Vec<Term> = ty.indices.iter().chain([subject]).cloned().collect();
        let mut motive = Motive::new(engine, Telescope::for_match(engine, context, ty)?, &targets, statement)?;
        // The subject's type changes with every index, whether or not the statement shows that index.
        if motive.abstracted.first() == Some(subject) {
            motive.abstracted = targets;
        }
        Ok(motive)
    }

    /// The function, type-checked unless `is_safe` vouches for each of the distinct terms that were abstracted. If it
    /// is ill-typed, the occurrences that typing ties down stay as they are, except those of the last target.
    pub fn checked(
        self,
        engine: &mut Engine,
        context: &Context,
        is_safe: impl Fn(&Engine, &Context, &Term) -> bool,
    ) -> Result<Term> {
        let is_doubtful = |(position, term): &(usize, &Term)| {
            !is_safe(engine, context, term) || self.abstracted[..*position].contains(term)
        };
        if let Some((_, term)) = self.abstracted.iter().enumerate().find(is_doubtful)
            && engine.attempt(|engine| engine.check(context, &self.function))?.is_none()
        {
            let varying = self.targets.iter().enumerate().map(|(position, target)| {
                let may_stay = position + 1 < self.targets.len() && !is_safe(engine, context, target);
                Target { term: target.clone(), may_stay }
            });
            let targets: Vec<Target> = varying.collect();
            if targets.iter().any(|target| target.may_stay)
                && let Some(partial) = engine
                    .attempt(|engine| partial_motive(engine, context, &self.telescope, &targets, &self.statement))?
            {
                return Ok(partial);
            }
            fail!(
                TacticFailed,
                "Abstracting over the term \"{}\" leads to the term \"{}\", which is ill-typed.",
                term,
                self.function
            );
        }
        Ok(self.function)
    }
}

/// The name of `term`, if it is a variable without a value that no declaration can use silently.
pub fn as_plain_variable(engine: &Engine, context: &Context, term: &Term) -> Option<Name> {
    let &Kind::Var(name) = term.kind() else { return None };
    (context.get(name)?.value.is_none() && !engine.world.section_context().contains(name)).then_some(name)
}

/// Whether `term` is a variable on which no hypothesis depends, so that abstracting over it cannot go wrong.
pub fn is_independent(engine: &Engine, context: &Context, term: &Term) -> bool {
    as_plain_variable(engine, context, term).is_some_and(|name| {
        !context.iter().take_while(|local| local.name != name).any(|local| depends_on(engine, local, name))
    })
}

/// Notes that the new goal `branch` is the case of that constructor, unless the type has no other.
pub fn record_case(engine: &mut Engine, branch: Goal, ty: &InductiveType, index: usize) {
    if ty.inductive.constructors().len() > 1 {
        let constructor = Global::Construct(ty.inductive.path(), index as u32);
        let outer = engine.evars[branch].case.clone();
        engine.evars.set_case(branch, Some(Arc::new(Case { constructor, outer })));
    }
}

/// A binder of a constructor's type. Its `Rel`s are the earlier ones.
pub struct Field {
    pub name: Name,
    pub ty: Term,
    pub value: Option<Term>,
}

/// A constructor's type, taken apart.
pub struct Signature {
    pub fields: Vec<Field>,
    /// The arguments of the inductive type in which it ends, parameters included, under the fields.
    pub arguments: Vec<Term>,
}

impl Signature {
    pub fn of(engine: &Engine, context: &Context, mut ty: Term) -> Result<Signature> {
        let mut fields = Vec::new();
        loop {
            ty = match ty.kind() {
                Kind::Pi(name, domain, body) => {
                    fields.push(Field { name: *name, ty: domain.clone(), value: None });
                    body.clone()
                }
                Kind::Let(name, domain, value, body) => {
                    fields.push(Field { name: *name, ty: domain.clone(), value: Some(value.clone()) });
                    body.clone()
                }
                _ if matches!(ty.head().kind(), Kind::Ind(_)) => {
                    return Ok(Signature { fields, arguments: ty.args().to_vec() });
                }
                _ => match engine.whnf(context, &ty)? {
                    reduced if reduced == ty => fail!(Internal, "A constructor does not end in its type."),
                    reduced => reduced,
                },
            };
        }
    }

    /// Closes `body` over the fields with `Term::pi` or `Term::lambda`.
    pub fn bind(&self, body: Term, binder: fn(Name, Term, Term) -> Term) -> Term {
        self.fields.iter().rev().fold(body, |body, Field { name, ty, value }| match value {
            Some(value) => Term::let_in(*name, ty.clone(), value.clone(), body),
            None => binder(*name, ty.clone(), body),
        })
    }

    /// The constructor's arguments, under the fields.
    pub fn variables(&self) -> impl Iterator<Item = Term> {
        let numbered = self.fields.iter().zip((0..self.fields.len() as u32).rev());
        numbered.filter(|(field, _)| field.value.is_none()).map(|(_, rel)| Term::rel(rel))
    }

    /// Names each anonymous field after its type, which may be an earlier field.
    pub fn name_fields(&mut self, engine: &Engine) {
        let mut earlier: Vec<Term> = Vec::new();
        for field in &mut self.fields {
            if field.name == anonymous() {
                let is_earlier_field = matches!(field.ty.head().kind(), Kind::Rel(_));
                let ty = if is_earlier_field { field.ty.head().instantiate(&earlier) } else { field.ty.clone() };
                field.name = engine.initial_of(&ty);
            }
            earlier.push(Term::var(field.name));
        }
    }
}

/// `forall fields, motive indices (constructor fields)`, and the number of fields.
pub fn branch_type(
    engine: &Engine,
    context: &Context,
    ty: &InductiveType,
    index: usize,
    motive: &Term,
) -> Result<(Term, usize)> {
    let mut signature = Signature::of(engine, context, ty.constructor_type(index))?;
    let count = signature.fields.len();
    let mut instance = signature.arguments.get(ty.parameters.len()..).unwrap_or_default().to_vec();
    instance.push(Term::app(ty.constructor(index), signature.variables()));
    // Rocq names the fields after their types only where its default analysis is the dependent one.
    let is_data = !ty.inductive.sort().is_prop() || engine.world.info(Global::Ind(ty.inductive.path())).fell_into_prop;
    if is_data || motive_uses_subject(motive, instance.len()) {
        signature.name_fields(engine);
    }
    Ok((engine.tidy(context, &signature.bind(motive.apply_beta(&instance), Term::pi))?, count))
}

fn motive_uses_subject(mut motive: &Term, binders: usize) -> bool {
    for _ in 0..binders {
        let Kind::Lambda(_, _, body) = motive.kind() else { return true };
        motive = body;
    }
    motive.uses_rel(0)
}
