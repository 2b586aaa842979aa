//! The trusted core of quod: the Calculus of Inductive Constructions as Rocq has it. `docs/kernel.md` states the rules.
//!
//! # The contract
//!
//! - Anyone can build any [`Term`]. A term means nothing until a door of [`Env`] has checked it.
//! - An [`Env`] grows only through its doors: [`Env::add_axiom`], [`Env::add_definition`], [`Env::add_theorem`],
//!   [`Env::add_inductive`], [`Env::add_variable`], [`Env::add_constraints`], [`Env::add_certificate`] and
//!   [`Env::import`]. A declaration sees only earlier ones, and its [`Path`] is its identity.
//! - [`Env::transfer`] takes what a door of another environment has checked, if all that the check has read is the same.
//! - A theorem is an assumption until its [`Promise`] has been fulfilled and the constraints of the resulting
//!   [`Certificate`] have been merged.
//! - Each declaration records its [`Dependencies`] and its [`Bypasses`], from which an audit finds what it rests on.
//! - Long computations run on jets, a second evaluator with built-in arithmetic. [`Env::with_jets`] turns them off.
//! - [`Unit::from_trusted_image`] is the one way in that checks nothing.
//! - [`infer`], [`convertible`], [`normalize`] and [`check_guard`] lend the same rules to any [`Host`].
//!   Their answers admit nothing into an environment.

#![forbid(unsafe_code)]

mod declaration;
mod env;
mod error;
mod guard;
mod host;
mod inductive;
mod jets;
mod machine;
mod name;
mod sort;
mod stack;
mod term;
mod typing;

pub use declaration::{
    Bypasses, Checks, Constant, ConstantKind, Constructor, Dependencies, Inductive, InductiveEntry, InductiveTypeEntry,
    Variable,
};
pub use env::{Certificate, Constraint, Env, Interrupt, Promise, Unit};
pub use error::{Error, GuardError};
pub use guard::check_guard;
pub use host::Host;
pub use jets::{Computations, has_jet};
pub use machine::{Relation, convertible, normalize};
pub use name::{Name, Path, anonymous};
pub use sort::{Level, Sort, Universe};
pub use stack::{stack_grown, with_stack};
pub use term::{Digest, EvarId, FixBlock, FixFunction, Instance, Kind, Match, Numeral, Term};
pub use typing::infer;
