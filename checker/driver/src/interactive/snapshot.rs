//! The state between two sentences, inside a proof or not, and the step from one to the next.

use std::cell::RefCell;
use std::sync::Arc;

use quod_audit::Subject;
use quod_elab::commands::{self, execute, with_controls};
use quod_elab::state::{Declared, Interrupt, Library, Message, Monitor};
use quod_elab::{Engine, Error, LtacScope, Map, Result, State, World, error, fail};
use quod_kernel::{Name, Path, Term};
use quod_syntax::{Command, Control, Qualid, Sentence, Span, next_sentence, parse_sentence};
use quod_tactics::{ProofState, Scope};

use super::document::{Jobs, Origin};
use super::open_proof::OpenProof;
use crate::containment::contain;
use crate::context::Context;
use crate::diagnostic::syntax_error;
use crate::project::Request;
use crate::proof::Job;
use crate::{Diagnostic, Output, Severity};

/// A clone takes constant time and shares all history. Each `Qed` that runs on it goes to the kernel at once.
#[derive(Clone)]
pub struct Snapshot {
    origin: Arc<Origin>,
    pub(super) state: State,
    pub(super) proof: Option<OpenProof>,
    /// The proofs of the files, which run when they are first needed.
    jobs: Jobs,
    /// Where it has left its own file, whose later proofs do not count.
    departure: u32,
    /// The proofs that have been run in the open sections, for their `End`.
    bodies: Map<Path, Term>,
    /// What the last proof has declared.
    pub(super) concluded: Option<Subject>,
    pub(super) task: Task,
}

/// Keeps a script from passing off the proof of another statement as that of the one it was given.
#[derive(Clone, Copy)]
pub(super) enum Task {
    Any,
    /// The last proof that was opened is that of this theorem.
    Given(Name),
    /// Another proof has been opened since.
    Left(Name),
}

/// What some sentences have said and declared.
#[derive(Default)]
pub struct Transcript {
    pub output: Vec<Output>,
    pub diagnostics: Vec<Diagnostic>,
    pub(super) declared: Vec<Declared>,
}

/// The commands that cannot stand inside a proof.
pub(super) fn leaves_proof(command: &Command) -> bool {
    matches!(
        command,
        Command::Theorem { .. } | Command::Goal(_) | Command::Section(_) | Command::Module(_) | Command::End(_)
    )
}

impl Snapshot {
    pub(super) fn new(origin: Arc<Origin>, state: State, jobs: Jobs, departure: u32) -> Snapshot {
        let bodies = Map::default();
        Snapshot { origin, state, proof: None, jobs, departure, bodies, concluded: None, task: Task::Any }
    }

    pub(super) fn context(&self) -> &Context {
        &self.origin.document.context
    }

    pub(super) fn monitor(&self) -> Monitor {
        Monitor::new(self.context().interrupt())
    }

    /// The proof that some file has for `theorem`.
    pub(super) fn job(&self, theorem: Path) -> Option<&Arc<Job>> {
        let job = self.jobs.get(&theorem.unit)?.get(&theorem)?;
        (theorem.unit != self.state.unit() || job.ending.end <= self.departure).then_some(job)
    }

    /// Runs every sentence of `text`. The first error is the result.
    pub fn run(&self, text: &str) -> std::result::Result<(Snapshot, Transcript), Diagnostic> {
        let (mut next, mut transcript, mut offset) = (self.for_new_text(), Transcript::default(), 0);
        while let Some(raw) = next_sentence(text, offset).map_err(|error| self.unreadable(error))? {
            let sentence = next.parse(text, raw.span)?;
            next.step(&sentence, &mut transcript)?;
            offset = raw.span.range().end;
        }
        Ok((next, transcript))
    }

    /// Opens the proof of the sentence at `span`, as the task.
    pub(super) fn start(&mut self, text: &str, span: Span) -> std::result::Result<(), Diagnostic> {
        self.step(&self.parse(text, span)?, &mut Transcript::default())?;
        let Some(proof) = &self.proof else {
            return Err(self.render(Severity::Error, &error!(BadCommand, "This declaration has no proof."), span));
        };
        self.task = Task::Given(proof.statement.header.name.name);
        Ok(())
    }

    /// A clone whose open statement has no position, since that would be one in an earlier text.
    pub(super) fn for_new_text(&self) -> Snapshot {
        let mut next = self.clone();
        if let Some(proof) = next.proof.as_mut().filter(|proof| proof.statement.header.name.span != Span::default()) {
            Arc::make_mut(&mut proof.statement).header.name.span = Span::default();
        }
        next
    }

