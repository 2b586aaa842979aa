//! Names, strings and punctuation, whatever notations are in scope.

use quod_syntax::{Span, comment_end, identifier_length, is_identifier, string_end};

/// Kept whole, so that their first characters are not mistaken for punctuation.
const DIGRAPHS: &[&str] = &["::=", ":=", "::", ":>", "=>", "|-", "||", "|=", "|>", "{|", "|}"];

#[derive(Clone, Copy)]
pub struct Token<'t> {
    pub text: &'t str,
    pub span: Span,
}

impl<'t> Token<'t> {
    /// Keywords and qualified names count.
    pub fn is_name(&self) -> bool {
        self.text.split('.').all(is_identifier)
    }

    /// The last component of a name.
    pub fn base(&self) -> Token<'t> {
        let text = self.text.rsplit('.').next().unwrap_or_default();
        Token { text, span: Span { start: self.span.end - text.len() as u32, ..self.span } }
    }

    /// 1 if it opens a bracket or a `match`, and -1 if it closes one.
    pub fn nesting(&self) -> i32 {
        match self.text {
            "(" | "[" | "{" | "{|" | "match" | "lazymatch" | "multimatch" => 1,
            ")" | "]" | "}" | "|}" | "end" => -1,
            _ => 0,
        }
    }
}

fn name_length(text: &str) -> usize {
    let mut length = identifier_length(text);
    while let Some(more @ 1..) = text[length..].strip_prefix('.').map(identifier_length) {
        length += 1 + more;
    }
    length
}

/// Tokens and comments. One that never closes takes the rest.
fn pieces(text: &str, span: Span) -> impl Iterator<Item = Token<'_>> {
    let (text, mut offset) = (&text[..span.range().end], span.range().start);
    std::iter::from_fn(move || {
        let rest = text[offset..].trim_start();
        let (start, first) = (text.len() - rest.len(), rest.chars().next()?);
        offset = match first {
            '(' if rest.starts_with("(*") => comment_end(text, start).unwrap_or(text.len()),
            '"' => string_end(text, start).unwrap_or(text.len()),
            '0'..='9' => start + rest.find(|it: char| !it.is_ascii_alphanumeric()).unwrap_or(rest.len()),
            // A key of a scope or the name of a hole is no reference.
            '%' | '?' => start + 1 + identifier_length(&rest[1..]),
            _ if identifier_length(rest) > 0 => start + name_length(rest),
            _ => start + DIGRAPHS.iter().find(|it| rest.starts_with(**it)).map_or(first.len_utf8(), |it| it.len()),
        };
        Some(Token { text: &text[start..offset], span: Span::new(start, offset) })
    })
}

pub fn tokens(text: &str, span: Span) -> Vec<Token<'_>> {
    pieces(text, span).filter(|piece| !piece.text.starts_with("(*")).collect()
}

pub fn comments(text: &str, span: Span) -> impl Iterator<Item = Token<'_>> {
    pieces(text, span).filter(|piece| piece.text.starts_with("(*"))
}
