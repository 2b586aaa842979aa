//! Takes an equation apart until an evar stands alone: by structure first, by unfolding only when that fails.

use std::sync::Arc;

use quod_kernel::{EvarId, FixBlock, Kind, Name, Relation, Term, anonymous, with_stack};

use super::{Types, Unifier};
use crate::evars::Postponed;
use crate::reduce::{Delta, Flags};
use crate::{Checkpoint, Context, Result};

impl Unifier<'_, '_> {
    pub(super) fn compare(
        &mut self,
        context: &Context,
        left: &Term,
        right: &Term,
        relation: Relation,
        types: Types,
    ) -> Result<bool> {
        if left.same(right) {
            return Ok(true);
        }
        let (left, right) = (self.engine.evars.resolve_head(left), self.engine.evars.resolve_head(right));
        if left == right {
            return Ok(true);
        }
        let unfolds_all = matches!(self.options.delta, Delta::Except([]));
        if !left.has_evar() && !right.has_evar() && (unfolds_all || self.options.convert_closed) {
            let lowered = self.engine.convert(context, &left, &right, relation)?;
            return Ok(lowered.map(|levels| self.lower_to_set(levels)).is_some());
        }
        with_stack(|| {
            if self.flexible(&left).is_some() || self.flexible(&right).is_some() {
                // An evar takes the branch of a `match` that can take one, but a redex of `fun` as it stands.
                let chosen = |side: &Term| match side.head().kind() {
                    Kind::Match(_) | Kind::Fix(..) => self.contract(context, side),
                    _ => Ok(side.clone()),
                };
                let (left, right) = (chosen(&left)?, chosen(&right)?);
                return self.compare_flexible(context, &left, &right, relation, types);
            }
            let (reduced_left, reduced_right) = (self.contract(context, &left)?, self.contract(context, &right)?);
            if reduced_left.same(&left) && reduced_right.same(&right) {
                return self.compare_rigid(context, &left, &right, relation, types);
            }
            self.compare(context, &reduced_left, &reduced_right, relation, types)
        })
    }

    fn lower_to_set(&mut self, levels: Vec<u32>) {
        levels.into_iter().for_each(|level| self.engine.evars.lower_to_set(level));
    }

    /// The evar at the head of `term`, if this run may assign it.
    pub(super) fn flexible(&self, term: &Term) -> Option<EvarId> {
        match term.head().kind() {
            Kind::Evar(evar, _) if evar.0 >= self.options.first_assignable.0 => Some(*evar),
            _ => None,
        }
    }

    /// Contracts the redexes at the head, but leaves a constant there folded.
    pub(super) fn contract(&self, context: &Context, term: &Term) -> Result<Term> {
        self.engine.reduce_head(context, term, Flags::NO_DELTA, Flags { delta: self.options.delta, ..Flags::ALL })
    }

    /// Runs `step`, undoing it if it fails.
    pub(super) fn attempt(&mut self, step: impl FnOnce(&mut Self) -> Result<bool>) -> Result<bool> {
        let checkpoint = self.engine.evars.checkpoint();
        let succeeded = step(self)?;
        if !succeeded {
            self.engine.evars.restore(&checkpoint);
        }
        Ok(succeeded)
    }

