//! The unification of `apply`, `rewrite` and `auto`, which is weaker than the elaborator's in ways that scripts rely on.
//!
//! It has two phases. [`decompose`] takes the equation apart, and only notes what each unknown faces. [`settle`] then
//! assigns them all, and never goes back to unfold something else. So a value found in one place does not help another
//! to reduce, and of two values for one variable the last is kept.

mod abstraction;
mod decompose;
mod settle;
mod subterm;

use quod_kernel::{EvarId, Kind, Relation, Term};

pub use self::subterm::Heads;
use super::{Options, Types, Unifier};
use crate::reduce::{Delta, Flags};
use crate::{Context, Engine, EvarRole, Result};

/// How two terms without a variable of the lemma are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closed {
    /// As any others; and a whole equation without unknowns holds only if its sides are the same.
    Structurally,
    /// By conversion that unfolds only what [`Rules::delta`] allows.
    Transparently,
    ByConversion,
}

/// What one tactic lets unification do.
#[derive(Clone, Copy, Debug)]
pub struct Rules<'a> {
    /// What unfolds while a side has unknowns.
    pub delta: Delta<'a>,
    pub closed: Closed,
    /// Whether a term counts as closed once its variables have been met elsewhere.
    pub substitutes_early: bool,
    /// Whether β- and ι-redexes are contracted, other than those that an unfolding makes.
    pub contracts: bool,
    /// Whether an evar that is applied to hypotheses is solved by abstracting over them.
    pub abstracts: bool,
    /// The arguments of a lemma that are opened from this evar on are its *variables*. They are assigned in preference
    /// to other evars, and after them.
    pub first_variable: EvarId,
    /// Evars before this one are not assigned.
    pub first_assignable: EvarId,
}

impl Rules<'static> {
    pub const APPLY: Self = Rules {
        delta: Flags::ALL.delta,
        closed: Closed::ByConversion,
        substitutes_early: true,
        contracts: true,
        abstracts: true,
        first_variable: EvarId(u32::MAX),
        first_assignable: EvarId(0),
    };
    /// The search of `rewrite` for a subterm.
    pub const REWRITE: Self = Rules { delta: Flags::NO_DELTA.delta, contracts: false, ..Rules::APPLY };
    /// `simple apply`.
    pub const SIMPLE: Self = Rules { abstracts: false, ..Rules::REWRITE };
    /// The hints of `auto`. Those of `eauto` also unfold what their database allows.
    pub const HINT: Self = Rules { substitutes_early: false, ..Rules::SIMPLE };
    /// `eassumption`, and the hypotheses in `eauto`.
    pub const ASSUMPTION: Self = Rules { delta: Flags::ALL.delta, ..Rules::HINT };
    pub const SYNTACTIC: Self = Rules { closed: Closed::Structurally, ..Rules::REWRITE };
}

impl<'a> Rules<'a> {
    pub fn with_variables(self, first_variable: EvarId) -> Rules<'a> {
        Rules { first_variable, ..self }
    }

    /// Whether `term` is a variable of the lemma.
    pub fn is_variable(&self, engine: &Engine, term: &Term) -> bool {
        matches!(*term.kind(), Kind::Evar(evar, _)
            if evar >= self.first_variable && matches!(engine.evars[evar].role, EvarRole::Argument(_)))
    }

    /// Types are compared with all the strength of `apply`.
    fn for_types(self) -> Rules<'a> {
        Rules { delta: Flags::ALL.delta, closed: Closed::ByConversion, contracts: true, abstracts: true, ..self }
    }
}

/// An unknown, and a term that it must equal.
struct Binding {
    context: Context,
    unknown: Term,
    value: Term,
    types: Types,
}

/// One run of unification.
struct Solver<'a, 'w> {
    engine: &'a mut Engine<'w>,
    /// Where the equation stands, without the binders that have been entered since.
    context: &'a Context,
    rules: Rules<'a>,
    /// For the variables, in the order in which they were met.
    values: Vec<Binding>,
    /// For the other evars.
    solutions: Vec<Binding>,
    /// The variables that have gone into the value of an evar, and so are evars like any other.
    released: Vec<EvarId>,
}

impl<'w> Engine<'w> {
    /// Unifies a statement of a lemma with one of a goal. A local definition unfolds before a constant, and else
    /// `right` before `left`. On `false` nothing has changed.
    pub fn unify_by(
        &mut self,
        context: &Context,
        left: &Term,
        right: &Term,
        relation: Relation,
        rules: Rules,
    ) -> Result<bool> {
        let (left, right) = (self.instantiate(left), self.instantiate(right));
        let mut solver = Solver::new(self, context, rules);
        if solver.is_applied_variable(&left) {
            solver.unify_predicate(&left, &right)
        } else if solver.is_applied_variable(&right) {
            solver.unify_predicate(&right, &left)
        } else {
            solver.unify(&left, &right, relation)
        }
    }
}

impl<'a, 'w> Solver<'a, 'w> {
    fn new(engine: &'a mut Engine<'w>, context: &'a Context, rules: Rules<'a>) -> Self {
        let (values, solutions, released) = Default::default();
        Solver { engine, context, rules, values, solutions, released }
    }

