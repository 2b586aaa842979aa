//! What `--profile` and `--trace` say.

use serde_json::Value;

use crate::folder::Folder;

const SCRIPT: &str = "Definition two := 2.
Lemma slow : two = 2. Proof. do 20000 idtac. reflexivity. Qed.
Lemma quick : True. Proof. exact I. Qed.
Lemma mixed : True. Proof. Definition inner := 0. exact I. Qed.";

#[track_caller]
fn assert_says(report: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(report.contains(part), "{part}: {report}"));
}

#[test]
fn a_profile_names_phases_declarations_and_tactics() {
    let report = Folder::script(SCRIPT).check(&["--profile", "--no-cache"]).stderr;
    assert_says(&report, &["ms  tactics\n", "ms  A\n", "ms  A: Definition two := 2.\n", "ms  the proof of A.slow\n"]);
    assert_says(&report, &["ms  A.slow: do 20000 idtac.\n", "2     the cache is off", "times the critical path"]);
}

#[test]
fn a_profile_says_why_each_proof_has_run() {
    let folder = Folder::script(SCRIPT);
    assert_says(&folder.check(&["--profile"]).stderr, &["0 reused, 3 run", "2     nothing is stored"]);
    folder.replace("A.v", "two := 2", "two := 1 + 1");
    let reasons = ["1 reused, 2 run", "a change to A.two or what it mentions (A.slow)", "it contains commands"];
    assert_says(&folder.check(&["--profile"]).stderr, &reasons);
}

#[test]
fn a_trace_has_each_tactic_inside_its_proof() {
    let folder = Folder::script(SCRIPT);
    assert!(!folder.check(&["--trace", "trace.json"]).stderr.contains("critical path"));
    let trace: Value = serde_json::from_str(&folder.read("trace.json")).unwrap();
    let slice = |name: &str| {
        let event = trace["traceEvents"].as_array().unwrap().iter().find(|event| event["name"] == name).unwrap();
        assert_eq!(event["ph"], "X");
        let start = event["ts"].as_f64().unwrap();
        (event["tid"].as_u64().unwrap(), start, start + event["dur"].as_f64().unwrap())
    };
    let (proof, tactic) = (slice("the proof of A.slow"), slice("A.slow: do 20000 idtac."));
    assert!(proof.0 == tactic.0 && proof.1 <= tactic.1 && tactic.2 <= proof.2, "{proof:?} {tactic:?}");
}
