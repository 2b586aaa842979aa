//! The lexer and the parsers. An input is a script, whose notations extend the grammar as it is read.

use std::sync::LazyLock;

use quod_syntax::{Command, Grammar, NotationDeclaration, RawSentence, Span, SyntaxError, TacticRule};

/// The files of the library whose notations every input has.
const PRELUDE: [&str; 3] = ["Coq.Init.Notations", "Coq.Init.", "Coq.Lists.List"];

static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    let mut grammar = quod_tactics::base_grammar();
    for prefix in PRELUDE {
        let files = quod_stdlib::SOURCES.iter().filter(|(name, _)| name.starts_with(prefix));
        files.for_each(|(_, text)| read(text, &mut grammar));
    }
    grammar
});

pub fn run(input: &[u8]) {
    let (text, mut grammar) = (&*String::from_utf8_lossy(input), GRAMMAR.clone());
    read(text, &mut grammar);
    quod_syntax::requirements(text);
    quod_syntax::loaded_scripts(text);
    quod_syntax::load_path_entries(text);
    check_error(text, quod_syntax::parse_term(text, &grammar).err());
    check_error(text, quod_syntax::parse_tactic(text, &grammar).err());
}

fn check_span(text: &str, span: Span) {
    assert!(text.get(span.range()).is_some(), "{span:?} is not a part of the text");
}

fn check_error(text: &str, error: Option<SyntaxError>) {
    error.into_iter().for_each(|error| check_span(text, error.span));
}

/// Parses each sentence both inside and outside a proof.
fn read(text: &str, grammar: &mut Grammar) {
    let mut offset = 0;
    while let Ok(Some(RawSentence { span, .. })) = quod_syntax::next_sentence(text, offset) {
        check_span(text, span);
        assert!(span.range().end > offset, "the sentence at {span:?} is empty");
        offset = span.range().end;
        check_error(text, quod_syntax::parse_sentence(text, span, grammar, true).err());
        match quod_syntax::parse_sentence(text, span, grammar, false) {
            Ok(sentence) => extend(grammar, &sentence.command),
            Err(error) => check_span(text, error.span),
        }
    }
    check_error(text, quod_syntax::next_sentence(text, offset).err());
}

fn extend(grammar: &mut Grammar, command: &Command) {
    match command {
        Command::ReservedNotation { notation, modifiers }
        | Command::Notation(NotationDeclaration { notation, modifiers, .. }) => {
            grammar.notation_rule(notation, modifiers).iter().for_each(|rule| grammar.add_rule(rule));
        }
        Command::DeclareCustomEntry(entry) => grammar.add_custom_entry(entry.name),
        Command::TacticNotation(notation) => {
            TacticRule::from_notation(notation).iter().for_each(|rule| grammar.add_tactic_rule(rule));
        }
        _ => {}
    }
}
