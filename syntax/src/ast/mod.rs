//! Syntax trees. Spans are never serialised, so a tree's fingerprint ignores layout and comments.

mod command;
mod module;
mod name;
mod notation;
mod query;
mod tactic;
mod term;

pub use command::*;
pub use module::*;
pub use name::*;
pub use notation::*;
pub use query::*;
pub use tactic::*;
pub use term::*;
