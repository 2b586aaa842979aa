//! Turning what `destruct` and `induction` are given into a variable whose indices are variables.

use quod_elab::pretype::Typed;
use quod_elab::{Context, Engine, Local, Result, fail};
use quod_kernel::{Kind, Name, Relation, Term, anonymous};
use quod_syntax::{
    Bindings, Clause, DestructionArg, HypothesisPart, InductionClause, IntroPattern, IntroPatternKind, Occurrences,
    QuantifiedHyp, WithBindings,
};

use crate::goal::{Goals, continue_with, insert, mentions, position_of, refuse_new_evars};
use crate::tactics::abbreviate::{EVERYWHERE, abstract_in_goal, fill_from_goal};
use crate::tactics::context::{clear, dependents};
use crate::tactics::intro::{Naming, intros_until};
use crate::tactics::lemma::{Lemma, Positional, elaborate_lemma};
use crate::tactics::reduction::convert_goal;
use crate::{Delayed, Goal, logic};

/// An argument that may have had to be introduced first.
pub enum Argument {
    Hypothesis(Name),
    Term(WithBindings<Delayed>),
}

impl Argument {
    /// A bare name is a hypothesis, else a quantified variable, else a global.
    pub fn resolve(engine: &mut Engine, goal: Goal, argument: &DestructionArg<Delayed>) -> Result<(Goal, Argument)> {
        let introduced = |(goal, name)| (goal, Argument::Hypothesis(name));
        Ok(match argument {
            DestructionArg::Term(term) => (goal, Argument::Term(term.clone())),
            DestructionArg::Index(number) => introduced(intros_until(engine, goal, QuantifiedHyp::Index(*number))?),
            DestructionArg::Ident(name) if engine.context(goal).contains(name.name) => introduced((goal, name.name)),
            DestructionArg::Ident(name) => {
                match engine.attempt(|engine| intros_until(engine, goal, QuantifiedHyp::Named(*name)))? {
                    Some(found) => introduced(found),
                    None => {
                        let term = Delayed::from_ident(*name);
                        (goal, Argument::Term(WithBindings { term, bindings: Bindings::None }))
                    }
                }
            }
        })
    }

    /// The term and its type. Holes stay open.
    pub fn elaborate(&self, engine: &mut Engine, goal: Goal) -> Result<Typed> {
        match self {
            Argument::Hypothesis(name) => {
                engine.hypothesis(goal, *name).map(|local| Typed { term: local.var(), ty: local.ty })
            }
            Argument::Term(lemma) => elaborate_lemma(engine, &engine.context(goal), &lemma.term),
        }
    }

    /// `typed` applied to an evar for each of its products, some of them given by `with`.
    pub fn open(&self, engine: &mut Engine, context: &Context, typed: Typed) -> Result<Lemma> {
        let lemma = match is_function(engine, context, &typed.ty)? && !has_open_result(engine, &typed.ty) {
            true => Lemma::open_to_inductive(engine, context, typed.term, &typed.ty)?.0,
            false => Lemma::open(engine, context, typed.term, &typed.ty, None),
        };
        if let Argument::Term(WithBindings { bindings, .. }) = self {
            lemma.bind(engine, context, bindings, Positional::All)?;
        }
        Ok(lemma)
    }
}

fn is_function(engine: &Engine, context: &Context, ty: &Term) -> Result<bool> {
    Ok(!matches!(ty.head().kind(), Kind::Ind(_)) && matches!(engine.whnf(context, ty)?.kind(), Kind::Pi(..)))
}

/// Whether the type that ends the products of `ty` is yet to be found, as it may be where the goal applies the function.
fn has_open_result(engine: &Engine, ty: &Term) -> bool {
    let mut rest = &engine.instantiate(ty);
    while let Kind::Pi(_, _, body) = rest.kind() {
        rest = body;
    }
    matches!(rest.head().kind(), Kind::Evar(..) | Kind::Rel(_))
}

/// A variable that the elimination consumes.
pub struct Subject {
    pub goal: Goal,
    pub name: Name,
    /// The premises of the lemma that it stands for.
    pub premises: Vec<Goal>,
}

