//! The table of primitive tactics. It gives the base grammar, and the function behind each rule.

use std::sync::LazyLock;

use quod_elab::{Engine, Result};
use quod_kernel::Name;
use quod_syntax::{Grammar, TacticRule};
use rustc_hash::FxHashMap;

use crate::{Call, Goal, tactics};

/// Each family's tactics. Of two rules that match equally far, the later wins.
const FAMILIES: &[&[Primitive]] = &[
    // One family a line.
    tactics::intro::TACTICS,
    tactics::exact::TACTICS,
    tactics::refine::TACTICS,
    tactics::apply::TACTICS,
    tactics::constructor::TACTICS,
    tactics::context::TACTICS,
    tactics::forward::TACTICS,
    tactics::recursion::TACTICS,
    tactics::abbreviate::TACTICS,
    tactics::elimination::TACTICS,
    tactics::equality::TACTICS,
    tactics::setoid::TACTICS,
    tactics::control::TACTICS,
    tactics::reduction::TACTICS,
    crate::lia::TACTICS,
    crate::ring::TACTICS,
    crate::search::TACTICS,
];

/// Acts on one goal and returns its subgoals. The caller undoes a failure.
pub type OnGoal = fn(&mut Engine, Goal, &Call) -> Result<Vec<Goal>>;

/// Runs the alternative with the given number, from 0; `None` when there are no more. After a failure, its own or
/// that of a later tactic, the interpreter undoes it and asks for the next.
pub type OnAlternative = fn(&mut Engine, Goal, &Call, usize) -> Result<Option<Vec<Goal>>>;

/// Acts on all goals under focus at once.
pub type OnFocus = fn(&mut Engine, Vec<Goal>, &Call) -> Result<Vec<Goal>>;

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Goal(OnGoal),
    Choice(OnAlternative),
    Focus(OnFocus),
}

/// A rule in the pattern language of [`quod_syntax::TacticRule::from_pattern`], and what it does.
#[derive(Clone, Copy)]
pub struct Primitive {
    pattern: &'static str,
    action: Action,
}

impl Primitive {
    pub const fn new(pattern: &'static str, run: OnGoal) -> Primitive {
        Primitive { pattern, action: Action::Goal(run) }
    }

    /// A tactic with several successes, such as `constructor`.
    pub const fn choice(pattern: &'static str, run: OnAlternative) -> Primitive {
        Primitive { pattern, action: Action::Choice(run) }
    }

    pub const fn on_focus(pattern: &'static str, run: OnFocus) -> Primitive {
        Primitive { pattern, action: Action::Focus(run) }
    }
}

fn primitives() -> impl Iterator<Item = &'static Primitive> {
    FAMILIES.iter().copied().flatten()
}

/// Gallina, Ltac and every primitive tactic: the grammar in which a script starts.
pub fn base_grammar() -> Grammar {
    static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
        let mut grammar = Grammar::default();
        for primitive in primitives() {
            let rule = TacticRule::from_pattern(primitive.pattern);
            grammar.add_tactic_rule(&rule.unwrap_or_else(|error| panic!("bad rule `{}`: {error}", primitive.pattern)));
        }
        grammar
    });
    GRAMMAR.clone()
}

pub(crate) fn action(key: Name) -> Option<Action> {
    static ACTIONS: LazyLock<FxHashMap<Name, Action>> =
        LazyLock::new(|| primitives().map(|primitive| (primitive.pattern.into(), primitive.action)).collect());
    ACTIONS.get(&key).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_is_well_formed_and_listed_once() {
        let mut seen = rustc_hash::FxHashSet::default();
        for Primitive { pattern, .. } in primitives() {
            assert_eq!(TacticRule::from_pattern(pattern).map(|rule| rule.key).ok(), Some(Name::from(pattern)));
            assert!(seen.insert(pattern), "`{pattern}` is listed twice");
        }
    }
}
