//! Terms, notations and the grammar that holds them.

use crate::script::{grammar, grammar_with, image, run};
use quod_syntax::*;

fn assert_groups(grammar: &Grammar, cases: &[(&str, &str)]) {
    for (bare, grouped) in cases {
        let parse = |text| parse_term(text, grammar).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(image(&parse(bare)), image(&parse(grouped)), "{bare} is not {grouped}");
    }
}

fn notation(text: &str, grammar: &Grammar) -> NotationUse {
    match parse_term(text, grammar).unwrap().kind {
        ExprKind::Notation(notation) => *notation,
        other => panic!("{text} gives {other:?}"),
    }
}

#[test]
fn levels_and_associativity_group_terms() {
    assert_groups(
        &grammar(),
        &[
            ("a + b * c - d", "(a + (b * c)) - d"),
            ("a :: b :: f x y", "a :: (b :: (f x y))"),
            ("~ a = b /\\ c -> d -> e", "((~ (a = b)) /\\ c) -> (d -> e)"),
            ("A /\\ forall x y : T, P x \\/ Q", "A /\\ (forall (x y : T), ((P x) \\/ Q))"),
            ("a = ~ b /\\ c", "a = ((~ b) /\\ c)"),
            ("f x%nat r.(g) : T -> U", "(f (x%nat) (r.(g))) : (T -> U)"),
            ("f -1", "f - (1)"),
            ("if a then b else c + d", "if a then b else (c + d)"),
            ("let fix f n := n in f", "let f := fix f n := n in f"),
            ("{| f x := x; g := 1; |}", "{| f := fun x => x; g := 1 |}"),
            ("fun (x : A | P) => x", "fun x : {x : A | P} => x"),
            ("match l with x :: r as t | [x] => x end", "match l with | (x :: (r as t)) | ([x]) => x end"),
            ("Γ₁+(* a \"*)\" (* b *) *)x'", "Γ₁ + x'"),
            ("0x1_F", "31"),
        ],
    );
}

#[test]
fn rules_that_start_alike_share_a_path() {
    let grammar = grammar();
    for (text, key) in [
        ("a <= b", "_ <= _"),
        ("a <= b < c", "_ <= _ < _"),
        ("a = b :> T", "_ = _ :> _"),
        ("[]", "[ ]"),
        ("[a]", "[ _ ]"),
        ("[a; b]", "[ _ ; _ ; .. ; _ ]"),
        ("{x : A | P}", "{ _ : _ | _ }"),
        ("{a = b} + {forall x, P}", "{ _ } + { _ }"),
        ("{x : A | P} + {Q}", "_ + { _ }"),
    ] {
        assert_eq!(notation(text, &grammar).key.text, key);
    }
}

#[test]
fn recursive_notations_fill_lists() {
    let tuple = notation("(a, b, c, d)", &grammar());
    assert_eq!((tuple.terms.len(), tuple.term_lists[0].len()), (1, 3));
    let exists = notation("exists x (y z : T) '(a, b), P", &grammar());
    assert_eq!((exists.key.text.as_str(), exists.binder_lists[0].len()), ("exists _ .. _ , _", 3));
}

#[test]
fn a_sign_belongs_to_a_bare_positive_numeral() {
    let is_literal =
        |text| matches!(parse_term(text, &grammar()).unwrap().kind, ExprKind::Numeral(Numeral { negative: true, .. }));
    assert_eq!(["-1", "- 1", "-(1)", "-0"].map(is_literal), [true, true, false, false]);
}

