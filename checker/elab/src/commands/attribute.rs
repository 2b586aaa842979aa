//! Attributes: which ones a sentence may have, and the locality and checks that they ask for.

use quod_kernel::Checks;
use quod_syntax::{Attribute, Command, Definition, DefinitionKind};

use super::Run;
use crate::state::Locality;
use crate::{Error, Result, error, fail};

/// Attributes that quod follows, or that only affect warnings and documentation. Projections are never primitive.
const ACCEPTED: &[&str] = &[
    "local",
    "global",
    "export",
    "let",
    "bypass_check",
    "monomorphic",
    "noncumulative",
    "nonuniform",
    "projections",
    "deprecated",
    "warn",
    "warning",
    "warnings",
];

/// Attributes of Rocq that quod lacks.
const UNSUPPORTED: &[&str] = &[
    "canonical",
    "coercion",
    "cumulative",
    "mode",
    "polymorphic",
    "private",
    "reversible",
    "schemes",
    "tactic",
    "universes",
    "using",
];

pub(super) fn is_on(attribute: &Attribute) -> bool {
    attribute.value.as_deref() != Some("no")
}

/// The locality that one of `attributes` names.
pub(super) fn locality_among(attributes: &[Attribute]) -> Option<Locality> {
    attributes.iter().find_map(|attribute| match attribute.name.name.as_str() {
        "local" => Some(Locality::Local),
        "export" => Some(Locality::Export),
        "global" => Some(Locality::Global),
        _ => None,
    })
}

impl Run<'_> {
    pub(super) fn check_attributes(&self) -> Result<()> {
        for attribute in &self.sentence.attributes {
            let name = attribute.name;
            if ACCEPTED.contains(&name.name.as_str()) || self.takes(attribute) {
                continue;
            }
            let error = if UNSUPPORTED.contains(&name.name.as_str()) {
                Error::unsupported(format!("the attribute `{}`", name.name))
            } else {
                error!(BadCommand, "This command does not support this attribute: {}.", name.name)
            };
            return Err(error.at(name.span));
        }
        if ["local", "global", "export"].iter().filter(|name| self.sentence.has_attribute(name)).count() > 1 {
            fail!(BadCommand, "The locality is specified twice.");
        }
        Ok(())
    }

    /// Whether this kind of command follows the attribute.
    fn takes(&self, Attribute { name, nested, .. }: &Attribute) -> bool {
        match (name.name.as_str(), &self.sentence.command) {
            // Nothing is universe polymorphic.
            ("universes", _) => nested.iter().all(|inner| inner.name.name == "template" || !is_on(inner)),
            ("program", _) => self.can_be_program(),
            ("refine", Command::Instance(_))
            | ("clearbody", Command::Definition(Definition { kind: DefinitionKind::Let, .. }))
            | ("using", Command::Theorem { .. })
            | ("canonical" | "coercion", Command::Definition(Definition { body: Some(_), .. })) => true,
            _ => false,
        }
    }

    /// Whether an inductive type is to be template polymorphic if it can.
    pub(super) fn allows_template(&self) -> bool {
        self.nested_switch("universes", "template").unwrap_or_else(|| self.world().flag("Auto Template Polymorphism"))
    }

    /// Whether a record is declared with primitive projections.
    pub(super) fn asks_for_primitive_projections(&self) -> bool {
        let written = self.nested_switch("projections", "primitive");
        written.unwrap_or_else(|| self.world().flag("Primitive Projections"))
    }

    /// Whether `outer(inner)` is on, if the sentence has it.
    fn nested_switch(&self, outer: &str, inner: &str) -> Option<bool> {
        let groups = self.sentence.attributes.iter().filter(|attribute| attribute.name.name == outer);
        groups.flat_map(|group| &group.nested).find(|attribute| attribute.name.name == inner).map(is_on)
    }

    /// Whether the attribute `name` is on, if the sentence has it.
    pub(super) fn switch(&self, name: &str) -> Option<bool> {
        self.sentence.attributes.iter().find(|attribute| attribute.name.name == name).map(is_on)
    }

    /// The locality that the sentence's attribute names, if it has one.
    pub fn written_locality(&self) -> Option<Locality> {
        locality_among(&self.sentence.attributes)
    }

    /// The rule of most commands: the effect is local under `Local`, and inside a section unless an attribute says
    /// otherwise. Else it has the command's own `reach`.
    pub fn locality(&self, reach: Locality) -> Locality {
        match self.written_locality() {
            Some(Locality::Local) => Locality::Local,
            None if self.state.in_section() => Locality::Local,
            _ => reach,
        }
    }

    /// The checks that the options leave on, as `#[bypass_check(…)]` amends them.
    pub fn checks(&self) -> Checks {
        let enforced = |check: &str, option| {
            let bypasses = self.sentence.attributes.iter().filter(|attribute| attribute.name.name == "bypass_check");
            let bypass = bypasses.flat_map(|attribute| &attribute.nested).find(|inner| inner.name.name == check);
            bypass.map_or_else(|| self.world().flag(option), |bypass| !is_on(bypass))
        };
        Checks {
            guard: enforced("guard", "Guard Checking"),
            positivity: enforced("positivity", "Positivity Checking"),
            universes: enforced("universes", "Universe Checking"),
        }
    }
}
