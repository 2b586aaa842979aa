//! The persistent state between two sentences, and the one accessor through which it is read.

use std::sync::Arc;

use quod_kernel::{Constant, Inductive, Name, Path};
use quod_syntax::{Grammar, Qualid};
use serde::{Deserialize, Serialize};

use crate::{Context, Global, Info, Result};

/// What a name in a term denotes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Referent {
    Global(Global),
    Abbreviation(Path),
}

/// A snapshot. Cloning takes constant time.
#[derive(Clone)]
pub struct State {}

/// A view of a [`State`] that records what is read through it.
pub struct World<'s> {
    state: &'s State,
}

impl<'s> World<'s> {
    pub fn constant(&self, path: Path) -> Option<&'s Constant> {
        todo!()
    }
    pub fn inductive(&self, path: Path) -> Option<&'s Inductive> {
        todo!()
    }
    pub fn info(&self, global: Global) -> &'s Info {
        todo!()
    }
    pub fn resolve(&self, name: &Qualid) -> Option<Referent> {
        todo!()
    }
    /// The error for a name that does not resolve, with near names and the `Require` that would bring it.
    pub fn unknown_name(&self, name: &Qualid, locals: &[Name]) -> crate::Error {
        todo!()
    }
    /// Whether a generated name must avoid `name`: Rocq avoids the globals of the current file and constructors.
    pub fn reserves(&self, name: Name) -> bool {
        todo!()
    }
    pub fn shortest_name(&self, referent: Referent) -> String {
        todo!()
    }
    pub fn resolve_ltac(&self, name: &Qualid) -> Option<Path> {
        todo!()
    }
    pub fn grammar(&self) -> &'s Grammar {
        todo!()
    }
    /// The variables of the open sections: the context in which every sentence starts.
    pub fn section_context(&self) -> &'s Context {
        todo!()
    }
    /// A boolean option by its words, such as `"Implicit Arguments"`.
    pub fn flag(&self, name: &'static str) -> bool {
        todo!()
    }
    /// Fails with a `limit` error once the sentence's time is up or the run is cancelled. Cheap enough for loops.
    pub fn check_interrupt(&self) -> Result<()> {
        todo!()
    }
    /// Adds to what the script prints.
    pub fn say(&self, text: String) {
        todo!()
    }
}
