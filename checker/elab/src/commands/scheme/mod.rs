//! The induction principles that come with a type, `Scheme`, and `Combined Scheme`.

mod equality;
mod inversion;
mod principle;

use quod_kernel::{Inductive, Kind, Path, Sort, Term};
use quod_syntax::{Expr, Ident, Qualid, Scheme, SchemeKind};

use super::Run;
use super::declaration::Workbench;
use crate::intern::reference;
use crate::pretype::{Opened, Pretyper, Typed};
use crate::state::DeclarationKind;
use crate::{Global, Result, World, error, fail};
use principle::{Builder, Request};

/// The suffix of a principle that eliminates into `sort`.
fn suffix(sort: &Sort) -> &'static str {
    match sort {
        Sort::Prop => "ind",
        _ if sort.is_set() => "rec",
        _ => "rect",
    }
}

fn inductive_named<'w>(world: &World<'w>, name: Qualid) -> Result<&'w Inductive> {
    let inductive = match reference(world, &Expr::reference(name), &|_| false)? {
        Global::Ind(path) => world.inductive(path),
        _ => None,
    };
    inductive.ok_or_else(|| error!(BadCommand, "{} is not an inductive type.", name.to_string()).at(name.span))
}

fn read_sort(bench: &mut Workbench, sort: &Expr) -> Result<Sort> {
    let (sort, _) = bench.pretyper.elaborate_type(&bench.interner.ty(sort)?)?;
    let Kind::Sort(sort) = sort.kind() else { fail!(BadCommand, "\"{}\" is not a sort.", &sort) };
    Ok(sort.clone())
}

fn read_request<'w>(bench: &mut Workbench<'_, '_, 'w>, scheme: &Scheme) -> Result<Request<'w>> {
    let inductive = inductive_named(bench.pretyper.engine.world, scheme.inductive)?;
    let sort = read_sort(bench, &scheme.sort)?;
    if !sort.is_prop() && !inductive.large_elimination() {
        fail!(BadCommand, "A proof of {} can be eliminated only to build a proof.", Global::Ind(inductive.path()));
    }
    Ok(Request {
        inductive,
        sort,
        is_dependent: matches!(scheme.kind, SchemeKind::Induction | SchemeKind::Elimination),
        has_hypotheses: matches!(scheme.kind, SchemeKind::Induction | SchemeKind::Minimality),
    })
}

/// The name of a scheme that is declared without one.
fn default_name(scheme: &Scheme, request: &Request) -> Ident {
    let kind = match (request.has_hypotheses, request.sort.is_prop() || request.sort.is_set()) {
        (true, _) => suffix(&request.sort),
        (false, true) => "case",
        (false, false) => "caset",
    };
    let dependence = match (request.inductive.sort().is_prop(), request.is_dependent) {
        (true, true) => "_dep",
        (false, false) => "_nodep",
        _ => "",
    };
    Ident { name: format!("{}_{kind}{dependence}", scheme.inductive.base).into(), span: scheme.inductive.span }
}

/// The conjunction of `schemes`, which share their predicates and cases.
fn combine(pretyper: &mut Pretyper, schemes: &[Global]) -> Result<Typed> {
    let context = pretyper.context().clone();
    let first = pretyper.engine.type_of_global(&context, schemes[0])?;
    let (arguments, _) = pretyper.engine.arguments_of(&context, &first)?;
    let eliminated = arguments.last().and_then(|(_, domain)| match domain.head().kind() {
        Kind::Ind(path) => pretyper.engine.world.inductive(*path),
        _ => None,
    });
    let own = |found: &Inductive| found.parameter_count() - found.uniform_parameter_count() + found.index_count() + 1;
    let Some(shared) = eliminated.and_then(|found| arguments.len().checked_sub(own(found) as usize)) else {
        fail!(BadCommand, "{} is not an induction principle.", schemes[0])
    };
    let (binders, _) = pretyper.open_leading_products(&first, shared)?;
    let (engine, context) = (&*pretyper.engine, pretyper.context());
    let (mut parts, mut are_proofs) = (Vec::new(), true);
    for scheme in schemes {
        let term = Term::app(scheme.term(), Opened::arguments(&binders));
        let ty = engine.check(context, &term)?;
        are_proofs &= engine.sort_of(context, &ty)?.is_prop();
        parts.push(Typed { ty: engine.type_of(context, &term)?, term });
    }
    let pair = if are_proofs { Path::new("Coq.Init.Logic", "and") } else { Path::new("Coq.Init.Datatypes", "prod") };
    let last = parts.remove(parts.len() - 1);
    let all = parts.into_iter().rfold(last, |right, left| Typed {
        term: Term::app(Term::construct(pair, 0), [left.ty.clone(), right.ty.clone(), left.term, right.term]),
        ty: Term::app(Term::ind(pair), [left.ty, right.ty]),
    });
    Ok(Opened::close_typed(&binders, &all))
}

