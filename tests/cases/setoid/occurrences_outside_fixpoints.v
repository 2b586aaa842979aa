(* `at` does not count the occurrences inside a fixpoint. *)
Require Import Setoid.
Goal forall k n, n = k -> (fix base (j : nat) := match j with 0 => n | S i => base i end) n = n.
Proof.
  intros k n same. rewrite same at 1.
  lazymatch goal with |- _ k = n => clear same end.
  induction k; auto.
Qed.
