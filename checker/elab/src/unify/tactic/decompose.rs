//! The first phase: takes an equation apart by structure, and reduces or unfolds only where that fails.

use quod_kernel::{Kind, Name, Relation, Term, with_stack};

use super::{Binding, Closed, Solver, prefix};
use crate::reduce::{Delta, Flags, is_rigid};
use crate::unify::{Types, binder_name, open_fixpoints};
use crate::{Context, Result};

impl Solver<'_, '_> {
    /// On failure it may leave bindings behind; whoever goes on undoes them.
    pub(super) fn decompose(
        &mut self,
        context: &Context,
        left: &Term,
        right: &Term,
        relation: Relation,
        types: Types,
    ) -> Result<bool> {
        if left == right {
            return Ok(true);
        }
        if !left.has_evar() && !right.has_evar() && self.rules.closed != Closed::Structurally {
            return self.converts(context, left, right, relation);
        }
        let (left, right) = (self.engine.evars.resolve_head(left), self.engine.evars.resolve_head(right));
        match self.unknown_side(&left, &right) {
            Some((unknown, value)) => self.note(context, unknown, value.clone(), types),
            None => with_stack(|| self.decompose_structures(context, &left, &right, relation, types)),
        }
    }

    /// The side that is an unknown which can stand for the other, and that other.
    fn unknown_side<'t>(&self, left: &'t Term, right: &'t Term) -> Option<(&'t Term, &'t Term)> {
        match (self.as_variable(left), self.as_variable(right)) {
            (Some(own), Some(other)) if own != other => Some(if own > other { (left, right) } else { (right, left) }),
            (Some(variable), _) if !self.occurs(variable, right) => Some((left, right)),
            (_, Some(variable)) if !self.occurs(variable, left) => Some((right, left)),
            _ => match (self.as_assignable(left), self.as_assignable(right)) {
                (Some(own), other) if other == Some(own) || !self.occurs(own, right) => Some((left, right)),
                (_, Some(evar)) if !self.occurs(evar, left) => Some((right, left)),
                _ => None,
            },
        }
    }

    /// The names of the binders that have been entered.
    fn binders<'c>(&self, context: &'c Context) -> impl Iterator<Item = Name> + use<'c> {
        context.iter().take(context.len().saturating_sub(self.context.len())).map(|local| local.name)
    }

    /// Fails if `value` uses a binder that `unknown` cannot see.
    fn note(&mut self, context: &Context, unknown: &Term, value: Term, types: Types) -> Result<bool> {
        if self.binders(context).any(|binder| value.mentions_var(binder) && !unknown.mentions_var(binder)) {
            return Ok(false);
        }
        let bindings = if self.as_variable(unknown).is_some() { &mut self.values } else { &mut self.solutions };
        bindings.push(Binding { context: context.clone(), unknown: unknown.clone(), value, types });
        Ok(true)
    }

    fn converts(&mut self, context: &Context, left: &Term, right: &Term, relation: Relation) -> Result<bool> {
        let is_global = |side: &Term| !(side.has_var() || side.has_evar() || side.has_level());
        let is_remembered = self.rules.closed == Closed::ByConversion && is_global(left) && is_global(right);
        let pair = (is_remembered && relation == Relation::Equal).then(|| (left.clone(), right.clone()));
        if pair.as_ref().is_some_and(|pair| self.engine.distinct.contains(pair)) {
            return Ok(false);
        }
        let delta = if self.rules.closed == Closed::Transparently { self.rules.delta } else { Delta::Everything };
        let Some(lowered) = self.engine.convert_unfolding(context, left, right, relation, delta)? else {
            self.engine.distinct.extend(pair);
            return Ok(false);
        };
        lowered.into_iter().for_each(|level| self.engine.evars.lower_to_set(level));
        Ok(true)
    }

    fn decompose_structures(
        &mut self,
        context: &Context,
        left: &Term,
        right: &Term,
        relation: Relation,
        types: Types,
    ) -> Result<bool> {
        match (left.kind(), right.kind()) {
            (Kind::Sort(_), Kind::Sort(_)) => self.general().compare(context, left, right, relation, types),
            (Kind::Pi(_, domain, body), Kind::Pi(_, other_domain, other_body))
            | (Kind::Lambda(_, domain, body), Kind::Lambda(_, other_domain, other_body)) => {
                if !self.decompose(context, domain, other_domain, Relation::Equal, Types::Unknown)? {
                    return Ok(false);
                }
                if body.is_closed() && other_body.is_closed() {
                    return self.decompose(context, body, other_body, relation, Types::Unknown);
                }
                let known = if domain.has_evar() { other_domain } else { domain };
                let (inner, local) = context.open_as(binder_name(left, right), known.clone());
                let (body, other_body) = (body.instantiate_one(&local.var()), other_body.instantiate_one(&local.var()));
                self.decompose(&inner, &body, &other_body, relation, Types::Unknown)
            }
            (Kind::Let(_, _, value, body), _) => {
                self.decompose(context, &body.instantiate_one(value), right, relation, types)
            }
            (_, Kind::Let(_, _, value, body)) => {
                self.decompose(context, left, &body.instantiate_one(value), relation, types)
            }
            (Kind::Lambda(..), Kind::Pi(..) | Kind::Sort(_) | Kind::Numeral(_))
            | (Kind::Pi(..) | Kind::Sort(_) | Kind::Numeral(_), Kind::Lambda(..))
            | (Kind::Numeral(_), Kind::Numeral(_)) => Ok(left == right),
            (Kind::Lambda(_, domain, _), _) | (_, Kind::Lambda(_, domain, _)) => {
                let (inner, local) = context.open_as(binder_name(left, right), domain.clone());
                let applied = |side: &Term| side.apply_beta(&[local.var()]);
                self.decompose(&inner, &applied(left), &applied(right), Relation::Equal, Types::Unknown)
            }
            (Kind::Numeral(numeral), _) => self.decompose(context, &numeral.unfold(), right, relation, types),
            (_, Kind::Numeral(numeral)) => self.decompose(context, left, &numeral.unfold(), relation, types),
            _ if is_rigid(left) && is_rigid(right) => {
                Ok(left.head() == right.head() && self.decompose_all(context, left.args(), right.args())?)
            }
            _ => match self.by_pattern(context, left, right)? {
                Some(is_solved) => Ok(is_solved),
                None => Ok(self.attempt(|solver| solver.decompose_parts(context, left, right))?
                    || self.decompose_reduced(context, left, right, relation, types)?),
            },
        }
    }

    pub(super) fn decompose_all(&mut self, context: &Context, lefts: &[Term], rights: &[Term]) -> Result<bool> {
        for (left, right) in lefts.iter().zip(rights) {
            if !self.decompose(context, left, right, Relation::Equal, Types::Agree)? {
                return Ok(false);
            }
        }
        Ok(lefts.len() == rights.len())
    }

    /// Solves `?f x y = t` by abstraction, if that is the only way: the arguments are distinct variables that `?f`
    /// cannot see otherwise. `None` if neither side has that form.
    fn by_pattern(&mut self, context: &Context, left: &Term, right: &Term) -> Result<Option<bool>> {
        let flexible = |side: &Term| match side.spine() {
            (_, []) => None,
            (head, _) if self.rules.abstracts => self.as_assignable(head),
            (head, _) => self.as_variable(head),
        };
        let (applied, other, evar) = match (flexible(left), flexible(right)) {
            (Some(evar), _) => (left, right, evar),
            (None, Some(evar)) => (right, left, evar),
            (None, None) => return Ok(None),
        };
        let (head, arguments) = applied.spine();
        let mut binders = Vec::with_capacity(arguments.len());
        for (position, argument) in arguments.iter().enumerate() {
            let &Kind::Var(name) = argument.kind() else { return Ok(None) };
            let is_visible = head.mentions_var(name);
            let is_ambiguous = (is_visible || arguments[..position].contains(argument)) && other.mentions_var(name);
            match context.get(name) {
                Some(local) if !(is_ambiguous || is_visible && self.as_variable(head).is_some()) => binders.push(local),
                _ => return Ok(None),
            }
        }
        if self.occurs(evar, other) {
            return Ok(None);
        }
        let function = binders.iter().rev().fold(other.clone(), |body, local| match body.args().split_last() {
            Some((last, earlier)) if *last == local.var() && !prefix(&body, earlier.len()).mentions_var(local.name) => {
                prefix(&body, earlier.len())
            }
            _ => local.bind(self.engine.name_or_initial(local.written, &local.ty), &body, Term::lambda),
        });
        self.note(context, head, function, Types::Unknown).map(Some)
    }

    /// Compares two terms of one kind part by part.
    fn decompose_parts(&mut self, context: &Context, left: &Term, right: &Term) -> Result<bool> {
        match (left.kind(), right.kind()) {
            (Kind::App(..), Kind::App(..)) => self.decompose_applications(context, left, right),
            (Kind::Match(case), Kind::Match(other)) if case.inductive == other.inductive => {
                Ok(self.decompose(context, &case.motive, &other.motive, Relation::Equal, Types::Unknown)?
                    && self.decompose(context, &case.scrutinee, &other.scrutinee, Relation::Equal, Types::Unknown)?
                    && self.decompose_all(context, &case.branches, &other.branches)?)
            }
            (Kind::Evar(evar, instance), Kind::Evar(other, other_instance)) if evar == other => {
                self.decompose_all(context, instance.terms(), other_instance.terms())
            }
            _ => match open_fixpoints(context, left, right) {
                Some((inner, parts, other_parts)) => self.decompose_all(&inner, &parts, &other_parts),
                None => Ok(false),
            },
        }
    }

    /// Arguments are paired from the right, and what is left of each side is its function: `S ?n` fits `1 + a`, since
    /// `S` converts to `Nat.add 1`.
    pub(super) fn decompose_applications(&mut self, context: &Context, left: &Term, right: &Term) -> Result<bool> {
        let paired = left.args().len().min(right.args().len());
        let (skipped, passed) = (left.args().len() - paired, right.args().len() - paired);
        let function = |side: &Term, count| if count == 0 { side.head().clone() } else { prefix(side, count) };
        let (function, other) = (function(left, skipped), function(right, passed));
        Ok(self.may_have_one_type(context, &function, &other)?
            && self.decompose(context, &function, &other, Relation::Equal, Types::Unknown)?
            && self.decompose_all(context, &left.args()[skipped..], &right.args()[passed..])?)
    }

    /// A variable is not taken for a function whose type is plainly another, so that unfolding gets its turn.
    fn may_have_one_type(&mut self, context: &Context, function: &Term, other: &Term) -> Result<bool> {
        let (variable, value) = match (self.as_variable(function), self.as_variable(other)) {
            (Some(_), None) => (function, other),
            (None, Some(_)) => (other, function),
            _ => return Ok(true),
        };
        let known_type = |term: &Term| {
            self.engine.type_of(context, term).map(|ty| self.with_noted_values(&self.engine.instantiate(&ty)))
        };
        let (expected, actual) = (known_type(variable)?, known_type(value)?);
        Ok(expected.has_evar()
            || actual.has_evar()
            || self.engine.convertible(context, &actual, &expected, Relation::Subtype)?)
    }

    /// What is tried when the structures differ: a redex, a canonical structure, conversion, and last an unfolding.
    fn decompose_reduced(
        &mut self,
        context: &Context,
        left: &Term,
        right: &Term,
        relation: Relation,
        types: Types,
    ) -> Result<bool> {
        self.engine.world.check_interrupt()?;
        if let Some((left, right)) = self.contract_one(context, left, right)?
            && self.attempt(|solver| solver.decompose(context, &left, &right, relation, types))?
        {
            return Ok(true);
        }
        if self.rules.closed != Closed::Structurally {
            let mut general = self.general();
            if general.by_canonical_structure(context, left, right)?
                || general.by_canonical_structure(context, right, left)?
            {
                return Ok(true);
            }
            if let Some((left, right)) = self.closed(left).and_then(|left| Some((left, self.closed(right)?))) {
                let converts = self.converts(context, &left, &right, relation)?;
                if converts || !left.has_evar() && !right.has_evar() {
                    return Ok(converts);
                }
            }
        }
        let is_local = |side: &Term| matches!(side.head().kind(), Kind::Var(_));
        if is_local(left)
            && !is_local(right)
            && let Some(left) = self.unfold(context, left)?
        {
            return self.decompose(context, &left, right, relation, types);
        }
        if let Some(unfolded) = self.unfold(context, right)? {
            return Ok(!self.general().is_stuck_recursion(context, left, right)?
                && self.decompose(context, left, &unfolded, relation, types)?);
        }
        match self.unfold(context, left)? {
            Some(left) => self.decompose(context, &left, right, relation, types),
            None => Ok(false),
        }
    }

    /// The equation with the redexes at the head of one side contracted, if it has any. What is matched on unfolds
    /// even if it is `Opaque`.
    fn contract_one(&self, context: &Context, left: &Term, right: &Term) -> Result<Option<(Term, Term)>> {
        if !self.rules.contracts {
            return Ok(None);
        }
        let inner = match self.rules.delta {
            Delta::Except([]) => Flags::THROUGH_OPAQUE,
            delta => Flags { delta, ..Flags::ALL },
        };
        let contract = |side: &Term| {
            let contracted = self.engine.reduce_head(context, side, Flags::NO_DELTA, inner);
            contracted.map(|contracted| Some(contracted).filter(|contracted| !contracted.same(side)))
        };
        Ok(match contract(left)? {
            Some(left) => Some((left, right.clone())),
            None => contract(right)?.map(|right| (left.clone(), right)),
        })
    }

    /// `term` without variables, if it counts as closed.
    fn closed(&self, term: &Term) -> Option<Term> {
        let term = if self.rules.substitutes_early { self.with_noted_values(term) } else { term.clone() };
        (!self.has_variable(&term)).then_some(term)
    }

    fn unfold(&self, context: &Context, term: &Term) -> Result<Option<Term>> {
        let Some(body) = self.engine.definition(context, term.head(), self.rules.delta) else { return Ok(None) };
        let call = Term::app(self.engine.instantiate(&body), term.args().iter().cloned());
        self.engine.whnf_with(context, &call, Flags::NO_DELTA).map(Some)
    }
}
