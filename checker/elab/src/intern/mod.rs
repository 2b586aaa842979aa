//! Resolves names, expands notations and inserts implicit arguments.

pub mod tactic;
pub mod translate;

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

/// Resolves several terms under the binders of one declaration.
pub struct Interner<'a> {
    world: &'a World<'a>,
    is_local: &'a dyn Fn(Name) -> bool,
}

impl<'a> Interner<'a> {
    /// For a command: the section variables are the only locals.
    pub fn new(world: &'a World<'a>) -> Interner<'a> {
        Interner { world, is_local: &|_| false }
    }

    pub fn term(&mut self, expr: &Expr) -> Result<Glob> {
        todo!()
    }

    /// Reads `expr` in `type_scope`.
    pub fn ty(&mut self, expr: &Expr) -> Result<Glob> {
        todo!()
    }

    /// Reads `expr` in the scope that [`crate::notation::scope_of_type`] gives for its expected type.
    pub fn term_in(&mut self, expr: &Expr, scope: Option<Name>) -> Result<Glob> {
        todo!()
    }

    /// Resolves a telescope and leaves its variables bound. It refuses `'pattern`, which needs a body to wrap.
    pub fn binders(&mut self, binders: &[quod_syntax::Binder]) -> Result<Vec<crate::glob::Binder>> {
        todo!()
    }

    /// Binds a variable that has implicit arguments and scopes, such as the function or type being defined.
    pub fn bind(&mut self, name: Name, info: Option<crate::Info>) {
        todo!()
    }

    /// Runs `work`, then forgets the variables that it bound.
    pub fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        todo!()
    }

    /// Makes a `where` notation usable from here on. Its body may mention the variables bound so far.
    pub fn assume_notation(&mut self, declaration: &quod_syntax::NotationDeclaration) -> Result<()> {
        todo!()
    }
}

/// The arguments that `{x}` and `[x]` mark in the leading `forall`s, or else `fun`s, of `glob`, one entry for each.
pub fn implicit_marks(glob: &Glob) -> Vec<Option<crate::Implicit>> {
    todo!()
}

/// The declaration or hypothesis that `expr` names, through abbreviations and notation strings such as `"+"`.
pub fn reference(world: &World, expr: &Expr, is_local: &dyn Fn(Name) -> bool) -> Result<crate::Global> {
    todo!()
}
