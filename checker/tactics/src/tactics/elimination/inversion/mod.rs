//! `inversion`: case analysis that remembers the indices.
//!
//! The `match` returns `index₁ = actual₁ -> … -> conclusion`. A [`filter`] disposes of the constructors that plainly
//! cannot fit, and in each other case the [`equations`] are solved as far as they go.

mod equations;
mod filter;
mod hypotheses;
mod names;

use quod_elab::pretype::{Expected, Typed};
use quod_elab::{Engine, InductiveType, Local, Result, fail};
use quod_kernel::{Name, Relation, Term};
use quod_syntax::{Bindings, IntroPattern, InversionForm, QuantifiedHyp, WithBindings};

use self::equations::Solver;
use self::filter::Filter;
use self::names::EquationNames;
use super::induction::inductive_type;
use super::principle::Principle;
use crate::goal::{Goals, Place, for_each_goal, refuse_new_evars};
use crate::tactics::case::{Motive, Signature, Telescope, is_independent, match_on, record_case, require_eliminable};
use crate::tactics::context::{arguments_for, clear, revert};
use crate::tactics::equality::{Equation, dependent_pair};
use crate::tactics::intro::{Introducer, Naming, intro, intros_until};
use crate::tactics::intro_pattern::{Patterns, branches_of, introduce};
use crate::tactics::lemma::count_products;
use crate::{Call, Delayed, Goal, logic};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strength {
    /// The equations are only stated.
    Simple,
    Full,
    /// The equations and the hypothesis are cleared once they are used.
    Clearing,
}

fn reach_subject(engine: &mut Engine, goal: Goal, call: &Call) -> Result<(Goal, Name)> {
    match call.get(0)? {
        QuantifiedHyp::Named(name) if engine.context(goal).contains(name.name) => Ok((goal, name.name)),
        quantified => intros_until(engine, goal, quantified),
    }
}

/// The conclusion as a function of the subject and its indices: the `given` one, or else by abstraction.
fn dependent_predicate(engine: &mut Engine, goal: Goal, subject: Name, given: Option<Delayed>) -> Result<Term> {
    let (context, conclusion) = (engine.context(goal), engine.conclusion(goal));
    if !conclusion.mentions_var(subject) {
        fail!(TacticFailed, "The current goal does not depend on {}.", subject);
    }
    let ty = inductive_type(engine, &context, &engine.hypothesis(goal, subject)?.ty)?;
    let Some(given) = given else {
        let motive = Motive::for_match(engine, &context, &ty, &Term::var(subject), &conclusion)?;
        return motive.checked(engine, &context, |_, _, _| false);
    };
    let predicate = given.closed(engine, &context, Expected::Anything)?.term;
    let instance = Term::app(predicate.clone(), ty.indices.iter().cloned().chain([Term::var(subject)]));
    engine.check(&context, &instance)?;
    if !engine.convertible(&context, &instance, &conclusion, Relation::Subtype)? {
        fail!(TacticFailed, "The predicate gives \"{}\", which is not the goal.", instance);
    }
    Ok(predicate)
}

/// `dependent inversion`, which also puts each constructor for the subject in the conclusion.
pub fn run_dependent(engine: &mut Engine, goal: Goal, call: &Call, strength: Strength) -> Result<Vec<Goal>> {
    let (goal, subject) = reach_subject(engine, goal, call)?;
    let predicate = Some(dependent_predicate(engine, goal, subject, call.get(2)?)?);
    let pattern: Option<IntroPattern<Delayed>> = call.get(1)?;
    Inversion { subject, strength, pattern: pattern.as_ref(), predicate }.run(engine, goal)
}

pub fn run(engine: &mut Engine, goal: Goal, call: &Call, strength: Strength) -> Result<Vec<Goal>> {
    let (goal, subject) = reach_subject(engine, goal, call)?;
    let pattern: Option<IntroPattern<Delayed>> = call.get(1)?;
    let inversion = Inversion { subject, strength, pattern: pattern.as_ref(), predicate: None };
    within(engine, goal, call.get(2)?, |engine, goal| inversion.run(engine, goal))
}

/// The inversion whose cases `Derive Inversion` records.
pub fn invert(engine: &mut Engine, goal: Goal, subject: Name, form: InversionForm) -> Result<Vec<Goal>> {
    let predicate = form.is_dependent.then(|| dependent_predicate(engine, goal, subject, None)).transpose()?;
    let strength = if form.clears { Strength::Clearing } else { Strength::Full };
    Inversion { subject, strength, pattern: None, predicate }.run(engine, goal)
}

