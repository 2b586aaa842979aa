//! `f_equal`: an equation between two applications follows from the equations between their arguments.

use quod_elab::unify::Options;
use quod_elab::{Context, Engine, Result};
use quod_kernel::{Kind, Relation, Term};

use super::congruence::congruence;
use super::equation::Equation;
use super::motive::is_well_typed;
use crate::goal::Goals;
use crate::{Goal, logic};

/// The equations that hold by reflexivity are closed. A goal of any other shape is left as it is.
pub(super) fn f_equal(engine: &mut Engine, goal: Goal) -> Result<Vec<Goal>> {
    let (context, conclusion) = (engine.context(goal), engine.conclusion(goal));
    let Some([ty, left, right]) = logic::as_equality(&conclusion) else { return Ok(vec![goal]) };
    let [left, right] = [left, right]
        .map(|side| if let Kind::Numeral(numeral) = side.kind() { numeral.unfold() } else { side.clone() });
    if left.args().is_empty() || left.args().len() != right.args().len() {
        return Ok(vec![goal]);
    }
    let checkpoint = engine.evars.checkpoint();
    let mut arguments = Vec::new();
    for (one, other) in left.args().iter().zip(right.args()).rev() {
        let (ty, other_ty) = (engine.type_of(&context, one)?, engine.type_of(&context, other)?);
        if !engine.unify_with(&context, &other_ty, &ty, Relation::Subtype, Options::TACTIC)? {
            engine.evars.restore(&checkpoint);
            return Ok(vec![goal]);
        }
        arguments.push((Equation::by_conversion(engine.tidy(&context, &ty)?, one.clone(), other.clone()), None));
    }
    arguments.reverse();
    for (equation, subgoal) in &mut arguments {
        if !engine.unify_with(&context, &equation.right, &equation.left, Relation::Equal, Options::TACTIC)? {
            let (open, proof) = engine.subgoal(goal, &context, equation.statement());
            (*subgoal, equation.proof) = (Some(open), proof);
        }
    }
    let mut goals: Vec<Goal> = arguments.iter().filter_map(|(_, subgoal)| *subgoal).collect();
    if left.head() == right.head()
        && let Some(proof) = argument_by_argument(engine, &context, ty, &left, &arguments)?
    {
        engine.evars.assign(goal, proof);
        return Ok(goals);
    }
    let implication =
        arguments.iter().rev().fold(conclusion.clone(), |rest, (equation, _)| Term::arrow(equation.statement(), rest));
    let (remainder, proof) = engine.subgoal(goal, &context, implication);
    engine.evars.assign(goal, Term::app(proof, arguments.into_iter().map(|(equation, _)| equation.proof)));
    if !congruence(engine, remainder)? {
        goals.insert(0, remainder);
    }
    Ok(goals)
}

/// Rewrites the arguments of `left` that have a subgoal, one at a time. `None` if a type depends on one of them.
fn argument_by_argument(
    engine: &mut Engine,
    context: &Context,
    ty: &Term,
    left: &Term,
    arguments: &[(Equation, Option<Goal>)],
) -> Result<Option<Term>> {
    let mut reached = Equation::by_conversion(ty.clone(), left.clone(), left.clone());
    for (position, (equation, _)) in arguments.iter().enumerate().filter(|(_, (_, subgoal))| subgoal.is_some()) {
        let mut parts = reached.right.args().to_vec();
        parts[position] = Term::rel(0);
        let image = Term::app(left.head().clone(), parts);
        if !is_well_typed(engine, context, &equation.ty, &logic::equality(ty.clone(), left.clone(), image.clone()))? {
            return Ok(None);
        }
        let right = image.instantiate_one(&equation.right);
        reached = reached.continued(equation, image, right);
    }
    Ok(Some(reached.proof))
}
