//! Feeds the command grammar its terminals, and lends the cursor to the term parser in between.
//!
//! In the grammar, a term is an empty marker followed by any terminal that can start one. LALRPOP reduces the marker
//! with that terminal as its lookahead; the marker's action takes the terminal back and runs the term parser, which
//! moves the shared cursor. LALRPOP then shifts its stale lookahead as a dummy, and reads on after the term.

use super::grammar::CommandParser;
use crate::lexer::TokenKind;
use crate::parser::{Parsed, Parser};
use crate::{
    AssumptionKind, Command, DefinitionKind, Expr, Hint, Ident, ImportKind, InductiveKind, ModuleKind, Name, Qualid,
    Span, SyntaxError, TheoremKind,
};
use lalrpop_util::ParseError;
use std::cell::RefCell;

/// How the leading words of a command make its tree from what follows them.
pub type Build<Part, Tree> = fn(Part) -> Tree;

#[derive(Clone, Debug)]
pub enum Terminal {
    Ident(Ident),
    Qualified(Qualid),
    Number(u32),
    String(String),
    Underscore(Span),
    /// A keyword that the grammar mentions, or the leading words of a command with a form of its own.
    Symbol(&'static str),
    /// Any other token, which can only belong to a term or a tactic.
    Other,
    Definition(DefinitionKind),
    Theorem(TheoremKind),
    /// Whether it is corecursive.
    Fixpoint(bool),
    Inductive(InductiveKind),
    Assumption(AssumptionKind),
    Module(ModuleKind),
    Import(ImportKind),
    /// Whether it is for strings.
    LiteralNotation(bool),
    /// Whether it makes transparent.
    Transparency(bool),
    /// Whether it makes transparent.
    ClassTransparency(bool),
    /// The leading words of a command that takes nothing more.
    Plain(Build<(), Command>),
    OfName(Build<Ident, Command>),
    OfTerm(Build<Expr, Command>),
    OfReference(Build<Expr, Command>),
    HintOfNames(Build<Vec<Qualid>, Hint>),
    /// The leading words of a command that is made of unreserved words, and is read without the grammar.
    Read(fn(&mut Parser<'_>) -> Parsed<Command>),
}

/// Locations are indices of tokens.
pub type GrammarError = ParseError<usize, Terminal, SyntaxError>;

pub struct Reader<'a> {
    parser: RefCell<Parser<'a>>,
    head: Terminal,
    universes: RefCell<Vec<Ident>>,
}

impl<'a> Reader<'a> {
    /// A reader for the command whose leading words, which `parser` has passed, give `head`.
    pub(super) fn new(mut parser: Parser<'a>, head: Terminal) -> Reader<'a> {
        let head =
            match head {
                Terminal::Assumption(
                    AssumptionKind::Axiom | AssumptionKind::Parameter | AssumptionKind::Conjecture,
                ) if parser.eat_inline_mark() => Terminal::Assumption(AssumptionKind::InlineParameter),
                head => head,
            };
        // `Coercion f : A >-> B` and `Coercion f : T := t` differ too late for one token of lookahead.
        let defines = || parser.words().any(|word| word == ":=");
        let head = match head {
            Terminal::Symbol("Coercion") if defines() => Terminal::Definition(DefinitionKind::Coercion),
            Terminal::Symbol("Canonical") if defines() => Terminal::Definition(DefinitionKind::Canonical),
            head => head,
        };
        Reader { parser: RefCell::new(parser), head, universes: RefCell::default() }
    }

    pub(super) fn command(&self) -> Result<Command, SyntaxError> {
        let terminals = [Ok((0, self.head.clone(), 0))].into_iter().chain(std::iter::from_fn(|| self.next_terminal()));
        CommandParser::new().parse(self, terminals).map_err(|error| match error {
            ParseError::User { error } => error,
            ParseError::UnrecognizedToken { token: (position, ..), expected }
            | ParseError::UnrecognizedEof { location: position, expected } => {
                self.parser.borrow().unexpected(position, describe(&expected))
            }
            ParseError::InvalidToken { location: position } | ParseError::ExtraToken { token: (position, ..) } => {
                self.parser.borrow().unexpected(position, vec!["the end of the sentence".into()])
            }
        })
    }

    /// Runs `parse` from the grammar's lookahead.
    pub(super) fn hand_over<T>(&self, parse: impl FnOnce(&mut Parser<'a>) -> Parsed<T>) -> Result<T, GrammarError> {
        let mut parser = self.parser.borrow_mut();
        parser.position -= 1;
        let start = parser.position;
        let value = parser.run(parse)?;
        if parser.position == start {
            return Err(parser.unexpected(start, vec!["the rest of the command".into()]).into());
        }
        Ok(value)
    }

    pub(super) fn bind_universes(&self) -> Result<(), GrammarError> {
        let names = self.hand_over(Parser::universe_binders)?;
        let mut universes = self.universes.borrow_mut();
        // Mutual declarations each repeat the same binders.
        universes.retain(|known| names.iter().all(|name| name.name != known.name));
        universes.extend(names);
        Ok(())
    }

    pub(super) fn into_universes(self) -> Vec<Ident> {
        self.universes.into_inner()
    }

    pub(super) fn unused_name(&self, stem: &str) -> Name {
        self.parser.borrow().unused_name(stem)
    }

    fn next_terminal(&self) -> Option<Result<(usize, Terminal, usize), SyntaxError>> {
        let mut parser = self.parser.borrow_mut();
        let (position, token) = (parser.position, parser.peek());
        let text = token.text.as_str();
        if let Some(feature) = self.unsupported_feature(text) {
            return Some(Err(SyntaxError::unsupported(feature, token.span)));
        }
        let terminal = match token.kind {
            TokenKind::End => return None,
            TokenKind::Ident => self.module_word(text).or_else(|| parser.try_ident().map(Terminal::Ident)),
            TokenKind::Qualified => parser.try_qualid().map(Terminal::Qualified),
            TokenKind::Number => parser.try_natural().map(Terminal::Number),
            TokenKind::String => parser.try_string().map(Terminal::String),
            TokenKind::Keyword if text == "_" => Some(Terminal::Underscore(token.span)),
            TokenKind::Keyword | TokenKind::Unknown => self.module_word(text).or_else(|| symbol(text)),
        };
        parser.position = position + 1;
        Some(Ok((position, terminal.unwrap_or(Terminal::Other), position + 1)))
    }

    /// The words that mean something inside commands about modules, and are names anywhere else.
    fn module_word(&self, word: &'static str) -> Option<Terminal> {
        match (&self.head, word) {
            (Terminal::Module(_) | Terminal::Symbol("Include"), _) => match word {
                "Import" => Some(Terminal::Import(ImportKind::Import)),
                "Export" => Some(Terminal::Import(ImportKind::Export)),
                "Module" | "Definition" => Some(Terminal::Symbol(word)),
                _ => None,
            },
            _ => None,
        }
    }

    fn unsupported_feature(&self, text: &str) -> Option<&'static str> {
        match (&self.head, text) {
            (Terminal::Inductive(InductiveKind::Record | InductiveKind::Class), "#[") => None,
            (_, "#[") => Some("attributes inside a declaration"),

            (Terminal::LiteralNotation(_), "(") => Some("options of number and string notations"),
            (Terminal::Module(_) | Terminal::Symbol("Include"), "[") => Some("inlining annotations"),
            _ => None,
        }
    }
}

fn symbol(text: &'static str) -> Option<Terminal> {
    match text {
        "`(" | "`{" | "`[" => Some(Terminal::Symbol("`")),
        "!" | "%" | "&" | "'" | "(" | ")" | "," | "-" | "->" | "." | "/" | ":" | "::" | ":=" | ":>" | ";" | "<+"
        | "<-" | "<:" | "=>" | ">" | ">->" | "#[" | "[" | "]" | "{" | "|" | "}" | "@{" | "at" | "for" | "in"
        | "using" | "where" | "with" => Some(Terminal::Symbol(text)),
        _ => None,
    }
}

/// LALRPOP's expected terminals in the user's words, with all that start a term or a binder as one.
fn describe(expected: &[String]) -> Vec<String> {
    let expects = |name: &str| expected.iter().any(|terminal| terminal == name);
    let phrase = if expects("OTHER") { Some("a term") } else { expects("\"'\"").then_some("a binder") };
    let mut choices: Vec<String> = phrase.into_iter().map(String::from).collect();
    for terminal in expected {
        let choice = match terminal.trim_matches('"') {
            "IDENT" | "QUALIFIED" | "NUMBER" | "STRING" | "OTHER" | "(" | "[" | "{" | "UNDERSCORE" | "'" | "`"
            | "!" | "%" | "&" | "-" | "/" | ">"
                if phrase.is_some() =>
            {
                continue;
            }
            "|" if expects("OTHER") => continue,
            "@{" | "#[" | ">" => continue,
            "IDENT" | "QUALIFIED" | "UNDERSCORE" => "a name".into(),
            "NUMBER" => "a number".into(),
            "STRING" => "a string".into(),
            "IMPORT" => "`Import`".into(),
            text => format!("`{text}`"),
        };
        if !choices.contains(&choice) {
            choices.push(choice);
        }
    }
    choices
}
