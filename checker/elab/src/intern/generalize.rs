//! Implicit generalization: after a backquote, unbound names become binders.

use quod_kernel::Name;
use quod_syntax::{Argument, BinderKind, BinderName, Expr, ExprKind, Ident, NotationUse, Qualid};

use super::{Hint, Interner, hole};
use crate::glob::{Binder, GlobKind};
use crate::state::Referent;
use crate::{Engine, EvarRole, Glob, Result, fail, naming};

/// The names that a term under a backquote may leave unbound, besides the generalizable ones, and those that it has.
#[derive(Default)]
pub(super) struct Generalization {
    invented: Vec<Name>,
    /// In order of first occurrence.
    found: Vec<Ident>,
}

impl Interner<'_> {
    /// Whether the unbound `name` becomes a binder.
    pub(super) fn generalizes(&mut self, name: &Qualid) -> bool {
        let (Some(generalization), Some(ident)) = (&mut self.generalization, name.as_ident()) else { return false };
        let is_allowed = generalization.invented.contains(&ident.name) || self.world.is_generalizable(ident.name);
        if is_allowed && generalization.found.iter().all(|found| found.name != ident.name) {
            generalization.found.push(ident);
        }
        is_allowed
    }

    /// Reads `expr`, and gives the names that it leaves unbound.
    fn read_generalizing(&mut self, expr: &Expr, invented: Vec<Name>, hint: Hint) -> Result<(Vec<Ident>, Glob)> {
        let outer = self.generalization.replace(Generalization { invented, found: Vec::new() });
        let glob = self.read(expr, hint);
        Ok((std::mem::replace(&mut self.generalization, outer).unwrap_or_default().found, glob?))
    }

    /// `` `(term) ``: a product in the position of a type, and elsewhere a function.
    pub(super) fn generalized_term(&mut self, term: &Expr, implicit: bool, hint: Hint) -> Result<Glob> {
        let (found, body) = self.read_generalizing(term, Vec::new(), hint)?;
        let is_type = hint.scope(self.world).is_some_and(|scope| scope == "type_scope");
        let abstraction = if is_type { GlobKind::Pi } else { GlobKind::Lambda };
        Ok(found.into_iter().rev().fold(body, |body, Ident { name, span }| {
            let binder = Binder {
                name,
                ty: hole(EvarRole::BinderType(name), span),
                value: None,
                implicit: implicit.then_some(true),
            };
            Glob::new(abstraction(binder, body), term.span)
        }))
    }

    /// `` `{name : ty} `` as plain binders: those for the unbound names of `ty`, then its own.
    pub(super) fn spelled_out(
        &mut self,
        name: BinderName,
        kind: BinderKind,
        explicit_class: bool,
        ty: &Expr,
    ) -> Result<Vec<quod_syntax::Binder>> {
        let mut invented = Vec::new();
        let completed = if explicit_class { None } else { self.complete_class(ty, &mut invented)? };
        let stem = match &ty.kind {
            ExprKind::App { head, .. } if completed.is_none() => head.as_ident().map(|head| head.name),
            _ => None,
        };
        let ty = completed.unwrap_or_else(|| ty.clone());
        let (found, _) = self.read_generalizing(&ty, invented, Hint::Type)?;
        let is_taken = |name| self.is_taken(name) || found.iter().any(|found| found.name == name);
        let own = name.name.unwrap_or_else(|| naming::next_from(stem.unwrap_or("H".into()), is_taken));
        let binder = |name, kind, ty| quod_syntax::Binder::Assumption { names: vec![name], kind, ty };
        let found = found.into_iter().map(|found| binder(found.into(), BinderKind::Maximal, None));
        Ok(found.chain([binder(BinderName { name: Some(own), ..name }, kind, Some(ty))]).collect())
    }

    /// The use of a notation with its generalizing binders spelled out, if it has any.
    pub(super) fn without_backquotes(&mut self, written: &NotationUse) -> Result<Option<NotationUse>> {
        if !written
            .binder_lists
            .iter()
            .flatten()
            .any(|binder| matches!(binder, quod_syntax::Binder::Generalized { .. }))
        {
            return Ok(None);
        }
        let mut plain = written.clone();
        self.scoped(|this| {
            for list in &mut plain.binder_lists {
                for binder in std::mem::take(list) {
                    let binders = match binder {
                        quod_syntax::Binder::Generalized { name, kind, explicit_class, ty } => {
                            this.spelled_out(name, kind, explicit_class, &ty)?
                        }
                        binder => vec![binder],
                    };
                    this.enter_all(&binders)?;
                    list.extend(binders);
                }
            }
            Ok(Some(plain))
        })
    }

    fn is_taken(&self, name: Name) -> bool {
        let span = quod_syntax::Span::default();
        self.lookup(name).is_some() || self.world.resolve(&Ident { name, span }.into()).is_some()
    }

    /// The application of a class with all its parameters. The written arguments go to those that are not instances
    /// themselves, implicit or not; every other gets an `invented` name.
    fn complete_class(&self, ty: &Expr, invented: &mut Vec<Name>) -> Result<Option<Expr>> {
        let (head, written) = match &ty.kind {
            ExprKind::App { head, args } => (&**head, &args[..]),
            _ => (ty, &[][..]),
        };
        let Some(name) = head.as_qualid().filter(|name| name.qualifier.is_some() || self.lookup(name.base).is_none())
        else {
            return Ok(None);
        };
        let Some(Referent::Global(class)) = self.world.resolve(&name) else { return Ok(None) };
        if !self.world.info(class).is_class {
            return Ok(None);
        }
        let (engine, context) = (Engine::new(self.world), self.world.section_context());
        let (parameters, _) = engine.arguments_of(context, &engine.type_of_global(context, class)?)?;
        let mut positional = written.iter().filter(|argument| argument.name.is_none());
        let is_written = |name| written.iter().any(|it| it.value.as_ident().is_some_and(|ident| ident.name == name));
        let mut args = Vec::new();
        for (parameter, parameter_type) in parameters {
            let named = written.iter().find(|argument| argument.name.is_some_and(|given| given.name == parameter));
            let given = named.or_else(|| engine.class_of(&parameter_type).is_none().then(|| positional.next())?);
            let value = given.map(|argument| argument.value.clone()).unwrap_or_else(|| {
                let stem = if parameter == quod_kernel::anonymous() { "H".into() } else { parameter };
                let name =
                    naming::next_from(stem, |name| self.is_taken(name) || invented.contains(&name) || is_written(name));
                invented.push(name);
                Expr::reference(Ident { name, span: ty.span }.into())
            });
            args.push(Argument { name: None, value });
        }
        if positional.next().is_some() {
            fail!(TypeMismatch, "The class {} does not take that many arguments.", class);
        }
        let head = Expr::new(ExprKind::Ref { name, explicit: true, universes: None }, head.span);
        Ok(Some(if args.is_empty() { head } else { Expr::new(ExprKind::App { head: Box::new(head), args }, ty.span) }))
    }
}
