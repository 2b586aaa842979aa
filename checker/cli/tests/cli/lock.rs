//! `quod lock`, and the edits that the gate then refuses or lets pass.

use std::fs;

use crate::folder::{Document, Folder, repository};

const LANGUAGE: &str = "
Inductive term := Zero | Next (t : term) | Skip (t : term).
Inductive typed : term -> Prop :=
| TZero : typed Zero
| TNext : forall t, typed t -> typed (Next t)
| TSkip : forall t, typed t -> typed (Skip t).
Inductive step : term -> term -> Prop := Drop : forall t, step (Skip t) t.
Definition keeps (P : term -> Prop) := forall a b, P a -> step a b -> P b.
Theorem preservation : keeps typed.
Proof. intros a b typing reduction. destruct reduction. inversion typing; assumption. Qed.
Theorem unrelated : forall n : nat, n + 0 = n. Proof. intros n. symmetry. apply plus_n_O. Qed.";

fn locked(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(files);
    let run = folder.quod(&["lock"]);
    assert_eq!(run.status, 0, "{}", run.stderr);
    folder
}

/// The audit of a locked script, after one edit.
fn edited(script: &str, old: &str, new: &str) -> Document {
    let folder = locked(&[("A.v", script)]);
    folder.replace("A.v", old, new);
    folder.audit(&[])
}

#[track_caller]
fn assert_breach(document: &Document, start: &str) {
    let diagnostics = document.diagnostics();
    assert!(diagnostics.len() == 1 && diagnostics[0].ends_with("error lock"), "{:#}", document.0["diagnostics"]);
    assert!(document.message(0).starts_with(start), "{}", document.message(0));
}

#[test]
fn a_typing_rule_that_makes_preservation_vacuous_fails_the_gate() {
    let document = edited(LANGUAGE, "TSkip : forall t, typed t ->", "TSkip : forall t, False -> typed t ->");
    assert_breach(&document, "The locked inductive A.typed has changed.");
    assert_eq!(document.standing("A.preservation"), "checked:");
    let lines: Vec<&str> = document.message(0).lines().collect();
    assert!(lines.contains(&"-   TSkip : forall t : term, typed t -> typed (Skip t)"), "{lines:#?}");
    assert!(lines.contains(&"+   TSkip : forall t : term, False -> typed t -> typed (Skip t)"));
    assert!(lines.contains(&"Theorems affected: A.preservation."));
}

#[test]
fn a_changed_statement_definition_or_name_fails_the_gate() {
    let weakened = edited(LANGUAGE, "forall n : nat, n + 0 = n. Proof. intros n.", "1 + 0 = 1. Proof.");
    assert_breach(&weakened, "The locked theorem A.unrelated has changed.");
    assert_breach(
        &edited(LANGUAGE, "-> P b.", "-> P b \\/ False -> P b.").with_code("lock"),
        "The locked definition A.keeps",
    );
    assert_breach(
        &edited(LANGUAGE, "Theorem unrelated", "Theorem other"),
        "The locked theorem A.unrelated has disappeared.",
    );
    let example = "Example two : 1 + 1 = 2 := eq_refl.";
    assert_breach(&edited(example, "1 + 1", "2"), "The locked theorem A.two has changed.");
    let general = "Lemma l (A : Type) (a : A) : a = a. Proof. reflexivity. Qed.";
    assert_breach(&edited(general, "Type", "Set"), "The locked theorem A.l has changed.");
}

#[test]
fn a_change_that_the_text_hides_fails_the_gate() {
    let script = "Definition good := 0 = 0. Notation claim := good. Theorem t : claim. Proof. constructor. Qed.";
    let document = edited(script, "claim := good", "claim := True");
    assert_breach(&document, "The locked theorem A.t has changed.");
    assert!(document.message(0).contains("It reads as before"));
}

#[test]
fn a_proof_that_a_type_speaks_of_is_pinned() {
    let script = "Definition same := forall p q : True, p = q.
                  Theorem t : same. Proof. intros [] []. reflexivity. Qed.";
    assert_breach(&edited(script, "p = q", "p = p"), "The locked definition A.same has changed.");
}

