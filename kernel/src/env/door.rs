//! The check of one declaration: the trusted host, which collects universe constraints and bypasses.

use super::transfer::Receipt;
use super::unit::Entry;
use super::universes::Graph;
use super::{Constraint, Env};
use crate::machine::{Arenas, Machine, Scope};
use crate::typing::Typer;
use crate::{
    Bypasses, Checks, Computations, Constant, Dependencies, Error, Host, Inductive, Kind, Name, Path, Sort, Term,
};
use rustc_hash::FxHashSet;
use std::cell::{Cell, RefCell};
use std::sync::Arc;

pub(crate) struct Door {
    env: Env,
    checks: Checks,
    bypasses: Cell<Bypasses>,
    /// Each new constraint, with the graph that has it and those before it.
    added: RefCell<Vec<(Constraint, Graph)>>,
    /// The inequalities between sorts that have been granted.
    granted: RefCell<Vec<(Sort, Sort)>>,
    /// Only then can something that was granted fail to hold.
    has_retracted: Cell<bool>,
    reserved: RefCell<Vec<Path>>,
}

impl Door {
    /// No declaration may mention a level of this unit.
    pub const RESERVED_UNIT: &str = "<kernel>";

    pub fn new(env: &Env, checks: Checks) -> Door {
        let (bypasses, added, granted, has_retracted, reserved) = Default::default();
        Door { env: env.clone(), checks, bypasses, added, granted, has_retracted, reserved }
    }

    /// Refuses a path that is taken, or that belongs to another unit.
    pub fn reserve(&self, path: Path) -> Result<(), Error> {
        if path.unit != self.env.unit() {
            Err(Error::ForeignPath(path))
        } else if self.env.entry(path).is_some() {
            Err(Error::DuplicatePath(path))
        } else {
            self.reserved.borrow_mut().push(path);
            Ok(())
        }
    }

