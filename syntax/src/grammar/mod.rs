//! The part of the grammar that scripts extend.

mod declaration;
mod notation;
mod tactic_rule;
pub(crate) mod tree;

pub use notation::{NotationItem, NotationRule, Slot, VariableKind};
pub use tactic_rule::{TacticItem, TacticRule};

use crate::lexer::is_identifier;
use crate::{Modifier, Name, NotationKey, RuleError};
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::Serialize;
use std::sync::{Arc, LazyLock};
use tree::Entry;

/// The level of a whole term in the main entry.
pub(crate) const TOP_LEVEL: u32 = 200;

/// The key of the notation whose uses merge into the notation around them, as in `{ A } + { B }`.
pub(crate) const BRACES: &str = "{ _ }";

const RESERVED_WORDS: &str = "_ Axiom CoFixpoint Definition Fixpoint Hypothesis Parameter Prop SProp Set Theorem Type \
    Variable as at by cofix else end exists fix for forall fun if in lazymatch let match multimatch return then using \
    where with";

const RESERVED_SYMBOLS: &str = "! #[ % & ' ( () ) * ** + , - -> . .( .. ... / : :: ::= := :> ; < <+ <- <: <<: <= = => > \
    >-> >= ? @ @{ [ [= ] `( `[ `{ { {| | |- || }";

type PersistentMap<K, V> = im::HashMap<K, V, FxBuildHasher>;

/// Keywords, notations and tactic rules. Cloning is cheap, and the default has Gallina and Ltac alone.
#[derive(Clone, Debug)]
pub struct Grammar {
    /// By first byte, longest first.
    keywords: Arc<FxHashMap<u8, Vec<Name>>>,
    rules: PersistentMap<NotationKey, Arc<NotationRule>>,
    main_entry: Arc<Entry>,
    custom_entries: PersistentMap<Name, Arc<Entry>>,
    /// By first word, oldest first. The rules that start with an argument are under `None`.
    tactic_rules: PersistentMap<Option<Name>, Arc<Vec<TacticRule>>>,
    fingerprint: u128,
}

impl Default for Grammar {
    fn default() -> Grammar {
        static BASE: LazyLock<Grammar> = LazyLock::new(|| {
            let mut grammar = Grammar {
                keywords: Arc::default(),
                rules: PersistentMap::default(),
                main_entry: Arc::new(Entry::with_parentheses()),
                custom_entries: PersistentMap::default(),
                tactic_rules: PersistentMap::default(),
                fingerprint: 0,
            };
            for keyword in RESERVED_WORDS.split(' ').chain(RESERVED_SYMBOLS.split(' ')) {
                grammar.add_keyword(keyword.into());
            }
            grammar
        });
        BASE.clone()
    }
}

impl Grammar {
    /// The rule that a notation string and its modifiers declare; what they leave open comes from the rule with the
    /// same key, if there is one.
    pub fn notation_rule(&self, notation: &str, modifiers: &[Modifier]) -> Result<NotationRule, RuleError> {
        declaration::rule(self, notation, modifiers)
    }

    /// Adding a rule again changes nothing, even under other variable names.
    pub fn add_rule(&mut self, rule: &NotationRule) {
        let known = self.rule(rule.key).filter(|known| known.has_shape_of(rule));
        let is_parsed = known.is_some_and(|known| !known.only_printing);
        let extends_parser = !rule.only_printing && !is_parsed;
        if !extends_parser && known.is_some_and(|known| known.has_format_of(rule)) {
            return;
        }
        self.record(rule);
        let rule = Arc::new(NotationRule { only_printing: rule.only_printing && !is_parsed, ..rule.clone() });
        if extends_parser {
            self.extend_parser(&rule);
        }
        self.rules.insert(rule.key, rule);
    }

    fn extend_parser(&mut self, rule: &Arc<NotationRule>) {
        // A word is reserved only where it could otherwise be taken for the start or the continuation of a term.
        let mut reserves_words = rule.level != 0;
        for item in &rule.items {
            let (terminals, kind) = match item {
                NotationItem::Terminal(text) => (std::slice::from_ref(text), None),
                NotationItem::Variable { kind, .. } => (&[][..], Some(kind)),
                NotationItem::List { separator, kind, .. } => (&separator[..], Some(kind)),
            };
            for &text in terminals {
                if reserves_words || kind.is_some() || !is_identifier(&text) {
                    self.add_keyword(text);
                }
            }
            reserves_words = kind.is_some_and(|kind| {
                !matches!(kind, VariableKind::Ident | VariableKind::Name | VariableKind::Global | VariableKind::Bigint)
            });
        }
        let has_braces = self.rule(NotationKey { entry: None, text: BRACES.into() }).is_some();
        let parsed = has_braces.then(|| rule.without_braces()).flatten().map_or_else(|| rule.clone(), Arc::new);
        let entry = match rule.key.entry {
            None => &mut self.main_entry,
            Some(name) => self.custom_entries.entry(name).or_default(),
        };
        Arc::make_mut(entry).insert(&parsed);
    }