impl Subject {
    /// A hypothesis serves as it is if nothing is to remain of it. Anything else gets a new variable.
    pub fn prepare(
        engine: &mut Engine,
        goal: Goal,
        request: &InductionClause<Delayed>,
        allow_evars: bool,
    ) -> Result<Subject> {
        let (goal, argument) = Argument::resolve(engine, goal, &request.subject)?;
        let (context, first) = (engine.context(goal), engine.evars.next_id());
        let clause = request.clause.as_ref().unwrap_or(&EVERYWHERE);
        let typed = argument.elaborate(engine, goal)?;
        let consumed = match argument {
            Argument::Hypothesis(name) if !allow_evars && request.equation.is_none() => Some(name).filter(|&name| {
                !engine.world.section_context().contains(name) && selects_all(engine, goal, clause, name)
            }),
            _ => None,
        };
        if let Some(name) = consumed
            && !is_function(engine, &context, &typed.ty)?
        {
            return Ok(Subject { goal: clear_unselected(engine, goal, clause, name)?, name, premises: Vec::new() });
        }
        let name =
            Naming::BasedOn(engine.initial_of(&typed.ty), &[]).choose(engine, &context, anonymous(), &typed.ty)?;
        let lemma = argument.open(engine, &context, typed)?;
        let has_holes = engine.evars.unassigned_in(&lemma.proof()).iter().any(|evar| *evar >= first);
        let term = fill_from_goal(engine, goal, &lemma.proof(), first, clause)?;
        let mut goals = lemma.subgoals(engine, goal)?;
        if request.equation.is_some() && !allow_evars && !goals.is_empty() {
            fail!(TacticFailed, "An eqn: clause needs a fully applied argument.");
        }
        let typed = Typed { term: engine.instantiate(&term), ty: engine.tidy(&context, &lemma.conclusion)? };
        let main = if has_holes { spell_alike(engine, goal, &typed.term, clause)? } else { goal };
        let main = stand_for(engine, main, name, typed, clause, request.equation.as_ref())?;
        if !allow_evars {
            refuse_new_evars(engine, goal, &[&goals[..], &[main]].concat(), first)?;
        }
        let mut release = |goal| -> Result<Goal> {
            Ok(engine.attempt(|engine| clear(engine, goal, consumed.as_slice()))?.unwrap_or(goal))
        };
        for premise in &mut goals {
            *premise = release(*premise)?;
        }
        Ok(Subject { goal: release(main)?, name, premises: goals })
    }
}

/// Writes `instance` for each application of its function that is convertible to it: a pattern finds all of those.
fn spell_alike(engine: &mut Engine, goal: Goal, instance: &Term, clause: &Clause) -> Result<Goal> {
    convert_goal(engine, goal, Some(clause), |engine, context, statement, _, _| {
        let mut candidates = Vec::new();
        statement.visit(|part| {
            let is_similar = part.head() == instance.head() && part.args().len() == instance.args().len();
            candidates.extend((is_similar && part.is_closed() && part != instance).then(|| part.clone()));
            true
        });
        let mut variants = Vec::new();
        for candidate in candidates {
            variants.extend(engine.convertible(context, &candidate, instance, Relation::Equal)?.then_some(candidate));
        }
        Ok(statement.replace(|part, _| variants.contains(part).then(|| instance.clone())))
    })
}

/// Whether `clause` leaves no occurrence of the variable in the conclusion, nor in a hypothesis that it lists.
fn selects_all(engine: &Engine, goal: Goal, clause: &Clause, name: Name) -> bool {
    let in_conclusion = match &clause.conclusion {
        Some(occurrences) => matches!(occurrences, Occurrences::All),
        None => !mentions(engine, &engine.evars[goal].ty, name),
    };
    let mut listed = clause.hypotheses.iter().flatten();
    in_conclusion
        && listed.all(|each| each.part == HypothesisPart::Whole && matches!(each.occurrences, Occurrences::All))
}

/// The hypotheses that `in` lists.
pub fn listed_hypotheses(clause: Option<&Clause>) -> Vec<Name> {
    clause.iter().flat_map(|clause| clause.hypotheses.iter().flatten()).map(|location| location.name.name).collect()
}

