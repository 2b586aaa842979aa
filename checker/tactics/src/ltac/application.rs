//! `let`, and calls of functions, definitions and tactic notations.

use std::rc::Rc;

use quod_elab::commands::ltac::{Definition, Parameter};
use quod_elab::glob::TacticTerm;
use quod_elab::intern::translate::Translate;
use quod_elab::{Engine, Result, error, fail};
use quod_syntax::{Arg, ArgKind, Ident, TacticKind, TermMode};

use super::expression::{context_of, term_value};
use super::interpreter::{self, Ltac, Mode, is_tactic};
use super::outcome::{Outcome, Success, each_goal};
use super::{Closure, Delayed, FromArg, Scope, Value};
use crate::Goal;

/// Evaluates the operands of a `let` or a call, for each goal if they depend on it, and then the rest.
pub(super) fn evaluate(engine: &mut Engine, tactic: &Ltac, scope: &Scope, goals: Vec<Goal>, mode: Mode) -> Outcome {
    let notation = match &*tactic.kind {
        TacticKind::Defined { definition: name, .. } => definition(engine, name)?.parameters.is_some(),
        _ => false,
    };
    if notation && mode == Mode::Suspend && is_tactic(&definition_of(engine, tactic)?.body.kind) {
        return Ok(Success::with_value(goals, Value::Closure(Closure::new(tactic.clone(), scope.clone()))));
    }
    let run = move |engine: &mut Engine, tactic: &Ltac, scope: &Scope, goals| match notation {
        true => call_notation(engine, tactic, scope, goals, mode),
        false => evaluate_operands(engine, tactic, scope, goals, mode, Vec::new()),
    };
    let is_uniform = || match &*tactic.kind {
        TacticKind::Defined { args, .. } if notation => {
            args.iter().all(|arg| matches!(arg, Arg::Tactic(_) | Arg::Int(_)))
        }
        _ => (0..).map_while(|position| operand(tactic, position)).all(is_uniform),
    };
    if goals.len() == 1 || is_uniform() {
        return run(engine, tactic, scope, goals);
    }
    let (tactic, scope) = (tactic.clone(), scope.clone());
    each_goal(engine, goals, move |engine, goal, _| run(engine, &tactic, &scope, vec![goal]))
}

/// Whether the value of an expression is the same for every goal.
fn is_uniform(expression: &Ltac) -> bool {
    match &*expression.kind {
        TacticKind::Quote(inner) => is_uniform(inner),
        TacticKind::Call { args, .. } => args.is_empty(),
        TacticKind::Fun { .. } | TacticKind::NumGoals | TacticKind::Integer(_) | TacticKind::Unit => true,
        kind => is_tactic(kind),
    }
}

fn operand(tactic: &Ltac, position: usize) -> Option<&Ltac> {
    match &*tactic.kind {
        TacticKind::Let { recursive: false, bindings, .. } => bindings.get(position).map(|(_, value)| value),
        TacticKind::Call { args, .. } => args.get(position),
        TacticKind::Defined { args, .. } => match args.get(position)? {
            Arg::Tactic(argument) => Some(argument),
            _ => None,
        },
        _ => None,
    }
}

