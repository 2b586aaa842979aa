//! The bound of a product whose factors have known signs: `a <= x` and `b <= y` give `a * b <= x * y` when neither `a`
//! nor `b` is negative, and likewise for `-x` and `-y`.

use std::collections::{BTreeMap, BTreeSet};

use num_bigint::BigInt;
use num_traits::{Signed, Zero};

use super::certificate::{Known, Witness};
use super::polynomial::{Atom, Monomial, Polynomial};
use super::products::product;

/// How many bounds one monomial gets: their number is exponential in its degree.
const MOST_BOUNDS: usize = 16;

/// The bounds of `monomials`. That of a factor comes from one of the `premises` and any number of linear `equations`.
pub fn product_bounds(premises: &[&Known], equations: &[[&Known; 2]], monomials: &BTreeSet<Monomial>) -> Vec<Known> {
    let atoms: BTreeSet<Atom> = monomials.iter().flatten().copied().collect();
    let signs: BTreeMap<Atom, Vec<Known>> =
        atoms.into_iter().map(|atom| (atom, signs_of(atom, premises, equations))).collect();
    let bounds = monomials.iter().flat_map(|monomial| {
        monomial[1..].iter().fold(signs[&monomial[0]].clone(), |partial, atom| {
            let longer = partial.iter().flat_map(|one| signs[atom].iter().map(move |other| product_bound(one, other)));
            longer.take(MOST_BOUNDS).collect()
        })
    });
    bounds.collect()
}

/// The tightest bound that shows `atom` not to be negative, and the tightest that shows it not to be positive.
fn signs_of(atom: Atom, premises: &[&Known], equations: &[[&Known; 2]]) -> Vec<Known> {
    let is_linear = |known: &&Known| known.polynomial.is_linear();
    let mut rows: Vec<Known> = premises.iter().copied().filter(is_linear).cloned().collect();
    let mut equations: Vec<[Known; 2]> =
        equations.iter().filter(|halves| is_linear(&halves[0])).map(|halves| halves.map(Known::clone)).collect();
    while let Some(halves) = equations.pop() {
        let Some((other, _)) = halves[0].polynomial.terms.iter().find(|(unknown, _)| unknown[0] != atom) else {
            rows.extend(halves);
            continue;
        };
        for row in rows.iter_mut().chain(equations.iter_mut().flatten()) {
            eliminate(row, other, &halves);
        }
    }
    let tightest = |is_positive: bool| {
        let bounds = rows.iter().filter_map(|row| match &row.polynomial.terms[..] {
            [(only, scale)] if only[0] == atom && scale.is_positive() == is_positive => Some((row, scale.abs())),
            _ => None,
        });
        let signs = bounds.filter(|(row, _)| !row.polynomial.constant.is_positive());
        let best = signs.min_by(|(one, own), (other, scale)| {
            (&one.polynomial.constant * scale).cmp(&(&other.polynomial.constant * own))
        });
        best.map(|(row, _)| row.clone())
    };
    [true, false].into_iter().filter_map(tightest).collect()
}

/// Takes `unknown` out of `row`, by adding the half of an equation in which it has the other sign.
fn eliminate(row: &mut Known, unknown: &Monomial, halves: &[Known; 2]) {
    let Some(own) = row.polynomial.coefficient(unknown).cloned() else { return };
    for half in halves {
        if let Some(other) = half.polynomial.coefficient(unknown).filter(|other| other.sign() != own.sign()) {
            *row = combination([(other.abs(), &*row), (own.abs(), half)]);
        }
    }
}

/// `x * y - a * b`, as `(x - a) * (y - b) + b * (x - a) + a * (y - b)`.
fn product_bound(one: &Known, other: &Known) -> Known {
    let distance = |bound: &Known| -&bound.polynomial.constant;
    combination([(1.into(), &product(one, other)), (distance(other), one), (distance(one), other)])
}

/// No weight is negative, and the first is positive.
fn combination<const N: usize>(parts: [(BigInt, &Known); N]) -> Known {
    let parts = parts.iter().filter(|(weight, _)| !weight.is_zero());
    let sum = |sum: Polynomial, (weight, part): &(BigInt, &Known)| sum.plus_multiple(weight, &part.polynomial);
    Known {
        polynomial: parts.clone().fold(Polynomial::default(), sum),
        witness: Witness::Combination(parts.map(|(weight, part)| (weight.clone(), part.witness.clone())).collect()),
    }
}
