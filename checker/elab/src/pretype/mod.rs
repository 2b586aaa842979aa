//! Types a [`Glob`], making evars for its holes and unifying as it goes.

mod application;
mod binders;
mod coerce;
mod fix;
mod matches;
mod quotation;
mod scope;

use std::rc::Rc;

use quod_kernel::{EvarId, Kind, Relation, Sort, Term, anonymous, with_stack};
use quod_syntax::Span;

use crate::glob::{GlobKind, GlobSort};
use crate::{Code, Context, Engine, Error, EvarRole, Glob, LtacScope, Result, error};
pub(crate) use scope::Opened;
use scope::Scope;

/// What the surroundings ask of a term.
#[derive(Clone, Debug)]
pub enum Expected {
    Anything,
    /// A type, of any sort.
    Type,
    Of(Term),
}

#[derive(Clone, Debug)]
pub struct Typed {
    pub term: Term,
    pub ty: Term,
}

impl Engine<'_> {
    /// Elaborates `glob` in full: postponed equations are solved. Holes may stay open.
    pub fn elaborate(
        &mut self,
        context: &Context,
        glob: &Glob,
        expected: Expected,
        ltac: &dyn LtacScope,
    ) -> Result<Typed> {
        Pretyper::new(self, context, ltac).complete(glob, &expected)
    }

    /// As [`Engine::elaborate`], but instances are left for a later unification to determine.
    pub fn elaborate_unresolved(&mut self, context: &Context, glob: &Glob, ltac: &dyn LtacScope) -> Result<Typed> {
        self.elaborate_without_instances(context, glob, &Expected::Anything, ltac)
    }

    /// As [`Engine::elaborate_unresolved`], in a place that asks for something.
    pub fn elaborate_without_instances(
        &mut self,
        context: &Context,
        glob: &Glob,
        expected: &Expected,
        ltac: &dyn LtacScope,
    ) -> Result<Typed> {
        Pretyper { resolves_instances: false, ..Pretyper::new(self, context, ltac) }.complete(glob, expected)
    }

    /// Fails, naming the hole, if `term` has an unassigned evar from `first` on. Returns it instantiated.
    pub fn require_resolved(&self, term: &Term, first: EvarId) -> Result<Term> {
        let term = self.instantiate(term);
        if !term.has_evar() {
            return Ok(term);
        }
        let open = self.evars.unassigned_in(&term).into_iter().filter(|&evar| evar >= first);
        match open.min_by_key(|&evar| self.evars[evar].role == EvarRole::Internal) {
            Some(evar) => Err(self.unresolved(evar)),
            None => Ok(term),
        }
    }

    pub(crate) fn unresolved(&self, evar: EvarId) -> Error {
        let evar = &self.evars[evar];
        let ty = self.instantiate(&evar.ty);
        let error = match evar.role {
            _ if self.class_of(&ty).is_some() => error!(UnresolvedHole, "No instance of \"{}\" is found.", ty),
            EvarRole::BinderType(name) if name == anonymous() => {
                error!(UnresolvedHole, "Cannot infer the type of this anonymous binder.")
            }
            EvarRole::BinderType(name) => error!(UnresolvedHole, "Cannot infer the type of {}.", name),
            EvarRole::Implicit(Some(function), name) => error!(
                UnresolvedHole,
                "Cannot infer the implicit parameter {} of {} whose type is \"{}\".", name, function, ty
            ),
            EvarRole::Implicit(None, name) => {
                error!(UnresolvedHole, "Cannot infer the implicit parameter {} whose type is \"{}\".", name, ty)
            }
            EvarRole::Argument(name) => error!(UnresolvedHole, "Unable to find an instance for the variable {}.", name),
            EvarRole::Named(name) => error!(UnresolvedHole, "Cannot infer ?{} of type \"{}\".", name, ty),
            EvarRole::Hole => error!(UnresolvedHole, "Cannot infer this placeholder of type \"{}\".", ty),
            EvarRole::Goal | EvarRole::GivenUp | EvarRole::Choice | EvarRole::Internal => {
                error!(UnresolvedHole, "Cannot infer an existential variable of type \"{}\".", ty)
            }
        };
        error.at(evar.span)
    }
}

/// The elaboration of one term, or of the several terms of one declaration.
pub(crate) struct Pretyper<'e, 'w> {
    pub engine: &'e mut Engine<'w>,
    /// Whether a fixpoint that is not guarded is an error.
    pub enforces_guard: bool,
    /// Whether the coercions and the matches are those of `Program`.
    pub is_program: bool,
    /// Functions whose first implicit arguments are not inferred, but are these terms.
    pub presumed_arguments: Vec<(Term, Vec<Term>)>,
    scope: Scope,
    ltac: &'e dyn LtacScope,
    /// Inside a `uconstr`, the Ltac scope in which it was written.
    closure: Option<Rc<dyn LtacScope>>,
    /// The holes of this elaboration are the evars from this one on.
    first_evar: EvarId,
    /// Whether [`Pretyper::finish`] looks for instances.
    resolves_instances: bool,
}

impl<'e, 'w> Pretyper<'e, 'w> {
    pub fn new(engine: &'e mut Engine<'w>, context: &Context, ltac: &'e dyn LtacScope) -> Self {
        let enforces_guard = engine.world.flag("Guard Checking");
        let first_evar = engine.evars.next_id();
        Pretyper {
            first_evar,
            resolves_instances: true,
            engine,
            enforces_guard,
            is_program: false,
            presumed_arguments: Vec::new(),
            scope: Scope::new(context),
            ltac,
            closure: None,
        }
    }

