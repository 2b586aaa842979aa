//! The parsing rule of a primitive tactic or a `Tactic Notation`.

use crate::{ArgKind, Name, Repetition, RuleError, TacticNotation};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TacticRule {
    /// The key of the [`crate::TacticKind::Primitive`] that the rule builds.
    pub key: Name,
    pub level: u8,
    pub items: Vec<TacticItem>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TacticItem {
    Terminal(Name),
    Argument(ArgKind, Repetition),
    Optional(Vec<TacticItem>),
}

impl TacticRule {
    /// The rule for a pattern such as `apply <constr_with_bindings,+> <in_as>`, which is also its key.
    pub fn from_pattern(_pattern: &str) -> Result<TacticRule, RuleError> {
        todo!()
    }

    /// The rule of a `Tactic Notation`. Its key spells its items, and is never the key of a pattern.
    pub fn from_notation(_notation: &TacticNotation) -> Result<TacticRule, RuleError> {
        todo!()
    }
}
