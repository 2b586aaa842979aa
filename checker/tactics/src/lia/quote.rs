//! Writes a refuted problem as an application of the library's theorem `certified`.

use std::sync::LazyLock;

use num_bigint::{BigInt, BigUint, Sign};
use num_traits::One;
use quod_kernel::{Path, Term, with_stack};

use super::formula::{Connective, Domain, Expression, Formula};
use super::reify::{AtomTerm, Premise};
use super::solver::{Atom, Constraint, Fact, Polynomial, Refutation, Witness};
use crate::logic::reflexivity;

/// The declarations that proofs are made of. Constructors are taken by their positions.
pub struct Checker {
    pub certified: Path,
    atoms: Path,
    polynomial: Path,
    witness: Path,
    refutation: Path,
    unsigned: Path,
    signed: Path,
    relation: Path,
    formula: Path,
    boolean: Path,
}

pub static CHECKER: LazyLock<Checker> = LazyLock::new(|| {
    let polynomials = |name| Path::new("Coq.micromega.Polynomials", name);
    let refutations = |name| Path::new("Coq.micromega.Refutations", name);
    let formulas = |name| Path::new("Coq.micromega.Formulas", name);
    Checker {
        certified: formulas("certified"),
        atoms: polynomials("atoms"),
        polynomial: polynomials("polynomial"),
        witness: refutations("witness"),
        refutation: refutations("refutation"),
        unsigned: formulas("unsigned"),
        signed: formulas("signed"),
        relation: formulas("relation"),
        formula: formulas("formula"),
        boolean: Path::new("Coq.Init.Datatypes", "bool"),
    }
});

fn build(inductive: Path, constructor: u32, arguments: impl IntoIterator<Item = Term>) -> Term {
    Term::app(Term::construct(inductive, constructor), arguments)
}

fn natural(value: impl Into<BigUint>) -> Term {
    Term::numeral(Domain::Nat.inductive(), value.into())
}

fn positive(value: &BigUint) -> Term {
    let ty = Domain::Positive.inductive();
    let digits = (0..value.bits().saturating_sub(1)).rev();
    digits.fold(build(ty, 2, []), |rest, digit| build(ty, u32::from(!value.bit(digit)), [rest]))
}

fn literal(domain: Domain, value: &BigInt) -> Term {
    match (domain, value.sign()) {
        (Domain::Nat, _) => natural(value.magnitude().clone()),
        (Domain::Positive, _) => positive(value.magnitude()),
        (_, Sign::NoSign) => build(domain.inductive(), 0, []),
        (_, Sign::Plus) => build(domain.inductive(), 1, [positive(value.magnitude())]),
        (_, Sign::Minus) => build(domain.inductive(), 2, [positive(value.magnitude())]),
    }
}

/// A proof of `conclusion`. `refutation` refutes `constraints`: those of the premises, then that of its failure.
pub fn proof(
    atoms: &[AtomTerm],
    premises: &[&Premise],
    conclusion: &Formula,
    constraints: &[&Constraint],
    refutation: &Refutation,
) -> Term {
    let mut quoter = Quoter { mentioned: Vec::new(), known: Vec::new() };
    let statement = premises
        .iter()
        .rev()
        .fold(conclusion.clone(), |rest, premise| Formula::connect(Connective::Implies, premise.formula.clone(), rest));
    let statement = quoter.formula(&statement);
    constraints.iter().for_each(|constraint| quoter.learn(constraint));
    let refutation = quoter.refutation(refutation);
    let atoms = quoter.mentioned.iter().rev().fold(build(CHECKER.atoms, 0, []), |rest, &atom| {
        build(CHECKER.atoms, 1 + atoms[atom].domain as u32, [atoms[atom].term.clone(), rest])
    });
    let checked = reflexivity(Term::ind(CHECKER.boolean), build(CHECKER.boolean, 0, []));
    let proofs = premises.iter().map(|premise| premise.proof.clone());
    Term::app(Term::constant(CHECKER.certified), [atoms, statement, refutation, checked].into_iter().chain(proofs))
}

struct Quoter<'c> {
    /// The atoms that the term needs, in its own numbering.
    mentioned: Vec<Atom>,
    /// The checker's facts at this point of the refutation, latest last, with the sides of each disjunction.
    known: Vec<(Fact, &'c [Constraint])>,
}

impl<'c> Quoter<'c> {
    fn position(&mut self, atom: Atom) -> usize {
        self.mentioned.iter().position(|&other| other == atom).unwrap_or_else(|| {
            self.mentioned.push(atom);
            self.mentioned.len() - 1
        })
    }

    fn formula(&mut self, formula: &Formula) -> Term {
        let ty = CHECKER.formula;
        with_stack(|| match formula {
            Formula::Truth => build(ty, 0, []),
            Formula::Falsity => build(ty, 1, []),
            Formula::Unknown(proposition) => build(ty, 2, [proposition.clone()]),
            Formula::Compare(domain, relation, sides) => {
                let [left, right] = sides.each_ref().map(|side| self.expression(*domain, side));
                build(ty, 3 + *domain as u32, [build(CHECKER.relation, *relation as u32, []), left, right])
            }
            Formula::Connect(connective, parts) => {
                build(ty, 7 + *connective as u32, parts.iter().map(|part| self.formula(part)))
            }
        })
    }

