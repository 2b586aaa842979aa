//! Which files are checked, what they are called, and what they may require.

use crate::folder::Folder;

const BASE: &str = "Definition one := 1.";
const USES_BASE: &str = "Require Import Base. Definition two := S one.";
const BROKEN: &str = "Definition broken : nat := true.";

#[test]
fn the_files_of_a_bare_folder_find_each_other_by_name() {
    let folder = Folder::with(&[("A.v", USES_BASE), ("deep/Base.v", BASE), (".hidden/B.v", BROKEN)]);
    assert_eq!(folder.json(&[]).assert_clean().names(), ["deep.Base.one", "A.two"]);
}

#[test]
fn a_named_file_is_checked_with_what_it_requires_and_no_more() {
    let folder = Folder::with(&[("A.v", USES_BASE), ("Base.v", BASE), ("Other.v", BROKEN)]);
    assert_eq!(folder.json(&["A.v"]).assert_clean().names(), ["Base.one", "A.two"]);
}

#[test]
fn a_project_file_is_found_above_the_path() {
    let project = "# comment\n-Q \"my src\" Lib\n-arg -w -arg -all\nCOQFLAGS = x\n\"my src/Base.v\" \"my src/sub/A.v\"";
    let user = "From Lib Require Import Base. Definition two := S one.";
    let folder = Folder::with(&[("_CoqProject", project), ("my src/Base.v", BASE), ("my src/sub/A.v", user)]);
    for path in [".", "_CoqProject", "my src/sub", "my src/sub/A.v"] {
        assert_eq!(folder.json(&[path]).assert_clean().names(), ["Lib.Base.one", "Lib.sub.A.two"], "{path}");
    }
}

#[test]
fn only_a_recursive_mapping_allows_partial_names() {
    let folder = Folder::with(&[("A.v", USES_BASE), ("Base.v", BASE)]);
    assert_eq!(folder.json(&["-R", ".", "Lib"]).assert_clean().names(), ["Lib.Base.one", "Lib.A.two"]);
    assert_eq!(folder.json(&["-Q", ".", "Lib"]).diagnostics()[0], "A.v:1 error project");
}

#[test]
fn flags_override_the_project_file_and_later_flags_earlier_ones() {
    let folder = Folder::with(&[("_CoqProject", "-Q . Old"), ("Base.v", BASE)]);
    assert_eq!(folder.json(&[]).names(), ["Old.Base.one"]);
    assert_eq!(folder.json(&["-R", ".", "First", "-Q", ".", "Last"]).names(), ["Last.Base.one"]);
}

#[test]
fn a_file_that_the_list_leaves_out_is_a_warning_unless_it_is_excluded() {
    let files = [("_CoqProject", "-R . Lib\nBase.v"), ("Base.v", BASE), ("Left.v", BROKEN), ("scratch/B.v", BROKEN)];
    let folder = Folder::with(&files);
    folder.write("quod.toml", "[audit]\nallow = []\nexclude = [\"scratch/\"]");
    assert_eq!(folder.json(&[]).diagnostics(), ["Left.v:1 warning project"]);
    let run = folder.check(&[]);
    assert!(run.status == 0 && run.stderr.contains("Left.v: This file is not checked"), "{}", run.stderr);
}

#[test]
fn dune_theories_see_each_other() {
    let folder = Folder::with(&[
        ("dune-project", "(lang dune 3.8)"),
        ("core/dune", "; core\n(include_subdirs qualified)\n(coq.theory (name Core) (flags :standard -w \"-all\"))"),
        ("core/deep/Base.v", BASE),
        ("top/dune", "(coq.theory (name Top) (theories Core) (modules :standard \\ Scratch))"),
        ("top/A.v", "From Core Require Import Base. Definition two := S one."),
        ("top/Scratch.v", BROKEN),
    ]);
    for path in [".", "top"] {
        let document = folder.json(&[path]);
        assert_eq!(document.names(), ["Core.deep.Base.one", "Top.A.two"]);
        assert_eq!(document.diagnostics(), ["top/Scratch.v:1 warning project"]);
    }
}

#[test]
fn folders_that_describe_themselves_are_separate_projects() {
    let files = [("a/_CoqProject", "-Q . A"), ("a/Base.v", BASE), ("b/_CoqProject", "-Q . B"), ("b/Base.v", BASE)];
    assert_eq!(Folder::with(&files).json(&[]).assert_clean().names(), ["A.Base.one", "B.Base.one"]);
}

#[test]
fn every_spelling_reaches_the_built_in_library() {
    for require in ["Require Import Bool", "Require Import Coq.Bool.Bool", "From Stdlib Require Import Bool"] {
        Folder::script(&format!("{require}. Check andb_comm.")).json(&[]).assert_clean();
    }
}

