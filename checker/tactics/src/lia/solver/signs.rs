//! The bound of a product whose factors have known signs: `a <= x` and `b <= y` give `a * b <= x * y` when neither `a`
//! nor `b` is negative, and likewise for `-x` and `-y`.

use std::collections::{BTreeMap, BTreeSet};

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Signed;

use super::certificate::Known;
use super::polynomial::{Monomial, Polynomial, quotient};

/// For each factor that a product can have, its tightest lower and upper bounds.
pub struct Bounds(BTreeMap<Monomial, Vec<Known>>);

impl Bounds {
    /// A factor is one of `products` or an atom of one. Its bound comes from one premise and any of the `equations`.
    pub fn new(premises: &[&Known], equations: &[[Known; 2]], products: &BTreeSet<Monomial>) -> Bounds {
        let atoms = products.iter().flatten().map(|&atom| Monomial::from_slice(&[atom]));
        let inner = products
            .iter()
            .filter(|&one| products.iter().any(|other| other.len() > one.len() && quotient(other, one).is_some()));
        let factors: BTreeSet<Monomial> = atoms.chain(inner.cloned()).collect();
        let bounded = |factor: Monomial| {
            let bounds = bounds_of(&factor, premises, equations);
            (factor, bounds)
        };
        Bounds(factors.into_iter().map(bounded).collect())
    }

    /// A bound that fixes a sign once it is rounded to an integer, as `x <= 0` from `2 * x <= 1`.
    pub fn rounded(&self) -> Option<Polynomial> {
        let fractional = self.0.values().flatten().filter(|it| !it.polynomial.constant.is_multiple_of(&scale(it)));
        fractional.map(|it| it.polynomial.clone().divided(&scale(it))).find(|it| !it.constant.is_positive())
    }

    pub fn of_products(&self, products: &BTreeSet<Monomial>) -> Vec<Known> {
        let mut found = BTreeMap::new();
        products.iter().flat_map(|product| self.signs(product, &mut found)).collect()
    }

    /// The tightest bounds that fix the sign of `monomial`.
    fn signs(&self, monomial: &Monomial, found: &mut BTreeMap<Monomial, Vec<Known>>) -> Vec<Known> {
        if let Some(known) = found.get(monomial) {
            return known.clone();
        }
        let mut candidates = Vec::new();
        for (factor, bounds) in self.0.iter().filter(|(factor, _)| factor[0] == monomial[0]) {
            let Some(rest) = quotient(monomial, factor) else { continue };
            for sign in bounds.iter().filter(|bound| !bound.polynomial.constant.is_positive()) {
                match rest.is_empty() {
                    true => candidates.push(sign.clone()),
                    false => candidates.extend(self.signs(&rest, found).iter().map(|other| product_bound(sign, other))),
                }
            }
        }
        found.entry(monomial.clone()).or_insert(tightest(&candidates)).clone()
    }
}

fn bounds_of(factor: &Monomial, premises: &[&Known], equations: &[[Known; 2]]) -> Vec<Known> {
    let mut rows: Vec<Known> = premises.iter().copied().cloned().collect();
    let mut equations = equations.to_vec();
    while let Some(halves) = equations.pop() {
        let Some((other, _)) = halves[0].polynomial.terms.iter().find(|(unknown, _)| unknown != factor) else {
            rows.extend(halves);
            continue;
        };
        rows.iter_mut().chain(equations.iter_mut().flatten()).for_each(|row| row.eliminate(other, &halves));
    }
    rows.retain(|row| matches!(&row.polynomial.terms[..], [(only, _)] if only == factor));
    tightest(&rows)
}

/// The size of the one coefficient of a bound.
fn scale(bound: &Known) -> BigInt {
    bound.polynomial.terms[0].1.abs()
}

/// Of some bounds on one monomial, the greatest lower one and the least upper one.
fn tightest(bounds: &[Known]) -> Vec<Known> {
    let slack = |one: &Known, other: &Known| &one.polynomial.constant * scale(other);
    let best = |is_lower: bool| {
        let alike = bounds.iter().filter(|bound| bound.polynomial.terms[0].1.is_positive() == is_lower);
        alike.min_by(|one, other| slack(one, other).cmp(&slack(other, one))).cloned()
    };
    [true, false].into_iter().filter_map(best).collect()
}

/// `x * y - a * b`, as `x * (y - b) + b * (x - a)`. The witness of `rest`, which may be long, occurs once.
fn product_bound(first: &Known, rest: &Known) -> Known {
    let distance = |bound: &Known| -&bound.polynomial.constant;
    let factor = Known::combination([(1.into(), first), (distance(first), &Known::square(Polynomial::constant(1)))]);
    Known::combination([(1.into(), &factor.times(rest)), (distance(rest), first)])
}
