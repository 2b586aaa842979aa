(** The older names of the laws of multiplication. *)

Require Export Coq.Arith.Arith_prebase.

Lemma mult_is_one_stt (n m : nat) : n * m = 1 -> n = 1 /\ m = 1.
Proof. apply Nat.eq_mul_1. Defined.

Lemma mult_is_O_stt (n m : nat) : n * m = 0 -> n = 0 \/ m = 0.
Proof. apply Nat.eq_mul_0. Defined.

Lemma mult_lt_compat_l_stt (n m p : nat) : n < m -> 0 < p -> p * n < p * m.
Proof. pose proof (Nat.mul_lt_mono_pos_l p n m). lia. Defined.

Lemma mult_lt_compat_r_stt (n m p : nat) : n < m -> 0 < p -> n * p < m * p.
Proof. pose proof (Nat.mul_lt_mono_pos_l p n m). lia. Defined.

Lemma mult_S_le_reg_l_stt (n m p : nat) : S n * m <= S n * p -> m <= p.
Proof. apply Nat.mul_le_mono_pos_l, Nat.lt_0_succ. Defined.

Lemma mult_tail_mult_stt (n m : nat) : n * m = Nat.tail_mul n m.
Proof. symmetry. apply Nat.tail_mul_spec. Defined.

Lemma odd_even_lem_stt (p q : nat) : 2 * p + 1 <> 2 * q.
Proof. lia. Qed.

Notation mult_0_l := Nat.mul_0_l (only parsing).
Notation mult_0_r := Nat.mul_0_r (only parsing).
Notation mult_1_l := Nat.mul_1_l (only parsing).
Notation mult_1_r := Nat.mul_1_r (only parsing).
Notation mult_comm := Nat.mul_comm (only parsing).
Notation mult_plus_distr_r := Nat.mul_add_distr_r (only parsing).
Notation mult_plus_distr_l := Nat.mul_add_distr_l (only parsing).
Notation mult_minus_distr_r := Nat.mul_sub_distr_r (only parsing).
Notation mult_minus_distr_l := Nat.mul_sub_distr_l (only parsing).
Notation mult_assoc := Nat.mul_assoc (only parsing).
Notation mult_assoc_reverse := mult_assoc_reverse_stt (only parsing).
Notation mult_is_O := mult_is_O_stt (only parsing).
Notation mult_is_one := mult_is_one_stt (only parsing).
Notation mult_succ_l := Nat.mul_succ_l (only parsing).
Notation mult_succ_r := Nat.mul_succ_r (only parsing).
Notation mult_O_le := mult_O_le_stt (only parsing).
Notation mult_le_compat_l := Nat.mul_le_mono_l (only parsing).
Notation mult_le_compat_r := Nat.mul_le_mono_r (only parsing).
Notation mult_le_compat := Nat.mul_le_mono (only parsing).
Notation mult_S_lt_compat_l := mult_S_lt_compat_l_stt (only parsing).
Notation mult_lt_compat_l := mult_lt_compat_l_stt (only parsing).
Notation mult_lt_compat_r := mult_lt_compat_r_stt (only parsing).
Notation mult_S_le_reg_l := mult_S_le_reg_l_stt (only parsing).
Notation odd_even_lem := odd_even_lem_stt (only parsing).
Notation tail_mult := Nat.tail_mul (only parsing).
Notation mult_tail_mult := mult_tail_mult_stt (only parsing).

(* What scripts get by importing this file. *)
Require Export Coq.Arith.Plus Coq.Arith.Minus Coq.Arith.Le.
