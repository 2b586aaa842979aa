//! Equations with an evar at the head of one side, and what it takes to assign one: scope, occurs check and type.

use quod_kernel::{EvarId, Instance, Kind, Name, Relation, Term};

use super::{Options, Types, Unifier};
use crate::reduce::Flags;
use crate::typing::final_sort;
use crate::{Context, Engine, EvarRole, Local, Result};

/// The evar's side of an equation.
#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

impl Unifier<'_, '_> {
    pub(super) fn compare_flexible(
        &mut self,
        context: &Context,
        left: &Term,
        right: &Term,
        relation: Relation,
        types: Types,
    ) -> Result<bool> {
        let sides: &[Side] = match (self.flexible(left), self.flexible(right)) {
            (Some(evar), Some(other)) if evar == other => {
                return self.compare_same_evar(context, evar, left, right, relation);
            }
            // Assigning the evar that sees more, and else the newer, loses nothing and keeps the older name.
            (Some(evar), Some(other)) => {
                let reach = |evar: EvarId, term: &Term| {
                    let is_choice = self.engine.evars[evar].role == EvarRole::Choice;
                    (
                        !is_choice,
                        term.args().is_empty() && sees_only_variables(term),
                        self.engine.evars[evar].context.len(),
                        evar.0,
                    )
                };
                if reach(evar, left) > reach(other, right) {
                    &[Side::Left, Side::Right]
                } else {
                    &[Side::Right, Side::Left]
                }
            }
            (Some(_), None) => &[Side::Left],
            _ => &[Side::Right],
        };
        let oriented = |side: &Side| match side {
            Side::Left => (left, right),
            Side::Right => (right, left),
        };
        for (flexible, other) in sides.iter().map(oriented) {
            if self.is_pattern(flexible)
                && self.attempt(|unifier| unifier.solve_by_abstraction(context, flexible, other, types))?
            {
                return Ok(true);
            }
        }
        let (flexible, other) = oriented(&sides[0]);
        if !self.is_pattern(flexible) {
            // Against a constant, the first-order reading is taken at once, before unfolding can spoil it.
            let at_once =
                !self.options.postpone || self.engine.definition(context, other.head(), self.options.delta).is_some();
            for (flexible, other) in sides.iter().map(oriented).filter(|_| at_once) {
                if self.attempt(|unifier| unifier.solve_first_order(context, flexible, other))? {
                    return Ok(true);
                }
            }
            if let Some(unfolded) = self.unfold(context, other)?
                && matches!(unfolded.head().kind(), Kind::Construct(..))
                && self.attempt(|unifier| unifier.solve_first_order(context, flexible, &unfolded))?
            {
                return Ok(true);
            }
            if self.options.postpone {
                return Ok(self.postpone(context, left, right, relation));
            }
            if self.attempt(|unifier| unifier.solve_by_abstraction(context, flexible, other, Types::Unknown))? {
                return Ok(true);
            }
        }
        // What stood in the way, the evar itself or a variable out of its scope, may vanish by reduction.
        let contracted = self.engine.normalize(context, &self.engine.instantiate(other), Flags::NO_DELTA)?;
        let reduced =
            if contracted == self.engine.instantiate(other) { self.unfold(context, other)? } else { Some(contracted) };
        match (reduced, sides[0]) {
            (Some(reduced), Side::Left) => self.compare(context, left, &reduced, relation, types),
            (Some(reduced), Side::Right) => self.compare(context, &reduced, right, relation, types),
            (None, _) => Ok(false),
        }
    }

    /// Whether the arguments are distinct variables that the evar cannot see otherwise: the solution is then unique.
    fn is_pattern(&self, flexible: &Term) -> bool {
        let (Kind::Evar(_, instance), arguments) = (flexible.head().kind(), flexible.args()) else { return false };
        arguments.iter().enumerate().all(|(position, argument)| {
            matches!(argument.kind(), Kind::Var(_))
                && !arguments[..position].contains(argument)
                && !instance.terms().contains(argument)
        })
    }

