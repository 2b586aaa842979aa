//! The types whose values are written as numbers.

use std::cell::RefCell;
use std::sync::LazyLock;

use num_bigint::{BigInt, BigUint, Sign};
use num_traits::{One, ToPrimitive, Zero};
use quod_kernel::{Kind, Name, Numeral, Path, Term};

use crate::World;

/// A type that a scope reads numbers in.
pub struct NumeralType {
    pub scope: Name,
    pub inductive: Path,
    /// `None` for a number that the type lacks.
    pub encode: fn(&BigInt) -> Option<Term>,
    /// `None` for a term that is not made of constructors alone.
    decode: fn(&Term) -> Option<BigInt>,
}

static NAT: LazyLock<Path> = LazyLock::new(|| Path::new("Coq.Init.Datatypes", "nat"));
static POSITIVE: LazyLock<Path> = LazyLock::new(|| Path::new("Coq.Numbers.BinNums", "positive"));
static N: LazyLock<Path> = LazyLock::new(|| Path::new("Coq.Numbers.BinNums", "N"));
pub(super) static Z: LazyLock<Path> = LazyLock::new(|| Path::new("Coq.Numbers.BinNums", "Z"));

static TYPES: LazyLock<[NumeralType; 4]> = LazyLock::new(|| {
    [
        NumeralType { scope: "nat_scope".into(), inductive: *NAT, encode: encode_nat, decode: decode_nat },
        NumeralType {
            scope: "positive_scope".into(),
            inductive: *POSITIVE,
            encode: |number| (number.sign() == Sign::Plus).then(|| encode_positive(number.magnitude())),
            decode: |term| decode_positive(term).map(BigInt::from),
        },
        NumeralType {
            scope: "N_scope".into(),
            inductive: *N,
            encode: |number| (number.sign() != Sign::Minus).then(|| encode_signed(*N, number)),
            decode: decode_signed,
        },
        NumeralType {
            scope: "Z_scope".into(),
            inductive: *Z,
            encode: |number| Some(encode_signed(*Z, number)),
            decode: decode_signed,
        },
    ]
});

/// The type in which `scope` reads numbers, once that type is loaded.
pub(crate) fn of_scope(world: &World, scope: Name) -> Option<&'static NumeralType> {
    TYPES.iter().find(|numerals| numerals.scope == scope && world.inductive(numerals.inductive).is_some())
}

/// The number that `term` is, with its type.
pub fn decode(term: &Term) -> Option<(&'static NumeralType, BigInt)> {
    let inductive = match term.head().kind() {
        Kind::Construct(path, _) => *path,
        Kind::Numeral(numeral) => numeral.inductive,
        _ => return None,
    };
    let numerals = TYPES.iter().find(|numerals| numerals.inductive == inductive)?;
    Some((numerals, (numerals.decode)(term)?))
}

fn encode_nat(number: &BigInt) -> Option<Term> {
    thread_local! {
        /// The values of `nat` from 0 up; each shares the one before it.
        static CHAIN: RefCell<Vec<Term>> = RefCell::new(vec![Term::construct(*NAT, 0)]);
    }
    let number = number.to_biguint()?;
    let Some(length) = number.to_usize().filter(|&length| length <= Numeral::LONGEST_CHAIN) else {
        return Some(Term::numeral(*NAT, number));
    };
    CHAIN.with_borrow_mut(|chain| {
        while chain.len() <= length {
            chain.push(Term::app(Term::construct(*NAT, 1), chain.last().cloned()));
        }
        Some(chain[length].clone())
    })
}

fn decode_nat(mut term: &Term) -> Option<BigInt> {
    let mut successors = 0usize;
    loop {
        match (term.head().kind(), term.args()) {
            (Kind::Construct(_, 0), []) => return Some(successors.into()),
            (Kind::Numeral(numeral), []) => return Some((&numeral.value + successors).into()),
            (Kind::Construct(_, 1), [predecessor]) => (term, successors) = (predecessor, successors + 1),
            _ => return None,
        }
    }
}

/// The constructors of `positive` append a 1, append a 0, and are the leading 1.
fn encode_positive(number: &BigUint) -> Term {
    let [append_one, append_zero, leading] = [0, 1, 2].map(|index| Term::construct(*POSITIVE, index));
    (0..number.bits() - 1).rev().fold(leading, |higher, bit| {
        Term::app(if number.bit(bit) { &append_one } else { &append_zero }.clone(), [higher])
    })
}

fn decode_positive(mut term: &Term) -> Option<BigUint> {
    let (mut number, mut bit) = (BigUint::zero(), 0);
    loop {
        match (term.head().kind(), term.args()) {
            (Kind::Construct(_, 2), []) => return Some(number + (BigUint::one() << bit)),
            (Kind::Construct(_, index), [higher]) => {
                number.set_bit(bit, *index == 0);
                (term, bit) = (higher, bit + 1);
            }
            _ => return None,
        }
    }
}

/// The constructors of `N` and `Z` are zero, the positive numbers and, for `Z`, the negative ones.
pub(super) fn encode_signed(inductive: Path, number: &BigInt) -> Term {
    let index = match number.sign() {
        Sign::NoSign => return Term::construct(inductive, 0),
        Sign::Plus => 1,
        Sign::Minus => 2,
    };
    Term::app(Term::construct(inductive, index), [encode_positive(number.magnitude())])
}

pub(super) fn decode_signed(term: &Term) -> Option<BigInt> {
    match (term.head().kind(), term.args()) {
        (Kind::Construct(_, 0), []) => Some(BigInt::zero()),
        (Kind::Construct(_, index), [magnitude]) => {
            let sign = if *index == 1 { Sign::Plus } else { Sign::Minus };
            Some(BigInt::from_biguint(sign, decode_positive(magnitude)?))
        }
        _ => None,
    }
}
