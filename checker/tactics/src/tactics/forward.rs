//! Adding facts to the context: `assert`, `enough`, `cut`, `pose proof` and `specialize`.

use quod_elab::pretype::{Expected, Typed};
use quod_elab::{Engine, EvarRole, Local, Result, fail};
use quod_kernel::{Kind, Name, Term, anonymous};
use quod_syntax::{Bindings, IntroPattern, IntroPatternKind, Span, WithBindings};

use super::intro::Naming;
use super::intro_pattern::{Patterns, introduce, is_naming};
use super::lemma::{Lemma, Positional};
use crate::goal::{Goals, add_hypothesis, refuse_new_evars, replace_hypothesis};
use crate::{Call, Closure, Delayed, Goal, Primitive};

type Pattern = Option<IntroPattern<Delayed>>;

/// The plain form of a tactic, which leaves no hole open, and its `e` form.
macro_rules! with_evar_form {
    ($($pattern:literal => $run:expr),* ; $($others:expr),* $(,)?) => {
        &[$(
            Primitive::new($pattern, |engine, goal, call| $run(engine, goal, call, false)),
            Primitive::new(concat!("e", $pattern), |engine, goal, call| $run(engine, goal, call, true)),
        )* $($others),*]
    };
}
pub(crate) use with_evar_form;

pub const TACTICS: &[Primitive] = with_evar_form! {
    "assert <constr> <as_pattern> <by_tactic>" => assert_unnamed::<false>,
    "assert <typed> <by_tactic>" => assert_named::<false>,
    "assert <definition>" => pose_named_proof,
    "enough <constr> <as_pattern> <by_tactic>" => assert_unnamed::<true>,
    "enough <typed> <by_tactic>" => assert_named::<true>,
    "pose proof <lconstr> <as_pattern>" => pose_proof,
    "pose proof <definition>" => pose_named_proof;
    Primitive::new("cut <constr>", cut),
    Primitive::new("specialize <constr_with_bindings> <as_pattern>", specialize),
};

fn named(name: Name) -> Pattern {
    Some(IntroPattern { kind: IntroPatternKind::Name(name), span: Span::default() })
}

fn elaborate(engine: &mut Engine, goal: Goal, term: &Delayed, expected: Expected, allow_evars: bool) -> Result<Typed> {
    let context = engine.context(goal);
    if allow_evars { term.elaborate(engine, &context, expected) } else { term.closed(engine, &context, expected) }
}

/// Adds `proof : statement` under `pattern`. A hypothesis named like the head of `proof` is replaced.
pub fn add_fact(
    engine: &mut Engine,
    goal: Goal,
    proof: Term,
    statement: &Term,
    pattern: &Pattern,
    allow_evars: bool,
) -> Result<Vec<Goal>> {
    let statement = engine.tidy(&engine.context(goal), statement)?;
    add_as_stated(engine, goal, proof, &statement, pattern, allow_evars)
}

/// As [`add_fact`], with the redexes of `statement` left in it.
fn add_as_stated(
    engine: &mut Engine,
    goal: Goal,
    proof: Term,
    statement: &Term,
    pattern: &Pattern,
    allow_evars: bool,
) -> Result<Vec<Goal>> {
    let (context, statement) = (engine.context(goal), engine.refresh_sort(statement));
    let name = match pattern.as_ref().map(|pattern| &pattern.kind) {
        None => Naming::Automatic(&[]).choose(engine, &context, anonymous(), &statement)?,
        Some(IntroPatternKind::Name(name)) if matches!(proof.head().kind(), Kind::Var(head) if head == name) => {
            return Ok(vec![replace_hypothesis(engine, goal, *name, statement, proof)?]);
        }
        Some(IntroPatternKind::Name(name)) => *name,
        Some(_) => {
            let (rest, function) = engine.subgoal(goal, &context, Term::arrow(statement, engine.conclusion(goal)));
            engine.evars.assign(goal, Term::app(function, [proof]));
            return introduce(engine, rest, Patterns { allow_evars, ..Patterns::of(pattern.as_slice()) });
        }
    };
    Ok(vec![add_hypothesis(engine, goal, name, statement, proof)?])
}

/// The statement's own goal comes first, or last if `ENOUGH`. `by` proves the first goal, and may fill the statement's holes.
fn assert<const ENOUGH: bool>(
    engine: &mut Engine,
    goal: Goal,
    statement: Delayed,
    pattern: Pattern,
    by: Option<Closure>,
    allow_evars: bool,
) -> Result<Vec<Goal>> {
    let (context, first_hole, span) = (engine.context(goal), engine.evars.next_id(), statement.span());
    let statement = elaborate(engine, goal, &statement, Expected::Type, allow_evars || by.is_some())?.term;
    let (side, proof) = engine.subgoal(goal, &context, engine.tidy(&context, &statement)?);
    let mains = add_as_stated(engine, goal, proof, &statement, &pattern, allow_evars)?;
    let (mut first, second) = if ENOUGH { (mains, vec![side]) } else { (vec![side], mains) };
    if let Some(by) = by {
        first.drain(..).try_for_each(|goal| by.solve(engine, goal))?;
        if !allow_evars {
            engine.require_resolved(&statement, first_hole).map_err(|error| error.at(span))?;
        }
    }
    first.extend(second);
    Ok(first)
}

fn assert_unnamed<const ENOUGH: bool>(
    engine: &mut Engine,
    goal: Goal,
    call: &Call,
    allow_evars: bool,
) -> Result<Vec<Goal>> {
    assert::<ENOUGH>(engine, goal, call.get(0)?, call.get(1)?, call.get(2)?, allow_evars)
}

