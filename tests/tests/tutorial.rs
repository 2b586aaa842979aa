//! Follows `docs/tutorial.md`: each `diff` block is applied, and each `text` block must be among quod's messages.

use std::fs;
use std::path::Path;

use quod_tests::folder::Folder;
use quod_tests::verdict::{Verdict, quod_binary};

const SCRIPT: &str = "Types/Stlc.v";

/// The lines of a diff as they read on one side.
fn side(diff: &str, mark: char) -> String {
    diff.lines().filter(|line| line.starts_with([' ', mark])).map(|line| format!("{}\n", &line[1..])).collect()
}

#[test]
fn the_tutorial_shows_what_quod_says_and_ends_with_every_proof_closed() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let folder = Folder::copy_of(&root.join("theories/metatheory")).unwrap();
    let tutorial = fs::read_to_string(root.join("docs/tutorial.md")).unwrap();
    let mut accepted = Vec::new();
    for block in tutorial.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("diff", diff) => {
                let (script, old) = (folder.read(Path::new(SCRIPT)).unwrap(), side(diff, '-'));
                assert_eq!(script.matches(&old).count(), 1, "{diff}");
                fs::write(folder.root().join(SCRIPT), script.replace(&old, &side(diff, '+'))).unwrap();
            }
            ("text", messages) => {
                let mut command = folder.command(quod_binary().unwrap());
                let verdict = Verdict::of(command.args(["check", "--no-cache", SCRIPT])).unwrap();
                for line in messages.lines() {
                    assert!(verdict.stderr.contains(line.trim()), "{line} is not in:\n{}", verdict.stderr);
                }
                accepted.push(verdict.accepted);
            }
            _ => {}
        }
    }
    assert_eq!(accepted, [false, false, false, true]);
}
