//! `quod export`, `quod verify` and `quod show`.

use std::fs;

use crate::folder::{Document, Folder};

const BASE: &str = "Require Import PeanoNat.
Section Double.
  Variable n : nat.
  Lemma in_section : n + 0 = n. Proof. apply Nat.add_0_r. Qed.
End Double.
Axiom belief : 1 = 2.
";
const TOP: &str = "Require Import Base.
Theorem honest : forall a b, a + b + 0 = a + b. Proof. intros a b. apply in_section. Qed.
Theorem credulous : 2 = 1. Proof. symmetry. exact belief. Qed.
";

pub fn repository(path: &str) -> String {
    format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))
}

fn project() -> Folder {
    Folder::with(&[("Base.v", BASE), ("Top.v", TOP)])
}

fn export(folder: &Folder, flags: &[&str]) -> Vec<u8> {
    let run = folder.quod(&[&["export", "-o", "out"], flags].concat());
    assert_eq!(run.status, 0, "{}", run.stderr);
    fs::read(folder.root().join("out")).unwrap()
}

fn verify(folder: &Folder, file: &str) -> Document {
    folder.document("verify", &[file])
}

#[test]
fn a_bundle_says_what_the_check_said_and_has_only_the_library_that_it_uses() {
    let folder = project();
    export(&folder, &[]);
    let (checked, verified) = (folder.json(&[]), verify(&folder, "out"));
    for name in checked.names() {
        assert_eq!(verified.declaration(name), checked.declaration(name));
    }
    assert_eq!(verified.standing("Top.credulous"), "checked: Base.belief");
    assert_eq!(verified.standing("Coq.Arith.PeanoNat.Nat.add_0_r"), "checked:");
    assert!(!verified.names().contains(&"Coq.Arith.PeanoNat.Nat.mul_comm"));
    assert_eq!(folder.quod(&["verify", "out"]).stdout, "Axioms:\nBase.belief (axiom)\n");
}

#[test]
fn the_bytes_depend_on_neither_jobs_nor_cache_nor_place() {
    let (here, there) = (project(), project());
    there.json(&[]).assert_clean();
    assert!(export(&here, &["--jobs", "1"]) == export(&there, &["--jobs", "4"]));
    assert!(!here.cache().exists());
}

#[test]
fn a_project_with_an_error_leaves_the_old_file_alone() {
    let folder = project();
    let before = export(&folder, &[]);
    folder.replace("Top.v", "symmetry.", "");
    let run = folder.quod(&["export", "-o", "out"]);
    assert!(run.status == 1 && run.stderr.contains("Top.v"), "{}", run.stderr);
    assert!(fs::read(folder.root().join("out")).unwrap() == before);
    assert_eq!(fs::read_dir(folder.root()).unwrap().count(), 3);
}

#[test]
fn what_cannot_be_read_or_written_is_status_2() {
    let folder = project();
    let run = folder.quod(&["export", "-o", "missing/out"]);
    assert!(run.status == 2 && run.stderr.contains("cannot write missing/out"), "{}", run.stderr);
    let run = folder.quod(&["verify", "missing"]);
    assert!(run.status == 2 && run.stderr.contains("cannot read missing"), "{}", run.stderr);
}

#[test]
fn a_damaged_bundle_is_status_1() {
    let folder = project();
    let bytes = export(&folder, &[]);
    folder.write("cut", &bytes[..bytes.len() / 2]);
    assert_eq!(verify(&folder, "cut").message(0), "the bundle is truncated");
    let run = folder.quod(&["show", "Top.v", "honest"]);
    assert_eq!((run.status, &*run.stdout, &*run.stderr), (1, "", "error: Top.v: this is not a bundle\n"));
}

#[test]
fn the_stored_sample_still_verifies() {
    let (folder, sample) = (Folder::with(&[]), repository("tests/samples/bundle/version-1.bundle"));
    let run = folder.quod(&["verify", &sample]);
    assert_eq!(run.stdout, "Axioms:\nSample.oracle (axiom)\nSample.spin (guard check bypassed)\n");
    let document = verify(&folder, &sample);
    assert_eq!(document.standing("Sample.nonempty"), "checked:");
    assert_eq!(document.standing("Sample.decided"), "checked: Sample.oracle");
    assert_eq!(document.standing("Sample.spin"), "assumed: Sample.spin");
}

#[test]
fn show_finds_a_declaration_by_an_end_of_its_name() {
    let (folder, sample) = (Folder::with(&[]), repository("tests/samples/bundle/version-1.bundle"));
    let show = |name| folder.quod(&["show", &sample, name]);
    let expected =
        "(* Sample.oracle *)\nAxiom oracle : forall (P : Prop), or P (not P).\n\nAxioms:\nSample.oracle (axiom)\n";
    assert_eq!(show("oracle").stdout, expected);
    assert!(show("Sample.budget").stdout.contains("let half : nat := 50000 in"));
    assert!(show("grow").stdout.contains("| grow : tree A -> forest A -> forest A."));
    let run = show("nothing");
    assert_eq!((run.status, &*run.stderr), (2, "error: the bundle does not declare nothing\n"));
}

#[test]
fn show_lists_the_candidates_for_an_ambiguous_name() {
    let folder = Folder::with(&[("A.v", "Definition x := 0."), ("B.v", "Definition x := 1.")]);
    export(&folder, &[]);
    assert_eq!(folder.quod(&["show", "out", "x"]).stderr, "error: x is ambiguous: it may be A.x, B.x\n");
    assert!(folder.quod(&["show", "out", "B.x"]).stdout.contains("Definition B.x : nat :=\n  1."));
}
