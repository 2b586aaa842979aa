//! `quod audit` and `quod why`: assumptions, allowances and the manifest.

use std::fs;

use serde_json::{Value, json};

use crate::folder::{Folder, repository};

const CLASSIC: &str = "Coq.Logic.Classical_Prop.classic";
const USES_CLASSIC: &str = "Require Import Classical.
Lemma twice (P : Prop) : ~ ~ P -> P. Proof. exact (NNPP P). Qed.
Theorem last : ~ ~ True -> True. Proof. apply twice. Qed.";
const FALSE_CLASSIC: &str = "Axiom classic : False.";
const TRIVIAL: &str = "Lemma l : True. Proof. exact I. Qed.";

#[test]
fn an_admitted_false_fails_the_gate_even_if_nothing_uses_it() {
    let folder = Folder::script("Lemma l : True. Proof. exact I. Qed.\nLemma absurd : False. Admitted.");
    assert_eq!(folder.check(&[]).status, 0);
    let document = folder.audit(&[]);
    assert_eq!(document.diagnostics(), ["A.v:2 error assumption"]);
    assert!(document.message(0).starts_with("A.absurd is admitted, and is not allowed."));
}

#[test]
fn a_proof_with_the_guard_check_off_fails_the_gate() {
    let script = "Unset Guard Checking.
                  Theorem absurd : False. Proof. exact ((fix loop (n : nat) : False := loop n) 0). Qed.
                  Set Guard Checking.";
    let document = Folder::script(script).audit(&[]);
    assert_eq!(document.diagnostics(), ["A.v:2 error assumption"]);
    assert!(document.message(0).contains("guard checking off"));
}

#[test]
fn a_file_missing_from_the_list_fails_the_gate_unless_it_is_excluded() {
    let folder = Folder::with(&[("_CoqProject", "-Q . T\nA.v"), ("A.v", TRIVIAL), ("extra/B.v", FALSE_CLASSIC)]);
    assert_eq!(folder.audit(&[]).diagnostics(), ["extra/B.v:1 error project"]);
    folder.write("quod.toml", "[audit]\nexclude = [\"extra/\"]");
    folder.audit(&[]).assert_clean();
    folder.write("A.v", "Require T.extra.B.");
    assert_eq!(folder.audit(&[]).diagnostics(), ["extra/B.v:1 error assumption"]);
}

#[test]
fn the_gate_never_passes_on_nothing() {
    assert_eq!(Folder::with(&[]).quod(&["audit"]).status, 2);
    assert_eq!(Folder::script("(* Theorem t : False. *) Check 0.").audit(&[]).diagnostics(), ["A.v:1 error project"]);
    let excluded = Folder::with(&[("A.v", TRIVIAL), ("quod.toml", "[audit]\nexclude = [\".\"]")]);
    assert_eq!(excluded.quod(&["audit"]).status, 2);
}

#[test]
fn the_gate_neither_reads_nor_writes_stored_results() {
    let folder = Folder::script(TRIVIAL);
    folder.audit(&[]).assert_clean();
    assert!(!folder.cache().exists());
    folder.check(&[]);
    assert_eq!(folder.json(&[]).0["stats"]["proofs_reused"], 1);
    assert_eq!(folder.audit(&[]).0["stats"], json!({ "files": 1, "proofs_run": 1, "proofs_reused": 0 }));
}

#[test]
fn an_axiom_of_the_library_is_reported_where_it_is_first_used_and_can_be_allowed() {
    let folder = Folder::script(USES_CLASSIC);
    let refused = folder.audit(&[]);
    assert_eq!(refused.diagnostics(), ["A.v:2 error assumption"]);
    assert!(refused.message(0).contains("Resting on it: A.twice, A.last."));
    assert!(refused.message(0).contains(&format!("A.twice -> Coq.Logic.Classical_Prop.NNPP -> {CLASSIC}.")));
    folder.audit(&["--allow", CLASSIC]).assert_clean();
    folder.write("quod.toml", "[audit]\nallow = [\"Stdlib.Logic.Classical_Prop.classic\"]");
    assert_eq!(folder.audit(&[]).assert_clean().0["assumptions"], json!([{ "name": CLASSIC, "allowed": true }]));
}

