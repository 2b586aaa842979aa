//! Jets: a compiling evaluator with built-in arithmetic, for computations that are too long for the lazy machine.
//!
//! It decides nothing. It turns a term into a reduct of it, or gives up, and the lazy machine goes on from there.
//! Unlike that machine it keeps no folded forms, never goes under a binder, and frees memory as it runs.

mod arithmetic;
mod compile;
mod heap;
mod number;
mod program;
mod read;
mod run;
mod table;
#[cfg(test)]
mod tests;

pub use table::has_jet;

use crate::machine::Arenas;
use crate::{Host, Path, Term};
use bumpalo::Bump;
use heap::{Heap, Value};
use number::NumberType;
use program::{Code, Datatype, Layout, Meaning, Symbol};
use rustc_hash::FxHashMap;
use std::sync::{Arc, Mutex, PoisonError};

/// The evaluator collects garbage, and asks whether to go on, once in this many calls.
pub(crate) const CALLS_PER_POLL: i64 = 1 << 12;

struct Evaluator<'a> {
    host: &'a dyn Host,
    arenas: &'a Arenas,
    keep_going: &'a mut dyn FnMut() -> bool,
    /// The calls left until the next poll.
    fuel: i64,
    /// Once it is set, every call gives [`Value::STUCK`], so the evaluation unwinds.
    has_given_up: bool,
    depth: usize,
    heap: Heap,
    /// The frames of the running functions.
    stack: Vec<Value>,
    /// The values of closed terms, each computed at most once.
    shared: Vec<Value>,
    /// The terms of the values that have been read back.
    read_back: FxHashMap<Value, Term>,
    symbols: Vec<Symbol<'a>>,
    numbers: Vec<NumberType>,
    closed_terms: FxHashMap<&'a Term, Code<'a>>,
    datatypes: FxHashMap<Path, Option<Datatype<'a>>>,
    answers: Answers,
}

/// All that the host has told an evaluator. Its result depends on nothing else.
#[derive(Default)]
struct Answers {
    meanings: Vec<(Term, Meaning)>,
    layouts: Vec<(Path, Option<Layout>)>,
}

impl Answers {
    fn hold_in(&self, host: &dyn Host) -> bool {
        self.meanings.iter().all(|(global, meaning)| Meaning::of(host, global) == *meaning)
            && self.layouts.iter().all(|(path, layout)| Layout::of(host, *path) == *layout)
    }
}

/// Finished computations, so that the check of a proof need not repeat those of its tactics. Clones share them.
///
/// Only the kernel can add one, and it uses one only if the definitions that went into it are still the same.
#[derive(Clone, Default)]
pub struct Computations(Arc<Mutex<FxHashMap<Term, Arc<Computation>>>>);

struct Computation {
    result: Term,
    answers: Answers,
}

impl Computations {
    fn recall(&self, host: &dyn Host, term: &Term) -> Option<Term> {
        let known = self.0.lock().unwrap_or_else(PoisonError::into_inner).get(term)?.clone();
        known.answers.hold_in(host).then(|| known.result.clone())
    }

    fn remember(&self, term: &Term, computation: Computation) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(term.clone(), Arc::new(computation));
    }
}

/// A reduct of a well-typed term that is normal outside its binders. Loose `Rel`s are neutral.
/// There is none if the result needs a match on something neutral or corecursive, or if `keep_going` says no.
pub(crate) fn compute(host: &dyn Host, term: &Term, keep_going: &mut dyn FnMut() -> bool) -> Option<Term> {
    if let Some(result) = host.computations().and_then(|known| known.recall(host, term)) {
        return Some(result);
    }
    let arenas = Arenas::default();
    let mut evaluator = Evaluator::new(host, &arenas, keep_going);
    let value = evaluator.load(term);
    let result = evaluator.read(value)?;
    if let Some(known) = host.computations() {
        known.remember(term, Computation { result: result.clone(), answers: evaluator.answers });
    }
    Some(result)
}

impl<'a> Evaluator<'a> {
    fn new(host: &'a dyn Host, arenas: &'a Arenas, keep_going: &'a mut dyn FnMut() -> bool) -> Self {
        Evaluator {
            host,
            arenas,
            keep_going,
            fuel: CALLS_PER_POLL,
            has_given_up: false,
            depth: 0,
            heap: Heap::default(),
            stack: Vec::new(),
            shared: Vec::new(),
            read_back: FxHashMap::default(),
            symbols: vec![Symbol::STUCK],
            numbers: Vec::new(),
            closed_terms: FxHashMap::default(),
            datatypes: FxHashMap::default(),
            answers: Answers::default(),
        }
    }

    fn arena(&self) -> &'a Bump {
        &self.arenas.objects
    }

    /// Counts one call, and tells whether to go on. It may move objects, so every live value must be on the stack.
    #[inline]
    fn tick(&mut self) -> bool {
        self.fuel -= 1;
        self.fuel > 0 || self.poll()
    }

    #[cold]
    fn poll(&mut self) -> bool {
        self.has_given_up = self.has_given_up || !(self.keep_going)();
        if self.has_given_up {
            return false;
        }
        if self.heap.is_due() {
            let mut read_back = Vec::from_iter(self.read_back.drain());
            let keys = read_back.iter_mut().map(|(value, _)| value);
            self.heap.collect(self.stack.iter_mut().chain(&mut self.shared).chain(keys));
            self.read_back.extend(read_back);
        }
        self.fuel = CALLS_PER_POLL;
        true
    }
}
