(** Iteration a number of times given in [Z]. *)

Require Import Coq.ZArith.BinInt.
Require Coq.Arith.Wf_nat.
Local Open Scope Z_scope.

Notation iter := @Z.iter (only parsing).

Lemma iter_nat_of_Z :
  forall (n : Z) (A : Type) (f : A -> A) (x : A), 0 <= n ->
  Z.iter n f x = nat_rect (fun _ : nat => A) x (fun _ : nat => f) (Z.abs_nat n).
Proof. intros [| p | p] A f x sign; [reflexivity | apply Pos2Nat.inj_iter | easy]. Qed.
