//! Modules, and the commands that bring in other files.

use super::{Expr, Ident, Qualid};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImportKind {
    Import,
    Export,
}

/// `From from Require Import modules`
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Require {
    pub from: Option<Qualid>,
    pub import: Option<ImportKind>,
    pub modules: Vec<Qualid>,
    pub filter: ImportFilter,
}

/// `Add LoadPath "folder" as prefix`, or `Add Rec LoadPath` when a file's name `is_implicit` in part.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LoadPathEntry {
    pub folder: String,
    pub prefix: Option<Qualid>,
    pub is_implicit: bool,
}

/// The parts of some modules that an import is limited to. The default is no limit.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ImportFilter {
    /// `(notations, hints)`, or `-(notations, hints)` when the flag is off.
    pub categories: Option<(bool, Vec<ImportCategory>)>,
    /// `M(a, t(..))`, by the position of `M` among the modules. The flag is the `(..)`, which adds the constructors
    /// and the induction principles of a type.
    pub names: Vec<(usize, Vec<(Qualid, bool)>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImportCategory {
    Canonicals,
    Coercions,
    Hints,
    Notations,
    Options,
    TacticNotations,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ModuleKind {
    Module,
    /// `Module Type`
    Type,
    /// `Declare Module`
    Declared,
}

/// `Module Import name params : sealed <: checks := body <+ body`; without a body it stays open until `End`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Module {
    pub kind: ModuleKind,
    pub import: Option<ImportKind>,
    pub name: Ident,
    pub params: Vec<ModuleBinder>,
    pub sealed: Option<ModuleExpr>,
    pub checks: Vec<ModuleExpr>,
    pub body: Vec<ModuleExpr>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ModuleBinder {
    pub import: Option<ImportKind>,
    pub names: Vec<Ident>,
    pub ty: ModuleExpr,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ModuleExpr {
    Name(Qualid),
    Apply(Box<ModuleExpr>, Box<ModuleExpr>),
    /// `!F X`
    NotInlined(Box<ModuleExpr>),
    WithDefinition(Box<ModuleExpr>, Qualid, Expr),
    WithModule(Box<ModuleExpr>, Qualid, Qualid),
}
