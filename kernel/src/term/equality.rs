//! Equality up to binder names, in time linear in the graphs.

use super::{Instance, Kind, SMALL, Term};
use crate::with_stack;
use rustc_hash::FxHashSet;

/// Pairs of large nodes that are known to be equal.
#[derive(Default)]
struct Comparison(FxHashSet<(usize, usize)>);

impl Comparison {
    fn terms(&mut self, a: &Term, b: &Term) -> bool {
        if a.same(b) {
            return true;
        }
        if a.0.summary.hash != b.0.summary.hash || a.tree_size() != b.tree_size() {
            return false;
        }
        // One difference ends the whole comparison, so a pair that was entered before is equal.
        let shared = a.tree_size() > SMALL && (a.is_large_and_shared() || b.is_large_and_shared());
        if shared && !self.0.insert((a.address(), b.address())) {
            return true;
        }
        match (a.kind(), b.kind()) {
            (Kind::Evar(x, xs), Kind::Evar(y, ys)) => x == y && self.instances(xs, ys),
            _ => a.descend(|| a.agrees(b, |a, b, _| self.terms(a, b))),
        }
    }

    fn instances(&mut self, a: &Instance, b: &Instance) -> bool {
        a.same(b) || with_stack(|| pairwise(a.terms(), b.terms(), &mut |a, b, _| self.terms(a, b)))
    }
}

fn pairwise<'t>(a: &'t [Term], b: &'t [Term], agree: &mut impl FnMut(&'t Term, &'t Term, u32) -> bool) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| agree(a, b, 0))
}

impl Term {
    /// Whether two nodes are the same but for binder names and children, and each pair of children `agree`s. It is
    /// given the number of binders crossed to reach them.
    pub(crate) fn agrees<'t>(
        &'t self,
        other: &'t Term,
        mut agree: impl FnMut(&'t Term, &'t Term, u32) -> bool,
    ) -> bool {
        match (self.kind(), other.kind()) {
            (Kind::Rel(a), Kind::Rel(b)) => a == b,
            (Kind::Var(a), Kind::Var(b)) => a == b,
            (Kind::Evar(a, xs), Kind::Evar(b, ys)) => a == b && pairwise(xs.terms(), ys.terms(), &mut agree),
            (Kind::Sort(a), Kind::Sort(b)) => a == b,
            (Kind::Const(a), Kind::Const(b)) | (Kind::Ind(a), Kind::Ind(b)) => a == b,
            (Kind::Construct(a, i), Kind::Construct(b, j)) => a == b && i == j,
            (Kind::App(f, xs), Kind::App(g, ys)) => agree(f, g, 0) && pairwise(xs, ys, &mut agree),
            (Kind::Pi(_, a, x), Kind::Pi(_, b, y)) | (Kind::Lambda(_, a, x), Kind::Lambda(_, b, y)) => {
                agree(a, b, 0) && agree(x, y, 1)
            }
            (Kind::Let(_, a, v, x), Kind::Let(_, b, w, y)) => agree(a, b, 0) && agree(v, w, 0) && agree(x, y, 1),
            (Kind::Match(a), Kind::Match(b)) => {
                a.inductive == b.inductive
                    && agree(&a.motive, &b.motive, 0)
                    && agree(&a.scrutinee, &b.scrutinee, 0)
                    && pairwise(&a.branches, &b.branches, &mut agree)
            }
            (Kind::Fix(a, i), Kind::Fix(b, j)) => {
                let count = a.functions.len();
                i == j
                    && count == b.functions.len()
                    && a.functions.iter().zip(&b.functions).all(|(f, g)| {
                        f.decreasing == g.decreasing && agree(&f.ty, &g.ty, 0) && agree(&f.body, &g.body, count as u32)
                    })
            }
            (Kind::Numeral(a), Kind::Numeral(b)) => a == b,
            _ => false,
        }
    }
}

impl PartialEq for Term {
    #[inline]
    fn eq(&self, other: &Term) -> bool {
        Comparison::default().terms(self, other)
    }
}

impl Eq for Term {}

impl PartialEq for Instance {
    fn eq(&self, other: &Instance) -> bool {
        Comparison::default().instances(self, other)
    }
}

impl Eq for Instance {}
