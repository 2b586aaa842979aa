//! `Instance`, `Declare Instance` and `Existing Instance`.

use quod_kernel::{EvarId, Term};
use quod_syntax::{Expr, ExprKind, Ident, Qualid, Span};

use super::Run;
use super::declaration::Workbench;
use super::statement::Refinement;
use crate::class::Instance;
use crate::glob::GlobKind;
use crate::implicit::{Marks, marks_of};
use crate::intern::implicit_marks;
use crate::notation::{argument_scope, scope_of_type};
use crate::pretype::{Opened, Pretyper};
use crate::state::{DeclarationKind, Dialect, Header, Locality, Namespace};
use crate::{Engine, EvarRole, Glob, Global, Result, error, fail, naming};

/// The head of an `Instance`, with its binders still open.
struct Head {
    binders: Vec<Opened>,
    conclusion: Term,
    marks: Marks,
}

impl Head {
    fn read(bench: &mut Workbench, source: &quod_syntax::Instance) -> Result<Head> {
        let written = bench.interner.binders(&source.binders)?;
        let binders = bench.pretyper.open_telescope(&written)?;
        let ty = bench.interner.ty(&source.ty)?;
        let (conclusion, _) = bench.pretyper.elaborate_type(&ty)?;
        bench.pretyper.finish()?;
        let conclusion = bench.pretyper.engine.instantiate(&conclusion);
        Ok(Head { binders, conclusion, marks: marks_of(&written, implicit_marks(&ty)) })
    }

    fn ty(&self, pretyper: &Pretyper) -> Term {
        pretyper.close(&self.binders, &self.conclusion, Term::pi)
    }
}

/// A value of type `ty`. Holes may stay open.
fn read_body(bench: &mut Workbench, body: &Expr, braces: bool, ty: &Term) -> Result<Term> {
    let (ExprKind::Record(entries), true) = (&body.kind, braces) else {
        let scope = scope_of_type(bench.pretyper.engine.world, ty);
        return bench.pretyper.check(&bench.interner.term_in(body, scope)?, ty);
    };
    bench.scoped(|bench| {
        let (mut count, mut rest) = (0, ty);
        while let quod_kernel::Kind::Pi(_, _, codomain) = rest.kind() {
            (count, rest) = (count + 1, codomain);
        }
        let (binders, class) = bench.pretyper.open_products(ty, count, |pretyper, _, name, ty, value| {
            bench.interner.bind(name, None);
            Ok(pretyper.open_source(name, ty, value))
        })?;
        let value = methods(bench, entries, &class, body.span)?;
        let value = bench.pretyper.check(&value, &class)?;
        Ok(bench.pretyper.close(&binders, &value, Term::lambda))
    })
}

/// `{ method := value; … }` for the class application `ty`, whose parameters guide the types of the methods.
fn methods(bench: &mut Workbench, entries: &[(Qualid, Expr)], ty: &Term, span: Span) -> Result<Glob> {
    let world = bench.pretyper.engine.world;
    let class = Global::of(ty.head()).and_then(|class| Some((class, world.info(class).fields.as_ref()?)));
    let Some((class, fields)) = class else { fail!(TypeMismatch, "\"{}\" is not a class with methods.", ty) };
    for (position, (name, _)) in entries.iter().enumerate() {
        if fields.iter().all(|(field, _)| *field != name.base) {
            return Err(error!(UnknownName, "Unbound method name {} of class {}.", name.base, class).at(name.span));
        }
        if entries[..position].iter().any(|(earlier, _)| earlier.base == name.base) {
            return Err(error!(DuplicateName, "The method {} is defined twice.", name.base).at(name.span));
        }
    }
    let mut value = |field, scope| match entries.iter().find(|(name, _)| name.base == field) {
        Some((_, value)) => bench.interner.term_in(value, scope),
        None => Ok(Glob::new(GlobKind::Hole(EvarRole::Implicit(Some(class), field)), span)),
    };
    let Global::Ind(record) = class else {
        let unfolded = bench.pretyper.engine.unfold_head(bench.pretyper.context(), ty).unwrap_or_else(|| ty.clone());
        return Ok(Glob::new(
            GlobKind::Cast(value(fields[0].0, None)?, Glob::new(GlobKind::Term(unfolded), span)),
            span,
        ));
    };
    let constructor = Global::Construct(record, 0);
    let mut arguments: Vec<Glob> = ty.args().iter().map(|it| Glob::new(GlobKind::Term(it.clone()), span)).collect();
    for (&(field, _), is_defined) in fields.iter().zip(crate::intern::defined_fields(world, record, 0)) {
        if !is_defined {
            arguments.push(value(field, argument_scope(world, constructor, arguments.len()))?);
        }
    }
    Ok(Glob::new(GlobKind::Global(constructor), span).apply(arguments, span))
}

