//! Terms: immutable graphs with de Bruijn indices, in which each node caches a summary of what is beneath it.

mod digest;
mod display;
mod equality;
pub(crate) mod fingerprint;
mod substitute;
mod summary;
mod table;
mod traverse;

pub use digest::Digest;

use crate::with_stack;
use crate::{Name, Path, Sort, anonymous};
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use std::sync::{Arc, LazyLock};
use summary::Summary;

/// Up to this tree size, walking a term costs less than remembering the result, and needs little stack.
const SMALL: u32 = 48;

/// A term. Cloning is O(1); `==` and `Hash` ignore binder names.
#[derive(Clone)]
pub struct Term(Arc<Node>);

struct Node {
    summary: Summary,
    kind: Kind,
}

impl Drop for Node {
    fn drop(&mut self) {
        if self.summary.size > SMALL {
            with_stack(|| self.kind = Kind::Rel(0));
        }
    }
}

#[derive(Clone, Debug)]
pub enum Kind {
    /// A bound variable; the innermost is 0.
    Rel(u32),
    /// A section variable, or a hypothesis in the elaborator.
    Var(Name),
    /// A hole of the elaborator. No declaration contains one.
    Evar(EvarId, Instance),
    Sort(Sort),
    Const(Path),
    Ind(Path),
    /// A constructor of the inductive type, counted from 0.
    Construct(Path, u32),
    /// The head is never an application, and there is at least one argument.
    App(Term, Box<[Term]>),
    Pi(Name, Term, Term),
    Lambda(Name, Term, Term),
    /// Name, type, value and body.
    Let(Name, Term, Term, Term),
    Match(Box<Match>),
    /// One function of a block of mutual fixpoints or cofixpoints.
    Fix(Arc<FixBlock>, u32),
    Numeral(Box<Numeral>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EvarId(pub u32);

/// The terms that stand for the variables of an evar's context. Cloning is O(1).
#[derive(Clone)]
pub struct Instance(Arc<(Summary, Box<[Term]>)>);

#[derive(Clone, Debug)]
pub struct Match {
    pub inductive: Path,
    /// A function of the indices and the scrutinee.
    pub motive: Term,
    pub scrutinee: Term,
    /// For each constructor, a function of its fields. Fields that the constructor defines by `let` take no argument.
    pub branches: Box<[Term]>,
}

#[derive(Clone, Debug)]
pub struct FixBlock {
    pub functions: Box<[FixFunction]>,
}

#[derive(Clone, Debug)]
pub struct FixFunction {
    pub name: Name,
    pub ty: Term,
    /// Under one binder for each function of the block; the last function is `Rel(0)`.
    pub body: Term,
    /// The position of the structural argument, from 0, or [`FixFunction::CORECURSIVE`].
    pub decreasing: u32,
}

impl FixFunction {
    /// A cofixpoint has no structural argument: the position is out of reach, so no argument makes it unfold.
    pub const CORECURSIVE: u32 = u32::MAX;
}

impl FixBlock {
    /// Whether this is a block of cofixpoints. One that has both kinds of function is ill-typed.
    pub fn is_corecursive(&self) -> bool {
        self.functions.first().is_some_and(|function| function.decreasing == FixFunction::CORECURSIVE)
    }
}

/// `S (S … O)` in a type that has the shape of `nat`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Numeral {
    pub inductive: Path,
    pub value: BigUint,
}

impl Numeral {
    /// Up to this number, literals and the results of jets are spelt with constructors.
    pub const LONGEST_CHAIN: usize = 5000;

    /// The same number with its outermost constructor exposed.
    pub fn unfold(&self) -> Term {
        if self.value == BigUint::ZERO {
            return Term::construct(self.inductive, 0);
        }
        Term::app(Term::construct(self.inductive, 1), [Term::numeral(self.inductive, &self.value - 1u32)])
    }
}

impl Instance {
    pub fn new(terms: Vec<Term>) -> Instance {
        Instance(Arc::new((Summary::of_terms(&terms), terms.into())))
    }

    pub fn terms(&self) -> &[Term] {
        &self.0.1
    }

