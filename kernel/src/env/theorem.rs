//! Opaque proofs, which are checked apart from their statements.

use super::{Constraint, Door, Env, Interrupt};
use crate::{Bypasses, Checks, Computations, Constant, Dependencies, Digest, Error, Path, Sort, Term};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The right to prove a theorem, in the environment from before it was declared.
#[derive(Clone)]
pub struct Promise {
    pub(super) env: Env,
    pub(super) path: Path,
    pub(super) theorem: Arc<Constant>,
}

impl Promise {
    pub fn path(&self) -> Path {
        self.path
    }

    /// The environment in which the proof is checked. It has the constraints of the statement.
    pub fn env(&self) -> &Env {
        &self.env
    }

    /// The same promise, polling another interrupt.
    pub fn with_interrupt(&self, interrupt: Option<Interrupt>) -> Promise {
        Promise { env: self.env.with_interrupt(interrupt), ..self.clone() }
    }

    /// The same promise, whose check need not repeat these computations.
    pub fn with_computations(&self, computations: Option<Computations>) -> Promise {
        Promise { env: self.env.with_computations(computations), ..self.clone() }
    }

    /// Checks that `body` proves the statement.
    pub fn fulfil(&self, body: Term, checks: Checks) -> Result<Certificate, Error> {
        let door = Door::new(&self.env, checks);
        let dependencies = door.scan([&body])?;
        door.check_proof(&body, self.theorem.ty())?;
        Ok(Certificate(Arc::new(Record {
            path: self.path,
            theorem: self.theorem.clone(),
            dependencies,
            bypasses: door.bypasses(),
            constraints: door.constraints(),
            premises: door.premises(),
            digest: body.digest(),
        })))
    }
}

#[derive(Debug, Serialize, Deserialize)]
struct Record {
    path: Path,
    theorem: Arc<Constant>,
    dependencies: Dependencies,
    bypasses: Bypasses,
    constraints: Vec<Constraint>,
    premises: Vec<(Sort, Sort)>,
    digest: Digest,
}

/// Evidence that a theorem has a proof, provided that the proof's constraints hold.
#[derive(Clone, Debug)]
pub struct Certificate(Arc<Record>);

impl Certificate {
    pub fn path(&self) -> Path {
        self.0.path
    }

    /// Whether this is the very declaration that was proved, and not another of the same path.
    pub fn certifies(&self, constant: &Constant) -> bool {
        std::ptr::eq(self.theorem(), constant)
    }

    pub fn theorem(&self) -> &Constant {
        &self.0.theorem
    }

    /// What the proof mentions.
    pub fn dependencies(&self) -> &Dependencies {
        &self.0.dependencies
    }

    pub fn bypasses(&self) -> Bypasses {
        self.0.bypasses
    }

    /// The universe constraints that the proof needs beyond those of its environment.
    pub fn constraints(&self) -> &[Constraint] {
        &self.0.constraints
    }

    /// The inequalities `lower <= upper` that the check has relied on, whichever constraints made them hold.
    pub fn premises(&self) -> &[(Sort, Sort)] {
        &self.0.premises
    }

    /// The digest of the proof.
    pub fn digest(&self) -> Digest {
        self.0.digest
    }
}

/// Serialisation within the image of a unit. A public `Deserialize` would let anyone forge a certificate.
pub(super) mod stored {
    use super::{Arc, Certificate};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(certificate: &Certificate, serializer: S) -> Result<S::Ok, S::Error> {
        certificate.0.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Certificate, D::Error> {
        Arc::deserialize(deserializer).map(Certificate)
    }
}
