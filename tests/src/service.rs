//! The rate at which `quod serve` runs a step, beside coqc's in batch, and the service's memory over many rounds.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::bench::median;
use crate::verdict::{Verdict, quod_binary};

const STEP: &str = "inversion H; subst.";

const LANGUAGE: &str = "
Inductive ty := Base | Arrow (a b : ty) | Times (a b : ty).
Inductive tm := Var (x : nat) | Lam (a : ty) (t : tm) | App (f t : tm) | Pair (s t : tm) | Fst (t : tm) | Snd (t : tm).
Inductive bound : list ty -> nat -> ty -> Prop :=
| here G a : bound (cons a G) 0 a
| there G x a b : bound G x a -> bound (cons b G) (S x) a.
Inductive typed : list ty -> tm -> ty -> Prop :=
| T_Var G x a : bound G x a -> typed G (Var x) a
| T_Lam G a b t : typed (cons a G) t b -> typed G (Lam a t) (Arrow a b)
| T_App G a b f t : typed G f (Arrow a b) -> typed G t a -> typed G (App f t) b
| T_Pair G a b s t : typed G s a -> typed G t b -> typed G (Pair s t) (Times a b)
| T_Fst G a b t : typed G t (Times a b) -> typed G (Fst t) a
| T_Snd G a b t : typed G t (Times a b) -> typed G (Snd t) b.
";

/// The steps take turns among these statements, each of which the step leaves with one goal.
const STATEMENTS: [&str; 3] = [
    "G f t b (H : typed G (App f t) b) : exists a, typed G t a",
    "G a t c (H : typed G (Lam a t) c) : exists b, c = Arrow a b",
    "G s t a b (H : typed G (Pair s t) (Times a b)) : typed G s a",
];

const TIMINGS: usize = 3;

/// Memory counts as flat if it ends within this many kibibytes of where it was after a tenth of the rounds.
const TOLERANCE: u64 = 4096;

pub struct Measurements {
    /// In steps per second.
    pub coqc: f64,
    /// One `petanque/run` at a time, each awaited.
    pub run: f64,
    /// Through `quod/try`.
    pub parallel: f64,
    /// Resident kibibytes after each tenth of the rounds.
    pub memory: Vec<u64>,
}

impl Measurements {
    pub fn is_memory_flat(&self) -> bool {
        self.memory.first().zip(self.memory.last()).is_some_and(|(first, last)| *last <= first + TOLERANCE)
    }
}

fn script(lemmas: usize, proof: &str) -> String {
    let lemma = |(statement, number)| format!("Lemma lemma{number} {statement}. {proof} Abort.\n");
    LANGUAGE.to_owned() + &STATEMENTS.iter().cycle().zip(0..lemmas).map(lemma).collect::<String>()
}

fn time(mut work: impl FnMut() -> Result<()>) -> Result<Duration> {
    let timings = (0..TIMINGS).map(|_| {
        let start = Instant::now();
        work().map(|()| start.elapsed())
    });
    Ok(median(timings.collect::<Result<_>>()?))
}

/// coqc is charged for the steps alone: the time of the same file without them is taken off.
fn coqc_time(folder: &Path, steps: usize) -> Result<Duration> {
    let compile = |proof| {
        std::fs::write(folder.join("Batch.v"), script(steps, proof))?;
        time(|| {
            let verdict = Verdict::of(Command::new("coqc").args(["-noglob", "Batch.v"]).current_dir(folder))?;
            ensure!(verdict.accepted, "coqc refuses the script:\n{}", verdict.stderr);
            Ok(())
        })
    };
    compile(STEP)?.checked_sub(compile("")?).context("too few steps to time")
}

/// On stdio. The service ends when this is dropped.
struct Client {
    process: Child,
    input: BufReader<ChildStdout>,
    output: ChildStdin,
}

impl Client {
    fn new(folder: &Path) -> Result<Client> {
        let mut command = Command::new(quod_binary()?);
        let mut process = command.arg("serve").arg(folder).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = process.stdout.take().zip(process.stdin.take()).context("no pipes")?;
        Ok(Client { process, input: BufReader::new(input), output })
    }

    fn call(&mut self, method: &str, params: Value) -> Result<Value> {
        let request = json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).to_string();
        self.output.write_all(format!("Content-Length: {}\r\n\r\n{request}", request.len()).as_bytes())?;
        let mut header = String::new();
        self.input.read_line(&mut header)?;
        self.input.skip_until(b'\n')?;
        let mut body = vec![0; header.strip_prefix("Content-Length:").context("no response")?.trim().parse()?];
        self.input.read_exact(&mut body)?;
        let mut response: Value = serde_json::from_slice(&body)?;
        ensure!(response.get("error").is_none(), "{method} has failed: {response}");
        Ok(response["result"].take())
    }

    fn step(&mut self, from: &Value) -> Result<Value> {
        let mut state = self.call("petanque/run", json!({"st": from["st"], "tac": STEP}))?;
        ensure!(state["hash"] != from["hash"], "the step has changed nothing");
        Ok(state["st"].take())
    }

    fn free(&mut self, states: Vec<Value>) -> Result<()> {
        ensure!(states.iter().all(Value::is_u64), "a step has failed");
        self.call("quod/free", json!({"sts": states})).map(drop)
    }

    fn resident_kibibytes(&self) -> Result<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id()));
        let status = status.context("measuring memory needs Linux's /proc")?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("no VmRSS")?;
        Ok(line.trim_end_matches("kB").trim().parse()?)
    }
}

/// Times `steps` steps in each way, freeing their states included, then runs and frees one state `rounds` times.
pub fn run(steps: usize, rounds: usize) -> Result<Measurements> {
    ensure!(steps >= STATEMENTS.len() && rounds >= 10, "too few steps or rounds");
    let (folder, steps) = (TempDir::new()?, steps.next_multiple_of(STATEMENTS.len()));
    let rate = |time: Duration| steps as f64 / time.as_secs_f64();
    let coqc = rate(coqc_time(folder.path(), steps)?);

    std::fs::write(folder.path().join("Goals.v"), script(STATEMENTS.len(), ""))?;
    let mut client = Client::new(folder.path())?;
    let start = |number| client.call("petanque/start", json!({"uri": "Goals.v", "thm": format!("lemma{number}")}));
    let starts: Vec<Value> = (0..STATEMENTS.len()).map(start).collect::<Result<_>>()?;

    let mut memory = Vec::new();
    for _ in 0..10 {
        for start in starts.iter().cycle().take(rounds / 10) {
            let state = client.step(start)?;
            client.free(vec![state])?;
        }
        memory.push(client.resident_kibibytes()?);
    }
    let run = rate(time(|| {
        let states = starts.iter().cycle().take(steps).map(|start| client.step(start)).collect::<Result<_>>()?;
        client.free(states)
    })?);
    let parallel = rate(time(|| {
        starts.iter().try_for_each(|start| {
            let outcomes =
                client.call("quod/try", json!({"st": start["st"], "tacs": vec![STEP; steps / starts.len()]}))?;
            client.free(outcomes.as_array().context("no outcomes")?.iter().map(|it| it["st"].clone()).collect())
        })
    })?);
    Ok(Measurements { coqc, run, parallel, memory })
}
