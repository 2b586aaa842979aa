//! Proofs: how one is run, what comes of it, and the jobs that run `Qed` proofs apart from their files.

mod attempt;
mod outline;
mod script;

use std::sync::{Arc, OnceLock};

use quod_elab::state::Message;
use quod_kernel::{Certificate, Constraint, Sort, Term};
use quod_syntax::Span;
use serde::{Deserialize, Serialize};

pub(crate) use attempt::Attempt;
pub(crate) use script::Script;

use crate::Diagnostic;
use crate::context::Context;
use crate::interface::Gaps;

/// What the kernel has said of a proof, in a form that can be stored.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Evidence {
    pub proof: quod_audit::Proof,
    pub constraints: Vec<Constraint>,
    pub premises: Vec<(Sort, Sort)>,
}

/// All that comes of running a proof.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Outcome {
    /// The first error, at which the proof has stopped, and the sentence that has it.
    pub failure: Option<(Span, Diagnostic)>,
    pub warnings: Vec<Diagnostic>,
    /// Each with the sentence that printed it.
    pub messages: Vec<(Span, Message)>,
    /// Kept for a transparent constant, inside a section or a functor, whose `End` needs it, and for a bundle.
    pub body: Option<Term>,
    pub evidence: Option<Evidence>,
    /// Only if the kernel has checked the proof in this process.
    #[serde(skip)]
    pub certificate: Option<Certificate>,
}

impl Outcome {
    fn map_spans(mut self, change: impl Fn(Span) -> Span) -> Outcome {
        let failure = self.failure.iter_mut().flat_map(|(sentence, error)| [sentence, &mut error.span]);
        let warnings = self.warnings.iter_mut().map(|warning| &mut warning.span);
        let messages = self.messages.iter_mut().map(|(span, _)| span);
        failure.chain(warnings).chain(messages).for_each(|span| *span = change(*span));
        self
    }
}

/// The proof of an opaque theorem. It touches no query, so any thread may run it, even while the interface pass that
/// made it goes on.
pub(crate) struct Job {
    pub script: Script,
    /// What had failed to be declared before it.
    pub gaps: Arc<Gaps>,
    outcome: OnceLock<Arc<Outcome>>,
}

impl Job {
    /// `outcome` is there if the interface pass has had to run the proof itself.
    pub fn new(script: Script, gaps: Arc<Gaps>, outcome: Option<Outcome>) -> Job {
        Job { script, gaps, outcome: outcome.map(Arc::new).map_or_else(OnceLock::new, OnceLock::from) }
    }

    /// The outcome, if the proof has run.
    pub fn finished(&self) -> Option<&Arc<Outcome>> {
        self.outcome.get()
    }

    /// Runs the proof, or waits for the thread that is running it.
    pub fn outcome(&self, context: &Context) -> &Arc<Outcome> {
        self.outcome.get_or_init(|| Arc::new(self.script.outcome(context)))
    }

    /// Runs the proof even if another thread is doing so, because waiting cannot be cancelled.
    pub fn outcome_without_waiting(&self, context: &Context) -> &Arc<Outcome> {
        self.finished().unwrap_or_else(|| {
            let outcome = Arc::new(self.script.outcome(context));
            self.outcome.get_or_init(|| outcome)
        })
    }
}
