//! How quod alone scales: with a second job, and with ten times the input.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::measure::{Cost, cold_check, figure_before};
use super::print_head;
use crate::folder::Folder;
use crate::workloads::{DEFINITIONS, MIXED, PROOFS, SHORT_PROOFS};

/// The files of a generated folder have this many functions, each with two proofs.
const FUNCTIONS_PER_FILE: usize = 167;

/// An input that has been timed for this long needs no further round.
const ENOUGH: Duration = Duration::from_secs(20);

/// About this many lines, in files that each import the one at half their number, as a tree of theories does.
fn folder_of(lines: usize) -> Result<Folder> {
    let body = (MIXED.script)(FUNCTIONS_PER_FILE);
    let file = |number: usize| {
        let import = if number > 1 { format!("Require Import Part{}.\n", number / 2) } else { String::new() };
        (PathBuf::from(format!("Part{number}.v")), import + &body)
    };
    Folder::of_texts((1..=lines.div_ceil(body.lines().count())).map(file))
}

/// One job against two, on single files of ten times the usual size.
pub fn jobs(rounds: usize) -> Result<()> {
    print_head("One file", &["One job", "Two jobs", "Ratio", "Total work over the critical path"]);
    for workload in [PROOFS, SHORT_PROOFS, DEFINITIONS, MIXED] {
        let size = 10 * workload.size;
        let (folder, mut costs) = (workload.folder(size)?, [Vec::new(), Vec::new()]);
        for _ in 0..rounds {
            for (jobs, costs) in (1..).zip(&mut costs) {
                costs.push(cold_check(&folder, jobs, &[])?.cost);
            }
        }
        let [one, two] = costs.map(|costs| Cost::median(&costs).elapsed);
        let parallelism = figure_before(&cold_check(&folder, 2, &["--profile"])?.stderr, " times the critical path")?;
        let (name, unit, ratio) = (workload.name, workload.unit, one.div_duration_f64(two));
        println!("| `{name}`, {size} {unit} | {one:.2?} | {two:.2?} | {ratio:.2}x | {parallelism:.1}x |");
    }
    Ok(())
}

/// Single files at three sizes, and folders up to `most_lines`, each size ten times the one before.
pub fn sizes(most_lines: usize, rounds: usize) -> Result<()> {
    print_head("Input", &["Time", "Growth", "Peak memory", "Growth"]);
    for workload in [SHORT_PROOFS, DEFINITIONS, MIXED] {
        let name = |size| format!("`{}`, {size} {}", workload.name, workload.unit);
        growth(10 * workload.size, rounds, name, |size| workload.folder(size))?;
    }
    growth(most_lines, rounds, |lines| format!("A folder of {lines} lines"), folder_of)
}

fn growth(
    largest: usize,
    rounds: usize,
    name: impl Fn(usize) -> String,
    folder: impl Fn(usize) -> Result<Folder>,
) -> Result<()> {
    let mut previous: Option<Cost> = None;
    for size in [largest / 100, largest / 10, largest] {
        let folder = folder(size)?;
        let mut costs: Vec<Cost> = Vec::new();
        while costs.len() < rounds && costs.iter().map(|cost| cost.elapsed).sum::<Duration>() < ENOUGH {
            costs.push(cold_check(&folder, 2, &[])?.cost);
        }
        let cost = Cost::median(&costs);
        let factor =
            |of: fn(&Cost) -> f64| previous.map(|it| format!("{:.1}x", of(&cost) / of(&it))).unwrap_or_default();
        let (time, memory) = (factor(|cost| cost.elapsed.as_secs_f64()), factor(Cost::megabytes));
        println!("| {} | {:.1?} | {time} | {:.0} MB | {memory} |", name(size), cost.elapsed, cost.megabytes());
        previous = Some(cost);
    }
    Ok(())
}
