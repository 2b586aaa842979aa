(* A local definition unfolds before a constant, on whichever side it stands. *)

Parameters P Q : nat * nat -> Prop.
Definition swap (p : nat * nat) := let (a, b) := p in (b, a).
Axiom unswap : forall p, P (swap p) -> Q p.

Goal let x := swap (1, 2) in P x -> Q (1, 2).
Proof.
  intros x holds.
  apply unswap in holds.
  exact holds.
Qed.
