(** The order on [Z], under the older names. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos Coq.NArith.BinNat Coq.ZArith.BinInt.
Require Coq.Logic.Decidable.
Local Open Scope Z_scope.

(** * Equality and order *)

Lemma Zge_trans : forall n m p : Z, n >= m -> m >= p -> n >= p. Proof. lia. Qed.
Lemma Zgt_asym : forall n m : Z, n > m -> ~ m > n. Proof. lia. Qed.
Lemma Zgt_irrefl : forall n : Z, ~ n > n. Proof. lia. Qed.
Lemma Zgt_le_trans : forall n m p : Z, n > m -> p <= m -> n > p. Proof. lia. Qed.
Lemma Zgt_not_le : forall n m : Z, n > m -> ~ n <= m. Proof. lia. Qed.
Lemma Zgt_pos_0 : forall p : positive, Z.pos p > 0. Proof. lia. Qed.
Lemma Zgt_trans : forall n m p : Z, n > m -> m > p -> n > p. Proof. lia. Qed.
Lemma Zle_0_nat : forall n : nat, 0 <= Z.of_nat n. Proof. lia. Qed.
Lemma Zle_0_pos : forall p : positive, 0 <= Z.pos p. Proof. lia. Qed.
Lemma Zle_gt_trans : forall n m p : Z, m <= n -> m > p -> n > p. Proof. lia. Qed.
Lemma Zle_lt_or_eq : forall n m : Z, n <= m -> n < m \/ n = m. Proof. lia. Qed.
Lemma Zle_neg_pos : forall p q : positive, Z.neg p <= Z.pos q. Proof. lia. Qed.
Lemma Zle_not_gt : forall n m : Z, n <= m -> ~ n > m. Proof. lia. Qed.
Lemma Zle_not_lt : forall n m : Z, n <= m -> ~ m < n. Proof. lia. Qed.
Lemma Zlt_neg_0 : forall p : positive, Z.neg p < 0. Proof. lia. Qed.
Lemma Zlt_not_le : forall n m : Z, n < m -> ~ m <= n. Proof. lia. Qed.
Lemma Znot_ge_lt : forall n m : Z, ~ n >= m -> n < m. Proof. lia. Qed.
Lemma Znot_gt_le : forall n m : Z, ~ n > m -> n <= m. Proof. lia. Qed.
Lemma Znot_le_gt : forall n m : Z, ~ n <= m -> n > m. Proof. lia. Qed.
Lemma Znot_lt_ge : forall n m : Z, ~ n < m -> n >= m. Proof. lia. Qed.
Lemma Ztrichotomy : forall n m : Z, n < m \/ n = m \/ n > m. Proof. lia. Qed.
Lemma dec_Zge : forall n m : Z, Decidable.decidable (n >= m).
Proof. unfold Decidable.decidable. lia. Qed.
Lemma dec_Zgt : forall n m : Z, Decidable.decidable (n > m).
Proof. unfold Decidable.decidable. lia. Qed.
Lemma not_Zeq : forall n m : Z, n <> m -> n < m \/ m < n. Proof. lia. Qed.

(** * Successor and predecessor *)

Lemma Zgt_0_le_0_pred : forall n : Z, n > 0 -> 0 <= Z.pred n. Proof. lia. Qed.
Lemma Zgt_le_succ : forall n m : Z, m > n -> Z.succ n <= m. Proof. lia. Qed.
Lemma Zgt_succ : forall n : Z, Z.succ n > n. Proof. lia. Qed.
Lemma Zgt_succ_gt_or_eq : forall n m : Z, Z.succ n > m -> n > m \/ m = n. Proof. lia. Qed.
Lemma Zgt_succ_le : forall n m : Z, Z.succ m > n -> n <= m. Proof. lia. Qed.
Lemma Zgt_succ_pred : forall n m : Z, m > Z.succ n -> Z.pred m > n. Proof. lia. Qed.
Lemma Zle_gt_succ : forall n m : Z, n <= m -> Z.succ m > n. Proof. lia. Qed.
Lemma Zle_lt_succ : forall n m : Z, n <= m -> n < Z.succ m. Proof. lia. Qed.
Lemma Zle_succ_gt : forall n m : Z, Z.succ n <= m -> m > n. Proof. lia. Qed.
Lemma Zle_succ_le : forall n m : Z, Z.succ n <= m -> n <= m. Proof. lia. Qed.
Lemma Zlt_0_le_0_pred : forall n : Z, 0 < n -> 0 <= Z.pred n. Proof. lia. Qed.
Lemma Zlt_le_succ : forall n m : Z, n < m -> Z.succ n <= m. Proof. lia. Qed.
Lemma Zlt_succ_le : forall n m : Z, n < Z.succ m -> n <= m. Proof. lia. Qed.
Lemma Zlt_succ_pred : forall n m : Z, Z.succ n < m -> n < Z.pred m. Proof. lia. Qed.
Lemma Znot_le_succ : forall n : Z, ~ Z.succ n <= n. Proof. lia. Qed.
Lemma Zsucc_gt_compat : forall n m : Z, m > n -> Z.succ m > Z.succ n. Proof. lia. Qed.
Lemma Zsucc_gt_reg : forall n m : Z, Z.succ m > Z.succ n -> m > n. Proof. lia. Qed.
Lemma Zsucc_le_compat : forall n m : Z, m <= n -> Z.succ m <= Z.succ n. Proof. lia. Qed.
Lemma Zsucc_le_reg : forall n m : Z, Z.succ m <= Z.succ n -> m <= n. Proof. lia. Qed.
Lemma Zsucc_lt_compat : forall n m : Z, n < m -> Z.succ n < Z.succ m. Proof. lia. Qed.
Lemma Zsucc_lt_reg : forall n m : Z, Z.succ n < Z.succ m -> n < m. Proof. lia. Qed.

(** * Sums and differences *)

Lemma Zeq_plus_swap : forall n m p : Z, n + p = m <-> n = m - p. Proof. lia. Qed.
Lemma Zle_0_minus_le : forall n m : Z, 0 <= n - m -> m <= n. Proof. lia. Qed.
Lemma Zle_minus_le_0 : forall n m : Z, m <= n -> 0 <= n - m. Proof. lia. Qed.
Lemma Zlt_0_minus_lt : forall n m : Z, 0 < n - m -> m < n. Proof. lia. Qed.
Lemma Zplus_gt_compat_l : forall n m p : Z, n > m -> p + n > p + m. Proof. lia. Qed.
Lemma Zplus_gt_compat_r : forall n m p : Z, n > m -> n + p > m + p. Proof. lia. Qed.
Lemma Zplus_gt_reg_l : forall n m p : Z, p + n > p + m -> n > m. Proof. lia. Qed.
Lemma Zplus_gt_reg_r : forall n m p : Z, n + p > m + p -> n > m. Proof. lia. Qed.
Lemma Zplus_le_compat_l : forall n m p : Z, n <= m -> p + n <= p + m. Proof. lia. Qed.
Lemma Zplus_le_compat_r : forall n m p : Z, n <= m -> n + p <= m + p. Proof. lia. Qed.
Lemma Zplus_le_reg_l : forall n m p : Z, p + n <= p + m -> n <= m. Proof. lia. Qed.
Lemma Zplus_le_reg_r : forall n m p : Z, n + p <= m + p -> n <= m. Proof. lia. Qed.
Lemma Zplus_lt_compat_l : forall n m p : Z, n < m -> p + n < p + m. Proof. lia. Qed.
Lemma Zplus_lt_compat_r : forall n m p : Z, n < m -> n + p < m + p. Proof. lia. Qed.
Lemma Zplus_lt_reg_l : forall n m p : Z, p + n < p + m -> n < m. Proof. lia. Qed.
Lemma Zplus_lt_reg_r : forall n m p : Z, n + p < m + p -> n < m. Proof. lia. Qed.

(** * Products *)

Lemma Zmult_ge_compat_l : forall n m p : Z, n >= m -> p >= 0 -> p * n >= p * m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma Zmult_ge_compat_r : forall n m p : Z, n >= m -> p >= 0 -> n * p >= m * p.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma Zmult_ge_reg_r : forall n m p : Z, p > 0 -> n * p >= m * p -> n >= m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma Zmult_gt_0_compat : forall n m : Z, n > 0 -> m > 0 -> n * m > 0. Proof. lia. Qed.
Lemma Zmult_gt_0_le_0_compat : forall n m : Z, n > 0 -> 0 <= m -> 0 <= m * n. Proof. lia. Qed.
Lemma Zmult_gt_0_le_compat_r : forall n m p : Z, p > 0 -> n <= m -> n * p <= m * p.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma Zmult_gt_0_lt_0_reg_r : forall n m : Z, n > 0 -> 0 < m * n -> 0 < m. Proof. lia. Qed.
Lemma Zmult_gt_0_lt_compat_l : forall n m p : Z, p > 0 -> n < m -> p * n < p * m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma Zmult_gt_0_lt_compat_r : forall n m p : Z, p > 0 -> n < m -> n * p < m * p.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma Zmult_gt_0_lt_reg_r : forall n m p : Z, p > 0 -> n * p < m * p -> n < m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma Zmult_gt_0_reg_l : forall n m : Z, n > 0 -> n * m > 0 -> m > 0. Proof. lia. Qed.
Lemma Zmult_gt_compat_l : forall n m p : Z, p > 0 -> n > m -> p * n > p * m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma Zmult_gt_compat_r : forall n m p : Z, p > 0 -> n > m -> n * p > m * p.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma Zmult_gt_reg_r : forall n m p : Z, p > 0 -> n * p > m * p -> n > m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma Zmult_le_0_reg_r : forall n m : Z, n > 0 -> 0 <= m * n -> 0 <= m. Proof. lia. Qed.
Lemma Zmult_le_compat_l : forall n m p : Z, n <= m -> 0 <= p -> p * n <= p * m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma Zmult_le_compat_r : forall n m p : Z, n <= m -> 0 <= p -> n * p <= m * p.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma Zmult_le_reg_r : forall n m p : Z, p > 0 -> n * p <= m * p -> n <= m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma Zmult_lt_0_le_compat_r : forall n m p : Z, 0 < p -> n <= m -> n * p <= m * p.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma Zmult_lt_0_le_reg_r : forall n m p : Z, 0 < p -> n * p <= m * p -> n <= m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma Zmult_lt_0_reg_r : forall n m : Z, 0 < n -> 0 < m * n -> 0 < m. Proof. lia. Qed.
Lemma Zmult_lt_compat_l : forall n m p : Z, 0 < p -> n < m -> p * n < p * m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma Zmult_lt_compat_r : forall n m p : Z, 0 < p -> n < m -> n * p < m * p.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma Zmult_lt_reg_r : forall n m p : Z, 0 < p -> n * p < m * p -> n < m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.

Lemma Zmult_le_compat (n m p q : Z) : n <= p -> m <= q -> 0 <= n -> 0 <= m -> n * m <= p * q.
Proof. nia. Qed.

Lemma Zmult_lt_compat (n m p q : Z) : 0 <= n < p -> 0 <= m < q -> n * m < p * q.
Proof. nia. Qed.

Lemma Zmult_lt_compat2 (n m p q : Z) : 0 < n <= p -> 0 < m < q -> n * m < p * q.
Proof. nia. Qed.

Lemma Zmult_ge_compat (n m p q : Z) : n >= p -> m >= q -> p >= 0 -> q >= 0 -> n * m >= p * q.
Proof. nia. Qed.

Lemma Zlt_square_simpl (n m : Z) : 0 <= n -> m * m < n * n -> m < n.
Proof. nia. Qed.

Lemma Zgt_square_simpl (n m : Z) : n >= 0 -> n * n > m * m -> n > m.
Proof. nia. Qed.

Lemma Ztrichotomy_inf (n m : Z) : {n < m} + {n = m} + {n > m}.
Proof. unfold Z.lt, Z.gt. destruct (n ?= m) eqn:order; auto using Z.compare_eq. Defined.

Notation dec_eq := Z.eq_decidable (only parsing).
Notation dec_Zle := Z.le_decidable (only parsing).
Notation dec_Zlt := Z.lt_decidable (only parsing).
Notation Zgt_iff_lt := Z.gt_lt_iff (only parsing).
Notation Zge_iff_le := Z.ge_le_iff (only parsing).
Notation Zeq_le := Z.eq_le_incl (only parsing).
Notation Zle_antisym := Z.le_antisymm (only parsing).
Notation Zlt_asym := Z.lt_asymm (only parsing).
Notation Zlt_not_eq := Z.lt_neq (only parsing).
Notation Zlt_le_weak := Z.lt_le_incl (only parsing).
Notation Zle_lt_or_eq_iff := Z.lt_eq_cases (only parsing).
Notation Zle_or_lt := Z.le_gt_cases (only parsing).
Notation Zlt_succ := Z.lt_succ_diag_r (only parsing).
Notation Zlt_pred := Z.lt_pred_l (only parsing).
Notation Zle_succ := Z.le_succ_diag_r (only parsing).
Notation Zle_pred := Z.le_pred_l (only parsing).
Notation Zlt_lt_succ := Z.lt_lt_succ_r (only parsing).
Notation Zle_le_succ := Z.le_le_succ_r (only parsing).
Notation Zplus_lt_le_compat := Z.add_lt_le_mono (only parsing).
Notation Zplus_le_lt_compat := Z.add_le_lt_mono (only parsing).
Notation Zplus_le_compat := Z.add_le_mono (only parsing).
Notation Zplus_lt_compat := Z.add_lt_mono (only parsing).
Notation Zplus_le_0_compat := Z.add_nonneg_nonneg (only parsing).
Notation Zmult_le_0_compat := Z.mul_nonneg_nonneg (only parsing).
Notation Zmult_lt_0_compat := Z.mul_pos_pos (only parsing).
Notation Zmult_lt_O_compat := Z.mul_pos_pos (only parsing).
Notation Zlt_O_minus_lt := Zlt_0_minus_lt (only parsing).

Lemma dec_Zne : forall n m : Z, Decidable.decidable (Zne n m). Proof. unfold Decidable.decidable, Zne. lia. Qed.
Lemma not_Zne : forall n m : Z, ~ Zne n m -> n = m. Proof. unfold Decidable.decidable, Zne. lia. Qed.

#[global] Hint Resolve Z.le_trans Zsucc_le_compat Z.le_le_succ_r Z.le_refl Z.le_succ_diag_r : zarith.
#[global] Hint Immediate Z.eq_le_incl : zarith.

(** * Older names *)

Notation Zle_plus_swap := Z.le_add_le_sub_r (only parsing).
Notation Zlt_minus_simpl_swap := Z.lt_sub_pos (only parsing).
Notation Zlt_plus_swap := Z.lt_add_lt_sub_r (only parsing).

(** * Names that Coq 8.16 no longer has *)

Notation Zgt_lt := Z.gt_lt (only parsing).
Notation Zlt_gt := Z.lt_gt (only parsing).
Notation Zge_le := Z.ge_le (only parsing).
Notation Zle_ge := Z.le_ge (only parsing).
Notation Zle_refl := Z.le_refl (only parsing).
Notation Zlt_irrefl := Z.lt_irrefl (only parsing).
Notation Zlt_trans := Z.lt_trans (only parsing).
Notation Zlt_le_trans := Z.lt_le_trans (only parsing).
Notation Zle_lt_trans := Z.le_lt_trans (only parsing).
Notation Zle_trans := Z.le_trans (only parsing).
Notation Zlt_succ_r := Z.lt_succ_r (only parsing).
Notation Zle_succ_l := Z.le_succ_l (only parsing).
Notation Zlt_0_1 := Z.lt_0_1 (only parsing).
Notation Zle_0_1 := Z.le_0_1 (only parsing).
