//! The second half of generalised rewriting: a proof that a change respects the relation that its place asks for.
//!
//! The demand travels from the root to the leaves. At each function an instance of `Proper` is chosen whose result
//! meets it, and the signature of that instance makes the demands on the arguments.

use quod_elab::{Context, Engine, EvarRole, Result};
use quod_kernel::{Kind, Path, Term, with_stack};
use rustc_hash::FxHashSet;

use super::change::{Change, Step, dependent_arguments};
use super::vocabulary::{
    BASICS, CONNECTIVES, Directed, MORPHISMS, Property, Slot, arguments_of, carrier, constant, flipped, split_signature,
};
use super::weakening::{Morphism, Weakening, self_related, unify};
use crate::search::instances::Resolution;
use crate::tactics::equality::Equation;
use crate::{Goal, Goals, logic};

/// The instance for `iff` of each connective, with the number of its parameters. These need no search.
const IFF_MORPHISMS: [(&str, usize, &str); 7] = [
    ("and", 0, "and_iff_morphism"),
    ("or", 0, "or_iff_morphism"),
    ("not", 0, "not_iff_morphism"),
    ("impl", 0, "iff_iff_iff_impl_morphism"),
    ("iff", 0, "iff_iff_morphism"),
    ("ex", 1, "ex_iff_morphism"),
    ("all", 1, "all_iff_morphism"),
];

fn connective_instance(engine: &Engine, function: &Term) -> Option<Term> {
    let (Kind::Const(head) | Kind::Ind(head)) = function.head().kind() else { return None };
    let (_, _, instance) =
        IFF_MORPHISMS.iter().find(|(name, count, _)| head.local == *name && *count == function.args().len())?;
    let is_standard = head.unit == BASICS || *head == logic::path(&head.local);
    (is_standard && engine.world.constant(Path::new(CONNECTIVES, instance)).is_some())
        .then(|| constant(CONNECTIVES, instance, function.args().iter().cloned()))
}

fn type_of(engine: &mut Engine, context: &Context, term: &Term) -> Result<Term> {
    let ty = engine.instantiate(&engine.type_of(context, term)?);
    Ok(engine.refresh_sort(&ty))
}

pub struct Justifier {
    /// The goal from which those of [`Step::Assumed`] arise.
    parent: Goal,
    /// The addresses of changes, with demands that they cannot meet.
    failures: FxHashSet<(usize, Directed)>,
}

impl Justifier {
    pub fn new(parent: Goal) -> Justifier {
        Justifier { parent, failures: FxHashSet::default() }
    }

    /// A proof that `wanted` relates the two sides of `change`. After `None` nothing has changed.
    pub fn prove(
        &mut self,
        engine: &mut Engine,
        context: &Context,
        change: &Change,
        wanted: &Directed,
    ) -> Result<Option<Term>> {
        engine.world.check_interrupt()?;
        let key = (std::ptr::from_ref(change).addr(), wanted.normal(engine, context)?);
        if self.failures.contains(&key) {
            return Ok(None);
        }
        let proof = undoing(engine, |engine| with_stack(|| self.by_step(engine, context, change, &key.1)))?;
        if proof.is_none() && !key.1.relation.has_evar() {
            self.failures.insert(key);
        }
        Ok(proof)
    }

