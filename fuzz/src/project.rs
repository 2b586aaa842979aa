//! The readers of projects. An input is the files of [`DESCRIPTIONS`] with a zero byte after each, and an empty one is
//! absent. They describe two fixed scripts, which are checked, audited and locked.

use std::{fs, iter};

use quod_audit::lock::Lock;
use quod_driver::{Canceller, Code, Demands, Flags, Project, ProjectError, Session};

use crate::{folder, settings, write};

const DESCRIPTIONS: [&str; 7] =
    ["_CoqProject", "quod.toml", "quod.lock", "dune", "dune-project", "sub/_RocqProject", "sub/dune"];

const SCRIPTS: [(&str, &str); 2] = [
    ("Stack.v", include_str!("../../checker/cli/tests/samples/locked/Stack.v")),
    ("sub/User.v", "Require Stack. Definition claim := True. Theorem holds : claim. Proof. exact I. Qed."),
];

pub fn run(input: &[u8]) {
    SCRIPTS.into_iter().for_each(|(name, text)| write(name, text));
    let contents = input.split(|&byte| byte == 0).chain(iter::repeat(&[][..]));
    for (name, contents) in DESCRIPTIONS.into_iter().zip(contents) {
        write(name, contents);
        if contents.is_empty() {
            fs::remove_file(folder().join(name)).expect("the file has just been written");
        }
    }
    let flags = Flags::default();
    _ = Project::discover(&[folder().join("sub/User.v")], &flags);
    for project in Project::discover(&[folder().to_owned()], &flags).into_iter().flatten() {
        _ = audit(&project.refusing_unlisted());
    }
}

fn audit(project: &Project) -> Result<(), ProjectError> {
    let mut session = Session::new(project, quod_stdlib::built_in(), settings(), Canceller::default());
    session.load(project)?;
    let mut report = session.check(&|_| {}).expect("nothing cancels the check");
    let survey = session.survey(project)?;
    let demands = Demands { paths: &[folder().to_owned()], allowances: &[], lists_results: true };
    survey.gate(demands, &mut report)?;
    for file in &report.files {
        assert!(file.diagnostics.iter().all(|diagnostic| diagnostic.code != Code::Internal), "{file}");
        // Printing finds the lines and columns of the spans.
        _ = file.to_string();
    }
    if report.is_ok() {
        let text = survey.lock(demands)?.to_string();
        assert_eq!(text.parse::<Lock>().map(|lock| lock.to_string()), Ok(text), "a lock reads back as it was written");
    }
    Ok(())
}
