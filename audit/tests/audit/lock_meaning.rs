//! Which edits of a definition beneath a statement break a lock, and which do not.

use crate::lock::{breaches, lock};
use crate::notation::*;
use crate::project::*;
use quod_audit::Development;
use quod_audit::lock::{Key, Lock, Role, proof_test};
use quod_kernel::{Digest, Env};
use std::collections::BTreeSet;

/// Two proofs of one proposition, and a pair of a number and a proof.
const BASE: &str =
    "axiom P : Prop; axiom p : P; axiom q : P; data 0 (sig Set (exist (-> nat P sig))); axiom use : (-> sig nat)";

/// Whether a lock holds when `?` changes from `before` to `after` in the files that `build` makes of the script.
fn holds_in(build: impl Fn(&str) -> Env, script: &str, before: &str, after: &str) -> bool {
    let [before, after] = [before, after].map(|part| build(&script.replace('?', part)));
    breaches(&lock(&before, &[]), &[&after]).is_empty()
}

/// The same for a script that declares `goal`.
fn holds(script: &str, before: &str, after: &str) -> bool {
    holds_in(|script| project(&format!("{BASE}; {script}")), script, before, after)
}

/// The digest of a definition of type `nat`.
fn pin_of(body: &str) -> Digest {
    let env = project("data 0 (t Set (none t) (some (-> nat t)))").define("goal", "nat", body).unwrap();
    lock(&env, &[]).pins[&Key { path: path("goal"), role: Role::Definition }].digest
}

#[test]
fn different_bodies_have_different_pins() {
    let bodies = [
        "O",
        "2",
        "(pred O)",
        "(add O O)",
        "(mul O O)",
        "(let x nat O (let y nat O x))",
        "(let x nat O (let y nat O y))",
        "(let x bool bool.0 O)",
        "(let x bool bool.1 O)",
        "(let x t t.0 O)",
        "(let x t (t.1 O) O)",
        "(let x t (t.1 1) O)",
        "(let A Type0 Prop O)",
        "(let A Type0 Set O)",
        "(let A Type0 Type1 O)",
        "(let A Type0 (-> nat nat) O)",
        "(match bool (fun (_ bool) nat) bool.0 O 1)",
        "(match bool (fun (_ bool) nat) bool.0 1 O)",
        "(match bool (fun (_ bool) nat) bool.1 O 1)",
        "((fix (f 0 (-> nat nat nat) (fun (a nat) (b nat) a))) O O)",
        "((fix (f 1 (-> nat nat nat) (fun (a nat) (b nat) a))) O O)",
        "((fix (f 0 (-> nat nat) (fun (a nat) a)) (g 0 (-> nat Type0) (fun (a nat) nat))) O)",
        "((fix (f 0 (-> nat nat) (fun (a nat) a)) (g 0 (-> nat Set) (fun (a nat) nat))) O)",
    ];
    assert_eq!(BTreeSet::from(bodies.map(pin_of)).len(), bodies.len());
}

/// Locks that have been written must go on holding.
#[test]
fn a_pin_keeps_the_digest_that_version_1_gives_it() {
    let body = "(let x t (t.1 (S O)) (match t (fun (_ t) nat) t.0 (add 2 O) (fix (f 0 (-> nat nat) (fun (n nat) n)))))";
    assert_eq!(pin_of(body).to_string(), "c76593e9089fb624b65d088ea1de018930918904b8164d5a68ee65475bc3088b");
}

#[test]
fn an_inductive_type_is_pinned_with_its_kind_parameters_and_constructors() {
    let family = "0 (goal (-> nat Prop) (c (forall (n nat) (goal n))))";
    for (from, to) in
        [("0 (", "1 ("), ("Prop", "Set"), ("(c ", "(d "), ("(goal n)", "(goal O)"), ("))))", ")))) (u Prop)")]
    {
        assert!(!holds("data ?", family, &family.replacen(from, to, 1)), "{to}");
    }
    assert!(!holds(&format!("? {family}"), "data", "codata"));
}

