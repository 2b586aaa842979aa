//! Sparse integer polynomials in canonical form.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};
use smallvec::{SmallVec, smallvec};

/// The number of an unknown.
pub type Atom = usize;

/// A product of at least one atom, sorted. Linear reasoning takes it for an unknown of its own.
pub type Monomial = SmallVec<[Atom; 2]>;

/// Sorted by monomial, with no zero coefficient.
pub type Terms = Vec<(Monomial, BigInt)>;

/// A value for each monomial; 0 for those that it leaves out.
pub type Model = BTreeMap<Monomial, BigInt>;

/// What is left of `monomial`, perhaps nothing, if it has all these `factors`.
pub fn quotient(monomial: &Monomial, factors: &[Atom]) -> Option<Monomial> {
    let mut rest = monomial.clone();
    for factor in factors {
        rest.remove(rest.iter().position(|own| own == factor)?);
    }
    Some(rest)
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Polynomial {
    pub terms: Terms,
    pub constant: BigInt,
}

impl Polynomial {
    pub fn constant(value: impl Into<BigInt>) -> Polynomial {
        Polynomial { terms: Vec::new(), constant: value.into() }
    }

    pub fn atom(atom: Atom) -> Polynomial {
        Polynomial::monomial(smallvec![atom])
    }

    pub fn monomial(monomial: Monomial) -> Polynomial {
        Polynomial { terms: vec![(monomial, BigInt::one())], constant: BigInt::ZERO }
    }

    pub fn coefficient(&self, monomial: &Monomial) -> Option<&BigInt> {
        self.terms.iter().find(|(own, _)| own == monomial).map(|(_, coefficient)| coefficient)
    }

    pub fn is_linear(&self) -> bool {
        self.terms.iter().all(|(monomial, _)| monomial.len() == 1)
    }

    pub fn offset(mut self, by: impl Into<BigInt>) -> Polynomial {
        self.constant += by.into();
        self
    }

    pub fn negated(mut self) -> Polynomial {
        for value in self.values_mut() {
            *value = -std::mem::take(value);
        }
        self
    }

    /// `factor` is not zero.
    pub fn scaled(mut self, factor: &BigInt) -> Polynomial {
        if !factor.is_one() {
            self.values_mut().for_each(|value| *value *= factor);
        }
        self
    }

    /// The greatest common divisor of the coefficients, without the constant.
    pub fn content(&self) -> BigInt {
        self.terms.iter().fold(BigInt::ZERO, |divisor, (_, coefficient)| divisor.gcd(coefficient))
    }

    /// `divisor` divides every coefficient. The constant is rounded down.
    pub fn divided(mut self, divisor: &BigInt) -> Polynomial {
        self.values_mut().for_each(|value| *value = value.div_floor(divisor));
        self
    }

    fn values_mut(&mut self) -> impl Iterator<Item = &mut BigInt> {
        self.terms.iter_mut().map(|(_, coefficient)| coefficient).chain([&mut self.constant])
    }

    /// `self + factor * other`.
    pub fn plus_multiple(mut self, factor: &BigInt, other: &Polynomial) -> Polynomial {
        self.constant += factor * &other.constant;
        for (monomial, coefficient) in &other.terms {
            self.add_term(monomial, factor * coefficient);
        }
        self
    }

    pub fn plus(self, other: &Polynomial) -> Polynomial {
        self.plus_multiple(&BigInt::one(), other)
    }

    pub fn times(&self, other: &Polynomial) -> Polynomial {
        let mut product = Polynomial::default().plus_multiple(&self.constant, other);
        for (monomial, coefficient) in &self.terms {
            product.add_term(monomial, coefficient * &other.constant);
            for (other_monomial, other_coefficient) in &other.terms {
                let mut factors: Monomial = monomial.iter().chain(other_monomial).copied().collect();
                factors.sort_unstable();
                product.add_term(&factors, coefficient * other_coefficient);
            }
        }
        product
    }

    fn add_term(&mut self, monomial: &Monomial, coefficient: BigInt) {
        if coefficient.is_zero() {
            return;
        }
        match self.terms.binary_search_by(|(own, _)| own.cmp(monomial)) {
            Ok(index) => {
                self.terms[index].1 += coefficient;
                if self.terms[index].1.is_zero() {
                    self.terms.remove(index);
                }
            }
            Err(index) => self.terms.insert(index, (monomial.clone(), coefficient)),
        }
    }

    pub fn value(&self, model: &Model) -> BigInt {
        let products = self.terms.iter().filter_map(|(monomial, coefficient)| Some(coefficient * model.get(monomial)?));
        products.sum::<BigInt>() + &self.constant
    }
}
