//! The primitive tactics, one family to a file.

pub mod abbreviate;
pub mod apply;
pub mod case;
pub mod constructor;
pub mod context;
pub mod control;
pub mod elimination;
pub mod equality;
pub mod exact;
pub mod forward;
pub mod intro;
pub mod intro_pattern;
pub mod lemma;
pub mod recursion;
pub mod reduction;
pub mod refine;
mod selection;
pub mod setoid;
