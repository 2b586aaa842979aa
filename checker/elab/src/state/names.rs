//! The name table: what a possibly qualified name denotes.
//!
//! Every name has a full form, `Coq.Arith.PeanoNat.Nat.add`, and commands make suffixes of it visible. `Require` shows
//! those that include the file's name, `Import` the one that starts inside the imported module, and a declaration all
//! of them. A suffix denotes what was last shown under it, except that a full name is never hidden.
//!
//! The members of a finished module are shown as one table, so loading costs nothing per name.

use std::sync::Arc;

use quod_kernel::{Name, Path};
use serde::{Deserialize, Serialize};

use super::frozen::{Frozen, Key};
use super::imported::Imported;
use crate::{Global, Map};

/// What a name in a term denotes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Referent {
    Global(Global),
    Abbreviation(Path),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Namespace {
    Term,
    Ltac,
    Module,
    ModuleType,
}

/// What a name denotes in some namespace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Target {
    Term(Referent),
    Ltac(Path),
    /// A module or a file, by its full name.
    Module(Name),
    ModuleType(Name),
}

impl Target {
    pub fn namespace(self) -> Namespace {
        match self {
            Target::Term(_) => Namespace::Term,
            Target::Ltac(_) => Namespace::Ltac,
            Target::Module(_) => Namespace::Module,
            Target::ModuleType(_) => Namespace::ModuleType,
        }
    }
}

