//! Terms with names resolved, notations expanded and implicit arguments inserted, but not yet typed.
//!
//! Spans are not stored: a term that comes from another file must not point into this one.

use std::sync::Arc;

use quod_kernel::{Name, Term};
use quod_syntax::{Expr, Span, Tactic};
use serde::{Deserialize, Serialize};

use crate::{EvarRole, Global};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Glob {
    pub kind: Arc<GlobKind>,
    #[serde(skip)]
    pub span: Span,
}

impl Glob {
    pub fn new(kind: GlobKind, span: Span) -> Glob {
        Glob { kind: Arc::new(kind), span }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum GlobKind {
    /// Never a `Global::Var`.
    Global(Global),
    /// In order of precedence: a bound variable, an Ltac variable, a hypothesis or section variable.
    Var(Name),
    /// A term that needs no elaboration, such as a numeral.
    Term(Term),
    Hole(EvarRole),
    /// `?x`: a variable of an Ltac pattern, or else the evar of that name.
    Meta(Name),
    /// `@?f x y` in an Ltac pattern.
    SecondOrderMeta(Name, Vec<Name>),
    Sort(GlobSort),
    App(Glob, Vec<Glob>),
    Pi(Binder, Glob),
    Lambda(Binder, Glob),
    /// The binder has a value.
    Let(Binder, Glob),
    Cast(Glob, Glob),
    Match(GlobMatch),
    /// `if`, and `let (x, y) :=`: a match that names no constructor. Each branch names the fields; `if` names none.
    Cases {
        scrutinee: Scrutinee,
        motive: Option<Glob>,
        branches: Vec<(Option<Vec<Name>>, Glob)>,
    },
    Fix(Vec<GlobFix>, usize),
    Tactic(Tactic<TacticTerm>),
    /// `context C [t]` in Ltac.
    Plug(Name, Glob),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GlobSort {
    Prop,
    Set,
    /// With the name in `Type@{u}`, if any.
    Type(Option<Name>),
}

/// `x : ty` or `x : ty := value`. A type that was left out is a hole.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Binder {
    pub name: Name,
    pub ty: Glob,
    pub value: Option<Glob>,
    /// `Some(maximal)` for `{x}` and `[x]`.
    pub implicit: Option<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GlobMatch {
    pub scrutinees: Vec<Scrutinee>,
    pub motive: Option<Glob>,
    /// Or-patterns are expanded: each arm has one plain pattern per scrutinee.
    pub arms: Vec<Arm>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scrutinee {
    pub term: Glob,
    /// The name after `as`; else the scrutinee's own if it is a variable; else anonymous.
    pub alias: Name,
    /// After `in`: the inductive type and one pattern per index, parameters left out.
    pub indices: Option<(quod_kernel::Path, Vec<Pattern>)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arm {
    pub patterns: Vec<Pattern>,
    pub body: Glob,
    #[serde(skip)]
    pub span: Span,
}

/// A wildcard or variable, or a constructor with one pattern per field (let-fields too, parameters not).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pattern {
    /// The variable that it binds, or the anonymous name.
    pub alias: Name,
    pub constructor: Option<(quod_kernel::Path, u32, Vec<Pattern>)>,
    #[serde(skip)]
    pub span: Span,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GlobFix {
    pub name: Name,
    pub binders: Vec<Binder>,
    /// The position of `{struct x}` among the binders without a value; guessed if absent.
    pub decreasing: Option<usize>,
    pub result: Glob,
    pub body: Glob,
}

/// A term inside a tactic.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TacticTerm {
    /// Not a term: the `Ltac` definition or `Tactic Notation` that a call names.
    Definition(quod_kernel::Path),
    /// In a proof's own sentence: resolved when it runs, since the goal's hypotheses hide globals.
    Source(Arc<Expr>),
    /// In a definition: resolved where it was written.
    Resolved(Glob),
}
