//! Times coqchk against `quod audit` and `quod verify` on a folder, taking turns.

use std::fmt;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::bench::median;
use crate::folder::Folder;
use crate::verdict::{Verdict, quod_binary};

pub struct Race {
    /// The flag of coqchk, and the command of quod.
    names: [&'static str; 2],
    medians: [Duration; 2],
    rounds: usize,
}

impl fmt::Display for Race {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Race { names: [flag, command], medians: [coqchk, quod], rounds } = self;
        let ratio = coqchk.as_secs_f64() / quod.as_secs_f64();
        write!(formatter, "coqchk {flag} {coqchk:.2?}, quod {command} {quod:.1?}: {ratio:.1}x (medians of {rounds})")
    }
}

/// The time of a run, which must succeed.
fn time(command: &mut Command) -> Result<Duration> {
    let start = Instant::now();
    let verdict = Verdict::of(command)?;
    let elapsed = start.elapsed();
    ensure!(verdict.accepted, "{command:?} fails:\n{}{}", verdict.stdout, verdict.stderr);
    Ok(elapsed)
}

fn race(names: [&'static str; 2], mut commands: [Command; 2], rounds: usize) -> Result<Race> {
    ensure!(rounds > 0, "a median needs at least one round");
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            times.push(time(command)?);
        }
    }
    Ok(Race { names, medians: times.map(median), rounds })
}

/// A copy of the folder that coqc has compiled. That is not timed.
fn compiled(source: &Path) -> Result<Folder> {
    let folder = Folder::copy_of(source)?;
    folder.write_makefile()?;
    folder.make(None)?;
    Ok(folder)
}

/// Both check all that the folder rests on and list its assumptions. quod has the folder's policy and lock, if any.
pub fn against_audit(source: &Path, rounds: usize) -> Result<Race> {
    let folder = compiled(source)?;
    for name in ["quod.toml", "quod.lock"].into_iter().filter(|name| source.join(name).is_file()) {
        std::fs::copy(source.join(name), folder.root().join(name))?;
    }
    let (mut coqchk, mut quod) = (folder.coqchk(), folder.command(quod_binary()?));
    coqchk.arg("-o").args(folder.scripts.iter().map(|script| script.with_extension("vo")));
    quod.args(["audit", "--jobs", "2"]);
    race(["-o", "audit"], [coqchk, quod], rounds)
}

/// coqchk checks the folder's own modules only, while the bundle also has what they use of the library.
pub fn against_verify(source: &Path, rounds: usize) -> Result<Race> {
    const BUNDLE: &str = "folder.bundle";
    let folder = compiled(source)?;
    time(folder.command(quod_binary()?).args(["export", "-o", BUNDLE]))?;
    let (mut coqchk, mut quod) = (folder.coqchk(), folder.command(quod_binary()?));
    for script in &folder.scripts {
        coqchk.arg("-norec").arg(script.with_extension("vo"));
    }
    quod.args(["verify", "--jobs", "2", BUNDLE]);
    race(["-norec", "verify"], [coqchk, quod], rounds)
}