#[test]
fn edits_that_keep_the_meaning_pass() {
    for (old, new) in [
        ("forall a b, P a -> step a b -> P b", "(* why *) forall (x : term) y, P x -> step x y -> P y"),
        ("intros n. symmetry. apply plus_n_O. Qed.", "induction n; simpl; congruence. Defined."),
        ("Theorem unrelated", "Goal True. exact I. Qed. Lemma new : True. Proof. exact I. Qed. Lemma unrelated"),
        ("Theorem preservation : keeps typed", "Notation \"[[ P ]]\" := (keeps P). Theorem preservation : [[ typed ]]"),
        ("n + 0 = n", "eq (Nat.add n O) n"),
    ] {
        edited(LANGUAGE, old, new).assert_clean();
    }
    edited("Example two : 1 + 1 = 2 := eq_refl.", "= 2", "= S (S O)").assert_clean();
    edited("Goal 0 = 0. reflexivity. Qed.", "Goal", "Goal True. exact I. Qed. Goal").assert_clean();
}

#[test]
fn the_names_of_universe_levels_do_not_count() {
    let script = "Lemma l (A : Type) (a : A) : a = a. Proof. reflexivity. Qed.";
    let section = "Section S. Variable A : Type. Lemma l (a : A) : a = a. Proof. reflexivity. Qed. End S.";
    edited(script, script, section).assert_clean();
}

#[test]
fn the_proofs_inside_a_computation_do_not_count() {
    let script = "Lemma helper : 0 <= 1. Proof. auto. Qed.
        Definition small : {n | n <= 1} := exist _ 0 helper.
        Definition decide (a b : bool) : {a = b} + {a <> b}.
        Proof. destruct a, b; (left; reflexivity) || (right; discriminate). Defined.
        Theorem t : proj1_sig small = if decide true true then proj1_sig small else 9. Proof. reflexivity. Qed.";
    edited(script, "0 helper", "0 (le_S _ _ (le_n 0))").assert_clean();
    edited(script, "destruct a, b", "destruct b, a").assert_clean();
    assert_breach(&edited(script, "0 helper", "1 (le_n 1)"), "The locked definition A.small has changed.");
}

#[test]
fn the_proofs_of_the_library_stay_out_of_a_lock() {
    let script = "Require Import Arith. Theorem t : (if le_dec 0 1 then 1 + 1 else 0) = 2. Proof. reflexivity. Qed.";
    let lock = locked(&[("A.v", script)]).read("quod.lock");
    assert!(
        lock.contains("definition Coq.Arith.Compare_dec.le_dec\n") && lock.contains("definition Coq.Init.Nat.add\n")
    );
    assert!(!lock.contains("le_lt_dec") && !lock.contains("nat_rec"), "{lock}");
}

#[test]
fn an_allowed_axiom_may_neither_change_nor_go() {
    let script = "Axiom it : 0 = 0. Definition other := 0.";
    let folder = locked(&[("A.v", script), ("quod.toml", "[audit]\nallow = [\"A.it\"]")]);
    folder.audit(&[]).assert_clean();
    folder.replace("A.v", "0 = 0", "0 = 1");
    assert_breach(&folder.audit(&[]), "The locked axiom A.it has changed.");
    folder.replace("A.v", "Axiom it : 0 = 1.", "");
    assert_breach(&folder.audit(&[]).with_code("lock"), "The locked axiom A.it has disappeared.");
    edited(script, "Axiom it : 0 = 0.", "").assert_clean();
    edited("Lemma l : True. Admitted.", "Admitted.", "Proof. exact I. Defined.").assert_clean();
}

