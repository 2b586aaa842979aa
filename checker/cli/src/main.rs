//! The `quod` binary. `docs/cli.md` describes its commands.

mod arguments;
mod atomic;
mod check;
mod export;
mod gate;
mod lsp;
mod memory;
mod output;
mod progress;
mod serve;
mod verify;
mod watch;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use alloc_metrics::MetricAlloc;
use arguments::Command;
use check::Checker;
use mimalloc::MiMalloc;

/// It counts the bytes of each thread, for the limits on memory.
#[global_allocator]
static ALLOCATOR: MetricAlloc<MiMalloc> = MetricAlloc::new(MiMalloc);

/// Why a command could not run.
#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    Project(#[from] quod_driver::ProjectError),
    #[error("cannot write the report: {0}")]
    Output(#[from] io::Error),
    #[error("cannot watch for changes: {0}")]
    Watch(#[from] notify::Error),
    #[error("cannot write {}: {}", .0.display(), .1)]
    Unwritable(PathBuf, io::Error),
    #[error(transparent)]
    Name(#[from] quod_driver::NameError),
    #[error("the check was cancelled")]
    Cancelled,
    #[error("cannot talk to the editor: {0}")]
    Editor(io::Error),
    #[error("cannot listen on the port: {0}")]
    Listen(io::Error),
    #[error("cannot read {}: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("{} holds several projects: name one of them", .0.display())]
    SeveralProjects(PathBuf),
    #[error("cannot export: {0}")]
    Export(#[from] quod_driver::ExportError),
    #[error("cannot export what does not pass the kernel again: {0}")]
    Unverified(Box<quod_audit::bundle::Refusal>),
    #[error(transparent)]
    Explicit(#[from] quod_audit::explicit::Error),
}

impl Error {
    fn print(&self) {
        // With stderr gone, the exit status is all that can be said.
        let _ = writeln!(io::stderr(), "error: {}", output::printable(&self.to_string()));
    }
}

const THEORY_HAS_ERRORS: u8 = 1;
const COULD_NOT_RUN: u8 = 2;

/// Tells whether the theory is free of errors.
fn run(command: Command) -> Result<bool, Error> {
    let check = match command {
        Command::Check(check) => check,
        Command::Audit(audit) => return gate::audit(&audit),
        Command::Lock(lock) => return gate::lock(&lock),
        Command::Why(why) => return gate::why(&why),
        Command::Lsp(arguments) => return lsp::run(&arguments).map_err(Error::Editor),
        Command::Serve(arguments) => return serve::run(&arguments).map(|()| true),
        Command::Export(export) => return export::run(&export),
        Command::Verify(verify) => return verify::run(&verify),
        Command::Show(show) => return verify::show(&show),
        Command::Completions { shell } => {
            output::write_to(io::stdout().lock(), |stdout| stdout.write_all(&arguments::completions(shell)))?;
            return Ok(true);
        }
    };
    // Freeing every term takes time that the end of the process does not.
    let mut checker = std::mem::ManuallyDrop::new(Checker::new(&check));
    if check.watch {
        match watch::run(&mut checker)? {}
    }
    let projects = checker.discover()?;
    Ok(checker.check(&projects)?.is_some_and(|report| report.is_ok()))
}

fn main() -> ExitCode {
    match run(arguments::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(THEORY_HAS_ERRORS),
        Err(error) => {
            error.print();
            ExitCode::from(COULD_NOT_RUN)
        }
    }
}
