//! Running code. `base` is where the frame of the running function starts on the stack.

use super::Evaluator;
use super::heap::{SymbolId, Value};
use super::program::{Action, Code, Datatype, Symbol};
use crate::with_stack;
use std::ops::ControlFlow;

/// The red zone of the native stack has room for this many nested evaluations.
const DEPTH_PER_CHECK: usize = 32;

impl<'a> Evaluator<'a> {
    /// The weak head normal form of a value.
    #[inline(always)]
    pub(super) fn force(&mut self, value: Value) -> Value {
        if value.is_thunk() { self.heap.result(value).unwrap_or_else(|| self.evaluate_thunk(value)) } else { value }
    }

    fn evaluate_thunk(&mut self, thunk: Value) -> Value {
        self.stack.push(thunk);
        let floor = self.stack.len();
        let (symbol, args) = self.heap.take_call(thunk);
        args.iter().for_each(|&arg| self.stack.push(arg));
        let result = self.call(symbol, floor);
        self.heap.set_result(self.stack[floor - 1], result);
        self.stack.truncate(floor - 1);
        result
    }

    /// Applies a symbol to the stack from `floor` up, and pops that.
    #[inline(always)]
    fn call(&mut self, symbol: SymbolId, floor: usize) -> Value {
        match self.enter(symbol, floor) {
            ControlFlow::Continue(body) => self.nested(body, floor, floor),
            ControlFlow::Break(result) => result,
        }
    }

    #[inline(always)]
    fn nested(&mut self, code: &'a Code<'a>, base: usize, floor: usize) -> Value {
        self.depth += 1;
        let is_due = self.depth.is_multiple_of(DEPTH_PER_CHECK);
        let result = if is_due { self.run_deeper(code, base, floor) } else { self.run(code, base, floor) };
        self.depth -= 1;
        result
    }

    #[cold]
    fn run_deeper(&mut self, code: &'a Code<'a>, base: usize, floor: usize) -> Value {
        with_stack(|| self.run(code, base, floor))
    }

    /// The value of some code, which may be a thunk.
    #[inline(always)]
    fn operand(&mut self, code: &'a Code<'a>, base: usize) -> Value {
        match *code {
            Code::Slot(slot) => self.stack[base + slot],
            Code::Take(slot) => std::mem::replace(&mut self.stack[base + slot], Value::STUCK),
            Code::Literal(value) => value,
            Code::Shared(index) => self.shared[index],
            Code::Delay(symbol, captured) => self.delay(symbol, captured, base),
            _ => self.nested(code, base, self.stack.len()),
        }
    }

