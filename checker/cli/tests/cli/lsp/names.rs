//! Hover, navigation, completion, symbols and marks.

use serde_json::{Value, json};

use super::Desk;

const BASE: &str = "(** Twice a number. *)
Definition double n := n + n.
Axiom oracle : False.
Inductive color :=
  (** Warm. *)
  | red
  | blue.
";

const MAIN: &str = "Require Import Arith Base.
Module M.
  Section S.
    Variable k : nat.
    Definition quad := double (Base.double k). (* double *)
  End S.
End M.
Ltac finish := unfold double; apply Nat.add_comm.
Lemma shadow : forall double : nat, double = double.
Proof.
  intros double.
  exact (eq_refl double).
Qed.
Lemma unsound : double 1 = 3.
Proof. destruct oracle. Qed.
Lemma cases (c : color) : c = red \\/ c = blue.
Proof. induction c using color_ind; auto. Qed.
Lemma same n : double n = n + n.
Proof. finish. Qed.
";

fn desk() -> Desk {
    let closed = "Require Import Base. Definition six := double 3.";
    let mut desk = Desk::with(&[("A.v", MAIN), ("Base.v", BASE), ("Closed.v", closed)]);
    assert_eq!(desk.diagnostics("A.v"), [""; 0]);
    desk
}

fn hover(desk: &mut Desk, place: &str) -> String {
    desk.ask_at("textDocument/hover", place)["contents"]["value"].as_str().unwrap_or_default().to_owned()
}

/// The name of the file, and the line from the location on.
fn follow(desk: &Desk, location: &Value) -> String {
    let path = location["uri"].as_str().unwrap().strip_prefix("file://").unwrap();
    let text = std::fs::read_to_string(path).unwrap();
    let rest = &text[desk.editor.offsets(&text, &location["range"]).start..];
    format!("{} {}", path.rsplit('/').next().unwrap(), rest.lines().next().unwrap())
}

#[test]
fn hover_gives_the_type_the_comment_and_the_assumptions() {
    let desk = &mut desk();
    let expected = "```coq\ndouble : nat -> nat\n```\n\nTwice a number.\n\nClosed under the global context.";
    assert_eq!(hover(desk, "unfold dou¦ble"), expected);
    assert!(hover(desk, "= r¦ed").contains("Warm."));
    assert!(hover(desk, "Lemma uns¦ound").contains("Assumptions: `Base.oracle`."));
    assert_eq!(hover(desk, "eq_refl dou¦ble"), "```coq\ndouble : nat\n```");
    assert_eq!(hover(desk, "double = dou¦ble"), "```coq\ndouble : nat\n```");
    assert_eq!(hover(desk, "same ¦n"), "```coq\nn : nat\n```");
    assert_eq!(hover(desk, "(* dou¦ble *)"), "");
}

#[test]
fn definition_reaches_other_files_and_the_library() {
    let mut desk = desk();
    for (place, expected) in [
        ("(Base.dou¦ble", "Base.v double n := n + n."),
        ("(Ba¦se.double", "Base.v (** Twice"),
        ("= bl¦ue", "Base.v blue."),
        ("color_¦ind", "Base.v color :="),
        ("double ¦k", "A.v k : nat."),
        ("Proof. fin¦ish", "A.v finish :="),
        ("eq_refl dou¦ble", "A.v double."),
        ("k : n¦at", "Datatypes.v nat"),
        ("Nat.add_¦comm", "PeanoNat.v add_comm"),
    ] {
        let location = desk.ask_at("textDocument/definition", place);
        assert!(follow(&desk, &location).starts_with(expected), "{place}: {}", follow(&desk, &location));
    }
}

#[test]
fn an_included_name_leads_to_its_source_which_checks_when_opened() {
    let mut desk = Desk::script("Require Import Arith. Check Nat.pred.");
    let location = desk.ask_at("textDocument/definition", "Nat.pr¦ed");
    assert!(follow(&desk, &location).starts_with("Nat.v pred"), "{location}");
    let path = location["uri"].as_str().unwrap().strip_prefix("file://").unwrap();
    desk.editor.open(path, &std::fs::read_to_string(path).unwrap()).unwrap();
    assert_eq!(desk.diagnostics(path), [""; 0]);
}

