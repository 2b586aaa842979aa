//! Picks, out of many inequalities, a few that have no rational solution together.
//!
//! This is the simplex method with Bland's rule. Each inequality is a slack that must not be negative. A row gives a
//! positive multiple of one slack in terms of unknowns and other slacks, which all stand at zero.

use num_integer::Integer;
use num_traits::{Signed, Zero};

use super::polynomial::{Atom, Monomial, Polynomial};

/// Slacks are numbered from here, so that they come after the unknowns in a polynomial.
const FIRST_SLACK: Atom = Atom::MAX / 2;

fn as_slack(monomial: &Monomial) -> Option<usize> {
    monomial[0].checked_sub(FIRST_SLACK)
}

/// The positions of `inequalities` that contradict each other. `None` if there are none, or once `is_interrupted`.
pub fn contradiction<'p>(
    inequalities: impl Iterator<Item = &'p Polynomial>,
    is_interrupted: &dyn Fn() -> bool,
) -> Option<Vec<usize>> {
    let mut rows: Vec<(usize, Polynomial)> = inequalities.cloned().enumerate().collect();
    while !is_interrupted() {
        let violated = (0..rows.len()).filter(|&at| rows[at].1.constant.is_negative()).min_by_key(|&at| rows[at].0)?;
        let (slack, row) = rows.swap_remove(violated);
        let raising = row.terms.iter().find(|(monomial, weight)| as_slack(monomial).is_none() || weight.is_positive());
        let Some((pivot, weight)) = raising.cloned() else {
            return Some(row.terms.iter().filter_map(|(monomial, _)| as_slack(monomial)).chain([slack]).collect());
        };
        let zero = row.plus(&Polynomial::atom(FIRST_SLACK + slack).negated());
        for (_, other) in &mut rows {
            if let Some(factor) = other.coefficient(&pivot).map(|coefficient| -coefficient * weight.signum()) {
                *other = lowest_terms(std::mem::take(other).scaled(&weight.abs()).plus_multiple(&factor, &zero));
            }
        }
        // An unknown may take any value, so it needs no row.
        if let Some(freed) = as_slack(&pivot) {
            rows.push((freed, zero.negated().plus_multiple(&weight, &Polynomial::monomial(pivot))));
        }
    }
    None
}

fn lowest_terms(row: Polynomial) -> Polynomial {
    let divisor = row.terms.iter().fold(row.constant.abs(), |divisor, (_, coefficient)| divisor.gcd(coefficient));
    if divisor.is_zero() { row } else { row.divided(&divisor) }
}
