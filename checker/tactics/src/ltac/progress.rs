//! Whether a tactic has changed a goal, as `progress`, `repeat` and `||` ask.

use quod_elab::{Checkpoint, Engine, Evars, Local};
use quod_kernel::{EvarId, Kind, Term, with_stack};

use crate::Goal;

/// A tactic that turned `goal` into `subgoals` since `checkpoint` has made no progress if there is one subgoal with
/// the same hypotheses and conclusion, and no evar of the goal has been assigned.
pub fn has_progressed(engine: &Engine, checkpoint: &Checkpoint, goal: Goal, subgoals: &[Goal]) -> bool {
    let [subgoal] = *subgoals else { return true };
    let (old, new) = (&engine.evars[goal], &engine.evars[subgoal]);
    let same =
        |old: &Term, new: &Term| old.same(new) || engine.same_term(&engine.instantiate(old), &engine.instantiate(new));
    let same_local = |(old, new): (&Local, &Local)| {
        let same_value = match (&old.value, &new.value) {
            (Some(old), Some(new)) => same(old, new),
            (old, new) => old.is_none() && new.is_none(),
        };
        old.name == new.name && same_value && same(&old.ty, &new.ty)
    };
    let same_context = old.context.same(&new.context)
        || (old.context.len() == new.context.len() && old.context.iter().zip(new.context.iter()).all(same_local));
    if !same_context || !same(&old.ty, &new.ty) {
        return true;
    }
    let assigned: Vec<EvarId> =
        engine.evars.assigned_since(checkpoint).filter(|&evar| evar != goal && !checkpoint.precedes(evar)).collect();
    let mut parts = old.context.iter().flat_map(|local| local.value.iter().chain([&local.ty])).chain([&old.ty]);
    !assigned.is_empty() && parts.any(|part| mentions(&engine.evars, part, &assigned))
}

/// Whether one of `wanted` is in `term` or in the values of its other evars.
fn mentions(evars: &Evars, term: &Term, wanted: &[EvarId]) -> bool {
    let mut found = false;
    term.visit(|subterm| {
        if let Kind::Evar(evar, _) = subterm.kind() {
            let inside = |value| with_stack(|| mentions(evars, value, wanted));
            found = found || wanted.contains(evar) || evars[*evar].value().is_some_and(inside);
        }
        !found && subterm.has_evar()
    });
    found
}
