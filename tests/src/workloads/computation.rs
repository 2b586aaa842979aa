//! Scripts whose proofs are computations.

use super::repeated;

const MODULUS: u64 = 1_000_000_007;
const MULTIPLIER: u64 = 48_271;

const INTERPRETER: &str = "Require Import List ZArith.
Import ListNotations.
Open Scope Z_scope.

Inductive expr :=
| Literal (z : Z) | Register (r : nat) | Plus (a b : expr) | Times (a b : expr) | Remainder (a b : expr).

Fixpoint value (registers : list Z) (e : expr) : Z :=
  match e with
  | Literal z => z
  | Register r => nth r registers 0
  | Plus a b => value registers a + value registers b
  | Times a b => value registers a * value registers b
  | Remainder a b => value registers a mod value registers b
  end.

Fixpoint store (registers : list Z) (r : nat) (z : Z) : list Z :=
  match registers, r with
  | [], _ => []
  | _ :: rest, O => z :: rest
  | first :: rest, S r => first :: store rest r z
  end.

Inductive command := Assign (r : nat) (e : expr) | While (e : expr) (body : list command).

Fixpoint run (fuel : nat) (pending : list command) (registers : list Z) : list Z :=
  match fuel, pending with
  | O, _ | _, [] => registers
  | S fuel, Assign r e :: rest => run fuel rest (store registers r (value registers e))
  | S fuel, While e body :: rest =>
      if value registers e =? 0 then run fuel rest registers else run fuel (body ++ pending) registers
  end.
";

/// A loop of three steps a round, which draws from a congruential generator while it counts down.
fn interpreter(steps: usize, proof: &str) -> String {
    let rounds = steps as u64 / 3;
    let last = (1..=rounds).rev().fold(1, |state, counter| (state * MULTIPLIER + counter) % MODULUS);
    format!(
        "{INTERPRETER}
Definition draw := Remainder (Plus (Times (Register 1) (Literal {MULTIPLIER})) (Register 0)) (Literal {MODULUS}).
Definition program := [While (Register 0) [Assign 1 draw; Assign 0 (Plus (Register 0) (Literal (-1)))]].

Theorem program_runs : run (Z.to_nat {steps}) program [{rounds}; 1] = [0; {last}].
Proof. {proof} Qed.
"
    )
}

pub(super) fn interpreter_by_conversion(steps: usize) -> String {
    interpreter(steps, "reflexivity.")
}

pub(super) fn interpreter_by_vm(steps: usize) -> String {
    interpreter(steps, "vm_compute. reflexivity.")
}

/// Builds a complete tree with at most this many leaves, sharing nothing, and counts them.
pub(super) fn tree(leaves: usize) -> String {
    let depth = leaves.ilog2();
    format!(
        "Require Import NArith.
Inductive tree := Leaf | Node (left right : tree).

Fixpoint build (depth : nat) : tree :=
  match depth with O => Leaf | S lower => Node (build lower) (build lower) end.

Fixpoint count (t : tree) : N :=
  match t with Leaf => 1%N | Node l r => (count l + count r)%N end.

Theorem all_counted : count (build {depth}) = {}%N.
Proof. vm_compute. reflexivity. Qed.
",
        1u64 << depth
    )
}

/// Two definitions of one tree, each a chain of `let`s that doubles the one before. coqc takes exponential time.
pub(super) fn doubling_lets(count: usize) -> String {
    let chain = |leaf: &str| {
        let doublings = repeated(count, |index| format!("  let t{} := Node t{index} t{index} in\n", index + 1));
        format!("\n  let t0 := {leaf} in\n{doublings}  t{count}")
    };
    format!(
        "Inductive tree := Leaf | Node (left right : tree).
Definition first :={}.
Definition second :={}.
Theorem same : first = second.
Proof. reflexivity. Qed.
",
        chain("Leaf"),
        chain("(fun t => t) Leaf")
    )
}
