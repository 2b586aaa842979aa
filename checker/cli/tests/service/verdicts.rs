//! What passes for a proof.

use serde_json::{Value, json};

use crate::client::{LOOP, Service, column};

const GOAL: &str = "Lemma pair : True /\\ exists n : nat, n = n. Admitted. Lemma absurd : False. Admitted.";

#[test]
fn only_a_whole_proof_of_the_given_statement_is_ok() {
    let mut service = Service::of(&[("A.v", GOAL)]);
    let mut client = service.on_stdio(&[]);
    let (pair, absurd) = (client.start("A.v", "pair"), client.start("A.v", "absurd"));
    for (start, script, code) in [
        (&pair, "split.", "incomplete-proof"),
        (&pair, "split. - exact I.", "incomplete-proof"),
        (&pair, "split; [exact I | shelve].", "incomplete-proof"),
        (&pair, "split; [exact I | eexists; reflexivity].", "incomplete-proof"),
        (&pair, "split; [exact I | admit].", "incomplete-proof"),
        (&pair, "{ split; [| exists 0]; trivial.", "bullet"),
        (&absurd, "Admitted.", "admitted"),
        (&absurd, "Fail Qed.", "incomplete-proof"),
        (&absurd, "Abort.", "bad-command"),
        (&absurd, "Abort. Lemma absurd : True. exact I.", "bad-command"),
        (&absurd, "Admitted. Goal True. exact I. Qed.", "bad-command"),
        (&absurd, "refine ((fix f (n : nat) : False := _) 0). exact (f n).", "guard"),
    ] {
        let verdict = client.finish_after(start, script);
        assert!(verdict["ok"] == false && verdict["reason"]["code"] == code, "{script} {verdict}");
        assert_eq!(verdict["evidence"], Value::Null);
    }
    assert_eq!(client.error("petanque/run", json!({"st": absurd["st"], "tac": "exact absurd."}))["code"], -32003);
    for ending in ["", "Qed.", "Defined."] {
        assert_eq!(client.finish_after(&pair, &format!("split; [| exists 0]; trivial. {ending}"))["ok"], true);
    }
}

#[test]
fn whatever_is_taken_on_trust_is_an_assumption() {
    let script = format!(
        "Axiom deep : True. Lemma above : True. exact deep. Qed. Definition between := above.
         Lemma admitted : True. Admitted. Lemma broken : True. exact 0. Qed. Lemma slow : True. {LOOP} Qed.
         Section S. Hypothesis local : True. Lemma inner : True. exact local. Qed.
         Lemma goal : True. exact I. Qed. End S."
    );
    let mut service = Service::of(&[("A.v", &script)]);
    let mut client = service.on_stdio(&[]);
    let start = client.start("A.v", "goal");
    let unguarded = "Unset Guard Checking. Fixpoint spin (n : nat) : True := spin n. exact (spin 0).";
    for (script, assumption) in [
        ("exact between.", "A.deep"),
        ("exact admitted.", "A.admitted"),
        ("exact broken.", "A.broken"),
        ("exact inner.", "local"),
        ("Axiom mine : True. exact mine.", "A.mine"),
        (unguarded, "A.spin"),
    ] {
        let verdict = client.finish_after(&start, script);
        assert!(verdict["ok"] == true && verdict["assumptions"] == json!([assumption]), "{script} {verdict}");
    }
    assert_eq!(client.finish_after(&start, "exact inner. Qed. End S.")["ok"], false);
    let ended = client.run(&start, "exact inner. Qed. End S. Print Assumptions goal.");
    assert_eq!(ended["feedback"], json!([[3, "Closed under the global context"]]));
    let assumptions = client.call("quod/assumptions", json!({"st": ended["st"], "name": "between"}));
    assert_eq!(assumptions, json!({"assumptions": ["A.deep"]}));
}

#[test]
fn a_later_proof_in_the_file_vouches_for_nothing() {
    let mut service = Service::of(&[("A.v", "Lemma claim : True. exact I. Qed.")]);
    let mut client = service.on_stdio(&[]);
    let root = client.root("A.v");
    let source = "Lemma claim : False. exact I. Qed. Lemma user : False.";
    let submitted = client.call("quod/submit", json!({"st": root["st"], "source": source}));
    assert_eq!(column(&submitted["declarations"], "status"), json!(["failed"]));
    assert_eq!(client.finish_after(&submitted, "exact claim.")["assumptions"], json!(["A.claim"]));
}

#[test]
fn the_universe_constraints_of_earlier_proofs_count() {
    let script = "Definition U := Type. Definition V := Type.
        Lemma below : True. exact ((fun _ : V => I) U). Qed. Lemma above : True. Admitted.";
    let mut service = Service::of(&[("A.v", script)]);
    let mut client = service.on_stdio(&[]);
    let start = client.start("A.v", "above");
    assert_eq!(client.finish_after(&start, "exact ((fun _ : U => below) V).")["reason"]["code"], "universe");
}