    /// The evar cannot depend on the places where its two instances differ.
    fn compare_same_evar(
        &mut self,
        context: &Context,
        evar: EvarId,
        left: &Term,
        right: &Term,
        relation: Relation,
    ) -> Result<bool> {
        let (Kind::Evar(_, instance), Kind::Evar(_, other)) = (left.head().kind(), right.head().kind()) else {
            return Ok(false);
        };
        let agree = |unifier: &mut Self| {
            Ok(unifier.compare_all(context, instance.terms(), other.terms())?
                && unifier.compare_all(context, left.args(), right.args())?)
        };
        if self.attempt(agree)? {
            return Ok(true);
        }
        if self.options.postpone {
            return Ok(self.postpone(context, left, right, relation));
        }
        let keep: Vec<bool> = instance.terms().iter().zip(other.terms()).map(|(left, right)| left == right).collect();
        Ok(self.engine.restrict(evar, &keep).is_some() && self.compare_all(context, left.args(), right.args())?)
    }

    /// `?f a b = g c a' b'` by `?f = g c`, `a = a'` and `b = b'`.
    fn solve_first_order(&mut self, context: &Context, flexible: &Term, other: &Term) -> Result<bool> {
        let Some(split) = other.args().len().checked_sub(flexible.args().len()) else { return Ok(false) };
        let (applied, remaining) = other.args().split_at(split);
        let function = Term::app(other.head().clone(), applied.iter().cloned());
        Ok(self.compare(context, flexible.head(), &function, Relation::Equal, Types::Unknown)?
            && self.compare_all(context, flexible.args(), remaining)?)
    }

    /// `?f a b = t` by `?f = fun x y => t`, with the occurrences of `a` and `b` in `t` replaced.
    fn solve_by_abstraction(&mut self, context: &Context, flexible: &Term, other: &Term, types: Types) -> Result<bool> {
        let (head, arguments) = flexible.spine();
        let Kind::Evar(evar, instance) = head.kind() else { return Ok(false) };
        let mut value = self.engine.instantiate(other);
        if arguments.is_empty() {
            return self.assign(context, *evar, instance, &value, types);
        }
        if let Some(prefix) = value.args().strip_suffix(arguments) {
            let function = Term::app(value.head().clone(), prefix.iter().cloned());
            let is_free = |argument: &Term| matches!(argument.kind(), Kind::Var(name) if !function.mentions_var(*name));
            if arguments.iter().all(is_free) {
                return self.assign(context, *evar, instance, &function, Types::Unknown);
            }
        }
        let (mut inner, mut binders) = (context.clone(), Vec::<(Name, Local)>::new());
        let mut ty = self.engine.type_of(context, head)?;
        for argument in arguments {
            let product = self.engine.as_product(&inner, &ty)?;
            let Some(Kind::Pi(name, domain, codomain)) = product.as_ref().map(Term::kind) else { return Ok(false) };
            let local;
            (inner, local) = inner.open(domain.clone(), None);
            ty = codomain.instantiate_one(&local.var());
            let variable = if let Kind::Var(variable) = argument.kind() { context.get(*variable) } else { None };
            let shown = variable.map(|variable| variable.written).filter(|shown| *shown != quod_kernel::anonymous());
            binders.push((shown.unwrap_or_else(|| self.engine.name_or_initial(*name, domain)), local));
        }
        for (argument, (_, local)) in arguments.iter().zip(&binders).rev() {
            let argument = self.engine.instantiate(argument);
            value = value.replace(|subterm, _| (*subterm == argument).then(|| local.var()));
        }
        let function = binders.iter().rev().fold(value, |body, (shown, local)| local.bind(*shown, &body, Term::lambda));
        let is_safe =
            self.is_pattern(flexible) || self.engine.attempt(|engine| engine.check(context, &function))?.is_some();
        Ok(is_safe && self.assign(context, *evar, instance, &function, Types::Unknown)?)
    }

