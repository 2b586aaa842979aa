//! What disturbs a recorded read, and what does not.

use quod_kernel::Digest;

use super::*;

/// `deep := fun binder : Prop => p`, and `top`, which mentions it.
fn fingerprint_of_top(binder: &str, axiom: &str, between: impl FnOnce(&mut State)) -> Digest {
    let mut state = file("Top");
    let proposition = state.proposition(axiom);
    let ty = Term::arrow(Term::prop(), Term::prop());
    let body = Term::lambda(binder.into(), Term::prop(), proposition);
    let deep = state.constant(header("deep"), ty.clone(), Body::Transparent(body));
    between(&mut state);
    state.constant(header("top"), ty, Body::Transparent(deep));
    state.fingerprint(&Read::Declaration(Path::new("Top", "top")))
}

#[test]
fn a_fingerprint_is_deep_and_ignores_neighbours() {
    let original = fingerprint_of_top("x", "p", |_| {});
    assert_eq!(original, fingerprint_of_top("x", "p", |state| drop(state.proposition("unrelated"))));
    assert_ne!(original, fingerprint_of_top("x", "q", |_| {}));
    assert_ne!(original, fingerprint_of_top("y", "p", |_| {}));
}

#[test]
fn a_fingerprint_ignores_opaque_proofs_and_survives_the_end_of_the_file() {
    let read = Read::Declaration(Path::new("Lib", "lemma"));
    let fingerprints = [true, false].map(|proved| {
        let mut library = file("Lib");
        let statement = library.proposition("p");
        let proof = library.constant(header("proof"), statement.clone(), Body::Axiom);
        library.constant(header("lemma"), statement, if proved { Body::Opaque(proof) } else { Body::Axiom });
        let mut state = file("Top");
        state.require(library.finish().unwrap()).unwrap();
        assert_eq!(state.fingerprint(&read), library.fingerprint(&read));
        state.fingerprint(&read)
    });
    assert_eq!(fingerprints[0], fingerprints[1]);
    assert_ne!(fingerprints[0], file("Top").fingerprint(&read));
}

#[test]
fn a_miss_is_recorded_and_disturbed_by_that_name_alone() {
    let (before, monitor) = (file("Top"), Monitor::recording(Interrupt::default()));
    let world = World::new(&before, &monitor);
    assert!(!world.reserves("H".into()));
    let stands = |after: &State| world.reads().iter().all(|read| before.fingerprint(read) == after.fingerprint(read));
    let mut after = before.clone();
    after.proposition("other");
    assert!(stands(&after));
    after.proposition("H");
    assert!(!stands(&after));
}

#[test]
fn an_interrupt_is_a_limit_and_stays_in_force() {
    let monitor = Monitor::new(Interrupt { cancelled: Some(Arc::new(|| true)), ..Interrupt::default() });
    for _ in 0..2 {
        assert_eq!(monitor.check_interrupt().unwrap_err().code, crate::Code::Limit);
    }
}
