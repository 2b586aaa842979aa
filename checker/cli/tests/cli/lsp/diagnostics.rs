//! Diagnostics, progress, and the life of documents.

use serde_json::json;

use super::{Desk, LOOP};

const NONE: [&str; 0] = [];

#[test]
fn a_proof_is_broken_and_repaired() {
    let mut desk = Desk::script("Lemma a : True. Proof. exact I. Qed.\nLemma b : False. Proof. Admitted.\n");
    assert_eq!(desk.diagnostics("A.v"), ["admitted: b"]);
    desk.replace("A.v", "exact I.", "\n\n exact missing.");
    assert_eq!(desk.diagnostics("A.v"), ["unknown-name: missing", "admitted: b"]);
    desk.replace("A.v", "missing", "I");
    assert_eq!(desk.diagnostics("A.v"), ["admitted: b"]);
    assert_eq!(desk.editor.shut_down().unwrap(), Some(0));
}

#[test]
fn positions_are_right_in_both_encodings() {
    for (encoding, column) in [("utf-16", 49), ("utf-8", 54)] {
        let text = "Definition α := 0.\r\n(* 𝔸 *) Lemma l (β : nat) : α = α. Proof. auto. Qed.\r\n";
        let mut desk = Desk::with_encoding(&[("with blank/A.v", text)], encoding);
        desk.replace("with blank/A.v", "auto", "exact γ𝔹");
        assert_eq!(desk.diagnostics("with blank/A.v"), ["unknown-name: γ𝔹"]);
        let start = &desk.editor.documents["with blank/A.v"].diagnostics[0]["range"]["start"];
        assert_eq!(*start, json!({"line": 1, "character": column}));
    }
}

#[test]
fn an_unsaved_edit_reaches_importers_until_its_file_is_closed() {
    let base = "Definition two := 2.";
    let user = "Require Import Middle. Lemma l : Base.two = 2. Proof. reflexivity. Qed.";
    let mut desk = Desk::with(&[("A.v", user), ("Middle.v", "Require Base."), ("Base.v", base)]);
    assert_eq!(desk.diagnostics("A.v"), NONE);
    desk.editor.open("Base.v", base).unwrap();
    desk.replace("Base.v", "2", "3");
    desk.editor.wait_for("A.v", |document| !document.diagnostics.is_empty()).unwrap();
    assert_eq!(desk.diagnostics("A.v"), ["tactic-failed: reflexivity"]);
    let closed = json!({"textDocument": {"uri": desk.editor.uri("Base.v")}});
    desk.editor.notify("textDocument/didClose", closed).unwrap();
    desk.editor.wait_for("A.v", |document| document.diagnostics.is_empty()).unwrap();

    desk.folder.write("Base.v", "");
    let changes = json!({"changes": [{"uri": desk.editor.uri("Base.v"), "type": 2}]});
    desk.editor.notify("workspace/didChangeWatchedFiles", changes).unwrap();
    desk.editor.wait_for("A.v", |document| !document.diagnostics.is_empty()).unwrap();
    assert_eq!(desk.diagnostics("A.v"), ["unknown-name: Base.two"]);
}

#[test]
fn a_project_file_names_the_scripts_and_a_new_buffer_needs_no_file() {
    let files = [("A.v", ""), ("_CoqProject", "-Q src Lib"), ("src/Base.v", "Definition two := 2.")];
    let mut desk = Desk::with(&files);
    desk.editor.open("src/New.v", "From Lib Require Import Base. Check two. Check three.").unwrap();
    assert_eq!(desk.diagnostics("src/New.v"), ["unknown-name: three"]);
}

#[test]
fn a_newer_edit_cancels_a_looping_tactic() {
    let mut desk = Desk::script("Lemma a : True. Proof. exact I. Qed.");
    assert_eq!(desk.diagnostics("A.v"), NONE);
    desk.replace("A.v", "exact I.", LOOP);
    let beneath = desk.editor.ask("proof/goals", desk.cursor("¦Qed")).unwrap();
    let stalled = desk.editor.wait_for("A.v", |document| document.diagnosed == 2).unwrap();
    assert!(!stalled.processing.is_empty());
    desk.replace("A.v", LOOP, "exact 0.");
    assert_eq!(desk.editor.answer(beneath).unwrap().unwrap_err().code, -32801);
    assert_eq!(desk.diagnostics("A.v"), ["type-mismatch: 0"]);
}

#[test]
fn a_late_proof_does_not_wait_for_looping_ones_above() {
    let above: String = (0..3).map(|number| format!("Lemma slow{number} : True. Proof. {LOOP} Qed.\n")).collect();
    let mut desk = Desk::script(&format!("{above}Lemma late : 0 = 0. Proof. reflexivity. Qed."));
    assert_eq!(desk.ask_at("proof/goals", "¦reflexivity")["goals"]["goals"][0]["ty"], "0 = 0");
    desk.replace("A.v", "reflexivity", "exact I");
    let document = desk.editor.wait_for("A.v", |it| it.diagnosed == 2 && !it.diagnostics.is_empty()).unwrap();
    assert_eq!(document.diagnostics[0]["range"]["start"]["line"], 3);
    assert!(!document.is_checked());
}

#[test]
fn a_proof_that_is_edited_runs_alone() {
    // The pass runs a `Defined` proof itself, so only a revision gets past one that cannot be cached.
    let slow = "Definition slow : True. Proof. Hint Resolve I : other. do 300 (do 1000 idtac). exact I. Defined.";
    let mut desk =
        Desk::script(&format!("{slow}\nLemma a : True. Proof. exact I. Qed. Lemma b : True. idtac. Admitted."));
    let start = std::time::Instant::now();
    desk.diagnostics("A.v");
    let (whole, mut times) = (start.elapsed(), Vec::new());
    for (old, new) in [
        ("I. Qed", "0. Qed"),
        ("0. Qed", "I Qed"),
        ("I Qed", "I. Qed"),
        ("idtac. Adm", "auto. Adm"),
        ("auto. Adm", "idtac. Adm"),
    ] {
        let start = std::time::Instant::now();
        desk.replace("A.v", old, new);
        desk.diagnostics("A.v");
        times.push(start.elapsed());
    }
    assert!(times.iter().sum::<std::time::Duration>() < whole, "{times:?} against {whole:?}");
}

#[test]
fn bad_requests_are_refused_and_harm_nothing() {
    let mut desk = Desk::script(&format!("Lemma a : True. Proof. {LOOP} Qed."));
    let closed = json!({"textDocument": {"uri": desk.editor.uri("B.v")}, "position": {"line": 0, "character": 0}});
    desk.editor.notify("textDocument/didChange", json!({"textDocument": 1})).unwrap();
    for (method, params, code) in
        [("no/such", json!({}), -32601), ("proof/goals", json!([]), -32602), ("proof/goals", closed, -32602)]
    {
        let request = desk.editor.ask(method, params).unwrap();
        assert_eq!(desk.editor.answer(request).unwrap().unwrap_err().code, code);
    }
    let looping = desk.editor.ask("proof/goals", desk.cursor("¦Qed")).unwrap();
    desk.editor.notify("$/cancelRequest", json!({"id": looping})).unwrap();
    assert_eq!(desk.editor.answer(looping).unwrap().unwrap_err().code, -32800);
    assert_eq!(desk.ask_at("proof/goals", "Proof.¦")["goals"]["goals"][0]["ty"], "True");
    assert_eq!(desk.editor.shut_down().unwrap(), Some(0));
}
