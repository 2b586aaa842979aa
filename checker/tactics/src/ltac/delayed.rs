//! Terms as primitive tactics receive them: not yet elaborated, so that the tactic chooses the context and the type.

use quod_elab::glob::{GlobKind, TacticTerm};
use quod_elab::intern::{Position, intern};
use quod_elab::pretype::{Expected, Typed};
use quod_elab::{Context, Engine, Glob, Global, LtacScope, Result, error};
use quod_kernel::{Name, Term};
use quod_syntax::Span;

use super::scope::bare_name;
use super::{Scope, Value};

/// A term with the Ltac variables around it. Cloning is cheap.
#[derive(Clone)]
pub struct Delayed {
    term: TacticTerm,
    scope: Scope,
}

impl Delayed {
    pub fn new(term: TacticTerm, scope: Scope) -> Delayed {
        Delayed { term, scope }
    }

    pub fn from_term(term: Term) -> Delayed {
        Delayed::from_value(Value::Term(term))
    }

    pub(crate) fn from_value(value: Value) -> Delayed {
        let name = Name::from("argument");
        let variable = Glob::new(GlobKind::Var(name), Span::default());
        Delayed::new(TacticTerm::Resolved(variable), Scope::default().bind(name, value))
    }

    pub fn span(&self) -> Span {
        match &self.term {
            TacticTerm::Source(expr) => expr.span,
            TacticTerm::Resolved(glob) => glob.span,
        }
    }

    pub fn scope(&self) -> &Scope {
        &self.scope
    }

    /// The same term with one more Ltac variable.
    pub fn with(&self, name: Name, value: Value) -> Delayed {
        Delayed::new(self.term.clone(), self.scope.bind(name, value))
    }

    /// The term with its names resolved in `context`.
    pub fn glob(&self, engine: &Engine, context: &Context, position: Position) -> Result<Glob> {
        match &self.term {
            TacticTerm::Source(expr) => {
                intern(engine.world, expr, position, &|name| self.scope.binds(name) || context.contains(name))
            }
            TacticTerm::Resolved(glob) => Ok(glob.clone()),
        }
    }

    /// Holes stay open as new evars.
    pub fn elaborate(&self, engine: &mut Engine, context: &Context, expected: Expected) -> Result<Typed> {
        let position = if matches!(expected, Expected::Type) { Position::Type } else { Position::Term };
        let glob = self.glob(engine, context, position)?;
        engine.elaborate(context, &glob, expected, &self.scope)
    }

    /// A hole that stays open is an error. The term comes back instantiated.
    pub fn closed(&self, engine: &mut Engine, context: &Context, expected: Expected) -> Result<Typed> {
        let first = engine.evars.next_id();
        let typed = self.elaborate(engine, context, expected)?;
        let term = engine.require_resolved(&typed.term, first).map_err(|error| error.at(self.span()))?;
        Ok(Typed { term, ty: engine.instantiate(&typed.ty) })
    }

    /// The unqualified name that it is, through Ltac variables. It may name a hypothesis, a global or nothing.
    pub fn as_name(&self) -> Option<Name> {
        let name = bare_name(&self.term)?;
        match self.scope.get(name) {
            None => Some(name),
            Some(Value::Untyped(glob, scope)) => Delayed::new(TacticTerm::Resolved(glob), scope).as_name(),
            Some(value) => value.as_name(),
        }
    }

    /// The hypothesis of `context` that it is.
    pub fn as_hypothesis(&self, context: &Context) -> Option<Name> {
        self.as_name().filter(|&name| context.contains(name))
    }

    /// The global or hypothesis that it is, implicit arguments aside.
    pub fn as_reference(&self, engine: &Engine, context: &Context) -> Result<Option<Global>> {
        let glob = self.glob(engine, context, Position::Term)?;
        engine.reference_in(&glob, &self.scope)
    }

    /// As [`Delayed::as_reference`], where anything else is an error.
    pub fn reference(&self, engine: &Engine, context: &Context) -> Result<Global> {
        self.as_reference(engine, context)?
            .ok_or_else(|| error!(TacticFailed, "Expected the name of a global or a hypothesis.").at(self.span()))
    }

    /// The term as a pattern, in which `_` and `?x` match anything.
    pub fn pattern(&self, engine: &Engine, context: &Context) -> Result<TermPattern> {
        Ok(TermPattern { glob: self.glob(engine, context, Position::Pattern)?, scope: self.scope.clone() })
    }
}

/// A pattern that is matched syntactically. It assigns no evar.
#[derive(Clone)]
pub struct TermPattern {
    glob: Glob,
    scope: Scope,
}

impl TermPattern {
    /// What each `?x` stands for, if `term` matches.
    pub fn matches(&self, engine: &Engine, context: &Context, term: &Term) -> Result<Option<Vec<(Name, Term)>>> {
        todo!()
    }
}
