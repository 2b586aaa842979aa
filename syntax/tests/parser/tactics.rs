//! Ltac and tactic rules.

use crate::script::{grammar, grammar_with, image};
use quod_syntax::*;

fn parse(text: &str) -> Tactic {
    parse_tactic(text, &grammar()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn primitive(text: &str) -> (Name, Vec<Arg>) {
    match &*parse(text).kind {
        TacticKind::Primitive { key, args } => (*key, args.clone()),
        other => panic!("{text} gives {other:?}"),
    }
}

#[test]
fn tacticals_group_by_level() {
    for (bare, grouped) in [
        ("a; try b || c; d", "(a; (try (b || c))); d"),
        ("repeat a; [b | .. | c]", "(repeat a); [b | idtac .. | c]"),
        ("a; let x := b in c; d", "a; (let x := b in (c; d))"),
        ("assert P by a; b", "(assert P by a); b"),
        ("let f x := x in f", "let f := fun x => x in f"),
        ("intros (a & b & c)", "intros (a, (b, c))"),
        ("match goal with H : _ |- _ => a | _ => b end", "match goal with | [H : _ |- _] => a | [ |- _ ] => b end"),
        ("f x (g y)", "f x constr:(g y)"),
        ("cbv", "cbv beta iota zeta delta"),
        ("simpl in *", "simpl in * |- *"),
        ("assert (f (x : T) := x)", "assert (f := fun x : T => x)"),
    ] {
        assert_eq!(image(&parse(bare)), image(&parse(grouped)), "{bare} is not {grouped}");
    }
}

#[test]
fn the_longest_and_most_specific_rule_wins() {
    for (text, key) in [
        ("clear dependent x", "clear dependent <hyp>"),
        ("clear x y", "clear <hyp*>"),
        ("intros until x", "intros until <quantified_hyp>"),
        ("assert (H : P) by auto", "assert <typed> <by_tactic>"),
        ("assert (H := p)", "assert <definition>"),
        ("assert (f (x := 1) = let y := 2 in y) as [H | H]", "assert <constr> <as_pattern> <by_tactic>"),
        ("unfold f at 1, g in H at 2 |- *", "<reduction> <clause>"),
    ] {
        assert_eq!(primitive(text).0, key);
    }
    assert!(matches!(*parse("simple x").kind, TacticKind::Call { .. }));
    assert!(parse_tactic("apply; auto", &grammar()).unwrap_err().message.contains("expected a term"));
}

#[test]
fn each_item_gives_one_argument() {
    let (_, args) = primitive("auto using a, b with *");
    assert!(matches!(&args[..], [Arg::Optional(None), Arg::Optional(Some(_)), Arg::HintDatabases(HintDatabases::All)]));
    assert!(matches!(&primitive("intro after H").1[..], [Arg::Optional(None), Arg::Optional(Some(_))]));

    let (_, args) = primitive("rewrite <- !a, 2?b, ?c with (x := 1) in H");
    let Arg::List(rewrites) = &args[0] else { panic!("{args:?}") };
    let counts: Vec<_> = rewrites
        .iter()
        .filter_map(|arg| match arg {
            Arg::Rewrite(rewrite) => Some(rewrite.multiplicity),
            _ => None,
        })
        .collect();
    assert_eq!(counts, [Multiplicity::OneOrMore, Multiplicity::AtMost(2), Multiplicity::ZeroOrMore]);

    let (_, args) = primitive("destruct x as [|? [= ->]%f] eqn:E, (y) using p");
    let [Arg::Induction(InductionClauses { clauses, using: Some(_) })] = &args[..] else { panic!("{args:?}") };
    assert!(matches!(
        &clauses[..],
        [
            InductionClause { subject: DestructionArg::Ident(_), as_pattern: Some(_), equation: Some(_), .. },
            InductionClause { subject: DestructionArg::Term(_), .. },
        ]
    ));
}

#[test]
fn tactic_notations_become_rules() {
    let grammar = grammar_with(r#"Tactic Notation "use" ne_constr_list_sep(l, ",") "==>" tactic3(t) := idtac."#);
    let tactic = parse_tactic("use a, b ==> auto; idtac", &grammar).unwrap();
    let TacticKind::Then(first, _) = &*tactic.kind else { panic!("{tactic:?}") };
    assert!(matches!(&*first.kind, TacticKind::Primitive { args, .. }
        if matches!(&args[..], [Arg::List(terms), Arg::Tactic(_)] if terms.len() == 2)));
}

#[test]
fn malformed_patterns_are_refused() {
    for pattern in ["go <nothing>", "go [with <constr>", "go <constr>]", "<constr> go", ""] {
        assert!(TacticRule::from_pattern(pattern).is_err(), "{pattern}");
    }
}
