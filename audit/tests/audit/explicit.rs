//! The text in which a verified declaration is shown to a reader, or handed to coqc.

use crate::bundles::{LIMITS, bundle, theorem, unit};
use crate::notation::*;
use crate::project::*;
use quod_audit::bundle::{Unit, Verification};
use quod_audit::explicit::{Error, script, show};
use quod_kernel::{Checks, Term};

fn on_one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// The named declarations of a script through `print`, on one line.
fn printed(text: &str, names: &str, print: impl Fn(&Verification) -> Result<String, Error>) -> Result<String, Error> {
    let bundle = bundle(vec![unit(&project(text), &[DATATYPES], names)]);
    Ok(on_one_line(&print(&Verification::new(&bundle, LIMITS))?))
}

fn shown(text: &str, names: &str, name: &str) -> Result<String, Error> {
    printed(text, names, |verification| Ok(show(verification, name)?.1))
}

#[test]
fn a_reader_sees_every_part_of_a_term() {
    let cases = [
        ("nat := (add (S (S O)) (S (pred 70)))", "nat := add 2 (S (pred 70))"),
        (
            "Prop := (forall (A Set) (x A) (-> (-> A False) (eq A x x)))",
            "Prop := forall (A : Set) (x : A), (A -> False) -> eq A x x",
        ),
        (
            "nat := (match nat (fun (_ nat) nat) 1 O (let k nat 2 (fun (p nat) (add k p))))",
            "nat := match 1 as _ return (nat) with | O => 0 | S p => let k : nat := 2 in add k p end",
        ),
        ("Type1 := Type0", "Type@{Test.level.u1} := Type@{Test.level.u0}"),
        (
            "(-> nat nat nat) := (fun (x nat) (let y nat x (fun (x nat) y)))",
            "nat -> nat -> nat := fun (x : nat) => let y : nat := x in fun (x0 : nat) => y",
        ),
        (
            "(-> nat nat) := (fun (pred nat) (Coq.Init.Datatypes:pred pred))",
            "nat -> nat := fun (pred0 : nat) => pred pred0",
        ),
        (
            "(-> nat Prop) := (fun (n nat) (forall (m nat) (eq nat n m)))",
            "nat -> Prop := fun (n : nat) => forall (m : nat), eq nat n m",
        ),
        (
            "nat := (match eq (fun (k nat) (e (eq nat O k)) nat) (eq.0 nat O) 1)",
            "nat := match refl nat 0 as _ in eq _ _ k return (nat) with | refl _ _ => 1 end",
        ),
        (
            "(-> nat nat) := (fix (f 0 (-> nat nat) (fun (n nat) (match nat (fun (_ nat) nat) n O g))) \
             (g 0 (-> nat nat) (fun (m nat) m)))",
            "nat -> nat := fix f (n : nat) {struct n} : nat := (match n as _ return (nat) with \
             | O => 0 | S x => g x end) \
             with g (m : nat) {struct m} : nat := (m) for f",
        ),
    ];
    for (definition, text) in cases {
        assert_eq!(
            shown(&format!("def it : {definition}"), "it", "it").unwrap(),
            format!("(* Test.it *) Definition it : {text}.")
        );
    }
}

#[test]
fn a_reader_sees_a_bypass_and_a_whole_block() {
    let block =
        "unchecked codata 1 (a (forall (n nat) Set) (c (forall (n nat) (-> (-> (b n) False) (a n))))) (b (-> nat Set))";
    let text = "(* Test.a *) Unset Positivity Checking. CoInductive a (n : nat) : Set := | c : (b n -> False) -> a n \
                with b (n : nat) : Set :=. Set Positivity Checking.";
    assert_eq!(shown(block, "a", "c").unwrap(), text);
}

#[test]
fn only_a_type_with_the_shape_of_nat_has_numerals() {
    for (first, second) in [("t", "(-> nat t)"), ("t", "(-> t t t)"), ("(-> t t)", "(-> (-> t t) t t)")] {
        let script = format!("unchecked data 0 (t Set (a {first}) (b {second})); def it : {first} := t.0");
        assert!(shown(&script, "t it", "it").unwrap().ends_with(":= a."), "{first} and {second}");
    }
}

#[test]
fn a_shared_node_is_named_beneath_the_binder_of_its_variable() {
    let env = project("");
    let doubled = (0..14).fold(Term::rel(1), |half, _| Term::app(env.term("add"), [half.clone(), half]));
    let body = ["z", "y", "x"].into_iter().fold(doubled, |body, name| Term::lambda(name.into(), env.term("nat"), body));
    let env = env.add_definition(path("it"), env.term("(-> nat nat nat nat)"), body, Checks::ALL).unwrap();
    let bundle = bundle(vec![unit(&env, &[DATATYPES], "it")]);
    let text = on_one_line(&show(&Verification::new(&bundle, LIMITS), "it").unwrap().1);
    assert!(text.contains("fun (y : nat) => let shared1 := add"), "{text}");
    assert!(text.contains("in let shared2 := add") && text.contains("in fun (z : nat) => add"), "{text}");
}

#[test]
fn two_globals_never_look_alike() {
    let (text, names) = ("axiom nat : Set; axiom it : (-> nat Coq.Init.Datatypes:nat)", "nat it");
    assert_eq!(shown(text, names, "it").unwrap(), "(* Test.it *) Axiom it : Test.nat -> Datatypes.nat.");
    assert_eq!(shown(text, names, "Test.nat").unwrap(), "(* Test.nat *) Axiom Test.nat : Set.");
    assert!(matches!(shown(text, names, "nat"), Err(Error::Ambiguous { .. })));
    assert_eq!(shown(text, names, "t"), Err(Error::Unknown("t".into())));
}

#[test]
fn a_script_has_only_what_coqc_reads_without_a_prelude() {
    let text = printed("axiom M.it : (-> Type0 Set); axiom it : (eq nat 1 129)", "M.it it", script).unwrap();
    let sixty_four = format!("(nat'twice {}O{})", "(S ".repeat(32), ")".repeat(32));
    let expected = [
        "Axiom M_it : forall (_ : Type), Set.".to_owned(),
        "Fixpoint nat'twice (n : nat) {struct n} : nat :=".to_owned(),
        format!("Axiom Test_it : eq nat (S O) (S (nat'twice {sixty_four}))."),
    ];
    for part in expected {
        assert!(text.contains(&part), "{part} is not in {text}");
    }
}

#[test]
fn nothing_is_written_of_a_refused_bundle() {
    let wrong = theorem(path("wrong"), Term::prop(), Term::prop());
    let bundle = bundle(vec![Unit { records: vec![wrong], ..unit(&project(""), &[], "") }]);
    assert_eq!(script(&Verification::new(&bundle, LIMITS)), Err(Error::Refused));
}