#[test]
fn what_the_elaborator_is_free_to_choose_does_not_count() {
    assert!(holds("def goal : nat := ?", "2", "(S (S O))"));
    assert!(holds("def goal : Prop := (forall (A ?) P)", "Type0", "Type1"));
    assert!(holds("def goal : nat := (match bool (fun (_ bool) ?) bool.0 O 1)", "nat", "(let A Set nat A)"));
    assert!(holds("theorem it : P := ?", "p", "q"));
}

#[test]
fn a_proof_within_a_computation_does_not_count() {
    let places = [
        "(sig.0 O ?)",
        "((fun (h P) (k P) (sig.0 O (let x nat O ?))) p q)",
        "(let R Prop P ((fun (h R) (sig.0 O h)) ?))",
        "(sig.0 O (match bool (fun (_ bool) P) bool.0 p ?))",
        "(sig.0 O ((fix (f 0 (-> nat P) (fun (n nat) ?))) O))",
        "((fun (h (or P P)) (sig.0 O p)) (or.0 P P ?))",
    ];
    for place in places {
        assert!(holds(&format!("def goal : sig := {place}"), "p", "q"), "{place}");
    }
    let forms = [
        "(let n nat ? p)",
        "(match nat (fun (_ nat) P) ? p (fun (_ nat) p))",
        "((fix (f 0 (-> nat P) (fun (n nat) p))) ?)",
        "((fun (h (eq nat ? ?)) p) (eq.0 nat ?))",
    ];
    for form in forms {
        assert!(holds(&format!("def goal : sig := (sig.0 O {form})"), "1", "2"), "{form}");
    }
    let bound = [
        "def goal : (-> P P sig) := (fun (h P) (k P) (sig.0 O ?))",
        "def goal : (forall (R Prop) (-> R R (-> R nat) nat)) := (fun (R Prop) (h R) (k R) (f (-> R nat)) (f ?))",
        "def Claim : Type0 := Prop; axiom R : Claim; axiom f : (-> R nat); \
         def goal : (-> R R nat) := (fun (h R) (k R) (f ?))",
    ];
    for script in bound {
        assert!(holds(script, "h", "k"), "{script}");
    }
}

#[test]
fn data_beside_a_proof_counts() {
    let places = [
        "(sig.0 ? p)",
        "(let h P p (sig.0 ? h))",
        "(let h P p (let n nat ? (sig.0 n h)))",
        "((fun (h P) (sig.0 ? h)) p)",
        "(match True (fun (_ True) sig) True.0 (sig.0 ? p))",
        "((fix (f 0 (-> nat sig) (fun (n nat) (sig.0 ? p))) (g 0 (-> nat P) (fun (n nat) p))) O)",
        "((fix (f 0 (-> nat sig) (fun (n nat) (match nat (fun (_ nat) sig) n (sig.0 O p) \
         (fun (k nat) (sig.0 (g k ?) p))))) \
         (g 0 (-> nat nat nat) (fun (n nat) (m nat) m)) (h 0 (-> nat P) (fun (n nat) p))) O)",
    ];
    for place in places {
        assert!(!holds(&format!("def goal : nat := (use {place})"), "1", "2"), "{place}");
    }
}

#[test]
fn a_variable_of_data_is_not_taken_for_the_proof_or_proposition_next_to_it() {
    let scripts = [
        "def goal : (forall (A Set) (-> A A A)) := (fun (A Set) (x A) (y A) ?)",
        "axiom keep : (forall (A Set) (-> (-> nat A) nat)); def goal : (forall (A Set) (-> Prop A A nat)) := \
         (fun (A Set) (R Prop) (x A) (y A) (keep A (fix (f 0 (-> nat A) (fun (n nat) ?)))))",
        "def goal : (-> P nat P nat nat nat) := \
         (fun (h P) (x nat) (k P) (y nat) (fix (f 0 (-> nat nat) (fun (n nat) ?)) (g 0 (-> nat nat) (fun (n nat) n))))",
    ];
    for script in scripts {
        assert!(!holds(script, "x", "y"), "{script}");
    }
}

