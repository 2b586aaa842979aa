//! What a declaration rests on, through types, bodies, constructors, mutual blocks and proofs.

use std::sync::Arc;

use quod_kernel::{Env, with_stack};

use crate::{Audit, Subject};

/// Why something is taken on trust.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Reason {
    /// A section variable without a value.
    Variable,
    /// An axiom, a parameter or an admitted proof.
    Axiom,
    /// A theorem whose proof has failed or has not been checked.
    Unproved,
    /// It passes only with guard checking off.
    Guard,
    /// It passes only with positivity checking off.
    Positivity,
    /// It passes only with universe checking off.
    Universes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Assumption {
    pub subject: Subject,
    pub reason: Reason,
}

/// Sorted, and shared by the declarations that add nothing to it.
pub type Assumptions = Arc<[Assumption]>;

fn union(left: Assumptions, right: Assumptions) -> Assumptions {
    let (larger, smaller) = if left.len() >= right.len() { (left, right) } else { (right, left) };
    if Arc::ptr_eq(&larger, &smaller) || smaller.iter().all(|each| larger.binary_search(each).is_ok()) {
        return larger;
    }
    let mut both = [&*larger, &*smaller].concat();
    both.sort();
    both.dedup();
    both.into()
}

impl Audit<'_> {
    /// All that `subject` rests on. That includes itself if it is an assumption.
    pub fn assumptions(&mut self, env: &Env, subject: Subject) -> Assumptions {
        if let Some(known) = self.assumptions.get(&subject) {
            return Arc::clone(known);
        }
        let node = self.node(env, subject);
        let own = node.reasons.iter().map(|&reason| Assumption { subject, reason }).collect();
        let all = with_stack(|| node.mentioned().map(|beneath| self.assumptions(env, beneath)).fold(own, union));
        self.assumptions.insert(subject, Arc::clone(&all));
        all
    }
}
