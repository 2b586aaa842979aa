//! A statement that waits for its proof, and the ways in which that proof ends.

use quod_kernel::{Kind, Level, Name, Path, Promise, Term};
use quod_syntax::{Command, Ident, SectionSubset, Span, Tactic, parse_sentence};

use super::program::Place;
use super::recursion::{Function, choose_decreasing};
use super::{Outcome, Services};
use crate::glob::TacticTerm;
use crate::state::{Body, DeclarationKind, Header, Monitor};
use crate::{Context, Engine, Error, Global, Local, Result, State, World, error};

/// The `end` methods take the state at the end of the proof, which commands inside the proof may have changed.
#[derive(Clone, Debug)]
pub struct Statement {
    pub header: Header,
    /// The constant that it becomes. Its universe levels are named after this.
    pub path: Path,
    pub ty: Term,
    /// The binders before the colon, which the proof starts with as hypotheses.
    pub binders: Vec<Local>,
    /// What remains of `ty` under `binders`.
    pub goal: Term,
    /// The first ordinal that the proof may give to a universe level of its own.
    pub first_level: u32,
    /// The section variables.
    pub context: Context,
    /// The variables that `Proof using` allows, oldest first.
    pub using: Option<Vec<Name>>,
    /// What the constant is to be besides, once it is declared.
    pub instance: Option<crate::class::Instance>,
    /// A second constant that has the first for its body, at this type. It is then the one that is an instance.
    pub alias: Option<(Header, Term)>,
    /// Takes the place of `binders` and `goal`.
    pub refinement: Option<Refinement>,
    /// Empty, unless the proof is one `fix` of these. The fields above then describe the first.
    pub functions: Vec<Function>,
    /// The obligation that it is.
    pub obligation: Option<Place>,
    /// Whether the proof stays hidden, as a theorem's does. Whoever knows how the proof ends may correct it.
    pub ends_opaque: bool,
}

/// A proof that is written in part.
#[derive(Clone, Debug)]
pub struct Refinement {
    pub term: Term,
    pub evars: crate::Evars,
    /// The holes of `term`.
    pub goals: Vec<quod_kernel::EvarId>,
    /// The tactic that `...` stands for.
    pub default: Option<Tactic<TacticTerm>>,
}

impl Refinement {
    /// The term, then each goal under its hypotheses, with the evars numbered by their place among the goals.
    pub fn terms(&self) -> Vec<Term> {
        let statements = self.goals.iter().map(|&goal| {
            let entry = &self.evars[goal];
            Local::bind_all(&entry.context.to_vec(), &entry.ty, Term::pi)
        });
        let numbered = |term: Term| {
            self.evars.instantiate(&term).replace(|part, _| {
                let Kind::Evar(evar, _) = part.kind() else { return None };
                Some(Term::var(format!("?{:?}", self.goals.iter().position(|goal| goal == evar)).into()))
            })
        };
        std::iter::once(self.term.clone()).chain(statements).map(numbered).collect()
    }
}

/// The section variables, without the values that `#[clearbody]` hides.
fn starting_context(world: &World) -> Context {
    let section = world.section_context();
    let is_hidden = |local: &Local| local.value.is_some() && world.info(Global::Var(local.name)).hides_value;
    if !section.iter().any(is_hidden) {
        return section.clone();
    }
    let cleared = |local: Local| if is_hidden(&local) { Local::assume(local.name, local.ty) } else { local };
    Context::default().extend(section.to_vec().into_iter().map(cleared))
}

/// Reads the value of `Default Proof Using`.
pub(super) fn parse_subset(world: &World, subset: &str) -> Result<SectionSubset> {
    let text = format!("Proof using {subset}.");
    match parse_sentence(&text, Span::new(0, text.len()), world.grammar(), true).map(|sentence| sentence.command) {
        Ok(Command::Proof { using: Some(subset), with: None }) => Ok(subset),
        _ => Err(error!(Syntax, "\"{}\" is not a set of section variables.", subset.to_owned())),
    }
}

/// Opens the first `count` binders of `ty`, under the names that `intro` gives them.
pub(super) fn introduce(world: &World, outer: &Context, mut ty: &Term, count: usize) -> (Vec<Local>, Term) {
    let (mut engine, mut context) = (Engine::new(world), outer.clone());
    let mut variables = Vec::with_capacity(count);
    while variables.len() < count {
        let (name, domain, value, body) = match ty.kind() {
            Kind::Pi(name, domain, body) => (*name, domain, None, body),
            Kind::Let(name, domain, value, body) => (*name, domain, Some(value), body),
            _ => break,
        };
        let local = Local::new(name, domain.clone(), value.cloned()).map(|term| term.instantiate(&variables));
        let mut name = engine.default_hypothesis_name(&context, name, &local.ty);
        if name != local.name || context.contains(name) {
            name = engine.fresh_in_goal(name, |name| context.contains(name));
        }
        variables.push(Term::var(name));
        context = context.push(Local::new(name, local.ty, local.value));
        ty = body;
    }
    (context.split_at(outer.len()).1, ty.instantiate(&variables))
}

impl Statement {
    pub(super) fn new(world: &World, header: Header, path: Path, ty: Term, binders: usize) -> Result<Statement> {
        let mut first_level = 0;
        ty.map_levels(|level| {
            if let Level::Variable(owner, ordinal) = level
                && owner == path
            {
                first_level = first_level.max(ordinal + 1);
            }
            level
        });
        let context = starting_context(world);
        let (binders, goal) = introduce(world, &context, &ty, binders);
        let mut statement = Statement {
            header,
            path,
            ty,
            binders,
            goal,
            first_level,
            context,
            using: None,
            instance: None,
            alias: None,
            refinement: None,
            functions: Vec::new(),
            obligation: None,
            ends_opaque: false,
        };
        if let Some(default) = world.setting("Default Proof Using") {
            statement.set_using(world.unrecorded(), &parse_subset(world, &default)?)?;
        }
        Ok(statement)
    }

