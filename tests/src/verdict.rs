//! What a checker says of one file.

use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail};

#[derive(Clone, Debug)]
pub struct Verdict {
    pub accepted: bool,
    /// The line of the first error.
    pub line: Option<usize>,
    pub stdout: String,
    pub stderr: String,
}

impl Verdict {
    /// Runs a checker that reports in coqc's format and exits with 1 on an error.
    pub fn of(command: &mut Command) -> Result<Verdict> {
        let output = command.output().with_context(|| format!("cannot run {:?}", command.get_program()))?;
        let (stdout, stderr) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        if !matches!(output.status.code(), Some(0 | 1)) {
            bail!("{command:?} ended with {}:\n{stderr}", output.status);
        }
        Ok(Verdict {
            accepted: output.status.success(),
            line: first_error_line(&stderr),
            stdout: stdout.into(),
            stderr: stderr.into(),
        })
    }
}

/// From the `File "f.v", line 3, …` that stands before the first `Error`.
fn first_error_line(report: &str) -> Option<usize> {
    let before: Vec<&str> = report.lines().take_while(|line| !line.starts_with("Error")).collect();
    let place = before.last().filter(|line| line.starts_with("File ") && before.len() < report.lines().count())?;
    place.rsplit_once("\", line")?.1.trim_start_matches(['s', ' ']).split([',', '-']).next()?.parse().ok()
}

/// The `quod` binary of the build that the running program belongs to.
pub fn quod_binary() -> Result<PathBuf> {
    let running = std::env::current_exe()?;
    let mut candidates =
        running.ancestors().skip(1).take(2).map(|folder| folder.join(format!("quod{}", std::env::consts::EXE_SUFFIX)));
    candidates
        .find(|candidate| candidate.is_file())
        .context("quod is not built: run `cargo build` with the same profile")
}

/// Tells whoever runs the tests what was left out. Unlike `eprintln!`, this shows for a test that passes.
pub fn say_skipped(reason: &str) {
    // Nothing depends on the note getting through.
    let _ = writeln!(std::io::stderr(), "{reason}");
}

pub fn coqc_is_installed() -> bool {
    Command::new("coqc").arg("--version").output().is_ok()
}

#[cfg(test)]
mod tests {
    use super::first_error_line;

    #[test]
    fn finds_the_line_of_the_error_and_not_of_a_warning() {
        let warning = "File \"a.v\", line 2, characters 0-4:\nWarning: old\n";
        assert_eq!(first_error_line(warning), None);
        assert_eq!(
            first_error_line(&format!("{warning}File \"a.v\", line 14, characters 1-2:\nError: no\n")),
            Some(14)
        );
    }
}
