(** Once this file is loaded, [lia] knows quotients, remainders and powers in [nat]. *)

Require Import Coq.Arith.PeanoNat.
Require Coq.micromega.Quotients.

Lemma nat_div a b : a = b * (a / b) + a mod b /\ (b = 0 -> a / b = 0).
Proof.
  destruct b as [| b].
  - split; reflexivity.
  - split; [apply Nat.div_mod |]; discriminate.
Qed.

Lemma nat_modulo a b : a = b * (a / b) + a mod b /\ (b <> 0 -> a mod b < b).
Proof. exact (conj (proj1 (nat_div a b)) (Nat.mod_upper_bound a b)). Qed.

Lemma nat_pow a b :
  (a <> 0 -> a ^ b <> 0) /\ (b = 0 -> a ^ b = 1) /\ (b = 1 -> a ^ b = a) /\ (b = 2 -> a ^ b = a * a).
Proof.
  split; [apply Nat.pow_nonzero | repeat split]; intros ->; simpl; rewrite ?Nat.mul_1_r; reflexivity.
Qed.
