//! The declarations of the library that `lia` recognises in a goal.

use std::sync::LazyLock;

use quod_elab::Global;
use quod_kernel::{Path, Term};
use rustc_hash::FxHashMap;

use super::formula::{Connective, Domain, Relation};
use crate::logic;

const LOGIC: &str = "Coq.Init.Logic";
const PEANO: &str = "Coq.Init.Peano";
const NAT: &str = "Coq.Init.Nat";
const PEANO_NAT: &str = "Coq.Arith.PeanoNat";
const NUMBERS: &str = "Coq.Numbers.BinNums";
const POS: &str = "Coq.PArith.BinPosDef";
const N: &str = "Coq.NArith.BinNatDef";
const Z: &str = "Coq.ZArith.BinIntDef";
pub const OPERATIONS: &str = "Coq.micromega.Operations";

/// What a declaration at the head of a term stands for.
#[derive(Clone, Copy)]
pub enum Symbol {
    Type(Domain),
    Truth,
    Falsity,
    Not,
    Iff,
    Connective(Connective),
    Equality,
    Relation(Domain, Relation),
    Literal(u8),
    Successor,
    /// The constructor of `positive` for a digit, which says whether it is 1.
    Digit(bool),
    Plus,
    Times,
    /// From here to `Power`, operations with their result in `Z`.
    Minus,
    Opposite,
    Offset(i8),
    Embedding(Domain),
    Negative,
    /// With the domain of the exponent.
    Power(Domain),
    /// The constructor `Npos`.
    Natural,
}

/// For each operation that is no polynomial: its file, its name, and the lemma of [`OPERATIONS`] that describes it.
const DESCRIBED: &[(&str, Descriptions)] = &[
    (NAT, &[("pred", "nat_pred"), ("sub", "nat_sub"), ("min", "nat_min"), ("max", "nat_max")]),
    (
        POS,
        &[
            ("Pos.add_carry", "pos_add_carry"),
            ("Pos.pred", "pos_pred"),
            ("Pos.pred_N", "pos_pred_N"),
            ("Pos.pred_double", "pos_pred_double"),
            ("Pos.sub", "pos_sub"),
            ("Pos.min", "pos_min"),
            ("Pos.max", "pos_max"),
            ("Pos.square", "pos_square"),
            ("Pos.pow", "pos_pow"),
            ("Pos.to_nat", "pos_to_nat"),
            ("Pos.of_nat", "pos_of_nat"),
            ("Pos.of_succ_nat", "pos_of_succ_nat"),
        ],
    ),
    (
        N,
        &[
            ("N.succ_pos", "N_succ_pos"),
            ("N.double", "N_double"),
            ("N.succ_double", "N_succ_double"),
            ("N.pred", "N_pred"),
            ("N.sub", "N_sub"),
            ("N.min", "N_min"),
            ("N.max", "N_max"),
            ("N.square", "N_square"),
            ("N.pow", "N_pow"),
            ("N.to_nat", "N_to_nat"),
            ("N.of_nat", "N_of_nat"),
        ],
    ),
    (
        Z,
        &[
            ("Z.double", "Z_double"),
            ("Z.succ_double", "Z_succ_double"),
            ("Z.pred_double", "Z_pred_double"),
            ("Z.pos_sub", "Z_pos_sub"),
            ("Z.min", "Z_min"),
            ("Z.max", "Z_max"),
            ("Z.abs", "Z_abs"),
            ("Z.sgn", "Z_sgn"),
            ("Z.square", "Z_square"),
            ("Z.pow", "Z_pow"),
            ("Z.to_nat", "Z_to_nat"),
            ("Z.to_N", "Z_to_N"),
            ("Z.to_pos", "Z_to_pos"),
            ("Z.abs_nat", "Z_abs_nat"),
            ("Z.abs_N", "Z_abs_N"),
        ],
    ),
];

/// The names of operations, each with that of the lemma which describes it.
type Descriptions = &'static [(&'static str, &'static str)];

/// As [`DESCRIBED`], for the operations that `lia` reads only once a script has loaded the file that comes first.
const DESCRIBED_ON_REQUEST: &[(&str, &str, Descriptions)] = &[
    ("ZifyBool", Z, &[("Z.b2z", "Z_b2z")]),
    ("ZifyNat", NAT, &[("div", "nat_div"), ("modulo", "nat_modulo"), ("pow", "nat_pow")]),
    ("ZifyN", N, &[("N.div", "N_div"), ("N.modulo", "N_modulo")]),
    ("Quotients", Z, &[("Z.div", "Z_div"), ("Z.modulo", "Z_modulo")]),
];

fn constant(unit: &str, name: &str) -> Global {
    Global::Const(Path::new(unit, name))
}

impl Domain {
    pub fn inductive(self) -> Path {
        static TYPES: LazyLock<[Path; 4]> = LazyLock::new(|| {
            let binary = |name| Path::new(NUMBERS, name);
            [Path::new("Coq.Init.Datatypes", "nat"), binary("positive"), binary("N"), binary("Z")]
        });
        TYPES[self as usize]
    }

    fn constructor(self, index: u32) -> Global {
        Global::Construct(self.inductive(), index)
    }
}

