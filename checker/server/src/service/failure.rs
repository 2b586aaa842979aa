//! The errors of the protocol.

use quod_driver::{Code, Diagnostic, ProjectError};
use serde_json::{Value, json};

use super::budget::Stop;

/// Those of JSON-RPC, of LSP's cancellation, and of petanque.
#[derive(Clone, Copy, Debug)]
pub(super) enum Kind {
    Unparsable = -32700,
    InvalidRequest = -32600,
    UnknownMethod = -32601,
    InvalidParams = -32602,
    Cancelled = -32800,
    Interrupted = -32001,
    Syntax = -32002,
    Script = -32003,
    Bug = -32004,
    System = -32005,
    TheoremNotFound = -32006,
}

#[derive(Debug)]
pub(super) struct Failure {
    kind: Kind,
    message: String,
    /// As `quod check` would classify it.
    code: Option<Code>,
}

impl Failure {
    pub fn new(kind: Kind, message: impl Into<String>) -> Failure {
        Failure { kind, message: message.into(), code: None }
    }

    pub fn limit(kind: Kind, message: impl Into<String>) -> Failure {
        Failure { code: Some(Code::Limit), ..Failure::new(kind, message) }
    }

    pub fn bug() -> Failure {
        Failure { code: Some(Code::Internal), ..Failure::new(Kind::Bug, "This is a bug in quod.") }
    }

    pub fn to_json(&self) -> Value {
        let mut error = json!({"code": self.kind as i32, "message": self.message});
        if let Some(code) = self.code {
            error["data"] = json!({"code": code});
        }
        error
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Failure {
        match stop {
            Stop::Cancelled => Failure::new(Kind::Cancelled, "The request was cancelled."),
            Stop::Time => Failure::limit(Kind::Interrupted, "The request ran out of time."),
            Stop::Memory => Failure::limit(Kind::Interrupted, "The request ran out of memory."),
        }
    }
}

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Failure {
        let kind = match error.code {
            Code::Syntax => Kind::Syntax,
            Code::Internal => Kind::Bug,
            _ => Kind::Script,
        };
        Failure { kind, message: error.full_text(), code: Some(error.code) }
    }
}

impl From<ProjectError> for Failure {
    fn from(error: ProjectError) -> Failure {
        Failure { kind: Kind::System, message: error.to_string(), code: Some(Code::Project) }
    }
}
