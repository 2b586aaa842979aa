//! Goals, Ltac, tactics and decision procedures.
//!
//! A goal is an evar: its hypotheses and conclusion are the evar's context and type, and a tactic assigns it a term.
//! Nothing here is trusted: the kernel checks the finished term.

mod lia;
pub mod ltac;
mod table;

pub use ltac::{Call, Closure, Delayed};
pub use table::{Primitive, base_grammar};

pub type Goal = quod_kernel::EvarId;
