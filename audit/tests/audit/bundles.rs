//! Environments that go through a bundle, and what its verification finds. `src/bundle/tests.rs` has damaged ones.

use crate::notation::*;
use crate::project::*;
use quod_audit::Reason;
use quod_audit::bundle::{Bundle, Cause, Content, Limits, Member, ReadError, Record, Unit, Verification};
use quod_kernel::{Bypasses, Checks, Env, Error, Path, Term};
use std::time::Duration;

pub const LIMITS: Limits = Limits { jobs: 1, timeout: Duration::MAX, memory: usize::MAX, has_jets: true };

fn record(path: Path, content: &Content, checks: Checks) -> Record<'static> {
    let paths =
        if let Content::Block(entry) = content { entry.types.iter().map(|ty| ty.path).collect() } else { vec![path] };
    Record::new(paths.into_iter().map(|path| Member { path, kind: "any".into(), line: 1 }).collect(), content, checks)
}

/// The named declarations of an environment, in this order, as a unit.
pub fn unit(env: &Env, imports: &[&str], names: &str) -> Unit<'static> {
    let records = names.split_whitespace().map(|name| {
        let path = Path::new(&env.unit(), name);
        let (content, checks) = Content::of(env, path, None).unwrap();
        record(path, &content, checks)
    });
    let imports = imports.iter().map(|&name| name.into()).collect();
    Unit { name: env.unit(), source: "File.v".into(), imports, records: records.collect() }
}

pub fn theorem(path: Path, ty: Term, proof: Term) -> Record<'static> {
    record(path, &Content::Theorem { ty, proof: Some(proof) }, Checks::ALL)
}

