//! What the interface pass does with a proof: hand it to a job, run it, or skip it.

use std::sync::Arc;

use quod_elab::commands::Statement;
use quod_elab::state::Monitor;
use quod_elab::{Error, Result, State, World, error};
use quod_kernel::{Path, Promise, Term};
use quod_syntax::{Command, RawSentence, Sentence, SentenceClass, Span, next_sentence, parse_sentence};
use quod_tactics::ProofState;

use super::gaps::{Gaps, words};
use super::services::Services;
use super::{Input, Pass};
use crate::WorkKind;
use crate::containment::contain;
use crate::profile::{Phase, sentence_label};
use crate::proof::{Attempt, Job, Outcome, Script};

/// Commands that cannot stand inside a proof. One of them means that its ending has been forgotten.
const OUTSIDE_PROOFS: &[&str] =
    &["Theorem", "Lemma", "Fact", "Remark", "Corollary", "Proposition", "Property", "Goal", "Section", "Module", "End"];

pub(crate) fn is_outside_proofs(text: &str, raw: &RawSentence) -> bool {
    let first_word = || words(&text[raw.span.range()]).next().unwrap_or_default();
    raw.class == SentenceClass::Command && OUTSIDE_PROOFS.contains(&first_word())
}

/// The sentences of a proof, found but not parsed.
struct Extent {
    steps: Vec<RawSentence>,
    ending: Option<RawSentence>,
}

/// A proof and its place in the file.
pub(crate) struct Site {
    /// From the end of the statement to the end of the proof. If nothing ends it, to whatever comes next.
    pub body: Span,
    /// Whether it is ended, and has no command that could change anything outside it.
    pub is_self_contained: bool,
    pub script: Arc<Script>,
    pub job: Arc<Job>,
}

/// Whether the proof alone can answer the sentence. Other commands may read the state without a record.
pub(crate) fn is_proof_step(text: &str, state: &State, raw: &RawSentence) -> bool {
    let parse = || parse_sentence(text, raw.span, state.grammar(), true);
    match raw.class {
        SentenceClass::Query => parse().is_ok_and(|sentence| ProofState::accepts(&sentence.command)),
        class => matches!(class, SentenceClass::Step | SentenceClass::Proof),
    }
}

impl<'a> Pass<'a> {
    fn extent(&mut self) -> Extent {
        let (mut steps, mut nesting) = (Vec::new(), 0);
        while let Some(raw) = self.next() {
            match raw.class {
                // Of a nested proof, only the statement is a step of this one.
                SentenceClass::Command if self.opens_nested_proof(&raw) => {
                    steps.extend((nesting == 0).then_some(raw));
                    nesting += 1;
                }
                SentenceClass::Qed
                | SentenceClass::Defined
                | SentenceClass::Admitted
                | SentenceClass::Abort
                | SentenceClass::ProofTerm
                    if nesting > 0 =>
                {
                    nesting -= 1;
                }
                _ if nesting > 0 && !is_outside_proofs(self.input.text, &raw) => {}
                _ if is_outside_proofs(self.input.text, &raw) => {
                    self.offset = raw.span.range().start;
                    break;
                }
                SentenceClass::Step | SentenceClass::Proof | SentenceClass::Query | SentenceClass::Command => {
                    steps.push(raw);
                }
                _ => return Extent { steps, ending: Some(raw) },
            }
        }
        Extent { steps, ending: None }
    }

    /// After a command has failed, skips the proof that it was to open, if one follows. Its commands still run.
    pub(super) fn skip_proof(&mut self) {
        let Ok(Some(next)) = next_sentence(self.input.text, self.offset) else { return };
        if !matches!(next.class, SentenceClass::Command | SentenceClass::Query) {
            let Extent { steps, .. } = self.extent();
            for step in steps.into_iter().filter(|step| step.class == SentenceClass::Command) {
                self.command_in_proof(step.span);
            }
        }
    }

    fn allows_nested_proofs(&self) -> bool {
        World::new(&self.file.state, &Monitor::default()).flag("Nested Proofs Allowed")
    }

