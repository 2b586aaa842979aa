//! Compares the goals after every step of a script.
//!
//! Both checkers run a copy with `Show` after each step, so the comparison needs nothing but their command lines.

use std::fmt;
use std::ops::Range;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::folder::Folder;
use crate::script::{line_of, proof_steps};

/// A name that the copy prints before and after the goals of each step.
const MARK: &str = "compared_step_";

/// How many words are quoted around the first that differs.
const EXCERPT: usize = 24;

/// The first step of a proof after which the goals differ.
pub struct Difference {
    pub line: usize,
    pub sentence: String,
    /// What each showed, or the error with which it stopped.
    pub coqc: String,
    pub quod: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Difference { line, sentence, coqc, quod } = self;
        writeln!(formatter, "line {line}, after: {sentence}")?;
        let (expected, actual) = (essentials(coqc), essentials(quod));
        let agreed = expected.iter().zip(&actual).take_while(|(one, other)| one == other).count();
        for (checker, words) in [("coqc", expected), ("quod", actual)] {
            let excerpt: Vec<String> =
                words.into_iter().skip(agreed.saturating_sub(EXCERPT / 3)).take(EXCERPT).collect();
            writeln!(formatter, "  {checker}: … {} …", excerpt.join(" "))?;
        }
        write!(formatter, "--- coqc\n{}\n--- quod\n{}", coqc.trim_end(), quod.trim_end())
    }
}

pub struct Comparison {
    pub steps: usize,
    /// At most one for each proof, in source order.
    pub differences: Vec<Difference>,
}

/// `script` must have what it requires compiled.
pub fn compare(folder: &Folder, script: &Path) -> Result<Comparison> {
    let text = folder.read(script)?;
    let steps = proof_steps(&text)?;
    let [coqc, quod] = folder.verdicts(script, &with_shows(&text, &steps))?;
    let (expected, actual) = (shown(&coqc.stdout, steps.len()), shown(&quod.stdout, steps.len()));
    ensure!(!coqc.accepted || expected.iter().all(Option::is_some), "coqc has not shown the goals of every step");
    let (mut differences, mut diverged) = (Vec::new(), false);
    for (index, step) in steps.iter().enumerate() {
        let starts_proof = index == 0 || !is_blank(&text[steps[index - 1].end..step.start]);
        diverged &= !starts_proof;
        if !diverged && expected[index].map(essentials) != actual[index].map(essentials) {
            diverged = true;
            differences.push(Difference {
                line: line_of(&text, step.start),
                sentence: text[step.clone()].to_owned(),
                coqc: expected[index].unwrap_or(&coqc.stderr).to_owned(),
                quod: actual[index].map_or_else(|| error_near(&quod.stderr, line_of(&text, step.start)), str::to_owned),
            });
        }
    }
    Ok(Comparison { steps: steps.len(), differences })
}

/// Whether `text` has no sentence.
fn is_blank(text: &str) -> bool {
    matches!(quod_syntax::next_sentence(text, 0), Ok(None))
}

/// The same lines, so that errors keep their places.
fn with_shows(text: &str, steps: &[Range<usize>]) -> String {
    let (mut copy, mut copied) = (String::from("Set Printing Depth 100000. Set Printing Width 100000. "), 0);
    for (index, step) in steps.iter().enumerate() {
        let mark = format!("Check (fun {MARK}{index} : Prop => {MARK}{index}).");
        copy.push_str(&format!("{} {mark} Show. {mark} ", &text[copied..step.end]));
        copied = step.end;
    }
    copy + &text[copied..]
}

/// For each step, what stands between its two marks.
fn shown(stdout: &str, steps: usize) -> Vec<Option<&str>> {
    let mut goals = vec![None; steps];
    let parts: Vec<&str> = stdout.split(&format!("fun {MARK}")).skip(1).collect();
    let number = |part: &str| part.split(' ').next()?.parse::<usize>().ok();
    for pair in parts.windows(2).filter(|pair| number(pair[0]) == number(pair[1])) {
        // The mark's own two lines come first.
        let between = pair[0].splitn(3, '\n').nth(2);
        if let Some(slot) = number(pair[0]).and_then(|index| goals.get_mut(index)) {
            *slot = between;
        }
    }
    goals
}

/// The words of the focused goals, without the heading and the names of evars.
fn essentials(shown: &str) -> Vec<String> {
    if !shown.contains("====") {
        return Vec::new();
    }
    let goals = shown.lines().skip(1).collect::<Vec<_>>().join(" ");
    let mut words = Vec::new();
    let mut rest = goals.as_str();
    while let Some((before, after)) = rest.split_once('?') {
        words.extend(before.split_whitespace().chain(["?"]).map(String::from));
        rest = after.trim_start_matches(|character: char| character.is_alphanumeric() || "_'".contains(character));
        rest = rest.strip_prefix("@{").and_then(|instance| Some(instance.split_once('}')?.1)).unwrap_or(rest);
    }
    words.extend(rest.split_whitespace().map(String::from));
    words
}

/// The last report that starts at or before `line`, else all of them.
fn error_near(stderr: &str, line: usize) -> String {
    let start = |report: &&str| report.split_once("\", line ")?.1.split(',').next()?.parse::<usize>().ok();
    let reports = stderr
        .split("File ")
        .filter(|report| report.contains("Error") && start(report).is_some_and(|start| start <= line));
    reports.last().unwrap_or(stderr).to_owned()
}
