//! `Number Notation` and `String Notation`: literals that a script's own functions read and write.

use num_bigint::{BigInt, BigUint, Sign};
use quod_kernel::{Kind, Name, Path, Term};
use serde::{Deserialize, Serialize};

use super::numeral;
use super::text::{self, BYTE, constructor};
use crate::{Engine, Global, Result, World, fail};

/// The type through which the functions of a notation see a literal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Carrier {
    /// `Number.uint`
    Unsigned,
    /// `Number.int`
    Signed,
    Z,
    Byte,
    /// `list byte`
    Bytes,
}

/// A function from or to a carrier.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Conversion {
    pub function: Global,
    pub carrier: Carrier,
    /// Its result is an `option`.
    pub is_partial: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct LiteralNotation {
    pub scope: Name,
    /// The type that the values have once it is unfolded.
    pub inductive: Path,
    pub parser: Conversion,
    pub printer: Conversion,
}

pub(crate) enum Literal {
    Number(BigInt),
    Text(String),
}

fn number_type(name: &str) -> Path {
    Path::new("Coq.Init.Number", name)
}

fn list_type() -> Path {
    Path::new("Coq.Init.Datatypes", "list")
}

/// A `Decimal.uint`, whose constructors are the end and then the ten digits, most significant outermost.
fn encode_digits(number: &BigUint) -> Term {
    let digits = Path::new("Coq.Init.Decimal", "uint");
    let prepend = |rest, digit: u8| Term::app(Term::construct(digits, u32::from(digit) + 1), [rest]);
    number.to_radix_le(10).into_iter().fold(Term::construct(digits, 0), prepend)
}

fn decode_digits(mut term: &Term, radix: u32) -> Option<BigInt> {
    let mut number = BigInt::ZERO;
    while let Some(digit) = constructor(term)?.checked_sub(1) {
        (number, term) = (number * radix + digit, term.args().first()?);
    }
    Some(number)
}

/// The radix and the contents of a value of one of the types of `Number`, which are decimal or hexadecimal.
fn in_radix(term: &Term) -> Option<(u32, &Term)> {
    Some((if constructor(term)? == 0 { 10 } else { 16 }, term.args().first()?))
}

impl Carrier {
    pub(crate) fn all(is_text: bool) -> &'static [Carrier] {
        if is_text { &[Carrier::Bytes, Carrier::Byte] } else { &[Carrier::Signed, Carrier::Unsigned, Carrier::Z] }
    }

    pub(crate) fn is_text(self) -> bool {
        Carrier::all(true).contains(&self)
    }

    pub(crate) fn ty(self) -> Term {
        match self {
            Carrier::Unsigned => Term::ind(number_type("uint")),
            Carrier::Signed => Term::ind(number_type("signed_int")),
            Carrier::Z => Term::ind(*numeral::Z),
            Carrier::Byte => Term::ind(*BYTE),
            Carrier::Bytes => Term::app(Term::ind(list_type()), [Term::ind(*BYTE)]),
        }
    }

    fn encode(self, literal: &Literal) -> Option<Term> {
        let decimal = |ty, digits| Term::app(Term::construct(number_type(ty), 0), [digits]);
        let byte = |code: u8| Term::construct(*BYTE, code.into());
        match (self, literal) {
            (Carrier::Unsigned, Literal::Number(number)) => Some(decimal("uint", encode_digits(&number.to_biguint()?))),
            (Carrier::Signed, Literal::Number(number)) => {
                let signed = Path::new("Coq.Init.Decimal", "signed_int");
                let sign = Term::construct(signed, (number.sign() == Sign::Minus).into());
                Some(decimal("signed_int", Term::app(sign, [encode_digits(number.magnitude())])))
            }
            (Carrier::Z, Literal::Number(number)) => Some(numeral::encode_signed(*numeral::Z, number)),
            (Carrier::Byte, Literal::Text(text)) => text::read_byte(text).map(byte),
            (Carrier::Bytes, Literal::Text(text)) => {
                let [nil, cons] =
                    [0, 1].map(|index| Term::app(Term::construct(list_type(), index), [Term::ind(*BYTE)]));
                Some(text.bytes().rev().fold(nil, |rest, code| Term::app(cons.clone(), [byte(code), rest])))
            }
            _ => None,
        }
    }

    fn decode(self, mut term: &Term) -> Option<Literal> {
        let byte = |term: &Term| u8::try_from(constructor(term)?).ok();
        Some(match self {
            Carrier::Unsigned => Literal::Number(in_radix(term).and_then(|(radix, it)| decode_digits(it, radix))?),
            Carrier::Signed => {
                let (radix, signed) = in_radix(term)?;
                let magnitude = decode_digits(signed.args().first()?, radix)?;
                Literal::Number(if constructor(signed)? == 0 { magnitude } else { -magnitude })
            }
            Carrier::Z => Literal::Number(numeral::decode_signed(term)?),
            Carrier::Byte => Literal::Text(text::write_byte(byte(term)?)),
            Carrier::Bytes => {
                let mut bytes = Vec::new();
                while let (1, [_, first, rest]) = (constructor(term)?, term.args()) {
                    bytes.push(byte(first)?);
                    term = rest;
                }
                Literal::Text(String::from_utf8(bytes).ok()?)
            }
        })
    }
}

impl Conversion {
    /// The value of the function at `argument`, unless that is `None`.
    fn apply(self, world: &World, argument: Term) -> Result<Option<Term>> {
        let call = Term::app(self.function.term(), [argument]);
        let value = Engine::new(world).evaluate_through_opaque(world.section_context(), &call)?;
        Ok(if self.is_partial { constructor(&value).and(value.args().get(1).cloned()) } else { Some(value) })
    }
}

/// Whether `term` is made of constructors and types alone.
fn is_value(term: &Term) -> bool {
    let mut is_value = true;
    term.visit(|part| {
        is_value &= matches!(part.kind(), Kind::App(..) | Kind::Construct(..) | Kind::Ind(_) | Kind::Numeral(_));
        is_value
    });
    is_value
}

impl LiteralNotation {
    pub(crate) fn read(&self, world: &World, literal: &Literal) -> Result<Term> {
        let value = self.parser.carrier.encode(literal).map(|argument| self.parser.apply(world, argument));
        match value.transpose()?.flatten() {
            Some(value) if is_value(&value) => Ok(value),
            Some(value) => fail!(TypeMismatch, "Unexpected term {} while parsing a literal.", value),
            None => fail!(TypeMismatch, "Cannot interpret this literal as a value of type {}.", self.inductive.base()),
        }
    }
}

/// The literal that `term` is, with its scope, by the newest notation for its type that has one for it.
pub(crate) fn write(world: &World, term: &Term) -> Option<(Name, Literal)> {
    let Kind::Construct(inductive, _) = term.head().kind() else { return None };
    let notations = world.literal_notations().iter().rev().filter(|notation| notation.inductive == *inductive);
    notations.take_while(|_| is_value(term)).find_map(|LiteralNotation { scope, printer, .. }| {
        Some((*scope, printer.carrier.decode(&printer.apply(world, term.clone()).ok()??)?))
    })
}

/// The notation by which `scope` reads strings, or else numbers.
pub(crate) fn of_scope<'w>(world: &World<'w>, scope: Name, is_text: bool) -> Option<&'w LiteralNotation> {
    world.literal_notations().iter().find(|it| it.scope == scope && it.parser.carrier.is_text() == is_text)
}