#[test]
fn the_projects_files_come_before_the_built_in_ones() {
    let own = "Require Export Bool. Definition mine := andb_comm.";
    Folder::with(&[("Bool.v", own), ("A.v", "Require Import Bool. Check mine.")]).json(&[]).assert_clean();
}

#[test]
fn a_standard_file_that_quod_lacks_differs_from_one_that_does_not_exist() {
    let document = Folder::script("Require Coq.Floats.Floats.\nRequire Coq.Nowhere.").json(&[]);
    assert_eq!(document.diagnostics(), ["A.v:1 error unsupported", "A.v:2 error project"]);
}

#[test]
fn valid_rocq_that_quod_lacks_is_not_called_a_mistake() {
    for script in ["From Ltac2 Require Import Ltac2.", "Functional Scheme pred_ind := Induction for pred Sort Prop."] {
        assert_eq!(Folder::script(script).json(&[]).diagnostics(), ["A.v:1 error unsupported"]);
    }
}

#[test]
fn try_does_not_hide_what_quod_lacks_in_the_bindings_of_apply_in() {
    let script = "Goal (forall A : Type, True -> A = A) -> True -> True.\n\
                  intros same given. try apply same with SProp in given. exact I. Qed.";
    assert_eq!(Folder::script(script).json(&[]).diagnostics(), ["A.v:2 error unsupported"]);
}

#[test]
fn a_cycle_is_one_error() {
    let document = Folder::with(&[("A.v", "Require B."), ("B.v", "Require A.")]).json(&[]);
    assert_eq!(document.diagnostics(), ["B.v:1 error project"]);
    assert!(document.message(0).contains("A -> B -> A"));
}

#[test]
fn an_ambiguous_name_is_an_error() {
    let document = Folder::with(&[("A.v", "Require Base."), ("x/Base.v", BASE), ("y/Base.v", BASE)]).json(&[]);
    assert!(document.message(0).contains("x.Base, y.Base"), "{document:?}");
}

#[test]
fn the_dialect_decides_how_far_a_hint_reaches() {
    let hinted = "Definition p := True. Lemma holds : p. Proof. exact I. Qed. Hint Resolve holds : mine.";
    let user = "Require H. Lemma again : H.p. Proof. solve [auto with mine]. Qed.";
    let folder = Folder::with(&[("H.v", hinted), ("A.v", user)]);
    let status = |arguments: &[&str]| folder.check(arguments).status;
    assert_eq!((status(&[]), status(&["--dialect", "9"])), (0, 1));
    folder.write("S.v", "From Stdlib Require Bool.");
    assert_eq!((status(&[]), status(&["--dialect", "8.16"])), (1, 0));
    folder.write("S.v", "");
    folder.write("_RocqProject", "-R . \"\"");
    assert_eq!(status(&[]), 1);
}

#[test]
fn noinit_leaves_out_the_prelude() {
    let folder = Folder::script("Inductive own := Own.\nCheck nat.");
    assert_eq!(folder.json(&["-noinit"]).diagnostics(), ["A.v:2 error unknown-name"]);
    folder.write("_CoqProject", "-arg -noinit");
    assert_eq!(folder.json(&[]).diagnostics(), ["A.v:2 error unknown-name"]);
}

#[test]
fn an_option_that_changes_the_logic_is_not_ignored() {
    let folder = Folder::with(&[("_CoqProject", "-arg -impredicative-set"), ("Base.v", BASE)]);
    assert_eq!(folder.json(&[]).diagnostics(), ["_CoqProject:1 error unsupported"]);
}

#[test]
fn a_command_that_cannot_run_exits_with_2_and_says_why() {
    let folder = Folder::with(&[
        ("empty/notes.txt", ""),
        ("listed/_CoqProject", "Gone.v"),
        ("mapping/_CoqProject", "-Q ."),
        ("manifest/quod.toml", "[audit"),
        ("shadow/Init/Logic.v", ""),
    ]);
    let cases: [(&[&str], &str); 10] = [
        (&["empty"], "no .v file"),
        (&["missing"], "cannot read missing"),
        (&["empty/notes.txt"], "not a .v file"),
        (&["listed"], "Gone.v"),
        (&["mapping"], "-Q needs"),
        (&["manifest"], "quod.toml"),
        (&["shadow", "-R", "shadow", "Coq"], "built-in library"),
        (&["--jobs", "0"], "--jobs"),
        (&["--timeout", "never"], "--timeout"),
        (&["--format", "xml"], "--format"),
    ];
    for (arguments, reason) in cases {
        let run = folder.check(arguments);
        assert!(
            run.status == 2 && run.stdout.is_empty() && run.stderr.contains(reason),
            "{arguments:?}: {}",
            run.stderr
        );
    }
}
