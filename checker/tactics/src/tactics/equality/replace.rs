//! `replace`: rewriting with an equation that is stated on the spot.

use quod_elab::pretype::Expected;
use quod_elab::{Engine, Result, fail};
use quod_kernel::{Relation, Term};
use quod_syntax::{Bindings, Clause, Orientation, WithBindings};

use super::equation::Equation;
use super::relation::symmetry;
use super::rewrite::{EvarPolicy, Rewriter};
use crate::goal::{Goals, add_hypothesis};
use crate::tactics::context::clear;
use crate::tactics::exact::assumption;
use crate::{Call, Closure, Delayed, Goal, logic};

fn rewrite_by(
    engine: &mut Engine,
    goal: Goal,
    proof: Term,
    orientation: Orientation,
    clause: Option<&Clause>,
) -> Result<Goal> {
    let mut rewriter = Rewriter { main: goal, conditions: Vec::new(), evars: EvarPolicy::Assign, by: None };
    let lemma = WithBindings { term: Delayed::from_term(proof), bindings: Bindings::None };
    rewriter.in_clause(engine, &lemma, orientation, clause)?;
    Ok(rewriter.main)
}

/// `replace old with new` leaves `new = old` to prove, unless a hypothesis says so. `old` need not occur.
/// Its holes, even those for instances, are filled by the rewriting.
pub(super) fn run(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let (context, clause) = (engine.context(goal), call.get::<Option<Clause>>(2)?);
    let first = engine.evars.next_id();
    let old = call.get::<Delayed>(0)?.unresolved(engine, &context)?;
    let ty = engine.refresh_sort(&old.ty);
    let new = call.get::<Delayed>(1)?.elaborate(engine, &context, Expected::Of(ty.clone()))?;
    let statement = logic::equality(ty, new.term, old.term);
    let (equation, proof) = engine.subgoal(goal, &context, statement.clone());
    let name = context.temporary_name();
    let main = add_hypothesis(engine, goal, name, statement.clone(), proof)?;
    let rewritten = engine
        .attempt(|engine| rewrite_by(engine, main, Term::var(name), Orientation::RightToLeft, clause.as_ref()))?;
    let main = clear(engine, rewritten.unwrap_or(main), &[name])?;
    engine.require_resolved(&statement, first)?;
    if assumption(engine, equation)? || reversed_assumption(engine, equation)? {
        return Ok(vec![main]);
    }
    match call.get::<Option<Closure>>(3)? {
        Some(by) => by.solve(engine, equation).map(|()| vec![main]),
        None => Ok(vec![main, equation]),
    }
}

fn reversed_assumption(engine: &mut Engine, goal: Goal) -> Result<bool> {
    let checkpoint = engine.evars.checkpoint();
    let reversed = symmetry(engine, goal)?;
    let is_proved = assumption(engine, reversed)?;
    if !is_proved {
        engine.evars.restore(&checkpoint);
    }
    Ok(is_proved)
}

/// `replace term` rewrites with the newest hypothesis that has `term` for a side.
pub(super) fn run_by_assumption(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let context = engine.context(goal);
    let term = call.get::<Delayed>(1)?.closed(engine, &context, Expected::Anything)?.term;
    let orientations = match call.get(0)? {
        Orientation::LeftToRight => &[Orientation::LeftToRight, Orientation::RightToLeft][..],
        Orientation::RightToLeft => &[Orientation::RightToLeft],
    };
    for local in context.iter().map(|local| local.map(|part| engine.instantiate(part))).collect::<Vec<_>>() {
        let Some(equation) = Equation::visible(local.var(), &local.ty) else { continue };
        for &orientation in orientations {
            if engine.convertible(&context, equation.sides(orientation).0, &term, Relation::Equal)? {
                return Ok(vec![rewrite_by(
                    engine,
                    goal,
                    local.var(),
                    orientation,
                    call.get::<Option<Clause>>(2)?.as_ref(),
                )?]);
            }
        }
    }
    fail!(TacticFailed, "No hypothesis equates \"{}\" with another term.", term)
}
