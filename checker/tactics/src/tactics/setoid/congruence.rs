//! Goals that relate two applications of one function: `f_equiv`, and the instances of `Proper` that follow from others.

use quod_elab::{Engine, EvarRole, Local, Result, fail};
use quod_kernel::Term;

use super::change::{Change, Step, dependent_arguments};
use super::justify::Justifier;
use super::vocabulary::{Directed, MORPHISMS, Slot, arguments_of, is_loaded, split_signature};
use crate::tactics::equality::reflexivity;
use crate::{Call, Goal, Goals};

/// From `R (f a) (f b)` to the relation between `a` and `b` that `f` respects.
pub(super) fn f_equiv(engine: &mut Engine, goal: Goal, _: &Call) -> Result<Vec<Goal>> {
    let (context, conclusion) = (engine.context(goal), engine.conclusion(goal));
    let ([parameters @ .., from, to], true) = (conclusion.args(), is_loaded(engine)) else {
        fail!(TacticFailed, "\"{}\" is not an instance of a declared relation.", conclusion)
    };
    let wanted = Directed::forward(Term::app(conclusion.head().clone(), parameters.iter().cloned()));
    let (first, mut proof) = (engine.evars.next_id(), None);
    if from.head() == to.head() && from.args().len() == to.args().len() {
        let dependent = dependent_arguments(engine, &context, from.head(), from.args().iter())?;
        let arguments = from.args().iter().zip(to.args()).zip(dependent).map(|((from, to), is_dependent)| {
            let step = if is_dependent || engine.same_term(from, to) { Step::Same } else { Step::Assumed };
            Change { from: from.clone(), to: if is_dependent { from.clone() } else { to.clone() }, step }
        });
        let change = Change::applied(Change::same(from.head()), arguments.collect());
        if engine.unify(&context, &change.to, to, quod_kernel::Relation::Equal)? {
            proof = Justifier::new(goal).prove(engine, &context, &change, &wanted)?;
        }
    }
    let Some(proof) = proof else {
        return match reflexivity(engine, goal)? {
            true => Ok(Vec::new()),
            false => fail!(TacticFailed, "No declared morphism relates \"{}\" to \"{}\".", from, to),
        };
    };
    engine.evars.assign(goal, proof);
    let mut subgoals: Vec<Goal> = engine.evars.unassigned_from(first).collect();
    subgoals.retain(|&subgoal| engine.evars[subgoal].role == EvarRole::Goal);
    let mut open = Vec::new();
    for subgoal in subgoals {
        if !reflexivity(engine, subgoal)? {
            open.push(subgoal);
        }
    }
    Ok(open)
}

/// Proves `Proper signature (f a)` from an instance for `f` with a stronger signature, or by reflexivity.
pub(super) fn derive_proper(engine: &mut Engine, goal: Goal, _: &Call) -> Result<Vec<Goal>> {
    let (mut context, conclusion) = (engine.context(goal), engine.conclusion(goal));
    let known = |[_, signature, _]: &&[Term; 3]| !Directed::forward(signature.clone()).is_unknown();
    let Some([_, signature, function]) = arguments_of(&conclusion, MORPHISMS, "Proper").filter(known) else {
        fail!(TacticFailed, "\"{}\" does not ask for a known signature.", conclusion)
    };
    let (outer, mut wanted) = (context.len(), Directed::forward(signature.clone()));
    let mut arguments: Vec<Change> = function.args().iter().map(Change::same).collect();
    while let Some((ty, slot, result)) = split_signature(engine, &context, &wanted)? {
        let mut assume = |ty: Term| {
            let local;
            (context, local) = context.open(ty, None);
            local.var()
        };
        let left = assume(ty.clone());
        arguments.push(match slot {
            Slot::Shared => Change::same(&left),
            Slot::Related(relation) => {
                let right = assume(ty);
                let proof = assume(Term::app(relation.relation.clone(), [left.clone(), right.clone()]));
                let [from, to] = relation.order(&left, &right);
                Change { from, to, step: Step::Proved(relation, proof) }
            }
        });
        wanted = result;
    }
    let change = Change::applied(Change::same(function.head()), arguments);
    let Some(proof) = Justifier::new(goal).prove(engine, &context, &change, &wanted)? else {
        fail!(TacticFailed, "No declared morphism gives \"{}\".", conclusion)
    };
    let proof = Local::bind_all(&context.split_at(outer).1, &engine.instantiate(&proof), Term::lambda);
    engine.evars.assign(goal, proof);
    Ok(Vec::new())
}
