//! Environments, and the doors through which they grow.

mod door;
mod theorem;
mod transfer;
mod trie;
mod unit;
mod universes;

pub(crate) use door::Door;
pub use theorem::{Certificate, Promise};
pub use unit::Unit;
pub use universes::Constraint;

use crate::term::fingerprint;
use crate::{
    Checks, Computations, Constant, ConstantKind, Error, Host, Inductive, InductiveEntry, Level, Name, Path, Sort,
    Term, Variable, inductive, with_stack,
};
use std::sync::Arc;
use transfer::Receipt;
use trie::Trie;
use unit::Entry;
use universes::Graph;

/// Polled during a check, which ends with [`Error::Interrupted`] once it returns `true`.
pub type Interrupt = Arc<dyn Fn() -> bool + Send + Sync>;

/// The checked declarations that one point of a unit can see. It is persistent, and cloning is O(1).
#[derive(Clone)]
pub struct Env(Arc<State>);

#[derive(Clone, Default)]
struct State {
    unit: Name,
    entries: Trie<Name, Entry>,
    variables: Trie<Name, Arc<Variable>>,
    imports: Arc<Vec<Arc<Unit>>>,
    graph: Graph,
    /// The constraints that this unit has added.
    constraints: Trie<Constraint, ()>,
    receipt: Arc<Receipt>,
    interrupt: Option<Interrupt>,
    has_jets: bool,
    computations: Option<Computations>,
}

impl Env {
    /// The empty environment of the unit with this logical name.
    pub fn new(unit: Name) -> Env {
        Env(Arc::new(State { unit, has_jets: true, ..State::default() }))
    }

    pub fn unit(&self) -> Name {
        self.0.unit
    }

    /// The same environment; it and those that grow from it poll `interrupt`.
    pub fn with_interrupt(&self, interrupt: Option<Interrupt>) -> Env {
        self.clone().edited(|state| state.interrupt = interrupt)
    }

    /// The same environment, in which long computations run on jets, as by default, or by unfolding alone.
    pub fn with_jets(&self, has_jets: bool) -> Env {
        self.clone().edited(|state| state.has_jets = has_jets)
    }

    /// The same environment, in which jets look for their results in `computations`, and keep them there.
    pub fn with_computations(&self, computations: Option<Computations>) -> Env {
        self.clone().edited(|state| state.computations = computations)
    }

    fn edit(&mut self) -> &mut State {
        Arc::make_mut(&mut self.0)
    }

    fn edited(mut self, change: impl FnOnce(&mut State)) -> Env {
        change(self.edit());
        self
    }

    fn entry(&self, path: Path) -> Option<&Entry> {
        if path.unit == self.unit() {
            self.0.entries.get(&path.local)
        } else {
            self.0.graph.units.get(&path.unit)?.entry(path.local)
        }
    }

    pub fn constant(&self, path: Path) -> Option<&Constant> {
        match self.entry(path)? {
            Entry::Constant(constant) => Some(constant),
            Entry::Proved(certificate) => Some(certificate.theorem()),
            Entry::Inductive(_) => None,
        }
    }

    pub fn inductive(&self, path: Path) -> Option<&Inductive> {
        if let Entry::Inductive(inductive) = self.entry(path)? { Some(inductive) } else { None }
    }

    pub fn variable(&self, name: Name) -> Option<&Variable> {
        self.0.variables.get(&name).map(Arc::as_ref)
    }

    /// The certificate that [`Env::add_certificate`] stored, here or in an imported unit.
    pub fn certificate(&self, path: Path) -> Option<&Certificate> {
        if let Entry::Proved(certificate) = self.entry(path)? { Some(certificate) } else { None }
    }

    /// A level needs no declaration, but its unit must be this one or an imported one.
    fn know_level(&self, level: Level) -> Result<(), Error> {
        let Level::Variable(path, _) = level else { return Ok(()) };
        let visible = path.unit == self.unit() || self.0.graph.units.get(&path.unit).is_some();
        if visible && path.unit != Door::RESERVED_UNIT { Ok(()) } else { Err(Error::UnknownLevel(level)) }
    }

    /// Checks a constant, and gives it with the environment that has its constraints but not yet the constant.
    fn check_constant(
        &self,
        path: Path,
        kind: ConstantKind,
        ty: Term,
        body: Option<Term>,
        checks: Checks,
    ) -> Result<(Env, Arc<Constant>), Error> {
        let door = Door::new(self, checks);
        door.reserve(path)?;
        let dependencies = door.check_declaration(&ty, body.as_ref())?;
        let heights = dependencies.paths.iter().filter_map(|path| Some(self.constant(*path)?.height()));
        let height = if body.is_some() { heights.max().unwrap_or(0) + 1 } else { 0 };
        let fingerprint = body.as_ref().and_then(|body| fingerprint::of_definition(self, &ty, body));
        let constant = Constant { ty, body, kind, height, fingerprint, dependencies, bypasses: door.bypasses() };
        Ok((door.finish(), Arc::new(constant)))
    }

    fn with_entry(self, path: Path, entry: Entry) -> Env {
        self.edited(|state| state.entries.insert(path.local, entry))
    }

