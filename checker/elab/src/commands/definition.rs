//! `Definition`, `Example`, `Let`, and the statements of theorems.

use quod_kernel::Term;
use quod_syntax::{Binder, CastKind, Definition, DefinitionKind, Expr, ExprKind, Ident, Statement};

use super::Run;
use super::declaration::{Workbench, abstracted, quantified};
use super::recursion::Stated;
use crate::glob::GlobKind;
use crate::implicit::{Marks, marks_of};
use crate::intern::implicit_marks;
use crate::notation::scope_of_type;
use crate::pretype::{Expected, Typed};
use crate::state::{DeclarationKind, Namespace};
use crate::{Error, Result, naming};

impl Run<'_> {
    pub(super) fn definition(&mut self, definition: &Definition) -> Result<()> {
        let Definition { name, binders, ty, body, .. } = definition;
        let kind = match definition.kind {
            DefinitionKind::Definition | DefinitionKind::Example => DeclarationKind::Definition,
            DefinitionKind::Let => DeclarationKind::Variable,
            DefinitionKind::Coercion | DefinitionKind::Canonical | DefinitionKind::SubClass => {
                DeclarationKind::Definition
            }
        };
        let body = match (body, ty) {
            (Some(body), _) => body,
            (None, Some(ty)) => return self.state_goal(*name, kind, binders, ty),
            (None, None) => return Err(Error::unsupported("a definition with neither a type nor a body")),
        };
        let (draft, marks) = self.on_workbench(|bench| {
            let (typed, marks) = match binders.iter().any(|binder| matches!(binder, Binder::Pattern(_))) {
                true => self.defined_term(bench, definition, &[], None, &as_function(definition, body))?,
                false => self.defined_term(bench, definition, binders, ty.as_ref(), body)?,
            };
            Ok((self.draft(bench, name.name, self.level_owner(name.name, kind), &[typed.ty, typed.term])?, marks))
        })?;
        let (name, role) = (*name, definition.kind);
        self.when_solved(name, draft, move |run, terms| {
            let header = run.typed_header(name, kind, &terms[0], marks.clone())?;
            let global = run.declare_definition(header, terms[0].clone(), terms[1].clone())?;
            if role == DefinitionKind::Coercion || run.switch("coercion") == Some(true) {
                run.declare_coercion(global, None)?;
            }
            if role == DefinitionKind::Canonical || run.switch("canonical") == Some(true) {
                run.declare_canonical(global)?;
            }
            if role == DefinitionKind::SubClass {
                run.declare_subclass(name, global, &terms[1])?;
            }
            Ok(())
        })
    }

    fn defined_term(
        &self,
        bench: &mut Workbench,
        definition: &Definition,
        binders: &[Binder],
        ty: Option<&Expr>,
        body: &Expr,
    ) -> Result<(Typed, Marks)> {
        let Workbench { interner, pretyper } = bench;
        let binders = interner.binders(binders)?;
        let opened = pretyper.open_telescope(&binders)?;
        let (mut typed, marks) = match ty {
            Some(ty) => {
                let written = interner.ty(ty)?;
                let (ty, _) = pretyper.elaborate_type(&written)?;
                let scope = scope_of_type(pretyper.engine.world, &pretyper.engine.instantiate(&ty));
                let term = pretyper.check(&interner.term_in(body, scope)?, &ty)?;
                pretyper.finish()?;
                (Typed { term, ty }, implicit_marks(&written))
            }
            None => {
                let written = interner.term(body)?;
                let Typed { term, ty } = pretyper.elaborate(&written, &Expected::Anything)?;
                pretyper.finish()?;
                let ty = pretyper.engine.instantiate(&ty);
                (Typed { term, ty: pretyper.engine.refresh_sort(&ty) }, implicit_marks(&written))
            }
        };
        if let Some(reduction) = &definition.reduction {
            let context = pretyper.context().clone();
            typed.term = pretyper.engine.reduce_by(&context, reduction, &typed.term, self.services.ltac())?;
        }
        let term = pretyper.close(&opened, &typed.term, Term::lambda);
        Ok((Typed { term, ty: pretyper.close(&opened, &typed.ty, Term::pi) }, marks_of(&binders, marks)))
    }

    pub(super) fn theorem(&mut self, statements: &[Statement]) -> Result<()> {
        let [Statement { name, binders, ty }] = statements else {
            let state = |it: &Statement| self.stated(it.name, DeclarationKind::Theorem, &it.binders, &it.ty);
            return self.open_recursive_proof(statements.iter().map(state).collect::<Result<_>>()?, true);
        };
        self.state_goal(*name, DeclarationKind::Theorem, binders, ty)
    }

    pub(super) fn goal(&mut self, statement: &Expr) -> Result<()> {
        let named = |name| Ident { name, span: self.sentence.span };
        let is_taken = |name| self.state.check_unused(Namespace::Term, named(name)).is_err();
        self.state_goal(
            named(naming::next_from("Unnamed_thm".into(), is_taken)),
            DeclarationKind::Theorem,
            &[],
            statement,
        )
    }

    fn state_goal(&mut self, name: Ident, kind: DeclarationKind, binders: &[Binder], statement: &Expr) -> Result<()> {
        let Stated { header, ty, binder_count, .. } = self.stated(name, kind, binders, statement)?;
        self.open_proof(header, ty, binder_count)
    }

    fn stated(&self, name: Ident, kind: DeclarationKind, binders: &[Binder], statement: &Expr) -> Result<Stated> {
        let ([ty], marks, count) = self.on_workbench(|bench| {
            let written = bench.interner.ty(&quantified(binders, statement))?;
            let count = bench.interner.binder_count(binders)?;
            // Unlike a premise, a binder without a name is in the scope of the holes after it.
            let (mut leading, mut conclusion) = (Vec::new(), &written);
            while let (GlobKind::Pi(binder, body), true) = (&*conclusion.kind, leading.len() < count) {
                leading.push(binder.clone());
                conclusion = body;
            }
            let ty = bench.pretyper.product(&leading, conclusion)?;
            if bench.pretyper.is_program {
                self.fill_holes(bench, &ty)?;
            }
            Ok((bench.finish(self.level_owner(name.name, kind), [&ty])?, implicit_marks(&written), count))
        })?;
        let header = self.typed_header(name, kind, &ty, marks)?;
        Ok(Stated { header, ty, binder_count: count, decreasing: None })
    }
}

/// `fun binders => (body : ty)`, the form in which a `'pattern` among the binders has a body to wrap.
fn as_function(definition: &Definition, body: &Expr) -> Expr {
    let cast =
        |ty: &Expr| ExprKind::Cast { term: Box::new(body.clone()), kind: CastKind::Default, ty: Box::new(ty.clone()) };
    abstracted(
        &definition.binders,
        definition.ty.as_ref().map_or_else(|| body.clone(), |ty| Expr::new(cast(ty), body.span)),
    )
}
