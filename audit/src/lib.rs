//! What checked declarations say, and what they rest on. It reads the kernel's own records and nothing else.
//!
//! An [`Audit`] remembers each answer by its path, so a whole development takes one visit per declaration.

#![forbid(unsafe_code)]

mod assumptions;
pub mod bundle;
mod chains;
mod development;
mod digests;
pub mod explicit;
pub mod lock;
pub mod memory;
mod node;
pub mod obligation;
mod policy;

use quod_kernel::{Bypasses, Certificate, Dependencies, Digest, Name, Path};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub use assumptions::{Assumption, Assumptions, Generics, Reason};
pub use chains::Chain;
pub use development::{Development, Unresolved, readings};
pub use policy::{AllowanceUse, Judgement, Reliance};

/// What can be audited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Subject {
    /// A variable of a section that is still open.
    Variable(Name),
    /// A constant, or an inductive type with its constructors.
    Global(Path),
}

impl std::fmt::Display for Subject {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Subject::Variable(name) => name.fmt(formatter),
            Subject::Global(path) => path.fmt(formatter),
        }
    }
}

/// What an audit reads of a [`Certificate`]. Unlike a certificate it can be stored, so its supplier vouches for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    pub dependencies: Dependencies,
    pub bypasses: Bypasses,
    pub digest: Digest,
}

impl From<&Certificate> for Proof {
    fn from(certificate: &Certificate) -> Proof {
        let dependencies = certificate.dependencies().clone();
        Proof { dependencies, bypasses: certificate.bypasses(), digest: certificate.digest() }
    }
}

/// The answers so far. The environments given to one audit must agree on every subject that they share.
pub struct Audit<'p> {
    proofs: &'p FxHashMap<Path, &'p Proof>,
    generics: Option<&'p Generics>,
    assumptions: FxHashMap<Subject, Assumptions>,
    statements: FxHashMap<Subject, Digest>,
    evidence: FxHashMap<Subject, Digest>,
}

impl<'p> Audit<'p> {
    /// `proofs` covers theorems whose certificates the environments do not hold. A theorem with neither is unproved.
    pub fn new(proofs: &'p FxHashMap<Path, &'p Proof>) -> Audit<'p> {
        let (assumptions, statements, evidence) = Default::default();
        Audit { proofs, generics: None, assumptions, statements, evidence }
    }

    /// The same audit, which tells parameters from axioms.
    pub fn with_generics(self, generics: &'p Generics) -> Audit<'p> {
        Audit { generics: Some(generics), ..self }
    }
}
