//! Syntactic unification of atoms, whose loose `Rel`s are the unknowns.

use quod_elab::Engine;
use quod_kernel::{Kind, Term, with_stack};
use smallvec::SmallVec;

pub(super) struct Unifier<'a, 'w> {
    engine: &'a Engine<'w>,
    /// The value of each hole. A loose `Rel` beyond these is a constant.
    values: SmallVec<[Option<Term>; 16]>,
}

/// The hole that `term` is, under `depth` binders.
pub(super) fn as_hole(term: &Term, depth: u32) -> Option<usize> {
    match term.kind() {
        Kind::Rel(index) => index.checked_sub(depth).map(|hole| hole as usize),
        _ => None,
    }
}

/// `term` with each hole replaced by its `image`.
pub(super) fn map_holes(term: &Term, mut image: impl FnMut(usize) -> Term) -> Term {
    term.replace(|part, depth| match as_hole(part, depth) {
        Some(hole) => Some(image(hole).lift(depth)),
        None => (part.loose_bound() <= depth).then(|| part.clone()),
    })
}

impl<'a, 'w> Unifier<'a, 'w> {
    pub fn new(engine: &'a Engine<'w>, holes: u32) -> Self {
        Unifier { engine, values: SmallVec::from_elem(None, holes as usize) }
    }

    /// `term` with the values of its holes.
    pub fn resolve(&self, term: &Term) -> Term {
        map_holes(term, |hole| match self.values.get(hole) {
            Some(Some(value)) => with_stack(|| self.resolve(value)),
            _ => Term::rel(hole as u32),
        })
    }

    /// Both terms stand under `depth` binders.
    pub fn unify(&mut self, left: &Term, right: &Term, depth: u32) -> bool {
        if left.loose_bound().max(right.loose_bound()) <= depth {
            return self.engine.same_term(left, right);
        }
        for (one, other) in [(left, right), (right, left)] {
            if let Some(hole) = as_hole(one, depth).filter(|&hole| hole < self.values.len()) {
                return match self.values[hole].clone() {
                    Some(value) => with_stack(|| self.unify(&value.lift(depth), other, depth)),
                    None => self.assign(hole, other, depth),
                };
            }
        }
        match (left.kind(), right.kind()) {
            (Kind::Numeral(numeral), Kind::App(..)) => self.unify(&numeral.unfold(), right, depth),
            (Kind::App(..), Kind::Numeral(numeral)) => self.unify(left, &numeral.unfold(), depth),
            (Kind::App(..), Kind::App(..))
            | (Kind::Pi(..), Kind::Pi(..))
            | (Kind::Lambda(..), Kind::Lambda(..))
            | (Kind::Match(_), Kind::Match(_)) => {
                let [left, right] = [left, right].map(|term| {
                    let mut children = SmallVec::<[(&Term, u32); 8]>::new();
                    term.for_each_child(|child, binders| children.push((child, binders)));
                    children
                });
                let mut pairs = left.iter().zip(&right);
                left.len() == right.len()
                    && with_stack(|| pairs.all(|(one, other)| self.unify(one.0, other.0, depth + one.1)))
            }
            _ => left == right,
        }
    }

    fn assign(&mut self, hole: usize, term: &Term, depth: u32) -> bool {
        if (0..depth).any(|bound| term.uses_rel(bound)) {
            return false;
        }
        let value = self.resolve(&term.instantiate(&vec![Term::prop(); depth as usize]));
        if value.uses_rel(hole as u32) {
            return as_hole(&value, 0).is_some();
        }
        self.values[hole] = Some(value);
        true
    }
}