impl Run<'_> {
    /// Declares `_rect`, `_ind` and `_rec`, as far as the type can be eliminated into their sorts. They are dependent
    /// unless the type is declared to be a proposition; one whose sort `was_inferred` is not.
    pub(super) fn declare_default_schemes(&mut self, name: Ident, path: Path, was_inferred: bool) -> Result<()> {
        let is_large = self.world().inductive(path).is_some_and(Inductive::large_elimination);
        let general = match is_large {
            true => Some(self.default_scheme(name, path, was_inferred, None, None)?),
            false => None,
        };
        self.default_scheme(name, path, was_inferred, Some(Sort::Prop), None)?;
        if general.is_some() {
            self.default_scheme(name, path, was_inferred, Some(Sort::set()), general)?;
        }
        Ok(())
    }

    /// Without a `sort`, it eliminates into `Type`. With a `general` principle, it is an instance of that one.
    fn default_scheme(
        &mut self,
        type_name: Ident,
        path: Path,
        was_inferred: bool,
        sort: Option<Sort>,
        general: Option<Global>,
    ) -> Result<Global> {
        let (name, terms) = self.on_workbench(|bench| {
            let Some(inductive) = bench.pretyper.engine.world.inductive(path) else {
                fail!(Internal, "The type {} is not declared.", type_name.name)
            };
            let sort = sort.unwrap_or_else(|| bench.pretyper.engine.new_rigid_sort(None));
            let name = Ident { name: format!("{}_{}", type_name.name, suffix(&sort)).into(), ..type_name };
            let is_dependent = was_inferred || !inductive.sort().is_prop();
            let requests = [Request { inductive, sort, is_dependent, has_hypotheses: true }];
            let builder = Builder::new(bench.pretyper, &requests)?;
            let principle = match general {
                Some(general) => builder.instance_of(general.term())?,
                None => builder.principles()?.swap_remove(0),
            };
            Ok((name, bench.finish(self.state.path(name.name), [&principle.ty, &principle.term])?))
        })?;
        self.declare_scheme(name, terms)
    }

    fn declare_scheme(&mut self, name: Ident, [ty, body]: [Term; 2]) -> Result<Global> {
        let header = self.typed_header(name, DeclarationKind::Scheme, &ty, Vec::new())?;
        self.declare_definition(header, ty, body)
    }

    pub(super) fn schemes(&mut self, schemes: &[Scheme]) -> Result<()> {
        let principles = self.on_workbench(|bench| {
            let requests = schemes.iter().map(|scheme| read_request(bench, scheme)).collect::<Result<Vec<_>>>()?;
            for (position, request) in requests.iter().enumerate() {
                let path = request.inductive.path();
                if !requests[0].inductive.block().contains(&path) {
                    fail!(BadCommand, "The type {} is not defined together with the others.", Global::Ind(path));
                }
                if requests[..position].iter().any(|earlier| earlier.inductive.path() == path) {
                    fail!(BadCommand, "The type {} is eliminated twice.", Global::Ind(path));
                }
            }
            let principles = Builder::new(bench.pretyper, &requests)?.principles()?;
            let named = schemes.iter().zip(&requests).zip(principles).map(|((scheme, request), principle)| {
                let name = scheme.name.unwrap_or_else(|| default_name(scheme, request));
                Ok((name, bench.finish(self.state.path(name.name), [&principle.ty, &principle.term])?))
            });
            named.collect::<Result<Vec<_>>>()
        })?;
        principles.into_iter().try_for_each(|(name, terms)| self.declare_scheme(name, terms).map(drop))
    }

    pub(super) fn combined_scheme(&mut self, name: Ident, schemes: &[Ident]) -> Result<()> {
        let resolve = |scheme: &Ident| reference(&self.world(), &Expr::reference((*scheme).into()), &|_| false);
        let schemes = schemes.iter().map(resolve).collect::<Result<Vec<Global>>>()?;
        let terms = self.on_workbench(|bench| {
            let combined = combine(bench.pretyper, &schemes)?;
            bench.finish(self.state.path(name.name), [&combined.ty, &combined.term])
        })?;
        self.declare_scheme(name, terms).map(drop)
    }
}