    #[inline(always)]
    fn push_all(&mut self, args: &'a [Code<'a>], base: usize) {
        for arg in args {
            let value = self.operand(arg, base);
            self.stack.push(value);
        }
    }

    fn delay(&mut self, symbol: SymbolId, captured: &'a [Code<'a>], base: usize) -> Value {
        let start = self.stack.len();
        self.push_all(captured, base);
        let thunk = self.heap.thunk(symbol, &self.stack[start..]);
        self.stack.truncate(start);
        thunk
    }

    /// Gives a weak head normal form. The stack from `floor` up is this evaluation's own: a call replaces it.
    fn run(&mut self, mut code: &'a Code<'a>, mut base: usize, floor: usize) -> Value {
        let result = loop {
            code = match *code {
                Code::Call(symbol, args) => {
                    let start = self.stack.len();
                    self.push_all(args, base);
                    self.spread(Value::symbol(symbol), floor, start);
                    base = floor;
                    match self.enter(symbol, floor) {
                        ControlFlow::Continue(body) => body,
                        ControlFlow::Break(result) => return result,
                    }
                }
                Code::Apply(head, args) => {
                    let start = self.stack.len();
                    self.push_all(args, base);
                    let head = self.operand(head, base);
                    let head = self.force(head);
                    let symbol = self.spread(head, floor, start);
                    base = floor;
                    match self.enter(symbol, floor) {
                        ControlFlow::Continue(body) => body,
                        ControlFlow::Break(result) => return result,
                    }
                }
                Code::Match(switch) => {
                    let scrutinee = self.operand(&switch.scrutinee, base);
                    let scrutinee = self.force(scrutinee);
                    match self.push_fields(scrutinee, &switch.datatype).and_then(|index| switch.branches.get(index)) {
                        Some(branch) => branch,
                        None => break Value::STUCK,
                    }
                }
                Code::Let([value, body]) => {
                    self.push_all(std::slice::from_ref(value), base);
                    body
                }
                Code::Structural(slot, body) => {
                    let structural = self.force(self.stack[base + slot]);
                    let action = self.symbols[self.heap.spine(structural).0].action;
                    let is_constructor = matches!(action, Action::Constructor | Action::Digit(..) | Action::Big(_));
                    if is_constructor || structural.as_small().is_some() { body } else { break Value::STUCK }
                }
                _ => break self.operand(code, base),
            };
        };
        self.stack.truncate(floor);
        self.force(result)
    }

    /// Replaces the stack between `floor` and `start` by the arguments that `function` has already.
    #[inline(always)]
    fn spread(&mut self, function: Value, floor: usize, start: usize) -> SymbolId {
        let (symbol, earlier) = self.heap.spine(function);
        let (end, later_count) = (floor + earlier.len(), self.stack.len() - start);
        // The moves are too short to be worth a call of `memmove`.
        if end < start {
            (0..later_count).for_each(|offset| self.stack[end + offset] = self.stack[start + offset]);
            self.stack.truncate(end + later_count);
        } else if end > start {
            (start..end).for_each(|_| self.stack.push(Value::STUCK));
            (0..later_count).rev().for_each(|offset| self.stack[end + offset] = self.stack[start + offset]);
        }
        earlier.iter().enumerate().for_each(|(offset, &arg)| self.stack[floor + offset] = arg);
        symbol
    }

    /// Applies a symbol to the stack from `floor` up. Gives the body to run on that frame, or pops it for the result.
    #[inline(always)]
    fn enter(&mut self, symbol: SymbolId, floor: usize) -> ControlFlow<Value, &'a Code<'a>> {
        let (Symbol { arity, action, .. }, count) = (&self.symbols[symbol], self.stack.len() - floor);
        match *action {
            Action::Run(body) if count == *arity && self.fuel > 1 => {
                self.fuel -= 1;
                ControlFlow::Continue(body)
            }
            _ if count < *arity => {
                let object = self.heap.object(symbol, &self.stack[floor..]);
                self.stack.truncate(floor);
                ControlFlow::Break(object)
            }
            _ => self.enter_slowly(symbol, floor),
        }
    }

    #[inline(never)]
    fn enter_slowly(&mut self, symbol: SymbolId, floor: usize) -> ControlFlow<Value, &'a Code<'a>> {
        let (Symbol { arity, action, .. }, top) = (self.symbols[symbol], self.stack.len());
        let result = match action {
            _ if !self.tick() => None,
            _ if top - floor > arity => {
                (floor..floor + arity).for_each(|slot| {
                    let arg = std::mem::replace(&mut self.stack[slot], Value::STUCK);
                    self.stack.push(arg);
                });
                let function = self.call(symbol, top);
                let symbol = self.spread(function, floor, floor + arity);
                return with_stack(|| self.enter(symbol, floor));
            }
            Action::Run(body) => return ControlFlow::Continue(body),
            Action::Uncompiled => return ControlFlow::Continue(self.compile(symbol)),
            Action::Digit(ty, index) => {
                let field = self.force(self.stack[floor]);
                Some(self.join(ty, index, field).unwrap_or_else(|| self.heap.object(symbol, &[field])))
            }
            Action::Jet(operation, result) => {
                (floor..top).for_each(|slot| self.stack[slot] = self.force(self.stack[slot]));
                self.operate(operation, self.stack[floor], self.stack[top - 1], result)
            }
            Action::Inert | Action::Constructor | Action::Big(_) => None,
        };
        self.stack.truncate(floor);
        ControlFlow::Break(result.unwrap_or(Value::STUCK))
    }

    /// Gives the index of the constructor, unless the value starts with none of this type.
    #[inline(always)]
    fn push_fields(&mut self, value: Value, datatype: &Datatype) -> Option<usize> {
        let (symbol, args) = self.heap.spine(value);
        let index = symbol.wrapping_sub(datatype.first);
        if let Some(count) = datatype.field_counts.get(index) {
            let fields = args.get(datatype.parameter_count..).filter(|fields| fields.len() == *count)?;
            fields.iter().for_each(|&field| self.stack.push(field));
            return Some(index);
        }
        let (index, field) = self.split(datatype.number?, value)?;
        if let Some(field) = field {
            self.stack.push(field);
        }
        Some(index)
    }
}
