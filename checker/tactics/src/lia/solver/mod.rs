//! Refutes positive combinations of integer polynomial inequalities. It knows nothing of terms.
//!
//! The search is led by counterexamples. It solves the inequalities alone, splits only a disjunction that the solution
//! violates, and drops a split again if a side's refutation does not use it.

mod cancellation;
mod certificate;
mod derivation;
mod elimination;
mod polynomial;
mod products;
mod signs;
mod simplex;
#[cfg(test)]
mod tests;

pub use certificate::{Constraint, Fact, FactSupply, Refutation, Witness};
pub use polynomial::{Atom, Polynomial};
pub use products::Reasoning;

use certificate::Known;
use elimination::{Gap, Outcome};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Signed;
use products::Consequences;
use quod_kernel::with_stack;

/// After this many combinations of inequalities, elimination yields to the simplex method.
const FEW_COMBINATIONS: usize = 2_000;
/// After this many, it gives up.
const MOST_COMBINATIONS: usize = 300_000;

/// How many gaps between integers may be branched on, one inside another.
const MOST_NESTED_GAPS: usize = 200;
/// The same among products, where most gaps come from taking a product for an unknown of its own.
const MOST_GAPS_IN_PRODUCTS: usize = 3;

/// How many times in a row the consequences for products are drawn.
const MOST_PRODUCT_ROUNDS: usize = 24;

#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    /// The constraints have a solution, as far as the chosen [`Reasoning`] can tell.
    Satisfiable,
    TooLarge,
    Interrupted,
}

type Search = Result<Refutation, Failure>;

pub struct Problem<'p> {
    /// Disjunctions are tried from the last constraint to the first.
    pub constraints: &'p [Constraint],
    /// For each atom, the least element of its type.
    pub least: &'p [Option<u8>],
    pub reasoning: Reasoning,
    pub is_interrupted: &'p dyn Fn() -> bool,
}

impl Problem<'_> {
    /// `supply` is the one that named the facts of the constraints.
    pub fn refute(&self, supply: &mut FactSupply) -> Search {
        let bounded = self.least.iter().enumerate().filter_map(|(atom, least)| {
            let polynomial = Polynomial::atom(atom).offset(-i16::from((*least)?));
            Some(Known { polynomial, witness: Witness::Type(atom) })
        });
        let mut solver = Solver {
            problem: self,
            supply,
            known: bounded.collect(),
            equations: Vec::new(),
            disjunctions: Vec::new(),
            decided: Vec::new(),
            gaps: 0,
        };
        self.constraints.iter().for_each(|constraint| solver.learn(constraint));
        solver.search()
    }
}

/// The state of one branch of the search.
struct Solver<'s> {
    problem: &'s Problem<'s>,
    supply: &'s mut FactSupply,
    known: Vec<Known>,
    /// Where in `known` the two halves of each stated equation begin.
    equations: Vec<usize>,
    disjunctions: Vec<(Fact, &'s [Constraint; 2])>,
    /// The disjunctions of which one side has been assumed.
    decided: Vec<Fact>,
    gaps: usize,
}

impl<'s> Solver<'s> {
    fn learn(&mut self, constraint: &'s Constraint) {
        match constraint {
            Constraint::Nonnegative(fact, polynomial) => self.learn_inequality(*fact, polynomial.clone()),
            Constraint::Either(fact, sides) => self.disjunctions.push((*fact, sides)),
            Constraint::Both(parts) => with_stack(|| parts.iter().for_each(|part| self.learn(part))),
            Constraint::Equation(halves) => {
                self.equations.push(self.known.len());
                halves.iter().for_each(|half| self.learn(half));
            }
        }
    }

    fn learn_inequality(&mut self, fact: Fact, polynomial: Polynomial) {
        self.known.push(Known { polynomial, witness: Witness::Fact(fact) });
    }

