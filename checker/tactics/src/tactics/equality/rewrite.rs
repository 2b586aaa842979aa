//! `rewrite`: replaces the instances of one side of an equation by the other.

use quod_elab::reduce::Flags;
use quod_elab::unify::tactic::{Closed, Heads, Rules};
use quod_elab::{Context, Engine, Error, Result, error, fail};
use quod_kernel::{Kind, Name, Relation, Term, anonymous};
use quod_syntax::{Bindings, Clause, Multiplicity, Occurrences, Orientation, Rewrite, WithBindings};

use super::equation::Equation;
use super::likeness::{as_equation, is_like_equality};
use super::motive::is_well_typed;
use crate::goal::{Goals, refuse_holes, refuse_new_evars, replace_hypothesis};
use crate::search::instances::resolve_new_instances;
use crate::tactics::case::{Motive, Telescope};
use crate::tactics::lemma::{Lemma, Positional, elaborate_lemma, elaborate_pattern};
use crate::tactics::setoid::Request;
use crate::{Call, Closure, Delayed, Goal, logic};

/// Where one rewriting acts.
#[derive(Clone, Copy)]
struct Site<'a> {
    /// `None` is the conclusion.
    hypothesis: Option<Name>,
    occurrences: &'a Occurrences,
}

impl Site<'_> {
    fn everywhere_in(hypothesis: Option<Name>) -> Site<'static> {
        Site { hypothesis, occurrences: &Occurrences::All }
    }

    fn statement(self, engine: &Engine, goal: Goal) -> Result<Term> {
        self.hypothesis.map_or_else(|| Ok(engine.conclusion(goal)), |name| Ok(engine.hypothesis(goal, name)?.ty))
    }

    fn lacks(self, engine: &Engine, pattern: &Term) -> Error {
        let pattern = engine.pin_evar_names(pattern);
        match self.hypothesis {
            None => error!(TacticFailed, "Found no subterm matching \"{}\" in the current goal.", pattern),
            Some(name) => error!(TacticFailed, "Found no subterm matching \"{}\" in {}.", pattern, name),
        }
    }
}

/// Rewrites in a hypothesis, or else in the conclusion. It is a failure if nothing changes.
fn rewrite_at(
    engine: &mut Engine,
    goal: Goal,
    equation: &Equation,
    orientation: Orientation,
    site: Site,
    rules: Rules,
) -> Result<Goal> {
    let (context, statement) = (engine.context(goal), site.statement(engine, goal)?);
    let (pattern, replacement) = equation.sides(orientation);
    // A statement that mentions the equation's proof has `eq_refl` for it afterwards.
    let is_mentioned = matches!(equation.proof.kind(), Kind::Var(name) if statement.mentions_var(*name));
    let with_proof = |engine: &mut Engine| abstract_with_proof(engine, &context, equation, orientation, &statement);
    let family = match if is_mentioned { with_proof(engine)? } else { None } {
        Some(family) => family,
        None => match abstract_instances(
            engine,
            &context,
            (&engine.instantiate(pattern), &equation.ty),
            &statement,
            site,
            rules,
        )? {
            Abstraction::Family(family) => family.lift(1),
            Abstraction::IllTyped(error) => with_proof(engine)?.ok_or(error)?,
        },
    };
    // Replacing a hypothesis makes its evars anew, and would change the order in which instances are looked for.
    resolve_new_instances(engine, rules.first_variable)?;
    let trivial = logic::reflexivity(equation.ty.clone(), replacement.clone());
    let rewritten = engine.tidy(&context, &family.instantiate(&[replacement.clone(), trivial]))?;
    if engine.same_term(&rewritten, &engine.instantiate(&statement)) {
        fail!(TacticFailed, "Rewriting changes nothing in \"{}\".", rewritten);
    }
    let Some(name) = site.hypothesis else {
        let (next, proof) = engine.subgoal(goal, &context, rewritten);
        let proof = equation.undo_rewriting(engine, &context, orientation, &family, proof)?;
        engine.evars.assign(goal, proof);
        return Ok(next);
    };
    let proof = if family.uses_rel(0) {
        let identity = Term::lambda(name, rewritten.clone(), Term::rel(0));
        let implication = Term::arrow(family, rewritten.clone());
        Term::app(equation.undo_rewriting(engine, &context, orientation, &implication, identity)?, [Term::var(name)])
    } else {
        let backwards = match orientation {
            Orientation::LeftToRight => Orientation::RightToLeft,
            Orientation::RightToLeft => Orientation::LeftToRight,
        };
        equation.undo_rewriting(engine, &context, backwards, &family, Term::var(name))?
    };
    replace_hypothesis(engine, goal, name, rewritten, proof)
}

