//! The parser of terms and tactics: a cursor over the tokens of one sentence.
//!
//! A method named `try_…` gives `None`, and consumes nothing, when what it reads does not start at the cursor.
//! Once a form has started it must finish. Where the parser does backtrack, the error reported is the one that got
//! furthest.

mod argument;
mod binder;
mod intro_pattern;
mod ltac;
mod notation;
mod primitive;
mod reduction;
mod term;

pub(crate) use binder::OrderedBinders;

use rustc_hash::FxHashSet;

use crate::lexer::{Token, TokenKind, tokenize};
use crate::{BinderName, Fault, Grammar, Ident, Name, Qualid, Span, SyntaxError};

/// How deep a tree may be. Dropping, cloning and serialising one all recurse on the native stack.
const MAXIMUM_DEPTH: usize = 50_000;
/// How many levels a parse may enter in all. Going back inside what is itself read again takes exponential time, and no
/// clock stops a parse.
const SPARE_STEPS: usize = 200_000;
const STEPS_PER_TOKEN: usize = 100;
const STACK_RED_ZONE: usize = 128 * 1024;
const STACK_SEGMENT: usize = 2 * 1024 * 1024;

fn with_stack<T>(recurse: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(STACK_RED_ZONE, STACK_SEGMENT, recurse)
}

/// A parse has failed; the parser holds the reason.
pub(crate) struct Failed;

pub(crate) type Parsed<T> = Result<T, Failed>;

#[derive(Clone, Copy, PartialEq)]
enum Expected {
    Token(&'static str),
    Phrase(&'static str),
}

pub(crate) struct Parser<'a> {
    text: &'a str,
    grammar: &'a Grammar,
    tokens: Vec<Token>,
    pub position: usize,
    depth: usize,
    steps: usize,
    /// The terms that were looked for at some cost, and do not start there.
    absent_terms: FxHashSet<notation::Sought>,
    /// `as` and `( p | q )` are forms of the term being read.
    in_pattern: bool,
    /// `context C [t]` is a form of the term being read.
    in_tactic: bool,
    furthest_failure: usize,
    expected: Vec<Expected>,
    /// An error that no other reading of the sentence can avoid.
    fatal: Option<SyntaxError>,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, span: Span, grammar: &'a Grammar) -> Result<Parser<'a>, SyntaxError> {
        Ok(Parser {
            text,
            grammar,
            tokens: tokenize(text, span, grammar)?,
            position: 0,
            depth: 0,
            steps: 0,
            absent_terms: FxHashSet::default(),
            in_pattern: false,
            in_tactic: false,
            furthest_failure: 0,
            expected: Vec::new(),
            fatal: None,
        })
    }

    /// Runs `parse`, and explains its failure.
    pub fn run<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Result<T, SyntaxError> {
        parse(self).map_err(|Failed| self.error())
    }

    /// Runs `parse`, which must use every token.
    pub fn complete<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Result<T, SyntaxError> {
        self.run(|parser| {
            let value = parse(parser)?;
            if parser.peek().kind == TokenKind::End { Ok(value) } else { parser.fail("the end of the input") }
        })
    }

    fn error(&mut self) -> SyntaxError {
        if let Some(error) = self.fatal.take() {
            return error;
        }
        let choices = self.expected.iter().map(|expected| match expected {
            Expected::Token(text) => format!("`{text}`"),
            Expected::Phrase(phrase) => phrase.to_string(),
        });
        self.unexpected(self.furthest_failure, choices.collect())
    }

    /// The error for the token at `position`, where one of `choices` should be.
    pub fn unexpected(&self, position: usize, mut choices: Vec<String>) -> SyntaxError {
        let token = self.token(position);
        let found = match token.kind {
            TokenKind::End => "the end of the input".into(),
            TokenKind::String => "a string".into(),
            TokenKind::Unknown => format!("`{}`, which no notation in scope declares", token.text),
            _ => format!("`{}`", token.text),
        };
        let last = choices.pop().unwrap_or_default();
        let choices = if choices.is_empty() { last } else { format!("{} or {last}", choices.join(", ")) };
        SyntaxError::new(format!("syntax error: expected {choices}, found {found}"), token.span)
    }

    fn note(&mut self, expected: Expected) {
        if self.position > self.furthest_failure {
            self.furthest_failure = self.position;
            self.expected.clear();
        }
        if self.position == self.furthest_failure && !self.expected.contains(&expected) {
            self.expected.push(expected);
        }
    }

    /// Fails because `phrase` does not start at the cursor.
    pub fn fail<T>(&mut self, phrase: &'static str) -> Parsed<T> {
        self.note(Expected::Phrase(phrase));
        Err(Failed)
    }

    pub fn abort<T>(&mut self, error: SyntaxError) -> Parsed<T> {
        self.fatal = Some(error);
        Err(Failed)
    }

    pub fn required<T>(&mut self, phrase: &'static str, value: Option<T>) -> Parsed<T> {
        value.map_or_else(|| self.fail(phrase), Ok)
    }

    /// Runs `parse`, and goes back if it fails.
    fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<Option<T>> {
        let start = self.position;
        match parse(self) {
            Ok(value) => Ok(Some(value)),
            Err(Failed) if self.fatal.is_some() => Err(Failed),
            Err(Failed) => {
                self.position = start;
                Ok(None)
            }
        }
    }

    /// Runs `parse` one level deeper in the tree.
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let depth = self.depth;
        self.deepen()?;
        let result = with_stack(|| parse(self));
        self.depth = depth;
        result
    }