    /// Runs `search`, then forgets what it has learnt.
    fn locally(&mut self, search: impl FnOnce(&mut Self) -> Search) -> Search {
        let (known, disjunctions) = (self.known.len(), self.disjunctions.len());
        let (decided, gaps) = (self.decided.len(), self.gaps);
        let result = with_stack(|| search(self));
        self.known.truncate(known);
        self.equations.retain(|&position| position < known);
        self.disjunctions.truncate(disjunctions);
        self.decided.truncate(decided);
        self.gaps = gaps;
        result
    }

    fn check_interrupt(&self) -> Result<(), Failure> {
        if (self.problem.is_interrupted)() { Err(Failure::Interrupted) } else { Ok(()) }
    }

    fn eliminate(&mut self) -> Result<Outcome, Failure> {
        self.check_interrupt()?;
        let outcome = elimination::solve(&self.known, self.supply, FEW_COMBINATIONS);
        let is_too_large = matches!(outcome, Outcome::TooLarge);
        if (is_too_large || matches!(outcome, Outcome::Undecided(_)) && self.has_drawn())
            && let Some(refutation) = self.refute_over_rationals()
        {
            return Ok(Outcome::Refuted(refutation));
        }
        self.check_interrupt()?;
        Ok(match is_too_large && !self.has_drawn() {
            true => elimination::solve(&self.known, self.supply, MOST_COMBINATIONS),
            false => outcome,
        })
    }

    /// By the simplex method, on all that is known and all its consequences.
    fn refute_over_rationals(&mut self) -> Option<Refutation> {
        let all = [&self.known[..], &self.consequences().known].concat();
        let inequalities: Vec<&Polynomial> = all.iter().map(|known| &known.polynomial).collect();
        let positions = simplex::contradiction(&inequalities, self.problem.is_interrupted)?;
        let sum = cancellation::cancel(&Vec::from_iter(positions.into_iter().map(|position| &all[position])))?;
        let Outcome::Refuted(refutation) = elimination::solve(&[sum], self.supply, 0) else { return None };
        Some(refutation)
    }

    fn has_drawn(&self) -> bool {
        !self.known.iter().all(is_premise)
    }

    fn search(&mut self) -> Search {
        for _ in 0..MOST_PRODUCT_ROUNDS {
            let model = match self.eliminate()? {
                Outcome::Refuted(refutation) => return Ok(refutation),
                // The consequences for products are a heuristic, which may give up.
                Outcome::Undecided(_) if self.has_drawn() && self.undecided().is_some() => break,
                Outcome::Undecided(_) if self.has_drawn() && self.gaps >= MOST_GAPS_IN_PRODUCTS => break,
                Outcome::TooLarge if self.has_drawn() => break,
                Outcome::Undecided(gap) => return self.close_gap(&gap),
                Outcome::TooLarge => return Err(Failure::TooLarge),
                Outcome::Solved(model) => model,
            };
            let is_violated = |sides: &[Constraint; 2]| !sides.iter().any(|side| side.is_satisfied(&model));
            if let Some(&(fact, sides)) = self.disjunctions.iter().rfind(|(_, sides)| is_violated(sides)) {
                return self.split(fact, sides);
            }
            let Consequences { known: mut violated, rounded } = self.consequences();
            violated.retain(|known| known.polynomial.value(&model).is_negative());
            match (violated.is_empty(), rounded) {
                (false, _) => self.known.extend(violated),
                (true, Some(bound)) => return self.round(bound),
                (true, None) => break,
            }
        }
        // A solution may satisfy a disjunction only through a product whose value is not that of its factors.
        let has_products = !self.problem.constraints.iter().all(Constraint::is_linear);
        match self.undecided().filter(|_| has_products) {
            Some((fact, sides)) => self.split(fact, sides),
            None => Err(Failure::Satisfiable),
        }
    }

    /// The last disjunction of which no side has been assumed.
    fn undecided(&self) -> Option<(Fact, &'s [Constraint; 2])> {
        self.disjunctions.iter().rfind(|(fact, _)| !self.decided.contains(fact)).copied()
    }

