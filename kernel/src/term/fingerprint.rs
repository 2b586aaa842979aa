//! Digests of how a small definition computes, from its terms and those of everything beneath it.

use super::table::Label;
use super::{Digest, Kind, Term};
use crate::{Host, InductiveEntry, Path, Sort, anonymous};

/// Larger terms have no fingerprint.
const MOST_NODES: u32 = 1 << 11;

/// Types with more constructors have none, and so neither has what mentions them.
const MOST_CONSTRUCTORS: usize = 3;

/// The bytes of some terms in pre-order. A definition counts by its fingerprint and an inductive type by its path and
/// its fingerprint. The names of binders and of universe levels do not count: no computation depends on them.
struct Writer<'h> {
    host: &'h dyn Host,
    /// The type that is being declared.
    own: Option<Path>,
    bytes: Vec<u8>,
}

impl Writer<'_> {
    fn term(&mut self, term: &Term) -> Option<()> {
        let of_type = |path: Path| match self.own {
            Some(own) if own == path => Some(None),
            _ => self.host.inductive(path)?.fingerprint.map(Some),
        };
        let (label, beneath) = match term.kind() {
            Kind::Var(_) | Kind::Evar(..) => return None,
            Kind::Const(path) => (None, Some(self.host.constant(*path)?.fingerprint?)),
            Kind::Sort(sort) if !sort.is_prop() => (Some(Label::Sort(Sort::set())), None),
            Kind::Ind(path) | Kind::Construct(path, _) => (Some(Label::of(term, |name| name)), of_type(*path)?),
            Kind::Match(case) => (Some(Label::Match(case.inductive)), of_type(case.inductive)?),
            Kind::Numeral(numeral) => (Some(Label::of(term, |name| name)), of_type(numeral.inductive)?),
            _ => (Some(Label::of(term, |_| anonymous())), None),
        };
        let mut children = smallvec::SmallVec::<[&Term; 8]>::new();
        term.for_each_child(|child, _| children.push(child));
        self.bytes = postcard::to_extend(&(label, beneath, children.len()), std::mem::take(&mut self.bytes)).ok()?;
        term.descend(|| children.into_iter().try_for_each(|child| self.term(child)))
    }

    fn digest<'t>(mut self, terms: impl IntoIterator<Item = &'t Term>) -> Option<Digest> {
        // Only jets read a fingerprint.
        if !self.host.has_jets() {
            return None;
        }
        for term in terms {
            (term.tree_size() <= MOST_NODES).then(|| self.term(term))??;
        }
        Some(Digest::of_bytes(&self.bytes))
    }
}

pub(crate) fn of_definition(host: &dyn Host, ty: &Term, body: &Term) -> Option<Digest> {
    Writer { host, own: None, bytes: Vec::new() }.digest([ty, body])
}

pub(crate) fn of_inductive(host: &dyn Host, entry: &InductiveEntry) -> Option<Digest> {
    let [ty] = &entry.types[..] else { return None };
    let bytes = postcard::to_stdvec(&(entry.parameter_count, entry.is_coinductive)).ok()?;
    let terms = [&ty.arity].into_iter().chain(ty.constructors.iter().map(|(_, ty)| ty));
    (ty.constructors.len() <= MOST_CONSTRUCTORS).then(|| Writer { host, own: Some(ty.path), bytes }.digest(terms))?
}
