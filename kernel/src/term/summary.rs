//! What a node caches about its subterms, so that traversals can skip it.

use super::{Kind, Term};
use crate::Name;
use rustc_hash::FxBuildHasher;
use std::hash::{BuildHasher, Hash, Hasher};

#[derive(Clone, Copy, Default)]
pub(super) struct Summary {
    /// A Bloom filter of the names of `Var`s.
    pub variables: u64,
    pub hash: u32,
    pub loose_bound: u32,
    pub size: u32,
    pub has_evar: bool,
    pub has_level: bool,
}

pub(super) fn bloom_bit(name: Name) -> u64 {
    1 << (name.precomputed_hash() & 63)
}

impl Summary {
    fn leaf(label: impl Hash) -> Summary {
        Summary { hash: FxBuildHasher.hash_one(label) as u32, size: 1, ..Summary::default() }
    }

    #[inline]
    fn absorb(mut self, child: &Summary, binders: u32) -> Summary {
        let mixed = (u64::from(self.hash) << 32 | u64::from(child.hash)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.hash = (mixed >> 32) as u32 ^ mixed as u32;
        self.variables |= child.variables;
        self.loose_bound = self.loose_bound.max(child.loose_bound.saturating_sub(binders));
        self.size = self.size.saturating_add(child.size);
        self.has_evar |= child.has_evar;
        self.has_level |= child.has_level;
        self
    }

    #[inline]
    fn with(self, child: &Term, binders: u32) -> Summary {
        self.absorb(&child.0.summary, binders)
    }

    fn with_all(self, children: &[Term]) -> Summary {
        children.iter().fold(self, |summary, child| summary.with(child, 0))
    }

    pub fn of_terms(terms: &[Term]) -> Summary {
        Summary::default().with_all(terms)
    }

    pub fn of(kind: &Kind) -> Summary {
        match kind {
            Kind::Rel(index) => Summary { loose_bound: index.strict_add(1), ..Summary::leaf((1, index)) },
            Kind::Var(name) => Summary { variables: bloom_bit(*name), ..Summary::leaf((2, name)) },
            Kind::Evar(id, instance) => {
                Summary { has_evar: true, ..Summary::leaf((3, id)) }.absorb(instance.summary(), 0)
            }
            Kind::Sort(sort) => Summary { has_level: sort.has_variable(), ..Summary::leaf((4, sort)) },
            Kind::Const(path) => Summary::leaf((5, path)),
            Kind::Ind(path) => Summary::leaf((6, path)),
            Kind::Construct(path, index) => Summary::leaf((7, path, index)),
            Kind::App(head, args) => Summary::leaf(8).with(head, 0).with_all(args),
            Kind::Pi(_, domain, codomain) => Summary::leaf(9).with(domain, 0).with(codomain, 1),
            Kind::Lambda(_, domain, body) => Summary::leaf(10).with(domain, 0).with(body, 1),
            Kind::Let(_, ty, value, body) => Summary::leaf(11).with(ty, 0).with(value, 0).with(body, 1),
            Kind::Match(case) => Summary::leaf((12, case.inductive))
                .with(&case.motive, 0)
                .with(&case.scrutinee, 0)
                .with_all(&case.branches),
            Kind::Fix(block, index) => block.functions.iter().fold(Summary::leaf((13, index)), |summary, function| {
                summary.with(&function.ty, 0).with(&function.body, block.functions.len() as u32)
            }),
            Kind::Numeral(numeral) => Summary::leaf((14, numeral)),
        }
    }
}

impl Term {
    /// One more than the highest loose `Rel`, or 0.
    #[inline]
    pub fn loose_bound(&self) -> u32 {
        self.0.summary.loose_bound
    }

    /// Whether there is no loose `Rel`.
    #[inline]
    pub fn is_closed(&self) -> bool {
        self.loose_bound() == 0
    }

    #[inline]
    pub fn has_evar(&self) -> bool {
        self.0.summary.has_evar
    }

    #[inline]
    pub fn has_var(&self) -> bool {
        self.0.summary.variables != 0
    }

    /// Whether a level variable occurs.
    #[inline]
    pub fn has_level(&self) -> bool {
        self.0.summary.has_level
    }

    /// The number of nodes with sharing expanded, saturating.
    #[inline]
    pub fn tree_size(&self) -> u32 {
        self.0.summary.size
    }

    /// A constant-time test: `false` means that the variable does not occur.
    #[inline]
    pub fn may_mention_var(&self, name: Name) -> bool {
        self.0.summary.variables & bloom_bit(name) != 0
    }
}

impl Hash for Term {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u32(self.0.summary.hash);
    }
}
