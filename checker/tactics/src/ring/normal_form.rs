//! Writes a polynomial as a term, in the form that Rocq's `ring_simplify` gives.

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Signed, Zero};
use quod_kernel::Term;

use super::reify::{Reifier, integer_operation};
use crate::lia::Polynomial;

impl Reifier<'_, '_> {
    /// The monomials come in order of falling powers of the first atom, then of the second, and so on.
    pub fn write(&self, polynomial: &Polynomial) -> Term {
        let mut terms: Vec<(&[usize], &BigInt)> =
            polynomial.terms.iter().map(|(monomial, coefficient)| (&monomial[..], coefficient)).collect();
        terms.sort_by_cached_key(|(monomial, _)| [monomial, &[usize::MAX][..]].concat());
        terms.extend((!polynomial.constant.is_zero()).then_some((&[][..], &polynomial.constant)));
        let Some((&(first, coefficient), later)) = terms.split_first() else { return self.ring.zero.clone() };
        later.iter().fold(self.monomial(coefficient, first), |sum, (monomial, coefficient)| {
            let operator = if coefficient.is_negative() { &self.ring.sub } else { &self.ring.add };
            Term::app(operator.clone(), [sum, self.monomial(&coefficient.abs(), monomial)])
        })
    }

    /// A sign belongs to the first factor.
    fn monomial(&self, coefficient: &BigInt, atoms: &[usize]) -> Term {
        let opposite = |term| if coefficient.is_negative() { Term::app(self.ring.opp.clone(), [term]) } else { term };
        let mut factors = atoms.chunk_by(|one, other| self.ring.is_integers() && one == other).map(|run| {
            match self.ring.numeral(&run.len().into()).filter(|_| run.len() > 1) {
                Some(exponent) => Term::app(integer_operation("pow"), [self.atoms[run[0]].clone(), exponent]),
                None => self.atoms[run[0]].clone(),
            }
        });
        let first = match coefficient.magnitude().is_one().then(|| factors.next()).flatten() {
            Some(factor) => opposite(factor),
            None => {
                self.ring.numeral(coefficient).unwrap_or_else(|| opposite(self.sum_of_ones(coefficient.magnitude())))
            }
        };
        factors.fold(first, |product, factor| Term::app(self.ring.mul.clone(), [product, factor]))
    }

    /// A positive number, built from `1 + 1` along its binary digits.
    fn sum_of_ones(&self, number: &BigUint) -> Term {
        let successor = |term| Term::app(self.ring.add.clone(), [self.ring.one.clone(), term]);
        let two = successor(self.ring.one.clone());
        let leading = (0..number.bits() - 1).rev().fold(None, |higher, digit| {
            let doubled = higher.map_or(two.clone(), |higher| Term::app(self.ring.mul.clone(), [two.clone(), higher]));
            Some(if number.bit(digit) { successor(doubled) } else { doubled })
        });
        leading.unwrap_or_else(|| self.ring.one.clone())
    }
}
