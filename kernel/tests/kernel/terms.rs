//! Operations on terms.

use crate::notation::*;
use quod_kernel::*;

fn term(text: &str) -> Term {
    Env::new(UNIT.into()).term(text)
}

#[test]
fn abstraction_and_instantiation_are_inverse() {
    let original = term("(fun (z A) (f x y z))");
    let open = original.abstract_vars(&["x".into(), "y".into()]);
    assert_eq!(open.loose_bound(), 2);
    assert!(open.uses_rel(0) && open.uses_rel(1) && !open.lift_above(1, 1).uses_rel(1));
    assert!(original.mentions_var("x".into()) && !open.mentions_var("x".into()));
    assert_eq!(open.instantiate(&[term("x"), term("y")]), original);
    assert_eq!(open.lift(1).instantiate_one(&term("x")), open);
}

#[test]
fn substitution_avoids_capture_and_flattens_applications() {
    let substituted = term("(fun (z A) (f z))").substitute_vars(&[("f".into(), Term::app(term("g"), [Term::rel(0)]))]);
    assert_eq!(substituted, Term::lambda(anonymous(), term("A"), Term::app(term("g"), [Term::rel(1), Term::rel(0)])));
    let function = term("(fun (a A) (let b A (g a) (fun (c A) (f b c))))");
    assert_eq!(function.apply_beta(&[term("x"), term("y"), term("z")]), term("(f (g x) y z)"));
    assert_eq!(term("(fix (f 0 A (g f)))").unfold_fix(), term("(g (fix (f 0 A (g f))))"));
}

#[test]
fn what_does_not_change_keeps_its_pointer() {
    let instance = Instance::new(vec![term("x")]);
    let original = Term::app(term("f"), [Term::evar(EvarId(0), instance), term("Type0")]);
    assert!(original.lift(1).same(&original));
    assert!(original.map_levels(|level| level).same(&original));
    assert!(original.replace(|_, _| None).same(&original));
}

#[test]
fn digests_ignore_binder_names_and_serialisation_keeps_them() {
    let (first, second) = (term("(fun (x A) (f x x))"), term("(fun (y A) (f y y))"));
    assert_eq!(first.digest(), second.digest());
    assert_ne!(first.digest(), term("(forall (x A) (f x x))").digest());
    let decoded: Term = postcard::from_bytes(&postcard::to_stdvec(&second).unwrap()).unwrap();
    assert_eq!(decoded, first);
    assert!(matches!(decoded.kind(), Kind::Lambda(name, ..) if name == "y"));
}

#[test]
fn equal_universes_are_identical() {
    let [u, v] = [0, 1].map(|ordinal| Sort::of_level(Level::Variable(path("level"), ordinal)));
    assert_eq!(u.max(&v), v.max(&Sort::set()).max(&u));
    assert_eq!(u.max(&u.successor()), u.successor());
}
