//! A declaration that is elaborated and checked before its turn, on an earlier state of its file.

use quod_syntax::{Command, Sentence};

use super::{Outcome, Run, Services};
use crate::state::{Journal, Monitor, Namespace};
use crate::{State, World};

/// The words with which the sentences start that are worth a try.
pub const ANTICIPATED_WORDS: &[&str] = &[
    "CoFixpoint",
    "CoInductive",
    "Corollary",
    "Definition",
    "Example",
    "Fact",
    "Fixpoint",
    "Inductive",
    "Instance",
    "Lemma",
    "Proposition",
    "Record",
    "Remark",
    "Theorem",
    "Variant",
];

/// The outcome of a sentence, for any later state in which all that it has read stands.
pub struct Anticipation {
    journal: Journal,
    outcome: Outcome,
}

/// Whether a [`Journal`] has all that the sentence does. Obligations and named universes are not in one.
fn only_declares(world: &World, sentence: &Sentence) -> bool {
    use Command::{Definition, Fixpoint, Inductive, Instance, Theorem};
    matches!(sentence.command, Definition(_) | Theorem { .. } | Fixpoint { .. } | Inductive { .. } | Instance(_))
        && sentence.controls.is_empty()
        && sentence.attributes.is_empty()
        && sentence.universes.is_empty()
        && !world.flag("Program Mode")
}

impl Anticipation {
    /// `None` if the sentence fails in `state`, or has to wait for its turn.
    pub fn new(state: &State, sentence: &Sentence, services: &dyn Services) -> Option<Anticipation> {
        let monitor = Monitor::recording(services.interrupt());
        let world = World::new(state, &monitor);
        if !only_declares(&world, sentence) {
            return None;
        }
        let mut run = Run::new(&state.with_journal(), sentence, services, &monitor);
        run.dispatch().ok()?;
        let mut outcome = run.into_outcome().with_output_of(&monitor);
        let after = std::mem::replace(&mut outcome.state, state.clone());
        Some(Anticipation { journal: Journal::new(state, after, world.reads())?, outcome })
    }

    /// What [`execute`](super::execute) would give in `state`, unless that could differ.
    pub fn outcome_in(self, state: &State) -> Option<Outcome> {
        let state = self.journal.repeat_on(state)?;
        let is_unused = self.outcome.statement.as_ref().is_none_or(|statement| {
            let mut headers = statement.functions.iter().map(|function| &function.header).chain([&statement.header]);
            headers.all(|header| state.check_unused(Namespace::Term, header.name).is_ok())
        });
        is_unused.then_some(Outcome { state, ..self.outcome })
    }
}
