(** The laws of [Z], in the module [Z] beside its operations, and conversions from [positive]. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos Coq.NArith.BinNat.
Require Export Coq.ZArith.BinIntDef.
Require Coq.Logic.Decidable.
Local Open Scope Z_scope.

Module Z.

Include BinIntDef.Z.

(** * Equality and order *)

Lemma eq_decidable : forall n m : Z, Decidable.decidable (n = m).
Proof. unfold Decidable.decidable. lia. Qed.
Lemma eq_dne : forall n m : Z, ~ n <> m <-> n = m. Proof. lia. Qed.
Lemma eq_le_incl : forall n m : Z, n = m -> n <= m. Proof. lia. Qed.
Lemma eq_stepl : forall x y z : Z, x = y -> x = z -> z = y. Proof. lia. Qed.
Lemma eq_sym_iff : forall x y : Z, x = y <-> y = x. Proof. lia. Qed.
Lemma ge_le : forall n m : Z, n >= m -> m <= n. Proof. lia. Qed.
Lemma ge_le_iff : forall n m : Z, n >= m <-> m <= n. Proof. lia. Qed.
Lemma gt_lt : forall n m : Z, n > m -> m < n. Proof. lia. Qed.
Lemma gt_lt_iff : forall n m : Z, n > m <-> m < n. Proof. lia. Qed.
Lemma le_0_1 : 0 <= 1. Proof. lia. Qed.
Lemma le_0_2 : 0 <= 2. Proof. lia. Qed.
Lemma le_antisymm : forall n m : Z, n <= m -> m <= n -> n = m. Proof. lia. Qed.
Lemma le_decidable : forall n m : Z, Decidable.decidable (n <= m).
Proof. unfold Decidable.decidable. lia. Qed.
Lemma le_dne : forall n m : Z, ~ ~ n <= m <-> n <= m. Proof. lia. Qed.
Lemma le_ge : forall n m : Z, n <= m -> m >= n. Proof. lia. Qed.
Lemma le_ge_cases : forall n m : Z, n <= m \/ m <= n. Proof. lia. Qed.
Lemma le_gt_cases : forall n m : Z, n <= m \/ m < n. Proof. lia. Qed.
Lemma le_lt_trans : forall n m p : Z, n <= m -> m < p -> n < p. Proof. lia. Qed.
Lemma le_lteq : forall n m : Z, n <= m <-> n < m \/ n = m. Proof. lia. Qed.
Lemma le_neq : forall n m : Z, n < m <-> n <= m /\ n <> m. Proof. lia. Qed.
Lemma le_ngt : forall n m : Z, n <= m <-> ~ m < n. Proof. lia. Qed.
Lemma le_refl : forall n : Z, n <= n. Proof. lia. Qed.
Lemma le_stepl : forall x y z : Z, x <= y -> x = z -> z <= y. Proof. lia. Qed.
Lemma le_stepr : forall x y z : Z, x <= y -> y = z -> x <= z. Proof. lia. Qed.
Lemma le_trans : forall n m p : Z, n <= m -> m <= p -> n <= p. Proof. lia. Qed.
#[global] Instance le_preorder : RelationClasses.PreOrder le := RelationClasses.Build_PreOrder le le_refl le_trans.
Lemma lt_0_1 : 0 < 1. Proof. lia. Qed.
Lemma lt_0_2 : 0 < 2. Proof. lia. Qed.
Lemma lt_1_2 : 1 < 2. Proof. lia. Qed.
Lemma lt_1_l : forall n m : Z, 0 < n -> n < m -> 1 < m. Proof. lia. Qed.
Lemma lt_asymm : forall n m : Z, n < m -> ~ m < n. Proof. lia. Qed.
Lemma lt_decidable : forall n m : Z, Decidable.decidable (n < m).
Proof. unfold Decidable.decidable. lia. Qed.
Lemma lt_dne : forall n m : Z, ~ ~ n < m <-> n < m. Proof. lia. Qed.
Lemma lt_eq_cases : forall n m : Z, n <= m <-> n < m \/ n = m. Proof. lia. Qed.
Lemma lt_ge_cases : forall n m : Z, n < m \/ m <= n. Proof. lia. Qed.
Lemma lt_gt : forall n m : Z, n < m -> m > n. Proof. lia. Qed.
Lemma lt_gt_cases : forall n m : Z, n <> m <-> n < m \/ m < n. Proof. lia. Qed.
Lemma lt_irrefl : forall x : Z, ~ x < x. Proof. lia. Qed.
Lemma lt_le_incl : forall n m : Z, n < m -> n <= m. Proof. lia. Qed.
Lemma lt_le_trans : forall n m p : Z, n < m -> m <= p -> n < p. Proof. lia. Qed.
Lemma lt_m1_0 : - (1) < 0. Proof. lia. Qed.
Lemma lt_neq : forall n m : Z, n < m -> n <> m. Proof. lia. Qed.
Lemma lt_nge : forall n m : Z, n < m <-> ~ m <= n. Proof. lia. Qed.
Lemma lt_stepl : forall x y z : Z, x < y -> x = z -> z < y. Proof. lia. Qed.
Lemma lt_stepr : forall x y z : Z, x < y -> y = z -> x < z. Proof. lia. Qed.
Lemma lt_total : forall n m : Z, n < m \/ n = m \/ m < n. Proof. lia. Qed.
Lemma lt_trans : forall n m p : Z, n < m -> m < p -> n < p. Proof. lia. Qed.
#[global] Instance lt_strorder : RelationClasses.StrictOrder lt.
Proof. split; [exact lt_irrefl | exact lt_trans]. Qed.
Lemma lt_trichotomy : forall n m : Z, n < m \/ n = m \/ m < n. Proof. lia. Qed.
Lemma neg_nonneg_cases : forall n : Z, n < 0 \/ 0 <= n. Proof. lia. Qed.
Lemma neg_pos_cases : forall n : Z, n <> 0 <-> n < 0 \/ 0 < n. Proof. lia. Qed.
Lemma neq_sym : forall n m : Z, n <> m -> m <> n. Proof. lia. Qed.
Lemma nle_gt : forall n m : Z, ~ n <= m <-> m < n. Proof. lia. Qed.
Lemma nlt_ge : forall n m : Z, ~ n < m <-> m <= n. Proof. lia. Qed.
Lemma nonpos_nonneg_cases : forall n : Z, n <= 0 \/ 0 <= n. Proof. lia. Qed.
Lemma nonpos_pos_cases : forall n : Z, n <= 0 \/ 0 < n. Proof. lia. Qed.
Lemma opp_0 : - 0 = 0. Proof. lia. Qed.

(** * Successor and predecessor *)

Lemma le_le_pred : forall n m : Z, n <= m -> Z.pred n <= m. Proof. lia. Qed.
Lemma le_le_succ_r : forall n m : Z, n <= m -> n <= Z.succ m. Proof. lia. Qed.
Lemma le_pred_l : forall n : Z, Z.pred n <= n. Proof. lia. Qed.
Lemma le_pred_lt : forall n m : Z, n <= Z.pred m -> n <= m. Proof. lia. Qed.
Lemma le_pred_lt_succ : forall n m : Z, Z.pred n <= m <-> n <= Z.succ m. Proof. lia. Qed.
Lemma le_succ_diag_r : forall n : Z, n <= Z.succ n. Proof. lia. Qed.
Lemma le_succ_l : forall n m : Z, Z.succ n <= m <-> n < m. Proof. lia. Qed.
Lemma le_succ_le_pred : forall n m : Z, Z.succ n <= m <-> n <= Z.pred m. Proof. lia. Qed.
Lemma le_succ_r : forall n m : Z, n <= Z.succ m <-> n <= m \/ n = Z.succ m. Proof. lia. Qed.
Lemma lt_le_pred : forall n m : Z, n < m <-> n <= Z.pred m. Proof. lia. Qed.
Lemma lt_lt_pred : forall n m : Z, n < m -> Z.pred n < m. Proof. lia. Qed.
Lemma lt_lt_succ_r : forall n m : Z, n < m -> n < Z.succ m. Proof. lia. Qed.
Lemma lt_pred_l : forall n : Z, Z.pred n < n. Proof. lia. Qed.
Lemma lt_pred_le : forall n m : Z, Z.pred n < m <-> n <= m. Proof. lia. Qed.
Lemma lt_pred_lt : forall n m : Z, n < Z.pred m -> n < m. Proof. lia. Qed.
Lemma lt_pred_lt_succ : forall n m : Z, Z.pred n < m <-> n < Z.succ m. Proof. lia. Qed.
Lemma lt_succ_diag_r : forall n : Z, n < Z.succ n. Proof. lia. Qed.
Lemma lt_succ_l : forall n m : Z, Z.succ n < m -> n < m. Proof. lia. Qed.
Lemma lt_succ_lt_pred : forall n m : Z, Z.succ n < m <-> n < Z.pred m. Proof. lia. Qed.
Lemma lt_succ_pred : forall z n : Z, z < n -> Z.succ (Z.pred n) = n. Proof. lia. Qed.
Lemma lt_succ_r : forall n m : Z, n < Z.succ m <-> n <= m. Proof. lia. Qed.
Lemma neq_pred_l : forall n : Z, Z.pred n <> n. Proof. lia. Qed.
Lemma neq_succ_diag_l : forall n : Z, Z.succ n <> n. Proof. lia. Qed.
Lemma neq_succ_diag_r : forall n : Z, n <> Z.succ n. Proof. lia. Qed.
Lemma nle_pred_r : forall n : Z, ~ n <= Z.pred n. Proof. lia. Qed.
Lemma nle_succ_diag_l : forall n : Z, ~ Z.succ n <= n. Proof. lia. Qed.
Lemma nlt_succ_diag_l : forall n : Z, ~ Z.succ n < n. Proof. lia. Qed.
Lemma nlt_succ_r : forall n m : Z, ~ m < Z.succ n <-> n < m. Proof. lia. Qed.
Lemma one_succ : 1 = Z.succ 0. Proof. lia. Qed.
Lemma pred_inj : forall n m : Z, Z.pred n = Z.pred m -> n = m. Proof. lia. Qed.
Lemma pred_inj_wd : forall n1 n2 : Z, Z.pred n1 = Z.pred n2 <-> n1 = n2. Proof. lia. Qed.
Lemma pred_le_mono : forall n m : Z, n <= m <-> Z.pred n <= Z.pred m. Proof. lia. Qed.
Lemma pred_lt_mono : forall n m : Z, n < m <-> Z.pred n < Z.pred m. Proof. lia. Qed.
Lemma pred_succ : forall n : Z, Z.pred (Z.succ n) = n. Proof. lia. Qed.
Lemma succ_inj : forall n1 n2 : Z, Z.succ n1 = Z.succ n2 -> n1 = n2. Proof. lia. Qed.
Lemma succ_inj_wd : forall n1 n2 : Z, Z.succ n1 = Z.succ n2 <-> n1 = n2. Proof. lia. Qed.
Lemma succ_inj_wd_neg : forall n m : Z, Z.succ n <> Z.succ m <-> n <> m. Proof. lia. Qed.
Lemma succ_le_mono : forall n m : Z, n <= m <-> Z.succ n <= Z.succ m. Proof. lia. Qed.
Lemma succ_lt_mono : forall n m : Z, n < m <-> Z.succ n < Z.succ m. Proof. lia. Qed.
Lemma succ_pred : forall n : Z, Z.succ (Z.pred n) = n. Proof. lia. Qed.
Lemma two_succ : 2 = Z.succ 1. Proof. lia. Qed.

(** * Sums and differences *)

Lemma add_0_l : forall n : Z, 0 + n = n. Proof. lia. Qed.
Lemma add_0_r : forall n : Z, n + 0 = n. Proof. lia. Qed.
Lemma add_1_l : forall n : Z, 1 + n = Z.succ n. Proof. lia. Qed.
Lemma add_1_r : forall n : Z, n + 1 = Z.succ n. Proof. lia. Qed.
Lemma add_add_simpl_l_l : forall n m p : Z, n + m - (n + p) = m - p. Proof. lia. Qed.
Lemma add_add_simpl_l_r : forall n m p : Z, n + m - (p + n) = m - p. Proof. lia. Qed.
Lemma add_add_simpl_r_l : forall n m p : Z, n + m - (m + p) = n - p. Proof. lia. Qed.
Lemma add_add_simpl_r_r : forall n m p : Z, n + m - (p + m) = n - p. Proof. lia. Qed.
Lemma add_assoc : forall n m p : Z, n + (m + p) = n + m + p. Proof. lia. Qed.
Lemma add_cancel_l : forall n m p : Z, p + n = p + m <-> n = m. Proof. lia. Qed.
Lemma add_cancel_r : forall n m p : Z, n + p = m + p <-> n = m. Proof. lia. Qed.
Lemma add_comm : forall n m : Z, n + m = m + n. Proof. lia. Qed.
Lemma add_le_cases : forall n m p q : Z, n + m <= p + q -> n <= p \/ m <= q. Proof. lia. Qed.
Lemma add_le_lt_mono : forall n m p q : Z, n <= m -> p < q -> n + p < m + q. Proof. lia. Qed.
Lemma add_le_mono : forall n m p q : Z, n <= m -> p <= q -> n + p <= m + q. Proof. lia. Qed.
Lemma add_le_mono_l : forall n m p : Z, n <= m <-> p + n <= p + m. Proof. lia. Qed.
Lemma add_le_mono_r : forall n m p : Z, n <= m <-> n + p <= m + p. Proof. lia. Qed.
Lemma add_lt_cases : forall n m p q : Z, n + m < p + q -> n < p \/ m < q. Proof. lia. Qed.
Lemma add_lt_le_mono : forall n m p q : Z, n < m -> p <= q -> n + p < m + q. Proof. lia. Qed.
Lemma add_lt_mono : forall n m p q : Z, n < m -> p < q -> n + p < m + q. Proof. lia. Qed.
Lemma add_lt_mono_l : forall n m p : Z, n < m <-> p + n < p + m. Proof. lia. Qed.
Lemma add_lt_mono_r : forall n m p : Z, n < m <-> n + p < m + p. Proof. lia. Qed.
Lemma add_move_0_l : forall n m : Z, n + m = 0 <-> m = - n. Proof. lia. Qed.
Lemma add_move_0_r : forall n m : Z, n + m = 0 <-> n = - m. Proof. lia. Qed.
Lemma add_move_l : forall n m p : Z, n + m = p <-> m = p - n. Proof. lia. Qed.
Lemma add_move_r : forall n m p : Z, n + m = p <-> n = p - m. Proof. lia. Qed.
Lemma add_neg_cases : forall n m : Z, n + m < 0 -> n < 0 \/ m < 0. Proof. lia. Qed.
Lemma add_neg_neg : forall n m : Z, n < 0 -> m < 0 -> n + m < 0. Proof. lia. Qed.
Lemma add_neg_nonpos : forall n m : Z, n < 0 -> m <= 0 -> n + m < 0. Proof. lia. Qed.
Lemma add_nonneg_cases : forall n m : Z, 0 <= n + m -> 0 <= n \/ 0 <= m. Proof. lia. Qed.
Lemma add_nonneg_nonneg : forall n m : Z, 0 <= n -> 0 <= m -> 0 <= n + m. Proof. lia. Qed.
Lemma add_nonneg_pos : forall n m : Z, 0 <= n -> 0 < m -> 0 < n + m. Proof. lia. Qed.
Lemma add_nonpos_cases : forall n m : Z, n + m <= 0 -> n <= 0 \/ m <= 0. Proof. lia. Qed.
Lemma add_nonpos_neg : forall n m : Z, n <= 0 -> m < 0 -> n + m < 0. Proof. lia. Qed.
Lemma add_nonpos_nonpos : forall n m : Z, n <= 0 -> m <= 0 -> n + m <= 0. Proof. lia. Qed.
Lemma add_opp_diag_l : forall n : Z, - n + n = 0. Proof. lia. Qed.
Lemma add_opp_diag_r : forall n : Z, n + - n = 0. Proof. lia. Qed.
Lemma add_opp_l : forall n m : Z, - m + n = n - m. Proof. lia. Qed.
Lemma add_opp_r : forall n m : Z, n + - m = n - m. Proof. lia. Qed.
Lemma add_pos_cases : forall n m : Z, 0 < n + m -> 0 < n \/ 0 < m. Proof. lia. Qed.
Lemma add_pos_nonneg : forall n m : Z, 0 < n -> 0 <= m -> 0 < n + m. Proof. lia. Qed.
Lemma add_pos_pos : forall n m : Z, 0 < n -> 0 < m -> 0 < n + m. Proof. lia. Qed.
Lemma add_pred_l : forall n m : Z, Z.pred n + m = Z.pred (n + m). Proof. lia. Qed.
Lemma add_pred_r : forall n m : Z, n + Z.pred m = Z.pred (n + m). Proof. lia. Qed.
Lemma add_reg_l : forall n m p : Z, n + m = n + p -> m = p. Proof. lia. Qed.
Lemma add_shuffle0 : forall n m p : Z, n + m + p = n + p + m. Proof. lia. Qed.
Lemma add_shuffle1 : forall n m p q : Z, n + m + (p + q) = n + p + (m + q). Proof. lia. Qed.
Lemma add_shuffle2 : forall n m p q : Z, n + m + (p + q) = n + q + (m + p). Proof. lia. Qed.
Lemma add_shuffle3 : forall n m p : Z, n + (m + p) = m + (n + p). Proof. lia. Qed.
Lemma add_simpl_l : forall n m : Z, n + m - n = m. Proof. lia. Qed.
Lemma add_simpl_r : forall n m : Z, n + m - m = n. Proof. lia. Qed.
Lemma add_sub_assoc : forall n m p : Z, n + (m - p) = n + m - p. Proof. lia. Qed.
Lemma add_sub_swap : forall n m p : Z, n + m - p = n - p + m. Proof. lia. Qed.
Lemma add_succ_comm : forall n m : Z, Z.succ n + m = n + Z.succ m. Proof. lia. Qed.
Lemma add_succ_l : forall n m : Z, Z.succ n + m = Z.succ (n + m). Proof. lia. Qed.
Lemma add_succ_r : forall n m : Z, n + Z.succ m = Z.succ (n + m). Proof. lia. Qed.
Lemma eq_opp_l : forall n m : Z, - n = m <-> n = - m. Proof. lia. Qed.
Lemma eq_opp_r : forall n m : Z, n = - m <-> - n = m. Proof. lia. Qed.
Lemma le_0_sub : forall n m : Z, 0 <= m - n <-> n <= m. Proof. lia. Qed.
Lemma le_add_le_sub_l : forall n m p : Z, n + p <= m <-> p <= m - n. Proof. lia. Qed.
Lemma le_add_le_sub_r : forall n m p : Z, n + p <= m <-> n <= m - p. Proof. lia. Qed.
Lemma le_le_add_le : forall n m p q : Z, n <= m -> p + m <= q + n -> p <= q. Proof. lia. Qed.
Lemma le_le_sub_lt : forall n m p q : Z, n <= m -> p - n <= q - m -> p <= q. Proof. lia. Qed.
Lemma le_lt_add_lt : forall n m p q : Z, n <= m -> p + m < q + n -> p < q. Proof. lia. Qed.
Lemma le_lt_sub_lt : forall n m p q : Z, n <= m -> p - n < q - m -> p < q. Proof. lia. Qed.
Lemma le_sub_0 : forall n m : Z, n - m <= 0 <-> n <= m. Proof. lia. Qed.
Lemma le_sub_le_add : forall n m p q : Z, n - m <= p - q <-> n + q <= m + p. Proof. lia. Qed.
Lemma le_sub_le_add_l : forall n m p : Z, n - m <= p <-> n <= m + p. Proof. lia. Qed.
Lemma le_sub_le_add_r : forall n m p : Z, n - p <= m <-> n <= m + p. Proof. lia. Qed.
Lemma le_sub_nonneg : forall n m : Z, 0 <= m <-> n - m <= n. Proof. lia. Qed.
Lemma lt_0_sub : forall n m : Z, 0 < m - n <-> n < m. Proof. lia. Qed.
Lemma lt_add_lt_sub_l : forall n m p : Z, n + p < m <-> p < m - n. Proof. lia. Qed.
Lemma lt_add_lt_sub_r : forall n m p : Z, n + p < m <-> n < m - p. Proof. lia. Qed.
Lemma lt_add_pos_l : forall n m : Z, 0 < n -> m < n + m. Proof. lia. Qed.
Lemma lt_add_pos_r : forall n m : Z, 0 < n -> m < m + n. Proof. lia. Qed.
Lemma lt_le_add_lt : forall n m p q : Z, n < m -> p + m <= q + n -> p < q. Proof. lia. Qed.
Lemma lt_le_sub_lt : forall n m p q : Z, n < m -> p - n <= q - m -> p < q. Proof. lia. Qed.
Lemma lt_m1_r : forall n m : Z, n < m -> m < 0 -> n < - (1). Proof. lia. Qed.
Lemma lt_sub_0 : forall n m : Z, n - m < 0 <-> n < m. Proof. lia. Qed.
Lemma lt_sub_lt_add : forall n m p q : Z, n - m < p - q <-> n + q < m + p. Proof. lia. Qed.
Lemma lt_sub_lt_add_l : forall n m p : Z, n - m < p <-> n < m + p. Proof. lia. Qed.
Lemma lt_sub_lt_add_r : forall n m p : Z, n - p < m <-> n < m + p. Proof. lia. Qed.
Lemma lt_sub_pos : forall n m : Z, 0 < m <-> n - m < n. Proof. lia. Qed.
Lemma opp_add_distr : forall n m : Z, - (n + m) = - n + - m. Proof. lia. Qed.
Lemma opp_inj : forall n m : Z, - n = - m -> n = m. Proof. lia. Qed.
Lemma opp_inj_wd : forall n m : Z, - n = - m <-> n = m. Proof. lia. Qed.
Lemma opp_involutive : forall n : Z, - - n = n. Proof. lia. Qed.
Lemma opp_le_mono : forall n m : Z, n <= m <-> - m <= - n. Proof. lia. Qed.
Lemma opp_lt_mono : forall n m : Z, n < m <-> - m < - n. Proof. lia. Qed.
Lemma opp_neg_pos : forall n : Z, - n < 0 <-> 0 < n. Proof. lia. Qed.
Lemma opp_nonneg_nonpos : forall n : Z, 0 <= - n <-> n <= 0. Proof. lia. Qed.
Lemma opp_nonpos_nonneg : forall n : Z, - n <= 0 <-> 0 <= n. Proof. lia. Qed.
Lemma opp_pos_neg : forall n : Z, 0 < - n <-> n < 0. Proof. lia. Qed.
Lemma opp_pred : forall n : Z, - Z.pred n = Z.succ (- n). Proof. lia. Qed.
Lemma opp_sub_distr : forall n m : Z, - (n - m) = - n + m. Proof. lia. Qed.
Lemma opp_succ : forall n : Z, - Z.succ n = Z.pred (- n). Proof. lia. Qed.
Lemma sub_0_l : forall n : Z, 0 - n = - n. Proof. lia. Qed.
Lemma sub_0_r : forall n : Z, n - 0 = n. Proof. lia. Qed.
Lemma sub_1_r : forall n : Z, n - 1 = Z.pred n. Proof. lia. Qed.
Lemma sub_add : forall n m : Z, m - n + n = m. Proof. lia. Qed.
Lemma sub_add_distr : forall n m p : Z, n - (m + p) = n - m - p. Proof. lia. Qed.
Lemma sub_add_simpl_r_l : forall n m p : Z, n - m + (m + p) = n + p. Proof. lia. Qed.
Lemma sub_add_simpl_r_r : forall n m p : Z, n - m + (p + m) = n + p. Proof. lia. Qed.
Lemma sub_cancel_l : forall n m p : Z, n - m = n - p <-> m = p. Proof. lia. Qed.
Lemma sub_cancel_r : forall n m p : Z, n - p = m - p <-> n = m. Proof. lia. Qed.
Lemma sub_diag : forall n : Z, n - n = 0. Proof. lia. Qed.
Lemma sub_le_cases : forall n m p q : Z, n - m <= p - q -> n <= m \/ q <= p. Proof. lia. Qed.
Lemma sub_le_lt_mono : forall n m p q : Z, n <= m -> q < p -> n - p < m - q. Proof. lia. Qed.
Lemma sub_le_mono : forall n m p q : Z, n <= m -> q <= p -> n - p <= m - q. Proof. lia. Qed.
Lemma sub_le_mono_l : forall n m p : Z, n <= m <-> p - m <= p - n. Proof. lia. Qed.
Lemma sub_le_mono_r : forall n m p : Z, n <= m <-> n - p <= m - p. Proof. lia. Qed.
Lemma sub_lt_cases : forall n m p q : Z, n - m < p - q -> n < m \/ q < p. Proof. lia. Qed.
Lemma sub_lt_le_mono : forall n m p q : Z, n < m -> q <= p -> n - p < m - q. Proof. lia. Qed.
Lemma sub_lt_mono : forall n m p q : Z, n < m -> q < p -> n - p < m - q. Proof. lia. Qed.
Lemma sub_lt_mono_l : forall n m p : Z, n < m <-> p - m < p - n. Proof. lia. Qed.
Lemma sub_lt_mono_r : forall n m p : Z, n < m <-> n - p < m - p. Proof. lia. Qed.
Lemma sub_move_0_l : forall n m : Z, n - m = 0 <-> - m = - n. Proof. lia. Qed.
Lemma sub_move_0_r : forall n m : Z, n - m = 0 <-> n = m. Proof. lia. Qed.
Lemma sub_move_l : forall n m p : Z, n - m = p <-> - m = p - n. Proof. lia. Qed.
Lemma sub_move_r : forall n m p : Z, n - m = p <-> n = p + m. Proof. lia. Qed.
Lemma sub_neg_cases : forall n m : Z, n - m < 0 -> n < 0 \/ 0 < m. Proof. lia. Qed.
Lemma sub_nonneg_cases : forall n m : Z, 0 <= n - m -> 0 <= n \/ m <= 0. Proof. lia. Qed.
Lemma sub_nonpos_cases : forall n m : Z, n - m <= 0 -> n <= 0 \/ 0 <= m. Proof. lia. Qed.
Lemma sub_opp_l : forall n m : Z, - n - m = - m - n. Proof. lia. Qed.
Lemma sub_opp_r : forall n m : Z, n - - m = n + m. Proof. lia. Qed.
Lemma sub_pos_cases : forall n m : Z, 0 < n - m -> 0 < n \/ m < 0. Proof. lia. Qed.
Lemma sub_pred_l : forall n m : Z, Z.pred n - m = Z.pred (n - m). Proof. lia. Qed.
Lemma sub_pred_r : forall n m : Z, n - Z.pred m = Z.succ (n - m). Proof. lia. Qed.
Lemma sub_simpl_l : forall n m : Z, - n - m + n = - m. Proof. lia. Qed.
Lemma sub_simpl_r : forall n m : Z, n - m + m = n. Proof. lia. Qed.
Lemma sub_sub_distr : forall n m p : Z, n - (m - p) = n - m + p. Proof. lia. Qed.
Lemma sub_succ_l : forall n m : Z, Z.succ n - m = Z.succ (n - m). Proof. lia. Qed.
Lemma sub_succ_r : forall n m : Z, n - Z.succ m = Z.pred (n - m). Proof. lia. Qed.
Lemma succ_m1 : Z.succ (- (1)) = 0. Proof. lia. Qed.

(** * Products *)

Lemma add_diag : forall n : Z, n + n = 2 * n. Proof. lia. Qed.
Lemma add_square_le : forall a b : Z, 0 <= a -> 0 <= b -> a * a + b * b <= (a + b) * (a + b).
Proof. lia. Qed.
Lemma double_above : forall n m : Z, n < m -> 2 * n + 1 < 2 * m. Proof. lia. Qed.
Lemma double_below : forall n m : Z, n <= m -> 2 * n < 2 * m + 1. Proof. lia. Qed.
Lemma eq_mul_0 : forall n m : Z, n * m = 0 <-> n = 0 \/ m = 0. Proof. lia. Qed.
Lemma eq_mul_0_l : forall n m : Z, n * m = 0 -> m <> 0 -> n = 0. Proof. lia. Qed.
Lemma eq_mul_0_r : forall n m : Z, n * m = 0 -> n <> 0 -> m = 0. Proof. lia. Qed.
Lemma eq_mul_1 : forall n m : Z, n * m = 1 -> n = 1 \/ n = - (1).
Proof. intros n m. generalize (product_sign n m). lia. Qed.
Lemma eq_mul_1_nonneg : forall n m : Z, 0 <= n -> n * m = 1 -> n = 1 /\ m = 1.
Proof. intros n m. generalize (product_sign n m). lia. Qed.
Lemma eq_mul_1_nonneg' : forall n m : Z, 0 <= m -> n * m = 1 -> n = 1 /\ m = 1.
Proof. intros n m. generalize (product_sign n m). lia. Qed.
Lemma eq_square_0 : forall n : Z, n * n = 0 <-> n = 0. Proof. lia. Qed.
Lemma le_0_mul : forall n m : Z, 0 <= n * m -> 0 <= n /\ 0 <= m \/ n <= 0 /\ m <= 0.
Proof. lia. Qed.
Lemma le_mul_0 : forall n m : Z, n * m <= 0 -> 0 <= n /\ m <= 0 \/ n <= 0 <= m. Proof. lia. Qed.
Lemma le_mul_diag_l : forall n m : Z, n < 0 -> 1 <= m <-> n * m <= n.
Proof. intros n m. generalize (product_sign n (m - 1)). lia. Qed.
Lemma le_mul_diag_r : forall n m : Z, 0 < n -> 1 <= m <-> n <= n * m.
Proof. intros n m. generalize (product_sign n (m - 1)). lia. Qed.
Lemma lt_0_mul : forall n m : Z, 0 < n * m <-> 0 < n /\ 0 < m \/ m < 0 /\ n < 0.
Proof. intros n m. generalize (product_sign n n). lia. Qed.
Lemma lt_1_mul_l : forall n m : Z, 1 < n -> n * m < - (1) \/ n * m = 0 \/ 1 < n * m.
Proof. intros n m. generalize (product_sign n m). lia. Qed.
Lemma lt_1_mul_neg : forall n m : Z, n < - (1) -> m < 0 -> 1 < n * m. Proof. lia. Qed.
Lemma lt_1_mul_pos : forall n m : Z, 1 < n -> 0 < m -> 1 < n * m. Proof. lia. Qed.
Lemma lt_m1_mul_r : forall n m : Z, n < - (1) -> n * m < - (1) \/ n * m = 0 \/ 1 < n * m.
Proof. intros n m. generalize (product_sign n m). lia. Qed.
Lemma lt_mul_0 : forall n m : Z, n * m < 0 <-> n < 0 < m \/ 0 < n /\ m < 0.
Proof. intros n m. generalize (product_sign n n). lia. Qed.
Lemma lt_mul_diag_l : forall n m : Z, n < 0 -> 1 < m <-> n * m < n.
Proof. intros n m. generalize (product_sign n (m - 1)). lia. Qed.
Lemma lt_mul_diag_r : forall n m : Z, 0 < n -> 1 < m <-> n < n * m.
Proof. intros n m. generalize (product_sign n (m - 1)). lia. Qed.
Lemma lt_mul_m1_neg : forall n m : Z, 1 < n -> m < 0 -> n * m < - (1). Proof. lia. Qed.
Lemma lt_mul_m1_pos : forall n m : Z, n < - (1) -> 0 < m -> n * m < - (1). Proof. lia. Qed.
Lemma lt_mul_r : forall n m p : Z, 0 < n -> 1 < p -> n < m -> n < m * p.
Proof. intros n m p. generalize (product_sign m (p - 1)). lia. Qed.
Lemma mul_0_l : forall n : Z, 0 * n = 0. Proof. lia. Qed.
Lemma mul_0_r : forall n : Z, n * 0 = 0. Proof. lia. Qed.
Lemma mul_1_l : forall n : Z, 1 * n = n. Proof. lia. Qed.
Lemma mul_1_r : forall n : Z, n * 1 = n. Proof. lia. Qed.
Lemma mul_2_mono_l : forall n m : Z, n < m -> 1 + 2 * n < 2 * m. Proof. lia. Qed.
Lemma mul_add_distr_l : forall n m p : Z, n * (m + p) = n * m + n * p. Proof. lia. Qed.
Lemma mul_add_distr_r : forall n m p : Z, (n + m) * p = n * p + m * p. Proof. lia. Qed.
Lemma mul_assoc : forall n m p : Z, n * (m * p) = n * m * p. Proof. lia. Qed.
Lemma mul_cancel_l : forall n m p : Z, p <> 0 -> p * n = p * m <-> n = m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_cancel_r : forall n m p : Z, p <> 0 -> n * p = m * p <-> n = m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_comm : forall n m : Z, n * m = m * n. Proof. lia. Qed.
Lemma mul_eq_0 : forall n m : Z, n * m = 0 <-> n = 0 \/ m = 0. Proof. lia. Qed.
Lemma mul_eq_0_l : forall n m : Z, n * m = 0 -> m <> 0 -> n = 0. Proof. lia. Qed.
Lemma mul_eq_0_r : forall n m : Z, n * m = 0 -> n <> 0 -> m = 0. Proof. lia. Qed.
Lemma mul_eq_1 : forall n m : Z, n * m = 1 -> n = 1 \/ n = - (1).
Proof. intros n m. generalize (product_sign n m). lia. Qed.
Lemma mul_id_l : forall n m : Z, m <> 0 -> n * m = m <-> n = 1.
Proof. intros n m. generalize (product_sign m (n - 1)). lia. Qed.
Lemma mul_id_r : forall n m : Z, n <> 0 -> n * m = n <-> m = 1.
Proof. intros n m. generalize (product_sign n (m - 1)). lia. Qed.
Lemma mul_le_mono_neg_l : forall n m p : Z, p < 0 -> n <= m <-> p * m <= p * n.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_le_mono_neg_r : forall n m p : Z, p < 0 -> n <= m <-> m * p <= n * p.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_le_mono_nonneg_l : forall n m p : Z, 0 <= p -> n <= m -> p * n <= p * m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_le_mono_nonneg_r : forall n m p : Z, 0 <= p -> n <= m -> n * p <= m * p.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_le_mono_nonpos_l : forall n m p : Z, p <= 0 -> n <= m -> p * m <= p * n.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_le_mono_nonpos_r : forall n m p : Z, p <= 0 -> n <= m -> m * p <= n * p.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_le_mono_pos_l : forall n m p : Z, 0 < p -> n <= m <-> p * n <= p * m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_le_mono_pos_r : forall n m p : Z, 0 < p -> n <= m <-> n * p <= m * p.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_lt_mono_neg_l : forall p n m : Z, p < 0 -> n < m <-> p * m < p * n.
Proof. intros p n m. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_lt_mono_neg_r : forall p n m : Z, p < 0 -> n < m <-> m * p < n * p.
Proof. intros p n m. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_lt_mono_pos_l : forall p n m : Z, 0 < p -> n < m <-> p * n < p * m.
Proof. intros p n m. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_lt_mono_pos_r : forall p n m : Z, 0 < p -> n < m <-> n * p < m * p.
Proof. intros p n m. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_lt_pred : forall p q n m : Z, Z.succ p = q -> p * n < p * m <-> q * n + m < q * m + n.
Proof. lia. Qed.
Lemma mul_neg_neg : forall n m : Z, n < 0 -> m < 0 -> 0 < n * m. Proof. lia. Qed.
Lemma mul_neg_pos : forall n m : Z, n < 0 -> 0 < m -> n * m < 0. Proof. lia. Qed.
Lemma mul_nonneg_cancel_l : forall n m : Z, 0 < n -> 0 <= n * m <-> 0 <= m. Proof. lia. Qed.
Lemma mul_nonneg_cancel_r : forall n m : Z, 0 < m -> 0 <= n * m <-> 0 <= n. Proof. lia. Qed.
Lemma mul_nonneg_nonneg : forall n m : Z, 0 <= n -> 0 <= m -> 0 <= n * m. Proof. lia. Qed.
Lemma mul_nonneg_nonpos : forall n m : Z, 0 <= n -> m <= 0 -> n * m <= 0. Proof. lia. Qed.
Lemma mul_nonpos_nonneg : forall n m : Z, n <= 0 -> 0 <= m -> n * m <= 0. Proof. lia. Qed.
Lemma mul_nonpos_nonpos : forall n m : Z, n <= 0 -> m <= 0 -> 0 <= n * m. Proof. lia. Qed.
Lemma mul_opp_comm : forall n m : Z, - n * m = n * - m. Proof. lia. Qed.
Lemma mul_opp_l : forall n m : Z, - n * m = - (n * m). Proof. lia. Qed.
Lemma mul_opp_opp : forall n m : Z, - n * - m = n * m. Proof. lia. Qed.
Lemma mul_opp_r : forall n m : Z, n * - m = - (n * m). Proof. lia. Qed.
Lemma mul_pos_cancel_l : forall n m : Z, 0 < n -> 0 < n * m <-> 0 < m. Proof. lia. Qed.
Lemma mul_pos_cancel_r : forall n m : Z, 0 < m -> 0 < n * m <-> 0 < n. Proof. lia. Qed.
Lemma mul_pos_neg : forall n m : Z, 0 < n -> m < 0 -> n * m < 0. Proof. lia. Qed.
Lemma mul_pos_pos : forall n m : Z, 0 < n -> 0 < m -> 0 < n * m. Proof. lia. Qed.
Lemma mul_pred_l : forall n m : Z, Z.pred n * m = n * m - m. Proof. lia. Qed.
Lemma mul_pred_r : forall n m : Z, n * Z.pred m = n * m - n. Proof. lia. Qed.
Lemma mul_reg_l : forall n m p : Z, p <> 0 -> p * n = p * m -> n = m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_reg_r : forall n m p : Z, p <> 0 -> n * p = m * p -> n = m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_shuffle0 : forall n m p : Z, n * m * p = n * p * m. Proof. lia. Qed.
Lemma mul_shuffle1 : forall n m p q : Z, n * m * (p * q) = n * p * (m * q). Proof. lia. Qed.
Lemma mul_shuffle2 : forall n m p q : Z, n * m * (p * q) = n * q * (m * p). Proof. lia. Qed.
Lemma mul_shuffle3 : forall n m p : Z, n * (m * p) = m * (n * p). Proof. lia. Qed.
Lemma mul_sub_distr_l : forall n m p : Z, n * (m - p) = n * m - n * p. Proof. lia. Qed.
Lemma mul_sub_distr_r : forall n m p : Z, (n - m) * p = n * p - m * p. Proof. lia. Qed.
Lemma mul_succ_l : forall n m : Z, Z.succ n * m = n * m + m. Proof. lia. Qed.
Lemma mul_succ_r : forall n m : Z, n * Z.succ m = n * m + n. Proof. lia. Qed.
Lemma neq_mul_0 : forall n m : Z, n <> 0 /\ m <> 0 <-> n * m <> 0. Proof. lia. Qed.
Lemma nlt_square_0 : forall n : Z, ~ n * n < 0.
Proof. intros n. generalize (product_sign n n). lia. Qed.
Lemma opp_eq_mul_m1 : forall n : Z, - n = n * -1. Proof. lia. Qed.
Lemma sqrt_spec_nonneg : forall b : Z, b * b < Z.succ b * Z.succ b -> 0 <= b. Proof. lia. Qed.
Lemma square_nonneg : forall a : Z, 0 <= a * a.
Proof. intros a. generalize (product_sign a a). lia. Qed.

(** * Absolute value and sign *)

Lemma abs_0 : Z.abs 0 = 0. Proof. lia. Qed.
Lemma abs_0_iff : forall n : Z, Z.abs n = 0 <-> n = 0. Proof. lia. Qed.
Lemma abs_eq : forall n : Z, 0 <= n -> Z.abs n = n. Proof. lia. Qed.
Lemma abs_eq_cases : forall n m : Z, Z.abs n = Z.abs m -> n = m \/ n = - m. Proof. lia. Qed.
Lemma abs_eq_iff : forall n : Z, Z.abs n = n <-> 0 <= n. Proof. lia. Qed.
Lemma abs_eq_or_opp : forall n : Z, Z.abs n = n \/ Z.abs n = - n. Proof. lia. Qed.
Lemma abs_involutive : forall n : Z, Z.abs (Z.abs n) = Z.abs n. Proof. lia. Qed.
Lemma abs_le : forall a b : Z, Z.abs a <= b <-> - b <= a <= b. Proof. lia. Qed.
Lemma abs_lt : forall a b : Z, Z.abs a < b <-> - b < a < b. Proof. lia. Qed.
Lemma abs_mul : forall n m : Z, Z.abs (n * m) = Z.abs n * Z.abs m. Proof. lia. Qed.
Lemma abs_neq : forall n : Z, n <= 0 -> Z.abs n = - n. Proof. lia. Qed.
Lemma abs_neq' : forall n : Z, 0 <= - n -> Z.abs n = - n. Proof. lia. Qed.
Lemma abs_neq_iff : forall n : Z, Z.abs n = - n <-> n <= 0. Proof. lia. Qed.
Lemma abs_nonneg : forall n : Z, 0 <= Z.abs n. Proof. lia. Qed.
Lemma abs_opp : forall n : Z, Z.abs (- n) = Z.abs n. Proof. lia. Qed.
Lemma abs_or_opp_abs : forall n : Z, n = Z.abs n \/ n = - Z.abs n. Proof. lia. Qed.
Lemma abs_pos : forall n : Z, 0 < Z.abs n <-> n <> 0. Proof. lia. Qed.
Lemma abs_sgn : forall n : Z, Z.abs n * Z.sgn n = n. Proof. lia. Qed.
Lemma abs_spec : forall n : Z, 0 <= n /\ Z.abs n = n \/ n < 0 /\ Z.abs n = - n. Proof. lia. Qed.
Lemma abs_square : forall n : Z, Z.abs n * Z.abs n = n * n. Proof. lia. Qed.
Lemma abs_sub_triangle : forall n m : Z, Z.abs n - Z.abs m <= Z.abs (n - m). Proof. lia. Qed.
Lemma abs_triangle : forall n m : Z, Z.abs (n + m) <= Z.abs n + Z.abs m. Proof. lia. Qed.
Lemma sgn_0 : Z.sgn 0 = 0. Proof. lia. Qed.
Lemma sgn_abs : forall n : Z, n * Z.sgn n = Z.abs n. Proof. lia. Qed.
Lemma sgn_mul : forall n m : Z, Z.sgn (n * m) = Z.sgn n * Z.sgn m. Proof. lia. Qed.
Lemma sgn_neg : forall n : Z, n < 0 -> Z.sgn n = -1. Proof. lia. Qed.
Lemma sgn_neg_iff : forall n : Z, Z.sgn n = - (1) <-> n < 0. Proof. lia. Qed.
Lemma sgn_nonneg : forall n : Z, 0 <= Z.sgn n <-> 0 <= n. Proof. lia. Qed.
Lemma sgn_nonpos : forall n : Z, Z.sgn n <= 0 <-> n <= 0. Proof. lia. Qed.
Lemma sgn_null : forall n : Z, n = 0 -> Z.sgn n = 0. Proof. lia. Qed.
Lemma sgn_null_iff : forall n : Z, Z.sgn n = 0 <-> n = 0. Proof. lia. Qed.
Lemma sgn_opp : forall n : Z, Z.sgn (- n) = - Z.sgn n. Proof. lia. Qed.
Lemma sgn_pos : forall n : Z, 0 < n -> Z.sgn n = 1. Proof. lia. Qed.
Lemma sgn_pos_iff : forall n : Z, Z.sgn n = 1 <-> 0 < n. Proof. lia. Qed.
Lemma sgn_sgn : forall x : Z, Z.sgn (Z.sgn x) = Z.sgn x. Proof. lia. Qed.
Lemma sgn_spec :
  forall n : Z, 0 < n /\ Z.sgn n = 1 \/ 0 = n /\ Z.sgn n = 0 \/ n < 0 /\ Z.sgn n = - (1).
Proof. lia. Qed.

(** * Minimum and maximum *)

Lemma abs_max : forall n : Z, Z.abs n = Z.max n (- n). Proof. lia. Qed.
Lemma add_max_distr_l : forall n m p : Z, Z.max (p + n) (p + m) = p + Z.max n m. Proof. lia. Qed.
Lemma add_max_distr_r : forall n m p : Z, Z.max (n + p) (m + p) = Z.max n m + p. Proof. lia. Qed.
Lemma add_min_distr_l : forall n m p : Z, Z.min (p + n) (p + m) = p + Z.min n m. Proof. lia. Qed.
Lemma add_min_distr_r : forall n m p : Z, Z.min (n + p) (m + p) = Z.min n m + p. Proof. lia. Qed.
Lemma le_max_l : forall n m : Z, n <= Z.max n m. Proof. lia. Qed.
Lemma le_max_r : forall n m : Z, m <= Z.max n m. Proof. lia. Qed.
Lemma le_min_l : forall n m : Z, Z.min n m <= n. Proof. lia. Qed.
Lemma le_min_r : forall n m : Z, Z.min n m <= m. Proof. lia. Qed.
Lemma max_assoc : forall m n p : Z, Z.max m (Z.max n p) = Z.max (Z.max m n) p. Proof. lia. Qed.
Lemma max_comm : forall n m : Z, Z.max n m = Z.max m n. Proof. lia. Qed.
Lemma max_id : forall n : Z, Z.max n n = n. Proof. lia. Qed.
Lemma max_l : forall n m : Z, m <= n -> Z.max n m = n. Proof. lia. Qed.
Lemma max_l_iff : forall n m : Z, Z.max n m = n <-> m <= n. Proof. lia. Qed.
Lemma max_le : forall n m p : Z, p <= Z.max n m -> p <= n \/ p <= m. Proof. lia. Qed.
Lemma max_le_compat : forall n m p q : Z, n <= m -> p <= q -> Z.max n p <= Z.max m q.
Proof. lia. Qed.
Lemma max_le_compat_l : forall n m p : Z, n <= m -> Z.max p n <= Z.max p m. Proof. lia. Qed.
Lemma max_le_compat_r : forall n m p : Z, n <= m -> Z.max n p <= Z.max m p. Proof. lia. Qed.
Lemma max_le_iff : forall n m p : Z, p <= Z.max n m <-> p <= n \/ p <= m. Proof. lia. Qed.
Lemma max_lt_iff : forall n m p : Z, p < Z.max n m <-> p < n \/ p < m. Proof. lia. Qed.
Lemma max_lub : forall n m p : Z, n <= p -> m <= p -> Z.max n m <= p. Proof. lia. Qed.
Lemma max_lub_iff : forall n m p : Z, Z.max n m <= p <-> n <= p /\ m <= p. Proof. lia. Qed.
Lemma max_lub_l : forall n m p : Z, Z.max n m <= p -> n <= p. Proof. lia. Qed.
Lemma max_lub_lt : forall n m p : Z, n < p -> m < p -> Z.max n m < p. Proof. lia. Qed.
Lemma max_lub_lt_iff : forall n m p : Z, Z.max n m < p <-> n < p /\ m < p. Proof. lia. Qed.
Lemma max_lub_r : forall n m p : Z, Z.max n m <= p -> m <= p. Proof. lia. Qed.
Lemma max_min_absorption : forall n m : Z, Z.min n (Z.max n m) = n. Proof. lia. Qed.
Lemma max_min_disassoc : forall n m p : Z, Z.min n (Z.max m p) <= Z.max (Z.min n m) p.
Proof. lia. Qed.
Lemma max_min_distr : forall n m p : Z, Z.max n (Z.min m p) = Z.min (Z.max n m) (Z.max n p).
Proof. lia. Qed.
Lemma max_min_modular :
  forall n m p : Z, Z.max n (Z.min m (Z.max n p)) = Z.min (Z.max n m) (Z.max n p).
Proof. lia. Qed.
Lemma max_r : forall n m : Z, n <= m -> Z.max n m = m. Proof. lia. Qed.
Lemma max_r_iff : forall n m : Z, Z.max n m = m <-> n <= m. Proof. lia. Qed.
Lemma max_spec : forall n m : Z, n < m /\ Z.max n m = m \/ m <= n /\ Z.max n m = n. Proof. lia. Qed.
Lemma max_spec_le : forall n m : Z, n <= m /\ Z.max n m = m \/ m <= n /\ Z.max n m = n.
Proof. lia. Qed.
Lemma max_unicity : forall n m p : Z, n < m /\ p = m \/ m <= n /\ p = n -> p = Z.max n m.
Proof. lia. Qed.
Lemma min_assoc : forall m n p : Z, Z.min m (Z.min n p) = Z.min (Z.min m n) p. Proof. lia. Qed.
Lemma min_comm : forall n m : Z, Z.min n m = Z.min m n. Proof. lia. Qed.
Lemma min_glb : forall n m p : Z, p <= n -> p <= m -> p <= Z.min n m. Proof. lia. Qed.
Lemma min_glb_iff : forall n m p : Z, p <= Z.min n m <-> p <= n /\ p <= m. Proof. lia. Qed.
Lemma min_glb_l : forall n m p : Z, p <= Z.min n m -> p <= n. Proof. lia. Qed.
Lemma min_glb_lt : forall n m p : Z, p < n -> p < m -> p < Z.min n m. Proof. lia. Qed.
Lemma min_glb_lt_iff : forall n m p : Z, p < Z.min n m <-> p < n /\ p < m. Proof. lia. Qed.
Lemma min_glb_r : forall n m p : Z, p <= Z.min n m -> p <= m. Proof. lia. Qed.
Lemma min_id : forall n : Z, Z.min n n = n. Proof. lia. Qed.
Lemma min_l : forall n m : Z, n <= m -> Z.min n m = n. Proof. lia. Qed.
Lemma min_l_iff : forall n m : Z, Z.min n m = n <-> n <= m. Proof. lia. Qed.
Lemma min_le : forall n m p : Z, Z.min n m <= p -> n <= p \/ m <= p. Proof. lia. Qed.
Lemma min_le_compat : forall n m p q : Z, n <= m -> p <= q -> Z.min n p <= Z.min m q.
Proof. lia. Qed.
Lemma min_le_compat_l : forall n m p : Z, n <= m -> Z.min p n <= Z.min p m. Proof. lia. Qed.
Lemma min_le_compat_r : forall n m p : Z, n <= m -> Z.min n p <= Z.min m p. Proof. lia. Qed.
Lemma min_le_iff : forall n m p : Z, Z.min n m <= p <-> n <= p \/ m <= p. Proof. lia. Qed.
Lemma min_lt_iff : forall n m p : Z, Z.min n m < p <-> n < p \/ m < p. Proof. lia. Qed.
Lemma min_max_absorption : forall n m : Z, Z.max n (Z.min n m) = n. Proof. lia. Qed.
Lemma min_max_distr : forall n m p : Z, Z.min n (Z.max m p) = Z.max (Z.min n m) (Z.min n p).
Proof. lia. Qed.
Lemma min_max_modular :
  forall n m p : Z, Z.min n (Z.max m (Z.min n p)) = Z.max (Z.min n m) (Z.min n p).
Proof. lia. Qed.
Lemma min_r : forall n m : Z, m <= n -> Z.min n m = m. Proof. lia. Qed.
Lemma min_r_iff : forall n m : Z, Z.min n m = m <-> m <= n. Proof. lia. Qed.
Lemma min_spec : forall n m : Z, n < m /\ Z.min n m = n \/ m <= n /\ Z.min n m = m. Proof. lia. Qed.
Lemma min_spec_le : forall n m : Z, n <= m /\ Z.min n m = n \/ m <= n /\ Z.min n m = m.
Proof. lia. Qed.
Lemma min_unicity : forall n m p : Z, n < m /\ p = n \/ m <= n /\ p = m -> p = Z.min n m.
Proof. lia. Qed.
Lemma mul_max_distr_nonneg_l : forall n m p : Z, 0 <= p -> Z.max (p * n) (p * m) = p * Z.max n m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_max_distr_nonneg_r : forall n m p : Z, 0 <= p -> Z.max (n * p) (m * p) = Z.max n m * p.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_max_distr_nonpos_l : forall n m p : Z, p <= 0 -> Z.max (p * n) (p * m) = p * Z.min n m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_max_distr_nonpos_r : forall n m p : Z, p <= 0 -> Z.max (n * p) (m * p) = Z.min n m * p.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_min_distr_nonneg_l : forall n m p : Z, 0 <= p -> Z.min (p * n) (p * m) = p * Z.min n m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_min_distr_nonneg_r : forall n m p : Z, 0 <= p -> Z.min (n * p) (m * p) = Z.min n m * p.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_min_distr_nonpos_l : forall n m p : Z, p <= 0 -> Z.min (p * n) (p * m) = p * Z.max n m.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma mul_min_distr_nonpos_r : forall n m p : Z, p <= 0 -> Z.min (n * p) (m * p) = Z.max n m * p.
Proof. intros n m p. generalize (product_sign p (n - m)). lia. Qed.
Lemma opp_max_distr : forall n m : Z, - Z.max n m = Z.min (- n) (- m). Proof. lia. Qed.
Lemma opp_min_distr : forall n m : Z, - Z.min n m = Z.max (- n) (- m). Proof. lia. Qed.
Lemma pred_max_distr : forall n m : Z, Z.pred (Z.max n m) = Z.max (Z.pred n) (Z.pred m).
Proof. lia. Qed.
Lemma pred_min_distr : forall n m : Z, Z.pred (Z.min n m) = Z.min (Z.pred n) (Z.pred m).
Proof. lia. Qed.
Lemma sub_max_distr_l : forall n m p : Z, Z.max (p - n) (p - m) = p - Z.min n m. Proof. lia. Qed.
Lemma sub_max_distr_r : forall n m p : Z, Z.max (n - p) (m - p) = Z.max n m - p. Proof. lia. Qed.
Lemma sub_min_distr_l : forall n m p : Z, Z.min (p - n) (p - m) = p - Z.max n m. Proof. lia. Qed.
Lemma sub_min_distr_r : forall n m p : Z, Z.min (n - p) (m - p) = Z.min n m - p. Proof. lia. Qed.
Lemma succ_max_distr : forall n m : Z, Z.succ (Z.max n m) = Z.max (Z.succ n) (Z.succ m).
Proof. lia. Qed.
Lemma succ_min_distr : forall n m : Z, Z.succ (Z.min n m) = Z.min (Z.succ n) (Z.succ m).
Proof. lia. Qed.

(** * Boolean tests and comparison *)

Lemma add_compare_mono_l : forall n m p : Z, (n + m ?= n + p) = (m ?= p).
Proof. intros n m p. by_tests. Qed.
Lemma compare_antisym : forall n m : Z, (m ?= n) = CompOpp (n ?= m).
Proof. intros n m. by_tests. Qed.
Lemma compare_eq : forall x y : Z, (x ?= y) = Eq -> x = y. Proof. intros x y. by_tests. Qed.
Lemma compare_eq_iff : forall n m : Z, (n ?= m) = Eq <-> n = m. Proof. intros n m. by_tests. Qed.
Lemma compare_ge_iff : forall x y : Z, (x ?= y) <> Lt <-> y <= x. Proof. intros x y. by_tests. Qed.
Lemma compare_gt_iff : forall x y : Z, (x ?= y) = Gt <-> y < x. Proof. intros x y. by_tests. Qed.
Lemma compare_le_iff : forall n m : Z, (n ?= m) <> Gt <-> n <= m. Proof. reflexivity. Qed.
Lemma compare_lt_iff : forall n m : Z, (n ?= m) = Lt <-> n < m. Proof. reflexivity. Qed.
Lemma compare_nge_iff : forall x y : Z, (x ?= y) = Lt <-> ~ y <= x.
Proof. intros x y. by_tests. Qed.
Lemma compare_ngt_iff : forall x y : Z, (x ?= y) <> Gt <-> ~ y < x.
Proof. intros x y. by_tests. Qed.
Lemma compare_nle_iff : forall x y : Z, (x ?= y) = Gt <-> ~ x <= y.
Proof. intros x y. by_tests. Qed.
Lemma compare_nlt_iff : forall x y : Z, (x ?= y) <> Lt <-> ~ x < y. Proof. reflexivity. Qed.
Lemma compare_opp : forall n m : Z, (- n ?= - m) = (m ?= n). Proof. intros n m. by_tests. Qed.
Lemma compare_refl : forall x : Z, (x ?= x) = Eq. Proof. intros x. by_tests. Qed.
Lemma compare_spec : forall x y : Z, CompareSpec (x = y) (x < y) (y < x) (x ?= y).
Proof. intros x y. by_tests. Qed.
Lemma compare_sub : forall n m : Z, (n ?= m) = (n - m ?= 0). Proof. intros n m. by_tests. Qed.
Lemma eqb_eq : forall n m : Z, (n =? m) = true <-> n = m. Proof. intros n m. by_tests. Qed.
Lemma eqb_neq : forall x y : Z, (x =? y) = false <-> x <> y. Proof. intros x y. by_tests. Qed.
Lemma eqb_refl : forall x : Z, (x =? x) = true. Proof. intros x. by_tests. Qed.
Lemma eqb_spec : forall x y : Z, reflect (x = y) (x =? y). Proof. intros x y. by_tests. Qed.
Lemma eqb_sym : forall x y : Z, (x =? y) = (y =? x). Proof. intros x y. by_tests. Qed.
Lemma geb_ge : forall n m : Z, (n >=? m) = true <-> n >= m. Proof. intros n m. by_tests. Qed.
Lemma geb_le : forall n m : Z, (n >=? m) = true <-> m <= n. Proof. intros n m. by_tests. Qed.
Lemma geb_leb : forall n m : Z, (n >=? m) = (m <=? n). Proof. intros n m. by_tests. Qed.
Lemma geb_spec : forall n m : Z, BoolSpec (m <= n) (n < m) (n >=? m).
Proof. intros n m. by_tests. Qed.
Lemma gtb_gt : forall n m : Z, (n >? m) = true <-> n > m. Proof. intros n m. by_tests. Qed.
Lemma gtb_lt : forall n m : Z, (n >? m) = true <-> m < n. Proof. intros n m. by_tests. Qed.
Lemma gtb_ltb : forall n m : Z, (n >? m) = (m <? n). Proof. intros n m. by_tests. Qed.
Lemma gtb_spec : forall n m : Z, BoolSpec (m < n) (n <= m) (n >? m).
Proof. intros n m. by_tests. Qed.
Lemma leb_antisym : forall x y : Z, (y <=? x) = negb (x <? y). Proof. intros x y. by_tests. Qed.
Lemma leb_gt : forall x y : Z, (x <=? y) = false <-> y < x. Proof. intros x y. by_tests. Qed.
Lemma leb_le : forall n m : Z, (n <=? m) = true <-> n <= m. Proof. intros n m. by_tests. Qed.
Lemma leb_nle : forall x y : Z, (x <=? y) = false <-> ~ x <= y. Proof. intros x y. by_tests. Qed.
Lemma leb_refl : forall x : Z, (x <=? x) = true. Proof. intros x. by_tests. Qed.
Lemma leb_spec : forall x y : Z, BoolSpec (x <= y) (y < x) (x <=? y).
Proof. intros x y. by_tests. Qed.
Lemma leb_spec0 : forall x y : Z, reflect (x <= y) (x <=? y). Proof. intros x y. by_tests. Qed.
Lemma ltb_antisym : forall x y : Z, (y <? x) = negb (x <=? y). Proof. intros x y. by_tests. Qed.
Lemma ltb_ge : forall x y : Z, (x <? y) = false <-> y <= x. Proof. intros x y. by_tests. Qed.
Lemma ltb_irrefl : forall x : Z, (x <? x) = false. Proof. intros x. by_tests. Qed.
Lemma ltb_lt : forall n m : Z, (n <? m) = true <-> n < m. Proof. intros n m. by_tests. Qed.
Lemma ltb_nlt : forall x y : Z, (x <? y) = false <-> ~ x < y. Proof. intros x y. by_tests. Qed.
Lemma ltb_spec : forall x y : Z, BoolSpec (x < y) (y <= x) (x <? y).
Proof. intros x y. by_tests. Qed.
Lemma ltb_spec0 : forall x y : Z, reflect (x < y) (x <? y). Proof. intros x y. by_tests. Qed.

(** * Parity and digits *)

Lemma bit0_odd : forall a : Z, Z.testbit a 0 = Z.odd a. Proof. reflexivity. Qed.
Lemma bits_0 : forall n : Z, Z.testbit 0 n = false. Proof. intros n. destruct n; reflexivity. Qed.
Lemma div2_odd : forall a : Z, a = 2 * Z.div2 a + Z.b2z (Z.odd a). Proof. intros a. by_parity. Qed.
Lemma div2_spec : forall a : Z, Z.div2 a = Z.shiftr a 1. Proof. reflexivity. Qed.
Lemma double_spec : forall n : Z, Z.double n = 2 * n. Proof. lia. Qed.
Lemma even_0 : Z.even 0 = true. Proof. reflexivity. Qed.
Lemma even_1 : Z.even 1 = false. Proof. reflexivity. Qed.
Lemma even_2 : Z.even 2 = true. Proof. reflexivity. Qed.
Lemma even_add : forall n m : Z, Z.even (n + m) = Bool.eqb (Z.even n) (Z.even m).
Proof. intros n m. by_parity. Qed.
Lemma even_add_mul_2 : forall n m : Z, Z.even (n + 2 * m) = Z.even n.
Proof. intros n m. by_parity. Qed.
Lemma even_mul : forall n m : Z, Z.even (n * m) = (Z.even n || Z.even m)%bool.
Proof. intros n m. by_parity. Qed.
Lemma even_opp : forall n : Z, Z.even (- n) = Z.even n. Proof. intros n. by_parity. Qed.
Lemma even_pred : forall n : Z, Z.even (Z.pred n) = Z.odd n. Proof. intros n. by_parity. Qed.
Lemma even_sub : forall n m : Z, Z.even (n - m) = Bool.eqb (Z.even n) (Z.even m).
Proof. intros n m. by_parity. Qed.
Lemma even_succ : forall n : Z, Z.even (Z.succ n) = Z.odd n. Proof. intros n. by_parity. Qed.
Lemma even_succ_succ : forall n : Z, Z.even (Z.succ (Z.succ n)) = Z.even n.
Proof. intros n. by_parity. Qed.
Lemma land_0_l : forall a : Z, Z.land 0 a = 0. Proof. reflexivity. Qed.
Lemma land_0_r : forall a : Z, Z.land a 0 = 0. Proof. intros a. destruct a; reflexivity. Qed.
Lemma ldiff_0_l : forall a : Z, Z.ldiff 0 a = 0. Proof. reflexivity. Qed.
Lemma ldiff_0_r : forall a : Z, Z.ldiff a 0 = a. Proof. intros a. destruct a; reflexivity. Qed.
Lemma ldiff_m1_r : forall a : Z, Z.ldiff a (- (1)) = 0.
Proof. intros a. destruct a; reflexivity. Qed.
Lemma lnot_0 : Z.lnot 0 = - (1). Proof. reflexivity. Qed.
Lemma lnot_m1 : Z.lnot (- (1)) = 0. Proof. reflexivity. Qed.
Lemma log2_1 : Z.log2 1 = 0. Proof. reflexivity. Qed.
Lemma log2_2 : Z.log2 2 = 1. Proof. reflexivity. Qed.
Lemma lor_0_l : forall a : Z, Z.lor 0 a = a. Proof. reflexivity. Qed.
Lemma lor_0_r : forall a : Z, Z.lor a 0 = a. Proof. intros a. destruct a; reflexivity. Qed.
Lemma lor_m1_l : forall a : Z, Z.lor (- (1)) a = - (1).
Proof. intros a. destruct a; reflexivity. Qed.
Lemma lxor_0_l : forall a : Z, Z.lxor 0 a = a. Proof. reflexivity. Qed.
Lemma lxor_0_r : forall a : Z, Z.lxor a 0 = a. Proof. intros a. destruct a; reflexivity. Qed.
Lemma negb_even : forall n : Z, negb (Z.even n) = Z.odd n. Proof. intros n. by_parity. Qed.
Lemma negb_odd : forall n : Z, negb (Z.odd n) = Z.even n. Proof. intros n. by_parity. Qed.
Lemma odd_0 : Z.odd 0 = false. Proof. reflexivity. Qed.
Lemma odd_1 : Z.odd 1 = true. Proof. reflexivity. Qed.
Lemma odd_2 : Z.odd 2 = false. Proof. reflexivity. Qed.
Lemma odd_add : forall n m : Z, Z.odd (n + m) = xorb (Z.odd n) (Z.odd m).
Proof. intros n m. by_parity. Qed.
Lemma odd_add_mul_2 : forall n m : Z, Z.odd (n + 2 * m) = Z.odd n.
Proof. intros n m. by_parity. Qed.
Lemma odd_mul : forall n m : Z, Z.odd (n * m) = (Z.odd n && Z.odd m)%bool.
Proof. intros n m. by_parity. Qed.
Lemma odd_opp : forall n : Z, Z.odd (- n) = Z.odd n. Proof. intros n. by_parity. Qed.
Lemma odd_pred : forall n : Z, Z.odd (Z.pred n) = Z.even n. Proof. intros n. by_parity. Qed.
Lemma odd_sub : forall n m : Z, Z.odd (n - m) = xorb (Z.odd n) (Z.odd m).
Proof. intros n m. by_parity. Qed.
Lemma odd_succ : forall n : Z, Z.odd (Z.succ n) = Z.even n. Proof. intros n. by_parity. Qed.
Lemma odd_succ_succ : forall n : Z, Z.odd (Z.succ (Z.succ n)) = Z.odd n.
Proof. intros n. by_parity. Qed.
Lemma orb_even_odd : forall n : Z, (Z.even n || Z.odd n)%bool = true.
Proof. intros n. by_parity. Qed.
Lemma pred_double_spec : forall n : Z, Z.pred_double n = 2 * n - 1. Proof. lia. Qed.
Lemma shiftl_0_r : forall a : Z, Z.shiftl a 0 = a. Proof. reflexivity. Qed.
Lemma shiftl_opp_r : forall a n : Z, Z.shiftl a (- n) = Z.shiftr a n. Proof. reflexivity. Qed.
Lemma shiftr_0_r : forall a : Z, Z.shiftr a 0 = a. Proof. reflexivity. Qed.
Lemma shiftr_opp_r : forall a n : Z, Z.shiftr a (- n) = Z.shiftl a n.
Proof. intros a n. destruct a; destruct n; reflexivity. Qed.
Lemma succ_double_spec : forall n : Z, Z.succ_double n = 2 * n + 1. Proof. lia. Qed.
Lemma testbit_0_l : forall n : Z, Z.testbit 0 n = false.
Proof. intros n. destruct n; reflexivity. Qed.
Lemma testbit_even_0 : forall a : Z, Z.testbit (2 * a) 0 = false.
Proof. intros a. destruct a; reflexivity. Qed.

(** * Powers *)

Lemma pow_0_r : forall n : Z, n ^ 0 = 1. Proof. lia. Qed.
Lemma pow_1_r : forall a : Z, a ^ 1 = a. Proof. lia. Qed.
Lemma pow_2_r : forall a : Z, a ^ 2 = a * a. Proof. lia. Qed.
Lemma pow_nonneg : forall a b : Z, 0 <= a -> 0 <= a ^ b. Proof. lia. Qed.
Lemma pow_pos_nonneg : forall a b : Z, 0 < a -> 0 <= b -> 0 < a ^ b. Proof. lia. Qed.
Lemma square_spec : forall n : Z, Z.square n = n * n. Proof. lia. Qed.

(** * Division *)

Lemma div_0_l : forall a : Z, a <> 0 -> 0 / a = 0. Proof. reflexivity. Qed.
Lemma div_1_l : forall a : Z, 1 < a -> 1 / a = 0.
Proof. intros a. name_division q r. generalize (product_sign a (q + 1)). lia. Qed.
Lemma div_1_r : forall a : Z, a / 1 = a. Proof. intros a. name_division q r. lia. Qed.
Lemma div_exact : forall a b : Z, b <> 0 -> a = b * (a / b) <-> a mod b = 0.
Proof. intros a b. name_division q r. lia. Qed.
Lemma div_le_lower_bound : forall a b q : Z, 0 < b -> b * q <= a -> q <= a / b.
Proof. intros a b q. name_division k rest. generalize (product_sign b (k - q + 1)). lia. Qed.
Lemma div_le_mono : forall a b c : Z, 0 < c -> a <= b -> a / c <= b / c.
Proof.
  intros a b c. name_division q r. name_division q' r'.
  generalize (product_sign c (q - q' - 1)). lia.
Qed.

Lemma div_le_upper_bound : forall a b q : Z, 0 < b -> a <= b * q -> a / b <= q.
Proof. intros a b q. name_division k rest. generalize (product_sign b (k - q)). lia. Qed.
Lemma div_lt : forall a b : Z, 0 < a -> 1 < b -> a / b < a.
Proof.
  intros a b. name_division q r. generalize (product_sign (b - 1) q) (product_sign b (q + 1)).
  lia.
Qed.

Lemma div_lt_upper_bound : forall a b q : Z, 0 < b -> a < b * q -> a / b < q.
Proof. intros a b q. name_division k rest. generalize (product_sign b (k - q)). lia. Qed.
Lemma div_mod : forall a b : Z, b <> 0 -> a = b * (a / b) + a mod b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma div_pos : forall a b : Z, 0 <= a -> 0 < b -> 0 <= a / b.
Proof. intros a b. name_division q r. generalize (product_sign b (q + 1)). lia. Qed.
Lemma div_str_pos : forall a b : Z, 0 < b <= a -> 0 < a / b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma mod_0_l : forall a : Z, a <> 0 -> 0 mod a = 0. Proof. reflexivity. Qed.
Lemma mod_1_l : forall a : Z, 1 < a -> 1 mod a = 1.
Proof.
  intros a. name_division q r. generalize (product_sign (a - 1) q) (product_sign a (q + 1)).
  lia.
Qed.

Lemma mod_1_r : forall a : Z, a mod 1 = 0. Proof. intros a. name_division q r. lia. Qed.
Lemma mod_bound_abs : forall a b : Z, b <> 0 -> Z.abs (a mod b) < Z.abs b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma mod_bound_or : forall a b : Z, b <> 0 -> 0 <= a mod b < b \/ b < a mod b <= 0.
Proof. intros a b. name_division q r. lia. Qed.
Lemma mod_bound_pos : forall a b : Z, 0 <= a -> 0 < b -> 0 <= a mod b < b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma mod_bound_pos_le : forall a b : Z, 0 <= a -> 0 < b -> 0 <= a mod b <= a.
Proof. intros a b. name_division q r. generalize (product_sign b (q + 1)). lia. Qed.
Lemma mod_eq : forall a b : Z, b <> 0 -> a mod b = a - b * (a / b).
Proof. intros a b. name_division q r. lia. Qed.
Lemma mod_le : forall a b : Z, 0 <= a -> 0 < b -> a mod b <= a.
Proof. intros a b. name_division q r. generalize (product_sign b (q + 1)). lia. Qed.
Lemma mod_neg_bound : forall a b : Z, b < 0 -> b < a mod b <= 0.
Proof. intros a b. name_division q r. lia. Qed.
Lemma mod_pos_bound : forall a b : Z, 0 < b -> 0 <= a mod b < b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma mod_sign : forall a b : Z, b <> 0 -> Z.sgn (a mod b) <> - Z.sgn b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma mod_sign_mul : forall a b : Z, b <> 0 -> 0 <= a mod b * b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma mod_sign_nz : forall a b : Z, b <> 0 -> a mod b <> 0 -> Z.sgn (a mod b) = Z.sgn b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma mul_div_ge : forall a b : Z, b < 0 -> a <= b * (a / b).
Proof. intros a b. name_division q r. lia. Qed.
Lemma mul_div_le : forall a b : Z, 0 < b -> b * (a / b) <= a.
Proof. intros a b. name_division q r. lia. Qed.
Lemma mul_pred_quot_gt : forall a b : Z, 0 <= a -> b < 0 -> a < b * Z.pred (a ÷ b).
Proof. intros a b. name_division q r. lia. Qed.
Lemma mul_pred_quot_lt : forall a b : Z, a <= 0 -> 0 < b -> b * Z.pred (a ÷ b) < a.
Proof. intros a b. name_division q r. lia. Qed.
Lemma mul_succ_div_gt : forall a b : Z, 0 < b -> a < b * Z.succ (a / b).
Proof. intros a b. name_division q r. lia. Qed.
Lemma mul_succ_div_lt : forall a b : Z, b < 0 -> b * Z.succ (a / b) < a.
Proof. intros a b. name_division q r. lia. Qed.
Lemma mul_succ_quot_gt : forall a b : Z, 0 <= a -> 0 < b -> a < b * Z.succ (a ÷ b).
Proof. intros a b. name_division q r. lia. Qed.
Lemma mul_succ_quot_lt : forall a b : Z, a <= 0 -> b < 0 -> b * Z.succ (a ÷ b) < a.
Proof. intros a b. name_division q r. lia. Qed.
Lemma opp_mod_bound_or : forall a b : Z, b <> 0 -> 0 <= - (a mod b) < - b \/ - b < - (a mod b) <= 0.
Proof. intros a b. name_division q r. lia. Qed.
Lemma quot_0_l : forall a : Z, a <> 0 -> 0 ÷ a = 0. Proof. reflexivity. Qed.
Lemma quot_1_l : forall a : Z, 1 < a -> 1 ÷ a = 0.
Proof. intros a. name_division q r. generalize (product_sign a (q + 1)). lia. Qed.
Lemma quot_1_r : forall a : Z, a ÷ 1 = a. Proof. intros a. name_division q r. lia. Qed.
Lemma quot_exact : forall a b : Z, b <> 0 -> a = b * (a ÷ b) <-> Z.rem a b = 0.
Proof. intros a b. name_division q r. lia. Qed.
Lemma quot_le_lower_bound : forall a b q : Z, 0 < b -> b * q <= a -> q <= a ÷ b.
Proof. intros a b q. name_division k rest. generalize (product_sign b (k - q + 1)). lia. Qed.
Lemma quot_le_upper_bound : forall a b q : Z, 0 < b -> a <= b * q -> a ÷ b <= q.
Proof. intros a b q. name_division k rest. generalize (product_sign b (k - q - 1)). lia. Qed.
Lemma quot_lt : forall a b : Z, 0 < a -> 1 < b -> a ÷ b < a.
Proof.
  intros a b. name_division q r. generalize (product_sign (b - 1) q) (product_sign b (q + 1)).
  lia.
Qed.

Lemma quot_lt_upper_bound : forall a b q : Z, 0 <= a -> 0 < b -> a < b * q -> a ÷ b < q.
Proof. intros a b q. name_division k rest. generalize (product_sign b (k - q)). lia. Qed.
Lemma quot_pos : forall a b : Z, 0 <= a -> 0 < b -> 0 <= a ÷ b.
Proof. intros a b. name_division q r. generalize (product_sign b (q + 1)). lia. Qed.
Lemma quot_rem : forall a b : Z, b <> 0 -> a = b * (a ÷ b) + Z.rem a b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma quot_rem' : forall a b : Z, a = b * (a ÷ b) + Z.rem a b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma quot_same : forall a : Z, a <> 0 -> a ÷ a = 1.
Proof. intros a. name_division q r. generalize (product_sign a (q - 1)). lia. Qed.
Lemma quot_str_pos : forall a b : Z, 0 < b <= a -> 0 < a ÷ b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma rem_0_l : forall a : Z, a <> 0 -> Z.rem 0 a = 0. Proof. reflexivity. Qed.
Lemma rem_1_l : forall a : Z, 1 < a -> Z.rem 1 a = 1.
Proof.
  intros a. name_division q r. generalize (product_sign (a - 1) q) (product_sign a (q + 1)).
  lia.
Qed.

Lemma rem_1_r : forall a : Z, Z.rem a 1 = 0. Proof. intros a. name_division q r. lia. Qed.
Lemma rem_bound_abs : forall a b : Z, b <> 0 -> Z.abs (Z.rem a b) < Z.abs b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma rem_bound_pos : forall a b : Z, 0 <= a -> 0 < b -> 0 <= Z.rem a b < b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma rem_eq : forall a b : Z, b <> 0 -> Z.rem a b = a - b * (a ÷ b).
Proof. intros a b. name_division q r. lia. Qed.
Lemma rem_le : forall a b : Z, 0 <= a -> 0 < b -> Z.rem a b <= a.
Proof. intros a b. name_division q r. generalize (product_sign b (q + 1)). lia. Qed.
Lemma rem_nonneg : forall a b : Z, b <> 0 -> 0 <= a -> 0 <= Z.rem a b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma rem_nonpos : forall a b : Z, b <> 0 -> a <= 0 -> Z.rem a b <= 0.
Proof. intros a b. name_division q r. lia. Qed.
Lemma rem_same : forall a : Z, a <> 0 -> Z.rem a a = 0.
Proof. intros a. name_division q r. generalize (product_sign a (q - 1)). lia. Qed.
Lemma rem_sign : forall a b : Z, a <> 0 -> b <> 0 -> Z.sgn (Z.rem a b) <> - Z.sgn a.
Proof. intros a b. name_division q r. lia. Qed.
Lemma rem_sign_mul : forall a b : Z, b <> 0 -> 0 <= Z.rem a b * a.
Proof. intros a b. name_division q r. generalize (product_sign b q). lia. Qed.
Lemma rem_sign_nz : forall a b : Z, b <> 0 -> Z.rem a b <> 0 -> Z.sgn (Z.rem a b) = Z.sgn a.
Proof. intros a b. name_division q r. lia. Qed.

(** * Decisions, induction, and the laws that need more than linear arithmetic *)

Definition eq_dec : forall x y : Z, {x = y} + {x <> y}.
Proof. intros x y. exact (decision_between (x = y) (x <> y) (Z.eqb x y) (Z_eqb_cases x y)). Defined.

Definition min_dec : forall n m : Z, {Z.min n m = n} + {Z.min n m = m}.
Proof.
  intros n m. apply (decision_between (Z.min n m = n) (Z.min n m = m) (Z.eqb (Z.min n m) n)).
  by_tests.
Defined.

Definition min_case : forall (n m : Z) (P : Z -> Type), P n -> P m -> P (Z.min n m).
Proof. intros n m P Hn Hm. destruct (min_dec n m) as [E | E]; rewrite E; assumption. Defined.

Definition min_case_strong :
  forall (n m : Z) (P : Z -> Type), (n <= m -> P n) -> (m <= n -> P m) -> P (Z.min n m).
Proof.
  intros n m P Hn Hm.
  destruct (min_dec n m) as [E | E]; rewrite E; [apply Hn | apply Hm]; lia.
Defined.

Definition max_dec : forall n m : Z, {Z.max n m = n} + {Z.max n m = m}.
Proof.
  intros n m. apply (decision_between (Z.max n m = n) (Z.max n m = m) (Z.eqb (Z.max n m) n)).
  by_tests.
Defined.

Definition max_case : forall (n m : Z) (P : Z -> Type), P n -> P m -> P (Z.max n m).
Proof. intros n m P Hn Hm. destruct (max_dec n m) as [E | E]; rewrite E; assumption. Defined.

Definition max_case_strong :
  forall (n m : Z) (P : Z -> Type), (m <= n -> P n) -> (n <= m -> P m) -> P (Z.max n m).
Proof.
  intros n m P Hn Hm.
  destruct (max_dec n m) as [E | E]; rewrite E; [apply Hn | apply Hm]; lia.
Defined.

Lemma peano_ind :
  forall P : Z -> Prop, P 0 -> (forall x : Z, P x -> P (Z.succ x)) -> (forall x : Z, P x -> P
  (Z.pred x)) -> forall z : Z, P z.
Proof.
  intros P base up down [| p | p].
  - exact base.
  - revert p. apply Pos.peano_ind; [exact (up 0 base) |]. intros p IH.
    replace (Zpos (Pos.succ p)) with (Z.succ (Zpos p)) by lia. exact (up _ IH).
  - revert p. apply Pos.peano_ind; [exact (down 0 base) |]. intros p IH.
    replace (Zneg (Pos.succ p)) with (Z.pred (Zneg p)) by lia. exact (down _ IH).
Qed.

Lemma pow_succ_r : forall n m : Z, 0 <= m -> n ^ Z.succ m = n * n ^ m.
Proof.
  intros n [| p | p] H; [reflexivity | | lia].
  rewrite IntegerRing.succ_pos. exact (Pos.iter_succ p Z (Z.mul n) 1).
Qed.

Lemma pow_add_r : forall a b c : Z, 0 <= b -> 0 <= c -> a ^ (b + c) = a ^ b * a ^ c.
Proof.
  intros a b c Hb Hc. revert b Hb. refine (nonnegative_induction _ _ _).
  - symmetry. exact (mul_1_l (a ^ c)).
  - intros b Hb IH. rewrite add_succ_l, pow_succ_r, pow_succ_r, IH by lia. apply mul_assoc.
Qed.

Lemma pow_1_l : forall a : Z, 0 <= a -> 1 ^ a = 1.
Proof.
  refine (nonnegative_induction _ _ _).
  - reflexivity.
  - intros a Ha IH. rewrite (pow_succ_r 1 a Ha), IH. reflexivity.
Qed.

Lemma pow_mul_r : forall a b c : Z, 0 <= b -> 0 <= c -> a ^ (b * c) = (a ^ b) ^ c.
Proof.
  intros a b c Hb. revert c. refine (nonnegative_induction _ _ _).
  - rewrite mul_0_r. reflexivity.
  - intros c Hc IH. rewrite mul_succ_r, (pow_succ_r _ c Hc), <- IH.
    rewrite (pow_add_r a (b * c) b (mul_nonneg_nonneg b c Hb Hc) Hb). apply mul_comm.
Qed.

Lemma pow_mul_l : forall a b c : Z, (a * b) ^ c = a ^ c * b ^ c.
Proof.
  intros a b c. destruct (le_gt_cases 0 c) as [H | H].
  - revert c H. refine (nonnegative_induction _ _ _); [reflexivity |]. intros c Hc IH.
    rewrite (pow_succ_r (a * b) c Hc), (pow_succ_r a c Hc), (pow_succ_r b c Hc), IH. lia.
  - destruct c; [lia | lia | reflexivity].
Qed.

Lemma pow_neg_r : forall n m : Z, m < 0 -> n ^ m = 0.
Proof. intros a b H. destruct b; [lia | lia | reflexivity]. Qed.

Lemma pow_le_mono_r : forall a b c : Z, 0 < a -> b <= c -> a ^ b <= a ^ c.
Proof.
  intros a b c Ha Hbc. destruct (le_gt_cases 0 b) as [Hb | Hb].
  - replace c with (b + (c - b)) by lia. rewrite pow_add_r by lia.
    generalize (product_sign (a ^ b) (a ^ (c - b) - 1)). lia.
  - rewrite (pow_neg_r a b Hb). lia.
Qed.

Lemma div_unique : forall a b q r : Z, 0 <= r < b \/ b < r <= 0 -> a = b * q + r -> q = a / b.
Proof. intros a b q r range E. symmetry. exact (proj1 (Z_division_unique a b q r range E)). Qed.

Lemma mod_unique : forall a b q r : Z, 0 <= r < b \/ b < r <= 0 -> a = b * q + r -> r = a mod b.
Proof. intros a b q r range E. symmetry. exact (proj2 (Z_division_unique a b q r range E)). Qed.

Lemma div_add : forall a b c : Z, c <> 0 -> (a + b * c) / c = a / c + b.
Proof.
  intros a b c H. generalize (Z_division a c). intro division.
  symmetry. apply (div_unique _ _ _ (a mod c)); lia.
Qed.

Lemma mod_add : forall a b c : Z, c <> 0 -> (a + b * c) mod c = a mod c.
Proof.
  intros a b c H. generalize (Z_division a c). intro division.
  symmetry. apply (mod_unique _ _ (a / c + b)); lia.
Qed.

Lemma div_add_l : forall a b c : Z, b <> 0 -> (a * b + c) / b = a + c / b.
Proof. intros a b c H. rewrite (add_comm (a * b)), (add_comm a). apply div_add. exact H. Qed.

Lemma div_mul : forall a b : Z, b <> 0 -> a * b / b = a.
Proof. intros a b H. exact (div_add 0 a b H). Qed.

Lemma mod_mul : forall a b : Z, b <> 0 -> (a * b) mod b = 0.
Proof. intros a b H. exact (mod_add 0 a b H). Qed.

Lemma div_same : forall a : Z, a <> 0 -> a / a = 1.
Proof. intros a H. symmetry. apply (div_unique a a 1 0); lia. Qed.

Lemma mod_same : forall a : Z, a <> 0 -> a mod a = 0.
Proof. intros a H. symmetry. apply (mod_unique a a 1 0); lia. Qed.

Lemma div_small : forall a b : Z, 0 <= a < b -> a / b = 0.
Proof. intros a b H. symmetry. apply (div_unique a b 0 a); lia. Qed.

Lemma mod_small : forall a b : Z, 0 <= a < b -> a mod b = a.
Proof. intros a b H. symmetry. apply (mod_unique a b 0 a); lia. Qed.

Lemma mod_mod : forall a n : Z, n <> 0 -> (a mod n) mod n = a mod n.
Proof.
  intros a n H. generalize (Z_division a n). intro division.
  symmetry. apply (mod_unique _ n 0); lia.
Qed.

Lemma add_mod_idemp_l : forall a b n : Z, n <> 0 -> (a mod n + b) mod n = (a + b) mod n.
Proof.
  intros a b n H. rewrite <- (mod_add (a mod n + b) (a / n) n H).
  f_equal. generalize (Z_division a n). lia.
Qed.

Lemma add_mod_idemp_r : forall a b n : Z, n <> 0 -> (a + b mod n) mod n = (a + b) mod n.
Proof. intros a b n H. rewrite (add_comm a), (add_comm a). apply add_mod_idemp_l. exact H. Qed.

Lemma add_mod : forall a b n : Z, n <> 0 -> (a + b) mod n = (a mod n + b mod n) mod n.
Proof.
  intros a b n H. rewrite (add_mod_idemp_l a _ n H), (add_mod_idemp_r a b n H). reflexivity.
Qed.

Lemma mul_mod_idemp_l : forall a b n : Z, n <> 0 -> (a mod n * b) mod n = (a * b) mod n.
Proof.
  intros a b n H. rewrite <- (mod_add (a mod n * b) (a / n * b) n H).
  f_equal. generalize (f_equal (fun x => x * b) (proj1 (Z_division a n))). cbv beta. lia.
Qed.

Lemma mul_mod_idemp_r : forall a b n : Z, n <> 0 -> (a * (b mod n)) mod n = (a * b) mod n.
Proof. intros a b n H. rewrite (mul_comm a), (mul_comm a). apply mul_mod_idemp_l. exact H. Qed.

Lemma mul_mod : forall a b n : Z, n <> 0 -> (a * b) mod n = (a mod n * (b mod n)) mod n.
Proof.
  intros a b n H. rewrite (mul_mod_idemp_l a _ n H), (mul_mod_idemp_r a b n H). reflexivity.
Qed.

Lemma even_spec : forall n : Z, Z.even n = true <-> Z.Even n.
Proof.
  intro n. split.
  - intro H. exists (Z.div2 n). revert H. by_parity.
  - intros [m H]. by_parity.
Qed.

Lemma odd_spec : forall n : Z, Z.odd n = true <-> Z.Odd n.
Proof.
  intro n. split.
  - intro H. exists (Z.div2 n). revert H. by_parity.
  - intros [m H]. by_parity.
Qed.

Lemma divide_refl : forall n : Z, (n | n). Proof. intro n. exists 1. lia. Qed.

Lemma divide_0_r : forall n : Z, (n | 0). Proof. intro n. exists 0. reflexivity. Qed.

Lemma divide_1_l : forall n : Z, (1 | n). Proof. intro n. exists n. lia. Qed.

Lemma divide_factor_l : forall n m : Z, (n | n * m). Proof. intros n m. exists m. lia. Qed.

Lemma divide_factor_r : forall n m : Z, (n | m * n). Proof. intros n m. exists m. lia. Qed.

Lemma divide_trans : forall n m p : Z, (n | m) -> (m | p) -> (n | p).
Proof. intros n m p [a Ha] [b Hb]. exists (b * a). rewrite Hb, Ha. lia. Qed.

Lemma divide_add_r : forall n m p : Z, (n | m) -> (n | p) -> (n | m + p).
Proof. intros n m p [a Ha] [b Hb]. exists (a + b). lia. Qed.

Lemma divide_mul_l : forall n m p : Z, (n | m) -> (n | m * p).
Proof. intros n m p [a Ha]. exists (a * p). rewrite Ha. lia. Qed.

Lemma divide_mul_r : forall n m p : Z, (n | p) -> (n | m * p).
Proof. intros n m p [a Ha]. exists (m * a). rewrite Ha. lia. Qed.

Lemma mod_divide : forall a b : Z, b <> 0 -> a mod b = 0 <-> (b | a).
Proof.
  intros a b H. split.
  - intro exact_division. exists (a / b). generalize (Z_division a b). lia.
  - intros [k E]. rewrite E. apply mod_mul. exact H.
Qed.

Lemma divide_sub_r : forall n m p : Z, (n | m) -> (n | p) -> (n | m - p).
Proof. intros n m p [a Ha] [b Hb]. exists (a - b). lia. Qed.

Lemma mul_le_mono_nonneg :
  forall n m p q : Z, 0 <= n -> n <= m -> 0 <= p -> p <= q -> n * p <= m * q.
Proof. intros n m p q. generalize (product_sign (m - n) p) (product_sign m (q - p)). lia. Qed.

Lemma mul_lt_mono_nonneg : forall n m p q : Z, 0 <= n -> n < m -> 0 <= p -> p < q -> n * p < m * q.
Proof. intros n m p q. generalize (product_sign (m - n) p) (product_sign m (q - p)). lia. Qed.

Lemma lt_wf : forall z : Z, well_founded (fun n m : Z => z <= n < m).
Proof. intro z. apply (bounded_descent Z _ (fun n => Z.to_nat (n - z))). lia. Qed.

Lemma div2_div : forall a : Z, Z.div2 a = a / 2.
Proof. intro a. apply (div_unique a 2 _ (if Z.even a then 0 else 1)); by_parity. Qed.

Lemma pow_pos_fold : forall (n : Z) (p : positive), Z.pow_pos n p = n ^ Z.pos p.
Proof. reflexivity. Qed.

End Z.

Module Pos2Z.

Lemma add_neg_neg : forall p q : positive, Z.neg p + Z.neg q = Z.neg (p + q). Proof. lia. Qed.
Lemma add_neg_pos : forall p q : positive, Z.neg p + Z.pos q = Z.pos_sub q p.
Proof. reflexivity. Qed.
Lemma add_pos_neg : forall p q : positive, Z.pos p + Z.neg q = Z.pos_sub p q.
Proof. reflexivity. Qed.
Lemma add_pos_pos : forall p q : positive, Z.pos p + Z.pos q = Z.pos (p + q). Proof. lia. Qed.
Lemma id : forall p : positive, Z.to_pos (Z.pos p) = p. Proof. lia. Qed.
Lemma inj : forall p q : positive, Z.pos p = Z.pos q -> p = q. Proof. lia. Qed.
Lemma inj_1 : 1 = 1. Proof. lia. Qed.
Lemma inj_add : forall p q : positive, Z.pos (p + q) = Z.pos p + Z.pos q. Proof. lia. Qed.
Lemma inj_compare : forall p q : positive, (p ?= q)%positive = (Z.pos p ?= Z.pos q).
Proof. reflexivity. Qed.
Lemma inj_eqb : forall p q : positive, (p =? q)%positive = (Z.pos p =? Z.pos q).
Proof. reflexivity. Qed.
Lemma inj_iff : forall p q : positive, Z.pos p = Z.pos q <-> p = q. Proof. lia. Qed.
Lemma inj_leb : forall p q : positive, (p <=? q)%positive = (Z.pos p <=? Z.pos q).
Proof. reflexivity. Qed.
Lemma inj_ltb : forall p q : positive, (p <? q)%positive = (Z.pos p <? Z.pos q).
Proof. reflexivity. Qed.
Lemma inj_max : forall p q : positive, Z.pos (Pos.max p q) = Z.max (Z.pos p) (Z.pos q).
Proof. lia. Qed.
Lemma inj_min : forall p q : positive, Z.pos (Pos.min p q) = Z.min (Z.pos p) (Z.pos q).
Proof. lia. Qed.
Lemma inj_mul : forall p q : positive, Z.pos (p * q) = Z.pos p * Z.pos q. Proof. lia. Qed.
Lemma inj_neg : forall p q : positive, Z.neg p = Z.neg q -> p = q. Proof. lia. Qed.
Lemma inj_neg_iff : forall p q : positive, Z.neg p = Z.neg q <-> p = q. Proof. lia. Qed.
Lemma inj_pos : forall p q : positive, Z.pos p = Z.pos q -> p = q. Proof. lia. Qed.
Lemma inj_pos_iff : forall p q : positive, Z.pos p = Z.pos q <-> p = q. Proof. lia. Qed.
Lemma inj_pow : forall p q : positive, Z.pos (p ^ q) = Z.pos p ^ Z.pos q. Proof. lia. Qed.
Lemma inj_pred : forall p : positive, p <> 1%positive -> Z.pos (Pos.pred p) = Z.pred (Z.pos p).
Proof. lia. Qed.
Lemma inj_square : forall p : positive, Z.pos (Pos.square p) = Z.square (Z.pos p).
Proof. reflexivity. Qed.
Lemma inj_sub : forall p q : positive, (p < q)%positive -> Z.pos (q - p) = Z.pos q - Z.pos p.
Proof. lia. Qed.
Lemma inj_sub_max : forall p q : positive, Z.pos (p - q) = Z.max 1 (Z.pos p - Z.pos q).
Proof. lia. Qed.
Lemma inj_succ : forall p : positive, Z.pos (Pos.succ p) = Z.succ (Z.pos p). Proof. lia. Qed.
Lemma inj_xI : forall p : positive, Z.pos p~1 = 2 * Z.pos p + 1. Proof. lia. Qed.
Lemma inj_xO : forall p : positive, Z.pos p~0 = 2 * Z.pos p. Proof. lia. Qed.
Lemma is_nonneg : forall p : positive, 0 <= Z.pos p. Proof. lia. Qed.
Lemma is_pos : forall p : positive, 0 < Z.pos p. Proof. lia. Qed.
Lemma neg_is_neg : forall p : positive, Z.neg p < 0. Proof. lia. Qed.
Lemma neg_is_nonpos : forall p : positive, Z.neg p <= 0. Proof. lia. Qed.
Lemma neg_le_neg : forall p q : positive, (q <= p)%positive -> Z.neg p <= Z.neg q. Proof. lia. Qed.
Lemma neg_le_pos : forall p q : positive, Z.neg p <= Z.pos q. Proof. lia. Qed.
Lemma neg_lt_neg : forall p q : positive, (q < p)%positive -> Z.neg p < Z.neg q. Proof. lia. Qed.
Lemma neg_lt_pos : forall p q : positive, Z.neg p < Z.pos q. Proof. lia. Qed.
Lemma neg_xI : forall p : positive, Z.neg p~1 = 2 * Z.neg p - 1. Proof. lia. Qed.
Lemma neg_xO : forall p : positive, Z.neg p~0 = 2 * Z.neg p. Proof. lia. Qed.
Lemma opp_neg : forall p : positive, - Z.neg p = Z.pos p. Proof. lia. Qed.
Lemma opp_pos : forall p : positive, - Z.pos p = Z.neg p. Proof. lia. Qed.
Lemma pos_is_nonneg : forall p : positive, 0 <= Z.pos p. Proof. lia. Qed.
Lemma pos_is_pos : forall p : positive, 0 < Z.pos p. Proof. lia. Qed.
Lemma pos_le_pos : forall p q : positive, (p <= q)%positive -> Z.pos p <= Z.pos q. Proof. lia. Qed.
Lemma pos_lt_pos : forall p q : positive, (p < q)%positive -> Z.pos p < Z.pos q. Proof. lia. Qed.
Lemma pos_xI : forall p : positive, Z.pos p~1 = 2 * Z.pos p + 1. Proof. lia. Qed.
Lemma pos_xO : forall p : positive, Z.pos p~0 = 2 * Z.pos p. Proof. lia. Qed.

Lemma inj_pow_pos : forall p q : positive, Z.pos (p ^ q) = Z.pow_pos (Z.pos p) q.
Proof. exact Operations.pos_pow. Qed.

End Pos2Z.

Module Z2Pos.

Lemma id : forall x : Z, 0 < x -> Z.pos (Z.to_pos x) = x. Proof. lia. Qed.
Lemma inj : forall x y : Z, 0 < x -> 0 < y -> Z.to_pos x = Z.to_pos y -> x = y. Proof. lia. Qed.
Lemma inj_1 : Z.to_pos 1 = 1%positive. Proof. lia. Qed.
Lemma inj_add :
  forall x y : Z, 0 < x -> 0 < y -> Z.to_pos (x + y) = (Z.to_pos x + Z.to_pos y)%positive.
Proof. lia. Qed.
Lemma inj_compare :
  forall x y : Z, 0 < x -> 0 < y -> (x ?= y) = (Z.to_pos x ?= Z.to_pos y)%positive.
Proof. intros x y. by_tests. Qed.
Lemma inj_double : forall x : Z, 0 < x -> Z.to_pos (Z.double x) = ((Z.to_pos x)~0)%positive.
Proof. lia. Qed.
Lemma inj_eqb : forall x y : Z, 0 < x -> 0 < y -> (x =? y) = (Z.to_pos x =? Z.to_pos y)%positive.
Proof. intros x y. by_tests. Qed.
Lemma inj_iff : forall x y : Z, 0 < x -> 0 < y -> Z.to_pos x = Z.to_pos y <-> x = y.
Proof. lia. Qed.
Lemma inj_leb : forall x y : Z, 0 < x -> 0 < y -> (x <=? y) = (Z.to_pos x <=? Z.to_pos y)%positive.
Proof. intros x y. by_tests. Qed.
Lemma inj_ltb : forall x y : Z, 0 < x -> 0 < y -> (x <? y) = (Z.to_pos x <? Z.to_pos y)%positive.
Proof. intros x y. by_tests. Qed.
Lemma inj_max : forall x y : Z, Z.to_pos (Z.max x y) = Pos.max (Z.to_pos x) (Z.to_pos y).
Proof. lia. Qed.
Lemma inj_min : forall x y : Z, Z.to_pos (Z.min x y) = Pos.min (Z.to_pos x) (Z.to_pos y).
Proof. lia. Qed.
Lemma inj_pred : forall x : Z, 1 < x -> Z.to_pos (Z.pred x) = Pos.pred (Z.to_pos x).
Proof. lia. Qed.
Lemma inj_sub : forall x y : Z, 0 < x < y -> Z.to_pos (y - x) = (Z.to_pos y - Z.to_pos x)%positive.
Proof. lia. Qed.
Lemma inj_succ : forall x : Z, 0 < x -> Z.to_pos (Z.succ x) = Pos.succ (Z.to_pos x).
Proof. lia. Qed.
Lemma inj_succ_double :
  forall x : Z, 0 < x -> Z.to_pos (Z.succ_double x) = ((Z.to_pos x)~1)%positive.
Proof. lia. Qed.
Lemma to_pos_nonpos : forall x : Z, x <= 0 -> Z.to_pos x = 1%positive. Proof. lia. Qed.

End Z2Pos.

Lemma ZL0 : 2%nat = (1 + 1)%nat. Proof. lia. Qed.
Lemma Z_eq_mult : forall n m : Z, m = 0 -> m * n = 0. Proof. lia. Qed.
Lemma Zeq_minus : forall n m : Z, n = m -> n - m = 0. Proof. lia. Qed.
Lemma Zminus_0_l_reverse : forall n : Z, n = n - 0. Proof. lia. Qed.
Lemma Zminus_diag_reverse : forall n : Z, 0 = n - n. Proof. lia. Qed.
Lemma Zminus_eq : forall n m : Z, n - m = 0 -> n = m. Proof. lia. Qed.
Lemma Zminus_plus_simpl_l : forall n m p : Z, p + n - (p + m) = n - m. Proof. lia. Qed.
Lemma Zminus_plus_simpl_l_reverse : forall n m p : Z, n - m = p + n - (p + m). Proof. lia. Qed.
Lemma Zminus_plus_simpl_r : forall n m p : Z, n + p - (m + p) = n - m. Proof. lia. Qed.
Lemma Zminus_succ_l : forall n m : Z, Z.succ (n - m) = Z.succ n - m. Proof. lia. Qed.
Lemma Zmult_0_r_reverse : forall n : Z, 0 = n * 0. Proof. lia. Qed.
Lemma Zmult_assoc_reverse : forall n m p : Z, n * m * p = n * (m * p). Proof. lia. Qed.
Lemma Zmult_integral : forall n m : Z, n * m = 0 -> n = 0 \/ m = 0. Proof. lia. Qed.
Lemma Zmult_integral_l : forall n m : Z, n <> 0 -> m * n = 0 -> m = 0. Proof. lia. Qed.
Lemma Zmult_minus_distr_l : forall n m p : Z, p * (n - m) = p * n - p * m. Proof. lia. Qed.
Lemma Zmult_succ_l_reverse : forall n m : Z, n * m + m = Z.succ n * m. Proof. lia. Qed.
Lemma Zmult_succ_r_reverse : forall n m : Z, n * m + n = n * Z.succ m. Proof. lia. Qed.
Lemma Zopp_mult_distr_l : forall n m : Z, - (n * m) = - n * m. Proof. lia. Qed.
Lemma Zopp_mult_distr_r : forall n m : Z, - (n * m) = n * - m. Proof. lia. Qed.
Lemma Zplus_0_r_reverse : forall n : Z, n = n + 0. Proof. lia. Qed.
Lemma Zplus_assoc_reverse : forall n m p : Z, n + m + p = n + (m + p). Proof. lia. Qed.
Lemma Zplus_diag_eq_mult_2 : forall n : Z, n + n = n * 2. Proof. lia. Qed.
Lemma Zplus_eq_compat : forall n m p q : Z, n = m -> p = q -> n + p = m + q. Proof. lia. Qed.
Lemma Zplus_minus : forall n m : Z, n + (m - n) = m. Proof. lia. Qed.
Lemma Zplus_minus_eq : forall n m p : Z, n = m + p -> p = n - m. Proof. lia. Qed.
Lemma Zplus_succ_r_reverse : forall n m : Z, Z.succ (n + m) = n + Z.succ m. Proof. lia. Qed.
Lemma Zpos_eq : forall p q : positive, p = q -> Z.pos p = Z.pos q. Proof. lia. Qed.
Lemma Zpos_eq_iff : forall p q : positive, p = q <-> Z.pos p = Z.pos q. Proof. lia. Qed.
Lemma Zpred_succ : forall n : Z, n = Z.pred (Z.succ n). Proof. lia. Qed.
Lemma Zsucc_eq_compat : forall n m : Z, n = m -> Z.succ n = Z.succ m. Proof. lia. Qed.
Lemma Zsucc_pred : forall n : Z, n = Z.succ (Z.pred n). Proof. lia. Qed.

Notation Zplus := Z.add (only parsing).
Notation Zminus := Z.sub (only parsing).
Notation Zmult := Z.mul (only parsing).
Notation Z_of_nat := Z.of_nat (only parsing).
Notation Z_of_N := Z.of_N (only parsing).
Notation Zplus_0_l := Z.add_0_l (only parsing).
Notation Zplus_0_r := Z.add_0_r (only parsing).
Notation Zplus_comm := Z.add_comm (only parsing).
Notation Zplus_assoc := Z.add_assoc (only parsing).
Notation Zmult_0_l := Z.mul_0_l (only parsing).
Notation Zmult_0_r := Z.mul_0_r (only parsing).
Notation Zmult_1_l := Z.mul_1_l (only parsing).
Notation Zmult_1_r := Z.mul_1_r (only parsing).
Notation Zmult_comm := Z.mul_comm (only parsing).
Notation Zmult_assoc := Z.mul_assoc (only parsing).
Notation Zmult_plus_distr_r := Z.mul_add_distr_l (only parsing).
Notation Zmult_plus_distr_l := Z.mul_add_distr_r (only parsing).
Notation Zminus_diag := Z.sub_diag (only parsing).
