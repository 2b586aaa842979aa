//! Checks a bundle through the doors of the kernel.
//!
//! One thread declares everything in order, while the others check proofs. The universe constraints of the proofs
//! are merged at the end.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use quod_kernel::{Certificate, Checks, Digest, Env, Error, Interrupt, Name, Promise};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Bundle, Content, Malformed, Member, Record, Unit};
use crate::memory::MemoryLimit;
use crate::{Assumptions, Audit, Proof, Subject};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub jobs: usize,
    /// For each declaration and each proof.
    pub timeout: Duration,
    /// In bytes, for the same.
    pub memory: usize,
    /// Whether long computations run on jets, or by unfolding alone.
    pub has_jets: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Malformed(#[from] Malformed),
    #[error("its check has run out of time or memory")]
    Limit,
    #[error(transparent)]
    Kernel(Error),
    #[error("its check has met a bug in quod")]
    Panic,
}

impl From<Error> for Cause {
    fn from(error: Error) -> Cause {
        if error == Error::Interrupted { Cause::Limit } else { Cause::Kernel(error) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name} is refused: {cause}")]
pub struct Refusal {
    /// Of a declaration, or of a unit whose imports conflict.
    pub name: String,
    pub script: Name,
    pub line: u32,
    pub cause: Cause,
}

impl Refusal {
    fn of_record(unit: &Unit, record: &Record, cause: Cause) -> Refusal {
        let Member { path, line, .. } = record.first();
        Refusal { name: path.to_string(), script: unit.source, line, cause }
    }

    fn of_unit(unit: &Unit, error: Error) -> Refusal {
        Refusal { name: unit.name.to_string(), script: unit.source, line: 1, cause: error.into() }
    }
}

/// What the kernel has found one declaration to rest on.
pub struct Standing {
    pub member: Member,
    pub script: Name,
    pub assumptions: Assumptions,
    /// Of its statement and of its evidence, if they were asked for.
    pub digests: Option<(Digest, Digest)>,
}

pub struct Verification<'b> {
    bundle: &'b Bundle<'b>,
    pub(crate) limits: Limits,
    /// At the end of each unit, or where it was refused.
    environments: FxHashMap<Name, Env>,
    /// The accepted proofs.
    certificates: Vec<Certificate>,
    refusals: Vec<Refusal>,
}

struct Job<'b> {
    unit: &'b Unit<'b>,
    record: &'b Record<'b>,
    promise: Promise,
    checks: Checks,
    /// Among all the jobs.
    position: usize,
}

/// What has come of a job.
struct Outcome<'b> {
    job: Job<'b>,
    result: Result<Certificate, Cause>,
}

impl Limits {
    /// For work that starts now.
    pub(crate) fn interrupt(self) -> Option<Interrupt> {
        let (deadline, memory) = (Instant::now().checked_add(self.timeout), MemoryLimit::new(self.memory));
        Some(Arc::new(move || deadline.is_some_and(|deadline| Instant::now() > deadline) || memory.is_passed()))
    }

    /// Runs a check under the limits, and keeps a panic from ending the others.
    fn apply<T>(self, check: impl FnOnce(Option<Interrupt>) -> Result<T, Cause>) -> Result<T, Cause> {
        catch_unwind(AssertUnwindSafe(|| check(self.interrupt()))).unwrap_or(Err(Cause::Panic))
    }
}

/// Takes jobs until there are no more. Each proof is decoded here, and dropped once it is checked.
fn check_proofs<'b>(queue: &Mutex<Receiver<Job<'b>>>, limits: Limits) -> Vec<Outcome<'b>> {
    let check = |job: Job<'b>| {
        let fulfil = |interrupt| Ok(job.promise.with_interrupt(interrupt).fulfil(job.record.proof()?, job.checks)?);
        Outcome { result: limits.apply(fulfil), job }
    };
    std::iter::from_fn(|| queue.lock().ok()?.recv().ok()).map(check).collect()
}

fn declare(env: &Env, record: &Record) -> Result<(Env, Option<(Promise, Checks)>), Cause> {
    let (path, (content, checks)) = (record.first().path, record.statement()?);
    Ok(match content {
        Content::Axiom { ty } => (env.add_axiom(path, ty, checks)?, None),
        Content::Definition { ty, body } => (env.add_definition(path, ty, body, checks)?, None),
        Content::Block(entry) => (env.add_inductive(entry, checks)?, None),
        Content::Theorem { ty, .. } => {
            let (env, promise) = env.add_theorem(path, ty, checks)?;
            (env, Some((promise, checks)))
        }
    })
}

