//! Existential variables: the holes of a term and the goals of a proof, with a trail for backtracking.

use std::sync::Arc;

use quod_kernel::{EvarId, Instance, Kind, Name, Relation, Sort, Term, with_stack};
use quod_syntax::Span;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::forkable::Forkable;
use crate::{Context, Engine, Global, Map};

/// Why an evar exists: it gives the evar's name, and the message if nothing fills it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EvarRole {
    Goal,
    /// A goal that `admit` has set aside.
    GivenUp,
    /// `_`.
    Hole,
    /// `?[x]`.
    Named(Name),
    /// The type of this binder.
    BinderType(Name),
    /// This implicit argument of a function.
    Implicit(Option<Global>, Name),
    /// This argument of a lemma that a tactic applies.
    Argument(Name),
    /// One of several variables of its context that stood for the same term where it was made.
    Choice,
    /// Any other that the elaborator makes for itself.
    Internal,
}

/// The constructors by whose cases a goal arose, innermost first.
#[derive(Debug)]
pub struct Case {
    pub constructor: Global,
    pub outer: Option<Arc<Case>>,
}

#[derive(Clone, Debug)]
pub struct Evar {
    pub context: Context,
    pub ty: Term,
    pub role: EvarRole,
    pub span: Span,
    pub case: Option<Arc<Case>>,
    value: Option<Term>,
    /// The length of the trail when it was made.
    born: u32,
    /// Whether its value was found by a later tactic than the one that made it. Where such an evar is applied, the
    /// redex stays for scripts to see.
    keeps_redexes: bool,
}

impl Evar {
    /// In the evar's own context, and possibly with assigned evars in it.
    pub fn value(&self) -> Option<&Term> {
        self.value.as_ref()
    }

    /// Carries `term` from the evar's context to the place where the evar stands with `instance`.
    pub fn at(&self, term: &Term, instance: &Instance) -> Term {
        if self.context.has_identity(instance) || !term.has_var() {
            return term.clone();
        }
        let changed: Vec<(Name, Term)> = (self.context.iter().zip(instance.terms().iter().rev()))
            .filter(|(local, argument)| !matches!(argument.kind(), Kind::Var(name) if *name == local.name))
            .map(|(local, argument)| (local.name, argument.clone()))
            .collect();
        if changed.is_empty() { term.clone() } else { term.substitute_vars(&changed) }
    }
}

/// An equation that has several solutions yet.
#[derive(Clone, Debug)]
pub(crate) struct Postponed {
    pub context: Context,
    pub left: Term,
    pub right: Term,
    pub relation: Relation,
}

/// A state of [`Evars`] to return to.
#[derive(Clone, Debug)]
pub struct Checkpoint {
    evars: usize,
    trail: usize,
    postponed: Option<Arc<Vec<Postponed>>>,
}

impl Checkpoint {
    /// Whether `evar` was made after this point.
    pub fn precedes(&self, evar: EvarId) -> bool {
        evar.0 as usize >= self.evars
    }
}

#[derive(Clone, Debug)]
enum Change {
    Assigned(EvarId),
    LoweredToSet(u32),
}

#[derive(Clone, Debug, Default)]
pub struct Evars {
    entries: Forkable<Evar>,
    trail: Vec<Change>,
    pub(crate) postponed: Option<Arc<Vec<Postponed>>>,
    /// Level variables are numbered as they are made, and never reused.
    pub(crate) level_count: u32,
    /// Flexible levels that turned out to be `Set`.
    set_levels: FxHashSet<u32>,
    /// Those from before the last [`Evars::freeze`], which clones share.
    frozen_set_levels: Option<Map<u32, ()>>,
    pub(crate) named_levels: Vec<(Name, Sort)>,
    /// Whether these are the holes of a proof that is known to end opaque. Tactics may then build the term that is
    /// cheapest to check. Any other term has Rocq's shape, since later proofs can unfold it and name its parts.
    pub are_concealed: bool,
    /// How many evars there were when the running tactic began.
    before_tactic: u32,
}

impl Evars {
    pub fn create(&mut self, context: &Context, ty: Term, role: EvarRole, span: Span) -> EvarId {
        let evar = self.next_id();
        let born = self.trail.len() as u32;
        let context = context.clone();
        self.entries.push(Evar { context, ty, role, span, case: None, value: None, born, keeps_redexes: false });
        evar
    }

