//! The parsing and printing rule of a notation.

use crate::{Associativity, Name, NotationKey};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NotationRule {
    pub key: NotationKey,
    pub level: u32,
    pub associativity: Associativity,
    /// With the variable names of the declaration that made the rule.
    pub items: Vec<NotationItem>,
    pub format: Option<String>,
    /// The rule adds nothing to the parser.
    pub only_printing: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum NotationItem {
    Terminal(Name),
    Variable {
        name: Name,
        kind: VariableKind,
    },
    /// `first separator .. separator last`: one or more values. In `[ x ; y ; .. ; z ]`, `x` is a variable of its own.
    List {
        first: Name,
        last: Name,
        separator: Vec<Name>,
        kind: VariableKind,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum VariableKind {
    /// A term of a custom entry, or of the main one, whose level is at most `level`; a printer puts any other in
    /// parentheses. `at next level` is one less than the rule's level.
    Term {
        entry: Option<Name>,
        level: u32,
    },
    Ident,
    Name,
    Global,
    Bigint,
    Binder,
    ClosedBinder,
    Pattern {
        level: u32,
    },
}

/// The lists of a [`crate::NotationUse`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Term,
    TermList,
    Binder,
    BinderList,
}

impl NotationItem {
    /// Where a use of the notation holds this item's value.
    pub fn slot(&self) -> Option<Slot> {
        let is_term = |kind| matches!(kind, VariableKind::Term { .. } | VariableKind::Global | VariableKind::Bigint);
        match *self {
            NotationItem::Terminal(_) => None,
            NotationItem::Variable { kind, .. } => Some(if is_term(kind) { Slot::Term } else { Slot::Binder }),
            NotationItem::List { kind, .. } => Some(if is_term(kind) { Slot::TermList } else { Slot::BinderList }),
        }
    }
}
