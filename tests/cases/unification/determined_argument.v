(* An argument of a predicate is found up to conversion where it had a hole, though a later argument has filled that. *)

Class Scale := scale : nat.
Parameters (R : nat -> nat -> nat -> Prop) (grow : Scale -> nat -> nat).
Axiom step : forall {s : Scale} (P : nat -> nat -> nat -> Prop) k n, P k n n -> P k (scale * n) (grow s n).

Goal forall k n, R k n n -> R k (2 * n) (grow 2 n).
Proof.
  intros k n holds.
  apply step.
  exact holds.
Qed.
