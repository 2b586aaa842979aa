//! Times both checkers from cold, with two jobs each, taking turns.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::measure::{Cost, cold_check, figure_before, measure};
use super::print_head;
use crate::folder::Folder;
use crate::workloads::Workload;

const JOBS: usize = 2;
const CLOSED: &str = "Closed under the global context";

struct Race {
    coqc: Cost,
    quod: Cost,
    /// How many theorems coqc has seen stated. That includes those that `Abort` drops.
    stated: usize,
    /// How many quod has checked. That includes the copies that functors make.
    checked: usize,
}

impl Race {
    /// Every run must succeed, and both checkers must print that a result is closed equally often.
    fn run(rounds: usize, fresh_folder: impl Fn() -> Result<Folder>) -> Result<Race> {
        let (mut coqc, mut quod, mut stated, mut checked) = (Vec::new(), Vec::new(), 0, 0);
        for _ in 0..rounds {
            let folder = fresh_folder()?;
            let theirs = measure(&mut folder.compilation(JOBS)?)?;
            let ours = cold_check(&folder, JOBS, &[])?;
            let [closed_there, closed_here] = [&theirs, &ours].map(|run| run.stdout.matches(CLOSED).count());
            ensure!(closed_there == closed_here, "coqc prints {closed_there} results as closed, quod {closed_here}");
            stated = folder.compiled_theorems()?;
            checked =
                (figure_before(&ours.stderr, " result")? + figure_before(&ours.stderr, " on assumptions")?) as usize;
            coqc.push(theirs.cost);
            quod.push(ours.cost);
        }
        Ok(Race { coqc: Cost::median(&coqc), quod: Cost::median(&quod), stated, checked })
    }

    fn ratio(&self) -> f64 {
        self.coqc.elapsed.div_duration_f64(self.quod.elapsed)
    }

    fn print(&self, work: &str) {
        let Race { coqc, quod, stated, checked } = self;
        println!(
            "| {work} | {stated}, {checked} | {:.2?} | {:.1?} | {:.1}x | {:.1}x | {:.0} MB | {:.0} MB |",
            coqc.elapsed,
            quod.elapsed,
            self.ratio(),
            coqc.processor.div_duration_f64(quod.processor),
            coqc.megabytes(),
            quod.megabytes(),
        );
    }
}

fn print_race_head(first: &str) {
    let columns = ["Results in coqc, quod", "coqc", "quod", "Ratio", "In CPU time", "coqc's peak", "quod's peak"];
    print_head(first, &columns);
}

/// Tells whether every race could be run. One that cannot is reported, and has no part in the mean.
pub fn folders(sources: &[PathBuf], rounds: usize) -> bool {
    print_race_head("Folder");
    let mut ratios = Vec::new();
    for source in sources {
        let name = source.file_name().unwrap_or(source.as_os_str()).to_string_lossy();
        match Race::run(rounds, || Folder::copy_of(source)) {
            Ok(race) => {
                race.print(&name);
                ratios.push(race.ratio());
            }
            Err(error) => report_failure(&name, &error),
        }
    }
    if let Some(lowest) = ratios.iter().copied().reduce(f64::min) {
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        println!("\nGeometric mean of {}: {mean:.1}x. Lowest: {lowest:.1}x.", ratios.len());
    }
    ratios.len() == sources.len()
}

/// Tells whether every race could be run, with no theorem that quod has left out.
pub fn generated(workloads: &[&Workload], rounds: usize) -> bool {
    print_race_head("Script");
    let mut is_complete = true;
    for workload in workloads {
        for size in workload.sizes() {
            let name = format!("`{}`, {size} {}", workload.name, workload.unit);
            let race = Race::run(rounds, || workload.folder(size)).and_then(|race| {
                ensure!(race.checked >= race.stated, "quod checks {} of {} results", race.checked, race.stated);
                Ok(race)
            });
            is_complete &= race.is_ok();
            race.map_or_else(|error| report_failure(&name, &error), |race| race.print(&name));
        }
    }
    is_complete
}

fn report_failure(work: &str, error: &anyhow::Error) {
    println!("| {work} | failed | | | | | | |");
    eprintln!("{work}: {error:#}");
}
