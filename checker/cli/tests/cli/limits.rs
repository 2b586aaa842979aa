//! Large inputs that check, and endless ones that stop at their sentence.

use std::process::Command;

use crate::folder::{Document, Folder};

fn assert_checks(script: &str) {
    Folder::script(script).json(&[]).assert_clean();
}

#[test]
fn terms_nest_twenty_thousand_deep() {
    let nest = |open: &str, core: &str, close: &str| format!("{}{core}{}", open.repeat(20_000), close.repeat(20_000));
    assert_checks(&format!(
        "Definition applications := {}.
         Definition parentheses := {}.
         Definition items := ({})%list.
         Definition functions : {} := {}.
         Lemma counted : applications = length items. Proof. reflexivity. Qed.",
        nest("S (", "O", ")"),
        nest("(", "O", ")"),
        nest("tt :: ", "nil", ""),
        nest("unit -> ", "nat", ""),
        nest("fun _ => ", "O", ""),
    ));
}

#[test]
fn ten_thousand_lets_follow_one_another() {
    let lets: String = (0..10_000).map(|index| format!("let x{} := S x{index} in\n", index + 1)).collect();
    assert_checks(&format!(
        "Definition last := let x0 := O in {lets} x10000. Lemma counted : last = 10000. Proof. reflexivity. Qed."
    ));
}

#[test]
fn chains_of_doubling_lets_are_equal() {
    let lets: String = (0..1000).map(|index| format!("let t{} := Node t{index} t{index} in\n", index + 1)).collect();
    let (first, second) = (format!("let t0 := Leaf in {lets} t1000"), format!("let t0 := id Leaf in {lets} t1000"));
    assert_checks(&format!(
        "Inductive tree := Leaf | Node (l r : tree).
         Definition first := {first}. Definition second := {second}.
         Lemma named : first = second. Proof. reflexivity. Qed.
         Lemma computed : first = second. Proof. vm_compute. reflexivity. Qed.
         Lemma written_out : ({first}) = ({second}). Proof. reflexivity. Qed."
    ));
}

#[test]
fn nat_literals_have_ten_digits() {
    assert_checks(
        "Lemma sum : 4000000000 + 5000000001 = 9000000001. Proof. reflexivity. Qed.
         Lemma product : Nat.div (3000000000 * 3) 2 = 4500000000. Proof. vm_compute. reflexivity. Qed.
         Lemma order : Nat.leb 9999999999 9999999998 = false. Proof. reflexivity. Qed.",
    );
}

#[test]
fn a_long_chain_of_a_users_constructor_is_not_shown_as_a_number() {
    let script = "Inductive tally := Blank | Stroke (rest : tally).
        Fixpoint strokes (n : nat) := match n with O => Blank | S k => Stroke (strokes k) end.
        Eval vm_compute in strokes 6000.";
    let shown = Folder::script(script).check(&[]).stdout;
    assert_eq!((shown.matches("Stroke").count(), shown.matches("Blank").count()), (6000, 1));
}

/// Line 4 loops in constant space, 5 fills the heap, 6 the stack, and 7 the lazy machine's memory.
const ENDLESS: &str = "Fixpoint spin (n : nat) : bool := match n with O => true | S k => spin k end.
Fixpoint pile (n : nat) (l : list nat) := match n with O => l | S k => pile k (cons k l) end.
Fixpoint sink (n : nat) : nat := match n with O => O | S k => S (sink k) end.
Goal spin 9000000000000 = true. Proof. vm_compute. reflexivity. Qed.
Goal pile 9000000000000 nil = nil. Proof. vm_compute. reflexivity. Qed.
Goal sink 9000000000000 = 9000000000000. Proof. reflexivity. Qed.
Goal forall n, 9000000000000 + n = S (8999999999999 + pred (S n)) + 0. Proof. reflexivity. Qed.
Lemma after : True. Proof. exact I. Qed.";

fn assert_stopped(document: &Document, lines: std::ops::RangeInclusive<usize>) {
    assert_eq!(document.diagnostics(), Vec::from_iter(lines.map(|line| format!("A.v:{line} error limit"))));
    assert_eq!(document.standing("A.after"), "checked:");
}

#[test]
fn a_looping_computation_runs_out_of_time() {
    let document = Folder::script(ENDLESS).json(&["--timeout", "0.3"]);
    assert_stopped(&document, 4..=7);
    assert!(document.message(0).contains("--timeout"), "{document:?}");
}

#[test]
fn a_looping_tactic_stops_even_under_try() {
    let script = "Ltac again := idtac; again. Axiom swap : forall a b, a + b = b + a.
        Goal True. try again. exact I. Qed.
        Goal True -> True. intro H. repeat pose proof H. Qed.
        Goal forall a b, a + b = 0. intros. repeat rewrite swap. Qed.
        Lemma after : True. Proof. exact I. Qed.";
    assert_stopped(&Folder::script(script).json(&["--timeout", "0.3"]), 2..=4);
}

#[test]
fn each_stated_bound_stops_its_sentence_alone() {
    let (open, close, choices) = ("(".repeat(60_000), ")".repeat(60_000), "(true | false), ".repeat(17));
    let script = format!(
        "Ltac again := idtac; again. Class C (n : nat) := {{}}. #[export] Instance up n (_ : C (S n)) : C n := {{}}.
         Check {open}0{close}.
         Goal True. again. Qed.
         Goal C 0. exact _. Qed.
         Check fun n => match n with 5001 => 0 | _ => 1 end.
         Check fun row => match row with ({choices}tt) => 0 end.
         Lemma after : True. Proof. exact I. Qed."
    );
    let document = Folder::script(&script).json(&[]);
    assert_stopped(&document, 2..=6);
    for (position, cause) in ["nested", "Ltac calls", "instance", "too large", "alternatives"].into_iter().enumerate() {
        assert!(document.message(position).contains(cause), "{document:?}");
    }
}

fn growing() -> Folder {
    Folder::script(&ENDLESS.replace("spin 9000000000000", "spin 9"))
}

#[test]
fn a_growing_computation_runs_out_of_memory() {
    for flags in [&["--memory", "64"][..], &["--memory", "64", "--no-jets"]] {
        let document = growing().json(flags);
        assert_stopped(&document, 5..=7);
        assert!((0..3).all(|position| document.message(position).contains("--memory")), "{document:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_growing_computation_stops_before_the_address_space_is_full() {
    let (folder, line) = (growing(), "ulimit -v 2000000 && exec \"$0\" check --no-cache --jobs 2 --format json");
    let output = Command::new("sh").args(["-c", line, env!("CARGO_BIN_EXE_quod")]).current_dir(folder.root()).output();
    let output = output.unwrap();
    assert_eq!(output.status.code(), Some(1), "{}", String::from_utf8_lossy(&output.stderr));
    assert_stopped(&Document(serde_json::from_slice(&output.stdout).unwrap()), 5..=7);
}

#[test]
fn what_needs_jets_is_neither_reused_nor_verified_without_them() {
    let folder = Folder::script("Lemma large : 3000000000 * 3 = 9000000000. Proof. reflexivity. Qed.");
    folder.json(&[]).assert_clean();
    assert_eq!(folder.json(&["--no-jets", "--memory", "64"]).diagnostics(), ["A.v:1 error limit"]);
    assert_eq!(folder.quod(&["export", "-o", "bundle"]).status, 0);
    folder.document("verify", &["bundle"]).assert_clean();
    let refused = folder.document("verify", &["bundle", "--no-jets", "--memory", "64"]);
    assert_eq!(refused.diagnostics(), ["A.v:1 error limit"]);
}
