//! Checks scripts against the sources of the built-in library, for work on quod while that library does not check.
//!
//! `cargo run -p quod-driver --example from_source -- PATH… [-Q DIR NAME] [-R DIR NAME] [-noinit] [--all] [--goals]`
//!
//! The `Qed` proofs of required files are skipped unless `--all` is given. `--goals` prints the goals after each
//! step of the files that are named. `--library DIR` takes the library's sources from another checkout.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use quod_driver::{Canceller, FileReport, Flags, Lines, Mapping, Project, Report, Scrutiny, Session, Settings};

fn print_output(file: &FileReport, with_sentences: bool) {
    let lines = Lines::new(&file.text);
    for output in &file.output {
        if with_sentences {
            let line = lines.position(output.sentence.start).line;
            println!("\n--- line {line}: {}", &file.text[output.sentence.range()]);
        }
        println!("{}", output.text);
    }
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let (mut paths, mut flags) = (Vec::new(), Flags::default());
    let (mut targets, mut imports) = (Scrutiny::Proofs, Scrutiny::Statements);
    let mut library = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../theories/stdlib/Coq");
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--all" => imports = Scrutiny::Proofs,
            "--goals" => targets = Scrutiny::Goals,
            "--library" => library = arguments.next().ok_or("--library needs a folder")?.into(),
            "-noinit" => flags.no_init = true,
            "-Q" | "-R" => {
                let (directory, prefix) = arguments.next().zip(arguments.next()).ok_or("a mapping needs two words")?;
                flags.mappings.push(Mapping { directory: directory.into(), prefix, is_implicit: argument == "-R" });
            }
            _ => paths.push(PathBuf::from(argument)),
        }
    }
    if paths.is_empty() {
        return Err("name a file or a folder".into());
    }
    let mut report = Report::default();
    for project in Project::discover(&paths, &flags)? {
        let project = project.with_library_sources(&library)?.with_scrutiny(targets, imports);
        let mut session = Session::new(&project, Arc::default(), Settings::default(), Canceller::default());
        session.load(&project)?;
        report.append(session.check(&|_| {}).map_err(|_| "cancelled")?);
    }
    for file in &report.files {
        print_output(file, targets == Scrutiny::Goals);
        print!("{file}");
    }
    let errors = report.diagnostics().filter(|diagnostic| diagnostic.is_error()).count();
    println!("{} files, {} proofs run, {errors} errors", report.files_checked, report.proofs_run);
    Ok(if errors == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
