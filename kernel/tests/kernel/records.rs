//! What a door records of a declaration. An audit knows nothing else.

use crate::notation::*;
use quod_kernel::*;

#[test]
fn a_match_and_a_numeral_mention_their_type() {
    let env = prelude().define("void", "Prop", "False").unwrap().define("number", "Set", "nat").unwrap();
    let mentions = |body, ty| env.check(body, ty).unwrap().constant(path("checked")).unwrap().dependencies().clone();
    assert_eq!(mentions("3", "number").paths, ["nat", "number"].map(path));
    let absurd = "(fun (v void) (match False (fun (_ void) void) v))";
    assert_eq!(mentions(absurd, "(-> void void)").paths, ["False", "void"].map(path));
}

#[test]
fn a_variable_records_what_it_mentions_and_what_it_bypasses() {
    let (env, checks) = (prelude(), Checks { universes: false, ..Checks::ALL });
    let env = env.add_variable("x".into(), Term::set(), Some(env.term("(-> nat Set)")), checks).unwrap();
    let variable = env.variable("x".into()).unwrap();
    assert_eq!(variable.dependencies().paths, [path("nat")]);
    assert_eq!(variable.bypasses(), Bypasses { universes: true, ..Bypasses::default() });
}

#[test]
fn a_check_that_is_off_but_passes_is_not_bypassed() {
    let (env, checks) = (prelude(), Checks { guard: false, positivity: false, universes: false });
    let env = env.add_definition(path("d"), env.term("Type1"), env.term("Type0"), checks).unwrap();
    assert_eq!(env.constant(path("d")).unwrap().bypasses(), Bypasses::default());
}

#[test]
fn a_definition_is_higher_than_all_that_it_mentions() {
    let env = prelude().axiom("a", "nat").unwrap();
    assert_eq!(["a", "add", "mul"].map(|name| env.constant(path(name)).unwrap().height()), [0, 1, 2]);
}

#[test]
fn a_type_is_a_template_only_if_it_is_declared_in_type() {
    let env = prelude();
    assert_eq!(["list", "nat"].map(|name| env.inductive(path(name)).unwrap().is_template()), [true, false]);
}
