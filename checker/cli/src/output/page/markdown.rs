//! Tables for a README or a job summary. The list of every result comes last, folded.

use quod_driver::{Claim, Gate, Report};

use super::{Status, errors, permission, tally, verdict};
use crate::output::printable;
use crate::output::summary::fulfilment_name;

/// A code span on one line, within which nothing is markup and nothing ends the cell.
fn code(text: &str) -> String {
    let text = printable(text).split_whitespace().collect::<Vec<_>>().join(" ");
    // Renderers disagree on whether the bar of `\\|` is escaped, so none follows a backslash.
    let text = text.replace("\\|", "\\ |").replace('|', "\\|");
    let fence = "`".repeat(text.split(|character| character != '`').map(str::len).max().unwrap_or(0) + 1);
    let padding = if fence.len() > 1 || text.is_empty() { " " } else { "" };
    format!("{fence}{padding}{text}{padding}{fence}")
}

fn codes<'t>(texts: impl Iterator<Item = &'t String>) -> String {
    texts.map(|text| code(text)).collect::<Vec<_>>().join(", ")
}

/// Nothing, if there are no rows.
fn table<const N: usize>(headings: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let rows: String = rows.map(|row| format!("| {} |\n", row.join(" | "))).collect();
    if rows.is_empty() { rows } else { format!("\n| {} |\n|{}\n{rows}", headings.join(" | "), " --- |".repeat(N)) }
}

pub(super) fn render(report: &Report, gate: &Gate) -> String {
    let errors = errors(report).map(|(file, error)| [code(&file), code(&error.message)]);
    let obligations = gate.obligations.iter().map(|it| {
        let theorems = codes(it.discharged_by.iter().map(|discharge| &discharge.name));
        [code(&it.id), code(&it.statement), fulfilment_name(it.status).into(), theorems]
    });
    let assumptions = gate.assumptions.iter();
    let assumptions =
        assumptions.map(|it| [code(&it.name), it.nature.clone(), permission(it).into(), it.dependents.to_string()]);
    let files = gate.results.chunk_by(|left, right| left.path.unit == right.path.unit).map(|claims| {
        let [closed, assuming, failed] = Status::ALL.map(|status| status.count(claims).to_string());
        [code(&claims[0].path.unit), closed, assuming, failed]
    });
    let result = |claim: &Claim| {
        let assumptions = codes(claim.assumptions.iter().map(|&position| &gate.assumptions[position].name));
        [code(&claim.path.to_string()), Status::of(claim).words().into(), assumptions]
    };
    [
        format!("**{}** {}\n", verdict(report), tally(gate)),
        table(["File", "Error"], errors),
        table(["Obligation", "Statement", "Status", "Discharged by"], obligations),
        table(["Assumption", "It is", "Policy", "Declarations on it"], assumptions),
        table(["Theory", "Closed", "On assumptions", "Failed"], files),
        "\n<details><summary>Every result</summary>\n".into(),
        table(["Result", "Status", "Rests on"], gate.results.iter().map(result)),
        "\n</details>\n".into(),
    ]
    .concat()
}
