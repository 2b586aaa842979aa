//! The shipped theories under both checkers, and the comparisons that run on them.

use std::path::{Path, PathBuf};

use quod_tests::folder::Folder;
use quod_tests::verdict::{Verdict, coqc_is_installed, quod_binary, say_skipped};
use quod_tests::{goals, mutants};

fn metatheory() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../theories/metatheory")
}

#[test]
fn quod_accepts_the_theories() {
    let folder = Folder::copy_of(&metatheory()).unwrap();
    let verdict = Verdict::of(folder.command(quod_binary().unwrap()).args(["check", "--no-cache"])).unwrap();
    assert!(verdict.accepted, "{}", verdict.stderr);
}

#[test]
fn coqc_accepts_the_theories_and_agrees_on_goals_and_mutants() {
    if !coqc_is_installed() {
        say_skipped("coqc is not installed: the theories were not compared with it");
        return;
    }
    let folder = Folder::copy_of(&metatheory()).unwrap();
    folder.write_makefile().unwrap();
    folder.make(None).unwrap();
    let mut steps = 0;
    for script in &folder.scripts {
        let comparison = goals::compare(&folder, script).unwrap();
        steps += comparison.steps;
        assert!(comparison.differences.is_empty(), "{}: {}", script.display(), comparison.differences[0]);
    }
    assert!(steps > 100);
    let mutants = mutants::run(&folder, 20, 1).unwrap();
    assert!(mutants.iter().any(|mutant| !mutant.coqc.accepted));
    for mutant in mutants {
        assert!(mutant.same_verdict(), "{}:{} without `{}`", mutant.script.display(), mutant.line, mutant.deleted);
    }
}
