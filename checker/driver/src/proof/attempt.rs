//! A proof while it runs. It stops at its first error.

use quod_elab::commands::{Statement, with_controls};
use quod_elab::state::{Message, Monitor, Read};
use quod_elab::{Code, Error, Result, State, World, error};
use quod_kernel::Promise;
use quod_syntax::{Command, RawSentence, Sentence, SentenceClass, Span, parse_sentence};
use quod_tactics::ProofState;

use super::{Evidence, Outcome};
use crate::containment::contain;
use crate::context::Context;
use crate::diagnostic::syntax_error;
use crate::profile::{Phase, sentence_label};
use crate::{Diagnostic, Scrutiny, Severity};

/// The error for a command that looked like a part of a proof until it was parsed.
fn misplaced(command: &Command) -> Error {
    match command {
        Command::Unsupported(words) => Error::unsupported(format!("the command `{words}`")),
        _ => error!(BadCommand, "This is not a step of a proof."),
    }
}

/// What becomes of a proof once its term has been finished.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Afterwards {
    Ends,
    GoesOn,
}

/// Each method takes the state, since commands inside the proof may change it.
pub(crate) struct Attempt<'a> {
    context: &'a Context,
    monitor: &'a Monitor,
    text: &'a str,
    scrutiny: Scrutiny,
    statement: Statement,
    proof: ProofState,
    outcome: Outcome,
}

