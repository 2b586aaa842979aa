//! Restates the equations between booleans in a proposition as arithmetic, by the library's equivalences.

use std::sync::LazyLock;

use quod_elab::{Context, Engine, Global, Result};
use quod_kernel::{Kind, Path, Term, with_stack};
use rustc_hash::FxHashMap;

use super::formula::Connective;
use super::vocabulary::{Symbol, symbol};
use crate::logic;

const BOOLEANS: &str = "Coq.micromega.Booleans";
const ZIFY_BOOL: &str = "Coq.micromega.ZifyBool";

/// The file of some lemmas, that of their operations, and those operations. The lemma `Z_leb_true` says when `Z.leb`
/// is `true`. It is used once its file is loaded.
const OPERATIONS: &[(&str, &str, &[&str])] = &[
    (BOOLEANS, "Coq.Init.Datatypes", &["andb", "orb", "implb", "negb"]),
    (BOOLEANS, "Coq.Bool.Bool", &["eqb"]),
    (BOOLEANS, "Coq.ZArith.BinIntDef", &["Z.eqb", "Z.leb", "Z.ltb", "Z.geb", "Z.gtb"]),
    (ZIFY_BOOL, "Coq.Init.Datatypes", &["xorb"]),
    (ZIFY_BOOL, "Coq.Init.Nat", &["eqb", "leb", "ltb"]),
    (ZIFY_BOOL, "Coq.NArith.BinNatDef", &["N.eqb", "N.leb", "N.ltb"]),
    (ZIFY_BOOL, "Coq.PArith.BinPosDef", &["Pos.eqb", "Pos.leb", "Pos.ltb"]),
];

static BOOL: LazyLock<Path> = LazyLock::new(|| Path::new("Coq.Init.Datatypes", "bool"));

static LEMMAS: LazyLock<FxHashMap<Global, Path>> = LazyLock::new(|| {
    let lemma = |file, name: &str| Path::new(file, &format!("{}_true", name.replace('.', "_")));
    let operations = OPERATIONS.iter().flat_map(|&(file, unit, names)| {
        names.iter().map(move |name| (Global::Const(Path::new(unit, name)), lemma(file, name)))
    });
    let constants = ["true", "false"].into_iter().zip(0..);
    operations.chain(constants.map(|(name, index)| (Global::Construct(*BOOL, index), lemma(BOOLEANS, name)))).collect()
});

/// A proposition, and a proof that some other is equivalent to it.
pub struct Restated {
    pub statement: Term,
    equivalence: Term,
}

impl Restated {
    /// A proof of the new statement from one of the `original`.
    pub fn forward(&self, original: &Term, proof: Term) -> Term {
        self.direction("forward", original, proof)
    }

    /// A proof of the `original` from one of the new statement.
    pub fn backward(&self, original: &Term, proof: Term) -> Term {
        self.direction("backward", original, proof)
    }

    fn direction(&self, lemma: &str, original: &Term, proof: Term) -> Term {
        let arguments = [original.clone(), self.statement.clone(), self.equivalence.clone(), proof];
        Term::app(Term::constant(Path::new(BOOLEANS, lemma)), arguments)
    }
}

/// `None` if `ty` has no equation between booleans of which anything is known.
pub fn restate(engine: &Engine, context: &Context, ty: &Term) -> Result<Option<Restated>> {
    let both = |lemma, parts: [&Term; 2], rebuild: &dyn Fn([Term; 2]) -> Term| {
        with_stack(|| congruence(engine, context, lemma, parts, rebuild))
    };
    let reapply = |parts: [Term; 2]| Term::app(ty.head().clone(), parts);
    match (ty.kind(), symbol(ty.head()), ty.args()) {
        (Kind::Pi(_, premise, conclusion), ..) if conclusion.is_closed() => {
            both("on_implication", [premise, conclusion], &|[premise, conclusion]| Term::arrow(premise, conclusion))
        }
        (_, Some(Symbol::Not), [inner]) => {
            both("on_implication", [inner, &logic::falsehood()], &|[inner, _]| Term::app(ty.head().clone(), [inner]))
        }
        (_, Some(Symbol::Iff), [left, right]) => both("on_iff", [left, right], &reapply),
        (_, Some(Symbol::Connective(Connective::And)), [left, right]) => both("on_and", [left, right], &reapply),
        (_, Some(Symbol::Connective(Connective::Or)), [left, right]) => both("on_or", [left, right], &reapply),
        (_, Some(Symbol::Equality), [ty, left, right]) if matches!(ty.kind(), Kind::Ind(path) if *path == *BOOL) => {
            equation(engine, context, left, right)
        }
        _ => Ok(None),
    }
}

fn equation(engine: &Engine, context: &Context, left: &Term, right: &Term) -> Result<Option<Restated>> {
    let is_loaded = |lemma: &Path| engine.world.constant(*lemma).is_some();
    let known = |test: &Term| LEMMAS.get(&Global::of(test.head())?).copied().filter(is_loaded);
    let any_test = Some(Path::new(ZIFY_BOOL, "any_true")).filter(is_loaded);
    let is_constant = |test: &Term| matches!(test.kind(), Kind::Construct(..));
    match (known(left), any_test, *right == Term::construct(*BOOL, 0)) {
        (Some(lemma), _, true) => by_lemma(engine, context, lemma, left.args()),
        (None, Some(lemma), true) => by_lemma(engine, context, lemma, std::slice::from_ref(left)),
        (None, None, _) if is_constant(right) || known(right).is_none() => Ok(None),
        _ => by_lemma(engine, context, Path::new(BOOLEANS, "same_truth"), &[left.clone(), right.clone()]),
    }
}

/// Takes the right side of `lemma arguments`, and restates that in turn.
fn by_lemma(engine: &Engine, context: &Context, lemma: Path, arguments: &[Term]) -> Result<Option<Restated>> {
    let Some(constant) = engine.world.constant(lemma) else { return Ok(None) };
    let statement = engine.applied_type(context, constant.ty(), arguments)?;
    let [original, next] = statement.args() else { return Ok(None) };
    let step = Term::app(Term::constant(lemma), arguments.iter().cloned());
    Ok(Some(match with_stack(|| restate(engine, context, next))? {
        None => Restated { statement: next.clone(), equivalence: step },
        Some(Restated { statement, equivalence }) => Restated {
            equivalence: logic::lemma(
                "iff_trans",
                [original.clone(), next.clone(), statement.clone(), step, equivalence],
            ),
            statement,
        },
    }))
}

fn congruence(
    engine: &Engine,
    context: &Context,
    lemma: &str,
    parts: [&Term; 2],
    rebuild: &dyn Fn([Term; 2]) -> Term,
) -> Result<Option<Restated>> {
    let restated = [restate(engine, context, parts[0])?, restate(engine, context, parts[1])?];
    if restated.iter().all(Option::is_none) {
        return Ok(None);
    }
    let (mut statements, mut arguments) = (parts.map(Term::clone), Vec::new());
    for (statement, restated) in statements.iter_mut().zip(restated) {
        let (new, equivalence) = match restated {
            Some(restated) => (restated.statement, restated.equivalence),
            None if !engine.sort_of(context, statement)?.is_prop() => return Ok(None),
            None => (statement.clone(), logic::lemma("iff_refl", [statement.clone()])),
        };
        arguments.extend([std::mem::replace(statement, new.clone()), new, equivalence]);
    }
    let equivalence = Term::app(Term::constant(Path::new(BOOLEANS, lemma)), arguments);
    Ok(Some(Restated { statement: rebuild(statements), equivalence }))
}
