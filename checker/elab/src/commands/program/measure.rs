//! `Program Fixpoint` with `{measure}` or `{wf}`: recursion by `Fix_sub` on the tuple of the arguments.
//!
//! In its own body the function takes one more argument, an implicit proof that the measure decreases. With several
//! arguments, the function on tuples is declared as `f_func`, and owns the obligations.

use quod_kernel::{Kind, Name, Path, Term};
use quod_syntax::{Expr, FixpointDefinition, Ident, RecursionOrder};

use crate::commands::Run;
use crate::commands::declaration::Workbench;
use crate::commands::notation::declare_where;
use crate::glob::GlobKind;
use crate::implicit::{Marks, marks_of};
use crate::intern::implicit_marks;
use crate::naming::placeholder;
use crate::notation::{argument_scopes, scope_of_type};
use crate::pretype::{Expected, Opened, Pretyper, Typed};
use crate::program::library::{DEPENDENT_PAIR, Pairing, SUBSET, WF, required};
use crate::state::DeclarationKind;
use crate::{EvarRole, Glob, Global, Implicit, Info, Local, Result, fail};

/// What must decrease, and by which relation if it is not `lt`. `None` for structural recursion.
fn written_measure(function: &FixpointDefinition) -> Option<(Expr, Option<Expr>)> {
    let variable = |name: Ident| Expr::reference(name.into());
    match function.order.as_ref()? {
        RecursionOrder::Struct(_) => None,
        RecursionOrder::WellFounded { relation, argument } => Some((variable(*argument), Some(relation.clone()))),
        RecursionOrder::Measure { term, argument, relation } => {
            Some((term.clone(), relation.clone().or_else(|| argument.map(variable))))
        }
    }
}

/// A binder that no script can mention.
fn hidden(shown: Name, ty: Term) -> Opened {
    Opened { shown, local: Local::assume(placeholder(&shown, 0), ty) }
}

/// The arguments of a function as nested dependent pairs.
struct Tuple<'b> {
    binders: &'b [Opened],
    packed: Typed,
    /// For each argument but the last, the pair of which it is the first component; the innermost first.
    pairs: Vec<(&'static Pairing, [Term; 2])>,
}

impl<'b> Tuple<'b> {
    fn new(pretyper: &Pretyper, binders: &'b [Opened]) -> Result<Tuple<'b>> {
        let inlined =
            |binder: &Opened| binder.local.map(|ty| Opened::inline(binders, &pretyper.engine.instantiate(ty)));
        let mut arguments = binders.iter().rev().filter(|binder| binder.local.value.is_none());
        let Some(last) = arguments.next().map(inlined) else {
            fail!(Guard, "A fixpoint needs at least one parameter.")
        };
        let (mut packed, mut pairs) = (Typed { term: last.var(), ty: last.ty }, Vec::new());
        for binder in arguments {
            let is_proof = pretyper.engine.sort_of(pretyper.context(), &packed.ty)?.is_prop();
            let (pairing, local) = (if is_proof { &SUBSET } else { &DEPENDENT_PAIR }, inlined(binder));
            let parameters = [local.ty.clone(), local.bind(binder.shown, &packed.ty, Term::lambda)];
            packed = Typed { term: pairing.pair(&parameters, [local.var(), packed.term]), ty: pairing.ty(&parameters) };
            pairs.push((pairing, parameters));
        }
        Ok(Tuple { binders, packed, pairs })
    }

    /// `body` under a `let` for each argument, which takes it from `tuple`.
    fn unpack(&self, pretyper: &Pretyper, mut tuple: Term, body: &Term) -> Term {
        let mut pairs = self.pairs.iter().rev();
        let mut component = || match pairs.next() {
            Some((pairing, parameters)) => {
                let [first, rest] = pairing.components(parameters, &tuple);
                tuple = rest;
                first
            }
            None => tuple.clone(),
        };
        let mut definitions = self.binders.to_vec();
        for binder in &mut definitions {
            binder.local.value.get_or_insert_with(&mut component);
        }
        pretyper.close(&definitions, body, Term::lambda)
    }
}

/// A function whose binders are open.
struct Measured {
    binders: Vec<Opened>,
    result: Term,
    relation: Term,
    measure: Typed,
    marks: Marks,
}

impl Measured {
    fn read(
        bench: &mut Workbench,
        function: &FixpointDefinition,
        measure: &Expr,
        relation: Option<&Expr>,
    ) -> Result<Self> {
        let Workbench { interner, pretyper } = bench;
        let less_than = || Glob::new(GlobKind::Global(Global::Const(Path::new("Coq.Init.Peano", "lt"))), measure.span);
        let relation = relation.map_or_else(|| Ok(less_than()), |relation| interner.term(relation))?;
        let relation = pretyper.elaborate(&relation, &Expected::Anything)?;
        let context = pretyper.context().clone();
        let product = pretyper.engine.as_product(&context, &relation.ty)?;
        let Some(Kind::Pi(_, carrier, _)) = product.as_ref().map(Term::kind) else {
            fail!(TypeMismatch, "The term \"{}\" of type \"{}\" is not a relation.", relation.term, relation.ty)
        };
        let written = interner.binders(&function.binders)?;
        let binders = pretyper.open_telescope(&written)?;
        let hole = || Glob::new(GlobKind::Hole(EvarRole::BinderType(function.name.name)), function.name.span);
        let result = function.ty.as_ref().map_or_else(|| Ok(hole()), |ty| interner.ty(ty))?;
        let marks = marks_of(&written, implicit_marks(&result));
        let (result, _) = pretyper.elaborate_type(&result)?;
        let scope = scope_of_type(pretyper.engine.world, carrier);
        let measure = Typed { term: pretyper.check(&interner.term_in(measure, scope)?, carrier)?, ty: carrier.clone() };
        pretyper.finish()?;
        Ok(Measured { binders, result, relation: relation.term, measure, marks })
    }