#[test]
fn a_proof_that_a_type_speaks_of_counts() {
    assert!(!holds("def goal : Prop := (eq P p ?)", "p", "q"));
    assert!(!holds("def proof : P := ?; def goal : Prop := (eq P p proof)", "p", "q"));
    assert!(!holds("axiom F : (-> P Set); def goal : Set := (F ?)", "p", "q"));
    assert!(!holds("axiom F : (-> P Set); def goal : Set := (-> nat (F ?))", "p", "q"));
    assert!(!holds("axiom pick : (forall (A Type0) (-> P A)); def goal : Set := (-> nat (pick Set ?))", "p", "q"));
}

/// `sumbool` and `not` under their paths in the library.
fn with_decisions(script: &str) -> Env {
    let sumbool = "data 2 (sumbool (-> Prop Prop Set) (left (forall (A Prop) (B Prop) (-> A (sumbool A B)))))";
    let specif = file("Coq.Init.Specif", &[], sumbool);
    let logic = file("Coq.Init.Logic", &[], "def not : (-> Prop Prop) := (fun (A Prop) (-> A False))");
    file(UNIT, &[&specif, &logic], script)
}

#[test]
fn the_body_of_a_decision_does_not_count_but_that_of_another_choice_does() {
    let holds = |other: &str| {
        let ty = format!("(Coq.Init.Specif:sumbool True {other})");
        let script = format!("def goal : {ty} := (let n nat ? (Coq.Init.Specif:sumbool.0 True {other} True.0))");
        holds_in(with_decisions, &script, "1", "2")
    };
    assert!(holds("(Coq.Init.Logic:not True)"));
    assert!(!holds("(Coq.Init.Logic:not False)") && !holds("True"));
}

#[test]
fn a_decision_is_made_of_the_librarys_own_sumbool_and_not() {
    let ty = "(Coq.Init.Specif:sumbool True (Coq.Init.Logic:not True))";
    let proof = "(Coq.Init.Specif:sumbool.0 True (Coq.Init.Logic:not True) True.0)";
    let [before, after] = [1, 2].map(|n| with_decisions(&format!("def goal : {ty} := (let n nat {n} {proof})")));
    for unit in ["Coq.Init.Specif", "Coq.Init.Logic"] {
        let own = file(unit, &[], "");
        let pin = |env| {
            let development = Development::new(vec![env, &own]);
            let judgement = audit().judge(&development, &[], &[]);
            Lock::new(&development, &[], &[path("goal")], &judgement, &|_, _| String::new())
        };
        assert_ne!(pin(&before), pin(&after), "{unit}");
    }
}

#[test]
fn in_the_library_only_proofs_and_what_carries_one_may_change() {
    let holds = |declaration: &str| {
        let build = |script: &str| {
            file(
                UNIT,
                &[&file("Coq.Extra", &[], script)],
                "def goal : Prop := (eq Coq.Extra:T Coq.Extra:d Coq.Extra:d)",
            )
        };
        let boxed = "data 1 (box (-> Prop Set) (c (forall (A Prop) (box A)))); \
                     data 1 (tag (-> nat Set) (e (forall (n nat) (tag n))))";
        let (ty, value) = declaration.split_once(" := ").unwrap();
        holds_in(build, &format!("{boxed}; def T : Set := {ty}; def d : {ty} := (let n nat ? {value})"), "1", "2")
    };
    assert!(holds("True := True.0") && holds("(box True) := (box.0 True)"));
    assert!(!holds("nat := n") && !holds("(tag O) := (tag.0 O)") && !holds("(-> nat nat) := (add n)"));
}

#[test]
fn a_proof_is_what_has_a_proposition_for_its_type() {
    let env = project(BASE).check("(fun (n nat) p)", "(-> nat P)").unwrap();
    let development = Development::new(vec![&env]);
    assert_eq!(["p", "checked", "P", "sig"].map(path).map(proof_test(&development)), [true, true, false, false]);
}
