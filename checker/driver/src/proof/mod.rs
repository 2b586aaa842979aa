//! Proofs: how one is run, what comes of it, and the jobs that run `Qed` proofs apart from their files.

mod attempt;
mod job;
mod outline;
mod script;

use quod_elab::state::Message;
use quod_kernel::{Certificate, Constraint, Sort, Term};
use quod_syntax::Span;
use serde::{Deserialize, Serialize};

pub(crate) use attempt::Attempt;
pub(crate) use job::Job;
pub(crate) use script::Script;

use crate::Diagnostic;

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
    pub fn map_spans(mut self, change: impl Fn(Span) -> Span) -> Outcome {
        let failure = self.failure.iter_mut().flat_map(|(sentence, error)| [sentence, &mut error.span]);
        let warnings = self.warnings.iter_mut().map(|warning| &mut warning.span);
        let messages = self.messages.iter_mut().map(|(span, _)| span);
        failure.chain(warnings).chain(messages).for_each(|span| *span = change(*span));
        self
    }
}
