//! The declarations of notations for terms and for tactics.

use super::{ArgKind, Expr, Ident, Name, Tactic};
use serde::{Deserialize, Serialize};

/// `"notation" := body (modifiers) : scope`
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NotationDeclaration {
    pub notation: String,
    pub body: Expr,
    pub modifiers: Vec<Modifier>,
    pub scope: Option<Ident>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Associativity {
    Left,
    Right,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum LevelSpec {
    Next,
    Level(u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Modifier {
    Level(u32),
    /// `in custom entry`
    InCustom(Name),
    Associativity(Associativity),
    OnlyParsing,
    OnlyPrinting,
    Format(String),
    /// `x, y at level 9`, `x ident`, `x custom e at level 2`, …
    Variables(Vec<Name>, VariableSpec),
    /// `x, y in scope s`
    Scope(Vec<Name>, Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum VariableSpec {
    /// `at level n`, which stays in the notation's own entry.
    AtLevel(LevelSpec),
    Constr(Option<LevelSpec>),
    Custom(Name, Option<LevelSpec>),
    Ident,
    Name,
    Global,
    Bigint,
    Binder,
    ClosedBinder,
    /// A `strict pattern` prints no lone variable.
    Pattern {
        level: Option<u32>,
        is_strict: bool,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TacticNotation {
    pub level: u8,
    pub items: Vec<TacticNotationItem>,
    pub body: Tactic,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TacticNotationItem {
    Terminal(String),
    /// `ne_constr_list_sep(name, ",")` and the like. The arguments of a use come in the order of these items.
    Argument {
        name: Ident,
        kind: ArgKind,
        repetition: Repetition,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Repetition {
    One,
    Optional,
    List { non_empty: bool, separator: Option<Name> },
}
