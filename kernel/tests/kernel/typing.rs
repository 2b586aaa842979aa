//! The side conditions of the typing rules.

use crate::notation::*;
use crate::refused;
use quod_kernel::*;

#[test]
fn infers_dependent_types() {
    let env = prelude();
    let cases = [
        ("(fun (A Set) (x A) x)", "(forall (A Set) (-> A A))"),
        ("((fun (A Set) (x A) (y nat) (eq.0 A x)) nat O)", "(-> nat (eq nat O O))"),
        (
            "(fun (n nat) (let m nat (S n) (fun (k nat) (eq.0 nat m))))",
            "(forall (n nat) (-> nat (eq nat (S n) (S n))))",
        ),
        ("(forall (A Set) True)", "Prop"),
        ("(-> True nat)", "Set"),
        ("12", "nat"),
    ];
    for (term, ty) in cases {
        assert_eq!(infer(&env, &env.term(term)), Ok(env.term(ty)));
    }
}

#[test]
fn applications_need_a_function_and_a_fitting_argument() {
    let env = prelude();
    refused!(env.check("(O O)", "nat"), Error::NotAFunction { .. });
    refused!(env.check("(S bool.0)", "nat"), Error::Mismatch { .. });
    refused!(env.check("(list O)", "Set"), Error::Mismatch { .. });
}

#[test]
fn annotations_are_types() {
    let env = prelude();
    refused!(env.axiom("a", "O"), Error::NotAType { .. });
    refused!(env.axiom("a", "(-> O nat)"), Error::NotAType { .. });
    refused!(env.axiom("a", "(-> nat O)"), Error::NotAType { .. });
    refused!(infer(&env, &env.term("(fun (x O) x)")), Error::NotAType { .. });
    refused!(env.check("(fun (x ((fun (y nat) nat) Set)) x)", "(-> nat nat)"), Error::Mismatch { .. });
    refused!(env.check("(fun (x bool) O)", "(-> nat nat)"), Error::Mismatch { .. });
    refused!(env.check("(let x bool O O)", "nat"), Error::Mismatch { .. });
}

#[test]
fn a_let_shows_its_value_and_a_lambda_does_not() {
    let env = prelude();
    let body = "((fun (h (eq nat n O)) O) (eq.0 nat O))";
    env.check(&format!("(let n nat O {body})"), "nat").unwrap();
    refused!(env.check(&format!("((fun (n nat) {body}) O)"), "nat"), Error::Mismatch { .. });
}

#[test]
fn errors_name_local_variables() {
    let env = prelude();
    let error = env.check("(fun (A Set) (x A) (S x))", "(forall (A Set) (-> A nat))").err();
    assert_eq!(error, Some(Error::Mismatch { term: env.term("x"), actual: env.term("A"), expected: env.term("nat") }));
}

#[test]
fn matches_fit_their_type() {
    let env = prelude();
    let check = |text: &str| env.check(&format!("(match {text})"), "nat");
    check("nat (fun (_ nat) nat) O O S").unwrap();
    refused!(check("False (fun (_ False) nat) True.0"), Error::WrongScrutinee { .. });
    refused!(check("nat (fun (_ nat) nat) O O"), Error::BranchCount { .. });
    refused!(check("nat (fun (_ bool) nat) O O S"), Error::WrongMotive { .. });
    refused!(check("nat (fun (_ nat) O) O O S"), Error::WrongMotive { .. });
    refused!(check("nat nat O O S"), Error::WrongMotive { .. });
    refused!(check("nat (fun (_ nat) nat) O O O"), Error::Mismatch { .. });
    refused!(check("nat (fun (_ nat) nat) O O (fun (b bool) O)"), Error::Mismatch { .. });
}

#[test]
fn the_motive_is_instantiated_at_the_indices() {
    let env = prelude();
    let symmetry =
        "(fun (a nat) (b nat) (h (eq nat a b)) (match eq (fun (c nat) (_ (eq nat a c)) (eq nat c a)) h (eq.0 nat a)))";
    env.check(symmetry, "(forall (a nat) (b nat) (-> (eq nat a b) (eq nat b a)))").unwrap();
    refused!(env.check(symmetry, "(forall (a nat) (b nat) (-> (eq nat a b) (eq nat a b)))"), Error::Mismatch { .. });
    let fixed_index = "(fun (h (eq nat O O)) (match eq (fun (c nat) (_ (eq nat O O)) nat) h O))";
    refused!(env.check(fixed_index, "(-> (eq nat O O) nat)"), Error::WrongMotive { .. });
}

#[test]
fn let_fields_take_no_argument() {
    let env = prelude().data(0, "(t Set (make (forall (a nat) (let b nat (S a) (-> (eq nat b b) nat t)))))").unwrap();
    assert_eq!(env.inductive(path("t")).unwrap().constructors()[0].field_count, 3);
    let branch = "(fun (a nat) (let b nat (S a) (fun (h (eq nat b b)) (c nat) b)))";
    let env = env.define("middle", "(-> t nat)", &format!("(fun (x t) (match t (fun (_ t) nat) x {branch}))")).unwrap();
    env.check("(eq.0 nat 4)", "(eq nat (middle (t.0 3 (eq.0 nat 4) 7)) 4)").unwrap();
}

#[test]
fn only_singletons_leave_prop() {
    let env = prelude().data(0, "(hold Prop (make (-> Prop hold)))").unwrap();
    let eliminate = |ty: &str, head: &str, result: &str, branches: &str| {
        env.check(
            &format!("(fun (h {ty}) (match {head} (fun (_ {ty}) {result}) h {branches}))"),
            &format!("(-> {ty} {result})"),
        )
    };
    eliminate("False", "False", "nat", "").unwrap();
    eliminate("True", "True", "nat", "O").unwrap();
    eliminate("(or True True)", "or", "True", "(fun (x True) x) (fun (x True) x)").unwrap();
    refused!(eliminate("(or True True)", "or", "nat", "(fun (x True) O) (fun (x True) 1)"), Error::Elimination { .. });
    refused!(eliminate("hold", "hold", "Prop", "(fun (P Prop) P)"), Error::Elimination { .. });
}

#[test]
fn fixpoint_bodies_have_their_types() {
    let env = prelude();
    refused!(env.check("(fix (f 0 (-> nat False) (fun (n nat) n)))", "(-> nat False)"), Error::Mismatch { .. });
    let empty = Term::fix(FixBlock { functions: Box::new([]) }, 0);
    refused!(infer(&env, &empty), Error::MalformedFix);
}

#[test]
fn numerals_and_constructors_exist() {
    let env = prelude();
    for name in ["False", "bool", "tree", "list"] {
        refused!(infer(&env, &Term::numeral(path(name), 0u32.into())), Error::NotNumeric(_));
    }
    refused!(env.check("False.0", "False"), Error::UnknownConstructor(..));
}
