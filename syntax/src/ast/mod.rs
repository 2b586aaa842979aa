//! Syntax trees. Spans are never serialised, so a tree's fingerprint ignores layout and comments.

mod command;
mod name;
mod query;
mod tactic;
mod term;

pub use command::*;
pub use name::*;
pub use query::*;
pub use tactic::*;
pub use term::*;
