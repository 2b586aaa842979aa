//! Equality up to binder names, in time linear in the graphs.

use super::{Instance, Kind, SMALL, Term};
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
        a.descend(|| self.kinds(a.kind(), b.kind()))
    }

    fn slices(&mut self, a: &[Term], b: &[Term]) -> bool {
        a.len() == b.len() && a.iter().zip(b).all(|(a, b)| self.terms(a, b))
    }

    fn kinds(&mut self, a: &Kind, b: &Kind) -> bool {
        match (a, b) {
            (Kind::Rel(a), Kind::Rel(b)) => a == b,
            (Kind::Var(a), Kind::Var(b)) => a == b,
            (Kind::Evar(a, xs), Kind::Evar(b, ys)) => a == b && (xs.same(ys) || self.slices(xs.terms(), ys.terms())),
            (Kind::Sort(a), Kind::Sort(b)) => a == b,
            (Kind::Const(a), Kind::Const(b)) | (Kind::Ind(a), Kind::Ind(b)) => a == b,
            (Kind::Construct(a, i), Kind::Construct(b, j)) => a == b && i == j,
            (Kind::App(f, xs), Kind::App(g, ys)) => self.terms(f, g) && self.slices(xs, ys),
            (Kind::Pi(_, a, x), Kind::Pi(_, b, y)) | (Kind::Lambda(_, a, x), Kind::Lambda(_, b, y)) => {
                self.terms(a, b) && self.terms(x, y)
            }
            (Kind::Let(_, a, v, x), Kind::Let(_, b, w, y)) => self.terms(a, b) && self.terms(v, w) && self.terms(x, y),
            (Kind::Match(a), Kind::Match(b)) => {
                a.inductive == b.inductive
                    && self.terms(&a.motive, &b.motive)
                    && self.terms(&a.scrutinee, &b.scrutinee)
                    && self.slices(&a.branches, &b.branches)
            }
            (Kind::Fix(a, i), Kind::Fix(b, j)) => {
                i == j
                    && a.functions.len() == b.functions.len()
                    && a.functions.iter().zip(&b.functions).all(|(f, g)| {
                        f.decreasing == g.decreasing && self.terms(&f.ty, &g.ty) && self.terms(&f.body, &g.body)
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
        self.same(other) || Comparison::default().slices(self.terms(), other.terms())
    }
}

impl Eq for Instance {}
