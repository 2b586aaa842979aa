//! `Derive Inversion`: a lemma that records what inverting one instance of an inductive family leaves to prove.
//!
//! For `forall variables, instance` it is `forall variables P, cases -> instance -> P …`.

use quod_kernel::{Kind, Name, Sort, Term, anonymous};
use quod_syntax::{Expr, Ident, InversionForm};

use super::read_sort;
use crate::commands::Run;
use crate::{Context, Engine, EvarRole, InductiveType, Local, LtacScope, Result, fail};

/// The binders of the lemma, as far as they are known.
struct Binders {
    context: Context,
    locals: Vec<Local>,
}

impl Binders {
    /// The names are those of hypotheses, since the names of the cases' own binders must avoid them.
    fn push(&mut self, engine: &Engine, base: Name, ty: Term) -> Local {
        let local = Local::assume(engine.fresh_in_goal(base, |name| self.context.contains(name)), ty);
        self.context = self.context.push(local.clone());
        self.locals.push(local.clone());
        local
    }

    /// Binds the products of `ty`, and gives what follows them.
    fn open(&mut self, engine: &Engine, ty: &Term) -> Result<Term> {
        let mut rest = engine.whnf(&self.context, ty)?;
        while let Kind::Pi(name, domain, body) = rest.kind() {
            let variable = self.push(engine, engine.name_or_initial(*name, domain), domain.clone()).var();
            rest = engine.whnf(&self.context, &body.instantiate_one(&variable))?;
        }
        Ok(rest)
    }
}

/// The type of a predicate on the indices of `instance`, and on a value at those indices.
fn dependent_arity(engine: &Engine, context: &Context, instance: &InductiveType, sort: Term) -> Result<Term> {
    let mut indices = Binders { context: context.clone(), locals: Vec::new() };
    indices.open(engine, &instance.arity())?;
    let general = instance.at(indices.locals.iter().map(Local::var));
    Ok(Local::bind_all(&indices.locals, &Term::pi(anonymous(), general, sort), Term::pi))
}

/// The statement of the lemma, and its proof.
fn derive(
    engine: &mut Engine,
    ltac: &dyn LtacScope,
    form: InversionForm,
    statement: &Term,
    sort: Sort,
) -> Result<[Term; 2]> {
    let mut binders = Binders { context: engine.world.section_context().clone(), locals: Vec::new() };
    let ty = binders.open(engine, statement)?;
    let Some(instance) = engine.as_inductive(&binders.context, &ty)? else {
        fail!(BadCommand, "\"{}\" does not end in an inductive type.", statement)
    };
    // Without dependency, the predicate is about the variables that the instance mentions.
    let (arity, mut arguments) = if form.is_dependent {
        (dependent_arity(engine, &binders.context, &instance, Term::sort(sort))?, instance.indices.clone())
    } else {
        let mut mentioned = binders.context.to_vec();
        mentioned.retain(|local| local.value.is_none() && ty.mentions_var(local.name));
        (Local::bind_all(&mentioned, &Term::sort(sort), Term::pi), mentioned.iter().map(Local::var).collect())
    };
    let predicate = binders.push(engine, "P".into(), arity);
    let outer = binders.context.clone();
    let is_small = engine.sort_of(&outer, &ty).map(|sort| sort.is_prop() || sort.is_set())?;
    let subject = binders.push(engine, if is_small { "H" } else { "X" }.into(), ty);
    arguments.extend(form.is_dependent.then(|| subject.var()));
    let conclusion = Term::app(predicate.var(), arguments);
    let root = engine.evars.create(&binders.context, conclusion.clone(), EvarRole::Goal, Default::default());

    binders.locals.pop();
    for case in ltac.invert(engine, root, subject.name, form)? {
        let mut own = engine.evars[case].context.to_vec();
        own.retain(|local| !outer.contains(local.name));
        let assumed = engine.instantiate(&Local::bind_all(&own, &engine.evars[case].ty, Term::pi));
        let mut hypothesis = Local::assume(crate::naming::placeholder("case", binders.locals.len()), assumed);
        let given = own.iter().filter(|local| local.value.is_none()).map(Local::var);
        engine.evars.assign(case, Term::app(hypothesis.var(), given));
        hypothesis.written = anonymous();
        binders.locals.push(hypothesis);
    }
    binders.locals.push(subject);
    let proof = engine.instantiate(&engine.evars.term(root));
    let close =
        |body: Term, binder| binders.locals.iter().rfold(body, |body, local| local.bind(local.written, &body, binder));
    Ok([close(conclusion, Term::pi), close(proof, Term::lambda)])
}

impl Run<'_> {
    pub(in crate::commands) fn derive_inversion(
        &mut self,
        name: Ident,
        form: InversionForm,
        statement: &Expr,
        sort: Option<&Expr>,
    ) -> Result<()> {
        let terms = self.on_workbench(|bench| {
            let (statement, _) = bench.pretyper.elaborate_type(&bench.interner.ty(statement)?)?;
            let sort = sort.map_or(Ok(Sort::Prop), |sort| read_sort(bench, sort))?;
            bench.require_resolved([&statement])?;
            let statement = bench.pretyper.engine.instantiate(&statement);
            let [ty, proof] = derive(bench.pretyper.engine, self.services.ltac(), form, &statement, sort)?;
            bench.finish(self.state.path(name.name), [&ty, &proof])
        })?;
        self.declare_scheme(name, terms).map(drop)
    }
}
