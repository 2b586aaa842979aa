//! One run reports every independent error, and no error that only follows from another.

use std::sync::atomic::{AtomicUsize, Ordering};

use quod_driver::{Canceller, Code, Flags, Project, Session, Settings, Status};

use crate::folder::Folder;

#[test]
fn a_failed_proof_stops_at_its_first_error_and_stays_usable() {
    let document = Folder::script(
        "Lemma wrong : 0 = 1.
         Proof. reflexivity.
         fail. Qed.
         Lemma uses : 1 = 0. Proof. symmetry. exact wrong. Qed.
         Definition also : nat. Proof. fail. Defined.
         Lemma fine : True. Proof. exact I. Qed.",
    )
    .json(&[]);
    assert_eq!(document.diagnostics().len(), 2, "{document:#?}");
    assert!(document.diagnostics()[0].starts_with("A.v:2 error") && document.message(0).contains("0 = 1"));
    assert_eq!(document.diagnostics()[1], "A.v:5 error tactic-failed");
    assert_eq!(document.standing("A.wrong"), "failed: A.wrong");
    assert_eq!(document.standing("A.uses"), "checked: A.wrong");
    assert_eq!(document.standing("A.also"), "failed: A.also");
    assert_eq!(document.standing("A.fine"), "checked:");
}

#[test]
fn what_needs_a_failed_definition_is_named_once() {
    let document = Folder::script(
        "Definition bad : nat := true.
         Definition worse := S bad.
         Lemma about : worse = worse. Proof. reflexivity. Qed.
         Lemma inside : True. Proof. pose bad. exact I. Qed.
         Definition typo := nothing.",
    )
    .json(&[]);
    let expected = ["A.v:1 error type-mismatch", "A.v:2 warning not-checked", "A.v:5 error unknown-name"];
    assert_eq!(document.diagnostics(), expected);
    assert!(document.message(1).contains("worse, about, inside"));
    assert_eq!(document.standing("A.inside"), "failed: A.inside");
}

