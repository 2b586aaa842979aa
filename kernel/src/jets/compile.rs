//! From terms to code, one function at a time and on its first call.
//!
//! Arguments are evaluated before a call, as with Rocq's `vm_compute`, so that a loop accumulates no thunks.
//! Those that hold a recursive call are delayed, so that a list or a tree is consumed while it is built.
//! A function like `andb` is inlined, so that a search stops at its first hit.
//!
//! Code is made in the reverse of the order in which it runs, so the first use of a slot that is met is its last.

use super::Evaluator;
use super::heap::{SymbolId, Value};
use super::program::{Action, Captured, Code, Switch, Symbol};
use crate::{Kind, Match, Term, with_stack};
use std::ops::Range;

const STUCK: Code = Code::Literal(Value::STUCK);

/// A closed term of this size is computed once, however many places share it.
const WORTH_SHARING: u32 = 1 << 10;

/// The most nodes in one function. Beyond that its term is likely a graph whose tree is too large to walk.
const MOST_NODES: usize = 1 << 20;

#[derive(Clone, Copy)]
enum Local {
    Slot {
        slot: usize,
        is_recursive: bool,
    },
    /// A function of the fixpoint that is being compiled. It captures the same variables.
    Sibling(SymbolId),
}

impl Local {
    fn is_recursive(self) -> bool {
        !matches!(self, Local::Slot { is_recursive: false, .. })
    }
}

fn beneath_lambdas(mut term: &Term) -> (usize, &Term) {
    let mut count = 0;
    while let Kind::Lambda(_, _, body) = term.kind() {
        (count, term) = (count + 1, body);
    }
    (count, term)
}

/// Whether a function of so many arguments only matches on one, and selects another or a constant, as `andb` does.
fn is_selector(function: &Term, argument_count: usize) -> bool {
    let (count, body) = beneath_lambdas(function);
    let Kind::Match(case) = body.kind() else { return false };
    let is_variable = |term: &Term| matches!(term.kind(), Kind::Rel(_));
    let is_plain = |branch: &Term| is_variable(branch) || matches!(branch.kind(), Kind::Construct(..));
    count == argument_count
        && is_variable(&case.scrutinee)
        && case.branches.iter().all(|branch| is_plain(branch) && *branch != case.scrutinee)
}

fn loose_rels(term: &Term) -> Vec<u32> {
    let mut indices = Vec::new();
    term.any_rel(0, |index| {
        indices.push(index);
        false
    });
    indices.sort_unstable();
    indices.dedup();
    indices
}

impl<'a> Evaluator<'a> {
    /// The value of a term whose loose `Rel`s are neutral.
    pub(super) fn load(&mut self, term: &Term) -> Value {
        let indices = loose_rels(term);
        let neutral = |&index| Value::symbol(self.declare(Term::rel(index), &[], Symbol::NEVER, Action::Inert));
        let args: Vec<Value> = indices.iter().map(neutral).collect();
        let captured = indices.into_iter().map(|index| Captured { index, is_recursive: false });
        let symbol = self.declare_term(term, self.arena().alloc_slice_fill_iter(captured));
        self.suspend(symbol, &args)
    }

    /// A symbol applied to what it captures.
    fn suspend(&mut self, symbol: SymbolId, args: &[Value]) -> Value {
        let is_call = self.symbols[symbol].arity == args.len();
        if is_call { self.heap.thunk(symbol, args) } else { self.heap.object(symbol, args) }
    }

    /// The functions of a fixpoint get consecutive symbols.
    fn declare_term(&mut self, term: &Term, captured: &'a [Captured]) -> SymbolId {
        match term.kind() {
            Kind::Fix(block, index) if !block.is_corecursive() && (*index as usize) < block.functions.len() => {
                let first = self.symbols.len();
                for (position, function) in block.functions.iter().enumerate() {
                    let arity =
                        captured.len() + beneath_lambdas(&function.body).0.max(function.decreasing as usize + 1);
                    self.declare(Term::fix(block.clone(), position as u32), captured, arity, Action::Uncompiled);
                }
                first + *index as usize
            }
            Kind::Fix(..) | Kind::Pi(..) | Kind::Sort(_) | Kind::Ind(_) | Kind::Evar(..) => {
                self.declare(term.clone(), captured, Symbol::NEVER, Action::Inert)
            }
            _ => self.declare(term.clone(), captured, captured.len() + beneath_lambdas(term).0, Action::Uncompiled),
        }
    }