    /// Makes a clone cost the same however long the history is. Earlier checkpoints are void.
    pub fn freeze(&mut self) {
        self.entries.freeze();
        for level in std::mem::take(&mut self.set_levels) {
            self.frozen_set_levels.get_or_insert_default().insert(level, ());
        }
        self.trail = Vec::new();
    }

    /// A new evar as a term of `context`.
    pub fn fresh(&mut self, context: &Context, ty: Term, role: EvarRole) -> Term {
        let evar = self.create(context, ty, role, Span::default());
        self.term(evar)
    }

    /// The evar as a term of its own context.
    pub fn term(&self, evar: EvarId) -> Term {
        Term::evar(evar, self[evar].context.identity())
    }

    /// `None` for an evar that backtracking has removed, as an error's terms can hold.
    #[inline]
    pub fn get(&self, evar: EvarId) -> Option<&Evar> {
        self.entries.get(evar.0 as usize)
    }

    /// The id that the next evar will have.
    pub fn next_id(&self) -> EvarId {
        EvarId(self.entries.len() as u32)
    }

    pub fn is_assigned(&self, evar: EvarId) -> bool {
        self[evar].value.is_some()
    }

    /// The unassigned evars from `first` on, oldest first.
    pub fn unassigned_from(&self, first: EvarId) -> impl Iterator<Item = EvarId> {
        (first.0..self.next_id().0).map(EvarId).filter(|&evar| !self.is_assigned(evar))
    }

    /// Labels an evar that was made since the last checkpoint.
    pub fn set_case(&mut self, evar: EvarId, case: Option<Arc<Case>>) {
        self.entries[evar.0 as usize].case = case;
    }

    /// Renames an evar that was made since the last checkpoint.
    pub fn set_role(&mut self, evar: EvarId, role: EvarRole) {
        self.entries[evar.0 as usize].role = role;
    }

    /// Checks nothing: `value` is a term of the evar's context and type, without loose `Rel`s.
    pub fn assign(&mut self, evar: EvarId, value: Term) {
        debug_assert!(!self.is_assigned(evar) && value.is_closed());
        let entry = &mut self.entries[evar.0 as usize];
        (entry.value, entry.keeps_redexes) = (Some(value), evar.0 < self.before_tactic);
        self.trail.push(Change::Assigned(evar));
    }

    /// Replaces a value that was assigned since the last checkpoint by a convertible one.
    pub fn respell(&mut self, evar: EvarId, value: Term) {
        self.entries[evar.0 as usize].value = Some(value);
    }

    pub(crate) fn lower_to_set(&mut self, level: u32) {
        if !self.is_lowered_to_set(level) {
            self.set_levels.insert(level);
            self.trail.push(Change::LoweredToSet(level));
        }
    }

    pub(crate) fn is_lowered_to_set(&self, level: u32) -> bool {
        self.set_levels.contains(&level) || self.frozen_set_levels.as_ref().is_some_and(|it| it.contains_key(&level))
    }

