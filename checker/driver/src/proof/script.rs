//! A proof that changes nothing outside itself. Its outcome is reused while all that it has read stands.

use std::sync::Arc;

use quod_elab::commands::Statement;
use quod_elab::state::{Monitor, Read, digest_of};
use quod_elab::{Code, State, World};
use quod_kernel::{Digest, Host, Promise};
use quod_syntax::{RawSentence, Span};

use super::outline::Outline;
use super::{Attempt, Evidence, Outcome};
use crate::cache::Entry;
use crate::context::Context;
use crate::{Scrutiny, WorkKind};

#[derive(Clone)]
pub(crate) struct Script {
    pub statement: Statement,
    /// From before the theorem is declared.
    pub state: State,
    /// The whole file.
    pub text: Arc<str>,
    pub scrutiny: Scrutiny,
    pub steps: Vec<RawSentence>,
    pub ending: Span,
    /// For an opaque theorem. The kernel checks any other body when it is declared.
    pub promise: Option<Promise>,
}

impl Script {
    /// An estimate of the work, in bytes of text.
    pub fn weight(&self) -> u32 {
        self.ending.end - self.steps.first().map_or(self.ending, |step| step.span).start
    }

    /// Whether it is to be run at all.
    pub fn is_wanted(&self) -> bool {
        self.scrutiny != Scrutiny::Statements || self.state.needs_proofs()
    }

    fn outline(&self) -> Option<Outline> {
        Outline::new(&self.text, self.steps.iter().map(|step| step.span).chain([self.ending]))
    }

    /// Under which the cache keeps its outcome.
    pub fn cache_key(&self, context: &Context) -> Option<Digest> {
        Some(self.key(context, &self.outline()?))
    }

    pub fn outcome(&self, context: &Context) -> Outcome {
        let cache = context.cache.as_ref().filter(|_| self.scrutiny != Scrutiny::Goals);
        let Some((cache, outline)) = cache.and_then(|cache| Some((cache, self.outline()?))) else {
            return self.run(context, &Monitor::default());
        };
        let (unit, key) = (self.state.unit(), self.key(context, &outline));
        if let Some(entry) = cache.get(unit, key).filter(|entry| self.is_valid(entry)) {
            return entry.outcome.map_spans(|span| outline.expand(span));
        }
        let monitor = Monitor::recording(context.interrupt());
        let outcome = self.run(context, &monitor);
        if depends_on_reads_alone(&outcome) {
            let world = World::new(&self.state, &monitor);
            world.record(Read::SectionContext);
            let reads = world.reads();
            let stored = outcome.clone().map_spans(|span| outline.compact(span));
            cache.insert(unit, key, &Entry { answers: self.answers(&reads), reads, outcome: stored });
        }
        outcome
    }

    fn run(&self, context: &Context, monitor: &Monitor) -> Outcome {
        context.logged(WorkKind::Proof, self.statement.path, || {
            self.run_steps(context, monitor).end(&self.state, self.ending, self.promise.as_ref())
        })
    }

    /// All but the ending, without the cache.
    pub fn run_steps<'a>(&'a self, context: &'a Context, monitor: &'a Monitor) -> Attempt<'a> {
        let mut attempt = Attempt::new(context, monitor, &self.text, self.scrutiny, self.statement.clone());
        for &step in &self.steps {
            attempt.step(&self.state, step);
        }
        attempt
    }

    /// All that a run is given, as opposed to what it asks for.
    fn key(&self, context: &Context, outline: &Outline) -> Digest {
        let Statement { header, path, ty, binders, first_level, using, refinement, functions, .. } = &self.statement;
        let functions = functions.iter().map(|it| (it.header.name.name, &it.ty, it.binders.len(), &it.candidates));
        let functions: Vec<_> = functions.collect();
        let refinement = refinement.as_ref().map(quod_elab::commands::Refinement::terms);
        let binders: Vec<_> = binders.iter().map(|binder| binder.name).collect();
        let circumstances = (self.state.needs_proofs(), self.promise.is_some(), context.settings.timeout);
        digest_of(&(
            path,
            ty,
            binders,
            first_level,
            using,
            refinement,
            functions,
            header.checks,
            circumstances,
            &outline.text,
        ))
    }

    fn answers(&self, reads: &[Read]) -> Digest {
        let mut hasher = blake3::Hasher::new();
        for read in reads {
            hasher.update(&self.state.fingerprint(read).0);
        }
        Digest(hasher.finalize().into())
    }

    fn is_valid(&self, entry: &Entry) -> bool {
        self.answers(&entry.reads) == entry.answers
            && entry.outcome.evidence.as_ref().is_none_or(|evidence| self.universes_allow(evidence))
    }

    /// Universe constraints have no fingerprint, since nearly every declaration adds some. Instead, what the kernel
    /// added must still be consistent, and what it relied on must still follow.
    fn universes_allow(&self, evidence: &Evidence) -> bool {
        let Some(promise) = &self.promise else { return false };
        let env = promise.env().add_constraints(&evidence.constraints);
        env.is_ok_and(|env| evidence.premises.iter().all(|(lower, upper)| env.sort_le(lower, upper)))
    }
}

/// Limits depend on the machine, the suggestions for an unknown name on every name, and the kernel's refusals, bypassed
/// or not, on reads that leave no record.
fn depends_on_reads_alone(outcome: &Outcome) -> bool {
    use Code::{Guard, Internal, Kernel, Limit, Universe, UnknownName};
    let code = outcome.failure.as_ref().map(|(_, error)| error.code);
    !matches!(code, Some(Limit | Internal | UnknownName | Kernel | Universe | Guard))
        && outcome.evidence.as_ref().is_none_or(|evidence| !evidence.proof.bypasses.universes)
}
