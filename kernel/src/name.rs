//! Names of binders and paths of declarations.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::LazyLock;

/// An interned identifier, ordered by its text.
pub type Name = ustr::Ustr;

/// The name `_` of a binder that nothing refers to by name.
pub fn anonymous() -> Name {
    static ANONYMOUS: LazyLock<Name> = LazyLock::new(|| Name::from("_"));
    *ANONYMOUS
}

/// The identity of a declaration.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Path {
    /// The logical name of the file, such as `Coq.Init.Nat`.
    pub unit: Name,
    /// The name within the file, such as `add` or `Nat.add_comm`.
    pub local: Name,
}

impl Path {
    pub fn new(unit: &str, local: &str) -> Path {
        Path { unit: unit.into(), local: local.into() }
    }

    /// The last component.
    pub fn base(&self) -> Name {
        self.local.rsplit_once('.').map_or(self.local, |(_, base)| base.into())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.unit, self.local)
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