    fn ty(&self, pretyper: &Pretyper) -> Term {
        pretyper.close(&self.binders, &self.result, Term::pi)
    }

    /// Closes `body` over a second copy of the binders, and over `recproof`, the proof that their measure is smaller.
    fn close_smaller(
        &self,
        pretyper: &Pretyper,
        body: impl FnOnce(Term) -> Term,
        build: fn(Name, Term, Term) -> Term,
    ) -> Term {
        let bound = placeholder("measure", 0);
        let decreases = Term::app(self.relation.clone(), [self.measure.term.clone(), Term::var(bound)]);
        let proof = hidden("recproof".into(), decreases);
        let body = body(proof.local.var());
        let binders = [&self.binders[..], &[proof]].concat();
        pretyper.close(&binders, &body, build).substitute_vars(&[(bound, self.measure.term.clone())])
    }

    /// Opens the function as its body sees it.
    fn open_callee(&self, bench: &mut Workbench, name: Name) -> Result<Opened> {
        let (ty, engine) = (self.ty(bench.pretyper), &bench.pretyper.engine);
        let mut marks = engine.implicits(bench.pretyper.context(), &ty, self.marks.clone())?.pop().unwrap_or_default();
        marks.resize(Opened::arguments(&self.binders).count(), None);
        marks.push(Some(Implicit::written("recproof".into(), true)));
        let ty = self.close_smaller(bench.pretyper, |_| self.result.clone(), Term::pi);
        let info = Info { implicits: vec![marks], scopes: argument_scopes(engine.world, &ty), ..Info::default() };
        bench.interner.bind(name, Some(info));
        Ok(bench.pretyper.open_source(name, ty, None))
    }

