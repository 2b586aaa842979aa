//! `--report`: the gate as a page. It has no time and no path of a machine, so it changes only with the theory.

mod html;
mod markdown;
mod picture;

use quod_driver::{Assumed, Claim, Gate, Report};

use super::summary::{counted, verdict};
use crate::arguments::PageFormat;

pub fn render(format: PageFormat, report: &Report, gate: &Gate) -> String {
    match format {
        PageFormat::Markdown => markdown::render(report, gate),
        PageFormat::Html => html::render(report, gate),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Closed,
    OnAssumptions,
    Failed,
}

impl Status {
    const ALL: [Status; 3] = [Status::Closed, Status::OnAssumptions, Status::Failed];

    fn of(claim: &Claim) -> Status {
        match claim.assumptions[..] {
            _ if claim.has_failed => Status::Failed,
            [] => Status::Closed,
            _ => Status::OnAssumptions,
        }
    }

    fn words(self) -> &'static str {
        match self {
            Status::Closed => "closed",
            Status::OnAssumptions => "on assumptions",
            Status::Failed => "failed",
        }
    }

    fn count(self, claims: &[Claim]) -> usize {
        claims.iter().filter(|claim| Status::of(claim) == self).count()
    }
}

fn tally(gate: &Gate) -> String {
    let counts = Status::ALL.map(|status| format!("{} {}", status.count(&gate.results), status.words()));
    let lock = if gate.pins.is_some() { "Statements are compared with quod.lock." } else { "There is no lock." };
    format!("{}: {}. {lock}", counted(gate.results.len(), "result"), counts.join(", "))
}

fn permission(assumed: &Assumed) -> &'static str {
    if assumed.is_allowed { "allowed" } else { "not allowed" }
}

/// Each error, with the name of its file.
fn errors(report: &Report) -> impl Iterator<Item = (String, &quod_driver::Diagnostic)> {
    report.files.iter().flat_map(|file| {
        let name = file.path.file_name().unwrap_or_default().display();
        file.diagnostics.iter().filter(|it| it.is_error()).map(move |error| (name.to_string(), error))
    })
}
