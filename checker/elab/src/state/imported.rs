//! A list of tables that are searched together. A long one remembers which of them have each name that is asked for,
//! so that a lookup does not grow with the number of files that a development imports.

use std::sync::{PoisonError, RwLock};

use quod_kernel::Name;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// Up to this many tables, asking each is faster than asking a map that threads share.
const FEW: usize = 32;

type Positions = SmallVec<[u32; 4]>;

pub(super) struct Imported<T> {
    tables: Vec<T>,
    holders: RwLock<FxHashMap<Name, Positions>>,
}

impl<T> Default for Imported<T> {
    fn default() -> Imported<T> {
        Imported { tables: Vec::new(), holders: RwLock::default() }
    }
}

impl<T: Clone> Clone for Imported<T> {
    fn clone(&self) -> Imported<T> {
        Imported { tables: self.tables.clone(), holders: RwLock::default() }
    }
}

impl<T> Imported<T> {
    pub fn tables(&self) -> &[T] {
        &self.tables
    }

    pub fn tables_mut(&mut self) -> &mut Vec<T> {
        self.holders = RwLock::default();
        &mut self.tables
    }

    /// The tables that have `name`, in order. `has_name` tells whether one does.
    pub fn holding(&self, name: Name, has_name: impl Fn(&T) -> bool) -> impl Iterator<Item = &T> {
        let search = || (0..).zip(&self.tables).filter(|(_, table)| has_name(table)).map(|(at, _)| at).collect();
        let remembered = || {
            let known = self.holders.read().unwrap_or_else(PoisonError::into_inner).get(&name).cloned();
            known.unwrap_or_else(|| {
                self.holders.write().unwrap_or_else(PoisonError::into_inner).entry(name).or_insert_with(search).clone()
            })
        };
        let positions: Positions = if self.tables.len() <= FEW { search() } else { remembered() };
        positions.into_iter().map(|position| &self.tables[position as usize])
    }
}
