//! Files that start alike share their tables, and no others do.

use super::*;

/// A library that declares `x`.
fn library(unit: &str, required: &[&Arc<Library>]) -> Arc<Library> {
    let mut state = file(unit);
    required.iter().for_each(|library| state.require_and(ImportKind::Import, library));
    state.proposition("x");
    state.finish().unwrap()
}

fn importing(start: &State, unit: &str, libraries: &[&Arc<Library>]) -> State {
    let mut state = start.start_file(unit.into(), Dialect::V8_16).unwrap();
    libraries.iter().for_each(|library| state.require_and(ImportKind::Import, library));
    state
}

#[test]
fn the_same_imports_give_the_very_same_tables() {
    let (start, a, b) = (file("Prelude"), library("A", &[]), library("B", &[]));
    let [one, two] = ["One", "Two"].map(|unit| importing(&start, unit, &[&a, &b]));
    assert!(one.tables.modules.ptr_eq(&two.tables.modules));
    assert_eq!([one.locate("x"), importing(&start, "Three", &[&b, &a]).locate("x")], ["B.x", "A.x"]);
}

#[test]
fn a_file_keeps_what_it_has_declared_before_an_import() {
    let (start, a) = (file("Prelude"), library("A", &[]));
    importing(&start, "One", &[&a]);
    let mut state = importing(&start, "Two", &[]);
    state.proposition("own");
    state.require_and(ImportKind::Import, &a);
    assert_eq!(["own", "x"].map(|name| state.locate(name)), ["Two.own", "A.x"]);
    assert_eq!(importing(&start, "Three", &[&a]).locate("own"), "?");
}

#[test]
fn a_library_that_was_loaded_for_another_is_not_imported_with_it() {
    let (start, a) = (file("Prelude"), library("A", &[]));
    importing(&start, "One", &[&a]);
    let mut state = importing(&start, "Two", &[]);
    state.require(library("B", &[&a])).unwrap();
    assert_eq!(["x", "A.x", "B.x"].map(|name| state.locate(name)), ["?", "A.x", "B.x"]);
}