    /// Whether a nested proof follows the command that has just been found: it states a theorem, or is followed by
    /// `Proof`.
    fn opens_nested_proof(&self, command: &RawSentence) -> bool {
        let text = self.input.text;
        let is_followed =
            || matches!(next_sentence(text, self.offset), Ok(Some(next)) if next.class == SentenceClass::Proof);
        let is_theorem = || {
            let sentence = parse_sentence(text, command.span, self.file.state.grammar(), false);
            is_outside_proofs(text, command)
                && !sentence
                    .is_ok_and(|it| matches!(it.command, Command::Section(_) | Command::Module(_) | Command::End(_)))
        };
        self.allows_nested_proofs() && (is_theorem() || is_followed())
    }

    fn command_in_proof(&mut self, span: Span) {
        let Ok(Some(nested)) = self.command(span) else { return };
        let resumption = std::mem::replace(&mut self.offset, span.range().end);
        if self.opens_nested_proof(&RawSentence { span, class: SentenceClass::Command }) {
            quod_kernel::with_stack(|| self.prove(nested, span));
        } else if self.allows_nested_proofs() {
            self.report(&Error::unsupported("the nested proof of a definition without `Proof`"), span);
        } else {
            self.report(&error!(BadCommand, "Nested proofs are not allowed.").at(nested.header.name.span), span);
        }
        self.offset = resumption;
    }

    /// Deals with all of the proof of `statement`, which the sentence at `opening` has opened.
    pub(super) fn prove(&mut self, mut statement: Statement, opening: Span) {
        let Extent { steps, ending } = self.extent();
        self.read_using(&mut statement, &steps);
        let is_renamed = ending.is_some_and(|ending| self.read_saved_name(&mut statement, ending.span));
        let is_self_contained = ending.is_some()
            && !is_renamed
            && steps.iter().all(|step| is_proof_step(self.input.text, &self.file.state, step));
        let body = Span { start: opening.end, end: ending.map_or_else(|| self.next_start(), |ending| ending.span.end) };
        statement.ends_opaque = ending.is_none_or(|ending| ending.class != SentenceClass::Defined);
        let monitor = Monitor::default();
        let attempt = (!is_self_contained).then(|| self.run_steps(&statement, &steps, &monitor));

        // A proof that nothing ends is a failed `Qed`.
        let last = steps.last().map_or(opening, |step| step.span);
        let RawSentence { class, span: end } = ending.unwrap_or(RawSentence { class: SentenceClass::Qed, span: last });
        let is_opaque = matches!(class, SentenceClass::Qed | SentenceClass::ProofTerm) && statement.can_defer();
        let state = self.file.state.clone();
        let promise = is_opaque.then(|| self.promise(&statement, opening, end)).flatten();
        let outcome = attempt.map(|attempt| match ending {
            Some(_) => attempt.end(&state, end, promise.as_ref()),
            None => attempt.abandon(&state, opening, self.is_cut_short()),
        });
        let (text, scrutiny) = (Arc::clone(self.input.text), self.input.scrutiny);
        let script = Arc::new(Script { statement, state, text, scrutiny, steps, ending: end, promise });
        let job = match script.promise {
            Some(_) => self.add_job(&script, outcome),
            None => {
                let outcome = outcome.unwrap_or_else(|| script.outcome(self.input.context));
                let job = self.job(&script, Some(outcome.clone()));
                self.file.findings.add_proof(self.input.text, &self.file.gaps, job.name, &outcome);
                if !is_opaque && class != SentenceClass::Abort {
                    self.conclude(&script.statement, outcome, opening, end);
                }
                job
            }
        };
        self.file.proof_count += 1;
        if self.input.keeps_states() {
            self.file.proofs.push(Site { body, is_self_contained, script, job });
        }
    }

    /// Where the next sentence starts, or else where the text ends.
    fn next_start(&self) -> u32 {
        let next = next_sentence(self.input.text, self.offset).ok().flatten();
        next.map_or(self.input.text.len() as u32, |next| next.span.start)
    }

    /// Follows an ending `Save name` or `Defined name`, and tells whether it is one.
    fn read_saved_name(&mut self, statement: &mut Statement, ending: Span) -> bool {
        let text = self.input.text;
        let sentence = words(&text[ending.range()])
            .nth(1)
            .is_some()
            .then(|| parse_sentence(text, ending, self.file.state.grammar(), true));
        let Some(Ok(Sentence { command: Command::Save(name), .. })) = sentence else { return false };
        if let Err(error) = statement.rename(&self.file.state, name) {
            self.report(&error, ending);
        }
        true
    }