    /// Refuses evars, loose `Rel`s and unknown levels, and lists what the terms mention.
    pub fn scan<'t>(&self, terms: impl IntoIterator<Item = &'t Term>) -> Result<Dependencies, Error> {
        let (mut paths, mut variables) = (FxHashSet::default(), FxHashSet::default());
        for term in terms {
            let mut verdict = if term.is_closed() { Ok(()) } else { Err(Error::LooseRel) };
            term.visit(|term| {
                match term.kind() {
                    _ if verdict.is_err() => return false,
                    Kind::Const(path) | Kind::Ind(path) | Kind::Construct(path, _) => paths.extend([*path]),
                    Kind::Match(case) => paths.extend([case.inductive]),
                    Kind::Numeral(numeral) => paths.extend([numeral.inductive]),
                    Kind::Var(name) => variables.extend([*name]),
                    Kind::Evar(evar, _) => verdict = Err(Error::Evar(*evar)),
                    Kind::Sort(sort) => verdict = sort.parts().iter().try_for_each(|part| self.env.know_level(part.0)),
                    _ => {}
                }
                true
            });
            verdict?;
        }
        let mut dependencies = Dependencies { paths: Vec::from_iter(paths), variables: Vec::from_iter(variables) };
        dependencies.paths.sort_unstable();
        dependencies.variables.sort_unstable();
        Ok(dependencies)
    }

    /// Runs some typing, and records whether it let an unguarded fixpoint pass.
    pub fn typing<'a, T>(
        &self,
        machine: &Machine<'a>,
        work: impl FnOnce(&mut Typer<'_, 'a>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut typer = Typer::new(machine, self.checks.guard);
        let result = work(&mut typer)?;
        self.bypasses.update(|bypasses| Bypasses { guard: bypasses.guard || typer.guard_bypassed, ..bypasses });
        Ok(result)
    }

    /// Checks that `ty` is a type and that the value, if any, has it.
    pub fn check_declaration(&self, ty: &Term, value: Option<&Term>) -> Result<Dependencies, Error> {
        let dependencies = self.scan([ty].into_iter().chain(value))?;
        let arenas = Arenas::default();
        self.typing(&Machine::new(self, &arenas), |typer| {
            let ty = typer.check_type(ty, Scope::EMPTY)?;
            value.map_or(Ok(()), |value| typer.check(value, Scope::EMPTY, ty))
        })?;
        Ok(dependencies)
    }

    /// Checks a proof of a statement that has been checked before.
    pub fn check_proof(&self, proof: &Term, statement: &Term) -> Result<(), Error> {
        let arenas = Arenas::default();
        let machine = Machine::new(self, &arenas);
        self.typing(&machine, |typer| typer.check(proof, Scope::EMPTY, machine.load(statement)))
    }

    /// Whether a failure of positivity is let pass, which is then recorded.
    pub fn bypass_positivity(&self) -> bool {
        self.bypasses.update(|bypasses| Bypasses { positivity: true, ..bypasses });
        !self.checks.positivity
    }

    pub fn bypasses(&self) -> Bypasses {
        self.bypasses.get()
    }

    pub fn constraints(&self) -> Vec<Constraint> {
        self.added.borrow().iter().map(|(constraint, _)| *constraint).collect()
    }

    /// What has been granted, less what held only under constraints that were retracted.
    pub fn premises(&self) -> Vec<(Sort, Sort)> {
        let (added, mut granted) = (self.added.borrow(), self.granted.take());
        let graph = added.last().map_or(&self.env.0.graph, |(_, graph)| graph);
        let mut seen = FxHashSet::default();
        let holds = |(lower, upper): &(Sort, Sort)| !self.has_retracted.get() || graph.entails_sort_le(lower, upper);
        granted.retain(|pair| seen.insert(pair.clone()) && holds(pair));
        granted
    }

    pub fn declare_inductive(&mut self, inductive: Inductive) {
        self.env.edit().entries.insert(inductive.path.local, Entry::Inductive(Arc::new(inductive)));
    }

    /// The environment with the new constraints.
    pub fn finish(self) -> Env {
        let (mut env, mut granted, mut seen) = (self.env, self.granted.into_inner(), FxHashSet::default());
        granted.retain(|pair| seen.insert(pair.clone()));
        env.edit().receipt = Arc::new(Receipt { paths: self.reserved.into_inner(), granted });
        for (constraint, graph) in self.added.into_inner() {
            let state = env.edit();
            state.constraints.insert(constraint, ());
            state.graph = graph;
        }
        env
    }
}

impl Host for Door {
    fn constant(&self, path: Path) -> Option<&Constant> {
        self.env.constant(path)
    }

    fn inductive(&self, path: Path) -> Option<&Inductive> {
        self.env.inductive(path)
    }

    fn variable(&self, name: Name) -> Option<(&Term, Option<&Term>)> {
        Host::variable(&self.env, name)
    }

    fn sort_le(&self, lower: &Sort, upper: &Sort) -> bool {
        let mut added = self.added.borrow_mut();
        let mut graph = added.last().map_or(&self.env.0.graph, |(_, graph)| graph).clone();
        let holds = graph.sort_le(lower, upper, |graph, constraint| {
            let outcome = graph.add(constraint);
            if outcome == Ok(true) {
                added.push((constraint, graph.clone()));
            }
            outcome.is_ok()
        });
        if holds && !lower.is_prop() && !lower.is_set() {
            self.granted.borrow_mut().push((lower.clone(), upper.clone()));
        }
        if !holds && !self.checks.universes {
            self.bypasses.update(|bypasses| Bypasses { universes: true, ..bypasses });
        }
        holds || !self.checks.universes
    }

    fn constraint_count(&self) -> usize {
        self.added.borrow().len()
    }

    fn retract_constraints(&self, count: usize) {
        self.has_retracted.set(true);
        self.added.borrow_mut().truncate(count);
    }

    fn has_jets(&self) -> bool {
        self.env.has_jets()
    }

    fn computations(&self) -> Option<&Computations> {
        self.env.computations()
    }

    fn interrupted(&self) -> bool {
        self.env.interrupted()
    }
}