    /// The code of a closed term, which is evaluated at most once.
    pub(super) fn closed(&mut self, term: &'a Term) -> Code<'a> {
        if let Some(code) = self.closed_terms.get(term) {
            return *code;
        }
        let code = match term.kind() {
            Kind::Const(_) | Kind::Var(_) => with_stack(|| self.global(term)),
            Kind::Construct(path, index) => self.constructor(*path, *index as usize).map(Code::Literal),
            Kind::Numeral(numeral) => self.numeral(numeral).map(|value| self.share(value)),
            _ => {
                let symbol = self.declare_term(term, &[]);
                let value = self.suspend(symbol, &[]);
                Some(if value.is_thunk() { self.share(value) } else { Code::Literal(value) })
            }
        };
        *self.closed_terms.entry(term).or_insert(code.unwrap_or(STUCK))
    }

    pub(super) fn compile(&mut self, symbol: SymbolId) -> &'a Code<'a> {
        let (arena, Symbol { term, captured, arity, .. }) = (self.arena(), self.symbols[symbol]);
        let mut function = Function { evaluator: self, captured, locals: Vec::new(), live: Vec::new(), node_count: 0 };
        let parameters = captured.len()..arity;
        let code = arena.alloc(term.map_or(STUCK, |term| match term.kind() {
            Kind::Fix(block, index) => {
                let first = symbol - *index as usize;
                function.locals.extend((first..first + block.functions.len()).map(Local::Sibling));
                let definition = &block.functions[*index as usize];
                let structural = captured.len() + definition.decreasing as usize;
                match function.applied(&definition.body, parameters) {
                    body @ Code::Match(Switch { scrutinee: Code::Slot(slot) | Code::Take(slot), .. })
                        if *slot == structural =>
                    {
                        body
                    }
                    body => Code::Structural(structural, arena.alloc(body)),
                }
            }
            _ if parameters.is_empty() => function.node(term, arity),
            _ => function.applied(term, parameters),
        }));
        self.symbols[symbol].action = Action::Run(code);
        code
    }
}

/// The compilation of one function. Its methods take the `height` of the frame where their code starts.
struct Function<'e, 'a> {
    evaluator: &'e mut Evaluator<'a>,
    captured: &'a [Captured],
    /// The variables that are bound within the function, innermost last.
    locals: Vec<Local>,
    /// For each slot, whether the code made so far, which runs later, uses it.
    live: Vec<bool>,
    node_count: usize,
}

impl<'a> Function<'_, 'a> {
    fn local(&self, index: u32) -> Local {
        let Some(outside) = index.checked_sub(self.locals.len() as u32) else {
            return self.locals[self.locals.len() - 1 - index as usize];
        };
        let slot = self.captured.partition_point(|captured| captured.index < outside);
        Local::Slot { slot, is_recursive: self.captured[slot].is_recursive }
    }

