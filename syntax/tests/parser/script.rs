//! Runs scripts through the parser, applying the commands that extend the grammar.

use quod_syntax::*;

const NOTATIONS: &str = r#"
Reserved Notation "x -> y" (at level 99, right associativity, y at level 200).
Reserved Notation "x <-> y" (at level 95, no associativity).
Reserved Infix "\/" (at level 85, right associativity).
Reserved Infix "/\" (at level 80, right associativity).
Reserved Notation "~ x" (at level 75, right associativity).
Reserved Notation "x = y :> T" (at level 70, y at next level).
Reserved Infix "=" (at level 70).
Reserved Infix "<>" (at level 70).
Reserved Infix "<=" (at level 70).
Reserved Infix "<" (at level 70).
Reserved Notation "x <= y < z" (at level 70, y at next level).
Reserved Infix "::" (at level 60, right associativity).
Reserved Infix "+" (at level 50, left associativity).
Reserved Infix "-" (at level 50, left associativity).
Reserved Infix "*" (at level 40, left associativity).
Reserved Notation "- x" (at level 35, right associativity).
Reserved Notation "( x , y , .. , z )".
Reserved Notation "{ x }" (x at level 99).
Reserved Notation "{ x : A | P }" (x at level 99).
Reserved Notation "{ A } + { B }" (at level 50, left associativity).
Reserved Notation "A + { B }" (at level 50, left associativity).
Reserved Notation "[ ]".
Reserved Notation "[ x ]".
Reserved Notation "[ x ; y ; .. ; z ]".
Reserved Notation "'exists' x .. y , p" (at level 200, x binder, right associativity).
"#;

const TACTICS: &[&str] = &[
    "intro <ident?> [after <hyp>]",
    "intros <intro_pattern*>",
    "intros until <quantified_hyp>",
    "apply <constr_with_bindings,+> <in_as>",
    "exact <constr>",
    "auto <natural?> [using <constr,+>] <hint_databases>",
    "clear dependent <hyp>",
    "clear <hyp*>",
    "assert <typed> <by_tactic>",
    "assert <definition>",
    "assert <constr> <as_pattern> <by_tactic>",
    "rewrite <rewrite,+> <clause> <by_tactic>",
    "destruct <induction_clauses>",
    "simple apply <constr>",
    "<reduction> <clause>",
];

pub fn grammar() -> Grammar {
    grammar_with("")
}

/// The usual notations and a few tactics, and then the declarations of `script`.
pub fn grammar_with(script: &str) -> Grammar {
    let mut grammar = Grammar::default();
    for pattern in TACTICS {
        grammar.add_tactic_rule(&TacticRule::from_pattern(pattern).unwrap());
    }
    run(NOTATIONS, &mut grammar).unwrap();
    run(script, &mut grammar).unwrap();
    grammar
}

pub fn run(text: &str, grammar: &mut Grammar) -> Result<Vec<Sentence>, SyntaxError> {
    let mut sentences = Vec::new();
    let mut offset = 0;
    while let Some(raw) = next_sentence(text, offset)? {
        offset = raw.span.range().end;
        let sentence = parse_sentence(text, raw.span, grammar, true)?;
        match &sentence.command {
            Command::ReservedNotation { notation, modifiers }
            | Command::Notation(NotationDeclaration { notation, modifiers, .. }) => {
                grammar.add_rule(&grammar.notation_rule(notation, modifiers).unwrap());
            }
            Command::DeclareCustomEntry(entry) => grammar.add_custom_entry(entry.name),
            Command::TacticNotation(notation) => grammar.add_tactic_rule(&TacticRule::from_notation(notation).unwrap()),
            _ => {}
        }
        sentences.push(sentence);
    }
    Ok(sentences)
}

/// A tree without its spans.
pub fn image(tree: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_stdvec(tree).unwrap()
}
