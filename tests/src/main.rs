//! The command line of the comparisons with coqc.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use quod_tests::bench::{jets, race, scaling};
use quod_tests::folder::{Folder, project_root};
use quod_tests::verdict::coqc_is_installed;
use quod_tests::workloads::{self, Workload};
use quod_tests::{coqchk, editing, goals, library, mutants, service};

/// Runs the quod binary of this build beside coqc. Works on a copy, and exits with 1 if the two disagree.
#[derive(Parser)]
enum Comparison {
    /// Shows the first step after which the goals differ, in a script or in each script of a folder.
    Goals {
        path: PathBuf,
        /// Shows the first difference of every proof.
        #[arg(long)]
        all: bool,
    },
    /// Deletes one tactic sentence at a time and compares the verdicts.
    Mutants {
        folder: PathBuf,
        #[arg(long, default_value_t = 200)]
        count: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Times `inversion H; subst` through `quod serve` and in coqc, and watches the service's memory.
    Service {
        #[arg(long, default_value_t = 3000)]
        steps: usize,
        /// How often a step is run and its state freed.
        #[arg(long, default_value_t = 100_000)]
        rounds: usize,
    },
    /// Compares the built-in library with coqc's, and gives the coverage of each module.
    Library {
        /// Folders or modules of coqc's library, such as `Arith` or `Lists.List`.
        #[arg(required = true)]
        modules: Vec<String>,
        /// Lists the missing names too.
        #[arg(long)]
        missing: bool,
    },
    /// Times coqc and quod from cold, with two jobs each, on folders or else on the generated scripts.
    Bench {
        folders: Vec<PathBuf>,
        /// Takes only the generated scripts of this name.
        #[arg(long, value_parser = workload, conflicts_with = "folders")]
        only: Vec<&'static Workload>,
        #[arg(long, default_value = "3")]
        rounds: NonZero<usize>,
    },
    /// Times quod alone: one job against two, and inputs that grow tenfold.
    Scaling {
        /// The size of the largest folder.
        #[arg(long, default_value_t = 1_000_000)]
        lines: usize,
        #[arg(long, default_value = "3")]
        rounds: NonZero<usize>,
    },
    /// Counts the instructions of quod, under Valgrind, with and without jets on scripts that have no use for them.
    Jets,
    /// Prints a generated script.
    Generate {
        #[arg(value_parser = workload)]
        name: &'static Workload,
        /// The default is the larger size of the benchmark.
        size: Option<usize>,
    },
    /// Times `coqchk -o` on the compiled folder and `quod audit --jobs 2` on its sources, and gives the medians.
    BenchAudit {
        folder: PathBuf,
        #[arg(long, default_value_t = 3)]
        rounds: usize,
    },
    /// Times `coqchk -norec` on the compiled folder and `quod verify --jobs 2` on its bundle, and gives the medians.
    BenchVerify {
        folder: PathBuf,
        #[arg(long, default_value_t = 5)]
        rounds: usize,
    },
    /// Times `quod lsp` on edits inside the proofs of a long file, beside coqc, and watches its memory.
    Editing {
        #[arg(long, default_value_t = 1600)]
        proofs: usize,
        #[arg(long, default_value_t = 10_000)]
        edits: usize,
    },
}

fn workload(name: &str) -> Result<&'static Workload, String> {
    let names = || Vec::from_iter(workloads::ALL.iter().map(|workload| workload.name)).join(", ");
    workloads::ALL.iter().find(|workload| workload.name == name).ok_or_else(|| format!("expected one of {}", names()))
}

