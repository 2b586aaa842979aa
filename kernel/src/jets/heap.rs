//! Values in one word, and a heap of them with a copying collector.
//!
//! An object is a symbol applied to arguments: a header, then the arguments. A thunk is a call that has not been
//! made: a header, a cell for the result, then the arguments.

/// The position of a [`Symbol`](super::program::Symbol) in the evaluator's table.
pub(super) type SymbolId = usize;

/// A tag in the two lowest bits, and what the tag announces.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Value(u64);

/// A count of the words that follow, and a symbol. With a count of zero it is the bare symbol, and needs no object.
const HEADER: u64 = 0;
/// The position of its type among the evaluator's numbers, in eight bits, and a signed integer.
const SMALL: u64 = 1;
const OBJECT: u64 = 2;
const THUNK: u64 = 3;

impl Value {
    /// What a computation gives that cannot go on. It is harmless unless the result contains it.
    pub const STUCK: Value = Value::symbol(0);
    /// In the cell of a thunk that has not been evaluated.
    const UNSET: Value = Value::header(0, 1);
    /// The magnitude of a small number is below two to this power.
    pub const SMALL_BITS: u32 = 53;

    const fn header(symbol: SymbolId, count: usize) -> Value {
        assert!(symbol < 1 << 32 && count < 1 << 30);
        Value((symbol as u64) << 32 | (count as u64) << 2 | HEADER)
    }

    pub const fn symbol(symbol: SymbolId) -> Value {
        Value::header(symbol, 0)
    }

    /// The number must be in range.
    pub fn small(ty: u8, number: i64) -> Value {
        Value((number << 10) as u64 | u64::from(ty) << 2 | SMALL)
    }

    pub fn as_small(self) -> Option<(u8, i64)> {
        (self.tag() == SMALL).then_some(((self.0 >> 2) as u8, self.0 as i64 >> 10))
    }

    pub fn as_symbol(self) -> Option<SymbolId> {
        (self.tag() == HEADER).then_some(self.head())
    }

    pub fn is_thunk(self) -> bool {
        self.tag() == THUNK
    }

    fn tag(self) -> u64 {
        self.0 & 3
    }

    fn pointer(tag: u64, address: usize) -> Value {
        Value((address as u64) << 2 | tag)
    }

    fn address(self) -> usize {
        (self.0 >> 2) as usize
    }

    fn head(self) -> SymbolId {
        (self.0 >> 32) as usize
    }

    fn count(self) -> usize {
        (self.0 as u32 >> 2) as usize
    }
}

/// The words that may be allocated between two collections, at least. They fit in a processor's cache.
const NURSERY: usize = 1 << 15;

#[derive(Default)]
pub(super) struct Heap {
    words: Vec<Value>,
    /// How many words and roots the last collection has gone through.
    last_cost: usize,
}

impl Heap {
    #[inline]
    pub fn object(&mut self, symbol: SymbolId, args: &[Value]) -> Value {
        if args.is_empty() { Value::symbol(symbol) } else { self.allocate(OBJECT, symbol, &[], args) }
    }

    #[inline]
    pub fn thunk(&mut self, symbol: SymbolId, args: &[Value]) -> Value {
        self.allocate(THUNK, symbol, &[Value::UNSET], args)
    }

    #[inline]
    fn allocate(&mut self, tag: u64, symbol: SymbolId, cell: &[Value], args: &[Value]) -> Value {
        let pointer = Value::pointer(tag, self.words.len());
        self.words.push(Value::header(symbol, cell.len() + args.len()));
        cell.iter().for_each(|&word| self.words.push(word));
        args.iter().for_each(|&word| self.words.push(word));
        pointer
    }

    /// The symbol and the arguments of an evaluated value. A small number has none, and counts as stuck.
    #[inline]
    pub fn spine(&self, value: Value) -> (SymbolId, &[Value]) {
        match value.tag() {
            OBJECT => {
                let header = self.words[value.address()];
                (header.head(), &self.words[value.address() + 1..][..header.count()])
            }
            HEADER => (value.head(), &[]),
            _ => (Value::STUCK.head(), &[]),
        }
    }

    #[inline]
    pub fn result(&self, thunk: Value) -> Option<Value> {
        Some(self.words[thunk.address() + 1]).filter(|cell| *cell != Value::UNSET)
    }

    /// Takes the call out of a thunk, which then keeps its arguments alive no longer.
    #[inline]
    pub fn take_call(&mut self, thunk: Value) -> (SymbolId, &[Value]) {
        let header = std::mem::replace(&mut self.words[thunk.address()], Value::header(Value::STUCK.head(), 1));
        (header.head(), &self.words[thunk.address() + 2..][..header.count() - 1])
    }

    #[inline]
    pub fn set_result(&mut self, thunk: Value, result: Value) {
        self.words[thunk.address() + 1] = result;
    }

    /// Whether enough has been allocated to pay for a collection.
    pub fn is_due(&self) -> bool {
        self.words.len() > 2 * self.last_cost + NURSERY
    }

    /// Copies what the roots reach, breadth first, and drops the rest.
    pub fn collect<'r>(&mut self, roots: impl Iterator<Item = &'r mut Value>) {
        let capacity = self.words.len();
        let mut old = std::mem::replace(&mut self.words, Vec::with_capacity(capacity));
        let root_count = roots.map(|root| *root = self.relocate(&mut old, *root)).count();
        let mut scanned = 0;
        while scanned < self.words.len() {
            self.words[scanned] = self.relocate(&mut old, self.words[scanned]);
            scanned += 1;
        }
        self.last_cost = scanned + root_count;
    }

    /// What has been copied has its new pointer in place of its header. An evaluated thunk becomes its result.
    fn relocate(&mut self, old: &mut [Value], mut value: Value) -> Value {
        if value.is_thunk() && old[value.address() + 1] != Value::UNSET {
            value = old[value.address() + 1];
        }
        if !matches!(value.tag(), OBJECT | THUNK) {
            return value;
        }
        let address = value.address();
        if old[address].tag() == HEADER {
            let moved = Value::pointer(value.tag(), self.words.len());
            self.words.extend_from_slice(&old[address..=address + old[address].count()]);
            old[address] = moved;
        }
        old[address]
    }
}