/// `inversion … using`: the subject is the last premise of the lemma, whose predicate is found in the conclusion.
pub fn run_by_lemma(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let (goal, subject) = reach_subject(engine, goal, call)?;
    let lemma = WithBindings { term: call.get::<Delayed>(1)?, bindings: Bindings::None };
    within(engine, goal, call.get(2)?, |engine, goal| {
        let (context, subject) = (engine.context(goal), engine.hypothesis(goal, subject)?);
        let principle = Principle::given(engine, &context, &lemma, None)?;
        principle.end_in(engine, &context, &Typed { term: subject.var(), ty: subject.ty })?;
        principle.aim_at(engine, &context, &engine.conclusion(goal), is_independent)?;
        let cases = principle.subgoals(engine, goal)?;
        engine.evars.assign(goal, principle.proof());
        refuse_new_evars(engine, goal, &cases, principle.first_evar())?;
        Ok(cases)
    })
}

/// Inverts with copies of the `hypotheses` of an `in` clause in the conclusion, which then replace them.
fn within(
    engine: &mut Engine,
    goal: Goal,
    hypotheses: Option<Vec<Name>>,
    invert: impl FnOnce(&mut Engine, Goal) -> Result<Vec<Goal>>,
) -> Result<Vec<Goal>> {
    let Some(hypotheses) = hypotheses else { return invert(engine, goal) };
    let locals = hypotheses.iter().map(|&name| engine.hypothesis(goal, name)).collect::<Result<Vec<Local>>>()?;
    let statement = Local::bind_all(&locals, &engine.conclusion(goal), Term::pi);
    let products = count_products(&statement);
    let (general, proof) = engine.subgoal(goal, &engine.context(goal), statement);
    engine.evars.assign(goal, Term::app(proof, arguments_for(&locals)));
    let cases = invert(engine, general)?;
    for_each_goal(engine, cases, |engine, mut goal| {
        for _ in products..count_products(&engine.conclusion(goal)) {
            goal = intro(engine, goal, Naming::Automatic(&[]), Place::Last)?.0;
        }
        for &name in &hypotheses {
            let place = Place::of(&engine.context(goal), name);
            goal = clear(engine, goal, &[name])?;
            goal = intro(engine, goal, Naming::Exactly(name), place)?.0;
        }
        Ok(vec![goal])
    })
}

struct Inversion<'a> {
    subject: Name,
    strength: Strength,
    pattern: Option<&'a IntroPattern<Delayed>>,
    /// The conclusion as a function of the indices and the subject, if it is to vary with them.
    predicate: Option<Term>,
}

/// For each index, the equation `variable = actual` and its proof once the variable is the actual index. An index
/// whose type depends on earlier ones is packed with them.
fn index_equations(ty: &InductiveType, telescope: &Telescope) -> Vec<(Term, Term)> {
    let variables = &telescope.binders[..ty.indices.len()];
    let actual: Vec<(Name, Term)> =
        variables.iter().map(|(_, local)| local.name).zip(ty.indices.iter().cloned()).collect();
    let equation = |(position, (_, index)): (usize, &(Name, Local))| {
        let (mut general, mut ty) = (index.var(), index.ty.clone());
        for (shown, earlier) in variables[..position].iter().rev() {
            if ty.mentions_var(earlier.name) {
                (general, ty) =
                    dependent_pair(&earlier.ty, earlier.bind(*shown, &ty, Term::lambda), earlier.var(), general);
            }
        }
        let actual = general.substitute_vars(&actual);
        (logic::equality(ty.clone(), general, actual.clone()), logic::reflexivity(ty, actual))
    };
    variables.iter().enumerate().map(equation).collect()
}

