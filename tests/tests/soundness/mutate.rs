//! Small random changes, of the kinds that a missing check would let through.

use fastrand::Rng;
use quod_audit::bundle::Content;
use quod_kernel::{FixBlock, FixFunction, InductiveEntry, Kind, Level, Match, Path, Sort, Term};

use crate::batch::UNIT;

/// A declaration that differs from this one.
pub fn content(rng: &mut Rng, original: &Content) -> Content {
    match original.clone() {
        Content::Axiom { ty } => Content::Axiom { ty: term(rng, &ty) },
        Content::Definition { ty, body } if rng.u8(..5) == 0 => Content::Definition { ty: term(rng, &ty), body },
        Content::Definition { ty, body } => Content::Definition { ty, body: term(rng, &body) },
        Content::Theorem { ty, proof } if rng.u8(..3) == 0 => Content::Theorem { ty: term(rng, &ty), proof },
        Content::Theorem { ty, proof } => Content::Theorem { ty, proof: proof.map(|proof| term(rng, &proof)) },
        Content::Block(entry) => Content::Block(block(rng, entry)),
    }
}

fn block(rng: &mut Rng, mut entry: InductiveEntry) -> InductiveEntry {
    let position = rng.usize(..entry.types.len());
    let ty = &mut entry.types[position];
    match (rng.u8(..10), rng.choice(&mut ty.constructors)) {
        (0, _) => entry.parameter_count = neighbour(rng, entry.parameter_count),
        (1, _) => entry.is_coinductive = !entry.is_coinductive,
        (2, _) | (_, None) => ty.arity = term(rng, &ty.arity),
        (_, Some((_, constructor))) => *constructor = term(rng, constructor),
    }
    entry
}

fn neighbour(rng: &mut Rng, number: u32) -> u32 {
    if number == 0 || rng.bool() { number + 1 } else { number - 1 }
}

pub fn sort(rng: &mut Rng) -> Term {
    match rng.u8(..3) {
        0 => Term::prop(),
        1 => Term::set(),
        _ => Term::sort(Sort::of_level(Level::Variable(Path::new(UNIT, "level"), rng.u32(..)))),
    }
}

fn term(rng: &mut Rng, whole: &Term) -> Term {
    let mut parts = Vec::new();
    whole.visit(|part| {
        parts.push(part);
        true
    });
    loop {
        let position = rng.u32(..whole.tree_size());
        let mutant = at(whole, position, &mut |part| changed(rng, part, &parts));
        if mutant != *whole && mutant.is_closed() {
            return mutant;
        }
    }
}

/// Replaces the node at this position in pre-order.
fn at(term: &Term, position: u32, change: &mut dyn FnMut(&Term) -> Term) -> Term {
    let mut ahead = position.checked_sub(1);
    if ahead.is_none() {
        return change(term);
    }
    term.map_children(|child, _| {
        let within = ahead.filter(|&position| position < child.tree_size());
        ahead = ahead.and_then(|position| position.checked_sub(child.tree_size()));
        within.map_or_else(|| child.clone(), |position| at(child, position, change))
    })
}

fn swapped(rng: &mut Rng, terms: &[Term]) -> Vec<Term> {
    let mut terms = terms.to_vec();
    rng.shuffle(&mut terms);
    terms
}

/// `parts` are the subterms of the whole term.
fn changed(rng: &mut Rng, term: &Term, parts: &[&Term]) -> Term {
    let other = parts[rng.usize(..parts.len())].clone();
    let mut children = Vec::new();
    term.for_each_child(|child, _| children.push(child.clone()));
    match (rng.u8(..10), term.kind()) {
        (0, _) => other,
        (1, _) => rng.choice(children).unwrap_or(other),
        (2, _) => Term::arrow(other, term.lift(1)),
        (_, Kind::Rel(index)) if rng.bool() => Term::rel(neighbour(rng, *index)),
        (_, Kind::Rel(index)) => Term::rel(rng.u32(..index + 4)),
        (_, Kind::Sort(_)) => sort(rng),
        (_, Kind::Construct(path, index)) => Term::construct(*path, neighbour(rng, *index)),
        (3, Kind::App(head, args)) => Term::app(head.clone(), args[1..].iter().cloned()),
        (_, Kind::App(head, args)) => Term::app(head.clone(), swapped(rng, args)),
        (3, Kind::Pi(name, domain, body)) => Term::lambda(*name, domain.clone(), body.clone()),
        (_, Kind::Pi(name, domain, body)) => Term::pi(*name, Term::arrow(domain.clone(), other.lift(1)), body.clone()),
        (_, Kind::Let(name, ty, value, body)) => {
            Term::app(Term::lambda(*name, ty.clone(), body.clone()), [value.clone()])
        }
        (_, Kind::Match(case)) => {
            Term::case(Match { branches: swapped(rng, &case.branches).into(), ..(**case).clone() })
        }
        (3, Kind::Fix(block, index)) => Term::fix(block.clone(), neighbour(rng, *index)),
        (_, Kind::Fix(block, index)) => {
            let moved = |function: &FixFunction| FixFunction { decreasing: rng.u32(..3), ..function.clone() };
            Term::fix(FixBlock { functions: block.functions.iter().map(moved).collect() }, *index)
        }
        _ => {
            let is_alike = |part: &&Term| std::mem::discriminant(part.kind()) == std::mem::discriminant(term.kind());
            rng.choice(Vec::from_iter(parts.iter().copied().filter(is_alike))).cloned().unwrap_or(other)
        }
    }
}
