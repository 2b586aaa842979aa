//! The evaluator that decides conversion: a lazy machine over closures, whose objects live in arenas for the length of a task.
//!
//! A [`Thunk`] is a term whose variables are not substituted yet. Forcing it gives a [`Value`], in which β and ζ
//! are done at the head but constants, matches and fixpoints are still folded. Each value remembers its next
//! unfolding, so conversion can look at every stage, and no stage is computed twice.

mod convert;
mod evaluate;
mod normalize;
mod race;
mod reify;
mod scope;
mod scratch;
mod spelling;

pub use convert::{Relation, convertible};
pub use normalize::normalize;
pub(crate) use scope::Scope;

use crate::{Error, EvarId, FixBlock, Host, Instance, Kind, Match, Name, Numeral, Path, Sort, Term};
use bumpalo::Bump;
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use typed_arena::Arena;

pub(crate) type Thunk<'a> = &'a Suspension<'a>;

pub(crate) struct Suspension<'a> {
    pub source: Source<'a>,
    /// The identity of the thunk, and its age: a source refers only to thunks with lower ordinals.
    pub ordinal: usize,
    value: Cell<Option<&'a Value<'a>>>,
}

#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    Closure(&'a Term, Scope<'a>),
    /// A fresh variable, with its type where typing may ask for it.
    Local(Name, Option<Thunk<'a>>),
    /// A `Rel` that is loose in the input.
    Loose(u32),
    Apply(Thunk<'a>, &'a [Thunk<'a>]),
    /// `forall local : domain, codomain`, where the codomain mentions the local itself.
    Product {
        local: Thunk<'a>,
        domain: Thunk<'a>,
        codomain: Thunk<'a>,
    },
}

pub(crate) struct Value<'a> {
    pub head: Head<'a>,
    pub args: &'a [Thunk<'a>],
    /// The same head with fewer arguments, whose unfoldings this value shares.
    function: Option<&'a Value<'a>>,
    /// The next unfolding, or the value itself when there is none.
    next: Cell<Option<&'a Value<'a>>>,
    /// The last unfolding: the weak head normal form.
    last: Cell<Option<&'a Value<'a>>>,
}

#[derive(Clone, Copy)]
pub(crate) enum Head<'a> {
    Sort(&'a Sort),
    Pi(Binder<'a>, Thunk<'a>),
    Lambda(Binder<'a>, &'a Term),
    Local(Thunk<'a>),
    Loose(u32),
    Var(Name),
    Const(Path),
    Ind(Path),
    Construct(Path, u32),
    Numeral(&'a Numeral),
    Evar(EvarId, &'a Instance, Scope<'a>),
    /// The whole term, its match, its scope and its scrutinee.
    Match(&'a Term, &'a Match, Scope<'a>, Thunk<'a>),
    Fix(Fixpoint<'a>),
}

/// The body of a product or a lambda, waiting for its variable.
#[derive(Clone, Copy)]
pub(crate) struct Binder<'a> {
    pub name: Name,
    pub body: &'a Term,
    pub scope: Scope<'a>,
}

#[derive(Clone, Copy)]
pub(crate) struct Fixpoint<'a> {
    pub term: &'a Term,
    pub block: &'a FixBlock,
    pub index: usize,
    pub scope: Scope<'a>,
}

impl Fixpoint<'_> {
    /// The position of the structural argument. A malformed fixpoint has it out of reach, so it never unfolds.
    pub fn decreasing(&self) -> usize {
        self.block.functions.get(self.index).map_or(usize::MAX, |function| function.decreasing as usize)
    }
}

/// Why evaluation stops before its end.
#[derive(Clone, Copy)]
pub(crate) enum Halt {
    Interrupted,
    /// Raised only beneath a speculative comparison, which catches it.
    OverBudget,
    /// Raised only during a race with the jets, which catches it.
    EndOfTurn,
}

impl From<Halt> for Error {
    fn from(_: Halt) -> Error {
        Error::Interrupted
    }
}

pub(crate) type Halting<T> = Result<T, Halt>;

/// The machine looks at the interrupt and the budget once in this many steps.
const POLL_INTERVAL: u64 = 1 << 10;

pub(crate) struct Machine<'a> {
    pub host: &'a dyn Host,
    arena: &'a Bump,
    kept: &'a Arena<Term>,
    thunk_count: Cell<usize>,
    steps: Cell<u64>,
    /// One thunk for each constant and each variable.
    globals: RefCell<FxHashMap<&'a Term, Thunk<'a>>>,
    /// One thunk for each large shared node in each scope, which keeps all work linear in the graph.
    shared: RefCell<FxHashMap<(usize, usize), Thunk<'a>>>,
    conversion: convert::State<'a>,
    /// Whether a comparison that has something to unfold is under way.
    is_computing: Cell<bool>,
    has_jets: bool,
    race: race::State,
}

/// The memory of one task.
#[derive(Default)]
pub(crate) struct Arenas {
    pub objects: Bump,
    pub terms: Arena<Term>,
}