#[test]
fn custom_entries_have_their_own_rules() {
    let grammar = grammar_with(
        r#"Declare Custom Entry lang.
        Notation "<{ e }>" := e (e custom lang at level 99).
        Notation "( x )" := x (in custom lang, x at level 99).
        Notation "x" := x (in custom lang at level 0, x constr at level 0).
        Notation "x y" := (app x y) (in custom lang at level 1, left associativity).
        Notation "\ x : t , y" := (abs x t y) (in custom lang at level 90, t custom lang at level 99, y custom lang at level 99)."#,
    );
    let body = notation("<{ \\x : T, f x (g y) }>", &grammar).terms.remove(0);
    let ExprKind::Notation(abstraction) = body.kind else { panic!("{body:?}") };
    let ExprKind::Notation(outer) = &abstraction.terms[2].kind else { panic!("{abstraction:?}") };
    let keys: Vec<_> = outer
        .terms
        .iter()
        .map(|term| match &term.kind {
            ExprKind::Notation(inner) => inner.key.text.as_str(),
            _ => "",
        })
        .collect();
    assert_eq!((outer.key.entry, keys), (Some("lang".into()), vec!["_ _", "( _ )"]));
}

#[test]
fn a_notation_may_start_like_a_form_of_gallina() {
    let grammar =
        grammar_with(r#"Reserved Notation "'if' c 'is' p 'then' a 'else' b" (at level 200, p pattern at level 100)."#);
    assert_eq!(notation("if n is S m then m else 0", &grammar).binders.len(), 1);
    assert!(matches!(parse_term("if b then 1 else 0", &grammar).unwrap().kind, ExprKind::If { .. }));
}

#[test]
fn replaying_a_rule_keeps_the_fingerprint() {
    let mut grammar = grammar_with(r#"Reserved Notation "a ** b" (at level 30, format "a ** b")."#);
    let before = grammar.fingerprint();
    let rule = grammar.notation_rule("x ** y", &[]).unwrap();
    assert_eq!((rule.level, rule.format.as_deref()), (30, Some("x ** y")));
    grammar.add_rule(&rule);
    assert_eq!(grammar.fingerprint(), before);
    run(r#"Reserved Infix "mod" (at level 40)."#, &mut grammar).unwrap();
    assert!(grammar.fingerprint() != before && grammar.is_keyword("mod"));
}

#[test]
fn bad_notations_are_refused() {
    for (text, modifiers, reason) in [
        ("x ? y", vec![], "needs a level"),
        ("x + y", vec![Modifier::Level(10)], "already at level 50"),
        ("x ? x", vec![Modifier::Level(10)], "more than once"),
        ("< x ; .. , y >", vec![], "`..`"),
        ("x", vec![Modifier::Level(10)], "at least one symbol"),
        ("< x >", vec![Modifier::InCustom("none".into())], "no custom entry"),
    ] {
        let error = grammar().notation_rule(text, &modifiers).unwrap_err();
        assert!(error.0.contains(reason), "{text}: {error}");
    }
}

#[test]
fn errors_say_what_was_expected() {
    for (text, start, message) in [
        ("(a + b", 6, "expected `)` or `,`"),
        ("a + * b", 4, "expected a term, found `*`"),
        ("fun x -> x", 6, "expected `=>`"),
        ("a ⊕ b", 2, "no notation in scope"),
    ] {
        let error = parse_term(text, &grammar()).unwrap_err();
        assert!(error.span.start == start && error.message.contains(message), "{text}: {error:?}");
    }
}

#[test]
fn a_mistake_beneath_many_parentheses_is_found() {
    let error = parse_term(&format!("f {}?", "([".repeat(100)), &grammar()).unwrap_err();
    assert_eq!((error.fault, error.span.start), (quod_syntax::Fault::Malformed, 202), "{error}");
}

#[test]
fn going_back_is_limited_rather_than_endless() {
    let grammar = grammar_with("Reserved Notation \"'if' x 'is' y\" (at level 200).");
    let nested = |depth| format!("{}x{}", "if ".repeat(depth), " then x else x".repeat(depth));
    assert!(parse_term(&nested(10), &grammar).is_ok());
    assert_eq!(parse_term(&nested(100), &grammar).unwrap_err().fault, quod_syntax::Fault::PastLimit);
}

#[test]
fn depth_is_limited_rather_than_fatal() {
    let nested = |depth| format!("{}x{}", "(".repeat(depth), ")".repeat(depth));
    assert!(parse_term(&nested(5_000), &grammar()).is_ok());
    assert_eq!(parse_term(&nested(100_000), &grammar()).unwrap_err().fault, quod_syntax::Fault::PastLimit);
}
