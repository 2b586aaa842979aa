//! Diagnostics as coqc writes them, for the editors and scripts that read those.

use std::io::{self, Write};

use quod_driver::Diagnostic;

use super::{File, printable};

/// Both ends count bytes, from the start of the first line.
pub(super) fn write(output: &mut dyn Write, file: &File, diagnostic: &Diagnostic) -> io::Result<()> {
    let (range, line_start) = (diagnostic.span.range(), file.lines.line_start(diagnostic.span.start));
    let (line, start, end) = (file.range(diagnostic).0.line, range.start - line_start, range.end - line_start);
    writeln!(output, "File \"{}\", line {line}, characters {start}-{end}:", printable(&file.name))?;
    let severity = if diagnostic.is_error() { "Error" } else { "Warning" };
    writeln!(output, "{severity}: {}\n", printable(&diagnostic.full_text()))
}
