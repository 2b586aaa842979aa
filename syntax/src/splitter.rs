//! Finds and classifies sentences without a grammar, so that a proof can be skipped unparsed.

use crate::command::heads;
use crate::lexer::{comment_end, identifier_length, skip_blanks, string_end};
use crate::{Span, SyntaxError};

/// What the leading words of a sentence say about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SentenceClass {
    /// A tactic, a bullet, a brace or `Unshelve`: it acts on the open proof alone.
    Step,
    /// A command that only prints, or any command under `Fail` or `Succeed`.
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
pub fn next_sentence(text: &str, offset: usize) -> Result<Option<RawSentence>, SyntaxError> {
    if u32::try_from(text.len()).is_err() {
        return Err(SyntaxError::unsupported("scripts of 4 GiB or more", Span::default()));
    }
    let byte_order_mark = if text.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 };
    let start = skip_blanks(text, offset.max(byte_order_mark).min(text.len()))?;
    let step = |end| Ok(Some(RawSentence { span: Span::new(start, end), class: SentenceClass::Step }));
    match text.as_bytes().get(start) {
        None => Ok(None),
        Some(&bullet @ (b'-' | b'+' | b'*')) => step(run_end(text, start, |byte| byte == bullet)),
        Some(b'{' | b'}') => step(start + 1),
        Some(_) => match selected_brace_end(text, start)? {
            Some(end) => step(end),
            None => {
                let end = period_end(text, start)?;
                Ok(Some(RawSentence { span: Span::new(start, end), class: classify(&text[start..end]) }))
            }
        },
    }
}

fn run_end(text: &str, start: usize, belongs: impl Fn(u8) -> bool) -> usize {
    start + text.as_bytes()[start..].iter().take_while(|&&byte| belongs(byte)).count()
}

/// The end of `2: {`, `all: {` or `[name]: {`, if one starts here.
fn selected_brace_end(text: &str, start: usize) -> Result<Option<usize>, SyntaxError> {
    let rest = &text[start..];
    let mut offset = if let Some(inside) = rest.strip_prefix('[') {
        let Some(after) = inside.trim_start().get(identifier_length(inside.trim_start())..) else { return Ok(None) };
        let Some(after) = after.trim_start().strip_prefix(']') else { return Ok(None) };
        text.len() - after.len()
    } else if rest.starts_with("all") {
        start + "all".len()
    } else {
        run_end(text, start, |byte| byte.is_ascii_digit() || b",- ".contains(&byte))
    };
    for symbol in [':', '{'] {
        offset = skip_blanks(text, offset)?;
        if !text[offset..].starts_with(symbol) {
            return Ok(None);
        }
        offset += 1;
    }
    Ok(Some(offset))
}

/// The offset after the first `.` or `...` that a blank or the end of the text follows.
fn period_end(text: &str, start: usize) -> Result<usize, SyntaxError> {
    let bytes = text.as_bytes();
    let mut offset = start;
    loop {
        match bytes[offset..] {
            [b'(', b'*', ..] => offset = comment_end(text, offset)?,
            [b'"', ..] => offset = string_end(text, offset)?,
            [b'.', ..] => {
                let end = run_end(text, offset, |byte| byte == b'.');
                if end - offset != 2 && bytes.get(end).is_none_or(u8::is_ascii_whitespace) {
                    return Ok(end);
                }
                offset = end;
            }
            [_, ..] => offset += 1,
            [] => {
                let span = Span::new(start, text.trim_end().len().max(start));
                return Err(SyntaxError::new("this sentence has no final period", span));
            }
        }
    }
}

/// The words and numbers of a sentence, with each other character on its own.
fn words(sentence: &str) -> impl Iterator<Item = &str> + Clone {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let start = skip_blanks(sentence, offset).ok()?;
        let first = sentence[start..].chars().next()?;
        offset = match first {
            '0'..='9' => run_end(sentence, start, |byte| byte.is_ascii_digit()),
            _ => start + identifier_length(&sentence[start..]).max(first.len_utf8()),
        };
        Some(&sentence[start..offset])
    })
}

fn classify(sentence: &str) -> SentenceClass {
    let mut words = words(sentence);
    let mut has_effect = true;
    let class = loop {
        let rest = words.clone();
        match words.next() {
            Some("Time") => {}
            Some("Timeout") => drop(words.next()),
            Some("Fail" | "Succeed") => has_effect = false,
            Some("#") => break SentenceClass::Command,
            Some(word) if heads::prefix_attribute(word, words.clone().next()).is_some() => {
                break SentenceClass::Command;
            }
            _ => break heads::class(rest),
        }
    };
    if has_effect || class == SentenceClass::Step { class } else { SentenceClass::Query }
}
