//! Equations with an evar at the head of one side, and what it takes to assign one: scope, occurs check and type.

use quod_kernel::{EvarId, Instance, Kind, Name, Relation, Term};
use rustc_hash::FxHashSet;

use super::{Options, Types, Unifier};
use crate::naming::placeholder;
use crate::reduce::Flags;
use crate::typing::final_sort;
use crate::{Context, Engine, Local, Result};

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
                    (term.args().is_empty() && sees_only_variables(term), self.engine.evars[evar].context.len(), evar.0)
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
        for _ in arguments {
            let product = self.engine.as_product(&inner, &ty)?;
            let Some(Kind::Pi(name, domain, codomain)) = product.as_ref().map(Term::kind) else { return Ok(false) };
            let local;
            (inner, local) = inner.open(domain.clone(), None);
            ty = codomain.instantiate_one(&local.var());
            binders
                .push((if *name == quod_kernel::anonymous() { self.engine.initial_of(domain) } else { *name }, local));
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
        let is_in_place = self.engine.evars[evar].context.has_identity(instance);
        let innermost = (self.options.postpone && !is_in_place).then(|| without_outer_repeats(instance)).flatten();
        let instance = innermost.as_ref().unwrap_or(instance);
        let Some(solution) = self.engine.invert(context, evar, instance, &value) else { return Ok(false) };
        self.engine.evars.assign(evar, solution);
        Ok(true)
    }
}

/// If `instance` has a variable at several places, the instance with only the last of them. Elaboration thus gives a
/// hole its most dependent solution.
fn without_outer_repeats(instance: &Instance) -> Option<Instance> {
    let (mut seen, mut terms, mut has_repeats) = (FxHashSet::default(), instance.terms().to_vec(), false);
    for term in terms.iter_mut().rev() {
        if matches!(term.kind(), Kind::Var(name) if !seen.insert(*name)) {
            (*term, has_repeats) = (Term::var(placeholder("repeat", 0)), true);
        }
    }
    has_repeats.then(|| Instance::new(terms))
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

    /// `value` as a term of the evar's own context. `None` if it holds the evar, or a variable that it cannot see.
    fn invert(&mut self, context: &Context, evar: EvarId, instance: &Instance, value: &Term) -> Option<Term> {
        let scope = self.evars[evar].context.clone();
        let in_place = scope.same(context) && scope.has_identity(instance);
        if !value.has_evar() && (in_place || !value.has_var()) {
            return Some(value.clone());
        }
        let mut inversion = Inversion { evar, context, scope: &scope, instance, in_place };
        inversion.carry(self, value)
    }

    /// Replaces `evar` by a new one without the locals at the positions (oldest is 0) that `keep` refuses, nor those
    /// that depend on them. `None` if its type needs one.
    pub fn restrict(&mut self, evar: EvarId, keep: &[bool]) -> Option<EvarId> {
        let entry = self.evars[evar].clone();
        let Some(first) = keep.iter().position(|kept| !kept) else { return Some(evar) };
        let (mut narrowed, later) = entry.context.split_at(first);
        let mut dropped = Vec::new();
        for (local, &kept) in later.iter().zip(&keep[first..]) {
            let mut free = |term: &Term| kept.then(|| self.without_variables(term, &dropped).ok()).flatten();
            match (free(&local.ty), local.value.as_ref().map(free)) {
                (Some(ty), value @ (None | Some(Some(_)))) => {
                    narrowed = narrowed.push(Local::new(local.name, ty, value.flatten()))
                }
                _ => dropped.push(local.name),
            }
        }
        let ty = self.without_variables(&entry.ty, &dropped).ok()?;
        let restricted = self.evars.create(&narrowed, ty, entry.role, entry.span);
        self.evars.set_case(restricted, entry.case);
        self.evars.assign(evar, self.evars.term(restricted));
        Some(restricted)
    }

    /// `term` with its evars restricted so that they cannot use `names`. Fails with a name that it uses itself.
    pub fn without_variables(&mut self, term: &Term, names: &[Name]) -> std::result::Result<Term, Name> {
        let term = self.instantiate(term);
        let mentioned = |term: &Term| names.iter().copied().find(|&name| term.mentions_var(name));
        let Some(name) = mentioned(&term) else { return Ok(term) };
        let mut blocking = None;
        term.visit(|subterm| {
            if let Kind::Evar(evar, instance) = subterm.kind()
                && blocking.is_none()
                && mentioned(subterm).is_some()
            {
                blocking = Some((
                    *evar,
                    instance.terms().iter().map(|argument| mentioned(argument).is_none()).collect::<Vec<_>>(),
                ));
            }
            blocking.is_none() && subterm.has_evar()
        });
        let (evar, keep) = blocking.ok_or(name)?;
        self.restrict(evar, &keep).ok_or(name)?;
        self.without_variables(&term, names)
    }
}