impl From<Global> for Target {
    fn from(global: Global) -> Target {
        Target::Term(Referent::Global(global))
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Member {
    pub target: Target,
    /// False for a `Local Definition`, which only a qualified name reaches from outside.
    pub imported: bool,
}

pub(super) type Members = Arc<Frozen<Member>>;

/// Which suffixes of a full qualifier are shown, by their number of components.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    AtLeast(usize),
    Exactly(usize),
}

impl Depth {
    /// The depth at which the members of a module appear when the module itself appears at this one.
    pub fn inside(self) -> Depth {
        match self {
            Depth::AtLeast(depth) => Depth::AtLeast(depth + 1),
            Depth::Exactly(depth) => Depth::Exactly(depth + 1),
        }
    }
}

#[derive(Clone)]
struct Shown<T> {
    what: T,
    /// The full qualifier; empty for a file outside any folder.
    qualifier: &'static str,
    depth: Depth,
    time: u32,
}

impl<T> Shown<T> {
    /// If `written` reaches it, its claim to the name. The highest claim wins.
    fn claim(&self, written: &str) -> Option<(bool, u32)> {
        let components = if written.is_empty() { 0 } else { written.split('.').count() };
        let deep_enough = match self.depth {
            Depth::AtLeast(depth) => components >= depth,
            Depth::Exactly(depth) => components == depth,
        };
        let rest = self.qualifier.strip_suffix(written)?;
        (deep_enough && (written.is_empty() || rest.is_empty() || rest.ends_with('.')))
            .then_some((rest.is_empty(), self.time))
    }
}

/// Splits a dotted name into its qualifier, which may be empty, and its last component.
pub(super) fn split_last(dotted: &str) -> (&str, &str) {
    dotted.rsplit_once('.').unwrap_or(("", dotted))
}

fn sorted(mut names: Vec<(&'static str, Name, Target)>) -> Vec<(&'static str, Name, Target)> {
    names.sort_by_key(|&(qualifier, name, target)| (qualifier, name, target.namespace()));
    names.dedup();
    names
}

#[derive(Clone, Default)]
pub(super) struct Names {
    /// Modules, and the names of the open frames, by their last component.
    singles: Map<Name, Arc<Vec<Shown<Target>>>>,
    /// The members of finished modules by the last component that is written before them, oldest first.
    tables: Map<&'static str, Arc<Imported<Shown<Members>>>>,
    clock: u32,
}

impl Names {
    fn stamp<T>(&mut self, what: T, qualifier: &'static str, depth: Depth) -> Shown<T> {
        self.clock += 1;
        Shown { what, qualifier, depth, time: self.clock }
    }

    /// How many times something has been shown.
    pub fn changes(&self) -> usize {
        self.clock as usize
    }

    pub fn show(&mut self, qualifier: &'static str, name: Name, target: Target, depth: Depth) {
        let shown = self.stamp(target, qualifier, depth);
        let rivals = Arc::make_mut(self.singles.entry(name).or_default());
        rivals.retain(|old| (old.what, old.qualifier, old.depth) != (target, qualifier, depth));
        rivals.push(shown);
    }

    pub fn show_members(&mut self, module: Name, members: &Members, depth: Depth) {
        let shown = self.stamp(Arc::clone(members), module.as_str(), depth);
        self.add_table(shown);
    }

    /// Shows `members` as if before everything else, so that they hide nothing.
    pub fn show_members_behind(&mut self, module: Name, members: &Members, depth: Depth) {
        self.add_table(Shown { what: Arc::clone(members), qualifier: module.as_str(), depth, time: 0 });
    }

    fn add_table(&mut self, shown: Shown<Members>) {
        let Shown { what: ref members, qualifier, depth, .. } = shown;
        let last = if depth == Depth::Exactly(0) { "" } else { split_last(qualifier).1 };
        let rivals = Arc::make_mut(self.tables.entry(last).or_default()).tables_mut();
        rivals.retain(|old| !(Arc::ptr_eq(&old.what, members) && (old.qualifier, old.depth) == (qualifier, depth)));
        rivals.push(shown);
    }

    /// What `qualifier.base` denotes, and the full qualifier under which it was found.
    pub fn lookup(&self, namespace: Namespace, qualifier: &str, base: Name) -> Option<(Target, &'static str)> {
        // The built-in library answers to both of its names.
        self.lookup_as_written(namespace, qualifier, base).or_else(|| {
            let rest = qualifier.strip_prefix("Stdlib").or_else(|| qualifier.strip_prefix("Corelib"))?;
            self.lookup_as_written(namespace, &format!("Coq{rest}"), base)
        })
    }

    fn lookup_as_written(&self, namespace: Namespace, written: &str, base: Name) -> Option<(Target, &'static str)> {
        let singles = self.singles.get(&base).into_iter().flat_map(|rivals| rivals.iter());
        let single = singles
            .filter(|shown| shown.what.namespace() == namespace)
            .filter_map(|shown| Some((shown.claim(written)?, shown.what, shown.qualifier)));
        let key = Key::new(base);
        let has_base = |shown: &Shown<Members>| shown.what.get(key).next().is_some();
        let tables = self.tables.get(split_last(written).1).into_iter().flat_map(|it| it.holding(base, has_base));
        let member = tables.filter_map(|shown| {
            let fits = |member: &&Member| {
                member.target.namespace() == namespace && (member.imported || shown.depth != Depth::Exactly(0))
            };
            let target = shown.what.get(key).find(fits)?.target;
            Some((shown.claim(written)?, target, shown.qualifier))
        });
        single.chain(member).max_by_key(|(claim, ..)| *claim).map(|(_, target, qualifier)| (target, qualifier))
    }

    /// Whether every name that ends in `base` is sure to denote what it does in `earlier`, from which these have grown.
    pub fn treats_alike(&self, earlier: &Names, base: Name) -> bool {
        let rivals = |names: &Names| names.singles.get(&base).map(Arc::as_ptr);
        self.tables.ptr_eq(&earlier.tables) && rivals(self) == rivals(earlier)
    }

    /// Every name that some suffix reaches, with its full qualifier, sorted by both. Decodes all tables.
    pub fn all(&self) -> Vec<(&'static str, Name, Target)> {
        self.matching(|_| true)
    }

    /// The same, among those whose last component `is_wanted`.
    pub fn matching(&self, is_wanted: impl Fn(Name) -> bool) -> Vec<(&'static str, Name, Target)> {
        let mut all = Vec::new();
        for (&name, rivals) in &self.singles {
            all.extend(rivals.iter().map(|shown| (shown.qualifier, name, shown.what)));
        }
        for shown in self.tables.values().flat_map(|rivals| rivals.tables()) {
            all.extend(shown.what.iter().map(|(name, member)| (shown.qualifier, *name, member.target)));
        }
        all.retain(|&(_, name, _)| is_wanted(name));
        sorted(all)
    }

    /// The same, among those whose last component is `base`. It decodes no other.
    pub fn ending_in(&self, base: Name) -> Vec<(&'static str, Name, Target)> {
        let singles = self.singles.get(&base).into_iter().flat_map(|rivals| rivals.iter());
        let (mut all, key) = (Vec::from_iter(singles.map(|shown| (shown.qualifier, base, shown.what))), Key::new(base));
        for shown in self.tables.values().flat_map(|rivals| rivals.tables()) {
            all.extend(shown.what.get(key).map(|member| (shown.qualifier, base, member.target)));
        }
        sorted(all)
    }

    /// The shortest suffix of `qualifier.base` for which `denotes` holds, or else all of it.
    pub fn shortest(qualifier: &str, base: Name, denotes: impl Fn(&str) -> bool) -> String {
        let suffixes = qualifier.rmatch_indices('.').map(|(dot, _)| &qualifier[dot + 1..]);
        match std::iter::once("").chain(suffixes).find(|suffix| denotes(suffix)).unwrap_or(qualifier) {
            "" => base.to_string(),
            suffix => format!("{suffix}.{base}"),
        }
    }
}
