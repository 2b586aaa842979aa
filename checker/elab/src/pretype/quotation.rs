//! Variables, and the two directions between terms and Ltac: its variables in a term, and `ltac:(…)`.

use quod_kernel::{EvarId, Name, Term, anonymous};
use quod_syntax::{Qualid, Span, Tactic};

use super::{Expected, Pretyper, Typed};
use crate::glob::{GlobKind, TacticTerm};
use crate::{EvarRole, Glob, LtacScope, Quoted, Result, fail};

impl Pretyper<'_, '_> {
    fn ltac(&self) -> &dyn LtacScope {
        self.closure.as_deref().unwrap_or(self.ltac)
    }

    /// The name that a binder takes: an Ltac variable that holds a name passes it on.
    pub(super) fn binder_name(&self, name: Name) -> Name {
        if name == anonymous() || !self.ltac().binds(name) {
            return name;
        }
        match self.ltac().quote(name) {
            Ok(Some(Quoted::Name(held))) => held,
            _ => name,
        }
    }

    pub(super) fn variable(&mut self, name: Name, expected: &Expected) -> Result<Typed> {
        if let Some(typed) = self.scope.bound.get(&name) {
            return self.coerce(typed.clone(), expected);
        }
        let quoted = self.ltac().quote(name)?;
        self.unquote(quoted.unwrap_or(Quoted::Name(name)), expected)
    }

    fn unquote(&mut self, quoted: Quoted, expected: &Expected) -> Result<Typed> {
        let found = match quoted {
            Quoted::Term(term) => self.with_type(term)?,
            Quoted::Name(name) => self.named(name)?,
            Quoted::UnderBinders(names, function) => {
                let variables = names.iter().map(|&name| Ok(self.variable(name, &Expected::Anything)?.term));
                let term = function.apply_beta(&variables.collect::<Result<Vec<_>>>()?);
                self.with_type(term)?
            }
            Quoted::Untyped(glob, closure) => {
                let (outer, bound) = (self.closure.replace(closure), std::mem::take(&mut self.scope.bound));
                let outcome = self.elaborate(&glob, expected);
                (self.closure, self.scope.bound) = (outer, bound);
                return outcome;
            }
        };
        self.coerce(found, expected)
    }

    /// The bound variable, hypothesis or section variable of that name.
    fn named(&self, name: Name) -> Result<Typed> {
        if let Some(typed) = self.scope.bound.get(&name) {
            return Ok(typed.clone());
        }
        if let Some(local) = self.scope.base.get(name) {
            return Ok(Typed { term: local.var(), ty: local.ty.clone() });
        }
        let locals: Vec<Name> = self.scope.context.iter().map(|local| local.name).collect();
        Err(self.engine.world.unknown_name(&Qualid { qualifier: None, base: name, span: Span::default() }, &locals))
    }

    /// `?name`: what an Ltac pattern has bound, or else the newest evar of that name.
    pub(super) fn meta(&mut self, name: Name, expected: &Expected) -> Result<Typed> {
        if let Some(quoted) = self.ltac().quote(name)? {
            return self.unquote(quoted, expected);
        }
        let evars = &self.engine.evars;
        let has_name = |role| matches!(role, EvarRole::Named(given) | EvarRole::Argument(given) | EvarRole::Implicit(_, given) if given == name);
        let Some(evar) = evars.unassigned_from(EvarId(0)).filter(|&evar| has_name(evars[evar].role)).last() else {
            fail!(UnknownName, "Unknown existential variable ?{}.", name)
        };
        if let Some(absent) = evars[evar].context.iter().find(|local| !self.scope.has_local(local.name)) {
            fail!(UnknownName, "Cannot interpret ?{} here: there is no binding for {}.", name, absent.name);
        }
        let found = Typed { term: evars.term(evar), ty: evars[evar].ty.clone() };
        self.coerce(found, expected)
    }

    pub(super) fn second_order_meta(&mut self, name: Name, arguments: &[Name], span: Span) -> Result<Typed> {
        let arguments: Vec<Glob> = arguments.iter().map(|name| Glob::var(*name, span)).collect();
        self.application(&Glob::new(GlobKind::Meta(name), span), &arguments, &Expected::Anything)
    }

    pub(super) fn plug(&mut self, context: Name, glob: &Glob) -> Result<Typed> {
        let filling = self.elaborate(glob, &Expected::Anything)?;
        let term = self.ltac().plug(context, &self.engine.instantiate(&filling.term))?;
        Ok(Typed { ty: self.engine.check(&self.scope.context, &term)?, term })
    }

    /// The tactic runs at once, on as much of its goal as is known.
    pub(super) fn tactic(&mut self, tactic: &Tactic<TacticTerm>, span: Span, expected: &Expected) -> Result<Typed> {
        let ty = self.expected_type(expected, span);
        let ty = self.engine.instantiate(&ty);
        let goal = self.engine.evars.create(&self.scope.context, ty.clone(), EvarRole::Hole, span);
        let mut bound: Vec<(Name, Term)> =
            self.scope.bound.iter().map(|(name, typed)| (*name, typed.term.clone())).collect();
        bound.sort_by_key(|(name, _)| *name);
        self.closure.as_deref().unwrap_or(self.ltac).run(self.engine, goal, tactic, &bound)?;
        Ok(Typed { term: self.engine.instantiate(&self.engine.evars.term(goal)), ty })
    }
}
