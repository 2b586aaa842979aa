//! `Module`, `Module Type`, `Declare Module`, `Include`, and the `End` of a module.

use quod_kernel::{Name, Term, with_stack};
use quod_syntax::{Expr, Ident, Module, ModuleExpr, ModuleKind, Qualid};

use super::Run;
use crate::pretype::Expected;
use crate::state::Application;
use crate::{Error, Result, error, fail};

/// What a module expression stands for.
enum Value {
    /// By its full name.
    Module(Name),
    Generic(Application),
}

/// What a name may denote at some place in a module expression.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Module,
    Type,
    Either,
}

/// A module expression as `Print Module` shows it.
fn written(expr: &ModuleExpr) -> String {
    with_stack(|| match expr {
        ModuleExpr::Name(name) => name.to_string(),
        ModuleExpr::Apply(functor, argument) => format!("{} {}", written(functor), written(argument)),
        ModuleExpr::NotInlined(base) => written(base),
        ModuleExpr::WithDefinition(base, field, _) => format!("{} with Definition {field}", written(base)),
        ModuleExpr::WithModule(base, field, value) => format!("{} with Module {field} := {value}", written(base)),
    })
}

impl Run<'_> {
    /// `Module M := A <+ B.` is `Module M. Include A <+ B. End M.`, and `Declare Module M : T.` includes `T`.
    pub(super) fn module(&mut self, module: &Module) -> Result<()> {
        let Module { kind, import, name, params, sealed, checks, body } = module;
        match (kind, sealed) {
            (ModuleKind::Type, None) if import.is_none() => self.state.begin_module_type(*name)?,
            (ModuleKind::Declared, Some(_)) if checks.is_empty() && body.is_empty() => {
                self.state.begin_module(*name, *import)?;
            }
            (ModuleKind::Module, _) if sealed.is_none() || checks.is_empty() => {
                self.state.begin_module(*name, *import)?;
            }
            _ => fail!(Syntax, "This kind of module does not take these clauses."),
        }
        for binder in params {
            let signature = self.signature(&binder.ty)?;
            let signature = (&signature, Name::from(&written(&binder.ty)));
            for &name in &binder.names {
                let (_, fields) = self.state.declare_parameter(name, signature, binder.import, self.monitor)?;
                self.declared.extend(fields);
            }
        }
        if let (ModuleKind::Declared, Some(signature)) = (kind, sealed) {
            self.fill(signature, Wanted::Type)?;
            return self.close_module(*name, false);
        }
        for signature in sealed.iter().chain(checks) {
            let signature = self.signature(signature)?;
            self.state.expect_signature(signature, sealed.is_some());
        }
        match &body[..] {
            [] => return Ok(()),
            [only] => self.fill(only, if *kind == ModuleKind::Type { Wanted::Type } else { Wanted::Module })?,
            several => self.include(several)?,
        }
        self.close_module(*name, false)
    }

    /// A module that lacks its signature still ends, unsealed, so that one mistake gives one error.
    pub(super) fn end_module(&mut self, name: Ident) -> Result<()> {
        self.close_module(name, self.sentence.controls.is_empty())
    }

    fn close_module(&mut self, name: Ident, recovers: bool) -> Result<()> {
        let ended = self.state.end_module(name, &|theorem| self.services.proof(theorem), self.monitor)?;
        self.declared.extend(ended.declared);
        self.errors.extend(ended.errors);
        if recovers { Ok(()) } else { self.errors.pop().map_or(Ok(()), Err) }
    }

    /// Makes `expr` all of the open module, which takes over the parameters that it has left.
    pub(super) fn fill(&mut self, expr: &ModuleExpr, wanted: Wanted) -> Result<()> {
        let mut value = self.evaluate(expr, wanted, true)?;
        if let Value::Generic(application) = &mut value {
            self.declared.extend(self.state.adopt_parameters(application, self.sentence.span, self.monitor)?);
        }
        self.include_value(value)
    }

    /// A parameter that has no argument gets the module that is being written.
    pub(super) fn include(&mut self, modules: &[ModuleExpr]) -> Result<()> {
        self.state.check_outside_sections()?;
        for expr in modules {
            let mut value = self.evaluate(expr, Wanted::Either, true)?;
            while let Value::Generic(application) = &mut value
                && !application.is_complete()
            {
                let inlines = !matches!(expr, ModuleExpr::NotInlined(_));
                self.state.apply_functor(application, None, inlines, self.monitor)?;
            }
            self.include_value(value)?;
        }
        Ok(())
    }

    fn include_value(&mut self, value: Value) -> Result<()> {
        match value {
            Value::Module(full) => self.state.include(full)?,
            Value::Generic(application) => {
                self.declared.extend(self.state.include_generic(&application, self.sentence.span, self.monitor)?);
            }
        }
        Ok(())
    }

    fn signature(&mut self, expr: &ModuleExpr) -> Result<Application> {
        match self.evaluate(expr, Wanted::Type, true)? {
            Value::Generic(signature) if signature.is_complete() => Ok(signature),
            _ => Err(Error::unsupported("a functor type as the type of a module")),
        }
    }

    fn evaluate(&mut self, expr: &ModuleExpr, wanted: Wanted, inlines: bool) -> Result<Value> {
        with_stack(|| match expr {
            ModuleExpr::Name(name) => {
                let full = self.resolve_wanted(name, wanted)?;
                Ok(self.state.generic(full).map_or(Value::Module(full), Value::Generic))
            }
            ModuleExpr::NotInlined(inner) => self.evaluate(inner, wanted, false),
            ModuleExpr::Apply(functor, argument) => {
                let Value::Generic(mut application) = self.evaluate(functor, wanted, inlines)? else {
                    fail!(BadCommand, "Application of a non-functor.");
                };
                let ModuleExpr::Name(argument) = &**argument else {
                    fail!(BadCommand, "Application of modules is restricted to paths.");
                };
                let argument = self.resolve_module(argument)?;
                self.state.apply_functor(&mut application, Some(argument), inlines, self.monitor)?;
                Ok(Value::Generic(application))
            }
            ModuleExpr::WithDefinition(base, field, value) => {
                let mut signature = self.constrained(base, wanted, inlines)?;
                signature.define(field, self.field_value(field, value)?)?;
                Ok(Value::Generic(signature))
            }
            ModuleExpr::WithModule(base, field, value) => {
                let mut signature = self.constrained(base, wanted, inlines)?;
                self.state.constrain_module(&mut signature, field, self.resolve_module(value)?)?;
                Ok(Value::Generic(signature))
            }
        })
    }

    /// What stands before a `with`.
    fn constrained(&mut self, base: &ModuleExpr, wanted: Wanted, inlines: bool) -> Result<Application> {
        match self.evaluate(base, if wanted == Wanted::Module { wanted } else { Wanted::Type }, inlines)? {
            Value::Generic(signature) if signature.is_type() && signature.is_complete() => Ok(signature),
            _ => fail!(BadCommand, "The syntax \"with\" is only allowed for module types without parameters."),
        }
    }

    fn field_value(&mut self, field: &Qualid, value: &Expr) -> Result<Term> {
        let owner = self.state.fresh_level_owner(field.base);
        self.on_workbench(|bench| {
            let typed = bench.pretyper.elaborate(&bench.interner.term(value)?, &Expected::Anything)?;
            bench.finish(owner, [&typed.term]).map(|[value]| value)
        })
    }

    fn resolve_wanted(&self, name: &Qualid, wanted: Wanted) -> Result<Name> {
        let module_type = || self.world().resolve_module_type(name);
        match wanted {
            Wanted::Module => self.resolve_module(name),
            Wanted::Type => module_type()
                .ok_or_else(|| error!(UnknownName, "Cannot find module type {}.", name.to_string()).at(name.span)),
            Wanted::Either => self.resolve_module(name).or_else(|error| module_type().ok_or(error)),
        }
    }
}