fn assert_named<const ENOUGH: bool>(
    engine: &mut Engine,
    goal: Goal,
    call: &Call,
    allow_evars: bool,
) -> Result<Vec<Goal>> {
    let (name, statement) = call.get(0)?;
    assert::<ENOUGH>(engine, goal, statement, named(name), call.get(1)?, allow_evars)
}

fn pose_proof(engine: &mut Engine, goal: Goal, call: &Call, allow_evars: bool) -> Result<Vec<Goal>> {
    let fact = elaborate(engine, goal, &call.get(0)?, Expected::Anything, allow_evars)?;
    add_fact(engine, goal, fact.term, &fact.ty, &call.get(1)?, allow_evars)
}

fn pose_named_proof(engine: &mut Engine, goal: Goal, call: &Call, allow_evars: bool) -> Result<Vec<Goal>> {
    let (name, proof) = call.get(0)?;
    let fact = elaborate(engine, goal, &proof, Expected::Anything, allow_evars)?;
    add_fact(engine, goal, fact.term, &fact.ty, &named(name), allow_evars)
}

fn cut(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let context = engine.context(goal);
    let statement = elaborate(engine, goal, &call.get(0)?, Expected::Type, false)?.term;
    let (main, function) = engine.subgoal(goal, &context, Term::arrow(statement.clone(), engine.conclusion(goal)));
    let (side, argument) = engine.subgoal(goal, &context, statement);
    engine.evars.assign(goal, Term::app(function, [argument]));
    Ok(vec![main, side])
}

/// Instantiates a hypothesis in its place. Any other fact becomes a premise of the conclusion.
fn specialize(engine: &mut Engine, goal: Goal, call: &Call) -> Result<Vec<Goal>> {
    let (context, first) = (engine.context(goal), engine.evars.next_id());
    let (WithBindings::<Delayed> { term, bindings }, pattern): (_, Pattern) = (call.get(0)?, call.get(1)?);
    let mut fact = term.elaborate(engine, &context, Expected::Anything)?;
    let head = quod_elab::reduce::under_lambdas(&engine.instantiate(&fact.term)).head().clone();
    if !matches!(bindings, Bindings::None) {
        fact = instantiate_by_bindings(engine, goal, fact, &bindings)?;
    }
    let (proof, statement) = (engine.instantiate(&fact.term), engine.tidy(&context, &fact.ty)?);
    let goals = match (head.kind(), &pattern) {
        (Kind::Var(name), None) => vec![replace_hypothesis(engine, goal, *name, statement, proof)?],
        (Kind::Var(name), Some(pattern)) if !is_naming(&pattern.kind) => {
            let replaced = replace_hypothesis(engine, goal, *name, statement, proof)?;
            // The evars that the pattern leaves are allowed.
            refuse_new_evars(engine, goal, &[replaced], first)?;
            let reverted = super::context::revert(engine, replaced, &[*name])?;
            return introduce(engine, reverted, Patterns::of(std::slice::from_ref(pattern)));
        }
        (_, Some(_)) => add_fact(engine, goal, proof, &statement, &pattern, false)?,
        (_, None) => {
            let (rest, function) = engine.subgoal(goal, &context, Term::arrow(statement, engine.conclusion(goal)));
            engine.evars.assign(goal, Term::app(function, [proof]));
            vec![rest]
        }
    };
    refuse_new_evars(engine, goal, &goals, first)?;
    Ok(goals)
}

/// `fact` at the arguments that `bindings` fix, and quantified again over the others.
fn instantiate_by_bindings(
    engine: &mut Engine,
    goal: Goal,
    fact: Typed,
    bindings: &Bindings<Delayed>,
) -> Result<Typed> {
    let context = engine.context(goal);
    let lemma = Lemma::open(engine, &context, fact.term, &engine.instantiate(&fact.ty), None);
    match bindings {
        Bindings::Positional(values) => {
            let variables = lemma.arguments.iter().filter(|argument| !argument.is_premise());
            let keys = variables.map(|argument| {
                quod_syntax::QuantifiedHyp::Named(quod_syntax::Ident { name: argument.name, span: Span::default() })
            });
            let named: Vec<_> = keys.zip(values.iter().cloned()).collect();
            if named.len() < values.len() {
                fail!(TacticFailed, "Not the right number of missing arguments (expected {}).", named.len());
            }
            lemma.bind(engine, &context, &Bindings::Named(named), Positional::All)?;
        }
        _ => lemma.bind(engine, &context, bindings, Positional::All)?,
    }
    let (mut inner, mut binders) = (context, Vec::new());
    for argument in &lemma.arguments {
        if let Kind::Evar(evar, _) = engine.evars.resolve_head(&argument.term).kind()
            && lemma.arguments.iter().any(|argument| argument.evar == *evar)
        {
            let local;
            (inner, local) = inner.open(engine.conclusion(*evar), None);
            // The evar goes out of use here, so its value may stand outside its context.
            engine.evars.assign(*evar, local.var());
            binders.push((
                if let EvarRole::Argument(name) = engine.evars[*evar].role { name } else { anonymous() },
                local,
            ));
        }
    }
    let close = |term: &Term, binder| {
        binders
            .iter()
            .rev()
            .fold(engine.instantiate(term), |body, (name, local): &(Name, Local)| local.bind(*name, &body, binder))
    };
    Ok(Typed { term: close(&lemma.proof(), Term::lambda), ty: close(&lemma.conclusion, Term::pi) })
}