/// `statement` with `Rel(1)` for the side that is replaced and `Rel(0)` for the equation's proof, if that occurs.
fn abstract_with_proof(
    engine: &mut Engine,
    context: &Context,
    equation: &Equation,
    orientation: Orientation,
    statement: &Term,
) -> Result<Option<Term>> {
    let equation = equation.instantiated(engine);
    if engine.abstract_occurrences(statement, &equation.proof, &Occurrences::All)?.1 == 0 {
        return Ok(None);
    }
    let (pattern, replacement) = equation.sides(orientation);
    let (inner, side) = context.open(equation.ty.clone(), None);
    let (left, right) = match orientation {
        Orientation::LeftToRight => (side.var(), replacement.clone()),
        Orientation::RightToLeft => (replacement.clone(), side.var()),
    };
    let (inner, evidence) = inner.open(logic::equality(equation.ty.clone(), left, right), None);
    let variables = [side.var(), evidence.var()];
    let names = [side.name, evidence.name];
    let telescope = Telescope { context: inner, binders: vec![(anonymous(), side), (anonymous(), evidence)] };
    let motive = Motive::new(engine, telescope, &[pattern.clone(), equation.proof.clone()], statement)?;
    Ok(Some(motive.checked(engine, context, |_, _, _| false)?.apply_beta(&variables).abstract_vars(&names)))
}

/// What comes of abstracting a statement over the instance that is found in it.
enum Abstraction {
    /// `Rel(0)` marks the places.
    Family(Term),
    IllTyped(Error),
}

/// `statement` with `Rel(0)` for the first instance of the pattern, wherever that occurs. If the pattern is a bare
/// variable of the lemma and no `at` is given, or the result is ill-typed, the last argument of the statement alone is tried.
fn abstract_instances(
    engine: &mut Engine,
    context: &Context,
    (pattern, ty): (&Term, &Term),
    statement: &Term,
    site: Site,
    rules: Rules,
) -> Result<Abstraction> {
    // `pattern` has chosen the occurrences.
    if let (Occurrences::All, Kind::Lambda(..), [_]) = (site.occurrences, statement.head().kind(), statement.args())
        && let Some(family) = abstract_last_argument(engine, context, (pattern, ty), statement, rules)?
    {
        return Ok(Abstraction::Family(family));
    }
    let is_variable = matches!(site.occurrences, Occurrences::All) && rules.is_variable(engine, pattern);
    let mut failure = None;
    if !is_variable {
        let instance = first_instance(engine, context, pattern, statement, site, rules)?;
        if let Some(instance) = instance.as_ref().filter(|_| ty.has_evar()) {
            engine.unify_by(context, &engine.type_of(context, instance)?, ty, Relation::Subtype, Rules::APPLY)?;
        }
        // The search leaves out return clauses and the parts of numerals, where a known term may still occur.
        let is_known = |_: &&Term| engine.evars.unassigned_in(pattern).iter().all(|&evar| evar < rules.first_variable);
        let Some(instance) = instance.as_ref().or(Some(pattern).filter(is_known)) else {
            return Err(site.lacks(engine, pattern));
        };
        let (family, count) = engine.abstract_rewritten(statement, instance, site.occurrences)?;
        if count == 0 {
            return Err(site.lacks(engine, pattern));
        }
        if is_well_typed(engine, context, ty, &family)? {
            return Ok(Abstraction::Family(family));
        }
        failure =
            Some(error!(TacticFailed, "Abstracting over the term \"{}\" makes \"{}\" ill-typed.", instance, statement));
    }
    let family = abstract_last_argument(engine, context, (pattern, ty), statement, rules)?;
    family.map(Abstraction::Family).or(failure.map(Abstraction::IllTyped)).ok_or_else(|| site.lacks(engine, pattern))
}

