//! The obligations of `quod.toml`.

use serde_json::json;

use crate::folder::{Document, Folder};

const STATEMENTS: &str = "
Definition total {A B : Type} (R : A -> B -> Prop) : Prop := forall a, exists b, R a b.
Definition commutes {A} (f g : A -> A) : Prop := forall a, f (g a) = g (f a).
Definition fixed : Prop := forall n : nat, n <= n.
Definition number := 0.
Parameter unknown : Prop.";

/// `S.statement` is to be discharged by `A.it`.
fn project(statement: &str, script: &str) -> Folder {
    let manifest = format!("[[obligation]]\nid = \"o\"\nstatement = \"S.{statement}\"\ndischarged_by = [\"A.it\"]");
    Folder::with(&[("S.v", STATEMENTS), ("A.v", script), ("quod.toml", &manifest)])
}

fn audit(folder: &Folder) -> Document {
    folder.audit(&["--allow", "S.unknown"])
}

#[test]
fn an_instance_discharges_an_obligation_however_it_is_spelt() {
    for (statement, script) in [
        ("total", "Require Import S. Lemma it : total le. Proof. intros n. exists n. constructor. Qed."),
        ("total", "Require Import S. Lemma it (A : Type) : total (@eq A). Proof. intros a. now exists a. Qed."),
        ("total", "Require S. Definition goal := S.total le. Lemma it : goal. Proof. intros n. now exists n. Qed."),
        ("total", "Lemma it : forall n : nat, exists m, S n = m. Proof. intros n. now exists (S n). Qed."),
        ("commutes", "Lemma it : forall b, negb (id b) = id (negb b). Proof. reflexivity. Qed."),
        ("fixed", "Definition it (k : nat) : k <= k := le_n k."),
    ] {
        let document = audit(&project(statement, script));
        assert_eq!(document.assert_clean().0["obligations"][0]["status"], "discharged", "{script}");
    }
}

#[test]
fn nothing_else_does() {
    for (statement, script, complaint) in [
        ("total", "Lemma it : True. Admitted.", "not an instance"),
        ("total", "Definition total (n : nat) := True. Lemma it : total 0. Admitted.", "not an instance"),
        ("total", "Require Import S. Lemma it : total le \\/ True. Admitted.", "not an instance"),
        ("total", "Require Import S. Lemma it : ~ total le. Admitted.", "not an instance"),
        ("total", "Require Import S. Definition it := total le.", "not an instance"),
        ("fixed", "Lemma it : forall n : nat, n <= S n. Admitted.", "not an instance"),
        ("commutes", "Lemma it : forall n, S (pred n) = S (pred n). Admitted.", "not an instance"),
        ("total", "Require Import S. Lemma it : False -> total le. Admitted.", "only under a condition"),
        ("total", "Require Import S. Lemma it (e : Empty_set) : total le. Admitted.", "only under a condition"),
        ("total", "Require Import S. Lemma it (h : False) : total (fun _ _ : nat => h = h). Admitted.", "a condition"),
        ("fixed", "Require Import S. Lemma it (e : Empty_set) : let _ := e in fixed. Admitted.", "a condition"),
        ("total", "Lemma other : True. Admitted.", "No declaration has the full name A.it."),
        ("missing", "Lemma it : True. Admitted.", "No declaration has the full name S.missing."),
        ("number", "Lemma it : True. Admitted.", "S.number is not a definition of sort Prop"),
        ("unknown", "Require S. Lemma it : S.unknown. Admitted.", "S.unknown is not a definition of sort Prop"),
    ] {
        let document = audit(&project(statement, script)).with_code("obligation");
        assert_eq!(document.0["obligations"][0]["status"], "failed", "{script}");
        assert!(
            document.diagnostics()[0].starts_with("quod.toml:") && document.message(0).contains(complaint),
            "{script}"
        );
    }
}

#[test]
fn an_obligation_is_stated_then_discharged_on_assumptions() {
    let folder = project("fixed", "Require S. Lemma it : S.fixed. Admitted.");
    let discharge = json!({ "name": "A.it", "status": "discharged-on-assumptions", "assumptions": ["A.it"] });
    let document = audit(&folder);
    assert_eq!((&document.0["ok"], &document.0["obligations"][0]["discharged_by"][0]), (&json!(false), &discharge));
    let run = folder.quod(&["audit", "--allow", "S.unknown", "--allow", "A.it"]);
    assert!(run.status == 0 && run.stderr.contains("Obligation o: discharged on assumptions."), "{}", run.stderr);

    folder.write("A.v", "");
    folder.replace("quod.toml", "discharged_by = [\"A.it\"]", "");
    assert_eq!(audit(&folder).assert_clean().0["obligations"][0]["status"], "stated");
    folder.quod(&["lock"]);
    folder.replace("S.v", "forall n : nat, n <= n", "True");
    assert_eq!(audit(&folder).diagnostics(), ["S.v:4 error lock"]);
}

#[test]
fn two_obligations_cannot_share_an_id() {
    let folder = project("fixed", "Definition it := le_n.");
    folder.write("quod.toml", [folder.read("quod.toml"), folder.read("quod.toml")].join("\n"));
    assert_eq!(audit(&folder).diagnostics(), ["quod.toml:6 error obligation"]);
}
