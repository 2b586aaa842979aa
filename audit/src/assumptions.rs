//! What a declaration rests on, through types, bodies, constructors, mutual blocks and proofs.

use std::sync::Arc;

use quod_kernel::{Env, Path, with_stack};
use rustc_hash::FxHashSet;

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

/// What lies inside functors and module types. The kernel has a parameter as an axiom.
#[derive(Clone, Debug, Default)]
pub struct Generics {
    /// They claim something of any parameters, and so do not assume them.
    pub declarations: FxHashSet<Path>,
    pub parameters: FxHashSet<Path>,
}

impl Generics {
    pub fn contains(&self, path: Path) -> bool {
        self.declarations.contains(&path) || self.parameters.contains(&path)
    }

    /// Whether `assumption` is only a parameter of `subject`. For any other subject it would count as an axiom.
    pub(crate) fn is_parameter_of(&self, subject: Subject, assumption: Assumption) -> bool {
        matches!((subject, assumption), (Subject::Global(path), Assumption { subject: Subject::Global(it), reason: Reason::Axiom })
            if self.declarations.contains(&path) && self.parameters.contains(&it))
    }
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
        let all = self.assumptions_and_parameters(env, subject);
        let counts = |it: &Assumption| !self.generics.is_some_and(|generics| generics.is_parameter_of(subject, *it));
        if all.iter().all(counts) { all } else { all.iter().copied().filter(counts).collect() }
    }

    /// The same, with the parameters of the functor or module type that `subject` is in, as Rocq lists them.
    pub fn assumptions_and_parameters(&mut self, env: &Env, subject: Subject) -> Assumptions {
        if let Some(known) = self.assumptions.get(&subject) {
            return Arc::clone(known);
        }
        let node = self.node(env, subject);
        let own = node.reasons.iter().map(|&reason| Assumption { subject, reason }).collect();
        let all = with_stack(|| {
            node.mentioned().map(|beneath| self.assumptions_and_parameters(env, beneath)).fold(own, union)
        });
        self.assumptions.insert(subject, Arc::clone(&all));
        all
    }
}
