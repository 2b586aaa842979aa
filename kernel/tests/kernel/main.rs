//! The kernel on hand-built terms, with no elaborator in front of it to catch mistakes first.

mod coinductive;
mod compilation;
mod constraints;
mod conversion;
mod environment;
mod equality;
mod guard;
mod inductive;
mod jets;
mod notation;
mod numbers;
mod records;
mod repetition;
mod scale;
mod terms;
mod transfer;
mod typing;
mod universes;

/// Asserts that a result is an error that matches the pattern.
macro_rules! refused {
    ($result:expr, $error:pat) => {
        match $result.map(drop) {
            Err($error) => {}
            other => panic!("expected {}, found {other:?}", stringify!($error)),
        }
    };
}
use refused;