    pub(super) fn compare_all(&mut self, context: &Context, lefts: &[Term], rights: &[Term]) -> Result<bool> {
        if lefts.len() != rights.len() {
            return Ok(false);
        }
        for (left, right) in lefts.iter().zip(rights) {
            if !self.compare(context, left, right, Relation::Equal, Types::Agree)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Neither side has a redex or an assignable evar at its head. A `match` that is stuck on an evar does not wait for
    /// it: the equation fails, so that the one around it unfolds, or an instance or a coercion gets its turn.
    fn compare_rigid(
        &mut self,
        context: &Context,
        left: &Term,
        right: &Term,
        relation: Relation,
        types: Types,
    ) -> Result<bool> {
        match (left.kind(), right.kind()) {
            (Kind::Sort(lower), Kind::Sort(upper)) => {
                let mut lowered = Vec::new();
                let fits = self.engine.sort_fits(lower, upper, &mut lowered)
                    && (relation == Relation::Subtype || self.engine.sort_fits(upper, lower, &mut lowered));
                self.lower_to_set(lowered);
                return Ok(fits);
            }
            (Kind::Pi(_, domain, body), Kind::Pi(_, other_domain, other_body))
            | (Kind::Lambda(_, domain, body), Kind::Lambda(_, other_domain, other_body)) => {
                if !self.compare(context, domain, other_domain, Relation::Equal, Types::Unknown)? {
                    return Ok(false);
                }
                if body.is_closed() && other_body.is_closed() {
                    return self.compare(context, body, other_body, relation, Types::Unknown);
                }
                let (inner, local) = context.open_as(binder_name(left, right), domain.clone());
                let (body, other_body) = (body.instantiate_one(&local.var()), other_body.instantiate_one(&local.var()));
                return self.compare(&inner, &body, &other_body, relation, Types::Unknown);
            }
            (Kind::Numeral(numeral), Kind::App(..) | Kind::Construct(..))
                if matches!(right.head().kind(), Kind::Construct(..)) =>
            {
                return self.compare(context, &numeral.unfold(), right, relation, types);
            }
            (Kind::App(..) | Kind::Construct(..), Kind::Numeral(numeral))
                if matches!(left.head().kind(), Kind::Construct(..)) =>
            {
                return self.compare(context, left, &numeral.unfold(), relation, types);
            }
            _ => {}
        }
        if left.args().len() == right.args().len()
            && self.attempt(|unifier| {
                Ok(unifier.compare_heads(context, left.head(), right.head())?
                    && unifier.compare_all(context, left.args(), right.args())?)
            })?
        {
            return Ok(true);
        }
        if self.by_canonical_structure(context, left, right)? || self.by_canonical_structure(context, right, left)? {
            return Ok(true);
        }
        // Evars that were assigned on the way here may have made both sides closed.
        let (known_left, known_right) = (self.engine.instantiate(left), self.engine.instantiate(right));
        if !known_left.has_evar() && !known_right.has_evar() && (left.has_evar() || right.has_evar()) {
            return self.compare(context, &known_left, &known_right, relation, types);
        }
        if let Some((left, right)) = self.unfold_one(context, left, right)? {
            self.engine.world.check_interrupt()?;
            self.has_unfolded = true;
            return self.compare(context, &left, &right, relation, types);
        }
        match (left.kind(), right.kind()) {
            (Kind::Lambda(..), Kind::Lambda(..)) => Ok(false),
            (Kind::Lambda(_, domain, _), _) | (_, Kind::Lambda(_, domain, _))
                if !is_type_former(left) && !is_type_former(right) =>
            {
                let (inner, local) = context.open_as(binder_name(left, right), domain.clone());
                self.compare(
                    &inner,
                    &left.apply_beta(&[local.var()]),
                    &right.apply_beta(&[local.var()]),
                    relation,
                    Types::Unknown,
                )
            }
            _ => Ok(false),
        }
    }

    fn compare_heads(&mut self, context: &Context, left: &Term, right: &Term) -> Result<bool> {
        match (left.kind(), right.kind()) {
            (Kind::Evar(evar, instance), Kind::Evar(other, other_instance)) if evar == other => {
                self.compare_all(context, instance.terms(), other_instance.terms())
            }
            (Kind::Match(case), Kind::Match(other)) if case.inductive == other.inductive => {
                Ok(self.compare(context, &case.scrutinee, &other.scrutinee, Relation::Equal, Types::Unknown)?
                    && self.compare(context, &case.motive, &other.motive, Relation::Equal, Types::Unknown)?
                    && self.compare_all(context, &case.branches, &other.branches)?)
            }
            _ if left == right => Ok(true),
            _ => match open_fixpoints(context, left, right) {
                Some((inner, parts, other_parts)) => self.compare_all(&inner, &parts, &other_parts),
                None => Ok(false),
            },
        }
    }

    /// Whether both sides call one recursive function, and neither can take a step. Unfolding it would only have the
    /// arguments compared again.
    pub(super) fn is_stuck_recursion(&self, context: &Context, left: &Term, right: &Term) -> Result<bool> {
        let repeats = |call: &Term| {
            let is_same_call = |unfolded: Term| {
                matches!(unfolded.head().kind(), Kind::Fix(..)) && call.args().ends_with(unfolded.args())
            };
            self.unfold(context, call).map(|unfolded| unfolded.is_some_and(is_same_call))
        };
        Ok(left.head() == right.head() && left.args().len() == right.args().len() && repeats(left)? && repeats(right)?)
    }

    /// Unfolds the right side, unless that leaves a stuck `match` or `fix` and the left side can be unfolded.
    fn unfold_one(&self, context: &Context, left: &Term, right: &Term) -> Result<Option<(Term, Term)>> {
        if !self.options.postpone && self.is_stuck_recursion(context, left, right)? {
            return Ok(None);
        }
        let is_unnamed = |term: &Term| matches!(term.head().kind(), Kind::Fix(..) | Kind::Match(_) | Kind::Lambda(..));
        Ok(match self.unfold(context, right)? {
            Some(unfolded) if !is_unnamed(&unfolded) => Some((left.clone(), unfolded)),
            unfolded => match (self.unfold(context, left)?, unfolded) {
                (Some(own), Some(other)) if left.head() == right.head() => Some((own, other)),
                (Some(own), _) => Some((own, right.clone())),
                (None, other) => other.map(|other| (left.clone(), other)),
            },
        })
    }

    pub(super) fn unfold(&self, context: &Context, term: &Term) -> Result<Option<Term>> {
        // A local definition is an abbreviation, which even a search that unfolds nothing sees through.
        let delta = if matches!(term.head().kind(), Kind::Var(_)) && self.options.convert_closed {
            Flags::ALL.delta
        } else {
            self.options.delta
        };
        let body = self.engine.definition(context, term.head(), delta);
        body.map(|body| self.contract(context, &Term::app(body, term.args().iter().cloned()))).transpose()
    }

    pub(super) fn postpone(&mut self, context: &Context, left: &Term, right: &Term, relation: Relation) -> bool {
        let (left, right) = (self.engine.instantiate(left), self.engine.instantiate(right));
        let waiting = self.engine.evars.postponed.get_or_insert_default();
        Arc::make_mut(waiting).push(Postponed { context: context.clone(), left, right, relation });
        true
    }

    /// Takes up again the postponed equations in which an evar has been assigned since `checkpoint`.
    pub(super) fn resume_postponed(&mut self, checkpoint: &Checkpoint) -> Result<bool> {
        let mut assigned = 0;
        while self.options.postpone && self.engine.evars.postponed.is_some() {
            let now_assigned = self.engine.evars.assigned_since(checkpoint).count();
            if now_assigned == assigned {
                break;
            }
            assigned = now_assigned;
            for equation in self.engine.evars.postponed.take().iter().flat_map(|waiting| waiting.iter()) {
                let (left, right) = (self.engine.instantiate(&equation.left), self.engine.instantiate(&equation.right));
                if left.same(&equation.left) && right.same(&equation.right) {
                    self.postpone(&equation.context, &left, &right, equation.relation);
                } else if !self.compare(&equation.context, &left, &right, equation.relation, Types::Unknown)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}

/// For two fixpoints of one shape: a context with their functions, and in it the types and bodies of each.
pub(super) fn open_fixpoints(context: &Context, left: &Term, right: &Term) -> Option<(Context, Vec<Term>, Vec<Term>)> {
    let (Kind::Fix(block, index), Kind::Fix(other, other_index)) = (left.kind(), right.kind()) else { return None };
    let shape = |block: &FixBlock| block.functions.iter().map(|function| function.decreasing).collect::<Vec<_>>();
    if index != other_index || shape(block) != shape(other) {
        return None;
    }
    let (mut inner, mut functions) = (context.clone(), Vec::new());
    for function in &block.functions {
        let local;
        (inner, local) = inner.open(function.ty.clone(), None);
        functions.push(local.var());
    }
    let parts = |block: &FixBlock| {
        let types = block.functions.iter().map(|function| function.ty.clone());
        types.chain(block.functions.iter().map(|function| function.body.instantiate(&functions))).collect()
    };
    Some((inner, parts(block), parts(other)))
}

/// The first name that the two give to their outermost binder.
pub(super) fn binder_name(left: &Term, right: &Term) -> Name {
    let name = |side: &Term| match side.kind() {
        Kind::Pi(name, ..) | Kind::Lambda(name, ..) if *name != anonymous() => Some(*name),
        _ => None,
    };
    name(left).or_else(|| name(right)).unwrap_or_else(anonymous)
}

fn is_type_former(term: &Term) -> bool {
    matches!(term.kind(), Kind::Pi(..) | Kind::Sort(_))
}
