//! The proof of an opaque theorem, as work that any thread may do.

use std::sync::{Arc, Mutex, OnceLock, TryLockError};

use quod_kernel::{Name, Path};
use quod_syntax::Span;

use super::{Outcome, Script};
use crate::context::{Context, lock};
use crate::interface::Gaps;
use crate::profile::Depth;

/// It touches no query, so it may run while the interface pass that made it goes on.
pub(crate) struct Job {
    pub theorem: Path,
    /// The theorem's name, as it is written.
    pub name: Name,
    /// The sentence that ends the proof.
    pub ending: Span,
    pub is_in_section: bool,
    /// Whether it is to be run even if nothing asks for it.
    pub is_wanted: bool,
    /// What had failed to be declared before it.
    pub gaps: Arc<Gaps>,
    /// Let go once it has run, since it holds a state that is worth more memory than the outcome.
    script: Mutex<Option<Arc<Script>>>,
    /// Held by the thread that is running it.
    turn: Mutex<()>,
    ready: Depth,
    outcome: OnceLock<(Arc<Outcome>, Depth)>,
}

impl Job {
    /// `outcome` is there if the interface pass has had to run the proof itself.
    pub fn new(script: &Arc<Script>, gaps: Arc<Gaps>, outcome: Option<Outcome>, ready: Depth) -> Job {
        Job {
            theorem: script.statement.path,
            name: script.statement.header.name.name,
            ending: script.ending,
            is_in_section: script.state.in_section(),
            is_wanted: script.is_wanted(),
            gaps,
            script: Mutex::new(outcome.is_none().then(|| Arc::clone(script))),
            turn: Mutex::default(),
            ready,
            outcome: outcome.map_or_else(OnceLock::new, |outcome| OnceLock::from((Arc::new(outcome), ready))),
        }
    }

    /// The same proof once it has run, as if all of it stood at `span`.
    pub fn moved_to(&self, span: Span, context: &Context) -> Job {
        let outcome = Outcome::clone(self.outcome(context)).map_spans(|_| span);
        Job { ending: span, ..self.with_outcome(outcome, self.ready) }
    }

    /// The same proof without its term, if it has run and has kept one.
    pub fn without_body(&self) -> Option<Job> {
        let (outcome, end) = self.outcome.get().filter(|(outcome, _)| outcome.body.is_some())?;
        Some(self.with_outcome(Outcome { body: None, ..Outcome::clone(outcome) }, *end))
    }

    fn with_outcome(&self, outcome: Outcome, end: Depth) -> Job {
        Job {
            gaps: Arc::clone(&self.gaps),
            script: Mutex::default(),
            turn: Mutex::default(),
            outcome: OnceLock::from((Arc::new(outcome), end)),
            ..*self
        }
    }

    /// The outcome, if the proof has run.
    pub fn finished(&self) -> Option<&Arc<Outcome>> {
        self.outcome.get().map(|(outcome, _)| outcome)
    }

    /// The script, if it has yet to run.
    pub fn pending(&self) -> Option<Arc<Script>> {
        lock(&self.script).clone()
    }

    /// Runs the proof, unless another thread is doing so. Tells whether it is done.
    pub fn try_run(&self, context: &Context) -> bool {
        // A poisoned lock is held all the same. It only says that an earlier run was cancelled.
        let turn = self.turn.try_lock();
        let is_ours = !matches!(turn, Err(TryLockError::WouldBlock));
        if is_ours {
            self.run(context);
        }
        is_ours
    }

    /// Runs the proof, or waits for the thread that is running it.
    pub fn outcome(&self, context: &Context) -> &Arc<Outcome> {
        let _turn = lock(&self.turn);
        self.outcome_without_waiting(context)
    }

    /// Runs the proof even if another thread is doing so, because waiting cannot be cancelled.
    pub fn outcome_without_waiting(&self, context: &Context) -> &Arc<Outcome> {
        self.run(context);
        let (outcome, end) = self.outcome.wait();
        context.profiler.join(*end);
        outcome
    }

    fn run(&self, context: &Context) {
        if let Some(script) = self.pending() {
            let result = context.profiler.branch(self.ready, || Arc::new(script.outcome(context)));
            self.outcome.get_or_init(|| result);
            lock(&self.script).take();
        }
    }
}
