//! What the digests of a statement and of its evidence cover.

use crate::project::*;
use quod_kernel::Digest;
use std::collections::BTreeSet;

fn statement(script: &str) -> Digest {
    audit().statement(&project(script), global("it"))
}

fn evidence(script: &str) -> Digest {
    audit().evidence(&project(script), global("it"))
}

#[test]
fn a_statement_covers_all_that_is_beneath_it() {
    let beneath = [
        "axiom t : Set",
        "axiom t : Prop",
        "def t : Set := nat",
        "def t : Set := bool",
        "variable t : Set",
        "variable t : Set := nat",
        "data 0 (t Set)",
        "data 0 (t Prop)",
        "data 0 (t Set (c t))",
        "data 0 (t Set (d t))",
        "data 0 (t Set (c (-> t t)))",
        "codata 0 (t Set (c (-> t t)))",
        "data 0 (t Set) (sibling Set)",
        "data 0 (u (-> nat Set) (c (forall (n nat) (u n)))); def t : Set := (u O)",
        "data 1 (u (-> nat Set) (c (forall (n nat) (u n)))); def t : Set := (u O)",
    ];
    let digests = BTreeSet::from_iter(beneath.map(|script| statement(&format!("{script}; axiom it : t"))));
    assert_eq!(digests.len(), beneath.len());
}

#[test]
fn evidence_covers_proofs_and_bypasses_and_a_statement_does_not() {
    let proofs = ["axiom lemma : nat", "theorem lemma : nat", "theorem lemma : nat := 1", "theorem lemma : nat := 2"];
    let scripts = proofs.map(|lemma| format!("{lemma}; theorem it : nat := lemma"));
    assert_eq!(BTreeSet::from_iter(scripts.iter().map(|script| evidence(script))).len(), scripts.len());
    assert_eq!(BTreeSet::from_iter(proofs.map(|lemma| statement(&lemma.replace("lemma", "it")))).len(), 1);

    // The same terms fail the universe check only after `up`.
    let down = "unchecked def it : Type0 := Type1";
    assert_ne!(evidence(down), evidence(&format!("def up : Type1 := Type0; {down}")));
}