impl Run<'_> {
    /// How far an instance reaches outside sections, unless an attribute says otherwise.
    pub(super) fn instance_reach(&self) -> Locality {
        if self.state.dialect() == Dialect::V9 { Locality::Export } else { Locality::Global }
    }

    pub(super) fn as_instance(&self, priority: Option<u32>) -> Instance {
        Instance { priority, locality: self.written_locality().unwrap_or(self.locality(self.instance_reach())) }
    }

    /// Whether the type of `global` ends in a class.
    pub(super) fn is_of_class(&self, global: crate::Global) -> Result<bool> {
        let world = self.world();
        let engine = Engine::new(&world);
        Ok(engine.class_of(&engine.type_of_global(world.section_context(), global)?).is_some())
    }

    pub(super) fn existing_instances(&mut self, names: &[Qualid], priority: Option<u32>) -> Result<()> {
        for name in names {
            let global = self.global(*name)?;
            if !self.is_of_class(global)? {
                fail!(BadCommand, "The type of {} does not end in a class.", global);
            }
            self.state.add_instance(global, self.as_instance(priority), self.monitor)?;
        }
        Ok(())
    }

    /// An anonymous instance of `C` is called `C_instance_0`.
    fn instance_name(&self, engine: &Engine, written: Option<Ident>, ty: &Term) -> Result<Ident> {
        let Some(class) = engine.class_of(ty) else { fail!(TypeMismatch, "\"{}\" is not a type class.", ty) };
        Ok(written.unwrap_or_else(|| {
            let named = |name| Ident { name, span: self.sentence.span };
            let is_taken = |name| {
                self.state.check_unused(Namespace::Term, named(name)).is_err()
                    || engine.world.resolve(&named(name).into()).is_some()
            };
            named(naming::next_from(format!("{}_instance_0", engine.base_name(class)).into(), is_taken))
        }))
    }

    /// With `is_assumed` this is `Declare Instance`.
    pub(super) fn instance(&mut self, source: &quod_syntax::Instance, is_assumed: bool) -> Result<()> {
        self.instance_as(source, is_assumed, self.as_instance(source.priority))
    }

    pub(super) fn instance_as(
        &mut self,
        source: &quod_syntax::Instance,
        is_assumed: bool,
        instance: Instance,
    ) -> Result<()> {
        let no_methods = Expr::new(ExprKind::Record(Vec::new()), self.sentence.span);
        match &source.body {
            Some(body) if !self.sentence.has_attribute("refine") => {
                return self.define_instance(source, body, source.braces, instance);
            }
            None if self.is_program() => return self.define_instance(source, &no_methods, true, instance),
            _ => {}
        }
        let (name, [ty], head) = self.on_workbench(|bench| {
            let head = Head::read(bench, source)?;
            let name = self.instance_name(bench.pretyper.engine, source.name, &head.conclusion)?;
            Ok((name, bench.finish(self.state.path(name.name), [&head.ty(bench.pretyper)])?, head))
        })?;
        let header = self.instance_header(name, &ty, head.marks)?;
        if is_assumed {
            let global = self.declare_assumption(Header { kind: DeclarationKind::Axiom, ..header }, ty, None)?;
            return self.state.add_instance(global, instance, self.monitor);
        }
        let count = head.binders.len();
        self.open_proof(header, ty.clone(), count)?;
        let refinement =
            source.body.as_ref().map(|body| self.refinement(body, source.braces, &ty, count)).transpose()?;
        self.amend_statement(|statement| (statement.instance, statement.refinement) = (Some(instance), refinement));
        Ok(())
    }

    /// The locality attribute speaks of the instance, and the name stays visible.
    fn instance_header(&self, name: Ident, ty: &Term, marks: Marks) -> Result<Header> {
        Ok(Header { local: false, ..self.typed_header(name, DeclarationKind::Instance, ty, marks)? })
    }

    fn define_instance(
        &mut self,
        source: &quod_syntax::Instance,
        body: &Expr,
        braces: bool,
        instance: Instance,
    ) -> Result<()> {
        let (name, draft, marks) = self.on_workbench(|bench| {
            let head = Head::read(bench, source)?;
            let name = self.instance_name(bench.pretyper.engine, source.name, &head.conclusion)?;
            let body = read_body(bench, body, braces, &head.conclusion)?;
            bench.pretyper.finish()?;
            let terms = [head.ty(bench.pretyper), bench.pretyper.close(&head.binders, &body, Term::lambda)];
            Ok((name, self.draft(bench, name.name, self.state.path(name.name), &terms)?, head.marks))
        })?;
        self.when_solved(name, draft, move |run, terms| {
            let header = run.instance_header(name, &terms[0], marks.clone())?;
            let global = run.declare_definition(header, terms[0].clone(), terms[1].clone())?;
            run.state.add_instance(global, instance, run.monitor)
        })
    }

    /// `body` as the start of a proof of `ty`, under its first `count` binders.
    fn refinement(&self, body: &Expr, braces: bool, ty: &Term, count: usize) -> Result<Refinement> {
        self.on_workbench(|bench| {
            let (binders, conclusion) = bench.pretyper.open_products(ty, count, |pretyper, _, name, ty, value| {
                bench.interner.bind(name, None);
                Ok(pretyper.open_source(name, ty, value))
            })?;
            let term = read_body(bench, body, braces, &conclusion)?;
            bench.pretyper.finish()?;
            let term = bench.pretyper.close(&binders, &term, Term::lambda);
            let (engine, mut goals) = (&mut *bench.pretyper.engine, Vec::new());
            let used = engine.evars.unassigned_in(&term);
            for hole in engine.evars.unassigned_from(EvarId(0)).filter(|hole| used.contains(hole)).collect::<Vec<_>>() {
                let entry = engine.evars[hole].clone();
                let statement = engine.tidy(&entry.context, &entry.ty)?;
                let goal = engine.evars.create(&entry.context, statement, EvarRole::Goal, entry.span);
                engine.evars.assign(hole, engine.evars.term(goal));
                goals.push(goal);
            }
            Ok(Refinement { term: engine.instantiate(&term), evars: engine.evars.clone(), goals, default: None })
        })
    }
}
