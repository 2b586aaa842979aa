//! Diagnostics with excerpts of the source.

use std::io::{self, Write};

use ariadne::{Color, Config, IndexType, Label, Report, ReportKind, Source};
use quod_driver::Severity;

use super::{File, code_name, printable};

pub(super) fn write(output: &mut dyn Write, file: &File, in_colour: bool) -> io::Result<()> {
    if file.report.diagnostics.is_empty() {
        return Ok(());
    }
    let (name, text) = (printable(&file.name), &file.report.text);
    let mut source = (name.as_str(), Source::from(printable(text)));
    for diagnostic in &file.report.diagnostics {
        let (kind, colour) = match diagnostic.severity {
            Severity::Error => (ReportKind::Error, Color::Red),
            Severity::Warning => (ReportKind::Warning, Color::Yellow),
        };
        let range = diagnostic.span.range();
        let place = (name.as_str(), text.floor_char_boundary(range.start)..text.floor_char_boundary(range.end));
        let report = Report::build(kind, place.clone())
            .with_config(Config::new().with_color(in_colour).with_index_type(IndexType::Byte))
            .with_code(code_name(diagnostic.code));
        // What concerns a whole file has no excerpt.
        if range.is_empty() && range.start == 0 {
            let message = format!("{name}: {}", printable(&diagnostic.full_text()));
            report.with_message(message).finish().write(&mut source, &mut *output)?;
            continue;
        }
        let mut report = report.with_message(printable(&diagnostic.message));
        report.add_label(Label::new(place).with_color(colour).with_message("here"));
        let goal = diagnostic.goal.iter().map(|goal| format!("In the goal:\n{goal}"));
        report.with_notes(goal.chain(diagnostic.notes.iter().cloned()).map(|note| printable(&note)));
        report.finish().write(&mut source, &mut *output)?;
    }
    Ok(())
}
