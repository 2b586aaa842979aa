//! What goes wrong while reading a script.

use crate::Span;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SyntaxError {
    pub message: String,
    pub span: Span,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Malformed,
    /// The text is valid Rocq that the parser lacks.
    Unsupported,
    PastLimit,
}

impl SyntaxError {
    pub(crate) fn new(message: impl Into<String>, span: Span) -> SyntaxError {
        SyntaxError { message: message.into(), span, fault: Fault::Malformed }
    }

    pub(crate) fn unsupported(feature: &str, span: Span) -> SyntaxError {
        SyntaxError { message: format!("{feature} are not supported"), span, fault: Fault::Unsupported }
    }
}

/// Why a notation or a tactic pattern gives no rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RuleError(pub String);
