//! Whatever other workers do for a pass, the report is that of one job.

use crate::folder::{Document, Folder};

/// A definition that keeps the pass busy while the workers go ahead.
fn delay(number: usize) -> String {
    format!("Definition delay{number} := ltac:(do 20000 idtac; exact 0).\n")
}

/// Checks the pieces, each after a delay, with one job and with several.
#[track_caller]
fn agreed(pieces: &[&str]) -> Document {
    let script: String = pieces.iter().enumerate().map(|(number, piece)| delay(number) + piece + "\n").collect();
    let folder = Folder::script(&script);
    let alone = folder.json(&["--no-cache", "--jobs", "1"]);
    for jobs in ["2", "3", "8"] {
        assert_eq!(folder.json(&["--no-cache", "--jobs", jobs]).0, alone.0, "{jobs} jobs");
    }
    alone
}

#[test]
fn a_declaration_sees_the_name_that_the_one_before_has_hidden() {
    agreed(&["Definition negb := 7. Definition seven := negb. Example is : seven = 7 := eq_refl."]).assert_clean();
    agreed(&["Inductive t := x | y. Definition f a := match a with x => 0 | _ => 1 end. Check f : t -> nat."])
        .assert_clean();
}

#[test]
fn a_name_is_declared_once() {
    let document = agreed(&["Definition a := 1. Definition a := 2.", "Definition b := 1. Lemma b : True. Admitted."]);
    assert_eq!(document.diagnostics(), ["A.v:2 error duplicate-name", "A.v:4 error duplicate-name"]);
}

#[test]
fn a_declaration_sees_earlier_instances_coercions_and_notations() {
    let pieces = [
        "Class Default := { default : nat }. #[local] Instance one : Default := { default := 1 }. Set Warnings \"-all\".",
        "Instance two : Default := { default := 2 }. Definition d := default. Example is : d = 2 := eq_refl.",
        "Fixpoint again (n m : nat) := match n with 0 => m | S k => k * m end where \"n * m\" := (again n m) : nat_scope.
         Definition product := 2 * 3. Example three : product = 3 := eq_refl.",
    ];
    assert_eq!(agreed(&pieces).0["ok"], true);
}

#[test]
fn definitions_that_contradict_each_other_are_refused_at_the_second() {
    let pieces = [
        "Definition low := Type. Definition high := Type. Check 0. Set Warnings \"-all\".",
        "Definition up : high := low.\nDefinition down : low := high.",
    ];
    assert_eq!(agreed(&pieces).diagnostics(), ["A.v:5 error universe"]);
}

#[test]
fn a_sentence_sees_earlier_hints_tactics_and_implicit_arguments() {
    let pieces = [
        "Inductive good : nat -> Prop := Good : good 0. Definition same (A : Type) (a : A) := a. Ltac pick := exact 1.",
        "#[local] Hint Resolve Good : core. Local Definition found : good 0 := ltac:(auto).",
        "Ltac pick ::= exact 2. Definition picked : nat := ltac:(pick). Compute picked.",
        "Arguments same {A} a. Check same nat.",
    ];
    let output = agreed(&pieces).assert_clean().0["output"].to_string();
    assert!(output.contains("= 2") && output.contains(": Set"), "{output}");
}

#[test]
fn a_definition_that_runs_too_long_is_past_a_limit_whoever_runs_it() {
    let endless = "Definition endless : nat := ltac:(do 1000000 do 1000000 idtac).";
    let folder = Folder::script(&format!("Definition first := 0.\n{endless}\n{}", endless.replace("endless", "again")));
    let report = |jobs| folder.json(&["--timeout", "0.3", "--jobs", jobs]).diagnostics();
    assert_eq!([report("1"), report("4")], [["A.v:2 error limit", "A.v:3 error limit"]; 2]);
}

#[test]
fn sections_and_functors_keep_what_was_declared_ahead() {
    let pieces = [
        "Module Type T. Parameter base : nat. End T. Module F (X : T). Section S. Variables n m : nat.",
        "Definition first := n + X.base. Inductive tagged := Tag (k : nat) : k = m -> tagged.
         Lemma same : n = n. Proof. reflexivity. Qed. Definition both := first + m. End S.",
        "Definition outside := X.base. Lemma again : outside = outside. Proof. apply same. Qed. End F.
         Module Z. Definition base := 0. End Z. Module R := F Z.
         Example sum : R.both 1 2 = 3 := eq_refl. Check R.Tag 1 1 eq_refl : R.tagged 1.",
    ];
    assert_eq!(agreed(&pieces).assert_clean().standing("A.R.again"), "checked:");
}

#[test]
fn proofs_of_a_section_that_contradict_each_other_are_refused_at_its_end() {
    let section = "Definition low := Type. Definition high := Type. Section S.
        Lemma up : True. Proof. pose (low : high). exact I. Qed.
        Lemma down : True. Proof. pose (high : low). exact I. Qed. End S.";
    let document = agreed(&[section]);
    assert_eq!(document.diagnostics(), ["A.v:4 error universe"]);
    assert_eq!([document.standing("A.up"), document.standing("A.down")], ["checked:", "failed: A.down"]);
}

#[test]
fn more_proofs_than_may_wait_are_all_run() {
    let lemmas: String = (0..1200).map(|number| format!("Lemma l{number} : True. Proof. exact I. Qed.\n")).collect();
    assert_eq!(agreed(&[&lemmas]).assert_clean().0["stats"]["proofs_run"], 1200);
}
