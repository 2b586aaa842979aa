//! The Ltac variables in scope, and their replacement in the arguments of a tactic.

use std::rc::Rc;

use quod_elab::glob::{GlobKind, TacticTerm};
use quod_elab::intern::translate::Translate;
use quod_elab::matching::{Capture, Captures, hole};
use quod_elab::{Engine, Error, LtacScope, Quoted, Result, error};
use quod_kernel::{EvarId, Name, Term};
use quod_syntax::{
    Bindings, DestructionArg, ExprKind, Ident, IntOrVar, IntroPatternKind, InversionForm, QuantifiedHyp, Tactic,
    WithBindings,
};

use super::{Closure, Delayed, Value};

enum Frame {
    Variable(Name, Value),
    /// The functions of one `let rec`. Their closures are made on look-up, so that no cycle arises.
    Recursive(Vec<(Name, Tactic<TacticTerm>)>),
    /// The scope from which a definition was called. It binds nothing, but `fresh` avoids the names that it holds.
    Caller(Scope),
}

/// A persistent map from Ltac variables to values. The default one is empty.
#[derive(Clone, Default)]
pub struct Scope(Option<Rc<(Frame, Scope)>>);

impl Scope {
    pub fn bind(&self, name: Name, value: Value) -> Scope {
        Scope(Some(Rc::new((Frame::Variable(name, value), self.clone()))))
    }

    /// Binds in order, skipping `_`.
    pub(crate) fn bind_all(&self, variables: impl Iterator<Item = (Option<Name>, Value)>) -> Scope {
        variables.fold(self.clone(), |scope, (name, value)| match name {
            Some(name) => scope.bind(name, value),
            None => scope,
        })
    }

    /// Binds the variables of a pattern to what they met.
    pub fn bind_captures(&self, mut captures: Captures) -> Scope {
        let value = |capture| match capture {
            Capture::Term(term) => Value::Term(term),
            Capture::UnderBinders(names, function) => Value::UnderBinders(names.into(), function),
            Capture::Binder(name) => Value::Name(name),
            Capture::Context(term) => Value::Context(term),
        };
        // `?x` hides a binder of the pattern that is also called `x`.
        captures.sort_by_key(|(_, capture)| !matches!(capture, Capture::Binder(_)));
        self.bind_all(captures.into_iter().map(|(name, capture)| (Some(name), value(capture))))
    }

    /// Whether some variable's value is this identifier, which `fresh` then avoids.
    pub(crate) fn holds_name(&self, name: Name, is_exempt: impl Fn(Name) -> bool) -> bool {
        let holder = |frame: &Frame| match frame {
            Frame::Variable(variable, Value::Name(held)) if *held == name => Some(*variable),
            _ => None,
        };
        self.frames().any(|frame| match frame {
            Frame::Caller(caller) => caller.frames().any(|frame| holder(frame).is_some()),
            frame => holder(frame).is_some_and(|variable| !is_exempt(variable)),
        })
    }

    /// Innermost first.
    fn frames(&self) -> impl Iterator<Item = &Frame> {
        std::iter::successors(self.0.as_deref(), |(_, outer)| outer.0.as_deref()).map(|(frame, _)| frame)
    }

    /// The scope in which a definition starts when it is called from this one without arguments.
    pub(crate) fn for_callee(&self) -> Scope {
        let holds_names = self.frames().any(|frame| matches!(frame, Frame::Variable(_, Value::Name(_))));
        Scope(holds_names.then(|| Rc::new((Frame::Caller(self.clone()), Scope::default()))))
    }

    pub(crate) fn bind_recursive(&self, functions: Vec<(Name, Tactic<TacticTerm>)>) -> Scope {
        Scope(Some(Rc::new((Frame::Recursive(functions), self.clone()))))
    }

