//! Reduction to weak head normal form: β, ζ, δ, ι and the unfolding of fixpoints and cofixpoints.

use super::{Binder, Fixpoint, Halting, Head, Machine, Scope, Source, Thunk, Value};
use crate::{Kind, Match, Term, with_stack};
use smallvec::SmallVec;
use std::cell::Cell;

/// Arguments waiting for a function; the first is on top.
type Pending<'a> = SmallVec<[Thunk<'a>; 8]>;

fn pending<'a>(args: &[Thunk<'a>]) -> Pending<'a> {
    args.iter().rev().copied().collect()
}

impl<'a> Machine<'a> {
    fn value(&self, head: Head<'a>, function: Option<&'a Value<'a>>, more: &[Thunk<'a>]) -> &'a Value<'a> {
        let earlier = function.map_or(&[][..], |function| function.args);
        let count = earlier.len() + more.len();
        let arg = |position| if position < earlier.len() { earlier[position] } else { more[count - 1 - position] };
        let args = self.arena.alloc_slice_fill_with(count, arg);
        self.arena.alloc(Value { head, args, function, next: Cell::new(None), last: Cell::new(None) })
    }

    /// The folded value of a thunk.
    pub fn force(&self, thunk: Thunk<'a>) -> Halting<&'a Value<'a>> {
        if let Some(value) = thunk.value.get() {
            return Ok(value);
        }
        let value = with_stack(|| match thunk.source {
            Source::Closure(term, scope) => match term.kind() {
                Kind::Const(path) => Ok(self.value(Head::Const(*path), None, &[])),
                Kind::Var(name) => Ok(self.value(Head::Var(*name), None, &[])),
                _ => self.evaluate(term, scope, Pending::new()),
            },
            Source::Local(..) => Ok(self.value(Head::Local(thunk), None, &[])),
            Source::Loose(index) => Ok(self.value(Head::Loose(index), None, &[])),
            Source::Apply(function, args) => self.apply(self.force(function)?, args),
            Source::Product { local, .. } => self.force(self.close(thunk, local)),
        })?;
        thunk.value.set(Some(value));
        Ok(value)
    }

    pub fn apply(&self, function: &'a Value<'a>, args: &[Thunk<'a>]) -> Halting<&'a Value<'a>> {
        match (function.head, args) {
            (_, []) => Ok(function),
            (Head::Lambda(binder, _), [first, rest @ ..]) => {
                self.evaluate(binder.body, self.bind(binder.scope, first), pending(rest))
            }
            (head, _) => Ok(self.value(head, Some(function), &pending(args))),
        }
    }

    fn evaluate(&self, mut term: &'a Term, mut scope: Scope<'a>, mut args: Pending<'a>) -> Halting<&'a Value<'a>> {
        let head = loop {
            self.tick()?;
            (term, scope) = match term.kind() {
                Kind::App(head, more) => {
                    args.extend(more.iter().rev().map(|arg| self.delay(arg, scope)));
                    (head, scope)
                }
                Kind::Lambda(name, domain, body) => match args.pop() {
                    Some(arg) => (body, self.bind(scope, arg)),
                    None => break Head::Lambda(Binder { name: *name, body, scope }, domain),
                },
                Kind::Let(_, _, value, body) => (body, self.bind(scope, self.delay(value, scope))),
                Kind::Rel(_) | Kind::Const(_) | Kind::Var(_) => {
                    let function = self.force(self.delay(term, scope))?;
                    if let Head::Lambda(binder, _) = function.head
                        && let Some(arg) = args.pop()
                    {
                        (binder.body, self.bind(binder.scope, arg))
                    } else if args.is_empty() {
                        return Ok(function);
                    } else {
                        return Ok(self.value(function.head, Some(function), &args));
                    }
                }
                Kind::Match(case) => {
                    let scrutinee = self.delay(&case.scrutinee, scope);
                    let known = scrutinee.value.get().map(|value| value.last.get().unwrap_or(value));
                    match known.and_then(|value| self.select_branch(case, value)) {
                        Some((branch, fields)) => {
                            args.extend(fields.iter().rev().copied());
                            (branch, scope)
                        }
                        None => break Head::Match(term, case, scope.for_term(term), scrutinee),
                    }
                }
                Kind::Evar(evar, instance) => match self.host.evar_value(*evar, instance) {
                    Some(value) => (self.keep(value), scope),
                    None => break Head::Evar(*evar, instance, scope),
                },
                Kind::Fix(block, index) => {
                    break Head::Fix(Fixpoint { term, block, index: *index as usize, scope: scope.for_term(term) });
                }
                Kind::Pi(name, domain, body) => {
                    break Head::Pi(Binder { name: *name, body, scope }, self.delay(domain, scope));
                }
                Kind::Sort(sort) => break Head::Sort(sort),
                Kind::Ind(path) => break Head::Ind(*path),
                Kind::Construct(path, index) => break Head::Construct(*path, *index),
                Kind::Numeral(numeral) => break Head::Numeral(numeral),
            };
        };
        Ok(self.value(head, None, &args))
    }

    /// The branch that a constructor selects, and the fields to pass to it.
    pub fn select_branch(&self, case: &'a Match, scrutinee: &'a Value<'a>) -> Option<(&'a Term, &'a [Thunk<'a>])> {
        let Head::Construct(inductive, index) = scrutinee.head else { return None };
        let fields = scrutinee.args.get(self.host.inductive(inductive)?.parameter_count() as usize..)?;
        Some((case.branches.get(index as usize)?, fields))
    }

    /// The body of a fixpoint in the scope of its block, if the structural argument starts with a constructor.
    pub fn enter_fix(&self, fix: Fixpoint<'a>, args: &[Thunk<'a>]) -> Halting<Option<(&'a Term, Scope<'a>)>> {
        let Some(structural) = args.get(fix.decreasing()) else { return Ok(None) };
        Ok(matches!(self.whnf(structural)?.head, Head::Construct(..)).then(|| self.body_of(fix)).flatten())
    }

    /// The body of a fixpoint or a cofixpoint, in the scope of its block.
    fn body_of(&self, fix: Fixpoint<'a>) -> Option<(&'a Term, Scope<'a>)> {
        let Kind::Fix(block, _) = fix.term.kind() else { return None };
        let scope = (0..block.functions.len()).fold(fix.scope, |scope, index| {
            let term = if index == fix.index { fix.term } else { self.keep(Term::fix(block.clone(), index as u32)) };
            self.bind(scope, self.suspend(Source::Closure(term, fix.scope)))
        });
        Some((&block.functions.get(fix.index)?.body, scope))
    }

    /// The body that a constant or a variable unfolds to.
    pub fn definition(&self, head: Head<'a>) -> Option<&'a Term> {
        match head {
            Head::Const(path) => self.host.constant(path)?.body().filter(|_| self.host.unfolds(path)),
            Head::Var(name) => self.host.variable(name)?.1,
            _ => None,
        }
    }

    /// The next unfolding of a value, unless it is in weak head normal form.
    pub fn step(&self, value: &'a Value<'a>) -> Halting<Option<&'a Value<'a>>> {
        if !matches!(value.head, Head::Const(_) | Head::Var(_) | Head::Match(..) | Head::Fix(_) | Head::Numeral(_)) {
            return Ok(None);
        }
        let next = match value.next.get() {
            Some(next) => next,
            None => with_stack(|| self.unfold(value))?.unwrap_or(value),
        };
        value.next.set(Some(next));
        Ok((!std::ptr::eq(next, value)).then_some(next))
    }

    fn unfold(&self, value: &'a Value<'a>) -> Halting<Option<&'a Value<'a>>> {
        self.tick()?;
        if let Some(function) = value.function
            && let Some(next) = self.step(function)?
        {
            return self.apply(next, &value.args[function.args.len()..]).map(Some);
        }
        let mut args = pending(value.args);
        let redex = match value.head {
            Head::Match(term, case, scope, scrutinee) => {
                let scrutinee = self.whnf(scrutinee)?;
                // A cofixpoint unfolds here and nowhere else.
                if let Head::Fix(cofix) = scrutinee.head
                    && cofix.block.is_corecursive()
                    && let Some((body, inner)) = self.body_of(cofix)
                {
                    let unfolded = self.delay_apply(self.delay(body, inner), scrutinee.args);
                    return Ok(Some(self.value(Head::Match(term, case, scope, unfolded), None, &args)));
                }
                self.select_branch(case, scrutinee).map(|(branch, fields)| {
                    args.extend(fields.iter().rev().copied());
                    (branch, scope)
                })
            }
            Head::Fix(fix) => self.enter_fix(fix, value.args)?,
            Head::Numeral(numeral) => Some((self.keep(numeral.unfold()), Scope::EMPTY)),
            head => self.definition(head).map(|body| (body, Scope::EMPTY)),
        };
        redex.map(|(term, scope)| self.evaluate(term, scope, args)).transpose()
    }

    pub fn whnf(&self, thunk: Thunk<'a>) -> Halting<&'a Value<'a>> {
        let first = self.force(thunk)?;
        let mut value = first;
        while let Some(next) = match value.last.get() {
            Some(last) => (!std::ptr::eq(last, value)).then_some(last),
            None => self.step(value)?,
        } {
            value = next;
        }
        first.last.set(Some(value));
        Ok(value)
    }
}
