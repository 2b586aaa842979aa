//! Conversion and subtyping, as a list of attempts from cheap to costly.

use super::spelling::are_spelt_alike;
use super::{Arenas, Binder, Fixpoint, Halt, Halting, Head, Machine, Scope, Thunk, Value};
use crate::{Error, Host, Sort, Term, with_stack};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    /// Equal up to β, δ, ι, ζ and η for functions.
    Equal,
    /// Equal, except that the sort at the end of some products may grow.
    Subtype,
}

/// Decides whether two well-typed terms are related. Loose `Rel`s and undefined evars are neutral.
pub fn convertible(host: &dyn Host, a: &Term, b: &Term, relation: Relation) -> Result<bool, Error> {
    if a == b {
        return Ok(true);
    }
    let arenas = Arenas::default();
    let machine = Machine::new(host, &arenas);
    Ok(machine.tentatively(|| machine.compare(machine.load(a), machine.load(b), relation))?)
}

/// The steps that the first speculative comparison may take. Each one that runs out doubles the budget of the next.
const FIRST_BUDGET: u64 = 1 << 20;

/// A comparison that takes fewer steps is cheaper to repeat than to remember.
const WORTH_REMEMBERING: u64 = 24;

#[derive(Default)]
pub(super) struct State<'a> {
    /// The step at which the outermost speculation gives up.
    pub deadline: Cell<Option<u64>>,
    exhausted_budgets: Cell<u32>,
    verdicts: RefCell<FxHashMap<(usize, usize, Relation), bool>>,
    refused_sorts: Cell<Option<(&'a Sort, &'a Sort)>>,
}

impl<'a> Machine<'a> {
    pub fn compare(&self, a: Thunk<'a>, b: Thunk<'a>, relation: Relation) -> Halting<bool> {
        if a.ordinal == b.ordinal || are_spelt_alike(a, b) {
            return Ok(true);
        }
        let key = (a.ordinal, b.ordinal, relation);
        if let Some(&verdict) = self.conversion.verdicts.borrow().get(&key) {
            return Ok(verdict);
        }
        let start = self.steps.get();
        let verdict = with_stack(|| self.compare_evaluated(a, b, relation))?;
        if self.steps.get() - start >= WORTH_REMEMBERING {
            self.conversion.verdicts.borrow_mut().insert(key, verdict);
        }
        Ok(verdict)
    }

    pub fn equal(&self, a: Thunk<'a>, b: Thunk<'a>) -> Halting<bool> {
        self.compare(a, b, Relation::Equal)
    }

    pub fn all_equal(&self, a: &[Thunk<'a>], b: &[Thunk<'a>]) -> Halting<bool> {
        Ok(a.len() == b.len() && all(a.iter().zip(b), |(a, b)| self.equal(a, b))?)
    }

    /// The two universes that the host has refused to order since this was last asked.
    pub fn take_refused_sorts(&self) -> Option<(&'a Sort, &'a Sort)> {
        self.conversion.refused_sorts.take()
    }

    pub(super) fn compare_values(
        &self,
        mut a: &'a Value<'a>,
        mut b: &'a Value<'a>,
        relation: Relation,
    ) -> Halting<bool> {
        loop {
            self.tick()?;
            if let (Head::Numeral(a), Head::Numeral(b)) = (a.head, b.head) {
                return Ok(a == b);
            }
            if std::ptr::eq(a, b) || self.equal_while_folded(a, b)? {
                return Ok(true);
            }
            let (left, right) = (self.urgency(a.head), self.urgency(b.head));
            let next_a = if left >= right { self.step(a)? } else { None };
            let next_b = if right >= left || next_a.is_none() { self.step(b)? } else { None };
            let next_a = if next_a.is_none() && next_b.is_none() { self.step(a)? } else { next_a };
            if next_a.is_none() && next_b.is_none() {
                return self.compare_rigid(a, b, relation);
            }
            (a, b) = (next_a.unwrap_or(a), next_b.unwrap_or(b));
        }
    }

