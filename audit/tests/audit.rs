//! Audits of environments that are built by hand.

use quod_audit::{Audit, Proof, Reason, Subject};
use quod_kernel::{Checks, Env, InductiveEntry, InductiveTypeEntry, Path, Term};
use rustc_hash::FxHashMap;

fn path(name: &str) -> Path {
    Path::new("Test", name)
}

fn constant(name: &str) -> Term {
    Term::constant(path(name))
}

/// `P : Prop` and `p : P` are axioms.
fn with_axioms() -> Env {
    let env = Env::new("Test".into()).add_axiom(path("P"), Term::prop(), Checks::ALL).unwrap();
    env.add_axiom(path("p"), constant("P"), Checks::ALL).unwrap()
}

fn rests_on(audit: &mut Audit, env: &Env, name: &str) -> Vec<(String, Reason)> {
    let assumptions = audit.assumptions(env, Subject::Global(path(name)));
    assumptions.iter().map(|assumption| (assumption.subject.to_string(), assumption.reason)).collect()
}

fn axiom(name: &str) -> (String, Reason) {
    (path(name).to_string(), Reason::Axiom)
}

/// An inductive type in `Prop` whose one constructor has one field.
fn wrapper(name: &str, field: Term) -> InductiveTypeEntry {
    let constructor = (format!("make_{name}").into(), Term::arrow(field, Term::ind(path(name))));
    InductiveTypeEntry { path: path(name), arity: Term::prop(), constructors: vec![constructor] }
}

fn block(types: Vec<InductiveTypeEntry>) -> InductiveEntry {
    InductiveEntry { parameter_count: 0, types, template: false, is_coinductive: false }
}

#[test]
fn a_theorem_is_an_assumption_until_it_has_a_certificate_or_a_supplied_proof() {
    let (env, promise) = with_axioms().add_theorem(path("theorem"), constant("P"), Checks::ALL).unwrap();
    let certificate = promise.fulfil(constant("p"), Checks::ALL).unwrap();
    let (proof, none) = (Proof::from(&certificate), FxHashMap::default());
    let supplied = FxHashMap::from_iter([(path("theorem"), &proof)]);
    let certified = env.add_certificate(&certificate).unwrap();

    let unproved = [axiom("P"), ("Test.theorem".into(), Reason::Unproved)];
    assert_eq!(rests_on(&mut Audit::new(&none), &env, "theorem"), unproved);
    assert_eq!(rests_on(&mut Audit::new(&supplied), &env, "theorem"), [axiom("P"), axiom("p")]);
    assert_eq!(rests_on(&mut Audit::new(&none), &certified, "theorem"), [axiom("P"), axiom("p")]);

    let subject = Subject::Global(path("theorem"));
    assert_eq!(Audit::new(&none).statement(&env, subject), Audit::new(&none).statement(&certified, subject));
    assert_ne!(Audit::new(&none).evidence(&env, subject), Audit::new(&none).evidence(&certified, subject));
    assert_eq!(Audit::new(&supplied).evidence(&env, subject), Audit::new(&none).evidence(&certified, subject));
}

#[test]
fn a_type_rests_on_the_constructors_of_its_whole_block() {
    let types = vec![wrapper("first", Term::ind(path("first"))), wrapper("second", constant("P"))];
    let env = with_axioms().add_inductive(block(types), Checks::ALL).unwrap();
    assert_eq!(rests_on(&mut Audit::new(&FxHashMap::default()), &env, "first"), [axiom("P")]);
}

#[test]
fn a_bypassed_check_reaches_what_mentions_it() {
    let liar = Term::ind(path("liar"));
    let negative = block(vec![wrapper("liar", Term::arrow(liar.clone(), liar.clone()))]);
    let env = with_axioms().add_inductive(negative, Checks { positivity: false, ..Checks::ALL }).unwrap();
    let env = env.add_definition(path("alias"), Term::prop(), liar, Checks::ALL).unwrap();
    let expected = [("Test.liar".into(), Reason::Positivity)];
    assert_eq!(rests_on(&mut Audit::new(&FxHashMap::default()), &env, "alias"), expected);
}

#[test]
fn what_the_environment_lacks_is_never_closed() {
    let expected = [("Test.missing".into(), Reason::Unproved)];
    assert_eq!(rests_on(&mut Audit::new(&FxHashMap::default()), &with_axioms(), "missing"), expected);
}

#[test]
fn a_statement_covers_the_constructors_beneath_it() {
    let statement = |field: Term| {
        let env = with_axioms().add_inductive(block(vec![wrapper("holds", field)]), Checks::ALL).unwrap();
        let env = env.add_axiom(path("claim"), Term::ind(path("holds")), Checks::ALL).unwrap();
        Audit::new(&FxHashMap::default()).statement(&env, Subject::Global(path("claim")))
    };
    assert_eq!(statement(constant("P")), statement(constant("P")));
    assert_ne!(statement(constant("P")), statement(Term::arrow(constant("P"), constant("P"))));
}

/// Each definition mentions the two before it, so the tree beneath the last is exponentially large.
#[test]
fn a_deep_development_takes_one_visit_per_declaration() {
    const DEPTH: usize = 10_000;
    let name = |number: usize| if number < 2 { "P".to_owned() } else { format!("d{number}") };
    let env = (2..=DEPTH).fold(with_axioms(), |env, number| {
        let body = Term::arrow(constant(&name(number - 1)), constant(&name(number - 2)));
        env.add_definition(path(&name(number)), Term::prop(), body, Checks::ALL).unwrap()
    });
    let (proofs, last) = (FxHashMap::default(), Subject::Global(path(&name(DEPTH))));
    let mut audit = Audit::new(&proofs);
    assert_eq!(rests_on(&mut audit, &env, &name(DEPTH)), [axiom("P")]);
    assert_ne!(audit.evidence(&env, last), audit.statement(&env, last));
}
