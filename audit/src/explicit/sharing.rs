//! Which nodes of a declaration get a `let`, so that its text is linear in its graph.

use std::rc::Rc;

use quod_kernel::{Term, with_stack};
use rustc_hash::FxHashMap;

/// Up to this many nodes, a term is written as the tree that it stands for.
const TREE_LIMIT: u32 = 10_000;
/// In a larger term, a node that takes more than this to write is not written twice.
const REPETITION_LIMIT: usize = 60;

/// For each node that gets a `let`, by address, the lowest of its loose indices.
pub(super) type Shared = FxHashMap<usize, Option<u32>>;

#[derive(Clone)]
struct Measure {
    /// With a node that has a `let` counting as one.
    size: usize,
    /// Sorted.
    loose: Rc<[u32]>,
}

#[derive(Default)]
struct Analysis {
    mentions: FxHashMap<usize, usize>,
    measures: FxHashMap<usize, Measure>,
    shared: Shared,
}

impl Analysis {
    fn count(&mut self, term: &Term) {
        let mentions = self.mentions.entry(term.address()).or_default();
        *mentions += 1;
        if *mentions == 1 {
            with_stack(|| term.for_each_child(|child, _| self.count(child)));
        }
    }

    fn measure(&mut self, term: &Term) -> Measure {
        if let Some(known) = self.measures.get(&term.address()) {
            return known.clone();
        }
        // The highest loose index is all that a variable has.
        let (mut size, mut loose) = (1, Vec::from_iter(term.loose_bound().checked_sub(1)));
        term.for_each_child(|child, binders| {
            let measure = with_stack(|| self.measure(child));
            size += measure.size;
            loose.extend(measure.loose.iter().filter_map(|index| index.checked_sub(binders)));
        });
        loose.sort_unstable();
        loose.dedup();
        if size > REPETITION_LIMIT && self.mentions[&term.address()] > 1 {
            self.shared.insert(term.address(), loose.first().copied());
            size = 1;
        }
        self.measures.entry(term.address()).or_insert(Measure { size, loose: loose.into() }).clone()
    }
}

/// The terms must come from a bundle, in which equal subterms are one node.
pub(super) fn shared_nodes(terms: &[&Term]) -> Shared {
    let (mut analysis, large) = (Analysis::default(), terms.iter().filter(|term| term.tree_size() > TREE_LIMIT));
    large.clone().for_each(|term| analysis.count(term));
    large.for_each(|term| _ = analysis.measure(term));
    analysis.shared
}
