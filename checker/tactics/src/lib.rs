//! Goals, Ltac, tactics and decision procedures.
//!
//! A goal is an evar: its hypotheses and conclusion are the evar's context and type, and a tactic assigns it a term.
//! Nothing here is trusted: the kernel checks the finished term.

pub mod goal;
mod lia;
pub mod logic;
pub mod ltac;
mod proof;
mod ring;
mod search;
mod table;
pub mod tactics;

pub use goal::{Goal, Goals};
pub use ltac::{Call, Closure, Delayed, Scope};
pub use proof::{OpenGoals, ProofState};
pub use table::{Primitive, base_grammar};
