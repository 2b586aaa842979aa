//! `dependent rewrite` and `cutrewrite`, which replace as `inversion` does.

use quod_elab::pretype::Expected;
use quod_elab::{Engine, Result, fail};
use quod_kernel::Name;
use quod_syntax::Orientation;

use super::Equation;
use super::replacement::{Outcome, Replacement};
use crate::goal::replace_hypothesis;
use crate::{Call, Delayed, Goal, Goals};

pub(super) fn dependent_rewrite(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let context = engine.context(goal);
    let typed = call.get::<Delayed>(1)?.closed(engine, &context, Expected::Anything)?;
    let Some(equation) = Equation::of(engine, &context, typed.term, &typed.ty)? else {
        fail!(TacticFailed, "No primitive equality found in \"{}\".", typed.ty);
    };
    Ok(vec![replace(engine, goal, &equation, call.get(0)?, call.get(2)?)?])
}

/// The equation is left to be proved, after the main goal.
pub(super) fn cut_rewrite(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let context = engine.context(goal);
    let statement = call.get::<Delayed>(1)?.closed(engine, &context, Expected::Type)?.term;
    let (side, proof) = engine.subgoal(goal, &context, statement.clone());
    let Some(equation) = Equation::of(engine, &context, proof, &statement)? else {
        fail!(TacticFailed, "\"{}\" is not an equation.", statement);
    };
    Ok(vec![replace(engine, goal, &equation, call.get(0)?, call.get(2)?)?, side])
}

fn replace(
    engine: &mut Engine,
    goal: Goal,
    equation: &Equation,
    orientation: Orientation,
    place: Option<Name>,
) -> Result<Goal> {
    let (context, equation) = (engine.context(goal), equation.oriented(orientation));
    let hypothesis = place.map(|name| engine.hypothesis(goal, name)).transpose()?;
    let old = hypothesis.as_ref().map_or_else(|| engine.conclusion(goal), |local| local.ty.clone());
    match (Replacement::by(&equation).apply(engine, &context, &old)?, hypothesis) {
        (Outcome::Unchanged, _) => Ok(goal),
        (Outcome::IllTyped, _) => {
            fail!(TacticFailed, "Abstracting over \"{}\" leads to an ill-typed term.", equation.left)
        }
        (Outcome::Changed { family, statement }, Some(local)) => {
            replace_hypothesis(engine, goal, local.name, statement, equation.transport(&family, local.var()))
        }
        (Outcome::Changed { family, statement }, None) => {
            let (rewritten, proof) = engine.subgoal(goal, &context, statement);
            engine.evars.assign(goal, equation.reversed().transport(&family, proof));
            Ok(rewritten)
        }
    }
}
