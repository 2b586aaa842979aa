//! Reads the terms of a ring as expressions of the library's checker, whose meaning is convertible to them.
//!
//! As in Rocq, nothing is unfolded, and atoms are told apart by their syntax.

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};
use quod_elab::notation::numeral;
use quod_elab::{Engine, Result};
use quod_kernel::{Kind, Path, Term, with_stack};

use super::structure::{Constants, Structure, checker};
use crate::lia::Polynomial;

/// A greater power is an atom.
const GREATEST_EXPONENT: u32 = 1024;

/// The constructors of the library's `expression`, in order.
#[derive(Clone, Copy)]
enum Node {
    Atom,
    Literal,
    Zero,
    One,
    Plus,
    Times,
    Minus,
    Opposite,
}

#[derive(Clone)]
pub(super) struct Expression {
    pub quoted: Term,
    pub polynomial: Polynomial,
}

pub(super) struct Reifier<'a, 'w> {
    pub engine: &'a Engine<'w>,
    pub ring: &'a Structure,
    /// In order of first occurrence.
    pub atoms: Vec<Term>,
    expression_type: Path,
    coefficient_type: Term,
}

pub(super) fn integer_operation(name: &str) -> Term {
    Term::constant(Path::new("Coq.ZArith.BinIntDef", &format!("Z.{name}")))
}

impl<'a, 'w> Reifier<'a, 'w> {
    pub fn new(engine: &'a Engine<'w>, ring: &'a Structure) -> Self {
        let (expression_type, coefficient_type) = (checker("expression"), ring.coefficient_type());
        Reifier { engine, ring, atoms: Vec::new(), expression_type, coefficient_type }
    }

    /// The checker's list of the atoms met so far.
    pub fn quoted_atoms(&self) -> Term {
        let [none, more] =
            [0, 1].map(|index| Term::app(Term::construct(checker("atoms"), index), [self.ring.carrier.clone()]));
        self.atoms.iter().rev().fold(none, |later, atom| Term::app(more.clone(), [atom.clone(), later]))
    }

    pub fn read(&mut self, term: &Term) -> Result<Expression> {
        self.engine.world.check_interrupt()?;
        let ring = self.ring;
        if let (Constants::Numerals(_), Some((_, value))) = (ring.constants, numeral::decode(term)) {
            return Ok(self.node(Node::Literal, [term.clone()], Polynomial::constant(value)));
        }
        for (constant, node, value) in [(&ring.zero, Node::Zero, 0), (&ring.one, Node::One, 1)] {
            if self.engine.same_term(term, constant) {
                return Ok(self.node(node, [], Polynomial::constant(value)));
            }
        }
        for (operator, node) in [(&ring.add, Node::Plus), (&ring.mul, Node::Times), (&ring.sub, Node::Minus)] {
            if let Some([left, right]) = self.operands(term, operator) {
                let (left, right) = with_stack(|| (self.read(left), self.read(right)));
                return Ok(self.binary(node, left?, &right?));
            }
        }
        if let Some([inner]) = self.operands(term, &ring.opp) {
            let inner = with_stack(|| self.read(inner))?;
            return Ok(self.node(Node::Opposite, [inner.quoted], inner.polynomial.negated()));
        }
        Ok(with_stack(|| self.derived(term))?.unwrap_or_else(|| self.atom(term)))
    }

    /// `S`, `Z.succ`, and `Z.pow` with a numeral for its exponent, each as what it computes to.
    fn derived(&mut self, term: &Term) -> Result<Option<Expression>> {
        let (Constants::Numerals(numerals), one) = (self.ring.constants, &self.ring.one) else { return Ok(None) };
        let is = |name| self.ring.is_integers() && *term.head() == integer_operation(name);
        let (left, right) = match term.args() {
            [inner] if numerals.inductive.base() == "nat" && matches!(term.head().kind(), Kind::Construct(..)) => {
                (one, inner)
            }
            [inner] if is("succ") => (inner, one),
            [base, exponent] if is("pow") => {
                return numeral::decode(exponent).map_or(Ok(None), |(_, exponent)| self.power(base, &exponent));
            }
            _ => return Ok(None),
        };
        let (left, right) = (self.read(left)?, self.read(right)?);
        Ok(Some(self.binary(Node::Plus, left, &right)))
    }

    fn power(&mut self, base: &Term, exponent: &BigInt) -> Result<Option<Expression>> {
        if exponent.is_negative() {
            return self.read(&self.ring.zero).map(Some);
        }
        let Some(exponent) = exponent.to_u32().filter(|&exponent| exponent <= GREATEST_EXPONENT) else {
            return Ok(None);
        };
        let (base, mut power) = (self.read(base)?, self.read(&self.ring.one)?);
        for _ in 0..exponent {
            self.engine.world.check_interrupt()?;
            power = self.binary(Node::Times, base.clone(), &power);
        }
        Ok(Some(power))
    }

    /// The arguments to which `term` applies `operator`, which may have arguments of its own.
    fn operands<'t, const N: usize>(&self, term: &'t Term, operator: &Term) -> Option<&'t [Term; N]> {
        let (own, operands) = term.args().split_last_chunk()?;
        let is_same = |(one, other)| self.engine.same_term(one, other);
        let mut parts = own.iter().zip(operator.args()).chain([(term.head(), operator.head())]);
        (own.len() == operator.args().len() && parts.all(is_same)).then_some(operands)
    }

    fn atom(&mut self, term: &Term) -> Expression {
        let position = self.atoms.iter().position(|atom| self.engine.same_term(atom, term)).unwrap_or_else(|| {
            self.atoms.push(term.clone());
            self.atoms.len() - 1
        });
        let quoted = Term::numeral(Path::new("Coq.Init.Datatypes", "nat"), position.into());
        self.node(Node::Atom, [quoted], Polynomial::atom(position))
    }

    fn binary(&self, node: Node, left: Expression, right: &Expression) -> Expression {
        let polynomial = match node {
            Node::Times => left.polynomial.times(&right.polynomial),
            Node::Minus => left.polynomial.plus_multiple(&BigInt::from(-1), &right.polynomial),
            _ => left.polynomial.plus(&right.polynomial),
        };
        self.node(node, [left.quoted, right.quoted.clone()], polynomial)
    }

    fn node<const N: usize>(&self, node: Node, arguments: [Term; N], mut polynomial: Polynomial) -> Expression {
        if matches!(self.ring.constants, Constants::Booleans) {
            polynomial.constant = polynomial.constant.bit(0).into();
            polynomial.terms.retain(|(_, coefficient)| coefficient.bit(0));
            polynomial.terms.iter_mut().for_each(|(_, coefficient)| *coefficient = 1.into());
        }
        let arguments = [self.coefficient_type.clone()].into_iter().chain(arguments);
        Expression { quoted: Term::app(Term::construct(self.expression_type, node as u32), arguments), polynomial }
    }
}
