//! What `End` makes of a section's declarations.

use quod_kernel::{InductiveEntry, InductiveTypeEntry};
use quod_syntax::SectionSubset;

use super::*;
use crate::state::discharge::Discharged;
use crate::{Implicit, Local, Unfolding};

/// Section `S` with `P Q : Prop`, `p : P` and `q : Q`.
fn section() -> State {
    let mut state = file("Top");
    state.begin_section(ident("S"));
    state.variable("P", Term::prop(), None);
    state.variable("Q", Term::prop(), None);
    state.variable("p", var("P"), None);
    state.variable("q", var("Q"), None);
    state
}

/// A proof of `P` that also uses `q`.
fn wasteful_proof() -> Term {
    Term::app(Local::assume("unused".into(), var("Q")).lambda(&var("p")), [var("q")])
}

fn end(state: &mut State, section: &str, proofs: &[(&str, Term)]) -> Discharged {
    let proof = |path: Path| proofs.iter().find(|(name, _)| path.local == *name).map(|(_, body)| body.clone());
    state.end_section(ident(section), &proof, &Monitor::default()).unwrap()
}

/// The names of the leading products of a constant's type.
fn binders(state: &State, name: &str) -> String {
    let (mut ty, mut names) = (state.env().constant(Path::new("Top", name)).unwrap().ty(), Vec::new());
    while let quod_kernel::Kind::Pi(name, _, body) = ty.kind() {
        names.push(name.as_str());
        ty = body;
    }
    names.join(" ")
}

#[test]
fn proofs_decide_which_variables_a_lemma_takes() {
    let mut state = section();
    for name in ["thrifty", "wasteful", "indirect", "failed"] {
        state.theorem(name, &var("P"), None);
    }
    let indirect = Term::constant(Path::new("Top", "wasteful"));
    let done = end(&mut state, "S", &[("thrifty", var("p")), ("wasteful", wasteful_proof()), ("indirect", indirect)]);
    let taken = ["thrifty", "wasteful", "indirect", "failed"].map(|name| binders(&state, name));
    assert_eq!(taken, ["P p", "P Q p q", "P Q p q", "P Q p q"]);
    let certified: Vec<bool> = done.declared.iter().map(|declared| declared.certificate.is_some()).collect();
    assert_eq!(certified, [true, true, true, false]);
    assert_eq!(state.locate("p"), "?");
}

#[test]
fn proof_using_is_enforced_through_other_proofs() {
    let mut state = section();
    state.theorem("wasteful", &var("P"), None);
    state.theorem("limited", &var("P"), Some(&["P", "p"]));
    state.theorem("generous", &var("P"), Some(&["P", "Q", "p"]));
    assert!(state.check_using(ident("limited"), &wasteful_proof(), &["P".into(), "p".into()]).is_err());
    let indirect = Term::constant(Path::new("Top", "wasteful"));
    let done = end(&mut state, "S", &[("wasteful", wasteful_proof()), ("limited", indirect), ("generous", var("p"))]);
    assert_eq!(done.errors.len(), 1);
    assert!(done.declared[1].certificate.is_none());
    assert_eq!(["limited", "generous"].map(|name| binders(&state, name)), ["P p", "P Q p"]);
}

#[test]
fn subsets_are_closed_under_dependencies() {
    let allowed = |subset| section().variables_allowed(&subset, &var("P")).unwrap();
    let only = |name| SectionSubset::Names(vec![ident(name)]);
    assert_eq!(allowed(only("q")), ["P", "Q", "q"]);
    assert_eq!(allowed(SectionSubset::ForwardClosure(Box::new(SectionSubset::Type))), ["P", "p"]);
    assert_eq!(allowed(SectionSubset::Complement(Box::new(only("q")))), ["P", "Q", "p"]);
}

#[test]
fn a_let_is_kept_in_bodies_and_replaced_in_types() {
    let mut state = section();
    state.variable("R", Term::prop(), Some(var("P")));
    state.constant(header("same"), var("R"), Body::Transparent(var("p")));
    end(&mut state, "S", &[]);
    let constant = state.env().constant(Path::new("Top", "same")).unwrap();
    let proposition = Local::assume("P".into(), Term::prop());
    let proof = Local::assume("p".into(), var("P"));
    let alias = Local::new("R".into(), Term::prop(), Some(var("P")));
    assert_eq!(*constant.ty(), proposition.pi(&proof.pi(&var("P"))));
    assert_eq!(constant.body(), Some(&proposition.lambda(&proof.lambda(&alias.lambda(&var("p"))))));
}

#[test]
fn inductive_types_gain_parameters_across_nested_sections() {
    let mut state = section();
    state.begin_section(ident("Inner"));
    state.variable("R", Term::prop(), None);
    let path = state.path("both".into());
    let pair = Term::arrow(var("P"), Term::arrow(var("R"), Term::ind(path)));
    let types = vec![InductiveTypeEntry { path, arity: Term::prop(), constructors: vec![("pair".into(), pair)] }];
    let entry = InductiveEntry { parameter_count: 0, types, template: false, is_coinductive: false };
    state.declare_inductive(entry, vec![header("both"), header("pair")], &Monitor::default()).unwrap();
    let partial = Term::app(Term::construct(path, 0), [var("p")]);
    state.theorem("half", &Term::arrow(var("R"), Term::ind(path)), None);
    end(&mut state, "Inner", &[("half", partial)]);
    assert_eq!(state.env().inductive(path).unwrap().parameter_count(), 1);
    let done = end(&mut state, "S", &[]);
    assert_eq!(state.env().inductive(path).unwrap().parameter_count(), 2);
    assert_eq!(binders(&state, "half"), "P p R _");
    assert!(done.declared[1].certificate.is_some());
    assert_eq!(state.locate("pair"), "Top.both");
}

#[test]
fn info_makes_room_for_the_new_arguments() {
    let mut state = file("Top");
    state.begin_section(ident("S"));
    state.declare_variable(&header("P"), Term::prop(), None, Some(true), &Monitor::default()).unwrap();
    let global = Global::of(&state.constant(header("f"), Term::arrow(var("P"), var("P")), Body::Axiom)).unwrap();
    let unfolding = |position| Unfolding { strict_arguments: vec![position], ..Unfolding::default() };
    state.set_info(global, &Info { unfolding: unfolding(0), ..Info::default() }, Locality::Global);
    end(&mut state, "S", &[]);
    assert_eq!(state.info(global).implicits, [[Some(Implicit::written("P".into(), true))]]);
    assert_eq!(state.info(global).unfolding, unfolding(1));
}
