//! Scripts as text. Nothing here needs a grammar or a state, so it serves closed files, broken ones and the library.

mod binders;
mod outline;
mod tokens;

use quod_syntax::{RawSentence, Span, next_sentence};

pub use binders::binder_of;
pub use outline::{Outline, Symbol, SymbolKind};
pub use tokens::{Token, comments, tokens};

/// Up to the first comment or string that never closes.
pub fn sentences(text: &str) -> impl Iterator<Item = RawSentence> {
    sentences_from(text, 0)
}

pub fn sentences_from(text: &str, offset: u32) -> impl Iterator<Item = RawSentence> {
    let next = move |offset: u32| next_sentence(text, offset as usize).ok().flatten();
    std::iter::successors(next(offset), move |sentence| next(sentence.span.end))
}

/// The sentence that has `offset`, or else the next. One that lacks its period runs to the end of the text.
pub fn sentence_at(text: &str, offset: u32) -> Span {
    let mut start = 0;
    for RawSentence { span, .. } in sentences(text) {
        if offset < span.end {
            return span;
        }
        start = span.range().end;
    }
    Span::new(start, text.len())
}

/// What precedes `offset` on its line.
pub fn line_before(text: &str, offset: u32) -> &str {
    text[..offset as usize].rsplit('\n').next().unwrap_or_default()
}

/// The blanks that start the line of `offset`.
pub fn indentation(text: &str, offset: u32) -> &str {
    let line = line_before(text, offset);
    &line[..line.len() - line.trim_start().len()]
}
