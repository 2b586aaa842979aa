//! The statement lock: what each theorem says, down to the last definition beneath it.

mod canonical;
mod format;
mod meaning;

use std::collections::{BTreeMap, BTreeSet};

use quod_kernel::{Digest, Name, Path};

pub use format::MalformedLock;
use meaning::{Meaning, Meanings};

use crate::{Development, Judgement, Reason, Subject};

/// Why a declaration is pinned. One declaration can be pinned both as a theorem and as a definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Its statement counts.
    Theorem,
    /// An allowed axiom. Its statement counts.
    Axiom,
    /// An axiom that the manifest does not allow. It may disappear, but not change.
    Assumption,
    /// It is beneath a statement, so its value counts too.
    Definition,
    Inductive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    pub path: Path,
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pin {
    pub is_library: bool,
    pub digest: Digest,
    /// For people to read. It is never compared.
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lock {
    pub pins: BTreeMap<Key, Pin>,
}

/// Prints a declaration, with its value if that is asked for.
pub type Printer<'p> = &'p dyn Fn(Path, bool) -> String;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Changed {
        old: String,
        new: String,
    },
    Disappeared {
        old: String,
    },
    /// It is beneath a pin and has none: lines of the lock have been lost.
    Unpinned,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    pub key: Key,
    pub change: Change,
    /// The pinned theorems that are it or have it beneath their statements, sorted.
    pub affected: Vec<Path>,
}

/// Tells of a declaration whether its type is a proposition.
pub fn proof_test<'d>(development: &'d Development<'d>) -> impl FnMut(Path) -> bool {
    let mut meanings = Meanings::new(development);
    move |path| meanings.is_proof(path)
}

fn beneath(development: &Development, path: Path) -> Key {
    Key { path, role: if development.inductive(path).is_some() { Role::Inductive } else { Role::Definition } }
}

/// The theorems from which `key` is reached, given for each path the pins that mention it.
fn affected(key: Key, mentioned_by: &BTreeMap<Path, Vec<Key>>) -> Vec<Path> {
    let (mut reached, mut pending) = (BTreeSet::from([key]), vec![key]);
    while let Some(key) = pending.pop() {
        if matches!(key.role, Role::Definition | Role::Inductive) {
            pending.extend(mentioned_by.get(&key.path).into_iter().flatten().filter(|above| reached.insert(**above)));
        }
    }
    reached.into_iter().filter(|key| key.role == Role::Theorem).map(|key| key.path).collect()
}

impl Lock {
    /// Pins the theorems, the statements of the obligations, the assumptions, and all that is beneath them.
    pub fn new(
        development: &Development,
        theorems: &[Path],
        statements: &[Path],
        judgement: &Judgement,
        print: Printer,
    ) -> Lock {
        let (mut meanings, theorems) = (Meanings::new(development), BTreeSet::from_iter(theorems.iter().copied()));
        let mut pending: Vec<Key> = statements.iter().map(|&path| beneath(development, path)).collect();
        for (subject, reliance) in &judgement.reliances {
            let Subject::Global(path) = *subject else { continue };
            if !reliance.reasons.contains(&Reason::Axiom) {
                // What is assumed of a declaration that bypasses a check is in its body.
                pending.extend(reliance.is_allowed.then(|| beneath(development, path)));
            } else if !theorems.contains(&path) {
                pending.push(Key { path, role: if reliance.is_allowed { Role::Axiom } else { Role::Assumption } });
            }
        }
        pending.extend(theorems.into_iter().map(|path| Key { path, role: Role::Theorem }));
        let mut pins = BTreeMap::new();
        while let Some(key) = pending.pop() {
            if !pins.contains_key(&key)
                && let Some(Meaning { digest, mentions, has_value }) = meanings.of(key.path, key.role)
            {
                let is_library = !development.owns(key.path);
                pins.insert(key, Pin { is_library, digest, text: print(key.path, has_value) });
                pending.extend(mentions.into_iter().map(|path| beneath(development, path)));
            }
        }
        Lock { pins }
    }

    /// Sets every pin against the development, except those in the units that are `left_out` of it.
    pub fn breaches(&self, development: &Development, left_out: &BTreeSet<Name>, print: Printer) -> Vec<Breach> {
        let mut meanings = Meanings::new(development);
        let (mut changes, mut mentioned_by) = (BTreeMap::new(), BTreeMap::<Path, Vec<Key>>::new());
        for (&key, pin) in self.pins.iter().filter(|(key, _)| !left_out.contains(&key.path.unit)) {
            let Some(Meaning { digest, mentions, has_value }) = meanings.of(key.path, key.role) else {
                // A file of the library that is no longer required has not gone anywhere.
                if !pin.is_library && key.role != Role::Assumption {
                    changes.insert(key, Change::Disappeared { old: pin.text.clone() });
                }
                continue;
            };
            mentions.iter().for_each(|&path| mentioned_by.entry(path).or_default().push(key));
            if digest != pin.digest {
                changes.insert(key, Change::Changed { old: pin.text.clone(), new: print(key.path, has_value) });
                continue;
            }
            for path in mentions {
                let is_pinned = |role| self.pins.contains_key(&Key { path, role });
                if !is_pinned(Role::Definition) && !is_pinned(Role::Inductive) {
                    changes.insert(beneath(development, path), Change::Unpinned);
                }
            }
        }
        let mut breaches: Vec<Breach> = Vec::new();
        for (key, change) in changes {
            let affected = affected(key, &mentioned_by);
            match breaches.last_mut() {
                // The two pins of one declaration make one breach.
                Some(same) if same.key.path == key.path => {
                    same.affected.extend(affected);
                    same.affected.sort_unstable();
                    same.affected.dedup();
                }
                _ => breaches.push(Breach { key, change, affected }),
            }
        }
        breaches
    }
}
