//! An allowance excuses one assumption, and never a failed proof.

use crate::notation::*;
use crate::project::*;
use quod_audit::{AllowanceUse, Development, Judgement, Reason, Unresolved};

fn judge(script: &str, declarations: &[&str], allowances: &[&str]) -> Judgement {
    let declarations = Vec::from_iter(declarations.iter().map(|name| path(name)));
    audit().judge(&Development::new(vec![&project(script)]), &declarations, allowances)
}

fn forbidden(judgement: &Judgement) -> Vec<String> {
    judgement.reliances.iter().filter(|(_, it)| !it.is_allowed).map(|(subject, _)| subject.to_string()).collect()
}

#[test]
fn an_allowance_does_not_cover_what_its_axiom_rests_on() {
    let forbidden = |allowances| forbidden(&judge("axiom P : Prop; axiom p : P", &["p"], allowances));
    assert_eq!(forbidden(&[]), ["Test.P", "Test.p"]);
    assert_eq!(forbidden(&["Test.p"]), ["Test.P"]);
}

#[test]
fn neither_a_failed_proof_nor_a_missing_declaration_can_be_allowed() {
    let judgement = judge("theorem failed : False", &["failed", "missing"], &["Test.failed", "Test.missing"]);
    assert_eq!(forbidden(&judgement), ["Test.failed", "Test.missing"]);
    assert!(judgement.reliances.values().all(|it| it.reasons == [Reason::Unproved].into()));
}

#[test]
fn each_dependent_is_listed_once_and_each_allowance_is_accounted_for() {
    let script =
        format!("unchecked def a : Set := (let g (-> nat nat) {LOOP} Set); def b : Set := a; def c : nat := O");
    let judgement = judge(&script, &["a", "b", "c"], &["Test.a", "Test.c", "Test.d"]);
    assert_eq!(judgement.reliances[&global("a")].reasons, [Reason::Guard, Reason::Universes].into());
    assert_eq!(judgement.reliances[&global("a")].dependents, [path("a"), path("b")]);
    let unknown = AllowanceUse::Unresolved(Unresolved::Unknown);
    assert_eq!(judgement.allowances, [AllowanceUse::Used, AllowanceUse::Unused, unknown]);
}
