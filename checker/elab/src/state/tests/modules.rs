//! Names, modules and libraries.

use super::*;
use crate::Code;

/// `Lib.Base` has `x`, a local `hidden` and `M.y`.
fn base() -> Arc<Library> {
    let mut state = file("Lib.Base");
    state.proposition("x");
    state.constant(Header { local: true, ..header("hidden") }, Term::prop(), Body::Axiom);
    state.within_module("M", |state| drop(state.proposition("y")));
    stored(&state, &[])
}

#[test]
fn require_shows_qualified_names_and_import_short_ones() {
    let mut state = file("Top");
    state.require(base()).unwrap();
    let names = ["x", "Base.x", "Lib.Base.x", "ase.x", "M.y", "Base.M.y"];
    assert_eq!(names.map(|name| state.locate(name)), ["?", "Lib.Base.x", "Lib.Base.x", "?", "?", "Lib.Base.M.y"]);
    state.import(ImportKind::Import, &["Lib.Base".into()]);
    let names = ["x", "M.y", "y", "hidden", "Base.hidden"];
    assert_eq!(names.map(|name| state.locate(name)), ["Lib.Base.x", "Lib.Base.M.y", "?", "?", "Lib.Base.hidden"]);
}

#[test]
fn a_qualifier_means_the_newest_module_that_has_the_name() {
    let mut state = file("Top");
    state.require_and(ImportKind::Import, &base());
    state.within_module("M", |state| drop(state.proposition("z")));
    assert_eq!(["M.y", "M.z"].map(|name| state.locate(name)), ["Lib.Base.M.y", "Top.M.z"]);
}

#[test]
fn a_full_name_is_never_hidden() {
    let mut state = file("Top");
    state.proposition("x");
    state.within_module("Top", |state| drop(state.proposition("x")));
    assert_eq!(["Top.x", "Top.Top.x"].map(|name| state.locate(name)), ["Top.x", "Top.Top.x"]);
}

#[test]
fn exports_take_effect_at_their_place_and_imports_not_at_all() {
    let base = base();
    for (kind, declares_first, expected) in [
        (ImportKind::Export, true, ["Lib.Base.x", "Lib.Base.M.y"]),
        (ImportKind::Export, false, ["Middle.x", "Lib.Base.M.y"]),
        (ImportKind::Import, true, ["Middle.x", "?"]),
    ] {
        let mut middle = file("Middle");
        if declares_first {
            middle.proposition("x");
        }
        middle.require_and(kind, &base);
        if !declares_first {
            middle.proposition("x");
        }
        let mut state = file("Top");
        state.require_and(ImportKind::Import, &stored(&middle, &[&base]));
        assert_eq!(["x", "M.y"].map(|name| state.locate(name)), expected);
        assert_eq!(state.locate("Base.x"), "Lib.Base.x");
    }
}

#[test]
fn importing_again_brings_a_hidden_name_back() {
    let (mut state, base) = (file("Top"), base());
    state.require_and(ImportKind::Import, &base);
    let own = Global::of(&state.proposition("x")).unwrap();
    assert_eq!(state.locate("x"), "Top.x");
    state.require_and(ImportKind::Import, &base);
    assert_eq!(state.locate("x"), "Lib.Base.x");
    assert_eq!(state.look(|world| world.shortest_name(Referent::Global(own))), "Top.x");
}

#[test]
fn include_gives_second_names_and_refuses_duplicates() {
    let mut state = file("Top");
    state.require(base()).unwrap();
    state.within_module("Copy", |state| {
        state.include("Lib.Base".into()).unwrap();
        assert_eq!(state.locate("x"), "Lib.Base.x");
        assert_eq!(state.check_unused(Namespace::Term, ident("x")).unwrap_err().code, Code::DuplicateName);
        assert_eq!(state.clone().include("Lib.Base".into()).unwrap_err().code, Code::DuplicateName);
    });
    assert_eq!(["x", "Copy.x", "Copy.M.y"].map(|name| state.locate(name)), ["?", "Lib.Base.x", "Lib.Base.M.y"]);
}