    fn slot(&mut self, slot: usize) -> Code<'a> {
        self.live.resize(self.live.len().max(slot + 1), false);
        if std::mem::replace(&mut self.live[slot], true) { Code::Slot(slot) } else { Code::Take(slot) }
    }

    /// The code for each of `count` arguments, by position.
    fn arguments(&mut self, count: usize, mut each: impl FnMut(&mut Self, usize) -> Code<'a>) -> &'a [Code<'a>] {
        let args = self.evaluator.arena().alloc_slice_fill_copy(count, STUCK);
        args.iter_mut().enumerate().rev().for_each(|(position, arg)| *arg = each(self, position));
        args
    }

    fn apply(&self, head: Code<'a>, args: &'a [Code<'a>]) -> Code<'a> {
        Code::Apply(self.evaluator.arena().alloc(head), args)
    }

    fn variable(&mut self, index: u32) -> Code<'a> {
        match self.local(index) {
            Local::Slot { slot, .. } => self.slot(slot),
            Local::Sibling(symbol) => Code::Call(symbol, self.arguments(self.captured.len(), Self::slot)),
        }
    }

    fn bound(&mut self, slot: usize, body: impl FnOnce(&mut Self) -> Code<'a>) -> Code<'a> {
        self.locals.push(Local::Slot { slot, is_recursive: false });
        let code = with_stack(|| body(self));
        self.locals.pop();
        code
    }

    /// A function applied to the last slots of the frame.
    fn applied(&mut self, term: &'a Term, slots: Range<usize>) -> Code<'a> {
        let code = match term.kind() {
            _ if slots.is_empty() => self.term(term, slots.end),
            Kind::Lambda(_, _, body) => self.bound(slots.start, |this| this.applied(body, slots.start + 1..slots.end)),
            _ => {
                let head = self.term(term, slots.end + slots.len());
                let args = self.arguments(slots.len(), |this, position| this.slot(slots.start + position));
                self.apply(head, args)
            }
        };
        self.live.truncate(slots.start);
        code
    }

    fn term(&mut self, term: &'a Term, height: usize) -> Code<'a> {
        let is_shared = term.tree_size() > WORTH_SHARING && term.is_large_and_shared();
        if term.is_closed() && (is_shared || !is_computation(term)) {
            return self.evaluator.closed(term);
        }
        self.node_count += 1;
        if self.node_count > MOST_NODES { STUCK } else { term.descend(|| self.node(term, height)) }
    }

    fn node(&mut self, term: &'a Term, height: usize) -> Code<'a> {
        match term.kind() {
            Kind::Rel(index) => self.variable(*index),
            Kind::App(head, args) => self.application(head, args, height),
            Kind::Match(case) => self.case(case, height).unwrap_or(STUCK),
            Kind::Let(_, _, value, body) => {
                let body = self.bound(height, |this| this.term(body, height + 1));
                self.live.truncate(height);
                let value = self.argument(value, true, height);
                Code::Let(self.evaluator.arena().alloc([value, body]))
            }
            _ if term.is_closed() => self.evaluator.closed(term),
            _ => {
                let (symbol, captured) = self.capture(term);
                Code::Call(symbol, captured)
            }
        }
    }

    /// A symbol for a term, and the code for the variables that it captures.
    fn capture(&mut self, term: &Term) -> (SymbolId, &'a [Code<'a>]) {
        let captured = loose_rels(term).into_iter();
        let captured = captured.map(|index| Captured { index, is_recursive: self.local(index).is_recursive() });
        let captured = &*self.evaluator.arena().alloc_slice_fill_iter(captured);
        let args = self.arguments(captured.len(), |this, position| this.variable(captured[position].index));
        (self.evaluator.declare_term(term, captured), args)
    }

    fn holds_recursive_call(&self, term: &Term) -> bool {
        let is_in_fixpoint = matches!(self.locals.first(), Some(Local::Sibling(_)))
            || self.captured.iter().any(|captured| captured.is_recursive);
        is_in_fixpoint && term.any_rel(0, |index| self.local(index).is_recursive())
    }

    fn argument(&mut self, term: &'a Term, may_delay: bool, height: usize) -> Code<'a> {
        if !(may_delay && is_computation(term) && self.holds_recursive_call(term)) {
            return self.term(term, height);
        }
        // A call whose arguments are at hand needs no function of its own.
        if let Kind::App(head, args) = term.kind()
            && args.iter().all(|arg| matches!(arg.kind(), Kind::Rel(_)))
            && let Some((symbol, captured_count)) = self.callee(head)
            && self.evaluator.symbols[symbol].arity == captured_count + args.len()
        {
            return Code::Delay(symbol, self.operands(captured_count, args, false, height));
        }
        let (symbol, captured) = self.capture(term);
        Code::Delay(symbol, captured)
    }

    /// The symbol that a head is known to be, and how many of this function's first slots it captures.
    fn callee(&mut self, head: &'a Term) -> Option<(SymbolId, usize)> {
        match head.kind() {
            Kind::Rel(index) if let Local::Sibling(symbol) = self.local(*index) => Some((symbol, self.captured.len())),
            Kind::Const(_) | Kind::Construct(..) if let Code::Literal(value) = self.evaluator.closed(head) => {
                Some((value.as_symbol()?, 0))
            }
            _ => None,
        }
    }

    fn operands(&mut self, captured_count: usize, args: &'a [Term], may_delay: bool, height: usize) -> &'a [Code<'a>] {
        self.arguments(captured_count + args.len(), |this, position| match position.checked_sub(captured_count) {
            Some(index) => this.argument(&args[index], may_delay, height + position),
            None => this.slot(position),
        })
    }

    fn application(&mut self, head: &'a Term, args: &'a [Term], height: usize) -> Code<'a> {
        let is_recursive_call = matches!(head.kind(), Kind::Rel(index) if self.local(*index).is_recursive());
        let Some((symbol, captured_count)) = self.callee(head) else {
            let head = self.term(head, height + args.len());
            let args = self.operands(0, args, !is_recursive_call, height);
            return self.apply(head, args);
        };
        let Symbol { term, action, .. } = self.evaluator.symbols[symbol];
        if let Some(selector) = term.filter(|function| is_selector(function, args.len())) {
            return self.term(self.evaluator.arenas.terms.alloc(selector.apply_beta(args)), height);
        }
        let is_strict = is_recursive_call || matches!(action, Action::Digit(..) | Action::Jet(..));
        Code::Call(symbol, self.operands(captured_count, args, !is_strict, height))
    }

    fn case(&mut self, case: &'a Match, height: usize) -> Option<Code<'a>> {
        let datatype = self.evaluator.datatype(case.inductive)?;
        let (after, mut before) = (self.live.clone(), vec![false; height]);
        let branches = case.branches.iter().zip(datatype.field_counts).map(|(branch, field_count)| {
            self.live.clone_from(&after);
            let code = self.applied(branch, height..height + field_count);
            before.iter_mut().zip(&self.live).for_each(|(before, in_branch)| *before |= in_branch);
            code
        });
        let branches = Vec::from_iter(branches);
        before.iter_mut().zip(after).for_each(|(before, after)| *before |= after);
        self.live = before;
        let (arena, scrutinee) = (self.evaluator.arena(), self.term(&case.scrutinee, height));
        Some(Code::Match(arena.alloc(Switch { scrutinee, datatype, branches: arena.alloc_slice_copy(&branches) })))
    }
}

/// Whether evaluating the term may take more than building it.
fn is_computation(term: &Term) -> bool {
    matches!(term.kind(), Kind::App(..) | Kind::Match(_) | Kind::Let(..))
        && !matches!(term.head().kind(), Kind::Construct(..) | Kind::Ind(_))
}
