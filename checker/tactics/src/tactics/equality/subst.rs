//! `subst`: replaces a variable everywhere by the term that it equals, and clears both it and the equation.

use quod_elab::{Context, Engine, Local, Result, error, fail};
use quod_kernel::{Kind, Name, Term};
use quod_syntax::{Bindings, Clause, Orientation, WithBindings};

use super::equation::Equation;
use super::likeness::{as_equation, as_heterogeneous};
use super::rewrite::{EvarPolicy, Rewriter};
use crate::goal::{Goals, Place, depends_on, insert, remove, replace_hypothesis, used_through_global};
use crate::tactics::context::{arguments_for, clear, dependents};
use crate::{Call, Delayed, Goal, logic};

const ORIENTATIONS: [Orientation; 2] = [Orientation::LeftToRight, Orientation::RightToLeft];

pub(super) fn run(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let variables: Vec<Name> = call.get(0)?;
    if variables.is_empty() {
        return Ok(vec![subst_all(engine, goal)?]);
    }
    Ok(vec![variables.into_iter().try_fold(goal, |goal, variable| subst_variable(engine, goal, variable))?])
}

/// The variable that rewriting in that direction replaces, unless the other side has it too.
fn defined_variable([left, right]: [&Term; 2], orientation: Orientation) -> Option<Name> {
    let (side, value) = if orientation == Orientation::LeftToRight { (left, right) } else { (right, left) };
    let &Kind::Var(name) = side.kind() else { return None };
    let mut occurs = false;
    value.visit(|part| {
        occurs |= part == side;
        part.may_mention_var(name) && !matches!(part.kind(), Kind::Evar(..))
    });
    (!occurs).then_some(name)
}

/// The two sides, if `local` visibly states an equality or a `JMeq`.
fn stated_sides(engine: &Engine, local: &Local) -> Option<[Term; 2]> {
    let statement = engine.evars.resolve_head(&local.ty);
    let sides = match logic::as_equality(&statement) {
        Some([_, left, right]) => [left, right],
        None => as_heterogeneous(&statement).map(|[_, left, _, right]| [left, right])?,
    };
    Some(sides.map(|side| engine.instantiate(side)))
}

/// [`substitute`], after a `JMeq` has been made an equality. `None` if it cannot be.
fn substitute_stated(
    engine: &mut Engine,
    mut goal: Goal,
    name: Name,
    orientation: Orientation,
) -> Result<Option<Goal>> {
    let statement = engine.hypothesis(goal, name)?.ty;
    if as_heterogeneous(&statement).is_some() {
        let homogeneous = engine.attempt(|engine| {
            let Some(equation) = as_equation(engine, &engine.context(goal), Term::var(name), &statement)? else {
                fail!(TacticFailed, "The sides of {} have different types.", name)
            };
            replace_hypothesis(engine, goal, name, equation.statement(), equation.proof)
        })?;
        let Some(homogeneous) = homogeneous else { return Ok(None) };
        goal = homogeneous;
    }
    substitute(engine, goal, name, orientation).map(Some)
}

/// Whether `variable` belongs to a section, and the goal uses a declaration that takes it silently.
fn is_used_silently(engine: &Engine, goal: Goal, variable: Name) -> bool {
    let entry = &engine.evars[goal];
    engine.world.section_context().contains(variable)
        && (entry.context.iter().map(|local| &local.ty).chain([&entry.ty]))
            .any(|term| used_through_global(engine, term, &[variable]).is_some())
}

/// Uses each equation in turn, oldest first, and prefers to replace its left side. Local definitions stay.
pub fn subst_all(engine: &mut Engine, mut goal: Goal) -> Result<Goal> {
    let equations = engine
        .context(goal)
        .iter()
        .filter(|local| stated_sides(engine, local).is_some())
        .map(|local| local.name)
        .collect::<Vec<_>>();
    for name in equations.into_iter().rev() {
        let context = engine.context(goal);
        let Some(sides) = context.get(name).and_then(|local| stated_sides(engine, local)) else { continue };
        let is_free = |variable| {
            context.get(variable).is_some_and(|local| local.value.is_none())
                && !is_used_silently(engine, goal, variable)
        };
        if let Some(orientation) = ORIENTATIONS
            .into_iter()
            .find(|&orientation| defined_variable(sides.each_ref(), orientation).is_some_and(is_free))
        {
            goal = substitute_stated(engine, goal, name, orientation)?.unwrap_or(goal);
        }
    }
    Ok(goal)
}

/// Unfolds a local definition, and otherwise uses the oldest equation that defines `variable`.
pub fn subst_variable(engine: &mut Engine, goal: Goal, variable: Name) -> Result<Goal> {
    if let Some(value) = engine.hypothesis(goal, variable)?.value {
        return unfold_everywhere(engine, goal, variable, &value);
    }
    if is_used_silently(engine, goal, variable) {
        fail!(TacticFailed, "Section variable {} occurs implicitly in a global declaration of the goal.", variable);
    }
    for local in engine.context(goal).to_vec() {
        let Some(sides) = stated_sides(engine, &local) else { continue };
        if let Some(orientation) = ORIENTATIONS
            .into_iter()
            .find(|&orientation| defined_variable(sides.each_ref(), orientation) == Some(variable))
            && let Some(substituted) = substitute_stated(engine, goal, local.name, orientation)?
        {
            return Ok(substituted);
        }
    }
    fail!(TacticFailed, "Cannot find any non-recursive equality over {}.", variable)
}

/// `local` after the substitution, in the form in which new goals are shown.
fn substituted(engine: &Engine, context: &Context, local: &Local, substitution: &[(Name, Term)]) -> Result<Local> {
    let change = |part: &Term| engine.tidy(context, &engine.instantiate(part).substitute_vars(substitution));
    Ok(Local::new(local.name, change(&local.ty)?, local.value.as_ref().map(change).transpose()?))
}

