//! What rests on which assumption, as SVG: results on the left, assumptions on the right.
//!
//! Results with the same assumptions share a box, so a large development still makes a small picture.

use std::collections::BTreeMap;

use quod_driver::{Claim, Gate};

use super::html::escape;
use super::permission;
use crate::output::summary::counted;

const BOX_WIDTH: usize = 400;
/// The left edge of the assumptions.
const RIGHT: usize = 620;
const LINE_HEIGHT: usize = 18;
const PADDING: usize = 8;
const GAP: usize = 12;
/// How many characters fit across a box.
const LINE_LENGTH: usize = 48;
const NAMES_SHOWN: usize = 4;

/// The end of a name says the most.
fn shortened(name: &str) -> String {
    match name.chars().count().checked_sub(LINE_LENGTH) {
        None | Some(0) => name.into(),
        Some(excess) => std::iter::once('…').chain(name.chars().skip(excess + 1)).collect(),
    }
}

/// Boxes, each beneath the last.
#[derive(Default)]
struct Column {
    left: usize,
    bottom: usize,
    shapes: String,
}

impl Column {
    /// Gives the height of the box's middle.
    fn add(&mut self, attributes: &str, caption: &str, names: &[String]) -> usize {
        let (left, top, height) = (self.left, self.bottom + GAP, (names.len() + 1) * LINE_HEIGHT + 2 * PADDING);
        let line = |number: usize, class: &str, text: &str| {
            let (x, y) = (left + PADDING, top + PADDING / 2 + number * LINE_HEIGHT);
            format!("<text class=\"{class}\" x=\"{x}\" y=\"{y}\">{}</text>", escape(text))
        };
        let lines: String =
            names.iter().zip(2..).map(|(name, number)| line(number, "name", &shortened(name))).collect();
        self.shapes += &format!(
            "<g {attributes}><title>{}</title>\
             <rect x=\"{left}\" y=\"{top}\" width=\"{BOX_WIDTH}\" height=\"{height}\" rx=\"6\"/>{}{lines}</g>\n",
            escape(&names.join("\n")),
            line(1, "caption", caption),
        );
        self.bottom = top + height;
        top + height / 2
    }
}

pub(super) fn render(gate: &Gate) -> String {
    let mut groups: BTreeMap<&[usize], Vec<&Claim>> = BTreeMap::new();
    gate.results.iter().for_each(|claim| groups.entry(&claim.assumptions).or_default().push(claim));
    let tone = |position: usize| if gate.assumptions[position].is_allowed { "open" } else { "bad" };
    let (mut results, mut assumptions) = (Column::default(), Column { left: RIGHT, ..Column::default() });
    let ends = gate.assumptions.iter().enumerate().map(|(position, it)| {
        let attributes =
            format!("class=\"{}\" data-assumption=\"{position}\" role=\"button\" tabindex=\"0\"", tone(position));
        assumptions.add(&attributes, &format!("{}; {}", it.nature, permission(it)), std::slice::from_ref(&it.name))
    });
    let ends: Vec<usize> = ends.collect();
    let mut edges = String::new();
    // The closed results come last, so that the lines stay short.
    let closed = groups.remove_entry(&[][..]);
    for (positions, claims) in groups.into_iter().chain(closed) {
        let mut names: Vec<String> = claims.iter().take(NAMES_SHOWN).map(|claim| claim.path.to_string()).collect();
        names.extend((claims.len() > NAMES_SHOWN).then(|| format!("and {} more", claims.len() - NAMES_SHOWN)));
        let (class, basis) = match positions.len() {
            0 => ("class=\"good\"", "no assumption".into()),
            count => ("class=\"plain\"", counted(count, "assumption")),
        };
        let start = results.add(class, &format!("{} on {basis}", counted(claims.len(), "result")), &names);
        for &position in positions {
            let (middle, end, tone) = (BOX_WIDTH.midpoint(RIGHT), ends[position], tone(position));
            edges += &format!(
                "<path class=\"{tone}\" data-end=\"{position}\" \
                 d=\"M{BOX_WIDTH} {start}C{middle} {start} {middle} {end} {RIGHT} {end}\"/>\n"
            );
        }
    }
    let (width, height) = (RIGHT + BOX_WIDTH + 2, results.bottom.max(assumptions.bottom) + GAP);
    format!(
        "<div class=\"wide\"><svg viewBox=\"-1 0 {width} {height}\" width=\"{width}\" \
         aria-label=\"Results, and the assumptions that they rest on\">\n{edges}{}{}</svg></div>\n",
        results.shapes, assumptions.shapes,
    )
}
