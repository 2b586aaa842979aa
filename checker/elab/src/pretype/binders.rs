//! `forall`, `fun` and `let`. A run of binders of one kind is opened in a loop and closed at once.

use quod_kernel::{Kind, Name, Relation, Sort, Term, anonymous};

use super::application::Products;
use super::{Expected, Opened, Pretyper, Typed};
use crate::glob::{Binder, GlobKind};
use crate::{Glob, Local, Result, error, fail};

impl Pretyper<'_, '_> {
    /// Elaborates a binder's type, and its value if it has one, and opens it.
    pub fn open_binder(&mut self, binder: &Binder) -> Result<Opened> {
        let (ty, value) = match &binder.value {
            Some(value) if binder.ty.is_hole() => {
                let value = self.elaborate(value, &Expected::Anything)?;
                (self.engine.refresh_sort(&value.ty), Some(value.term))
            }
            value => {
                let (ty, _) = self.elaborate_type(&binder.ty)?;
                let value = value.as_ref().map(|value| self.check(value, &ty)).transpose()?;
                (ty, value)
            }
        };
        Ok(self.open_source(binder.name, ty, value))
    }

    pub fn open_binders(&mut self, binders: &[Binder]) -> Result<Vec<Opened>> {
        binders.iter().map(|binder| self.open_binder(binder)).collect()
    }

    /// The binders of a declaration: each has its instances found before the next is read.
    pub fn open_telescope(&mut self, binders: &[Binder]) -> Result<Vec<Opened>> {
        let open = |binder| {
            let outer = std::mem::replace(&mut self.first_evar, self.engine.evars.next_id());
            let opened = self.open_binder(binder).and_then(|opened| self.settle_instances().map(|_| opened));
            self.first_evar = outer;
            opened
        };
        binders.iter().map(open).collect()
    }

    /// Elaborates `forall binders, conclusion`.
    pub fn product(&mut self, binders: &[Binder], conclusion: &Glob) -> Result<Term> {
        self.scoped(|this| {
            let binders = this.open_binders(binders)?;
            let (conclusion, _) = this.elaborate_type(conclusion)?;
            Ok(this.close(&binders, &conclusion, Term::pi))
        })
    }

    pub(super) fn products(&mut self, mut glob: &Glob) -> Result<Typed> {
        self.scoped(|this| {
            let (mut binders, mut sorts) = (Vec::new(), Vec::new());
            while let GlobKind::Pi(binder, body) = &*glob.kind {
                glob = body;
                if binder.value.is_some() {
                    binders.push(this.open_binder(binder)?);
                    sorts.push(Sort::Prop);
                    continue;
                }
                let (domain, sort) = this.elaborate_type(&binder.ty)?;
                sorts.push(sort);
                binders.push(match binder.name == anonymous() {
                    true => Opened { shown: binder.name, local: Local::assume(binder.name, domain) },
                    false => this.open_source(binder.name, domain, None),
                });
            }
            let (body, mut sort) = this.elaborate_type(glob)?;
            if !sort.is_prop() {
                for (binder, domain_sort) in binders.iter().zip(sorts) {
                    // A domain that has been inferred meanwhile can lie lower than its hole did.
                    let domain_sort = match binder.local.ty.has_evar() && binder.local.value.is_none() {
                        true => this.engine.sort_of(this.context(), &this.engine.instantiate(&binder.local.ty))?,
                        false => domain_sort,
                    };
                    sort = Sort::product(&domain_sort, &sort);
                }
            }
            Ok(Typed { term: this.close(&binders, &body, Term::pi), ty: Term::sort(sort) })
        })
    }

