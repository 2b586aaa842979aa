//! Errors. Backtracking makes and drops them by the thousand, so their text is rendered only when shown.

use std::borrow::Cow;

use quod_kernel::{Name, Term};
use quod_syntax::Span;
use serde::{Deserialize, Serialize};

use crate::Global;

pub type Result<T> = std::result::Result<T, Error>;

/// The kind of a diagnostic, as reports name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    Syntax,
    UnknownName,
    DuplicateName,
    TypeMismatch,
    UnresolvedHole,
    BadMatch,
    MissingArm,
    BadCommand,
    TacticFailed,
    Bullet,
    IncompleteProof,
    Guard,
    Positivity,
    Universe,
    Kernel,
    Admitted,
    Deprecated,
    Project,
    /// A declaration rests on an assumption that is not allowed.
    Assumption,
    /// An allowance is unused or ambiguous.
    Allowance,
    /// What `quod.lock` pins has changed or disappeared.
    Lock,
    Obligation,
    /// Something needs what an earlier error has left undeclared.
    NotChecked,
    Unsupported,
    Limit,
    Internal,
}

impl Code {
    /// Whether `try`, `Fail` and the like may catch it. What quod lacks must never pass for what Rocq refuses.
    pub fn is_catchable(self) -> bool {
        !matches!(self, Code::Unsupported | Code::Limit | Code::Internal)
    }
}

/// A value that fills one `{}` of a message.
#[derive(Clone, Debug)]
pub enum Piece {
    Text(Cow<'static, str>),
    Name(Name),
    Number(usize),
    Global(Global),
    Term(Term),
}

macro_rules! piece_from {
    ($($source:ty => |$value:ident| $piece:expr;)*) => {
        $(impl From<$source> for Piece {
            fn from($value: $source) -> Piece {
                $piece
            }
        })*
    };
}

piece_from! {
    &'static str => |text| Piece::Text(text.into());
    String => |text| Piece::Text(text.into());
    Name => |name| Piece::Name(name);
    usize => |number| Piece::Number(number);
    Global => |global| Piece::Global(global);
    Term => |term| Piece::Term(term);
    &Term => |term| Piece::Term(term.clone());
}

#[derive(Clone, Debug)]
pub struct ErrorData {
    pub code: Code,
    /// The message, with a `{}` for each piece.
    pub template: &'static str,
    pub pieces: Vec<Piece>,
    /// The innermost place known. Without one, the sentence is blamed.
    pub span: Option<Span>,
    /// Further lines: suggestions, the goal, the arms that are missing.
    pub notes: Vec<String>,
    /// The goal on which a tactic failed.
    pub goal: Option<(crate::Context, Term)>,
    /// How many enclosing `match`es or `try`s Ltac's `fail n` still has to leave.
    pub level: u32,
}

#[derive(Clone, Debug)]
pub struct Error(pub Box<ErrorData>);

impl Error {
    pub fn new(code: Code, template: &'static str, pieces: Vec<Piece>) -> Error {
        Error(Box::new(ErrorData { code, template, pieces, span: None, notes: Vec::new(), goal: None, level: 0 }))
    }

    /// Valid Rocq that quod lacks.
    pub fn unsupported(feature: impl Into<Piece>) -> Error {
        Error::new(Code::Unsupported, "quod does not support {}.", vec![feature.into()])
    }

    /// Places the error, unless it has a place already or `span` is empty, as that of stored text is.
    pub fn at(mut self, span: Span) -> Error {
        if self.span.is_none() && span.start != span.end {
            self.span = Some(span);
        }
        self
    }

    pub fn with_note(mut self, note: String) -> Error {
        self.notes.push(note);
        self
    }

    pub fn is_catchable(&self) -> bool {
        self.code.is_catchable()
    }
}

impl std::ops::Deref for Error {
    type Target = ErrorData;
    fn deref(&self) -> &ErrorData {
        &self.0
    }
}

impl std::ops::DerefMut for Error {
    fn deref_mut(&mut self) -> &mut ErrorData {
        &mut self.0
    }
}

/// `error!(TypeMismatch, "Expected {}, found {}.", expected, found)` builds an [`Error`].
#[macro_export]
macro_rules! error {
    ($code:ident, $template:literal $(, $piece:expr)* $(,)?) => {
        $crate::Error::new($crate::Code::$code, $template, vec![$($crate::Piece::from($piece)),*])
    };
}

/// Returns an [`error!`] from the enclosing function.
#[macro_export]
macro_rules! fail {
    ($($arguments:tt)*) => {
        return Err($crate::error!($($arguments)*))
    };
}
