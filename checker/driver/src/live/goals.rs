//! The goals at a cursor. They come from running that proof alone, up to there, so they wait for no other.

use std::sync::Arc;
use std::time::{Duration, Instant};

use quod_elab::state::{Message, Monitor};
use quod_elab::{State, World};
use quod_syntax::{RawSentence, SentenceClass, Span, next_sentence};
use quod_tactics::ProofState;

use super::Inspector;
use crate::containment::{cancellable, contain};
use crate::context::lock;
use crate::proof::{Attempt, Job};
use crate::{Cancelled, Diagnostic, Goals, Scrutiny};

/// A state is kept after this much work, which bounds both the time to reach any other and the number kept.
const WORK_BETWEEN_STOPS: Duration = Duration::from_millis(1);

/// What there is to show at a cursor.
#[derive(Default)]
pub struct Moment {
    /// `None` outside proofs. After an error, the last good ones.
    pub goals: Option<Goals>,
    /// What the last sentence has printed, with its place.
    pub messages: Vec<(Span, String)>,
    /// The error at which the proof has stopped, or that of the command at the cursor.
    pub error: Option<Diagnostic>,
}

/// A state that one proof has passed through.
struct Stop {
    /// How much of the proof's text leads to it.
    length: usize,
    proof: ProofState,
}

pub(super) struct Trace {
    job: Arc<Job>,
    /// The steps that the stops come from.
    text: String,
    stops: Vec<Stop>,
}

impl Trace {
    /// Makes `slot` the trace of these steps, keeping the stops that an edit has left alone.
    fn of<'t>(slot: &'t mut Option<Trace>, job: &Arc<Job>, text: &str) -> &'t mut Trace {
        slot.take_if(|trace| !Arc::ptr_eq(&trace.job, job));
        let trace = slot.get_or_insert_with(|| Trace { job: Arc::clone(job), text: String::new(), stops: Vec::new() });
        if trace.text != text {
            let common = trace.text.bytes().zip(text.bytes()).take_while(|(old, new)| old == new).count();
            trace.stops.retain(|stop| stop.length < common);
            trace.text = text.to_owned();
        }
        trace
    }
}

