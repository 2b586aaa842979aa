//! The rules of an entry as left-factored trees, one pair per level.
//!
//! Rules that start alike share a path, so the parser chooses between them only where they differ.

use super::{NotationItem, NotationRule, TOP_LEVEL, VariableKind};
use crate::Name;
use std::sync::Arc;

/// The main entry or a custom one. Both lists are in increasing order of level.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entry {
    /// The rules that start a term.
    pub prefixes: Vec<(u32, Arc<Node>)>,
    /// The rules that continue a term, without their first variable.
    pub suffixes: Vec<(u32, Arc<Node>)>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    pub terminals: Vec<(Name, Arc<Node>)>,
    /// Tried after the terminals, newest first.
    pub operands: Vec<(Operand, Arc<Node>)>,
    /// The rule that may end here.
    pub rule: Option<Arc<NotationRule>>,
    /// The path to here is `( term`, which `)` completes without a notation.
    pub in_parentheses: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Operand {
    One(VariableKind),
    /// A list from its second element on. The first is a [`Operand::One`], so that `[ x ]` and `[ x ; .. ; y ]`
    /// share a path.
    Rest {
        kind: VariableKind,
        separator: Vec<Name>,
    },
    /// Binders as `forall` takes them.
    OpenBinders,
}

impl Entry {
    pub(super) fn with_parentheses() -> Entry {
        let mut entry = Entry::default();
        let term = Operand::One(VariableKind::Term { entry: None, level: TOP_LEVEL });
        level_root(&mut entry.prefixes, 0).terminal("(".into()).operand(term).in_parentheses = true;
        entry
    }

    pub(super) fn insert(&mut self, rule: &Arc<NotationRule>) {
        let Some((first, rest)) = rule.items.split_first() else { return };
        if matches!(first.kind(), Some(VariableKind::Term { entry, .. }) if entry == rule.key.entry) {
            level_root(&mut self.suffixes, rule.level).insert_after(first, rest, rule);
        } else {
            level_root(&mut self.prefixes, rule.level).insert(&rule.items, rule);
        }
    }
}

fn level_root(levels: &mut Vec<(u32, Arc<Node>)>, level: u32) -> &mut Node {
    let index = levels.binary_search_by_key(&level, |(level, _)| *level).unwrap_or_else(|index| {
        levels.insert(index, (level, Arc::default()));
        index
    });
    Arc::make_mut(&mut levels[index].1)
}

fn child<K: PartialEq>(children: &mut Vec<(K, Arc<Node>)>, key: K) -> &mut Node {
    let index = children.iter().position(|(other, _)| *other == key).unwrap_or_else(|| {
        children.insert(0, (key, Arc::default()));
        0
    });
    Arc::make_mut(&mut children[index].1)
}

impl Node {
    fn terminal(&mut self, text: Name) -> &mut Node {
        child(&mut self.terminals, text)
    }

    fn operand(&mut self, operand: Operand) -> &mut Node {
        child(&mut self.operands, operand)
    }

    fn insert(&mut self, items: &[NotationItem], rule: &Arc<NotationRule>) {
        let Some((first, rest)) = items.split_first() else {
            self.rule = Some(rule.clone());
            return;
        };
        match first {
            NotationItem::Terminal(text) => self.terminal(*text).insert(rest, rule),
            NotationItem::List { kind: VariableKind::Binder, separator, .. } if separator.is_empty() => {
                self.operand(Operand::OpenBinders).insert(rest, rule);
            }
            NotationItem::Variable { kind, .. } | NotationItem::List { kind, .. } => {
                self.operand(Operand::One(*kind)).insert_after(first, rest, rule);
            }
        }
    }

    /// Inserts what follows the first value of `item`.
    fn insert_after(&mut self, item: &NotationItem, rest: &[NotationItem], rule: &Arc<NotationRule>) {
        self.insert(rest, rule);
        if let NotationItem::List { separator, kind, .. } = item {
            let node = separator.iter().fold(self, |node, &text| node.terminal(text));
            node.operand(Operand::Rest { kind: *kind, separator: separator.clone() }).insert(rest, rule);
        }
    }
}
