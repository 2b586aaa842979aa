//! `apply`, backwards on the conclusion and forwards in a hypothesis.

use quod_elab::pretype::Typed;
use quod_elab::unify::tactic::Rules;
use quod_elab::{Context, Engine, Error, Global, Local, Result, error, fail};
use quod_kernel::{Kind, Match, Name, Relation, Term, anonymous, with_stack};
use quod_syntax::{Bindings, IntroPattern, IntroPatternKind, WithBindings};

use super::context::clear;
use super::intro_pattern::{is_naming, match_hypothesis};
use super::lemma::{Lemma, Positional, count_products, elaborate_pattern};
use crate::goal::{Goals, add_hypothesis, for_each_goal, refuse_new_evars, replace_hypothesis};
use crate::ltac::InAs;
use crate::search::instances::resolve_new_instances;
use crate::{Call, Delayed, Goal, Primitive};

pub const TACTICS: &[Primitive] = &[
    Primitive::new("apply <constr_with_bindings,+> <in_as>", |engine, goal, call| {
        run(engine, goal, call, Strength::Full, false)
    }),
    Primitive::new("eapply <constr_with_bindings,+> <in_as>", |engine, goal, call| {
        run(engine, goal, call, Strength::Full, true)
    }),
    Primitive::new("simple apply <constr_with_bindings,+> <in_as>", |engine, goal, call| {
        run(engine, goal, call, Strength::Simple, false)
    }),
    Primitive::new("simple eapply <constr_with_bindings,+> <in_as>", |engine, goal, call| {
        run(engine, goal, call, Strength::Simple, true)
    }),
    Primitive::new("apply -> <constr> [in <hyp>]", |engine, goal, call| one_direction(engine, goal, call, 0)),
    Primitive::new("apply <- <constr> [in <hyp>]", |engine, goal, call| one_direction(engine, goal, call, 1)),
    Primitive::new("lapply <constr>", lapply),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strength {
    /// Unfolds definitions, and looks inside conjunctions.
    Full,
    /// As `Full`, in a part of a recursive conjunction, where looking further would not end.
    Shallow,
    Simple,
}

fn run(engine: &mut Engine, goal: Goal, call: &Call, strength: Strength, allow_evars: bool) -> Result<Vec<Goal>> {
    let lemmas: Vec<WithBindings<Delayed>> = call.get(0)?;
    let InAs(hypotheses) = call.get(1)?;
    if hypotheses.is_empty() {
        let mut goals = vec![goal];
        for lemma in &lemmas {
            let Some(last) = goals.pop() else { fail!(TacticFailed, "No goal is left for the next lemma.") };
            let first = engine.evars.next_id();
            let typed = elaborate_pattern(engine, &engine.context(last), &lemma.term)?;
            let application = Application { bindings: &lemma.bindings, strength, first, allow_evars };
            goals.extend(application.backwards(engine, last, &typed)?);
        }
        return Ok(goals);
    }
    let (mut mains, mut sides) = (vec![goal], Vec::new());
    for (hypothesis, pattern) in &hypotheses {
        mains = for_each_goal(engine, mains, |engine, mut main| {
            let mut name = hypothesis.name;
            for (position, lemma) in lemmas.iter().enumerate() {
                // A result that is given a name of its own leaves the hypothesis in place.
                if position + 1 == lemmas.len() && pattern.as_ref().is_some_and(|pattern| renames(pattern, name)) {
                    let original = engine.hypothesis(main, name)?;
                    name = engine.context(main).temporary_name();
                    main = add_hypothesis(engine, main, name, original.ty.clone(), original.var())?;
                }
                let (next, mut premises) = apply_in_with(engine, main, lemma, name, strength, allow_evars)?;
                if name != hypothesis.name {
                    premises = for_each_goal(engine, premises, |engine, side| Ok(vec![clear(engine, side, &[name])?]))?;
                }
                main = next;
                sides.splice(0..0, premises);
            }
            pattern
                .as_ref()
                .map_or(Ok(vec![main]), |pattern| match_hypothesis(engine, main, name, pattern, allow_evars))
        })?;
    }
    mains.extend(sides);
    Ok(mains)
}

fn renames(pattern: &IntroPattern<Delayed>, old: Name) -> bool {
    is_naming(&pattern.kind) && !matches!(pattern.kind, IntroPatternKind::Name(new) if new == old)
}

/// `apply proof`, or `eapply proof`.
pub fn apply(
    engine: &mut Engine,
    goal: Goal,
    proof: Term,
    bindings: &Bindings<Delayed>,
    allow_evars: bool,
) -> Result<Vec<Goal>> {
    let context = engine.context(goal);
    let ty = engine.tidy(&context, &engine.type_of(&context, &proof)?)?;
    let first = engine.evars.next_id();
    Application { bindings, strength: Strength::Full, first, allow_evars }.backwards(
        engine,
        goal,
        &Typed { term: proof, ty },
    )
}

/// `apply lemma in name`: the goal with the new hypothesis, and the lemma's other premises.
pub fn apply_in(
    engine: &mut Engine,
    goal: Goal,
    lemma: &WithBindings<Delayed>,
    name: Name,
    allow_evars: bool,
) -> Result<(Goal, Vec<Goal>)> {
    apply_in_with(engine, goal, lemma, name, Strength::Full, allow_evars)
}

fn apply_in_with(
    engine: &mut Engine,
    goal: Goal,
    lemma: &WithBindings<Delayed>,
    name: Name,
    strength: Strength,
    allow_evars: bool,
) -> Result<(Goal, Vec<Goal>)> {
    let first = engine.evars.next_id();
    let hypothesis = engine.hypothesis(goal, name)?;
    let typed = elaborate_pattern(engine, &engine.context(goal), &lemma.term)?;
    Application { bindings: &lemma.bindings, strength, first, allow_evars }.forwards(engine, goal, &typed, &hypothesis)
}

#[derive(Clone, Copy)]
struct Application<'a> {
    bindings: &'a Bindings<Delayed>,
    strength: Strength,
    /// The first evar that is the tactic's own.
    first: Goal,
    allow_evars: bool,
}

