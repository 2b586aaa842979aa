//! The values of the options that a script has set.

use quod_kernel::Name;

use crate::Map;

/// The flags that are on until a script unsets them.
const ON_BY_DEFAULT: &[&str] = &[
    "Auto Template Polymorphism",
    "Elimination Schemes",
    "Guard Checking",
    "Intuition Negation Unfolding",
    "Keep Admitted Variables",
    "Positivity Checking",
    "Printing Notations",
    "Printing Records",
    "Program Cases",
    "Solve Unification Constraints",
    "Strict Implicit",
    "Transparent Obligations",
    "Universe Checking",
];

pub(crate) fn is_on_by_default(flag: &str) -> bool {
    ON_BY_DEFAULT.contains(&flag)
}

#[derive(Clone, Default)]
pub(super) struct Options {
    flags: Map<&'static str, bool>,
    settings: Map<&'static str, Option<Name>>,
}

impl Options {
    pub fn flag(&self, name: &str) -> bool {
        self.flags.get(name).copied().unwrap_or_else(|| is_on_by_default(name))
    }

    pub fn set_flag(&mut self, name: Name, value: bool) {
        self.flags.insert(name.as_str(), value);
    }

    pub fn setting(&self, name: &str) -> Option<Name> {
        self.settings.get(name).copied().flatten()
    }

    pub fn set_setting(&mut self, name: Name, value: Option<Name>) {
        self.settings.insert(name.as_str(), value);
    }
}
