//! Types that are shaped like equality: one constructor, which takes nothing. `rewrite` reads each as an equation.

use quod_elab::unify::Options;
use quod_elab::{Context, Engine, Result};
use quod_kernel::{Kind, Match, Path, Relation, Term, anonymous};

use super::equation::Equation;
use crate::logic;

const HETEROGENEOUS: &str = "Coq.Logic.JMeq";

/// The two types and the two sides, in the order of `JMeq`'s arguments, if `statement` visibly is one.
pub(super) fn as_heterogeneous(statement: &Term) -> Option<&[Term; 4]> {
    let is_heterogeneous =
        matches!(statement.head().kind(), Kind::Ind(path) if path.unit == HETEROGENEOUS && path.local == "JMeq");
    statement.args().try_into().ok().filter(|_| is_heterogeneous)
}

/// If `statement` is a `JMeq`: the converse, and the lemma that proves the converse from it.
pub(super) fn heterogeneous_converse(statement: &Term) -> Option<(Term, Term)> {
    let [ty, left, other, right] = as_heterogeneous(statement)?;
    let converse = Term::app(statement.head().clone(), [other, right, ty, left].map(Term::clone));
    let lemma = Term::constant(Path::new(HETEROGENEOUS, "JMeq_sym"));
    Some((converse, Term::app(lemma, [ty, other, left, right].map(Term::clone))))
}

pub(super) fn is_like_equality(engine: &Engine, statement: &Term) -> bool {
    let Kind::Ind(path) = statement.head().kind() else { return false };
    engine.world.inductive(*path).is_some_and(|it| matches!(it.constructors(), [only] if only.field_count == 0))
}

/// The equation that `proof : statement` gives.
///
/// A type with one index equates the constructor's index with the given one, as `eq` does. Without parameters, as
/// `eq_true b`, it reads the other way. A type with no index equates the proof itself with the constructor.
pub(super) fn as_equation(
    engine: &mut Engine,
    context: &Context,
    proof: Term,
    statement: &Term,
) -> Result<Option<Equation>> {
    if logic::as_equality(statement).is_some() || !is_like_equality(engine, statement) {
        return Ok(Equation::visible(proof, statement));
    }
    let Some(family) = engine.as_inductive(context, statement)? else { return Ok(None) };
    let (inductive, canonical) = (family.inductive.path(), family.constructor_type(0));
    let by_cases = |motive: Term, ty: &Term, side: &Term| {
        let branches = [logic::reflexivity(ty.clone(), side.clone())].into();
        Term::case(Match { inductive, motive, scrutinee: proof.clone(), branches })
    };
    Ok(match (&family.parameters[..], &family.indices[..], canonical.args().last()) {
        (_, [], _) => {
            let (ty, right) = (statement.clone(), family.constructor(0));
            let motive =
                Term::lambda(anonymous(), ty.clone(), logic::equality(ty.clone(), Term::rel(0), right.clone()));
            Some(Equation { proof: by_cases(motive, &ty, &right), ty, left: proof, right })
        }
        (parameters, [right], Some(left)) => {
            let ty = engine.refresh_sort(&engine.type_of(context, right)?);
            let general = logic::equality(ty.clone(), left.clone(), Term::rel(1));
            let motive =
                Term::lambda(anonymous(), ty.clone(), Term::lambda(anonymous(), family.at([Term::rel(0)]), general));
            let equation =
                Equation { proof: by_cases(motive, &ty, left), ty, left: left.clone(), right: right.clone() };
            Some(if parameters.is_empty() { equation.reversed() } else { equation })
        }
        ([ty, left], [other, right], _) if inductive == Path::new(HETEROGENEOUS, "JMeq") => {
            let arguments = [ty.clone(), left.clone(), right.clone(), proof];
            let proof = Term::app(Term::constant(Path::new(HETEROGENEOUS, "JMeq_eq")), arguments);
            let is_homogeneous = engine.unify_with(context, ty, other, Relation::Equal, Options::TACTIC)?;
            is_homogeneous.then(|| Equation { proof, ty: ty.clone(), left: left.clone(), right: right.clone() })
        }
        _ => return Err(quod_elab::Error::unsupported("rewriting with an equality of several indices")),
    })
}