    pub(super) fn unreadable(&self, error: quod_syntax::SyntaxError) -> Diagnostic {
        let span = error.span;
        self.render(Severity::Error, &syntax_error(error), span)
    }

    pub(super) fn parse(&self, text: &str, span: Span) -> std::result::Result<Sentence, Diagnostic> {
        contain(|| parse_sentence(text, span, self.state.grammar(), self.proof.is_some()).map_err(syntax_error))
            .map_err(|error| self.render(Severity::Error, &error, span))
    }

    /// Lends an engine with a copy of the evars of the open proof.
    pub(super) fn with_engine<T>(&self, work: impl FnOnce(&mut Engine) -> T) -> T {
        let monitor = self.monitor();
        let world = World::new(&self.state, &monitor);
        let mut engine = Engine::new(&world);
        engine.evars = self.proof.as_ref().map(|proof| proof.goals.evars().clone()).unwrap_or_default();
        work(&mut engine)
    }

    pub(super) fn with_suggestions(&self, mut error: Error) -> Error {
        self.state.add_suggestions(&mut error, &|name| self.context().built_in.provider(name));
        error
    }

    pub(super) fn render(&self, severity: Severity, error: &Error, sentence: Span) -> Diagnostic {
        self.with_engine(|engine| Diagnostic::render(severity, error, sentence, engine))
    }

    /// If it fails, the snapshot is as it was.
    pub(super) fn step(
        &mut self,
        sentence: &Sentence,
        transcript: &mut Transcript,
    ) -> std::result::Result<(), Diagnostic> {
        let (mut next, monitor) = (self.clone(), self.monitor());
        let outcome = contain(|| next.dispatch(sentence, &monitor))
            .map_err(|error| next.render(Severity::Error, &error, sentence.span))?;
        let (mut messages, mut warnings, mut errors) = (monitor.take_messages(), monitor.take_warnings(), Vec::new());
        if let Some(outcome) = outcome {
            next.state = outcome.state;
            transcript.declared.extend(outcome.declared);
            messages.extend(outcome.messages);
            warnings.extend(outcome.warnings);
            errors = outcome.errors;
        }
        for message in messages {
            let text = match message {
                Message::Text(text) => Ok(text),
                Message::Assumptions(global) => contain(|| next.print_assumptions(global)),
            };
            let text = text.map_err(|error| next.render(Severity::Error, &error, sentence.span))?;
            transcript.output.push(Output { sentence: sentence.span, text });
        }
        // A warning may point at the name of the statement.
        let so_far = Span { start: 0, end: sentence.span.end };
        let warnings =
            warnings.into_iter().map(|warning| next.render(Severity::Warning, &warning.at(sentence.span), so_far));
        transcript.diagnostics.extend(warnings);
        transcript.diagnostics.extend(errors.iter().map(|error| next.render(Severity::Error, error, sentence.span)));
        next.proof.iter_mut().for_each(|proof| proof.goals.freeze());
        *self = next;
        Ok(())
    }

    /// Gives the outcome of a sentence that changes more than the goals.
    fn dispatch(&mut self, sentence: &Sentence, monitor: &Monitor) -> Result<Option<commands::Outcome>> {
        let Some(proof) = &mut self.proof else { return self.command(sentence).map(Some) };
        let world = World::new(&self.state, monitor);
        match &sentence.command {
            ending @ (Command::Qed | Command::Defined | Command::Admitted | Command::Abort) => {
                self.conclude(ending, &sentence.controls, monitor)
            }
            Command::ProofTerm(_) if !is_discarded(&sentence.controls) => {
                proof.run(&world, sentence)?;
                self.conclude(&Command::Qed, &sentence.controls, monitor)
            }
            command if ProofState::accepts(command) => {
                if let Command::Proof { using: Some(subset), .. } = command {
                    Arc::make_mut(&mut proof.statement).set_using(&self.state, subset)?;
                }
                proof.run(&world, sentence).map(|()| None).map_err(|error| self.with_suggestions(error))
            }
            command if leaves_proof(command) && !is_discarded(&sentence.controls) => {
                fail!(BadCommand, "The proof of {} is still open.", proof.statement.header.name.name)
            }
            _ => self.command(sentence).map(Some),
        }
    }