/// Nothing is unfolded to find the instance. But if the pattern has unknowns, its parts without any are compared by
/// conversion. With `Keyed Unification`, a subterm that has the head of the pattern may differ from it by anything that
/// `apply` sees through. With `at`, conversion is tried only if no subterm fits as it stands.
fn first_instance(
    engine: &mut Engine,
    context: &Context,
    pattern: &Term,
    statement: &Term,
    site: Site,
    rules: Rules,
) -> Result<Option<Term>> {
    let syntactic = Rules { closed: Closed::Structurally, ..rules };
    let find = |engine: &mut Engine, rules| engine.find_instance(context, pattern, statement, rules, Heads::Any);
    if !matches!(site.occurrences, Occurrences::All) {
        let found = find(engine, syntactic)?;
        return if found.is_some() { Ok(found) } else { find(engine, Rules { contracts: true, ..rules }) };
    }
    if engine.world.flag("Keyed Unification") {
        let unfolding = Rules { delta: Rules::APPLY.delta, contracts: true, ..rules };
        let found = find(engine, syntactic)?;
        return if found.is_some() {
            Ok(found)
        } else {
            engine.find_instance(context, pattern, statement, unfolding, Heads::Same)
        };
    }
    match (pattern.has_evar(), statement.has_evar()) {
        (true, _) => find(engine, rules),
        (false, true) => find(engine, syntactic),
        (false, false) => Ok(Some(pattern.clone())),
    }
}

/// `statement` with `Rel(0)` for its last argument, if that is an instance of the pattern.
fn abstract_last_argument(
    engine: &mut Engine,
    context: &Context,
    (pattern, ty): (&Term, &Term),
    statement: &Term,
    rules: Rules,
) -> Result<Option<Term>> {
    let Some((last, earlier)) = statement.args().split_last() else { return Ok(None) };
    let family = Term::app(statement.head().clone(), earlier.iter().cloned().chain([Term::rel(0)]));
    let checkpoint = engine.evars.checkpoint();
    let fits = engine.unify_by(context, &engine.type_of(context, last)?, ty, Relation::Subtype, Rules::APPLY)?
        && engine.unify_by(context, pattern, last, Relation::Equal, rules)?
        && is_well_typed(engine, context, ty, &family)?;
    if !fits {
        engine.evars.restore(&checkpoint);
    }
    Ok(fits.then_some(family))
}

/// What rewriting may do with evars.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EvarPolicy {
    /// Those of the goal stay as they are, as for `autorewrite`.
    Freeze,
    Assign,
    /// It may leave new ones too, as `erewrite` does.
    Create,
}

/// A main goal, and the side conditions that follow it, latest first.
pub(super) struct Rewriter<'a> {
    pub main: Goal,
    pub conditions: Vec<Goal>,
    pub evars: EvarPolicy,
    pub by: Option<&'a Closure>,
}

pub(super) fn run(engine: &mut Engine, goal: Goal, call: &Call, evars: EvarPolicy) -> Result<Vec<Goal>> {
    let (steps, clause, by): (Vec<Rewrite<Delayed>>, Option<Clause>, Option<Closure>) =
        (call.get(0)?, call.get(1)?, call.get(2)?);
    let mut rewriter = Rewriter { main: goal, conditions: Vec::new(), evars, by: by.as_ref() };
    for step in &steps {
        let (required, allowed) = match step.multiplicity {
            Multiplicity::Exactly(count) => (count, count),
            Multiplicity::AtMost(count) => (0, count),
            Multiplicity::ZeroOrMore => (0, u32::MAX),
            Multiplicity::OneOrMore => (1, u32::MAX),
        };
        let mut once =
            |engine: &mut Engine| rewriter.in_clause(engine, &step.equation, step.orientation, clause.as_ref());
        for round in 0..allowed {
            engine.world.check_interrupt()?;
            if round < required {
                once(engine).map_err(|error| error.at(step.equation.term.span()))?;
            } else if engine.attempt(&mut once)?.is_none() {
                break;
            }
        }
    }
    Ok(rewriter.goals())
}

