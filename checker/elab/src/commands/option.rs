//! `Set` and `Unset`: which of Rocq's options quod follows, lacks, or may ignore.

use quod_kernel::Name;
use quod_syntax::{Expr, ExprKind, OptionTable, OptionValue};

use super::Run;
use super::statement::parse_subset;
use crate::intern::reference;
use crate::state::registry::{Registration, TableEntry};
use crate::state::{Locality, Object, is_on_by_default};
use crate::{Error, Result, error, fail};

/// Flags that quod follows.
const FLAGS: &[&str] = &[
    "Asymmetric Patterns",
    "Auto Template Polymorphism",
    "Boolean Equality Schemes",
    "Contextual Implicit",
    "Decidable Equality Schemes",
    "Elimination Schemes",
    "Guard Checking",
    "Implicit Arguments",
    "Keyed Unification",
    "Maximal Implicit Insertion",
    "Nested Proofs Allowed",
    "Nonrecursive Elimination Schemes",
    "Positivity Checking",
    "Primitive Projections",
    "Printing All",
    "Printing Coercions",
    "Printing Implicit",
    "Printing Notations",
    "Printing Records",
    "Program Cases",
    "Program Mode",
    "Strict Implicit",
    "Transparent Obligations",
    "Uniform Inductive Parameters",
    "Universe Checking",
];

/// Flags that change what a script means and that quod lacks. They can be set to their defaults only.
const FIXED_FLAGS: &[&str] = &[
    "Apply With Renaming",
    "Case Analysis Schemes",
    "Cumulative StrictProp",
    "Default Clearing Used Hypotheses",
    "Definitional UIP",
    "Intuition Negation Unfolding",
    "Keep Admitted Variables",
    "Keep Proof Equalities",
    "Mangle Names",
    "Parsing Explicit",
    "Reversible Pattern Implicit",
    "Rewriting Schemes",
    "SimplIsCbn",
    "Solve Unification Constraints",
    "Strongly Strict Implicit",
    "Structural Injection",
    "Typeclasses Filtered Unification",
    "Typeclasses Iterative Deepening",
    "Typeclasses Strict Resolution",
    "Typeclasses Unique Instances",
    "Typeclasses Unique Solutions",
    "Universe Polymorphism",
];

/// Options that take a string, with the values that quod follows. The first is the default.
const SETTINGS: &[(&str, &[&str])] = &[
    ("Bullet Behavior", &["Strict Subproofs", "None"]),
    ("Default Goal Selector", &["1", "!", "all", "par"]),
    ("Default Proof Mode", &["Classic"]),
    ("Loose Hint Behavior", &["Lax", "Warn"]),
];

/// The first words of options that affect only what is printed, how long things take, or a feature whose own
/// commands are unsupported.
const HARMLESS: &[&str] = &[
    "Allow StrictProp",
    "Coqtop",
    "Cumulativity",
    "Debug",
    "Default Timeout",
    "Diffs",
    "Dump",
    "Elaboration StrictProp",
    "Extraction",
    "Fast Name Printing",
    "Hyps Limit",
    "Info",
    "Inline Level",
    "Kernel Term Sharing",
    "Lia Cache",
    "Ltac",
    "Mangle Names Light",
    "Mangle Names Prefix",
    "NativeCompute",
    "Nia Cache",
    "Polymorphic Inductive Cumulativity",
    "Printing",
    "Private Polymorphic Universes",
    "Search",
    "Short Module Printing",
    "Silent",
    "Strict Universe Declaration",
    "Suggest Proof Using",
    "Typeclass",
    "Universe Minimization ToSet",
    "Warnings",
];

fn is_harmless(words: &str) -> bool {
    HARMLESS.iter().any(|start| words.starts_with(start))
}

fn flag_value(value: &OptionValue) -> Result<bool> {
    match value {
        OptionValue::On => Ok(true),
        OptionValue::Off => Ok(false),
        OptionValue::Integer(_) | OptionValue::String(_) => {
            fail!(BadCommand, "This is a flag. It does not take a value.")
        }
    }
}

