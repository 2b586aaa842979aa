//! Notations, scopes and numerals.

use quod_kernel::{Name, Term};

use crate::World;

/// The scope that `Bind Scope` gives to the values of `ty`.
pub fn scope_of_type(world: &World, ty: &Term) -> Option<Name> {
    todo!()
}

/// The scope of each argument of a function of type `ty`.
pub fn argument_scopes(world: &World, ty: &Term) -> Vec<Option<Name>> {
    todo!()
}

/// The scope that `%key` opens.
pub fn delimited_scope(world: &World, key: quod_syntax::Ident) -> crate::Result<Name> {
    todo!()
}
