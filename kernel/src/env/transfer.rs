//! A declaration that one environment has checked enters another without being typed again.
//!
//! A check reads nothing but what the declaration mentions, what that mentions in turn, and the order of universes.
//! So it holds wherever the very same declarations are in force and the inequalities that it relied on can be had.

use super::unit::Entry;
use super::{Door, Env};
use crate::{Checks, ConstantKind, Dependencies, Host, Path, Sort};
use std::ptr;
use std::sync::Arc;

/// What the last door of an environment has checked.
#[derive(Default)]
pub(super) struct Receipt {
    pub paths: Vec<Path>,
    /// The inequalities between sorts that it has granted, some perhaps under constraints since retracted.
    pub granted: Vec<(Sort, Sort)>,
}

fn same<T>(left: Option<&T>, right: Option<&T>) -> bool {
    left.zip(right).is_some_and(|(left, right)| ptr::eq(left, right))
}

impl Env {
    /// Adds the definition, the axiom or the inductive block that `source` has added last. `None` means that its check
    /// may not hold here, and says nothing against the declaration: another door may still take it.
    ///
    /// A theorem is never taken, or a proof from `source` would certify it here.
    pub fn transfer(&self, source: &Env) -> Option<Env> {
        let Receipt { paths, granted } = &*source.0.receipt;
        if paths.is_empty() || !Arc::ptr_eq(&self.0.imports, &source.0.imports) {
            return None;
        }
        let door = Door::new(self, Checks::ALL);
        let mut entries = Vec::new();
        for &path in paths {
            door.reserve(path).ok()?;
            let entry = source.entry(path)?;
            let dependencies = match entry {
                Entry::Constant(constant) if constant.kind() != ConstantKind::Opaque => constant.dependencies(),
                Entry::Inductive(inductive) => inductive.dependencies(),
                Entry::Constant(_) | Entry::Proved(_) => return None,
            };
            entries.push(self.shares(source, dependencies).then(|| (path, entry.clone()))?);
        }
        // What `source` does not entail was granted to a comparison that failed, and nothing rests on it.
        let holds = |(lower, upper): &(Sort, Sort)| !source.sort_le(lower, upper) || door.sort_le(lower, upper);
        let env = granted.iter().all(holds).then(|| door.finish())?;
        Some(entries.into_iter().fold(env, |env, (path, entry)| env.with_entry(path, entry)))
    }

    /// Whether each of `dependencies` is one object in both environments. Then so is all that lies beneath them, since
    /// an object enters an environment only along with what it mentions.
    fn shares(&self, other: &Env, dependencies: &Dependencies) -> bool {
        let is_shared = |&path: &Path| {
            same(self.constant(path), other.constant(path)) || same(self.inductive(path), other.inductive(path))
        };
        dependencies.paths.iter().all(is_shared)
            && dependencies.variables.iter().all(|&name| same(self.variable(name), other.variable(name)))
    }
}
