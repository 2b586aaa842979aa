//! What the evaluator runs: symbols, their code, and the globals and types that it has asked the host about.

use super::Evaluator;
use super::arithmetic::Operation;
use super::heap::{SymbolId, Value};
use super::number::{Notation, NumberType};
use super::table::operation_of;
use crate::{Host, Kind, Path, Term};

/// The body of a function. Its frame is a row of slots: captured variables, arguments, then what it pushes.
#[derive(Clone, Copy)]
pub(super) enum Code<'a> {
    /// A value that is not on the heap.
    Literal(Value),
    /// The value of a closed term.
    Shared(usize),
    Slot(usize),
    /// The last use of a slot, which is emptied: a fold frees the parts of a tree that it has seen.
    Take(usize),
    Call(SymbolId, &'a [Code<'a>]),
    /// Pushes the arguments, then evaluates the head and calls it.
    Apply(&'a Code<'a>, &'a [Code<'a>]),
    /// Makes a thunk for a call.
    Delay(SymbolId, &'a [Code<'a>]),
    /// Pushes the first, and goes on with the second.
    Let(&'a [Code<'a>; 2]),
    /// Pushes the fields of the scrutinee, and goes on with its branch.
    Match(&'a Switch<'a>),
    /// Goes on only if the slot starts with a constructor, as a fixpoint requires.
    Structural(usize, &'a Code<'a>),
}

#[derive(Clone, Copy)]
pub(super) struct Switch<'a> {
    pub scrutinee: Code<'a>,
    pub datatype: Datatype<'a>,
    pub branches: &'a [Code<'a>],
}

/// A term that takes the values of its loose `Rel`s as its first arguments.
#[derive(Clone, Copy)]
pub(super) struct Symbol<'a> {
    /// The number of arguments on which it acts. With fewer it makes an object.
    pub arity: usize,
    pub action: Action<'a>,
    pub term: Option<&'a Term>,
    /// Sorted by index.
    pub captured: &'a [Captured],
}

#[derive(Clone, Copy)]
pub(super) struct Captured {
    pub index: u32,
    /// Whether it is a function of an enclosing fixpoint.
    pub is_recursive: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Action<'a> {
    /// A type, an axiom, a variable or a cofixpoint.
    Inert,
    Constructor,
    /// The constructor with this index of a type of numbers.
    Digit(u8, usize),
    /// A number of this type that is not small. The arguments are its sign and its digits.
    Big(u8),
    /// With the type of its result.
    Jet(Operation, &'a Datatype<'a>),
    Uncompiled,
    Run(&'a Code<'a>),
}

impl Symbol<'_> {
    /// The arity of what never acts.
    pub const NEVER: usize = usize::MAX;
    pub const STUCK: Symbol<'static> = Symbol { arity: Self::NEVER, action: Action::Inert, term: None, captured: &[] };
}

/// An inductive type. Its constructors have consecutive symbols, followed for numbers by that of the big ones.
#[derive(Clone, Copy)]
pub(super) struct Datatype<'a> {
    pub first: SymbolId,
    pub parameter_count: usize,
    pub field_counts: &'a [usize],
    pub number: Option<u8>,
}

/// What the host says of an inductive type.
#[derive(Clone, PartialEq)]
pub(super) struct Layout {
    parameter_count: usize,
    field_counts: Vec<usize>,
    /// For numbers, with the type of the fields.
    notation: Option<(Notation, Path)>,
}

impl Layout {
    pub fn of(host: &dyn Host, path: Path) -> Option<Layout> {
        let inductive = host.inductive(path)?;
        Some(Layout {
            parameter_count: inductive.parameter_count() as usize,
            field_counts: inductive.constructors().iter().map(|constructor| constructor.field_count as usize).collect(),
            notation: Notation::of(host, inductive),
        })
    }
}

/// What the host says of a constant or a variable.
#[derive(Clone, PartialEq)]
pub(super) enum Meaning {
    Inert,
    Body(Term),
    Jet { operation: Operation, arity: usize, result: Path },
}

