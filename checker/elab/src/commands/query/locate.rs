//! `Locate`: the full names that a name may stand for, and the notations that have a symbol.

use quod_syntax::{Expr, ExprKind, Located, NotationItem, NotationKey, NotationRule, Qualid, is_identifier};

use super::Inquiry;
use crate::notation::{Meaning, visible_scopes};
use crate::print::layout::{Doc, SPACE, fill};
use crate::state::Target;
use crate::{Result, World, fail};

/// Whether `text` is a symbol of the notation, or all of it with `_` or a name for each variable.
fn is_spelt(key: NotationKey, text: &str) -> bool {
    let (own, written): (Vec<&str>, Vec<&str>) = (key.text.split(' ').collect(), text.split_whitespace().collect());
    let unquoted = |word: &'_ str| word.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).map(String::from);
    let fits = |own: &str, word: &str| {
        own == word || unquoted(word).is_some_and(|word| word == own) || (own == "_" && is_identifier(word))
    };
    match written[..] {
        [symbol] => own.iter().any(|own| *own != "_" && fits(own, symbol)),
        _ => own.len() == written.len() && own.iter().zip(written).all(|(own, word)| fits(own, word)),
    }
}

/// Every rule, sorted by its key.
pub(super) fn notation_rules<'w>(world: &World<'w>) -> Vec<&'w NotationRule> {
    let mut rules: Vec<&NotationRule> = world.grammar().rules().collect();
    rules.sort_by_key(|rule| (rule.key.entry, rule.key.text));
    rules
}

/// The meaning that `key` has where no delimiter and no argument gives a scope.
pub(super) fn default_meaning<'w>(world: &World<'w>, key: NotationKey) -> Option<&'w Meaning> {
    let (meanings, opened) = world.meanings(key);
    visible_scopes(None, &[], opened).find_map(|scope| meanings.iter().find(|meaning| meaning.scope == scope))
}

impl Inquiry<'_, '_> {
    pub(super) fn locate(&self, among: Located, subject: &Expr) -> Result<Vec<Doc>> {
        match &subject.kind {
            ExprKind::Ref { name, .. } => Ok(self.locate_name(among, name)),
            ExprKind::String(text) => Ok(self.locate_notation(text)),
            ExprKind::Delimited { term, .. } => self.locate(among, term),
            _ => fail!(Syntax, "Expected a name or a notation."),
        }
    }

    /// Everything whose full name ends in `name`; first the term that `name` denotes.
    fn locate_name(&self, among: Located, name: &Qualid) -> Vec<Doc> {
        let world = self.engine.world;
        let suffix = name.qualifier.map_or(String::new(), |qualifier| format!(".{qualifier}"));
        let mut found: Vec<Target> = world.resolve(name).map(Target::Term).into_iter().collect();
        for (qualifier, _, target) in world.names_ending_in(name.base) {
            if format!(".{qualifier}").ends_with(&suffix) && !found.contains(&target) {
                found.push(target);
            }
        }
        found.retain(|target| match (among, target) {
            (Located::Libraries, Target::Module(full)) => world.unrecorded().has_library(*full),
            (Located::Anything, _) | (Located::Terms, Target::Term(_)) | (Located::Tactics, Target::Ltac(_)) => true,
            (_, target) => among == Located::Modules && matches!(target, Target::Module(_) | Target::ModuleType(_)),
        });
        if found.is_empty() {
            let part = if name.qualifier.is_some() { "suffix" } else { "basename" };
            return vec![format!("No object of {part} {name}").into()];
        }
        let line = |target| match target {
            Target::Term(referent) => match world.shortest_name(referent) {
                shortest if shortest == name.to_string() => self.kind_and_name(referent).into(),
                shortest => {
                    let advice = format!("(shorter name to refer to it in current context is {shortest})");
                    fill![2; self.kind_and_name(referent), SPACE, advice]
                }
            },
            Target::Ltac(path) => format!("Ltac {path}").into(),
            Target::Module(full) if among == Located::Libraries => format!("{full} has been loaded").into(),
            Target::Module(full) => format!("Module {full}").into(),
            Target::ModuleType(full) => format!("Module Type {full}").into(),
        };
        found.into_iter().map(line).collect()
    }

    fn locate_notation(&self, text: &str) -> Vec<Doc> {
        let (world, mut lines) = (self.engine.world, Vec::new());
        for rule in notation_rules(world).into_iter().filter(|rule| is_spelt(rule.key, text)) {
            let default = default_meaning(world, rule.key).map(|meaning| meaning.scope);
            for meaning in world.meanings(rule.key).0 {
                let mut parts = vec!["Notation ".into(), self.notation_doc(rule, meaning)];
                parts.extend(rule.key.entry.map(|entry| format!(" (in custom {entry})").into()));
                parts.extend(meaning.scope.map(|scope| format!(" : {scope}").into()));
                if default == Some(meaning.scope) {
                    parts.extend([SPACE, "(default interpretation)".into()]);
                }
                lines.push(Doc::fill(2, parts));
            }
        }
        if lines.is_empty() { vec!["Unknown notation".into()] } else { lines }
    }

    /// `"x + y" := (Nat.add x y)`
    pub(super) fn notation_doc(&self, rule: &NotationRule, meaning: &Meaning) -> Doc {
        let mut variables = meaning.template.variables.iter();
        let symbol = |text: &str| if is_identifier(text) { format!("'{text}'") } else { text.to_owned() };
        let word = |item: &NotationItem| match item {
            NotationItem::Terminal(text) => Some(symbol(text)),
            NotationItem::Variable { .. } => Some(variables.next()?.name.to_string()),
            NotationItem::List { separator, .. } => {
                let separator: String = separator.iter().map(|text| symbol(text) + " ").collect();
                variables.next().map(|list| format!("{} {separator}.. {separator}{}", list.name, list.last))
            }
        };
        let words: Vec<String> = rule.items.iter().filter_map(word).collect();
        let body = self.engine.template_doc(self.context, &meaning.template);
        fill![2; format!("\"{}\" :=", words.join(" ")), SPACE, body]
    }
}
