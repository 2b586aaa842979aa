//! What queries print, `Load`, and the refusal of the large features that quod lacks.

use crate::folder::Folder;

const SHAPES: &str = "
Module Shapes.
  Inductive shape := Dot | Line (length : nat).
  Definition size s := match s with Dot => 0 | Line n => n end.
  Lemma size_dot : size Dot = 0. Proof. reflexivity. Qed.
  Lemma size_line n : n <> 0 -> n = size (Line n). Proof. reflexivity. Qed.
  Notation \"a <+> b\" := (size a + size b) (at level 50) : nat_scope.
  Ltac finish x := now apply x.
End Shapes.
Import Shapes.
";

/// What `queries` print after [`SHAPES`].
fn printed(queries: &str) -> String {
    let run = Folder::script(&format!("{SHAPES}{queries}")).check(&[]);
    assert_eq!(run.status, 0, "{}", run.stderr);
    run.stdout
}

fn found(search: &str) -> Vec<String> {
    printed(search).lines().filter_map(|line| Some(line.split_once(": ")?.0.to_owned())).collect()
}

#[test]
fn a_search_lists_the_statements_that_meet_all_its_conditions() {
    assert_eq!(found("Search size."), ["size_dot", "size_line"]);
    assert_eq!(found("Search size -Dot."), ["size_line"]);
    assert_eq!(found("Search (size _ = _)."), ["size_dot"]);
    assert_eq!(found("Search \"_dot\" inside Shapes."), ["size_dot"]);
    assert_eq!(found("Search size hyp:not."), ["size_line"]);
    assert_eq!(found("Search size [ Dot | bool ]."), ["size_dot"]);
    assert_eq!(found("SearchPattern (?n = size (Line ?n))."), ["size_line"]);
    assert_eq!(found("SearchRewrite (size (Line _))."), ["size_line"]);
    assert_eq!(found("Add Search Blacklist \"_line\". Search size."), ["size_dot"]);
    assert!(found("Search size outside Shapes.").is_empty());
    assert_eq!(found("Goal forall s, size s = 1 -> True. intros s big. Search (size s). exact I. Qed."), ["big"]);
}

#[test]
fn names_and_notations_are_located() {
    let notation = "Notation \"a <+> b\" := (Nat.add (size a) (size b)) : nat_scope";
    assert!(printed("Locate \"<+>\".").starts_with(notation));
    assert!(printed("Locate \"_ <+> _\".").starts_with(notation));
    assert!(printed("Locate \"<?>\".").starts_with("Unknown notation"));
    assert!(printed("Locate Ltac finish.").starts_with("Ltac A.Shapes.finish"));
    assert!(printed("Locate Module Shapes.").starts_with("Module A.Shapes"));
}

#[test]
fn tables_are_listed() {
    assert!(printed("Print Ltac finish.").starts_with("Ltac finish x := now apply x"));
    assert!(
        printed("Hint Resolve size_dot : shapes. Print HintDb shapes.").contains("simple apply size_dot (level 0)")
    );
    assert!(printed("Coercion size : shape >-> nat. Print Graph.").contains("[size] : shape >-> nat"));
    assert!(printed("Set Implicit Arguments. Test Implicit Arguments.").starts_with("Implicit Arguments is on"));
}

#[test]
fn a_loaded_script_is_checked_as_a_part_of_its_loader() {
    let part = "Require Import List.\nLemma given : @rev nat nil = nil.\nProof. reflexivity. Qed.\n";
    let folder = Folder::with(&[("A.v", "\nLoad Part.\nDefinition taken := given.\n"), ("Part.v", part)]);
    assert_eq!(folder.json(&["A.v"]).assert_clean().standing("A.taken"), "checked:");
    folder.replace("Part.v", "reflexivity.", "fail.");
    let document = folder.json(&["A.v"]);
    assert_eq!(document.diagnostics(), ["A.v:2 error tactic-failed"]);
    assert_eq!(document.standing("A.taken"), "checked: A.given");
    folder.write("Part.v", "Load Part.");
    assert_eq!(folder.json(&["A.v"]).diagnostics()[0], "A.v:2 error project");
}

#[test]
fn a_script_can_extend_the_load_path() {
    let user = "Add LoadPath \"extra\" as Extra.\nRequire Import Extra.Part.\nDefinition taken := given.\n";
    let files = [("_CoqProject", "-Q . Top\nA.v\n"), ("A.v", user), ("extra/Part.v", "Definition given := 1.")];
    assert_eq!(Folder::with(&files).json(&["A.v"]).assert_clean().standing("Top.A.taken"), "checked:");
}

#[test]
fn each_large_feature_that_is_lacking_is_refused_by_its_name() {
    for (script, feature) in [
        ("From Coq Require Import ssreflect.", "SSReflect"),
        ("From mathcomp Require Import all_ssreflect.", "SSReflect"),
        ("From Ltac2 Require Import Ltac2.", "Ltac2"),
        ("Ltac2 done () := ().", "Ltac2"),
        ("Function same (n : nat) := n.", "`Function`"),
        ("Require Import FMapList.", "FSets"),
        ("Require Import MSets.", "MSets"),
        ("Require Import QArith.", "rationals"),
        ("Require Import Reals.", "reals"),
        ("Set Universe Polymorphism.", "Universe Polymorphism"),
        ("Polymorphic Definition any := Type.", "polymorphic"),
        ("Definition strict := SProp.", "SProp"),
        ("Require Import Uint63.", "primitive integers"),
        ("Declare ML Module \"extra\".", "Declare ML Module"),
        ("From Equations Require Import Equations.", "plugins"),
    ] {
        let document = Folder::script(script).json(&[]);
        assert_eq!(document.diagnostics(), ["A.v:1 error unsupported"], "{script}");
        assert!(document.message(0).contains(feature), "{script}: {}", document.message(0));
    }
}

/// coqc 8.16 has none of these, so they cannot be cases.
#[test]
fn forms_of_rocq_9_are_followed() {
    let script = "
        Definition twice (n : nat) := n + n.
        Goal True.
          let it := eval cbv head in (twice 1) in lazymatch it with 2 => fail | S _ => idtac end.
          let it := eval lazy head beta in ((fun n => S ((fun m => m) n)) 0) in constr_eq it (S ((fun m : nat => m) 0)).
          let it := eval cbn head in (1 + twice 1) in constr_eq it (S (0 + twice 1)).
          exact I.
        Qed.
        Opaque ! twice.
        Goal twice 0 = 0. Fail unfold twice. Abort.
        Section Hidden.
          #[clearbody] Let two := 2.
          Definition known : two = 2 := eq_refl.
          Lemma some : exists n, n = two. Proof. Fail unfold two. exists two. reflexivity. Qed.
        End Hidden.
        Check some : exists n, n = 2.";
    Folder::script(script).json(&[]).assert_clean();
}
