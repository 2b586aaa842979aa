//! Generalised rewriting: with any declared relation, beneath the functions that are declared to respect it.

mod change;
mod congruence;
mod justify;
mod rewrite;
mod vocabulary;
mod weakening;

pub(super) use rewrite::Request;
pub(super) use vocabulary::Property;

use crate::Primitive;

pub const TACTICS: &[Primitive] = &[
    Primitive::new(
        "setoid_rewrite <orientation> <constr_with_bindings> <occurrences> <clause>",
        rewrite::setoid_rewrite,
    ),
    Primitive::new(
        "setoid_replace <constr> with <constr> [using relation <constr>] <clause> <by_tactic>",
        rewrite::setoid_replace,
    ),
    Primitive::new("f_equiv", congruence::f_equiv),
    Primitive::new("derive_proper", congruence::derive_proper),
];
