//! Consequences of the known inequalities that relate a product to its factors.

use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use super::certificate::{Known, Witness};
use super::polynomial::{Atom, Monomial, Polynomial, quotient};
use super::signs::Bounds;

/// How many products of bounds one monomial gets: their number is exponential in its degree.
const MOST_BOUND_PRODUCTS: usize = 64;

/// How many monomials the substitution of equations may bring in: equations can define atoms by each other.
const MOST_NEW_MONOMIALS: usize = 200;

/// How much is known of multiplication. A script can rely on what `lia` leaves open, so it knows no more than Rocq's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reasoning {
    /// As `lia`: stated equations hold under a product, and factors of known sign keep it away from zero.
    Linear,
    /// As `nia`: also, squares and the products of any two inequalities are not negative.
    Nonlinear,
}

#[derive(Default)]
pub struct Consequences {
    pub known: Vec<Known>,
    /// A bound that follows by rounding, and would give more of them.
    pub rounded: Option<Polynomial>,
}

/// Consequences of `premises`, among which are the stated `equations`, for the products in them. Nonlinear reasoning
/// looks at the products in the consequences `drawn` so far as well.
pub fn consequences(
    premises: &[&Known],
    drawn: &[&Known],
    mut equations: Vec<[Known; 2]>,
    reasoning: Reasoning,
) -> Consequences {
    let is_nonlinear = reasoning == Reasoning::Nonlinear;
    let stated: BTreeSet<Monomial> = premises.iter().flat_map(|known| products_in(&known.polynomial)).collect();
    let mut written = stated.clone();
    if is_nonlinear {
        // Without a bound, each round would raise the degree for the next.
        let degree = stated.iter().map(Monomial::len).max().unwrap_or(0);
        let products = drawn.iter().flat_map(|known| products_in(&known.polynomial));
        written.extend(products.filter(|product| product.len() <= degree + 1));
    }
    if written.is_empty() {
        return Consequences::default();
    }
    equations.extend(with_constants(&equations));
    let mut monomials = written.clone();
    let mut found: Vec<Known> = substitutions(&equations, &mut monomials).into_iter().flatten().collect();
    let bounds = Bounds::new(premises, &equations, &monomials);
    found.extend(equations.into_iter().flatten().chain(bounds.of_products(&monomials)));
    if is_nonlinear {
        found.extend(substitutions(&opposite_inequalities(premises), &mut written.clone()).into_iter().flatten());
        found.extend(written.iter().flat_map(|monomial| bound_products(premises, monomial)));
        let squares: Vec<Known> = stated.iter().filter_map(square).collect();
        let factors: Vec<&Known> = premises.iter().copied().chain(&squares).collect();
        for (index, one) in factors.iter().enumerate() {
            found.extend(factors[index..].iter().map(|other| one.times(other)));
        }
        found.extend(squares);
    }
    Consequences { known: found, rounded: bounds.rounded() }
}

fn products_in(polynomial: &Polynomial) -> impl Iterator<Item = Monomial> {
    polynomial.terms.iter().map(|(monomial, _)| monomial).filter(|monomial| monomial.len() > 1).cloned()
}

/// The equations that become linear once the atoms that others make constant are replaced.
fn with_constants(equations: &[[Known; 2]]) -> Vec<[Known; 2]> {
    let (linear, nonlinear): (Vec<_>, Vec<_>) = equations.iter().partition(|[half, _]| half.polynomial.is_linear());
    let constants = linear.into_iter().filter(|[half, _]| half.polynomial.terms.len() == 1);
    let replaced = |equation: &[Known; 2]| {
        let mut equation = equation.clone();
        loop {
            let Some(product) = products_in(&equation[0].polynomial).next() else { return Some(equation) };
            let multiple = (constants.clone())
                .find_map(|halves| Some(multiple(halves, quotient(&product, &halves[0].polynomial.terms[0].0)?)))?;
            equation.iter_mut().for_each(|half| half.eliminate(&product, &multiple));
        }
    };
    nonlinear.into_iter().filter_map(replaced).collect()
}

fn multiple([one, other]: &[Known; 2], cofactor: Monomial) -> [Known; 2] {
    let cofactor = Rc::new(Polynomial::monomial(cofactor));
    [[one, other], [other, one]].map(|halves| Known {
        polynomial: halves[0].polynomial.times(&cofactor),
        witness: Witness::Equation(Rc::new(halves.map(|half| half.witness.clone())), cofactor.clone()),
    })
}

/// The multiples of `equations` that replace a factor of one of the `monomials`, to which it adds those that arise.
fn substitutions(equations: &[[Known; 2]], monomials: &mut BTreeSet<Monomial>) -> Vec<[Known; 2]> {
    let most = monomials.len() + MOST_NEW_MONOMIALS;
    let mut pending: VecDeque<Monomial> = monomials.iter().cloned().collect();
    let (mut multiplied, mut found) = (BTreeSet::new(), Vec::new());
    while let Some(monomial) = pending.pop_front() {
        for (index, equation) in equations.iter().enumerate() {
            let cofactors = defined_atoms(&equation[0].polynomial).filter_map(|atom| quotient(&monomial, &[atom]));
            for cofactor in cofactors.filter(|cofactor| multiplied.insert((index, cofactor.clone()))) {
                let multiple = multiple(equation, cofactor);
                let arising = products_in(&multiple[0].polynomial);
                pending.extend(arising.filter(|new| monomials.len() < most && monomials.insert(new.clone())));
                found.push(multiple);
            }
        }
    }
    found
}

/// The atoms that `equation` gives in terms of others: those that occur in it, but in none of its products.
fn defined_atoms(equation: &Polynomial) -> impl Iterator<Item = Atom> {
    let alone = equation.terms.iter().filter(|(monomial, _)| monomial.len() == 1).map(|(monomial, _)| monomial[0]);
    alone.filter(|atom| products_in(equation).all(|product| !product.contains(atom)))
}

/// The products of one constant bound for each factor of `monomial`.
fn bound_products(premises: &[&Known], monomial: &Monomial) -> Vec<Known> {
    let bounds = |atom: Atom| {
        let is_bound = move |known: &&Known| matches!(&known.polynomial.terms[..], [(only, _)] if only[..] == [atom]);
        premises.iter().rev().copied().filter(is_bound)
    };
    monomial[1..].iter().fold(bounds(monomial[0]).cloned().collect(), |partial: Vec<Known>, &atom| {
        let longer = partial.iter().flat_map(|one| bounds(atom).map(move |other| one.times(other)));
        longer.take(MOST_BOUND_PRODUCTS).collect()
    })
}

/// The pairs of linear inequalities that make an equation together.
fn opposite_inequalities(premises: &[&Known]) -> Vec<[Known; 2]> {
    let pairs =
        premises.iter().enumerate().filter(|(_, one)| one.polynomial.is_linear()).filter_map(|(index, &one)| {
            let opposite = one.polynomial.clone().negated();
            Some([one, *premises[index..].iter().find(|other| other.polynomial == opposite)?].map(Known::clone))
        });
    pairs.collect()
}

/// That `monomial` is not negative, if it is a square.
fn square(monomial: &Monomial) -> Option<Known> {
    let root = monomial.chunks(2).map(|pair| (pair.get(1) == Some(&pair[0])).then_some(pair[0]));
    Some(Known::square(Polynomial::monomial(root.collect::<Option<_>>()?)))
}