    /// The expected type, unless it is still unknown and so cannot guide anything.
    fn guiding_type<'t>(&self, expected: &'t Expected) -> Option<&'t Term> {
        match expected {
            Expected::Of(ty) if !self.is_unknown(ty) => Some(ty),
            _ => None,
        }
    }

    pub(super) fn lambdas(&mut self, glob: &Glob, expected: &Expected) -> Result<Typed> {
        match self.guiding_type(expected) {
            Some(ty) => Ok(Typed { term: self.scoped(|this| this.check_lambdas(glob, ty))?, ty: ty.clone() }),
            None => {
                let found = self.scoped(|this| this.infer_lambdas(glob))?;
                self.coerce(found, expected)
            }
        }
    }

    fn infer_lambdas(&mut self, mut glob: &Glob) -> Result<Typed> {
        let mut binders = Vec::new();
        while let GlobKind::Lambda(binder, body) = &*glob.kind {
            binders.push(self.open_binder(binder)?);
            glob = body;
        }
        let body = self.elaborate(glob, &Expected::Anything)?;
        Ok(Typed { term: self.close(&binders, &body.term, Term::lambda), ty: self.close(&binders, &body.ty, Term::pi) })
    }

    fn check_lambdas(&mut self, mut glob: &Glob, ty: &Term) -> Result<Term> {
        let (mut binders, mut products) = (Vec::new(), Products::new(ty.clone()));
        while let GlobKind::Lambda(binder, body) = &*glob.kind {
            if binder.value.is_some() {
                binders.push(self.open_binder(binder)?);
                glob = body;
                continue;
            }
            let Some((expected_name, domain)) = products.domain() else {
                let rest = self.engine.whnf(&self.scope.context, &products.remainder())?;
                let is_product = matches!(rest.kind(), Kind::Pi(..));
                if !is_product && !self.is_unknown(&rest) {
                    let found = self.infer_lambdas(glob)?;
                    let found = self.coerce(found, &Expected::Of(products.remainder()));
                    let body = found.map_err(|error| error.at(glob.span))?.term;
                    return Ok(self.close(&binders, &body, Term::lambda));
                }
                products = Products::new(rest);
                if is_product { continue } else { break }
            };
            let mut opened = self.open_against(binder, domain)?;
            if opened.shown == anonymous() {
                opened.shown = expected_name;
            }
            products.supply(opened.local.var());
            binders.push(opened);
            glob = body;
        }
        let body = self.check(glob, &products.remainder())?;
        Ok(self.close(&binders, &body, Term::lambda))
    }

    /// `(fun x => body) argument`. If the function cannot be typed on its own, the expected type guides its body.
    pub(super) fn redex(&mut self, function: &Glob, arguments: &[Glob], expected: &Expected) -> Result<Typed> {
        let alone = self.attempt(|this| {
            let found = this.application(function, arguments, expected)?;
            this.coerce(found, expected)
        })?;
        let (Err(error), Some(ty)) = (&alone, self.guiding_type(expected)) else { return alone };
        let guided = self.attempt(|this| {
            let (outside, mut binders, mut body) = (this.mark(), Vec::new(), function);
            while let (GlobKind::Lambda(binder, inner), true) = (&*body.kind, binders.len() < arguments.len()) {
                binders.push(this.open_binder(binder)?);
                body = inner;
            }
            if Opened::arguments(&binders).count() < arguments.len() {
                return Err(error.clone());
            }
            let body = this.check(body, ty)?;
            let function =
                Typed { term: this.close(&binders, &body, Term::lambda), ty: this.close(&binders, ty, Term::pi) };
            this.return_to(outside);
            this.apply(function, None, arguments, expected)
        })?;
        guided.or(alone)
    }

    /// Opens the binder of a function whose domain is known. The type written there may be a larger one.
    fn open_against(&mut self, binder: &Binder, domain: Term) -> Result<Opened> {
        if binder.ty.is_hole() {
            return Ok(self.open_source(binder.name, domain, None));
        }
        let (written, _) = self.elaborate_type(&binder.ty)?;
        if self.unify(&domain, &written, Relation::Equal)? {
            return Ok(self.open_source(binder.name, written, None));
        }
        if self.unify(&domain, &written, Relation::Subtype)? {
            return Ok(self.open_source(binder.name, domain, None));
        }
        let (written, domain) = (self.engine.instantiate(&written), self.engine.instantiate(&domain));
        Err(error!(TypeMismatch, "Found type \"{}\" where \"{}\" was expected.", written, domain).at(binder.ty.span))
    }

    pub(super) fn lets(&mut self, mut glob: &Glob, expected: &Expected) -> Result<Typed> {
        let is_guided = matches!(expected, Expected::Type) || self.guiding_type(expected).is_some();
        let found = self.scoped(|this| -> Result<Typed> {
            let mut binders = Vec::new();
            while let GlobKind::Let(binder, body) = &*glob.kind {
                binders.push(this.open_binder(binder)?);
                glob = body;
            }
            let body = this.elaborate(glob, if is_guided { expected } else { &Expected::Anything })?;
            let ty = match expected {
                Expected::Of(ty) if is_guided => ty.clone(),
                _ => Opened::inline(&binders, &this.engine.instantiate(&body.ty)),
            };
            Ok(Typed { term: this.close(&binders, &body.term, Term::lambda), ty })
        })?;
        if is_guided { Ok(found) } else { self.coerce(found, expected) }
    }

    /// Opens the first `count` products of `ty` and the `let`s around them, and gives what remains of the type.
    /// `open` gets the binders so far, and the next one's name, type and value.
    pub fn open_products(
        &mut self,
        ty: &Term,
        count: usize,
        mut open: impl FnMut(&mut Self, &[Opened], Name, Term, Option<Term>) -> Result<Opened>,
    ) -> Result<(Vec<Opened>, Term)> {
        let (mut binders, mut products, mut assumed) = (Vec::new(), Products::new(ty.clone()), 0);
        loop {
            let opened = if let Some((name, ty, value)) = products.definition() {
                open(self, &binders, name, ty, Some(value))?
            } else if assumed == count {
                return Ok((binders, products.remainder()));
            } else if let Some((name, domain)) = products.domain() {
                assumed += 1;
                open(self, &binders, name, domain, None)?
            } else {
                let Some(product) = self.engine.as_product(&self.scope.context, &products.remainder())? else {
                    fail!(Internal, "The type \"{}\" has fewer than {} products.", ty, count)
                };
                products = Products::new(product);
                continue;
            };
            products.supply(opened.local.var());
            binders.push(opened);
        }
    }

    /// Opens all the products to which `ty` reduces, under their own names, and gives its conclusion, reduced.
    pub fn open_all_products(&mut self, ty: &Term) -> Result<(Vec<Opened>, Term)> {
        let (mut binders, mut products) = (Vec::new(), Products::new(ty.clone()));
        loop {
            let opened = match (products.domain(), products.definition()) {
                (Some((name, domain)), _) => self.open(name, domain, None),
                (_, Some((name, ty, value))) => self.open(name, ty, Some(value)),
                _ => {
                    let rest = self.engine.whnf(self.context(), &products.remainder())?;
                    if !matches!(rest.kind(), Kind::Pi(..)) {
                        return Ok((binders, rest));
                    }
                    products = Products::new(rest);
                    continue;
                }
            };
            products.supply(opened.local.var());
            binders.push(opened);
        }
    }

    /// As [`Pretyper::open_products`], under the binders' own names.
    pub fn open_leading_products(&mut self, ty: &Term, count: usize) -> Result<(Vec<Opened>, Term)> {
        self.open_products(ty, count, |this, _, name, ty, value| Ok(this.open(name, ty, value)))
    }
}
