//! The expressions that compute a value and leave the goals alone.

use quod_elab::glob::TacticTerm;
use quod_elab::intern::Position;
use quod_elab::intern::translate::Translate;
use quod_elab::pretype::Expected;
use quod_elab::{Context, Engine, Global, LtacScope, Result, fail};
use quod_kernel::{Kind, Name};
use quod_syntax::{Message, TacticKind, TermMode};

use super::{Delayed, Scope, Value};
use crate::Goal;

/// The hypotheses of the first goal; without one, the section variables.
pub(super) fn context_of(engine: &Engine, goals: &[Goal]) -> Context {
    goals.first().map_or(engine.world.section_context(), |&goal| &engine.evars[goal].context).clone()
}

pub(super) fn evaluate(
    engine: &mut Engine,
    kind: &TacticKind<TacticTerm>,
    mut scope: &Scope,
    goals: &[Goal],
) -> Result<Value> {
    let context = context_of(engine, goals);
    let variables = scope;
    let delay = |term: &TacticTerm| Delayed::new(term.clone(), variables.clone());
    let closed = |engine: &mut Engine, term| delay(term).closed(engine, &context, Expected::Anything);
    Ok(match kind {
        TacticKind::Term(mode, term) => term_value(engine, &context, &delay(term), *mode)?,
        TacticKind::TypeTerm(term) => Value::Term(closed(engine, term)?.term),
        TacticKind::TypeOf(term) => {
            let ty = closed(engine, term)?.ty;
            Value::Term(engine.refresh_sort(&ty))
        }
        TacticKind::Eval(reduction, term) => {
            let (reduction, term) = (scope.reduction(reduction)?, closed(engine, term)?.term);
            Value::Term(engine.reduce_by(&context, &reduction, &term, scope)?)
        }
        TacticKind::Context(name, term) => {
            let plugged = scope.plug(name.name, &closed(engine, term)?.term)?;
            engine.check(&context, &plugged)?;
            Value::Term(plugged)
        }
        TacticKind::Fresh(parts) => Value::Name(fresh(engine, &context, parts, scope)?),
        TacticKind::IntroPattern(pattern) => Value::from_pattern(scope.intro_pattern(pattern)?.kind),
        TacticKind::NumGoals => Value::Integer(goals.len() as i64),
        TacticKind::Integer(integer) => Value::Integer(*integer),
        TacticKind::Unit => Value::Unit,
        _ => fail!(Internal, "Expected an Ltac value."),
    })
}

pub(super) fn term_value(engine: &mut Engine, context: &Context, term: &Delayed, mode: TermMode) -> Result<Value> {
    Ok(match mode {
        TermMode::Constr => Value::Term(term.closed(engine, context, Expected::Anything)?.term),
        TermMode::OpenConstr => Value::Term(term.elaborate(engine, context, Expected::Anything)?.term),
        TermMode::Uconstr => Value::Untyped(term.glob(engine, context, Position::Term)?, term.scope().clone()),
    })
}

/// The parts joined into a name that no hypothesis has, nor any name that an Ltac variable holds.
fn fresh(engine: &Engine, context: &Context, parts: &[Message], scope: &Scope) -> Result<Name> {
    let mut text = String::new();
    for part in parts {
        match part {
            Message::String(part) => text += part,
            Message::Integer(part) => text += &part.to_string(),
            Message::Ident(ident) => match scope.get(ident.name).unwrap_or(Value::Name(ident.name)) {
                Value::Name(name) => text += &name,
                Value::String(part) => text += &part,
                Value::Term(term) => match (Global::of(&term), term.kind()) {
                    (Some(global), _) => text += &engine.base_name(global),
                    (None, Kind::Sort(sort)) if sort.is_prop() => text += "Prop",
                    (None, Kind::Sort(sort)) => text += if sort.is_set() { "Set" } else { "Type" },
                    _ => fail!(TacticFailed, "The term {} cannot give a name.", term),
                },
                _ => fail!(TacticFailed, "The Ltac variable {} cannot give a name.", ident.name),
            },
        }
    }
    if parts.is_empty() {
        text.push('H');
    } else if engine.world.grammar().is_keyword(&text) {
        text.push('0');
    }
    // The name that an argument stands for is the very one that is asked for.
    let is_argument =
        |variable| parts.iter().any(|part| matches!(part, Message::Ident(ident) if ident.name == variable));
    Ok(engine.fresh_in_goal(Name::from(&text), |name| context.contains(name) || scope.holds_name(name, is_argument)))
}

/// The text of `idtac` and `fail`.
pub(super) fn message(engine: &Engine, parts: &[Message], scope: &Scope, goal: Option<Goal>) -> Result<String> {
    let context = context_of(engine, goal.as_slice());
    let word = |part: &Message| match part {
        Message::String(text) => Ok(text.clone()),
        Message::Integer(integer) => Ok(integer.to_string()),
        Message::Ident(ident) => match scope.get(ident.name) {
            Some(value) => Ok(show(engine, &context, &value)),
            None => fail!(UnknownName, "The Ltac variable {} was not found.", ident.name),
        },
    };
    Ok(parts.iter().map(word).collect::<Result<Vec<_>>>()?.join(" "))
}

fn show(engine: &Engine, context: &Context, value: &Value) -> String {
    match value {
        Value::Term(term) | Value::UnderBinders(_, term) | Value::Context(term) => {
            let text = engine.print_term(context, &engine.instantiate(term));
            let is_atom = !text.contains(' ') || (text.starts_with(['(', '[']) && text.ends_with([')', ']']));
            if is_atom { text } else { format!("({text})") }
        }
        Value::Name(name) => name.to_string(),
        Value::Integer(integer) => integer.to_string(),
        Value::String(text) => text.to_string(),
        Value::Unit => "()".into(),
        Value::List(values) => values.iter().map(|value| show(engine, context, value)).collect::<Vec<_>>().join(" "),
        Value::Done | Value::Closure(_) => "<tactic closure>".into(),
        Value::Untyped(..) => "<untyped term>".into(),
        Value::IntroPattern(_) => "<intro pattern>".into(),
        Value::Bindings(_) | Value::WithBindings(_) => "<bindings>".into(),
        Value::Clause(_) => "<clause>".into(),
    }
}
