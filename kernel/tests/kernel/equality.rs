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
const PLACES: [&str; 15] = [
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
    let [first, second] = parts.map(|part| Instance::new(vec![part]));
    assert_ne!(first, second);
    assert_ne!(Term::evar(EvarId(0), first), Term::evar(EvarId(0), second));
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
