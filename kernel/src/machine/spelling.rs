//! Recognising two closures that spell the same term once their variables are substituted.
//!
//! Most comparisons in a proof are of one term that two lemmas have instantiated. Evaluation would find that out too,
//! but would leave a value and a thunk in the arena for every node.

use super::{Scope, Source, Thunk};
use crate::{Kind, Term, with_stack};

/// An attempt gives up beyond this many nodes, since conversion makes another for each part of a term that differs.
const MOST_NODES: u32 = 256;

#[derive(Clone, Copy)]
enum Part<'a> {
    /// A term under this many binders, which both sides have crossed together, and then in the scope.
    Term(&'a Term, u32, Scope<'a>),
    /// A thunk that is no closure, by its ordinal.
    Other(usize),
}

impl<'a> Part<'a> {
    fn of(thunk: Thunk<'a>) -> Part<'a> {
        if let Source::Closure(term, scope) = thunk.source {
            Part::Term(term, 0, scope)
        } else {
            Part::Other(thunk.ordinal)
        }
    }

    /// `None` for a `Rel` that the scope lacks.
    fn substituted(term: &'a Term, binders: u32, scope: Scope<'a>) -> Option<Part<'a>> {
        match term.kind() {
            Kind::Rel(index) if *index >= binders => Some(Part::of(scope.entry(index - binders)?.thunk)),
            _ => Some(Part::Term(term, binders, scope)),
        }
    }

    fn spells(self, other: Part<'a>, nodes_left: &mut u32) -> bool {
        let (Part::Term(a, above_a, left), Part::Term(b, above_b, right)) = (self, other) else {
            return matches!((self, other), (Part::Other(a), Part::Other(b)) if a == b);
        };
        if a.is_closed() && b.is_closed() {
            return a == b;
        }
        if left.address() == right.address() && above_a == above_b && a == b {
            return true;
        }
        if a.tree_size().max(b.tree_size()) > *nodes_left {
            return false;
        }
        *nodes_left -= 1;
        with_stack(|| {
            a.agrees(b, |a, b, crossed| {
                let parts =
                    Part::substituted(a, above_a + crossed, left).zip(Part::substituted(b, above_b + crossed, right));
                parts.is_some_and(|(a, b)| a.spells(b, nodes_left))
            })
        })
    }
}

/// `false` means undecided.
pub(super) fn are_spelt_alike<'a>(a: Thunk<'a>, b: Thunk<'a>) -> bool {
    let mut nodes_left = MOST_NODES;
    Part::of(a).spells(Part::of(b), &mut nodes_left)
}
