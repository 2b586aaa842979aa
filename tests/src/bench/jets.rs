//! What jets cost work that has no use for them. It is too little for a clock, so Valgrind counts instructions.

use anyhow::{Context, Result};

use super::measure::measure;
use super::print_head;
use crate::folder::Folder;
use crate::verdict::quod_binary;
use crate::workloads::WITHOUT_ARITHMETIC;

fn instructions(folder: &Folder, flags: &[&str]) -> Result<f64> {
    let mut command = folder.command("valgrind");
    command.args(["--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=counts"]).arg(quod_binary()?);
    measure(command.args(["check", "--no-cache", "--jobs", "1"]).args(flags))?;
    let counts = std::fs::read_to_string(folder.root().join("counts"))?;
    let total = counts.lines().find_map(|line| line.strip_prefix("summary:")?.trim().parse().ok());
    total.context("Valgrind has given no count of instructions")
}

/// Each script with jets and without.
pub fn overhead() -> Result<()> {
    print_head("Script", &["Million instructions", "With `--no-jets`", "Cost of jets"]);
    for workload in WITHOUT_ARITHMETIC {
        let folder = workload.folder(workload.size)?;
        let (with, without) = (instructions(&folder, &[])?, instructions(&folder, &["--no-jets"])?);
        let cost = 100.0 * (with / without - 1.0);
        println!("| `{}` | {:.1} | {:.1} | {cost:.2}% |", workload.name, with / 1e6, without / 1e6);
    }
    Ok(())
}
