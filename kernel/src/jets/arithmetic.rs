//! What each jet computes, on integers.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive};
use std::ops::{BitAnd, BitOr, BitXor};

/// No jet makes a number of more bits, which keeps each one short.
const MOST_BITS: u64 = 1 << 24;

/// A function of one argument gets it as both operands. A test gives the index of its constructor: `true`, `false`,
/// or `Eq`, `Lt`, `Gt`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Operation {
    Convert,
    Successor,
    Half,
    IsEven,
    Add,
    Subtract,
    Multiply,
    /// Rounds down, and `a / 0` is 0.
    Divide,
    /// Has the sign of the divisor, and `a mod 0` is `a`.
    Modulo,
    /// As `Divide`, but rounds towards zero.
    Quotient,
    /// As `Modulo`, but has the sign of the dividend.
    Remainder,
    /// A negative exponent gives 0.
    Power,
    Gcd,
    Minimum,
    Maximum,
    Compare,
    Equal,
    AtMost,
    Less,
    And,
    Or,
    Xor,
    /// Multiplies by a power of two, or for a negative count divides by one, rounding down.
    ShiftLeft,
    ShiftRight,
}

impl Operation {
    /// The result, unless it may need more bits than both operands together.
    #[inline]
    pub fn on<N>(self, a: N, b: N) -> Option<N>
    where
        N: Integer + Signed + From<u8> + BitAnd<Output = N> + BitOr<Output = N> + BitXor<Output = N>,
    {
        let truth = |holds: bool| N::from(u8::from(!holds));
        Some(match self {
            Operation::Convert => a,
            Operation::Successor => a + N::one(),
            Operation::Half => a.div_floor(&N::from(2)),
            Operation::IsEven => truth(a.is_even()),
            Operation::Add => a + b,
            Operation::Subtract => a - b,
            Operation::Multiply => a * b,
            Operation::Divide | Operation::Quotient if b.is_zero() => b,
            Operation::Modulo | Operation::Remainder if b.is_zero() => a,
            Operation::Divide => a.div_floor(&b),
            Operation::Modulo => a.mod_floor(&b),
            Operation::Quotient => a / b,
            Operation::Remainder => a % b,
            Operation::Gcd => a.gcd(&b),
            Operation::Minimum => a.min(b),
            Operation::Maximum => a.max(b),
            Operation::Compare => N::from(u8::from(a < b) + 2 * u8::from(a > b)),
            Operation::Equal => truth(a == b),
            Operation::AtMost => truth(a <= b),
            Operation::Less => truth(a < b),
            Operation::And => a & b,
            Operation::Or => a | b,
            Operation::Xor => a ^ b,
            Operation::Power | Operation::ShiftLeft | Operation::ShiftRight => return None,
        })
    }

    /// The result, unless it may be too large.
    pub fn on_big(self, a: BigInt, b: BigInt) -> Option<BigInt> {
        let count = b.magnitude().to_u32();
        match self {
            _ if a.bits() + b.bits() > MOST_BITS => None,
            Operation::Power if b.is_negative() => Some(BigInt::ZERO),
            Operation::Power => {
                count.filter(|&count| a.bits() * u64::from(count) <= MOST_BITS).map(|count| a.pow(count))
            }
            Operation::ShiftRight => Operation::ShiftLeft.on_big(a, -b),
            Operation::ShiftLeft if b.is_negative() => Some(a >> count?),
            Operation::ShiftLeft => {
                count.filter(|&count| a.bits() + u64::from(count) <= MOST_BITS).map(|count| a << count)
            }
            _ => self.on(a, b),
        }
    }
}
