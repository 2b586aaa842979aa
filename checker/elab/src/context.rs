//! Named local contexts: section variables, hypotheses, and the binders that are open at the moment.
//!
//! Terms refer to locals by `Var`, so a context's names are distinct and nothing needs lifting.

use std::sync::{Arc, OnceLock};

use quod_kernel::{Instance, Name, Term};

#[derive(Clone, Debug)]
pub struct Local {
    pub name: Name,
    pub ty: Term,
    pub value: Option<Term>,
    /// What the script calls it, which differs from `name` if that was taken or is made up.
    pub written: Name,
    var: Term,
}

impl Local {
    pub fn new(name: Name, ty: Term, value: Option<Term>) -> Local {
        Local { name, ty, value, written: name, var: Term::var(name) }
    }

    pub fn assume(name: Name, ty: Term) -> Local {
        Local::new(name, ty, None)
    }

    /// The term that refers to it.
    pub fn var(&self) -> Term {
        self.var.clone()
    }

    /// The same name with `change` applied to the type and the value.
    pub fn map(&self, mut change: impl FnMut(&Term) -> Term) -> Local {
        Local { ty: change(&self.ty), value: self.value.as_ref().map(change), var: self.var(), ..*self }
    }

    /// `forall x : A, body`, or a `let`.
    pub fn pi(&self, body: &Term) -> Term {
        self.bind(self.name, body, Term::pi)
    }

    /// `fun x : A => body`, or a `let`.
    pub fn lambda(&self, body: &Term) -> Term {
        self.bind(self.name, body, Term::lambda)
    }

    /// Closes `body` over this local with a binder that is shown as `shown`.
    pub fn bind(&self, shown: Name, body: &Term, binder: fn(Name, Term, Term) -> Term) -> Term {
        self.bind_abstracted(shown, body.abstract_vars(&[self.name]), binder)
    }

    fn bind_abstracted(&self, shown: Name, body: Term, binder: fn(Name, Term, Term) -> Term) -> Term {
        match &self.value {
            Some(value) => Term::let_in(shown, self.ty.clone(), value.clone(), body),
            None => binder(shown, self.ty.clone(), body),
        }
    }

    /// Closes `body` over `locals`, outermost first, with `Term::pi` or `Term::lambda`. Visits `body` once.
    pub fn bind_all(locals: &[Local], body: &Term, binder: fn(Name, Term, Term) -> Term) -> Term {
        let names: Vec<Name> = locals.iter().map(|local| local.name).collect();
        locals.iter().enumerate().rev().fold(body.abstract_vars(&names), |body, (index, local)| {
            local.map(|part| part.abstract_vars(&names[..index])).bind_abstracted(local.name, body, binder)
        })
    }
}

struct Link {
    local: Local,
    outer: Context,
    len: usize,
    identity: OnceLock<Instance>,
}

/// A persistent list of locals. Cloning and pushing take constant time.
#[derive(Clone, Default)]
pub struct Context(Option<Arc<Link>>);

impl Context {
    pub fn len(&self) -> usize {
        self.0.as_ref().map_or(0, |link| link.len)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn push(&self, local: Local) -> Context {
        Context(Some(Arc::new(Link { local, outer: self.clone(), len: self.len() + 1, identity: OnceLock::new() })))
    }

    pub fn extend(&self, locals: impl IntoIterator<Item = Local>) -> Context {
        locals.into_iter().fold(self.clone(), |context, local| context.push(local))
    }

    /// The newest local and the context before it.
    pub fn split_last(&self) -> Option<(&Local, &Context)> {
        self.0.as_ref().map(|link| (&link.local, &link.outer))
    }

    /// Newest first.
    pub fn iter(&self) -> impl Iterator<Item = &Local> {
        std::iter::successors(self.0.as_deref(), |link| link.outer.0.as_deref()).map(|link| &link.local)
    }

    /// Oldest first.
    pub fn to_vec(&self) -> Vec<Local> {
        self.split_at(0).1
    }

    /// The oldest `len` locals, shared, and the others, oldest first.
    pub fn split_at(&self, len: usize) -> (Context, Vec<Local>) {
        let (mut prefix, mut rest) = (self, Vec::with_capacity(self.len().saturating_sub(len)));
        while let Some(link) = prefix.0.as_ref().filter(|link| link.len > len) {
            rest.push(link.local.clone());
            prefix = &link.outer;
        }
        rest.reverse();
        (prefix.clone(), rest)
    }

    pub fn get(&self, name: Name) -> Option<&Local> {
        self.iter().find(|local| local.name == name)
    }

    pub fn contains(&self, name: Name) -> bool {
        self.get(name).is_some()
    }

    /// The number of locals older than `name`.
    pub fn position(&self, name: Name) -> Option<usize> {
        self.iter().position(|local| local.name == name).map(|newer| self.len() - 1 - newer)
    }

    pub fn same(&self, other: &Context) -> bool {
        self.0.as_ref().map(Arc::as_ptr) == other.0.as_ref().map(Arc::as_ptr)
    }

    /// Each local's own variable, oldest first: the instance of an evar in the context where it was made.
    pub fn identity(&self) -> Instance {
        let build = || {
            let mut variables: Vec<Term> = self.iter().map(Local::var).collect();
            variables.reverse();
            Instance::new(variables)
        };
        self.0.as_ref().map_or_else(build, |link| link.identity.get_or_init(build).clone())
    }

    /// Whether `instance` is the very one that [`Context::identity`] returns.
    pub fn has_identity(&self, instance: &Instance) -> bool {
        self.0.as_ref().is_none_or(|link| link.identity.get().is_some_and(|identity| identity.same(instance)))
    }

    /// A name that no script can write and this context lacks, for opening a binder for a moment.
    pub fn temporary_name(&self) -> Name {
        static FIRST: OnceLock<Vec<Name>> = OnceLock::new();
        let numbered = |number: usize| Name::from(&format!("#{number}"));
        let first = FIRST.get_or_init(|| (0..128).map(numbered).collect());
        let mut number = self.len();
        loop {
            let name = first.get(number).copied().unwrap_or_else(|| numbered(number));
            if !self.contains(name) {
                return name;
            }
            number += 1;
        }
    }

    /// Opens a binder under a temporary name: the longer context, and the new local.
    pub fn open(&self, ty: Term, value: Option<Term>) -> (Context, Local) {
        let local = Local { written: quod_kernel::anonymous(), ..Local::new(self.temporary_name(), ty, value) };
        (self.push(local.clone()), local)
    }

    /// As [`Context::open`], for a binder that is called `written` and has no value.
    pub fn open_as(&self, written: Name, ty: Term) -> (Context, Local) {
        let local = Local { written, ..Local::assume(self.temporary_name(), ty) };
        (self.push(local.clone()), local)
    }
}

/// Unlinks in a loop, since a context can be longer than the stack is deep.
impl Drop for Context {
    fn drop(&mut self) {
        let mut next = self.0.take();
        while let Some(mut link) = next.and_then(Arc::into_inner) {
            next = link.outer.0.take();
        }
    }
}

impl std::fmt::Debug for Context {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_list().entries(self.to_vec()).finish()
    }
}
