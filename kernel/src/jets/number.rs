//! Numbers in place of constructors. A type has them if it is shaped like `nat`, `positive`, `N` or `Z`.
//!
//! A value of such a type that consists of constructors alone is always a number, and a small one if it fits.

use super::Evaluator;
use super::arithmetic::Operation;
use super::heap::{SymbolId, Value};
use super::program::{Action, Datatype};
use crate::{Host, Inductive, Kind, Numeral, Path, Term};
use num_bigint::{BigInt, BigUint, Sign};
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive};

/// How the constructors of a type spell numbers.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Notation {
    /// 0, and `n + 1`.
    Unary,
    /// `2n + 1`, `2n`, and 1.
    Binary,
    /// 0, and a binary number.
    Natural,
    /// 0, a binary number, and the negation of one.
    Signed,
}

impl Notation {
    /// The notation of a type, and the type of its fields.
    pub fn of(host: &dyn Host, inductive: &Inductive) -> Option<(Notation, Path)> {
        let path = inductive.path();
        let is_binary =
            |field: Path| host.inductive(field).and_then(fields) == Some(vec![Some(field), Some(field), None]);
        match fields(inductive)?[..] {
            [None, Some(field)] if field == path => Some((Notation::Unary, field)),
            [None, Some(field)] if is_binary(field) => Some((Notation::Natural, field)),
            [None, Some(field), Some(other)] if field == other && is_binary(field) => Some((Notation::Signed, field)),
            _ => is_binary(path).then_some((Notation::Binary, path)),
        }
    }

    /// The number of the constructor that has no field.
    pub fn base(self) -> i64 {
        i64::from(self == Notation::Binary)
    }

    /// The constructor that a number starts with, and its field.
    #[inline]
    pub fn split<N: Integer + Signed + From<i64>>(self, number: N) -> (usize, Option<N>) {
        match self {
            Notation::Binary if number.is_one() => (2, None),
            Notation::Binary => (usize::from(number.is_even()), Some(number / N::from(2))),
            _ if number.is_zero() => (0, None),
            Notation::Unary => (1, Some(number - N::one())),
            _ if number.is_positive() => (1, Some(number)),
            _ => (2, Some(-number)),
        }
    }

    /// The inverse of [`Notation::split`].
    fn join<N: Signed + From<i64>>(self, index: usize, field: N) -> N {
        match self {
            Notation::Unary => field + N::one(),
            Notation::Binary => field * N::from(2) + N::from(i64::from(index == 0)),
            _ if index == 1 => field,
            _ => -field,
        }
    }
}

/// If each constructor has the type `I` or `F -> I`, the `F` of each.
fn fields(inductive: &Inductive) -> Option<Vec<Option<Path>>> {
    let own = Term::ind(inductive.path());
    let fields = inductive.constructors().iter().map(|constructor| match constructor.ty.kind() {
        Kind::Pi(_, domain, codomain) if let (Kind::Ind(field), true) = (domain.kind(), *codomain == own) => {
            Some(Some(*field))
        }
        _ => (constructor.ty == own).then_some(None),
    });
    fields.collect()
}

#[derive(Clone, Copy)]
pub(super) struct NumberType {
    pub path: Path,
    pub notation: Notation,
    /// The type of its constructors' fields.
    pub field: u8,
    pub big: SymbolId,
}

impl Evaluator<'_> {
    pub(super) fn number_type(&self, ty: u8) -> &NumberType {
        &self.numbers[usize::from(ty)]
    }

    /// The value of a number. One below the least of its type gives the least, as `2 - 3` does in `nat`.
    #[inline]
    pub(super) fn encode<N: ToPrimitive + Signed + Into<BigInt>>(&mut self, ty: u8, number: N) -> Value {
        let NumberType { notation, big, .. } = *self.number_type(ty);
        if notation != Notation::Signed && !number.is_positive() {
            return Value::small(ty, notation.base());
        }
        match number.to_i64().filter(|small| small.unsigned_abs() < 1 << Value::SMALL_BITS) {
            Some(small) => Value::small(ty, small),
            None => self.encode_big(big, &number.into()),
        }
    }

    fn encode_big(&mut self, big: SymbolId, number: &BigInt) -> Value {
        let words = [u32::from(number.is_negative())].into_iter().chain(number.iter_u32_digits());
        let words = Vec::from_iter(words.map(|word| Value::small(0, word.into())));
        self.fuel -= words.len() as i64;
        self.heap.object(big, &words)
    }

    /// The type and the number of an evaluated value, if it is a number.
    pub(super) fn decode(&mut self, value: Value) -> Option<(u8, BigInt)> {
        if let Some((ty, small)) = value.as_small() {
            return Some((ty, small.into()));
        }
        let (symbol, words) = self.heap.spine(value);
        let Action::Big(ty) = self.symbols[symbol].action else { return None };
        self.fuel -= words.len() as i64;
        let mut words = words.iter().filter_map(|word| Some(word.as_small()?.1 as u32));
        let sign = if words.next()? == 1 { Sign::Minus } else { Sign::Plus };
        Some((ty, BigInt::from_biguint(sign, BigUint::new(words.collect()))))
    }

    pub(super) fn numeral(&mut self, numeral: &Numeral) -> Option<Value> {
        let ty = self.datatype(numeral.inductive)?.number?;
        (self.number_type(ty).notation == Notation::Unary).then(|| self.encode(ty, BigInt::from(numeral.value.clone())))
    }

    /// The index of the constructor of a number of this type, and its field.
    #[inline]
    pub(super) fn split(&mut self, ty: u8, value: Value) -> Option<(usize, Option<Value>)> {
        let NumberType { notation, field, .. } = *self.number_type(ty);
        if let Some((_, small)) = value.as_small().filter(|(actual, _)| *actual == ty) {
            let (index, rest) = notation.split(small);
            return Some((index, rest.map(|rest| Value::small(field, rest))));
        }
        let (index, rest) = notation.split(self.decode(value).filter(|(actual, _)| *actual == ty)?.1);
        Some((index, rest.map(|rest| self.encode(field, rest))))
    }

    /// A constructor applied to an evaluated field, if that is a number.
    #[inline]
    pub(super) fn join(&mut self, ty: u8, index: usize, field: Value) -> Option<Value> {
        let notation = self.number_type(ty).notation;
        Some(match field.as_small() {
            Some((_, small)) => self.encode(ty, notation.join(index, small)),
            None => {
                let (_, big) = self.decode(field)?;
                self.encode(ty, notation.join(index, big))
            }
        })
    }

    /// Runs a jet on evaluated operands, if they are numbers. In a result type that has none, it picks a constructor.
    pub(super) fn operate(&mut self, operation: Operation, a: Value, b: Value, result: &Datatype) -> Option<Value> {
        let small = a.as_small().zip(b.as_small()).and_then(|((_, a), (_, b))| operation.on(i128::from(a), b.into()));
        match small {
            Some(number) => self.outcome(result, number),
            None => {
                let number = operation.on_big(self.decode(a)?.1, self.decode(b)?.1)?;
                self.outcome(result, number)
            }
        }
    }

    fn outcome<N: ToPrimitive + Signed + Into<BigInt>>(&mut self, result: &Datatype, number: N) -> Option<Value> {
        match result.number {
            Some(ty) => Some(self.encode(ty, number)),
            None => Some(Value::symbol(result.first + number.to_usize()?)),
        }
    }
}
