//! References to declarations, and what the elaborator knows of them beyond their types.

use quod_kernel::{Kind, Name, Path, Term};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Global {
    Const(Path),
    Ind(Path),
    Construct(Path, u32),
    /// A section variable, or a hypothesis where a tactic takes a reference.
    Var(Name),
}

impl Global {
    pub fn term(self) -> Term {
        match self {
            Global::Const(path) => Term::constant(path),
            Global::Ind(path) => Term::ind(path),
            Global::Construct(path, index) => Term::construct(path, index),
            Global::Var(name) => Term::var(name),
        }
    }

    /// The declaration that it is or belongs to. A variable has none.
    pub fn path(self) -> Option<Path> {
        match self {
            Global::Const(path) | Global::Ind(path) | Global::Construct(path, _) => Some(path),
            Global::Var(_) => None,
        }
    }

    /// The reference that `term` is, if it is one.
    pub fn of(term: &Term) -> Option<Global> {
        match *term.kind() {
            Kind::Const(path) => Some(Global::Const(path)),
            Kind::Ind(path) => Some(Global::Ind(path)),
            Kind::Construct(path, index) => Some(Global::Construct(path, index)),
            Kind::Var(name) => Some(Global::Var(name)),
            _ => None,
        }
    }
}

/// An implicit argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Implicit {
    pub name: Name,
    /// Inserted even when no explicit argument follows: `{x}` rather than `[x]`.
    pub maximal: bool,
    /// Found by `Set Implicit Arguments` rather than written.
    pub is_inferred: bool,
}

impl Implicit {
    pub fn written(name: Name, maximal: bool) -> Implicit {
        Implicit { name, maximal, is_inferred: false }
    }
}

/// When `simpl` and `cbn` unfold a constant, as `Arguments` sets it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfolding {
    /// `simpl never`.
    pub never: bool,
    /// `simpl nomatch`.
    pub no_match: bool,
    /// The arguments marked `!`, from 0: they must reduce to constructors.
    pub strict_arguments: Vec<usize>,
    /// The number of arguments before `/`.
    pub minimum_arguments: Option<usize>,
}

/// How a global is written, read and unfolded.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Info {
    /// Per argument. More than one list, as for `eq_refl`, means that the number of arguments given chooses.
    pub implicits: Vec<Vec<Option<Implicit>>>,
    /// Per argument, the scope that `Arguments` gives it. If empty, the scopes follow from the types of the arguments.
    pub scopes: Vec<Option<Name>>,
    /// The names of the arguments after `Arguments … : rename`; otherwise empty.
    pub renamed: Vec<Name>,
    pub unfolding: Unfolding,
    /// How many arguments are typed before the expected type is consulted, if `Arguments … &` has said so.
    pub bidirectional: Option<usize>,
    /// Set by `Opaque`: tactics do not unfold it, though the kernel does.
    pub opaque: bool,
    /// For a record type, each field's name and its projection, if it could be defined.
    pub fields: Option<Vec<(Name, Option<Path>)>>,
    /// A type that is in `Prop` without saying so. Case analysis treats it as data.
    pub fell_into_prop: bool,
    /// A `Record`, a `Class` or a `Variant` that is not recursive. No fixpoint decreases on it.
    pub is_flat: bool,
    /// A record under `Primitive Projections`. Its projections are ordinary ones all the same.
    pub is_primitive: bool,
    /// A `#[clearbody] Let`: proofs start without its value.
    pub hides_value: bool,
    /// For a projection, its record type.
    pub projects: Option<Path>,
    /// A projection that canonical structures do not solve.
    pub never_canonical: bool,
    pub is_class: bool,
}
