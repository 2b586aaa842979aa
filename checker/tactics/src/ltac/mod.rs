//! Ltac: its values, its interpreter, and the arguments that it hands to primitive tactics.

mod application;
mod call;
mod delayed;
mod expression;
pub(crate) mod interpreter;
mod matching;
pub(crate) mod outcome;
pub mod progress;
mod scope;
pub(crate) mod tacticals;
mod value;

pub use call::{Call, FromArg, Generalization, InAs};
pub use delayed::Delayed;
pub use scope::Scope;
pub use value::{Closure, Value};
