//! The solver against an independent checker of its certificates, and against exhaustive search.

use std::collections::BTreeMap;

use num_traits::Signed;

use super::polynomial::Model;
use super::*;

/// The constraints of a test, over atoms without a least element.
#[derive(Default)]
struct Builder {
    supply: FactSupply,
    constraints: Vec<Constraint>,
}

/// The coefficients of the atoms in order, then the constant.
fn linear(numbers: &[i64]) -> Polynomial {
    let (&constant, coefficients) = numbers.split_last().unwrap();
    coefficients.iter().enumerate().fold(Polynomial::constant(constant), |sum, (atom, &coefficient)| {
        sum.plus_multiple(&coefficient.into(), &Polynomial::atom(atom))
    })
}

impl Builder {
    fn inequality(&mut self, polynomial: Polynomial) -> Constraint {
        Constraint::Nonnegative(self.supply.fresh(), polynomial)
    }

    fn nonnegative(mut self, polynomial: Polynomial) -> Builder {
        let constraint = self.inequality(polynomial);
        self.constraints.push(constraint);
        self
    }

    fn zero(mut self, polynomial: Polynomial) -> Builder {
        let halves = [polynomial.clone(), polynomial.negated()].map(|half| self.inequality(half));
        self.constraints.push(Constraint::Equation(Box::new(halves)));
        self
    }

    fn nonzero(mut self, polynomial: Polynomial) -> Builder {
        let sides = [polynomial.clone(), polynomial.negated()].map(|side| self.inequality(side.offset(-1)));
        self.constraints.push(Constraint::Either(self.supply.fresh(), Box::new(sides)));
        self
    }

    fn between(self, low: i64, polynomial: Polynomial, high: i64) -> Builder {
        self.nonnegative(polynomial.clone().offset(-low)).nonnegative(polynomial.negated().offset(high))
    }

    /// A refutation that has passed the checker, or `None` for satisfiable constraints.
    fn refute(&mut self, reasoning: Reasoning) -> Option<Refutation> {
        let problem = Problem { constraints: &self.constraints, least: &[], reasoning, is_interrupted: &|| false };
        match problem.refute(&mut self.supply) {
            Ok(refutation) => {
                check(&refutation, &self.constraints.iter().collect::<Vec<_>>());
                Some(refutation)
            }
            Err(failure) => {
                assert_eq!(failure, Failure::Satisfiable, "{:?}", self.constraints);
                None
            }
        }
    }

    fn refutes(mut self) -> bool {
        self.refute(Reasoning::Linear).is_some()
    }
}

fn check(refutation: &Refutation, constraints: &[&Constraint]) {
    let mut known = BTreeMap::new();
    for constraint in constraints {
        constraint.for_each_conjunct(&mut |fact, conjunct| known.extend([(fact, conjunct)]));
    }
    let check_sides = |refutations: &[Refutation; 2], sides: &[Constraint; 2]| {
        for (refutation, side) in refutations.iter().zip(sides) {
            check(refutation, &[constraints, &[side]].concat());
        }
    };
    match refutation {
        Refutation::Absurd(witness) => {
            let sum = witnessed(witness, &known);
            assert!(sum.terms.is_empty() && sum.constant.is_negative(), "{sum:?} is not absurd");
        }
        Refutation::Cases(fact, refutations) => {
            let Constraint::Either(_, sides) = known[fact] else { panic!("{fact:?} is no disjunction") };
            check_sides(refutations, sides);
        }
        Refutation::Branch(fact, polynomial, refutations) => {
            let sides = [polynomial.clone(), polynomial.clone().negated().offset(-1)];
            check_sides(refutations, &sides.map(|side| Constraint::Nonnegative(*fact, side)));
        }
    }
}

fn witnessed(witness: &Witness, known: &BTreeMap<Fact, &Constraint>) -> Polynomial {
    match witness {
        Witness::Fact(fact) => {
            let Constraint::Nonnegative(_, polynomial) = known[fact] else { panic!("{fact:?} is no inequality") };
            polynomial.clone()
        }
        Witness::Type(atom) => panic!("atom {atom} has no least element"),
        Witness::Square(root) => root.times(root),
        Witness::Combination(parts) => parts.iter().fold(Polynomial::default(), |sum, (weight, part)| {
            assert!(weight.is_positive());
            sum.plus_multiple(weight, &witnessed(part, known))
        }),
        Witness::Product(parts) => witnessed(&parts[0], known).times(&witnessed(&parts[1], known)),
        Witness::Equation(halves, factor) => {
            let half = witnessed(&halves[0], known);
            assert_eq!(half, witnessed(&halves[1], known).negated());
            half.times(factor)
        }
    }
}

