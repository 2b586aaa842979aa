//! The tables that the first `Require`s and `Import`s of recent files have built.
//!
//! Files tend to start alike, and a file requires first what its import has required. Until a file does anything else,
//! its tables follow from those steps alone, so it takes them ready-made and replays only what is new. A chain of
//! `Require`s thus loads each library once.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use quod_kernel::Name;

use super::{Library, State, Tables};
use crate::Map;

/// Of all that is kept, in changes to the tables. Each takes a few hundred bytes.
const CAPACITY: usize = 1 << 14;

/// The nodes that even a small step copies weigh as much as this many changes.
const LEAST_WEIGHT: usize = 128;

#[derive(Clone)]
pub(super) enum Step {
    Load(Arc<Library>),
    Import(Vec<Name>),
}

impl Step {
    fn same(&self, other: &Step) -> bool {
        match (self, other) {
            (Step::Load(one), Step::Load(other)) => Arc::ptr_eq(one, other),
            (Step::Import(one), Step::Import(other)) => one == other,
            _ => false,
        }
    }
}

/// Stands for one value of the tables, as long as their count of changes is still this one.
#[derive(Clone, Default)]
pub(super) struct Mark(Arc<usize>);

struct Transition {
    from: Mark,
    step: Step,
    tables: Tables,
    libraries: Map<Name, Arc<Library>>,
}

impl Transition {
    fn weight(&self) -> usize {
        LEAST_WEIGHT + self.tables.changes() - *self.from.0
    }
}

/// Shared by all the states that come from one. The transition that was used last is first.
#[derive(Clone, Default)]
pub(super) struct Headers(Arc<Mutex<VecDeque<Transition>>>);

impl Headers {
    fn transitions(&self) -> MutexGuard<'_, VecDeque<Transition>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn keep(&self, transition: Transition) {
        let mut transitions = self.transitions();
        let mut weight = transition.weight();
        let fits = |older: &&Transition| {
            weight += older.weight();
            weight <= CAPACITY
        };
        let kept = transitions.iter().take_while(fits).count();
        transitions.truncate(kept);
        transitions.push_front(transition);
    }
}

impl Tables {
    fn changes(&self) -> usize {
        self.names.changes() + self.objects_applied
    }
}

impl State {
    /// `None` once the file has changed the tables by itself, or has a library that they lack.
    fn mark(&self) -> Option<Mark> {
        let tables = &self.tables;
        (*tables.mark.0 == tables.changes() && tables.loaded.len() == self.libraries.len()).then(|| tables.mark.clone())
    }

    /// Takes the result of `step` from a file that has taken it from the same tables. Tells whether one has.
    pub(super) fn recall(&mut self, step: &Step) -> bool {
        let Some(mark) = self.mark() else { return false };
        let mut transitions = self.headers.transitions();
        let position = transitions.iter().position(|it| Arc::ptr_eq(&it.from.0, &mark.0) && it.step.same(step));
        let Some(transition) = position.and_then(|position| transitions.remove(position)) else { return false };
        (self.tables, self.libraries) = (transition.tables.clone(), transition.libraries.clone());
        transitions.push_front(transition);
        true
    }

    /// Recalls `step`, or else has `work` take it, and keeps the result for other files.
    pub(super) fn take_shared(&mut self, step: Step, work: impl FnOnce(&mut State)) {
        if self.recall(&step) {
            return;
        }
        let mark = self.mark();
        work(self);
        if let Some(from) = mark.filter(|from| *from.0 != self.tables.changes()) {
            self.tables.mark = Mark(Arc::new(self.tables.changes()));
            self.headers.keep(Transition {
                from,
                step,
                tables: self.tables.clone(),
                libraries: self.libraries.clone(),
            });
        }
    }
}
