//! Whether thunks mention some locals, as written.

use crate::machine::{Machine, Source, Thunk};
use crate::with_stack;
use rustc_hash::FxHashMap;
use std::ops::Range;

pub(super) struct Mentions<'m, 'a> {
    machine: &'m Machine<'a>,
    /// Their ordinals.
    pub locals: Range<usize>,
    known: FxHashMap<usize, bool>,
}

impl<'m, 'a> Mentions<'m, 'a> {
    pub fn of(machine: &'m Machine<'a>, locals: Range<usize>) -> Self {
        Mentions { machine, locals, known: FxHashMap::default() }
    }

    pub fn occur_in(&mut self, thunk: Thunk<'a>) -> bool {
        if thunk.ordinal < self.locals.end {
            return self.locals.contains(&thunk.ordinal);
        }
        if let Some(known) = self.known.get(&thunk.ordinal) {
            return *known;
        }
        let machine = self.machine;
        let found = with_stack(|| match thunk.source {
            Source::Closure(term, scope) => term.any_rel(0, |index| self.occur_in(machine.lookup(scope, index))),
            Source::Apply(function, args) => self.occur_in(function) || args.iter().any(|arg| self.occur_in(arg)),
            Source::Product { domain, codomain, .. } => self.occur_in(domain) || self.occur_in(codomain),
            Source::Local(..) | Source::Loose(_) => false,
        });
        *self.known.entry(thunk.ordinal).or_insert(found)
    }
}