    /// Counts a level that a loop adds to the tree, until the enclosing [`Parser::nested`] ends.
    pub fn deepen(&mut self) -> Parsed<()> {
        self.depth += 1;
        self.steps += 1;
        let message = if self.depth > MAXIMUM_DEPTH {
            format!("this is nested more than {MAXIMUM_DEPTH} deep")
        } else if self.steps > SPARE_STEPS + STEPS_PER_TOKEN * self.tokens.len() {
            "this sentence has too many readings to try".into()
        } else {
            return Ok(());
        };
        self.abort(SyntaxError { message, span: self.peek().span, fault: Fault::PastLimit })
    }

    fn token(&self, position: usize) -> Token {
        self.tokens[position.min(self.tokens.len() - 1)]
    }

    pub fn peek(&self) -> Token {
        self.token(self.position)
    }

    pub fn ahead(&self, distance: usize) -> Token {
        self.token(self.position + distance)
    }

    /// The texts of the tokens from the cursor on.
    pub fn words(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.tokens.iter().skip(self.position).map(|token| token.text.as_str())
    }

    pub fn advance(&mut self) -> Token {
        let token = self.peek();
        self.position += 1;
        token
    }

    /// From the token at `start` to the last one consumed.
    pub fn span_from(&self, start: usize) -> Span {
        self.token(start).span.to(self.token(self.position.saturating_sub(1).max(start)).span)
    }

    pub fn at(&self, text: &str) -> bool {
        self.peek().text == text
    }

    fn at_all(&self, texts: &[&str]) -> bool {
        texts.iter().enumerate().all(|(distance, text)| self.ahead(distance).text == *text)
    }

    pub fn eat(&mut self, text: &str) -> bool {
        self.eat_all(&[text])
    }

    /// Consumes all of `texts` or none.
    pub fn eat_all(&mut self, texts: &[&str]) -> bool {
        let found = self.at_all(texts);
        if found {
            self.position += texts.len();
        }
        found
    }

    pub fn expect(&mut self, text: &'static str) -> Parsed<()> {
        if self.eat(text) {
            return Ok(());
        }
        self.note(Expected::Token(text));
        Err(Failed)
    }

