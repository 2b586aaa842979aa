//! Which assumptions a project may rest on. The default allows none.

use std::collections::{BTreeMap, BTreeSet};

use quod_kernel::Path;

use crate::{Audit, Development, Reason, Subject, Unresolved};

/// An assumption that some declaration of the project rests on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reliance {
    pub reasons: BTreeSet<Reason>,
    pub is_allowed: bool,
    /// The declarations that rest on it, in their order. One of the project's rests on itself.
    pub dependents: Vec<Path>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AllowanceUse {
    Used,
    /// It names a declaration that is no assumption, or one that nothing rests on.
    Unused,
    Unresolved(Unresolved),
}

/// All that a project assumes, set against what it allows.
pub struct Judgement {
    pub reliances: BTreeMap<Subject, Reliance>,
    /// In the order in which they were given.
    pub allowances: Vec<AllowanceUse>,
}

impl Audit<'_> {
    /// Judges every one of `declarations`. An allowance covers one declaration, and not what that one rests on.
    pub fn judge(&mut self, development: &Development, declarations: &[Path], allowances: &[&str]) -> Judgement {
        let mut reliances: BTreeMap<Subject, Reliance> = BTreeMap::new();
        for &path in declarations {
            let Some(env) = development.env(path) else {
                let missing = reliances.entry(Subject::Global(path)).or_default();
                missing.reasons.insert(Reason::Unproved);
                missing.dependents.push(path);
                continue;
            };
            for assumption in self.assumptions(env, Subject::Global(path)).iter() {
                let reliance = reliances.entry(assumption.subject).or_default();
                reliance.reasons.insert(assumption.reason);
                if reliance.dependents.last() != Some(&path) {
                    reliance.dependents.push(path);
                }
            }
        }
        let mut apply = |name: &str| {
            let Some(reliance) = reliances.get_mut(&Subject::Global(development.resolve(name)?)) else {
                return Ok(AllowanceUse::Unused);
            };
            // A proof that has failed is an error, and no policy excuses that.
            reliance.is_allowed = !reliance.reasons.contains(&Reason::Unproved);
            Ok(AllowanceUse::Used)
        };
        let allowances = allowances.iter().map(|name| apply(name).unwrap_or_else(AllowanceUse::Unresolved)).collect();
        Judgement { reliances, allowances }
    }
}
