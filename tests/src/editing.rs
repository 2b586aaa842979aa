//! Times the language server over its protocol, on edits inside the proofs of one long file.

use std::fmt;
use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::editor::Editor;
use crate::verdict::{Verdict, quod_binary};

const FILE: &str = "Long.v";
const COQC_ROUNDS: usize = 3;

/// Memory is sampled this many times, evenly over the edits.
const MEMORY_SAMPLES: usize = 5;

const PREAMBLE: &str = "Inductive term := Num (n : nat) | Plus (a b : term).
Fixpoint size t := match t with Num _ => 1 | Plus a b => S (size a + size b) end.
Fixpoint mirror t := match t with Num n => Num n | Plus a b => Plus (mirror b) (mirror a) end.
";

/// Statements and proofs. A `¦` marks the step before which edits are made.
const THEOREMS: [(&str, &str); 4] = [
    ("forall n, n + 0 = n", "intro n. induction n as [| m IH]; simpl. - reflexivity. - ¦rewrite IH. reflexivity."),
    ("forall P Q : Prop, P /\\ Q -> Q /\\ P", "intros P Q [HP HQ].\n  ¦split; assumption."),
    ("forall t, mirror (mirror t) = t", "intro t. ¦induction t as [n | a IHa b IHb]; simpl; congruence."),
    ("forall a b c, Plus a b = Plus c c -> size a = size b", "intros a b c H.\n  ¦inversion H; subst. reflexivity."),
];

/// Two and a half lines a proof, and in each the offset of a step.
fn generate(proofs: usize) -> (String, Vec<usize>) {
    let (mut text, mut steps) = (PREAMBLE.to_owned(), Vec::new());
    for (number, (statement, proof)) in THEOREMS.iter().cycle().take(proofs).enumerate() {
        let (before, after) = proof.split_once('¦').unwrap_or((proof, ""));
        text += &format!("Lemma lemma_{number} : {statement}.\nProof. {before}");
        steps.push(text.len());
        text += &format!("{after} Qed.\n");
    }
    (text, steps)
}

/// Sorted.
struct Times(Vec<Duration>);

impl Times {
    fn new(mut times: Vec<Duration>) -> Times {
        times.sort();
        Times(times)
    }

    fn percentile(&self, percent: usize) -> Duration {
        self.0[(self.0.len() * percent).div_ceil(100) - 1]
    }
}

impl fmt::Display for Times {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "median {:.2?}, p95 {:.2?} of {}", self.percentile(50), self.percentile(95), self.0.len())
    }
}

pub struct Measurements {
    lines: usize,
    proofs: usize,
    coqc: Times,
    opening: Duration,
    edits: Times,
    goals: Times,
    statement_edit: Duration,
    /// The number of edits so far, and the server's resident memory in KiB.
    memory: Vec<(usize, u64)>,
}

impl fmt::Display for Measurements {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Measurements { lines, proofs, coqc, opening, edits, goals, statement_edit, memory } = self;
        let ratio = coqc.percentile(50).as_secs_f64() / edits.percentile(95).as_secs_f64();
        writeln!(formatter, "{lines} lines, {proofs} proofs\ncoqc: {coqc}\nopening the file: {opening:.1?}")?;
        writeln!(formatter, "edit inside a proof: {edits}; the p95 is {ratio:.0}x sooner than coqc's median")?;
        writeln!(formatter, "goals: {goals}\nedit outside proofs: {statement_edit:.1?}")?;
        let samples = memory.iter().map(|(edits, kib)| format!("{:.1} MiB after {edits}", *kib as f64 / 1024.0));
        write!(formatter, "memory: {}", Vec::from_iter(samples).join(", "))
    }
}

fn resident_kib(process: u32) -> Result<u64> {
    let output =
        Command::new("ps").args(["-o", "rss=", "-p", &process.to_string()]).output().context("cannot run ps")?;
    Ok(String::from_utf8(output.stdout)?.trim().parse()?)
}

/// From sending the change to having its complete diagnostics, which must be one error on its line, or none.
fn timed_edit(editor: &mut Editor, range: std::ops::Range<usize>, text: &str, is_broken: bool) -> Result<Duration> {
    let line = editor.position(FILE, range.start)["line"].clone();
    let change = editor.change(FILE, range, text)?;
    let start = Instant::now();
    editor.notify("textDocument/didChange", change)?;
    let diagnostics = editor.diagnostics(FILE)?;
    let elapsed = start.elapsed();
    let lines: Vec<_> = diagnostics.iter().map(|diagnostic| &diagnostic["range"]["start"]["line"]).collect();
    ensure!(lines == Vec::from_iter(is_broken.then_some(&line)), "wrong diagnostics after `{text}`: {diagnostics:?}");
    Ok(elapsed)
}

/// Each round goes to a random proof, breaks it, mends it with a text that the server has never seen, and restores it.
/// Every answer is checked.
pub fn run(proofs: usize, edits: usize) -> Result<Measurements> {
    ensure!(proofs > 0 && edits > 0, "there must be a proof and an edit");
    let (folder, (text, steps)) = (TempDir::new()?, generate(proofs));
    fs::write(folder.path().join(FILE), &text)?;
    let time_coqc = |_| {
        let start = Instant::now();
        let verdict = Verdict::of(Command::new("coqc").arg(FILE).current_dir(&folder))?;
        ensure!(verdict.accepted, "coqc refuses the file:\n{}", verdict.stderr);
        Ok(start.elapsed())
    };
    let coqc = Times::new((0..COQC_ROUNDS).map(time_coqc).collect::<Result<_>>()?);

    let mut editor = Editor::start(Command::new(quod_binary()?).arg("lsp"), folder.path(), "utf-16")?;
    let start = Instant::now();
    editor.open(FILE, &text)?;
    ensure!(editor.diagnostics(FILE)?.is_empty(), "quod refuses the file");
    let (opening, mut random) = (start.elapsed(), fastrand::Rng::with_seed(1));
    let (mut times, mut goals, mut memory) = (Vec::new(), Vec::new(), vec![(0, resident_kib(editor.process_id())?)]);
    while times.len() < edits {
        let step = steps[random.usize(..proofs)];
        // A misspelt name, which costs a search for near ones, and a tactic that fails.
        let breaking = if random.bool() { "apply lemma_O. " } else { "exact I. " };
        times.push(timed_edit(&mut editor, step..step, breaking, true)?);
        let mending = format!("try fail \"{}\". ", times.len());
        times.push(timed_edit(&mut editor, step..step + breaking.len(), &mending, false)?);

        let (cursor, start) = (editor.cursor(FILE, step + mending.len()), Instant::now());
        let answer = editor.request("proof/goals", cursor)?;
        goals.push(start.elapsed());
        ensure!(answer["goals"]["goals"][0]["ty"].is_string(), "no goal in {answer}");

        times.push(timed_edit(&mut editor, step..step + mending.len(), "", false)?);
        if times.len() * MEMORY_SAMPLES >= edits * memory.len() {
            memory.push((times.len(), resident_kib(editor.process_id())?));
        }
    }
    let statement_edit = timed_edit(&mut editor, 0..0, "Definition first := 0.\n", false)?;
    let (edits, goals) = (Times::new(times), Times::new(goals));
    Ok(Measurements { lines: text.lines().count(), proofs, coqc, opening, edits, goals, statement_edit, memory })
}
