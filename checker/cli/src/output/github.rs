//! Workflow commands of GitHub Actions. No text of a script may pass for one.

use std::io::{self, Write};

use quod_driver::Diagnostic;

use super::{File, code_name, printable, severity_name};

/// Runners also obey an older form of command, anywhere in a line.
fn harmless(text: &str) -> String {
    printable(text).replace("##[", "## [")
}

fn escape_message(text: &str) -> String {
    harmless(text).replace('%', "%25").replace('\n', "%0A")
}

fn escape_property(text: &str) -> String {
    escape_message(text).replace(':', "%3A").replace(',', "%2C")
}

pub(super) fn write(output: &mut dyn Write, file: &File, diagnostic: &Diagnostic) -> io::Result<()> {
    let ((start, end), severity) = (file.range(diagnostic), severity_name(diagnostic.severity));
    write!(output, "::{severity} file={},line={},endLine={}", escape_property(&file.name), start.line, end.line)?;
    // GitHub takes columns only within one line.
    if start.line == end.line {
        write!(output, ",col={},endColumn={}", start.column, end.column)?;
    }
    writeln!(output, ",title={}::{}", code_name(diagnostic.code), escape_message(&diagnostic.full_text()))
}

/// What a script has printed.
pub(super) fn write_output(output: &mut dyn Write, text: &str) -> io::Result<()> {
    harmless(text).split('\n').try_for_each(|line| {
        let marker = if line.trim_start().starts_with("::") { "| " } else { "" };
        writeln!(output, "{marker}{line}")
    })
}