impl Meaning {
    pub fn of(host: &dyn Host, global: &Term) -> Meaning {
        let defined = match global.kind() {
            Kind::Const(path) => host.constant(*path).filter(|_| host.unfolds(*path)).and_then(|constant| {
                let jet = operation_of(constant).and_then(|operation| Meaning::jet(operation, constant.ty()));
                jet.or(Some(Meaning::Body(constant.body()?.clone())))
            }),
            Kind::Var(name) => host.variable(*name).and_then(|(_, value)| value).cloned().map(Meaning::Body),
            _ => None,
        };
        defined.unwrap_or(Meaning::Inert)
    }

    fn jet(operation: Operation, mut ty: &Term) -> Option<Meaning> {
        let mut arity = 0;
        while let Kind::Pi(_, _, codomain) = ty.kind() {
            (ty, arity) = (codomain, arity + 1);
        }
        if let Kind::Ind(result) = ty.kind() { Some(Meaning::Jet { operation, arity, result: *result }) } else { None }
    }
}

impl<'a> Evaluator<'a> {
    pub(super) fn declare(
        &mut self,
        term: Term,
        captured: &'a [Captured],
        arity: usize,
        action: Action<'a>,
    ) -> SymbolId {
        self.symbols.push(Symbol { arity, action, term: Some(self.arenas.terms.alloc(term)), captured });
        self.symbols.len() - 1
    }

    pub(super) fn share(&mut self, value: Value) -> Code<'a> {
        self.shared.push(value);
        Code::Shared(self.shared.len() - 1)
    }

    pub(super) fn datatype(&mut self, path: Path) -> Option<Datatype<'a>> {
        if let Some(known) = self.datatypes.get(&path) {
            return *known;
        }
        let layout = Layout::of(self.host, path);
        self.answers.layouts.push((path, layout.clone()));
        let datatype = layout.and_then(|layout| self.declare_constructors(path, &layout));
        *self.datatypes.entry(path).or_insert(datatype)
    }

    /// A type of numbers that finds their table full is stuck: a jet would take its results for constructors' indices.
    fn declare_constructors(&mut self, path: Path, layout: &Layout) -> Option<Datatype<'a>> {
        let mut number = None;
        if let Some((notation, field)) = layout.notation {
            let other = if field == path { None } else { Some(self.datatype(field)?.number?) };
            let ty = u8::try_from(self.numbers.len()).ok()?;
            let big = self.symbols.len() + layout.field_counts.len();
            self.numbers.push(NumberType { path, notation, field: other.unwrap_or(ty), big });
            number = Some(ty);
        }
        let first = self.symbols.len();
        for index in 0..layout.field_counts.len() {
            let (arity, action) =
                number.map_or((Symbol::NEVER, Action::Constructor), |ty| (1, Action::Digit(ty, index)));
            self.declare(Term::construct(path, index as u32), &[], arity, action);
        }
        self.symbols.extend(number.map(|ty| Symbol { action: Action::Big(ty), ..Symbol::STUCK }));
        let field_counts = self.arena().alloc_slice_copy(&layout.field_counts);
        Some(Datatype { first, parameter_count: layout.parameter_count, field_counts, number })
    }

    pub(super) fn constructor(&mut self, path: Path, index: usize) -> Option<Value> {
        let datatype = self.datatype(path)?;
        Some(match (datatype.number, datatype.field_counts.get(index)?) {
            (Some(ty), 0) => Value::small(ty, self.number_type(ty).notation.base()),
            _ => Value::symbol(datatype.first + index),
        })
    }

    /// The code of a constant or a variable.
    pub(super) fn global(&mut self, global: &Term) -> Option<Code<'a>> {
        let meaning = Meaning::of(self.host, global);
        self.answers.meanings.push((global.clone(), meaning.clone()));
        let (arity, action) = match meaning {
            Meaning::Body(body) => return Some(self.closed(self.arenas.terms.alloc(body))),
            Meaning::Inert => (Symbol::NEVER, Action::Inert),
            Meaning::Jet { operation, arity, result } => {
                (arity, Action::Jet(operation, self.arena().alloc(self.datatype(result)?)))
            }
        };
        Some(Code::Literal(Value::symbol(self.declare(global.clone(), &[], arity, action))))
    }
}
