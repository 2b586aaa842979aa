//! Operations on terms.

use crate::equality::PLACES;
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
    assert_eq!(Term::rel(1).abstract_vars(&["x".into(), "y".into(), "z".into()]), Term::rel(4));
}

#[test]
fn substitution_avoids_capture_and_flattens_applications() {
    let substituted = term("(fun (z A) (f z))").substitute_vars(&[("f".into(), Term::app(term("g"), [Term::rel(0)]))]);
    assert_eq!(substituted, Term::lambda(anonymous(), term("A"), Term::app(term("g"), [Term::rel(1), Term::rel(0)])));
    let function = term("(fun (a A) (let b A (g a) (fun (c A) (f b c))))");
    assert_eq!(function.apply_beta(&[term("x"), term("y"), term("z")]), term("(f (g x) y z)"));
    assert_eq!(term("(fun (f A) f)").apply_beta(&[term("(fun (x A) x)"), term("y")]), term("y"));
    let first = term("(fix (f 0 A (h f g)) (g 0 A g))");
    let Kind::Fix(block, _) = first.kind() else { panic!() };
    assert_eq!(first.unfold_fix(), Term::app(term("h"), [first.clone(), Term::fix(block.clone(), 1)]));
    assert_eq!(term("(let x A v (-> A Set))").with_final_sort(Sort::Prop), term("(let x A v (-> A Prop))"));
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

#[test]
fn every_level_variable_is_renamed_and_set_is_not() {
    let renamed = Level::Variable(path("level"), 1);
    assert_eq!(term("(f Set (fun (A Type0) Prop))").map_levels(|_| renamed), term("(f Set (fun (A Type1) Prop))"));
    let sort = |level| Sort::of_level(level).max(&Sort::set().successor());
    assert_eq!(sort(Level::Variable(path("level"), 0)).map_levels(|_| renamed), sort(renamed));
    assert!(term("(f Type0)").has_level() && !term("(f Set)").has_level());
}

#[test]
fn an_evar_has_the_variables_of_its_instance() {
    let evar = |value| Term::app(term("f"), [Term::evar(EvarId(0), Instance::new(vec![value]))]);
    assert_eq!(evar(Term::rel(0)).instantiate_one(&term("x")), evar(term("x")));
    assert!(evar(Term::prop()).has_evar() && !term("(f x)").has_evar());
    assert!(term("(Set x)").has_var() && !term("Set").has_var());
}

#[test]
fn errors_show_terms_sorts_and_paths() {
    let env = prelude();
    let message = |body, ty| env.check(body, ty).err().unwrap().to_string();
    assert_eq!(
        message("Type0", "Type0"),
        "universe inconsistency: cannot enforce Type@{Test.level.u0+1} <= Type@{Test.level.u0}"
    );
    assert_eq!(
        message("(fun (n nat) (add n 2))", "Prop"),
        "(fun n : nat, (add #0 2)) has type (forall n : nat, nat) while it is expected to have type Prop"
    );
    assert_eq!(Path::new("A.B", "M.x").base(), "x");
}

#[test]
fn substitution_reaches_every_place() {
    for place in PLACES {
        let substituted = term(place).substitute_vars(&[("?".into(), term("(h u)"))]);
        assert_eq!(substituted, term(&place.replace('?', "(h u)")), "{place}");
    }
    let both = [("f".into(), term("(g u)")), ("x".into(), term("v"))];
    assert_eq!(term("(f x)").substitute_vars(&both), term("(g u v)"));
}

#[test]
fn of_two_equal_names_the_later_counts() {
    assert_eq!(term("x").abstract_vars(&["x".into(), "x".into()]), Term::rel(0));
    assert_eq!(term("x").substitute_vars(&[("x".into(), term("u")), ("x".into(), term("v"))]), term("v"));
}

#[test]
fn a_search_enters_a_large_shared_node() {
    let large = Term::app(term("f"), [Term::rel(1), term("x")].into_iter().chain(vec![Term::prop(); 100]));
    let holder = Term::app(Term::rel(2), [large.clone()]);
    assert!(large.is_large_and_shared() && holder.mentions_var("x".into()));
    assert_eq!([0, 1, 2, 3].map(|index| holder.uses_rel(index)), [false, true, true, false]);
}

#[test]
fn serialisation_keeps_every_node_and_refuses_a_malformed_one() {
    let evar = Term::evar(EvarId(1), Instance::new(vec![term("12")]));
    for original in PLACES.map(|place| term(place).substitute_vars(&[("?".into(), evar.clone())])) {
        assert_eq!(postcard::from_bytes(&postcard::to_stdvec(&original).unwrap()), Ok(original));
    }
    let highest_index = [1, 0, 0xff, 0xff, 0xff, 0xff, 0x0f, 0];
    let fixpoint_without_children = [1, 12, 1, 1, b'f', 0, 0, 0];
    for bytes in [highest_index, fixpoint_without_children] {
        assert_eq!(postcard::from_bytes::<Term>(&bytes), Err(postcard::Error::SerdeDeCustom));
    }
}
