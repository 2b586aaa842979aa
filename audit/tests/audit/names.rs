//! Full names denote one declaration, and those of the library never one of the project's.

use crate::notation::*;
use crate::project::*;
use quod_audit::{Development, Unresolved};
use quod_kernel::Path;

#[test]
fn a_name_of_the_library_is_never_the_projects() {
    let impostor = file("Coq.Init", &[], "axiom Datatypes.add : False; axiom own : False");
    let development = Development::new(vec![&impostor]);
    let (real, fake) = (Path::new(DATATYPES, "add"), Path::new("Coq.Init", "Datatypes.add"));
    for root in ["Coq", "Stdlib", "Corelib"] {
        assert_eq!(development.resolve(&format!("{root}.Init.Datatypes.add")), Ok(real));
    }
    assert_eq!(development.resolve("Coq.Init.own"), Err(Unresolved::Unknown));
    assert_eq!(development.resolve("project:Coq.Init.Datatypes.add"), Ok(fake));
    assert_eq!(development.spelling(real), "Coq.Init.Datatypes.add");
    assert_eq!(development.spelling(fake), "project:Coq.Init.Datatypes.add");
}

#[test]
fn a_name_with_two_readings_denotes_neither() {
    let (outer, inner) = (file("A", &[], "axiom B.x : nat; data 0 (t Set)"), file("A.B", &[], "axiom x : nat"));
    let development = Development::new(vec![&outer, &inner]);
    assert_eq!(development.resolve("A.B.x"), Err(Unresolved::Ambiguous(vec!["A:B.x".into(), "A.B:x".into()])));
    assert_eq!(development.resolve("A.B:x"), Ok(Path::new("A.B", "x")));
    assert_eq!(development.spelling(Path::new("A", "B.x")), "A:B.x");
    assert_eq!(development.resolve("A.t"), Ok(Path::new("A", "t")));
    assert_eq!(development.resolve("A.missing"), Err(Unresolved::Unknown));
}
