(** Division of positive numbers, with its results in [N]. *)

Require Import Coq.NArith.BinNat Coq.Numbers.Division.

Definition Pdiv_eucl (a b : positive) : N * N := N.pos_div_eucl a (Npos b).

Lemma Pdiv_eucl_correct : forall a b : positive, let (q, r) := Pdiv_eucl a b in N.pos a = (q * N.pos b + r)%N.
Proof.
  intros a b. generalize (N_long_division (Npos b) eq_refl a). unfold Pdiv_eucl. destruct (N.pos_div_eucl a (Npos b)).
  lia.
Qed.
Lemma Pdiv_eucl_remainder : forall a b : positive, (snd (Pdiv_eucl a b) < N.pos b)%N.
Proof. intros a b. apply N.pos_div_eucl_remainder. discriminate. Qed.

(** * Older names *)

Notation Ndiv_eucl_correct := N.div_eucl_spec (only parsing).
Notation Ndiv_mod_eq := N.div_mod' (only parsing).
Notation Nmod := N.modulo (only parsing).