#[test]
fn a_submission_is_reported_as_a_file_is() {
    let source = "Require Import Lia.
        Axiom given : 0 = 1.
        Inductive even : nat -> Prop := zero : even 0 | step n : even n -> even (S (S n)).
        Section S. Variable n : nat. Hypothesis small : n < 3.
          Lemma bounded : n < 4. Proof. lia. Qed.
        End S.
        Lemma wrong : even 1. Proof. constructor. auto. Qed.
        Lemma unstated : nonsense. Proof. auto. Qed.
        Lemma user : even 3 /\\ 0 = 1. Proof. split; [apply step, wrong | exact given]. Qed.
        Lemma later : False. Admitted.
        Print Assumptions bounded.";
    let mut service = Service::of(&[("A.v", source)]);
    let checked = service.command(&["check", "--format", "json"]).output().unwrap().stdout;
    let checked: Value = serde_json::from_str(&String::from_utf8(checked).unwrap().replace("A.v", "<source>")).unwrap();
    let mut client = service.on_stdio(&[]);
    let root = client.root("A.v");
    let submitted = client.call("quod/submit", json!({"st": root["st"], "source": source}));
    assert_eq!(column(&submitted["diagnostics"], "line"), json!([7, 8, 10]));
    for field in ["declarations", "diagnostics", "output"] {
        assert_eq!(submitted[field], checked[field]);
    }

    let start = client.start("A.v", "user");
    let verdict = client.finish_after(&start, "split; [apply step, wrong | exact given].");
    let user = checked["declarations"].as_array().unwrap().iter().find(|it| it["name"] == "A.user").unwrap();
    for field in ["assumptions", "statement", "evidence"] {
        assert_eq!(verdict[field], user[field]);
    }
}

#[test]
fn the_metatheory_gives_the_same_terms_when_it_is_run_step_by_step() {
    let theory = concat!(env!("CARGO_MANIFEST_DIR"), "/../../theories/metatheory");
    let mut service = Service::of(&[("A.v", "")]);
    let checked = service.command(&["check", "--format", "json"]).current_dir(theory).output().unwrap().stdout;
    let checked: Value = serde_json::from_slice(&checked).unwrap();
    let mut client = service.on_stdio(&[theory]);
    for expected in checked["declarations"].as_array().unwrap().chunk_by(|left, right| left["file"] == right["file"]) {
        let file = expected[0]["file"].as_str().unwrap();
        let (root, source) = (client.root(file), std::fs::read_to_string(format!("{theory}/{file}")).unwrap());
        let submitted = client.call("quod/submit", json!({"st": root["st"], "source": source}));
        assert_eq!(submitted["diagnostics"], json!([]), "{file}");
        assert_eq!(column(&submitted["declarations"], "evidence"), column(&json!(expected), "evidence"), "{file}");
    }
    assert!(checked["declarations"].as_array().unwrap().len() > 100);
}

#[test]
fn a_proof_has_the_same_term_however_it_ends() {
    let proofs = ["Lemma", "Definition"].into_iter().flat_map(|keyword| ["Qed", "Defined"].map(|end| (keyword, end)));
    let source = String::from_iter(proofs.map(|(keyword, ending)| {
        format!("{keyword} {keyword}_{ending} : forall n m, S n = S m -> m = n. inversion 1. reflexivity. {ending}. ")
    }));
    let mut service = Service::of(&[("A.v", &source)]);
    let checked = service.command(&["check", "--format", "json"]).output().unwrap().stdout;
    let checked: Value = serde_json::from_slice(&checked).unwrap();
    let mut client = service.on_stdio(&[]);
    let root = client.root("A.v");
    let submitted = client.call("quod/submit", json!({"st": root["st"], "source": source}));
    assert_eq!(submitted["diagnostics"], json!([]));
    assert_eq!(column(&submitted["declarations"], "evidence"), column(&checked["declarations"], "evidence"));
}

#[test]
fn a_program_is_declared_by_the_submission_that_solves_it() {
    let mut service = Service::of(&[("A.v", "")]);
    let mut client = service.on_stdio(&[]);
    let root = client.root("A.v");
    let source = "Require Import Program.Tactics. Program Definition some : {n | n < 2} := _.";
    let stated = client.call("quod/submit", json!({"st": root["st"], "source": source}));
    assert_eq!(stated["declarations"], json!([]));
    let source = "Next Obligation. exists 1. auto. Qed.";
    let solved = client.call("quod/submit", json!({"st": stated["st"], "source": source}));
    assert_eq!(column(&solved["declarations"], "name"), json!(["A.some_obligation_1", "A.some"]));
    assert_eq!(column(&solved["declarations"], "status"), json!(["checked", "checked"]));
}
