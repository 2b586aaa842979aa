//! Terms that the kernel checks once, or compares by their spelling, are not mistaken for others that look like them.

use crate::notation::*;
use crate::refused;
use quod_kernel::*;

#[test]
fn the_same_indices_under_other_binders_are_another_application() {
    let env = prelude();
    let twice = |second: &str| format!("(fun (n nat) (let m nat (S n) (fun (k {second}) (S k))))");
    infer(&env, &env.term(&twice("nat"))).unwrap();
    refused!(infer(&env, &env.term(&twice("bool"))), Error::Mismatch { .. });
}

#[test]
fn a_local_definition_has_its_declared_type_even_where_its_value_has_passed() {
    let env = prelude();
    let twice = |sort: &str| format!("(fun (f (-> Set nat)) (A Set) (add (f A) (let B {sort} A (f B))))");
    infer(&env, &env.term(&twice("Set"))).unwrap();
    assert!(infer(&env, &env.term(&twice("Type0"))).is_err());
}

#[test]
fn equal_spellings_in_different_scopes_are_different_terms() {
    let env = prelude();
    let proof = "(fun (P (-> nat Prop)) (m nat) (h (P m)) (n nat) h)";
    let claim = |last: &str| format!("(forall (P (-> nat Prop)) (m nat) (-> (P m) (forall (n nat) (P {last}))))");
    env.check(proof, &claim("m")).unwrap();
    refused!(env.check(proof, &claim("n")), Error::Mismatch { .. });
}

#[test]
fn a_bound_variable_is_not_one_of_the_scope() {
    let env = prelude();
    let proof = "(fun (m nat) (h (forall (k nat) (eq nat k m))) h)";
    let claim =
        |sides: &str| format!("(forall (m nat) (-> (forall (k nat) (eq nat k m)) (forall (k nat) (eq nat {sides}))))");
    env.check(proof, &claim("k m")).unwrap();
    for sides in ["k k", "m m", "m k"] {
        refused!(env.check(proof, &claim(sides)), Error::Mismatch { .. });
    }
}

/// The last of so many comparisons run in machines of their own.
#[test]
fn a_crowded_task_tells_variables_apart() {
    let env = prelude();
    let (term, last) = (|text| env.term(text), Term::rel(0));
    let computing = |variable: &Term| Term::app(term("add"), [term("O"), variable.clone()]);
    let chain = |element: &dyn Fn(u32) -> Term| {
        (0..20_000).fold(Term::rel(2), |rest, index| Term::app(Term::rel(3), [element(index), rest]))
    };
    let computed = chain(&|_| computing(&last));
    assert_eq!(convertible(&env, &computed, &chain(&|_| last.clone()), Relation::Equal), Ok(true));
    let other = chain(&|index| Term::rel(u32::from(index == 0)));
    assert_eq!(convertible(&env, &computed, &other, Relation::Equal), Ok(false));
}

/// No two of them are convertible, though many have the same indices at some depth.
const BODIES: [&str; 9] = [
    "(k x y)",
    "(k y x)",
    "(k x x)",
    "(g (fun (z nat) (k z y)))",
    "(g (fun (z nat) (k x y)))",
    "(g (fun (z nat) (k y y)))",
    "(g (fun (z nat) (k (S z) y)))",
    "(g (fun (z nat) (g (fun (w nat) (k (S z) y)))))",
    "(beneath (S y) y)",
];

fn with_symbols() -> Env {
    let env = prelude().axiom("k", "(-> nat nat nat)").unwrap().axiom("g", "(-> (-> nat nat) nat)").unwrap();
    let env = env.define("beneath", "(-> nat nat nat)", "(fun (a nat) (b nat) (g (fun (z nat) (k a b))))").unwrap();
    env.axiom("same", "(forall (a nat) (b nat) (-> (eq nat a b) True))").unwrap()
}

#[test]
fn different_terms_in_one_scope_are_different() {
    let env = with_symbols();
    for (a, b) in BODIES.iter().flat_map(|a| BODIES.map(|b| (*a, b))) {
        let claim = env.term(&format!("(fun (x nat) (y nat) (same {a} {b} (eq.0 nat {a})))"));
        assert_eq!(infer(&env, &claim).is_ok(), a == b, "{a} and {b}");
    }
}

#[test]
fn terms_in_two_scopes_are_convertible_exactly_if_their_normal_forms_are_equal() {
    let env = with_symbols();
    let close = |body, values| env.term(&format!("((fun (w nat) (x nat) (y nat) (S {body})) {values})"));
    let terms = Vec::from_iter(BODIES.iter().flat_map(|body| ["u u v", "u v u", "v u v"].map(|it| close(body, it))));
    let forms = Vec::from_iter(terms.iter().map(|term| (term, normalize(&env, term).unwrap())));
    for ((a, left), (b, right)) in forms.iter().flat_map(|a| forms.iter().map(move |b| (a, b))) {
        assert_eq!(convertible(&env, a, b, Relation::Equal), Ok(left == right), "{a:?} and {b:?}");
    }
}
