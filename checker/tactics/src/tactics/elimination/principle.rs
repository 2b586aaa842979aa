//! Elimination principles: finding the one of a type, and reading the shape of any.
//!
//! A principle is `forall parameters predicates, branches -> forall arguments, predicate arguments`. Its last
//! argument is the *major* one if it belongs to a family that the other arguments index.

use quod_elab::pretype::Typed;
use quod_elab::state::Referent;
use quod_elab::unify::Options;
use quod_elab::{Context, Engine, Global, InductiveType, Result, fail};
use quod_kernel::{EvarId, Kind, Name, Path, Relation, Term};
use quod_syntax::{Qualid, Span, WithBindings};

use super::branch::Role;
use crate::goal::Goals;
use crate::tactics::apply::cannot_unify;
use crate::tactics::case::{Motive, Telescope};
use crate::tactics::lemma::{Lemma, Positional, elaborate_lemma};
use crate::{Delayed, Goal};

/// The principle that the declaration of `ty` gave for the sort of `statement`.
pub fn default_principle(
    engine: &Engine,
    context: &Context,
    ty: &InductiveType,
    statement: &Term,
) -> Result<Option<Typed>> {
    let sort = engine.sort_of(context, statement)?;
    let suffix = if sort.is_prop() {
        "_ind"
    } else if sort.is_set() {
        "_rec"
    } else {
        "_rect"
    };
    let inductive = ty.inductive.path();
    let beside = Path { unit: inductive.unit, local: Name::from(&format!("{}{suffix}", inductive.local)) };
    let global = match engine.world.constant(beside) {
        Some(_) => Global::Const(beside),
        None => match engine.world.resolve(&Qualid { qualifier: None, base: beside.base(), span: Span::default() }) {
            Some(Referent::Global(global)) => global,
            _ if !ty.inductive.is_recursive() => return Ok(None),
            _ => fail!(
                TacticFailed,
                "Cannot find the induction principle {}. If {} is a proposition, induction on its proofs can only prove a goal in Prop.",
                beside.base(),
                Global::Ind(inductive)
            ),
        },
    };
    Ok(Some(Typed { term: global.term(), ty: engine.type_of_global(context, global)? }))
}

/// A premise of a principle that concludes one of its predicates.
pub struct Branch {
    pub evar: EvarId,
    pub roles: Vec<Role>,
}

/// A principle applied to an evar for each of its products.
pub struct Principle {
    lemma: Lemma,
    predicate: EvarId,
    pub branches: Vec<Branch>,
    /// The major argument's evar, and the number of indices of its type.
    major: Option<(EvarId, usize)>,
}

fn evar_at_head(term: &Term) -> Option<EvarId> {
    if let Kind::Evar(evar, _) = term.head().kind() { Some(*evar) } else { None }
}

/// The domains of the products that `ty` shows, with `None` for a `let`, and what follows them.
fn products(mut ty: &Term) -> (Vec<Option<&Term>>, &Term) {
    let mut domains = Vec::new();
    loop {
        ty = match ty.kind() {
            Kind::Pi(_, domain, body) => {
                domains.push(Some(domain));
                body
            }
            Kind::Let(_, _, _, body) => {
                domains.push(None);
                body
            }
            _ => return (domains, ty),
        };
    }
}

impl Principle {
    /// The principle after `using`.
    pub fn given(
        engine: &mut Engine,
        context: &Context,
        given: &WithBindings<Delayed>,
        family: Option<&Term>,
    ) -> Result<Principle> {
        let typed = elaborate_lemma(engine, context, &given.term)?;
        let principle = Principle::open(engine, context, typed, family)?;
        principle.lemma.bind(engine, context, &given.bindings, Positional::Missing)?;
        Ok(principle)
    }

    /// `family` is the type whose values count as recursive in the branches if there is no major argument.
    pub fn open(engine: &mut Engine, context: &Context, typed: Typed, family: Option<&Term>) -> Result<Principle> {
        let mut lemma = Lemma::open(engine, context, typed.term, &typed.ty, None);
        while evar_at_head(&lemma.conclusion).is_none() && lemma.extend_by_reduction(engine, context)? {}
        let is_argument = |evar: &EvarId| lemma.arguments.iter().any(|argument| argument.evar == *evar);
        let Some(predicate) = evar_at_head(&lemma.conclusion).filter(is_argument) else {
            fail!(TacticFailed, "Cannot recognize an induction principle in \"{}\".", typed.ty);
        };
        let type_of = |evar: EvarId| &engine.evars[evar].ty;
        let is_branch = |evar: &EvarId| {
            *evar > predicate && evar_at_head(products(type_of(*evar)).1).is_some_and(|head| is_argument(&head))
        };
        let premises = lemma.arguments.iter().filter(|argument| argument.is_premise()).map(|argument| argument.evar);
        let branches: Vec<EvarId> = premises.filter(is_branch).collect();
        let last = lemma
            .arguments
            .last()
            .map(|argument| argument.evar)
            .filter(|last| *last > predicate && !branches.contains(last));
        let major = last.and_then(|last| Some((last, index_count(&lemma.conclusion, last, type_of(last))?)));
        // What the arguments' types mention is a parameter, even if it is a predicate.
        let arguments = lemma.conclusion.args().iter().filter_map(evar_at_head).chain(last);
        let parameters: Vec<EvarId> = arguments.flat_map(|evar| engine.evars.unassigned_in(type_of(evar))).collect();
        let family = major.map(|(major, _)| type_of(major)).or(family).map(Term::head);
        let role = |domain: Option<&Term>| match domain.map(|domain| (domain, evar_at_head(domain))) {
            Some((_, Some(head))) if is_argument(&head) && !parameters.contains(&head) => Role::InductionHypothesis,
            Some((domain, _)) if Some(domain.head()) == family => Role::Recursive,
            _ => Role::Other,
        };
        let branch = |evar| Branch { evar, roles: products(type_of(evar)).0.into_iter().map(role).collect() };
        let branches = branches.into_iter().map(branch).collect();
        Ok(Principle { lemma, predicate, branches, major })
    }

