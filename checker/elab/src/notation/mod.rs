//! Notations, scopes and literals: what they mean, and the table that holds them.

pub(crate) mod literal;
pub mod numeral;
mod scope;
mod table;
mod template;
pub(crate) mod text;

pub(crate) use scope::{Opened, argument_scope, visible_scopes};
pub use scope::{ScopeClass, argument_scopes, delimited_scope, scope_of_type};
pub(crate) use table::Notations;
pub use table::{Meaning, NotationChange, NotationRead, Printer, Spelling};
pub use template::Template;
pub(crate) use template::{Repetition, Scopes, Variable, is_ellipsis, is_recursion, recursion};

/// Whether `term` is written as a number or as a string.
pub(crate) fn is_literal(world: &crate::World, term: &quod_kernel::Term) -> bool {
    numeral::decode(term).is_some() || text::decode(term).is_some() || literal::write(world, term).is_some()
}
