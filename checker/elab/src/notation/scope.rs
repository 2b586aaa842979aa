//! Which scopes are in force at a place in a term.

use quod_kernel::{Kind, Name, Term};
use quod_syntax::{Ident, NotationKey};
use serde::{Deserialize, Serialize};

use crate::{Global, Result, World, error};

/// The types that `Bind Scope` tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ScopeClass {
    Sort,
    Function,
    Global(Global),
}

/// An entry of the scope stack. A notation declared in no scope stands there by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Opened {
    Scope(Name),
    Lonely(NotationKey),
}

impl Opened {
    fn scope(self) -> Option<Name> {
        if let Opened::Scope(scope) = self { Some(scope) } else { None }
    }
}

/// The order in which a notation is looked up: the scope of the position, the enclosing `%key`s from the innermost,
/// which is the last of `delimited`, and then what is `opened`. `None` stands for the notations without a scope.
pub(crate) fn visible_scopes(
    position: Option<Name>,
    delimited: &[Name],
    opened: impl Iterator<Item = Opened>,
) -> impl Iterator<Item = Option<Name>> {
    position.into_iter().chain(delimited.iter().rev().copied()).map(Some).chain(opened.map(Opened::scope))
}

/// The scope that `Bind Scope` gives to the values of `ty`.
pub fn scope_of_type(world: &World, ty: &Term) -> Option<Name> {
    let (head, args) = ty.spine();
    let class = match head.kind() {
        Kind::Sort(_) => ScopeClass::Sort,
        Kind::Pi(..) => ScopeClass::Function,
        Kind::Let(_, _, value, body) => return scope_of_type(world, &body.instantiate_one(value).apply_beta(args)),
        Kind::Lambda(..) if !args.is_empty() => return scope_of_type(world, &head.apply_beta(args)),
        _ => ScopeClass::Global(Global::of(head)?),
    };
    world.bound_scope(class)
}

/// The types of the arguments that a function of type `ty` visibly takes.
fn domains(mut ty: &Term) -> impl Iterator<Item = &Term> {
    std::iter::from_fn(move || {
        while let Kind::Let(_, _, _, body) = ty.kind() {
            ty = body;
        }
        let Kind::Pi(_, domain, codomain) = ty.kind() else { return None };
        ty = codomain;
        Some(domain)
    })
}

/// The scope of each argument of a function of type `ty`.
pub fn argument_scopes(world: &World, ty: &Term) -> Vec<Option<Name>> {
    domains(ty).map(|domain| scope_of_type(world, domain)).collect()
}

/// The scope of one argument of `function`: what `Arguments` says, or else the scope bound to its type by now.
pub(crate) fn argument_scope(world: &World, function: Global, position: usize) -> Option<Name> {
    let declared = &world.info(function).scopes;
    if !declared.is_empty() {
        return *declared.get(position)?;
    }
    let ty = match function {
        Global::Const(path) => world.constant(path)?.ty(),
        Global::Ind(path) => world.inductive(path)?.arity(),
        Global::Construct(path, index) => &world.inductive(path)?.constructors().get(index as usize)?.ty,
        Global::Var(name) => &world.section_context().get(name)?.ty,
    };
    scope_of_type(world, domains(ty).nth(position)?)
}

/// The scope that `%key` opens, or `%_key`.
pub fn delimited_scope(world: &World, key: Ident) -> Result<Name> {
    (world.scope_of_key(key.name).or_else(|| world.scope_of_key(key.name.strip_prefix('_')?.into())))
        .ok_or_else(|| error!(UnknownName, "Unknown scope delimiting key {}.", key.name).at(key.span))
}