    /// Both phases. On `false` nothing has changed.
    fn unify(&mut self, left: &Term, right: &Term, relation: Relation) -> Result<bool> {
        if self.rules.closed == Closed::Structurally && !left.has_evar() && !right.has_evar() {
            return Ok(self.engine.same_term(left, right));
        }
        self.attempt(|solver| {
            Ok(solver.decompose_types_of_unknowns(left, right)?
                && solver.decompose(solver.context, left, right, relation, Types::Unknown)?
                && solver.settle()?)
        })
    }

    /// An unknown at the head of a side would fit a term of any type, so the types are compared first.
    fn decompose_types_of_unknowns(&mut self, left: &Term, right: &Term) -> Result<bool> {
        let (unknown, other) = match (left.head().kind(), right.head().kind()) {
            (Kind::Evar(..), _) => (left, right),
            (_, Kind::Evar(..)) => (right, left),
            _ => return Ok(true),
        };
        let expected = self.engine.type_of(self.context, unknown)?;
        self.decompose_type(other, &expected)
    }

    /// Notes what it takes for `term` to have the type `expected`.
    fn decompose_type(&mut self, term: &Term, expected: &Term) -> Result<bool> {
        let actual = self.engine.tidy(self.context, &self.engine.type_of(self.context, term)?)?;
        let expected = self.engine.instantiate(expected);
        self.under_rules(self.rules.for_types(), |solver| {
            solver.attempt(|solver| {
                solver.decompose(solver.context, &actual, &expected, Relation::Subtype, Types::Unknown)
            })
        })
    }

    fn under_rules<T>(&mut self, rules: Rules<'a>, run: impl FnOnce(&mut Self) -> T) -> T {
        let usual = std::mem::replace(&mut self.rules, rules);
        let outcome = run(self);
        self.rules = usual;
        outcome
    }

    /// Runs `step`, undoing it if it fails.
    fn attempt(&mut self, step: impl FnOnce(&mut Self) -> Result<bool>) -> Result<bool> {
        let checkpoint = self.engine.evars.checkpoint();
        let (values, solutions, released) = (self.values.len(), self.solutions.len(), self.released.len());
        let succeeded = step(self)?;
        if !succeeded {
            self.engine.evars.restore(&checkpoint);
            self.values.truncate(values);
            self.solutions.truncate(solutions);
            self.released.truncate(released);
        }
        Ok(succeeded)
    }

    /// The elaborator's unification, which solves for one evar.
    fn general(&mut self) -> Unifier<'_, 'w> {
        Unifier::new(self.engine, Options { first_assignable: self.rules.first_assignable, ..Options::TACTIC })
    }

    fn as_variable(&self, term: &Term) -> Option<EvarId> {
        let &Kind::Evar(evar, _) = term.kind() else { return None };
        (self.rules.is_variable(self.engine, term) && !self.released.contains(&evar)).then_some(evar)
    }

    fn as_assignable(&self, term: &Term) -> Option<EvarId> {
        let &Kind::Evar(evar, _) = term.kind() else { return None };
        (evar >= self.rules.first_assignable).then_some(evar)
    }

    fn is_applied_variable(&self, term: &Term) -> bool {
        !term.args().is_empty() && self.as_variable(term.head()).is_some()
    }

    fn has_variable(&self, term: &Term) -> bool {
        self.any_evar(term, |evar| self.as_variable(evar).is_some())
    }

    /// `term` with the value last noted for each variable that has one.
    fn with_noted_values(&self, term: &Term) -> Term {
        let substitute = |term: &Term| {
            term.replace(|part, _| match part.kind() {
                _ if !part.has_evar() => Some(part.clone()),
                Kind::Evar(..) => {
                    let noted = self.values.iter().rfind(|binding| binding.unknown == *part);
                    Some(noted.map_or(part, |binding| &binding.value).clone())
                }
                _ => None,
            })
        };
        // Values may hold variables in turn, and even lead back to their own.
        let mut term = term.clone();
        for _ in &self.values {
            let substituted = substitute(&term);
            if substituted.same(&term) {
                break;
            }
            term = substituted;
        }
        term
    }

    /// Whether an evar of `term` passes `test`.
    fn any_evar(&self, term: &Term, mut test: impl FnMut(&Term) -> bool) -> bool {
        let mut found = false;
        term.visit(|part| {
            found = found || matches!(part.kind(), Kind::Evar(..)) && test(part);
            !found && part.has_evar() && !self.engine.evars.stands_in_place(part)
        });
        found
    }

    fn occurs(&self, evar: EvarId, term: &Term) -> bool {
        term.has_evar() && self.any_evar(term, |part| matches!(part.kind(), Kind::Evar(other, _) if *other == evar))
    }
}

/// The head of `term` with its first `count` arguments.
fn prefix(term: &Term, count: usize) -> Term {
    if count == term.args().len() {
        term.clone()
    } else {
        Term::app(term.head().clone(), term.args()[..count].iter().cloned())
    }
}
