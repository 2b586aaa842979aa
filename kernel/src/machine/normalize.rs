//! Full normal forms, read back from values.

use super::{Arenas, Binder, Fixpoint, Halting, Head, Machine, Scope, Thunk};
use crate::{Error, FixBlock, FixFunction, Host, Instance, Match, Name, Term, with_stack};
use rustc_hash::FxHashMap;

/// The normal form of a well-typed term. A stuck fixpoint appears as a `fix`, and a numeral stays compact.
pub fn normalize(host: &dyn Host, term: &Term) -> Result<Term, Error> {
    let arenas = Arenas::default();
    let machine = Machine::new(host, &arenas);
    let mut reader = Reader { machine: &machine, depths: FxHashMap::default(), forms: FxHashMap::default() };
    Ok(reader.thunk(machine.load(term), 0)?)
}

/// A normal form of this size is remembered, so that the result shares what the computation shared.
const WORTH_SHARING: u32 = 16;

struct Reader<'m, 'a> {
    machine: &'m Machine<'a>,
    /// For each local, the number of binders outside its own.
    depths: FxHashMap<usize, u32>,
    forms: FxHashMap<(usize, u32), Term>,
}

impl<'a> Reader<'_, 'a> {
    fn thunk(&mut self, thunk: Thunk<'a>, depth: u32) -> Halting<Term> {
        if let Some(form) = self.forms.get(&(thunk.ordinal, depth)) {
            return Ok(form.clone());
        }
        self.machine.tick()?;
        let form = with_stack(|| self.machine.race([thunk], |[thunk]| self.value(thunk, depth)))?;
        if form.tree_size() >= WORTH_SHARING {
            self.forms.insert((thunk.ordinal, depth), form.clone());
        }
        Ok(form)
    }

    fn value(&mut self, thunk: Thunk<'a>, depth: u32) -> Halting<Term> {
        let mut value = self.machine.force(thunk)?;
        while !matches!(value.head, Head::Numeral(_))
            && let Some(next) = self.machine.step(value)?
        {
            value = next;
        }
        let head = self.head(value.head, depth)?;
        let args: Halting<Vec<Term>> = value.args.iter().map(|arg| self.thunk(arg, depth)).collect();
        Ok(Term::app(head, args?))
    }

    fn term(&mut self, term: &'a Term, scope: Scope<'a>, depth: u32) -> Halting<Term> {
        self.thunk(self.machine.delay(term, scope), depth)
    }

    fn terms(&mut self, terms: &'a [Term], scope: Scope<'a>, depth: u32) -> Halting<Vec<Term>> {
        terms.iter().map(|term| self.term(term, scope, depth)).collect()
    }

    fn local(&mut self, name: Name, depth: u32) -> Thunk<'a> {
        let local = self.machine.fresh(name);
        self.depths.insert(local.ordinal, depth);
        local
    }

    fn body(&mut self, binder: Binder<'a>, depth: u32) -> Halting<Term> {
        let local = self.local(binder.name, depth);
        self.thunk(self.machine.open(binder, local), depth + 1)
    }

    fn head(&mut self, head: Head<'a>, depth: u32) -> Halting<Term> {
        Ok(match head {
            Head::Sort(sort) => Term::sort(sort.clone()),
            Head::Pi(binder, domain) => Term::pi(binder.name, self.thunk(domain, depth)?, self.body(binder, depth)?),
            Head::Lambda(binder, domain) => {
                Term::lambda(binder.name, self.term(domain, binder.scope, depth)?, self.body(binder, depth)?)
            }
            Head::Local(local) => Term::rel(depth - 1 - self.depths[&local.ordinal]),
            Head::Loose(index) => Term::rel(index + depth),
            Head::Var(name) => Term::var(name),
            Head::Const(path) => Term::constant(path),
            Head::Ind(path) => Term::ind(path),
            Head::Construct(path, index) => Term::construct(path, index),
            Head::Numeral(numeral) => Term::numeral(numeral.inductive, numeral.value.clone()),
            Head::Evar(evar, instance, scope) => {
                Term::evar(evar, Instance::new(self.terms(instance.terms(), scope, depth)?))
            }
            Head::Match(_, case, scope, scrutinee) => Term::case(Match {
                inductive: case.inductive,
                motive: self.term(&case.motive, scope, depth)?,
                scrutinee: self.thunk(scrutinee, depth)?,
                branches: self.terms(&case.branches, scope, depth)?.into(),
            }),
            Head::Fix(fix) => self.fixpoint(fix, depth)?,
        })
    }

    fn fixpoint(&mut self, fix: Fixpoint<'a>, depth: u32) -> Halting<Term> {
        let functions = &fix.block.functions;
        let locals: Vec<_> = functions.iter().zip(depth..).map(|(f, depth)| self.local(f.name, depth)).collect();
        let inner = self.machine.bind_all(fix.scope, &locals);
        let functions = functions.iter().map(|function| {
            let ty = self.term(&function.ty, fix.scope, depth)?;
            let body = self.term(&function.body, inner, depth + locals.len() as u32)?;
            Ok(FixFunction { ty, body, ..*function })
        });
        Ok(Term::fix(FixBlock { functions: functions.collect::<Halting<_>>()? }, fix.index as u32))
    }
}