/// The first of several failures is the one that is reported.
struct Attempts(Option<Error>);

impl Attempts {
    fn run<T>(&mut self, engine: &mut Engine, attempt: impl FnOnce(&mut Engine) -> Result<T>) -> Result<Option<T>> {
        let checkpoint = engine.evars.checkpoint();
        match attempt(engine) {
            Err(error) if error.is_catchable() => {
                engine.evars.restore(&checkpoint);
                self.0.get_or_insert(error);
                Ok(None)
            }
            outcome => outcome.map(Some),
        }
    }

    fn failure(self, otherwise: impl FnOnce() -> Error) -> Error {
        self.0.unwrap_or_else(otherwise)
    }
}

impl Application<'_> {
    fn rules(&self) -> Rules<'static> {
        match self.strength {
            Strength::Full | Strength::Shallow => Rules::APPLY.with_variables(self.first),
            Strength::Simple => Rules::SIMPLE.with_variables(self.first),
        }
    }

    /// Tries the lemma with as many products left as the goal has; then with its conclusion unfolded step by step;
    /// then with none left; then each part of a conjunction.
    fn backwards(&self, engine: &mut Engine, goal: Goal, lemma: &Typed) -> Result<Vec<Goal>> {
        let (context, target) = (engine.context(goal), engine.conclusion(goal));
        let (products, mut attempts) = (count_products(&target), Attempts(None));
        let mut ty = lemma.ty.clone();
        loop {
            if let Some(opened) = count_products(&ty).checked_sub(products)
                && let Some(goals) =
                    attempts.run(engine, |engine| self.resolve(engine, goal, &lemma.term, &ty, opened))?
            {
                return Ok(goals);
            }
            engine.world.check_interrupt()?;
            let Some(unfolded) = engine.red(&context, &ty)? else { break };
            ty = unfolded;
        }
        if products > 0
            && let Some(goals) =
                attempts.run(engine, |engine| self.resolve(engine, goal, &lemma.term, &ty, count_products(&ty)))?
        {
            return Ok(goals);
        }
        let (inner, parts) = self.conjuncts(engine, &context, lemma)?;
        for part in parts {
            if let Some(goals) = attempts.run(engine, |engine| with_stack(|| inner.backwards(engine, goal, &part)))? {
                return Ok(goals);
            }
        }
        Err(attempts.failure(|| cannot_unify(lemma.ty.clone(), target)))
    }

    fn resolve(&self, engine: &mut Engine, goal: Goal, proof: &Term, ty: &Term, opened: usize) -> Result<Vec<Goal>> {
        let (context, target) = (engine.context(goal), engine.conclusion(goal));
        let lemma = Lemma::open(engine, &context, proof.clone(), ty, Some(opened));
        let late = lemma.bind_all_but_coercible(engine, &context, self.bindings)?;
        let conclusion = match self.bindings {
            Bindings::None => lemma.conclusion.clone(),
            _ => engine.tidy(&context, &lemma.conclusion)?,
        };
        if !engine.unify_by(&context, &conclusion, &target, Relation::Subtype, self.rules())? {
            return Err(cannot_unify(engine.pin_evar_names(&conclusion), target));
        }
        late.into_iter().try_for_each(|(argument, value)| argument.give(engine, &context, value))?;
        resolve_new_instances(engine, self.first)?;
        let goals = lemma.subgoals(engine, goal)?;
        if engine.evars.is_assigned(goal) {
            fail!(TacticFailed, "The goal occurs in its own statement.");
        }
        engine.evars.assign(goal, lemma.proof());
        self.check_evars(engine, goal, &goals)?;
        Ok(goals)
    }

    fn check_evars(&self, engine: &Engine, goal: Goal, subgoals: &[Goal]) -> Result<()> {
        if self.allow_evars { Ok(()) } else { refuse_new_evars(engine, goal, subgoals, self.first) }
    }

    /// Matches the hypothesis with the lemma's premises, last first; then with those that unfolding shows; then
    /// tries each part of a conjunction.
    fn forwards(
        &self,
        engine: &mut Engine,
        goal: Goal,
        typed: &Typed,
        hypothesis: &Local,
    ) -> Result<(Goal, Vec<Goal>)> {
        let (context, mut attempts) = (engine.context(goal), Attempts(None));
        let direct = attempts.run(engine, |engine| {
            let mut lemma = Lemma::open(engine, &context, typed.term.clone(), &typed.ty, None);
            if engine.attempt(|engine| lemma.bind(engine, &context, self.bindings, Positional::All))?.is_none() {
                lemma.bind(engine, &context, self.bindings, Positional::Missing)?;
            }
            let mut tried = 0;
            loop {
                let premises = lemma.arguments[tried..].iter().rev().filter(|argument| argument.is_premise());
                for premise in premises.filter(|premise| !engine.evars.is_assigned(premise.evar)).collect::<Vec<_>>() {
                    if let Some(fact) = self.supply(engine, &context, hypothesis, premise.evar)? {
                        return Ok((lemma, fact));
                    }
                }
                tried = lemma.arguments.len();
                if !lemma.extend_by_reduction(engine, &context)? {
                    fail!(
                        TacticFailed,
                        "Unable to apply lemma of type \"{}\" on hypothesis of type \"{}\".",
                        &typed.ty,
                        &hypothesis.ty
                    );
                }
            }
        })?;
        if let Some((lemma, fact)) = direct {
            resolve_new_instances(engine, self.first)?;
            let mut premises = lemma.subgoals(engine, goal)?;
            premises.extend(fact.subgoals(engine, goal)?);
            let ty = engine.tidy(&context, &lemma.conclusion)?;
            let main = replace_hypothesis(engine, goal, hypothesis.name, ty, lemma.proof())?;
            self.check_evars(engine, goal, &[&premises[..], &[main]].concat())?;
            return Ok((main, premises));
        }
        let (inner, parts) = self.conjuncts(engine, &context, typed)?;
        for part in parts {
            if let Some((main, premises)) =
                attempts.run(engine, |engine| with_stack(|| inner.forwards(engine, goal, &part, hypothesis)))?
            {
                // Rocq leaves the part among the hypotheses of the premises, and later names depend on that.
                let with_part = |premise: Goal| {
                    let context = engine.context(premise);
                    let name = engine.fresh_in_goal("H".into(), |name| context.contains(name));
                    add_hypothesis(engine, premise, name, part.ty.clone(), part.term.clone())
                };
                return Ok((main, premises.into_iter().map(with_part).collect::<Result<_>>()?));
            }
        }
        Err(attempts.failure(|| error!(TacticFailed, "Unable to apply the lemma in {}.", hypothesis.name)))
    }

    /// Proves `premise` by the hypothesis, applied to as few evars as it takes.
    fn supply(
        &self,
        engine: &mut Engine,
        context: &Context,
        hypothesis: &Local,
        premise: Goal,
    ) -> Result<Option<Lemma>> {
        let (wanted, checkpoint) = (engine.tidy(context, &engine.conclusion(premise))?, engine.evars.checkpoint());
        let mut fact = Lemma::open(engine, context, hypothesis.var(), &hypothesis.ty, Some(0));
        while !engine.unify_by(context, &fact.conclusion, &wanted, Relation::Subtype, self.rules())? {
            if !fact.extend_by_reduction(engine, context)? {
                engine.evars.restore(&checkpoint);
                return Ok(None);
            }
        }
        engine.evars.assign(premise, fact.proof());
        Ok(Some(fact))
    }

    /// For `forall x, A /\ B`, proofs of `forall x, B` and then of `forall x, A`. Any plain tuple is a conjunction.
    /// A record gives its fields in order, by their projections, so that one may depend on another. The way to apply
    /// the parts comes with them.
    fn conjuncts(&self, engine: &mut Engine, context: &Context, lemma: &Typed) -> Result<(Self, Vec<Typed>)> {
        let (mut inner, mut binders, mut ty) =
            (context.clone(), Vec::<(Name, Local)>::new(), engine.hnf(context, &lemma.ty)?);
        while let Kind::Pi(name, domain, codomain) = ty.kind() {
            let local;
            (inner, local) = inner.open(domain.clone(), None);
            let codomain = codomain.instantiate_one(&local.var());
            binders.push((*name, local));
            ty = engine.hnf(&inner, &codomain)?;
        }
        let is_tuple =
            |tuple: &quod_elab::InductiveType| tuple.inductive.constructors().len() == 1 && tuple.indices.is_empty();
        let Some(tuple) =
            engine.as_inductive(&inner, &ty)?.filter(|tuple| self.strength == Strength::Full && is_tuple(tuple))
        else {
            return Ok((*self, Vec::new()));
        };
        let way =
            if tuple.inductive.is_recursive() { Application { strength: Strength::Shallow, ..*self } } else { *self };
        let (mut fields, mut rest) = (Vec::new(), tuple.constructor_type(0));
        while let Kind::Pi(_, field, body) = rest.kind() {
            fields.push(field.clone());
            rest = body.clone();
        }
        let whole = Term::app(lemma.term.clone(), binders.iter().map(|(_, local)| local.var()));
        let close = |term: Term, binder| {
            binders.iter().rev().fold(term, |body, (name, local)| local.bind(*name, &body, binder))
        };
        let mut parts = Vec::new();
        if let Some(named) = &engine.world.info(Global::Ind(tuple.inductive.path())).fields {
            for projection in named.iter().filter_map(|(_, projection)| projection.map(Term::constant)) {
                let part = Term::app(projection, tuple.parameters.iter().cloned().chain([whole.clone()]));
                let ty = engine.tidy(&inner, &engine.type_of(&inner, &part)?)?;
                parts.push(Typed { term: close(part, Term::lambda), ty: close(ty, Term::pi) });
            }
            return Ok((way, parts));
        }
        for (position, field) in fields.iter().enumerate().rev().filter(|(_, field)| field.is_closed()) {
            if !tuple.inductive.large_elimination() && !engine.sort_of(&inner, field)?.is_prop() {
                continue;
            }
            let chosen = Term::rel((fields.len() - 1 - position) as u32);
            let branch = fields.iter().rev().fold(chosen, |body, field| Term::lambda(anonymous(), field.clone(), body));
            let motive = Term::lambda(anonymous(), ty.clone(), field.clone());
            let projection = Term::case(Match {
                inductive: tuple.inductive.path(),
                motive,
                scrutinee: whole.clone(),
                branches: [branch].into(),
            });
            parts.push(Typed {
                term: close(projection, Term::lambda),
                ty: engine.tidy(context, &close(field.clone(), Term::pi))?,
            });
        }
        Ok((way, parts))
    }
}

