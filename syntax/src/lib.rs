//! Text to syntax trees. This crate knows no types and resolves no names.
//!
//! Scripts extend their own grammar, so they are read one sentence at a time. [`next_sentence`] finds a sentence
//! without any grammar, and [`parse_sentence`] parses it with the [`Grammar`] that the earlier ones have built.
//! LALRPOP owns the fixed grammar of commands, and hands terms and tactics over to a table-driven parser.

mod ast;
mod command;
mod error;
mod grammar;
mod lexer;
mod parser;
mod splitter;

pub use ast::*;
pub use error::{Fault, RuleError, SyntaxError};
pub use grammar::{Grammar, NotationItem, NotationRule, Slot, TacticItem, TacticRule, VariableKind};
pub use lexer::{comment_end, identifier_length, is_identifier, significant_runs, string_end};
pub use splitter::{RawSentence, SentenceClass, next_sentence};

use parser::Parser;

/// Parses the sentence that [`next_sentence`] found at `span`. Tactics are sentences only `in_proof`.
pub fn parse_sentence(text: &str, span: Span, grammar: &Grammar, in_proof: bool) -> Result<Sentence, SyntaxError> {
    command::sentence(Parser::new(text, span, grammar)?, span, in_proof)
}

/// Parses all of `text` as a term.
pub fn parse_term(text: &str, grammar: &Grammar) -> Result<Expr, SyntaxError> {
    Parser::new(text, Span::new(0, text.len()), grammar)?.complete(Parser::term)
}

/// Parses all of `text`, which has no final period, as a tactic.
pub fn parse_tactic(text: &str, grammar: &Grammar) -> Result<Tactic, SyntaxError> {
    Parser::new(text, Span::new(0, text.len()), grammar)?.complete(Parser::tactic)
}

/// The `Require` commands of a script, up to its first lexical error.
pub fn requirements(text: &str) -> Vec<Require> {
    commands_with(text, "Require", |command| if let Command::Require(require) = command { Some(require) } else { None })
}

/// The scripts that the `Load` commands of a script name, up to its first lexical error.
pub fn loaded_scripts(text: &str) -> Vec<String> {
    commands_with(text, "Load", |command| if let Command::Load(name) = command { Some(name) } else { None })
}

/// The `Add LoadPath` commands of a script, up to its first lexical error.
pub fn load_path_entries(text: &str) -> Vec<LoadPathEntry> {
    commands_with(
        text,
        "LoadPath",
        |command| if let Command::AddLoadPath(entry) = command { Some(entry) } else { None },
    )
}

/// What `select` takes from the sentences that contain `word`, read in the default grammar.
fn commands_with<T>(text: &str, word: &str, select: impl Fn(Command) -> Option<T>) -> Vec<T> {
    let (grammar, mut found, mut offset) = (Grammar::default(), Vec::new(), 0);
    let Some(last_mention) = text.rfind(word) else { return found };
    while offset <= last_mention
        && let Ok(Some(RawSentence { span, class })) = next_sentence(text, offset)
    {
        offset = span.range().end;
        if class != SentenceClass::Step
            && text[span.range()].contains(word)
            && let Ok(sentence) = parse_sentence(text, span, &grammar, false)
        {
            found.extend(select(sentence.command));
        }
    }
    found
}
