//! What a declaration rests on.

use crate::notation::*;
use crate::project::*;
use quod_audit::{Audit, Chain, Generics, Proof, Reason, Subject};
use quod_kernel::{Checks, Env};
use rustc_hash::FxHashMap;

fn listed(mut audit: Audit, env: &Env, name: &str) -> String {
    let assumptions = audit.assumptions(env, global(name));
    Vec::from_iter(assumptions.iter().map(|it| format!("{:?} {}", it.reason, it.subject))).join(", ")
}

/// The assumptions of `it`.
fn rests_on(script: &str) -> String {
    listed(audit(), &project(script), "it")
}

#[test]
fn an_axiom_is_found_through_types_bodies_constructors_and_proofs() {
    let scripts = [
        "def it : (-> P P) := (fun (x P) x)",
        "def alias : Prop := P; def it : Prop := alias",
        "theorem it : True := (let Q Prop P True.0)",
        "data 0 (it Prop (first it)) (other Prop (second (-> P other)))",
        "variable x : Prop := P; def it : Prop := x",
    ];
    for script in scripts {
        assert_eq!(rests_on(&format!("axiom P : Prop; axiom unused : Prop; {script}")), "Axiom Test.P", "{script}");
    }
    assert_eq!(rests_on("theorem it : (eq nat (add 1 1) 2) := (eq.0 nat 2)"), "");
}

#[test]
fn the_assumptions_of_all_parts_are_joined() {
    let axioms = "axiom a : nat; axiom b : nat; axiom c : nat; def ab : nat := (add a b); def bc : nat := (add b c)";
    assert_eq!(rests_on(&format!("{axioms}; def it : nat := (add ab bc)")), "Axiom Test.a, Axiom Test.b, Axiom Test.c");
    assert_eq!(rests_on(&format!("{axioms}; def it : nat := (add a ab)")), "Axiom Test.a, Axiom Test.b");
}

#[test]
fn a_variable_without_a_value_is_an_assumption() {
    assert_eq!(rests_on("variable x : nat; def it : nat := x"), "Variable x");
}

#[test]
fn a_theorem_is_an_assumption_until_it_has_a_certificate_or_a_supplied_proof() {
    let base = project("axiom p : True");
    let (stated, promise) = base.add_theorem(path("it"), base.term("True"), Checks::ALL).unwrap();
    let certificate = promise.fulfil(base.term("p"), Checks::ALL).unwrap();
    let (proof, certified) = (Proof::from(&certificate), stated.add_certificate(&certificate).unwrap());
    let supplied = FxHashMap::from_iter([(path("it"), &proof)]);
    assert_eq!(listed(audit(), &stated, "it"), "Unproved Test.it");
    assert_eq!(listed(audit(), &certified, "it"), "Axiom Test.p");
    assert_eq!(listed(Audit::new(&supplied), &stated, "it"), "Axiom Test.p");
    assert_eq!(Audit::new(&supplied).evidence(&stated, global("it")), audit().evidence(&certified, global("it")));
}

#[test]
fn a_bypassed_check_reaches_what_mentions_it() {
    let cases = [
        ("data 0 (bad Prop (c (-> (-> bad False) bad)))".to_owned(), "Prop", "Positivity"),
        ("def bad : Set := Set".to_owned(), "Set", "Universes"),
        (format!("def bad : (-> nat nat) := {LOOP}"), "(-> nat nat)", "Guard"),
        (format!("theorem bad : (-> nat nat) := {LOOP}"), "(-> nat nat)", "Guard"),
    ];
    for (declaration, ty, reason) in cases {
        assert_eq!(rests_on(&format!("unchecked {declaration}; def it : {ty} := bad")), format!("{reason} Test.bad"));
    }
}

#[test]
fn what_the_environment_lacks_is_never_closed() {
    assert_eq!(rests_on(""), "Unproved Test.it");
    assert_eq!(audit().assumptions(&prelude(), Subject::Variable("x".into()))[0].reason, Reason::Unproved);
}

#[test]
fn a_parameter_is_no_assumption_of_a_generic_declaration_but_is_one_of_any_other() {
    let env = project(
        "axiom parameter : nat; axiom a : nat; def inside : nat := (add parameter a); def outside : nat := inside",
    );
    let [declarations, parameters] = ["inside", "parameter"].map(|name| [path(name)].into_iter().collect());
    let generics = Generics { declarations, parameters };
    assert_eq!(listed(audit().with_generics(&generics), &env, "inside"), "Axiom Test.a");
    assert_eq!(listed(audit().with_generics(&generics), &env, "outside"), "Axiom Test.a, Axiom Test.parameter");
    assert_eq!(["inside", "parameter", "a"].map(|name| generics.contains(path(name))), [true, true, false]);
}

#[test]
fn a_chain_is_a_shortest_way_to_an_assumption() {
    let env = project("axiom a : nat; def near : nat := a; def far : nat := near; def it : nat := (add far near)");
    let expected = Chain { links: ["it", "near", "a"].map(global).into(), reasons: vec![Reason::Axiom] };
    assert_eq!(audit().chains(&env, global("it")), [expected]);
}

/// Each definition mentions the two before it, so the tree beneath the last is exponentially large.
#[test]
fn a_deep_development_takes_one_visit_per_declaration() {
    let define = |env: Env, n| env.define(&format!("d{n}"), "Prop", &format!("(-> d{} d{})", n - 1, n - 2)).unwrap();
    let env = (2..=10_000).fold(project("axiom d0 : Prop; def d1 : Prop := d0"), define);
    assert_eq!(listed(audit(), &env, "d10000"), "Axiom Test.d0");
    assert_ne!(audit().evidence(&env, global("d10000")), audit().statement(&env, global("d10000")));
}