impl<'a> Attempt<'a> {
    pub fn new(
        context: &'a Context,
        monitor: &'a Monitor,
        text: &'a str,
        scrutiny: Scrutiny,
        statement: Statement,
    ) -> Attempt<'a> {
        let proof = ProofState::new(&statement);
        Attempt { context, monitor, text, scrutiny, statement, proof, outcome: Outcome::default() }
    }

    /// Goes on from a later state of the same proof.
    pub fn resumed(self, proof: ProofState) -> Attempt<'a> {
        Attempt { proof, ..self }
    }

    /// As the last step that succeeded has left it.
    pub fn proof(&self) -> &ProofState {
        &self.proof
    }

    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// Parses one sentence and does `work` with it, unless the proof has failed before.
    fn sentence<T>(
        &mut self,
        state: &State,
        (span, phase): (Span, Phase),
        work: impl FnOnce(&mut Self, &World, Sentence) -> Result<T>,
    ) -> Option<T> {
        if self.outcome.failure.is_some() {
            return None;
        }
        self.monitor.replace_interrupt(self.context.interrupt());
        let world = World::new(state, self.monitor);
        let (context, text, theorem) = (self.context, self.text, self.statement.path);
        let run = || {
            let sentence = parse_sentence(text, span, world.grammar(), true).map_err(syntax_error)?;
            work(self, &world, sentence)
        };
        let result = context.profiler.time(phase, || sentence_label(theorem, &text[span.range()]), || contain(run));
        self.outcome.messages.extend(self.monitor.take_messages().into_iter().map(|message| (span, message)));
        for warning in self.monitor.take_warnings() {
            let warning = self.render(&world, Severity::Warning, &warning, span);
            self.outcome.warnings.push(warning);
        }
        result.map_err(|error| self.fail(&world, error, span)).ok()
    }

    fn render(&mut self, world: &World, severity: Severity, error: &Error, sentence: Span) -> Diagnostic {
        // The sentence may have used up its time, and printing needs some.
        self.monitor.replace_interrupt(self.context.interrupt());
        self.proof.with_engine(world, |engine| Diagnostic::render(severity, error, sentence, engine))
    }

    fn fail(&mut self, world: &World, mut error: Error, sentence: Span) {
        world.unrecorded().add_suggestions(&mut error, &|name| self.context.built_in.provider(name));
        self.outcome.failure = Some((sentence, self.render(world, Severity::Error, &error, sentence)));
    }

    /// Runs a sentence of the proof. A query that is not about the proof itself is handed back.
    pub fn step(&mut self, state: &State, raw: RawSentence) -> Option<Sentence> {
        let step = |attempt: &mut Self, world: &World, sentence: Sentence| {
            match &sentence.command {
                // This is `Fail Qed`, which the kernel's refusal satisfies too.
                Command::Qed | Command::Defined => {
                    let Statement { path, ty, header, .. } = &attempt.statement;
                    let (_, trial) = state.env().add_theorem(*path, ty.clone(), header.checks)?;
                    attempt.close(world, &sentence, Some(&trial), Afterwards::GoesOn)?;
                }
                command if ProofState::accepts(command) => attempt.advance(world, &sentence)?,
                _ if raw.class == SentenceClass::Query => return Ok(Some(sentence)),
                other => return Err(misplaced(other)),
            }
            Ok(None)
        };
        self.sentence(state, (raw.span, Phase::Tactic), step).flatten()
    }

    fn advance(&mut self, world: &World, sentence: &Sentence) -> Result<()> {
        if let Command::Proof { using: Some(subset), .. } = &sentence.command {
            self.statement.set_using(world.unrecorded(), subset)?;
        }
        self.proof.run(world, sentence)?;
        if self.scrutiny == Scrutiny::Goals {
            let goals = self.proof.show(world, None)?;
            world.monitor.emit(Message::Text(goals));
        }
        Ok(())
    }

    /// Finishes the term, and has the kernel check it if there is a promise.
    fn close(
        &mut self,
        world: &World,
        sentence: &Sentence,
        promise: Option<&Promise>,
        afterwards: Afterwards,
    ) -> Result<()> {
        let (state, statement) = (world.unrecorded(), &self.statement);
        let closed = with_controls(world, &sentence.controls, || {
            let body = self.proof.finish(world, statement.path, statement.first_level)?;
            if afterwards == Afterwards::Ends {
                // The kernel can do with the memory of all the goals.
                self.proof = ProofState::new(statement);
            }
            statement.check_using(state, &body)?;
            let promise = promise.map(|promise| world.monitor.supervise(promise));
            let certificate = promise.map(|promise| promise.fulfil(body.clone(), statement.header.checks));
            Ok((body, certificate.transpose()?))
        })?;
        let Some((body, certificate)) = closed else { return Ok(()) };
        if let Some(certificate) = &certificate {
            // The kernel reads declarations without the recording accessor.
            let mentioned = certificate.dependencies().paths.iter().chain(&certificate.theorem().dependencies().paths);
            mentioned.for_each(|&path| world.record(Read::Declaration(path)));
            let (constraints, premises) = (certificate.constraints().to_vec(), certificate.premises().to_vec());
            self.outcome.evidence = Some(Evidence { proof: certificate.into(), constraints, premises });
        }
        let is_kept = certificate.is_none() || state.needs_proofs() || self.context.settings.keeps_proofs;
        self.outcome.body = is_kept.then_some(body);
        self.outcome.certificate = certificate;
        Ok(())
    }

    /// Runs the sentence that ends the proof.
    pub fn end(mut self, state: &State, ending: Span, promise: Option<&Promise>) -> Outcome {
        self.sentence(state, (ending, Phase::Closing), |attempt, world, sentence| match sentence.command {
            Command::Qed | Command::Save(_) | Command::Defined => {
                attempt.close(world, &sentence, promise, Afterwards::Ends)
            }
            Command::ProofTerm(_) => {
                attempt.proof.run(world, &sentence)?;
                attempt.close(world, &sentence, promise, Afterwards::Ends)
            }
            Command::Admitted | Command::Abort => Ok(()),
            other => Err(misplaced(&other)),
        });
        self.outcome
    }

    /// Gives up a proof that nothing ends, blaming the sentence that has opened it. If the rest of the file
    /// `is_unreadable`, that is the error, and this one only follows from it.
    pub fn abandon(mut self, state: &State, opening: Span, is_unreadable: bool) -> Outcome {
        if self.outcome.failure.is_none() {
            let (name, code) =
                (self.statement.header.name, if is_unreadable { Code::NotChecked } else { Code::IncompleteProof });
            let error = Error::new(code, "The proof of {} is not ended.", vec![name.name.into()]).at(name.span);
            let error = error.with_note("End it with `Qed`, `Defined`, `Admitted` or `Abort`.".into());
            self.fail(&World::new(state, self.monitor), error, opening);
        }
        self.outcome
    }
}