impl<'b> Verification<'b> {
    /// The result is the same for any number of jobs.
    pub fn new(bundle: &'b Bundle<'b>, limits: Limits) -> Verification<'b> {
        let (environments, certificates, refusals) = Default::default();
        let mut verification = Verification { bundle, limits, environments, certificates, refusals };
        let (sender, receiver) = channel();
        let queue = Mutex::new(receiver);
        let (declared, mut outcomes) = thread::scope(|scope| {
            // If the system has no more threads to give, the others do the work.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, || check_proofs(&queue, limits)).ok();
            let workers: Vec<_> = (1..limits.jobs).map_while(spawn).collect();
            let declared = verification.declare_all(sender);
            let mut outcomes = check_proofs(&queue, limits);
            outcomes.extend(workers.into_iter().flat_map(|worker| worker.join().expect("a job contains its panic")));
            (declared, outcomes)
        });
        outcomes.sort_by_key(|outcome| outcome.job.position);
        verification.merge_constraints(&mut outcomes);
        for Outcome { job, result } in outcomes {
            match result {
                Ok(certificate) => verification.certificates.push(certificate),
                Err(cause) => verification.refusals.push(Refusal::of_record(job.unit, job.record, cause)),
            }
        }
        verification.refusals.extend(declared.err());
        verification
    }

    /// Stops at the first refusal, since what follows may mention what is refused.
    fn declare_all(&mut self, jobs: Sender<Job<'b>>) -> Result<(), Refusal> {
        let (mut sealed, mut position) = (FxHashMap::default(), 0);
        for unit in &self.bundle.units {
            let import = |env: Env, name| env.import(Arc::clone(sealed.get(name).ok_or(Error::MalformedImage)?));
            let imported = unit.imports.iter().try_fold(Env::new(unit.name).with_jets(self.limits.has_jets), import);
            let imported = imported.map_err(|error| Refusal::of_unit(unit, error))?;
            let env = self.environments.entry(unit.name).insert_entry(imported).into_mut();
            for record in &unit.records {
                let declared = self.limits.apply(|interrupt| declare(&env.with_interrupt(interrupt), record));
                let (grown, promised) = declared.map_err(|cause| Refusal::of_record(unit, record, cause))?;
                *env = grown.with_interrupt(None);
                if let Some((promise, checks)) = promised {
                    jobs.send(Job { unit, record, promise, checks, position }).expect("the queue outlives its sender");
                    position += 1;
                }
            }
            sealed.insert(unit.name, env.seal().map_err(|error| Refusal::of_unit(unit, error))?);
        }
        Ok(())
    }

    /// A proof stands only if its constraints agree with those of all that shares a unit with it. It is enough to
    /// look at the units that no other imports.
    fn merge_constraints(&self, outcomes: &mut [Outcome]) {
        let units = self.bundle.units.iter().rev().filter(|unit| self.environments.contains_key(&unit.name));
        let imported: FxHashSet<Name> = units.clone().flat_map(|unit| &unit.imports).copied().collect();
        for top in units.clone().filter(|unit| !imported.contains(&unit.name)) {
            let mut beneath = FxHashSet::from_iter([top.name]);
            for unit in units.clone() {
                if beneath.contains(&unit.name) {
                    beneath.extend(&unit.imports);
                }
            }
            let mut env = self.environments[&top.name].clone();
            for outcome in outcomes.iter_mut().filter(|outcome| beneath.contains(&outcome.job.unit.name)) {
                let Ok(certificate) = &outcome.result else { continue };
                match env.add_constraints(certificate.constraints()) {
                    Ok(merged) => env = merged,
                    Err(conflict) => outcome.result = Err(conflict.into()),
                }
            }
        }
    }

    pub fn bundle(&self) -> &'b Bundle<'b> {
        self.bundle
    }

    /// In the order of the bundle, which is accepted if there is none.
    pub fn refusals(&self) -> &[Refusal] {
        &self.refusals
    }

    pub fn proofs_accepted(&self) -> usize {
        self.certificates.len()
    }

    pub(crate) fn env(&self, unit: Name) -> Option<&Env> {
        self.environments.get(&unit)
    }

    /// Of everything that has been declared, in order. A refused proof counts as missing.
    pub fn standings(&self, with_digests: bool) -> Vec<Standing> {
        let proofs: Vec<_> = self.certificates.iter().map(|it| (it.path(), Proof::from(it))).collect();
        let proofs = proofs.iter().map(|(path, proof)| (*path, proof)).collect();
        let (mut audit, mut standings) = (Audit::new(&proofs), Vec::new());
        for unit in &self.bundle.units {
            let Some(env) = self.env(unit.name) else { break };
            let members = unit.records.iter().flat_map(Record::members);
            for &member in members.take_while(|it| env.constant(it.path).is_some() || env.inductive(it.path).is_some())
            {
                let subject = Subject::Global(member.path);
                let digests = with_digests.then(|| (audit.statement(env, subject), audit.evidence(env, subject)));
                let assumptions = audit.assumptions(env, subject);
                standings.push(Standing { member, script: unit.source, assumptions, digests });
            }
        }
        standings
    }
}
