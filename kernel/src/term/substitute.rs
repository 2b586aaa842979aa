//! Lifting, substitution and abstraction.

use super::summary::bloom_bit;
use super::{Kind, Term};
use crate::{Level, Name, Sort};

impl Term {
    /// Raises every loose `Rel` by `by`.
    pub fn lift(&self, by: u32) -> Term {
        self.lift_above(0, by)
    }

    /// Raises the loose `Rel`s from `cutoff` up by `by`.
    pub fn lift_above(&self, cutoff: u32, by: u32) -> Term {
        if by == 0 {
            return self.clone();
        }
        self.map_rels(cutoff, |index, depth| Term::rel(index + depth + by))
    }

    /// Replaces the loose `Rel`s from `lowest` up. `image` gets the index as seen from the root, and the depth.
    pub(crate) fn map_rels(&self, lowest: u32, mut image: impl FnMut(u32, u32) -> Term) -> Term {
        self.replace(|term, depth| match term.kind() {
            _ if term.loose_bound() <= depth + lowest => Some(term.clone()),
            Kind::Rel(index) => Some(image(index - depth, depth)),
            _ => None,
        })
    }

    pub fn uses_rel(&self, index: u32) -> bool {
        self.loose_bound() == index + 1 || self.any_rel(index, |found| found == index)
    }

    /// Removes the innermost binders: the last value replaces `Rel(0)`, and higher `Rel`s go down.
    pub fn instantiate(&self, values: &[Term]) -> Term {
        if values.is_empty() {
            return self.clone();
        }
        let count = values.len() as u32;
        self.map_rels(0, |index, depth| {
            if index < count {
                values[(count - 1 - index) as usize].lift(depth)
            } else {
                Term::rel(index - count + depth)
            }
        })
    }

    pub fn instantiate_one(&self, value: &Term) -> Term {
        self.instantiate(std::slice::from_ref(value))
    }

    /// Applies this term, contracting its lambdas, and the lets that stand between an argument and its lambda.
    pub fn apply_beta(&self, args: &[Term]) -> Term {
        let (mut body, mut rest) = (self, args);
        let mut values = Vec::new();
        while let Some((arg, later)) = rest.split_first() {
            match body.kind() {
                Kind::Lambda(_, _, inner) => {
                    values.push(arg.clone());
                    (body, rest) = (inner, later);
                }
                Kind::Let(_, _, value, inner) => {
                    values.push(value.instantiate(&values));
                    body = inner;
                }
                _ => break,
            }
        }
        let head = body.instantiate(&values);
        if !rest.is_empty() && matches!(head.kind(), Kind::Lambda(..) | Kind::Let(..)) {
            return super::with_stack(|| head.apply_beta(rest));
        }
        Term::app(head, rest.iter().cloned())
    }

    /// Puts the term under one new binder for each name; the last name becomes `Rel(0)`. Loose `Rel`s go up.
    pub fn abstract_vars(&self, names: &[Name]) -> Term {
        let mask = names.iter().fold(0, |mask, name| mask | bloom_bit(*name));
        self.replace(|term, depth| match term.kind() {
            _ if term.0.summary.variables & mask == 0 && term.loose_bound() <= depth => Some(term.clone()),
            Kind::Rel(index) => Some(Term::rel(index + names.len() as u32)),
            Kind::Var(name) => {
                names.iter().rev().position(|other| other == name).map(|index| Term::rel(index as u32 + depth))
            }
            _ => None,
        })
    }

    /// Replaces variables simultaneously. Of two pairs with one name, the later counts.
    pub fn substitute_vars(&self, pairs: &[(Name, Term)]) -> Term {
        let mask = pairs.iter().fold(0, |mask, (name, _)| mask | bloom_bit(*name));
        self.replace(|term, depth| match term.kind() {
            _ if term.0.summary.variables & mask == 0 => Some(term.clone()),
            Kind::Var(name) => pairs.iter().rfind(|(other, _)| other == name).map(|(_, value)| value.lift(depth)),
            _ => None,
        })
    }

    pub fn mentions_var(&self, name: Name) -> bool {
        let mut found = false;
        self.visit(|term| {
            found |= matches!(term.kind(), Kind::Var(other) if *other == name);
            !found && term.may_mention_var(name)
        });
        found
    }

    /// Replaces each level variable.
    pub fn map_levels(&self, mut rename: impl FnMut(Level) -> Level) -> Term {
        self.replace(|term, _| match term.kind() {
            _ if !term.has_level() => Some(term.clone()),
            Kind::Sort(sort) => Some(sort.map_levels(&mut rename)).filter(|image| image != sort).map(Term::sort),
            _ => None,
        })
    }

    /// The same arity ending in `sort`, if it is written as products and lets around a sort. Otherwise it is kept.
    pub fn with_final_sort(&self, sort: Sort) -> Term {
        self.descend(|| match self.kind() {
            Kind::Sort(_) => Term::sort(sort),
            Kind::Pi(name, domain, body) => Term::pi(*name, domain.clone(), body.with_final_sort(sort)),
            Kind::Let(name, ty, value, body) => {
                Term::let_in(*name, ty.clone(), value.clone(), body.with_final_sort(sort))
            }
            _ => self.clone(),
        })
    }

    /// The body of a fixpoint with the fixpoints of its block in place of the recursive calls.
    /// Any other term is returned as it is.
    pub fn unfold_fix(&self) -> Term {
        let Kind::Fix(block, index) = self.kind() else { return self.clone() };
        let Some(function) = block.functions.get(*index as usize) else { return self.clone() };
        let sibling = |other| if other == *index { self.clone() } else { Term::fix(block.clone(), other) };
        function.body.instantiate(&(0..block.functions.len() as u32).map(sibling).collect::<Vec<_>>())
    }
}
