//! The exact weights with which some inequalities add up to one without unknowns, by Gaussian elimination.

use num_integer::Integer;
use num_traits::Signed;

use super::certificate::{Known, Witness};
use super::polynomial::{Atom, Polynomial};

/// Each inequality gets an atom that counts its part in a sum. They come after the unknowns in a polynomial.
const FIRST_COUNTER: Atom = Atom::MAX / 2;

/// A positive combination of `inequalities` in which every unknown cancels, if they depend on each other in just one way.
pub fn cancel(inequalities: &[&Known]) -> Option<Known> {
    let counted =
        |(position, known): (usize, &&Known)| Polynomial::atom(FIRST_COUNTER + position).plus(&known.polynomial);
    let mut sums: Vec<Polynomial> = inequalities.iter().enumerate().map(counted).collect();
    loop {
        let sum = sums.pop()?;
        let (unknown, weight) = sum.terms.first()?.clone();
        if unknown[0] >= FIRST_COUNTER {
            let Polynomial { terms, constant } = sum.scaled(&weight.signum());
            let parts = terms.into_iter().map(|(counter, weight)| {
                weight.is_positive().then(|| (weight, inequalities[counter[0] - FIRST_COUNTER].witness.clone()))
            });
            let witness = Witness::Combination(parts.collect::<Option<_>>()?);
            return Some(Known { polynomial: Polynomial::constant(constant), witness });
        }
        for other in &mut sums {
            if let Some(factor) = other.coefficient(&unknown).map(|coefficient| -coefficient) {
                *other = lowest_terms(std::mem::take(other).scaled(&weight).plus_multiple(&factor, &sum));
            }
        }
    }
}

fn lowest_terms(sum: Polynomial) -> Polynomial {
    let divisor = sum.content().gcd(&sum.constant);
    sum.divided(&divisor)
}
