//! A theorem discharges an obligation only if it proves an instance of its statement, under no condition.

use crate::notation::*;
use crate::project::*;
use quod_audit::Development;
use quod_audit::obligation::{Mismatch, Statement};
use std::time::Instant;

const THEORY: &str =
    "def idempotent : (-> (-> nat nat) Prop) := (fun (f (-> nat nat)) (forall (n nat) (eq nat (f (f n)) (f n))));
    def inhabited : (-> Prop Prop) := (fun (A Prop) A);
    def reflexive : (forall (A Set) (-> (-> A A Prop) Prop)) := (fun (A Set) (R (-> A A Prop)) (forall (x A) (R x x)));
    def large : Prop := (forall (A Type0) (-> A True));
    def small : Prop := (forall (A Set) (-> A True));
    def later : (-> nat Prop) := (fun (n nat) (let m nat n (inhabited (eq nat m O))));
    def by_cases : (-> bool Prop Prop) := (fun (b bool) (A Prop) (match bool (fun (_ bool) Prop) b A True));
    def everywhere : (-> (-> nat Prop) Prop) := (fun (P (-> nat Prop)) (forall (n nat) (P n)));
    data 1 (even (-> nat Prop)); axiom unknown : Prop; axiom flag : bool; axiom pick : (-> False nat nat)";

fn discharge(statement: &str, claim: &str) -> Result<(), Mismatch> {
    let env = project(THEORY).axiom("it", claim).unwrap();
    let development = Development::new(vec![&env]);
    Statement::new(&development, path(statement), None).unwrap().discharge(path("it"))
}

#[test]
fn a_statement_is_a_definition_or_a_type_that_ends_in_prop() {
    let env = project(THEORY).define("number", "nat", "O").unwrap().data(0, "(data Set)").unwrap();
    let development = Development::new(vec![&env]);
    let is_statement = |name| Statement::new(&development, path(name), None).is_some();
    assert!(is_statement("idempotent") && is_statement("even"));
    assert!(!["unknown", "number", "data", "missing"].into_iter().any(is_statement));
}

#[test]
fn an_instance_counts_folded_unfolded_or_as_a_family() {
    let cases = [
        ("idempotent", "(idempotent pred)"),
        ("idempotent", "(forall (k nat) (eq nat (add O (add O k)) (add O k)))"),
        ("idempotent", "(forall (k nat) (idempotent (mul k)))"),
        ("reflexive", "(forall (n nat) (eq nat n n))"),
        ("reflexive", "(forall (A Set) (reflexive A (eq A)))"),
        ("later", "(inhabited (eq nat 1 O))"),
        ("by_cases", "(match bool (fun (_ bool) Prop) flag False True)"),
        ("idempotent", "((fun (k nat) (forall (n nat) (idempotent (add n)))) O)"),
        ("inhabited", "(forall (n nat) (eq nat n n))"),
        ("everywhere", "(forall (n nat) (eq nat (S n) n))"),
        ("even", "(let n nat 2 (even n))"),
        ("large", "(forall (A Type1) (-> A True))"),
    ];
    for (statement, claim) in cases {
        assert_eq!(discharge(statement, claim), Ok(()), "{claim}");
    }
}

#[test]
fn another_proposition_is_no_instance() {
    let cases = [
        ("idempotent", "True"),
        ("idempotent", "(forall (k nat) (eq nat (pred (pred k)) (S k)))"),
        ("large", "small"),
        ("large", "(forall (A Prop) (-> A True))"),
        ("small", "(forall (A Prop) (-> A True))"),
        ("inhabited", "nat"),
    ];
    for (statement, claim) in cases {
        assert_eq!(discharge(statement, claim), Err(Mismatch::NotAnInstance), "{claim}");
    }
}

#[test]
fn an_instance_under_a_hypothesis_or_an_idle_variable_is_conditional() {
    for claim in ["(-> False (idempotent S))", "(-> nat (idempotent S))", "(forall (h False) (idempotent (pick h)))"] {
        assert_eq!(discharge("idempotent", claim), Err(Mismatch::Conditional), "{claim}");
    }
}

#[test]
fn nothing_is_discharged_after_the_deadline() {
    let env = project(THEORY).axiom("it", "small").unwrap();
    let development = Development::new(vec![&env]);
    let statement = Statement::new(&development, path("large"), Some(Instant::now())).unwrap();
    assert_eq!(statement.discharge(path("it")), Err(Mismatch::OutOfTime));
}
