//! What one run of a checker costs.

use std::io::{Read, Seek};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use wait4::Wait4;

use crate::folder::Folder;
use crate::verdict::quod_binary;

/// A run that has succeeded.
pub struct Run {
    pub cost: Cost,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Clone, Copy)]
pub struct Cost {
    pub elapsed: Duration,
    /// Of the process and those beneath it.
    pub processor: Duration,
    /// The peak of the largest single process, in bytes.
    pub memory: u64,
}

impl Cost {
    /// The median of each figure. There must be a run.
    pub fn median(costs: &[Cost]) -> Cost {
        Cost {
            elapsed: median(costs.iter().map(|cost| cost.elapsed).collect()),
            processor: median(costs.iter().map(|cost| cost.processor).collect()),
            memory: median(costs.iter().map(|cost| cost.memory).collect()),
        }
    }

    pub fn megabytes(&self) -> f64 {
        self.memory as f64 / 1e6
    }
}

pub fn median<T: Ord + Copy>(mut values: Vec<T>) -> T {
    values.sort();
    values[values.len() / 2]
}

/// Runs `command`, which must succeed. Its output goes to files, so that it never waits for a reader.
pub fn measure(command: &mut Command) -> Result<Run> {
    let mut streams = [tempfile::tempfile()?, tempfile::tempfile()?];
    command.stdout(streams[0].try_clone()?).stderr(streams[1].try_clone()?);
    let start = Instant::now();
    let ended = command.spawn().with_context(|| format!("cannot run {:?}", command.get_program()))?.wait4()?;
    let (elapsed, usage) = (start.elapsed(), ended.rusage);
    let [stdout, stderr] = streams.each_mut().map(|file| -> Result<String> {
        let mut bytes = Vec::new();
        file.rewind()?;
        file.read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into())
    });
    let cost = Cost { elapsed, processor: usage.utime + usage.stime, memory: usage.maxrss };
    let run = Run { cost, stdout: stdout?, stderr: stderr? };
    ensure!(ended.status.success(), "{command:?} ends with {}:\n{}", ended.status, run.stderr);
    Ok(run)
}

/// `quod check` from an empty cache, which it then writes.
pub fn cold_check(folder: &Folder, jobs: usize, flags: &[&str]) -> Result<Run> {
    let (mut command, cache) = (folder.command(quod_binary()?), TempDir::new()?);
    measure(command.args(["check", "--jobs", &jobs.to_string()]).args(flags).env("QUOD_CACHE_DIR", cache.path()))
}

/// The number that quod's report has before the last `words`.
pub fn figure_before(report: &str, words: &str) -> Result<f64> {
    let figure = report.rsplit_once(words).and_then(|(before, _)| before.split_whitespace().last()?.parse().ok());
    figure.with_context(|| format!("quod's report lacks a number before `{words}`:\n{report}"))
}