    /// `parse`, if `word` comes first.
    pub fn after<T>(&mut self, word: &str, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<Option<T>> {
        if self.eat(word) { parse(self).map(Some) } else { Ok(None) }
    }

    /// `parse`, and then `close`.
    pub fn until<T>(&mut self, close: &'static str, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let value = parse(self)?;
        self.expect(close)?;
        Ok(value)
    }

    /// One or more.
    pub fn separated<T>(&mut self, separator: &str, mut parse: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut values = vec![parse(self)?];
        while self.eat(separator) {
            values.push(parse(self)?);
        }
        Ok(values)
    }

    /// Zero or more.
    pub fn many<T>(&mut self, mut parse: impl FnMut(&mut Self) -> Parsed<Option<T>>) -> Parsed<Vec<T>> {
        std::iter::from_fn(|| parse(self).transpose()).collect()
    }

    /// Zero or more of something that cannot fail once it has started.
    pub fn each<T>(&mut self, mut parse: impl FnMut(&mut Self) -> Option<T>) -> Vec<T> {
        std::iter::from_fn(|| parse(self)).collect()
    }

    pub fn non_empty<T>(&mut self, phrase: &'static str, values: Vec<T>) -> Parsed<Vec<T>> {
        if values.is_empty() { self.fail(phrase) } else { Ok(values) }
    }

    fn try_kind(&mut self, kind: TokenKind) -> Option<Token> {
        (self.peek().kind == kind).then(|| self.advance())
    }

    pub fn try_ident(&mut self) -> Option<Ident> {
        self.try_kind(TokenKind::Ident).map(|token| Ident { name: token.text, span: token.span })
    }

    pub fn ident(&mut self) -> Parsed<Ident> {
        self.try_ident().map_or_else(|| self.fail("a name"), Ok)
    }

    /// Whether `?x` is at the cursor, written without a blank.
    fn at_marked_ident(&self) -> bool {
        self.at("?") && self.ahead(1).kind == TokenKind::Ident && self.ahead(1).span.start == self.peek().span.end
    }

    /// The `x` of `?x`.
    fn try_marked_ident(&mut self) -> Option<Name> {
        self.at_marked_ident().then(|| {
            self.advance();
            self.advance().text
        })
    }

    fn try_binder_name(&mut self) -> Option<BinderName> {
        let span = self.peek().span;
        if self.eat("_") { Some(BinderName { name: None, span }) } else { self.try_ident().map(BinderName::from) }
    }

    fn binder_name(&mut self) -> Parsed<BinderName> {
        self.try_binder_name().map_or_else(|| self.fail("a name"), Ok)
    }

    pub fn try_qualid(&mut self) -> Option<Qualid> {
        match self.try_kind(TokenKind::Qualified) {
            Some(token) => Some(Qualid::from_dotted(&token.text, token.span)),
            None => self.try_ident().map(Qualid::from),
        }
    }

    pub fn qualid(&mut self) -> Parsed<Qualid> {
        self.try_qualid().map_or_else(|| self.fail("a name"), Ok)
    }

    pub fn try_natural(&mut self) -> Option<u32> {
        let token = self.peek();
        let value = (token.kind == TokenKind::Number).then(|| token.text.replace('_', "").parse().ok())??;
        self.position += 1;
        Some(value)
    }

    pub fn natural(&mut self) -> Parsed<u32> {
        self.try_natural().map_or_else(|| self.fail("a number"), Ok)
    }

    pub fn try_string(&mut self) -> Option<String> {
        let quoted = self.try_kind(TokenKind::String)?.span.range();
        Some(self.text[quoted.start + 1..quoted.end - 1].replace("\"\"", "\""))
    }

    /// A name like `stem` that the sentence does not mention.
    pub fn unused_name(&self, stem: &str) -> Name {
        let mut name = stem.to_string();
        while self.tokens.iter().any(|token| token.text == name) {
            name.push('0');
        }
        name.into()
    }
}
