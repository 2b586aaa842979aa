//! The parsing and printing rule of a notation.

use super::TOP_LEVEL;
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
        is_strict: bool,
    },
}

/// The lists of a [`crate::NotationUse`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    pub(super) fn kind(&self) -> Option<VariableKind> {
        match *self {
            NotationItem::Terminal(_) => None,
            NotationItem::Variable { kind, .. } | NotationItem::List { kind, .. } => Some(kind),
        }
    }

    pub(super) fn names(&self) -> impl Iterator<Item = Name> {
        let names = match *self {
            NotationItem::Terminal(_) => [None, None],
            NotationItem::Variable { name, .. } => [Some(name), None],
            NotationItem::List { first, last, .. } => [Some(first), Some(last)],
        };
        names.into_iter().flatten()
    }
}

/// The symbols of a notation with `_` for each variable.
pub(super) fn key_text(items: &[NotationItem]) -> Name {
    let mut words = Vec::new();
    for item in items {
        match item {
            NotationItem::Terminal(text) => words.push(if *text == "_" { "'_'" } else { text.as_str() }),
            NotationItem::Variable { .. } => words.push("_"),
            NotationItem::List { separator, .. } => {
                let separator = separator.iter().map(Name::as_str);
                words.extend(["_"].into_iter().chain(separator.clone()).chain([".."]).chain(separator).chain(["_"]));
            }
        }
    }
    words.join(" ").into()
}

impl NotationRule {
    fn names(&self) -> impl Iterator<Item = Name> {
        self.items.iter().flat_map(NotationItem::names)
    }

    /// Whether two rules of one key parse alike.
    pub(super) fn has_shape_of(&self, other: &NotationRule) -> bool {
        self.level == other.level
            && self.items.iter().map(NotationItem::kind).eq(other.items.iter().map(NotationItem::kind))
    }

    /// Whether `other`, which has the same key, has no format or the same one.
    pub(super) fn has_format_of(&self, other: &NotationRule) -> bool {
        other.format.is_none() || self.format == other.format || self.format == other.format_for(self)
    }

    /// The format, in the variable names of `target`.
    pub(super) fn format_for(&self, target: &NotationRule) -> Option<String> {
        let renamed =
            |word| self.names().zip(target.names()).find(|(old, _)| *old == word).map_or(word, |(_, new)| new.as_str());
        Some(self.format.as_ref()?.split(' ').map(renamed).collect::<Vec<_>>().join(" "))
    }

    /// The level of the variable at `index` when its declaration gives none: at either end of the rule the
    /// associativity decides, and between two terminals any term fits.
    pub(super) fn default_level(&self, index: usize) -> u32 {
        let side = match index {
            0 => Associativity::Left,
            _ if index + 1 == self.items.len() => Associativity::Right,
            _ => return top_level(self.key.entry),
        };
        if self.associativity == side { self.level } else { self.level.saturating_sub(1) }
    }

    /// Whether the item at `index` is the `x` of a `{ x }` that is a proper part of a rule of the main entry.
    pub(super) fn is_in_braces(&self, index: usize) -> bool {
        use NotationItem::{Terminal, Variable};
        self.key.entry.is_none()
            && self.items.len() > 3
            && matches!(
                index.checked_sub(1).and_then(|before| self.items.get(before..=index + 1)),
                Some([Terminal(open), Variable { kind: VariableKind::Term { entry: None, .. }, .. }, Terminal(close)])
                    if *open == "{" && *close == "}"
            )
    }

    /// The rule that parses this one if it has parts `{ x }`. Each is read as an ordinary term, so that
    /// `{ A } + { B }` shares its parsing with both `{ x : A | P }` and `x + y`.
    pub(super) fn without_braces(&self) -> Option<NotationRule> {
        let is_brace = |index: usize| self.is_in_braces(index + 1) || (index > 0 && self.is_in_braces(index - 1));
        let kept: Vec<usize> = (0..self.items.len()).filter(|&index| !is_brace(index)).collect();
        if kept.len() == self.items.len() {
            return None;
        }
        let items: Vec<NotationItem> = kept.iter().map(|&index| self.items[index].clone()).collect();
        let mut rule = NotationRule { key: NotationKey { entry: None, text: key_text(&items) }, items, ..self.clone() };
        for (index, &original) in kept.iter().enumerate() {
            let level = rule.default_level(index);
            if let NotationItem::Variable { kind, .. } = &mut rule.items[index]
                && self.is_in_braces(original)
            {
                *kind = VariableKind::Term { entry: None, level };
            }
        }
        Some(rule)
    }
}

/// The level that admits every term of an entry.
pub(super) fn top_level(entry: Option<Name>) -> u32 {
    if entry.is_some() { u32::MAX } else { TOP_LEVEL }
}
