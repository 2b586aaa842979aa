//! The answer of `quod why`.

use std::io::{self, Write};

use quod_driver::{Explanation, Link, Position, Report, Route};
use serde_json::json;

use super::{counted, diagnostics, files, printable, rocq, shown, write_to};
use crate::arguments::Format;

/// An error can cut a chain short, so the answer does not come without them.
pub fn print_errors(report: &Report) -> io::Result<()> {
    let files = files(report);
    let mut errors = diagnostics(&files).filter(|(_, diagnostic)| diagnostic.is_error());
    write_to(io::stderr().lock(), |stderr| errors.try_for_each(|(file, error)| rocq::write(stderr, file, error)))
}

pub fn print(explanation: &Explanation, format: Format) -> io::Result<()> {
    let write = if format == Format::Json { write_json } else { write_text };
    write_to(io::stdout().lock(), |stdout| write(stdout, explanation))
}

fn write_text(output: &mut dyn Write, Explanation { name, routes }: &Explanation) -> io::Result<()> {
    let mut lines = vec![match routes.len() {
        0 => format!("{name} is closed: it rests on no assumption."),
        count => format!("{name} rests on {}.", counted(count, "assumption")),
    }];
    for Route { assumption, nature, links } in routes {
        lines.push(format!("\n{assumption} is {nature}:"));
        let width = links.iter().map(|link| link.name.chars().count()).max().unwrap_or(0);
        for (position, Link { name, place }) in links.iter().enumerate() {
            let place = match place {
                Some((file, Position { line, column })) => format!("{}:{line}:{column}", shown(file)),
                None => "built-in library".into(),
            };
            lines.push(format!("  {} {name:width$}  {place}", if position == 0 { "  " } else { "->" }));
        }
    }
    writeln!(output, "{}", printable(&lines.join("\n")))
}

fn write_json(output: &mut dyn Write, Explanation { name, routes }: &Explanation) -> io::Result<()> {
    let link = |Link { name, place }: &Link| match place {
        Some((file, at)) => json!({ "name": name, "file": shown(file), "line": at.line, "column": at.column }),
        None => json!({ "name": name }),
    };
    let route = |Route { assumption, nature, links }: &Route| json!({ "name": assumption, "nature": nature, "chain": Vec::from_iter(links.iter().map(link)) });
    writeln!(output, "{}", json!({ "name": name, "assumptions": Vec::from_iter(routes.iter().map(route)) }))
}
