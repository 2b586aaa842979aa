//! Seeded random edits. The server must end up saying what a cold check says.

use fastrand::Rng;
use serde_json::{Value, json};

use super::Desk;

const BASE: &str = "Definition α := 2. (* 𝔸 *)\r
Lemma one : α = 2. Proof. unfold α. reflexivity. Qed.\r
Definition T := Type. Definition U := Type.\r
Lemma lift : True. Proof. idtac. pose (x := (T : U)). exact I. Qed.\r
Section S. Variable n : nat. Hypothesis H : n = 0.\r
Lemma inside : n + 0 = n. Proof. idtac. auto. Qed.\r
Lemma chosen : n = n. Proof using H. idtac. reflexivity. Qed.\r
End S.\r
Lemma open : α = 2 /\\ True. Proof. split. - idtac. exact one. Admitted.\r
Definition clear : nat. Proof. idtac. exact 1. Defined.\r
Lemma two : clear = 1. Proof. idtac. reflexivity. Qed.\r
";

const MAIN: &str = "Require Import Base.
Lemma three : 3 + 0 = 3. Proof. idtac. exact (inside 3). Qed.
Lemma lower : True. Proof. idtac. exact I. Qed.
Ltac go := split; auto.
Lemma four : α = 2 /\\ True. Proof. idtac. go. Qed.
Goal True. idtac. Abort.
Lemma five : clear = 1. Proof. idtac. apply two. Qed.
Check lost.
Lemma six : True. Proof. idtac. exact I. Qed.
";

const STEPS: &[&str] = &[
    " idtac.",
    "\n\n",
    " (* 𝔹 *)",
    " auto.",
    " exact I.",
    " exact γ.",
    " try rewrite H.",
    " -",
    " go.",
    " admit.",
    " pose (U : T).",
    " pose (T : U).",
    " exact 2.",
    " Check α.",
];

const FRAGMENTS: &[&str] = &["", "", " ", ".", "(*", "\"", "x", " Qed.", " Definition γ := I.", " Ltac go := idtac."];

/// Where an edit is and what it puts there. Most add a step to a proof.
fn random_edit(random: &mut Rng, text: &str) -> (std::ops::Range<usize>, &'static str) {
    let steps: Vec<usize> = text.match_indices("idtac.").map(|(start, found)| start + found.len()).collect();
    if let Some(&offset) = random.choice(&steps).filter(|_| random.u8(..4) > 0) {
        return (offset..offset, STEPS[random.usize(..STEPS.len())]);
    }
    let is_boundary = |&at: &usize| text.is_char_boundary(at) && !text[..at].ends_with('\r');
    let boundary = |from: usize| (from..=text.len()).find(is_boundary).unwrap_or(text.len());
    let start = boundary(random.usize(..=text.len()));
    (start..boundary(start + random.usize(..4)), FRAGMENTS[random.usize(..FRAGMENTS.len())])
}

/// Both sides as places in characters, severities, codes and first lines.
fn assert_as_cold(desk: &mut Desk, seed: u64) {
    ["A.v", "Base.v"].iter().for_each(|name| desk.folder.write(name, desk.text(name)));
    let cold = desk.folder.json(&["--no-cache"]).0;
    // Lenses wait for the whole project, so every diagnostic has been sent before them.
    let lenses = desk.ask_about_file("textDocument/codeLens");
    for name in ["A.v", "Base.v"] {
        let (text, diagnostics) = (desk.text(name), desk.editor.diagnostics(name).unwrap());
        let place = |offset: usize| {
            let before = &text[..offset];
            [before.split('\n').count(), before.rsplit('\n').next().unwrap().chars().count() + 1]
        };
        let first_line = |it: &Value| it["message"].as_str().unwrap().lines().next().unwrap().to_owned();
        let live = diagnostics.iter().map(|it| {
            let (range, severity) =
                (desk.editor.offsets(&text, &it["range"]), if it["severity"] == 1 { "error" } else { "warning" });
            json!([place(range.start), place(range.end), severity, it["code"], first_line(it)])
        });
        let expected = cold["diagnostics"].as_array().unwrap().iter().filter(|it| it["file"] == name).map(|it| {
            json!([
                [it["line"], it["column"]],
                [it["end_line"], it["end_column"]],
                it["severity"],
                it["code"],
                first_line(it)
            ])
        });
        assert_eq!(Vec::from_iter(live), Vec::from_iter(expected), "seed {seed}, in {name}:\n{text}");
    }
    let is_marked = |it: &&Value| {
        it["file"] == "A.v" && it["assumptions"] != json!([]) && (it["kind"] == "theorem" || it["status"] == "failed")
    };
    let expected =
        cold["declarations"].as_array().unwrap().iter().filter(is_marked).map(|it| it["line"].as_u64().unwrap());
    let marked = lenses.iter().map(|lens| lens["range"]["start"]["line"].as_u64().unwrap() + 1);
    assert_eq!(Vec::from_iter(marked), Vec::from_iter(expected), "seed {seed}");
}

#[test]
fn edit_sequences_end_as_a_cold_check_does() {
    for seed in 0..4 {
        let (mut random, encoding) = (Rng::with_seed(seed), ["utf-8", "utf-16"][seed as usize % 2]);
        let mut desk = Desk::with_encoding(&[("A.v", MAIN), ("Base.v", BASE)], encoding);
        desk.editor.open("Base.v", BASE).unwrap();
        let mut history = Vec::new();
        for round in 1..=120 {
            // Undoing keeps the files near enough to being right for errors to come and go.
            let (name, range, new) = match history.pop_if(|_| random.u8(..5) < 2) {
                Some(undo) => undo,
                None => {
                    let name = ["A.v", "Base.v"][random.usize(..2)];
                    let (text, (range, new)) = (desk.text(name), random_edit(&mut random, &desk.text(name)));
                    history.push((name, range.start..range.start + new.len(), text[range.clone()].to_owned()));
                    (name, range, new.to_owned())
                }
            };
            desk.editor.edit(name, range, &new).unwrap();
            // Some edits come while the last is still being checked.
            if random.u8(..4) > 0 {
                desk.editor.diagnostics(name).unwrap();
            }
            if round % 8 == 0 {
                assert_as_cold(&mut desk, seed);
            }
        }
    }
}

#[test]
fn every_keystroke_before_an_ending_is_as_a_cold_check() {
    let mut desk = Desk::with(&[("A.v", MAIN), ("Base.v", BASE)]);
    desk.editor.open("Base.v", BASE).unwrap();
    // Before a theorem, before another command, and at the end of the file.
    for before in ["exact (inside 3). ", "apply two. ", "six : True. Proof. idtac. exact I. "] {
        let start = desk.find("A.v", before) + before.len();
        desk.editor.edit("A.v", start..start, "\n").unwrap();
        for (index, key) in "all: auto.".char_indices() {
            desk.editor.edit("A.v", start + index..start + index, &key.to_string()).unwrap();
            assert_as_cold(&mut desk, 0);
        }
    }
}