    /// The more urgent side unfolds first, because it may turn into the other: `two` against `S one`.
    fn urgency(&self, head: Head<'a>) -> u32 {
        match head {
            Head::Match(..) | Head::Fix(_) => u32::MAX,
            Head::Var(_) => u32::MAX - 1,
            Head::Const(path) => self.host.constant(path).map_or(0, |constant| constant.height()),
            _ => 0,
        }
    }

    /// Compares the inputs of one and the same computation without running it, as `fact (50 + 50)` against
    /// `fact 100` needs. `false` means undecided.
    fn equal_while_folded(&self, a: &'a Value<'a>, b: &'a Value<'a>) -> Halting<bool> {
        let args = || self.all_equal(a.args, b.args);
        match (a.head, b.head) {
            _ if a.args.len() != b.args.len() => Ok(false),
            (Head::Const(x), Head::Const(y)) if x == y && self.definition(a.head).is_some() => self.speculate(args),
            (Head::Var(x), Head::Var(y)) if x == y && self.definition(a.head).is_some() => self.speculate(args),
            (Head::Match(x, _, left, _), Head::Match(y, _, right, _))
            | (Head::Fix(Fixpoint { term: x, scope: left, .. }), Head::Fix(Fixpoint { term: y, scope: right, .. }))
                if x == y =>
            {
                self.speculate(|| Ok(args()? && self.equal_scopes(x, left, right)?))
            }
            _ => Ok(false),
        }
    }

    /// Whether two scopes agree on the variables that `term` uses.
    fn equal_scopes(&self, term: &'a Term, left: Scope<'a>, right: Scope<'a>) -> Halting<bool> {
        let mut verdict = Ok(true);
        if left.address() != right.address() {
            term.any_rel(0, |index| {
                verdict = self.equal(self.lookup(left, index), self.lookup(right, index));
                !matches!(verdict, Ok(true))
            });
        }
        verdict
    }

    /// Runs a comparison that unfolding can do without, as `fst (0, slow)` against `fst (0, slower)` needs.
    /// Nested speculations share the budget of the outermost. In a race, it leaves half of the turn for unfolding.
    fn speculate(&self, attempt: impl FnOnce() -> Halting<bool>) -> Halting<bool> {
        let state = &self.conversion;
        if state.deadline.get().is_some() {
            return self.tentatively(attempt);
        }
        let exhausted = state.exhausted_budgets.get();
        let budget = FIRST_BUDGET << exhausted.min(32);
        let share = self.race.end_of_turn.get().map_or(budget, |end| end.saturating_sub(self.steps.get()) / 2);
        state.deadline.set(Some(self.steps.get() + budget.min(share)));
        let verdict = self.tentatively(attempt);
        state.deadline.set(None);
        if let Err(Halt::OverBudget) = verdict {
            state.exhausted_budgets.set(exhausted + u32::from(budget <= share));
            return Ok(false);
        }
        verdict
    }

    /// Unless the attempt succeeds, retracts its universe constraints.
    fn tentatively(&self, attempt: impl FnOnce() -> Halting<bool>) -> Halting<bool> {
        let count = self.host.constraint_count();
        let verdict = attempt();
        if !matches!(verdict, Ok(true)) {
            self.retract_constraints(count);
        }
        verdict
    }

    /// Keeps the first `count` constraints. The verdicts go with the others, on which they may rest.
    pub(super) fn retract_constraints(&self, count: usize) {
        if self.host.constraint_count() != count {
            self.host.retract_constraints(count);
            self.conversion.verdicts.borrow_mut().clear();
        }
    }