    pub(super) fn recurse(&mut self, functions: Vec<Function>) {
        (self.functions, self.ends_opaque) = (functions, self.header.kind == DeclarationKind::Theorem);
    }

    /// Follows `Save name`. The levels of the statement go with it, since a later goal takes its old name.
    pub fn rename(&mut self, state: &State, name: Ident) -> Result<()> {
        if !self.functions.is_empty() || self.refinement.is_some() || !self.can_defer() {
            return Err(Error::unsupported("`Save` of anything but a plain theorem"));
        }
        let (old, path) = (self.path, state.path(name.name));
        let moved = |term: &Term| {
            term.map_levels(|level| match level {
                Level::Variable(owner, ordinal) if owner == old => Level::Variable(path, ordinal),
                level => level,
            })
        };
        self.binders = self.binders.iter().map(|binder| binder.map(moved)).collect();
        (self.header.name, self.path, self.ty, self.goal) = (name, path, moved(&self.ty), moved(&self.goal));
        Ok(())
    }

    /// Follows `Proof using subset`.
    pub fn set_using(&mut self, state: &State, subset: &SectionSubset) -> Result<()> {
        self.using = Some(state.variables_allowed(subset, &self.ty)?);
        Ok(())
    }

    /// Fails if the finished `body` uses a section variable that `Proof using` leaves out.
    pub fn check_using(&self, state: &State, body: &Term) -> Result<()> {
        self.using.as_ref().map_or(Ok(()), |allowed| state.check_using(self.header.name, body, allowed))
    }

    /// Whether `Qed` can be [`Statement::end_opaque`]. A `Let`, a recursive statement or an obligation needs
    /// its body at once, whichever way it ends.
    pub fn can_defer(&self) -> bool {
        self.header.kind != DeclarationKind::Variable && self.functions.is_empty() && self.obligation.is_none()
    }

    /// `Qed`, or a proof that has failed. The theorem is an assumption until the promise is fulfilled, with
    /// `header.checks`, by a body that passes [`Statement::check_using`].
    pub fn end_opaque(&self, state: &State, services: &dyn Services) -> Result<(Outcome, Promise)> {
        let (outcome, promise) = self.declare(state, Body::Promised, self.using.clone(), services)?;
        Ok((outcome, promise.ok_or_else(|| error!(Internal, "A theorem was declared without a promise."))?))
    }

    /// `Defined`.
    pub fn end_transparent(&self, state: &State, body: Term, services: &dyn Services) -> Result<Outcome> {
        self.check_using(state, &body)?;
        if self.header.kind != DeclarationKind::Variable {
            return Ok(self.declare(state, Body::Transparent(body), self.using.clone(), services)?.0);
        }
        let mut state = state.clone();
        state.declare_variable(&self.header, self.ty.clone(), Some(body), None, &Monitor::new(services.interrupt()))?;
        Ok(Outcome::new(state))
    }

    /// `Admitted`: an axiom that takes all section variables, unless `Proof using` says otherwise.
    pub fn end_admitted(&self, state: &State, services: &dyn Services) -> Result<Outcome> {
        let all = || self.context.to_vec().iter().map(|local| local.name).collect();
        let using = self.using.clone().unwrap_or_else(all);
        let (mut outcome, _) = self.declare(state, Body::Axiom, Some(using), services)?;
        for declared in outcome.declared.iter().filter(|it| self.obligation.is_none() || it.path == self.path) {
            outcome.warnings.push(error!(Admitted, "{} is admitted.", declared.path.base()).at(declared.span));
        }
        Ok(outcome)
    }

    fn declare(
        &self,
        state: &State,
        body: Body,
        using: Option<Vec<Name>>,
        services: &dyn Services,
    ) -> Result<(Outcome, Option<Promise>)> {
        if let Some(place) = self.obligation {
            return self.declare_obligation(place, state, body, using, services);
        }
        let monitor = &Monitor::new(services.interrupt());
        let constants = match (&self.functions[..], body) {
            ([], body) => vec![(&self.header, &self.ty, body)],
            (functions, Body::Transparent(proof)) => {
                let bodies = choose_decreasing(&World::new(state, monitor), functions, &proof)?;
                let bodies = bodies.into_iter().map(if self.ends_opaque { Body::Opaque } else { Body::Transparent });
                functions.iter().zip(bodies).map(|(it, body)| (&it.header, &it.ty, body)).collect()
            }
            (functions, body) => functions.iter().map(|it| (&it.header, &it.ty, body.clone())).collect(),
        };
        let (mut outcome, mut first_promise) = (Outcome::new(state.clone()), None);
        for (header, ty, body) in constants {
            let (declared, promise) =
                outcome.state.declare_constant(header.clone(), ty.clone(), body, using.clone(), monitor)?;
            outcome.declared.push(declared);
            first_promise = first_promise.or(promise);
        }
        let mut path = state.path(self.header.name.name);
        if let Some((header, ty)) = self.alias.clone() {
            let body = Body::Transparent(Term::constant(path));
            let (alias, _) = outcome.state.declare_constant(header, ty, body, None, monitor)?;
            path = alias.path;
            outcome.declared.push(alias);
        }
        if let Some(instance) = self.instance {
            outcome.state.add_instance(crate::Global::Const(path), instance, monitor)?;
        }
        Ok((outcome, first_promise))
    }
}
