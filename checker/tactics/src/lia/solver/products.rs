//! Consequences of the known inequalities that relate a product to its factors.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::certificate::{Known, Witness};
use super::polynomial::{Atom, Monomial, Polynomial};

/// How many products of bounds one monomial gets: their number is exponential in its degree.
const MOST_BOUND_PRODUCTS: usize = 64;

/// How much is known of multiplication.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reasoning {
    /// As `lia`: bounds on the factors bound a product, and linear equations hold under it.
    Linear,
    /// As `nia`: also, squares and the products of any two inequalities are not negative.
    Nonlinear,
}

/// Consequences of `premises` for the monomials in them and in the consequences `drawn` so far.
pub fn consequences(premises: &[&Known], drawn: &[&Known], reasoning: Reasoning) -> Vec<Known> {
    let terms = premises.iter().chain(drawn).flat_map(|known| &known.polynomial.terms);
    let monomials: BTreeSet<&Monomial> = terms.map(|(monomial, _)| monomial).filter(|it| it.len() > 1).collect();
    let mut found = Vec::new();
    if monomials.is_empty() {
        return found;
    }
    for monomial in &monomials {
        found.extend(bound_products(premises, monomial));
    }
    for (one, other) in linear_equations(premises) {
        let cofactors: BTreeSet<Monomial> = (one.polynomial.terms.iter())
            .flat_map(|(unknown, _)| monomials.iter().filter_map(|monomial| cofactor(monomial, unknown[0])))
            .collect();
        for cofactor in cofactors.into_iter().map(Polynomial::monomial) {
            let witness =
                Witness::Equation(Rc::new([one.witness.clone(), other.witness.clone()]), cofactor.clone().into());
            found.push(Known { polynomial: one.polynomial.times(&cofactor), witness });
        }
    }
    if reasoning == Reasoning::Nonlinear {
        let squares: Vec<Known> = monomials.iter().filter_map(|monomial| square(monomial)).collect();
        let factors: Vec<&Known> = premises.iter().copied().chain(&squares).collect();
        for (index, one) in factors.iter().enumerate() {
            found.extend(factors[index..].iter().map(|other| product(one, other)));
        }
        found.extend(squares);
    }
    found
}

fn product(one: &Known, other: &Known) -> Known {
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

/// Each linear inequality whose opposite is known too, with that opposite.
fn linear_equations<'k>(premises: &[&'k Known]) -> impl Iterator<Item = (&'k Known, &'k Known)> {
    premises.iter().filter(|one| one.polynomial.is_linear()).filter_map(|&one| {
        let opposite = one.polynomial.clone().negated();
        Some((one, *premises.iter().find(|other| other.polynomial == opposite)?))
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