#[test]
fn an_even_number_is_not_odd() {
    assert!(Builder::default().zero(linear(&[1, -2, 0, 0])).zero(linear(&[1, 0, -2, -1])).refutes());
}

#[test]
fn equations_without_a_unit_coefficient_are_solved() {
    assert!(!Builder::default().zero(linear(&[6, 10, 15, -1])).refutes());
    assert!(Builder::default().zero(linear(&[6, 10, 15, -1])).zero(linear(&[0, 0, 1, -2, 0])).refutes());
}

#[test]
fn a_region_without_integer_points_needs_branching() {
    let region = Builder::default().between(27, linear(&[11, 13, 0]), 45).between(-10, linear(&[7, -9, 0]), 4);
    assert!(region.refutes());
}

#[test]
fn an_unbounded_region_without_integer_points_refutes() {
    let prism = Builder::default().between(27, linear(&[11, 13, -24, 0]), 45).between(-10, linear(&[7, -9, 2, 0]), 4);
    assert!(prism.refutes());
}

#[test]
fn coefficients_may_exceed_a_machine_word() {
    let multiple = Polynomial::atom(0).scaled(&BigInt::from(10).pow(40));
    assert!(Builder::default().between(1, multiple, i64::MAX).refutes());
}

#[test]
fn irrelevant_disjunctions_leave_no_trace() {
    let relevant = Builder::default().between(0, linear(&[1, 0]), 0).nonzero(linear(&[1, 0]));
    let mut builder = (1..40).fold(relevant, |builder, atom| builder.nonzero(Polynomial::atom(atom)));
    let cited = builder.refute(Reasoning::Linear).unwrap().cited_facts();
    assert_eq!(builder.constraints.iter().filter(|constraint| constraint.is_among(&cited)).count(), 3);
}

#[test]
fn equations_and_bounds_reach_under_products() {
    let [x, y, z] = [0, 1, 2].map(Polynomial::atom);
    let substituted = Builder::default().zero(linear(&[1, -1, 0])).nonzero(x.times(&z).plus(&y.times(&z).negated()));
    assert!(substituted.refutes());
    let signs = Builder::default().nonnegative(x.clone()).nonnegative(y.clone());
    assert!(signs.nonnegative(x.times(&y).negated().offset(-1)).refutes());
}

#[test]
fn only_nonlinear_reasoning_knows_squares() {
    let x = Polynomial::atom(0);
    let mut builder = Builder::default().nonnegative(x.times(&x).negated().offset(-1));
    assert!(builder.refute(Reasoning::Linear).is_none());
    assert!(builder.refute(Reasoning::Nonlinear).is_some());
}

#[test]
fn verdicts_agree_with_exhaustive_search() {
    const RADIUS: i64 = 3;
    let mut state: u64 = 1;
    let mut random = |radius: i64| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        i64::try_from(state >> 33).unwrap() % (2 * radius + 1) - radius
    };
    let range = || -RADIUS..=RADIUS;
    let points = range().flat_map(|x| range().flat_map(move |y| range().map(move |z| [x, y, z])));
    let models: Vec<Model> =
        points.map(|point| (0..3).map(|atom| ([atom][..].into(), point[atom].into())).collect()).collect();
    let mut refuted = 0;
    for _ in 0..400 {
        let mut builder =
            (0..3).fold(Builder::default(), |builder, atom| builder.between(-RADIUS, Polynomial::atom(atom), RADIUS));
        for _ in 0..3 {
            let polynomial = linear(&[random(9), random(9), random(9), random(12)]);
            builder = match random(3) {
                -3 => builder.zero(polynomial),
                -2 => builder.nonzero(polynomial),
                -1 => builder.nonnegative(polynomial),
                width => builder.between(0, polynomial, width + 2),
            };
        }
        let is_satisfiable = models.iter().any(|model| builder.constraints.iter().all(|it| it.is_satisfied(model)));
        assert_eq!(builder.refute(Reasoning::Linear).is_none(), is_satisfiable, "{:?}", builder.constraints);
        refuted += usize::from(!is_satisfiable);
    }
    assert!((50..350).contains(&refuted), "{refuted} refutations test too little of one verdict");
}