/// Drops the hypotheses about the variable that an `in` clause does not list.
fn clear_unselected(engine: &mut Engine, goal: Goal, clause: &Clause, name: Name) -> Result<Goal> {
    if clause.hypotheses.is_none() {
        return Ok(goal);
    }
    let (context, mut sources) = (engine.context(goal), listed_hypotheses(Some(clause)));
    sources.iter().try_for_each(|&listed| position_of(&context, listed).map(drop))?;
    sources.push(name);
    let unselected: Vec<Name> = dependents(engine, &context, &sources).iter().map(|local| local.name).collect();
    clear(engine, goal, &unselected)
}

/// Puts the new variable `name` for the selected occurrences of a term, and remembers `term = name` if asked to.
///
/// The variable keeps the term as its value if it replaced anything, since types may then rely on that value.
fn stand_for(
    engine: &mut Engine,
    goal: Goal,
    name: Name,
    Typed { term, ty }: Typed,
    clause: &Clause,
    equation: Option<&IntroPattern<Delayed>>,
) -> Result<Goal> {
    let abstracted = abstract_in_goal(engine, goal, &term, name, clause)?;
    let is_used = !abstracted.changed.is_empty() || abstracted.conclusion.mentions_var(name);
    let variable = Local::new(name, ty.clone(), is_used.then(|| term.clone()));
    let mut context = insert(engine, &abstracted.context, variable, abstracted.place)?;
    let mut definitions = vec![Local::new(name, ty.clone(), Some(term.clone()))];
    if let Some(pattern) = equation {
        let naming = match pattern.kind {
            IntroPatternKind::Name(exact) => Naming::Exactly(exact),
            IntroPatternKind::Fresh(base) => Naming::BasedOn(base, &[]),
            IntroPatternKind::Anonymous => Naming::BasedOn(Name::from(&format!("Heq{name}")), &[]),
            _ => fail!(TacticFailed, "A name is expected after eqn:."),
        };
        let statement = logic::equality(ty.clone(), term.clone(), Term::var(name));
        let equation = naming.choose(engine, &context, anonymous(), &statement)?;
        context = insert(engine, &context, Local::assume(equation, statement.clone()), abstracted.place)?;
        definitions.push(Local::new(equation, statement, Some(logic::reflexivity(ty, term))));
    }
    let (rest, proof) = engine.subgoal(goal, &context, abstracted.conclusion);
    engine.evars.assign(goal, Local::bind_all(&definitions, &proof, Term::lambda));
    Ok(rest)
}

/// The subject's type once its indices are variables, as far as they can be.
pub struct Generalised {
    pub goal: Goal,
    pub ty: Term,
    /// The indices that are consumed with the subject.
    pub variables: Vec<Name>,
}

/// Makes the last `count` arguments of the subject's type `ty` distinct variables, from right to left. An index that
/// also occurs in a parameter or in a later index is left alone.
pub fn generalise_indices(engine: &mut Engine, mut goal: Goal, ty: &Term, count: usize) -> Result<Generalised> {
    let mut arguments = ty.args().to_vec();
    let (parameters, mut variables) = (arguments.len().saturating_sub(count), Vec::new());
    for position in (parameters..arguments.len()).rev() {
        let index = arguments[position].clone();
        let mut is_constrained = false;
        for other in arguments[..parameters].iter().chain(&arguments[position + 1..]) {
            is_constrained = is_constrained
                || match index.kind() {
                    Kind::Var(name) => other.mentions_var(*name),
                    _ => engine.abstract_occurrences(other, &index, &Occurrences::All)?.1 > 0,
                };
        }
        match index.kind() {
            _ if is_constrained => {}
            Kind::Var(name) => variables.push(*name),
            _ => {
                let context = engine.context(goal);
                let local =
                    Local::new(context.temporary_name(), engine.type_of(&context, &index)?, Some(index.clone()));
                let abstracted = abstract_in_goal(engine, goal, &index, local.name, &EVERYWHERE)?;
                let context = insert(engine, &abstracted.context, local.clone(), abstracted.place)?;
                variables.push(local.name);
                arguments[position] = local.var();
                goal = continue_with(engine, goal, &context, abstracted.conclusion, local);
            }
        }
    }
    Ok(Generalised { goal, ty: Term::app(ty.head().clone(), arguments), variables })
}
