//! The rings that are declared: the instances of the library's class `structure`.

use num_bigint::BigInt;
use quod_elab::class::INSTANCES;
use quod_elab::notation::numeral::{self, NumeralType};
use quod_elab::state::hints::HintAction;
use quod_elab::{Context, Engine, Global, Result, fail};
use quod_kernel::{Kind, Path, Relation, Term};

use crate::logic;

/// A declaration of the library's checker.
pub(super) fn checker(name: &str) -> Path {
    Path::new("Coq.setoid_ring.Identities", name)
}

/// The constants of a ring, beside 0 and 1.
#[derive(Clone, Copy)]
pub(super) enum Constants {
    /// A script's own ring has none.
    Abstract,
    Numerals(&'static NumeralType),
    /// There, `1 + 1 = 0`.
    Booleans,
}

pub(super) struct Structure {
    pub carrier: Term,
    pub zero: Term,
    pub one: Term,
    pub add: Term,
    pub mul: Term,
    pub sub: Term,
    pub opp: Term,
    pub equality: Term,
    pub constants: Constants,
    /// The above and the instance: the first arguments of each declaration of the checker.
    arguments: Vec<Term>,
}

impl Structure {
    /// The newest ring to which `element` belongs.
    pub fn of(engine: &Engine, context: &Context, element: &Term) -> Result<Structure> {
        let ty = engine.type_of(context, element)?;
        for hint in engine.world.hints(*INSTANCES, Some(Global::Ind(checker("structure")))) {
            let HintAction::Apply(instance) = &*hint.action else { continue };
            let Ok(parameters) = <&[Term; 8]>::try_from(instance.conclusion.args()) else { continue };
            let [carrier, zero, one, add, mul, sub, opp, equality] = parameters.clone();
            if !instance.products.is_empty() || !engine.convertible(context, &ty, &carrier, Relation::Equal)? {
                continue;
            }
            let is_built_in =
                matches!(instance.term.kind(), Kind::Const(path) if path.unit.starts_with("Coq.setoid_ring."));
            let constants = match numeral::decode(&zero) {
                _ if !is_built_in => Constants::Abstract,
                Some((numerals, _)) => Constants::Numerals(numerals),
                None => Constants::Booleans,
            };
            let arguments = parameters.iter().chain([&instance.term]).cloned().collect();
            return Ok(Structure { carrier, zero, one, add, mul, sub, opp, equality, constants, arguments });
        }
        fail!(
            TacticFailed,
            "No ring is declared over \"{}\". `Arith`, `NArith`, `ZArith` and `Add Ring` declare some.",
            ty
        )
    }

    /// A declaration of the checker, at this ring.
    pub fn apply(&self, name: &str, arguments: impl IntoIterator<Item = Term>) -> Term {
        Term::app(Term::constant(checker(name)), self.arguments.iter().cloned().chain(arguments))
    }

    pub fn coefficient_type(&self) -> Term {
        match self.constants {
            Constants::Abstract => self.apply("coefficient", []),
            _ => self.carrier.clone(),
        }
    }

    /// The term that writes `value`, if the ring has numerals.
    pub fn numeral(&self, value: &BigInt) -> Option<Term> {
        if let Constants::Numerals(numerals) = self.constants { (numerals.encode)(value) } else { None }
    }

    pub fn is_integers(&self) -> bool {
        self.numeral(&BigInt::from(-1)).is_some()
    }

    pub fn equation(&self, left: Term, right: Term) -> Term {
        self.equality.apply_beta(&[left, right])
    }

    /// The two sides, if `statement` is an equation of this ring.
    pub fn sides(&self, engine: &Engine, context: &Context, statement: &Term) -> Result<Option<[Term; 2]>> {
        let Some([left, right]) = statement.args().last_chunk().cloned() else { return Ok(None) };
        let equation = self.equation(left.clone(), right.clone());
        let is_leibniz = logic::as_equality(statement).is_some();
        let fits = is_leibniz == logic::as_equality(&equation).is_some()
            && engine.convertible(context, statement, &equation, Relation::Equal)?;
        Ok(fits.then_some([left, right]))
    }
}