fn main() -> Result<ExitCode> {
    let comparison = Comparison::parse();
    let needs_coqc = !matches!(comparison, Comparison::Scaling { .. } | Comparison::Jets | Comparison::Generate { .. });
    ensure!(!needs_coqc || coqc_is_installed(), "coqc is not installed");
    let agree = match comparison {
        Comparison::Goals { path, all } => compare_goals(&path.canonicalize()?, if all { usize::MAX } else { 1 })?,
        Comparison::Mutants { folder, count, seed } => compare_mutants(&folder, count, seed)?,
        Comparison::Editing { proofs, edits } => {
            println!("{}", editing::run(proofs, edits)?);
            true
        }
        Comparison::Service { steps, rounds } => measure_service(steps, rounds)?,
        Comparison::Library { modules, missing } => compare_library(&modules, missing)?,
        Comparison::Bench { folders, only, rounds } => match (&folders[..], &only[..]) {
            ([], []) => race::generated(&Vec::from_iter(workloads::ALL), rounds.get()),
            ([], only) => race::generated(only, rounds.get()),
            (folders, _) => race::folders(folders, rounds.get()),
        },
        Comparison::Scaling { lines, rounds } => {
            scaling::jobs(rounds.get())?;
            println!();
            scaling::sizes(lines, rounds.get())?;
            true
        }
        Comparison::Jets => {
            jets::overhead()?;
            true
        }
        Comparison::Generate { name: workload, size } => {
            print!("{}", (workload.script)(size.unwrap_or(workload.size)));
            true
        }
        Comparison::BenchAudit { folder, rounds } => {
            println!("{}", coqchk::against_audit(&folder, rounds)?);
            true
        }
        Comparison::BenchVerify { folder, rounds } => {
            println!("{}", coqchk::against_verify(&folder, rounds)?);
            true
        }
    };
    Ok(if agree { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Tells whether memory is flat.
fn measure_service(steps: usize, rounds: usize) -> Result<bool> {
    let measured = service::run(steps, rounds)?;
    println!("coqc in batch: {:.0} steps/s", measured.coqc);
    for (way, rate) in [("petanque/run, one at a time", measured.run), ("quod/try", measured.parallel)] {
        println!("{way}: {rate:.0} steps/s, {:.1}x", rate / measured.coqc);
    }
    let trend = if measured.is_memory_flat() { "flat" } else { "GROWING" };
    println!("resident KiB after each tenth of {rounds} run-and-free rounds: {:?}, {trend}", measured.memory);
    Ok(measured.is_memory_flat())
}

fn compare_goals(path: &Path, shown: usize) -> Result<bool> {
    let (folder, only) = match project_root(path) {
        _ if path.is_dir() => (Folder::copy_of(path)?, None),
        Some(root) => (Folder::copy_of(root)?, Some(path.strip_prefix(root)?)),
        None => {
            let (parent, name) = path.parent().zip(path.file_name()).context("not a script")?;
            (Folder::of_scripts(parent, vec![name.into()], Vec::new())?, Some(Path::new(name)))
        }
    };
    folder.write_makefile()?;
    if folder.scripts.len() > 1 {
        folder.make(only)?;
    }
    let mut agree = true;
    for script in folder.scripts.iter().filter(|script| only.is_none_or(|only| only == *script)) {
        let comparison = goals::compare(&folder, script)?;
        println!("{}: {} steps, {} proofs differ", script.display(), comparison.steps, comparison.differences.len());
        comparison.differences.iter().take(shown).for_each(|difference| println!("{difference}\n"));
        agree &= comparison.differences.is_empty();
    }
    Ok(agree)
}

fn compare_mutants(source: &Path, count: usize, seed: u64) -> Result<bool> {
    let folder = Folder::copy_of(source)?;
    folder.write_makefile()?;
    folder.make(None)?;
    let mutants = mutants::run(&folder, count, seed)?;
    for mutant in mutants.iter().filter(|mutant| !mutant.same_verdict() || mutant.coqc.line != mutant.quod.line) {
        let what = if mutant.same_verdict() { "another line" } else { "ANOTHER VERDICT" };
        println!("{}:{}: {what} without `{}`", mutant.script.display(), mutant.line, mutant.deleted);
        println!("--- coqc\n{}--- quod\n{}", mutant.coqc.stderr, mutant.quod.stderr);
    }
    let count_of = |holds: fn(&mutants::Mutant) -> bool| mutants.iter().filter(|mutant| holds(mutant)).count();
    let same = count_of(mutants::Mutant::same_verdict);
    println!(
        "{} mutants, {} accepted by coqc: {same} with the same verdict, {} with the first error on the same line too",
        mutants.len(),
        count_of(|mutant| mutant.coqc.accepted),
        count_of(|mutant| mutant.same_verdict() && mutant.coqc.line == mutant.quod.line),
    );
    Ok(same == mutants.len())
}

/// Missing names lower the coverage; only a name that differs is a disagreement.
fn compare_library(prefixes: &[String], lists_missing: bool) -> Result<bool> {
    let mut agree = true;
    for prefix in prefixes {
        let (mut names, mut present) = (0, 0);
        for module in library::installed_modules(prefix)? {
            let coverage = library::compare(&module)?;
            let (statements, arguments) = (&coverage.other_statement, &coverage.other_arguments);
            let found = coverage.names - coverage.missing.len();
            println!(
                "{module}: {found} of {} names, {} with another statement, {} with other arguments",
                coverage.names,
                statements.len(),
                arguments.len()
            );
            for library::Difference { name, coqc, quod } in statements.iter().chain(arguments) {
                println!("  {name}\n    coqc: {coqc}\n    quod: {quod}");
            }
            if lists_missing && !coverage.missing.is_empty() {
                println!("  missing: {}", coverage.missing.join(" "));
            }
            agree &= statements.is_empty() && arguments.is_empty();
            (names, present) = (names + coverage.names, present + found);
        }
        println!("{prefix} in all: {present} of {names} names");
    }
    Ok(agree)
}
