//! Floating universes and template polymorphism.

use crate::notation::*;
use crate::refused;
use quod_kernel::*;

#[test]
fn no_universe_contains_itself() {
    let env = prelude();
    env.check("Type0", "Type1").unwrap();
    env.check("True", "Set").unwrap();
    refused!(env.check("Type0", "Type0"), Error::Universe { .. });
    refused!(env.check("Prop", "Set"), Error::Universe { .. });
    refused!(env.check("(forall (A Set) A)", "Set"), Error::Universe { .. });
    refused!(env.check("(fun (A Type0) A)", "(-> Type0 Set)"), Error::Universe { .. });
    refused!(env.check("nat", "Prop"), Error::Mismatch { .. });
}

#[test]
fn constraints_accumulate() {
    let env = prelude().define("a", "(-> Type0 Type1)", "(fun (A Type0) A)").unwrap();
    env.check("(fun (A Type1) A)", "(-> Type1 Type0)").unwrap();
    let env = env.define("b", "Type2", "Type1").unwrap();
    refused!(env.check("(fun (A Type2) A)", "(-> Type2 Type0)"), Error::Universe { .. });
}

#[test]
fn algebraic_sorts_can_be_upper_bounds() {
    let env = prelude();
    let level = |ordinal| Sort::of_level(Level::Variable(path("level"), ordinal));
    let below = |env: &Env, sort: Sort| {
        let ty = Term::arrow(env.term("Type0"), Term::sort(sort));
        env.add_definition(path("d"), ty, env.term("(fun (A Type0) A)"), Checks::ALL)
    };
    let above = env.define("e", "Type0", "Type1").unwrap();
    below(&above, level(1).max(&level(2))).unwrap();
    refused!(below(&above, level(1).max(&Sort::set())), Error::Universe { .. });
    let small = below(&env, Sort::set().successor()).unwrap();
    refused!(
        small.add_definition(path("f"), env.term("Type0"), Term::sort(Sort::set().successor()), Checks::ALL),
        Error::Universe { .. }
    );
}

#[test]
fn a_failed_comparison_of_arguments_leaves_no_constraint() {
    let env = prelude().define("second", "(-> Type5 nat Set)", "(fun (A Type5) (n nat) nat)").unwrap();
    let env = env.axiom("x", "(second Type0 O)").unwrap().check("x", "(second Type1 1)").unwrap();
    env.define("d", "Type1", "Type0").unwrap();
}

#[test]
fn fields_fit_in_their_type() {
    let env = prelude();
    env.data(1, "(tag (-> Set Set) (c (forall (A Set) (-> A (tag A)))))").unwrap();
    refused!(env.data(0, "(tag (-> Set Set) (c (forall (A Set) (-> A (tag A)))))"), Error::Universe { .. });
    refused!(env.data(0, "(t Type0 (c (-> Type0 t)))"), Error::Universe { .. });
    refused!(env.data(0, "(a Set (c (-> b a))) (b Type0 (d (-> Set b)))"), Error::Universe { .. });
    let env = env.data(0, "(t Type1 (sup (forall (B Type0) (-> (-> B t) t))))").unwrap();
    refused!(env.check("(t.0 t (fun (x t) x))", "t"), Error::Universe { .. });
}

#[test]
fn template_instances_follow_their_parameters() {
    let env = prelude();
    for (term, ty) in
        [("(list nat)", "Set"), ("(list True)", "Set"), ("(prod True True)", "Prop"), ("(prod True nat)", "Set")]
    {
        assert_eq!(infer(&env, &env.term(term)), Ok(env.term(ty)));
    }
    assert_eq!(infer(&env, &env.term("(prod True)")), Ok(env.term("(-> Type94 Type94)")));
    refused!(env.check("(prod nat Set)", "Set"), Error::Universe { .. });
}

#[test]
fn a_template_keeps_what_does_not_come_from_its_parameters() {
    let env = prelude().axiom("X", "Type0").unwrap();
    let instance = |fields: &str, arg: &str, sort: &str| {
        let env = env.data(1, &format!("(t (-> Type0 Type1) (c (forall (A Type0) (-> A {fields} (t A)))))")).unwrap();
        env.check(&format!("(t {arg})"), sort).is_ok()
    };
    assert!(instance("True", "True", "Prop"));
    assert!(!instance("bool", "True", "Prop"));
    assert!(instance("bool", "nat", "Set"));
    assert!(instance("(t (list A))", "nat", "Set"));
    for large in ["Set", "X", "(t Set)", "(-> Set (t A))"] {
        assert!(!instance(large, "nat", "Set"), "{large}");
    }
    let two = env.data(1, "(t (-> Type0 Type1) (c (forall (A Type0) (t A))) (d (forall (A Type0) (t A))))").unwrap();
    refused!(two.check("(t True)", "Prop"), Error::Mismatch { .. });
}

#[test]
fn a_bypass_of_universes_is_recorded() {
    let env = prelude();
    let bypassed = |body| {
        let env =
            env.add_definition(path("d"), Term::set(), env.term(body), Checks { universes: false, ..Checks::ALL });
        env.unwrap().constant(path("d")).unwrap().bypasses().universes
    };
    assert!(bypassed("Set"));
    assert!(!bypassed("nat"));
}

#[test]
fn a_template_counts_every_field_of_an_indexed_type() {
    let env = prelude().data(0, "(t (-> nat Type1) (c (-> Set (t O))))").unwrap();
    refused!(env.check("(t O)", "Set"), Error::Universe { .. });
}

#[test]
fn a_template_counts_the_sort_of_a_section_variable() {
    let env = prelude().add_variable("X".into(), prelude().term("Type0"), None, Checks::ALL).unwrap();
    refused!(env.data(0, "(t Type1 (c (-> X t)))").unwrap().check("t", "Set"), Error::Universe { .. });
}

#[test]
fn a_template_follows_a_family_of_types_and_a_parameter_after_a_let() {
    let block = "(t (let n nat O (-> (-> nat Type0) Type1)) (c (forall (P (-> nat Type0)) (-> (P O) (t P)))))";
    let env = prelude().data(1, block).unwrap();
    env.check("(t (fun (n nat) nat))", "Set").unwrap();
    refused!(env.check("(t (fun (n nat) Set))", "Set"), Error::Universe { .. });
}

#[test]
fn the_parameters_of_a_mutual_block_never_lower_its_sort() {
    let env = prelude().data(1, "(a (-> Type0 Type1) (c (forall (A Type0) (-> A (a A))))) (b (-> Type0 Type1))");
    refused!(env.unwrap().check("(a nat)", "Set"), Error::Universe { .. });
}
