//! Ltac: its values, its interpreter, and the arguments that it hands to primitive tactics.

mod call;
mod delayed;
mod scope;
mod value;

pub use call::{Call, FromArg, Generalization, InAs};
pub use delayed::{Delayed, TermPattern};
pub use scope::Scope;
pub use value::{Closure, Value};