    /// `Proof using` decides the theorem's type, so it cannot wait. Running the proof reports what is wrong with it.
    fn read_using(&self, statement: &mut Statement, steps: &[RawSentence]) {
        let (text, state) = (self.input.text, &self.file.state);
        for step in steps.iter().filter(|step| step.class == SentenceClass::Proof) {
            if text[step.span.range()].contains("using")
                && let Ok(sentence) = parse_sentence(text, step.span, state.grammar(), true)
                && let Command::Proof { using: Some(subset), .. } = sentence.command
                && statement.set_using(state, &subset).is_err()
            {
                return;
            }
        }
    }

    /// Runs a proof here and now, since it has commands, whose effects may outlive it.
    fn run_steps<'m>(&mut self, statement: &Statement, steps: &[RawSentence], monitor: &'m Monitor) -> Attempt<'m>
    where
        'a: 'm,
    {
        let Input { context, text, scrutiny, .. } = *self.input;
        let mut attempt = Attempt::new(context, monitor, text, scrutiny, statement.clone());
        context.explain_run(statement.path, "it contains commands, or has no ending");
        context.logged(WorkKind::Proof, statement.path, || {
            for &step in steps {
                if step.class == SentenceClass::Command {
                    self.command_in_proof(step.span);
                } else if let Some(query) = attempt.step(&self.file.state, step) {
                    // Its failure is reported, and does not stop the proof.
                    let _ = self.execute(&query);
                }
            }
        });
        attempt
    }

    fn job(&self, script: &Arc<Script>, outcome: Option<Outcome>) -> Arc<Job> {
        Arc::new(Job::new(script, Arc::clone(&self.file.gaps), outcome, self.input.context.profiler.depth()))
    }

    fn add_job(&mut self, script: &Arc<Script>, outcome: Option<Outcome>) -> Arc<Job> {
        let job = self.job(script, outcome);
        self.promised.insert(job.theorem, self.file.jobs.len());
        self.file.jobs.push(Arc::clone(&job));
        if let Some(queue) = self.input.queue {
            queue.add_proof(&job);
            // An editor wants the end of the pass first, and keeps the states anyway.
            if !self.input.keeps_states() {
                queue.relieve(self.input.context);
            }
        }
        job
    }

    /// The body of a promised theorem, unless its proof has failed. While another worker runs that proof, the pass
    /// runs later ones: whatever asks for one body goes on to ask for those.
    pub(super) fn body_of(&self, theorem: Path) -> Option<Term> {
        let (jobs, context, position) = (&self.file.jobs, self.input.context, *self.promised.get(&theorem)?);
        self.helped.update(|helped| helped.max(position + 1));
        while !jobs[position].try_run(context)
            && let Some(later) = jobs.get(self.helped.get())
        {
            self.helped.update(|helped| helped + 1);
            later.try_run(context);
        }
        jobs[position].outcome(context).body.clone()
    }

    /// Does the part of a statement's work that is left to the end of its proof.
    fn declaring<T>(&self, opening: Span, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let label = || sentence_label(self.file.state.unit(), &self.input.text[opening.range()]);
        self.input.context.profiler.time(Phase::Command, label, || contain(work))
    }

    /// Declares the theorem, which is an assumption until the promise is kept.
    fn promise(&mut self, statement: &Statement, opening: Span, ending: Span) -> Option<Promise> {
        match self.declaring(opening, || statement.end_opaque(&self.file.state, &Services::new(self, None))) {
            Ok((declared, promise)) => {
                self.accept(declared, ending);
                Some(promise)
            }
            Err(error) => {
                self.report(&error, opening);
                Arc::make_mut(&mut self.file.gaps).extend(Gaps::of_name(statement.header.name.name));
                None
            }
        }
    }

    /// Declares what `Defined` or `Admitted` ends. If that fails, the statement stays usable as an assumption.
    fn conclude(&mut self, statement: &Statement, outcome: Outcome, opening: Span, ending: Span) {
        if outcome.failure.is_none() {
            let (state, services) = (&self.file.state, Services::new(self, None));
            let declared = self.declaring(opening, || match outcome.body {
                Some(body) => statement.end_transparent(state, body, &services),
                None => statement.end_admitted(state, &services),
            });
            match declared {
                Ok(declared) => {
                    self.accept(declared, ending);
                    return;
                }
                Err(error) => self.report(&error, ending),
            }
        }
        self.promise(statement, opening, ending);
    }
}
