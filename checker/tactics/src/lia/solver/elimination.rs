//! Fourier-Motzkin elimination over the integers, for a conjunction of inequalities.
//!
//! Every inequality is divided by the gcd of its coefficients. Equations go first, and exactly, by Euclid's algorithm
//! on their coefficients. If no contradiction appears, the eliminations are undone in reverse to build a solution.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::certificate::{FactSupply, Known, Refutation};
use super::derivation::{Derivation, History, Step};
use super::polynomial::{Model, Monomial, Polynomial, Terms};

pub enum Outcome {
    Refuted(Refutation),
    Solved(Model),
    Undecided(Gap),
    TooLarge,
}

/// Two derived bounds `0 <= a * x + l` and `0 <= u - b * x` that leave room for a rational `x` but no integer.
pub struct Gap {
    /// Where this is not negative an integer fits: the dark shadow of Pugh's Omega test.
    pub roomy: Polynomial,
    /// The lower bound. Elsewhere, its value is between 0 and `greatest`.
    pub lower: Polynomial,
    pub greatest: BigInt,
}

#[derive(Clone)]
struct Row {
    polynomial: Polynomial,
    derivation: Derivation,
}

/// A row that mentions the unknown being eliminated, with the size of its coefficient.
struct Bound {
    weight: BigInt,
    row: Row,
}

/// The tightest inequality with given terms.
struct Entry {
    constant: BigInt,
    derivation: Derivation,
    /// Its opposite is present too.
    is_equation: bool,
}

enum Removal {
    Eliminated {
        unknown: Monomial,
        lower: Vec<Bound>,
        upper: Vec<Bound>,
    },
    /// The old unknown is the new one plus `shift`.
    Shifted {
        unknown: Monomial,
        shift: Polynomial,
    },
}

enum Stop {
    Absurd(Derivation),
    TooLarge,
}

struct System<'k> {
    rows: BTreeMap<Terms, Entry>,
    history: History<'k>,
    removals: Vec<Removal>,
    /// How many more pairs of bounds may be combined.
    budget: usize,
}

/// Elimination can square the number of inequalities at each step, so it stops after `budget` combinations.
pub fn solve(known: &[Known], supply: &mut FactSupply, budget: usize) -> Outcome {
    let mut system = System { rows: BTreeMap::new(), history: History::new(known), removals: Vec::new(), budget };
    match system.eliminate_all(known) {
        Ok(()) => system.back_substitute(),
        Err(Stop::Absurd(derivation)) => Outcome::Refuted(system.history.refutation(derivation, supply)),
        Err(Stop::TooLarge) => Outcome::TooLarge,
    }
}

fn opposite(terms: &Terms) -> Terms {
    terms.iter().map(|(monomial, coefficient)| (monomial.clone(), -coefficient)).collect()
}

impl Entry {
    fn row(&self, terms: Terms) -> Row {
        Row { polynomial: Polynomial { terms, constant: self.constant.clone() }, derivation: self.derivation }
    }
}

