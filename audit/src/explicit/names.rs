//! Names under which nothing is ambiguous and nothing is captured.

use quod_kernel::{Name, Path, anonymous};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Error, Style};
use crate::bundle::{Record, Verification};

/// Words that coqc does not always read as identifiers.
const RESERVED: &str = "_ Axiom CoFixpoint Definition Eval Fixpoint Hypothesis IF Parameter Prop SProp Set Theorem Type \
    Variable as at by cofix else end exists exists2 fix for forall fun if in let match measure return struct then using \
    wf where with";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Global {
    /// A constant or an inductive type.
    Declared(Path),
    Constructor(Path, u32),
    /// The function from which a script builds the large numerals of a type.
    Doubling(Path),
}

/// Each global goes by the shortest end of its full name that no other has.
pub(super) struct Globals {
    pub style: Style,
    full_names: Vec<(Global, String)>,
    names: FxHashMap<Global, Name>,
    taken: FxHashSet<Name>,
}

/// From the last component to the whole name.
fn endings(full_name: &str) -> impl Iterator<Item = &str> {
    full_name.rmatch_indices('.').map(|(dot, _)| &full_name[dot + 1..]).chain([full_name])
}

/// The nearest identifier. The name of a unit comes from that of a file, and can be anything.
fn identifier(text: &str) -> String {
    let fits = |character: char| character.is_alphanumeric() || matches!(character, '_' | '\'');
    let start = if text.starts_with(|first: char| first.is_alphabetic() || first == '_') { "" } else { "x" };
    start.chars().chain(text.chars().map(|character| if fits(character) { character } else { '_' })).collect()
}

impl Globals {
    pub fn new(verification: &Verification, style: Style) -> Globals {
        let mut full_names = Vec::new();
        for member in verification.bundle().records().flat_map(Record::members) {
            let (path, full_name) = (member.path, member.path.to_string());
            full_names.push((Global::Declared(path), full_name.clone()));
            let Some(inductive) = verification.env(path.unit).and_then(|env| env.inductive(path)) else { continue };
            let module = full_name.rsplit_once('.').map_or("", |(module, _)| module);
            for (index, constructor) in (0..).zip(inductive.constructors()) {
                full_names.push((Global::Constructor(path, index), format!("{module}.{}", constructor.name)));
            }
            if style == Style::Script && inductive.constructors().len() == 2 {
                full_names.push((Global::Doubling(path), format!("{full_name}'twice")));
            }
        }
        let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
        full_names.iter().flat_map(|(_, name)| endings(name)).for_each(|end| *counts.entry(end).or_default() += 1);
        let (mut names, mut taken) =
            (FxHashMap::default(), RESERVED.split(' ').map(Name::from).collect::<FxHashSet<_>>());
        for (global, full_name) in &full_names {
            let shortest = endings(full_name).find(|end| counts[end] == 1).unwrap_or(full_name);
            let mut name = if style == Style::Script { identifier(shortest) } else { shortest.to_owned() };
            while !taken.insert(name.as_str().into()) {
                name.push('\'');
            }
            names.insert(*global, name.into());
        }
        Globals { style, full_names, names, taken }
    }

    /// The kernel has seen to it that whatever a term mentions is declared.
    pub fn name(&self, global: Global) -> Name {
        self.names[&global]
    }

    /// The declaration that has this full name, or else the only one whose full name ends so.
    pub fn resolve(&self, name: &str) -> Result<Path, Error> {
        let mut found: Vec<_> = self.full_names.iter().filter(|(_, it)| endings(it).any(|end| end == name)).collect();
        if found.iter().any(|(_, full_name)| full_name == name) {
            found.retain(|(_, full_name)| full_name == name);
        }
        match found[..] {
            [] => Err(Error::Unknown(name.into())),
            [&(Global::Declared(path) | Global::Constructor(path, _) | Global::Doubling(path), _)] => Ok(path),
            _ => Err(Error::Ambiguous { name: name.into(), candidates: found.iter().map(|it| it.1.clone()).collect() }),
        }
    }
}

/// The local names in force. None is that of a global, since a pattern would take it for a constructor.
#[derive(Default)]
pub(super) struct Locals {
    /// Each with the stem that it was made from.
    stack: Vec<(Name, Name)>,
    taken: FxHashSet<Name>,
    /// How many of the stack have each stem, which is where the search for a free suffix starts.
    stems: FxHashMap<Name, usize>,
    lasting_count: usize,
}

impl Locals {
    pub fn fresh(&mut self, globals: &Globals, hint: Name) -> Name {
        let stem = Name::from(&if hint == anonymous() { "x".to_owned() } else { identifier(&hint) });
        let count = self.stems.entry(stem).or_default();
        let mut suffix = count.checked_sub(1);
        *count += 1;
        loop {
            let name = suffix.map_or(stem, |suffix| format!("{stem}{suffix}").into());
            if self.take(globals, name) {
                self.stack.push((name, stem));
                return name;
            }
            suffix = Some(suffix.map_or(0, |suffix| suffix + 1));
        }
    }

    /// A name that is never freed, for a `let` that is put further out than where it is first needed.
    pub fn lasting(&mut self, globals: &Globals) -> Name {
        loop {
            self.lasting_count += 1;
            let name = format!("shared{}", self.lasting_count).into();
            if self.take(globals, name) {
                return name;
            }
        }
    }

    fn take(&mut self, globals: &Globals, name: Name) -> bool {
        !globals.taken.contains(&name) && self.taken.insert(name)
    }

    pub fn count(&self) -> usize {
        self.stack.len()
    }

    /// Frees all but the first `count` names.
    pub fn truncate(&mut self, count: usize) {
        for (name, stem) in self.stack.drain(count..) {
            self.taken.remove(&name);
            self.stems.entry(stem).and_modify(|count| *count -= 1);
        }
    }
}