fn evaluate_operands(
    engine: &mut Engine,
    tactic: &Ltac,
    scope: &Scope,
    mut goals: Vec<Goal>,
    mode: Mode,
    mut values: Vec<Value>,
) -> Outcome {
    while let Some(operand) = operand(tactic, values.len()) {
        let success = interpreter::evaluate(engine, operand, scope, goals, Mode::Suspend)?;
        if success.retry.is_some() {
            let (tactic, scope) = (tactic.clone(), scope.clone());
            return success.then(engine, move |engine, goals, value| {
                evaluate_operands(engine, &tactic, &scope, goals, mode, [&values[..], &[value]].concat())
            });
        }
        goals = success.goals;
        values.push(success.value);
    }
    match &*tactic.kind {
        TacticKind::Let { recursive: true, bindings, body } => {
            let functions = bindings.iter().filter_map(|(binder, value)| Some((binder.name?, value.clone())));
            interpreter::evaluate(engine, body, &scope.bind_recursive(functions.collect()), goals, mode)
        }
        TacticKind::Let { bindings, body, .. } => {
            let scope = scope.bind_all(bindings.iter().map(|(binder, _)| binder.name).zip(values));
            interpreter::evaluate(engine, body, &scope, goals, mode)
        }
        TacticKind::Call { head, .. } => {
            let function = scope.get(head.base).unwrap_or(Value::Name(head.base));
            apply(engine, function, values, goals, mode)
        }
        _ => {
            let body = &definition_of(engine, tactic)?.body;
            let outcome = match values.is_empty() {
                true => interpreter::evaluate(engine, body, &scope.for_callee(), goals, mode),
                false => {
                    apply(engine, Value::Closure(Closure::new(body.clone(), Scope::default())), values, goals, mode)
                }
            };
            at_call(outcome, tactic)
        }
    }
}

/// A failure inside a definition is reported where the definition is used.
fn at_call(outcome: Outcome, call: &Ltac) -> Outcome {
    outcome.map_err(|mut error| {
        let is_inside = |span: quod_syntax::Span| call.span.start <= span.start && span.end <= call.span.end;
        error.span = error.span.filter(|&span| is_inside(span));
        error
    })
}

fn definition<'w>(engine: &Engine<'w>, name: &TacticTerm) -> Result<&'w Definition> {
    let TacticTerm::Definition(path) = name else { fail!(Internal, "Expected the name of a tactic.") };
    engine.world.ltac(*path).ok_or_else(|| error!(UnknownName, "The tactic {} is no longer defined.", path.base()))
}

fn definition_of<'w>(engine: &Engine<'w>, call: &Ltac) -> Result<&'w Definition> {
    let TacticKind::Defined { definition: name, .. } = &*call.kind else { fail!(Internal, "Expected a call.") };
    definition(engine, name)
}

pub(crate) fn apply(
    engine: &mut Engine,
    function: Value,
    mut arguments: Vec<Value>,
    goals: Vec<Goal>,
    mode: Mode,
) -> Outcome {
    let Value::Closure(closure) = &function else {
        if !arguments.is_empty() {
            fail!(TacticFailed, "This is applied to arguments, but is not an Ltac function.");
        }
        return Ok(Success::with_value(goals, function));
    };
    let (body, scope) = match &*closure.body.kind {
        TacticKind::Fun { params, body } => {
            let params = &params[closure.applied..];
            let count = params.len().min(arguments.len());
            let scope = closure.scope.bind_all(params.iter().map(|binder| binder.name).zip(arguments.drain(..count)));
            if count < params.len() {
                let partial = Closure { body: closure.body.clone(), scope, applied: closure.applied + count };
                return Ok(Success::with_value(goals, Value::Closure(partial)));
            }
            (&**body, scope)
        }
        _ if arguments.is_empty() && mode == Mode::Suspend => return Ok(Success::with_value(goals, function)),
        kind if is_tactic(kind) && !arguments.is_empty() => {
            fail!(TacticFailed, "This tactic is given too many arguments.")
        }
        _ => (&closure.body, closure.scope.clone()),
    };
    if arguments.is_empty() {
        return interpreter::evaluate(engine, body, &scope, goals, mode);
    }
    interpreter::evaluate(engine, body, &scope, goals, Mode::Suspend)?.then(engine, move |engine, goals, function| {
        engine.world.check_interrupt()?;
        match &function {
            Value::Closure(closure) if matches!(*closure.body.kind, TacticKind::Defined { .. }) => {
                fail!(TacticFailed, "This tactic is given too many arguments.")
            }
            _ => apply(engine, function, arguments.clone(), goals, mode),
        }
    })
}

