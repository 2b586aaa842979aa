//! A persistent hash map: cloning is O(1), and an insertion copies one short path.

use rustc_hash::FxBuildHasher;
use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

const BITS: u32 = 4;
const WIDTH: usize = 1 << BITS;
/// A leaf with more entries becomes a branch, while bits of the hash remain.
const LEAF_CAPACITY: usize = 4;

pub(super) struct Trie<K, V>(Option<Arc<Node<K, V>>>);

#[derive(Clone)]
enum Node<K, V> {
    Leaf(Vec<(K, V)>),
    Branch([Trie<K, V>; WIDTH]),
}

impl<K, V> Clone for Trie<K, V> {
    fn clone(&self) -> Self {
        Trie(self.0.clone())
    }
}

impl<K, V> Default for Trie<K, V> {
    fn default() -> Self {
        Trie(None)
    }
}

impl<K: Hash + Eq + Clone, V: Clone> Trie<K, V> {
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn get(&self, key: &K) -> Option<&V> {
        let (mut trie, mut hash) = (self, FxBuildHasher.hash_one(key));
        loop {
            match trie.0.as_deref()? {
                Node::Leaf(entries) => return entries.iter().find(|(other, _)| other == key).map(|(_, value)| value),
                Node::Branch(children) => (trie, hash) = (&children[hash as usize % WIDTH], hash >> BITS),
            }
        }
    }

    pub fn insert(&mut self, key: K, value: V) {
        self.insert_at(0, key, value);
    }

    fn insert_at(&mut self, shift: u32, key: K, value: V) {
        let node = Arc::make_mut(self.0.get_or_insert_with(|| Arc::new(Node::Leaf(Vec::new()))));
        match node {
            Node::Branch(children) => {
                children[(FxBuildHasher.hash_one(&key) >> shift) as usize % WIDTH].insert_at(shift + BITS, key, value);
            }
            Node::Leaf(entries) => {
                entries.retain(|(other, _)| *other != key);
                entries.push((key, value));
                if entries.len() > LEAF_CAPACITY && shift < u64::BITS {
                    let entries = std::mem::take(entries);
                    *node = Node::Branch(Default::default());
                    entries.into_iter().for_each(|(key, value)| self.insert_at(shift, key, value));
                }
            }
        }
    }

    /// The entries, in no particular order.
    pub fn entries(&self) -> Vec<&(K, V)> {
        let (mut found, mut pending) = (Vec::new(), vec![self]);
        while let Some(trie) = pending.pop() {
            match trie.0.as_deref() {
                Some(Node::Leaf(entries)) => found.extend(entries),
                Some(Node::Branch(children)) => pending.extend(children),
                None => {}
            }
        }
        found
    }
}
