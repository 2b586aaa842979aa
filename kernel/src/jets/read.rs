//! From values back to terms. Fields are evaluated; a function is its term, with what it has captured substituted.

use super::Evaluator;
use super::heap::Value;
use super::number::{Notation, NumberType};
use super::program::Symbol;
use crate::{Numeral, Term, with_stack};
use num_bigint::BigInt;

/// A term of this size is remembered, so that the result shares what the computation shared.
const WORTH_SHARING: u32 = 16;

impl Evaluator<'_> {
    /// The term of a value, unless a part of it is stuck.
    pub(super) fn read(&mut self, value: Value) -> Option<Term> {
        let value = self.force(value);
        if let Some(term) = self.read_back.get(&value) {
            return Some(term.clone());
        }
        // On the stack, the value follows its object when that moves.
        let slot = self.stack.len();
        self.stack.push(value);
        let term = if self.tick() { with_stack(|| self.read_slot(slot))? } else { return None };
        let value = self.stack.pop()?;
        if term.tree_size() >= WORTH_SHARING {
            self.read_back.insert(value, term.clone());
        }
        Some(term)
    }

    fn read_slot(&mut self, slot: usize) -> Option<Term> {
        if let Some((ty, number)) = self.decode(self.stack[slot]) {
            return self.read_number(ty, number);
        }
        let (symbol, args) = self.heap.spine(self.stack[slot]);
        let (Symbol { term, captured, .. }, count) = (self.symbols[symbol], args.len());
        let term = term?;
        let args = (0..count).map(|position| self.read(self.heap.spine(self.stack[slot]).1[position]));
        let args: Vec<Term> = args.collect::<Option<_>>()?;
        let (values, args) = args.split_at_checked(captured.len())?;
        let value = |index, depth| values[captured.partition_point(|captured| captured.index < index)].lift(depth);
        let head = if captured.is_empty() { term.clone() } else { term.map_rels(0, value) };
        Some(Term::app(head, args.iter().cloned()))
    }

    fn read_number(&mut self, ty: u8, number: BigInt) -> Option<Term> {
        let NumberType { path, notation, field, .. } = *self.number_type(ty);
        match notation {
            Notation::Unary if number > Numeral::LONGEST_CHAIN.into() => {
                Some(Term::numeral(path, number.into_parts().1))
            }
            Notation::Binary => {
                let [odd, even, one] = [0, 1, 2].map(|index| Term::construct(path, index));
                (0..number.bits() - 1).rev().try_fold(one, |higher, bit| {
                    self.tick().then(|| Term::app(if number.bit(bit) { &odd } else { &even }.clone(), [higher]))
                })
            }
            _ => {
                let (index, rest) = notation.split(number);
                let constructor = Term::construct(path, index as u32);
                let Some(rest) = rest.map(|rest| self.encode(field, rest)) else { return Some(constructor) };
                Some(Term::app(constructor, [self.read(rest)?]))
            }
        }
    }
}
