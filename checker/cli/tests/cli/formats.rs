//! What each format writes, and where.

use serde_json::{Value, json};

use crate::folder::Folder;

const FAILING: &str = "Check 0.\nLemma l (α : nat) : α = α. Proof. exact true. Qed.";

#[test]
fn human_reports_go_to_stderr_with_the_goal_and_without_colour() {
    let run = Folder::script(FAILING).check(&[]);
    assert_eq!((run.status, run.stdout.as_str()), (1, "0\n     : nat\n"));
    for part in ["[type-mismatch] Error", "A.v:2:41", "exact true.", "α : nat", "1 failed; 1 error."] {
        assert!(run.stderr.contains(part), "{part}: {}", run.stderr);
    }
    assert!(!run.stderr.contains('\u{1b}'));
}

#[test]
fn json_counts_characters_and_is_alone_on_stdout() {
    let mut document = Folder::script(FAILING).json(&[]).0;
    document["diagnostics"][0]["message"].take();
    let expected = json!({
        "file": "A.v", "line": 2, "column": 41, "end_line": 2, "end_column": 45,
        "severity": "error", "code": "type-mismatch", "message": null,
    });
    assert_eq!(document["diagnostics"], json!([expected]));
    assert_eq!(document["output"], json!([{ "file": "A.v", "line": 1, "text": "0\n     : nat" }]));
    assert_eq!(document["stats"], json!({ "files": 1, "proofs_run": 1, "proofs_reused": 0 }));
    let declaration = &document["declarations"][0];
    assert_eq!((&declaration["kind"], &declaration["line"]), (&json!("theorem"), &json!(2)));
}

#[test]
fn rocq_counts_bytes_from_zero() {
    let run = Folder::script(FAILING).check(&["--format", "rocq"]);
    assert!(run.stderr.starts_with("File \"A.v\", line 2, characters 43-47:\nError: "), "{}", run.stderr);
}

#[test]
fn a_script_cannot_forge_an_annotation() {
    let script = "Goal True. idtac \"::error::forged\". fail \"50%\n::notice::##[x]\". Qed.";
    let run = Folder::with(&[("a,b/A.v", script)]).check(&["--format", "github"]);
    let commands: Vec<&str> = run.stdout.lines().filter(|line| line.trim_start().starts_with("::")).collect();
    assert_eq!(commands.len(), 1, "{}", run.stdout);
    assert!(commands[0].starts_with("::error file=a%2Cb/A.v,line=1,") && commands[0].contains("50%25%0A::notice::"));
    assert!(!run.stdout.contains("##["));
}

#[test]
fn a_script_cannot_steer_the_terminal() {
    let run = Folder::script("Goal True. idtac \"\u{1b}[2J\". (* \u{9b}1m *) fail. Qed.").check(&[]);
    assert!(run.stdout.contains("[2J") && !(run.stdout + &run.stderr).contains(['\u{1b}', '\u{9b}']));
}

#[test]
fn sarif_locates_each_result() {
    let run = Folder::with(&[("my files/A.v", FAILING)]).check(&["--format", "sarif"]);
    let log: Value = serde_json::from_str(&run.stdout).unwrap();
    let result = &log["runs"][0]["results"][0];
    assert_eq!((&log["version"], &result["level"]), (&json!("2.1.0"), &json!("error")));
    assert_eq!(result["ruleId"], log["runs"][0]["tool"]["driver"]["rules"][0]["id"]);
    let region = json!({ "startLine": 2, "startColumn": 41, "endLine": 2, "endColumn": 45 });
    let location = json!({ "artifactLocation": { "uri": "my%20files/A.v" }, "region": region });
    assert_eq!(result["locations"][0]["physicalLocation"], location);
}

#[test]
fn a_script_cannot_put_a_link_in_sarif() {
    let run = Folder::script("Goal True. fail \"\"\"}, [here](there)\". Qed.").check(&["--format", "sarif"]);
    let log: Value = serde_json::from_str(&run.stdout).unwrap();
    let message = log["runs"][0]["results"][0]["message"]["text"].as_str().unwrap();
    assert!(message.contains("\"}, [here] (there)"), "{message}");
}

#[test]
fn the_notations_of_the_embedded_library_print() {
    let run = Folder::script("Require Import List. Import ListNotations. Check [1 + 1] = [] -> True.").check(&[]);
    assert_eq!(run.stdout, "[1 + 1] = [] -> True\n     : Prop\n");
}

#[test]
fn quiet_says_nothing_of_a_good_theory() {
    let run = Folder::script("Check 0.").check(&["--quiet"]);
    assert_eq!((run.status, run.stdout + &run.stderr), (0, String::new()));
}

#[test]
fn output_is_in_source_order_whatever_the_number_of_jobs() {
    let proof = |number| format!("Goal True. do {} idtac. idtac \"{number}\". exact I. Qed.\n", 9000 - 1000 * number);
    let (first, second): (String, String) = ((1..5).map(proof).collect(), (5..9).map(proof).collect());
    let folder = Folder::with(&[("A.v", &first), ("B.v", &second)]);
    for jobs in ["1", "4"] {
        assert_eq!(folder.check(&["--jobs", jobs, "--no-cache"]).stdout, "1\n2\n3\n4\n5\n6\n7\n8\n");
    }
}