fn symbols() -> FxHashMap<Global, Symbol> {
    let mut table = FxHashMap::from_iter([
        (Global::Ind(logic::path("True")), Symbol::Truth),
        (Global::Ind(logic::path("False")), Symbol::Falsity),
        (Global::Ind(logic::path("and")), Symbol::Connective(Connective::And)),
        (Global::Ind(logic::path("or")), Symbol::Connective(Connective::Or)),
        (Global::Ind(logic::path("eq")), Symbol::Equality),
        (constant(LOGIC, "not"), Symbol::Not),
        (constant(LOGIC, "iff"), Symbol::Iff),
        (Global::Ind(Path::new(PEANO, "le")), Symbol::Relation(Domain::Nat, Relation::AtMost)),
        (constant(PEANO, "lt"), Symbol::Relation(Domain::Nat, Relation::Below)),
        (constant(PEANO, "ge"), Symbol::Relation(Domain::Nat, Relation::AtLeast)),
        (constant(PEANO, "gt"), Symbol::Relation(Domain::Nat, Relation::Above)),
        (constant(PEANO_NAT, "Nat.eq"), Symbol::Relation(Domain::Nat, Relation::Equal)),
        (constant(PEANO_NAT, "Nat.le"), Symbol::Relation(Domain::Nat, Relation::AtMost)),
        (constant(PEANO_NAT, "Nat.lt"), Symbol::Relation(Domain::Nat, Relation::Below)),
        (Domain::Nat.constructor(0), Symbol::Literal(0)),
        (Domain::Nat.constructor(1), Symbol::Successor),
        (constant(NAT, "add"), Symbol::Plus),
        (constant(NAT, "mul"), Symbol::Times),
        (Domain::Positive.constructor(0), Symbol::Digit(true)),
        (Domain::Positive.constructor(1), Symbol::Digit(false)),
        (Domain::Positive.constructor(2), Symbol::Literal(1)),
        (constant(POS, "Pos.succ"), Symbol::Successor),
        (Domain::N.constructor(0), Symbol::Literal(0)),
        (Domain::N.constructor(1), Symbol::Natural),
        (constant(N, "N.succ"), Symbol::Successor),
        (Domain::Z.constructor(0), Symbol::Literal(0)),
        (Domain::Z.constructor(1), Symbol::Embedding(Domain::Positive)),
        (Domain::Z.constructor(2), Symbol::Negative),
        (constant(Z, "Z.succ"), Symbol::Offset(1)),
        (constant(Z, "Z.pred"), Symbol::Offset(-1)),
        (constant(Z, "Z.sub"), Symbol::Minus),
        (constant(Z, "Z.opp"), Symbol::Opposite),
        (constant(Z, "Z.pow"), Symbol::Power(Domain::Z)),
        (constant(Z, "Z.pow_pos"), Symbol::Power(Domain::Positive)),
        (constant(Z, "Z.of_nat"), Symbol::Embedding(Domain::Nat)),
        (constant(Z, "Z.of_N"), Symbol::Embedding(Domain::N)),
    ]);
    for domain in [Domain::Nat, Domain::Positive, Domain::N, Domain::Z] {
        table.insert(Global::Ind(domain.inductive()), Symbol::Type(domain));
    }
    for (domain, unit, module) in [(Domain::Positive, POS, "Pos"), (Domain::N, N, "N"), (Domain::Z, Z, "Z")] {
        let members = [
            ("add", Symbol::Plus),
            ("mul", Symbol::Times),
            ("le", Symbol::Relation(domain, Relation::AtMost)),
            ("lt", Symbol::Relation(domain, Relation::Below)),
            ("ge", Symbol::Relation(domain, Relation::AtLeast)),
            ("gt", Symbol::Relation(domain, Relation::Above)),
        ];
        table.extend(members.map(|(name, symbol)| (constant(unit, &format!("{module}.{name}")), symbol)));
    }
    table
}

pub fn symbol(head: &Term) -> Option<Symbol> {
    static SYMBOLS: LazyLock<FxHashMap<Global, Symbol>> = LazyLock::new(symbols);
    SYMBOLS.get(&Global::of(head)?).copied()
}

/// The lemma that, given the same arguments as `head`, says what the result is.
pub fn description(head: &Term) -> Option<Path> {
    static LEMMAS: LazyLock<FxHashMap<Global, Path>> = LazyLock::new(|| {
        let operations = DESCRIBED
            .iter()
            .flat_map(|&(unit, lemmas)| lemmas.iter().map(move |&(name, lemma)| (constant(unit, name), lemma)));
        let all = operations.chain([(Domain::N.constructor(1), "N_pos")]);
        let requested = DESCRIBED_ON_REQUEST.iter().flat_map(|&(file, unit, lemmas)| {
            let file = format!("Coq.micromega.{file}");
            lemmas.iter().map(move |&(name, lemma)| (constant(unit, name), Path::new(&file, lemma)))
        });
        all.map(|(operation, lemma)| (operation, Path::new(OPERATIONS, lemma))).chain(requested).collect()
    });
    LEMMAS.get(&Global::of(head)?).copied()
}
