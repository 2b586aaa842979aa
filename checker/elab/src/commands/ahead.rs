//! A declaration or a computation that runs before its turn, on an earlier state of its file.

use quod_syntax::{Command, Query, Sentence};

use super::{Outcome, Run, Services};
use crate::state::{Journal, Monitor, Namespace};
use crate::{Code, Result, State, World};

/// The words with which the sentences start that are worth a try, after any of the [`LOCALITY_WORDS`].
#[rustfmt::skip]
pub const ANTICIPATED_WORDS: &[&str] = &[
    "Definition", "Example", "Fixpoint", "CoFixpoint", "Instance",
    "Inductive", "CoInductive", "Variant", "Record",
    "Theorem", "Lemma", "Fact", "Remark", "Corollary", "Proposition",
    "Check", "Compute", "Eval",
];

/// The only attributes that such a sentence may have, as they are spelt in brackets and as prefixes.
pub const LOCALITY_WORDS: &[&str] = &["local", "global", "export", "Local", "Global"];

/// The result of a sentence, for any later state in which all that it has read stands.
pub struct Anticipation {
    journal: Journal,
    result: Result<Outcome>,
}

/// Whether a [`Journal`] has all that the sentence does. Obligations and named universes are not in one.
fn fits_journal(world: &World, sentence: &Sentence) -> bool {
    use Command::{Definition, Fixpoint, Inductive, Instance, Theorem};
    let is_known = match &sentence.command {
        Command::Query { query, .. } => matches!(query, Query::Check(_) | Query::Compute(_) | Query::Eval(..)),
        command => matches!(command, Definition(_) | Theorem { .. } | Fixpoint { .. } | Inductive { .. } | Instance(_)),
    };
    is_known
        && sentence.controls.is_empty()
        && sentence.attributes.iter().all(|attribute| LOCALITY_WORDS.contains(&attribute.name.name.as_str()))
        && sentence.universes.is_empty()
        && !world.flag("Program Mode")
}

impl Anticipation {
    /// `None` if the sentence has to wait for its turn. So it is after an error, whose notes depend on more than was
    /// read, unless that is a limit, which it would only be slow to reach again.
    pub fn new(state: &State, sentence: &Sentence, services: &dyn Services) -> Option<Anticipation> {
        let monitor = Monitor::recording(services.interrupt());
        let world = World::new(state, &monitor);
        if !fits_journal(&world, sentence) {
            return None;
        }
        let mut run = Run::new(&state.with_journal(), sentence, services, &monitor);
        let (after, result) = match run.check_attributes().and_then(|()| run.dispatch()) {
            Ok(()) => {
                let mut outcome = run.into_outcome().with_output_of(&monitor);
                (std::mem::replace(&mut outcome.state, state.clone()), Ok(outcome))
            }
            Err(error) if error.code == Code::Limit => (state.with_journal(), Err(error.at(sentence.span))),
            Err(_) => return None,
        };
        Some(Anticipation { journal: Journal::new(state, after, world.reads())?, result })
    }

    /// What [`execute`](super::execute) would give in `state`, unless that could differ.
    pub fn result_in(self, state: &State) -> Option<Result<Outcome>> {
        let state = self.journal.repeat_on(state)?;
        let statement = self.result.as_ref().ok().and_then(|outcome| outcome.statement.as_ref());
        let is_unused = statement.is_none_or(|statement| {
            let mut headers = statement.functions.iter().map(|function| &function.header).chain([&statement.header]);
            headers.all(|header| state.check_unused(Namespace::Term, header.name).is_ok())
        });
        is_unused.then(|| self.result.map(|outcome| Outcome { state, ..outcome }))
    }
}
