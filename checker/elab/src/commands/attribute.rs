//! Attributes: which ones a sentence may have, and the locality and checks that they ask for.

use quod_kernel::Checks;
use quod_syntax::Attribute;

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
    "projections",
    "deprecated",
    "warn",
    "warning",
    "warnings",
];

/// Attributes of Rocq that quod lacks.
const UNSUPPORTED: &[&str] = &[
    "canonical",
    "clearbody",
    "coercion",
    "cumulative",
    "mode",
    "nonuniform",
    "polymorphic",
    "private",
    "reversible",
    "schemes",
    "tactic",
    "universes",
    "using",
];

fn is_on(attribute: &Attribute) -> bool {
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
            let Attribute { name, nested, .. } = attribute;
            // Inductive types are template polymorphic where they can be, and nothing is universe polymorphic.
            let asks_for_defaults =
                name.name == "universes" && nested.iter().all(|inner| is_on(inner) == (inner.name.name == "template"));
            let refines = name.name == "refine" && matches!(self.sentence.command, quod_syntax::Command::Instance(_));
            let is_mode = name.name == "program" && self.can_be_program();
            let is_using =
                name.name == "using" && matches!(self.sentence.command, quod_syntax::Command::Theorem { .. });
            if ACCEPTED.contains(&name.name.as_str()) || is_using || refines || is_mode || asks_for_defaults {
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