fn call_notation(engine: &mut Engine, call: &Ltac, scope: &Scope, goals: Vec<Goal>, mode: Mode) -> Outcome {
    let TacticKind::Defined { args, .. } = &*call.kind else { fail!(Internal, "Expected a call.") };
    let definition = definition_of(engine, call)?;
    let mut inner = Scope::default();
    for (Parameter { name, kind }, arg) in definition.parameters.iter().flatten().zip(args) {
        inner = inner.bind(*name, notation_argument(engine, *kind, arg, scope, &goals)?);
    }
    at_call(interpreter::evaluate(engine, &definition.body, &inner, goals, mode), call)
}

fn notation_argument(
    engine: &mut Engine,
    kind: ArgKind,
    arg: &Arg<TacticTerm>,
    mut scope: &Scope,
    goals: &[Goal],
) -> Result<Value> {
    let context = context_of(engine, goals);
    Ok(match arg {
        Arg::Optional(None) => Value::List(Rc::new([])),
        Arg::Optional(Some(inner)) => notation_argument(engine, kind, inner, scope, goals)?,
        Arg::List(items) => {
            let mut values = Vec::new();
            for item in items {
                match list_variable(item, scope) {
                    Some(list) => values.extend_from_slice(&list),
                    None => values.push(notation_argument(engine, kind, item, scope, goals)?),
                }
            }
            Value::List(values.into())
        }
        Arg::Ident(name) if kind == ArgKind::Hyp => {
            let Ident { name, span } = scope.name(*name)?;
            let missing = || crate::goal::no_such_hypothesis(name).at(span);
            Value::Term(context.get(name).ok_or_else(missing)?.var())
        }
        Arg::Ident(name) => Value::Name(scope.name(*name)?.name),
        Arg::Int(integer) => Value::Integer(scope.integer(*integer)?),
        Arg::String(text) => Value::String(text.as_str().into()),
        Arg::Term(term) => {
            let term = Delayed::new(term.clone(), scope.clone());
            match kind {
                ArgKind::Reference => Value::Term(term.reference(engine, &context)?.term()),
                ArgKind::Uconstr => term_value(engine, &context, &term, TermMode::Uconstr)?,
                ArgKind::OpenConstr => term_value(engine, &context, &term, TermMode::OpenConstr)?,
                _ => term_value(engine, &context, &term, TermMode::Constr)?,
            }
        }
        Arg::Hypothesis(hypothesis) => match scope.quantified(*hypothesis)? {
            quod_syntax::QuantifiedHyp::Named(ident) => Value::Name(ident.name),
            quod_syntax::QuantifiedHyp::Index(index) => Value::Integer(index.into()),
        },
        Arg::IntroPattern(pattern) => Value::from_pattern(scope.intro_pattern(pattern)?.kind),
        Arg::WithBindings(lemma) => Value::WithBindings(Rc::new(scope.with_bindings(lemma)?)),
        Arg::Bindings(bindings) => Value::Bindings(Rc::new(scope.bindings(bindings)?)),
        Arg::Clause(_) => Value::Clause(Rc::new(FromArg::from_arg(arg, scope)?)),
        Arg::Tactic(tactic) => Value::Closure(Closure::new(tactic.clone(), scope.clone())),
        _ => return Err(quod_elab::Error::unsupported("this kind of argument in a Tactic Notation")),
    })
}

/// The list that an element of a list stands for, if it is a variable of an enclosing notation.
fn list_variable(arg: &Arg<TacticTerm>, scope: &Scope) -> Option<Rc<[Value]>> {
    let value = match arg {
        Arg::Ident(ident) | Arg::Int(quod_syntax::IntOrVar::Var(ident)) => scope.get(ident.name),
        Arg::Term(term) => scope.value_of(term),
        Arg::IntroPattern(quod_syntax::IntroPattern { kind: quod_syntax::IntroPatternKind::Name(name), .. }) => {
            scope.get(*name)
        }
        _ => None,
    };
    match value? {
        Value::List(values) => Some(values),
        _ => None,
    }
}
