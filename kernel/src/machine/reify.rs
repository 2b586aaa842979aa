//! Turning a thunk back into a term by substitution, without evaluating it.

use super::{Machine, Scope, Source, Thunk};
use crate::{Name, Term, anonymous, with_stack};
use rustc_hash::FxHashMap;

/// A loose `Rel` gets a new thunk each time that it is looked up.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Loose(u32),
    Ordinal(usize),
}

struct Reifier<'m, 'a> {
    machine: &'m Machine<'a>,
    /// When present, thunks with lower ordinals and free locals stay behind loose `Rel`s.
    capture_below: Option<usize>,
    captured: Vec<Thunk<'a>>,
    capture_indices: FxHashMap<Identity, u32>,
    /// For each local that a product binds, the number of binders outside that product.
    depths: FxHashMap<usize, u32>,
    terms: FxHashMap<(usize, u32), Term>,
}

fn local_name(local: Thunk) -> Name {
    if let Source::Local(name, _) = local.source { name } else { anonymous() }
}

impl<'m, 'a> Reifier<'m, 'a> {
    fn new(machine: &'m Machine<'a>, capture_below: Option<usize>) -> Self {
        let (capture_indices, depths, terms) = Default::default();
        Reifier { machine, capture_below, captured: Vec::new(), capture_indices, depths, terms }
    }

    fn capture(&mut self, thunk: Thunk<'a>, depth: u32) -> Term {
        let identity = if let Source::Loose(index) = thunk.source {
            Identity::Loose(index)
        } else {
            Identity::Ordinal(thunk.ordinal)
        };
        let index = self.capture_indices.entry(identity).or_insert_with(|| {
            self.captured.push(thunk);
            self.captured.len() as u32 - 1
        });
        Term::rel(*index + depth)
    }

    fn reify(&mut self, thunk: Thunk<'a>, depth: u32) -> Term {
        if self.capture_below.is_some_and(|ordinal| thunk.ordinal < ordinal) {
            return self.capture(thunk, depth);
        }
        if let Some(term) = self.terms.get(&(thunk.ordinal, depth)) {
            return term.clone();
        }
        let term = match thunk.source {
            Source::Closure(term, _) if term.is_closed() => return term.clone(),
            Source::Loose(index) if self.capture_below.is_none() => return Term::rel(index + depth),
            Source::Local(..) | Source::Loose(_) => {
                return match self.depths.get(&thunk.ordinal) {
                    Some(outside) => Term::rel(depth - 1 - outside),
                    None if self.capture_below.is_some() => self.capture(thunk, depth),
                    None => Term::var(local_name(thunk)),
                };
            }
            Source::Closure(term, scope) => with_stack(|| {
                term.map_rels(0, |index, crossed| self.reify(self.machine.lookup(scope, index), depth + crossed))
            }),
            Source::Apply(function, args) => with_stack(|| {
                let args: Vec<Term> = args.iter().map(|arg| self.reify(arg, depth)).collect();
                self.reify(function, depth).apply_beta(&args)
            }),
            Source::Product { local, domain, codomain } => with_stack(|| self.product(local, domain, codomain, depth)),
        };
        self.terms.insert((thunk.ordinal, depth), term.clone());
        term
    }

    fn product(&mut self, local: Thunk<'a>, domain: Thunk<'a>, codomain: Thunk<'a>, depth: u32) -> Term {
        let domain = self.reify(domain, depth);
        self.depths.insert(local.ordinal, depth);
        // What was remembered outside this product may place its local differently.
        let outside = std::mem::take(&mut self.terms);
        let codomain = self.reify(codomain, depth + 1);
        self.terms = outside;
        self.depths.remove(&local.ordinal);
        Term::pi(local_name(local), domain, codomain)
    }
}

impl<'a> Machine<'a> {
    /// The term of a thunk, with each free local as the `Var` of its name.
    pub fn reify(&self, thunk: Thunk<'a>) -> Term {
        Reifier::new(self, None).reify(thunk, 0)
    }

    /// A closure for a product over `local`. Thunks older than `local` cannot mention it, and are not copied.
    pub(super) fn close(&self, product: Thunk<'a>, local: Thunk<'a>) -> Thunk<'a> {
        let ([term], scope) = self.reify_open([product], local.ordinal);
        self.delay(self.keep(term), scope)
    }

    /// The terms of thunks, and one scope for them that holds their free locals and the thunks with ordinals below
    /// `age`.
    pub(super) fn reify_open<const COUNT: usize>(
        &self,
        thunks: [Thunk<'a>; COUNT],
        age: usize,
    ) -> ([Term; COUNT], Scope<'a>) {
        let mut reifier = Reifier::new(self, Some(age));
        let terms = thunks.map(|thunk| reifier.reify(thunk, 0));
        reifier.captured.reverse();
        (terms, self.bind_all(Scope::EMPTY, &reifier.captured))
    }
}
