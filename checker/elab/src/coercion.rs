//! The graph of coercions between classes of types, and the application of a path in it.

use quod_kernel::{Kind, Relation, Term};
use quod_syntax::Span;

use crate::notation::ScopeClass;
use crate::pretype::Typed;
use crate::reduce::Flags;
use crate::state::registry::Coercion;
use crate::{Context, Engine, EvarRole, Global, Local, Result, naming};

/// The class that `ty` shows.
pub(crate) fn visible_class(ty: &Term) -> Option<ScopeClass> {
    match ty.head().kind() {
        Kind::Sort(_) => Some(ScopeClass::Sort),
        Kind::Pi(..) => Some(ScopeClass::Function),
        _ => Global::of(ty.head()).map(ScopeClass::Global),
    }
}

/// The positions in `coercions` of a shortest path, which is not empty.
fn shortest_path(coercions: &[Coercion], source: ScopeClass, target: ScopeClass) -> Option<Vec<usize>> {
    let (mut reached, mut next) = (vec![(source, Vec::new())], 0);
    while let Some((class, path)) = reached.get(next).cloned() {
        for (position, coercion) in coercions.iter().enumerate().filter(|(_, coercion)| coercion.source == class) {
            let longer = [&path[..], &[position]].concat();
            if coercion.target == target {
                return Some(longer);
            }
            if reached.iter().all(|(known, _)| *known != coercion.target) {
                reached.push((coercion.target, longer));
            }
        }
        next += 1;
    }
    None
}

/// Of several paths between two classes, the one that was complete first.
pub(crate) fn oldest_path(coercions: &[Coercion], source: ScopeClass, target: ScopeClass) -> Option<Vec<Coercion>> {
    let mut path = shortest_path(coercions, source, target)?;
    while let Some(older) = shortest_path(&coercions[..*path.iter().max()?], source, target) {
        path = older;
    }
    Some(path.into_iter().map(|position| coercions[position]).collect())
}

impl Engine<'_> {
    /// The class of `ty`, then those that unfolding shows, step by step.
    pub(crate) fn classes_of(&self, context: &Context, ty: &Term) -> Result<Vec<ScopeClass>> {
        let (mut classes, mut next) = (Vec::new(), Some(self.instantiate(ty)));
        while let Some(ty) = next {
            self.world.check_interrupt()?;
            let ty = self.reduce_head(context, &ty, Flags::NO_DELTA, Flags::ALL)?;
            classes.extend(visible_class(&ty));
            next = self.unfold_head(context, &ty);
        }
        Ok(classes)
    }

    /// `found` under the coercions that take it to the first of `targets` that it can reach.
    pub(crate) fn coerce_to_class(
        &mut self,
        context: &Context,
        found: &Typed,
        targets: &[ScopeClass],
    ) -> Result<Option<Typed>> {
        let (coercions, sources) = (self.world.coercions(), self.classes_of(context, &found.ty)?);
        let mut pairs = sources.iter().flat_map(|source| targets.iter().map(move |target| (*source, *target)));
        let Some(path) = pairs.find_map(|(source, target)| oldest_path(coercions, source, target)) else {
            return Ok(None);
        };
        let (checkpoint, mut current) = (self.evars.checkpoint(), found.clone());
        for coercion in path {
            let Some(next) = self.apply_coercion(context, coercion, current)? else {
                self.evars.restore(&checkpoint);
                return Ok(None);
            };
            current = next;
        }
        Ok(Some(current))
    }

    /// The parameters of the coercion are found by unification with the type of `found`.
    fn apply_coercion(&mut self, context: &Context, coercion: Coercion, found: Typed) -> Result<Option<Typed>> {
        let (mut ty, mut arguments) = (self.type_of_global(context, coercion.function)?, Vec::new());
        loop {
            let product = self.whnf(context, &ty)?;
            let Kind::Pi(name, domain, codomain) = product.kind() else { return Ok(None) };
            if arguments.len() < coercion.parameters {
                let role = EvarRole::Implicit(Some(coercion.function), *name);
                let evar = self.evars.create(context, domain.clone(), role, Span::default());
                arguments.push(self.evars.term(evar));
                ty = codomain.instantiate_one(&self.evars.term(evar));
                continue;
            }
            if !self.unify(context, &found.ty, domain, Relation::Subtype)? {
                return Ok(None);
            }
            let ty = self.instantiate(&codomain.instantiate_one(&found.term));
            let term = match coercion.is_identity {
                true => found.term,
                false => Term::app(coercion.function.term(), arguments.into_iter().chain([found.term])),
            };
            return Ok(Some(Typed { term: self.instantiate(&term), ty }));
        }
    }

    /// `found` coerced to the type `wanted`. A function is coerced in its argument and its result.
    /// After `None` the caller undoes the evars.
    pub(crate) fn coerce_to(&mut self, context: &Context, found: &Typed, wanted: &Term) -> Result<Option<Typed>> {
        if self.unify(context, &found.ty, wanted, Relation::Subtype)? {
            return Ok(Some(found.clone()));
        }
        let targets = self.classes_of(context, wanted)?;
        if let Some(coerced) = self.coerce_to_class(context, found, &targets)? {
            return Ok(self.unify(context, &coerced.ty, wanted, Relation::Subtype)?.then_some(coerced));
        }
        self.coerce_function(context, found, wanted, Engine::coerce_to)
    }

    /// If `found` is a function and `wanted` a product, the function with `coerce` around its argument and result.
    pub(crate) fn coerce_function(
        &mut self,
        context: &Context,
        found: &Typed,
        wanted: &Term,
        coerce: fn(&mut Self, &Context, &Typed, &Term) -> Result<Option<Typed>>,
    ) -> Result<Option<Typed>> {
        let (own, other) = (self.whnf(context, &found.ty)?, self.whnf(context, wanted)?);
        let (Kind::Pi(_, own_domain, own_codomain), Kind::Pi(name, domain, codomain)) = (own.kind(), other.kind())
        else {
            return Ok(None);
        };
        let name = if *name == quod_kernel::anonymous() { "x".into() } else { *name };
        let local = Local::assume(naming::fresh(name, |name| context.contains(name)), domain.clone());
        let inner = context.push(local.clone());
        let variable = Typed { term: local.var(), ty: domain.clone() };
        let Some(argument) = coerce(self, &inner, &variable, own_domain)? else { return Ok(None) };
        let ty = own_codomain.instantiate_one(&argument.term);
        let term = found.term.apply_beta(&[argument.term]);
        // The sort of a template type follows its parameters.
        let ty = if matches!(term.head().kind(), Kind::Ind(_)) { self.type_of(&inner, &term)? } else { ty };
        let applied = Typed { term, ty };
        let body = coerce(self, &inner, &applied, &codomain.instantiate_one(&local.var()))?;
        Ok(body.map(|body| Typed {
            term: local.bind(name, &self.instantiate(&body.term), Term::lambda),
            ty: wanted.clone(),
        }))
    }

    /// `term` as it is shown, if it is the application of a coercion: the coerced argument, applied to the later ones.
    pub(crate) fn without_coercion(&self, term: &Term) -> Option<Term> {
        let function = Global::of(term.head())?;
        let coercion = self.world.coercions().iter().find(|coercion| coercion.function == function)?;
        let (coerced, later) = term.args().get(coercion.parameters..)?.split_first()?;
        let is_hidden = later.is_empty() || coercion.target == ScopeClass::Function;
        is_hidden.then(|| Term::app(coerced.clone(), later.iter().cloned()))
    }
}
