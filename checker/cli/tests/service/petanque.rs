//! States, and the questions that they answer.

use serde_json::{Value, json};

use crate::client::{Client, Service, column};

const SCRIPT: &str = "Definition twice n := n + n.
(* 𝔹 *) Theorem plus_zero (n : nat) : n + 0 = n.
Proof.
  induction n as [|m IH].
  - reflexivity.
  - simpl. rewrite IH. reflexivity.
Qed.
Module M.
  Lemma both (P Q : Prop) : P -> Q -> P /\\ Q.
  Abort.
End M.
";

fn proves_a_theorem(mut client: Client, service: &Service) {
    let uri = |name| format!("file://{}", service.path(name).display()).replace(' ', "%20");
    assert_eq!(client.call("petanque/setWorkspace", json!({"debug": false, "root": uri("my theory")})), Value::Null);
    let start = client.start(&uri("my theory/A.v"), "plus_zero");
    let cases = client.run(&start, "induction n as [|m IH].");
    assert_eq!(client.conclusions(&cases), json!(["0 + 0 = 0", "S m + 0 = S m"]));
    let first = client.run(&cases, "- reflexivity.");
    assert_eq!(first["proof_finished"], false);
    let goals = client.call("petanque/goals", json!({"st": first["st"]}));
    assert_eq!(goals["stack"][0][1][0]["hyps"][1], json!({"names": ["IH"], "def": null, "ty": "m + 0 = m"}));
    let done = client.run(&first, "- simpl. rewrite IH. reflexivity.");
    assert_eq!(done["proof_finished"], true);
    let verdict = client.call("quod/finish", json!({"st": done["st"]}));
    assert_eq!(
        [&verdict["ok"], &verdict["name"], &verdict["assumptions"]],
        [&json!(true), &json!("A.plus_zero"), &json!([])]
    );
    assert_eq!(client.conclusions(&start), json!(["n + 0 = n"]));
}

#[test]
fn a_theorem_is_proved_on_stdio_and_on_a_port() {
    let mut service = Service::of(&[("my theory/A.v", SCRIPT)]);
    proves_a_theorem(service.on_stdio(&[]), &service);
    assert!(service.exits_cleanly());
    let address = service.on_port();
    assert_eq!(address.ip().to_string(), "127.0.0.1");
    proves_a_theorem(Client::connect(address), &service);
}

#[test]
fn files_are_entered_by_name_and_by_position() {
    let mut service = Service::of(&[("A.v", SCRIPT)]);
    let mut client = service.on_stdio(&[]);
    let toc = client.call("petanque/toc", json!({"uri": "A.v"}));
    assert_eq!([&toc[0][0], &toc[1][0], &toc[2][0], &toc[2][1][0]["detail"]], ["twice", "plus_zero", "both", "Lemma"]);
    assert_eq!(toc[1][1][0]["name"]["range"]["start"], json!({"line": 1, "character": 17}));
    for name in ["both", "M.both"] {
        let state = client.start("A.v", name);
        assert_eq!(client.conclusions(&state), json!(["P -> Q -> P /\\ Q"]));
    }
    assert_eq!(client.error("petanque/start", json!({"uri": "A.v", "thm": "none"}))["code"], -32006);
    assert_eq!(client.error("petanque/start", json!({"uri": "A.v", "thm": "twice"}))["code"], -32003);
    assert_eq!(client.error("petanque/start", json!({"uri": "B.v", "thm": "both"}))["code"], -32005);

    let at = |line, character| json!({"uri": "A.v", "position": {"line": line, "character": character}});
    let inside = client.call("petanque/get_state_at_pos", at(5, 10));
    assert_eq!(client.conclusions(&inside), json!(["S (m + 0) = S m"]));
    let after = client.call("petanque/get_state_at_pos", at(99, 0));
    assert_eq!(client.call("petanque/goals", json!({"st": after["st"]})), Value::Null);
    let names = column(&client.call("petanque/premises", json!({"st": after["st"]})), "full_name");
    assert!(
        ["A.plus_zero", "Coq.Init.Datatypes.S"].iter().all(|name| names.as_array().unwrap().contains(&json!(name)))
    );
    let root = client.root("A.v");
    assert_eq!(client.error("quod/infer", json!({"st": root["st"], "term": "twice"}))["data"]["code"], "unknown-name");
}