/// Carries terms from the place where an evar stands back into its own context.
struct Inversion<'a> {
    evar: EvarId,
    context: &'a Context,
    scope: &'a Context,
    instance: &'a Instance,
    in_place: bool,
}

impl Inversion<'_> {
    /// The evar's variable that the instance maps to `term`: the one of the same name, else the newest.
    fn project(&self, term: &Term) -> Option<Term> {
        let mut candidates = self
            .scope
            .iter()
            .zip(self.instance.terms().iter().rev())
            .filter(|(_, argument)| *argument == term)
            .peekable();
        let newest = candidates.peek()?.0;
        let same_name = candidates.find(|(local, _)| matches!(term.kind(), Kind::Var(name) if *name == local.name));
        Some(same_name.map_or(newest, |(local, _)| local).var())
    }

    fn carry(&mut self, engine: &mut Engine, term: &Term) -> Option<Term> {
        let mut failed = false;
        let carried = term.replace(|subterm, _| {
            if failed || !subterm.has_evar() && (self.in_place || !subterm.has_var()) {
                return Some(subterm.clone());
            }
            let replacement = match subterm.kind() {
                Kind::Var(name) => self
                    .project(subterm)
                    .or_else(|| self.carry(engine, &engine.instantiate(self.context.get(*name)?.value.as_ref()?))),
                Kind::Evar(..) => self.carry_evar(engine, subterm),
                // A compound argument of the instance is projected only where it cannot be imitated.
                Kind::App(..) if !self.in_place && self.instance.terms().contains(subterm) => subterm
                    .try_map_children(|child, _| self.carry(engine, child).ok_or(()))
                    .ok()
                    .or_else(|| self.project(subterm)),
                _ => return None,
            };
            failed = replacement.is_none();
            replacement.or_else(|| Some(subterm.clone()))
        });
        (!failed).then_some(carried)
    }

    /// Another evar is narrowed to the arguments that can be carried.
    fn carry_evar(&mut self, engine: &mut Engine, term: &Term) -> Option<Term> {
        let Kind::Evar(other, instance) = term.kind() else { return None };
        if engine.evars.is_assigned(*other) {
            return self.carry(engine, &engine.instantiate(term));
        }
        if *other == self.evar {
            return None;
        }
        if self.in_place && !instance.terms().iter().any(Term::has_evar)
            || instance.same(self.instance) && self.scope.has_identity(instance)
        {
            return Some(term.clone());
        }
        let carried: Vec<Option<Term>> = instance.terms().iter().map(|argument| self.carry(engine, argument)).collect();
        let keep: Vec<bool> = carried.iter().map(Option::is_some).collect();
        match carried.into_iter().collect::<Option<Vec<Term>>>() {
            Some(arguments) if arguments == instance.terms() => Some(term.clone()),
            Some(arguments) => Some(Term::evar(*other, Instance::new(arguments))),
            None => {
                engine.restrict(*other, &keep)?;
                self.carry(engine, &engine.instantiate(term))
            }
        }
    }
}