    fn expression(&mut self, domain: Domain, expression: &Expression) -> Term {
        let is_signed = domain == Domain::Z;
        // `signed` has no successor, so its sums and products come one place earlier.
        let sum = if is_signed { 2 } else { 3 };
        let mut operands = |parts: &[Expression]| parts.iter().map(|part| self.expression(domain, part)).collect();
        let (constructor, arguments): (u32, Vec<Term>) = match expression {
            Expression::Atom(atom) => (0, vec![natural(self.position(*atom))]),
            Expression::Literal(value) => (1, vec![literal(domain, value)]),
            Expression::Successor(inner) => (2, with_stack(|| operands(std::slice::from_ref(inner)))),
            Expression::Plus(parts) => (sum, with_stack(|| operands(&parts[..]))),
            Expression::Times(parts) => (sum + 1, with_stack(|| operands(&parts[..]))),
            Expression::Opposite(inner) => (4, with_stack(|| operands(std::slice::from_ref(inner)))),
            Expression::Embedded(source, inner) => (5 + *source as u32, vec![self.expression(*source, inner)]),
        };
        if is_signed {
            build(CHECKER.signed, constructor, arguments)
        } else {
            build(CHECKER.unsigned, constructor, [Term::ind(domain.inductive())].into_iter().chain(arguments))
        }
    }

    fn polynomial(&mut self, polynomial: &Polynomial) -> Term {
        let terms = polynomial
            .terms
            .iter()
            .map(|(monomial, coefficient)| (monomial.iter().map(|&atom| self.position(atom)).collect(), coefficient));
        horner(terms.chain([(Vec::new(), &polynomial.constant)]).collect(), 0)
    }

    fn learn(&mut self, constraint: &'c Constraint) {
        constraint.for_each_conjunct(&mut |fact, conjunct| match conjunct {
            Constraint::Either(_, sides) => self.known.push((fact, &sides[..])),
            _ => self.known.push((fact, &[])),
        });
    }

    /// The checker's index of `fact`, and its sides. Were the fact missing, the kernel would refuse the proof.
    fn recall(&self, fact: Fact) -> (Term, &'c [Constraint]) {
        let found = self.known.iter().rev().enumerate().find(|(_, (known, _))| *known == fact);
        let (index, sides) = found.map_or((self.known.len(), &[][..]), |(index, &(_, sides))| (index, sides));
        (natural(index), sides)
    }

    fn witness(&mut self, witness: &Witness) -> Term {
        let ty = CHECKER.witness;
        match witness {
            Witness::Fact(fact) => build(ty, 0, [self.recall(*fact).0]),
            Witness::Type(atom) => build(ty, 1, [natural(self.position(*atom))]),
            Witness::Square(root) => build(ty, 2, [self.polynomial(root)]),
            Witness::Combination(parts) => {
                let scaled = parts.iter().map(|(weight, part)| {
                    let part = self.witness(part);
                    if weight.is_one() { part } else { build(ty, 3, [positive(weight.magnitude()), part]) }
                });
                let sum = scaled.reduce(|sum, part| build(ty, 4, [sum, part]));
                sum.unwrap_or_else(|| self.witness(&Witness::Square(Polynomial::default().into())))
            }
            Witness::Product(parts) => build(ty, 5, parts.iter().map(|part| self.witness(part))),
            Witness::Equation(halves, factor) => {
                build(ty, 6, [self.witness(&halves[0]), self.witness(&halves[1]), self.polynomial(factor)])
            }
        }
    }

    fn refutation(&mut self, refutation: &Refutation) -> Term {
        let ty = CHECKER.refutation;
        let depth = self.known.len();
        with_stack(|| match refutation {
            Refutation::Absurd(witness) => build(ty, 0, [self.witness(witness)]),
            Refutation::Cases(fact, refutations) => {
                let (index, sides) = self.recall(*fact);
                let cases = sides.iter().zip(refutations.iter()).map(|(side, refutation)| {
                    self.learn(side);
                    let case = self.refutation(refutation);
                    self.known.truncate(depth);
                    case
                });
                build(ty, 1, [index].into_iter().chain(cases))
            }
            Refutation::Branch(fact, polynomial, refutations) => {
                self.known.push((*fact, &[]));
                let [above, below] = refutations.each_ref().map(|refutation| self.refutation(refutation));
                self.known.truncate(depth);
                build(ty, 2, [self.polynomial(polynomial), above, below])
            }
        })
    }
}

/// The sum of `terms`, which have distinct lists of factors, all from `position` on.
fn horner(terms: Vec<(Vec<usize>, &BigInt)>, position: usize) -> Term {
    if terms.iter().all(|(factors, _)| factors.is_empty()) {
        let constant = terms.iter().map(|&(_, coefficient)| coefficient).sum();
        return build(CHECKER.polynomial, 0, [literal(Domain::Z, &constant)]);
    }
    let (mut later, mut multiples) = (Vec::new(), Vec::new());
    for (mut factors, coefficient) in terms {
        match factors.iter().position(|&factor| factor == position) {
            Some(index) => {
                factors.remove(index);
                multiples.push((factors, coefficient));
            }
            None => later.push((factors, coefficient)),
        }
    }
    with_stack(|| build(CHECKER.polynomial, 1, [horner(later, position + 1), horner(multiples, position)]))
}
