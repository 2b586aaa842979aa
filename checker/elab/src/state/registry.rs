//! Coercions, canonical structures, generalizable names and the rules of `autorewrite`.

use std::sync::Arc;

use quod_kernel::{Digest, Name, Path, Term};
use quod_syntax::{Orientation, Tactic};
use serde::{Deserialize, Serialize};

use super::{Lazy, Read, World, digest_of};
use crate::glob::TacticTerm;
use crate::notation::ScopeClass;
use crate::{Global, Map};

/// A function that the elaborator inserts to take a term from one class of types to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coercion {
    pub function: Global,
    pub source: ScopeClass,
    pub target: ScopeClass,
    /// How many arguments come before the one that is coerced.
    pub parameters: usize,
    /// It changes the type and leaves no trace in the term.
    pub is_identity: bool,
}

/// `projection ?s` unifies with a term of the class `value` by taking `structure` for `?s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Canonical {
    pub projection: Path,
    /// `None` for a field that is a variable, which stands for any term.
    pub value: Option<ScopeClass>,
    pub structure: Global,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RewriteRule {
    pub lemma: Term,
    pub orientation: Orientation,
    /// Runs on the side conditions.
    pub using: Option<Tactic<TacticTerm>>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub enum Registration {
    Coercion(Coercion),
    Canonical(Canonical),
    /// `Generalizable All Variables`, or `No`.
    GeneralizeAll(bool),
    Generalize(Vec<Name>),
    /// A rule for the base of that name.
    Rewrite(Name, Lazy<RewriteRule>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum RegistryRead {
    Coercions,
    Canonical(Path),
    Generalizable,
    RewriteBase(Name),
}

/// Each list is in the order of declaration.
#[derive(Clone, Default)]
pub(crate) struct Registry {
    coercions: Arc<Vec<Coercion>>,
    canonical: Map<Path, Arc<Vec<Canonical>>>,
    generalizes_all: bool,
    generalizable: Arc<Vec<Name>>,
    rewrite_bases: Map<Name, Arc<Vec<Lazy<RewriteRule>>>>,
}

/// Importing a module twice replays its registrations.
fn push_once<T: Clone>(list: &mut Arc<Vec<T>>, item: &T, same: impl Fn(&T, &T) -> bool) {
    if !list.iter().any(|known| same(known, item)) {
        Arc::make_mut(list).push(item.clone());
    }
}

impl Registry {
    pub(super) fn apply(&mut self, registration: &Registration) {
        match registration {
            Registration::Coercion(coercion) => push_once(&mut self.coercions, coercion, Coercion::eq),
            Registration::Canonical(canonical) => {
                push_once(self.canonical.entry(canonical.projection).or_default(), canonical, Canonical::eq);
            }
            Registration::GeneralizeAll(all) => (self.generalizes_all, self.generalizable) = (*all, Arc::default()),
            Registration::Generalize(names) => {
                names.iter().for_each(|name| push_once(&mut self.generalizable, name, Name::eq));
            }
            Registration::Rewrite(base, rule) => {
                push_once(self.rewrite_bases.entry(*base).or_default(), rule, Lazy::same);
            }
        }
    }

    pub(super) fn fingerprint(&self, read: RegistryRead) -> Digest {
        match read {
            RegistryRead::Coercions => digest_of(&*self.coercions),
            RegistryRead::Canonical(projection) => digest_of(&self.canonical.get(&projection).map(Arc::as_ref)),
            RegistryRead::Generalizable => digest_of(&(self.generalizes_all, &*self.generalizable)),
            RegistryRead::RewriteBase(base) => digest_of(&self.rewrite_bases.get(&base).map(Arc::as_ref)),
        }
    }
}

impl<'s> World<'s> {
    fn registry(&self, read: RegistryRead) -> &'s Registry {
        &self.tables(Read::Registry(read)).registry
    }

    /// Oldest first.
    pub fn coercions(&self) -> &'s [Coercion] {
        &self.registry(RegistryRead::Coercions).coercions
    }

    /// Oldest first.
    pub fn canonical_structures(&self, projection: Path) -> &'s [Canonical] {
        self.registry(RegistryRead::Canonical(projection)).canonical.get(&projection).map_or(&[], |list| list)
    }

    /// A declared name stands for its variants with digits and primes too.
    pub fn is_generalizable(&self, name: Name) -> bool {
        let registry = self.registry(RegistryRead::Generalizable);
        let root = name.trim_end_matches(|last: char| last.is_ascii_digit() || last == '\'');
        registry.generalizes_all || registry.generalizable.iter().any(|declared| *declared == root)
    }

    /// Oldest first. `None` if there is no such base.
    pub fn rewrite_rules(&self, base: Name) -> Option<&'s [Lazy<RewriteRule>]> {
        self.registry(RegistryRead::RewriteBase(base)).rewrite_bases.get(&base).map(|rules| &rules[..])
    }
}
