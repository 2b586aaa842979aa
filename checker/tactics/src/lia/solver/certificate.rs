//! Constraints and their refutations. `Coq.micromega.Refutations` has the same types, and their checker.

use std::collections::BTreeSet;
use std::rc::Rc;

use num_bigint::BigInt;
use num_traits::Signed;
use quod_kernel::with_stack;

use super::polynomial::{Atom, Model, Monomial, Polynomial};

/// The name by which a refutation cites an inequality or a disjunction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact(usize);

/// Hands out distinct [`Fact`]s.
#[derive(Default)]
pub struct FactSupply(usize);

impl FactSupply {
    pub fn fresh(&mut self) -> Fact {
        self.0 += 1;
        Fact(self.0)
    }
}

#[derive(Debug)]
pub enum Constraint {
    Nonnegative(Fact, Polynomial),
    Both(Box<[Constraint; 2]>),
    /// The two inequalities of an equation that is stated as one. To the library's checker it is `Both`.
    Equation(Box<[Constraint; 2]>),
    Either(Fact, Box<[Constraint; 2]>),
}

impl Constraint {
    /// Visits the inequalities and disjunctions of which this is the conjunction, from left to right.
    pub fn for_each_conjunct<'c>(&'c self, visit: &mut impl FnMut(Fact, &'c Constraint)) {
        match self {
            Constraint::Both(parts) | Constraint::Equation(parts) => {
                with_stack(|| parts.iter().for_each(|part| part.for_each_conjunct(visit)));
            }
            Constraint::Nonnegative(fact, _) | Constraint::Either(fact, _) => visit(*fact, self),
        }
    }

    /// Whether a refutation that cites these facts depends on this constraint.
    pub fn is_among(&self, cited: &BTreeSet<Fact>) -> bool {
        let mut found = false;
        self.for_each_conjunct(&mut |fact, _| found |= cited.contains(&fact));
        found
    }

    pub(super) fn is_linear(&self) -> bool {
        match self {
            Constraint::Nonnegative(_, polynomial) => polynomial.is_linear(),
            Constraint::Both(parts) | Constraint::Equation(parts) | Constraint::Either(_, parts) => {
                with_stack(|| parts.iter().all(Self::is_linear))
            }
        }
    }

    pub(super) fn is_satisfied(&self, model: &Model) -> bool {
        match self {
            Constraint::Nonnegative(_, polynomial) => !polynomial.value(model).is_negative(),
            Constraint::Both(parts) | Constraint::Equation(parts) => {
                with_stack(|| parts.iter().all(|part| part.is_satisfied(model)))
            }
            Constraint::Either(_, sides) => with_stack(|| sides.iter().any(|side| side.is_satisfied(model))),
        }
    }
}

/// The reason why a polynomial is not negative.
#[derive(Clone, Debug)]
pub enum Witness {
    Fact(Fact),
    /// The atom minus the least element of its type.
    Type(Atom),
    Square(Rc<Polynomial>),
    /// A sum, not empty, with positive coefficients.
    Combination(Rc<[(BigInt, Witness)]>),
    Product(Rc<[Witness; 2]>),
    /// Any multiple of the first of two opposite polynomials.
    Equation(Rc<[Witness; 2]>, Rc<Polynomial>),
}

impl Witness {
    fn collect_facts(&self, cited: &mut BTreeSet<Fact>) {
        match self {
            Witness::Fact(fact) => cited.extend([fact]),
            Witness::Type(_) | Witness::Square(_) => {}
            Witness::Combination(parts) => parts.iter().for_each(|(_, part)| part.collect_facts(cited)),
            Witness::Product(parts) | Witness::Equation(parts, _) => {
                parts.iter().for_each(|part| part.collect_facts(cited));
            }
        }
    }
}

#[derive(Debug)]
pub enum Refutation {
    /// The witness is for a negative constant.
    Absurd(Witness),
    /// Refutes each side of a disjunction.
    Cases(Fact, Box<[Refutation; 2]>),
    /// Refutes `0 <= p`, then `0 <= -p - 1`. On each side the fact names that inequality.
    Branch(Fact, Polynomial, Box<[Refutation; 2]>),
}

impl Refutation {
    pub fn cited_facts(&self) -> BTreeSet<Fact> {
        let mut cited = BTreeSet::new();
        let mut pending = vec![self];
        while let Some(refutation) = pending.pop() {
            match refutation {
                Refutation::Absurd(witness) => witness.collect_facts(&mut cited),
                Refutation::Cases(fact, sides) | Refutation::Branch(fact, _, sides) => {
                    cited.insert(*fact);
                    pending.extend(sides.iter());
                }
            }
        }
        cited
    }
}

/// A polynomial that is known not to be negative.
#[derive(Clone, Debug)]
pub(super) struct Known {
    pub polynomial: Polynomial,
    pub witness: Witness,
}

impl Known {
    pub fn square(root: Polynomial) -> Known {
        Known { polynomial: root.times(&root), witness: Witness::Square(root.into()) }
    }

    pub fn times(&self, other: &Known) -> Known {
        let witness = Witness::Product(Rc::new([self.witness.clone(), other.witness.clone()]));
        Known { polynomial: self.polynomial.times(&other.polynomial), witness }
    }

    /// No weight is negative, and the first is positive.
    pub fn combination(parts: [(BigInt, &Known); 2]) -> Known {
        let parts = parts.iter().filter(|(weight, _)| weight.is_positive());
        let sum = |sum: Polynomial, (weight, part): &(BigInt, &Known)| sum.plus_multiple(weight, &part.polynomial);
        Known {
            polynomial: parts.clone().fold(Polynomial::default(), sum),
            witness: Witness::Combination(parts.map(|(weight, part)| (weight.clone(), part.witness.clone())).collect()),
        }
    }

    /// Takes `unknown` out, by adding the half of an equation in which it has the other sign.
    pub fn eliminate(&mut self, unknown: &Monomial, halves: &[Known; 2]) {
        let Some(own) = self.polynomial.coefficient(unknown).cloned() else { return };
        for half in halves {
            if let Some(other) = half.polynomial.coefficient(unknown).filter(|other| other.sign() != own.sign()) {
                *self = Known::combination([(other.abs(), self), (own.abs(), half)]);
            }
        }
    }
}
