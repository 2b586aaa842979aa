//! Brings a term to its polynomial, replacing the monomials that hypotheses define, and proves each step.

use num_bigint::BigInt;
use num_traits::{One, Zero};
use quod_elab::{Engine, Result};
use quod_kernel::{Path, Term};

use super::reify::Reifier;
use super::structure::Structure;
use crate::lia::Polynomial;
use crate::logic::reflexivity;

/// How often the hypotheses are used on one term. They may well go round in a circle.
const MOST_SUBSTITUTIONS: usize = 1000;

/// `proof : left = right`, in the ring's equality.
pub(super) struct Hypothesis {
    pub proof: Term,
    pub sides: [Term; 2],
}

/// A hypothesis whose left side is `coefficient * atoms`.
struct Substitution<'a> {
    hypothesis: &'a Hypothesis,
    coefficient: BigInt,
    atoms: Vec<usize>,
}

pub(super) struct Normaliser<'a, 'w> {
    pub reifier: Reifier<'a, 'w>,
    substitutions: Vec<Substitution<'a>>,
}

/// A term, and the steps by which hypotheses have turned another into it.
pub(super) struct Reduced {
    pub term: Term,
    pub polynomial: Polynomial,
    steps: Vec<Step>,
}

/// `side = rest + factor * old` by `separation`, and `old = new` by `hypothesis`.
struct Step {
    /// The side, the rest, the factor, and the two sides of the hypothesis.
    terms: [Term; 5],
    separation: Term,
    hypothesis: Term,
}

impl<'a, 'w> Normaliser<'a, 'w> {
    /// As in Rocq, a hypothesis whose left side is no monomial is ignored.
    pub fn new(engine: &'a Engine<'w>, ring: &'a Structure, hypotheses: &'a [Hypothesis]) -> Result<Self> {
        let (mut reifier, mut substitutions) = (Reifier::new(engine, ring), Vec::new());
        for hypothesis in hypotheses {
            let left = reifier.read(&hypothesis.sides[0])?.polynomial;
            reifier.read(&hypothesis.sides[1])?;
            if let ([(atoms, coefficient)], true) = (&left.terms[..], left.constant.is_zero()) {
                substitutions.push(Substitution {
                    hypothesis,
                    coefficient: coefficient.clone(),
                    atoms: atoms.to_vec(),
                });
            }
        }
        Ok(Normaliser { reifier, substitutions })
    }

    /// A proof of `left = right`, which the kernel accepts if they have the same polynomial.
    pub fn identity(&mut self, left: &Term, right: &Term) -> Result<Term> {
        let (left, right) = (self.reifier.read(left)?.quoted, self.reifier.read(right)?.quoted);
        let boolean = Path::new("Coq.Init.Datatypes", "bool");
        let checked = reflexivity(Term::ind(boolean), Term::construct(boolean, 0));
        Ok(self.reifier.ring.apply("identity", [self.reifier.quoted_atoms(), left, right, checked]))
    }

    pub fn reduce(&mut self, term: &Term) -> Result<Reduced> {
        let (ring, polynomial) = (self.reifier.ring, self.reifier.read(term)?.polynomial);
        let mut reduced = Reduced { term: term.clone(), polynomial, steps: Vec::new() };
        while reduced.steps.len() < MOST_SUBSTITUTIONS
            && let Some((Hypothesis { proof, sides: [old, new] }, parts)) = (self.substitutions.iter())
                .find_map(|each| Some((each.hypothesis, each.divide(&reduced.polynomial, ring)?)))
        {
            let [factor, rest] = parts.map(|part| self.reifier.write(&part));
            let [separated, replaced] = [old, new].map(|side| {
                Term::app(ring.add.clone(), [rest.clone(), Term::app(ring.mul.clone(), [factor.clone(), side.clone()])])
            });
            let separation = self.identity(&reduced.term, &separated)?;
            reduced.polynomial = self.reifier.read(&replaced)?.polynomial;
            let terms = [std::mem::replace(&mut reduced.term, replaced), rest, factor, old.clone(), new.clone()];
            reduced.steps.push(Step { terms, separation, hypothesis: proof.clone() });
        }
        Ok(reduced)
    }
}

impl Reduced {
    pub fn is_changed(&self) -> bool {
        !self.steps.is_empty()
    }

    /// From a proof that the reduced term equals `other`, one that the original term does.
    pub fn undo(&self, ring: &Structure, other: &Term, proof: Term) -> Term {
        self.steps.iter().rev().fold(proof, |proof, Step { terms, separation, hypothesis }| {
            let arguments = terms.iter().chain([other, separation, hypothesis]).cloned();
            ring.apply("substitution", arguments.chain([proof]))
        })
    }
}

impl Substitution<'_> {
    /// The quotient and the remainder, unless the quotient is 0. Only in `Z` is one coefficient divided by another.
    fn divide(&self, polynomial: &Polynomial, ring: &Structure) -> Option<[Polynomial; 2]> {
        let mut quotient = Polynomial::default();
        for (monomial, coefficient) in &polynomial.terms {
            let mut others = monomial.clone();
            let mut take = |atom| others.iter().position(|other| other == atom).map(|found| others.remove(found));
            let is_divisible = self.coefficient.is_one() || ring.is_integers() || *coefficient == self.coefficient;
            if is_divisible && self.atoms.iter().all(|atom| take(atom).is_some()) {
                let others = if others.is_empty() { Polynomial::constant(1) } else { Polynomial::monomial(others) };
                quotient = quotient.plus_multiple(&(coefficient / &self.coefficient), &others);
            }
        }
        let taken = quotient.times(&Polynomial::monomial(self.atoms.as_slice().into()));
        let remainder = polynomial.clone().plus_multiple(&-&self.coefficient, &taken);
        (quotient != Polynomial::default()).then_some([quotient, remainder])
    }
}
