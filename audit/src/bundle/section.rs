//! Sections: some terms as a table of their distinct nodes, children first, with the names of binders kept apart.

use std::borrow::Cow;

use num_bigint::BigUint;
use quod_kernel::{Digest, FixBlock, FixFunction, Kind, Level, Match, Name, Path, Sort, Term, with_stack};
use rustc_hash::FxHashMap;

use super::wire::{Malformed, Reader, Result, Writer};

const REL: u32 = 0;
const PROP: u32 = 1;
const TYPE: u32 = 2;
const CONSTANT: u32 = 3;
const INDUCTIVE: u32 = 4;
const CONSTRUCTOR: u32 = 5;
const APPLICATION: u32 = 6;
const PRODUCT: u32 = 7;
const FUNCTION: u32 = 8;
const LET: u32 = 9;
const MATCH: u32 = 10;
const FIXPOINT: u32 = 11;
const NUMERAL: u32 = 12;
const COFIXPOINT: u32 = 13;

/// Indices and the offsets of levels stay below this, so that the kernel can add to them.
const MAGNITUDE_LIMIT: u32 = 1 << 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Section<'a> {
    /// The address of the content: the digest of `structure`.
    pub digest: Digest,
    pub structure: Cow<'a, [u8]>,
    pub binders: Cow<'a, [u8]>,
}

/// Numbers names and nodes in the order in which they are first needed, so equal terms give equal bytes.
#[derive(Default)]
pub(super) struct Encoder {
    names: FxHashMap<Name, u32>,
    name_table: Writer,
    rows: FxHashMap<Vec<u8>, u32>,
    row_table: Writer,
    binders: Writer,
    /// By address. The caller keeps the terms alive.
    visited: FxHashMap<usize, u32>,
}

impl Encoder {
    pub fn name(&mut self, output: &mut Writer, name: Name) {
        let next = self.names.len() as u32;
        output.number(*self.names.entry(name).or_insert_with(|| {
            self.name_table.text(&name);
            next
        }));
    }

    fn path(&mut self, output: &mut Writer, path: Path) {
        self.name(output, path.unit);
        self.name(output, path.local);
    }

    pub fn term(&mut self, output: &mut Writer, term: &Term) {
        output.number(self.position(term));
    }

    fn position(&mut self, term: &Term) -> u32 {
        if let Some(&position) = self.visited.get(&term.address()) {
            return position;
        }
        let mut children = Vec::new();
        with_stack(|| term.for_each_child(|child, _| children.push(self.position(child))));
        let mut row = self.label(term);
        children.into_iter().for_each(|child| row.number(child));
        let next = self.rows.len() as u32;
        let position = *self.rows.entry(row.0).or_insert_with_key(|row| {
            self.row_table.raw(row);
            match term.kind() {
                Kind::Pi(name, ..) | Kind::Lambda(name, ..) | Kind::Let(name, ..) => self.binders.text(name),
                Kind::Fix(block, _) => block.functions.iter().for_each(|function| self.binders.text(&function.name)),
                _ => {}
            }
            next
        });
        self.visited.insert(term.address(), position);
        position
    }

    /// A row without its children.
    fn label(&mut self, term: &Term) -> Writer {
        let mut row = Writer::default();
        let mut start = |tag, path: Option<Path>, numbers: &[u32]| {
            row.number(tag);
            path.into_iter().for_each(|path| self.path(&mut row, path));
            numbers.iter().for_each(|&number| row.number(number));
        };
        match term.kind() {
            Kind::Rel(index) => start(REL, None, &[*index]),
            Kind::Sort(Sort::Prop) => start(PROP, None, &[]),
            Kind::Sort(sort) => {
                start(TYPE, None, &[]);
                row.list(sort.parts(), |row, &(level, offset)| {
                    row.number(u32::from(level != Level::Set));
                    if let Level::Variable(path, ordinal) = level {
                        self.path(row, path);
                        row.number(ordinal);
                    }
                    row.number(offset);
                });
            }
            Kind::Const(path) => start(CONSTANT, Some(*path), &[]),
            Kind::Ind(path) => start(INDUCTIVE, Some(*path), &[]),
            Kind::Construct(path, index) => start(CONSTRUCTOR, Some(*path), &[*index]),
            Kind::App(_, arguments) => start(APPLICATION, None, &[arguments.len() as u32]),
            Kind::Pi(..) => start(PRODUCT, None, &[]),
            Kind::Lambda(..) => start(FUNCTION, None, &[]),
            Kind::Let(..) => start(LET, None, &[]),
            Kind::Match(case) => start(MATCH, Some(case.inductive), &[case.branches.len() as u32]),
            Kind::Fix(block, index) if block.is_corecursive() => {
                start(COFIXPOINT, None, &[*index, block.functions.len() as u32]);
            }
            Kind::Fix(block, index) => {
                start(FIXPOINT, None, &[*index]);
                row.list(&block.functions, |row, function| row.number(function.decreasing));
            }
            Kind::Numeral(numeral) => {
                start(NUMERAL, Some(numeral.inductive), &[]);
                row.bytes(&numeral.value.to_bytes_le());
            }
            Kind::Var(_) | Kind::Evar(..) => unreachable!("a sealed unit has no variable and no evar"),
        }
        row
    }

