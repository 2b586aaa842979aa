//! Terms as primitive tactics receive them: not yet elaborated, so that the tactic chooses the context and the type.

use quod_elab::glob::{GlobKind, TacticTerm};
use quod_elab::intern::{Position, intern, reference};
use quod_elab::pretype::{Expected, Typed};
use quod_elab::reduce::expression::{Operand, is_reference};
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

    /// A name that is no Ltac variable, to be resolved where it is used.
    pub fn from_ident(ident: quod_syntax::Ident) -> Delayed {
        Delayed::new(TacticTerm::Source(quod_syntax::Expr::reference(ident.into()).into()), Scope::default())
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
            TacticTerm::Definition(_) => Span::default(),
        }
    }

    pub fn scope(&self) -> &Scope {
        &self.scope
    }

    /// The same term with the variables of a pattern in scope.
    pub fn with_captures(&self, captures: quod_elab::matching::Captures) -> Delayed {
        Delayed::new(self.term.clone(), self.scope.bind_captures(captures))
    }

    /// The term with its names resolved in `context`.
    pub fn glob(&self, engine: &Engine, context: &Context, position: Position) -> Result<Glob> {
        match &self.term {
            TacticTerm::Source(expr) => {
                intern(engine.world, expr, position, &|name| self.scope.binds(name) || context.contains(name))
            }
            TacticTerm::Resolved(glob) => Ok(glob.clone()),
            TacticTerm::Definition(_) => Err(error!(Internal, "Expected a term, found the name of a tactic.")),
        }
    }

    /// Holes stay open as new evars.
    pub fn elaborate(&self, engine: &mut Engine, context: &Context, expected: Expected) -> Result<Typed> {
        let position = if matches!(expected, Expected::Type) { Position::Type } else { Position::Term };
        let glob = self.glob(engine, context, position)?;
        engine.elaborate(context, &glob, expected, &self.scope)
    }

    /// As [`Delayed::elaborate`], with the instances left open too.
    pub fn unresolved(&self, engine: &mut Engine, context: &Context) -> Result<Typed> {
        let glob = self.glob(engine, context, Position::Term)?;
        engine.elaborate_unresolved(context, &glob, &self.scope)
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
        if let TacticTerm::Source(expr) = &self.term
            && is_reference(expr)
            && self.scope.value_of(&self.term).is_none()
        {
            return reference(engine.world, expr, &|name| context.contains(name)).map(Some);
        }
        let glob = self.glob(engine, context, Position::Term)?;
        engine.reference_in(&glob, &self.scope)
    }

    /// As [`Delayed::as_reference`], where anything else is an error.
    pub fn reference(&self, engine: &Engine, context: &Context) -> Result<Global> {
        self.as_reference(engine, context)?
            .ok_or_else(|| error!(TacticFailed, "Expected the name of a global or a hypothesis.").at(self.span()))
    }
}

impl Operand for Delayed {
    fn glob(&self, engine: &Engine, context: &Context, position: Position) -> Result<Glob> {
        Delayed::glob(self, engine, context, position)
    }

    fn as_reference(&self, engine: &Engine, context: &Context) -> Result<Option<Global>> {
        // `f _` is a pattern, though `f` with its implicit arguments looks the same.
        match &self.term {
            TacticTerm::Source(expr) if !is_reference(expr) => Ok(None),
            TacticTerm::Resolved(glob) if matches!(*glob.kind, GlobKind::App(..)) => Ok(None),
            _ => Delayed::as_reference(self, engine, context),
        }
    }

    fn ltac(&self) -> Option<&dyn LtacScope> {
        Some(&self.scope)
    }
}