    /// Pointer equality.
    pub fn same(&self, other: &Instance) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    fn summary(&self) -> &Summary {
        &self.0.0
    }
}

impl Term {
    fn new(kind: Kind) -> Term {
        Term(Arc::new(Node { summary: Summary::of(&kind), kind }))
    }

    pub fn rel(index: u32) -> Term {
        Term::new(Kind::Rel(index))
    }

    pub fn var(name: Name) -> Term {
        Term::new(Kind::Var(name))
    }

    pub fn evar(id: EvarId, instance: Instance) -> Term {
        Term::new(Kind::Evar(id, instance))
    }

    pub fn sort(sort: Sort) -> Term {
        Term::new(Kind::Sort(sort))
    }

    pub fn prop() -> Term {
        static PROP: LazyLock<Term> = LazyLock::new(|| Term::sort(Sort::Prop));
        PROP.clone()
    }

    pub fn set() -> Term {
        static SET: LazyLock<Term> = LazyLock::new(|| Term::sort(Sort::set()));
        SET.clone()
    }

    pub fn constant(path: Path) -> Term {
        Term::new(Kind::Const(path))
    }

    pub fn ind(path: Path) -> Term {
        Term::new(Kind::Ind(path))
    }

    pub fn construct(inductive: Path, index: u32) -> Term {
        Term::new(Kind::Construct(inductive, index))
    }

    /// Applies `head`, merging nested applications. With no arguments this is `head`.
    pub fn app(head: Term, args: impl IntoIterator<Item = Term>) -> Term {
        let (function, earlier) = head.spine();
        let all: Box<[Term]> = earlier.iter().cloned().chain(args).collect();
        if all.len() == earlier.len() {
            head
        } else if earlier.is_empty() {
            Term::new(Kind::App(head, all))
        } else {
            Term::new(Kind::App(function.clone(), all))
        }
    }

    pub fn pi(name: Name, domain: Term, codomain: Term) -> Term {
        Term::new(Kind::Pi(name, domain, codomain))
    }

    /// `domain -> codomain`, where `codomain` has no loose `Rel`.
    pub fn arrow(domain: Term, codomain: Term) -> Term {
        Term::pi(anonymous(), domain, codomain)
    }

    pub fn lambda(name: Name, domain: Term, body: Term) -> Term {
        Term::new(Kind::Lambda(name, domain, body))
    }

    pub fn let_in(name: Name, ty: Term, value: Term, body: Term) -> Term {
        Term::new(Kind::Let(name, ty, value, body))
    }

    pub fn case(case: Match) -> Term {
        Term::new(Kind::Match(Box::new(case)))
    }

    pub fn fix(block: impl Into<Arc<FixBlock>>, index: u32) -> Term {
        Term::new(Kind::Fix(block.into(), index))
    }

    pub fn numeral(inductive: Path, value: BigUint) -> Term {
        Term::new(Kind::Numeral(Box::new(Numeral { inductive, value })))
    }

    #[inline]
    pub fn kind(&self) -> &Kind {
        &self.0.kind
    }

    /// Pointer equality.
    #[inline]
    pub fn same(&self, other: &Term) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Identifies the node for as long as it is alive.
    #[inline]
    pub fn address(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }

    /// The head and the arguments, of which a term other than an application has none.
    #[inline]
    pub fn spine(&self) -> (&Term, &[Term]) {
        match self.kind() {
            Kind::App(head, args) => (head, args),
            _ => (self, &[]),
        }
    }

    #[inline]
    pub fn head(&self) -> &Term {
        self.spine().0
    }

    #[inline]
    pub fn args(&self) -> &[Term] {
        self.spine().1
    }

    /// Whether a traversal that must be linear in the graph has to remember this node.
    #[inline]
    pub fn is_large_and_shared(&self) -> bool {
        self.tree_size() > SMALL && Arc::strong_count(&self.0) > 1
    }

    /// Runs `work`, which recurses into this term, with enough stack.
    #[inline]
    pub(crate) fn descend<R>(&self, work: impl FnOnce() -> R) -> R {
        if self.tree_size() > SMALL { with_stack(work) } else { work() }
    }
}
