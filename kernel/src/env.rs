//! Environments and their doors.
#![allow(unused)]
use crate::*;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    Equal,
    Subtype,
}
pub fn convertible(host: &dyn Host, a: &Term, b: &Term, relation: Relation) -> Result<bool, Error> {
    todo!()
}
pub fn normalize(host: &dyn Host, term: &Term) -> Result<Term, Error> {
    todo!()
}
pub fn infer(host: &dyn Host, term: &Term) -> Result<Term, Error> {
    todo!()
}
pub fn check_guard(host: &dyn Host, fix: &Term) -> Result<(), Error> {
    todo!()
}

/// `lower + gap <= upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Constraint {
    pub lower: Level,
    pub gap: i32,
    pub upper: Level,
}
pub type Interrupt = Arc<dyn Fn() -> bool + Send + Sync>;
#[derive(Clone)]
pub struct Env(Arc<()>);
pub struct Unit(());
#[derive(Clone)]
pub struct Promise(());
#[derive(Clone, Debug)]
pub struct Certificate(());
impl Env {
    pub fn new(unit: Name) -> Env {
        todo!()
    }
    pub fn unit(&self) -> Name {
        todo!()
    }
    pub fn with_interrupt(&self, interrupt: Option<Interrupt>) -> Env {
        todo!()
    }
    pub fn constant(&self, path: Path) -> Option<&Constant> {
        todo!()
    }
    pub fn inductive(&self, path: Path) -> Option<&Inductive> {
        todo!()
    }
    pub fn variable(&self, name: Name) -> Option<&Variable> {
        todo!()
    }
    /// The certificate that `add_certificate` stored, here or in an imported unit.
    pub fn certificate(&self, path: Path) -> Option<&Certificate> {
        todo!()
    }
    pub fn add_axiom(&self, path: Path, ty: Term, checks: Checks) -> Result<Env, Error> {
        todo!()
    }
    pub fn add_definition(&self, path: Path, ty: Term, body: Term, checks: Checks) -> Result<Env, Error> {
        todo!()
    }
    pub fn add_theorem(&self, path: Path, ty: Term, checks: Checks) -> Result<(Env, Promise), Error> {
        todo!()
    }
    pub fn add_inductive(&self, entry: InductiveEntry, checks: Checks) -> Result<Env, Error> {
        todo!()
    }
    pub fn add_variable(&self, name: Name, ty: Term, value: Option<Term>, checks: Checks) -> Result<Env, Error> {
        todo!()
    }
    pub fn add_constraints(&self, constraints: &[Constraint]) -> Result<Env, Error> {
        todo!()
    }
    /// Merges the certificate's constraints and stores it, so that it is sealed and encoded with the unit.
    pub fn add_certificate(&self, certificate: &Certificate) -> Result<Env, Error> {
        todo!()
    }
    pub fn seal(&self) -> Result<Arc<Unit>, Error> {
        todo!()
    }
    pub fn import(&self, unit: Arc<Unit>) -> Result<Env, Error> {
        todo!()
    }
}
impl Host for Env {
    fn constant(&self, path: Path) -> Option<&Constant> {
        todo!()
    }
    fn inductive(&self, path: Path) -> Option<&Inductive> {
        todo!()
    }
    fn variable(&self, name: Name) -> Option<(&Term, Option<&Term>)> {
        todo!()
    }
    fn sort_le(&self, lower: &Sort, upper: &Sort) -> bool {
        todo!()
    }
}
impl Unit {
    pub fn name(&self) -> Name {
        todo!()
    }
    pub fn imports(&self) -> &[Arc<Unit>] {
        todo!()
    }
    /// The paths of the unit's constants and inductive types, sorted.
    pub fn paths(&self) -> Vec<Path> {
        todo!()
    }
    pub fn encode(&self) -> Vec<u8> {
        todo!()
    }
    /// `resolve` gives the units that the image imports, by name.
    pub fn from_trusted_image(
        image: &'static [u8],
        resolve: impl FnMut(Name) -> Option<Arc<Unit>>,
    ) -> Result<Arc<Unit>, Error> {
        todo!()
    }
}
impl Promise {
    pub fn path(&self) -> Path {
        todo!()
    }
    pub fn with_interrupt(&self, interrupt: Option<Interrupt>) -> Promise {
        todo!()
    }
    pub fn fulfil(&self, body: Term, checks: Checks) -> Result<Certificate, Error> {
        todo!()
    }
}
impl Certificate {
    pub fn path(&self) -> Path {
        todo!()
    }
    pub fn dependencies(&self) -> &Dependencies {
        todo!()
    }
    pub fn bypasses(&self) -> Bypasses {
        todo!()
    }
    pub fn constraints(&self) -> &[Constraint] {
        todo!()
    }
}
