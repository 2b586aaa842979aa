//! Inputs on which a traversal of trees, or one on a fixed stack, would not finish.

use crate::notation::*;
use crate::refused;
use quod_kernel::*;

fn doubled(base: Term, times: u32) -> Term {
    (0..times).fold(base, |half, _| Term::app(Term::construct(path("tree"), 1), [half.clone(), half]))
}

fn prove_equal(env: &Env, ty: &str, a: Term, b: Term) -> Result<Env, Error> {
    let statement = Term::app(env.term("eq"), [env.term(ty), a.clone(), b]);
    env.add_definition(path("d"), statement, Term::app(env.term("eq.0"), [env.term(ty), a]), Checks::ALL)
}

#[test]
fn operations_are_linear_in_the_graph() {
    let env = prelude();
    let graph = doubled(env.term("x"), 1000);
    let closed = graph.abstract_vars(&["x".into()]).lift(1).instantiate(&[env.term("tree.0"), env.term("O")]);
    let direct = doubled(env.term("tree.0"), 1000);
    assert!(closed == direct && closed.digest() == direct.digest());
    assert!(postcard::from_bytes::<Term>(&postcard::to_stdvec(&closed).unwrap()).unwrap() == direct);
    let redex = doubled(env.term("((fun (t tree) t) tree.0)"), 1000);
    assert!(normalize(&env, &redex).unwrap() == direct);
    prove_equal(&env, "tree", redex, direct).unwrap();
}

#[test]
fn chains_of_doubling_lets_are_compared_once() {
    let env = prelude();
    let chain = |base| {
        let bind = |value, body| Term::let_in(anonymous(), env.term("tree"), value, body);
        bind(env.term(base), (0..1000).fold(Term::rel(0), |body, _| bind(doubled(Term::rel(0), 1), body)))
    };
    prove_equal(&env, "tree", chain("tree.0"), chain("((fun (t tree) t) tree.0)")).unwrap();
    refused!(prove_equal(&env, "tree", chain("tree.0"), chain("(tree.1 tree.0 tree.0)")), Error::Mismatch { .. });
}

#[test]
fn deep_terms_need_no_deep_stack() {
    let env = prelude();
    let successor = env.term("S");
    let deep = (0..100_000).fold(env.term("O"), |term, _| Term::app(successor.clone(), [term]));
    assert!(normalize(&env, &deep).unwrap() == deep);
    prove_equal(&env, "nat", deep, env.term("100000")).unwrap();
}

#[test]
fn long_nests_of_binders_are_checked_in_one_pass() {
    let (env, depth) = (prelude(), 20_000);
    let nest = |bind: fn(Name, Term, Term) -> Term, body| {
        (0..depth).fold(body, |body, _| bind(anonymous(), env.term("nat"), body))
    };
    let proof = nest(Term::lambda, Term::app(env.term("eq.0"), [env.term("nat"), Term::rel(depth - 1)]));
    let statement =
        nest(Term::pi, Term::app(env.term("eq"), [env.term("nat"), Term::rel(depth - 1), Term::rel(depth - 1)]));
    assert!(infer(&env, &proof).unwrap() == statement);
    env.add_definition(path("d"), statement, proof, Checks::ALL).unwrap();
}

#[test]
fn long_computations_finish() {
    prelude().check("(eq.0 nat 40000)", "(eq nat (mul 200 200) 40000)").unwrap();
}

#[test]
fn equal_heads_are_compared_before_unfolding_but_not_for_ever() {
    let env = prelude().define("first", "(-> nat nat nat)", "(fun (a nat) (b nat) a)").unwrap();
    let equal = |a, b| convertible(&env, &env.term(a), &env.term(b), Relation::Equal);
    assert_eq!(equal("(mul 1000000000000 (add 1 1))", "(mul 1000000000000 2)"), Ok(true));
    assert_eq!(equal("(first O (mul 1000000000000 O))", "(first O O)"), Ok(true));
}

#[test]
fn a_failure_beneath_equal_heads_is_not_repeated() {
    let env = prelude().define("wrap", "(-> nat nat)", "(fun (n nat) (S n))").unwrap();
    let nest = |base| (0..200).fold(env.term(base), |term, _| Term::app(env.term("wrap"), [term]));
    assert_eq!(convertible(&env, &nest("x"), &nest("y"), Relation::Equal), Ok(false));
}
