(** [N] is a semiring, and [Z] is a ring. *)

Require Import Coq.Numbers.BinNums Coq.NArith.BinNat Coq.ZArith.BinInt Coq.setoid_ring.Ring_theory.

Lemma Nth : semi_ring_theory 0%N 1%N N.add N.mul eq.
Proof. split; intros; lia. Qed.

Lemma Zth : ring_theory 0%Z 1%Z Z.add Z.mul Z.sub Z.opp eq.
Proof. split; intros; lia. Qed.
