//! `==` on terms answers for conversion and for the tables of checked terms, so a hash must never decide it.

use crate::notation::*;
use quod_kernel::*;
use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

/// Two names that `build` takes to terms of one hash. A term has 32 bits of it, so some 80,000 names hold such a pair.
fn colliding(build: impl Fn(Name) -> Term) -> [Term; 2] {
    let (state, mut seen) = (RandomState::new(), HashMap::new());
    let mut terms = (0..).map(|number| build(format!("x{number}").into()));
    terms.find_map(|term| Some([seen.insert(state.hash_one(&term), term.clone())?, term])).unwrap()
}

/// `?` stands in each place that a node can have.
pub const PLACES: [&str; 15] = [
    "?",
    "(? a)",
    "(f ? a)",
    "(f a ?)",
    "(fun (x ?) a)",
    "(forall (x a) ?)",
    "(let x ? a a)",
    "(let x a ? a)",
    "(let x a a ?)",
    "(match nat ? a a a)",
    "(match nat a ? a a)",
    "(match nat a a a ?)",
    "(fix (f 0 ? a))",
    "(fix (f 0 a ?))",
    "(fix (f 0 a a) (g 0 a ?))",
];

#[test]
fn terms_of_one_hash_differ_wherever_their_parts_do() {
    let (env, parts) = (Env::new(UNIT.into()), colliding(Term::var));
    for place in PLACES {
        let [first, second] = parts.clone().map(|part| env.term(place).substitute_vars(&[("?".into(), part)]));
        assert_ne!(first, second, "{place}");
        assert_ne!(first.digest(), second.digest(), "{place}");
    }
    let large = parts.clone().map(|part| Term::app(part, vec![Term::prop(); 100]));
    assert_ne!(large[0].clone(), large[1].clone());
    let [first, second] = parts.map(|part| Instance::new(vec![part]));
    assert_ne!(first, second);
    assert_ne!(Term::evar(EvarId(0), first), Term::evar(EvarId(0), second));
}

#[test]
fn constructors_of_one_hash_and_one_index_differ_by_their_type() {
    let [first, second] = colliding(|name| Term::construct(path(&name), 0));
    assert_ne!(first, second);
}

#[test]
fn terms_that_are_built_alike_are_equal() {
    let env = prelude();
    for text in PLACES.map(|place| place.replace('?', "(add 12 (S O))")) {
        assert_eq!(env.term(&text), env.term(&text));
    }
    assert_eq!(Instance::new(vec![env.term("x")]), Instance::new(vec![env.term("x")]));
}

#[test]
fn open_evars_differ_by_their_name_and_their_instance() {
    let env = Env::new(UNIT.into());
    let at = |evar, index| {
        let hole = Term::evar(EvarId(evar), Instance::new(vec![Term::rel(index)]));
        Term::lambda(anonymous(), Term::set(), Term::lambda(anonymous(), Term::set(), hole))
    };
    for other in [at(1, 0), at(0, 1)] {
        assert_eq!(convertible(&env, &at(0, 0), &other, Relation::Equal), Ok(false));
    }
}

/// Spellings are compared without their hashes once they have variables.
#[test]
fn open_terms_differ_wherever_their_parts_do() {
    let env = Env::new(UNIT.into());
    let differ = |first: &str, second: &str| {
        let [first, second] = [first, second].map(|text| env.term(&format!("(fun (a Set) (g a {text}))")));
        convertible(&env, &first, &second, Relation::Equal) == Ok(false)
    };
    for place in PLACES.iter().filter(|place| !place.starts_with("(let")) {
        assert!(differ(&place.replace('?', "u"), &place.replace('?', "v")), "{place}");
    }
    assert!(differ("(let x a u (x a))", "(let x a v (x a))") && differ("(let x a a u)", "(let x a a v)"));
    assert!(differ("(match nat a a a a)", "(match bool a a a a)"));
    assert!(differ("(match nat a a a a)", "(match nat a a a)"));
    assert!(differ("(fix (f 0 a a))", "(fix (f 1 a a))"));
    assert!(differ("(fix (f 0 a a))", "(fix (f 0 a a) (g 0 a a))"));
    assert!(differ("(f a)", "(f a a)"));
}
