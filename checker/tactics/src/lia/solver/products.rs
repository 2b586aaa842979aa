//! Consequences of the known inequalities that relate a product to its factors.

use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use super::certificate::{Known, Witness};
use super::polynomial::{Atom, Monomial, Polynomial};
use super::signs;

/// How many products of bounds one monomial gets: their number is exponential in its degree.
const MOST_BOUND_PRODUCTS: usize = 64;

/// How many monomials the substitution of equations may bring in: equations can define atoms by each other.
const MOST_NEW_MONOMIALS: usize = 200;

/// How much is known of multiplication. A script can rely on what `lia` leaves open, so it knows no more than Rocq's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reasoning {
    /// As `lia`: stated equations hold under a product, and factors of known sign keep it away from zero.
    Linear,
    /// Also, any bounds on the factors bound a product, and two opposite inequalities are an equation.
    Bounded,
    /// As `nia`: also, squares and the products of any two inequalities are not negative.
    Nonlinear,
}

/// Consequences of `premises`, among which are the `stated` equations, for the monomials in them and in the
/// consequences `drawn` so far.
pub fn consequences(premises: &[&Known], drawn: &[&Known], stated: &[[&Known; 2]], reasoning: Reasoning) -> Vec<Known> {
    let is_nonlinear = reasoning != Reasoning::Linear;
    let sources = premises.iter().chain(drawn.iter().filter(|_| is_nonlinear));
    let mut monomials: BTreeSet<Monomial> = sources.flat_map(|known| products_in(&known.polynomial)).collect();
    if monomials.is_empty() {
        return Vec::new();
    }
    let mut equations = stated.to_vec();
    if is_nonlinear {
        equations.extend(opposite_inequalities(premises));
    }
    let written = monomials.clone();
    let mut found = substitutions(&equations, &mut monomials);
    found.extend(signs::product_bounds(premises, stated, &monomials));
    if is_nonlinear {
        found.extend(written.iter().flat_map(|monomial| bound_products(premises, monomial)));
    }
    if reasoning == Reasoning::Nonlinear {
        let squares: Vec<Known> = written.iter().filter_map(square).collect();
        let factors: Vec<&Known> = premises.iter().copied().chain(&squares).collect();
        for (index, one) in factors.iter().enumerate() {
            found.extend(factors[index..].iter().map(|other| product(one, other)));
        }
        found.extend(squares);
    }
    found
}

fn products_in(polynomial: &Polynomial) -> impl Iterator<Item = Monomial> {
    polynomial.terms.iter().map(|(monomial, _)| monomial).filter(|monomial| monomial.len() > 1).cloned()
}

/// The multiples of `equations` that replace a factor of one of the `monomials`, to which it adds those that arise.
fn substitutions(equations: &[[&Known; 2]], monomials: &mut BTreeSet<Monomial>) -> Vec<Known> {
    let most = monomials.len() + MOST_NEW_MONOMIALS;
    let mut pending: VecDeque<Monomial> = monomials.iter().cloned().collect();
    let (mut multiplied, mut found) = (BTreeSet::new(), Vec::new());
    while let Some(monomial) = pending.pop_front() {
        for (index, [one, other]) in equations.iter().enumerate() {
            let cofactors = defined_atoms(&one.polynomial).filter_map(|atom| cofactor(&monomial, atom));
            for cofactor in cofactors.filter(|cofactor| multiplied.insert((index, cofactor.clone()))) {
                let cofactor = Rc::new(Polynomial::monomial(cofactor));
                let multiples = [[one, other], [other, one]].map(|halves| Known {
                    polynomial: halves[0].polynomial.times(&cofactor),
                    witness: Witness::Equation(Rc::new(halves.map(|half| half.witness.clone())), cofactor.clone()),
                });
                let arising = products_in(&multiples[0].polynomial);
                pending.extend(arising.filter(|new| monomials.len() < most && monomials.insert(new.clone())));
                found.extend(multiples);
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

pub(super) fn product(one: &Known, other: &Known) -> Known {
    let witness = Witness::Product(Rc::new([one.witness.clone(), other.witness.clone()]));
    Known { polynomial: one.polynomial.times(&other.polynomial), witness }
}

/// The products of one constant bound for each factor of `monomial`.
fn bound_products(premises: &[&Known], monomial: &Monomial) -> Vec<Known> {
    let bounds = |atom: Atom| {
        let is_bound = move |known: &&Known| matches!(&known.polynomial.terms[..], [(only, _)] if only[..] == [atom]);
        premises.iter().rev().copied().filter(is_bound)
    };
    monomial[1..].iter().fold(bounds(monomial[0]).cloned().collect(), |partial: Vec<Known>, &atom| {
        let longer = partial.iter().flat_map(|one| bounds(atom).map(move |other| product(one, other)));
        longer.take(MOST_BOUND_PRODUCTS).collect()
    })
}

/// The pairs of linear inequalities that make an equation together.
fn opposite_inequalities<'k>(premises: &[&'k Known]) -> impl Iterator<Item = [&'k Known; 2]> {
    premises.iter().enumerate().filter(|(_, one)| one.polynomial.is_linear()).filter_map(|(index, &one)| {
        let opposite = one.polynomial.clone().negated();
        Some([one, *premises[index..].iter().find(|other| other.polynomial == opposite)?])
    })
}

fn cofactor(monomial: &Monomial, atom: Atom) -> Option<Monomial> {
    let position = monomial.iter().position(|&factor| factor == atom)?;
    let mut rest = monomial.clone();
    rest.remove(position);
    Some(rest)
}

/// That `monomial` is not negative, if it is a square.
fn square(monomial: &Monomial) -> Option<Known> {
    let root = monomial.chunks(2).map(|pair| (pair.get(1) == Some(&pair[0])).then_some(pair[0]));
    let root = Polynomial::monomial(root.collect::<Option<_>>()?);
    Some(Known { polynomial: Polynomial::monomial(monomial.clone()), witness: Witness::Square(root.into()) })
}
