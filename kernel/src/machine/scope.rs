//! What the `Rel`s of a closure stand for: a persistent stack with O(1) push and O(log n) lookup.

use super::{Machine, Source, Thunk};
use crate::Term;

#[derive(Clone, Copy)]
pub(crate) struct Scope<'a>(Option<&'a Entry<'a>>);

pub(crate) struct Entry<'a> {
    pub thunk: Thunk<'a>,
    /// The declared type of a `let` that typing has entered.
    pub declared: Option<Thunk<'a>>,
    depth: u32,
    parent: Scope<'a>,
    /// An ancestor at a skew-binary distance.
    jump: Scope<'a>,
}

impl<'a> Scope<'a> {
    pub const EMPTY: Scope<'a> = Scope(None);

    fn depth(self) -> u32 {
        self.0.map_or(0, |entry| entry.depth)
    }

    fn jump(self) -> Scope<'a> {
        self.0.map_or(self, |entry| entry.jump)
    }

    pub fn address(self) -> usize {
        self.0.map_or(0, |entry| std::ptr::from_ref(entry).addr())
    }

    /// A closed term needs no scope, and without one its closures are recognised as the same.
    #[inline]
    pub fn for_term(self, term: &Term) -> Scope<'a> {
        if term.is_closed() { Scope::EMPTY } else { self }
    }

    #[inline]
    pub fn entry(self, index: u32) -> Option<&'a Entry<'a>> {
        let mut entry = self.0?;
        let depth = entry.depth.checked_sub(index)?;
        while entry.depth > depth {
            entry = if entry.jump.depth() >= depth { entry.jump.0? } else { entry.parent.0? };
        }
        Some(entry)
    }
}

impl<'a> Machine<'a> {
    #[inline]
    pub fn bind(&self, scope: Scope<'a>, thunk: Thunk<'a>) -> Scope<'a> {
        self.bind_declared(scope, thunk, None)
    }

    #[inline]
    pub fn bind_declared(&self, parent: Scope<'a>, thunk: Thunk<'a>, declared: Option<Thunk<'a>>) -> Scope<'a> {
        let (near, far) = (parent.jump(), parent.jump().jump());
        let jump = if parent.depth() - near.depth() == near.depth() - far.depth() { far } else { parent };
        Scope(Some(self.arena.alloc(Entry { thunk, declared, depth: parent.depth() + 1, parent, jump })))
    }

    pub fn bind_all(&self, scope: Scope<'a>, thunks: &[Thunk<'a>]) -> Scope<'a> {
        thunks.iter().fold(scope, |scope, thunk| self.bind(scope, thunk))
    }

    #[inline]
    pub fn lookup(&self, scope: Scope<'a>, index: u32) -> Thunk<'a> {
        scope.entry(index).map_or_else(|| self.suspend(Source::Loose(index - scope.depth())), |entry| entry.thunk)
    }
}
