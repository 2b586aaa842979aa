//! The persistent state between two sentences, and the one accessor through which it is read.
//!
//! A [`State`] is a kernel environment, the [`Tables`] that say how scripts are read in it, and a stack of frames:
//! the file, then the open modules, then the open sections. A frame logs what happens inside it. `End` goes back to
//! the tables from before the frame and replays the part of the log that outlives it.

mod declare;
mod discharge;
mod filtered_import;
mod frame;
mod frozen;
mod generic;
mod headers;
pub mod hints;
mod imported;
mod journal;
mod lazy;
mod library;
mod module;
mod monitor;
mod names;
mod object;
mod options;
mod read;
pub mod registry;
mod section;
mod suggest;
#[cfg(test)]
mod tests;
mod world;

use std::sync::Arc;

use quod_kernel::{Certificate, Env, Name, Path};
use quod_syntax::Grammar;
use serde::{Deserialize, Serialize};

pub(crate) use declare::{Body, Subject};
pub use declare::{DeclarationKind, Declared, Header, Recheck, Standing};
pub(crate) use generic::Application;
pub use generic::Seal;
pub(crate) use journal::Journal;
pub use lazy::Lazy;
pub use library::Library;
pub(crate) use module::Field;
pub use monitor::{Delegate, Interrupt, Message, Monitor};
pub use names::{Namespace, Referent, Target};
pub use object::{InfoChange, Locality, Object};
pub(crate) use options::is_on_by_default;
pub use read::{Read, digest_of};
pub use world::World;

use crate::{Context, Global, Info, Map, Result};
use frame::Frame;

/// Which Rocq decides where 8.16 and 9 differ in meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Dialect {
    #[default]
    V8_16,
    V9,
}

/// Everything that an [`Object`] can change. Each field clones in constant time.
#[derive(Clone, Default)]
pub(crate) struct Tables {
    names: names::Names,
    /// The finished modules and the required files, by their full names.
    modules: Map<Name, Arc<module::Module>>,
    /// The libraries whose objects have been replayed.
    loaded: Map<Name, ()>,
    /// What differs from the libraries' own tables.
    infos: Map<Global, Arc<Info>>,
    /// The constants of sealed modules, as scripts see them.
    sealed: Map<Path, Arc<quod_kernel::Constant>>,
    options: options::Options,
    pub grammar: Grammar,
    pub notations: crate::notation::Notations,
    pub tactics: Map<Path, Lazy<crate::commands::ltac::Definition>>,
    /// By the key of its rule.
    pub tactic_notations: Map<Name, Path>,
    pub hints: hints::Hints,
    registry: registry::Registry,
    /// Counts the objects that have been applied, but for those of infos, hints and tactics.
    revision: u32,
    objects_applied: usize,
    mark: headers::Mark,
}

/// A snapshot. Cloning takes constant time.
#[derive(Clone)]
pub struct State {
    env: Env,
    dialect: Dialect,
    /// Every library that has been required, directly or not.
    libraries: Map<Name, Arc<Library>>,
    digests: read::Digests,
    /// The variables of the open sections.
    context: Context,
    /// The variables that each declaration of the open sections is known to use. An opaque proof may use more.
    section_uses: Map<Path, Arc<[Name]>>,
    sections_begun: u32,
    frame: Frame,
    pub(crate) tables: Tables,
    headers: headers::Headers,
    /// Kept only while a command runs before its turn.
    journal: Option<Vec<journal::Step>>,
}

impl State {
    /// The start of the file whose logical name is `unit`, without the prelude.
    pub fn new(unit: Name, dialect: Dialect, grammar: Grammar) -> State {
        State {
            env: Env::new(unit),
            dialect,
            libraries: Map::default(),
            digests: read::Digests::default(),
            context: Context::default(),
            section_uses: Map::default(),
            sections_begun: 0,
            frame: Frame::file(unit),
            tables: Tables { grammar, ..Tables::default() },
            headers: headers::Headers::default(),
            journal: None,
        }
    }

    /// The same state, whose long computations run on jets, as by default, or by unfolding alone.
    pub fn with_jets(self, has_jets: bool) -> State {
        State { env: self.env.with_jets(has_jets), ..self }
    }

    /// The start of another file, with all that this state has required and imported: files share one loading of
    /// the prelude this way. Nothing may have been declared in this state.
    pub fn start_file(&self, unit: Name, dialect: Dialect) -> Result<State> {
        let mut state = State { env: Env::new(unit), dialect, frame: Frame::file(unit), ..self.clone() };
        for library in self.required() {
            state.require(library)?;
        }
        Ok(state)
    }

    /// The declarations and the libraries alone, without the tables by which scripts are read and terms are printed.
    pub fn without_tables(&self) -> State {
        let bare = State::new(self.unit(), self.dialect, self.grammar().clone());
        State { env: self.env.clone(), libraries: self.libraries.clone(), ..bare }
    }

    /// The kernel's environment. Reading it is not recorded: elaboration goes through a [`World`].
    pub fn env(&self) -> &Env {
        &self.env
    }

    /// The logical name of the file.
    pub fn unit(&self) -> Name {
        self.env.unit()
    }

    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    pub fn grammar(&self) -> &Grammar {
        &self.tables.grammar
    }

    /// Merges the universe constraints of a finished proof and keeps its certificate with the unit.
    pub fn add_certificate(&mut self, certificate: &Certificate) -> Result<()> {
        self.env = self.env.add_certificate(certificate)?;
        Ok(())
    }

    pub(crate) fn add_constraints(&mut self, constraints: &[quod_kernel::Constraint]) -> Result<()> {
        self.env = self.env.add_constraints(constraints)?;
        Ok(())
    }

    /// The file's name, then those of the open modules and sections.
    pub fn qualifier(&self) -> Name {
        self.frame.qualifier
    }

    /// The names of the libraries that have been required, directly or not, sorted.
    pub(crate) fn library_names(&self) -> Vec<Name> {
        let mut names: Vec<Name> = self.libraries.keys().copied().collect();
        names.sort();
        names
    }

    /// The path of what is declared here under `name`. Sections are no part of it.
    pub fn path(&self, name: Name) -> Path {
        Path { unit: self.unit(), local: self.frame.local_name(name) }
    }
}
