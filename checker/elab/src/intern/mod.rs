//! Resolves names, expands notations and inserts implicit arguments.

use quod_kernel::Name;
use quod_syntax::Expr;

use crate::{Glob, Result, World};

/// Where a term stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    Term,
    /// Read in `type_scope`.
    Type,
    /// An Ltac or hint pattern: `?x` binds a variable.
    Pattern,
}

/// Resolves `expr`. `is_local` tells the hypotheses and Ltac variables, which hide globals.
pub fn intern(world: &World, expr: &Expr, position: Position, is_local: &dyn Fn(Name) -> bool) -> Result<Glob> {
    todo!()
}