    pub(crate) fn has_lowered_levels(&self) -> bool {
        !self.set_levels.is_empty() || self.frozen_set_levels.is_some()
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { evars: self.entries.len(), trail: self.trail.len(), postponed: self.postponed.clone() }
    }

    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        for change in self.trail.drain(checkpoint.trail..) {
            match change {
                Change::Assigned(evar) => self.entries[evar.0 as usize].value = None,
                Change::LoweredToSet(level) => drop(self.set_levels.remove(&level)),
            }
        }
        self.entries.truncate(checkpoint.evars);
        self.postponed.clone_from(&checkpoint.postponed);
    }

    /// The evars assigned after `checkpoint`, in order.
    pub fn assigned_since(&self, checkpoint: &Checkpoint) -> impl Iterator<Item = EvarId> {
        self.trail[checkpoint.trail..].iter().filter_map(|change| match change {
            Change::Assigned(evar) => Some(*evar),
            Change::LoweredToSet(_) => None,
        })
    }

    /// Whether `evar` has gone into the value of one that is older than `first`, and no goal. Both were made since the
    /// last [`Evars::freeze`].
    pub fn is_inherited(&self, evar: EvarId, first: EvarId) -> bool {
        self.trail.iter().skip(self[first].born as usize).any(|change| match *change {
            Change::Assigned(older) if older < first && self[older].role != EvarRole::Goal => {
                self[older].value().is_some_and(|value| self.unassigned_in(value).contains(&evar))
            }
            _ => false,
        })
    }

    /// Whether `term` is an unassigned evar whose instance is that of its own context, with nothing in it to reduce.
    pub fn stands_in_place(&self, term: &Term) -> bool {
        let Kind::Evar(evar, instance) = term.kind() else { return false };
        self.get(*evar).is_some_and(|entry| entry.value.is_none() && entry.context.has_identity(instance))
    }

    /// The value of `evar` where it stands with `instance`.
    pub fn value_at(&self, evar: EvarId, instance: &Instance) -> Option<Term> {
        let entry = self.get(evar)?;
        Some(entry.at(entry.value.as_ref()?, instance))
    }

    /// Replaces assigned evars at the head only. An evar applied to arguments is contracted with them.
    pub fn resolve_head(&self, term: &Term) -> Term {
        let mut term = term.clone();
        while let Kind::Evar(evar, instance) = term.head().kind() {
            let Some(value) = self.value_at(*evar, instance) else { break };
            term = value.apply_beta(term.args());
        }
        term
    }

    /// Replaces every assigned evar by its value, contracted with its arguments unless a later tactic has found it.
    pub fn instantiate(&self, term: &Term) -> Term {
        if term.has_evar() { self.instantiate_shared(term, &mut FxHashMap::default()) } else { term.clone() }
    }

    fn instantiate_shared(&self, term: &Term, values: &mut FxHashMap<EvarId, Term>) -> Term {
        term.replace(|subterm, _| {
            if !subterm.has_evar() {
                return Some(subterm.clone());
            }
            let Kind::Evar(evar, instance) = subterm.head().kind() else { return None };
            let entry = self.get(*evar)?;
            let in_place = entry.context.has_identity(instance);
            let Some(stored) = &entry.value else {
                return (in_place && subterm.args().is_empty()).then(|| subterm.clone());
            };
            let mut instantiate = |term: &Term| with_stack(|| self.instantiate_shared(term, values));
            let arguments: Vec<Term> = subterm.args().iter().map(&mut instantiate).collect();
            let instance = match !in_place && instance.terms().iter().any(Term::has_evar) {
                true => Instance::new(instance.terms().iter().map(instantiate).collect()),
                false => instance.clone(),
            };
            let value = match values.get(evar) {
                Some(value) => value.clone(),
                None if !stored.has_evar() => stored.clone(),
                None => {
                    let value = with_stack(|| self.instantiate_shared(stored, values));
                    values.insert(*evar, value.clone());
                    value
                }
            };
            let value = entry.at(&value, &instance);
            Some(if entry.keeps_redexes { Term::app(value, arguments) } else { value.apply_beta(&arguments) })
        })
    }

    /// The unassigned evars in `term`, in order of first occurrence.
    pub fn unassigned_in(&self, term: &Term) -> Vec<EvarId> {
        let mut found = Vec::new();
        self.instantiate(term).visit(|subterm| {
            if let Kind::Evar(evar, _) = subterm.kind()
                && !found.contains(evar)
            {
                found.push(*evar);
            }
            subterm.has_evar() && !self.stands_in_place(subterm)
        });
        found
    }
}

impl Engine<'_> {
    /// Runs `tactic` as one step of a script, to which all the present evars belong to earlier steps.
    pub fn as_tactic<T>(&mut self, tactic: impl FnOnce(&mut Self) -> T) -> T {
        let first = self.evars.next_id();
        let outer = std::mem::replace(&mut self.evars.before_tactic, first.0);
        let outcome = tactic(self);
        self.evars.before_tactic = outer;
        outcome
    }
}

impl std::ops::Index<EvarId> for Evars {
    type Output = Evar;
    fn index(&self, evar: EvarId) -> &Evar {
        &self.entries[evar.0 as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forks_share_their_history_and_change_apart() {
        let mut evars = Evars::default();
        for _ in 0..1000 {
            evars.create(&Context::default(), Term::prop(), EvarRole::Goal, Span::default());
        }
        evars.lower_to_set(7);
        evars.freeze();
        let (mut fork, checkpoint) = (evars.clone(), evars.checkpoint());
        let changed = [EvarId(3), EvarId(999)];
        changed.iter().for_each(|&evar| fork.assign(evar, Term::set()));
        fork.lower_to_set(7);
        assert!(changed.iter().all(|&evar| fork.is_assigned(evar) && !evars.is_assigned(evar)));
        assert!(std::ptr::eq(&evars[EvarId(500)], &fork[EvarId(500)]));

        fork.restore(&checkpoint);
        assert_eq!(fork.unassigned_from(EvarId(0)).count(), 1000);
        assert!(fork.is_lowered_to_set(7));
    }
}
