//! How a declaration comes to rest on each of its assumptions.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use quod_kernel::Env;
use rustc_hash::FxHashMap;

use crate::{Audit, Reason, Subject};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    /// From the declaration to the assumption, each mentioning the next.
    pub links: Vec<Subject>,
    /// Why the last is an assumption.
    pub reasons: Vec<Reason>,
}

impl Audit<'_> {
    /// A shortest chain to each assumption of `start`, nearest first.
    pub fn chains(&mut self, env: &Env, start: Subject) -> Vec<Chain> {
        let mut reached_from = FxHashMap::from_iter([(start, None)]);
        let (mut pending, mut chains) = (VecDeque::from([start]), Vec::new());
        let assumed = self.assumptions(env, start);
        while let Some(subject) = pending.pop_front() {
            let node = self.node(env, subject);
            for beneath in node.mentioned() {
                if let Entry::Vacant(unreached) = reached_from.entry(beneath)
                    && !self.assumptions_and_parameters(env, beneath).is_empty()
                {
                    unreached.insert(Some(subject));
                    pending.push_back(beneath);
                }
            }
            if assumed.iter().any(|assumption| assumption.subject == subject) {
                let mut links: Vec<Subject> = std::iter::successors(Some(subject), |link| reached_from[link]).collect();
                links.reverse();
                chains.push(Chain { links, reasons: node.reasons });
            }
        }
        chains
    }
}