    fn by_step(
        &mut self,
        engine: &mut Engine,
        context: &Context,
        change: &Change,
        wanted: &Directed,
    ) -> Result<Option<Term>> {
        match &change.step {
            Step::Same | Step::Assumed => {
                if wanted.is_unknown() {
                    let equality = Directed::equality(type_of(engine, context, &change.from)?);
                    if !unify(engine, context, &wanted.relation, &equality.relation)? {
                        return Ok(None);
                    }
                }
                let relation = engine.instantiate(&wanted.relation);
                if change.is_same() {
                    return self_related(engine, context, &change.from, &relation);
                }
                let relation = match wanted.is_converse {
                    true => flipped(&carrier(engine, context, &relation)?, &relation),
                    false => relation,
                };
                let statement = relation.apply_beta(&[change.from.clone(), change.to.clone()]);
                Ok(Some(engine.subgoal(self.parent, context, statement).1))
            }
            Step::Proved(known, proof) => Ok(Weakening::find(engine, context, change, known, wanted)?
                .map(|weakening| weakening.apply(proof.clone()))),
            Step::Abstracted(local, body) => {
                let Some((_, Slot::Shared, result)) = split_signature(engine, context, wanted)? else {
                    return Ok(None);
                };
                let proof = self.prove(engine, &context.push(local.clone()), body, &result)?;
                Ok(proof.map(|proof| local.lambda(&engine.instantiate(&proof))))
            }
            Step::Applied(head, arguments) => {
                let application = Application { context, change, head, arguments, wanted };
                let mut ways = [Justifier::by_morphism, Justifier::by_congruence];
                if change.is_equational() {
                    ways.reverse();
                }
                for way in ways {
                    if let Some(proof) = undoing(engine, |engine| way(self, engine, &application))? {
                        return Ok(Some(proof));
                    }
                }
                Ok(None)
            }
        }
    }

    /// Every function respects equality.
    fn by_congruence(&mut self, engine: &mut Engine, application: &Application) -> Result<Option<Term>> {
        let Application { context, change, head, arguments, wanted } = *application;
        // Asking whether an unchanged term is proper would lead back here.
        if head.is_same() && arguments.iter().all(Change::is_same) {
            let reflexivity = Property::Reflexive.proof(engine, context, &wanted.relation)?;
            return Ok(reflexivity.map(|reflexivity| Term::app(reflexivity, [change.from.clone()])));
        }
        let ty = type_of(engine, context, &change.from)?;
        let Some(weakening) = Weakening::find(engine, context, change, &Directed::equality(ty.clone()), wanted)? else {
            return Ok(None);
        };
        let parts: Vec<&Change> = std::iter::once(head).chain(arguments).collect();
        let mut current: Vec<Term> = parts.iter().map(|part| part.from.clone()).collect();
        let assembled = |terms: &[Term]| Term::app(terms[0].clone(), terms[1..].iter().cloned());
        let mut equation = Equation::by_conversion(ty, change.from.clone(), change.from.clone());
        for (position, part) in parts.into_iter().enumerate().filter(|(_, part)| !part.is_same()) {
            let ty = type_of(engine, context, &part.from)?;
            let Some(proof) = self.prove(engine, context, part, &Directed::equality(ty.clone()))? else {
                return Ok(None);
            };
            current[position] = Term::rel(0);
            let image = assembled(&current);
            current[position] = part.to.clone();
            let next = Equation { proof, ty, left: part.from.clone(), right: part.to.clone() };
            equation = equation.continued(&next, image, assembled(&current));
        }
        Ok(Some(weakening.apply(equation.proof)))
    }

    /// Tries each instance for the function with its unchanged arguments, then with fewer and fewer of them.
    fn by_morphism(&mut self, engine: &mut Engine, application: &Application) -> Result<Option<Term>> {
        let Application { context, head, arguments, .. } = *application;
        if !head.is_same() {
            let Step::Proved(signature, proof) = &head.step else { return Ok(None) };
            return self.by_signature(engine, application, 0, signature, proof);
        }
        let originals = || arguments.iter().map(|argument| &argument.from);
        let dependent = dependent_arguments(engine, context, &head.from, originals())?;
        let unchanged = arguments.iter().take_while(|argument| argument.is_same()).count();
        let fewest = dependent[..unchanged].iter().rposition(|&is_dependent| is_dependent).map_or(0, |last| last + 1);
        let partial = |count| Term::app(head.from.clone(), originals().take(count).cloned());
        if let Some(instance) = connective_instance(engine, &partial(fewest))
            && let Some([_, signature, _]) = arguments_of(&engine.type_of(context, &instance)?, MORPHISMS, "Proper")
            && let Some(proof) = self.by_instance(engine, application, fewest, signature, &instance)?
        {
            return Ok(Some(proof));
        }
        for count in (fewest..arguments.len().min(unchanged + 1)).rev() {
            let checkpoint = engine.evars.checkpoint();
            let ty = type_of(engine, context, &partial(count))?;
            let relations = Term::arrow(ty.clone(), Term::arrow(ty.clone(), Term::prop()));
            let signature = engine.evars.fresh(context, relations, EvarRole::Internal);
            let statement = constant(MORPHISMS, "Proper", [ty, signature.clone(), partial(count)]);
            let goal = engine.evars.next_id();
            let (instance, mut proof) = (engine.evars.fresh(context, statement, EvarRole::Internal), None);
            let is_found = Resolution::default().solve(engine, &[goal], 0, &mut |engine| {
                proof = self.by_instance(engine, application, count, &signature, &instance)?;
                Ok(proof.is_some())
            })?;
            if is_found {
                return Ok(proof);
            }
            engine.evars.restore(&checkpoint);
        }
        Ok(None)
    }