    pub fn get(&self, name: Name) -> Option<Value> {
        let mut scope = self;
        while let Some((frame, outer)) = scope.0.as_deref() {
            match frame {
                Frame::Variable(bound, value) if *bound == name => return Some(value.clone()),
                Frame::Variable(..) | Frame::Caller(_) => {}
                Frame::Recursive(functions) => {
                    if let Some((_, body)) = functions.iter().find(|(bound, _)| *bound == name) {
                        return Some(Value::Closure(Closure::new(body.clone(), scope.clone())));
                    }
                }
            }
            scope = outer;
        }
        None
    }

    /// The value of `term`, if it is just an Ltac variable.
    pub(crate) fn value_of(&self, term: &TacticTerm) -> Option<Value> {
        self.0.as_ref()?;
        self.get(bare_name(term)?)
    }

    pub(crate) fn integer(&self, integer: IntOrVar) -> Result<i64> {
        match integer {
            IntOrVar::Int(integer) => Ok(integer),
            IntOrVar::Var(variable) => match self.get(variable.name) {
                Some(Value::Integer(integer)) => Ok(integer),
                _ => Err(wrong_kind(variable, "an integer")),
            },
        }
    }
}

/// The name that `term` is, if it is an unqualified one that has not been resolved to a global.
pub(super) fn bare_name(term: &TacticTerm) -> Option<Name> {
    match term {
        TacticTerm::Source(expr) => match &expr.kind {
            ExprKind::Ref { name, .. } if name.qualifier.is_none() => Some(name.base),
            _ => None,
        },
        TacticTerm::Resolved(glob) => match *glob.kind {
            GlobKind::Var(name) => Some(name),
            _ => None,
        },
        TacticTerm::Definition(_) => None,
    }
}

fn wrong_kind(variable: Ident, expected: &'static str) -> Error {
    error!(TacticFailed, "The Ltac variable {} is not bound to {}.", variable.name, expected).at(variable.span)
}

impl LtacScope for Scope {
    fn resolve_instances(&self, engine: &mut Engine, holes: &[EvarId]) -> Result<()> {
        crate::search::instances::resolve_instances(engine, holes)
    }

    fn binds(&self, name: Name) -> bool {
        self.get(name).is_some()
    }

    fn quote(&self, name: Name) -> Result<Option<Quoted>> {
        Ok(Some(match self.get(name) {
            None => return Ok(None),
            Some(Value::Name(name)) => Quoted::Name(name),
            Some(Value::Term(term)) => Quoted::Term(term),
            Some(Value::UnderBinders(names, function)) => Quoted::UnderBinders(names, function),
            Some(Value::Untyped(glob, scope)) => Quoted::Untyped(glob, Rc::new(scope)),
            Some(_) => return Err(wrong_kind(Ident { name, span: Default::default() }, "a term")),
        }))
    }

    fn plug(&self, context: Name, term: &Term) -> Result<Term> {
        match self.get(context) {
            Some(Value::Context(around)) => Ok(around.substitute_vars(&[(hole(), term.clone())])),
            _ => Err(wrong_kind(Ident { name: context, span: Default::default() }, "a context")),
        }
    }

    fn run(
        &self,
        engine: &mut Engine,
        goal: EvarId,
        tactic: &Tactic<TacticTerm>,
        bound: &[(Name, Term)],
    ) -> Result<Vec<EvarId>> {
        let scope = bound.iter().fold(self.clone(), |scope, (name, term)| scope.bind(*name, Value::Term(term.clone())));
        Closure::new(tactic.clone(), scope).run(engine, goal)
    }

    fn invert(&self, engine: &mut Engine, goal: EvarId, subject: Name, form: InversionForm) -> Result<Vec<EvarId>> {
        crate::tactics::elimination::invert(engine, goal, subject, form)
    }
}

impl Translate<TacticTerm, Delayed> for &Scope {
    fn term(&mut self, term: &TacticTerm) -> Result<Delayed> {
        Ok(Delayed::new(term.clone(), Scope::clone(self)))
    }

    fn spliced_terms(&mut self, term: &TacticTerm) -> Result<Vec<Delayed>> {
        match self.value_of(term) {
            Some(Value::List(values)) => Ok(values.iter().cloned().map(Delayed::from_value).collect()),
            _ => Ok(vec![self.term(term)?]),
        }
    }

