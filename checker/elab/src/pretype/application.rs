//! Applications: arguments are checked from left to right, each against the domain that the earlier ones give.

use quod_kernel::{Kind, Name, Relation, Term};

use super::{Expected, Pretyper, Typed};
use crate::glob::GlobKind;
use crate::{EvarRole, Glob, Result, error};

/// A function type that is being applied. Arguments are substituted only into what is looked at.
pub(super) struct Products {
    rest: Term,
    arguments: Vec<Term>,
}

impl Products {
    pub fn new(ty: Term) -> Products {
        Products { rest: ty, arguments: Vec::new() }
    }

    /// The next binder, if the type shows one without reduction.
    pub fn domain(&self) -> Option<(Name, Term)> {
        match self.rest.kind() {
            Kind::Pi(name, domain, _) => Some((*name, domain.instantiate(&self.arguments))),
            _ => None,
        }
    }

    /// The next binder's name, type and value, if it is a `let`.
    pub fn definition(&self) -> Option<(Name, Term, Term)> {
        match self.rest.kind() {
            Kind::Let(name, ty, value, _) => {
                Some((*name, ty.instantiate(&self.arguments), value.instantiate(&self.arguments)))
            }
            _ => None,
        }
    }

    /// Passes the binder that [`Products::domain`] or [`Products::definition`] has shown.
    pub fn supply(&mut self, argument: Term) {
        if let Kind::Pi(_, _, body) | Kind::Let(_, _, _, body) = self.rest.kind() {
            self.rest = body.clone();
            self.arguments.push(argument);
        }
    }

    pub fn remainder(&self) -> Term {
        self.rest.instantiate(&self.arguments)
    }
}

fn is_large_sort(ty: &Term) -> bool {
    matches!(ty.kind(), Kind::Sort(sort) if !sort.is_prop() && !sort.is_set())
}

impl Pretyper<'_, '_> {
    pub(super) fn application(&mut self, head: &Glob, arguments: &[Glob], expected: &Expected) -> Result<Typed> {
        let function = self.elaborate(head, &Expected::Anything)?;
        let hint = head.as_global().and_then(|global| self.engine.world.info(global).bidirectional);
        self.apply(function, hint, arguments, expected)
    }

    /// `hint` is the number of arguments after which the expected type is consulted.
    pub(super) fn apply(
        &mut self,
        function: Typed,
        hint: Option<usize>,
        arguments: &[Glob],
        expected: &Expected,
    ) -> Result<Typed> {
        let Typed { term: mut function, ty } = function;
        let mut products = Products::new(ty);
        let mut applied = Vec::with_capacity(arguments.len());
        let mut anticipated = Vec::new().into_iter();
        for (position, argument) in arguments.iter().enumerate() {
            if let (true, Expected::Of(ty)) = (hint == Some(position), expected) {
                anticipated = self.anticipate(products.remainder(), arguments.len() - position, ty)?.into_iter();
            }
            let domain = loop {
                if let Some((_, domain)) = products.domain() {
                    break domain;
                }
                let partial = Typed { term: Term::app(function, applied.drain(..)), ty: products.remainder() };
                let coerced = self.coerce_to_function(partial)?;
                (function, products) = (coerced.term, Products::new(coerced.ty));
            };
            let known = match self.presumed_argument(&function, applied.len(), argument) {
                None => self.expected_predicate(&function, applied.len(), argument, &domain, expected)?,
                presumed => presumed,
            };
            let term = match known {
                Some(term) => term,
                // A type that is still to be found may be small, and then so is the template at that type.
                None if argument.is_hole() && self.is_template(&function) && is_large_sort(&domain) => {
                    self.elaborate(argument, &Expected::Type)?.term
                }
                None => self.check(argument, &domain)?,
            };
            if let Some(hole) = anticipated.next()
                && !self.unify(&hole, &term, Relation::Equal)?
            {
                let (term, hole) = (self.engine.instantiate(&term), self.engine.instantiate(&hole));
                return Err(error!(TypeMismatch, "Unable to unify \"{}\" with \"{}\".", term, hole).at(argument.span));
            }
            products.supply(term.clone());
            applied.push(term);
        }
        let term = Term::app(function, applied);
        match self.is_template(term.head()) {
            true => self.with_type(self.engine.instantiate(&term)),
            false => Ok(Typed { term, ty: products.remainder() }),
        }
    }

    fn presumed_argument(&self, function: &Term, position: usize, argument: &Glob) -> Option<Term> {
        let (_, presumed) = self.presumed_arguments.iter().find(|(head, _)| head == function.head())?;
        let is_implicit = matches!(*argument.kind, GlobKind::Hole(EvarRole::Implicit(..)));
        presumed.get(function.args().len() + position).filter(|_| is_implicit).cloned()
    }

    fn is_template(&self, head: &Term) -> bool {
        matches!(head.kind(), Kind::Ind(path) if self.engine.world.inductive(*path).is_some_and(|it| it.is_template()))
    }

    /// Holes for the last `count` arguments of a function of type `ty`, with its result unified with `expected`.
    /// There are none if that fails, since a coercion may yet apply.
    fn anticipate(&mut self, ty: Term, count: usize, expected: &Term) -> Result<Vec<Term>> {
        let (mut products, mut holes) = (Products::new(ty), Vec::with_capacity(count));
        let checkpoint = self.engine.evars.checkpoint();
        while let Some((_, domain)) = products.domain().filter(|_| holes.len() < count) {
            let hole = self.engine.evars.fresh(&self.scope.context, domain, EvarRole::Internal);
            products.supply(hole.clone());
            holes.push(hole);
        }
        if holes.len() < count || !self.unify(&products.remainder(), expected, Relation::Subtype)? {
            self.engine.evars.restore(&checkpoint);
            holes.clear();
        }
        Ok(holes)
    }

    /// In `exist _ x p`, the type of `p` does not determine the predicate, so it is read off the expected type.
    /// Parameters that are not functions come from the arguments, which decides how they are spelled. Under
    /// `Program` all are read off it, so that the arguments can be coerced.
    fn expected_predicate(
        &mut self,
        function: &Term,
        position: usize,
        argument: &Glob,
        domain: &Term,
        expected: &Expected,
    ) -> Result<Option<Term>> {
        let (Kind::Construct(path, _), Expected::Of(ty)) = (function.kind(), expected) else { return Ok(None) };
        let is_read_off = self.is_program || matches!(domain.kind(), Kind::Pi(..));
        if !is_read_off || !matches!(*argument.kind, GlobKind::Hole(EvarRole::Hole | EvarRole::Implicit(..))) {
            return Ok(None);
        }
        let family = self.engine.as_inductive(&self.scope.context, ty)?;
        let family = family.filter(|family| family.inductive.path() == *path);
        let Some(predicate) = family.and_then(|family| family.parameters.get(position).cloned()) else {
            return Ok(None);
        };
        let found = self.with_type(predicate)?;
        Ok(self.unify(&found.ty, domain, Relation::Subtype)?.then_some(found.term))
    }
}
