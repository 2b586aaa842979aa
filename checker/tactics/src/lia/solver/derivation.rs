//! The history of the inequalities that elimination derives, from which only a contradiction's part becomes a proof.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::One;

use super::certificate::{Fact, FactSupply, Known, Refutation, Witness};
use super::polynomial::Polynomial;

/// The known inequalities are numbered first, and each derived one after its premises.
pub type Derivation = usize;

pub enum Step {
    /// A sum with positive coefficients.
    Combined([(BigInt, Derivation); 2]),
    /// An exact division.
    Divided(Derivation, BigInt),
    /// A division that rounds the constant down: a cutting plane.
    Rounded(Derivation, BigInt),
}

pub struct History<'k> {
    known: &'k [Known],
    steps: Vec<Step>,
}

/// A sum of known inequalities and cuts, which equals `scale` times some derived inequality.
struct Flattened {
    parts: BTreeMap<Derivation, BigInt>,
    scale: BigInt,
}

impl<'k> History<'k> {
    pub fn new(known: &'k [Known]) -> History<'k> {
        History { known, steps: Vec::new() }
    }

    pub fn record(&mut self, step: Step) -> Derivation {
        self.steps.push(step);
        self.known.len() + self.steps.len() - 1
    }

    fn step(&self, derivation: Derivation) -> Option<&Step> {
        self.steps.get(derivation.checked_sub(self.known.len())?)
    }

    /// Hands each weight down to the premises, latest first, so that a shared step is visited once.
    fn flatten(&self, root: Derivation) -> Flattened {
        let mut flat = Flattened { parts: BTreeMap::new(), scale: BigInt::one() };
        let mut pending = BTreeMap::from([(root, BigInt::one())]);
        while let Some((derivation, weight)) = pending.pop_last() {
            match self.step(derivation) {
                None | Some(Step::Rounded(..)) => flat.parts.extend([(derivation, weight)]),
                Some(Step::Combined(premises)) => {
                    for (factor, premise) in premises {
                        *pending.entry(*premise).or_default() += factor * &weight;
                    }
                }
                Some(Step::Divided(premise, divisor)) => {
                    let common = weight.gcd(divisor);
                    let missing = divisor / &common;
                    for other in pending.values_mut().chain(flat.parts.values_mut()).chain([&mut flat.scale]) {
                        *other *= &missing;
                    }
                    *pending.entry(*premise).or_default() += weight / common;
                }
            }
        }
        flat
    }

    /// The cuts beneath `root`, earliest first, each with its premise, its divisor and its result.
    fn cuts(&self, root: &Flattened) -> BTreeMap<Derivation, Cut> {
        let mut premises = BTreeMap::new();
        let mut pending: Vec<Derivation> = root.parts.keys().copied().collect();
        while let Some(derivation) = pending.pop() {
            if let Some(Step::Rounded(premise, divisor)) = self.step(derivation)
                && !premises.contains_key(&derivation)
            {
                let premise = self.flatten(*premise);
                pending.extend(premise.parts.keys());
                let divisor = divisor * &premise.scale;
                premises.insert(derivation, (premise, divisor));
            }
        }
        let mut cuts = BTreeMap::new();
        for (derivation, (premise, divisor)) in premises {
            let result = self.sum(&premise, &cuts).divided(&divisor);
            cuts.insert(derivation, Cut { premise, divisor, result });
        }
        cuts
    }

    fn sum(&self, flat: &Flattened, cuts: &BTreeMap<Derivation, Cut>) -> Polynomial {
        flat.parts.iter().fold(Polynomial::default(), |sum, (part, weight)| {
            sum.plus_multiple(weight, cuts.get(part).map_or_else(|| &self.known[*part].polynomial, |cut| &cut.result))
        })
    }

    /// The derived inequality in the original unknowns, whatever changes of variables elimination has made.
    pub fn polynomial(&self, derivation: Derivation) -> Polynomial {
        let flat = self.flatten(derivation);
        self.sum(&flat, &self.cuts(&flat)).divided(&flat.scale)
    }

    /// `absurd` derives a negative constant. Each cut becomes a branch whose far side contradicts its premise.
    pub fn refutation(&self, absurd: Derivation, supply: &mut FactSupply) -> Refutation {
        let root = self.flatten(absurd);
        let cuts = self.cuts(&root);
        let names: BTreeMap<Derivation, Fact> = cuts.keys().map(|&cut| (cut, supply.fresh())).collect();
        let witness = |part| names.get(&part).map_or_else(|| self.known[part].witness.clone(), |&it| Witness::Fact(it));
        let contradiction = |parts: BTreeMap<Derivation, BigInt>| {
            let common = parts.values().fold(BigInt::ZERO, |common, weight| common.gcd(weight));
            let parts = parts.into_iter().map(|(part, weight)| (weight / &common, witness(part)));
            Refutation::Absurd(Witness::Combination(parts.collect()))
        };
        cuts.into_iter().rev().fold(contradiction(root.parts), |rest, (derivation, mut cut)| {
            cut.premise.parts.insert(derivation, cut.divisor);
            Refutation::Branch(names[&derivation], cut.result, Box::new([rest, contradiction(cut.premise.parts)]))
        })
    }
}

/// `result` is the sum of the parts of `premise`, over `divisor`, rounded down.
struct Cut {
    premise: Flattened,
    divisor: BigInt,
    result: Polynomial,
}
