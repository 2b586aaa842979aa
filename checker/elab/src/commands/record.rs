//! The fields of a record, and their projections.

use quod_kernel::{Match, Name, Path, Term, anonymous};
use quod_syntax::{Expr, ExprKind, Field, Ident};

use super::Run;
use super::class::FieldRole;
use super::declaration::{Workbench, abstracted, quantified};
use crate::glob::{Binder, GlobKind};
use crate::implicit::Marks;
use crate::intern::implicit_marks;
use crate::pretype::{Opened, Pretyper};
use crate::state::{DeclarationKind, Locality};
use crate::{EvarRole, Glob, Global, InductiveType, Info, Result, error, fail};

pub(super) struct RecordField {
    name: Ident,
    marks: Marks,
    role: FieldRole,
}

/// The type of the constructor, which ends in `record`, and its fields.
pub(super) fn read_fields(bench: &mut Workbench, source: &[Field], record: &Term) -> Result<(Term, Vec<RecordField>)> {
    bench.scoped(|bench| {
        let (mut opened, mut fields) = (Vec::new(), Vec::new());
        for field in source {
            let binder = field_binder(bench, field)?;
            let variable = bench.pretyper.open_binder(&binder)?;
            let marks = implicit_marks(&binder.ty);
            bench.announce(binder.name, &variable.local.ty, marks.clone())?;
            // The notation of a field serves the later fields, and ends with the record.
            field.notations.iter().try_for_each(|notation| bench.interner.assume_notation(notation))?;
            opened.push(variable);
            let name = Ident { name: binder.name, span: field.name.span };
            let role = FieldRole::of(field)?;
            fields.push(RecordField { name, marks, role });
        }
        Ok((bench.pretyper.close(&opened, record, Term::pi), fields))
    })
}

fn field_binder(bench: &mut Workbench, field: &Field) -> Result<Binder> {
    let (name, span) = (field.name.name.unwrap_or_else(anonymous), field.name.span);
    let ty = match (&field.ty, &field.value) {
        (Some(ty), _) => bench.interner.ty(&quantified(&field.binders, ty))?,
        (None, Some(_)) => Glob::new(GlobKind::Hole(EvarRole::BinderType(name)), span),
        (None, None) => bench.interner.ty(&quantified(&field.binders, &Expr::new(ExprKind::Hole, span)))?,
    };
    let value = field.value.as_ref().map(|value| bench.interner.term(&abstracted(&field.binders, value.clone())));
    Ok(Binder { name, ty, value: value.transpose()?, implicit: None })
}

/// The type and the body of each field's projection, at `paths`, or why it has none.
fn projections(pretyper: &mut Pretyper, record: Path, paths: &[Path]) -> Result<Vec<Result<(Term, Term)>>> {
    let Some(inductive) = pretyper.engine.world.inductive(record) else {
        fail!(Internal, "The record {} is not declared.", record.local)
    };
    if inductive.index_count() > 0 {
        fail!(BadCommand, "The type of a record must be a sort.");
    }
    let (mut binders, _) = pretyper.open_leading_products(inductive.arity(), inductive.parameter_count() as usize)?;
    let family = InductiveType { inductive, parameters: Opened::arguments(&binders).collect(), indices: Vec::new() };
    let is_class = pretyper.engine.world.info(Global::Ind(record)).is_class;
    let name = if is_class { record.base() } else { pretyper.engine.initial_of(&family.at([])) };
    let subject = pretyper.open(name, family.at([]), None);
    let count = inductive.constructors()[0].field_count as usize;
    let (fields, _) = pretyper.open_leading_products(&family.constructor_type(0), count)?;
    let fields = &fields[fields.len().saturating_sub(paths.len())..];
    binders.push(subject.clone());

    let (mut projected, mut skipped, mut results) = (Vec::new(), Vec::<&Opened>::new(), Vec::new());
    for (field, &path) in fields.iter().zip(paths) {
        let local = field.local.map(|term| term.substitute_vars(&projected));
        let needs =
            |other: &&&Opened| local.value.iter().chain([&local.ty]).any(|term| term.mentions_var(other.local.name));
        let obstacle = if let Some(needed) = skipped.iter().find(needs) {
            Some(error!(
                BadCommand,
                "{} cannot be defined because the projection {} was not.", field.shown, needed.shown
            ))
        } else if !inductive.large_elimination()
            && local.value.is_none()
            && !pretyper.engine.sort_of(pretyper.context(), &field.local.ty)?.is_prop()
        {
            let record = Global::Ind(record);
            Some(error!(
                BadCommand,
                "{} cannot be defined because it is informative and {} is not.", field.shown, record
            ))
        } else {
            None
        };
        if let Some(obstacle) = obstacle {
            skipped.push(field);
            results.push(Err(obstacle));
            continue;
        }
        let body = local.value.unwrap_or_else(|| {
            let motive = Opened::close(std::slice::from_ref(&subject), &local.ty, Term::lambda);
            let branches = [Opened::close(fields, &field.local.var(), Term::lambda)].into();
            Term::case(Match { inductive: record, motive, scrutinee: subject.local.var(), branches })
        });
        results.push(Ok((Opened::close(&binders, &local.ty, Term::pi), Opened::close(&binders, &body, Term::lambda))));
        projected.push((field.local.name, Term::app(Term::constant(path), Opened::arguments(&binders))));
    }
    Ok(results)
}

impl Run<'_> {
    /// A field that is anonymous, or whose projection cannot be defined, gets none.
    pub(super) fn declare_projections(
        &mut self,
        record: Path,
        parameters: &Marks,
        fields: &[RecordField],
    ) -> Result<()> {
        let paths: Vec<Path> = fields.iter().map(|field| self.state.path(field.name.name)).collect();
        let projections = self.on_workbench(|bench| projections(bench.pretyper, record, &paths))?;
        let mut declared: Vec<(Name, Option<Path>)> = Vec::with_capacity(fields.len());
        for ((field, path), projection) in fields.iter().zip(paths).zip(projections) {
            let is_named = field.name.name != anonymous();
            declared.push((field.name.name, (is_named && projection.is_ok()).then_some(path)));
            match projection {
                _ if !is_named => {}
                Ok((ty, body)) => {
                    let marks = match self.world().info(Global::Ind(record)).is_class {
                        true => [&self.method_marks(&ty, parameters.len())?[..], &field.marks].concat(),
                        false => [parameters, &[None][..], &field.marks].concat(),
                    };
                    let mut header = self.typed_header(field.name, DeclarationKind::Projection, &ty, marks)?;
                    (header.info.projects, header.info.never_canonical) = (Some(record), field.role.never_canonical);
                    let projection = self.declare_definition(header, ty, body)?;
                    self.give_role(projection, Global::Ind(record), field.role)?;
                }
                Err(warning) => self.monitor.warn(warning.at(field.name.span)),
            }
        }
        let is_primitive = self.asks_for_primitive_projections();
        let info = Info { fields: Some(declared), is_primitive, ..self.world().info(Global::Ind(record)).clone() };
        self.state.set_info(Global::Ind(record), &info, Locality::Global);
        Ok(())
    }
}
