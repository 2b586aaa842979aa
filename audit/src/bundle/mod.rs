//! Bundles: checked terms in a file that the kernel alone can check again. `docs/bundles.md` defines the format.
//!
//! A bundle holds no verdict. What is closed, assumed or bypassed is found by [`Verification`], each time.

mod file;
mod record;
mod section;
mod select;
#[cfg(test)]
mod tests;
mod verify;
mod wire;

use quod_kernel::Name;

pub use file::{FORMAT_VERSION, ReadError};
pub use record::{Content, Member, Record};
pub use verify::{Cause, Limits, Refusal, Standing, Verification};
pub use wire::Malformed;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bundle<'a> {
    /// Each after those that it imports.
    pub units: Vec<Unit<'a>>,
}

/// What comes from one script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unit<'a> {
    pub name: Name,
    /// The script, relative to the root of its project. It is for reports only.
    pub source: Name,
    pub imports: Vec<Name>,
    /// Each after those that it mentions.
    pub records: Vec<Record<'a>>,
}

impl<'a> Bundle<'a> {
    pub fn records(&self) -> impl Iterator<Item = &Record<'a>> {
        self.units.iter().flat_map(|unit| &unit.records)
    }
}
