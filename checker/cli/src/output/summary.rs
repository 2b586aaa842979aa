//! The last lines of a run.

use std::io::{self, Write};
use std::time::Duration;

use quod_driver::{DeclarationKind, Fulfilment, Gate, Report, Status};

use super::printable;

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A result is a theorem, by whichever keyword.
pub(super) fn write(output: &mut dyn Write, report: &Report, elapsed: Duration) -> io::Result<()> {
    let (mut closed, mut assuming, mut failed) = (0, 0, 0);
    for result in report.declarations().filter(|declaration| declaration.kind == DeclarationKind::Theorem) {
        match result.status {
            Status::Failed => failed += 1,
            _ if result.assumptions.is_empty() => closed += 1,
            _ => assuming += 1,
        }
    }
    let (files, closed) = (counted(report.files_checked, "file"), counted(closed, "result"));
    write!(output, "Checked {files} in {:.2} s: {closed} closed, {assuming} on assumptions", elapsed.as_secs_f64())?;
    if failed > 0 {
        write!(output, ", {failed} failed")?;
    }
    let errors = report.diagnostics().filter(|diagnostic| diagnostic.is_error()).count();
    for (count, noun) in [(errors, "error"), (report.diagnostics().count() - errors, "warning")] {
        if count > 0 {
            write!(output, "; {}", counted(count, noun))?;
        }
    }
    writeln!(output, ".")
}

pub(super) fn fulfilment_name(fulfilment: Fulfilment) -> &'static str {
    match fulfilment {
        Fulfilment::Stated => "stated",
        Fulfilment::Discharged => "discharged",
        Fulfilment::DischargedOnAssumptions => "discharged on assumptions",
        Fulfilment::Failed => "failed",
    }
}

pub(super) fn verdict(report: &Report) -> &'static str {
    if report.is_ok() { "The gate passes." } else { "The gate fails." }
}

pub(super) fn write_gate(output: &mut dyn Write, report: &Report, gate: &Gate) -> io::Result<()> {
    for obligation in &gate.obligations {
        writeln!(output, "Obligation {}: {}.", printable(&obligation.id), fulfilment_name(obligation.status))?;
    }
    for allowed in gate.assumptions.iter().filter(|it| it.is_allowed) {
        writeln!(output, "Allowed: {}.", printable(&allowed.name))?;
    }
    match gate.pins {
        Some(count) => writeln!(output, "Compared {} of quod.lock.", counted(count, "pin"))?,
        None => writeln!(output, "There is no quod.lock, so no statement is pinned.")?,
    }
    writeln!(output, "{}", verdict(report))
}
