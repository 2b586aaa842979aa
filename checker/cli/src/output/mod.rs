//! Reports, in each format.

mod github;
mod human;
mod json;
pub mod page;
mod profile;
mod rocq;
mod sarif;
mod summary;
pub mod why;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use quod_driver::{Code, Diagnostic, FileReport, Gate, Lines, Position, Report, Severity};

use crate::arguments::{Common, Format};
use crate::{Error, atomic};
pub use summary::counted;

/// A file's report, with what every format needs in order to point into it.
struct File<'r> {
    /// Relative to the working directory.
    name: String,
    report: &'r FileReport,
    lines: Lines<'r>,
}

impl File<'_> {
    /// The end is the position after the last character.
    fn range(&self, diagnostic: &Diagnostic) -> (Position, Position) {
        (self.lines.position(diagnostic.span.start), self.lines.position(diagnostic.span.end))
    }
}

fn diagnostics<'f>(files: &'f [File]) -> impl Iterator<Item = (&'f File<'f>, &'f Diagnostic)> {
    files.iter().flat_map(|file| file.report.diagnostics.iter().map(move |diagnostic| (file, diagnostic)))
}

/// Both paths are absolute.
fn relative(path: &Path, base: &Path) -> PathBuf {
    let shared = path.components().zip(base.components()).take_while(|(left, right)| left == right).count();
    if shared == 0 {
        return path.to_owned();
    }
    base.components().skip(shared).map(|_| Component::ParentDir).chain(path.components().skip(shared)).collect()
}

/// The code as JSON spells it.
fn code_name(code: Code) -> String {
    serde_json::json!(code).as_str().unwrap_or_default().to_owned()
}

fn severity_name(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
    }
}

/// Masks the control characters with which a script could steer a terminal. Byte offsets stay as they are.
pub fn printable(text: &str) -> String {
    let is_masked = |character: char| character.is_control() && !matches!(character, '\n' | '\t');
    let mask = |character: char| match character {
        '\r' => ' ',
        _ if character.is_ascii() => '?',
        _ => '¿',
    };
    text.chars().map(|character| if is_masked(character) { mask(character) } else { character }).collect()
}

/// A reader that has seen enough and left does not change the verdict.
pub fn write_to(stream: impl Write, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut stream = BufWriter::new(stream);
    let written = write(&mut stream).and_then(|()| stream.flush());
    written.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

/// An absolute path, from the working directory.
pub fn shown(path: &Path) -> String {
    static BASE: LazyLock<PathBuf> =
        LazyLock::new(|| std::env::current_dir().and_then(|base| base.canonicalize()).unwrap_or_default());
    relative(path, &BASE).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

fn files(report: &Report) -> Vec<File<'_>> {
    report.files.iter().map(|it| File { name: shown(&it.path), report: it, lines: Lines::new(&it.text) }).collect()
}

fn has_summary(options: &Common) -> bool {
    !options.quiet && !matches!(options.format, Format::Json | Format::Sarif)
}

/// One more line of the summary.
pub fn remark(options: &Common, text: &str) -> io::Result<()> {
    if !has_summary(options) {
        return Ok(());
    }
    write_to(io::stderr().lock(), |stderr| writeln!(stderr, "{}", printable(text)))
}

pub fn print(report: &Report, options: &Common, elapsed: Duration) -> Result<(), Error> {
    print_with_gate(report, None, options, elapsed)
}

pub fn print_with_gate(report: &Report, gate: Option<&Gate>, options: &Common, elapsed: Duration) -> Result<(), Error> {
    let files = files(report);
    let mut printed = report.files.iter().flat_map(|file| &file.output).filter(|_| !options.quiet);
    write_to(io::stdout().lock(), |stdout| match options.format {
        Format::Json => json::write(stdout, report, gate, &files),
        Format::Sarif => sarif::write(stdout, &files),
        Format::Human | Format::Rocq => printed.try_for_each(|output| writeln!(stdout, "{}", printable(&output.text))),
        Format::Github => {
            printed.try_for_each(|output| github::write_output(stdout, &output.text))?;
            diagnostics(&files).try_for_each(|(file, diagnostic)| github::write(stdout, file, diagnostic))
        }
    })?;
    write_to(io::stderr().lock(), |stderr| {
        match options.format {
            Format::Human => {
                let in_colour =
                    io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|it| it.is_empty());
                files.iter().try_for_each(|file| human::write(stderr, file, in_colour))?;
            }
            Format::Rocq => {
                diagnostics(&files).try_for_each(|(file, diagnostic)| rocq::write(stderr, file, diagnostic))?
            }
            Format::Json | Format::Sarif | Format::Github => {}
        }
        if let Some(measured) = report.profile.as_ref().filter(|_| options.profile) {
            profile::write(stderr, report, measured)?;
        }
        if has_summary(options) {
            summary::write(stderr, report, elapsed)?;
            gate.iter().try_for_each(|gate| summary::write_gate(stderr, report, gate))?;
        }
        Ok(())
    })?;
    let traced = options.trace.as_ref().zip(report.profile.as_ref());
    traced.map_or(Ok(()), |(path, measured)| atomic::write(path, profile::trace(measured).as_bytes()))
}
