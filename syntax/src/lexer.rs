//! Text to tokens. Words, numbers, strings and comments are fixed; symbols are the longest keyword in scope.

use crate::{Grammar, Name, Span, SyntaxError};
use logos::Logos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    Ident,
    /// `A.b`
    Qualified,
    Keyword,
    Number,
    String,
    /// A character that starts no keyword.
    Unknown,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: TokenKind,
    /// Empty for a string, which therefore never passes for a keyword.
    pub text: Name,
    pub span: Span,
}

#[derive(Logos)]
enum Lexeme {
    /// The ASCII start of an identifier.
    #[regex("[A-Za-z_][A-Za-z0-9_']*")]
    Word,
    #[regex(r"[0-9][0-9_]*(\.[0-9][0-9_]*)?([eE][+-]?[0-9][0-9_]*)?")]
    #[regex("0[xX][0-9a-fA-F][0-9a-fA-F_]*")]
    Number,
    #[token("\"")]
    Quote,
}

fn continues_identifier(character: char) -> bool {
    let is_superscript = matches!(character, '²' | '³' | '¹' | '⁰' | '⁴'..='⁹');
    let is_combining = matches!(character, '\u{300}'..='\u{36f}' | '\u{20d0}'..='\u{20ff}');
    matches!(character, '_' | '\'') || is_combining || (character.is_alphanumeric() && !is_superscript)
}

fn identifier_tail_length(text: &str) -> usize {
    text.find(|character| !continues_identifier(character)).unwrap_or(text.len())
}

/// The length of the identifier that starts `text`, or zero.
pub fn identifier_length(text: &str) -> usize {
    if text.starts_with(|first: char| first == '_' || first.is_alphabetic()) { identifier_tail_length(text) } else { 0 }
}

/// Whether `text` has the form of an identifier, be it a keyword or not.
pub fn is_identifier(text: &str) -> bool {
    !text.is_empty() && text != "_" && identifier_length(text) == text.len()
}

/// The offset after the string whose opening quote is at `start`. A doubled quote stands for itself.
pub fn string_end(text: &str, start: usize) -> Result<usize, SyntaxError> {
    let mut offset = start + 1;
    while let Some(quote) = text[offset..].find('"') {
        offset += quote + 1;
        if !text[offset..].starts_with('"') {
            return Ok(offset);
        }
        offset += 1;
    }
    Err(SyntaxError::new("this string is never closed", Span::new(start, start + 1)))
}

/// The offset after the comment that opens at `start`. Comments nest, and a string inside one hides `*)`.
pub fn comment_end(text: &str, start: usize) -> Result<usize, SyntaxError> {
    let mut depth = 1;
    let mut offset = start + 2;
    while depth > 0 {
        match text.as_bytes()[offset..] {
            [b'(', b'*', ..] => (depth, offset) = (depth + 1, offset + 2),
            [b'*', b')', ..] => (depth, offset) = (depth - 1, offset + 2),
            [b'"', ..] => {
                offset = string_end(text, offset)
                    .map_err(|error| SyntaxError::new("this string, inside a comment, is never closed", error.span))?;
            }
            [_, ..] => offset += 1,
            [] => return Err(SyntaxError::new("this comment is never closed", Span::new(start, start + 2))),
        }
    }
    Ok(offset)
}

/// The first offset from `offset` on that is outside blanks and comments.
pub(crate) fn skip_blanks(text: &str, mut offset: usize) -> Result<usize, SyntaxError> {
    loop {
        match text.as_bytes()[offset..] {
            [blank, ..] if blank.is_ascii_whitespace() => offset += 1,
            [b'(', b'*', ..] => offset = comment_end(text, offset)?,
            _ => return Ok(offset),
        }
    }
}