    pub(super) fn services(&self) -> Services<'_> {
        Services { snapshot: self, jobs: RefCell::new(self.jobs.clone()), ltac: Scope::default() }
    }

    fn command(&mut self, sentence: &Sentence) -> Result<commands::Outcome> {
        let services = self.services();
        let mut outcome = execute(&self.state, sentence, &services)?;
        self.jobs = services.jobs.into_inner();
        if let Some(statement) = outcome.statement.take() {
            if self.proof.is_some() {
                fail!(BadCommand, "Nested proofs are not allowed.");
            }
            self.proof = Some(OpenProof::new(statement));
            self.concluded = None;
            if let Task::Given(name) = self.task {
                self.task = Task::Left(name);
            }
        }
        // Outside its section a theorem says something else, and its first place may be in another text.
        if matches!(sentence.command, Command::End(_)) {
            self.concluded = None;
            outcome.declared.iter_mut().for_each(|declared| declared.span = sentence.span);
        }
        if matches!(sentence.command, Command::Obligation(_)) {
            outcome.declared.iter_mut().for_each(|declared| declared.span = sentence.span);
        }
        Ok(outcome)
    }

    /// Ends the open proof. The caller takes the outcome's state.
    pub(super) fn conclude(
        &mut self,
        ending: &Command,
        controls: &[Control],
        monitor: &Monitor,
    ) -> Result<Option<commands::Outcome>> {
        let Some(proof @ OpenProof { statement, .. }) = &self.proof.clone() else { return Ok(None) };
        let (state, world) = (&self.state, World::new(&self.state, monitor));
        let ended = with_controls(&world, controls, || match ending {
            Command::Abort => Ok((None, None)),
            Command::Admitted => Ok((Some(statement.end_admitted(state, &self.services())?), None)),
            _ => {
                let (statement, mut goals) = proof.ending(!matches!(ending, Command::Defined), &self.monitor())?;
                let body = goals.finish(&world, statement.path, statement.first_level)?;
                if !statement.ends_opaque || !statement.can_defer() {
                    return Ok((Some(statement.end_transparent(state, body, &self.services())?), None));
                }
                statement.check_using(state, &body)?;
                let (mut outcome, promise) = statement.end_opaque(state, &self.services())?;
                let promise = monitor.supervise(&promise);
                outcome.state.add_certificate(&promise.fulfil(body.clone(), statement.header.checks)?)?;
                Ok((Some(outcome), Some(body)))
            }
        })?;
        let Some((mut outcome, opaque_body)) = ended else { return Ok(None) };
        if statement.obligation.is_some() {
            // The program that it completes may have been stated in another text.
            outcome.iter_mut().flat_map(|it| &mut it.declared).for_each(|it| it.span = statement.header.name.span);
        }
        self.bodies.extend(opaque_body.filter(|_| state.needs_proofs()).map(|body| (statement.path, body)));
        self.concluded = outcome.as_ref().map(|outcome| match outcome.declared.first() {
            Some(declared) => Subject::Global(declared.path),
            None => Subject::Variable(statement.header.name.name),
        });
        self.proof = None;
        Ok(outcome)
    }
}

/// Whether a sentence under these controls has no effect.
pub(super) fn is_discarded(controls: &[Control]) -> bool {
    controls.iter().any(|control| matches!(control, Control::Fail | Control::Succeed))
}

pub(super) struct Services<'s> {
    snapshot: &'s Snapshot,
    /// Those of the snapshot, and of the files that the sentence requires.
    jobs: RefCell<Jobs>,
    ltac: Scope,
}

impl commands::Services for Services<'_> {
    fn require(&self, from: Option<&Qualid>, name: &Qualid) -> Result<Arc<Library>> {
        let Snapshot { origin, state, .. } = self.snapshot;
        origin.require(state, &Request::new(from, name), &mut self.jobs.borrow_mut())
    }

    fn proof(&self, theorem: Path) -> Option<Term> {
        let from_file = || self.snapshot.job(theorem)?.outcome_without_waiting(self.snapshot.context()).body.clone();
        self.snapshot.bodies.get(&theorem).cloned().or_else(from_file)
    }

    fn provider(&self, name: &str) -> Option<Name> {
        self.snapshot.context().built_in.provider(name)
    }

    fn ltac(&self) -> &dyn LtacScope {
        &self.ltac
    }

    fn interrupt(&self) -> Interrupt {
        self.snapshot.context().interrupt()
    }
}
