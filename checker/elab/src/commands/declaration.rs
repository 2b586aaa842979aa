//! What the declaration commands share: a workbench on which their terms are read and typed.

use quod_kernel::{EvarId, Name, Path, Term};
use quod_syntax::{Binder, Expr, ExprKind, Ident};

use super::Run;
use crate::implicit::Marks;
use crate::intern::Interner;
use crate::notation::argument_scopes;
use crate::pretype::Pretyper;
use crate::state::{DeclarationKind, Header};
use crate::{Engine, Info, Result};

/// The two halves of elaboration, kept open together, since how a term is read depends on the types of earlier ones.
pub(super) struct Workbench<'b, 'e, 'w> {
    pub interner: &'b mut Interner<'w>,
    pub pretyper: &'b mut Pretyper<'e, 'w>,
}

impl Workbench<'_, '_, '_> {
    /// Runs `work`, then forgets the variables that it bound.
    pub fn scoped<T>(&mut self, work: impl FnOnce(&mut Workbench) -> T) -> T {
        self.interner.scoped(|interner| self.pretyper.scoped(|pretyper| work(&mut Workbench { interner, pretyper })))
    }

    /// Makes `name`, a variable of type `ty` that is about to be declared, read as it will be afterwards.
    pub fn announce(&mut self, name: Name, ty: &Term, marks: Marks) -> Result<()> {
        let engine = &self.pretyper.engine;
        let ty = engine.instantiate(ty);
        let implicits = engine.implicits(self.pretyper.context(), &ty, marks)?;
        self.interner
            .bind(name, Some(Info { implicits, scopes: argument_scopes(engine.world, &ty), ..Info::default() }));
        Ok(())
    }

    /// Ends elaboration: `terms` must have no hole left, and their new universe levels are named after `owner`.
    pub fn finish<const N: usize>(&mut self, owner: Path, terms: [&Term; N]) -> Result<[Term; N]> {
        self.require_resolved(terms)?;
        Ok(self.pretyper.engine.finish(owner, 0, terms))
    }

    pub fn require_resolved<'t>(&mut self, terms: impl IntoIterator<Item = &'t Term>) -> Result<()> {
        self.pretyper.finish()?;
        terms.into_iter().try_for_each(|term| self.pretyper.engine.require_resolved(term, EvarId(0)).map(drop))
    }
}

/// `forall binders, body`.
pub(super) fn quantified(binders: &[Binder], body: &Expr) -> Expr {
    match binders {
        [] => body.clone(),
        _ => Expr::new(ExprKind::Forall { binders: binders.to_vec(), body: Box::new(body.clone()) }, body.span),
    }
}

/// `fun binders => body`.
pub(super) fn abstracted(binders: &[Binder], body: Expr) -> Expr {
    let span = body.span;
    match binders {
        [] => body,
        _ => Expr::new(ExprKind::Fun { binders: binders.to_vec(), body: Box::new(body) }, span),
    }
}

impl Run<'_> {
    /// Runs `work` in the context of the open sections.
    pub(super) fn on_workbench<T>(&self, work: impl FnOnce(&mut Workbench) -> Result<T>) -> Result<T> {
        let world = self.world();
        let mut engine = Engine::new(&world);
        let mut pretyper = Pretyper::new(&mut engine, world.section_context(), self.services.ltac());
        pretyper.enforces_guard = self.checks().guard;
        pretyper.is_program = self.is_program();
        work(&mut Workbench { interner: &mut Interner::new(&world), pretyper: &mut pretyper })
    }

    /// The header of a declaration of type `ty` whose binders were written with `marks`.
    pub(super) fn typed_header(&self, name: Ident, kind: DeclarationKind, ty: &Term, marks: Marks) -> Result<Header> {
        let world = self.world();
        let implicits = Engine::new(&world).implicits(world.section_context(), ty, marks)?;
        Ok(self.header(
            name,
            kind,
            Info { implicits, hides_value: self.switch("clearbody") == Some(true), ..Info::default() },
        ))
    }
}