    /// A function that respects a signature respects its converse too. For an implication it is tried forwards first, as in Rocq.
    fn by_instance(
        &mut self,
        engine: &mut Engine,
        application: &Application,
        skipped: usize,
        signature: &Term,
        instance: &Term,
    ) -> Result<Option<Term>> {
        let first = application.wanted.is_converse && !application.wanted.is_implication();
        for is_converse in [first, !first] {
            let signature = Directed { relation: signature.clone(), is_converse };
            let proof =
                undoing(engine, |engine| self.by_signature(engine, application, skipped, &signature, instance))?;
            if proof.is_some() {
                return Ok(proof);
            }
        }
        Ok(None)
    }

    /// `proof` says that `signature` relates the two functions, which have their first `skipped` arguments.
    fn by_signature(
        &mut self,
        engine: &mut Engine,
        application: &Application,
        skipped: usize,
        signature: &Directed,
        proof: &Term,
    ) -> Result<Option<Term>> {
        let Application { context, change, head, arguments, wanted } = *application;
        let (mut result, mut slots) = (signature.clone(), Vec::new());
        for argument in &arguments[skipped..] {
            let Some((_, slot, rest)) = split_signature(engine, context, &result)? else { return Ok(None) };
            slots.push((argument, slot));
            result = rest;
        }
        let Some(weakening) = Weakening::find(engine, context, change, &result, wanted)? else { return Ok(None) };
        let mut premises = Vec::new();
        for (argument, slot) in slots {
            match slot {
                Slot::Shared if argument.is_same() => premises.push(vec![argument.from.clone()]),
                Slot::Shared => return Ok(None),
                Slot::Related(relation) => {
                    let Some(related) = self.prove(engine, context, argument, &relation)? else { return Ok(None) };
                    premises.push(relation.order(&argument.from, &argument.to).into_iter().chain([related]).collect());
                }
            }
        }
        if !head.is_same() || signature.is_converse {
            return Ok(Some(weakening.apply(Term::app(proof.clone(), premises.concat()))));
        }
        let (kept, rest) = arguments.split_at(skipped);
        let function = Term::app(head.from.clone(), kept.iter().map(|argument| argument.from.clone()));
        let morphism = Morphism { function, signature: engine.instantiate(&signature.relation), proof: proof.clone() };
        Ok(Some(morphism.applied(weakening, rest, &premises)))
    }
}

/// A [`Step::Applied`] and the demand on it.
#[derive(Clone, Copy)]
struct Application<'a> {
    context: &'a Context,
    change: &'a Change,
    head: &'a Change,
    arguments: &'a [Change],
    wanted: &'a Directed,
}

fn undoing(engine: &mut Engine, way: impl FnOnce(&mut Engine) -> Result<Option<Term>>) -> Result<Option<Term>> {
    let checkpoint = engine.evars.checkpoint();
    let proof = way(engine)?;
    if proof.is_none() {
        engine.evars.restore(&checkpoint);
    }
    Ok(proof)
}
