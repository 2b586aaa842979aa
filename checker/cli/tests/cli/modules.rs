//! What the report says of functors and module types, across files and with the cache.

use crate::folder::Folder;

const BASE: &str = "
Module Type T. Parameter n : nat. Axiom zero : n = 0. End T.
Module F (X : T).
  Lemma flipped : 0 = X.n. Proof. symmetry. exact X.zero. Qed.
  Axiom extra : X.n = 1.
  Lemma clash : 0 = 1. Proof. rewrite <- extra. exact flipped. Qed.
End F.
";

const USER: &str = "Require Import Base.
Module M. Definition n := 0. Lemma zero : n = 0. Proof. reflexivity. Qed. End M.
Module R := F M.
";

#[test]
fn parameters_are_neither_declarations_nor_assumptions() {
    let document = Folder::with(&[("Base.v", BASE), ("A.v", USER)]).json(&[]);
    let of_base: Vec<_> = document.assert_clean().names().into_iter().filter(|it| it.starts_with("Base")).collect();
    assert_eq!(of_base, ["Base.F.flipped", "Base.F.extra", "Base.F.clash"]);
    assert_eq!(document.standing("Base.F.flipped"), "checked:");
    assert_eq!(document.standing("Base.F.clash"), "checked: Base.F.extra");
    assert_eq!(document.standing("A.R.flipped"), "checked:");
    assert_eq!(document.standing("A.R.clash"), "checked: A.R.extra");
}

#[test]
fn cached_proofs_are_copied_like_fresh_ones() {
    let folder = Folder::with(&[("Base.v", BASE), ("A.v", USER)]);
    let (cold, warm) = (folder.json(&[]), folder.json(&[]));
    assert_eq!(warm.0["stats"]["proofs_run"], 0);
    assert_eq!(warm.without_stats(), cold.without_stats());
    folder.replace("A.v", "Proof. reflexivity. Qed.", "Admitted.");
    assert_eq!(folder.json(&[]).standing("A.R.flipped"), "checked: A.M.zero");
}

#[test]
fn a_failed_proof_fails_in_every_copy() {
    let document = Folder::with(&[("Base.v", &BASE.replace("symmetry.", "")), ("A.v", USER)]).json(&[]);
    assert_eq!(document.diagnostics(), ["Base.v:4 error type-mismatch"]);
    assert_eq!(document.standing("A.R.flipped"), "failed: A.R.flipped");
}

#[test]
fn sealing_a_module_runs_again_the_proofs_that_saw_through_it() {
    let folder = Folder::script(
        "Module Type T. Parameter n : nat. End T.\nModule M <: T. Definition n := 0. End M.\n\
         Lemma seen : M.n = 0. Proof. reflexivity. Qed.",
    );
    folder.json(&[]).assert_clean();
    folder.replace("A.v", "<:", ":");
    assert_eq!(folder.json(&[]).standing("A.seen"), "failed: A.seen");
}

#[test]
fn the_gate_passes_parameters_but_lets_none_discharge_an_obligation() {
    let script = "Definition claim := 0 = 1. Module Type T. Axiom given : claim. End T.
        Module F (X : T). Lemma taken : claim. Proof. exact X.given. Qed. End F.";
    let folder = Folder::script(script);
    assert_eq!(folder.quod(&["lock"]).status, 0);
    folder.audit(&[]).assert_clean();
    for theorem in ["A.T.given", "A.F.taken"] {
        let obligation =
            format!("[[obligation]]\nid = \"o\"\nstatement = \"A.claim\"\ndischarged_by = [\"{theorem}\"]");
        folder.write("quod.toml", obligation);
        assert!(folder.audit(&[]).diagnostics().contains(&"quod.toml:4 error obligation".to_owned()));
    }
}

#[test]
fn a_bypassed_check_is_reported_after_a_section_and_through_an_inlined_field() {
    let script = "Section S. Variable u : unit.
        Unset Guard Checking. Fixpoint spin (n : nat) : False := let _ := u in spin n. Set Guard Checking.
        End S.
        Module Type Source. Parameter Inline absurd : nat -> False. End Source.
        Module User (X : Source). Definition contradiction : False := X.absurd 0. End User.
        Module Loop. Definition absurd := spin tt. End Loop.
        Module Applied := User Loop.";
    assert_eq!(Folder::script(script).json(&[]).standing("A.Applied.contradiction"), "checked: A.spin");
}

#[test]
fn the_constraints_of_sealing_reach_other_files() {
    let sealing = "Definition Low := Type. Definition High := Type.
        Module Type Holder. Parameter t : High. End Holder.
        Module Sealed : Holder. Definition t := Low. End Sealed.";
    let folder = Folder::with(&[("A.v", sealing), ("B.v", "Require Import A. Definition back : Low := High.")]);
    assert_eq!(folder.json(&[]).diagnostics(), ["B.v:1 error universe"]);
}