#[test]
fn part_of_a_project_is_held_to_its_part_of_the_lock() {
    let folder = locked(&[("_CoqProject", "-Q . T"), ("A.v", LANGUAGE), ("B.v", "Example b : True := I.")]);
    folder.audit(&["A.v"]).assert_clean();
    assert_eq!(folder.quod(&["lock", "A.v"]).status, 2);
    folder.write("quod.toml", "[audit]\nexclude = [\"B.v\"]");
    assert_breach(&folder.audit(&[]), "The locked theorem T.B.b has disappeared.");
    folder.write("quod.toml", "");
    fs::remove_file(folder.root().join("B.v")).unwrap();
    assert_breach(&folder.audit(&["A.v"]), "The locked theorem T.B.b has disappeared.");
}

#[test]
fn a_damaged_lock_never_passes() {
    let folder = locked(&[("A.v", LANGUAGE)]);
    let lock = folder.read("quod.lock");
    for (damaged, complaint) in [
        (String::new(), "line 1: the lock is cut short"),
        (lock.replace("\nend\n", ""), "the lock is cut short"),
        (lock.replacen("quod-lock 1", "quod-lock 2", 1), "reads version 1 of locks, not 2"),
        (lock.replacen("digest ", "digest x", 1), "line 6: expected the digest of A.keeps"),
        (lock.replacen("\ntheorem", "\n<<<<<<< ours\ntheorem", 1), "`<<<<<<<` does not start a pin"),
    ] {
        folder.write("quod.lock", damaged);
        let run = folder.quod(&["audit"]);
        assert!(run.status == 2 && run.stderr.contains(complaint), "{}", run.stderr);
    }
    let paragraphs = lock.split("\n\n").filter(|paragraph| !paragraph.starts_with("inductive A.step"));
    folder.write("quod.lock", paragraphs.collect::<Vec<_>>().join("\n\n"));
    assert_breach(&folder.audit(&[]), "The locked inductive A.step is beneath a pinned statement");
    fs::remove_file(folder.root().join("quod.lock")).unwrap();
    folder.write("quod.toml", "[audit]\nrequire_lock = true");
    assert_breach(&folder.audit(&[]), "quod.toml requires a lock");
}

#[test]
fn a_lock_is_replaced_whole_or_not_at_all() {
    let folder = locked(&[("A.v", LANGUAGE)]);
    let before = folder.read("quod.lock");
    // Writing in place would show through the link.
    fs::hard_link(folder.root().join("quod.lock"), folder.root().join("earlier")).unwrap();
    folder.write("A.v", "Lemma l : False. Proof. exact I. Qed.");
    assert_eq!((folder.quod(&["lock"]).status, &folder.read("quod.lock")), (1, &before));
    folder.replace("A.v", "False", "True");
    assert_eq!((folder.quod(&["lock"]).status, &folder.read("earlier")), (0, &before));
    assert_ne!(folder.read("quod.lock"), before);
    assert_eq!(fs::read_dir(folder.root()).unwrap().count(), 3);
}

#[test]
fn terms_that_are_exponential_as_trees_are_locked_and_compared() {
    let doubling = "Definition big : nat. Proof. let rec go n t := match n with 0 => exact t | S ?m => go m (t + t) end in \
                    go 40 1. Defined. Theorem t : big = big. Proof. exact (@eq_refl nat big). Qed.";
    assert_breach(&edited(doubling, "go 40 1", "go 40 2"), "The locked definition A.big has changed.");
}

/// If this fails, users' locks break too: keep the digests, or give the format a new version.
#[test]
fn the_sample_lock_is_read_and_written_as_it_is() {
    let sample = |name| fs::read_to_string(repository().join("checker/cli/tests/samples/locked").join(name)).unwrap();
    let (script, manifest, lock) = (sample("Stack.v"), sample("quod.toml"), sample("quod.lock"));
    let folder = Folder::with(&[("Stack.v", &script), ("quod.toml", &manifest), ("quod.lock", &lock)]);
    folder.audit(&["--allow", "Stack.spare"]).assert_clean();
    folder.write("quod.lock", lock.replace("  | ", "  | other text ").replace('\n', "\r\n"));
    folder.audit(&["--allow", "Stack.spare"]).assert_clean();
    assert_eq!((folder.quod(&["lock", "--jobs", "3"]).status, folder.read("quod.lock")), (0, lock));
}