    fn split(&mut self, fact: Fact, sides: &'s [Constraint; 2]) -> Search {
        let mut refute = |side: &'s Constraint| {
            let refutation = self.locally(|solver| {
                solver.decided.push(fact);
                solver.learn(side);
                solver.search()
            })?;
            Ok((side.is_among(&refutation.cited_facts()), refutation))
        };
        both_sides(|index| refute(&sides[index]), |refutations| Refutation::Cases(fact, refutations))
    }

    /// Refutes `0 <= polynomial` by `side(true)` and its negation by `side(false)`.
    fn branch(&mut self, polynomial: Polynomial, side: impl Fn(&mut Self, bool) -> Search) -> Search {
        let fact = self.supply.fresh();
        let inequalities = [polynomial.clone(), polynomial.clone().negated().offset(-1)];
        let refute = |index: usize| {
            let refutation = self.locally(|solver| {
                solver.learn_inequality(fact, inequalities[index].clone());
                side(solver, index == 0)
            })?;
            Ok((refutation.cited_facts().contains(&fact), refutation))
        };
        both_sides(refute, |refutations| Refutation::Branch(fact, polynomial, refutations))
    }

    fn enter_gap(&mut self) -> Result<(), Failure> {
        self.gaps += 1;
        if self.gaps > MOST_NESTED_GAPS { Err(Failure::TooLarge) } else { Ok(()) }
    }

    /// Goes on with `0 <= bound`, which follows from what is known by rounding.
    fn round(&mut self, bound: Polynomial) -> Search {
        self.enter_gap()?;
        self.branch(bound, |solver, _| solver.search())
    }

    /// Either the gap cannot recur, or the lower bound takes one of finitely many values, each an equation.
    fn close_gap(&mut self, gap: &Gap) -> Search {
        self.enter_gap()?;
        self.branch(gap.roomy.clone(), |solver, is_roomy| {
            // The two ends of the range stand for all the values that the bounds exclude.
            if is_roomy { solver.search() } else { solver.bisect(&gap.lower, &(-1).into(), &(&gap.greatest + 1)) }
        })
    }

    /// Refutes each value of `polynomial` from `low` to `high`.
    fn bisect(&mut self, polynomial: &Polynomial, low: &BigInt, high: &BigInt) -> Search {
        if low == high {
            return self.search();
        }
        if let Outcome::Refuted(refutation) = self.eliminate()? {
            return Ok(refutation);
        }
        let middle = (low + high).div_ceil(&2.into());
        self.branch(polynomial.clone().offset(-&middle), |solver, is_above| {
            if is_above {
                solver.bisect(polynomial, &middle, high)
            } else {
                solver.bisect(polynomial, low, &(&middle - 1))
            }
        })
    }

    fn consequences(&self) -> Consequences {
        let (premises, drawn): (Vec<&Known>, Vec<&Known>) = self.known.iter().partition(|known| is_premise(known));
        let equations = self.equations.iter().map(|&first| [first, first + 1].map(|half| self.known[half].clone()));
        products::consequences(&premises, &drawn, equations.collect(), self.problem.reasoning)
    }
}

/// Whether `known` is stated or assumed, and not a consequence for products.
fn is_premise(known: &Known) -> bool {
    matches!(known.witness, Witness::Fact(_) | Witness::Type(_))
}

/// `refute` says of each side's refutation whether it uses that side. One that does not serves for both.
fn both_sides(
    mut refute: impl FnMut(usize) -> Result<(bool, Refutation), Failure>,
    join: impl FnOnce(Box<[Refutation; 2]>) -> Refutation,
) -> Search {
    let (is_needed, first) = refute(0)?;
    if !is_needed {
        return Ok(first);
    }
    let (is_needed, second) = refute(1)?;
    Ok(if is_needed { join(Box::new([first, second])) } else { second })
}
