//! Finding and classifying sentences.

use quod_syntax::SentenceClass::{self, *};
use quod_syntax::{SyntaxError, next_sentence, requirements};

fn split(text: &str) -> Result<Vec<(&str, SentenceClass)>, SyntaxError> {
    let mut sentences = Vec::new();
    let mut offset = 0;
    while let Some(sentence) = next_sentence(text, offset)? {
        offset = sentence.span.range().end;
        sentences.push((&text[sentence.span.range()], sentence.class));
    }
    Ok(sentences)
}

#[test]
fn sentences_end_at_periods_bullets_and_braces() {
    let expected = [
        ("Notation \"a. b\" := (f .. (Nat.g x) .. r.(p)) (* . \"*)\" *).", Command),
        ("Proof with auto.", Proof),
        ("--", Step),
        ("+", Step),
        ("2: {", Step),
        ("all: split...", Step),
        ("}", Step),
        ("Case \"x\".", Step),
        ("Check 1.5.", Query),
        ("Fail Qed.", Query),
        ("Local Open Scope s.", Command),
        ("#[export] Hint Resolve a.", Command),
        ("Timeout 10 Qed.", Qed),
        ("Proof I.", ProofTerm),
        ("Defined.", Defined),
    ];
    let text = expected.map(|(sentence, _)| sentence).join(" (* (* nested *) *)\n");
    assert_eq!(split(&text).unwrap(), expected);
}

#[test]
fn lexical_errors_name_their_cause() {
    for (text, start, cause) in [
        ("a. (* (* *)", 3, "comment"),
        ("a \"b. ", 2, "string"),
        ("(* \" *)", 3, "inside a comment"),
        ("a. Qed", 3, "period"),
    ] {
        let error = split(text).unwrap_err();
        assert!(error.span.start == start && error.message.contains(cause), "{text}: {error:?}");
    }
}

#[test]
fn requirements_need_no_grammar() {
    let found = requirements("(* Require No. *) From A Require Import B C.D. Check a ⊕ \"Require X. \". Require E.");
    let names: Vec<String> = found.iter().flat_map(|require| &require.modules).map(ToString::to_string).collect();
    assert_eq!(names, ["B", "C.D", "E"]);
    assert_eq!(found[0].from.unwrap().base, "A");
}
