//! Proof search: `auto`, `eauto` and `trivial` over hints, and `tauto`, `intuition` and `firstorder` for logic.

mod auto;
mod eauto;
mod firstorder;
mod hints;
pub(crate) mod instances;
mod intuition;
mod leaf;
mod resolve;

use quod_elab::{Engine, Result};
use quod_syntax::HintDatabases;

use self::hints::{Hypotheses, Search};
use crate::{Call, Delayed, Goal, Primitive};

const DEFAULT_DEPTH: usize = 5;

pub const TACTICS: &[Primitive] = &[
    Primitive::new("trivial [using <uconstr,+>] <hint_databases>", trivial),
    Primitive::new("info_trivial [using <uconstr,+>] <hint_databases>", trivial),
    Primitive::new("debug trivial [using <uconstr,+>] <hint_databases>", trivial),
    Primitive::new("auto <natural?> [using <uconstr,+>] <hint_databases>", auto),
    Primitive::new("info_auto <natural?> [using <uconstr,+>] <hint_databases>", auto),
    Primitive::new("debug auto <natural?> [using <uconstr,+>] <hint_databases>", auto),
    Primitive::new("eauto <natural?> [using <uconstr,+>] <hint_databases>", eauto),
    Primitive::new("dfs eauto <natural?> [using <uconstr,+>] <hint_databases>", eauto),
    Primitive::new("info_eauto <natural?> [using <uconstr,+>] <hint_databases>", eauto),
    Primitive::new("debug eauto <natural?> [using <uconstr,+>] <hint_databases>", eauto),
    Primitive::new("autounfold <hint_databases> <clause>", hints::autounfold),
    Primitive::new("typeclasses eauto <natural?> <hint_databases>", instances::run),
    Primitive::new("autoapply <constr> with <ident>", instances::autoapply),
    Primitive::new("is_connective <constr>", intuition::is_connective),
    Primitive::new("tauto", intuition::tauto),
    Primitive::new("intuition <tactic?>", intuition::intuition),
    Primitive::new("firstorder <tactic?> [using <reference,+>] [with <ident+>]", firstorder::firstorder),
    Primitive::new("gintuition <tactic?>", firstorder::gintuition),
];

/// Runs a search with the lemmas at the position `first` of the call and the databases after them. One that finds
/// nothing leaves the goal as it was.
fn attempt(
    engine: &mut Engine,
    goal: Goal,
    call: &Call,
    first: usize,
    run: impl FnOnce(&mut Search, &Hypotheses) -> Result<bool>,
) -> Result<Vec<Goal>> {
    let (lemmas, databases): (Option<Vec<Delayed>>, HintDatabases) = (call.get(first)?, call.get(first + 1)?);
    Search::new(engine, goal, &lemmas.unwrap_or_default(), &databases)?.attempt(goal, run)
}

fn trivial(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    attempt(engine, goal, call, 0, |search, hypotheses| search.trivial(goal, hypotheses))
}

fn auto(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let depth = call.get::<Option<usize>>(0)?.unwrap_or(DEFAULT_DEPTH);
    attempt(engine, goal, call, 1, |search, hypotheses| search.auto(goal, hypotheses, depth))
}

fn eauto(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let depth = call.get::<Option<usize>>(0)?.unwrap_or(DEFAULT_DEPTH);
    attempt(engine, goal, call, 1, |search, hypotheses| search.eauto(goal, hypotheses, depth))
}
