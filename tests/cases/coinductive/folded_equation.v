(* Rewriting by an equation behind a name leaves a corecursive call guarded. *)
Require Import Setoid.
Definition is_zero (n : nat) := n = 0.
CoInductive stays : nat -> Prop := again : (forall n, is_zero n -> stays n) -> stays 0.

Lemma zero_stays : forall n, is_zero n -> stays n.
Proof. cofix call. intros n zero. rewrite zero. apply again. exact call. Qed.