    /// The function on tuples, for a `body` that calls `callee`.
    fn on_tuples(&self, pretyper: &mut Pretyper, tuple: &Tuple, mut callee: Opened, body: &Term) -> Result<Typed> {
        let (world, domain) = (pretyper.engine.world, &tuple.packed.ty);
        let [argument, other] = ["recarg", "recarg'"].map(|name| [hidden(name.into(), domain.clone())]);
        let at = |[variable]: &[Opened; 1], term: &Term| tuple.unpack(pretyper, variable.local.var(), term);
        let over_tuples = |term: &Term, build| pretyper.close(&argument, &at(&argument, term), build);

        let smaller = Term::app(self.relation.clone(), [&other, &argument].map(|it| at(it, &self.measure.term)));
        let subset = [domain.clone(), pretyper.close(&other, &smaller, Term::lambda)];
        let member = [hidden("recarg'".into(), SUBSET.ty(&subset))];
        let [element, _] = SUBSET.components(&subset, &member[0].local.var());
        let below = pretyper.close(&member, &tuple.unpack(pretyper, element, &self.result), Term::pi);
        let below = Opened { shown: format!("{}'", callee.shown).into(), ..hidden("below".into(), below) };
        let call = |proof| Term::app(below.local.var(), [SUBSET.pair(&subset, [tuple.packed.term.clone(), proof])]);
        callee.local.value = Some(self.close_smaller(pretyper, call, Term::lambda));
        let step = at(&argument, &pretyper.close(&[callee], body, Term::lambda));
        let step = pretyper.close(&[argument[0].clone(), below], &step, Term::lambda);

        let (motive, ty) = (over_tuples(&self.result, Term::lambda), over_tuples(&self.result, Term::pi));
        let by_measure = [domain, &self.measure.ty, &self.relation, &over_tuples(&self.measure.term, Term::lambda)];
        let order = Term::app(Term::constant(required(world, WF, "MR")?), by_measure.map(Term::clone));
        let founded =
            Term::app(Term::constant(Path::new("Coq.Init.Wf", "well_founded")), [domain.clone(), order.clone()]);
        let founded = pretyper.engine.evars.fresh(world.section_context(), founded, EvarRole::Hole);
        let recursor = Term::constant(required(world, WF, "Fix_sub")?);
        Ok(Typed { term: Term::app(recursor, [domain.clone(), order, founded, motive, step]), ty })
    }
}

impl Run<'_> {
    /// `None` unless the sentence is a `Program Fixpoint` whose recursion is not structural.
    pub(in crate::commands) fn measured_fixpoint(&mut self, functions: &[FixpointDefinition]) -> Option<Result<()>> {
        let (measure, relation) = functions.iter().find_map(written_measure).filter(|_| self.is_program())?;
        Some(self.define_by_measure(functions, &measure, relation.as_ref()))
    }

    fn define_by_measure(
        &mut self,
        functions: &[FixpointDefinition],
        measure: &Expr,
        relation: Option<&Expr>,
    ) -> Result<()> {
        let [function @ FixpointDefinition { name, body: Some(body), .. }] = functions else {
            fail!(BadCommand, "Well-founded recursion defines one function, and needs its body.")
        };
        let (owner, draft, marks) = self.on_workbench(|bench| {
            let measured = Measured::read(bench, function, measure, relation)?;
            let callee = measured.open_callee(bench, name.name)?;
            function.notations.iter().try_for_each(|notation| bench.interner.assume_notation(notation))?;
            let scope = scope_of_type(bench.pretyper.engine.world, &measured.result);
            let body = bench.pretyper.check(&bench.interner.term_in(body, scope)?, &measured.result)?;
            bench.pretyper.finish()?;
            let tuple = Tuple::new(bench.pretyper, &measured.binders)?;
            let on_tuples = measured.on_tuples(bench.pretyper, &tuple, callee, &body)?;
            let (mut owner, mut terms) = (*name, vec![measured.ty(bench.pretyper)]);
            if !tuple.pairs.is_empty() {
                owner.name = format!("{}_func", name.name).into();
                let call = Term::app(Term::constant(self.state.path(owner.name)), [tuple.packed.term]);
                terms.extend([bench.pretyper.close(&measured.binders, &call, Term::lambda), on_tuples.ty]);
            }
            terms.push(on_tuples.term);
            Ok((owner, self.draft(bench, owner.name, self.state.path(owner.name), &terms)?, measured.marks))
        })?;
        let (name, notations) = (*name, function.notations.clone());
        self.when_solved(owner, draft, move |run, terms| {
            // The function itself comes first among the terms, and is declared last.
            let declarations = [(name, marks.clone()), (owner, Vec::new())];
            for ((name, marks), [ty, body]) in declarations.into_iter().zip(terms.as_chunks().0).rev() {
                let header = run.typed_header(name, DeclarationKind::Fixpoint, ty, marks)?;
                run.declare_definition(header, ty.clone(), body.clone())?;
            }
            declare_where(&mut run.state, &notations)
        })
    }
}
