//! Each operation on integers. Which definition it stands for is tested with the built-in library.

use super::arithmetic::Operation::{self, *};
use num_bigint::BigInt;

/// The results on `(7, 2)`, `(-7, 2)`, `(7, -2)`, `(6, 6)` and `(6, 0)`.
const RESULTS: [(Operation, [i128; 5]); 24] = [
    (Convert, [7, -7, 7, 6, 6]),
    (Successor, [8, -6, 8, 7, 7]),
    (Half, [3, -4, 3, 3, 3]),
    (IsEven, [1, 1, 1, 0, 0]),
    (Add, [9, -5, 5, 12, 6]),
    (Subtract, [5, -9, 9, 0, 6]),
    (Multiply, [14, -14, -14, 36, 0]),
    (Divide, [3, -4, -4, 1, 0]),
    (Modulo, [1, 1, -1, 0, 6]),
    (Quotient, [3, -3, -3, 1, 0]),
    (Remainder, [1, -1, 1, 0, 6]),
    (Power, [49, 49, 0, 46656, 1]),
    (Gcd, [1, 1, 1, 6, 6]),
    (Minimum, [2, -7, -2, 6, 0]),
    (Maximum, [7, 2, 7, 6, 6]),
    (Compare, [2, 1, 2, 0, 2]),
    (Equal, [1, 1, 1, 0, 1]),
    (AtMost, [1, 0, 1, 0, 1]),
    (Less, [1, 0, 1, 1, 1]),
    (And, [2, 0, 6, 6, 0]),
    (Or, [7, -5, -1, 6, 6]),
    (Xor, [5, -5, -7, 0, 6]),
    (ShiftLeft, [28, -28, 1, 384, 6]),
    (ShiftRight, [1, -2, 28, 0, 6]),
];

#[test]
fn operations_give_the_same_results_on_small_and_big_integers() {
    for (row, (operation, results)) in RESULTS.into_iter().enumerate() {
        for ((a, b), result) in [(7, 2), (-7, 2), (7, -2), (6, 6), (6, 0)].into_iter().zip(results) {
            assert_eq!(operation.on_big(a.into(), b.into()), Some(result.into()), "row {row} on {a} and {b}");
            assert!(operation.on(a, b).is_none_or(|small| small == result), "row {row} on {a} and {b}");
        }
    }
}

#[test]
fn no_result_has_more_than_two_to_the_24_bits() {
    let (one, most) = (BigInt::from(1), 1u32 << 24);
    let widest = ShiftLeft.on_big(one.clone(), (most - 1).into()).unwrap();
    assert!(ShiftLeft.on_big(one.clone(), most.into()).is_none());
    assert!(Power.on_big(4.into(), (most / 2).into()).is_none());
    assert!(Add.on_big(widest.clone(), BigInt::ZERO).is_some());
    assert!(Add.on_big(widest.clone(), one).is_none() && Add.on_big(widest.clone(), widest).is_none());
}