impl Rewriter<'_> {
    pub fn goals(self) -> Vec<Goal> {
        std::iter::once(self.main).chain(self.conditions).collect()
    }

    /// Rewrites once at each place of `clause`. On failure the goals are as before, and the caller undoes the evars.
    pub fn in_clause(
        &mut self,
        engine: &mut Engine,
        lemma: &WithBindings<Delayed>,
        orientation: Orientation,
        clause: Option<&Clause>,
    ) -> Result<()> {
        let lemma = &mut lemma.clone();
        let Some(clause) = clause else { return self.at_site(engine, lemma, orientation, Site::everywhere_in(None)) };
        let conclusion = clause.conclusion.as_ref().map(|occurrences| Site { hypothesis: None, occurrences });
        let Some(locations) = &clause.hypotheses else {
            return self.wherever_possible(engine, lemma, orientation, conclusion);
        };
        let hypotheses = locations
            .iter()
            .map(|location| Site { hypothesis: Some(location.name.name), occurrences: &location.occurrences });
        let before = (self.main, self.conditions.clone());
        let outcome = hypotheses.chain(conclusion).try_for_each(|site| self.at_site(engine, lemma, orientation, site));
        if outcome.is_err() {
            (self.main, self.conditions) = before;
        }
        outcome
    }

    /// `in *`: the conclusion, then the hypotheses that the lemma does not use, newest first. One must change.
    fn wherever_possible(
        &mut self,
        engine: &mut Engine,
        lemma: &mut WithBindings<Delayed>,
        orientation: Orientation,
        conclusion: Option<Site>,
    ) -> Result<()> {
        let (context, checkpoint) = (engine.context(self.main), engine.evars.checkpoint());
        let proof = elaborate_lemma(engine, &context, &lemma.term)?.term;
        let proof = proof.replace(|part, _| matches!(part.kind(), Kind::Evar(..)).then(Term::prop));
        engine.evars.restore(&checkpoint);
        let unused = context.iter().filter(|local| !proof.mentions_var(local.name));
        let mut changed = false;
        for site in conclusion.into_iter().chain(unused.map(|local| Site::everywhere_in(Some(local.name)))) {
            changed |= engine.attempt(|engine| self.at_site(engine, lemma, orientation, site))?.is_some();
        }
        if !changed {
            fail!(TacticFailed, "Nothing to rewrite.");
        }
        Ok(())
    }

    /// The holes and implicit arguments of `source` keep the values that they get here, for the next place.
    fn at_site(
        &mut self,
        engine: &mut Engine,
        source: &mut WithBindings<Delayed>,
        orientation: Orientation,
        site: Site,
    ) -> Result<()> {
        let first = engine.evars.next_id();
        let Rewritten { main, mut conditions, holes, used } =
            rewrite_once(engine, self.main, source, orientation, site, self.evars)?;
        if let Some(by) = self.by {
            for condition in conditions.drain(..) {
                if !engine.evars.is_assigned(condition) {
                    by.solve(engine, condition)?;
                }
            }
        }
        refuse_holes(engine, &holes, first)?;
        if let Some(filled) = used.has_evar().then(|| engine.instantiate(&used)).filter(|filled| !filled.has_evar()) {
            source.term = Delayed::from_term(filled);
        }
        self.main = main;
        self.conditions.splice(0..0, conditions);
        Ok(())
    }
}

struct Rewritten {
    main: Goal,
    conditions: Vec<Goal>,
    /// Those that the script has written in the lemma, and that the tactic after `by` must fill.
    holes: Vec<Goal>,
    /// The lemma as it was elaborated.
    used: Term,
}

