//! From syntax trees to kernel terms, and back to text.
//!
//! A term goes through [`intern`] (names, notations, implicit arguments) to a [`Glob`], and through [`pretype`]
//! (types, unification, matches) to a kernel term. Nothing here is trusted: the kernel checks every result.

pub mod class;
mod coercion;
pub mod commands;
mod context;
mod engine;
mod error;
mod evars;
mod forkable;
pub mod glob;
mod global;
mod host;
mod implicit;
pub mod intern;
mod levels;
pub mod matching;
pub mod naming;
pub mod notation;
pub mod occurrences;
pub mod pretype;
pub mod print;
mod program;
pub mod reduce;
pub mod state;
mod typing;
pub mod unify;

pub use context::{Context, Local};
pub use engine::{Engine, LtacScope, Quoted, SharedKey};
pub use error::{Code, Error, ErrorData, Piece, Result};
pub use evars::{Case, Checkpoint, Evar, EvarRole, Evars};
pub use glob::Glob;
pub use global::{Global, Implicit, Info, Unfolding};
pub use state::{State, World};
pub use typing::InductiveType;

/// The persistent map of every snapshot. Its `union` and its equality are not to be used.
pub type Map<K, V> = im::HashMap<K, V, rustc_hash::FxBuildHasher>;
