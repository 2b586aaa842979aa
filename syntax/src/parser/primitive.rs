//! Matches the rules of primitive tactics and tactic notations.

use super::{Failed, Parsed, Parser};
use crate::{Arg, ArgKind, Repetition, TacticItem, TacticKind, TacticRule};

/// The arguments read for a rule, and how many of its fixed parts have matched.
#[derive(Default)]
struct Reading {
    args: Vec<Arg>,
    fixed_parts: usize,
}

/// How many identifiers follow the first item of `rule`.
fn name_length(rule: &TacticRule) -> usize {
    let is_word = |item: &&TacticItem| matches!(item, TacticItem::Terminal(word) if crate::is_identifier(word));
    rule.items.iter().skip(1).take_while(is_word).count()
}

impl Parser<'_> {
    /// The best match among the rules that start here. `None` leaves the first word free to name an Ltac definition.
    pub(super) fn try_primitive(&mut self) -> Parsed<Option<TacticKind>> {
        let start = self.position;
        let by_word = self.grammar.tactic_rules(Some(self.peek().text));
        let by_reduction = if self.at_reduction() { self.grammar.tactic_rules(None) } else { &[] };
        let rules = by_reduction.iter().chain(by_word).filter(|rule| !rule.items.is_empty());
        let rules = rules.filter(|rule| self.at_leading_words(rule)).collect::<Vec<_>>();
        // A word that continues the name of a tactic is never an argument: `intros until []` names nothing `until`.
        let longest_name = rules.iter().map(|rule| name_length(rule)).max();
        let mut best = None;
        for rule in rules.into_iter().filter(|rule| Some(name_length(rule)) == longest_name) {
            if let Some(Reading { args, fixed_parts }) = self.attempt(|parser| parser.items(&rule.items))? {
                let score = (self.position, fixed_parts);
                if best.as_ref().is_none_or(|(best_score, _)| score >= *best_score) {
                    best = Some((score, TacticKind::Primitive { key: rule.key, args }));
                }
                self.position = start;
            }
        }
        match best {
            Some(((end, _), kind)) => {
                self.position = end;
                Ok(Some(kind))
            }
            None if longest_name.is_some() => Err(Failed),
            None => Ok(None),
        }
    }

    fn at_leading_words(&self, rule: &TacticRule) -> bool {
        let words = rule.items.iter().map_while(|item| match item {
            TacticItem::Terminal(word) => Some(*word),
            _ => None,
        });
        words.enumerate().all(|(distance, word)| self.ahead(distance).text == word)
    }

    fn items(&mut self, items: &[TacticItem]) -> Parsed<Reading> {
        let mut reading = Reading::default();
        for (index, item) in items.iter().enumerate() {
            match item {
                TacticItem::Terminal(text) => {
                    self.expect(text.as_str())?;
                    reading.fixed_parts += 1;
                }
                TacticItem::Argument(kind, repetition) => {
                    reading.args.push(self.repeated(*kind, *repetition, items.get(index + 1))?);
                    // `(x : T)` is also a cast, but the rule that asks for that very form is the one meant.
                    reading.fixed_parts += usize::from(matches!(kind, ArgKind::Typed | ArgKind::Definition));
                }
                TacticItem::Optional(group) => {
                    let found = self.try_group(group)?.map(|Reading { args, fixed_parts }| {
                        reading.fixed_parts += fixed_parts;
                        Box::new(<[Arg; 1]>::try_from(args).map_or_else(Arg::List, |[only]| only))
                    });
                    reading.args.push(Arg::Optional(found));
                }
            }
        }
        Ok(reading)
    }

    fn try_group(&mut self, group: &[TacticItem]) -> Parsed<Option<Reading>> {
        match group.first() {
            Some(TacticItem::Terminal(word)) if !self.at(word) => Ok(None),
            _ => self.attempt(|parser| parser.items(group)),
        }
    }

    /// An argument that may be absent stops before the word that `following` starts with.
    fn repeated(&mut self, kind: ArgKind, repetition: Repetition, following: Option<&TacticItem>) -> Parsed<Arg> {
        let following = match following {
            Some(TacticItem::Optional(group)) => group.first(),
            other => other,
        };
        let mut optional = |parser: &mut Self| {
            let start = parser.position;
            match following {
                Some(TacticItem::Terminal(word)) if parser.at(word) && crate::is_identifier(word) => Ok(None),
                _ => Ok(parser.try_arg(kind)?.filter(|_| parser.position > start)),
            }
        };
        let (non_empty, separator) = match repetition {
            Repetition::One => return self.arg(kind),
            Repetition::Optional => return Ok(Arg::Optional(optional(self)?.map(Box::new))),
            Repetition::List { non_empty, separator } => (non_empty, separator),
        };
        let first = if non_empty { Some(self.arg(kind)?) } else { optional(self)? };
        let Some(first) = first else { return Ok(Arg::List(Vec::new())) };
        let rest = match separator {
            Some(separator) => self.many(|parser| parser.after(&separator, |parser| parser.arg(kind)))?,
            None => self.many(&mut optional)?,
        };
        Ok(Arg::List([first].into_iter().chain(rest).collect()))
    }
}