/// The stretches of a sentence that lie between its blanks and comments. A string is never split.
pub fn significant_runs(text: &str, sentence: Span) -> Result<Vec<Span>, SyntaxError> {
    let text = &text[..sentence.range().end];
    let mut runs = Vec::new();
    let mut start = skip_blanks(text, sentence.range().start)?;
    let mut offset = start;
    while start < text.len() {
        match text.as_bytes()[offset..] {
            [b'"', ..] => offset = string_end(text, offset)?,
            [byte, ..] if !byte.is_ascii_whitespace() && !text.as_bytes()[offset..].starts_with(b"(*") => offset += 1,
            _ => {
                runs.push(Span::new(start, offset));
                start = skip_blanks(text, offset)?;
                offset = start;
            }
        }
    }
    Ok(runs)
}

/// The tokens of `text[span]`, followed by one of the kind [`TokenKind::End`].
pub(crate) fn tokenize(text: &str, span: Span, grammar: &Grammar) -> Result<Vec<Token>, SyntaxError> {
    let text = &text[..span.range().end];
    let mut tokens = Vec::with_capacity(span.range().len().min(1024) / 3 + 2);
    let mut offset = skip_blanks(text, span.range().start)?;
    while offset < text.len() {
        let token = token_at(text, offset, grammar)?;
        tokens.push(token);
        offset = skip_blanks(text, token.span.range().end)?;
    }
    tokens.push(Token { kind: TokenKind::End, text: Name::default(), span: Span::new(offset, offset) });
    Ok(tokens)
}

/// What decoding a file leaves in place of bytes that are not text.
const UNDECODABLE: char = char::REPLACEMENT_CHARACTER;

fn undecodable(offset: usize) -> SyntaxError {
    let message = "this byte is not UTF-8, which only a comment may have: save the file as UTF-8";
    SyntaxError::new(message, Span::new(offset, offset + UNDECODABLE.len_utf8()))
}

fn unusual_blank(blank: char, span: Span) -> SyntaxError {
    let noun =
        if matches!(blank, '\u{a0}' | '\u{2007}' | '\u{202f}') { "a no-break space" } else { "an unusual blank" };
    SyntaxError::new(format!("this is {noun} (U+{:04X}): replace it with a plain space", u32::from(blank)), span)
}

fn token_at(text: &str, start: usize, grammar: &Grammar) -> Result<Token, SyntaxError> {
    let rest = &text[start..];
    let token = |kind, text, length| Token { kind, text, span: Span::new(start, start + length) };
    let spelt = |kind, length| token(kind, Name::from(&rest[..length]), length);
    let mut lexer = Lexeme::lexer(rest);
    let word_length = match lexer.next() {
        Some(Ok(Lexeme::Quote)) => {
            let string = &text[start..string_end(text, start)?];
            return match string.find(UNDECODABLE) {
                Some(offset) => Err(undecodable(start + offset)),
                None => Ok(token(TokenKind::String, Name::default(), string.len())),
            };
        }
        Some(Ok(Lexeme::Number)) => return Ok(spelt(TokenKind::Number, lexer.span().end)),
        Some(Ok(Lexeme::Word)) => lexer.span().end + identifier_tail_length(lexer.remainder()),
        _ => identifier_length(rest),
    };
    if let Some(keyword) = grammar.longest_keyword(rest, word_length) {
        return Ok(token(TokenKind::Keyword, keyword, keyword.len()));
    }
    if word_length == 0 {
        let unknown = spelt(TokenKind::Unknown, rest.chars().next().map_or(0, char::len_utf8));
        return match rest.chars().next() {
            Some(UNDECODABLE) => Err(undecodable(start)),
            Some(blank) if blank.is_whitespace() => Err(unusual_blank(blank, unknown.span)),
            _ => Ok(unknown),
        };
    }
    let mut length = word_length;
    while let Some(field_length @ 1..) = rest[length..].strip_prefix('.').map(identifier_length)
        // A notation may have made a keyword of the field, such as `.t`.
        && grammar.longest_keyword(&rest[length..], 1 + field_length).is_none()
    {
        length += 1 + field_length;
    }
    Ok(spelt(if length == word_length { TokenKind::Ident } else { TokenKind::Qualified }, length))
}
