//! Doors, certificates, units and images.

use crate::notation::*;
use crate::refused;
use quod_kernel::*;
use std::sync::Arc;

#[test]
fn doors_refuse_what_is_not_in_scope() {
    let env = prelude();
    let axiom = |ty| env.add_axiom(path("a"), ty, Checks::ALL);
    refused!(axiom(Term::rel(0)), Error::LooseRel);
    refused!(axiom(Term::evar(EvarId(0), Instance::new(Vec::new()))), Error::Evar(_));
    refused!(axiom(env.term("x")), Error::UnknownVariable(_));
    refused!(axiom(Term::constant(path("a"))), Error::UnknownGlobal(_));
    refused!(axiom(Term::constant(path("nat"))), Error::UnknownGlobal(_));
    let foreign = Term::sort(Sort::of_level(Level::Variable(Path::new("Other", "u"), 0)));
    refused!(axiom(Term::arrow(foreign, Term::set())), Error::UnknownLevel(_));
    refused!(env.axiom("nat", "Set"), Error::DuplicatePath(_));
    refused!(env.data(0, "(add Set)"), Error::DuplicatePath(_));
    refused!(env.add_axiom(Path::new("Other", "a"), Term::set(), Checks::ALL), Error::ForeignPath(_));
}

#[test]
fn section_variables_are_recorded_and_block_sealing() {
    let env = prelude();
    let declare = |env: &Env, value| env.add_variable("x".into(), env.term("nat"), Some(env.term(value)), Checks::ALL);
    refused!(declare(&env, "bool.0"), Error::Mismatch { .. });
    let env = declare(&env, "O").unwrap().define("d", "nat", "(pred x)").unwrap();
    let expected = Dependencies { paths: vec![path("nat"), path("pred")], variables: vec!["x".into()] };
    assert_eq!(env.constant(path("d")).unwrap().dependencies(), &expected);
    refused!(declare(&env, "O"), Error::DuplicateName(_));
    refused!(env.seal(), Error::OpenVariables);
}

#[test]
fn a_proof_sees_only_what_precedes_its_theorem() {
    let env = prelude();
    let (env, promise) = env.add_theorem(path("t"), env.term("False"), Checks::ALL).unwrap();
    let later = env.axiom("later", "False").unwrap();
    refused!(promise.fulfil(later.term("t"), Checks::ALL), Error::UnknownGlobal(_));
    refused!(promise.fulfil(later.term("later"), Checks::ALL), Error::UnknownGlobal(_));
    refused!(promise.fulfil(later.term("True.0"), Checks::ALL), Error::Mismatch { .. });
}

#[test]
fn a_certificate_is_for_one_declaration() {
    let env = prelude();
    let (honest, promise) = env.add_theorem(path("t"), env.term("True"), Checks::ALL).unwrap();
    let (other, _) = env.add_theorem(path("t"), env.term("False"), Checks::ALL).unwrap();
    let proof = env.term("True.0");
    let certificate = std::thread::spawn(move || promise.fulfil(proof, Checks::ALL)).join().unwrap().unwrap();
    assert_eq!(certificate.dependencies().paths, [path("True")]);
    assert!(honest.certificate(path("t")).is_none());
    assert!(honest.add_certificate(&certificate).unwrap().certificate(path("t")).is_some());
    refused!(other.add_certificate(&certificate), Error::ForeignCertificate(_));
}

#[test]
fn the_constraints_of_two_proofs_can_clash() {
    let prove = |env: &Env, name, proof| {
        let (env, promise) = env.add_theorem(path(name), env.term("True"), Checks::ALL).unwrap();
        let certificate = promise.fulfil(env.term(proof), Checks::ALL).unwrap();
        (env, certificate)
    };
    let (env, first) = prove(&prelude(), "a", "(let x Type1 Type0 True.0)");
    let (env, second) = prove(&env, "b", "(let x Type0 Type1 True.0)");
    let env = env.add_constraints(first.constraints()).unwrap();
    refused!(env.add_certificate(&second), Error::Universe { .. });
}

fn through_image(unit: &Unit) -> Arc<Unit> {
    let resolve = |name| unit.imports().iter().find(|import| import.name() == name).cloned();
    Unit::from_trusted_image(unit.encode().leak(), resolve).unwrap()
}

#[test]
fn imports_bring_the_units_beneath_and_all_constraints() {
    let text = prelude();
    let base = through_image(&text.define("below", "Type1", "Type0").unwrap().seal().unwrap());
    let client = |name: &str, ty, body| {
        let env = Env::new(name.into()).import(base.clone())?;
        env.add_definition(Path::new(name, "d"), text.term(ty), text.term(body), Checks::ALL)?.seal()
    };
    refused!(client("A", "Type0", "Type1"), Error::Universe { .. });
    let (first, second) = (client("A", "Type2", "Type1").unwrap(), client("B", "Type0", "Type2").unwrap());
    let env = Env::new("C".into()).import(first.clone()).unwrap().import(first).unwrap();
    assert!(env.inductive(path("nat")).is_some());
    refused!(env.import(through_image(&second)), Error::Universe { .. });
    refused!(env.import(second), Error::Universe { .. });
    refused!(env.import(text.seal().unwrap()), Error::ConflictingUnits(_));
    refused!(Env::new(UNIT.into()).import(base), Error::ConflictingUnits(_));
}

#[test]
fn an_image_keeps_declarations_and_certificates() {
    let text = prelude();
    let (env, promise) = text.add_theorem(path("t"), text.term("True"), Checks::ALL).unwrap();
    let unit = env.add_certificate(&promise.fulfil(text.term("True.0"), Checks::ALL).unwrap()).unwrap().seal().unwrap();
    let decoded = through_image(&unit);
    assert_eq!(decoded.encode(), unit.encode());
    let env = Env::new("Client".into()).import(decoded).unwrap();
    assert!(env.certificate(path("t")).unwrap().certifies(env.constant(path("t")).unwrap()));
    assert_eq!(infer(&env, &text.term("(list nat)")), Ok(Term::set()));
    assert_eq!(normalize(&env, &text.term("(add (S O) O)")), Ok(text.term("(S O)")));
    refused!(Unit::from_trusted_image(&[9], |_| None), Error::MalformedImage);
}

#[test]
fn a_long_check_can_be_interrupted() {
    let (env, interrupt, claim) = (prelude(), Arc::new(|| true), "(eq nat (mul 1000000000000 O) O)");
    refused!(env.with_interrupt(Some(interrupt.clone())).check("(eq.0 nat O)", claim), Error::Interrupted);
    let (_, promise) = env.add_theorem(path("t"), env.term(claim), Checks::ALL).unwrap();
    refused!(promise.with_interrupt(Some(interrupt)).fulfil(env.term("(eq.0 nat O)"), Checks::ALL), Error::Interrupted);
}
