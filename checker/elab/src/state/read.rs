//! The questions that can be asked of a state, and digests of their answers.
//!
//! A result stays valid in any state that gives the same fingerprints for all that it read.

use std::sync::{Arc, OnceLock};

use quod_kernel::{Digest, Name, Path, with_stack};
use serde::{Deserialize, Serialize};

use super::lazy::encode;
use super::{Namespace, State};
use crate::{Global, Map};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Read {
    /// What a qualifier and a last component denote, if anything.
    Name(Namespace, Option<Name>, Name),
    /// Every name at once, as `Search` reads them.
    AllNames,
    Declaration(Path),
    Info(Global),
    Grammar,
    Notation(crate::notation::NotationRead),
    Ltac(Path),
    /// The tactic notation with this key.
    TacticNotation(Name),
    /// The hints of a database for one head symbol.
    Hints(Name, Option<Global>),
    /// Whether a database exists, and what it unfolds.
    HintDatabase(Name),
    HintDatabases,
    /// Every hint of a database.
    AllHints(Name),
    Registry(super::registry::RegistryRead),
    Option(Name),
    Dialect,
    SectionContext,
}

/// The fingerprint of each declaration of a file, computed on demand and shared by all snapshots that have it.
pub(super) type Digests = Map<Path, Arc<OnceLock<Digest>>>;

/// The digest of a value's serialised form, which must not depend on hash order.
pub fn digest_of(value: &impl Serialize) -> Digest {
    Digest::of_bytes(&encode(value))
}

impl State {
    /// The digest of the present answer to `read`. It is the same in every process of one build.
    pub fn fingerprint(&self, read: &Read) -> Digest {
        match *read {
            Read::Name(namespace, qualifier, base) => {
                digest_of(&self.tables.names.lookup(namespace, qualifier.as_deref().unwrap_or_default(), base))
            }
            Read::AllNames => digest_of(&self.tables.names.all()),
            Read::Declaration(path) => match self.tables.sealed.get(&path) {
                Some(seen) => digest_of(&(self.declaration_fingerprint(path), seen.ty(), seen.body())),
                None => self.declaration_fingerprint(path),
            },
            Read::Info(global) => digest_of(self.info(global)),
            Read::Ltac(path) => digest_of(&self.tables.tactics.get(&path)),
            Read::TacticNotation(key) => digest_of(&self.tables.tactic_notations.get(&key)),
            Read::Hints(database, head) => digest_of(&self.tables.hints.matching(database, head)),
            Read::HintDatabase(database) => digest_of(&self.tables.hints.transparency(database)),
            Read::AllHints(database) => digest_of(&self.tables.hints.all(database)),
            Read::HintDatabases => digest_of(&self.tables.hints.names()),
            Read::Registry(read) => self.tables.registry.fingerprint(read),
            Read::Grammar => digest_of(&self.tables.grammar.fingerprint()),
            Read::Notation(read) => self.tables.notations.fingerprint(read),
            Read::Option(name) => digest_of(&(self.tables.options.flag(&name), self.tables.options.setting(&name))),
            Read::Dialect => digest_of(&self.dialect),
            Read::SectionContext => {
                let variables = self.context.iter().map(|local| {
                    let beneath = self.env.variable(local.name).map(|it| self.beneath(&it.dependencies().paths));
                    (local.name, &local.ty, &local.value, beneath)
                });
                digest_of(&variables.collect::<Vec<_>>())
            }
        }
    }

    pub(super) fn is_built_in(&self, path: Path) -> bool {
        self.libraries.get(&path.unit).is_some_and(|library| library.digests.is_none())
    }

    /// Covers the type, binder names and transparent body, and the same of all that they mention. It ignores an
    /// opaque proof, and even whether there is one, since no other proof can tell.
    fn declaration_fingerprint(&self, path: Path) -> Digest {
        let digests = self.libraries.get(&path.unit).map_or(Some(&self.digests), |library| library.digests.as_ref());
        let Some(digests) = digests else { return Digest([1; 32]) };
        let Some(cached) = digests.get(&path) else { return Digest([0; 32]) };
        *cached.get_or_init(|| {
            let constant = self
                .env
                .constant(path)
                .map(|constant| (constant.ty(), constant.body(), self.beneath(&constant.dependencies().paths)));
            let block = self.env.inductive(path).map(|inductive| {
                let types: Vec<_> = inductive.block().iter().map(|&path| self.env.inductive(path)).collect();
                (types, self.beneath(&inductive.dependencies().paths))
            });
            digest_of(&(constant, block))
        })
    }

    fn beneath(&self, paths: &[Path]) -> Vec<Digest> {
        with_stack(|| paths.iter().map(|&path| self.declaration_fingerprint(path)).collect())
    }
}