impl Inspector<'_> {
    /// After the sentences that end by `offset`. With `include_current`, also after the one that `offset` is in.
    pub fn moment(&self, offset: u32, include_current: bool) -> Result<Moment, Cancelled> {
        let is_reached =
            |sentence: Span| if include_current { sentence.start < offset } else { sentence.end <= offset };
        cancellable(|| {
            let in_proof = self.draft.proof_at(offset).and_then(|position| self.replay(position, offset, is_reached));
            let mut moment = in_proof.unwrap_or_else(|| {
                let mut errors = self.draft.diagnostics().into_iter().filter(Diagnostic::is_error);
                Moment { error: errors.find(|error| error.span.touches(offset)), ..Moment::default() }
            });
            if moment.messages.is_empty() {
                moment.messages = self.output_of_command(offset);
            }
            moment
        })
    }

    /// What the interface pass has heard from the sentence at `offset`.
    fn output_of_command(&self, offset: u32) -> Vec<(Span, String)> {
        let (draft, original) = (self.draft, self.draft.original(offset));
        if draft.proof_at(offset).is_some_and(|position| draft.revision(position).is_some()) {
            return Vec::new();
        }
        let printed = draft.interface.findings.messages.iter().filter(|(sentence, _)| sentence.touches(original));
        let render = |(sentence, message): &(Span, Message)| {
            (draft.moved(*sentence), self.render(draft.interface.state_after(sentence.end), message))
        };
        printed.map(render).collect()
    }

    /// `None` once the proof is over.
    fn replay(&self, position: usize, offset: u32, is_reached: impl Fn(Span) -> bool) -> Option<Moment> {
        let (draft, body) = (self.draft, self.draft.body(position));
        let text = &draft.text[..body.range().end];
        let next = |offset| next_sentence(text, offset).ok().flatten();
        let mut steps: Vec<RawSentence> =
            std::iter::successors(next(body.range().start), |step| next(step.span.range().end)).collect();
        let ending = steps.pop_if(|last| {
            !matches!(
                last.class,
                SentenceClass::Step | SentenceClass::Proof | SentenceClass::Query | SentenceClass::Command
            )
        });

        // A step that is known to fail is not run again, since it may fail only by running out of time.
        let shift = draft.shift(position);
        let known = draft.outcome(position).and_then(|outcome| outcome.failure.as_ref());
        let known =
            known.map(|(sentence, error)| (sentence.shifted(shift), error)).filter(|it| it.0.start >= body.start);
        if known.is_none() && ending.is_some_and(|ending| is_reached(ending.span)) {
            return None;
        }
        steps.retain(|step| {
            step.class != SentenceClass::Command
                && is_reached(step.span)
                && known.is_none_or(|(failed, _)| step.span.start < failed.start)
        });

        let monitor = Monitor::default();
        let attempt = self.run_steps(position, &steps, &monitor);
        let (outcome, state) = (attempt.outcome(), draft.state_at(steps.last().map_or(body.start, |it| it.span.end)));
        let last_words = outcome.messages.iter().filter(|(span, _)| steps.last().is_some_and(|it| it.span == *span));
        let known = known.filter(|(failed, _)| failed.start < offset);
        let known = known.map(|(_, error)| Diagnostic { span: error.span.shifted(shift), ..error.clone() });
        Some(Moment {
            goals: self.print_goals(state, attempt.proof().clone()),
            messages: last_words.map(|(span, message)| (*span, self.render(state, message))).collect(),
            error: outcome.failure.clone().map(|(_, error)| error).or(known),
        })
    }

    /// Starts from the latest stop of the trace that the steps pass, and adds to the trace.
    fn run_steps<'a>(&'a self, position: usize, steps: &[RawSentence], monitor: &'a Monitor) -> Attempt<'a> {
        let (draft, body) = (self.draft, self.draft.body(position));
        let (job, text) = (&draft.interface.proofs[position].job, &draft.text[body.range()]);
        let length = |step: &RawSentence| (step.span.end - body.start) as usize;
        let statement = draft.interface.proofs[position].script.statement.clone();
        let mut attempt = Attempt::new(&self.context, monitor, &draft.text, Scrutiny::Proofs, statement);
        let mut done = 0;
        {
            let mut slot = lock(&self.snapshot.trace);
            let mut stops = Trace::of(&mut slot, job, text).stops.iter();
            if let Some(stop) = stops.rfind(|stop| steps.last().is_some_and(|last| stop.length <= length(last))) {
                (attempt, done) = (attempt.resumed(stop.proof.clone()), stop.length);
            }
        }
        let mut since = Instant::now();
        for step in steps.iter().filter(|step| length(step) > done) {
            attempt.step(draft.state_at(step.span.start), *step);
            // A step that prints is no stop, so that it runs again whenever its words are wanted.
            let outcome = attempt.outcome();
            let is_silent = outcome.messages.last().is_none_or(|(sentence, _)| *sentence != step.span);
            if outcome.failure.is_none() && is_silent && since.elapsed() >= WORK_BETWEEN_STOPS {
                let mut slot = lock(&self.snapshot.trace);
                let stops = &mut Trace::of(&mut slot, job, text).stops;
                if let Err(index) = stops.binary_search_by_key(&length(step), |stop| stop.length) {
                    stops.insert(index, Stop { length: length(step), proof: attempt.proof().clone() });
                }
                since = Instant::now();
            }
        }
        attempt
    }

    fn print_goals(&self, state: &State, mut proof: ProofState) -> Option<Goals> {
        let monitor = Monitor::new(self.context.interrupt());
        let print = || {
            let goals = proof.goals();
            Ok(proof.with_engine(&World::new(state, &monitor), |engine| Goals::print(engine, goals)))
        };
        contain(print).ok()
    }
}
