//! Unification with evars, as the elaborator does it. That of `apply` and its kin is in [`tactic`].

mod assign;
mod canonical;
mod choice;
mod compare;
mod invert;
pub mod tactic;

use self::compare::{binder_name, open_fixpoints};
use quod_kernel::{EvarId, Kind, Relation, Sort, Term};

use crate::reduce::Delta;
use crate::{Context, Engine, EvarRole, Result, fail};

#[derive(Clone, Copy, Debug)]
pub struct Options<'a> {
    /// What unfolds while a side still has evars.
    pub delta: Delta<'a>,
    /// Whether two terms without evars are compared by full conversion, whatever `delta` says.
    pub convert_closed: bool,
    /// Evars before this one are not assigned.
    pub first_assignable: EvarId,
    /// Whether an equation with several solutions waits for `solve_postponed`, or takes the likeliest at once.
    pub postpone: bool,
}

impl Options<'static> {
    pub const ELABORATION: Self =
        Options { delta: Delta::Everything, convert_closed: true, first_assignable: EvarId(0), postpone: true };
    pub const TACTIC: Self = Options { postpone: false, ..Options::ELABORATION };
}

impl Engine<'_> {
    /// Makes `left` equal to `right`, or a subtype of it. On `false` nothing has changed.
    pub fn unify(&mut self, context: &Context, left: &Term, right: &Term, relation: Relation) -> Result<bool> {
        self.unify_with(context, left, right, relation, Options::ELABORATION)
    }

    pub fn unify_with(
        &mut self,
        context: &Context,
        left: &Term,
        right: &Term,
        relation: Relation,
        options: Options,
    ) -> Result<bool> {
        let checkpoint = self.evars.checkpoint();
        let (left, right) = (self.instantiate(left), self.instantiate(right));
        let mut unifier = Unifier::new(self, options);
        let unified = unifier.compare(context, &left, &right, relation, Types::Unknown)?
            && unifier.resume_postponed(&checkpoint)?;
        if !unified {
            self.evars.restore(&checkpoint);
        }
        Ok(unified)
    }

    /// Settles the postponed equations by their likeliest solutions.
    pub fn solve_postponed(&mut self) -> Result<()> {
        self.reduce_postponed()?;
        let Some(equation) = self.evars.postponed.take().and_then(|stuck| stuck.first().cloned()) else {
            return Ok(());
        };
        let (left, right) = (self.instantiate(&equation.left), self.instantiate(&equation.right));
        fail!(TypeMismatch, "Unable to unify \"{}\" with \"{}\".", left, right)
    }

    /// As [`Engine::solve_postponed`], but the equations that are stuck keep waiting.
    pub(crate) fn reduce_postponed(&mut self) -> Result<()> {
        // An equation that is stuck on an evar may be freed by one that comes after it.
        while let Some(waiting) = self.evars.postponed.take() {
            let mut stuck = Vec::new();
            for equation in waiting.iter() {
                if !self.unify_with(
                    &equation.context,
                    &equation.left,
                    &equation.right,
                    equation.relation,
                    Options::TACTIC,
                )? {
                    stuck.push(equation.clone());
                }
            }
            let has_progressed = stuck.len() < waiting.len();
            self.evars.postponed = (!stuck.is_empty()).then(|| stuck.into());
            if !has_progressed {
                break;
            }
        }
        Ok(())
    }

    /// How many postponed equations have no solution yet. Nothing is changed.
    pub(crate) fn stuck_equations(&mut self) -> Result<usize> {
        let checkpoint = self.evars.checkpoint();
        self.reduce_postponed()?;
        let count = self.evars.postponed.as_ref().map_or(0, |stuck| stuck.len());
        self.evars.restore(&checkpoint);
        Ok(count)
    }

    /// `ty` reduced to a `Pi`. An evar is refined into one.
    pub fn as_product(&mut self, context: &Context, ty: &Term) -> Result<Option<Term>> {
        let ty = self.whnf_through_opaque(context, ty)?;
        match ty.head().kind() {
            Kind::Pi(..) => Ok(Some(ty)),
            Kind::Evar(..) => {
                let evar = self.absorb_arguments(&ty)?;
                let entry = self.evars[evar].clone();
                let domain = self.new_type_evar(&entry.context, entry.role, entry.span);
                let name = crate::naming::fresh("x".into(), |name| entry.context.contains(name));
                let argument = crate::Local::assume(name, domain);
                let inner = entry.context.push(argument.clone());
                let codomain = match self.whnf(&entry.context, &entry.ty)?.kind() {
                    Kind::Sort(Sort::Prop) => self.evars.fresh(&inner, Term::prop(), entry.role),
                    _ => self.new_type_evar(&inner, entry.role, entry.span),
                };
                self.evars.assign(evar, argument.pi(&codomain));
                Ok(Some(self.whnf(context, &ty)?))
            }
            _ => Ok(None),
        }
    }

    /// `ty` reduced to a sort. An evar is refined into one.
    pub fn as_sort(&mut self, context: &Context, ty: &Term) -> Result<Option<Sort>> {
        let ty = self.whnf_through_opaque(context, ty)?;
        match ty.head().kind() {
            Kind::Sort(sort) => Ok(Some(self.current_sort(sort))),
            Kind::Evar(..) => {
                let sort = self.new_flexible_sort();
                let unified =
                    self.unify_with(context, &ty, &Term::sort(sort.clone()), Relation::Equal, Options::TACTIC)?;
                Ok(unified.then_some(sort))
            }
            _ => Ok(None),
        }
    }

    /// Turns the evar at the head of `applied` into a function, whose body is the evar returned.
    fn absorb_arguments(&mut self, applied: &Term) -> Result<EvarId> {
        let applied = self.evars.resolve_head(applied);
        let &Kind::Evar(evar, _) = applied.head().kind() else {
            fail!(Internal, "An evar was expected in {}.", applied)
        };
        if applied.args().is_empty() {
            return Ok(evar);
        }
        let entry = self.evars[evar].clone();
        let product = self.as_product(&entry.context, &entry.ty)?;
        let Some(Kind::Pi(_, domain, codomain)) = product.as_ref().map(Term::kind) else {
            fail!(TypeMismatch, "The term \"{}\" is not a function.", applied.head());
        };
        let name = crate::naming::fresh("x".into(), |name| entry.context.contains(name));
        let argument = crate::Local::assume(name, domain.clone());
        let body = self.evars.fresh(
            &entry.context.push(argument.clone()),
            codomain.instantiate_one(&argument.var()),
            EvarRole::Internal,
        );
        self.evars.assign(evar, argument.lambda(&body));
        self.absorb_arguments(&applied)
    }
}

/// One run of unification. On failure it may leave assignments behind; whoever goes on undoes them.
struct Unifier<'a, 'w> {
    engine: &'a mut Engine<'w>,
    options: Options<'a>,
    /// Whether the terms now hold parts of definitions, with redexes that no script wrote.
    has_unfolded: bool,
}

impl<'a, 'w> Unifier<'a, 'w> {
    fn new(engine: &'a mut Engine<'w>, options: Options<'a>) -> Self {
        Unifier { engine, options, has_unfolded: false }
    }
}

/// What is known about the types of the two sides.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Types {
    /// As for the arguments of one function, taken in order. An assignment then needs no check.
    Agree,
    Unknown,
}
