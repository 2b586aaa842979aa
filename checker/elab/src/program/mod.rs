//! `Program`: terms whose holes become obligations, to be proved apart from them.
//!
//! The commands are in `commands::program`, and the matches that remember equations in `pretype::matches`.

mod coercion;
mod holes;
pub(crate) mod library;
mod shrink;

pub(crate) use holes::Obligation;
pub(crate) use shrink::shrink;
