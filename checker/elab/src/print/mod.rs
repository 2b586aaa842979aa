//! Terms, goals and errors as text, with the notations in scope.

use quod_kernel::Term;

use crate::{Context, Engine, Error};

impl Engine<'_> {
    pub fn print_term(&self, context: &Context, term: &Term) -> String {
        todo!()
    }

    /// The hypotheses, a rule and the conclusion, as coqtop lays them out.
    pub fn print_goal(&self, context: &Context, conclusion: &Term) -> String {
        todo!()
    }

    /// The error's message with its pieces filled in, without notes or goal.
    pub fn print_error(&self, error: &Error) -> String {
        todo!()
    }
}
