//! From a notation string and its modifiers to a rule.

use super::notation::{key_text, top_level};
use super::{Grammar, NotationItem, NotationRule, VariableKind};
use crate::lexer::is_identifier;
use crate::{Associativity, LevelSpec, Modifier, Name, NotationKey, RuleError, VariableSpec};

/// The level of the `x` of `{ x }`, which stops before the colon of `{ x : A | P }`.
const BRACED_LEVEL: u32 = 99;

/// The level that Rocq 9 gives to a postfix notation that has none.
const POSTFIX_LEVEL: u32 = 1;

#[derive(Default)]
struct Settings<'a> {
    level: Option<u32>,
    entry: Option<Name>,
    associativity: Option<Associativity>,
    format: Option<&'a String>,
    only_printing: bool,
    variables: Vec<(Name, VariableSpec)>,
}

impl<'a> Settings<'a> {
    fn new(modifiers: &'a [Modifier]) -> Settings<'a> {
        let mut settings = Settings::default();
        for modifier in modifiers {
            match modifier {
                Modifier::Level(level) => settings.level = Some(*level),
                Modifier::InCustom(entry) => settings.entry = Some(*entry),
                Modifier::Associativity(associativity) => settings.associativity = Some(*associativity),
                Modifier::Format(format) => settings.format = Some(format),
                Modifier::OnlyPrinting => settings.only_printing = true,
                Modifier::Variables(names, spec) => settings.variables.extend(names.iter().map(|&name| (name, *spec))),
                Modifier::OnlyParsing | Modifier::Scope(..) => {}
            }
        }
        settings
    }

    fn spec(&self, item: &NotationItem) -> Option<VariableSpec> {
        self.variables.iter().find(|(name, _)| item.names().any(|own| own == *name)).map(|&(_, spec)| spec)
    }

    fn check_names(&self, grammar: &Grammar, items: &[NotationItem]) -> Result<(), RuleError> {
        let names: Vec<Name> = items.iter().flat_map(NotationItem::names).collect();
        if let Some(index) = (0..names.len()).find(|&index| names[..index].contains(&names[index])) {
            return Err(RuleError(format!("the variable {} occurs more than once in the notation", names[index])));
        }
        if let Some((name, _)) = self.variables.iter().find(|(name, _)| !names.contains(name)) {
            return Err(RuleError(format!("{name} is not a variable of the notation")));
        }
        let used_entries = self.variables.iter().filter_map(|(_, spec)| match spec {
            VariableSpec::Custom(entry, _) => Some(*entry),
            _ => None,
        });
        match used_entries.chain(self.entry).find(|&entry| !grammar.has_custom_entry(entry)) {
            Some(entry) => Err(RuleError(format!("there is no custom entry {entry}"))),
            None => Ok(()),
        }
    }

    /// A notation needs no level if it ends with a symbol, or starts with an atom.
    fn level(&self, key: NotationKey, items: &[NotationItem], known: Option<&NotationRule>) -> Result<u32, RuleError> {
        use VariableSpec::{Bigint, Global, Ident};
        match (self.level, known, items) {
            (Some(level), Some(known), _) if level != known.level => Err(RuleError(format!(
                "the notation \"{}\" is already at level {}, and cannot be at level {level}",
                key.text, known.level
            ))),
            (Some(level), ..) | (None, Some(&NotationRule { level, .. }), _) => Ok(level),
            (_, _, [NotationItem::Terminal(_)] | [NotationItem::Terminal(_), .., NotationItem::Terminal(_)]) => Ok(0),
            (_, _, [first, ..]) if matches!(self.spec(first), Some(Ident | VariableSpec::Name | Global | Bigint)) => {
                Ok(0)
            }
            (_, _, [.., NotationItem::Terminal(_)]) => Ok(POSTFIX_LEVEL),
            _ => Err(RuleError(format!("the notation \"{}\" needs a level: add `(at level n)`", key.text))),
        }
    }
}

pub(super) fn rule(grammar: &Grammar, notation: &str, modifiers: &[Modifier]) -> Result<NotationRule, RuleError> {
    let settings = Settings::new(modifiers);
    let items = items(notation)?;
    settings.check_names(grammar, &items)?;
    let key = NotationKey { entry: settings.entry, text: key_text(&items) };
    let known = grammar.rule(key);
    let mut rule = NotationRule {
        key,
        level: settings.level(key, &items, known)?,
        associativity: settings.associativity.or(known.map(|known| known.associativity)).unwrap_or(Associativity::None),
        items,
        format: settings.format.cloned(),
        only_printing: settings.only_printing,
    };
    for index in 0..rule.items.len() {
        let resolved = match (settings.spec(&rule.items[index]), known.and_then(|known| known.items.get(index)?.kind()))
        {
            (None, Some(kind)) => kind,
            (spec, _) => variable_kind(&rule, index, spec),
        };
        if let NotationItem::Variable { kind, .. } | NotationItem::List { kind, .. } = &mut rule.items[index] {
            *kind = resolved;
        }
    }
    if let [item] = &rule.items[..]
        && matches!(item.kind(), Some(VariableKind::Term { entry, .. }) if entry == key.entry)
    {
        return Err(RuleError("a notation must include at least one symbol".into()));
    }
    if rule.format.is_none() {
        rule.format = known.and_then(|known| known.format_for(&rule));
    }
    Ok(rule)
}

fn variable_kind(rule: &NotationRule, index: usize, spec: Option<VariableSpec>) -> VariableKind {
    let (entry, level) = match spec {
        None => (rule.key.entry, None),
        Some(VariableSpec::AtLevel(level)) => (rule.key.entry, Some(level)),
        Some(VariableSpec::Constr(level)) => (None, level),
        Some(VariableSpec::Custom(entry, level)) => (Some(entry), level),
        Some(VariableSpec::Ident) => return VariableKind::Ident,
        Some(VariableSpec::Name) => return VariableKind::Name,
        Some(VariableSpec::Global) => return VariableKind::Global,
        Some(VariableSpec::Bigint) => return VariableKind::Bigint,
        Some(VariableSpec::Binder) => return VariableKind::Binder,
        Some(VariableSpec::ClosedBinder) => return VariableKind::ClosedBinder,
        Some(VariableSpec::Pattern { level, is_strict }) => {
            return VariableKind::Pattern { level: level.unwrap_or(0), is_strict };
        }
    };
    let level = match level {
        Some(LevelSpec::Level(level)) => level,
        Some(LevelSpec::Next) => rule.level.saturating_sub(1),
        None if entry != rule.key.entry || matches!(rule.items[index], NotationItem::List { .. }) => top_level(entry),
        None if rule.is_in_braces(index) => BRACED_LEVEL,
        None => rule.default_level(index),
    };
    VariableKind::Term { entry, level }
}

/// Splits a notation string at its blanks. The kinds of the variables are provisional.
fn items(notation: &str) -> Result<Vec<NotationItem>, RuleError> {
    let mut items = Vec::new();
    let mut words = notation.split_whitespace();
    while let Some(word) = words.next() {
        let item = match word {
            "_" => return Err(RuleError("`_` must be quoted in a notation".into())),
            ".." => list(&mut items, &mut words)
                .ok_or_else(|| RuleError("`..` must stand in the form `x separator .. separator y`".into()))?,
            _ => item(word),
        };
        items.push(item);
    }
    if items.is_empty() { Err(RuleError("a notation cannot be empty".into())) } else { Ok(items) }
}

fn item(word: &str) -> NotationItem {
    if is_identifier(word) {
        return NotationItem::Variable { name: word.into(), kind: VariableKind::Ident };
    }
    let quoted = word.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).filter(|inside| !inside.is_empty());
    NotationItem::Terminal(quoted.unwrap_or(word).into())
}

/// The list around a `..`, taking its first half from the end of `before` and its second from `after`.
fn list<'a>(before: &mut Vec<NotationItem>, after: &mut impl Iterator<Item = &'a str>) -> Option<NotationItem> {
    let mut separator = Vec::new();
    let first = loop {
        match before.pop()? {
            NotationItem::Terminal(text) => separator.insert(0, text),
            NotationItem::Variable { name, .. } => break name,
            NotationItem::List { .. } => return None,
        }
    };
    let repeats_separator = separator.iter().all(|&text| after.next().map(item) == Some(NotationItem::Terminal(text)));
    match item(after.next()?) {
        NotationItem::Variable { name: last, kind } if repeats_separator => {
            Some(NotationItem::List { first, last, separator, kind })
        }
        _ => None,
    }
}
