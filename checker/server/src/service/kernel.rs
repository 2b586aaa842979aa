//! The methods that quod adds.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use quod_driver::FileReport;
use quod_driver::interactive::{Finished, Snapshot};
use quod_driver::json::Listing;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::budget::{Budget, Stop};
use super::client::Client;
use super::failure::Failure;
use super::methods::{Answer, Work};
use super::petanque::{Described, Options};
use super::workers;

/// Even on few cores, this many tactics of one `quod/try` run at once, so that one that loops delays no other.
const FEWEST_LANES: usize = 8;

/// The `file` of what `quod/submit` reports.
const SOURCE_NAME: &str = "<source>";

#[derive(Deserialize)]
pub(super) struct Candidates {
    tacs: Vec<String>,
    timeout_ms: Option<u64>,
    opts: Option<Options>,
}

/// In the order of the tactics.
fn run_in_parallel(snapshot: &Snapshot, candidates: &Candidates, budget: &Budget) -> Vec<Result<Described, Failure>> {
    let (Candidates { tacs, timeout_ms, opts }, next) = (candidates, AtomicUsize::new(0));
    let attempt = |tactic| budget.within(*timeout_ms).spend(|| Ok(Described::new(snapshot.run(tactic)?, *opts)));
    let lane = || {
        let positions = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        positions.map_while(|position| Some((position, attempt(tacs.get(position)?)))).collect::<Vec<_>>()
    };
    let lanes = thread::available_parallelism().map_or(1, usize::from).max(FEWEST_LANES).min(tacs.len());
    let mut outcomes = thread::scope(|scope| {
        let others: Vec<_> = (1..lanes).map_while(|_| workers::spawn(scope, lane).ok()).collect();
        let mut outcomes = lane();
        for other in others {
            outcomes.extend(other.join().unwrap_or_else(|payload| std::panic::resume_unwind(payload)));
        }
        outcomes
    });
    outcomes.sort_by_key(|(position, _)| *position);
    outcomes.into_iter().map(|(_, outcome)| outcome).collect()
}

pub(super) fn try_each(snapshot: Arc<Snapshot>, candidates: Candidates) -> Work {
    Box::new(move |client, budget| {
        let outcomes = run_in_parallel(&snapshot, &candidates, budget);
        if budget.is_cancelled() {
            return Err(Stop::Cancelled.into());
        }
        let outcome = |outcome: Result<Described, Failure>| match outcome {
            Ok(described) => described.hand_to(client),
            Err(failure) => json!({"error": failure.to_json()}),
        };
        Ok(outcomes.into_iter().map(outcome).collect())
    })
}

pub(super) fn finish(_: &Client, snapshot: &Snapshot, _: IgnoredAny) -> Answer {
    let (mut verdict, refusal) = match snapshot.finish() {
        Ok(Finished { name, assumptions, digests, refusal }) => {
            let (statement, evidence) = (digests.statement.to_string(), digests.evidence.to_string());
            (json!({"name": name, "assumptions": assumptions, "statement": statement, "evidence": evidence}), refusal)
        }
        Err(refusal) => (json!({"assumptions": []}), Some(refusal)),
    };
    verdict["ok"] = refusal.is_none().into();
    if let Some(refusal) = refusal {
        verdict["evidence"] = Value::Null;
        verdict["reason"] = json!({"code": refusal.code, "message": refusal.full_text()});
    }
    Ok(verdict)
}

#[derive(Deserialize)]
pub(super) struct Submission {
    source: String,
    opts: Option<Options>,
}

pub(super) fn submit(client: &Client, snapshot: &Snapshot, Submission { source, opts }: Submission) -> Answer {
    let (next, transcript, declarations) = snapshot.submit(&source);
    let (diagnostics, output) = (transcript.diagnostics.clone(), transcript.output.clone());
    let report = FileReport { text: source.into(), diagnostics, output, declarations, ..FileReport::default() };
    let Listing { declarations, diagnostics, output } = Listing::of([(SOURCE_NAME, &report)]);
    let mut result = Described::new((next, transcript), opts).hand_to(client);
    result["declarations"] = json!(declarations);
    result["diagnostics"] = json!(diagnostics);
    result["output"] = json!(output);
    Ok(result)
}

#[derive(Deserialize)]
pub(super) struct Term {
    term: String,
}

pub(super) fn infer(_: &Client, snapshot: &Snapshot, Term { term }: Term) -> Answer {
    Ok(json!({"type": snapshot.infer(&term)?}))
}

pub(super) fn evaluate(_: &Client, snapshot: &Snapshot, Term { term }: Term) -> Answer {
    Ok(json!({"value": snapshot.evaluate(&term)?}))
}

#[derive(Deserialize)]
pub(super) struct Sides {
    left: String,
    right: String,
}

pub(super) fn convertible(_: &Client, snapshot: &Snapshot, Sides { left, right }: Sides) -> Answer {
    Ok(json!({"equal": snapshot.convertible(&left, &right)?}))
}

#[derive(Deserialize)]
pub(super) struct Named {
    name: String,
}

pub(super) fn assumptions(_: &Client, snapshot: &Snapshot, Named { name }: Named) -> Answer {
    Ok(json!({"assumptions": snapshot.assumptions(&name)?}))
}

#[derive(Deserialize)]
pub(super) struct States {
    sts: Vec<u64>,
}

/// The states are unknown at once. Taking them apart may be slow, so a worker does that.
pub(super) fn free(client: &Client, States { sts }: States) -> Work {
    let forgotten = client.forget(&sts);
    Box::new(move |_, _| {
        drop(forgotten);
        Ok(Value::Null)
    })
}

pub(super) fn status(client: &Client) -> Value {
    let (service, count) = (client.service, |counter: &AtomicUsize| counter.load(Ordering::Relaxed));
    json!({"clients": count(&service.clients), "states": count(&service.states), "requests": count(&service.requests)})
}