    /// Adding a rule again changes nothing.
    pub fn add_tactic_rule(&mut self, rule: &TacticRule) {
        let first_word = match rule.items.first() {
            Some(TacticItem::Terminal(word)) => Some(*word),
            _ => None,
        };
        if self.tactic_rules(first_word).contains(rule) {
            return;
        }
        self.record(rule);
        self.add_tactic_symbols(&rule.items);
        Arc::make_mut(self.tactic_rules.entry(first_word).or_default()).push(rule.clone());
    }

    /// The words of a tactic rule stay identifiers; only its symbols become keywords.
    fn add_tactic_symbols(&mut self, items: &[TacticItem]) {
        for item in items {
            match item {
                TacticItem::Terminal(text)
                | TacticItem::Argument(_, crate::Repetition::List { separator: Some(text), .. }) => {
                    if !is_identifier(text) {
                        self.add_keyword(*text);
                    }
                }
                TacticItem::Optional(group) => self.add_tactic_symbols(group),
                TacticItem::Argument(..) => {}
            }
        }
    }

    pub fn add_custom_entry(&mut self, entry: Name) {
        if !self.has_custom_entry(entry) {
            self.record(&entry);
            self.custom_entries.insert(entry, Arc::default());
        }
    }

    pub fn has_custom_entry(&self, entry: Name) -> bool {
        self.custom_entries.contains_key(&entry)
    }

    pub fn rule(&self, key: NotationKey) -> Option<&NotationRule> {
        self.rules.get(&key).map(Arc::as_ref)
    }

    /// In no particular order.
    pub fn rules(&self) -> impl Iterator<Item = &NotationRule> {
        self.rules.values().map(Arc::as_ref)
    }

    /// The words that start a tactic rule, in no particular order.
    pub fn tactic_words(&self) -> impl Iterator<Item = Name> {
        self.tactic_rules.keys().flatten().copied().filter(|word| is_identifier(word))
    }

    pub fn is_keyword(&self, text: &str) -> bool {
        self.longest_keyword(text, text.len()).is_some()
    }

    /// Equal for grammars that were given the same rules in the same order.
    pub fn fingerprint(&self) -> u128 {
        self.fingerprint
    }

    /// The longest keyword that starts `text`, if it has at least `minimum` bytes.
    pub(crate) fn longest_keyword(&self, text: &str, minimum: usize) -> Option<Name> {
        let candidates = self.keywords.get(text.as_bytes().first()?)?.iter().copied();
        candidates.take_while(|keyword| keyword.len() >= minimum).find(|keyword| text.starts_with(keyword.as_str()))
    }

    pub(crate) fn entry(&self, name: Option<Name>) -> Option<&Entry> {
        match name {
            None => Some(&self.main_entry),
            Some(name) => self.custom_entries.get(&name).map(Arc::as_ref),
        }
    }

    pub(crate) fn tactic_rules(&self, first_word: Option<Name>) -> &[TacticRule] {
        self.tactic_rules.get(&first_word).map_or(&[], |rules| rules.as_slice())
    }

    /// A terminal that starts with a digit is matched as a number, and needs no keyword.
    fn add_keyword(&mut self, keyword: Name) {
        if let Some(&first) = keyword.as_bytes().first()
            && !first.is_ascii_digit()
            && !self.is_keyword(&keyword)
        {
            let keywords = Arc::make_mut(&mut self.keywords).entry(first).or_default();
            keywords.insert(keywords.partition_point(|other| other.len() > keyword.len()), keyword);
        }
    }

    /// Chains a change into the fingerprint.
    fn record<T: Serialize>(&mut self, change: &T) {
        let bytes = postcard::to_extend(change, self.fingerprint.to_le_bytes().to_vec())
            .expect("a rule is plain data, which always serialises");
        let mut digest = [0; 16];
        digest.copy_from_slice(&blake3::hash(&bytes).as_bytes()[..16]);
        self.fingerprint = u128::from_le_bytes(digest);
    }
}
