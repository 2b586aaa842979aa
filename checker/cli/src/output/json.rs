//! `--format json`.

use std::io::{self, Write};

use quod_driver::json::Listing;
use quod_driver::{Gate, Obligation, Report};
use serde::Serialize;

use super::File;

#[derive(Serialize)]
struct Document<'r> {
    ok: bool,
    #[serde(flatten)]
    listing: Listing<'r>,
    #[serde(flatten)]
    gate: Option<GateFields<'r>>,
    stats: Stats,
}

#[derive(Serialize)]
struct GateFields<'r> {
    assumptions: Vec<Assumption<'r>>,
    obligations: &'r [Obligation],
    pins: Option<usize>,
}

#[derive(Serialize)]
struct Assumption<'r> {
    name: &'r str,
    allowed: bool,
}

#[derive(Serialize)]
struct Stats {
    files: usize,
    proofs_run: usize,
    proofs_reused: usize,
}

fn gate_fields(gate: &Gate) -> GateFields<'_> {
    let assumptions = gate.assumptions.iter().map(|it| Assumption { name: &it.name, allowed: it.is_allowed });
    GateFields { assumptions: assumptions.collect(), obligations: &gate.obligations, pins: gate.pins }
}

pub(super) fn write(output: &mut dyn Write, report: &Report, gate: Option<&Gate>, files: &[File]) -> io::Result<()> {
    let document = Document {
        ok: report.is_ok(),
        listing: Listing::of(files.iter().map(|file| (file.name.as_str(), file.report))),
        gate: gate.map(gate_fields),
        stats: Stats {
            files: report.files_checked,
            proofs_run: report.proofs_run,
            proofs_reused: report.proofs_reused,
        },
    };
    serde_json::to_writer(&mut *output, &document)?;
    writeln!(output)
}
