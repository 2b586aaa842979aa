//! The part of the grammar that scripts extend.

mod notation;
mod tactic_rule;

pub use notation::{NotationItem, NotationRule, Slot, VariableKind};
pub use tactic_rule::{TacticItem, TacticRule};

use crate::{Modifier, Name, NotationKey, RuleError};

/// Keywords, notations and tactic rules. Cloning is cheap, and the default has Gallina and Ltac alone.
#[derive(Clone, Debug, Default)]
pub struct Grammar {}

impl Grammar {
    /// The rule that a notation string and its modifiers declare; what they leave open comes from the rule with the
    /// same key, if there is one.
    pub fn notation_rule(&self, _notation: &str, _modifiers: &[Modifier]) -> Result<NotationRule, RuleError> {
        todo!()
    }

    /// Adding a rule again changes nothing.
    pub fn add_rule(&mut self, _rule: &NotationRule) {
        todo!()
    }

    pub fn add_tactic_rule(&mut self, _rule: &TacticRule) {
        todo!()
    }

    pub fn add_custom_entry(&mut self, _entry: Name) {
        todo!()
    }

    pub fn rule(&self, _key: NotationKey) -> Option<&NotationRule> {
        todo!()
    }

    pub fn is_keyword(&self, _text: &str) -> bool {
        todo!()
    }

    /// Equal for grammars that were given the same rules in the same order.
    pub fn fingerprint(&self) -> u128 {
        todo!()
    }
}
