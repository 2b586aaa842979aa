//! `--format json`.

use std::io::{self, Write};

use quod_driver::{Code, DeclarationKind, Gate, Obligation, Report, Severity, Status};
use serde::Serialize;

use super::{File, diagnostics};

#[derive(Serialize)]
struct Document<'r> {
    ok: bool,
    declarations: Vec<Declaration<'r>>,
    diagnostics: Vec<Diagnostic<'r>>,
    output: Vec<Output<'r>>,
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
struct Declaration<'r> {
    name: String,
    kind: DeclarationKind,
    file: &'r str,
    line: usize,
    status: Status,
    assumptions: &'r [String],
    statement: Option<String>,
    evidence: Option<String>,
}

#[derive(Serialize)]
struct Diagnostic<'r> {
    file: &'r str,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
    severity: Severity,
    code: Code,
    message: String,
}

#[derive(Serialize)]
struct Output<'r> {
    file: &'r str,
    line: usize,
    text: &'r str,
}

#[derive(Serialize)]
struct Stats {
    files: usize,
    proofs_run: usize,
    proofs_reused: usize,
}

fn declarations<'r>(file: &'r File) -> impl Iterator<Item = Declaration<'r>> {
    file.report.declarations.iter().map(|declaration| Declaration {
        name: declaration.path.to_string(),
        kind: declaration.kind,
        file: &file.name,
        line: file.lines.position(declaration.span.start).line,
        status: declaration.status,
        assumptions: &declaration.assumptions,
        statement: declaration.digests.map(|digests| digests.statement.to_string()),
        evidence: declaration.digests.map(|digests| digests.evidence.to_string()),
    })
}

fn outputs<'r>(file: &'r File) -> impl Iterator<Item = Output<'r>> {
    file.report.output.iter().map(|output| Output {
        file: &file.name,
        line: file.lines.position(output.sentence.start).line,
        text: &output.text,
    })
}

fn gate_fields(gate: &Gate) -> GateFields<'_> {
    let assumptions = gate.assumptions.iter().map(|it| Assumption { name: &it.name, allowed: it.is_allowed });
    GateFields { assumptions: assumptions.collect(), obligations: &gate.obligations, pins: gate.pins }
}

pub(super) fn write(output: &mut dyn Write, report: &Report, gate: Option<&Gate>, files: &[File]) -> io::Result<()> {
    let diagnostics = diagnostics(files).map(|(file, diagnostic)| {
        let (start, end) = file.range(diagnostic);
        Diagnostic {
            file: &file.name,
            line: start.line,
            column: start.column,
            end_line: end.line,
            end_column: end.column,
            severity: diagnostic.severity,
            code: diagnostic.code,
            message: diagnostic.full_text(),
        }
    });
    let document = Document {
        ok: report.is_ok(),
        declarations: files.iter().flat_map(declarations).collect(),
        diagnostics: diagnostics.collect(),
        output: files.iter().flat_map(outputs).collect(),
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
