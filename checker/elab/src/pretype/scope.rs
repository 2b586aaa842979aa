//! The binders that are open: their locals in the context, and what each source name stands for.

use quod_kernel::{Name, Term, anonymous};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Pretyper, Typed};
use crate::{Context, Local, naming};

/// `Term::pi` or `Term::lambda`.
type BuildBinder = fn(Name, Term, Term) -> Term;

/// An open binder. Its local has a name of its own; once closed, the binder is called `shown`.
#[derive(Clone, Debug)]
pub(crate) struct Opened {
    pub shown: Name,
    pub local: Local,
}

impl Opened {
    pub fn typed(&self) -> Typed {
        Typed { term: self.local.var(), ty: self.local.ty.clone() }
    }

    /// Closes `body` over `binders`, outermost first, with `Term::pi` or `Term::lambda`. Visits `body` once.
    pub fn close(binders: &[Opened], body: &Term, build: BuildBinder) -> Term {
        let [closed] = Opened::close_each(binders, [(body, build)]);
        closed
    }

    /// A function and its type, which share the types of their binders.
    pub fn close_typed(binders: &[Opened], Typed { term, ty }: &Typed) -> Typed {
        let [term, ty] = Opened::close_each(binders, [(term, Term::lambda), (ty, Term::pi)]);
        Typed { term, ty }
    }

    fn close_each<const COUNT: usize>(binders: &[Opened], bodies: [(&Term, BuildBinder); COUNT]) -> [Term; COUNT] {
        let names: Vec<Name> = binders.iter().map(|binder| binder.local.name).collect();
        let under = |term: &Term, depth: usize| match term.has_var() && depth > 0 {
            true => term.abstract_vars(&names[..depth]),
            false => term.clone(),
        };
        let innermost = bodies.map(|(body, build)| (under(body, names.len()), build));
        let closed = binders.iter().enumerate().rev().fold(innermost, |bodies, (depth, binder)| {
            let (ty, value) = (under(&binder.local.ty, depth), binder.local.value.as_ref().map(|it| under(it, depth)));
            bodies.map(|(body, build)| match &value {
                Some(value) => (Term::let_in(binder.shown, ty.clone(), value.clone(), body), build),
                None => (build(binder.shown, ty.clone(), body), build),
            })
        });
        closed.map(|(term, _)| term)
    }

    /// Replaces in `term` the binders that have a value by it.
    pub fn inline(binders: &[Opened], term: &Term) -> Term {
        let defined = || binders.iter().filter_map(|binder| Some((binder.local.name, binder.local.value.as_ref()?)));
        if !defined().any(|(name, _)| term.may_mention_var(name)) {
            return term.clone();
        }
        let mut values = Vec::new();
        for (name, value) in defined() {
            values.push((name, value.substitute_vars(&values)));
        }
        term.substitute_vars(&values)
    }

    /// The variables of the binders that have no value.
    pub fn arguments(binders: &[Opened]) -> impl Iterator<Item = Term> {
        binders.iter().filter(|binder| binder.local.value.is_none()).map(|binder| binder.local.var())
    }
}

enum Undo {
    /// What the source name stood for before.
    Bound(Name, Option<Typed>),
    /// The local's name, the name that it is a variant of, and that name's previous variant.
    Opened(Name, Name, Option<Name>),
}

/// A state of the scope to return to.
pub(crate) struct Mark {
    context: Context,
    trail: usize,
}

pub(super) struct Scope {
    /// The context in which elaboration began.
    pub base: Context,
    pub context: Context,
    pub bound: FxHashMap<Name, Typed>,
    /// The names that `context` has beyond `base`.
    opened: FxHashSet<Name>,
    /// The newest variant of each name, from which the search for the next one starts.
    variants: FxHashMap<Name, Name>,
    trail: Vec<Undo>,
}

impl Scope {
    pub fn new(context: &Context) -> Scope {
        Scope {
            base: context.clone(),
            context: context.clone(),
            bound: FxHashMap::default(),
            opened: FxHashSet::default(),
            variants: FxHashMap::default(),
            trail: Vec::new(),
        }
    }

    pub fn has_local(&self, name: Name) -> bool {
        self.opened.contains(&name) || self.base.contains(name)
    }

    fn push(&mut self, written: Name, wanted: Name, ty: Term, value: Option<Term>) -> Local {
        let previous = self.variants.get(&wanted).copied();
        let name = match previous {
            Some(variant) if variant != wanted => naming::next_from(variant, |name| self.has_local(name)),
            _ => naming::fresh(wanted, |name| self.has_local(name)),
        };
        self.variants.insert(wanted, name);
        self.opened.insert(name);
        self.trail.push(Undo::Opened(name, wanted, previous));
        let mut local = Local::new(name, ty, value);
        local.written = written;
        self.context = self.context.push(local.clone());
        local
    }

    fn undo_to(&mut self, length: usize) {
        for change in self.trail.drain(length..).rev() {
            match change {
                Undo::Bound(name, Some(previous)) => drop(self.bound.insert(name, previous)),
                Undo::Bound(name, None) => drop(self.bound.remove(&name)),
                Undo::Opened(name, wanted, previous) => {
                    self.opened.remove(&name);
                    match previous {
                        Some(previous) => self.variants.insert(wanted, previous),
                        None => self.variants.remove(&wanted),
                    };
                }
            }
        }
    }
}

impl Pretyper<'_, '_> {
    pub fn context(&self) -> &Context {
        &self.scope.context
    }

    /// Runs `inside`, then forgets the binders that it opened and the names that it bound.
    pub fn scoped<T>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.mark();
        let outcome = inside(self);
        self.return_to(mark);
        outcome
    }

    pub fn mark(&self) -> Mark {
        Mark { context: self.scope.context.clone(), trail: self.scope.trail.len() }
    }

    pub fn return_to(&mut self, mark: Mark) {
        self.scope.context = mark.context;
        self.scope.undo_to(mark.trail);
    }

    /// Adds a local to the context, without giving the source a name for it.
    pub fn open(&mut self, shown: Name, ty: Term, value: Option<Term>) -> Opened {
        let wanted = self.engine.name_or_initial(shown, &ty);
        Opened { shown, local: self.scope.push(shown, wanted, ty, value) }
    }

    /// Makes the source name `name` stand for `typed`.
    pub fn bind(&mut self, name: Name, typed: Typed) {
        if name != anonymous() {
            let previous = self.scope.bound.insert(name, typed);
            self.scope.trail.push(Undo::Bound(name, previous));
        }
    }

    /// Opens the binder that the source calls `name`.
    pub fn open_source(&mut self, name: Name, ty: Term, value: Option<Term>) -> Opened {
        let opened = self.open(self.binder_name(name), ty, value);
        self.bind(name, opened.typed());
        opened
    }

    /// As [`Opened::close`], but assigned evars go first: abstraction would have to copy their instances.
    pub fn close(&self, binders: &[Opened], body: &Term, build: BuildBinder) -> Term {
        let instantiate = |term: &Term| self.engine.instantiate(term);
        let binders: Vec<Opened> =
            binders.iter().map(|binder| Opened { shown: binder.shown, local: binder.local.map(instantiate) }).collect();
        Opened::close(&binders, &instantiate(body), build)
    }
}
