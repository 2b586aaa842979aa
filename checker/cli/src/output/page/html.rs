//! One page that needs no other file. Every text of a script or a manifest goes through [`escape`].

use quod_driver::{Claim, Fulfilment, Gate, Obligation, Report};

use super::{Status, errors, permission, picture, tally, verdict};
use crate::output::printable;
use crate::output::summary::fulfilment_name;

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");
/// The page can load nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// For the content of an element, or an attribute in double quotes.
pub(super) fn escape(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn code(text: &str) -> String {
    format!("<code>{}</code>", escape(text))
}

fn block(text: &str) -> String {
    format!("<pre>{}</pre>", escape(text))
}

fn codes<'t>(texts: impl Iterator<Item = &'t String>) -> String {
    texts.map(|text| code(text)).collect::<Vec<_>>().join("<br>")
}

/// `tone` is a class of the style sheet.
fn badge(tone: &str, words: &str) -> String {
    format!("<span class=\"badge {tone}\">{words}</span>")
}

fn row(attributes: &str, cells: &[String]) -> String {
    format!("<tr{attributes}><td>{}</td></tr>\n", cells.join("</td><td>"))
}

/// Nothing, if there are no rows.
fn section(id: &str, title: &str, preface: &str, headings: &[&str], rows: impl Iterator<Item = String>) -> String {
    let (rows, headings) = (rows.collect::<String>(), headings.join("</th><th>"));
    if rows.is_empty() {
        return rows;
    }
    format!(
        "<section id=\"{id}\">\n<h2>{title}</h2>\n{preface}<div class=\"wide\"><table>\n\
         <thead><tr><th>{headings}</th></tr></thead>\n<tbody>\n{rows}</tbody>\n</table></div>\n</section>\n"
    )
}

fn obligation(it: &Obligation) -> String {
    let tone = match it.status {
        Fulfilment::Stated => "plain",
        Fulfilment::Discharged => "good",
        Fulfilment::DischargedOnAssumptions => "open",
        Fulfilment::Failed => "bad",
    };
    let theorems = codes(it.discharged_by.iter().map(|discharge| &discharge.name));
    row("", &[escape(&it.id), code(&it.statement), badge(tone, fulfilment_name(it.status)), theorems])
}

fn result(gate: &Gate, claim: &Claim) -> String {
    let status = Status::of(claim);
    let tone = match status {
        Status::Closed => "good",
        Status::OnAssumptions => "open",
        Status::Failed => "bad",
    };
    let positions: Vec<String> = claim.assumptions.iter().map(usize::to_string).collect();
    let attributes = format!(" data-status=\"{}\" data-assumptions=\"{}\"", status.words(), positions.join(" "));
    let assumptions = codes(claim.assumptions.iter().map(|&position| &gate.assumptions[position].name));
    let statement = code(&claim.path.to_string()) + &block(&claim.statement);
    row(&attributes, &[statement, badge(tone, status.words()), assumptions])
}

fn filters(gate: &Gate) -> String {
    let statuses = Status::ALL.map(|status| format!("<option>{}</option>", status.words())).concat();
    let assumptions = gate.assumptions.iter().enumerate();
    let assumptions: String = assumptions
        .map(|(position, it)| format!("<option value=\"{position}\">{}</option>", escape(&it.name)))
        .collect();
    format!(
        "<div class=\"filters\">\n\
         <input id=\"search\" type=\"search\" placeholder=\"Filter by name or statement\" aria-label=\"Text\">\n\
         <select id=\"status\" aria-label=\"Status\"><option value=\"\">any status</option>{statuses}</select>\n\
         <select id=\"assumption\" aria-label=\"Assumption\"><option value=\"\">resting on anything</option>\
         {assumptions}</select>\n<output id=\"shown\"></output>\n</div>\n"
    )
}

pub(super) fn render(report: &Report, gate: &Gate) -> String {
    let errors = errors(report).map(|(file, error)| row("", &[code(&file), block(&error.full_text())]));
    let assumptions = gate.assumptions.iter().map(|it| {
        let policy = badge(if it.is_allowed { "open" } else { "bad" }, permission(it));
        row("", &[code(&it.name) + &block(&it.statement), escape(&it.nature), policy, it.dependents.to_string()])
    });
    let obligations = gate.obligations.iter().map(obligation);
    let results = gate.results.iter().map(|claim| result(gate, claim));
    let sections = [
        section("errors", "Errors", "", &["File", "Error"], errors),
        section("obligations", "Obligations", "", &["Obligation", "Statement", "Status", "Discharged by"], obligations),
        format!("<section id=\"picture\">\n<h2>What rests on what</h2>\n{}</section>\n", picture::render(gate)),
        section(
            "assumptions",
            "Assumptions",
            "",
            &["Assumption", "It is", "Policy", "Declarations on it"],
            assumptions,
        ),
        section("results", "Results", &filters(gate), &["Result", "Status", "Rests on"], results),
    ];
    let (tone, verdict) = (if report.is_ok() { "good" } else { "bad" }, verdict(report));
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>quod audit</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n\
         <header class=\"{tone}\">\n<h1>{verdict}</h1>\n<p>{}</p>\n</header>\n{}\
         <script>\n{SCRIPT}</script>\n</body>\n</html>\n",
        tally(gate),
        sections.concat(),
    )
}
