//! Moving products from the conclusion into the context.

use quod_elab::naming::next_from;
use quod_elab::{Context, Engine, Local, Result, fail};
use quod_kernel::{Kind, Name, Term, anonymous};
use quod_syntax::{IntroPattern, MoveLocation, QuantifiedHyp};

use super::intro_pattern::{Patterns, introduce};
use crate::goal::{Goals, Place, already_used, insert};
use crate::{Call, Delayed, Goal, Primitive};

pub const TACTICS: &[Primitive] = &[
    Primitive::new("intro <ident?>", |engine, goal, call| intro_at(engine, goal, call.get(0)?, Place::Last)),
    Primitive::new("intro <move_location>", |engine, goal, call| intro_at(engine, goal, None, place(call.get(0)?))),
    Primitive::new("intro <ident> <move_location>", |engine, goal, call| {
        intro_at(engine, goal, Some(call.get(0)?), place(call.get(1)?))
    }),
    Primitive::new("intros <intro_pattern*>", |engine, goal, call| intros(engine, goal, call, false)),
    Primitive::new("eintros <intro_pattern*>", |engine, goal, call| intros(engine, goal, call, true)),
    Primitive::new("intros until <quantified_hyp>", |engine, goal, call| {
        Ok(vec![intros_until(engine, goal, call.get(0)?)?.0])
    }),
];

pub fn place(location: MoveLocation) -> Place {
    match location {
        MoveLocation::After(name) => Place::Below(name.name),
        MoveLocation::Before(name) => Place::Above(name.name),
        MoveLocation::Top => Place::First,
        MoveLocation::Bottom => Place::Last,
    }
}

/// How a new hypothesis gets its name.
#[derive(Clone, Copy, Debug)]
pub enum Naming<'a> {
    /// After its binder or its type, avoiding these names too.
    Automatic(&'a [Name]),
    /// This name or a variant, avoiding these names too.
    BasedOn(Name, &'a [Name]),
    /// This name, which must be free.
    Exactly(Name),
}

impl Naming<'_> {
    /// The name for a hypothesis of type `ty` that comes from a binder called `binder`.
    pub fn choose(self, engine: &mut Engine, context: &Context, binder: Name, ty: &Term) -> Result<Name> {
        let (base, avoided) = match self {
            Naming::Exactly(name) if context.contains(name) => return Err(already_used(name)),
            Naming::Exactly(name) => return Ok(name),
            Naming::BasedOn(base, avoided) => (base, avoided),
            Naming::Automatic(avoided) => (engine.default_hypothesis_name(context, binder, ty), avoided),
        };
        Ok(engine.fresh_in_goal(base, |name| context.contains(name) || avoided.contains(&name)))
    }
}

/// Introduces any number of hypotheses for the price of one subgoal and one substitution.
pub struct Introducer {
    goal: Goal,
    context: Context,
    /// What is left of the conclusion, under the binders that `pending` replaces.
    rest: Term,
    pending: Vec<Term>,
    introduced: Vec<Local>,
}

