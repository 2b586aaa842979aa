//! Arithmetic propositions as data, and the constraints that they give.
//!
//! `Coq.micromega.Formulas` has the same syntax and the same translation. A certificate cites facts by position, so
//! the two must agree on the shape of every constraint.

use std::rc::Rc;

use num_bigint::BigInt;
use quod_kernel::{Term, with_stack};

use super::solver::{Atom, Constraint, FactSupply, Polynomial};

/// A type of numbers, in the order of the library's constructors.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Domain {
    Nat,
    Positive,
    N,
    Z,
}

impl Domain {
    pub fn least(self) -> Option<u8> {
        match self {
            Domain::Nat | Domain::N => Some(0),
            Domain::Positive => Some(1),
            Domain::Z => None,
        }
    }
}

/// In the order of the library's constructors.
#[derive(Clone, Copy)]
pub enum Relation {
    Equal,
    AtMost,
    Below,
    AtLeast,
    Above,
}

/// A term of some domain. Only `Z` has `Opposite` and `Embedded`, and only the others have `Successor`.
#[derive(Clone, PartialEq)]
pub enum Expression {
    Atom(Atom),
    Literal(BigInt),
    Successor(Rc<Expression>),
    Plus(Rc<[Expression; 2]>),
    Times(Rc<[Expression; 2]>),
    Opposite(Rc<Expression>),
    Embedded(Domain, Rc<Expression>),
}

impl Expression {
    pub fn plus(self, other: Expression) -> Expression {
        Expression::Plus(Rc::new([self, other]))
    }

    pub fn times(self, other: Expression) -> Expression {
        Expression::Times(Rc::new([self, other]))
    }

    /// Whether this or some subexpression passes `test`.
    pub fn contains(&self, test: &impl Fn(&Expression) -> bool) -> bool {
        test(self)
            || with_stack(|| match self {
                Expression::Atom(_) | Expression::Literal(_) => false,
                Expression::Successor(inner) | Expression::Opposite(inner) | Expression::Embedded(_, inner) => {
                    inner.contains(test)
                }
                Expression::Plus(parts) | Expression::Times(parts) => parts.iter().any(|part| part.contains(test)),
            })
    }

    /// The value, if the kernel can compute it: `x - x` has none.
    pub fn closed_value(&self) -> Option<BigInt> {
        (!self.contains(&|part| matches!(part, Expression::Atom(_)))).then(|| self.polynomial().constant)
    }

    fn polynomial(&self) -> Polynomial {
        with_stack(|| match self {
            Expression::Atom(atom) => Polynomial::atom(*atom),
            Expression::Literal(value) => Polynomial::constant(value.clone()),
            Expression::Successor(inner) => inner.polynomial().offset(1),
            Expression::Plus(parts) => parts[0].polynomial().plus(&parts[1].polynomial()),
            Expression::Times(parts) => parts[0].polynomial().times(&parts[1].polynomial()),
            Expression::Opposite(inner) => inner.polynomial().negated(),
            Expression::Embedded(_, inner) => inner.polynomial(),
        })
    }
}

/// In the order of the library's constructors.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Connective {
    And,
    Or,
    Implies,
}

#[derive(Clone)]
pub enum Formula {
    Truth,
    Falsity,
    /// A proposition of which nothing is known, not even that it is the same as another.
    Unknown(Term),
    Compare(Domain, Relation, Rc<[Expression; 2]>),
    Connect(Connective, Rc<[Formula; 2]>),
}

impl Formula {
    pub fn connect(connective: Connective, left: Formula, right: Formula) -> Formula {
        Formula::Connect(connective, Rc::new([left, right]))
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self, Formula::Unknown(_))
    }

    /// Whether some comparison in it passes `test`.
    pub fn compares(&self, test: &impl Fn(Domain, &[Expression; 2]) -> bool) -> bool {
        match self {
            Formula::Truth | Formula::Falsity | Formula::Unknown(_) => false,
            Formula::Compare(domain, _, sides) => test(*domain, sides),
            Formula::Connect(_, parts) => with_stack(|| parts.iter().any(|part| part.compares(test))),
        }
    }

    /// What follows from the formula if `wanted` is true, and from its failure otherwise.
    pub fn constraint(&self, wanted: bool, supply: &mut FactSupply) -> Constraint {
        let mut verdict =
            |is_possible| Constraint::Nonnegative(supply.fresh(), Polynomial::constant(i8::from(is_possible) - 1));
        match self {
            Formula::Truth => verdict(wanted),
            Formula::Falsity => verdict(!wanted),
            Formula::Unknown(_) => verdict(true),
            Formula::Compare(_, relation, sides) => {
                let difference = sides[0].polynomial().plus(&sides[1].polynomial().negated());
                relation.constraint(wanted, difference, supply)
            }
            Formula::Connect(connective, parts) => with_stack(|| {
                let left = parts[0].constraint(wanted != (*connective == Connective::Implies), supply);
                let parts = Box::new([left, parts[1].constraint(wanted, supply)]);
                if wanted == (*connective == Connective::And) {
                    Constraint::Both(parts)
                } else {
                    Constraint::Either(supply.fresh(), parts)
                }
            }),
        }
    }
}

impl Relation {
    fn constraint(self, wanted: bool, difference: Polynomial, supply: &mut FactSupply) -> Constraint {
        let polynomial = match (self, wanted) {
            (Relation::Equal, _) => {
                let halves =
                    if wanted { [Relation::AtLeast, Relation::AtMost] } else { [Relation::Above, Relation::Below] };
                let parts = Box::new(halves.map(|half| half.constraint(true, difference.clone(), supply)));
                return if wanted { Constraint::Equation(parts) } else { Constraint::Either(supply.fresh(), parts) };
            }
            (Relation::AtLeast, true) | (Relation::Below, false) => difference,
            (Relation::Above, true) | (Relation::AtMost, false) => difference.offset(-1),
            (Relation::AtMost, true) | (Relation::Above, false) => difference.negated(),
            (Relation::Below, true) | (Relation::AtLeast, false) => difference.negated().offset(-1),
        };
        Constraint::Nonnegative(supply.fresh(), polynomial)
    }
}