#[test]
fn references_skip_binders_and_comments_and_reach_closed_files() {
    let mut desk = desk();
    let mut params = desk.cursor("unfold dou¦ble");
    params["context"] = json!({"includeDeclaration": false});
    let found = desk.editor.request("textDocument/references", params).unwrap();
    let found: Vec<String> = found.as_array().unwrap().iter().map(|location| follow(&desk, location)).collect();
    let expected = [
        "A.v double (Base.double k). (* double *)",
        "A.v double k). (* double *)",
        "A.v double; apply Nat.add_comm.",
        "A.v double 1 = 3.",
        "A.v double n = n + n.",
        "Closed.v double 3.",
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_rename_leaves_the_project_checking() {
    let mut desk = desk();
    let rename = |desk: &mut Desk, place: &str, name: &str| {
        let mut params = desk.cursor(place);
        params["newName"] = name.into();
        desk.editor.request("textDocument/rename", params).map(|edit| desk.apply(&edit)).map_err(|it| it.to_string())
    };
    for (place, name, reason) in [
        ("Nat.add_¦comm", "other", "built-in"),
        ("unfold dou¦ble", "n", "already in use"),
        ("unfold dou¦ble", "oracle", "already in use"),
        ("unfold dou¦ble", "fun", "not an identifier"),
        ("color_¦ind", "other", "generated"),
    ] {
        assert!(rename(&mut desk, place, name).unwrap_err().contains(reason), "{place}");
    }
    desk.editor.open("Base.v", BASE).unwrap();
    for (place, name) in
        [("unfold dou¦ble", "twice"), (": col¦or", "hue"), ("Variable ¦k", "j"), ("Ltac ¦finish", "close")]
    {
        rename(&mut desk, place, name).unwrap();
    }
    ["A.v", "Base.v"].iter().for_each(|name| desk.folder.write(name, desk.text(name)));
    desk.folder.json(&[]).assert_clean().declaration("Base.twice");
    for kept in ["twice (Base.twice j). (* double *)", "eq_refl double", "using hue_ind", "Proof. close."] {
        desk.find("A.v", kept);
    }
}

#[test]
fn completion_offers_hypotheses_tactics_and_names() {
    let mut desk =
        Desk::script("Require Import Arith. Ltac intricate := idtac.\nLemma l (Hypo : True) : True. Proof. @ Qed.");
    let mut typed = "@";
    for (text, expected) in [
        ("exact Hy", &["Hypo"][..]),
        ("intr", &["intro", "intros", "intricate"]),
        ("apply Nat.add_co", &["add_comm"]),
        ("apply add_co", &["Nat.add_comm"]),
        ("apply Nat.", &["add", "mul"]),
    ] {
        desk.replace("A.v", &format!("{typed} Qed"), &format!("{text} Qed"));
        typed = text;
        let list = desk.ask_at("textDocument/completion", &format!("{text}¦ Qed"));
        let labels: Vec<&str> =
            list["items"].as_array().unwrap().iter().map(|it| it["label"].as_str().unwrap()).collect();
        assert!(expected.iter().all(|label| labels.contains(label)) && !labels.contains(&"True"), "{text}: {labels:?}");
    }
}

#[test]
fn symbols_nest_and_fold() {
    let mut desk = desk();
    let symbols = desk.ask_about_file("textDocument/documentSymbol");
    let names: Vec<&Value> = symbols.iter().map(|symbol| &symbol["name"]).collect();
    assert_eq!(names, ["M", "finish", "shadow", "unsound", "cases", "same"]);
    assert_eq!(symbols[0]["children"][0]["children"][1]["name"], "quad");
    let folds = desk.ask_about_file("textDocument/foldingRange");
    let lines: Vec<String> = folds.iter().take(4).map(|it| format!("{}-{}", it["startLine"], it["endLine"])).collect();
    assert_eq!(lines, ["1-6", "2-5", "8-12", "9-12"]);
    let found = desk.editor.request("workspace/symbol", json!({"query": "six"})).unwrap();
    assert_eq!(follow(&desk, &found[0]["location"]), "Closed.v six := double 3.");
}

#[test]
fn theorems_that_are_not_closed_are_marked() {
    let text = "Lemma a : True. Proof. exact I. Qed. Lemma b : True. Proof. exact a. Qed. Lemma c : False. Admitted.";
    let mut desk = Desk::script(text);
    let marks = |desk: &mut Desk| {
        let lenses = desk.ask_about_file("textDocument/codeLens");
        let mark =
            |it: &Value| format!("{} {}", desk.excerpt("A.v", &it["range"]), it["command"]["title"].as_str().unwrap());
        lenses.iter().map(mark).collect::<Vec<_>>()
    };
    assert_eq!(marks(&mut desk), ["c not closed: assumed"]);
    desk.replace("A.v", "exact I.", "exact 1000.");
    assert_eq!(
        marks(&mut desk),
        ["a not closed: the proof has failed", "b not closed: rests on A.a", "c not closed: assumed"]
    );
}
