//! What the interface pass does with a proof: hand it to a job, run it, or skip it.

use std::sync::Arc;

use quod_elab::commands::{self, Statement};
use quod_elab::state::Monitor;
use quod_elab::{Result, error};
use quod_kernel::Promise;
use quod_syntax::{Command, RawSentence, SentenceClass, Span, next_sentence, parse_sentence};

use super::Pass;
use super::gaps::{Gaps, words};
use crate::containment::contain;
use crate::proof::{Attempt, Job, Outcome, Script};
use crate::{Scrutiny, Severity, WorkKind};

/// Commands that cannot stand inside a proof. One of them means that its ending has been forgotten.
const OUTSIDE_PROOFS: &[&str] =
    &["Theorem", "Lemma", "Fact", "Remark", "Corollary", "Proposition", "Property", "Goal", "Section", "Module", "End"];

/// The sentences of a proof, found but not parsed.
struct Extent {
    steps: Vec<RawSentence>,
    ending: Option<RawSentence>,
}

impl<'a> Pass<'a> {
    fn extent(&mut self) -> Extent {
        let mut steps = Vec::new();
        while let Some(raw) = self.next() {
            let first_word = || words(&self.input.text[raw.span.range()]).next().unwrap_or_default();
            match raw.class {
                SentenceClass::Command if OUTSIDE_PROOFS.contains(&first_word()) => {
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

    fn command_in_proof(&mut self, span: Span) {
        if let Ok(Some(nested)) = self.command(span, false) {
            let error = error!(BadCommand, "Nested proofs are not allowed.").at(nested.header.name.span);
            self.report(&error, span);
        }
    }

    /// Deals with all of the proof of `statement`, which the sentence at `opening` has opened.
    pub(super) fn prove(&mut self, mut statement: Statement, opening: Span) {
        let Extent { steps, ending } = self.extent();
        self.file.proof_count += 1;
        self.read_using(&mut statement, &steps);
        let is_self_contained =
            steps.iter().all(|step| matches!(step.class, SentenceClass::Step | SentenceClass::Proof));
        let (context, text, scrutiny) = (self.input.context, self.input.text, self.input.scrutiny);
        let (class, end) = match ending {
            Some(ending) => (ending.class, ending.span),
            None => (SentenceClass::Qed, steps.last().map_or(opening, |step| step.span)),
        };
        let mut script = Script {
            statement,
            state: self.file.state.clone(),
            text: Arc::clone(text),
            scrutiny,
            steps,
            ending: end,
            promise: None,
        };
        let is_opaque = matches!(class, SentenceClass::Qed | SentenceClass::ProofTerm) && script.statement.can_defer();

        let monitor = Monitor::default();
        let attempt = (!is_self_contained || ending.is_none()).then(|| self.run_steps(&script, &monitor));
        script.state = self.file.state.clone();
        if is_opaque {
            script.promise = self.promise(&script.statement, opening, end);
        }
        let outcome = attempt.map(|attempt| match ending {
            Some(_) => attempt.end(&script.state, end, script.promise.as_ref()),
            None => attempt.abandon(&script.state, opening),
        });
        if !is_opaque {
            let outcome = outcome.unwrap_or_else(|| script.outcome(context));
            self.conclude(&script.statement, class, outcome, opening, end);
        } else if script.promise.is_some() {
            self.add_job(script, outcome);
        }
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

    /// Runs a proof here and now, since it has commands, whose effects outlive it, or queries.
    fn run_steps<'m>(&mut self, script: &Script, monitor: &'m Monitor) -> Attempt<'m>
    where
        'a: 'm,
    {
        let context = self.input.context;
        let mut attempt = Attempt::new(context, monitor, self.input.text, script.scrutiny, script.statement.clone());
        context.logged(WorkKind::Proof, script.statement.path, || {
            for &step in &script.steps {
                if step.class == SentenceClass::Command {
                    self.command_in_proof(step.span);
                } else if let Some(query) = attempt.step(&self.file.state, step) {
                    drop(self.execute(&query));
                }
            }
        });
        attempt
    }

    fn add_job(&mut self, script: Script, outcome: Option<Outcome>) {
        let is_wanted = outcome.is_none() && (script.scrutiny != Scrutiny::Statements || script.state.in_section());
        self.promised.insert(script.statement.path, self.file.jobs.len());
        let job = Arc::new(Job::new(script, Arc::clone(&self.file.gaps), outcome));
        if is_wanted {
            (self.input.announce)(&job);
        }
        self.file.jobs.push(job);
    }

    /// Declares the theorem, which is an assumption until the promise is kept.
    fn promise(&mut self, statement: &Statement, opening: Span, ending: Span) -> Option<Promise> {
        let declared = contain(|| statement.end_opaque(&self.file.state, self.input.context.interrupt()));
        let (outcome, promise) =
            declared.map_or_else(|error| (Err(error), None), |(it, promise)| (Ok(it), Some(promise)));
        self.declare(statement, outcome, opening, ending);
        promise
    }

    /// Tells whether the kernel has accepted the declaration. If not, the sentence at `blamed` has the error.
    fn declare(
        &mut self,
        statement: &Statement,
        outcome: Result<commands::Outcome>,
        blamed: Span,
        ending: Span,
    ) -> bool {
        match outcome {
            Ok(outcome) => drop(self.accept(outcome, ending)),
            Err(error) => {
                let error = self.render(Severity::Error, &error, blamed);
                self.file.findings.diagnostics.push(error);
                Arc::make_mut(&mut self.file.gaps).extend(Gaps::of_name(statement.header.name.name));
                return false;
            }
        }
        true
    }

    /// Ends a proof that is not opaque. If it has failed, its statement stays usable as an assumption.
    fn conclude(&mut self, statement: &Statement, class: SentenceClass, outcome: Outcome, opening: Span, ending: Span) {
        let name = statement.header.name.name;
        self.file.findings.add_proof(self.input.text, &self.file.gaps, name, &outcome);
        let (state, interrupt) = (&self.file.state, self.input.context.interrupt());
        let declared = match (class, outcome.body) {
            (SentenceClass::Abort, _) => return,
            _ if outcome.failure.is_some() => None,
            (_, Some(body)) => Some(contain(|| statement.end_transparent(state, body, interrupt))),
            (_, None) => Some(contain(|| statement.end_admitted(state, interrupt))),
        };
        if !declared.is_some_and(|declared| self.declare(statement, declared, ending, ending)) {
            self.promise(statement, opening, ending);
        }
    }
}
