//! Text to syntax trees.

mod ast;
mod error;
mod grammar;

pub use ast::*;
pub use error::{RuleError, SyntaxError};
pub use grammar::*;

/// What the leading words of a sentence say about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SentenceClass {
    /// A tactic, a bullet, a brace or `Unshelve`: it acts on the open proof alone.
    Step,
    /// A command that only prints.
    Query,
    /// `Proof`, `Proof using …` or `Proof with …`
    Proof,
    /// `Proof term.`, which ends the proof.
    ProofTerm,
    Qed,
    Defined,
    Admitted,
    Abort,
    /// A command whose effect outlives a proof.
    Command,
}

/// A sentence that has been found but not parsed. The span includes its final period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RawSentence {
    pub span: Span,
    pub class: SentenceClass,
}

/// The first sentence at or after `offset`, or `None` when only blanks and comments are left.
pub fn next_sentence(_text: &str, _offset: usize) -> Result<Option<RawSentence>, SyntaxError> {
    todo!()
}

/// Parses the sentence that [`next_sentence`] found at `span`.
pub fn parse_sentence(_text: &str, _span: Span, _grammar: &Grammar, _in_proof: bool) -> Result<Sentence, SyntaxError> {
    todo!()
}

/// Parses all of `text` as a term.
pub fn parse_term(_text: &str, _grammar: &Grammar) -> Result<Expr, SyntaxError> {
    todo!()
}

/// Parses all of `text`, which has no final period, as a tactic.
pub fn parse_tactic(_text: &str, _grammar: &Grammar) -> Result<Tactic, SyntaxError> {
    todo!()
}

/// The `Require` commands of a script, up to its first lexical error.
pub fn requirements(_text: &str) -> Vec<Require> {
    todo!()
}
