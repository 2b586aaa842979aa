//! The audit of a snapshot. A proof in a file is run when something audited first rests on it.

use quod_audit::{Audit, Proof, Reason, Subject};
use quod_elab::state::{Declared, Standing};
use quod_elab::{Error, Global, Result, error, fail};
use quod_kernel::{Certificate, Path};
use quod_syntax::{Command, Span};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Snapshot;
use super::snapshot::Task;
use crate::containment::contain;
use crate::{Declaration, Diagnostic, Digests, Severity, assumptions, report};

/// A proof that has ended.
pub struct Finished {
    /// The theorem's full name.
    pub name: String,
    /// Sorted full names.
    pub assumptions: Vec<String>,
    pub digests: Digests,
    /// Why the theorem is not proved: it is admitted, has failed or has bypassed a check.
    pub refusal: Option<Diagnostic>,
}

fn names(audit: &mut Audit, snapshot: &Snapshot, subject: Subject) -> Vec<String> {
    let beneath = audit.assumptions(snapshot.state.env(), subject);
    let mut names: Vec<String> = beneath.iter().map(|assumption| assumption.subject.to_string()).collect();
    names.sort_unstable();
    names.dedup();
    names
}

impl Snapshot {
    /// The kernel's certificate for the very declaration that `theorem` is here, and not another of its path.
    fn certificate_from_file(&self, theorem: Path) -> Option<&Certificate> {
        let (env, job) = (self.state.env(), self.job(theorem)?);
        let constant = env.constant(theorem).filter(|_| env.certificate(theorem).is_none())?;
        job.outcome_without_waiting(self.context())
            .certificate
            .as_ref()
            .filter(|certificate| certificate.certifies(constant))
    }

    /// Lends an audit that has every proof beneath `subjects`, once their universe constraints have been merged.
    fn with_audit<T>(&self, subjects: &[Subject], work: impl FnOnce(&mut Audit) -> T) -> Result<T> {
        let mut env = self.state.env().clone();
        let (mut proofs, mut tried) = (Vec::<(Path, Proof)>::new(), FxHashSet::default());
        loop {
            let supplied: FxHashMap<Path, &Proof> = proofs.iter().map(|(path, proof)| (*path, proof)).collect();
            let mut audit = Audit::new(&supplied);
            let mut pending = Vec::new();
            for &subject in subjects {
                for assumption in audit.assumptions(self.state.env(), subject).iter() {
                    if let (Subject::Global(path), Reason::Unproved) = (assumption.subject, assumption.reason)
                        && tried.insert(path)
                    {
                        pending.push(path);
                    }
                }
            }
            if pending.is_empty() {
                return Ok(work(&mut audit));
            }
            while let Some(theorem) = pending.pop() {
                let Some(certificate) = self.certificate_from_file(theorem) else { continue };
                env = env.add_constraints(certificate.constraints()).map_err(|conflict| {
                    Error::from(conflict).with_note(format!("The constraints come from the proof of {theorem}."))
                })?;
                pending.extend(certificate.dependencies().paths.iter().filter(|path| tried.insert(**path)));
                proofs.push((theorem, certificate.into()));
            }
        }
    }

    pub(super) fn print_assumptions(&self, global: Global) -> Result<String> {
        self.with_audit(&[assumptions::subject(global)], |audit| assumptions::print(audit, &self.state, global))
    }

    /// The sorted full names of what the declaration `name` rests on.
    pub fn assumptions(&self, name: &str) -> std::result::Result<Vec<String>, Diagnostic> {
        let subject = assumptions::subject(self.reference(name)?);
        contain(|| self.with_audit(&[subject], |audit| names(audit, self, subject)))
            .map_err(|error| self.render(Severity::Error, &error, Span::new(0, name.len())))
    }

    /// What the `End` of a section has declared again is listed once, in its first place. The parameters of
    /// functors are not listed, though what rests on them says so, as `Print Assumptions` does.
    pub(super) fn audit_declarations(&self, declared: &[Declared]) -> Result<Vec<Declaration>> {
        let mut seen = FxHashSet::default();
        let declared: Vec<&Declared> =
            declared.iter().filter(|it| it.standing != Standing::Parameter && seen.insert(it.path)).collect();
        let subjects: Vec<Subject> = declared.iter().map(|declared| Subject::Global(declared.path)).collect();
        self.with_audit(&subjects, |audit| {
            declared
                .iter()
                .map(|declared| report::declaration(audit, self.state.env(), declared, false, true))
                .collect()
        })
    }

    /// Has the kernel check the open proof, as `Qed` would, or takes the one that has just ended; then audits it.
    pub fn finish(&self) -> std::result::Result<Finished, Diagnostic> {
        contain(|| self.try_finish()).map_err(|error| self.render(Severity::Error, &error, Span::default()))
    }

    fn try_finish(&self) -> Result<Finished> {
        if let Task::Left(name) = self.task {
            fail!(BadCommand, "This state was started on {}, but another proof has been opened since.", name);
        }
        let mut ended = self.clone();
        if let Some(outcome) = ended.conclude(&Command::Qed, &[], &self.monitor())? {
            ended.state = outcome.state;
        }
        let Some(subject) = ended.concluded else { fail!(BadCommand, "There is no proof to finish.") };
        let env = ended.state.env();
        ended.with_audit(&[subject], |audit| {
            let own = audit.assumptions(env, subject).iter().find(|it| it.subject == subject).map(|it| it.reason);
            let refusal = own.map(|reason| match reason {
                Reason::Axiom | Reason::Variable => error!(Admitted, "{} is admitted.", subject.to_string()),
                Reason::Unproved => error!(IncompleteProof, "The proof of {} has failed.", subject.to_string()),
                Reason::Guard | Reason::Positivity | Reason::Universes => {
                    error!(Kernel, "{} passes only with a check of the kernel turned off.", subject.to_string())
                }
            });
            Finished {
                name: subject.to_string(),
                assumptions: names(audit, &ended, subject),
                digests: Digests { statement: audit.statement(env, subject), evidence: audit.evidence(env, subject) },
                refusal: refusal.map(|error| ended.render(Severity::Error, &error, Span::default())),
            }
        })
    }
}