/// A lemma that does not show an equality is first taken as it stands, and then reduced in search of one.
/// Only an equality without `at` needs [`EvarPolicy::Create`] to leave a variable open.
fn rewrite_once(
    engine: &mut Engine,
    goal: Goal,
    source: &WithBindings<Delayed>,
    orientation: Orientation,
    site: Site,
    evars: EvarPolicy,
) -> Result<Rewritten> {
    let (context, first) = (engine.context(goal), engine.evars.next_id());
    let typed = elaborate_pattern(engine, &context, &source.term)?;
    let mut holes = engine.evars.unassigned_in(&typed.term);
    let mut lemma = Lemma::open(engine, &context, typed.term, &typed.ty, None);
    let mut failure = None;
    // With fewer than two arguments it shows no relation of its own.
    if lemma.conclusion.args().len() < 2 && Equation::of(engine, &context, lemma.proof(), &lemma.conclusion)?.is_some()
    {
        expose_relation(engine, &context, &mut lemma)?;
    }
    if logic::as_equality(&lemma.conclusion).is_none() && !is_like_equality(engine, &lemma.conclusion) {
        let (checkpoint, Site { hypothesis, occurrences }) = (engine.evars.checkpoint(), site);
        match (Request { lemma: source, orientation, hypothesis, occurrences, is_general: false }).run(engine, goal) {
            Err(error) if error.is_catchable() => failure = Some(error),
            outcome => {
                return outcome.map(|(main, conditions, used)| Rewritten { main, conditions, holes: Vec::new(), used });
            }
        }
        engine.evars.restore(&checkpoint);
        expose_relation(engine, &context, &mut lemma)?;
    }
    lemma.bind(engine, &context, &source.bindings, Positional::All)?;
    if !matches!(source.bindings, Bindings::None) {
        lemma.conclusion = engine.tidy(&context, &lemma.conclusion)?;
    }
    let Some(equation) = as_equation(engine, &context, lemma.proof(), &lemma.conclusion)? else {
        return Err(failure.unwrap_or_else(|| error!(TacticFailed, "Cannot find a relation to rewrite.")));
    };
    let first_assignable = if evars == EvarPolicy::Freeze { first } else { Rules::REWRITE.first_assignable };
    let rules = Rules { first_assignable, ..Rules::REWRITE.with_variables(first) };
    let main = rewrite_at(engine, goal, &equation, orientation, site, rules)?;
    let conditions = lemma.subgoals(engine, goal)?;
    // This is what ends `repeat rewrite` with a lemma whose premise it matches again.
    let repeats_goal = |&condition: &Goal| engine.same_term(&engine.conclusion(condition), &engine.conclusion(goal));
    if site.hypothesis.is_none() && conditions.iter().any(repeats_goal) {
        fail!(TacticFailed, "Rewriting leaves a condition that is the goal itself.");
    }
    let is_strict = evars != EvarPolicy::Create && matches!(site.occurrences, Occurrences::All);
    holes.retain(|&hole| is_strict && hole >= first);
    if is_strict {
        refuse_new_evars(engine, goal, &[&conditions[..], &holes, &[main]].concat(), first)?;
    }
    Ok(Rewritten { main, conditions, holes, used: lemma.head })
}

/// Reduces the lemma's conclusion, and opens the products that appear, until it shows a relation or is stuck.
fn expose_relation(engine: &mut Engine, context: &Context, lemma: &mut Lemma) -> Result<()> {
    loop {
        lemma.conclusion = engine.whnf_with(context, &lemma.conclusion, Flags::NO_DELTA)?;

        if matches!(lemma.conclusion.kind(), Kind::Pi(..)) {
            lemma.extend_by_reduction(engine, context)?;
        } else if let Some(unfolded) = engine.unfold_head(context, &lemma.conclusion) {
            lemma.conclusion = unfolded;
        } else if !lemma.extend_by_reduction(engine, context)? {
            lemma.conclusion = engine.whnf(context, &lemma.conclusion)?;
            return Ok(());
        }
    }
}
