//! Nothing that happens to the cache changes a verdict, and nothing in a checked folder reaches outside it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::folder::{Document, Folder};

const PROOFS: u64 = 301;

fn theory() -> Folder {
    let lemmas: String = (1..PROOFS).map(|number| format!("Lemma l{number} : True. Proof. exact I. Qed.\n")).collect();
    Folder::script(&(lemmas + "Lemma wrong : 0 = 1. Proof. reflexivity. Qed."))
}

fn files_in(directory: &Path) -> Vec<PathBuf> {
    fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// How many proofs a check has run, once its report is known to be that of a check without a cache.
#[track_caller]
fn proofs_run(folder: &Folder, report: &[u8]) -> u64 {
    let document = Document(serde_json::from_slice::<Value>(report).unwrap());
    let count = document.0["stats"]["proofs_run"].as_u64().unwrap();
    assert_eq!(document.without_stats(), folder.json(&["--no-cache"]).without_stats());
    count
}

fn check(folder: &Folder) -> Command {
    let mut command = folder.command(&["--format", "json"]);
    command.stdout(Stdio::piped());
    command
}

#[track_caller]
fn proofs_run_by(folder: &Folder, command: &mut Command) -> u64 {
    proofs_run(folder, &command.output().unwrap().stdout)
}

#[test]
fn a_run_may_be_killed_at_any_moment() {
    let folder = theory();
    for (round, milliseconds) in [0, 2, 5, 10, 20, 40, 80].into_iter().enumerate() {
        folder.replace("A.v", "Lemma wrong", &format!("Lemma new{round} : True. Proof. exact I. Qed. Lemma wrong"));
        let mut child = check(&folder).spawn().unwrap();
        std::thread::sleep(Duration::from_millis(milliseconds));
        child.kill().unwrap();
        child.wait().unwrap();
        proofs_run_by(&folder, &mut check(&folder));
    }
}

#[test]
fn a_draft_that_a_killed_run_has_left_is_not_read() {
    let folder = theory();
    folder.check(&[]);
    let file = &files_in(&folder.cache())[0];
    fs::rename(file, file.with_extension("1.draft")).unwrap();
    assert_eq!([(); 2].map(|()| proofs_run_by(&folder, &mut check(&folder))), [PROOFS, 0]);
}

#[test]
fn several_runs_at_once_leave_one_whole_file() {
    let folder = theory();
    for child in [(); 4].map(|()| check(&folder).spawn().unwrap()) {
        proofs_run(&folder, &child.wait_with_output().unwrap().stdout);
    }
    assert_eq!((proofs_run_by(&folder, &mut check(&folder)), files_in(&folder.cache()).len()), (0, 1));
}

/// A limit on the size of files stands in for a full disk: a write fails half way.
#[cfg(unix)]
#[test]
fn a_full_disk_costs_only_time() {
    let folder = theory();
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" check --format json", env!("CARGO_BIN_EXE_quod")]);
    limited.current_dir(folder.root()).env("QUOD_CACHE_DIR", folder.cache());
    assert_eq!([(); 2].map(|()| proofs_run_by(&folder, &mut limited)), [PROOFS; 2]);
    assert_eq!(files_in(&folder.cache()).len(), 0);
}

#[cfg(unix)]
#[test]
fn a_read_only_cache_is_still_read() {
    use std::os::unix::fs::PermissionsExt;
    let folder = theory();
    folder.check(&[]);
    folder.replace("A.v", "exact I", "trivial");
    fs::set_permissions(folder.cache(), fs::Permissions::from_mode(0o555)).unwrap();
    assert_eq!(proofs_run_by(&folder, &mut check(&folder)), 1);
    fs::set_permissions(folder.cache(), fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn a_checked_folder_cannot_bring_entries_even_if_the_cache_is_inside_it() {
    let folder = theory();
    let inside = folder.root().join(".cache");
    let run_inside = || proofs_run_by(&folder, check(&folder).env("QUOD_CACHE_DIR", ".cache"));
    let check_out = |file: &Path| {
        let bytes = fs::read(file).unwrap();
        _ = fs::remove_dir_all(&inside);
        fs::create_dir(&inside).unwrap();
        fs::write(inside.join(file.file_name().unwrap()), bytes).unwrap();
    };
    folder.check(&[]);
    check_out(&files_in(&folder.cache())[0]);
    assert_eq!(run_inside(), PROOFS);
    check_out(&files_in(&inside)[0]);
    assert_eq!(run_inside(), PROOFS);
}

#[test]
fn the_entries_of_one_file_do_not_pile_up() {
    let folder = Folder::with(&[]);
    let size_after = |round: usize| {
        let lemma = |number| format!("Lemma l{round}_{number} : True. Proof. exact I. Qed.\n");
        folder.write("A.v", (100..200).map(lemma).collect::<String>());
        folder.check(&[]);
        fs::metadata(&files_in(&folder.cache())[0]).unwrap().len()
    };
    let sizes = [1, 2, 3, 4, 5].map(size_after);
    assert!(sizes[4] < 2 * sizes[0], "{sizes:?}");
}

#[test]
fn no_script_writes_a_file_or_runs_a_program() {
    let commands = [
        "Redirect \"out\" Check 0.",
        "Require Extraction. Extraction \"out.ml\" nat.",
        "Require Extraction. Separate Extraction nat.",
        "Require Extraction. Extraction TestCompile nat.",
        "Print Universes \"out.txt\".",
        "Cd \"..\".",
        "Declare ML Module \"plugin\".",
    ];
    for command in commands {
        let folder = Folder::script(command);
        assert!(!folder.json(&["--no-cache"]).diagnostics().is_empty(), "{command} passes in silence");
        assert_eq!([folder.root(), folder.root().join("..")].map(|it| files_in(&it).len()), [1, 1], "{command}");
    }
}