    /// Assigns `evar`, which stands in `context` with `instance`, so that it becomes the instantiated `value`.
    fn assign(
        &mut self,
        context: &Context,
        evar: EvarId,
        instance: &Instance,
        value: &Term,
        types: Types,
    ) -> Result<bool> {
        if self.options.postpone && self.engine.evars[evar].role == EvarRole::Choice {
            return Ok(self.choose(context, evar, instance, value));
        }
        let value = self.engine.refresh_value(value);
        let entry = &self.engine.evars[evar];
        let expected = self.engine.instantiate(&entry.at(&entry.ty, instance));
        if self.engine.needs_type_check(&value, &expected, types) {
            let actual = self.engine.type_of(context, &value)?;
            let options = Options {
                first_assignable: self.options.first_assignable,
                postpone: self.options.postpone,
                ..Options::ELABORATION
            };
            let mut types = Unifier::new(self.engine, options);
            if !types.compare(context, &actual, &expected, Relation::Subtype, Types::Unknown)? {
                return Ok(false);
            }
            if self.engine.evars.is_assigned(evar) {
                return self.compare(
                    context,
                    &Term::evar(evar, instance.clone()),
                    &value,
                    Relation::Equal,
                    Types::Agree,
                );
            }
        }
        let value = match self.has_unfolded && !self.options.postpone {
            true => self.engine.tidy(context, &value)?,
            false => self.engine.instantiate(&value),
        };
        let (projected, value) = match self.options.postpone {
            true => (None, self.with_choices(context, evar, instance, &value)),
            false => (self.engine.invert_with_constructors(context, evar, instance, &value)?, value),
        };
        let Some(solution) = projected.or_else(|| self.engine.invert(context, evar, instance, &value)) else {
            return Ok(false);
        };
        self.engine.evars.assign(evar, solution);
        Ok(true)
    }
}

/// Whether the instance of the evar `term` is made of variables, so that solving it leaves no choice.
fn sees_only_variables(term: &Term) -> bool {
    matches!(term.kind(), Kind::Evar(_, instance) if instance.terms().iter().all(|argument| matches!(argument.kind(), Kind::Var(_))))
}

impl Engine<'_> {
    /// `value` as an evar can take it.
    pub(super) fn refresh_value(&mut self, value: &Term) -> Term {
        if value.has_level() || matches!(value.kind(), Kind::Sort(_)) {
            self.refresh_sort(value)
        } else {
            value.clone()
        }
    }

    /// Whether the type of `value` has yet to be compared with `expected`, which is instantiated.
    pub(super) fn needs_type_check(&mut self, value: &Term, expected: &Term, types: Types) -> bool {
        if *expected == Term::prop() && matches!(value.kind(), Kind::Pi(..)) {
            self.end_in_proposition(value);
        }
        let sort = final_sort(expected).map(|sort| self.current_sort(sort));
        if value.has_evar() && sort.as_ref().is_some_and(|sort| sort.is_set()) {
            self.let_holes_be_sets(value);
        }
        types == Types::Unknown || expected.has_evar() || sort.is_some_and(|sort| sort.is_prop() || sort.is_set())
    }

    /// If `ty` ends in an evar that could be any type, makes that a proposition.
    fn end_in_proposition(&mut self, mut ty: &Term) {
        while let Kind::Pi(_, _, codomain) = ty.kind() {
            ty = codomain;
        }
        let &Kind::Evar(evar, _) = ty.kind() else { return };
        let entry = self.evars[evar].clone();
        if entry.value().is_none() && matches!(entry.ty.kind(), Kind::Sort(sort) if !sort.is_prop()) {
            let proposition = self.evars.create(&entry.context, Term::prop(), entry.role, entry.span);
            self.evars.assign(evar, self.evars.term(proposition));
        }
    }
}
