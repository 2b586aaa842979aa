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