impl System<'_> {
    fn eliminate_all(&mut self, known: &[Known]) -> Result<(), Stop> {
        for (derivation, known) in known.iter().enumerate() {
            self.insert(Row { polynomial: known.polynomial.clone(), derivation })?;
        }
        loop {
            if let Some((equation, pivot)) = self.simplest_equation() {
                self.use_equation(equation, pivot)?;
            } else if let Some(unknown) = self.cheapest_unknown() {
                self.eliminate(unknown)?;
            } else {
                return Ok(());
            }
        }
    }

    fn insert(&mut self, row: Row) -> Result<(), Stop> {
        if row.polynomial.terms.is_empty() {
            return if row.polynomial.constant.is_negative() { Err(Stop::Absurd(row.derivation)) } else { Ok(()) };
        }
        let Row { polynomial: Polynomial { terms, constant }, derivation } = self.tighten(row);
        if self.rows.get(&terms).is_some_and(|present| present.constant <= constant) {
            return Ok(());
        }
        let mut is_equation = false;
        if let Some(other) = self.rows.get(&opposite(&terms)) {
            let slack = &constant + &other.constant;
            if slack.is_negative() {
                let sum = Step::Combined([derivation, other.derivation].map(|premise| (BigInt::one(), premise)));
                return Err(Stop::Absurd(self.history.record(sum)));
            }
            is_equation = slack.is_zero();
        }
        self.rows.insert(terms, Entry { constant, derivation, is_equation });
        Ok(())
    }

    fn tighten(&mut self, row: Row) -> Row {
        if row.polynomial.terms.iter().any(|(_, coefficient)| coefficient.magnitude().is_one()) {
            return row;
        }
        let divisor = row.polynomial.content();
        if divisor.is_one() {
            return row;
        }
        let step = if row.polynomial.constant.is_multiple_of(&divisor) { Step::Divided } else { Step::Rounded };
        let polynomial = row.polynomial.divided(&divisor);
        Row { polynomial, derivation: self.history.record(step(row.derivation, divisor)) }
    }

    /// The equation with the smallest coefficient, and where that stands in it.
    fn simplest_equation(&self) -> Option<(Terms, usize)> {
        let equations = self.rows.iter().filter(|(_, entry)| entry.is_equation);
        let pivots = equations.flat_map(|(terms, _)| (0..terms.len()).map(move |pivot| (terms, pivot)));
        let (terms, pivot) = pivots.min_by_key(|&(terms, pivot)| (terms[pivot].1.magnitude(), terms.len()))?;
        Some((terms.clone(), pivot))
    }

    fn use_equation(&mut self, terms: Terms, pivot: usize) -> Result<(), Stop> {
        let (unknown, coefficient) = terms[pivot].clone();
        if !coefficient.magnitude().is_one() {
            return self.reduce_coefficients(&terms, unknown, &coefficient);
        }
        let mut halves = [opposite(&terms), terms];
        if coefficient.is_positive() {
            halves.reverse();
        }
        let [floor, ceiling] = halves.map(|terms| Bound { weight: BigInt::one(), row: self.rows[&terms].row(terms) });
        let (lower, upper) = self.take_bounds(&unknown);
        for bound in &lower {
            self.combine(bound, &ceiling)?;
        }
        for bound in &upper {
            self.combine(&floor, bound)?;
        }
        self.removals.push(Removal::Eliminated { unknown, lower: vec![floor], upper: vec![ceiling] });
        Ok(())
    }

    /// One round of Euclid's algorithm: a change of `unknown`, invertible over the integers, after which the other
    /// coefficients of `equation` are their remainders by `coefficient`.
    fn reduce_coefficients(&mut self, equation: &Terms, unknown: Monomial, coefficient: &BigInt) -> Result<(), Stop> {
        let others = equation.iter().filter(|(monomial, _)| *monomial != unknown);
        let terms = others.map(|(monomial, other)| (monomial.clone(), -(other / coefficient))).collect();
        let shift = Polynomial { terms, constant: BigInt::ZERO };
        let (lower, upper) = self.take_bounds(&unknown);
        let lower = lower.into_iter().map(|bound| (bound.weight, bound.row));
        for (factor, row) in lower.chain(upper.into_iter().map(|bound| (-bound.weight, bound.row))) {
            self.insert(Row { polynomial: row.polynomial.plus_multiple(&factor, &shift), ..row })?;
        }
        self.removals.push(Removal::Shifted { unknown, shift });
        Ok(())
    }

    /// Prefers an elimination that is exact over the integers, then one that adds the fewest rows.
    fn cheapest_unknown(&self) -> Option<Monomial> {
        #[derive(Default)]
        struct Side {
            rows: isize,
            has_large_coefficient: bool,
        }
        let mut sides: BTreeMap<&Monomial, [Side; 2]> = BTreeMap::new();
        for (monomial, coefficient) in self.rows.keys().flatten() {
            let side = &mut sides.entry(monomial).or_default()[usize::from(coefficient.is_negative())];
            side.rows += 1;
            side.has_large_coefficient |= !coefficient.magnitude().is_one();
        }
        let cost = |[lower, upper]: &[Side; 2]| {
            let is_inexact = lower.has_large_coefficient && upper.has_large_coefficient;
            (is_inexact, lower.rows * upper.rows - lower.rows - upper.rows)
        };
        sides.into_iter().min_by_key(|(_, sides)| cost(sides)).map(|(monomial, _)| monomial.clone())
    }

    fn eliminate(&mut self, unknown: Monomial) -> Result<(), Stop> {
        let (lower, upper) = self.take_bounds(&unknown);
        self.budget = self.budget.checked_sub(lower.len() * upper.len()).ok_or(Stop::TooLarge)?;
        for floor in &lower {
            for ceiling in &upper {
                self.combine(floor, ceiling)?;
            }
        }
        self.removals.push(Removal::Eliminated { unknown, lower, upper });
        Ok(())
    }

    /// Removes the rows that mention `unknown`: its lower bounds and its upper bounds.
    fn take_bounds(&mut self, unknown: &Monomial) -> (Vec<Bound>, Vec<Bound>) {
        let (mut lower, mut upper) = (Vec::new(), Vec::new());
        let mentions = |terms: &Terms, _: &mut Entry| terms.iter().any(|(monomial, _)| monomial == unknown);
        for (terms, entry) in self.rows.extract_if(.., mentions) {
            let row = entry.row(terms);
            let coefficient = row.polynomial.coefficient(unknown).cloned().unwrap_or_default();
            let side = if coefficient.is_positive() { &mut lower } else { &mut upper };
            side.push(Bound { weight: coefficient.abs(), row });
        }
        (lower, upper)
    }

    fn combine(&mut self, floor: &Bound, ceiling: &Bound) -> Result<(), Stop> {
        let polynomial =
            floor.row.polynomial.clone().scaled(&ceiling.weight).plus_multiple(&floor.weight, &ceiling.row.polynomial);
        let premises = [(ceiling.weight.clone(), floor.row.derivation), (floor.weight.clone(), ceiling.row.derivation)];
        let derivation = self.history.record(Step::Combined(premises));
        self.insert(Row { polynomial, derivation })
    }

    /// Gives each unknown the value nearest to zero that its bounds allow.
    fn back_substitute(&self) -> Outcome {
        let mut model = Model::new();
        for removal in self.removals.iter().rev() {
            match removal {
                Removal::Shifted { unknown, shift } => {
                    let shift = shift.value(&model);
                    *model.entry(unknown.clone()).or_default() += shift;
                }
                Removal::Eliminated { unknown, lower, upper } => {
                    let value = match (tightest(lower, &model), tightest(upper, &model)) {
                        (Some((down, floor)), Some((up, ceiling))) if -&down > up => {
                            return Outcome::Undecided(self.gap(floor, ceiling));
                        }
                        (Some((down, _)), _) if down.is_negative() => -down,
                        (_, Some((up, _))) if up.is_negative() => up,
                        _ => continue,
                    };
                    model.insert(unknown.clone(), value);
                }
            }
        }
        Outcome::Solved(model)
    }

    fn gap(&self, floor: &Bound, ceiling: &Bound) -> Gap {
        let lower = self.history.polynomial(floor.row.derivation);
        let upper = self.history.polynomial(ceiling.row.derivation);
        let room: BigInt = (&floor.weight - 1) * (&ceiling.weight - 1);
        let greatest = (&room - 1) / &ceiling.weight;
        let roomy = upper.scaled(&floor.weight).plus_multiple(&ceiling.weight, &lower).offset(-room);
        Gap { roomy, lower, greatest }
    }
}

/// How far the unknown may move from zero towards these bounds, and the bound that stops it.
fn tightest<'b>(bounds: &'b [Bound], model: &Model) -> Option<(BigInt, &'b Bound)> {
    let distances = bounds.iter().map(|bound| (bound.row.polynomial.value(model).div_floor(&bound.weight), bound));
    distances.min_by(|one, other| one.0.cmp(&other.0))
}
