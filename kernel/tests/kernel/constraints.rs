//! The graph of universe constraints: what it entails, what it refuses, and what a unit keeps of it.

use crate::notation::*;
use crate::refused;
use quod_kernel::*;

fn level(ordinal: u32) -> Level {
    Level::Variable(path("level"), ordinal)
}

/// `level + offset`.
fn sort(ordinal: u32, offset: u32) -> Sort {
    Sort::Type(vec![(level(ordinal), offset)].into())
}

/// Adds each `lower + gap <= upper`.
fn constrain(env: &Env, edges: &[(u32, i64, u32)]) -> Result<Env, Error> {
    let constraint = |&(lower, gap, upper)| Constraint { lower: level(lower), gap, upper: level(upper) };
    env.add_constraints(&Vec::from_iter(edges.iter().map(constraint)))
}

fn graph(edges: &[(u32, i64, u32)]) -> Result<Env, Error> {
    constrain(&Env::new(UNIT.into()), edges)
}

#[test]
fn an_environment_entails_the_weight_of_its_heaviest_path_and_no_more() {
    for edges in [[(0, 0, 2), (0, 1, 1), (1, 1, 2)], [(0, 2, 2), (0, 0, 1), (1, 0, 2)]] {
        let env = graph(&edges).unwrap();
        assert!(env.sort_le(&sort(0, 2), &sort(2, 0)) && env.sort_le(&sort(0, 3), &sort(2, 1)));
        assert!(!env.sort_le(&sort(0, 3), &sort(2, 0)) && !env.sort_le(&sort(0, 4), &sort(2, 1)));
        assert!(!env.sort_le(&sort(2, 0), &sort(0, 0)) && !env.sort_le(&sort(0, 0), &sort(3, 0)));
    }
}

#[test]
fn a_cycle_may_weigh_nothing_but_no_more() {
    let env = graph(&[(0, 0, 0), (0, 1, 1), (1, 0, 2), (2, -1, 0)]).unwrap();
    assert!(!env.sort_le(&sort(0, 2), &sort(2, 0)));
    refused!(graph(&[(0, 1, 1), (1, 0, 2), (2, 0, 0)]), Error::Universe { .. });
    refused!(graph(&[(0, 1, 0)]), Error::Universe { .. });
}

#[test]
fn a_stronger_constraint_is_not_taken_for_a_known_one() {
    refused!(graph(&[(0, 0, 1), (0, 1, 1), (1, 0, 0)]), Error::Universe { .. });
    refused!(graph(&[(0, 1, 2), (0, 1, 1), (1, 0, 0)]), Error::Universe { .. });
}

#[test]
fn a_level_goes_below_the_part_of_a_maximum_that_is_above_it_already() {
    let below_either = |env: Env| {
        let ty = Term::arrow(env.term("Type0"), Term::sort(sort(1, 0).max(&sort(2, 0))));
        let env = env.add_definition(path("d"), ty, env.term("(fun (A Type0) A)"), Checks::ALL).unwrap();
        [1, 2].map(|upper| env.sort_le(&sort(0, 0), &sort(upper, 0)))
    };
    assert_eq!(below_either(graph(&[(0, 0, 1)]).unwrap()), [true, false]);
    assert_eq!(below_either(graph(&[]).unwrap()), [false, true]);
}

#[test]
fn an_importer_is_bound_by_every_constraint_of_a_unit() {
    let unit = graph(&[(0, 1, 1), (0, 1, 2), (1, 1, 3), (2, 1, 4)]).unwrap().seal().unwrap();
    let client = Env::new("Client".into()).import(unit).unwrap();
    for (upper, lower) in [(1, 0), (2, 0), (3, 1), (4, 2)] {
        refused!(constrain(&client, &[(upper, 0, lower)]), Error::Universe { .. });
    }
    refused!(constrain(&Env::new("Client".into()), &[(0, 0, 1)]), Error::UnknownLevel(_));
}

#[test]
fn a_certificate_lists_the_inequalities_that_its_proof_relies_on() {
    let env = prelude().define("second", "(-> Type5 nat Set)", "(fun (A Type5) (n nat) nat)").unwrap();
    let env = constrain(&env, &[(0, 1, 1), (2, 1, 5), (3, 1, 5)]).unwrap().axiom("x", "(second Type2 O)").unwrap();
    let premises = |statement, proof| {
        let (_, promise) = env.add_theorem(path("t"), env.term(statement), Checks::ALL).unwrap();
        promise.fulfil(env.term(proof), Checks::ALL).unwrap().premises().to_vec()
    };
    assert_eq!(premises("Type1", "Type0"), [(sort(0, 1), sort(1, 0))]);
    assert_eq!(premises("Type1", "(let A Type1 True nat)"), []);
    // Comparing the arguments of `second` makes two levels equal, fails, and takes that back.
    assert_eq!(premises("(second Type3 1)", "(let A Type1 Type0 x)"), [(sort(0, 1), sort(1, 0))]);
}