/// The units after what they need of the library.
pub fn bundle(units: Vec<Unit<'static>>) -> Bundle<'static> {
    let library = unit(&prelude_in(DATATYPES), &[], "True False bool nat eq or list prod tree pred add mul sub");
    Bundle { units }.with_library(Bundle { units: vec![library, unit(&file("Coq.Unused", &[], ""), &[], "")] }).unwrap()
}

fn causes(bundle: &Bundle, limits: Limits) -> Vec<(String, Cause)> {
    Verification::new(bundle, limits).refusals().iter().map(|it| (it.name.clone(), it.cause.clone())).collect()
}

#[test]
fn a_bundle_takes_from_the_library_exactly_what_it_mentions() {
    let env = project("def it : nat := (mul 1 1); def case : Prop := (match True (fun (_ True) Prop) True.0 False)");
    let bundle = bundle(vec![unit(&env, &[DATATYPES], "it case")]);
    let names = Vec::from_iter(bundle.records().map(|record| record.first().path.local.as_str()));
    assert_eq!((bundle.units.len(), names), (2, vec!["True", "False", "nat", "add", "mul", "it", "case"]));
    assert_eq!(causes(&bundle, LIMITS), []);
}

#[test]
fn a_match_and_a_numeral_need_their_types_from_the_library() {
    let env = project("");
    let records = vec![theorem(path("it"), Term::prop(), env.term("(match False Prop 3)"))];
    let bundle = bundle(vec![Unit { records, ..unit(&env, &[DATATYPES], "") }]);
    assert_eq!(Vec::from_iter(bundle.records().map(|record| record.first().path.local)), ["False", "nat", "it"]);
    assert_eq!(Verification::new(&bundle, LIMITS).proofs_accepted(), 0);
}

#[test]
fn a_record_gives_back_its_terms() {
    let env = project("codata 0 (stream Set (next (-> stream stream)))");
    let texts = [
        "(let x Type3 (forall (A Set) (-> A Prop)) (match bool x 300 (add 1 O) nat.1))",
        "(fix (f 1 nat g) (g 0 bool (fun (x nat) f)))",
        "(fix (f co stream (stream.0 f)))",
    ];
    for term in texts.map(|text| env.term(text)) {
        let (content, _) = theorem(path("it"), Term::prop(), term.clone()).content().unwrap();
        assert_eq!(content.terms(), [&Term::prop(), &term]);
    }
}

#[test]
fn verification_finds_every_assumption_again() {
    let script = format!(
        "axiom a : nat; unchecked def b : (-> nat nat) := {LOOP}; unchecked data 0 (c Prop (make (-> (-> c False) c)));
         unchecked def d : Set := Set; codata 0 (e Set (next (-> e e))); def f : e := (fix (g co e (e.0 g)))"
    );
    let mut unit = unit(&project(&script), &[DATATYPES], "a b c d e f");
    unit.records.push(theorem(path("g"), project("").term("True"), project("").term("True.0")));
    let bundle = bundle(vec![unit]);
    let verification = Verification::new(&bundle, LIMITS);
    assert_eq!((verification.refusals(), verification.proofs_accepted()), (&[][..], 1));
    let own = verification.standings(false).into_iter().filter(|it| it.member.path.unit == UNIT);
    let reasons = Vec::from_iter(own.map(|it| it.assumptions.first().map(|assumption| assumption.reason)));
    let expected = [Reason::Axiom, Reason::Guard, Reason::Positivity, Reason::Universes].map(Some);
    assert_eq!(reasons, [&expected[..], &[None; 3]].concat());
}

#[test]
fn a_record_asks_for_each_check_that_its_statement_and_its_proof_pass() {
    let env = project("theorem it : True");
    let checks = |bypasses| Content::of(&env, path("it"), Some((env.term("True.0"), bypasses))).unwrap().1;
    assert_eq!(checks(Bypasses::default()), Checks::ALL);
    assert_eq!(checks(Bypasses { guard: true, positivity: true, universes: true }), UNCHECKED);
    assert!(Content::of(&env, path("it"), None).is_none());
}

#[test]
fn a_check_that_passes_its_limit_is_refused() {
    let env = project("");
    let slow = theorem(path("slow"), env.term("(eq nat (sub 2000 2000) O)"), env.term("(eq.0 nat O)"));
    let bundle = bundle(vec![Unit { records: vec![slow], ..unit(&env, &[DATATYPES], "") }]);
    assert_eq!(causes(&bundle, Limits { timeout: Duration::from_secs(3600), ..LIMITS }), []);
    for limits in [Limits { timeout: Duration::ZERO, ..LIMITS }, Limits { memory: 0, ..LIMITS }] {
        assert_eq!(causes(&bundle, limits), [("Test.slow".into(), Cause::Limit)]);
    }
}

#[test]
fn the_universes_of_two_proofs_must_agree_once_a_unit_imports_both() {
    let base = file("Base", &[], "");
    let proving = |name: &str, ty, proof| Unit {
        records: vec![theorem(Path::new(name, "it"), base.term(ty), base.term(proof))],
        ..unit(&file(name, &[], ""), &["Base"], "")
    };
    let mut units = vec![unit(&base, &[], ""), proving("Up", "Type1", "Type0"), proving("Down", "Type0", "Type1")];
    assert_eq!(causes(&bundle(units.clone()), LIMITS), []);
    units.push(unit(&file("Middle", &[], ""), &["Up"], ""));
    units.push(unit(&file("Both", &[], ""), &["Middle", "Down"], ""));
    for jobs in [1, 3] {
        let found = causes(&bundle(units.clone()), Limits { jobs, ..LIMITS });
        assert!(
            matches!(&found[..], [(name, Cause::Kernel(Error::Universe { .. }))] if name == "Down.it"),
            "{found:?}"
        );
    }
}

#[test]
fn nothing_after_a_refused_declaration_has_a_standing() {
    let env = project("def first : Set := nat; def skipped : nat := O; def user : nat := skipped; def last : nat := O");
    let bundle = bundle(vec![unit(&env, &[DATATYPES], "first user last")]);
    assert_eq!(causes(&bundle, LIMITS), [("Test.user".into(), Cause::Kernel(Error::UnknownGlobal(path("skipped"))))]);
    assert_eq!(Verification::new(&bundle, LIMITS).standings(false).last().unwrap().member.path, path("first"));
}

#[test]
fn a_name_is_one_visible_line() {
    for name in ["", "two\nlines"] {
        let file = Bundle { units: vec![unit(&Env::new(name.into()), &[], "")] }.write();
        assert!(matches!(Bundle::read(&file), Err(ReadError::Malformed(_))), "{name}");
    }
}

#[test]
fn an_index_leaves_the_kernel_room_to_add_to_it() {
    let decodes = |index| theorem(path("it"), Term::prop(), Term::rel(index)).content().is_ok();
    assert!(decodes((1 << 30) - 1) && !decodes(1 << 30));
}