#[test]
fn a_syntax_error_loses_one_declaration() {
    let document = Folder::script(
        "Inductive colour := Red | Green : .
         Lemma broken : (Red = . Proof. intros. reflexivity. Qed.
         Definition favourite := Green.
         Definition fine := 0.",
    )
    .json(&[]);
    assert_eq!(document.diagnostics(), ["A.v:1 error syntax", "A.v:2 error syntax", "A.v:3 warning not-checked"]);
    assert_eq!(document.names(), ["A.fine"]);
}

#[test]
fn an_importer_checks_what_it_can_of_a_file_with_errors() {
    let base = "Definition bad : nat := true. Definition good := 0.";
    let user = "Require Import Base.\nDefinition lost := bad.\nDefinition kept := good.";
    let document = Folder::with(&[("Base.v", base), ("User.v", user)]).json(&[]);
    assert_eq!(document.diagnostics(), ["Base.v:1 error type-mismatch", "User.v:2 warning not-checked"]);
    assert_eq!(document.names(), ["Base.good", "User.kept"]);
}

#[test]
fn a_failed_import_hides_unknown_names_but_not_other_errors() {
    let user = "Require Import Base.\nDefinition lost := inside.\nDefinition bad : nat := true.";
    let document = Folder::with(&[("Base.v", "Section Open. Definition inside := 0."), ("User.v", user)]).json(&[]);
    let expected = ["Base.v:1 error bad-command", "User.v:1 warning not-checked", "User.v:3 error type-mismatch"];
    assert_eq!(document.diagnostics(), expected);
}

#[test]
fn a_proof_without_an_ending_does_not_swallow_the_next() {
    let document = Folder::script(
        "Lemma first : True. Proof. exact I.
         Lemma second : True. Proof. exact first. Qed.
         Lemma last : True. Proof.",
    )
    .json(&[]);
    assert_eq!(document.diagnostics(), ["A.v:1 error incomplete-proof", "A.v:3 error incomplete-proof"]);
    assert_eq!(document.standing("A.second"), "checked: A.first");
}

#[test]
fn an_open_comment_is_the_only_error() {
    let document = Folder::script("Section S. Lemma l : True. Proof.\n(* exact I. Qed. End S.").json(&[]);
    assert_eq!(document.diagnostics(), ["A.v:1 warning not-checked", "A.v:2 error syntax"]);
}

#[test]
fn admitted_is_a_warning_and_abort_declares_nothing() {
    let document = Folder::script("Lemma gap : False. Admitted. Lemma gone : False. Proof. Abort.").json(&[]);
    assert_eq!((document.diagnostics(), &document.0["ok"]), (vec!["A.v:1 warning admitted".into()], &true.into()));
    assert_eq!((document.names(), document.standing("A.gap")), (vec!["A.gap"], "assumed: A.gap".into()));
}

#[test]
fn a_command_inside_a_proof_outlives_it() {
    let script = "Lemma l : True. Proof. Ltac finish := exact I. Fail Qed. finish. Qed. Lemma m : True. finish. Qed.";
    assert_eq!(Folder::script(script).json(&[]).assert_clean().standing("A.l"), "checked:");
}

#[test]
fn the_variables_that_a_proof_uses_decide_its_type_after_the_section() {
    let script = "Section S. Variables (P : Prop) (used unused : P).
        Lemma l : P. Proof. exact used. Qed.
        Lemma m : P. Proof using All. exact l. Qed.
        End S.
        Check (l : forall P : Prop, P -> P). Check (m : forall P : Prop, P -> P -> P).";
    let folder = Folder::script(script);
    for _ in ["cold", "from the cache"] {
        assert_eq!(folder.json(&[]).assert_clean().standing("A.m"), "checked:");
    }
}

#[test]
fn a_sentence_that_runs_too_long_is_past_a_limit() {
    let script = "Lemma l : True. Proof. do 1000000 (do 1000000 idtac). Qed.\nLemma m : True. Proof. exact I. Qed.";
    let document = Folder::script(script).json(&["--timeout", "0.5"]);
    assert_eq!(
        (document.diagnostics(), document.standing("A.m")),
        (vec!["A.v:1 error limit".into()], "checked:".into())
    );
}

const LEVELS: &str = "Definition low := Type. Definition high := Type.";
const UP: &str = "Lemma up : True. Proof. pose (low : high). exact I. Qed.";
const DOWN: &str = "Lemma down : True. Proof. pose (high : low). exact I. Qed.";

#[test]
fn the_constraints_of_proofs_are_merged_in_source_order() {
    let document = Folder::script(&[LEVELS, UP, DOWN].join("\n")).json(&[]);
    assert_eq!(document.diagnostics(), ["A.v:3 error universe"]);
    assert_eq!((document.standing("A.up"), document.standing("A.down")), ("checked:".into(), "failed: A.down".into()));
}

#[test]
fn a_definition_may_not_contradict_an_earlier_proof() {
    let document = Folder::script(&[LEVELS, UP, "Check 0.", "Definition down : low := high."].join("\n")).json(&[]);
    assert_eq!(document.diagnostics(), ["A.v:4 error universe"]);
    assert_eq!(document.standing("A.up"), "failed: A.up");
}

#[test]
fn proofs_of_different_files_conflict_only_where_both_are_required() {
    let (up, down) = (format!("Require Import Levels. {UP}"), format!("Require Import Levels. {DOWN}"));
    let folder = Folder::with(&[("Levels.v", LEVELS), ("Up.v", &up), ("Down.v", &down)]);
    folder.json(&[]).assert_clean();
    folder.write("Both.v", "Require Up.\nRequire Down.\nDefinition both := (Up.up, Down.down).");
    let document = folder.json(&[]);
    assert_eq!(document.diagnostics(), ["Both.v:2 error universe"]);
    assert_eq!(document.standing("Both.both"), "failed: Both.both");
}

#[test]
fn a_program_with_a_failed_or_missing_obligation_is_no_result() {
    let document = Folder::script(
        "Require Import Program.Tactics.
         Program Definition wrong : {n | n < 0} := 0.
         Next Obligation. auto. Qed.
         Program Definition broken : nat := (_, nothing).
         Next Obligation. exact 0. Qed.
         Program Definition forgotten : False := _.",
    )
    .json(&[]);
    let errors = ["A.v:3 error incomplete-proof", "A.v:4 error unknown-name"];
    let later = ["A.v:5 warning not-checked", "A.v:6 error incomplete-proof"];
    assert_eq!(document.diagnostics(), [errors, later].concat());
    assert_eq!(document.standing("A.wrong"), "checked: A.wrong_obligation_1");
}

/// The bug is in the condition that the checker polls, which only the looping proof reaches so often.
#[test]
fn a_panic_in_one_proof_is_an_internal_error_there() {
    static POLLS: AtomicUsize = AtomicUsize::new(0);
    let canceller = Canceller::polling(|| {
        assert_ne!(POLLS.fetch_add(1, Ordering::Relaxed), 1000, "a planted bug");
        false
    });
    let tactic = "do 1000000 (do 1000000 idtac).";
    let script = format!("Lemma hit : True. Proof. {tactic} Qed. Lemma spared : True. Proof. exact I. Qed.");
    let folder = Folder::script(&script);
    let project = Project::discover(&[folder.root()], &Flags::default()).unwrap().remove(0);
    let settings = Settings { jobs: 1, ..Settings::default() };
    let mut session = Session::new(&project, quod_stdlib::built_in(), settings, canceller);
    session.load(&project).unwrap();
    let report = session.check(&|_| {}).unwrap();
    let errors = Vec::from_iter(report.diagnostics().map(|error| (error.code, &script[error.span.range()])));
    assert_eq!(errors, [(Code::Internal, tactic)]);
    assert_eq!(Vec::from_iter(report.declarations().map(|it| it.status)), [Status::Failed, Status::Checked]);
}
