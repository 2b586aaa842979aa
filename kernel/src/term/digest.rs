//! Cryptographic digests that are stable across runs and machines.

use super::Term;
use super::table::Table;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A BLAKE3 digest. It validates and addresses content; it never identifies a declaration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Digest(pub [u8; 32]);

impl Digest {
    pub fn of_bytes(bytes: &[u8]) -> Digest {
        Digest(blake3::hash(bytes).into())
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

impl Term {
    /// The digest of the term's structure, whatever its binder names and its sharing. Globals count by their paths.
    pub fn digest(&self) -> Digest {
        Digest::of_bytes(&postcard::to_stdvec(&Table::of(self, true)).expect("a table of nodes is serialisable"))
    }
}
