//! Times both checkers on a folder, from cold, with two jobs each, taking turns.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use crate::folder::Folder;
use crate::verdict::{Verdict, quod_binary};

const CLOSED: &str = "Closed under the global context";

pub struct Medians {
    pub coqc: Duration,
    pub quod: Duration,
    /// How often each printed that a result is closed.
    pub closed: usize,
}

/// Every run must succeed, and both must print the same number of closed results.
pub fn run(source: &Path, rounds: usize) -> Result<Medians> {
    ensure!(rounds > 0, "a median needs at least one round");
    let (mut coqc, mut quod, mut closed) = (Vec::new(), Vec::new(), 0);
    for _ in 0..rounds {
        let (folder, cache) = (Folder::copy_of(source)?, TempDir::new()?);
        folder.write_makefile()?;
        let start = Instant::now();
        closed = folder.make(None)?.matches(CLOSED).count();
        coqc.push(start.elapsed());

        let mut command = folder.command(quod_binary()?);
        command.args(["check", "--jobs", "2"]).env("QUOD_CACHE_DIR", cache.path());
        let start = Instant::now();
        let verdict = Verdict::of(&mut command)?;
        quod.push(start.elapsed());
        ensure!(verdict.accepted, "quod refuses the folder:\n{}", verdict.stderr);
        ensure!(verdict.stdout.matches(CLOSED).count() == closed, "quod and coqc disagree on which results are closed");
    }
    Ok(Medians { coqc: median(coqc), quod: median(quod), closed })
}

pub(crate) fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
