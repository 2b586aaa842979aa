//! Declarations that pass from one environment to another without a second check.

use crate::notation::*;
use crate::refused;
use quod_kernel::*;

#[test]
fn a_declaration_enters_an_environment_that_has_grown_beside_it() {
    let env = prelude();
    let (defined, declared) = (env.define("one", "nat", "(S O)").unwrap(), env.data(0, "(t Set (c t))").unwrap());
    let both = env.axiom("other", "nat").unwrap().transfer(&defined).unwrap().transfer(&declared).unwrap();
    both.check("(eq.0 nat (S O))", "(eq nat one (S O))").unwrap();
    both.check("t.0", "t").unwrap();
    assert!(both.transfer(&defined).is_none());
}

#[test]
fn what_it_mentions_must_be_the_very_same() {
    let env = prelude();
    let source = env.define("p", "Prop", "True").unwrap().define("proof", "p", "True.0").unwrap();
    assert!(env.transfer(&source).is_none());
    assert!(env.define("p", "Prop", "False").unwrap().transfer(&source).is_none());

    let source = env.data(0, "(t Prop (c t))").unwrap().define("proof", "t", "t.0").unwrap();
    assert!(env.data(0, "(t Prop (c (-> False t)))").unwrap().transfer(&source).is_none());

    let assume = |ty| env.add_variable("x".into(), env.term(ty), None, Checks::ALL).unwrap();
    assert!(assume("True").transfer(&assume("False").define("proof", "False", "x").unwrap()).is_none());
    assert!(env.transfer(&assume("False")).is_none());
}

#[test]
fn its_universe_constraints_come_with_it_and_must_fit() {
    let env = prelude();
    let up = env.define("up", "Type1", "Type0").unwrap();
    refused!(env.transfer(&up).unwrap().define("down", "Type0", "Type1"), Error::Universe { .. });

    // This check adds no constraint. It relies on that of `up`.
    let relying = up.define("again", "Type1", "Type0").unwrap();
    assert!(env.define("down", "Type0", "Type1").unwrap().transfer(&relying).is_none());
}

#[test]
fn neither_a_theorem_nor_what_knows_other_units_is_taken() {
    let env = prelude();
    let (stated, _) = env.add_theorem(path("t"), env.term("True"), Checks::ALL).unwrap();
    assert!(env.transfer(&stated).is_none());
    let importing = env.import(Env::new("Other".into()).seal().unwrap()).unwrap();
    assert!(env.transfer(&importing.axiom("a", "Set").unwrap()).is_none());
}