    fn complete(mut self, glob: &Glob, expected: &Expected) -> Result<Typed> {
        let typed = self.elaborate(glob, expected)?;
        self.finish().map_err(|error| error.at(glob.span))?;
        Ok(Typed { term: self.engine.instantiate(&typed.term), ty: self.engine.instantiate(&typed.ty) })
    }

    /// Finds instances and settles the postponed equations.
    pub fn finish(&mut self) -> Result<()> {
        if self.resolves_instances {
            self.settle_instances()?;
        }
        self.engine.solve_postponed()
    }

    pub fn elaborate(&mut self, glob: &Glob, expected: &Expected) -> Result<Typed> {
        with_stack(|| self.dispatch(glob, expected)).map_err(|error| error.at(glob.span))
    }

    pub fn check(&mut self, glob: &Glob, ty: &Term) -> Result<Term> {
        Ok(self.elaborate(glob, &Expected::Of(ty.clone()))?.term)
    }

    /// Elaborates a type, and gives its sort too.
    pub fn elaborate_type(&mut self, glob: &Glob) -> Result<(Term, Sort)> {
        let typed = self.elaborate(glob, &Expected::Type)?;
        let sort = match typed.ty.kind() {
            Kind::Sort(sort) => sort.clone(),
            _ => self.engine.sort_of(&self.scope.context, &typed.term)?,
        };
        Ok((typed.term, sort))
    }

    fn dispatch(&mut self, glob: &Glob, expected: &Expected) -> Result<Typed> {
        let found = match &*glob.kind {
            GlobKind::Hole(role) => return Ok(self.hole(*role, glob.span, expected)),
            GlobKind::Var(name) => return self.variable(*name, expected),
            GlobKind::Meta(name) => return self.meta(*name, expected),
            GlobKind::Lambda(..) => return self.lambdas(glob, expected),
            GlobKind::Let(..) => return self.lets(glob, expected),
            GlobKind::Match(source) => return self.match_arms(source, expected),
            GlobKind::Cases { scrutinee, motive, branches } => {
                return self.match_by_position(scrutinee, motive.as_ref(), branches, expected);
            }
            GlobKind::Tactic(tactic) => return self.tactic(tactic, glob.span, expected),
            GlobKind::Global(global) => {
                Typed { term: global.term(), ty: self.engine.type_of_global(&self.scope.context, *global)? }
            }
            GlobKind::Term(term) => self.with_type(term.clone())?,
            GlobKind::SecondOrderMeta(name, arguments) => self.second_order_meta(*name, arguments, glob.span)?,
            GlobKind::Sort(sort) => self.sort(*sort),
            GlobKind::App(head, arguments) if matches!(*head.kind, GlobKind::Lambda(..)) => {
                return self.redex(head, arguments, expected);
            }
            GlobKind::App(head, arguments) => self.application(head, arguments, expected)?,
            GlobKind::Pi(..) => self.products(glob)?,
            GlobKind::Cast(term, ty) => {
                let (ty, _) = self.elaborate_type(ty)?;
                Typed { term: self.check(term, &ty)?, ty }
            }
            GlobKind::Fix(functions, selected) => self.fix(functions, *selected, expected)?,
            GlobKind::Plug(context, term) => self.plug(*context, term)?,
        };
        self.coerce(found, expected)
    }

    fn with_type(&self, term: Term) -> Result<Typed> {
        Ok(Typed { ty: self.engine.type_of(&self.scope.context, &term)?, term })
    }

    fn sort(&mut self, sort: GlobSort) -> Typed {
        let sort = match sort {
            GlobSort::Prop => Sort::Prop,
            GlobSort::Set => Sort::set(),
            GlobSort::Type(name) => self.engine.new_rigid_sort(name),
        };
        Typed { ty: Term::sort(sort.successor()), term: Term::sort(sort) }
    }

    fn hole(&mut self, role: EvarRole, span: Span, expected: &Expected) -> Typed {
        let ty = self.expected_type(expected, span);
        let evar = self.engine.evars.create(&self.scope.context, ty.clone(), role, span);
        Typed { term: self.engine.evars.term(evar), ty }
    }

    /// A type that says no more than `expected` does.
    fn expected_type(&mut self, expected: &Expected, span: Span) -> Term {
        match expected {
            Expected::Of(ty) => ty.clone(),
            Expected::Type => Term::sort(self.engine.new_flexible_sort()),
            Expected::Anything => self.engine.new_type_evar(&self.scope.context, EvarRole::Internal, span),
        }
    }

    /// Whether `ty` is an evar, or an application of one.
    fn is_unknown(&self, ty: &Term) -> bool {
        ty.has_evar() && matches!(self.engine.evars.resolve_head(ty).head().kind(), Kind::Evar(..))
    }

    fn unify(&mut self, left: &Term, right: &Term, relation: Relation) -> Result<bool> {
        Ok(left == right || self.engine.unify(&self.scope.context, left, right, relation)?)
    }

    /// Runs one of several ways to type a term. If another may do better, undoes it and gives the inner error.
    fn attempt<T>(&mut self, way: impl FnOnce(&mut Self) -> Result<T>) -> Result<Result<T>> {
        self.engine.world.check_interrupt()?;
        let checkpoint = self.engine.evars.checkpoint();
        match self.scoped(way) {
            Err(error)
                if matches!(error.code, Code::TypeMismatch | Code::BadMatch | Code::MissingArm | Code::Universe)
                    || (error.code == Code::TacticFailed && error.level == 0) =>
            {
                self.engine.evars.restore(&checkpoint);
                Ok(Err(error))
            }
            outcome => outcome.map(Ok),
        }
    }
}
