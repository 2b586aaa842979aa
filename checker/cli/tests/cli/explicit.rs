//! `quod export --rocq`, with coqc as a second kernel. Without coqc, the scripts are written but not checked.

use std::fs;
use std::path::Path;
use std::process::Command;

use quod_tests::verdict::say_skipped;

use crate::bundles::repository;
use crate::folder::Folder;

const SCRIPT: &str = "Explicit.v";

/// What `coqc -noinit` prints for the exported script followed by `queries`, if coqc is installed.
fn second_opinion(folder: &Folder, queries: &str) -> Option<String> {
    let script = folder.read(SCRIPT);
    folder.write(SCRIPT, script + queries);
    let Ok(output) = Command::new("coqc").args(["-noinit", "-noglob", SCRIPT]).current_dir(folder.root()).output()
    else {
        say_skipped("coqc is not installed, so the explicit export is not checked");
        return None;
    };
    assert!(output.status.success(), "coqc refuses the export:\n{}", String::from_utf8_lossy(&output.stderr));
    Some(String::from_utf8(output.stdout).unwrap())
}

fn exported(what: &str) -> (Folder, String) {
    let folder = Folder::with(&[]);
    let run = folder.quod(&["export", "--rocq", "-o", SCRIPT, what]);
    assert_eq!(run.status, 0, "{}", run.stderr);
    let script = folder.read(SCRIPT);
    (folder, script)
}

#[test]
fn coqc_accepts_the_shipped_theories() {
    let (folder, script) = exported(&repository("theories/metatheory"));
    assert!(script.matches("\nTheorem ").count() > 200 && !script.contains("\nAxiom "));
    second_opinion(&folder, "");
}

#[test]
fn coqc_accepts_the_whole_built_in_library() {
    let (folder, script) = exported("--library");
    assert!(script.contains("(* Coq.ZArith.BinInt.Z.add_comm *)\nTheorem "));
    second_opinion(&folder, "");
}

#[test]
fn coqc_accepts_awkward_names_and_shapes_and_a_graph_stays_small() {
    let (folder, script) = exported(&repository("tests/cases/explicit"));
    // As a tree, `closed` alone has 65,536 tips.
    assert!(script.len() < 65_536, "{} bytes", script.len());
    assert!(script.contains("let shared1 := ") && script.contains("nat'twice"));
    second_opinion(&folder, "");
}

#[test]
fn coqc_sees_the_same_assumptions() {
    let source = Folder::script(
        "Lemma open : 0 = 1. Admitted.
         Unset Guard Checking. Fixpoint spin (n : nat) : False := spin n. Set Guard Checking.
         Unset Positivity Checking. Inductive bad := wrap : (bad -> False) -> bad. Set Positivity Checking.
         Unset Universe Checking. Definition U := Type. Definition inside : U := U. Set Universe Checking.
         Definition all := (open, spin, wrap, inside).
         Lemma fine : 1 + 1 = 2. Proof. reflexivity. Qed.",
    );
    let (folder, script) = exported(source.root().to_str().unwrap());
    assert!(script.contains("Axiom open ") && script.contains("Unset Guard Checking.\nDefinition spin "));
    let Some(printed) = second_opinion(&folder, "Print Assumptions all. Print Assumptions fine.") else { return };
    for expected in ["open :", "spin is assumed to be guarded", "assumed to be positive", "inside relies on an unsafe"]
    {
        assert!(printed.contains(expected), "{printed}");
    }
    assert!(printed.ends_with("Closed under the global context\n"), "{printed}");
}

/// Every script of `tests/cases` that is meant to pass, as one project.
#[test]
fn coqc_accepts_the_cases() {
    let (folder, cases) = (Folder::with(&[]), repository("tests/cases"));
    let unsupported = fs::read_to_string(Path::new(&cases).join("unsupported.txt")).unwrap();
    let entries = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    for script in entries(cases.as_ref()).filter(|path| path.is_dir()).flat_map(|group| entries(&group)) {
        let is_script = script.extension().is_some_and(|extension| extension == "v");
        if is_script && !unsupported.lines().any(|line| script.ends_with(line)) {
            let (name, text) = (script.strip_prefix(&cases).unwrap(), fs::read_to_string(&script).unwrap());
            if !text.contains("(* error *)") {
                folder.write(&name.to_str().unwrap().replace(['/', '\\'], "_"), text);
            }
        }
    }
    assert!(entries(&folder.root()).count() > 100);
    second_opinion(&exported(folder.root().to_str().unwrap()).0, "");
}