#[test]
fn each_locality_reaches_as_far_as_it_says() {
    let flags = ["local", "module", "export", "global"];
    let set = |state: &State| flags.map(|flag| state.look(|world| world.flag(flag)));
    let mut library = file("Lib");
    library.within_module("M", |state| {
        state.begin_section(ident("S"));
        for (flag, locality) in
            flags.iter().zip([Locality::Local, Locality::Module, Locality::Export, Locality::Global])
        {
            state.add(Object::Flag(Name::from(flag), true), locality);
        }
        state.end_section(ident("S"), &|_| None, &Monitor::default()).unwrap();
        assert_eq!(set(state), [false, true, true, true]);
    });
    assert_eq!(set(&library), [false, false, false, true]);
    let mut state = file("Top");
    state.require_and(ImportKind::Import, &stored(&library, &[]));
    assert_eq!(set(&state), [false, false, false, true]);
    state.import(ImportKind::Import, &["Lib.M".into()]);
    assert_eq!(set(&state), [false, false, true, true]);
}

#[test]
fn a_local_change_of_info_does_not_travel_with_a_global_one() {
    let mut library = file("Lib");
    let global = Global::of(&library.proposition("x")).unwrap();
    let renamed = vec![Name::from("n")];
    library.set_info(global, &Info { opaque: true, ..Info::default() }, Locality::Local);
    library.set_info(global, &Info { opaque: true, renamed: renamed.clone(), ..Info::default() }, Locality::Global);
    let mut state = file("Top");
    state.require(stored(&library, &[])).unwrap();
    assert_eq!(*state.info(global), Info { renamed, ..Info::default() });
}

#[test]
fn a_library_required_in_a_module_stays_loaded_but_not_imported() {
    let mut state = file("Top");
    state.within_module("N", |state| state.require_and(ImportKind::Import, &base()));
    assert_eq!(["x", "Base.x"].map(|name| state.locate(name)), ["?", "Lib.Base.x"]);
    assert_eq!(state.finish().unwrap().requires().len(), 1);
}

#[test]
fn a_started_file_inherits_what_was_imported() {
    let mut prelude = file("Prelude");
    prelude.require_and(ImportKind::Import, &base());
    let mut state = prelude.start_file("Top".into(), Dialect::V9).unwrap();
    state.constant(header("proof"), Term::constant(Path::new("Lib.Base", "x")), Body::Axiom);
    assert_eq!(["x", "proof"].map(|name| state.locate(name)), ["Lib.Base.x", "Top.proof"]);
}

#[test]
fn hypotheses_avoid_own_globals_and_members_of_modules() {
    let mut state = file("Top");
    state.require_and(ImportKind::Import, &base());
    state.import(ImportKind::Import, &["Lib.Base.M".into()]);
    state.proposition("own");
    state.begin_section(ident("S"));
    state.variable("v", Term::prop(), None);
    let reserved = ["x", "y", "own", "v"].map(|name| state.look(|world| world.reserves(name.into())));
    assert_eq!(reserved, [false, true, true, false]);
}

#[test]
fn blocks_must_be_closed_in_order() {
    let mut state = file("Top");
    assert!(state.close("M").is_err());
    state.begin_module(ident("M"), None).unwrap();
    assert!(state.close("N").is_err());
    assert!(state.finish().is_err());
    state.close("M").unwrap();
    assert_eq!(state.begin_module(ident("M"), None).unwrap_err().code, Code::DuplicateName);
}

#[test]
fn an_unknown_name_gets_near_names_and_its_library() {
    let (mut state, base) = (file("Top"), base());
    state.proposition("progress");
    let notes = |name| {
        let mut error = state.look(|world| world.unknown_name(&Qualid::from_dotted(name, Span::default()), &[]));
        state.add_suggestions(&mut error, &|name| base.defines(name).then(|| base.name()));
        error.notes.join(" ")
    };
    assert_eq!(notes("porgress"), "Did you mean `progress`?");
    assert_eq!(notes("M.y"), "`Require Import Lib.Base.` would bring it.");
    assert_eq!(notes("y"), "");
}