#[test]
fn nothing_of_a_project_can_borrow_the_name_of_an_axiom_of_the_library() {
    let in_modules = "Module Logic. Module Classical_Prop. Axiom classic : False. End Classical_Prop. End Logic.";
    let borrowers = [
        vec![("Coq.v", in_modules)],
        vec![
            ("_CoqProject", "-Q . Coq"),
            ("Logic.v", "Module Classical_Prop. Axiom classic : False. End Classical_Prop."),
        ],
        vec![
            ("_CoqProject", "-R . Coq -arg -noinit"),
            ("Logic/Classical_Prop.v", "Axiom classic : forall P : Prop, P."),
        ],
    ];
    for files in borrowers {
        let folder = Folder::with(&files);
        for name in [CLASSIC, "Coq.Logic.Classical_Prop:classic", "Classical_Prop.classic", "classic"] {
            let document = folder.audit(&["--allow", name]);
            assert_eq!((&document.0["ok"], document.names()), (&json!(false), vec![CLASSIC]), "{files:?} {name}");
        }
        folder.audit(&["--allow", &format!("project:{CLASSIC}")]).assert_clean();
    }
    let replacing = Folder::with(&[("_CoqProject", "-Q . Coq"), ("Logic/Classical_Prop.v", FALSE_CLASSIC)]);
    assert_eq!(replacing.quod(&["audit", "--allow", CLASSIC]).status, 2);

    let beside = Folder::with(&[("A.v", USES_CLASSIC), ("Coq.v", in_modules)]);
    assert_eq!(beside.audit(&["--allow", CLASSIC]).diagnostics(), ["Coq.v:1 error assumption"]);
}

#[test]
fn a_name_that_a_module_and_a_file_both_spell_allows_neither() {
    let folder = Folder::with(&[("A.v", "Module B. Axiom it : False. End B."), ("A/B.v", "Axiom it : nat.")]);
    let mut ambiguous = folder.audit(&["--allow", "A.B.it"]).diagnostics();
    ambiguous.retain(|diagnostic| diagnostic.ends_with("assumption"));
    assert_eq!(ambiguous.len(), 2);
    assert!(folder.quod(&["audit", "--allow", "A.B.it"]).stderr.contains("write A:B.it or A.B:it."));
    assert_eq!(folder.audit(&["--allow", "A.B:it"]).diagnostics(), ["A.v:1 error assumption"]);
}

#[test]
fn an_allowance_covers_neither_what_its_axiom_rests_on_nor_a_failed_proof() {
    let folder = Folder::script("Axiom size : nat.\nAxiom small : size < 9.");
    assert_eq!(folder.audit(&["--allow", "A.small"]).diagnostics(), ["A.v:1 error assumption"]);
    let failed = Folder::script("Lemma l : False. Proof. exact I. Qed.").audit(&["--allow", "A.l"]);
    assert_eq!((&failed.0["ok"], &failed.0["assumptions"][0]["allowed"]), (&json!(false), &json!(false)));
}

#[test]
fn an_unused_allowance_is_a_warning() {
    let folder = Folder::with(&[("A.v", TRIVIAL), ("quod.toml", "[audit]\nallow = [\n\"A.l\",\n\"A.gone\"]")]);
    assert_eq!(folder.audit(&[]).diagnostics(), ["quod.toml:3 warning allowance", "quod.toml:4 warning allowance"]);
    let flagged = Folder::script(TRIVIAL).audit(&["--allow", CLASSIC]);
    assert_eq!((&flagged.0["ok"], flagged.diagnostics()), (&json!(true), vec!["A.v:1 warning allowance".to_owned()]));
}

#[test]
fn each_project_of_a_run_has_its_own_manifest() {
    let folder = Folder::with(&[
        ("one/_CoqProject", "-Q . T"),
        ("one/quod.toml", "[audit]\nallow = [\"T.A.classic\"]"),
        ("one/A.v", FALSE_CLASSIC),
        ("two/_CoqProject", "-Q . T"),
        ("two/A.v", FALSE_CLASSIC),
        ("two/B.v", "Axiom other : nat."),
    ]);
    assert_eq!(folder.audit(&["--allow", "T.B.other"]).diagnostics(), ["two/A.v:1 error assumption"]);
}

