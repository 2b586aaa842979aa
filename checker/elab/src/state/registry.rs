//! What commands register about globals: coercions, canonical structures, the rules of `autorewrite` and the like.

use std::sync::Arc;

use quod_kernel::{Digest, Level, Name, Path, Term};
use quod_syntax::{OptionTable, Orientation, Reduction, SectionSubset, Tactic};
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

/// The constants that `Scheme Equality` has made for a type.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct BooleanEquality {
    pub test: Path,
    /// The proofs that the test implies equality, and that equality implies the test.
    pub proofs: Option<[Path; 2]>,
    /// The function to `sumbool`.
    pub decision: Option<Path>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TableEntry {
    Global(Global),
    Text(Name),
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
    Equality(Path, BooleanEquality),
    /// Whether the table has the entry from now on.
    Table(OptionTable, TableEntry, bool),
    Reduction(Name, Lazy<Reduction<TacticTerm>>),
    Collection(Name, SectionSubset),
    Universe(Name, Level),
    /// An Ltac definition as it was written.
    TacticText(Path, Lazy<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum RegistryRead {
    Coercions,
    Canonical(Path),
    Generalizable,
    RewriteBase(Name),
    Equality(Path),
    Table(OptionTable),
    Reduction(Name),
    Universe(Name),
    TacticText(Path),
}

/// Each list is in the order of declaration.
#[derive(Clone, Default)]
pub(crate) struct Registry {
    coercions: Arc<Vec<Coercion>>,
    canonical: Map<Path, Arc<Vec<Canonical>>>,
    generalizes_all: bool,
    generalizable: Arc<Vec<Name>>,
    rewrite_bases: Map<Name, Arc<Vec<Lazy<RewriteRule>>>>,
    equalities: Map<Path, BooleanEquality>,
    tables: Map<OptionTable, Arc<Vec<(TableEntry, bool)>>>,
    reductions: Map<Name, Lazy<Reduction<TacticTerm>>>,
    pub(super) collections: Map<Name, SectionSubset>,
    tactic_texts: Map<Path, Lazy<String>>,
    universes: Map<Name, Level>,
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
            Registration::Equality(inductive, equality) => drop(self.equalities.insert(*inductive, *equality)),
            Registration::Table(table, entry, is_present) => {
                let entries = Arc::make_mut(self.tables.entry(*table).or_default());
                entries.retain(|(known, _)| known != entry);
                entries.push((*entry, *is_present));
            }
            Registration::Reduction(name, reduction) => drop(self.reductions.insert(*name, reduction.clone())),
            Registration::Collection(name, subset) => drop(self.collections.insert(*name, subset.clone())),
            Registration::Universe(name, level) => drop(self.universes.insert(*name, *level)),
            Registration::TacticText(path, text) => drop(self.tactic_texts.insert(*path, text.clone())),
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
            RegistryRead::Equality(inductive) => digest_of(&self.equalities.get(&inductive)),
            RegistryRead::Table(table) => digest_of(&self.tables.get(&table).map(Arc::as_ref)),
            RegistryRead::Reduction(name) => digest_of(&self.reductions.get(&name)),
            RegistryRead::Universe(name) => digest_of(&self.universes.get(&name)),
            RegistryRead::TacticText(path) => digest_of(&self.tactic_texts.get(&path)),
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

    pub fn boolean_equality(&self, inductive: Path) -> Option<BooleanEquality> {
        self.registry(RegistryRead::Equality(inductive)).equalities.get(&inductive).copied()
    }

    /// What scripts have added to the table or removed from it, each with whether it was added.
    pub(crate) fn table_changes(&self, table: OptionTable) -> &'s [(TableEntry, bool)] {
        self.registry(RegistryRead::Table(table)).tables.get(&table).map_or(&[], |entries| entries)
    }

    /// Whether the table has `global`, if a script has said so.
    pub(crate) fn table_has(&self, table: OptionTable, global: Global) -> Option<bool> {
        let mut changes = self.table_changes(table).iter();
        changes.find(|(entry, _)| *entry == TableEntry::Global(global)).map(|&(_, is_present)| is_present)
    }

    pub(crate) fn declared_reduction(&self, name: Name) -> Option<&'s Reduction<TacticTerm>> {
        self.registry(RegistryRead::Reduction(name)).reductions.get(&name).map(|reduction| &**reduction)
    }

    /// The level that `Universe name` has declared.
    pub(crate) fn named_level(&self, name: Name) -> Option<Level> {
        self.registry(RegistryRead::Universe(name)).universes.get(&name).copied()
    }

    pub(crate) fn tactic_text(&self, path: Path) -> Option<&'s str> {
        self.registry(RegistryRead::TacticText(path)).tactic_texts.get(&path).map(|text| text.as_str())
    }

    /// Oldest first. `None` if there is no such base.
    pub fn rewrite_rules(&self, base: Name) -> Option<&'s [Lazy<RewriteRule>]> {
        self.registry(RegistryRead::RewriteBase(base)).rewrite_bases.get(&base).map(|rules| &rules[..])
    }
}
