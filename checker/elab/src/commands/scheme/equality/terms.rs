//! The terms and proofs about booleans and equations that the schemes are made of.

use quod_kernel::{Kind, Match, Path, Term, anonymous};

pub(super) fn logic(name: &str) -> Path {
    Path::new("Coq.Init.Logic", name)
}

pub(super) fn datatypes(name: &str) -> Path {
    Path::new("Coq.Init.Datatypes", name)
}

pub(super) fn bool_type() -> Term {
    Term::ind(datatypes("bool"))
}

pub(super) fn boolean(value: bool) -> Term {
    Term::construct(datatypes("bool"), (!value).into())
}

pub(super) fn call<const N: usize>(function: &Term, arguments: [&Term; N]) -> Term {
    Term::app(function.clone(), arguments.into_iter().cloned())
}

pub(super) fn equation(ty: &Term, left: &Term, right: &Term) -> Term {
    call(&Term::ind(logic("eq")), [ty, left, right])
}

pub(super) fn reflexivity(ty: &Term, value: &Term) -> Term {
    call(&Term::construct(logic("eq"), 0), [ty, value])
}

pub(super) fn holds(test: &Term) -> Term {
    equation(&bool_type(), test, &boolean(true))
}

pub(super) fn case(inductive: Path, scrutinee: &Term, motive: Term, branches: Vec<Term>) -> Term {
    Term::case(Match { inductive, motive, scrutinee: scrutinee.clone(), branches: branches.into() })
}

/// From a proof of `motive left` and one that `left` is equal to something, a proof of `motive` of that.
pub(super) fn transport(motive: Term, proof: Term, equality: &Term, ty: &Term, left: &Term) -> Term {
    let Kind::Lambda(name, _, body) = motive.kind() else { return proof };
    let dependent = Term::lambda(anonymous(), equation(ty, left, &Term::rel(0)), body.lift(1));
    case(logic("eq"), equality, Term::lambda(*name, ty.clone(), dependent), vec![proof])
}

/// A proof of `goal` from one of `false = true`.
pub(super) fn absurd(goal: &Term, contradiction: &Term) -> Term {
    let (constant, truth) = (Term::lambda(anonymous(), bool_type(), Term::prop()), Term::ind(logic("True")));
    let motive = Term::lambda(
        "b".into(),
        bool_type(),
        case(datatypes("bool"), &Term::rel(0), constant, vec![goal.clone(), truth]),
    );
    transport(motive, Term::construct(logic("True"), 0), contradiction, &bool_type(), &boolean(false))
}

/// `a && (b && c)`, or `true` for no test.
pub(super) fn conjunction(tests: &[Term]) -> Term {
    let and = Term::constant(datatypes("andb"));
    tests.iter().rev().cloned().reduce(|rest, test| call(&and, [&test, &rest])).unwrap_or_else(|| boolean(true))
}