    pub fn add_axiom(&self, path: Path, ty: Term, checks: Checks) -> Result<Env, Error> {
        let (env, axiom) = self.check_constant(path, ConstantKind::Axiom, ty, None, checks)?;
        Ok(env.with_entry(path, Entry::Constant(axiom)))
    }

    /// Adds a transparent definition.
    pub fn add_definition(&self, path: Path, ty: Term, body: Term, checks: Checks) -> Result<Env, Error> {
        let (env, definition) = self.check_constant(path, ConstantKind::Definition, ty, Some(body), checks)?;
        Ok(env.with_entry(path, Entry::Constant(definition)))
    }

    /// Adds an opaque constant whose proof can be checked later, on any thread.
    pub fn add_theorem(&self, path: Path, ty: Term, checks: Checks) -> Result<(Env, Promise), Error> {
        let (env, theorem) = self.check_constant(path, ConstantKind::Opaque, ty, None, checks)?;
        Ok((env.clone().with_entry(path, Entry::Constant(theorem.clone())), Promise { env, path, theorem }))
    }

    pub fn add_inductive(&self, entry: InductiveEntry, checks: Checks) -> Result<Env, Error> {
        let mut door = Door::new(self, checks);
        inductive::check(&mut door, &entry)?;
        Ok(door.finish())
    }

    /// Adds a section variable. It is never removed: to end a section, go back to the environment from before it.
    pub fn add_variable(&self, name: Name, ty: Term, value: Option<Term>, checks: Checks) -> Result<Env, Error> {
        if self.variable(name).is_some() {
            return Err(Error::DuplicateName(name));
        }
        let door = Door::new(self, checks);
        let dependencies = door.check_declaration(&ty, value.as_ref())?;
        let variable = Arc::new(Variable { ty, value, dependencies, bypasses: door.bypasses() });
        Ok(door.finish().edited(|state| state.variables.insert(name, variable)))
    }

    /// Merges universe constraints in order, refusing the first that is inconsistent.
    pub fn add_constraints(&self, constraints: &[Constraint]) -> Result<Env, Error> {
        let mut env = self.clone();
        for &constraint in constraints {
            self.know_level(constraint.lower)?;
            self.know_level(constraint.upper)?;
            let state = env.edit();
            if state.graph.add(constraint)? {
                state.constraints.insert(constraint, ());
            }
        }
        Ok(env)
    }

    /// Merges the constraints of a proof and stores its certificate, which is then sealed and encoded with the unit.
    pub fn add_certificate(&self, certificate: &Certificate) -> Result<Env, Error> {
        let path = certificate.path();
        if path.unit != self.unit() || !self.constant(path).is_some_and(|theorem| certificate.certifies(theorem)) {
            return Err(Error::ForeignCertificate(path));
        }
        Ok(self.add_constraints(certificate.constraints())?.with_entry(path, Entry::Proved(certificate.clone())))
    }

    /// Ends the unit, so that others can import it.
    pub fn seal(&self) -> Result<Arc<Unit>, Error> {
        let state = &self.0;
        if !state.variables.is_empty() {
            return Err(Error::OpenVariables);
        }
        let constraints = state.constraints.entries().into_iter().map(|(constraint, ())| *constraint).collect();
        let entries = state.entries.entries().into_iter().cloned();
        Ok(Arc::new(Unit::new(state.unit, state.imports.to_vec(), entries, constraints)))
    }

    /// Makes a unit visible, with the units beneath it and all their constraints. Importing it again changes nothing.
    pub fn import(&self, unit: Arc<Unit>) -> Result<Env, Error> {
        let mut env = self.clone();
        let state = env.edit();
        if state.link(&unit)? {
            Arc::make_mut(&mut state.imports).push(unit);
        }
        Ok(env)
    }
}

impl State {
    /// Tells whether the unit is new.
    fn link(&mut self, unit: &Arc<Unit>) -> Result<bool, Error> {
        let known = self.graph.units.get(&unit.name());
        if known.is_some_and(|known| Arc::ptr_eq(known, unit)) {
            return Ok(false);
        }
        if known.is_some() || unit.name() == self.unit {
            return Err(Error::ConflictingUnits(unit.name()));
        }
        for beneath in unit.imports() {
            with_stack(|| self.link(beneath))?;
        }
        self.graph.units.insert(unit.name(), unit.clone());
        for edge in &unit.foreign_edges {
            self.graph.add(*edge)?;
        }
        Ok(true)
    }
}

/// As a host, an environment adds no constraint: `sort_le` holds only if its constraints entail it.
impl Host for Env {
    fn constant(&self, path: Path) -> Option<&Constant> {
        Env::constant(self, path)
    }

    fn inductive(&self, path: Path) -> Option<&Inductive> {
        Env::inductive(self, path)
    }

    fn variable(&self, name: Name) -> Option<(&Term, Option<&Term>)> {
        Env::variable(self, name).map(|variable| (variable.ty(), variable.value()))
    }

    fn sort_le(&self, lower: &Sort, upper: &Sort) -> bool {
        self.0.graph.entails_sort_le(lower, upper)
    }

    fn has_jets(&self) -> bool {
        self.0.has_jets
    }

    fn computations(&self) -> Option<&Computations> {
        self.0.computations.as_ref()
    }

    fn interrupted(&self) -> bool {
        self.0.interrupt.as_ref().is_some_and(|interrupt| interrupt())
    }
}