pub fn cannot_unify(left: Term, right: Term) -> Error {
    error!(TacticFailed, "Unable to unify \"{}\" with \"{}\".", left, right)
}

/// Applies the first or the second implication of an equivalence. The lemma's own premises come last, in
/// reverse, and its variables may stay open.
fn one_direction(engine: &mut Engine, goal: Goal, call: &Call, direction: usize) -> Result<Vec<Goal>> {
    let (context, first) = (engine.context(goal), engine.evars.next_id());
    let typed = elaborate_pattern(engine, &context, &call.get(0)?)?;
    let (lemma, conjunction) = Lemma::open_to_inductive(engine, &context, typed.term, &typed.ty)?;
    let application = Application { bindings: &Bindings::None, strength: Strength::Full, first, allow_evars: true };
    let equivalence = Typed { term: lemma.proof(), ty: conjunction.at([]) };
    let (_, directions) = application.conjuncts(engine, &context, &equivalence)?;
    let Some(implication) = directions.iter().rev().nth(direction) else {
        fail!(TacticFailed, "The statement is not an equivalence.")
    };
    let mut goals = match call.get(1)? {
        None => application.backwards(engine, goal, implication)?,
        Some(name) => {
            let (main, premises) = application.forwards(engine, goal, implication, &engine.hypothesis(goal, name)?)?;
            [vec![main], premises].concat()
        }
    };
    goals.extend(lemma.subgoals(engine, goal)?.into_iter().rev());
    Ok(goals)
}

/// From `A -> B`: the goals `B -> goal` and `A`.
fn lapply(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let context = engine.context(goal);
    let lemma = call.get::<Delayed>(0)?.closed(engine, &context, quod_elab::pretype::Expected::Anything)?;
    let ty = engine.hnf(&context, &lemma.ty)?;
    match ty.kind() {
        Kind::Pi(_, premise, conclusion) if conclusion.is_closed() => {
            let (main, function) =
                engine.subgoal(goal, &context, Term::arrow(conclusion.clone(), engine.conclusion(goal)));
            let (side, argument) = engine.subgoal(goal, &context, premise.clone());
            engine.evars.assign(goal, Term::app(function, [Term::app(lemma.term, [argument])]));
            Ok(vec![main, side])
        }
        _ => fail!(TacticFailed, "lapply needs a non-dependent product."),
    }
}
