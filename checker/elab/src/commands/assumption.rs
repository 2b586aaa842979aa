//! `Axiom`, `Parameter`, `Conjecture`, `Variable`, `Hypothesis` and `Context`.

use quod_kernel::anonymous;
use quod_syntax::{AssumptionGroup, AssumptionKind, Binder, BinderKind, BinderName, Ident, Span};

use super::Run;
use crate::class::Instance;
use crate::intern::implicit_marks;
use crate::state::DeclarationKind;
use crate::state::Locality;
use crate::{Global, Result, fail};

/// Where `name` is written among `binders`.
fn span_of(name: quod_kernel::Name, binders: &[Binder]) -> Option<Span> {
    let names = binders.iter().flat_map(|binder| match binder {
        Binder::Assumption { names, .. } => &names[..],
        Binder::Definition { name, .. } | Binder::Generalized { name, .. } => std::slice::from_ref(name),
        Binder::Pattern(_) | Binder::Ellipsis => &[],
    });
    names.filter(|written| written.name == Some(name)).map(|written| written.span).next()
}

impl Run<'_> {
    pub(super) fn assumptions(&mut self, kind: AssumptionKind, groups: &[AssumptionGroup]) -> Result<()> {
        let is_inline = kind == AssumptionKind::InlineParameter;
        let kind = match kind {
            AssumptionKind::Variable | AssumptionKind::Hypothesis => DeclarationKind::Variable,
            _ => DeclarationKind::Axiom,
        };
        for group in groups {
            let names = group.names.iter().copied().map(BinderName::from).collect();
            self.assume(&[Binder::Assumption { names, kind: BinderKind::Explicit, ty: Some(group.ty.clone()) }], kind)?;
            for name in group.names.iter().filter(|_| group.coercion) {
                self.declare_coercion(self.global((*name).into())?, None)?;
            }
            for name in group.names.iter().filter(|_| is_inline) {
                self.state.mark_inline(self.state.path(name.name));
            }
        }
        Ok(())
    }

    /// Unlike other axioms, those of a class become instances.
    pub(super) fn context(&mut self, source: &[Binder]) -> Result<()> {
        for global in self.assume(source, DeclarationKind::Variable)? {
            if !self.state.in_section() && self.is_of_class(global)? {
                self.state.add_instance(global, self.as_instance(None), self.monitor)?;
            }
        }
        Ok(())
    }

    /// Declares each of `source`. They are typed together, so that a later one can determine an earlier one's type.
    fn assume(&mut self, source: &[Binder], kind: DeclarationKind) -> Result<Vec<Global>> {
        let (binders, locals) = self.on_workbench(|bench| {
            let binders = bench.interner.binders(source)?;
            let opened = bench.pretyper.open_telescope(&binders)?;
            bench.require_resolved(
                opened.iter().flat_map(|binder| binder.local.value.iter().chain([&binder.local.ty])),
            )?;
            let locals = opened.into_iter().map(|binder| {
                let mut local = binder.local;
                let terms: Vec<_> = local.value.iter().chain([&local.ty]).cloned().collect();
                let mut terms = bench.pretyper.engine.finish_all(self.level_owner(binder.shown, kind), 0, &terms);
                local.ty = terms.pop().unwrap_or(local.ty);
                local.value = terms.pop();
                local
            });
            Ok((binders, locals.collect::<Vec<_>>()))
        })?;
        let mut declared = Vec::new();
        for (binder, local) in binders.iter().zip(locals) {
            if binder.name == anonymous() {
                fail!(BadCommand, "An assumption needs a name.");
            }
            let local = local.map(|term| term.substitute_vars(&declared));
            let name = Ident { name: binder.name, span: span_of(binder.name, source).unwrap_or(self.sentence.span) };
            let header = self.typed_header(name, kind, &local.ty, implicit_marks(&binder.ty))?;
            let global = match local.value {
                Some(value) => self.declare_definition(header, local.ty, value)?,
                None => self.declare_assumption(header, local.ty, binder.implicit)?,
            };
            if matches!(global, Global::Var(_)) && binder.value.is_none() && self.is_of_class(global)? {
                let instance = Instance { priority: None, locality: Locality::Local };
                self.state.add_instance(global, instance, self.monitor)?;
            }
            declared.push((local.name, global.term()));
        }
        Ok(declared.iter().filter_map(|(_, term)| Global::of(term)).collect())
    }
}
