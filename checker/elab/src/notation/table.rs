//! The state's table of notations and scopes, how it changes, and how it is read.

use std::hash::Hash;
use std::sync::Arc;

use quod_kernel::{Digest, Name, Path};
use quod_syntax::NotationKey;
use serde::{Deserialize, Serialize};

use super::literal::LiteralNotation;
use super::{Opened, ScopeClass, Template};
use crate::state::{Lazy, Read, digest_of};
use crate::{Global, Map, World};

/// What a notation stands for in one scope, or in none.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Meaning {
    pub scope: Option<Name>,
    pub template: Lazy<Template>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spelling {
    /// With its scope.
    Notation(NotationKey, Option<Name>),
    Abbreviation(Path),
}

/// A way to write the instances of a template.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Printer {
    pub spelling: Spelling,
    pub template: Lazy<Template>,
    /// It has no [`Meaning`], so no later one replaces it.
    pub only_printing: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub enum NotationChange {
    Meaning(NotationKey, Meaning),
    /// With the global at the head of the template, if there is one.
    Printer(Option<Global>, Printer),
    Abbreviation(Path, Lazy<Template>),
    Declare(Name),
    Open(Name),
    Close(Name),
    /// A scope and its new key; `None` takes the key away.
    Delimit(Name, Option<Name>),
    Bind(ScopeClass, Name),
    Literal(LiteralNotation),
    /// The type of the binders with this name, whatever digits and primes follow it.
    ImplicitType(Name, Lazy<Template>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum NotationRead {
    /// The meanings of the key with this entry and text, and as much of the scope stack as bears on them.
    Meanings(Option<Name>, Name),
    Printers(Option<Global>),
    Abbreviation(Path),
    /// Whether a scope is declared, and its key.
    Scope(Name),
    Key(Name),
    Bound(ScopeClass),
    Literals,
    ImplicitType(Name),
}

#[derive(Clone, Default)]
pub(crate) struct Notations {
    meanings: Map<NotationKey, Arc<Vec<Meaning>>>,
    /// Newest last.
    printers: Map<Option<Global>, Arc<Vec<Printer>>>,
    abbreviations: Map<Path, Lazy<Template>>,
    /// Innermost last.
    opened: Arc<Vec<Opened>>,
    /// Each declared scope, with the key that prints it.
    scopes: Map<Name, Option<Name>>,
    keys: Map<Name, Name>,
    bound: Map<ScopeClass, Name>,
    /// Newest last.
    literals: Arc<Vec<LiteralNotation>>,
    implicit_types: Map<Name, Lazy<Template>>,
}

/// Puts `item` last, in place of those that it `replaces`.
fn supersede<T: Clone>(list: &mut Arc<Vec<T>>, item: T, replaces: impl Fn(&T) -> bool) {
    let list = Arc::make_mut(list);
    list.retain(|old| !replaces(old));
    list.push(item);
}

fn listed<K: Hash + Eq, T>(map: &Map<K, Arc<Vec<T>>>, key: K) -> &[T] {
    map.get(&key).map_or(&[], |list| list)
}

/// The part of a name that `Implicit Types` goes by: `n` for `n1` and `n'`.
fn root_of(name: Name) -> Name {
    let root = name.trim_end_matches(|character: char| character.is_ascii_digit() || matches!(character, '\'' | '_'));
    if root.is_empty() || root.len() == name.len() { name } else { root.into() }
}

impl Notations {
    pub fn apply(&mut self, change: &NotationChange) {
        match *change {
            NotationChange::Meaning(key, ref meaning) => {
                supersede(self.meanings.entry(key).or_default(), meaning.clone(), |old| old.scope == meaning.scope);
                if meaning.scope.is_none() {
                    self.open(Opened::Lonely(key));
                }
            }
            NotationChange::Printer(head, ref printer) => {
                let is_repeated =
                    |old: &Printer| old.spelling == printer.spelling && old.template.same(&printer.template);
                supersede(self.printers.entry(head).or_default(), printer.clone(), is_repeated);
                if let (Spelling::Notation(key, None), true) = (printer.spelling, printer.only_printing) {
                    self.open(Opened::Lonely(key));
                }
            }
            NotationChange::Abbreviation(path, ref template) => drop(self.abbreviations.insert(path, template.clone())),
            NotationChange::Declare(scope) => drop(self.scopes.entry(scope).or_default()),
            NotationChange::Open(scope) => self.open(Opened::Scope(scope)),
            NotationChange::Close(scope) => Arc::make_mut(&mut self.opened).retain(|old| *old != Opened::Scope(scope)),
            NotationChange::Delimit(scope, key) => match (key, self.scopes.insert(scope, key).flatten()) {
                (Some(key), _) => drop(self.keys.insert(key, scope)),
                (None, Some(old)) => drop(self.keys.remove(&old)),
                (None, None) => {}
            },
            NotationChange::Literal(notation) => {
                let kind = |it: &LiteralNotation| (it.scope, it.parser.carrier.is_text());
                supersede(&mut self.literals, notation, |old| kind(old) == kind(&notation));
            }
            NotationChange::Bind(class, scope) => drop(self.bound.insert(class, scope)),
            NotationChange::ImplicitType(name, ref ty) => drop(self.implicit_types.insert(name, ty.clone())),
        }
    }

    fn open(&mut self, opened: Opened) {
        supersede(&mut self.opened, opened, |old| *old == opened);
    }

    fn opened_for(&self, key: NotationKey) -> impl Iterator<Item = Opened> {
        self.opened
            .iter()
            .rev()
            .copied()
            .filter(move |opened| !matches!(*opened, Opened::Lonely(other) if other != key))
    }

    /// Sorted.
    pub fn scope_names(&self) -> Vec<Name> {
        let mut names: Vec<Name> = self.scopes.keys().copied().collect();
        names.sort();
        names
    }

    pub fn fingerprint(&self, read: NotationRead) -> Digest {
        match read {
            NotationRead::Meanings(entry, text) => {
                let key = NotationKey { entry, text };
                digest_of(&(listed(&self.meanings, key), self.opened_for(key).collect::<Vec<_>>()))
            }
            NotationRead::Printers(head) => digest_of(&listed(&self.printers, head)),
            NotationRead::Abbreviation(path) => digest_of(&self.abbreviations.get(&path)),
            NotationRead::Scope(scope) => digest_of(&self.scopes.get(&scope)),
            NotationRead::Key(key) => digest_of(&self.keys.get(&key)),
            NotationRead::Literals => digest_of(&*self.literals),
            NotationRead::Bound(class) => digest_of(&self.bound.get(&class)),
            NotationRead::ImplicitType(root) => digest_of(&self.implicit_types.get(&root)),
        }
    }
}

impl<'s> World<'s> {
    fn notations(&self, read: NotationRead) -> &'s Notations {
        &self.tables(Read::Notation(read)).notations
    }

    /// The meanings of `key`, and the entries of the scope stack that may choose one, innermost first.
    pub(crate) fn meanings(&self, key: NotationKey) -> (&'s [Meaning], impl Iterator<Item = Opened> + use<'s>) {
        let notations = self.notations(NotationRead::Meanings(key.entry, key.text));
        (listed(&notations.meanings, key), notations.opened_for(key))
    }

    /// The ways to write a term with this global at its head, or those that fix no head. The newest is last.
    pub(crate) fn printers(&self, head: Option<Global>) -> &'s [Printer] {
        listed(&self.notations(NotationRead::Printers(head)).printers, head)
    }

    pub(crate) fn abbreviation(&self, path: Path) -> Option<&'s Template> {
        self.notations(NotationRead::Abbreviation(path)).abbreviations.get(&path).map(|template| &**template)
    }

    /// Newest last.
    pub(crate) fn literal_notations(&self) -> &'s [LiteralNotation] {
        &self.notations(NotationRead::Literals).literals
    }

    pub(crate) fn is_scope(&self, scope: Name) -> bool {
        self.notations(NotationRead::Scope(scope)).scopes.contains_key(&scope)
    }

    pub(crate) fn key_of_scope(&self, scope: Name) -> Option<Name> {
        *self.notations(NotationRead::Scope(scope)).scopes.get(&scope)?
    }

    pub(crate) fn scope_of_key(&self, key: Name) -> Option<Name> {
        self.notations(NotationRead::Key(key)).keys.get(&key).copied()
    }

    pub(crate) fn bound_scope(&self, class: ScopeClass) -> Option<Name> {
        self.notations(NotationRead::Bound(class)).bound.get(&class).copied()
    }

    /// The type that `Implicit Types` gives to a binder called `name`.
    pub(crate) fn implicit_type(&self, name: Name) -> Option<&'s Template> {
        let root = root_of(name);
        self.notations(NotationRead::ImplicitType(root)).implicit_types.get(&root).map(|template| &**template)
    }
}