#[test]
fn a_misspelt_key_of_the_manifest_is_an_error() {
    let obligation = "[[obligation]]\nid = \"o\"\nstatement = \"A.l\"\ndischarge_by = []";
    for (manifest, key) in
        [("[audit]\nalow = []", "alow"), ("[[obligations]]", "obligations"), (obligation, "discharge_by")]
    {
        let run = Folder::with(&[("A.v", TRIVIAL), ("quod.toml", manifest)]).quod(&["audit"]);
        assert!(run.status == 2 && run.stderr.contains(&format!("unknown field `{key}`")), "{}", run.stderr);
    }
}

#[test]
fn every_format_reports_a_refusal() {
    let folder = Folder::script("\nAxiom size : nat.");
    let run = |format| Some(folder.quod(&["audit", "--format", format])).filter(|run| run.status == 1).unwrap();
    let human = run("human").stderr;
    assert!(human.contains("A.v:2:7") && human.ends_with("The gate fails.\n"), "{human}");
    assert!(run("rocq").stderr.starts_with("File \"A.v\", line 2, characters 6-10:\nError: A.size is an axiom"));
    assert!(
        run("github").stdout.starts_with("::error file=A.v,line=2,endLine=2,col=7,endColumn=11,title=assumption::")
    );
    let log: Value = serde_json::from_str(&run("sarif").stdout).unwrap();
    let result = &log["runs"][0]["results"][0];
    assert_eq!((&result["ruleId"], &result["level"]), (&json!("assumption"), &json!("error")));
    assert_eq!(result["locations"][0]["physicalLocation"]["region"]["startLine"], 2);
}

#[test]
fn no_case_with_an_open_target_passes_the_gate() {
    let cases = repository().join("tests/cases/audit");
    let expected = fs::read_to_string(cases.join("expected.tsv")).unwrap();
    let open: Vec<&str> = expected.lines().filter_map(|line| Some(line.split_once("\topen")?.0)).collect();
    assert!(!open.is_empty());
    for name in open {
        let folder = Folder::script(&fs::read_to_string(cases.join(name)).unwrap());
        assert_eq!(folder.quod(&["audit"]).status, 1, "{name}");
    }
}

#[test]
fn why_gives_the_shortest_chain_to_each_assumption() {
    let base = "Axiom size : nat.\nDefinition near := size.\nDefinition far := near.";
    let script = "Require Import Base Classical.\nLemma top : far = near \\/ far <> near. Proof. apply classic. Qed.";
    let folder = Folder::with(&[("Base.v", base), ("A.v", script), ("B.v", "Definition far := 0.")]);
    let expected = "A.top rests on 2 assumptions.

Coq.Logic.Classical_Prop.classic is an axiom of the library:
     A.top                             A.v:2:7
  -> Coq.Logic.Classical_Prop.classic  built-in library

Base.size is an axiom:
     A.top      A.v:2:7
  -> Base.near  Base.v:2:12
  -> Base.size  Base.v:1:7
";
    let run = folder.quod(&["why", "top"]);
    assert_eq!((run.stdout.as_str(), run.status), (expected, 0));
    assert_eq!(folder.quod(&["why", "B.far"]).stdout, "B.far is closed: it rests on no assumption.\n");
    let document: Value = serde_json::from_str(&folder.quod(&["why", "near", "--format", "json"]).stdout).unwrap();
    let last = json!({ "name": "Base.size", "file": "Base.v", "line": 1, "column": 7 });
    assert_eq!(document["assumptions"][0]["chain"][1], last);
    for (name, complaint) in [("far", "far is ambiguous"), ("op", "no declaration is named op")] {
        let run = folder.quod(&["why", name]);
        assert!(run.status == 2 && run.stderr.contains(complaint), "{}", run.stderr);
    }
}
