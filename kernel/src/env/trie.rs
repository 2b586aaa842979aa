//! A persistent hash map: cloning is O(1), and an insertion copies one short path.

use rustc_hash::FxBuildHasher;
use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

const BITS: u32 = 4;
const WIDTH: usize = 1 << BITS;
/// A leaf with more entries becomes a branch, while bits of the hash remain.
const LEAF_CAPACITY: usize = 4;

#[derive(Clone, Default)]
pub(super) enum Trie<K, V> {
    #[default]
    Empty,
    Leaf(Arc<[(K, V)]>),
    Branch(Arc<[Trie<K, V>; WIDTH]>),
}

impl<K: Hash + Eq + Clone, V: Clone> Trie<K, V> {
    pub fn is_empty(&self) -> bool {
        matches!(self, Trie::Empty)
    }

    pub fn get(&self, key: &K) -> Option<&V> {
        let (mut trie, mut hash) = (self, FxBuildHasher.hash_one(key));
        loop {
            match trie {
                Trie::Empty => return None,
                Trie::Leaf(entries) => return entries.iter().find(|(other, _)| other == key).map(|(_, value)| value),
                Trie::Branch(children) => (trie, hash) = (&children[hash as usize % WIDTH], hash >> BITS),
            }
        }
    }

    pub fn insert(&mut self, key: K, value: V) {
        self.insert_at(0, key, value);
    }

    fn insert_at(&mut self, shift: u32, key: K, value: V) {
        match self {
            Trie::Empty => *self = Trie::Leaf(Arc::new([(key, value)])),
            Trie::Branch(children) => {
                let position = (FxBuildHasher.hash_one(&key) >> shift) as usize % WIDTH;
                Arc::make_mut(children)[position].insert_at(shift + BITS, key, value);
            }
            Trie::Leaf(entries) => {
                let mut entries = Vec::from_iter(entries.iter().filter(|(other, _)| *other != key).cloned());
                entries.push((key, value));
                if entries.len() > LEAF_CAPACITY && shift < u64::BITS {
                    *self = Trie::Branch(Arc::default());
                    entries.into_iter().for_each(|(key, value)| self.insert_at(shift, key, value));
                } else {
                    *self = Trie::Leaf(entries.into());
                }
            }
        }
    }

    /// The entries, in no particular order.
    pub fn entries(&self) -> Vec<&(K, V)> {
        let (mut found, mut pending) = (Vec::new(), vec![self]);
        while let Some(trie) = pending.pop() {
            match trie {
                Trie::Empty => {}
                Trie::Leaf(entries) => found.extend(entries.iter()),
                Trie::Branch(children) => pending.extend(children.iter()),
            }
        }
        found
    }
}