    fn spliced_references(&mut self, term: &TacticTerm) -> Result<Vec<Delayed>> {
        self.spliced_terms(term)
    }

    fn name(&mut self, name: Ident) -> Result<Ident> {
        self.get(name.name).map_or(Ok(name), |value| name_in(&value, name))
    }

    fn spliced_names(&mut self, name: Ident) -> Result<Vec<Ident>> {
        match self.get(name.name) {
            Some(Value::List(values)) => values.iter().map(|value| name_in(value, name)).collect(),
            _ => Ok(vec![self.name(name)?]),
        }
    }

    fn spliced_integers(&mut self, integer: IntOrVar) -> Result<Vec<IntOrVar>> {
        if let IntOrVar::Var(variable) = integer
            && let Some(Value::List(values)) = self.get(variable.name)
        {
            let integer = |value: &Value| match value {
                Value::Integer(integer) => Ok(IntOrVar::Int(*integer)),
                _ => Err(wrong_kind(variable, "a list of integers")),
            };
            return values.iter().map(integer).collect();
        }
        Ok(vec![IntOrVar::Int(self.integer(integer)?)])
    }

    fn quantified(&mut self, hypothesis: QuantifiedHyp) -> Result<QuantifiedHyp> {
        let QuantifiedHyp::Named(name) = hypothesis else { return Ok(hypothesis) };
        Ok(match self.get(name.name) {
            Some(Value::Integer(index)) => QuantifiedHyp::Index(index as u32),
            Some(value) => QuantifiedHyp::Named(name_in(&value, name).unwrap_or(name)),
            None => hypothesis,
        })
    }

    fn naming(&mut self, name: Ident) -> Result<IntroPatternKind<Delayed>> {
        self.get(name.name).map_or(Ok(IntroPatternKind::Name(name.name)), |value| pattern_in(&value, name))
    }

    fn named_subject(&mut self, name: Ident) -> Result<DestructionArg<Delayed>> {
        Ok(match self.get(name.name) {
            None => DestructionArg::Ident(name),
            Some(Value::Name(bound)) => DestructionArg::Ident(Ident { name: bound, span: name.span }),
            Some(Value::Integer(index)) => DestructionArg::Index(index as u32),
            Some(Value::WithBindings(lemma)) => DestructionArg::Term((*lemma).clone()),
            Some(value) => match value.as_name() {
                Some(bound) => DestructionArg::Ident(Ident { name: bound, span: name.span }),
                None => {
                    DestructionArg::Term(WithBindings { term: Delayed::from_value(value), bindings: Bindings::None })
                }
            },
        })
    }

    fn with_bindings(&mut self, lemma: &WithBindings<TacticTerm>) -> Result<WithBindings<Delayed>> {
        if let (Bindings::None, Some(Value::WithBindings(bound))) = (&lemma.bindings, self.value_of(&lemma.term)) {
            return Ok((*bound).clone());
        }
        let bindings = match &lemma.bindings {
            Bindings::Positional(terms)
                if let [term] = &terms[..]
                    && let Some(Value::Bindings(bound)) = self.value_of(term) =>
            {
                (*bound).clone()
            }
            bindings => self.bindings(bindings)?,
        };
        Ok(WithBindings { term: self.term(&lemma.term)?, bindings })
    }
}

fn name_in(value: &Value, variable: Ident) -> Result<Ident> {
    let name = match value {
        Value::Untyped(glob, scope) => Delayed::new(TacticTerm::Resolved(glob.clone()), scope.clone()).as_name(),
        value => value.as_name(),
    };
    name.map(|name| Ident { name, span: variable.span }).ok_or_else(|| wrong_kind(variable, "a name"))
}

pub(super) fn pattern_in(value: &Value, variable: Ident) -> Result<IntroPatternKind<Delayed>> {
    match value {
        Value::IntroPattern(pattern) => Ok((**pattern).clone()),
        value => Ok(IntroPatternKind::Name(name_in(value, variable)?.name)),
    }
}