impl Introducer {
    pub fn new(engine: &Engine, goal: Goal) -> Introducer {
        Introducer {
            goal,
            context: engine.context(goal),
            rest: engine.conclusion(goal),
            pending: Vec::new(),
            introduced: Vec::new(),
        }
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    /// The name of the next binder, if the conclusion shows one, and whether the rest depends on it.
    pub fn peek(&self) -> Option<(Name, bool)> {
        match self.rest.kind() {
            Kind::Pi(name, _, body) | Kind::Let(name, _, _, body) => Some((*name, body.uses_rel(0))),
            _ => None,
        }
    }

    pub fn has_binder(&self) -> bool {
        matches!(self.rest.kind(), Kind::Pi(..) | Kind::Let(..))
    }

    /// Reduces the conclusion until it shows a binder. Says whether it does.
    pub fn expose(&mut self, engine: &mut Engine) -> Result<bool> {
        self.reach_binder(engine, false)
    }

    /// If it `refines`, an unknown conclusion becomes a product, which can be done without end.
    fn reach_binder(&mut self, engine: &mut Engine, refines: bool) -> Result<bool> {
        if !self.has_binder() {
            let rest = self.rest.instantiate(&self.pending);
            let mut exposed = engine.hnf_tidy(&self.context, &rest)?;
            if refines && matches!(exposed.head().kind(), Kind::Evar(..)) {
                exposed = engine.as_product(&self.context, &exposed)?.unwrap_or(exposed);
            }
            if matches!(exposed.kind(), Kind::Pi(..)) {
                (self.rest, self.pending) = (exposed, Vec::new());
            }
        }
        Ok(self.has_binder())
    }

    /// Introduces one hypothesis, reducing the conclusion if it must.
    pub fn next(&mut self, engine: &mut Engine, naming: Naming, place: Place) -> Result<Name> {
        self.reach_binder(engine, true)?;
        let (binder, ty, value, body) = match self.rest.kind() {
            Kind::Pi(binder, ty, body) => (*binder, ty, None, body.clone()),
            Kind::Let(binder, ty, value, body) => (*binder, ty, Some(value.instantiate(&self.pending)), body.clone()),
            _ => fail!(TacticFailed, "No product even after head-reduction."),
        };
        let ty = ty.instantiate(&self.pending);
        let binder = if binder == anonymous() && value.is_some() { engine.initial_of(&ty) } else { binder };
        let local = Local::new(naming.choose(engine, &self.context, binder, &ty)?, ty, value);
        self.context = insert(engine, &self.context, local.clone(), place)?;
        self.pending.push(local.var());
        self.rest = body;
        let name = local.name;
        self.introduced.push(local);
        Ok(name)
    }

    /// What is left of the conclusion.
    pub fn conclusion(&self) -> Term {
        self.rest.instantiate(&self.pending)
    }

    pub fn finish(self, engine: &mut Engine) -> Goal {
        if self.introduced.is_empty() {
            return self.goal;
        }
        let (goal, proof) = engine.subgoal(self.goal, &self.context, self.conclusion());
        self.conclude(engine, &proof);
        goal
    }

    /// Proves the goal from a proof of [`Introducer::conclusion`].
    pub fn conclude(self, engine: &mut Engine, proof: &Term) {
        engine.evars.assign(self.goal, Local::bind_all(&self.introduced, proof, Term::lambda));
    }
}

/// Introduces one hypothesis.
pub fn intro(engine: &mut Engine, goal: Goal, naming: Naming, place: Place) -> Result<(Goal, Name)> {
    let mut introducer = Introducer::new(engine, goal);
    let name = introducer.next(engine, naming, place)?;
    Ok((introducer.finish(engine), name))
}

/// Introduces every binder that the conclusion shows.
pub fn intro_all(engine: &mut Engine, goal: Goal) -> Result<Goal> {
    let mut introducer = Introducer::new(engine, goal);
    while introducer.has_binder() {
        introducer.next(engine, Naming::Automatic(&[]), Place::Last)?;
    }
    Ok(introducer.finish(engine))
}

/// `repeat intro`: also the binders that reduction shows. An evar is not refined into a product.
pub fn intro_all_reducing(engine: &mut Engine, goal: Goal) -> Result<Goal> {
    let mut introducer = Introducer::new(engine, goal);
    while introducer.has_binder()
        || matches!(
            engine.whnf(&introducer.context, &introducer.rest.instantiate(&introducer.pending))?.kind(),
            Kind::Pi(..)
        )
    {
        introducer.next(engine, Naming::Automatic(&[]), Place::Last)?;
    }
    Ok(introducer.finish(engine))
}

/// Introduces up to the variable shown under that name, or the premise of that number. Returns its name.
pub fn intros_until(engine: &mut Engine, goal: Goal, target: QuantifiedHyp) -> Result<(Goal, Name)> {
    let mut introducer = Introducer::new(engine, goal);
    let mut premises = 0;
    while introducer.expose(engine)?
        && let Some((binder, dependent)) = introducer.peek()
    {
        let shown = next_from(binder, |name| introducer.context.contains(name));
        let generated = engine.fresh_in_goal(binder, |name| introducer.context.contains(name));
        premises += u32::from(!dependent);
        let naming = match target {
            QuantifiedHyp::Named(wanted) if dependent && [shown, generated].contains(&wanted.name) => {
                Some(Naming::Exactly(wanted.name))
            }
            QuantifiedHyp::Index(wanted) if !dependent && premises >= wanted => Some(Naming::Automatic(&[])),
            _ => None,
        };
        let name = introducer.next(engine, naming.unwrap_or(Naming::Automatic(&[])), Place::Last)?;
        if naming.is_some() {
            return Ok((introducer.finish(engine), name));
        }
    }
    match target {
        QuantifiedHyp::Named(name) => {
            fail!(TacticFailed, "No quantified hypothesis named {} in the current goal.", name.name)
        }
        QuantifiedHyp::Index(number) => {
            fail!(TacticFailed, "The current goal has no premise number {}.", number as usize)
        }
    }
}

fn intro_at(engine: &mut Engine, goal: Goal, name: Option<Name>, place: Place) -> Result<Vec<Goal>> {
    Ok(vec![intro(engine, goal, name.map_or(Naming::Automatic(&[]), Naming::Exactly), place)?.0])
}

fn intros(engine: &mut Engine, goal: Goal, call: &Call, allow_evars: bool) -> Result<Vec<Goal>> {
    let patterns: Vec<IntroPattern<Delayed>> = call.get(0)?;
    if patterns.is_empty() {
        return Ok(vec![intro_all(engine, goal)?]);
    }
    introduce(engine, goal, Patterns { allow_evars, ..Patterns::of(&patterns) })
}
