//! What `--profile` prints, and the trace that `--trace` writes.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Duration;

use quod_driver::{Event, Phase, Profile, Report};
use serde_json::json;

use super::{counted, printable};

/// How many rows a list has at most.
const SHOWN: usize = 10;

fn phase_name(phase: Phase) -> &'static str {
    match phase {
        Phase::Reading => "reading files",
        Phase::Interface => "finding sentences",
        Phase::Command => "commands",
        Phase::Ahead => "declarations ahead of their turn",
        Phase::Proof => "starting proofs",
        Phase::Tactic => "tactics",
        Phase::Closing => "closing proofs, with the kernel",
        Phase::Recheck => "the kernel again, for sections and functors",
        Phase::Cache => "the cache",
        Phase::Verdict => "merging universe constraints",
        Phase::Audit => "the audit",
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn write_times<'l>(
    output: &mut dyn Write,
    heading: &str,
    rows: impl IntoIterator<Item = (&'l str, Duration)>,
) -> io::Result<()> {
    writeln!(output, "{heading}")?;
    rows.into_iter()
        .try_for_each(|(label, time)| writeln!(output, "{:>10.1} ms  {}", milliseconds(time), printable(label)))
}

/// The events to which `time` gives the most.
fn slowest(profile: &Profile, time: fn(&Event) -> Option<Duration>) -> Vec<(&str, Duration)> {
    let mut rows = Vec::from_iter(profile.events.iter().filter_map(|event| Some((event.label.as_str(), time(event)?))));
    rows.sort_by_key(|&(_, time)| Reverse(time));
    rows.truncate(SHOWN);
    rows
}

fn declaration_time(event: &Event) -> Option<Duration> {
    match event.phase {
        // The proofs that a command runs or waits for are listed by themselves.
        Phase::Command | Phase::Ahead => Some(event.own),
        Phase::Proof => Some(event.whole),
        _ => None,
    }
}

pub(super) fn write(output: &mut dyn Write, report: &Report, profile: &Profile) -> io::Result<()> {
    let mut phases = BTreeMap::<Phase, Duration>::new();
    profile.events.iter().for_each(|event| *phases.entry(event.phase).or_default() += event.own);
    write_times(output, "Processor time by phase", phases.iter().map(|(&phase, &time)| (phase_name(phase), time)))?;
    let passes = slowest(profile, |event| (event.phase == Phase::Interface).then_some(event.whole));
    write_times(output, "Slowest interface passes", passes)?;
    write_times(output, "Slowest declarations and proofs", slowest(profile, declaration_time))?;
    write_times(output, "Slowest tactics", slowest(profile, |it| (it.phase == Phase::Tactic).then_some(it.own)))?;
    write_reuse(output, report, profile)?;
    let (total, path) = (milliseconds(phases.values().sum()), milliseconds(profile.critical_path));
    let ratio = if path > 0.0 { total / path } else { 1.0 };
    writeln!(output, "Total work: {total:.1} ms, {ratio:.1} times the critical path of {path:.1} ms")
}

fn write_reuse(output: &mut dyn Write, report: &Report, profile: &Profile) -> io::Result<()> {
    writeln!(output, "Proofs: {} reused, {} run", report.proofs_reused, report.proofs_run)?;
    let mut reasons = BTreeMap::<&str, Vec<&str>>::new();
    profile.reruns.iter().for_each(|(theorem, reason)| reasons.entry(reason).or_default().push(theorem));
    let mut reasons = Vec::from_iter(reasons);
    reasons.sort_by_key(|(_, theorems)| Reverse(theorems.len()));
    for (reason, theorems) in reasons.iter().take(SHOWN) {
        let (first, others) = (theorems.iter().min().unwrap_or(&""), if theorems.len() > 1 { ", …" } else { "" });
        writeln!(output, "{:>10}     {}", theorems.len(), printable(&format!("{reason} ({first}{others})")))?;
    }
    let tried = profile.events.iter().filter(|event| event.phase == Phase::Ahead).count();
    writeln!(output, "Ahead of their turn: {} tried, {} kept", counted(tried, "declaration"), profile.kept_ahead)
}

/// In the Trace Event format, which Perfetto and `chrome://tracing` open.
pub(super) fn trace(profile: &Profile) -> String {
    let microseconds = |time: Duration| time.as_nanos() as f64 / 1000.0;
    let slice = |event: &Event| {
        let (start, elapsed) = (microseconds(event.start), microseconds(event.elapsed));
        json!({
            "name": event.label, "cat": phase_name(event.phase), "ph": "X", "pid": 1, "tid": event.thread + 1,
            "ts": start, "dur": elapsed, "args": {"processor_ms": milliseconds(event.whole)},
        })
        .to_string()
    };
    format!("{{\"traceEvents\": [\n{}\n]}}\n", Vec::from_iter(profile.events.iter().map(slice)).join(",\n"))
}
