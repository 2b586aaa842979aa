//! The commands that declare notations and scopes.

use quod_syntax::NotationDeclaration;

use crate::{Result, State};

/// Declares the notations of a `where` clause, once what they mention is declared.
pub fn declare_where(state: &mut State, notations: &[NotationDeclaration]) -> Result<()> {
    todo!()
}
