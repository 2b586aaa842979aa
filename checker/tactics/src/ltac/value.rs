//! What an Ltac expression evaluates to.

use std::rc::Rc;

use quod_elab::Glob;
use quod_elab::glob::TacticTerm;
use quod_kernel::{Kind, Name, Term};
use quod_syntax::{Bindings, Clause, IntroPatternKind, Tactic, WithBindings};

use super::{Delayed, Scope};

#[derive(Clone)]
pub enum Value {
    /// What a tactic that has run leaves. Running it does nothing.
    Done,
    Unit,
    Integer(i64),
    String(Rc<str>),
    /// An identifier, which need not be a hypothesis yet.
    Name(Name),
    Term(Term),
    /// A subterm that a pattern found under the named binders, as a function of them.
    UnderBinders(Rc<[Name]>, Term),
    /// A `uconstr`.
    Untyped(Glob, Scope),
    /// A term with a hole, from `context C [_]`.
    Context(Term),
    /// Any intro pattern but a name.
    IntroPattern(Rc<IntroPatternKind<Delayed>>),
    Closure(Closure),
    /// The rest are arguments of a `Tactic Notation`.
    List(Rc<[Value]>),
    Bindings(Rc<Bindings<Delayed>>),
    WithBindings(Rc<WithBindings<Delayed>>),
    Clause(Rc<Clause>),
}

impl Value {
    /// The identifier or the variable that it is.
    pub fn as_name(&self) -> Option<Name> {
        match self {
            Value::Name(name) => Some(*name),
            Value::Term(term) => match term.kind() {
                Kind::Var(name) => Some(*name),
                _ => None,
            },
            _ => None,
        }
    }

    pub(crate) fn from_pattern(pattern: IntroPatternKind<Delayed>) -> Value {
        match pattern {
            IntroPatternKind::Name(name) => Value::Name(name),
            pattern => Value::IntroPattern(Rc::new(pattern)),
        }
    }
}

/// A tactic or an Ltac function, with the variables around it.
#[derive(Clone)]
pub struct Closure {
    pub(crate) body: Tactic<TacticTerm>,
    pub(crate) scope: Scope,
    /// How many parameters of a `fun` the scope binds already.
    pub(crate) applied: usize,
}

impl Closure {
    pub fn new(body: Tactic<TacticTerm>, scope: Scope) -> Closure {
        Closure { body, scope, applied: 0 }
    }

    /// Whether it is written `idtac`, with nothing to print.
    pub fn is_idtac(&self) -> bool {
        matches!(&*self.body.kind, quod_syntax::TacticKind::Idtac(message) if message.is_empty())
    }
}
