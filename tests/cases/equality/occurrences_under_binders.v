(* `rewrite … at` counts nothing under a binder, nor in the branches of a match that has one. *)
Require Import Setoid.

Goal forall m n : nat, m = n -> (forall k, k < m) -> (let k := m in k = m) -> m < m.
Proof.
  intros m n equation.
  rewrite equation at 2.
  lazymatch goal with |- _ -> _ -> m < n => idtac end.
Abort.

Goal forall (m n k : nat) (b : bool), m = n -> match k with 0 => m | S _ => m end = (if b then m else m).
Proof.
  intros m n k b equation.
  rewrite equation at 1.
  lazymatch goal with |- _ = (if b then n else m) => idtac end.
Abort.