impl<'a> Machine<'a> {
    pub fn new(host: &'a dyn Host, arenas: &'a Arenas) -> Machine<'a> {
        Machine {
            host,
            arena: &arenas.objects,
            kept: &arenas.terms,
            thunk_count: Cell::new(0),
            steps: Cell::new(0),
            globals: RefCell::default(),
            shared: RefCell::default(),
            conversion: convert::State::default(),
            is_computing: Cell::new(false),
            has_jets: host.has_jets(),
            race: race::State::default(),
        }
    }

    #[inline]
    pub fn tick(&self) -> Halting<()> {
        let steps = self.steps.get() + 1;
        self.steps.set(steps);
        if !steps.is_multiple_of(POLL_INTERVAL) {
            Ok(())
        } else if self.host.interrupted() {
            Err(Halt::Interrupted)
        } else if self.conversion.deadline.get().is_some_and(|deadline| steps > deadline) {
            Err(Halt::OverBudget)
        } else if self.race.end_of_turn.get().is_some_and(|end| steps > end) {
            Err(Halt::EndOfTurn)
        } else {
            Ok(())
        }
    }

    /// Keeps a term alive until the task ends.
    pub fn keep(&self, term: Term) -> &'a Term {
        self.kept.alloc(term)
    }

    /// The ordinal that the next thunk will have.
    pub fn next_ordinal(&self) -> usize {
        self.thunk_count.get()
    }

    #[inline]
    pub fn suspend(&self, source: Source<'a>) -> Thunk<'a> {
        let ordinal = self.thunk_count.replace(self.next_ordinal() + 1);
        self.arena.alloc(Suspension { source, ordinal, value: Cell::new(None) })
    }

    /// A fresh variable that only evaluation looks at.
    pub fn fresh(&self, name: Name) -> Thunk<'a> {
        self.suspend(Source::Local(name, None))
    }

    /// A fresh variable of the given type.
    pub fn assume(&self, name: Name, ty: Thunk<'a>) -> Thunk<'a> {
        self.suspend(Source::Local(name, Some(ty)))
    }

    pub fn delay(&self, term: &'a Term, scope: Scope<'a>) -> Thunk<'a> {
        let scope = scope.for_term(term);
        let suspend = || self.suspend(Source::Closure(term, scope));
        match term.kind() {
            Kind::Rel(index) => self.lookup(scope, *index),
            Kind::Const(_) | Kind::Var(_) => self.globals.borrow_mut().entry(term).or_insert_with(suspend),
            _ if term.is_large_and_shared() => {
                self.shared.borrow_mut().entry((term.address(), scope.address())).or_insert_with(suspend)
            }
            _ => suspend(),
        }
    }

    /// Delays a term that is outside every binder of the task.
    pub fn load(&self, term: &'a Term) -> Thunk<'a> {
        self.delay(term, Scope::EMPTY)
    }

    pub fn load_owned(&self, term: Term) -> Thunk<'a> {
        self.load(self.keep(term))
    }

    pub fn delay_apply(&self, function: Thunk<'a>, args: &[Thunk<'a>]) -> Thunk<'a> {
        if args.is_empty() {
            function
        } else {
            self.suspend(Source::Apply(function, self.arena.alloc_slice_copy(args)))
        }
    }

    /// The body of a binder with `arg` for its variable.
    pub fn open(&self, binder: Binder<'a>, arg: Thunk<'a>) -> Thunk<'a> {
        self.delay(binder.body, self.bind(binder.scope, arg))
    }

    pub fn is_coinductive(&self, path: Path) -> bool {
        self.host.inductive(path).is_some_and(|inductive| inductive.is_coinductive())
    }

    /// The binder and the domain, if the type reduces to a product.
    pub fn as_product(&self, ty: Thunk<'a>) -> Halting<Option<(Binder<'a>, Thunk<'a>)>> {
        // The newest thunk is the rest of a type that has just been opened. Nothing else will ask for its value.
        if ty.ordinal + 1 == self.next_ordinal()
            && let Source::Closure(term, scope) = ty.source
            && let Kind::Pi(name, domain, body) = term.kind()
        {
            return Ok(Some((Binder { name: *name, body, scope }, self.delay(domain, scope))));
        }
        Ok(match self.whnf(ty)?.head {
            Head::Pi(binder, domain) => Some((binder, domain)),
            _ => None,
        })
    }

    /// Passes one product for each argument, if there are enough.
    pub fn instantiate(&self, mut ty: Thunk<'a>, args: &[Thunk<'a>]) -> Halting<Option<Thunk<'a>>> {
        for arg in args {
            let Some((binder, _)) = self.as_product(ty)? else { return Ok(None) };
            ty = self.open(binder, arg);
        }
        Ok(Some(ty))
    }

    /// Opens every leading product with a fresh variable.
    pub fn telescope(&self, mut ty: Thunk<'a>) -> Halting<Telescope<'a>> {
        let (mut locals, mut domains) = (Vec::new(), Vec::new());
        while let Some((binder, domain)) = self.as_product(ty)? {
            let local = self.assume(binder.name, domain);
            locals.push(local);
            domains.push(domain);
            ty = self.open(binder, local);
        }
        Ok(Telescope { locals, domains, conclusion: self.whnf(ty)? })
    }
}

/// A type `forall locals : domains, conclusion`, opened.
pub(crate) struct Telescope<'a> {
    pub locals: Vec<Thunk<'a>>,
    pub domains: Vec<Thunk<'a>>,
    pub conclusion: &'a Value<'a>,
}