impl Inversion<'_> {
    fn run(&self, engine: &mut Engine, goal: Goal) -> Result<Vec<Goal>> {
        let (context, conclusion) = (engine.context(goal), engine.conclusion(goal));
        let ty = inductive_type(engine, &context, &engine.hypothesis(goal, self.subject)?.ty)?;
        require_eliminable(engine, &context, &ty, &conclusion)?;
        let telescope = Telescope::for_match(engine, &context, &ty)?;
        let (equations, reflexivities): (Vec<Term>, Vec<Term>) = index_equations(&ty, &telescope).into_iter().unzip();
        let variables: Vec<Name> = telescope.binders.iter().map(|(_, local)| local.name).collect();
        let conclusion = self.predicate.as_ref().map_or(conclusion, |predicate| {
            predicate.apply_beta(&variables.iter().copied().map(Term::var).collect::<Vec<Term>>())
        });
        let statement = equations.into_iter().rev().fold(conclusion, |rest, equation| Term::arrow(equation, rest));
        let family = statement.abstract_vars(&variables);

        let signatures = (0..ty.inductive.constructors().len())
            .map(|index| Signature::of(engine, &context, ty.constructor_type(index)));
        let mut signatures = signatures.collect::<Result<Vec<Signature>>>()?;
        if self.predicate.is_some() {
            signatures.iter_mut().for_each(|signature| signature.name_fields(engine));
        }
        let patterns = match self.pattern {
            Some(pattern) => branches_of(&pattern.kind, signatures.len()).map_err(|error| error.at(pattern.span))?,
            None => vec![&[][..]; signatures.len()],
        };
        let filter = match self.strength {
            Strength::Simple => None,
            _ => Filter::choose(engine, &context, &ty, &telescope, &signatures, &statement)?,
        };
        let (mut cases, mut branches) = (Vec::new(), Vec::new());
        for (index, signature) in signatures.iter().enumerate() {
            if let Some(proof) = filter.as_ref().and_then(|filter| filter.dismiss(index, signature)) {
                branches.push(proof);
                continue;
            }
            let indices = &signature.arguments[ty.parameters.len()..];
            let statement =
                family.instantiate(&[indices, &[Term::app(ty.constructor(index), signature.variables())]].concat());
            let quantified = engine.tidy(&context, &signature.bind(statement.clone(), Term::pi))?;
            let (case, proof) = engine.subgoal(goal, &context, quantified);
            record_case(engine, case, &ty, index);
            branches.push(match &filter {
                Some(filter) => filter.admit(engine, &context, signature, indices, statement, proof)?,
                None => proof,
            });
            cases.push((case, signature.fields.len(), patterns[index]));
        }
        let motive = telescope.lambda(filter.map_or(statement.clone(), |filter| filter.guard(&telescope, statement)));
        engine.evars.assign(goal, Term::app(match_on(&ty, Term::var(self.subject), motive, branches), reflexivities));

        let mut goals = Vec::new();
        for (case, fields, patterns) in cases {
            let (for_fields, for_equations) = patterns.split_at(fields.min(patterns.len()));
            let shape = Shape { fields, unnamed: fields - for_fields.len(), equations: ty.indices.len() };
            let named = introduce(engine, case, Patterns::of(for_fields))?;
            goals.extend(for_each_goal(engine, named, |engine, case| {
                self.solve_case(engine, case, &shape, for_equations)
            })?);
        }
        Ok(goals)
    }

    fn solve_case(
        &self,
        engine: &mut Engine,
        goal: Goal,
        shape: &Shape,
        patterns: &[IntroPattern<Delayed>],
    ) -> Result<Vec<Goal>> {
        let names = EquationNames::read(patterns, shape.equations, self.strength != Strength::Simple)?;
        let is_named = self.pattern.is_some();
        let mut introducer = Introducer::new(engine, goal);
        for _ in 0..shape.unnamed {
            introducer.next(engine, Naming::Automatic(&[]), Place::Last)?;
        }
        for names in &names {
            let given = names.whole.filter(|_| self.strength == Strength::Simple);
            introducer.next(engine, given.map_or(Naming::Automatic(&[]), Naming::Exactly), Place::Last)?;
        }
        let context = introducer.context().clone();
        // As in Rocq, the last hypotheses count as the fields, even where a pattern has split or dropped one.
        let (outer, mut fields) = context.split_at(context.len().saturating_sub(shape.fields + shape.equations));
        let equations = fields.split_off(fields.len() - shape.equations);
        let conclusion = introducer.conclusion();
        let (variables, facts) = split_by_use(fields, &equations, &conclusion);
        if self.strength == Strength::Simple {
            let goal = introducer.finish(engine);
            let reverted: Vec<Name> = facts.iter().filter(|_| !is_named).map(|fact| fact.name).collect();
            return Ok(vec![revert(engine, goal, &reverted)?]);
        }
        let mut solver =
            Solver::new(context, outer, variables, facts, conclusion, self.strength == Strength::Clearing, is_named);
        let equations =
            equations.iter().filter_map(|local| Some((local.name, Equation::visible(local.var(), &local.ty)?)));
        let (remaining, proof) = match solver.solve(engine, equations.zip(names).collect())? {
            Some(refutation) => (None, refutation),
            None => solver.leave_goal(engine, goal).map(|(remaining, proof)| (Some(remaining), proof))?,
        };
        introducer.conclude(engine, &proof);
        Ok(match remaining {
            Some(goal) if self.strength == Strength::Clearing => {
                vec![engine.attempt(|engine| clear(engine, goal, &[self.subject]))?.unwrap_or(goal)]
            }
            remaining => remaining.into_iter().collect(),
        })
    }
}

/// The binders of one case.
struct Shape {
    fields: usize,
    /// The fields for which there is no pattern.
    unnamed: usize,
    equations: usize,
}

/// The fields that something mentions, and the others.
fn split_by_use(fields: Vec<Local>, equations: &[Local], conclusion: &Term) -> (Vec<Local>, Vec<Local>) {
    let parts = fields.iter().chain(equations).flat_map(|local| local.value.iter().chain([&local.ty]));
    let parts: Vec<Term> = parts.chain([conclusion]).cloned().collect();
    fields
        .into_iter()
        .partition(|field| field.value.is_some() || parts.iter().any(|part| part.mentions_var(field.name)))
}
