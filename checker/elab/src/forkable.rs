//! A vector whose clones can share all but its end.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use crate::Map;

/// Frozen elements are shared in chunks of this many, and changing one copies its chunk alone.
const CHUNK: usize = 16;

/// A plain vector until [`Forkable::freeze`], so that what is never forked pays nothing.
#[derive(Clone, Debug)]
pub(crate) struct Forkable<T> {
    chunks: Option<Map<usize, Arc<[T]>>>,
    /// How many elements the chunks have.
    frozen: usize,
    recent: Vec<T>,
}

impl<T> Default for Forkable<T> {
    fn default() -> Forkable<T> {
        Forkable { chunks: None, frozen: 0, recent: Vec::new() }
    }
}

impl<T> Forkable<T> {
    pub fn len(&self) -> usize {
        self.frozen + self.recent.len()
    }

    pub fn push(&mut self, element: T) {
        self.recent.push(element);
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<&T> {
        index.checked_sub(self.frozen).map_or_else(|| self.get_frozen(index), |index| self.recent.get(index))
    }

    fn get_frozen(&self, index: usize) -> Option<&T> {
        self.chunks.as_ref()?.get(&(index / CHUNK))?.get(index % CHUNK)
    }

    /// `len` is at least the length at the last freeze.
    pub fn truncate(&mut self, len: usize) {
        self.recent.truncate(len - self.frozen);
    }

    /// After this, a clone copies less than one chunk.
    pub fn freeze(&mut self) {
        let loose = self.recent.split_off(self.recent.len() / CHUNK * CHUNK);
        let mut whole = std::mem::replace(&mut self.recent, loose).into_iter();
        while whole.len() > 0 {
            self.chunks.get_or_insert_default().insert(self.frozen / CHUNK, whole.by_ref().take(CHUNK).collect());
            self.frozen += CHUNK;
        }
    }
}

impl<T> Index<usize> for Forkable<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        self.get(index).expect("the index is within the vector")
    }
}

impl<T: Clone> IndexMut<usize> for Forkable<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        match &mut self.chunks {
            Some(chunks) if index < self.frozen => &mut Arc::make_mut(&mut chunks[&(index / CHUNK)])[index % CHUNK],
            _ => &mut self.recent[index - self.frozen],
        }
    }
}