fn unfold_everywhere(engine: &mut Engine, goal: Goal, variable: Name, value: &Term) -> Result<Goal> {
    let (old, substitution) = (engine.context(goal), [(variable, value.clone())]);
    let (mut context, later) = old.split_at(old.position(variable).unwrap_or(0));
    for local in later.into_iter().skip(1) {
        context = context.push(if depends_on(engine, &local, variable) {
            substituted(engine, &old, &local, &substitution)?
        } else {
            local
        });
    }
    let mut conclusion = engine.conclusion(goal);
    if conclusion.mentions_var(variable) {
        conclusion = engine.tidy(&old, &conclusion.substitute_vars(&substitution))?;
    }
    Ok(engine.restate(goal, &context, conclusion))
}

/// Rewrites everywhere with the hypothesis `name`, whose replaced side is a variable, and clears both if it can.
pub fn substitute(engine: &mut Engine, goal: Goal, name: Name, orientation: Orientation) -> Result<Goal> {
    let Some(equation) = Equation::of_hypothesis(engine, goal, name)? else {
        fail!(TacticFailed, "{} is not an equation.", name)
    };
    let Some(variable) = defined_variable([&equation.left, &equation.right], orientation) else {
        fail!(TacticFailed, "{} does not define a variable.", name)
    };
    let old = engine.context(goal);
    let affected = dependents(engine, &old, &[variable, name]);
    let changing: Vec<Name> = affected.iter().map(|local| local.name).chain([variable]).collect();
    let value = engine.without_variables(equation.sides(orientation).1, &changing).map_err(|used| {
        error!(TacticFailed, "Cannot replace {}: {} uses {}, which depends on it.", variable, name, used)
    })?;
    let affected: Vec<Local> = affected.iter().map(|local| local.map(|part| engine.instantiate(part))).collect();
    let conclusion = engine.conclusion(goal);
    if affected.is_empty() && !conclusion.mentions_var(variable) && !conclusion.mentions_var(name) {
        return clear(engine, goal, &[variable, name]);
    }
    let substitution = [(variable, value.clone()), (name, logic::reflexivity(equation.ty.clone(), value))];
    let updated =
        affected.iter().map(|local| substituted(engine, &old, local, &substitution)).collect::<Result<Vec<Local>>>()?;
    let new_conclusion = engine.tidy(&old, &conclusion.substitute_vars(&substitution))?;
    let context = rearranged(engine, &old, &updated)?;
    let (context, new_conclusion) = engine
        .attempt(|engine| remove(engine, &context, &new_conclusion, &[variable, name]))?
        .unwrap_or((context, new_conclusion));

    let statement = Local::bind_all(&affected, &conclusion, Term::pi);
    let declared = engine.hypothesis(goal, variable)?;
    if declared.value.is_some() || declared.ty != equation.ty || is_used_silently(engine, goal, variable) {
        let general = [Local::assume(variable, equation.ty.clone()), Local::assume(name, equation.statement())];
        engine.check(&old, &Local::bind_all(&general, &statement, Term::pi))?;
    }
    let (next, proof) = engine.subgoal(goal, &context, new_conclusion);
    let proof = Local::bind_all(&updated, &proof, Term::lambda);
    let proof =
        equation.undo_rewriting(engine, &old, orientation, &statement.abstract_vars(&[variable, name]), proof)?;
    engine.evars.assign(goal, Term::app(proof, arguments_for(&affected)));
    Ok(next)
}

/// Puts each of `updated`, oldest first, just below the nearest unchanged hypothesis that was above it. Neighbours
/// thus come back in reverse order, as they do in Rocq.
fn rearranged(engine: &Engine, old: &Context, updated: &[Local]) -> Result<Context> {
    let first = updated.first().and_then(|local| old.position(local.name)).unwrap_or(old.len());
    let (mut context, later) = old.split_at(first);
    let mut places = Vec::with_capacity(updated.len());
    for local in later {
        if updated.get(places.len()).is_some_and(|next| next.name == local.name) {
            places.push(context.split_last().map_or(Place::First, |(above, _)| Place::Below(above.name)));
        } else {
            context = context.push(local);
        }
    }
    updated
        .iter()
        .zip(places)
        .try_fold(context, |context, (local, place)| insert(engine, &context, local.clone(), place))
}

/// The intro patterns `->` and `<-` on the hypothesis `name`, which they clear. The main goal comes first.
pub fn rewrite_pattern(engine: &mut Engine, goal: Goal, name: Name, orientation: Orientation) -> Result<Vec<Goal>> {
    if Equation::of_hypothesis(engine, goal, name)?
        .is_some_and(|equation| defined_variable([&equation.left, &equation.right], orientation).is_some())
    {
        return Ok(vec![substitute(engine, goal, name, orientation)?]);
    }
    let mut goals = rewrite_by_proof(engine, goal, Term::var(name), orientation, None)?;
    if let Some(main) = goals.first_mut() {
        *main = clear(engine, *main, &[name])?;
    }
    Ok(goals)
}

/// `rewrite` with a term that is already elaborated. The main goal comes first.
pub fn rewrite_by_proof(
    engine: &mut Engine,
    goal: Goal,
    proof: Term,
    orientation: Orientation,
    clause: Option<&Clause>,
) -> Result<Vec<Goal>> {
    let mut rewriter = Rewriter { main: goal, conditions: Vec::new(), evars: EvarPolicy::Assign, by: None };
    let lemma = WithBindings { term: Delayed::from_term(proof), bindings: Bindings::None };
    rewriter.in_clause(engine, &lemma, orientation, clause)?;
    Ok(rewriter.goals())
}
