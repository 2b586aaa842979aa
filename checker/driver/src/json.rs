//! Declarations, diagnostics and output in the shape that `--format json` and the service give them.

use serde::Serialize;

use crate::{Code, DeclarationKind, FileReport, Lines, Severity, Status};

#[derive(Default, Serialize)]
pub struct Listing<'r> {
    pub declarations: Vec<Declaration<'r>>,
    pub diagnostics: Vec<Diagnostic<'r>>,
    pub output: Vec<Output<'r>>,
}

#[derive(Serialize)]
pub struct Declaration<'r> {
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
pub struct Diagnostic<'r> {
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
pub struct Output<'r> {
    file: &'r str,
    line: usize,
    text: &'r str,
}

impl<'r> Listing<'r> {
    /// Each report comes with the name to show for its file.
    pub fn of(files: impl IntoIterator<Item = (&'r str, &'r FileReport)>) -> Listing<'r> {
        let mut listing = Listing::default();
        files.into_iter().for_each(|(file, report)| listing.add(file, report));
        listing
    }

    fn add(&mut self, file: &'r str, report: &'r FileReport) {
        let lines = Lines::new(&report.text);
        self.declarations.extend(report.declarations.iter().map(|declaration| Declaration {
            name: declaration.path.to_string(),
            kind: declaration.kind,
            file,
            line: lines.position(declaration.span.start).line,
            status: declaration.status,
            assumptions: &declaration.assumptions,
            statement: declaration.digests.map(|digests| digests.statement.to_string()),
            evidence: declaration.digests.map(|digests| digests.evidence.to_string()),
        }));
        self.diagnostics.extend(report.diagnostics.iter().map(|diagnostic| {
            let (start, end) = (lines.position(diagnostic.span.start), lines.position(diagnostic.span.end));
            Diagnostic {
                file,
                line: start.line,
                column: start.column,
                end_line: end.line,
                end_column: end.column,
                severity: diagnostic.severity,
                code: diagnostic.code,
                message: diagnostic.full_text(),
            }
        }));
        self.output.extend(report.output.iter().map(|output| Output {
            file,
            line: lines.position(output.sentence.start).line,
            text: &output.text,
        }));
    }
}