    /// The head of the major argument's type, and the number of its indices.
    pub fn family(&self, engine: &Engine) -> Option<(Term, usize)> {
        self.major.map(|(major, indices)| (engine.evars[major].ty.head().clone(), indices))
    }

    /// Gives the principle its major argument, or else the arguments of its conclusion.
    pub fn apply_to(&self, engine: &mut Engine, context: &Context, subjects: &[Typed]) -> Result<()> {
        let places: Vec<Term> = match (self.major, subjects) {
            (Some((major, _)), [_]) => vec![engine.evars.term(major)],
            _ => self.lemma.conclusion.args().to_vec(),
        };
        if places.len() != subjects.len() {
            fail!(TacticFailed, "Not the right number of induction arguments (expected {}).", places.len());
        }
        places.iter().zip(subjects).try_for_each(|(place, subject)| fill(engine, context, place, subject))
    }

    /// Makes `subject` the principle's last argument, whatever the shape of that.
    pub fn end_in(&self, engine: &mut Engine, context: &Context, subject: &Typed) -> Result<()> {
        let last = self.lemma.arguments.last().map_or(self.predicate, |argument| argument.evar);
        fill(engine, context, &engine.evars.term(last), subject)
    }

    /// Chooses the predicate so that the principle concludes `statement`. See [`Motive::checked`] for `is_safe`.
    pub fn aim_at(
        &self,
        engine: &mut Engine,
        context: &Context,
        statement: &Term,
        is_safe: impl Fn(&Engine, &Context, &Term) -> bool,
    ) -> Result<()> {
        if engine.evars.is_assigned(self.predicate) {
            let conclusion = engine.instantiate(&self.lemma.conclusion);
            let fits = engine.unify_with(context, &conclusion, statement, Relation::Subtype, Options::TACTIC)?;
            return if fits { Ok(()) } else { Err(cannot_unify(conclusion, statement.clone())) };
        }
        let targets = self.lemma.conclusion.args();
        let (telescope, sort) = Telescope::open(engine, context, &engine.conclusion(self.predicate), targets.len())?;
        let actual = Term::sort(engine.sort_of(context, statement)?);
        if !engine.unify_with(context, &actual, &sort, Relation::Subtype, Options::TACTIC)? {
            fail!(TacticFailed, "The principle proves statements in {}, but the goal is in {}.", sort, actual);
        }
        let motive = Motive::new(engine, telescope, targets, statement)?.checked(engine, context, is_safe)?;
        engine.evars.assign(self.predicate, motive);
        Ok(())
    }

    /// The type of the one subject, if the branches are its constructors in order.
    pub fn constructors<'w>(
        &self,
        engine: &Engine<'w>,
        context: &Context,
        subjects: &[Typed],
    ) -> Result<Option<InductiveType<'w>>> {
        let ([subject], Some(_)) = (subjects, self.major) else { return Ok(None) };
        Ok(engine.as_inductive(context, &subject.ty)?.filter(|ty| {
            let is_about = |(branch, index): (&Branch, u32)| {
                let value = products(&engine.evars[branch.evar].ty).1.args().last();
                ty.inductive.sort().is_prop()
                    || value.is_some_and(|value| {
                        engine.same_term(value.head(), &Term::construct(ty.inductive.path(), index))
                    })
            };
            ty.inductive.constructors().len() == self.branches.len() && self.branches.iter().zip(0..).all(is_about)
        }))
    }

    pub fn first_evar(&self) -> EvarId {
        self.lemma.arguments.first().map_or(self.predicate, |argument| argument.evar)
    }

    /// The premises that are still open, as goals.
    pub fn subgoals(&self, engine: &mut Engine, parent: Goal) -> Result<Vec<Goal>> {
        self.lemma.subgoals(engine, parent)
    }

    pub fn proof(&self) -> Term {
        self.lemma.proof()
    }
}

/// The number of indices, if `last : ty` is a major argument: `ty` is a global family applied to parameters of the
/// principle and then to the other arguments of the conclusion.
fn index_count(conclusion: &Term, last: EvarId, ty: &Term) -> Option<usize> {
    let indices = match conclusion.args().split_last() {
        Some((value, indices)) if evar_at_head(value) == Some(last) => indices,
        _ => conclusion.args(),
    };
    let is_general = ty.args().iter().all(|argument| matches!(argument.kind(), Kind::Evar(..)));
    (Global::of(ty.head()).is_some() && is_general && ty.args().ends_with(indices)).then_some(indices.len())
}

/// Unifies the argument `place` of a principle with `subject`.
fn fill(engine: &mut Engine, context: &Context, place: &Term, subject: &Typed) -> Result<()> {
    let expected = engine.type_of(context, place)?;
    if !engine.unify_with(context, &subject.ty, &expected, Relation::Subtype, Options::TACTIC)? {
        return Err(cannot_unify(engine.pin_evar_names(&expected), subject.ty.clone()));
    }
    match engine.evars.resolve_head(place).kind() {
        Kind::Evar(evar, _) if engine.evars[*evar].context.same(context) => {
            engine.evars.assign(*evar, subject.term.clone())
        }
        _ if engine.unify_with(context, place, &subject.term, Relation::Equal, Options::TACTIC)? => {}
        _ => return Err(cannot_unify(engine.pin_evar_names(place), subject.term.clone())),
    }
    Ok(())
}
