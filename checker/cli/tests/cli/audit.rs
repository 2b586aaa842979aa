//! Assumptions and digests, as scripts and reports show them.

use crate::folder::Folder;

#[test]
fn print_assumptions_uses_the_words_of_coqc() {
    let run = Folder::script(
        "Require Import Bool.
         Lemma closed : forall a b, a && b = b && a. Proof. exact andb_comm. Qed. Print Assumptions closed.
         Axiom size : nat. Lemma open : size = size. Proof. reflexivity. Qed. Print Assumptions open.
         Unset Guard Checking. Fixpoint loop (n : nat) : False := loop n. Print Assumptions loop.
         Section S. Variable x : nat. Lemma l : True. Proof. pose x. exact I. Qed. Print Assumptions l. End S.
         Print Assumptions l.",
    )
    .check(&[]);
    let expected = "Closed under the global context\nAxioms:\nsize : nat\nAxioms:\nloop is assumed to be guarded.\n\
                    Section Variables:\nx\n: nat\nClosed under the global context\n";
    assert_eq!((run.stdout.as_str(), run.status), (expected, 0));
    assert!(run.stderr.contains("2 results closed, 1 on assumptions."), "{}", run.stderr);
}

#[test]
fn assumptions_are_followed_through_the_proofs_of_other_files_and_of_the_library() {
    let base = "Require Import Classical. Lemma twice (P : Prop) : ~ ~ P -> P. Proof. exact (NNPP P). Qed.";
    let document = Folder::with(&[("Base.v", base), ("A.v", "Require Import Base. Definition it := twice.")]).json(&[]);
    assert_eq!(document.standing("A.it"), "checked: Coq.Logic.Classical_Prop.classic");
}

#[test]
fn digests_change_with_meaning_and_proofs_only() {
    let folder =
        Folder::script("Definition k := 1. Lemma l : forall n : nat, k = k. Proof. intro n. reflexivity. Qed.");
    let mut before = folder.json(&[]);
    let mut changed_by = |old, new| {
        folder.replace("A.v", old, new);
        let after = folder.json(&[]);
        let changed = ["statement", "evidence"].map(|it| before.declaration("A.l")[it] != after.declaration("A.l")[it]);
        before = after;
        changed
    };
    assert_eq!(changed_by("forall n : nat, k = k", "(* renamed *)\n forall m : nat, eq k k"), [false, false]);
    assert_eq!(changed_by("intro n.", "intro other."), [false, false]);
    assert_eq!(changed_by("reflexivity", "destruct other; reflexivity"), [false, true]);
    assert_eq!(changed_by("k := 1", "k := 2"), [true, true]);
    assert_eq!(changed_by("Qed", "Admitted"), [false, true]);
}
