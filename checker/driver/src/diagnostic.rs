//! Errors and warnings as text, and positions as users count them.

use quod_elab::{Code, Engine, Error, Piece, Result};
use quod_syntax::{Fault, Span, SyntaxError};
use serde::{Deserialize, Serialize};

use crate::containment::contain;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub severity: Severity,
    pub code: Code,
    pub span: Span,
    pub message: String,
    /// The goal on which a tactic failed.
    pub goal: Option<String>,
    pub notes: Vec<String>,
}

pub(crate) fn syntax_error(error: SyntaxError) -> Error {
    let code = match error.fault {
        Fault::Malformed => Code::Syntax,
        Fault::Unsupported => Code::Unsupported,
        Fault::PastLimit => Code::Limit,
    };
    let mut message = error.message;
    if let Some(initial) = message.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    Error::new(code, "{}.", vec![message.into()]).at(error.span)
}

/// The message without the printer, for when that has failed too.
pub(crate) fn plain_message(error: &Error) -> String {
    let pieces = error.pieces.iter().map(|piece| match piece {
        Piece::Text(text) => text.to_string(),
        Piece::Name(name) => name.to_string(),
        Piece::Number(number) => number.to_string(),
        Piece::Global(global) => format!("{:?}", global.term()),
        Piece::Term(term) => format!("{term:?}"),
    });
    let filled = error.template.split("{}").zip(pieces.chain([String::new()]));
    filled.map(|(text, piece)| format!("{text}{piece}")).collect()
}

impl Diagnostic {
    pub(crate) fn new(severity: Severity, code: Code, span: Span, message: String) -> Diagnostic {
        Diagnostic { severity, code, span, message, goal: None, notes: Vec::new() }
    }

    /// An error that arose in the sentence at `sentence`. A place outside it belongs to the text of some tactic or
    /// notation, perhaps of another file, so the sentence is blamed instead.
    pub(crate) fn render(severity: Severity, error: &Error, sentence: Span, engine: &Engine) -> Diagnostic {
        let span = error.span.filter(|span| sentence.start <= span.start && span.end <= sentence.end);
        let mut notes = error.notes.clone();
        let mut printed = |text: Result<String>| {
            text.map_err(|failure| notes.push(format!("Printing failed. {}", plain_message(&failure)))).ok()
        };
        let message = printed(contain(|| Ok(engine.print_error(error)))).unwrap_or_else(|| plain_message(error));
        let goal =
            error.goal.as_ref().and_then(|(context, goal)| printed(contain(|| Ok(engine.print_goal(context, goal)))));
        Diagnostic { severity, code: error.code, span: span.unwrap_or(sentence), message, goal, notes }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The message, the goal and the notes, for formats that have one text.
    pub fn full_text(&self) -> String {
        let goal = self.goal.iter().map(|goal| format!("\nIn the goal:\n{goal}"));
        let notes = self.notes.iter().map(|note| format!("\n{note}"));
        std::iter::once(self.message.clone()).chain(goal).chain(notes).collect()
    }
}

/// Both count from 1, and columns are in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// The starts of the lines of a text.
pub struct Lines<'t> {
    text: &'t str,
    starts: Vec<usize>,
}

impl<'t> Lines<'t> {
    pub fn new(text: &'t str) -> Lines<'t> {
        let starts = std::iter::once(0).chain(text.match_indices('\n').map(|(offset, _)| offset + 1));
        Lines { text, starts: starts.collect() }
    }

    fn line(&self, offset: u32) -> usize {
        self.starts.partition_point(|&start| start <= offset as usize)
    }

    /// The offset of the line that has `offset`.
    pub fn line_start(&self, offset: u32) -> usize {
        self.starts[self.line(offset) - 1]
    }

    pub fn position(&self, offset: u32) -> Position {
        let before = &self.text[self.line_start(offset)..self.text.floor_char_boundary(offset as usize)];
        Position { line: self.line(offset), column: before.chars().count() + 1 }
    }
}
