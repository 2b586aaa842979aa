//! The parsing rule of a primitive tactic or a `Tactic Notation`.

use crate::{ArgKind, Name, Repetition, RuleError, TacticNotation, TacticNotationItem};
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
    pub fn from_pattern(pattern: &str) -> Result<TacticRule, RuleError> {
        let malformed = |reason: &str| RuleError(format!("the tactic pattern `{pattern}` {reason}"));
        let mut items = Vec::new();
        let mut outer_groups = Vec::new();
        for word in pattern.split_whitespace() {
            let opened = word.trim_start_matches('[');
            let item = opened.trim_end_matches(']');
            for _ in opened.len()..word.len() {
                outer_groups.push(std::mem::take(&mut items));
            }
            if !item.is_empty() {
                items.push(pattern_item(item).ok_or_else(|| malformed(&format!("has the unknown argument `{item}`")))?);
            }
            for _ in item.len()..opened.len() {
                let outer = outer_groups.pop().ok_or_else(|| malformed("closes a group that is not open"))?;
                let group = std::mem::replace(&mut items, outer);
                items.push(TacticItem::Optional(group));
            }
        }
        if !outer_groups.is_empty() {
            return Err(malformed("leaves a group open"));
        }
        match items.first() {
            Some(TacticItem::Terminal(_) | TacticItem::Argument(ArgKind::Reduction, Repetition::One)) => {
                Ok(TacticRule { key: pattern.into(), level: 0, items })
            }
            _ => Err(malformed("starts with neither a word nor a reduction")),
        }
    }

    /// The rule of a `Tactic Notation`. Its key spells its items, and is never the key of a pattern.
    pub fn from_notation(notation: &TacticNotation) -> Result<TacticRule, RuleError> {
        if !matches!(notation.items.first(), Some(TacticNotationItem::Terminal(word)) if !word.is_empty()) {
            return Err(RuleError("a tactic notation must start with a word or a symbol".into()));
        }
        let (items, spelling): (Vec<TacticItem>, Vec<String>) = notation
            .items
            .iter()
            .map(|item| match item {
                TacticNotationItem::Terminal(text) => {
                    (TacticItem::Terminal(text.as_str().into()), format!("\"{text}\""))
                }
                TacticNotationItem::Argument { kind, repetition, .. } => {
                    (TacticItem::Argument(*kind, *repetition), format!("<{kind:?}{}>", suffix(*repetition)))
                }
            })
            .unzip();
        Ok(TacticRule { key: spelling.join(" ").into(), level: notation.level, items })
    }
}

fn suffix(repetition: Repetition) -> String {
    match repetition {
        Repetition::One => String::new(),
        Repetition::Optional => "?".into(),
        Repetition::List { non_empty, separator } => {
            format!("{}{}", separator.unwrap_or_default(), if non_empty { '+' } else { '*' })
        }
    }
}

fn pattern_item(word: &str) -> Option<TacticItem> {
    let between = |open, close| word.strip_prefix(open)?.strip_suffix(close).filter(|inside| !inside.is_empty());
    let Some(argument) = between('<', '>').filter(|inside| inside.starts_with(char::is_alphabetic)) else {
        return Some(TacticItem::Terminal(between('\'', '\'').unwrap_or(word).into()));
    };
    let kind = argument.trim_end_matches(['?', '*', '+', ',']);
    let repetition = match &argument[kind.len()..] {
        "" => Repetition::One,
        "?" => Repetition::Optional,
        mark @ ("*" | "+") => Repetition::List { non_empty: mark == "+", separator: None },
        mark @ (",*" | ",+") => Repetition::List { non_empty: mark == ",+", separator: Some(",".into()) },
        _ => return None,
    };
    Some(TacticItem::Argument(ArgKind::from_name(kind)?, repetition))
}

impl ArgKind {
    /// The kind that a pattern or a `Tactic Notation` spells `name`.
    pub(crate) fn from_name(name: &str) -> Option<ArgKind> {
        Some(match name {
            "ident" | "preident" => ArgKind::Ident,
            "hyp" | "var" => ArgKind::Hyp,
            "natural" | "nat_or_var" => ArgKind::Natural,
            "integer" | "int" | "int_or_var" => ArgKind::Integer,
            "string" => ArgKind::String,
            "constr" => ArgKind::Constr,
            "open_constr" => ArgKind::OpenConstr,
            "uconstr" => ArgKind::Uconstr,
            "lconstr" => ArgKind::Lconstr,
            "reference" | "ref" | "smart_global" => ArgKind::Reference,
            "constr_with_bindings" | "open_constr_with_bindings" => ArgKind::ConstrWithBindings,
            "bindings" => ArgKind::Bindings,
            "with_bindings" => ArgKind::WithBindings,
            "quantified_hyp" | "quantified_hypothesis" => ArgKind::QuantifiedHyp,
            "intro_pattern" | "intropattern" => ArgKind::IntroPattern,
            "simple_intro_pattern" | "simple_intropattern" => ArgKind::SimpleIntroPattern,
            "as_pattern" => ArgKind::AsPattern,
            "eqn" => ArgKind::Eqn,
            "clause" => ArgKind::Clause,
            "in_as" => ArgKind::InAs,
            "by_tactic" | "by_arg_tac" => ArgKind::ByTactic,
            "tactic" | "ltac" => ArgKind::Tactic(5),
            "orientation" | "orient" => ArgKind::Orientation,
            "rewrite" => ArgKind::Rewrite,
            "induction_clauses" => ArgKind::InductionClauses,
            "destruction_arg" => ArgKind::DestructionArg,
            "reduction" | "red_expr" => ArgKind::Reduction,
            "callee" => ArgKind::Callee,
            "typed" => ArgKind::Typed,
            "definition" => ArgKind::Definition,
            "occurrences" => ArgKind::Occurrences,
            "generalization" => ArgKind::Generalization,
            "renaming" | "rename" => ArgKind::Renaming,
            "hint_databases" | "hintbases" => ArgKind::HintDatabases,
            "move_location" => ArgKind::MoveLocation,
            _ => ArgKind::Tactic(name.strip_prefix("tactic")?.parse().ok().filter(|&level| level <= 5)?),
        })
    }
}