    /// `root` says what the terms are for.
    pub fn finish(self, root: Writer) -> Section<'static> {
        let mut structure = Writer::default();
        structure.count(self.names.len());
        structure.raw(&self.name_table.0);
        structure.count(self.rows.len());
        structure.raw(&self.row_table.0);
        structure.raw(&root.0);
        let digest = Digest::of_bytes(&structure.0);
        Section { digest, structure: structure.0.into(), binders: self.binders.0.into() }
    }
}

/// A section whose tables have been read, at the start of its root.
pub(super) struct Decoder<'a> {
    pub input: Reader<'a>,
    binders: Reader<'a>,
    names: Vec<Name>,
    terms: Vec<Term>,
}

impl<'a> Decoder<'a> {
    pub fn new(section: &'a Section) -> Result<Decoder<'a>> {
        if Digest::of_bytes(&section.structure) != section.digest {
            return Err(Malformed("its content does not have its digest"));
        }
        let mut input = Reader(&section.structure);
        let names = input.list(Reader::name)?;
        let mut decoder = Decoder { input, binders: Reader(&section.binders), names, terms: Vec::new() };
        for _ in 0..decoder.input.number()? {
            let term = decoder.row()?;
            decoder.terms.push(term);
        }
        Ok(decoder)
    }

    pub fn name(&mut self) -> Result<Name> {
        self.names.get(self.input.number()? as usize).copied().ok_or(Malformed("a name is not in its table"))
    }

    fn path(&mut self) -> Result<Path> {
        Ok(Path { unit: self.name()?, local: self.name()? })
    }

    pub fn term(&mut self) -> Result<Term> {
        self.terms.get(self.input.number()? as usize).cloned().ok_or(Malformed("a node is used before its row"))
    }

    fn repeat<T>(&mut self, count: u32, mut read: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..count {
            items.push(read(self)?);
        }
        Ok(items)
    }

    pub fn list<T>(&mut self, read: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let count = self.input.number()?;
        self.repeat(count, read)
    }

    fn function(&mut self, decreasing: u32) -> Result<FixFunction> {
        Ok(FixFunction { name: self.binders.name()?, ty: self.term()?, body: self.term()?, decreasing })
    }

    fn magnitude(&mut self) -> Result<u32> {
        let number = self.input.number()?;
        if number < MAGNITUDE_LIMIT { Ok(number) } else { Err(Malformed("an index or an offset is too large")) }
    }

    fn part_of_universe(&mut self) -> Result<(Level, u32)> {
        let level = if self.input.flag()? { Level::Variable(self.path()?, self.input.number()?) } else { Level::Set };
        Ok((level, self.magnitude()?))
    }

    fn row(&mut self) -> Result<Term> {
        Ok(match self.input.number()? {
            REL => Term::rel(self.magnitude()?),
            PROP => Term::prop(),
            TYPE => Term::sort(Sort::Type(self.list(Self::part_of_universe)?.into())),
            CONSTANT => Term::constant(self.path()?),
            INDUCTIVE => Term::ind(self.path()?),
            CONSTRUCTOR => Term::construct(self.path()?, self.magnitude()?),
            APPLICATION => {
                let (count, head) = (self.input.number()?, self.term()?);
                // Merging a chain of applications would take memory quadratic in the file.
                if !head.args().is_empty() {
                    return Err(Malformed("the head of an application is an application"));
                }
                Term::app(head, self.repeat(count, Self::term)?)
            }
            PRODUCT => Term::pi(self.binders.name()?, self.term()?, self.term()?),
            FUNCTION => Term::lambda(self.binders.name()?, self.term()?, self.term()?),
            LET => Term::let_in(self.binders.name()?, self.term()?, self.term()?, self.term()?),
            MATCH => {
                let (inductive, count) = (self.path()?, self.input.number()?);
                let (motive, scrutinee) = (self.term()?, self.term()?);
                Term::case(Match { inductive, motive, scrutinee, branches: self.repeat(count, Self::term)?.into() })
            }
            COFIXPOINT => {
                let (index, count) = (self.magnitude()?, self.magnitude()?);
                let functions = self.repeat(count, |decoder| decoder.function(FixFunction::CORECURSIVE))?;
                Term::fix(FixBlock { functions: functions.into() }, index)
            }
            FIXPOINT => {
                let (index, positions) = (self.magnitude()?, self.list(Self::magnitude)?);
                let function = |decreasing| self.function(decreasing);
                Term::fix(FixBlock { functions: positions.into_iter().map(function).collect::<Result<_>>()? }, index)
            }
            NUMERAL => Term::numeral(self.path()?, BigUint::from_bytes_le(self.input.bytes()?)),
            _ => return Err(Malformed("a node is of no known kind")),
        })
    }
}