    /// Compares two weak head normal forms.
    fn compare_rigid(&self, a: &'a Value<'a>, b: &'a Value<'a>, relation: Relation) -> Halting<bool> {
        let heads = match (a.head, b.head) {
            // η: `fun x => t` equals `f` when `t` equals `f x`.
            (Head::Lambda(binder, _), other) | (other, Head::Lambda(binder, _))
                if !matches!(other, Head::Lambda(..)) =>
            {
                let local = [self.fresh(binder.name)];
                return with_stack(|| {
                    self.compare_values(self.apply(a, &local)?, self.apply(b, &local)?, Relation::Equal)
                });
            }
            _ if a.args.len() != b.args.len() => false,
            (Head::Sort(x), Head::Sort(y)) => {
                self.sort_le(x, y) && (relation == Relation::Subtype || self.sort_le(y, x))
            }
            (Head::Pi(x, left), Head::Pi(y, right)) => {
                self.equal(left, right)? && self.compare_bodies(x, y, relation)?
            }
            (Head::Lambda(x, left), Head::Lambda(y, right)) => {
                self.equal_terms(left, x.scope, right, y.scope)? && self.compare_bodies(x, y, Relation::Equal)?
            }
            (Head::Local(x), Head::Local(y)) => x.ordinal == y.ordinal,
            (Head::Loose(x), Head::Loose(y)) => x == y,
            (Head::Var(x), Head::Var(y)) => x == y,
            (Head::Const(x), Head::Const(y)) | (Head::Ind(x), Head::Ind(y)) => x == y,
            (Head::Construct(x, i), Head::Construct(y, j)) => x == y && i == j,
            (Head::Evar(x, xs, left), Head::Evar(y, ys, right)) => {
                x == y && self.equal_term_lists(xs.terms(), left, ys.terms(), right)?
            }
            (Head::Match(_, x, left, first), Head::Match(_, y, right, second)) => {
                x.inductive == y.inductive
                    && self.equal(first, second)?
                    && self.equal_terms(&x.motive, left, &y.motive, right)?
                    && self.equal_term_lists(&x.branches, left, &y.branches, right)?
            }
            (Head::Fix(x), Head::Fix(y)) => self.equal_fixpoints(x, y)?,
            _ => false,
        };
        Ok(heads && self.all_equal(a.args, b.args)?)
    }

    fn sort_le(&self, lower: &'a Sort, upper: &'a Sort) -> bool {
        let holds = lower == upper || self.host.sort_le(lower, upper);
        if !holds && !upper.is_prop() {
            self.conversion.refused_sorts.set(Some((lower, upper)));
        }
        holds
    }

    fn compare_bodies(&self, a: Binder<'a>, b: Binder<'a>, relation: Relation) -> Halting<bool> {
        let local = self.fresh(a.name);
        self.compare(self.open(a, local), self.open(b, local), relation)
    }

    fn equal_terms(&self, a: &'a Term, left: Scope<'a>, b: &'a Term, right: Scope<'a>) -> Halting<bool> {
        self.equal(self.delay(a, left), self.delay(b, right))
    }

    fn equal_term_lists(&self, a: &'a [Term], left: Scope<'a>, b: &'a [Term], right: Scope<'a>) -> Halting<bool> {
        Ok(a.len() == b.len() && all(a.iter().zip(b), |(a, b)| self.equal_terms(a, left, b, right))?)
    }

    fn equal_fixpoints(&self, a: Fixpoint<'a>, b: Fixpoint<'a>) -> Halting<bool> {
        if a.index != b.index || a.block.functions.len() != b.block.functions.len() {
            return Ok(false);
        }
        let locals = self.fresh_functions(a);
        let (left, right) = (self.bind_all(a.scope, &locals), self.bind_all(b.scope, &locals));
        all(a.block.functions.iter().zip(&b.block.functions), |(f, g)| {
            Ok(f.decreasing == g.decreasing
                && self.equal_terms(&f.ty, a.scope, &g.ty, b.scope)?
                && self.equal_terms(&f.body, left, &g.body, right)?)
        })
    }

    /// A fresh variable for each function of a block.
    pub fn fresh_functions(&self, fix: Fixpoint<'a>) -> Vec<Thunk<'a>> {
        fix.block.functions.iter().map(|function| self.fresh(function.name)).collect()
    }
}

fn all<T>(items: impl Iterator<Item = T>, mut test: impl FnMut(T) -> Halting<bool>) -> Halting<bool> {
    for item in items {
        if !test(item)? {
            return Ok(false);
        }
    }
    Ok(true)
}
