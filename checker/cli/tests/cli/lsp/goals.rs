//! `proof/goals`.

use serde_json::json;

use super::Desk;

const SCRIPT: &str = "Check 0.
Lemma l (a b : nat) (p : nat * nat) : a = a /\\ True /\\ exists c, c = b.
Proof.
  pose (z := 0). split; [| split].
  - idtac \"hello\". reflexivity.
  - admit.
  - eexists.
Admitted.
Print Assumptions l.
";

#[test]
fn goals_have_the_shape_of_rocq_lsp() {
    let mut desk = Desk::script(SCRIPT);
    let answer = desk.ask_at("proof/goals", "\"hello\".¦");
    let hypotheses = json!([
        {"names": ["a", "b"], "def": null, "ty": "nat"},
        {"names": ["p"], "def": null, "ty": "nat * nat"},
        {"names": ["z"], "def": "0", "ty": "nat"},
    ]);
    assert_eq!(answer["textDocument"]["version"], 1);
    let info = &answer["goals"]["goals"][0]["info"];
    assert!(info["evar"][1].is_u64());
    assert_eq!(answer["goals"]["goals"], json!([{"info": info, "hyps": hypotheses, "ty": "a = a"}]));
    assert_eq!(answer["goals"]["stack"][0][1][0]["ty"], "True");
    assert_eq!(answer["messages"][0]["text"], "hello");
    let last = &desk.ask_at("proof/goals", "eexists.¦")["goals"];
    assert_eq!((&last["given_up"][0]["ty"], &last["shelf"][0]["ty"]), (&json!("True"), &json!("nat")));
}

#[test]
fn the_mode_decides_inside_a_sentence() {
    let mut desk = Desk::script(SCRIPT);
    let mut params = desk.cursor("spl¦it;");
    assert_eq!(
        desk.editor.request("proof/goals", params.clone()).unwrap()["goals"]["goals"].as_array().unwrap().len(),
        1
    );
    params["mode"] = "After".into();
    assert_eq!(desk.editor.request("proof/goals", params).unwrap()["goals"]["goals"].as_array().unwrap().len(), 3);
}

#[test]
fn outside_proofs_there_is_only_what_a_command_prints() {
    let mut desk = Desk::script(SCRIPT);
    desk.diagnostics("A.v");
    desk.replace("A.v", "admit.", "idtac.\n admit.");
    for (place, start) in [("Check 0.¦", "0"), ("Assumptions l.¦", "Axioms:")] {
        let answer = desk.ask_at("proof/goals", place);
        assert!(
            answer["goals"].is_null() && answer["messages"][0]["text"].as_str().unwrap().starts_with(start),
            "{answer}"
        );
    }
}

#[test]
fn the_last_good_state_is_kept_after_an_error() {
    let mut desk = Desk::script("Lemma l : True -> 0 = 0. Proof. intro H. reflexivity. Qed.");
    desk.diagnostics("A.v");
    desk.replace("A.v", "reflexivity.", "exact H. clear H.");
    // Before the outcome of the proof is known, and after.
    for _ in 0..2 {
        let answer = desk.ask_at("proof/goals", "clear H.¦");
        assert_eq!(answer["goals"]["goals"][0]["hyps"][0]["names"], json!(["H"]));
        assert!(answer["error"].as_str().unwrap().contains("0 = 0"), "{answer}");
        desk.diagnostics("A.v");
    }
    assert!(desk.ask_at("proof/goals", "intro H.¦")["error"].is_null());
}

#[test]
fn a_proof_has_goals_while_it_is_being_written() {
    let mut desk = Desk::script("Lemma l : True -> 0 = 0.\nProof.\n  Ltac go := intro. go.\n  refl");
    assert_eq!(desk.ask_at("proof/goals", "refl¦")["goals"]["goals"][0]["ty"], "0 = 0");
    desk.replace("A.v", "refl", "reflexivity.\n");
    assert_eq!(desk.ask_at("proof/goals", "reflexivity.\n¦")["goals"]["goals"], json!([]));
}

#[test]
fn an_obligation_starts_where_its_tactic_leaves_it() {
    let mut desk = Desk::script(
        "Require Import Program.Tactics.
         Program Definition double (n : nat) : {m | n <= m} := n + n.
         Next Obligation. Admitted.",
    );
    let goal = &desk.ask_at("proof/goals", "Obligation.¦")["goals"]["goals"][0];
    assert_eq!((&goal["hyps"][0]["names"], &goal["ty"]), (&json!(["n"]), &json!("n <= n + n")));
}
