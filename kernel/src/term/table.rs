//! Serialisation of a term as a table of its distinct nodes, children first.

use super::{EvarId, FixBlock, FixFunction, Instance, Kind, Match, Numeral, Term};
use crate::{Name, Path, Sort, anonymous};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smallvec::SmallVec;

/// A node without its children.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) enum Label {
    Rel(u32),
    Var(Name),
    Evar(EvarId),
    Sort(Sort),
    Const(Path),
    Ind(Path),
    Construct(Path, u32),
    App,
    Pi(Name),
    Lambda(Name),
    Let(Name),
    Match(Path),
    Fix(Vec<(Name, u32)>, u32),
    Numeral(Numeral),
}

impl Label {
    pub fn of(term: &Term, binder: impl Fn(Name) -> Name) -> Label {
        match term.kind() {
            Kind::Rel(index) => Label::Rel(*index),
            Kind::Var(name) => Label::Var(*name),
            Kind::Evar(id, _) => Label::Evar(*id),
            Kind::Sort(sort) => Label::Sort(sort.clone()),
            Kind::Const(path) => Label::Const(*path),
            Kind::Ind(path) => Label::Ind(*path),
            Kind::Construct(path, index) => Label::Construct(*path, *index),
            Kind::App(..) => Label::App,
            Kind::Pi(name, ..) => Label::Pi(binder(*name)),
            Kind::Lambda(name, ..) => Label::Lambda(binder(*name)),
            Kind::Let(name, ..) => Label::Let(binder(*name)),
            Kind::Match(case) => Label::Match(case.inductive),
            Kind::Fix(block, index) => {
                Label::Fix(block.functions.iter().map(|f| (binder(f.name), f.decreasing)).collect(), *index)
            }
            Kind::Numeral(numeral) => Label::Numeral((**numeral).clone()),
        }
    }

    /// The node with these children, unless their number is wrong.
    fn build(self, children: &[Term]) -> Option<Term> {
        Some(match (self, children) {
            (Label::Rel(index), []) if index < u32::MAX => Term::rel(index),
            (Label::Var(name), []) => Term::var(name),
            (Label::Evar(id), _) => Term::evar(id, Instance::new(children.to_vec())),
            (Label::Sort(sort), []) => Term::sort(sort),
            (Label::Const(path), []) => Term::constant(path),
            (Label::Ind(path), []) => Term::ind(path),
            (Label::Construct(path, index), []) => Term::construct(path, index),
            (Label::App, [head, args @ ..]) => Term::app(head.clone(), args.iter().cloned()),
            (Label::Pi(name), [domain, codomain]) => Term::pi(name, domain.clone(), codomain.clone()),
            (Label::Lambda(name), [domain, body]) => Term::lambda(name, domain.clone(), body.clone()),
            (Label::Let(name), [ty, value, body]) => Term::let_in(name, ty.clone(), value.clone(), body.clone()),
            (Label::Match(inductive), [motive, scrutinee, branches @ ..]) => {
                let (motive, scrutinee) = (motive.clone(), scrutinee.clone());
                Term::case(Match { inductive, motive, scrutinee, branches: branches.into() })
            }
            (Label::Fix(headers, index), _) if children.len() == 2 * headers.len() => {
                let functions = headers.into_iter().zip(children.chunks(2)).map(|((name, decreasing), pair)| {
                    FixFunction { name, ty: pair[0].clone(), body: pair[1].clone(), decreasing }
                });
                Term::fix(FixBlock { functions: functions.collect() }, index)
            }
            (Label::Numeral(numeral), []) => Term::numeral(numeral.inductive, numeral.value),
            _ => return None,
        })
    }
}

/// A label and the positions of the children's rows.
type Row = (Label, Vec<u32>);

type Children = SmallVec<[u32; 4]>;

/// Equal subterms get one row, so the table depends on the structure of a term and not on its sharing.
#[derive(Default)]
pub(super) struct Table<'t> {
    rows: Vec<(&'t Term, Children)>,
    by_address: FxHashMap<usize, u32>,
    /// Without binder names, `==` finds the row of a term before its children are looked at.
    by_structure: FxHashMap<&'t Term, u32>,
    /// With them, only the row itself does.
    by_row: FxHashMap<(Label, Children), u32>,
    erase_binder_names: bool,
}

impl<'t> Table<'t> {
    pub fn of(term: &'t Term, erase_binder_names: bool) -> Table<'t> {
        let mut table = Table { erase_binder_names, ..Table::default() };
        table.add(term);
        table
    }

    fn add(&mut self, term: &'t Term) -> u32 {
        let address = (!self.erase_binder_names || term.is_large_and_shared()).then(|| term.address());
        if let Some(&position) = address.and_then(|address| self.by_address.get(&address)) {
            return position;
        }
        let position = self.by_structure.get(term).copied().unwrap_or_else(|| self.add_row(term));
        if let Some(address) = address {
            self.by_address.insert(address, position);
        }
        position
    }

    fn add_row(&mut self, term: &'t Term) -> u32 {
        let mut children = Children::new();
        term.descend(|| term.for_each_child(|child, _| children.push(self.add(child))));
        let next = self.rows.len() as u32;
        let position = match self.erase_binder_names {
            true => *self.by_structure.entry(term).or_insert(next),
            false => *self.by_row.entry((Label::of(term, |name| name), children.clone())).or_insert(next),
        };
        if position == next {
            self.rows.push((term, children));
        }
        position
    }
}

/// As a list of [`Row`]s.
impl Serialize for Table<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let binder = |name| if self.erase_binder_names { anonymous() } else { name };
        serializer.collect_seq(self.rows.iter().map(|(term, children)| (Label::of(term, binder), &children[..])))
    }
}

fn rebuild(rows: Vec<Row>) -> Option<Term> {
    let mut terms: Vec<Term> = Vec::with_capacity(rows.len());
    for (label, positions) in rows {
        let children: Option<SmallVec<[Term; 8]>> =
            positions.iter().map(|&at| terms.get(at as usize).cloned()).collect();
        terms.push(label.build(&children?)?);
    }
    terms.pop()
}

impl Serialize for Term {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Table::of(self, false).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Term {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Term, D::Error> {
        rebuild(Vec::deserialize(deserializer)?).ok_or_else(|| serde::de::Error::custom("malformed table of a term"))
    }
}
