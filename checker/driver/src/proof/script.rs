//! A proof that changes nothing outside itself. Its outcome is reused while all that it has read stands.

use std::sync::Arc;

use quod_elab::commands::Statement;
use quod_elab::state::{Monitor, Read, digest_of};
use quod_elab::{Code, State, World};
use quod_kernel::{Digest, Host, Promise};
use quod_syntax::{RawSentence, Span};

use super::outline::Outline;
use super::{Attempt, Evidence, Outcome};
use crate::cache::{Cache, Entry, Miss};
use crate::context::Context;
use crate::profile::Phase;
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
        let theorem = self.statement.path;
        match context.cache.as_ref().filter(|_| self.scrutiny != Scrutiny::Goals) {
            Some(cache) => context.profiler.time(Phase::Cache, || theorem.to_string(), || self.through(cache, context)),
            None => {
                context.explain_run(theorem, "the cache is off");
                self.run(context, &Monitor::default())
            }
        }
    }

    fn through(&self, cache: &Cache, context: &Context) -> Outcome {
        let Some(outline) = self.outline() else { return self.run(context, &Monitor::default()) };
        let (unit, key) = (self.state.unit(), self.key(context, &outline));
        match cache.get(unit, key).ok_or(Miss::Unknown).and_then(|entry| self.validated(entry)) {
            Ok(outcome) => return outcome.map_spans(|span| outline.expand(span)),
            Err(miss) => context.explain_run(self.statement.path, miss),
        }
        let monitor = Monitor::recording(context.interrupt());
        let outcome = self.run(context, &monitor);
        if depends_on_reads_alone(&outcome) {
            let world = World::new(&self.state, &monitor);
            world.record(Read::SectionContext);
            let reads = world.reads();
            let (answers, marks) = self.answers(&reads);
            let stored = outcome.clone().map_spans(|span| outline.compact(span));
            cache.insert(unit, key, &Entry { reads, answers, marks, outcome: stored });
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
        let refinement = refinement.as_ref().map(|refinement| (refinement.terms(), &refinement.default));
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

    /// The digest of the fingerprints, and a mark for each.
    fn answers(&self, reads: &[Read]) -> (Digest, Vec<[u8; 2]>) {
        let fingerprints = Vec::from_iter(reads.iter().map(|read| self.state.fingerprint(read).0));
        let marks = fingerprints.iter().map(|&[first, second, ..]| [first, second]).collect();
        (Digest::of_bytes(fingerprints.as_flattened()), marks)
    }

    fn validated(&self, entry: Entry) -> Result<Outcome, Miss> {
        let (answers, marks) = self.answers(&entry.reads);
        if answers != entry.answers {
            let changed = marks.iter().zip(&entry.marks).position(|(new, old)| new != old);
            return Err(Miss::Changed(changed.map(|position| entry.reads[position])));
        }
        let is_allowed = entry.outcome.evidence.as_ref().is_none_or(|evidence| self.universes_allow(evidence));
        is_allowed.then_some(entry.outcome).ok_or(Miss::Universes)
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