fn setting_value(value: &OptionValue) -> Result<Option<Name>> {
    match value {
        OptionValue::String(text) => Ok(Some(text.trim().into())),
        OptionValue::Off => Ok(None),
        OptionValue::On | OptionValue::Integer(_) => fail!(BadCommand, "This option takes a string."),
    }
}

impl Run<'_> {
    /// Without an attribute, a value outlives its section but not its module.
    pub(super) fn set_option(&mut self, name: Name, value: &OptionValue) -> Result<()> {
        if let Some(object) = self.option_object(name, value)? {
            self.state.add(object, self.written_locality().unwrap_or(Locality::Module));
        }
        Ok(())
    }

    /// `Add Printing Let t` and its kin.
    pub(super) fn change_table(&mut self, table: OptionTable, is_added: bool, entries: &[Expr]) -> Result<()> {
        for expr in entries {
            let entry = match (&expr.kind, table) {
                (ExprKind::String(text), OptionTable::SearchBlacklist) => TableEntry::Text(text.into()),
                (_, OptionTable::SearchBlacklist) => fail!(BadCommand, "This table holds strings."),
                _ => TableEntry::Global(reference(&self.world(), expr, &|_| false)?),
            };
            let change = Object::Registration(Registration::Table(table, entry, is_added));
            self.state.add(change, self.locality(Locality::Export));
        }
        Ok(())
    }

    /// What `Test` prints.
    pub(super) fn describe_option(&self, name: Name) -> Result<String> {
        let (world, words) = (self.world(), name.as_str());
        if FLAGS.contains(&words) || FIXED_FLAGS.contains(&words) {
            return Ok(format!("{name} is {}", if world.flag(words) { "on" } else { "off" }));
        }
        let default = SETTINGS.iter().find(|(setting, _)| *setting == words).map(|(_, values)| Name::from(values[0]));
        Ok(match world.setting(words).or(default) {
            Some(value) => format!("Current value of {name} is \"{value}\""),
            None if words == "Default Proof Using" => format!("Current value of {name} is undefined"),
            None if is_harmless(words) => format!("{name} has no effect in quod"),
            None => fail!(UnknownName, "There is no flag, option or table with this name: \"{}\".", name),
        })
    }

    fn option_object(&self, name: Name, value: &OptionValue) -> Result<Option<Object>> {
        let words = name.as_str();
        if FLAGS.contains(&words) {
            return Ok(Some(Object::Flag(name, flag_value(value)?)));
        }
        if words == "Firstorder Depth" {
            let depth =
                if let OptionValue::Integer(depth) = value { Some(Name::from(&depth.to_string())) } else { None };
            return Ok(Some(Object::Setting(name, depth)));
        }
        if words == "Default Proof Using" {
            let subset = setting_value(value)?;
            subset.map(|subset| parse_subset(&self.world(), &subset)).transpose()?;
            return Ok(Some(Object::Setting(name, subset)));
        }
        if let Some((_, followed)) = SETTINGS.iter().find(|(setting, _)| *setting == words) {
            return match setting_value(value)? {
                Some(text)
                    if !(followed.contains(&text.as_str())
                        || words == "Default Goal Selector" && text.parse::<u32>().is_ok()) =>
                {
                    Err(Error::unsupported(format!("`Set {name} \"{text}\"`")))
                }
                text => Ok(Some(Object::Setting(name, text))),
            };
        }
        if FIXED_FLAGS.contains(&words) {
            let on = flag_value(value)?;
            if on != is_on_by_default(words) {
                return Err(Error::unsupported(format!("`{} {name}`", if on { "Set" } else { "Unset" })));
            }
        } else if !is_harmless(words) {
            let warning = error!(UnknownName, "There is no flag or option with this name: \"{}\".", name);
            self.monitor.warn(warning.at(self.sentence.span));
        }
        Ok(None)
    }
}