#[test]
fn states_are_compared_by_number_or_by_goals() {
    let mut service = Service::of(&[("A.v", SCRIPT)]);
    let mut client = service.on_stdio(&[]);
    let start = client.start("A.v", "both");
    let [one, same, other] =
        ["intros p q.", "intro p. idtac \"hi\". intro q.", "intro p."].map(|it| client.run(&start, it));
    assert_eq!(same["feedback"], json!([[3, "hi"]]));
    let mut equal = |kind, left: &Value, right: &Value| {
        client.call("petanque/state/eq", json!({"kind": [kind], "st1": left["st"], "st2": right["st"]}))
    };
    assert_eq!([equal("Goals", &one, &same), equal("Goals", &one, &other)], [true, false]);
    assert_eq!([equal("Physical", &one, &one), equal("Physical", &one, &same)], [true, false]);
    assert_eq!(client.call("petanque/state/hash", json!({"st": one["st"]})), same["hash"]);
    assert_ne!(one["hash"], other["hash"]);

    assert_eq!(client.error("petanque/run", json!({"st": one["st"], "tac": "split"}))["code"], -32002);
    assert_eq!(client.error("petanque/run", json!({"st": one["st"], "tac": "split. split."}))["code"], -32003);
    client.call("quod/free", json!({"sts": [one["st"], start["st"]]}));
    assert_eq!(client.error("petanque/goals", json!({"st": one["st"]}))["code"], -32602);
    assert_eq!(client.finish_after(&same, "auto.")["ok"], true);
}

#[test]
fn terms_are_read_under_the_first_goal() {
    let mut service = Service::of(&[("A.v", SCRIPT)]);
    let mut client = service.on_stdio(&[]);
    let st = &client.start("A.v", "plus_zero")["st"];
    assert_eq!(client.call("quod/infer", json!({"st": st, "term": "eq_refl n"})), json!({"type": "n = n"}));
    assert_eq!(client.call("quod/eval", json!({"st": st, "term": "twice 1 + n"})), json!({"value": "S (S n)"}));
    for (left, equal) in [("0 + n", true), ("n + 0", false)] {
        assert_eq!(client.call("quod/convertible", json!({"st": st, "left": left, "right": "n"}))["equal"], equal);
    }
    for (term, code) in [("S true", "type-mismatch"), ("S _", "unresolved-hole"), ("S (", "syntax")] {
        assert_eq!(client.error("quod/infer", json!({"st": st, "term": term}))["data"]["code"], code);
    }
}

#[test]
fn a_state_can_require_more_and_outlives_an_edit() {
    let base = "Axiom magic : 1 = 2. Lemma trick : 2 = 1. symmetry. exact magic. Qed.";
    let files = [("_CoqProject", "-Q . P"), ("Base.v", base), ("A.v", "Lemma goal n : n < 2 + n. Admitted.")];
    let mut service = Service::of(&files);
    let mut client = service.on_stdio(&[]);
    let start =
        client.call("petanque/start", json!({"uri": "A.v", "thm": "goal", "pre_commands": "Require Import Lia."}));
    service.write("A.v", "From P Require Import Base. Lemma goal : 2 = 1. Admitted.");
    let edited = client.start("A.v", "goal");
    assert_eq!(client.finish_after(&edited, "exact trick.")["assumptions"], json!(["P.Base.magic"]));
    assert_eq!(client.finish_after(&start, "lia.")["assumptions"], json!([]));
    let verdict = client.finish_after(&start, "Require P.Base. discriminate Base.trick.");
    assert_eq!(verdict["assumptions"], json!(["P.Base.magic"]));
}

#[test]
fn the_client_in_the_documentation_works() {
    let page = include_str!("../../../../docs/service.md");
    let block = |language| page.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0;
    let service = Service::of(&[("Demo.v", block("coq"))]);
    let binaries = std::path::Path::new(env!("CARGO_BIN_EXE_quod")).parent().unwrap().to_owned();
    let path = std::env::var_os("PATH").unwrap();
    let path = std::env::join_paths([binaries].into_iter().chain(std::env::split_paths(&path))).unwrap();
    let mut python = std::process::Command::new("python3");
    let run = python.args(["-c", block("python")]).current_dir(service.path("")).env("PATH", path).output();
    let run = run.expect("this test needs python3");
    assert_eq!(String::from_utf8_lossy(&run.stdout), block("text"), "{}", String::from_utf8_lossy(&run.stderr));
}
