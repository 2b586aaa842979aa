//! `Fixpoint` and `CoFixpoint`: one `fix` block, and a constant for each of its functions.

use quod_kernel::{Name, Term};
use quod_syntax::{FixpointDefinition, Ident};

use super::Run;
use super::declaration::Workbench;
use super::notation::declare_where;
use super::recursion::{Stated, guarded_block};
use crate::glob::{Binder, GlobFix, GlobKind};
use crate::implicit::{Marks, marks_of};
use crate::intern::{decreasing_argument, implicit_marks};
use crate::notation::scope_of_type;
use crate::state::DeclarationKind;
use crate::{Error, EvarRole, Glob, Result};

/// What is known of a function before its body is read.
struct Signature {
    binders: Vec<Binder>,
    result: Glob,
    ty: Term,
    /// The scope in which the body is read.
    scope: Option<Name>,
}

impl Signature {
    fn read(bench: &mut Workbench, function: &FixpointDefinition) -> Result<Signature> {
        let (binders, result) = bench.interner.scoped(|interner| -> Result<_> {
            let binders = interner.binders(&function.binders)?;
            let hole = || Glob::new(GlobKind::Hole(EvarRole::BinderType(function.name.name)), function.name.span);
            Ok((binders, function.ty.as_ref().map_or_else(|| Ok(hole()), |ty| interner.ty(ty))?))
        })?;
        let (ty, scope) = bench.pretyper.scoped(|pretyper| -> Result<_> {
            let opened = pretyper.open_telescope(&binders)?;
            let (result, _) = pretyper.elaborate_type(&result)?;
            Ok((pretyper.close(&opened, &result, Term::pi), scope_of_type(pretyper.engine.world, &result)))
        })?;
        Ok(Signature { binders, result, ty, scope })
    }

    fn marks(&self) -> Marks {
        marks_of(&self.binders, implicit_marks(&self.result))
    }

    fn with_body(self, bench: &mut Workbench, function: &FixpointDefinition, corecursive: bool) -> Result<GlobFix> {
        let Some(body) = &function.body else {
            return Err(Error::unsupported("a block of fixpoints that tactics define in part"));
        };
        let decreasing = decreasing_argument(&self.binders, function.order.as_ref(), corecursive)?;
        let body = bench.interner.scoped(|interner| {
            interner.binders(&function.binders)?;
            interner.term_in(body, self.scope)
        })?;
        Ok(GlobFix { name: function.name.name, binders: self.binders, decreasing, result: self.result, body })
    }
}

/// The functions, and the marks of each.
fn read_block(
    bench: &mut Workbench,
    functions: &[FixpointDefinition],
    corecursive: bool,
) -> Result<(Vec<GlobFix>, Vec<Marks>)> {
    let signatures: Vec<Signature> =
        functions.iter().map(|function| Signature::read(bench, function)).collect::<Result<_>>()?;
    let marks = signatures.iter().map(Signature::marks).collect();
    for (function, signature) in functions.iter().zip(&signatures) {
        bench.announce(function.name.name, &signature.ty, signature.marks())?;
    }
    for notation in functions.iter().flat_map(|function| &function.notations) {
        bench.interner.assume_notation(notation)?;
    }
    let block = signatures
        .into_iter()
        .zip(functions)
        .map(|(signature, function)| signature.with_body(bench, function, corecursive));
    Ok((block.collect::<Result<_>>()?, marks))
}

impl Run<'_> {
    /// Opens the proof that gives the bodies.
    fn state_fixpoint(&mut self, functions: &[FixpointDefinition], corecursive: bool) -> Result<()> {
        let state = |function: &FixpointDefinition| {
            if !function.notations.is_empty() {
                return Err(Error::unsupported("`where` on a fixpoint that tactics define"));
            }
            let (signature, [ty]) = self.on_workbench(|bench| {
                let signature = Signature::read(bench, function)?;
                let ty = bench.finish(self.state.path(function.name.name), [&signature.ty])?;
                Ok((signature, ty))
            })?;
            let header = self.typed_header(function.name, DeclarationKind::Fixpoint, &ty, signature.marks())?;
            let decreasing = decreasing_argument(&signature.binders, function.order.as_ref(), corecursive)?;
            Ok(Stated { header, ty, binder_count: signature.binders.len(), decreasing: decreasing.map(|it| it as u32) })
        };
        self.open_recursive_proof(functions.iter().map(state).collect::<Result<_>>()?, false)
    }

    pub(super) fn fixpoint(&mut self, functions: &[FixpointDefinition], corecursive: bool) -> Result<()> {
        if let Some(outcome) = self.measured_fixpoint(functions) {
            return outcome;
        }
        if functions.iter().all(|function| function.body.is_none()) {
            return self.state_fixpoint(functions, corecursive);
        }
        let is_let = self.sentence.has_attribute("let");
        let kind = if is_let { DeclarationKind::Variable } else { DeclarationKind::Fixpoint };
        let Some(first) = functions.first() else { return Ok(()) };
        let (block, marks) = self.on_workbench(|bench| read_block(bench, functions, corecursive))?;
        let (draft, candidates) = self.on_workbench(|bench| {
            let (fix, candidates) = bench.pretyper.unguarded_block(&block)?;
            Ok((self.draft(bench, first.name.name, self.level_owner(first.name.name, kind), &[fix])?, candidates))
        })?;
        let names: Vec<Ident> = functions.iter().map(|function| function.name).collect();
        let notations: Vec<_> = functions.iter().flat_map(|function| function.notations.clone()).collect();
        self.when_solved(first.name, draft, move |run, terms| {
            let block = guarded_block(&run.world(), &terms[0], &candidates, run.checks().guard)?;
            for (index, (name, marks)) in names.iter().zip(&marks).enumerate() {
                let ty = block.functions[index].ty.clone();
                let header = run.typed_header(*name, kind, &ty, marks.clone())?;
                run.declare_definition(header, ty, Term::fix(block.clone(), index as u32))?;
            }
            declare_where(&mut run.state, &notations)
        })
    }
}
