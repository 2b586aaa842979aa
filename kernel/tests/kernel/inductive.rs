//! The side conditions of inductive declarations.

use crate::notation::*;
use crate::refused;
use quod_kernel::*;

#[test]
fn arities_and_constructors_have_their_form() {
    let env = prelude();
    refused!(env.data(0, ""), Error::EmptyBlock);
    refused!(env.data(0, "(t nat)"), Error::NotAnArity { .. });
    refused!(env.data(1, "(t Set)"), Error::Parameters(_));
    refused!(env.data(1, "(a (-> nat Set)) (b (-> bool Set))"), Error::Parameters(_));
    refused!(env.data(1, "(t (-> nat Set) (c (-> bool (t O))))"), Error::Parameters(_));
    refused!(env.data(1, "(t (-> nat Set) (c (-> nat (t O))))"), Error::Conclusion { .. });
    refused!(env.data(0, "(t Prop (c False))"), Error::Conclusion { .. });
    refused!(env.data(0, "(a Prop (c b)) (b Prop)"), Error::Conclusion { .. });
    refused!(env.data(0, "(t Set (c (-> O t)))"), Error::NotAType { .. });
    refused!(env.data(0, "(a Set (c a)) (b Set (c b))"), Error::DuplicateName(_));
    refused!(env.data(0, "(a Set) (a Set)"), Error::DuplicatePath(_));
    refused!(env.data(0, "(a Set) (b (-> a Set))"), Error::UnknownGlobal(_));
}

#[test]
fn a_type_is_not_empty_within_its_own_constructors() {
    let field = "((fun (_ (-> t False)) True) (fun (x t) (match t (fun (_ t) False) x)))";
    refused!(prelude().data(0, &format!("(t Prop (c (-> {field} t)))")), Error::UnknownGlobal(_));
}

fn containers() -> Env {
    let not = "(fun (X Prop) (-> X False))";
    let flip = "(here (forall (A Prop) (-> A (flip A)))) (next (forall (A Prop) (-> (flip (not A)) (flip A))))";
    let env = prelude().define("not", "(-> Prop Prop)", not).unwrap().axiom("F", "(-> Prop Prop)").unwrap();
    let declarations = [
        (0, "(indexed (-> Prop Prop) (c (forall (A Prop) (-> A (indexed A)))))"),
        (1, "(negative (-> Prop Prop) (c (forall (A Prop) (-> (not A) (negative A)))))"),
        (1, "(wrapped (-> Prop Prop) (c (forall (A Prop) (-> (negative A) (wrapped A)))))"),
        (1, "(one (-> Prop Prop) (c (forall (A Prop) (-> A (one A))))) (another (-> Prop Prop))"),
        (1, &format!("(flip (-> Prop Prop) {flip})")),
        (1, "(some (-> (-> nat Prop) Prop) (c (forall (P (-> nat Prop)) (n nat) (-> (P n) (some P)))))"),
        (
            1,
            "(left (-> Prop Prop) (c (forall (A Prop) (-> (right A) (left A))))) (right (-> Prop Prop) (d (forall (A Prop) (-> (not A) (right A)))))",
        ),
    ];
    declarations.iter().fold(env.axiom("b", "bool").unwrap(), |env, (count, text)| env.data(*count, text).unwrap())
}

#[test]
fn strictly_positive_fields_are_accepted() {
    let env = containers();
    for field in [
        "((fun (X Prop) (F True)) t)",
        "(-> nat t)",
        "(or t (or True t))",
        "(some (fun (n nat) t))",
        "((fun (X Prop) True) (not t))",
    ] {
        env.data(0, &format!("(t Prop (c (-> {field} t)))")).unwrap();
    }
    env.data(0, "(t Set (c (-> (list (list (prod t nat))) t)))").unwrap();
}

#[test]
fn other_occurrences_are_refused() {
    let env = containers();
    let fields = [
        "(-> t False)",
        "(-> (-> t False) False)",
        "(not t)",
        "(F t)",
        "(or True (not t))",
        "(indexed t)",
        "(negative t)",
        "(wrapped t)",
        "(or True (or True (not t)))",
        "(one t)",
        "((fix (g 0 (-> bool Prop) (fun (x bool) (not t)))) b)",
        "(flip t)",
        "(left t)",
        "(eq Prop t True)",
        "(some (fun (n nat) (not t)))",
        "(match bool (fun (_ bool) Prop) b (not t) True)",
    ];
    for field in fields {
        refused!(env.data(0, &format!("(t Prop (c (-> {field} t)))")), Error::Positivity { .. });
    }
    refused!(env.data(0, "(a Prop (c (-> (not z) a))) (z Prop (d (-> a z)))"), Error::Positivity { .. });
    refused!(env.data(0, "(t (-> Prop Prop) (c (-> (t (t True)) (t False))))"), Error::Positivity { .. });
    refused!(env.data(0, "(t (-> Prop Prop) (c (t (t True))))"), Error::Positivity { .. });
}

#[test]
fn a_bypass_of_positivity_is_recorded() {
    let env = prelude();
    let bypassed = |text| {
        let env = env.add_inductive(env.entry(0, text), Checks { positivity: false, ..Checks::ALL }).unwrap();
        let ty = env.inductive(path("t")).unwrap();
        assert!(ty.is_recursive());
        ty.bypasses().positivity
    };
    assert!(bypassed("(t Prop (c (-> (-> t False) t)))"));
    assert!(!bypassed("(t Prop (c (-> t t)))"));
}

#[test]
fn a_declaration_is_described() {
    let env = containers();
    let describe = |name| {
        let ty = env.inductive(path(name)).unwrap();
        (
            ty.parameter_count(),
            ty.uniform_parameter_count(),
            ty.index_count(),
            ty.is_recursive(),
            ty.large_elimination(),
        )
    };
    assert_eq!(describe("eq"), (2, 2, 1, false, true));
    assert_eq!(describe("list"), (1, 1, 0, true, true));
    assert_eq!(describe("flip"), (1, 0, 0, true, false));
    assert_eq!(env.inductive(path("left")).unwrap().dependencies().paths, [path("not")]);
}
