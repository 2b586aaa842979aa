//! The scripts under `tests/cases`, through quod and through coqc.
//!
//! A script's first error is on its first line that is marked `(* error *)`. Without a mark, it has none.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use quod_driver::{Canceller, Code, FileReport, Flags, Lines, Project, Session, Settings};
use quod_tests::verdict::{Verdict, coqc_is_installed, say_skipped};
use rayon::prelude::*;
use walkdir::WalkDir;

fn cases() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("cases")
}

fn scripts() -> Vec<PathBuf> {
    let entries = WalkDir::new(cases()).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    entries.filter(|path| path.extension().is_some_and(|extension| extension == "v")).collect()
}

/// Whether `unsupported.txt` lists the script as needing what quod lacks.
fn is_unsupported(script: &Path) -> bool {
    let listed = fs::read_to_string(cases().join("unsupported.txt")).unwrap();
    listed.lines().any(|line| script.ends_with(line))
}

fn marked_line(script: &Path) -> Option<usize> {
    fs::read_to_string(script).unwrap().lines().position(|line| line.contains("(* error *)")).map(|index| index + 1)
}

fn check(script: &Path) -> FileReport {
    let project = Project::discover(&[script.to_owned()], &Flags::default()).unwrap().remove(0);
    let settings = Settings { jobs: 1, ..Settings::default() };
    let mut session = Session::new(&project, quod_stdlib::built_in(), settings, Canceller::default());
    session.load(&project).unwrap();
    session.check(&|_| {}).unwrap().files.pop().unwrap()
}

fn assert_none(failures: Vec<String>) {
    assert!(failures.is_empty(), "{} scripts fail:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn quod_gives_each_script_its_verdict() {
    let judge = |script: &PathBuf| {
        let report = check(script);
        let first = report.diagnostics.iter().find(|diagnostic| diagnostic.is_error());
        let is_right = match first {
            _ if is_unsupported(script) => first.is_some_and(|error| error.code == Code::Unsupported),
            None => marked_line(script).is_none(),
            Some(error) => {
                let line = Lines::new(&report.text).position(error.span.start).line;
                error.code.is_catchable() && marked_line(script) == Some(line)
            }
        };
        (!is_right).then(|| format!("{}, marked at {:?}:\n{report}", script.display(), marked_line(script)))
    };
    assert_none(scripts().par_iter().filter_map(judge).collect());
}

#[test]
fn coqc_gives_each_script_the_same_verdict() {
    if !coqc_is_installed() {
        say_skipped("coqc is not installed: the scripts were not compared with it");
        return;
    }
    let judge = |script: &PathBuf| {
        let (scratch, name) = (tempfile::tempdir().unwrap(), script.file_name().unwrap());
        fs::copy(script, scratch.path().join(name)).unwrap();
        let verdict = Verdict::of(Command::new("coqc").current_dir(&scratch).arg(name)).unwrap();
        let is_right = verdict.line == marked_line(script) && verdict.accepted == verdict.line.is_none();
        (!is_right).then(|| format!("{}:\n{}", script.display(), verdict.stderr))
    };
    assert_none(scripts().par_iter().filter_map(judge).collect());
}

#[test]
fn each_audit_case_rests_on_what_is_expected() {
    let table = fs::read_to_string(cases().join("audit/expected.tsv")).unwrap();
    let judge = |row: &str| {
        let mut columns = row.split('\t');
        let (script, verdict) = (cases().join("audit").join(columns.next().unwrap()), columns.next().unwrap());
        if is_unsupported(&script) {
            return None;
        }
        let report = check(&script);
        let target = report.declarations.iter().rfind(|declaration| declaration.path.base() == "target");
        let is_right = target.is_some_and(|target| {
            let is_reported = |name| target.assumptions.iter().any(|full| full.rsplit('.').next() == Some(name));
            target.assumptions.is_empty() == (verdict == "closed")
                && columns.flat_map(str::split_whitespace).all(is_reported)
        });
        (!is_right).then(|| format!("{row}: {:?}", target.map(|target| &target.assumptions)))
    };
    assert_none(table.lines().skip(1).filter_map(judge).collect());
}
