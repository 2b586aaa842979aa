(** The laws of [Z], in the module [Z] beside its operations, and conversions from [positive]. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.NArith.BinNat.
Require Export Coq.PArith.BinPos Coq.PArith.Pnat.
Require Export Coq.ZArith.BinIntDef.
Require Coq.Logic.Decidable.
Require Import Coq.Program.Basics Coq.Classes.Morphisms.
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
#[global] Instance le_preorder : PreOrder le := Build_PreOrder le le_refl le_trans.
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
#[global] Instance lt_strorder : StrictOrder lt.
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
  forall P : Z -> Prop, P 0 -> (forall x : Z, P x -> P (Z.succ x)) -> (forall x : Z, P x -> P (Z.pred x)) ->
  forall z : Z, P z.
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

(** * More on comparisons, parity and squares *)

Lemma leb_compare (x y : Z) : (x <=? y) = match x ?= y with | Gt => false | _ => true end.
Proof. reflexivity. Qed.

Lemma ltb_compare (x y : Z) : (x <? y) = match x ?= y with | Lt => true | _ => false end.
Proof. reflexivity. Qed.

Lemma eqb_compare (x y : Z) : (x =? y) = match x ?= y with | Eq => true | _ => false end.
Proof. destruct (eqb_spec x y), (compare_spec x y); trivial; lia. Qed.

Lemma le_exists_sub (n m : Z) : n <= m -> exists p : Z, m = p + n /\ 0 <= p.
Proof. exists (m - n). lia. Qed.

Lemma lt_exists_pred (z n : Z) : z < n -> exists k : Z, n = Z.succ k /\ z <= k.
Proof. exists (n - 1). lia. Qed.

Lemma Even_Odd_False (x : Z) : Z.Even x -> Z.Odd x -> False.
Proof. intros [a first] [b second]. lia. Qed.

Lemma Even_or_Odd (x : Z) : Z.Even x \/ Z.Odd x.
Proof.
  generalize (div2_odd x). destruct (Z.odd x); cbn [Z.b2z]; [right | left]; exists (Z.div2 x); lia.
Qed.

Lemma Even_succ (n : Z) : Z.Even (Z.succ n) <-> Z.Odd n.
Proof. split; intros [a half]; [exists (a - 1) | exists (a + 1)]; lia. Qed.

Lemma Odd_succ (n : Z) : Z.Odd (Z.succ n) <-> Z.Even n.
Proof. split; intros [a half]; exists a; lia. Qed.

Lemma Even_succ_succ (n : Z) : Z.Even (Z.succ (Z.succ n)) <-> Z.Even n.
Proof. split; intros [a half]; [exists (a - 1) | exists (a + 1)]; lia. Qed.

Lemma Odd_succ_succ (n : Z) : Z.Odd (Z.succ (Z.succ n)) <-> Z.Odd n.
Proof. split; intros [a half]; [exists (a - 1) | exists (a + 1)]; lia. Qed.

Lemma even_add_even (n m : Z) : Z.Even m -> Z.even (n + m) = Z.even n.
Proof. intros [a ->]. apply even_add_mul_2. Qed.

Lemma odd_add_even (n m : Z) : Z.Even m -> Z.odd (n + m) = Z.odd n.
Proof. intros [a ->]. apply odd_add_mul_2. Qed.

Lemma square_lt_mono_nonneg (n m : Z) : 0 <= n -> n < m -> n * n < m * m.
Proof.
  pose proof (mul_nonneg_nonneg (m - n) (m + n)). pose proof (mul_pos_pos (m - n) (m + n)).
  pose proof (mul_nonneg_nonneg (n - m) (- m - n)). pose proof (mul_pos_pos (n - m) (- m - n)).
  lia.
Qed.

Lemma square_le_mono_nonneg (n m : Z) : 0 <= n -> n <= m -> n * n <= m * m.
Proof.
  pose proof (mul_nonneg_nonneg (m - n) (m + n)). pose proof (mul_pos_pos (m - n) (m + n)).
  pose proof (mul_nonneg_nonneg (n - m) (- m - n)). pose proof (mul_pos_pos (n - m) (- m - n)).
  lia.
Qed.

Lemma square_lt_mono_nonpos (n m : Z) : n <= 0 -> m < n -> n * n < m * m.
Proof.
  pose proof (mul_nonneg_nonneg (m - n) (m + n)). pose proof (mul_pos_pos (m - n) (m + n)).
  pose proof (mul_nonneg_nonneg (n - m) (- m - n)). pose proof (mul_pos_pos (n - m) (- m - n)).
  lia.
Qed.

Lemma square_le_mono_nonpos (n m : Z) : n <= 0 -> m <= n -> n * n <= m * m.
Proof.
  pose proof (mul_nonneg_nonneg (m - n) (m + n)). pose proof (mul_pos_pos (m - n) (m + n)).
  pose proof (mul_nonneg_nonneg (n - m) (- m - n)). pose proof (mul_pos_pos (n - m) (- m - n)).
  lia.
Qed.

Lemma square_lt_simpl_nonneg (n m : Z) : 0 <= m -> n * n < m * m -> n < m.
Proof. pose proof (square_le_mono_nonneg m n). lia. Qed.

Lemma square_le_simpl_nonneg (n m : Z) : 0 <= m -> n * n <= m * m -> n <= m.
Proof. pose proof (square_lt_mono_nonneg m n). lia. Qed.

(** * More on powers *)

Lemma pow_0_l (a : Z) : 0 < a -> 0 ^ a = 0.
Proof.
  intros nonzero. destruct (lt_ge_cases a 0); [apply pow_neg_r; assumption |].
  replace a with (Z.succ (a - 1)) by lia. rewrite pow_succ_r; lia.
Qed.

Lemma pow_0_l' (a : Z) : a <> 0 -> 0 ^ a = 0.
Proof.
  intros nonzero. destruct (lt_ge_cases a 0); [apply pow_neg_r; assumption |].
  replace a with (Z.succ (a - 1)) by lia. rewrite pow_succ_r; lia.
Qed.

Lemma abs_pow (a b : Z) : Z.abs (a ^ b) = Z.abs a ^ b.
Proof.
  destruct (lt_ge_cases b 0); [rewrite !pow_neg_r; trivial |]. pattern b.
  apply nonnegative_induction; trivial. intros k bound IH.
  rewrite !pow_succ_r, abs_mul, IH; trivial.
Qed.

Lemma pow_nonzero (a b : Z) : a <> 0 -> 0 <= b -> a ^ b <> 0.
Proof. pose proof (pow_pos_nonneg (Z.abs a) b). pose proof (abs_pow a b). lia. Qed.

Lemma pow_eq_0 (a b : Z) : 0 <= b -> a ^ b = 0 -> a = 0.
Proof. pose proof (pow_nonzero a b). lia. Qed.

Lemma pow_twice_r (a b : Z) : a ^ (2 * b) = a ^ b * a ^ b.
Proof.
  destruct (lt_ge_cases b 0); [rewrite !pow_neg_r by lia; reflexivity |].
  rewrite <- pow_add_r by assumption. f_equal. lia.
Qed.

Lemma pow_opp_even (a b : Z) : Z.Even b -> (- a) ^ b = a ^ b.
Proof. intros [k ->]. rewrite !pow_twice_r, <- !pow_mul_l. f_equal. lia. Qed.

Lemma pow_even_nonneg (a b : Z) : Z.Even b -> 0 <= a ^ b.
Proof. intros [k ->]. rewrite pow_twice_r. apply square_nonneg. Qed.

Lemma pow_le_mono_l (a b c : Z) : 0 <= a <= b -> a ^ c <= b ^ c.
Proof.
  intros between. destruct (lt_ge_cases c 0); [rewrite !pow_neg_r; trivial; lia |]. pattern c.
  apply nonnegative_induction; trivial; [apply le_refl |]. intros k bound IH.
  rewrite !pow_succ_r by exact bound. pose proof (pow_nonneg a k).
  pose proof (mul_nonneg_nonneg (b - a) (a ^ k)). pose proof (mul_nonneg_nonneg b (b ^ k - a ^ k)).
  lia.
Qed.

Lemma pow_lt_mono_l (a b c : Z) : 0 < c -> 0 <= a < b -> a ^ c < b ^ c.
Proof.
  intros positive between. replace c with (Z.succ (c - 1)) by lia. rewrite !pow_succ_r by lia.
  pose proof (pow_le_mono_l a b (c - 1)). pose proof (pow_pos_nonneg b (c - 1)).
  pose proof (mul_pos_pos (b - a) (b ^ (c - 1))).
  pose proof (mul_nonneg_nonneg a (b ^ (c - 1) - a ^ (c - 1))). lia.
Qed.

Lemma pow_lt_mono_r (a b c : Z) : 1 < a -> 0 <= c -> b < c -> a ^ b < a ^ c.
Proof.
  pose proof (pow_le_mono_r a (Z.succ b) c). pose proof (pow_succ_r a b).
  pose proof (pow_neg_r a b). pose proof (pow_pos_nonneg a b). pose proof (pow_pos_nonneg a c).
  pose proof (mul_pos_pos (a - 1) (a ^ b)). lia.
Qed.

Lemma pow_le_mono_r_iff (a b c : Z) : 1 < a -> 0 <= c -> b <= c <-> a ^ b <= a ^ c.
Proof.
  pose proof (pow_le_mono_r a b c). pose proof (pow_le_mono_r a c b).
  pose proof (pow_lt_mono_r a b c). pose proof (pow_lt_mono_r a c b). lia.
Qed.

Lemma pow_lt_mono_r_iff (a b c : Z) : 1 < a -> 0 <= c -> b < c <-> a ^ b < a ^ c.
Proof.
  pose proof (pow_le_mono_r a b c). pose proof (pow_le_mono_r a c b).
  pose proof (pow_lt_mono_r a b c). pose proof (pow_lt_mono_r a c b). lia.
Qed.

Lemma pow_inj_r (a b c : Z) : 1 < a -> 0 <= b -> 0 <= c -> a ^ b = a ^ c -> b = c.
Proof.
  pose proof (pow_le_mono_r a b c). pose proof (pow_le_mono_r a c b).
  pose proof (pow_lt_mono_r a b c). pose proof (pow_lt_mono_r a c b). lia.
Qed.

Lemma pow_le_mono_l_iff (a b c : Z) : 0 <= a -> 0 <= b -> 0 < c -> a <= b <-> a ^ c <= b ^ c.
Proof.
  pose proof (pow_le_mono_l a b c). pose proof (pow_le_mono_l b a c).
  pose proof (pow_lt_mono_l a b c). pose proof (pow_lt_mono_l b a c). lia.
Qed.

Lemma pow_lt_mono_l_iff (a b c : Z) : 0 <= a -> 0 <= b -> 0 < c -> a < b <-> a ^ c < b ^ c.
Proof.
  pose proof (pow_le_mono_l a b c). pose proof (pow_le_mono_l b a c).
  pose proof (pow_lt_mono_l a b c). pose proof (pow_lt_mono_l b a c). lia.
Qed.

Lemma pow_inj_l (a b c : Z) : 0 <= a -> 0 <= b -> 0 < c -> a ^ c = b ^ c -> a = b.
Proof.
  pose proof (pow_le_mono_l a b c). pose proof (pow_le_mono_l b a c).
  pose proof (pow_lt_mono_l a b c). pose proof (pow_lt_mono_l b a c). lia.
Qed.

Lemma pow_le_mono (a b c d : Z) : 0 < a <= c -> b <= d -> a ^ b <= c ^ d.
Proof. pose proof (pow_le_mono_r a b d). pose proof (pow_le_mono_l a c d). lia. Qed.

Lemma pow_gt_1 (a b : Z) : 1 < a -> 0 < b <-> 1 < a ^ b.
Proof.
  pose proof (pow_lt_mono_r a 0 b). pose proof (pow_le_mono_r a b 0). pose proof (pow_0_r a). lia.
Qed.

Lemma pow_gt_lin_r (a b : Z) : 1 < a -> 0 <= b -> b < a ^ b.
Proof.
  intros base. revert b. apply nonnegative_induction; [reflexivity |]. intros k bound IH.
  pose proof (pow_lt_mono_r a k (Z.succ k)). lia.
Qed.

(** * More on division *)

Local Ltac euclid a b := pose proof (div_mod a b); pose proof (mod_bound_or a b).

Local Lemma Private_divide_by (a b q r : Z) :
  0 <= r < b \/ b < r <= 0 -> a = b * q + r -> a / b = q /\ a mod b = r.
Proof.
  intros small sum.
  split; symmetry; [exact (div_unique a b q r small sum) | exact (mod_unique a b q r small sum)].
Qed.

Lemma div_unique_pos (a b q r : Z) : 0 <= r < b -> a = b * q + r -> q = a / b.
Proof. pose proof (Private_divide_by a b q r). lia. Qed.

Lemma div_unique_neg (a b q r : Z) : b < r <= 0 -> a = b * q + r -> q = a / b.
Proof. pose proof (Private_divide_by a b q r). lia. Qed.

Lemma mod_unique_pos (a b q r : Z) : 0 <= r < b -> a = b * q + r -> r = a mod b.
Proof. pose proof (Private_divide_by a b q r). lia. Qed.

Lemma mod_unique_neg (a b q r : Z) : b < r <= 0 -> a = b * q + r -> r = a mod b.
Proof. pose proof (Private_divide_by a b q r). lia. Qed.

Lemma div_unique_exact (a b q : Z) : b <> 0 -> a = b * q -> q = a / b.
Proof. pose proof (Private_divide_by a b q 0). lia. Qed.

Lemma div_mod_unique (b q1 q2 r1 r2 : Z) :
  0 <= r1 < b \/ b < r1 <= 0 -> 0 <= r2 < b \/ b < r2 <= 0 -> b * q1 + r1 = b * q2 + r2 -> q1 = q2 /\ r1 = r2.
Proof.
  pose proof (Private_divide_by (b * q1 + r1) b q1 r1).
  pose proof (Private_divide_by (b * q1 + r1) b q2 r2). lia.
Qed.

Lemma div_small_iff (a b : Z) : b <> 0 -> a / b = 0 <-> 0 <= a < b \/ b < a <= 0.
Proof.
  intros nonzero.
  split; [euclid a b; pose proof (mul_eq_0 b (a / b)) | pose proof (Private_divide_by a b 0 a)];
    lia.
Qed.

Lemma mod_small_iff (a b : Z) : b <> 0 -> a mod b = a <-> 0 <= a < b \/ b < a <= 0.
Proof.
  intros nonzero.
  split; [euclid a b; pose proof (mul_eq_0 b (a / b)) | pose proof (Private_divide_by a b 0 a)];
    lia.
Qed.

Lemma mod_div (a b : Z) : b <> 0 -> a mod b / b = 0.
Proof. intros nonzero. apply div_small_iff, mod_bound_or; exact nonzero. Qed.

Lemma div_opp_opp (a b : Z) : b <> 0 -> - a / - b = a / b.
Proof. intros. euclid a b. apply (Private_divide_by (- a) (- b) (a / b) (- (a mod b))); lia. Qed.

Lemma mod_opp_opp (a b : Z) : b <> 0 -> - a mod - b = - (a mod b).
Proof. intros. euclid a b. apply (Private_divide_by (- a) (- b) (a / b) (- (a mod b))); lia. Qed.

Lemma div_opp_l_z (a b : Z) : b <> 0 -> a mod b = 0 -> - a / b = - (a / b).
Proof. intros. euclid a b. apply (Private_divide_by (- a) b (- (a / b)) 0); lia. Qed.

Lemma mod_opp_l_z (a b : Z) : b <> 0 -> a mod b = 0 -> - a mod b = 0.
Proof. intros. euclid a b. apply (Private_divide_by (- a) b (- (a / b)) 0); lia. Qed.

Lemma div_opp_r_z (a b : Z) : b <> 0 -> a mod b = 0 -> a / - b = - (a / b).
Proof. intros. euclid a b. apply (Private_divide_by a (- b) (- (a / b)) 0); lia. Qed.

Lemma mod_opp_r_z (a b : Z) : b <> 0 -> a mod b = 0 -> a mod - b = 0.
Proof. intros. euclid a b. apply (Private_divide_by a (- b) (- (a / b)) 0); lia. Qed.

Lemma div_opp_l_nz (a b : Z) : b <> 0 -> a mod b <> 0 -> - a / b = - (a / b) - 1.
Proof.
  intros. euclid a b. apply (Private_divide_by (- a) b (- (a / b) - 1) (b - a mod b)); lia.
Qed.

Lemma mod_opp_l_nz (a b : Z) : b <> 0 -> a mod b <> 0 -> - a mod b = b - a mod b.
Proof.
  intros. euclid a b. apply (Private_divide_by (- a) b (- (a / b) - 1) (b - a mod b)); lia.
Qed.

Lemma div_opp_r_nz (a b : Z) : b <> 0 -> a mod b <> 0 -> a / - b = - (a / b) - 1.
Proof.
  intros. euclid a b. apply (Private_divide_by a (- b) (- (a / b) - 1) (a mod b - b)); lia.
Qed.

Lemma mod_opp_r_nz (a b : Z) : b <> 0 -> a mod b <> 0 -> a mod - b = a mod b - b.
Proof.
  intros. euclid a b. apply (Private_divide_by a (- b) (- (a / b) - 1) (a mod b - b)); lia.
Qed.

Lemma div_mul_cancel_l (a b c : Z) : b <> 0 -> c <> 0 -> c * a / (c * b) = a / b.
Proof.
  intros first second. euclid a b. pose proof (f_equal (Z.mul c) (div_mod a b first)).
  apply (Private_divide_by (c * a) (c * b) (a / b) (c * (a mod b))); [| lia].
  pose proof (mod_bound_or a b first). generalize dependent (a mod b). intros r _ _ _ bound.
  clear - bound second. nia.
Qed.

Lemma mul_mod_distr_l (a b c : Z) : b <> 0 -> c <> 0 -> (c * a) mod (c * b) = c * (a mod b).
Proof.
  intros first second. euclid a b. pose proof (f_equal (Z.mul c) (div_mod a b first)).
  apply (Private_divide_by (c * a) (c * b) (a / b) (c * (a mod b))); [| lia].
  pose proof (mod_bound_or a b first). generalize dependent (a mod b). intros r _ _ _ bound.
  clear - bound second. nia.
Qed.

Lemma div_mul_cancel_r (a b c : Z) : b <> 0 -> c <> 0 -> a * c / (b * c) = a / b.
Proof. rewrite !(mul_comm _ c). first [apply div_mul_cancel_l | apply mul_mod_distr_l]. Qed.

Lemma mul_mod_distr_r (a b c : Z) : b <> 0 -> c <> 0 -> (a * c) mod (b * c) = a mod b * c.
Proof. rewrite !(mul_comm _ c). first [apply div_mul_cancel_l | apply mul_mod_distr_l]. Qed.

Lemma div_div (a b c : Z) : b <> 0 -> 0 < c -> a / b / c = a / (b * c).
Proof.
  intros first second. euclid a b. euclid (a / b) c. assert (nonzero : c <> 0) by lia.
  pose proof (f_equal (Z.mul b) (div_mod (a / b) c nonzero)).
  pose proof (mul_nonneg_nonneg b ((a / b) mod c)).
  pose proof (mul_nonneg_nonneg (- b) ((a / b) mod c)).
  pose proof (mul_nonneg_nonneg b (c - 1 - (a / b) mod c)).
  pose proof (mul_nonneg_nonneg (- b) (c - 1 - (a / b) mod c)).
  destruct (Private_divide_by a (b * c) (a / b / c) (a mod b + b * ((a / b) mod c))); auto; lia.
Qed.

Lemma rem_mul_r (a b c : Z) : b <> 0 -> 0 < c -> a mod (b * c) = a mod b + b * ((a / b) mod c).
Proof.
  intros first second. euclid a b. euclid (a / b) c. assert (nonzero : c <> 0) by lia.
  pose proof (f_equal (Z.mul b) (div_mod (a / b) c nonzero)).
  pose proof (mul_nonneg_nonneg b ((a / b) mod c)).
  pose proof (mul_nonneg_nonneg (- b) ((a / b) mod c)).
  pose proof (mul_nonneg_nonneg b (c - 1 - (a / b) mod c)).
  pose proof (mul_nonneg_nonneg (- b) (c - 1 - (a / b) mod c)).
  destruct (Private_divide_by a (b * c) (a / b / c) (a mod b + b * ((a / b) mod c))); auto; lia.
Qed.

Lemma div_mul_le (a b c : Z) : 0 <= a -> 0 < b -> 0 <= c -> c * (a / b) <= c * a / b.
Proof.
  intros first second third. apply div_le_lower_bound; [exact second |].
  pose proof (mul_div_le a b second). pose proof (mul_nonneg_nonneg c (a - b * (a / b))). lia.
Qed.

Lemma div_le_compat_l (p q r : Z) : 0 <= p -> 0 < q <= r -> p / r <= p / q.
Proof.
  intros first between. apply div_le_lower_bound; [lia |]. pose proof (mul_div_le p r).
  pose proof (div_pos p r). pose proof (mul_nonneg_nonneg (r - q) (p / r)). lia.
Qed.

Lemma divide_div_mul_exact (a b c : Z) : b <> 0 -> (b | a) -> c * a / b = c * (a / b).
Proof. intros nonzero [q ->]. rewrite mul_assoc, !div_mul by exact nonzero. reflexivity. Qed.

Lemma pow_sub_r (a b c : Z) : a <> 0 -> 0 <= c <= b -> a ^ (b - c) = a ^ b / a ^ c.
Proof.
  intros nonzero between. apply div_unique_exact; [apply pow_nonzero; lia |].
  rewrite <- pow_add_r by lia. f_equal. lia.
Qed.

Lemma quot_div_nonneg (a b : Z) : 0 <= a -> 0 < b -> a ÷ b = a / b.
Proof.
  intros first second. pose proof (quot_rem' a b). pose proof (rem_bound_pos a b).
  pose proof (Private_divide_by a b (a ÷ b) (Z.rem a b)). lia.
Qed.

Lemma rem_mod_nonneg (a b : Z) : 0 <= a -> 0 < b -> Z.rem a b = a mod b.
Proof.
  intros first second. pose proof (quot_rem' a b). pose proof (rem_bound_pos a b).
  pose proof (Private_divide_by a b (a ÷ b) (Z.rem a b)). lia.
Qed.

Lemma quot_small (a b : Z) : 0 <= a < b -> a ÷ b = 0.
Proof. intros between. rewrite quot_div_nonneg, div_small; lia. Qed.

Lemma rem_small (a b : Z) : 0 <= a < b -> Z.rem a b = a.
Proof. intros between. rewrite rem_mod_nonneg, mod_small; lia. Qed.

(** * More on divisibility *)

Lemma divide_0_l (n : Z) : (0 | n) -> n = 0.
Proof. intros [q multiple]. lia. Qed.

Lemma divide_opp_l (n m : Z) : (- n | m) <-> (n | m).
Proof. split; intros [q multiple]; exists (- q); lia. Qed.

Lemma divide_opp_r (n m : Z) : (n | - m) <-> (n | m).
Proof. split; intros [q multiple]; exists (- q); lia. Qed.

Lemma divide_abs_l (n m : Z) : (Z.abs n | m) <-> (n | m).
Proof. destruct (abs_eq_or_opp n) as [-> | ->]; [tauto | apply divide_opp_l]. Qed.

Lemma divide_abs_r (n m : Z) : (n | Z.abs m) <-> (n | m).
Proof. destruct (abs_eq_or_opp m) as [-> | ->]; [tauto | apply divide_opp_r]. Qed.

Lemma divide_add_cancel_r (n m p : Z) : (n | m) -> (n | m + p) -> (n | p).
Proof. intros [q ->] [r sum]. exists (r - q). lia. Qed.

Lemma mul_divide_mono_l (n m p : Z) : (n | m) -> (p * n | p * m).
Proof. intros [q ->]. exists q. lia. Qed.

Lemma mul_divide_mono_r (n m p : Z) : (n | m) -> (n * p | m * p).
Proof. intros [q ->]. exists q. lia. Qed.

Lemma mul_divide_cancel_l (n m p : Z) : p <> 0 -> (p * n | p * m) <-> (n | m).
Proof.
  intros nonzero. split; [| apply mul_divide_mono_l]. intros [q multiple]. exists q.
  apply (mul_cancel_l _ _ p nonzero). lia.
Qed.

Lemma mul_divide_cancel_r (n m p : Z) : p <> 0 -> (n * p | m * p) <-> (n | m).
Proof. rewrite !(mul_comm _ p). apply mul_divide_cancel_l. Qed.

Lemma divide_pos_le (n m : Z) : 0 < m -> (n | m) -> n <= m.
Proof.
  intros positive [q multiple]. pose proof (mul_nonneg_nonneg (q - 1) n).
  pose proof (mul_nonneg_nonneg (- q) n). lia.
Qed.

Lemma divide_antisym_nonneg (n m : Z) : 0 <= n -> 0 <= m -> (n | m) -> (m | n) -> n = m.
Proof.
  intros first second forth back. pose proof (fun positive => divide_pos_le n m positive forth).
  pose proof (fun positive => divide_pos_le m n positive back).
  destruct (eq_dec n 0) as [-> |]; [apply divide_0_l in forth; lia |].
  destruct (eq_dec m 0) as [-> |]; [apply divide_0_l in back |]; lia.
Qed.

Lemma divide_antisym_abs (n m : Z) : (n | m) -> (m | n) -> Z.abs n = Z.abs m.
Proof.
  intros forth back.
  apply divide_antisym_nonneg; try apply abs_nonneg; apply divide_abs_l, divide_abs_r; assumption.
Qed.

Lemma divide_antisym (n m : Z) : (n | m) -> (m | n) -> n = m \/ n = - m.
Proof. intros forth back. pose proof (divide_antisym_abs n m forth back). lia. Qed.

Lemma divide_1_r (n : Z) : (n | 1) -> n = 1 \/ n = - (1).
Proof. intros unit. pose proof (divide_antisym n 1 unit (divide_1_l n)). lia. Qed.

Lemma divide_1_r_abs (n : Z) : (n | 1) -> Z.abs n = 1.
Proof. intros unit. pose proof (divide_antisym n 1 unit (divide_1_l n)). lia. Qed.

Lemma divide_1_r_nonneg (n : Z) : 0 <= n -> (n | 1) -> n = 1.
Proof. intros sign unit. pose proof (divide_1_r n unit). lia. Qed.

(** * Greatest common divisors, through those of [nat] *)

Local Lemma Private_gcd_nat (a b : Z) : Z.gcd a b = Z.of_nat (Nat.gcd (Z.abs_nat a) (Z.abs_nat b)).
Proof.
  destruct a as [|a |a], b as [|b |b]; unfold Z.gcd, Z.abs_nat;
    rewrite ?Nat.gcd_0_l, ?Nat.gcd_0_r; try rewrite <- Pos.Private_gcd_nat; lia.
Qed.

Local Lemma Private_divide_nat (a b : Z) : (a | b) <-> Nat.divide (Z.abs_nat a) (Z.abs_nat b).
Proof.
  split; [intros [q ->]; exists (Z.abs_nat q) | intros [q multiple]].
  - pose proof (abs_mul q a). assert (same : forall x, Z.of_nat (Z.abs_nat x) = Z.abs x) by lia.
    rewrite <- !same in *. clear same. generalize dependent (Z.abs_nat (q * a)).
    generalize (Z.abs_nat q) (Z.abs_nat a). lia.
  - apply divide_abs_l, divide_abs_r. exists (Z.of_nat q).
    replace (Z.abs a) with (Z.of_nat (Z.abs_nat a)) by lia.
    replace (Z.abs b) with (Z.of_nat (Z.abs_nat b)) by lia. rewrite multiple.
    generalize (Z.abs_nat a). lia.
Qed.

Lemma gcd_nonneg (a b : Z) : 0 <= Z.gcd a b.
Proof. rewrite Private_gcd_nat. lia. Qed.

Lemma gcd_divide_iff (n m p : Z) : (p | Z.gcd n m) <-> (p | n) /\ (p | m).
Proof.
  pose proof (Private_divide_nat p (Z.gcd n m)) as common.
  replace (Z.abs_nat (Z.gcd n m)) with (Nat.gcd (Z.abs_nat n) (Z.abs_nat m)) in common
    by (rewrite Private_gcd_nat; lia).
  pose proof (Private_divide_nat p n). pose proof (Private_divide_nat p m).
  pose proof (Nat.gcd_divide_iff (Z.abs_nat n) (Z.abs_nat m) (Z.abs_nat p)). tauto.
Qed.

Lemma gcd_divide_l (a b : Z) : (Z.gcd a b | a).
Proof. apply (proj1 (gcd_divide_iff a b _) (divide_refl _)). Qed.

Lemma gcd_divide_r (a b : Z) : (Z.gcd a b | b).
Proof. apply (proj1 (gcd_divide_iff a b _) (divide_refl _)). Qed.

Lemma gcd_greatest (a b c : Z) : (c | a) -> (c | b) -> (c | Z.gcd a b).
Proof. intros first second. apply gcd_divide_iff. auto. Qed.

Lemma gcd_unique (n m p : Z) :
  0 <= p -> (p | n) -> (p | m) -> (forall q : Z, (q | n) -> (q | m) -> (q | p)) -> Z.gcd n m = p.
Proof.
  intros sign first second greatest.
  apply divide_antisym_nonneg; auto using gcd_nonneg, gcd_greatest, gcd_divide_l, gcd_divide_r.
Qed.

Lemma gcd_unique_alt (n m p : Z) :
  0 <= p -> (forall q : Z, (q | p) <-> (q | n) /\ (q | m)) -> Z.gcd n m = p.
Proof.
  intros sign divisors. destruct (proj1 (divisors p) (divide_refl p)). apply gcd_unique; trivial.
  intros q first second. apply divisors. auto.
Qed.

Lemma gcd_comm (n m : Z) : Z.gcd n m = Z.gcd m n.
Proof. rewrite !Private_gcd_nat, Nat.gcd_comm. reflexivity. Qed.

Lemma gcd_assoc (n m p : Z) : Z.gcd n (Z.gcd m p) = Z.gcd (Z.gcd n m) p.
Proof.
  apply gcd_unique_alt; [apply gcd_nonneg |]. intros q.
  pose proof (gcd_divide_iff (Z.gcd n m) p q). pose proof (gcd_divide_iff n m q).
  pose proof (gcd_divide_iff m p q). tauto.
Qed.

Lemma gcd_0_l (n : Z) : Z.gcd 0 n = Z.abs n.
Proof. destruct n; reflexivity. Qed.

Lemma gcd_0_r (n : Z) : Z.gcd n 0 = Z.abs n.
Proof. destruct n; reflexivity. Qed.

Lemma gcd_1_l (n : Z) : Z.gcd 1 n = 1.
Proof. destruct n; reflexivity. Qed.

Lemma gcd_1_r (n : Z) : Z.gcd n 1 = 1.
Proof. rewrite gcd_comm. apply gcd_1_l. Qed.

Lemma gcd_0_l_nonneg (n : Z) : 0 <= n -> Z.gcd 0 n = n.
Proof. rewrite ?gcd_0_l, ?gcd_0_r. lia. Qed.

Lemma gcd_0_r_nonneg (n : Z) : 0 <= n -> Z.gcd n 0 = n.
Proof. rewrite ?gcd_0_l, ?gcd_0_r. lia. Qed.

Lemma gcd_opp_l (n m : Z) : Z.gcd (- n) m = Z.gcd n m.
Proof. destruct n, m; reflexivity. Qed.

Lemma gcd_opp_r (n m : Z) : Z.gcd n (- m) = Z.gcd n m.
Proof. destruct n, m; reflexivity. Qed.

Lemma gcd_abs_l (n m : Z) : Z.gcd (Z.abs n) m = Z.gcd n m.
Proof. destruct n, m; reflexivity. Qed.

Lemma gcd_abs_r (n m : Z) : Z.gcd n (Z.abs m) = Z.gcd n m.
Proof. destruct n, m; reflexivity. Qed.

Lemma gcd_diag (n : Z) : Z.gcd n n = Z.abs n.
Proof. rewrite Private_gcd_nat, Nat.gcd_diag. lia. Qed.

Lemma gcd_diag_nonneg (n : Z) : 0 <= n -> Z.gcd n n = n.
Proof. rewrite Private_gcd_nat, Nat.gcd_diag. lia. Qed.

Lemma gcd_eq_0 (n m : Z) : Z.gcd n m = 0 <-> n = 0 /\ m = 0.
Proof. destruct n, m; unfold Z.gcd; lia. Qed.

Lemma gcd_eq_0_l (n m : Z) : Z.gcd n m = 0 -> n = 0.
Proof. destruct n, m; unfold Z.gcd; lia. Qed.

Lemma gcd_eq_0_r (n m : Z) : Z.gcd n m = 0 -> m = 0.
Proof. destruct n, m; unfold Z.gcd; lia. Qed.

Lemma divide_gcd_iff (n m : Z) : 0 <= n -> (n | m) <-> Z.gcd n m = n.
Proof.
  intros sign.
  split; [intros multiple; apply gcd_unique; auto using divide_refl | intros <-; apply gcd_divide_r].
Qed.

Lemma gcd_add_mult_diag_r (n m p : Z) : Z.gcd n (m + p * n) = Z.gcd n m.
Proof.
  apply gcd_unique_alt; [apply gcd_nonneg |]. intros q. rewrite add_comm.
  pose proof (gcd_divide_iff n m q). pose proof (divide_mul_r q p n).
  pose proof (divide_add_r q (p * n) m). pose proof (divide_add_cancel_r q (p * n) m). tauto.
Qed.

Lemma gcd_add_diag_r (n m : Z) : Z.gcd n (m + n) = Z.gcd n m.
Proof. rewrite <- (gcd_add_mult_diag_r n m 1). f_equal. lia. Qed.

Lemma gcd_sub_diag_r (n m : Z) : Z.gcd n (m - n) = Z.gcd n m.
Proof. rewrite <- (gcd_add_mult_diag_r n m (-1)). f_equal; lia. Qed.

Lemma gcd_mod (a b : Z) : b <> 0 -> Z.gcd (a mod b) b = Z.gcd b a.
Proof.
  intros nonzero. rewrite gcd_comm, <- (gcd_add_mult_diag_r b _ (a / b)). f_equal. euclid a b. lia.
Qed.

(** * Single bits *)

Definition eqf (f g : Z -> bool) : Prop := forall n : Z, f n = g n.

Lemma testbit_neg_r (a n : Z) : n < 0 -> Z.testbit a n = false.
Proof. destruct n; trivial; discriminate. Qed.

Lemma testbit_of_N' (a : N) (n : Z) : 0 <= n -> Z.testbit (Z.of_N a) n = N.testbit a (Z.to_N n).
Proof. destruct n; [destruct a as [|[]] | destruct a | lia]; reflexivity. Qed.

Lemma testbit_of_N (a n : N) : Z.testbit (Z.of_N a) (Z.of_N n) = N.testbit a n.
Proof. rewrite testbit_of_N' by lia. f_equal. lia. Qed.

Lemma testbit_Zpos (a : positive) (n : Z) :
  0 <= n -> Z.testbit (Z.pos a) n = N.testbit (N.pos a) (Z.to_N n).
Proof. exact (testbit_of_N' (Npos a) n). Qed.

Lemma testbit_Zneg (a : positive) (n : Z) :
  0 <= n -> Z.testbit (Z.neg a) n = negb (N.testbit (Pos.pred_N a) (Z.to_N n)).
Proof. destruct n; [destruct a as [| [] |] | | lia]; reflexivity. Qed.

Lemma div2_bits (a n : Z) : 0 <= n -> Z.testbit (a / 2) n = Z.testbit a (Z.succ n).
Proof.
  intros sign. rewrite <- div2_div. assert (next : Z.to_N (Z.succ n) = N.succ (Z.to_N n)) by lia.
  destruct a as [|p |p]; [rewrite !bits_0;
    reflexivity | rewrite testbit_Zpos by lia | change (Z.div2 (Zneg p)) with (Zneg (Pos.div2_up p));
    rewrite !testbit_Zneg by lia]; rewrite next, N.testbit_succ_r_div2 by lia.
  - rewrite <- testbit_of_N' by exact sign. destruct p; reflexivity.
  - do 2 f_equal. destruct p as [p | [] |]; trivial. exact (N.pos_pred_succ (Npos p)).
Qed.

Lemma b2z_inj (a0 b0 : bool) : Z.b2z a0 = Z.b2z b0 -> a0 = b0.
Proof. destruct a0, b0; simpl; congruence. Qed.

Lemma b2z_div2 (a0 : bool) : Z.b2z a0 / 2 = 0.
Proof. destruct a0; reflexivity. Qed.

Lemma b2z_bit0 (a0 : bool) : Z.testbit (Z.b2z a0) 0 = a0.
Proof. destruct a0; reflexivity. Qed.

Lemma exists_div2 (a : Z) : exists (a' : Z) (b : bool), a = 2 * a' + Z.b2z b.
Proof. exists (Z.div2 a), (Z.odd a). apply div2_odd. Qed.

Lemma div2_nonneg (a : Z) : 0 <= Z.div2 a <-> 0 <= a.
Proof. generalize (div2_odd a). destruct (Z.odd a); cbn [Z.b2z]; lia. Qed.

Lemma div2_neg (a : Z) : Z.div2 a < 0 <-> a < 0.
Proof. generalize (div2_odd a). destruct (Z.odd a); cbn [Z.b2z]; lia. Qed.

Lemma add_b2z_double_div2 (a0 : bool) (a : Z) : (Z.b2z a0 + 2 * a) / 2 = a.
Proof. rewrite mul_comm, div_add, b2z_div2 by discriminate. reflexivity. Qed.

Lemma add_b2z_double_bit0 (a0 : bool) (a : Z) : Z.testbit (Z.b2z a0 + 2 * a) 0 = a0.
Proof. rewrite bit0_odd, odd_add_mul_2. destruct a0; reflexivity. Qed.

Lemma testbit_0_r (a : Z) (b : bool) : Z.testbit (2 * a + Z.b2z b) 0 = b.
Proof. rewrite add_comm. apply add_b2z_double_bit0. Qed.

Lemma testbit_odd_0 (a : Z) : Z.testbit (2 * a + 1) 0 = true.
Proof. exact (testbit_0_r a true). Qed.

Lemma testbit_succ_r (a : Z) (b : bool) (n : Z) :
  0 <= n -> Z.testbit (2 * a + Z.b2z b) (Z.succ n) = Z.testbit a n.
Proof. intros sign. rewrite <- div2_bits, add_comm, add_b2z_double_div2; trivial. Qed.

Lemma testbit_odd_succ (a n : Z) : 0 <= n -> Z.testbit (2 * a + 1) (Z.succ n) = Z.testbit a n.
Proof. exact (testbit_succ_r a true n). Qed.

Lemma testbit_even_succ (a n : Z) : 0 <= n -> Z.testbit (2 * a) (Z.succ n) = Z.testbit a n.
Proof. rewrite <- (add_0_r (2 * a)). exact (testbit_succ_r a false n). Qed.

Lemma bit0_mod (a : Z) : Z.b2z (Z.testbit a 0) = a mod 2.
Proof.
  apply mod_unique with (Z.div2 a); [destruct (Z.testbit a 0); simpl; lia | apply div2_odd].
Qed.

Lemma bit0_eqb (a : Z) : Z.testbit a 0 = (a mod 2 =? 1).
Proof. rewrite <- bit0_mod. destruct (Z.testbit a 0); reflexivity. Qed.

Lemma div_pow2_bits (a n m : Z) : 0 <= n -> 0 <= m -> Z.testbit (a / 2 ^ n) m = Z.testbit a (m + n).
Proof.
  intros sign. revert m. pattern n.
  apply nonnegative_induction; trivial; [intros m _; rewrite pow_0_r, div_1_r, add_0_r; reflexivity
    |].
  intros k bound IH m position. pose proof (pow_pos_nonneg 2 k).
  rewrite pow_succ_r, mul_comm, <- div_div, div2_bits, IH by lia. f_equal. lia.
Qed.

Lemma testbit_spec' (a n : Z) : 0 <= n -> Z.b2z (Z.testbit a n) = (a / 2 ^ n) mod 2.
Proof. intros sign. rewrite <- bit0_mod, div_pow2_bits by lia. reflexivity. Qed.

Lemma testbit_eqb (a n : Z) : 0 <= n -> Z.testbit a n = ((a / 2 ^ n) mod 2 =? 1).
Proof. intros sign. rewrite <- bit0_eqb, div_pow2_bits by lia. reflexivity. Qed.

Lemma testbit_true (a n : Z) : 0 <= n -> Z.testbit a n = true <-> (a / 2 ^ n) mod 2 = 1.
Proof.
  intros sign. rewrite <- testbit_spec' by exact sign.
  destruct (Z.testbit a n); simpl; split; congruence.
Qed.

Lemma testbit_false (a n : Z) : 0 <= n -> Z.testbit a n = false <-> (a / 2 ^ n) mod 2 = 0.
Proof.
  intros sign. rewrite <- testbit_spec' by exact sign.
  destruct (Z.testbit a n); simpl; split; congruence.
Qed.

Lemma bits_inj' (a b : Z) : (forall n : Z, 0 <= n -> Z.testbit a n = Z.testbit b n) -> a = b.
Proof.
  remember (Z.abs (a - b)) as gap eqn:distance. revert a b distance.
  induction (lt_wf 0 gap) as [gap _ IH]. intros a b distance same.
  destruct (eq_dec a b) as [| other]; [assumption |]. generalize (div2_odd a) (div2_odd b).
  rewrite <- !bit0_odd, (same 0), !div2_div by lia. intros first second.
  assert (a / 2 = b / 2); [| lia]. apply (IH (Z.abs (a / 2 - b / 2))); [lia | reflexivity |].
  intros n sign. rewrite !div2_bits by exact sign. apply same. lia.
Qed.

Lemma bits_inj (a b : Z) : Z.eqf (Z.testbit a) (Z.testbit b) -> a = b.
Proof. intros same. apply bits_inj'. intros n _. apply same. Qed.

Lemma bits_inj_0 (a : Z) : (forall n : Z, Z.testbit a n = false) -> a = 0.
Proof. intros unset. apply bits_inj. intros n. rewrite bits_0. apply unset. Qed.

Lemma bits_inj_iff (a b : Z) : Z.eqf (Z.testbit a) (Z.testbit b) <-> a = b.
Proof. split; [apply bits_inj | intros -> n; reflexivity]. Qed.

Lemma bits_inj_iff' (a b : Z) : (forall n : Z, 0 <= n -> Z.testbit a n = Z.testbit b n) <-> a = b.
Proof. split; [apply bits_inj' | intros -> n _; reflexivity]. Qed.

Lemma bits_m1 (n : Z) : 0 <= n -> Z.testbit (- (1)) n = true.
Proof. intros sign. exact (testbit_Zneg 1 n sign). Qed.

(** * Shifts *)

Lemma shiftl_mul_pow2 (a n : Z) : 0 <= n -> Z.shiftl a n = a * 2 ^ n.
Proof.
  destruct n as [|p |p]; [simpl; lia | intros _ | lia]. unfold Z.shiftl.
  induction p as [|p IH] using Pos.peano_ind; [change (2 * a = a * 2); lia |].
  replace (Zpos (Pos.succ p)) with (Z.succ (Zpos p)) by lia.
  rewrite Pos.iter_succ, IH, pow_succ_r; lia.
Qed.

Lemma shiftr_div_pow2 (a n : Z) : 0 <= n -> Z.shiftr a n = a / 2 ^ n.
Proof.
  destruct n as [|p |p]; [intros _; symmetry; apply div_1_r | intros _ | lia].
  change (Z.shiftr a (Zpos p)) with (Pos.iter Z.div2 a p).
  induction p as [|p IH] using Pos.peano_ind; [apply div2_div |].
  replace (Zpos (Pos.succ p)) with (Z.succ (Zpos p)) by lia.
  pose proof (pow_pos_nonneg 2 (Zpos p)).
  rewrite Pos.iter_succ, IH, div2_div, div_div, pow_succ_r, mul_comm by lia. reflexivity.
Qed.

Lemma shiftl_div_pow2 (a n : Z) : n <= 0 -> Z.shiftl a n = a / 2 ^ (- n).
Proof. intros sign. rewrite <- shiftr_opp_r. apply shiftr_div_pow2. lia. Qed.

Lemma shiftr_mul_pow2 (a n : Z) : n <= 0 -> Z.shiftr a n = a * 2 ^ (- n).
Proof. intros sign. apply shiftl_mul_pow2. lia. Qed.

Lemma shiftl_1_l (n : Z) : Z.shiftl 1 n = 2 ^ n.
Proof.
  destruct (lt_ge_cases n 0); [| rewrite shiftl_mul_pow2; lia].
  rewrite shiftl_div_pow2, (pow_neg_r 2 n) by lia. apply div_1_l, pow_gt_1; lia.
Qed.

Lemma mul_pow2_bits_low (a n m : Z) : m < n -> Z.testbit (a * 2 ^ n) m = false.
Proof.
  intros low. destruct (lt_ge_cases m 0); [apply testbit_neg_r; assumption |].
  pose proof (pow_pos_nonneg 2 m). change m with (0 + m).
  replace n with (Z.succ (n - m - 1) + m) by lia.
  rewrite <- div_pow2_bits, pow_add_r, mul_assoc, div_mul, pow_succ_r, mul_shuffle3 by lia.
  apply testbit_even_0.
Qed.

Lemma mul_pow2_bits (a n m : Z) : 0 <= n -> Z.testbit (a * 2 ^ n) m = Z.testbit a (m - n).
Proof.
  intros sign.
  destruct (lt_ge_cases m n); [rewrite mul_pow2_bits_low, testbit_neg_r by lia; reflexivity |].
  pose proof (pow_pos_nonneg 2 n). replace m with (m - n + n) at 1 by lia.
  rewrite <- div_pow2_bits, div_mul by lia. reflexivity.
Qed.

Lemma shiftl_spec (a n m : Z) : 0 <= m -> Z.testbit (Z.shiftl a n) m = Z.testbit a (m - n).
Proof.
  intros sign.
  destruct (le_ge_cases 0 n); [rewrite shiftl_mul_pow2, mul_pow2_bits | rewrite shiftl_div_pow2, div_pow2_bits];
    trivial; lia.
Qed.

Lemma shiftr_spec (a n m : Z) : 0 <= m -> Z.testbit (Z.shiftr a n) m = Z.testbit a (m + n).
Proof. intros sign. unfold Z.shiftr. rewrite shiftl_spec by exact sign. f_equal. lia. Qed.

Lemma shiftl_spec_high (a n m : Z) :
  0 <= m -> n <= m -> Z.testbit (Z.shiftl a n) m = Z.testbit a (m - n).
Proof. intros sign _. apply shiftl_spec, sign. Qed.

Lemma shiftl_spec_low (a n m : Z) : m < n -> Z.testbit (Z.shiftl a n) m = false.
Proof.
  intros low.
  destruct (lt_ge_cases m 0); [| rewrite shiftl_spec by assumption]; apply testbit_neg_r; lia.
Qed.

Lemma testbit_odd (a n : Z) : Z.testbit a n = Z.odd (Z.shiftr a n).
Proof.
  destruct (le_gt_cases 0 n); [rewrite <- bit0_odd, shiftr_spec by lia; reflexivity |].
  rewrite <- bit0_odd, shiftr_spec by lia. reflexivity.
Qed.

Lemma shiftl_0_l (n : Z) : Z.shiftl 0 n = 0.
Proof.
  apply bits_inj'. intros m sign. rewrite ?shiftl_spec, ?shiftr_spec, !bits_0 by exact sign.
  reflexivity.
Qed.

Lemma shiftr_0_l (n : Z) : Z.shiftr 0 n = 0.
Proof.
  apply bits_inj'. intros m sign. rewrite ?shiftl_spec, ?shiftr_spec, !bits_0 by exact sign.
  reflexivity.
Qed.

Lemma shiftr_shiftr (a n m : Z) : 0 <= m -> Z.shiftr (Z.shiftr a n) m = Z.shiftr a (n + m).
Proof.
  intros sign. apply bits_inj'. intros i position. rewrite !shiftr_spec by lia. f_equal. lia.
Qed.

Lemma shiftl_nonneg (a n : Z) : 0 <= Z.shiftl a n <-> 0 <= a.
Proof.
  destruct (le_ge_cases 0 n); [rewrite shiftl_mul_pow2 by assumption; pose proof (pow_pos_nonneg 2 n);
    pose proof (mul_nonneg_nonneg a (2 ^ n));
    pose proof (mul_neg_pos a (2 ^ n)) | rewrite shiftl_div_pow2 by assumption; pose proof (pow_pos_nonneg 2 (- n));
    pose proof (div_pos a (2 ^ (- n))); pose proof (div_lt_upper_bound a (2 ^ (- n)) 0)]; lia.
Qed.

Lemma shiftl_neg (a n : Z) : Z.shiftl a n < 0 <-> a < 0.
Proof.
  destruct (le_ge_cases 0 n); [rewrite shiftl_mul_pow2 by assumption; pose proof (pow_pos_nonneg 2 n);
    pose proof (mul_nonneg_nonneg a (2 ^ n));
    pose proof (mul_neg_pos a (2 ^ n)) | rewrite shiftl_div_pow2 by assumption; pose proof (pow_pos_nonneg 2 (- n));
    pose proof (div_pos a (2 ^ (- n))); pose proof (div_lt_upper_bound a (2 ^ (- n)) 0)]; lia.
Qed.

Lemma shiftr_nonneg (a n : Z) : 0 <= Z.shiftr a n <-> 0 <= a.
Proof. apply shiftl_nonneg. Qed.

Lemma shiftr_neg (a n : Z) : Z.shiftr a n < 0 <-> a < 0.
Proof. apply shiftl_neg. Qed.

Lemma pow2_bits_eqb (n m : Z) : 0 <= n -> Z.testbit (2 ^ n) m = (n =? m).
Proof.
  intros sign. rewrite <- (mul_1_l (2 ^ n)), mul_pow2_bits by exact sign.
  destruct (eqb_spec n m), (m - n) eqn:gap; trivial; lia.
Qed.

Lemma pow2_bits_true (n : Z) : 0 <= n -> Z.testbit (2 ^ n) n = true.
Proof. intros sign. rewrite pow2_bits_eqb by exact sign. apply eqb_refl. Qed.

Lemma mod_pow2_bits_high (a n m : Z) : 0 <= n <= m -> Z.testbit (a mod 2 ^ n) m = false.
Proof.
  intros between. pose proof (pow_pos_nonneg 2 n). pose proof (mod_pos_bound a (2 ^ n)).
  pose proof (pow_le_mono_r 2 n m). rewrite testbit_eqb, div_small by lia. reflexivity.
Qed.

Lemma mod_pow2_bits_low (a n m : Z) : m < n -> Z.testbit (a mod 2 ^ n) m = Z.testbit a m.
Proof.
  intros low. destruct (lt_ge_cases m 0); [rewrite !testbit_neg_r; trivial |].
  pose proof (pow_pos_nonneg 2 m). pose proof (pow_pos_nonneg 2 (n - m - 1)).
  replace n with (m + Z.succ (n - m - 1)) by lia.
  rewrite !testbit_eqb, pow_add_r, pow_succ_r, rem_mul_r, (mul_comm (2 ^ m)), div_add, mod_div, add_0_l, rem_mul_r,
    (mul_comm 2), mod_add, mod_mod by lia.
  reflexivity.
Qed.

(** * Bitwise operations *)

Local Ltac try_bits :=
  repeat match goal with
         | |- context [Z.testbit ?a ?n] => destruct (Z.testbit a n)
         | |- context [N.testbit ?a ?n] => destruct (N.testbit a n)
         end; simpl; congruence.

(** An operation on integers is one on natural numbers, of the operands or of their complements. *)
Local Ltac by_signs a b n :=
  destruct (lt_ge_cases n 0); [rewrite !testbit_neg_r; trivial |];
  destruct a as [|p |p], b as [|q |q]; unfold Z.land, Z.lor, Z.ldiff, Z.lxor;
  try change (Zpos (Pos.lor p q)) with (Z.of_N (N.lor (Npos p) (Npos q)));
  try change (Pos.land p q) with (N.land (Npos p) (Npos q));
  try change (Pos.ldiff p q) with (N.ldiff (Npos p) (Npos q));
  try change (Pos.lxor p q) with (N.lxor (Npos p) (Npos q));
  rewrite ?bits_0, ?testbit_of_N', ?testbit_Zneg, ?testbit_Zpos by assumption;
  rewrite ?N.pos_pred_succ, ?N.land_spec, ?N.lor_spec, ?N.ldiff_spec, ?N.lxor_spec; try_bits.

Lemma land_spec (a b n : Z) : Z.testbit (Z.land a b) n = (Z.testbit a n && Z.testbit b n)%bool.
Proof. by_signs a b n. Qed.

Lemma lor_spec (a b n : Z) : Z.testbit (Z.lor a b) n = (Z.testbit a n || Z.testbit b n)%bool.
Proof. by_signs a b n. Qed.

Lemma ldiff_spec (a b n : Z) :
  Z.testbit (Z.ldiff a b) n = (Z.testbit a n && negb (Z.testbit b n))%bool.
Proof. by_signs a b n. Qed.

Lemma lxor_spec (a b n : Z) : Z.testbit (Z.lxor a b) n = xorb (Z.testbit a n) (Z.testbit b n).
Proof. by_signs a b n. Qed.

Lemma lnot_involutive (a : Z) : Z.lnot (Z.lnot a) = a.
Proof. unfold Z.lnot. lia. Qed.

Lemma lnot_neg (a : Z) : Z.lnot a < 0 <-> 0 <= a.
Proof. unfold Z.lnot. lia. Qed.

Lemma lnot_nonneg (a : Z) : 0 <= Z.lnot a <-> a < 0.
Proof. unfold Z.lnot. lia. Qed.

Lemma lnot_spec (a n : Z) : 0 <= n -> Z.testbit (Z.lnot a) n = negb (Z.testbit a n).
Proof.
  intros sign. destruct (lt_ge_cases a 0).
  - destruct a as [|p |p]; try lia.
    replace (Z.lnot (Zneg p)) with (Z.of_N (Pos.pred_N p)) by (unfold Z.lnot; rewrite N.pos_pred_spec; lia).
    rewrite testbit_of_N', testbit_Zneg by exact sign. try_bits.
  - replace (Z.lnot a) with (Zneg (N.succ_pos (Z.to_N a)))
      by (unfold Z.lnot; pose proof (N.succ_pos_spec (Z.to_N a)); lia).
    rewrite testbit_Zneg, N.pos_pred_succ, <- testbit_of_N' by exact sign. do 2 f_equal. lia.
Qed.

Lemma bits_opp (a n : Z) : 0 <= n -> Z.testbit (- a) n = negb (Z.testbit (Z.pred a) n).
Proof. intros sign. rewrite <- lnot_spec by exact sign. f_equal. unfold Z.lnot. lia. Qed.

(** Reads each bit of a compound off the bits of its operands. *)
Local Ltac read_bits :=
  repeat first [ rewrite land_spec | rewrite lor_spec | rewrite lxor_spec | rewrite ldiff_spec
               | rewrite lnot_spec by assumption | rewrite shiftr_spec by assumption
               | rewrite shiftl_spec by assumption | rewrite bits_m1 by assumption
               | rewrite bits_0 ].

Local Ltac bit_by_bit := apply bits_inj'; intros ? ?; read_bits; try_bits.

Lemma land_comm (a b : Z) : Z.land a b = Z.land b a.
Proof. bit_by_bit. Qed.

Lemma land_assoc (a b c : Z) : Z.land a (Z.land b c) = Z.land (Z.land a b) c.
Proof. bit_by_bit. Qed.

Lemma land_diag (a : Z) : Z.land a a = a.
Proof. bit_by_bit. Qed.

Lemma land_ldiff (a b : Z) : Z.land (Z.ldiff a b) b = 0.
Proof. bit_by_bit. Qed.

Lemma land_lor_distr_l (a b c : Z) : Z.land (Z.lor a b) c = Z.lor (Z.land a c) (Z.land b c).
Proof. bit_by_bit. Qed.

Lemma land_lor_distr_r (a b c : Z) : Z.land a (Z.lor b c) = Z.lor (Z.land a b) (Z.land a c).
Proof. bit_by_bit. Qed.

Lemma land_m1_l (a : Z) : Z.land (- (1)) a = a.
Proof. bit_by_bit. Qed.

Lemma land_m1_r (a : Z) : Z.land a (- (1)) = a.
Proof. bit_by_bit. Qed.

Lemma land_lnot_diag (a : Z) : Z.land a (Z.lnot a) = 0.
Proof. bit_by_bit. Qed.

Lemma lor_comm (a b : Z) : Z.lor a b = Z.lor b a.
Proof. bit_by_bit. Qed.

Lemma lor_assoc (a b c : Z) : Z.lor a (Z.lor b c) = Z.lor (Z.lor a b) c.
Proof. bit_by_bit. Qed.

Lemma lor_diag (a : Z) : Z.lor a a = a.
Proof. bit_by_bit. Qed.

Lemma lor_land_distr_l (a b c : Z) : Z.lor (Z.land a b) c = Z.land (Z.lor a c) (Z.lor b c).
Proof. bit_by_bit. Qed.

Lemma lor_land_distr_r (a b c : Z) : Z.lor a (Z.land b c) = Z.land (Z.lor a b) (Z.lor a c).
Proof. bit_by_bit. Qed.

Lemma lor_ldiff_and (a b : Z) : Z.lor (Z.ldiff a b) (Z.land a b) = a.
Proof. bit_by_bit. Qed.

Lemma lor_m1_r (a : Z) : Z.lor a (- (1)) = - (1).
Proof. bit_by_bit. Qed.

Lemma lor_lnot_diag (a : Z) : Z.lor a (Z.lnot a) = - (1).
Proof. bit_by_bit. Qed.

Lemma lxor_comm (a b : Z) : Z.lxor a b = Z.lxor b a.
Proof. bit_by_bit. Qed.

Lemma lxor_assoc (a b c : Z) : Z.lxor (Z.lxor a b) c = Z.lxor a (Z.lxor b c).
Proof. bit_by_bit. Qed.

Lemma lxor_nilpotent (a : Z) : Z.lxor a a = 0.
Proof. bit_by_bit. Qed.

Lemma lxor_m1_l (a : Z) : Z.lxor (- (1)) a = Z.lnot a.
Proof. bit_by_bit. Qed.

Lemma lxor_m1_r (a : Z) : Z.lxor a (- (1)) = Z.lnot a.
Proof. bit_by_bit. Qed.

Lemma lxor_lnot_lnot (a b : Z) : Z.lxor (Z.lnot a) (Z.lnot b) = Z.lxor a b.
Proof. bit_by_bit. Qed.

Lemma ldiff_diag (a : Z) : Z.ldiff a a = 0.
Proof. bit_by_bit. Qed.

Lemma ldiff_ldiff_l (a b c : Z) : Z.ldiff (Z.ldiff a b) c = Z.ldiff a (Z.lor b c).
Proof. bit_by_bit. Qed.

Lemma ldiff_land (a b : Z) : Z.ldiff a b = Z.land a (Z.lnot b).
Proof. bit_by_bit. Qed.

Lemma ldiff_m1_l (a : Z) : Z.ldiff (- (1)) a = Z.lnot a.
Proof. bit_by_bit. Qed.

Lemma lnot_land (a b : Z) : Z.lnot (Z.land a b) = Z.lor (Z.lnot a) (Z.lnot b).
Proof. bit_by_bit. Qed.

Lemma lnot_lor (a b : Z) : Z.lnot (Z.lor a b) = Z.land (Z.lnot a) (Z.lnot b).
Proof. bit_by_bit. Qed.

Lemma lnot_ldiff (a b : Z) : Z.lnot (Z.ldiff a b) = Z.lor (Z.lnot a) b.
Proof. bit_by_bit. Qed.

Lemma lnot_lxor_l (a b : Z) : Z.lnot (Z.lxor a b) = Z.lxor (Z.lnot a) b.
Proof. bit_by_bit. Qed.

Lemma lnot_lxor_r (a b : Z) : Z.lnot (Z.lxor a b) = Z.lxor a (Z.lnot b).
Proof. bit_by_bit. Qed.

Lemma shiftl_land (a b n : Z) : Z.shiftl (Z.land a b) n = Z.land (Z.shiftl a n) (Z.shiftl b n).
Proof. bit_by_bit. Qed.

Lemma shiftl_lor (a b n : Z) : Z.shiftl (Z.lor a b) n = Z.lor (Z.shiftl a n) (Z.shiftl b n).
Proof. bit_by_bit. Qed.

Lemma shiftl_lxor (a b n : Z) : Z.shiftl (Z.lxor a b) n = Z.lxor (Z.shiftl a n) (Z.shiftl b n).
Proof. bit_by_bit. Qed.

Lemma shiftl_ldiff (a b n : Z) : Z.shiftl (Z.ldiff a b) n = Z.ldiff (Z.shiftl a n) (Z.shiftl b n).
Proof. bit_by_bit. Qed.

Lemma shiftr_land (a b n : Z) : Z.shiftr (Z.land a b) n = Z.land (Z.shiftr a n) (Z.shiftr b n).
Proof. bit_by_bit. Qed.

Lemma shiftr_lor (a b n : Z) : Z.shiftr (Z.lor a b) n = Z.lor (Z.shiftr a n) (Z.shiftr b n).
Proof. bit_by_bit. Qed.

Lemma shiftr_lxor (a b n : Z) : Z.shiftr (Z.lxor a b) n = Z.lxor (Z.shiftr a n) (Z.shiftr b n).
Proof. bit_by_bit. Qed.

Lemma shiftr_ldiff (a b n : Z) : Z.shiftr (Z.ldiff a b) n = Z.ldiff (Z.shiftr a n) (Z.shiftr b n).
Proof. bit_by_bit. Qed.

Lemma lxor_eq (a a' : Z) : Z.lxor a a' = 0 -> a = a'.
Proof.
  intros zero. apply bits_inj. intros i. generalize (f_equal (fun x => Z.testbit x i) zero).
  cbv beta. read_bits. try_bits.
Qed.

Lemma lor_eq_0_l (a b : Z) : Z.lor a b = 0 -> a = 0.
Proof.
  intros zero. apply bits_inj. intros i. generalize (f_equal (fun x => Z.testbit x i) zero).
  cbv beta. read_bits. try_bits.
Qed.

Lemma lxor_lor (a b : Z) : Z.land a b = 0 -> Z.lxor a b = Z.lor a b.
Proof.
  intros zero. apply bits_inj. intros i. generalize (f_equal (fun x => Z.testbit x i) zero).
  cbv beta. read_bits. try_bits.
Qed.

Lemma lxor_eq_0_iff (a a' : Z) : Z.lxor a a' = 0 <-> a = a'.
Proof. split; [apply lxor_eq | intros ->; apply lxor_nilpotent]. Qed.

Lemma lor_eq_0_iff (a b : Z) : Z.lor a b = 0 <-> a = 0 /\ b = 0.
Proof.
  split; [| intros [-> ->]; reflexivity]. intros zero.
  split; [| rewrite lor_comm in zero]; exact (lor_eq_0_l _ _ zero).
Qed.

Lemma land_nonneg (a b : Z) : 0 <= Z.land a b <-> 0 <= a \/ 0 <= b.
Proof. destruct a, b; unfold Z.land, Z.lor, Z.ldiff, Z.lxor; lia. Qed.

Lemma land_neg (a b : Z) : Z.land a b < 0 <-> a < 0 /\ b < 0.
Proof. destruct a, b; unfold Z.land, Z.lor, Z.ldiff, Z.lxor; lia. Qed.

Lemma lor_nonneg (a b : Z) : 0 <= Z.lor a b <-> 0 <= a /\ 0 <= b.
Proof. destruct a, b; unfold Z.land, Z.lor, Z.ldiff, Z.lxor; lia. Qed.

Lemma lor_neg (a b : Z) : Z.lor a b < 0 <-> a < 0 \/ b < 0.
Proof. destruct a, b; unfold Z.land, Z.lor, Z.ldiff, Z.lxor; lia. Qed.

Lemma ldiff_nonneg (a b : Z) : 0 <= Z.ldiff a b <-> 0 <= a \/ b < 0.
Proof. destruct a, b; unfold Z.land, Z.lor, Z.ldiff, Z.lxor; lia. Qed.

Lemma ldiff_neg (a b : Z) : Z.ldiff a b < 0 <-> a < 0 <= b.
Proof. destruct a, b; unfold Z.land, Z.lor, Z.ldiff, Z.lxor; lia. Qed.

Lemma lxor_nonneg (a b : Z) : 0 <= Z.lxor a b <-> (0 <= a <-> 0 <= b).
Proof. destruct a, b; unfold Z.land, Z.lor, Z.ldiff, Z.lxor; lia. Qed.

Lemma ones_equiv (n : Z) : Z.ones n = Z.pred (2 ^ n).
Proof. exact (f_equal Z.pred (shiftl_1_l n)). Qed.

Local Lemma Private_ones (n : Z) : 0 <= n -> Z.ones n = - (1) mod 2 ^ n.
Proof.
  intros sign. pose proof (pow_pos_nonneg 2 n). rewrite ones_equiv. apply mod_unique with (-1); lia.
Qed.

Lemma ones_spec_low (n m : Z) : 0 <= m < n -> Z.testbit (Z.ones n) m = true.
Proof. intros between. rewrite Private_ones, mod_pow2_bits_low by lia. apply bits_m1, between. Qed.

Lemma ones_spec_high (n m : Z) : 0 <= n <= m -> Z.testbit (Z.ones n) m = false.
Proof. intros between. rewrite Private_ones by lia. apply mod_pow2_bits_high, between. Qed.

Lemma land_ones (a n : Z) : 0 <= n -> Z.land a (Z.ones n) = a mod 2 ^ n.
Proof.
  intros sign. apply bits_inj'. intros i position. read_bits.
  destruct (lt_ge_cases i n); [rewrite ones_spec_low, mod_pow2_bits_low by lia |
    rewrite ones_spec_high, mod_pow2_bits_high by lia]; try_bits.
Qed.

(** * More on order and induction *)

Lemma pos_sub_diag : forall p : positive, Z.pos_sub p p = 0.
Proof. intros p. change (Z.pos p - Z.pos p = 0). lia. Qed.
Lemma pos_sub_gt : forall p q : positive, (q < p)%positive -> Z.pos_sub p q = Z.pos (p - q).
Proof. intros p q below. change (Z.pos_sub p q) with (Z.pos p - Z.pos q). lia. Qed.
Lemma pos_sub_lt : forall p q : positive, (p < q)%positive -> Z.pos_sub p q = Z.neg (q - p).
Proof. intros p q below. change (Z.pos_sub p q) with (Z.pos p - Z.pos q). lia. Qed.
Lemma pos_sub_opp : forall p q : positive, - Z.pos_sub p q = Z.pos_sub q p.
Proof. intros p q. change (- (Z.pos p - Z.pos q) = Z.pos q - Z.pos p). lia. Qed.
Lemma pos_sub_spec :
  forall p q : positive, Z.pos_sub p q = match (p ?= q)%positive with | Eq => 0 | Lt => Z.neg (q - p) |
  Gt => Z.pos (p - q) end.
Proof. intros p q. change (Z.pos_sub p q) with (Z.pos p - Z.pos q). by_tests. Qed.
Lemma pos_sub_discr :
  forall p q : positive, match Z.pos_sub p q with | 0 => p = q | Z.pos k => p = (q + k)%positive |
  Z.neg k => q = (p + k)%positive end.
Proof.
  intros p q. change (Z.pos_sub p q) with (Z.pos p - Z.pos q). destruct (Z.pos p - Z.pos q) eqn:difference; lia.
Qed.
Lemma add_le_mul : forall a b : Z, 1 < a -> 1 < b -> a + b <= a * b.
Proof. intros a b. generalize (product_sign (a - 2) (b - 2)). lia. Qed.
Lemma crossmul_le_addsquare : forall a b : Z, 0 <= a -> 0 <= b -> b * a + a * b <= a * a + b * b.
Proof. intros a b. generalize (product_sign (a - b) (a - b)). lia. Qed.
Lemma quadmul_le_squareadd : forall a b : Z, 0 <= a -> 0 <= b -> 2 * 2 * a * b <= (a + b) * (a + b).
Proof. intros a b. generalize (product_sign (a - b) (a - b)). lia. Qed.
Lemma square_add_le : forall a b : Z, 0 <= a -> 0 <= b -> (a + b) * (a + b) <= 2 * (a * a + b * b).
Proof. intros a b. generalize (product_sign (a - b) (a - b)). lia. Qed.
Lemma mul_le_mono_nonpos : forall n m p q : Z, m <= 0 -> n <= m -> q <= 0 -> p <= q -> m * q <= n * p.
Proof. intros n m p q. generalize (mul_le_mono_nonneg (- m) (- n) (- q) (- p)). lia. Qed.
Lemma mul_lt_mono_nonpos : forall n m p q : Z, m <= 0 -> n < m -> q <= 0 -> p < q -> m * q < n * p.
Proof. intros n m p q. generalize (mul_lt_mono_nonneg (- m) (- n) (- q) (- p)). lia. Qed.
Lemma square_le_simpl_nonpos : forall n m : Z, m <= 0 -> n * n <= m * m -> m <= n.
Proof. intros n m. generalize (product_sign (n - m) (n + m)). lia. Qed.
Lemma square_lt_simpl_nonpos : forall n m : Z, m <= 0 -> n * n < m * m -> m < n.
Proof. intros n m. generalize (product_sign (n - m) (n + m)). lia. Qed.
Lemma abs_case_strong :
  forall (P : Z -> Prop) (n : Z), Proper (eq ==> iff) P -> (0 <= n -> P n) -> (n <= 0 -> P (- n)) -> P (Z.abs n).
Proof. intros P n _ above below. destruct (le_ge_cases 0 n); [rewrite abs_eq | rewrite abs_neq]; auto. Qed.
Lemma abs_case : forall (P : Z -> Prop) (n : Z), Proper (eq ==> iff) P -> P n -> P (- n) -> P (Z.abs n).
Proof. intros P n proper above below. apply abs_case_strong; auto. Qed.
Lemma gt_wf : forall z : Z, well_founded (fun n m : Z => m < n <= z).
Proof. intros z. apply (bounded_descent _ _ (fun n => Z.to_nat (z - n))). lia. Qed.
Lemma strong_right_induction :
  forall A : Z -> Prop, Proper (eq ==> iff) A -> forall z : Z,
  (forall n : Z, z <= n -> (fun n0 : Z => forall m : Z, z <= m -> m < n0 -> A m) n -> A n) -> forall n : Z, z <= n ->
  A n.
Proof. intros A _ z step n. induction (lt_wf z n) as [n _ IH]. intros above. apply step; auto. Qed.
Lemma strong_left_induction :
  forall A : Z -> Prop, Proper (eq ==> iff) A -> forall z : Z,
  (forall n : Z, n <= z -> (fun n0 : Z => forall m : Z, m <= z -> n0 <= m -> A m) (Z.succ n) -> A n) -> forall n : Z,
  n <= z -> A n.
Proof.
  intros A _ z step n. induction (gt_wf z n) as [n _ IH]. intros below. apply step; [exact below |]. intros m. intros.
  apply IH; lia.
Qed.
Lemma right_induction :
  forall A : Z -> Prop, Proper (eq ==> iff) A -> forall z : Z, A z -> (forall n : Z, z <= n -> A n -> A (Z.succ n)) ->
  forall n : Z, z <= n -> A n.
Proof.
  intros A proper z base step. apply (strong_right_induction A proper). intros n above IH.
  destruct (eq_dec z n) as [<- | other]; [exact base |]. rewrite <- (succ_pred n). apply step; [| apply IH]; lia.
Qed.
Lemma le_ind :
  forall A : Z -> Prop, Proper (eq ==> iff) A -> forall n : Z, A n -> (forall m : Z, n <= m -> A m -> A (Z.succ m)) ->
  forall m : Z, n <= m -> A m.
Proof.
  intros A proper z base step. apply (strong_right_induction A proper). intros n above IH.
  destruct (eq_dec z n) as [<- | other]; [exact base |]. rewrite <- (succ_pred n). apply step; [| apply IH]; lia.
Qed.
Lemma left_induction :
  forall A : Z -> Prop, Proper (eq ==> iff) A -> forall z : Z, A z -> (forall n : Z, n < z -> A (Z.succ n) -> A n) ->
  forall n : Z, n <= z -> A n.
Proof.
  intros A proper z base step. apply (strong_left_induction A proper). intros n below IH.
  destruct (eq_dec z n) as [<- | other]; [exact base |]. apply step; [| apply IH]; lia.
Qed.
Lemma lt_ind :
  forall A : Z -> Prop, Proper (eq ==> iff) A -> forall n : Z, A (Z.succ n) ->
  (forall m : Z, n < m -> A m -> A (Z.succ m)) -> forall m : Z, n < m -> A m.
Proof.
  intros A proper n base step m below. apply (le_ind A proper (Z.succ n) base); [| lia]. intros k above. apply step.
  lia.
Qed.
Lemma order_induction :
  forall A : Z -> Prop, Proper (eq ==> iff) A -> forall z : Z, A z -> (forall n : Z, z <= n -> A n -> A (Z.succ n)) ->
  (forall n : Z, n < z -> A (Z.succ n) -> A n) -> forall n : Z, A n.
Proof.
  intros A proper z base up down n.
  destruct (le_ge_cases z n); [apply (right_induction A proper z) | apply (left_induction A proper z)]; assumption.
Qed.
Lemma order_induction' :
  forall A : Z -> Prop, Proper (eq ==> iff) A -> forall z : Z, A z -> (forall n : Z, z <= n -> A n -> A (Z.succ n)) ->
  (forall n : Z, n <= z -> A n -> A (Z.pred n)) -> forall n : Z, A n.
Proof.
  intros A proper z base up down. apply (order_induction A proper z base up). intros n below next.
  rewrite <- (pred_succ n). apply down; [lia | exact next].
Qed.
Lemma order_induction_0 :
  forall A : Z -> Prop, Proper (eq ==> iff) A -> A 0 -> (forall n : Z, 0 <= n -> A n -> A (Z.succ n)) ->
  (forall n : Z, n < 0 -> A (Z.succ n) -> A n) -> forall n : Z, A n.
Proof. intros A proper. exact (order_induction A proper 0). Qed.
Lemma order_induction'_0 :
  forall A : Z -> Prop, Proper (eq ==> iff) A -> A 0 -> (forall n : Z, 0 <= n -> A n -> A (Z.succ n)) ->
  (forall n : Z, n <= 0 -> A n -> A (Z.pred n)) -> forall n : Z, A n.
Proof. intros A proper. exact (order_induction' A proper 0). Qed.
Lemma central_induction :
  forall A : Z -> Prop, Proper (eq ==> iff) A -> forall z : Z, A z -> (forall n : Z, A n <-> A (Z.succ n)) ->
  forall n : Z, A n.
Proof. intros A proper z base step. apply (order_induction A proper z base); intros n _; apply step. Qed.
Lemma bi_induction :
  forall P : Z -> Prop, Proper (eq ==> iff) P -> P 0 -> (forall x : Z, P x <-> P (Z.succ x)) -> forall z : Z, P z.
Proof. intros P proper. exact (central_induction P proper 0). Qed.
Lemma zero_pos_neg :
  forall P : Z -> Prop, Proper (eq ==> iff) P -> P 0 -> (forall n : Z, 0 < n -> P n /\ P (- n)) -> forall n : Z, P n.
Proof. intros P _ zero both [| p | p]; [exact zero | apply (both (Z.pos p)); reflexivity ..]. Qed.

(** * Powers and signs *)

Lemma even_add_mul_even : forall n m p : Z, Z.Even m -> Z.even (n + m * p) = Z.even n.
Proof. intros n m p [k ->]. apply even_add_even. exists (k * p). lia. Qed.
Lemma odd_add_mul_even : forall n m p : Z, Z.Even m -> Z.odd (n + m * p) = Z.odd n.
Proof. intros n m p [k ->]. apply odd_add_even. exists (k * p). lia. Qed.
Lemma even_pow : forall a b : Z, 0 < b -> Z.even (a ^ b) = Z.even a.
Proof.
  intros a b positive. pattern b.
  apply (lt_ind _ ltac:(by_substitution) 0); [apply f_equal, pow_1_r | | exact positive].
  intros m above IH. rewrite pow_succ_r, even_mul, IH by lia. apply orb_diag.
Qed.
Lemma odd_pow : forall a b : Z, 0 < b -> Z.odd (a ^ b) = Z.odd a.
Proof. intros a b positive. rewrite <- !negb_even, even_pow by exact positive. reflexivity. Qed.
Lemma pow_eq_0_iff : forall a b : Z, a ^ b = 0 <-> b < 0 \/ 0 < b /\ a = 0.
Proof.
  intros a b. destruct (lt_trichotomy b 0) as [negative | [-> | positive]].
  - rewrite pow_neg_r; lia.
  - rewrite pow_0_r. lia.
  - split; [generalize (pow_eq_0 a b); lia | intros [| [_ ->]]; [lia | apply pow_0_l, positive]].
Qed.
Lemma pow_opp_odd : forall a b : Z, Z.Odd b -> (- a) ^ b = - a ^ b.
Proof.
  intros a b [k ->]. destruct (lt_ge_cases k 0); [rewrite !pow_neg_r; lia |].
  rewrite !pow_add_r, !pow_1_r, pow_opp_even by first [lia | exists k; reflexivity]. generalize (a ^ (2 * k)). lia.
Qed.
Lemma pow_even_abs : forall a b : Z, Z.Even b -> a ^ b = Z.abs a ^ b.
Proof. intros a b even. destruct (abs_eq_or_opp a) as [-> | ->]; [| rewrite pow_opp_even]; trivial. Qed.
Lemma pow_odd_abs_sgn : forall a b : Z, Z.Odd b -> a ^ b = Z.sgn a * Z.abs a ^ b.
Proof.
  intros a b odd. destruct a as [| p | p].
  - apply pow_0_l'. destruct odd. lia.
  - symmetry. apply mul_1_l.
  - exact (pow_opp_odd (Z.pos p) b odd).
Qed.
Lemma pow_odd_sgn : forall a b : Z, 0 <= b -> Z.Odd b -> Z.sgn (a ^ b) = Z.sgn a.
Proof.
  intros a b sign odd. rewrite (pow_odd_abs_sgn a b odd). generalize (pow_pos_nonneg (Z.abs a) b).
  generalize (Z.abs a ^ b). destruct a; cbn [Z.sgn Z.abs]; lia.
Qed.
Lemma pow_lt_mono : forall a b c d : Z, 0 < a < c -> 0 < b < d -> a ^ b < c ^ d.
Proof.
  intros a b c d. generalize (pow_lt_mono_l a c b) (pow_lt_mono_r c b d). generalize (a ^ b) (c ^ b) (c ^ d). lia.
Qed.
Lemma pow_div_l : forall a b c : Z, b <> 0 -> 0 <= c -> a mod b = 0 -> (a / b) ^ c = a ^ c / b ^ c.
Proof.
  intros a b c nonzero sign exact. apply mod_divide in exact as [q ->]; [| exact nonzero].
  rewrite pow_mul_l, !div_mul by auto using pow_nonzero. reflexivity.
Qed.

(** * Division towards zero *)

Local Lemma Private_quot_by (a b q r : Z) :
  Z.abs r < Z.abs b -> 0 <= a /\ 0 <= r \/ a <= 0 /\ r <= 0 -> a = b * q + r -> a ÷ b = q /\ Z.rem a b = r.
Proof.
  name_division q' r'. intros computed small sign sum.
  assert (same : q' = q) by (generalize (small_multiple b (q' - q)); lia). subst q'. lia.
Qed.

Local Lemma Private_same_sign (a b : Z) : 0 <= a /\ 0 <= b \/ a <= 0 /\ b <= 0 -> 0 <= a * b.
Proof. generalize (product_sign a b). lia. Qed.

Lemma quotrem_eq : forall a b : Z, let (q, r) := Z.quotrem a b in a = q * b + r.
Proof.
  intros a b. generalize (quot_rem' a b). unfold Z.quot, Z.rem. destruct (Z.quotrem a b). cbn [fst snd]. lia.
Qed.
Lemma div_eucl_eq : forall a b : Z, b <> 0 -> let (q, r) := Z.div_eucl a b in a = b * q + r.
Proof.
  intros a b nonzero. generalize (div_mod a b nonzero). unfold Z.div, Z.modulo. destruct (Z.div_eucl a b). trivial.
Qed.
Lemma pos_div_eucl_eq :
  forall (a : positive) (b : Z), 0 < b -> let (q, r) := Z.pos_div_eucl a b in Z.pos a = q * b + r.
Proof.
  intros a b positive. generalize (Z_long_division b positive a). destruct (Z.pos_div_eucl a b). cbn [snd]. lia.
Qed.
Lemma pos_div_eucl_bound : forall (a : positive) (b : Z), 0 < b -> 0 <= snd (Z.pos_div_eucl a b) < b.
Proof.
  intros a b positive. generalize (Z_long_division b positive a). destruct (Z.pos_div_eucl a b). cbn [snd]. lia.
Qed.
Lemma quot_unique : forall a b q r : Z, 0 <= a -> 0 <= r < b -> a = b * q + r -> q = a ÷ b.
Proof. intros a b q r sign small sum. symmetry. apply (Private_quot_by a b q r); lia. Qed.
Lemma rem_unique : forall a b q r : Z, 0 <= a -> 0 <= r < b -> a = b * q + r -> r = Z.rem a b.
Proof. intros a b q r sign small sum. symmetry. apply (Private_quot_by a b q r); lia. Qed.
Lemma quot_unique_exact : forall a b q : Z, b <> 0 -> a = b * q -> q = a ÷ b.
Proof. intros a b q nonzero product. symmetry. apply (Private_quot_by a b q 0); lia. Qed.
Lemma quot_mul : forall a b : Z, b <> 0 -> a * b ÷ b = a.
Proof. intros a b nonzero. apply (Private_quot_by (a * b) b a 0); lia. Qed.
Lemma rem_mul : forall a b : Z, b <> 0 -> Z.rem (a * b) b = 0.
Proof. intros a b nonzero. apply (Private_quot_by (a * b) b a 0); lia. Qed.
Lemma rem_opp_l' : forall a b : Z, Z.rem (- a) b = - Z.rem a b.
Proof. intros [| a | a] [| b | b]; unfold Z.rem; simpl; try destruct (N.pos_div_eucl a (N.pos b)); simpl; lia. Qed.
Lemma rem_opp_r' : forall a b : Z, Z.rem a (- b) = Z.rem a b.
Proof. intros [| a | a] [| b | b]; unfold Z.rem; simpl; try destruct (N.pos_div_eucl a (N.pos b)); simpl; lia. Qed.
Lemma rem_opp_l : forall a b : Z, b <> 0 -> Z.rem (- a) b = - Z.rem a b. Proof. intros a b _. apply rem_opp_l'. Qed.
Lemma rem_opp_r : forall a b : Z, b <> 0 -> Z.rem a (- b) = Z.rem a b. Proof. intros a b _. apply rem_opp_r'. Qed.
Lemma rem_opp_opp : forall a b : Z, b <> 0 -> Z.rem (- a) (- b) = - Z.rem a b.
Proof. intros a b _. rewrite rem_opp_l', rem_opp_r'. reflexivity. Qed.
Lemma quot_opp_l : forall a b : Z, b <> 0 -> - a ÷ b = - (a ÷ b).
Proof. intros [| a | a] [| b | b]; unfold Z.quot; simpl; try destruct (N.pos_div_eucl a (N.pos b)); simpl; lia. Qed.
Lemma quot_opp_r : forall a b : Z, b <> 0 -> a ÷ - b = - (a ÷ b).
Proof. intros [| a | a] [| b | b]; unfold Z.quot; simpl; try destruct (N.pos_div_eucl a (N.pos b)); simpl; lia. Qed.
Lemma quot_opp_opp : forall a b : Z, b <> 0 -> - a ÷ - b = a ÷ b.
Proof. intros [| a | a] [| b | b]; unfold Z.quot; simpl; try destruct (N.pos_div_eucl a (N.pos b)); simpl; lia. Qed.

(** Reduces a law of [quot] and [rem] to the quotient and remainder of the absolute values. *)
Local Ltac by_magnitudes :=
  intros [| a | a] [| b | b] nonzero; try easy; unfold Z.quot, Z.rem; cbn [Z.abs Z.sgn Z.quotrem];
  destruct (N.pos_div_eucl a (N.pos b)); cbn [fst snd]; lia.

Lemma quot_abs : forall a b : Z, b <> 0 -> Z.abs a ÷ Z.abs b = Z.abs (a ÷ b). Proof. by_magnitudes. Qed.
Lemma quot_abs_l : forall a b : Z, b <> 0 -> Z.abs a ÷ b = Z.sgn a * (a ÷ b). Proof. by_magnitudes. Qed.
Lemma quot_abs_r : forall a b : Z, b <> 0 -> a ÷ Z.abs b = Z.sgn b * (a ÷ b). Proof. by_magnitudes. Qed.
Lemma rem_abs : forall a b : Z, b <> 0 -> Z.rem (Z.abs a) (Z.abs b) = Z.abs (Z.rem a b). Proof. by_magnitudes. Qed.
Lemma rem_abs_l : forall a b : Z, b <> 0 -> Z.rem (Z.abs a) b = Z.abs (Z.rem a b). Proof. by_magnitudes. Qed.
Lemma rem_abs_r : forall a b : Z, b <> 0 -> Z.rem a (Z.abs b) = Z.rem a b. Proof. by_magnitudes. Qed.
Lemma quot_div : forall a b : Z, b <> 0 -> a ÷ b = Z.sgn a * Z.sgn b * (Z.abs a / Z.abs b).
Proof. intros a b nonzero. rewrite <- quot_div_nonneg by lia. revert a b nonzero. by_magnitudes. Qed.
Lemma rem_mod : forall a b : Z, b <> 0 -> Z.rem a b = Z.sgn a * (Z.abs a mod Z.abs b).
Proof. intros a b nonzero. rewrite <- rem_mod_nonneg by lia. revert a b nonzero. by_magnitudes. Qed.
Lemma mul_quot_le : forall a b : Z, 0 <= a -> b <> 0 -> 0 <= b * (a ÷ b) <= a.
Proof.
  intros a b. generalize (rem_abs a b) (rem_le (Z.abs a) (Z.abs b)). generalize (Z.rem (Z.abs a) (Z.abs b)).
  name_division q r. lia.
Qed.
Lemma mul_quot_ge : forall a b : Z, a <= 0 -> b <> 0 -> a <= b * (a ÷ b) <= 0.
Proof.
  intros a b. generalize (rem_abs a b) (rem_le (Z.abs a) (Z.abs b)). generalize (Z.rem (Z.abs a) (Z.abs b)).
  name_division q r. lia.
Qed.
Lemma quot_small_iff : forall a b : Z, b <> 0 -> a ÷ b = 0 <-> Z.abs a < Z.abs b.
Proof.
  intros a b nonzero. split; [name_division q r; intros computed ->; lia |]. intros small.
  apply (Private_quot_by a b 0 a); lia.
Qed.
Lemma rem_small_iff : forall a b : Z, b <> 0 -> Z.rem a b = a <-> Z.abs a < Z.abs b.
Proof.
  intros a b nonzero. split; [name_division q r; lia |]. intros small. apply (Private_quot_by a b 0 a); lia.
Qed.
Lemma rem_quot : forall a b : Z, b <> 0 -> Z.rem a b ÷ b = 0.
Proof. intros a b nonzero. apply quot_small_iff, rem_bound_abs; exact nonzero. Qed.
Lemma rem_rem : forall a n : Z, n <> 0 -> Z.rem (Z.rem a n) n = Z.rem a n.
Proof. intros a n nonzero. apply rem_small_iff, rem_bound_abs; exact nonzero. Qed.
Lemma rem_divide : forall a b : Z, b <> 0 -> Z.rem a b = 0 <-> (b | a).
Proof.
  intros a b nonzero.
  split; [exists (a ÷ b); revert H; name_division q r; lia | intros [q ->]; apply rem_mul, nonzero].
Qed.
Lemma rem_mod_eq_0 : forall a b : Z, b <> 0 -> Z.rem a b = 0 <-> a mod b = 0.
Proof. intros a b nonzero. rewrite rem_divide, mod_divide by exact nonzero. reflexivity. Qed.
Lemma quot_div_exact : forall a b : Z, b <> 0 -> (b | a) -> a ÷ b = a / b.
Proof. intros a b nonzero [q ->]. rewrite quot_mul, div_mul; trivial. Qed.
Lemma divide_quot_mul_exact : forall a b c : Z, b <> 0 -> (b | a) -> c * a ÷ b = c * (a ÷ b).
Proof. intros a b c nonzero [q ->]. rewrite mul_assoc, !quot_mul; trivial. Qed.
Lemma quot_le_mono : forall a b c : Z, 0 < c -> a <= b -> a ÷ c <= b ÷ c.
Proof.
  intros a b c. name_division q r. name_division q' r'.
  generalize (product_sign c (q - q' - 1)) (product_sign c (q' - q - 1)) (product_sign c q) (product_sign c q')
    (product_sign c (q + 1)) (product_sign c (q' + 1)) (product_sign c (q - 1)) (product_sign c (q' - 1)).
  lia.
Qed.
Lemma quot_le_compat_l : forall p q r : Z, 0 <= p -> 0 < q <= r -> p ÷ r <= p ÷ q.
Proof. intros p q r sign order. rewrite !quot_div_nonneg by lia. apply div_le_compat_l; assumption. Qed.
Lemma quot_mul_le : forall a b c : Z, 0 <= a -> 0 < b -> 0 <= c -> c * (a ÷ b) <= c * a ÷ b.
Proof.
  intros a b c first second third. rewrite !quot_div_nonneg by auto using mul_nonneg_nonneg.
  apply div_mul_le; assumption.
Qed.
Lemma quot_add : forall a b c : Z, c <> 0 -> 0 <= (a + b * c) * a -> (a + b * c) ÷ c = a ÷ c + b.
Proof.
  intros a b c nonzero. generalize (product_sign (a + b * c) a). intros signs sign.
  destruct (eq_dec (a + b * c) 0) as [zero | other];
    [replace a with (- b * c) by lia; rewrite <- mul_add_distr_r, ?quot_mul, ?rem_mul; trivial |].
  apply (Private_quot_by (a + b * c) c (a ÷ c + b) (Z.rem a c)); name_division q r; lia.
Qed.
Lemma rem_add : forall a b c : Z, c <> 0 -> 0 <= (a + b * c) * a -> Z.rem (a + b * c) c = Z.rem a c.
Proof.
  intros a b c nonzero. generalize (product_sign (a + b * c) a). intros signs sign.
  destruct (eq_dec (a + b * c) 0) as [zero | other];
    [replace a with (- b * c) by lia; rewrite <- mul_add_distr_r, ?quot_mul, ?rem_mul; trivial |].
  apply (Private_quot_by (a + b * c) c (a ÷ c + b) (Z.rem a c)); name_division q r; lia.
Qed.
Lemma quot_add_l : forall a b c : Z, b <> 0 -> 0 <= (a * b + c) * c -> (a * b + c) ÷ b = a + c ÷ b.
Proof. intros a b c nonzero. rewrite (add_comm (a * b)), (add_comm a). apply quot_add, nonzero. Qed.
Lemma quot_mul_cancel_l : forall a b c : Z, b <> 0 -> c <> 0 -> c * a ÷ (c * b) = a ÷ b.
Proof.
  intros a b c first second.
  rewrite (quot_div a b), quot_div, !abs_mul, !sgn_mul, div_mul_cancel_l by (rewrite ?mul_eq_0; lia).
  f_equal. destruct c; cbn [Z.sgn]; generalize (Z.sgn a) (Z.sgn b); lia.
Qed.
Lemma quot_mul_cancel_r : forall a b c : Z, b <> 0 -> c <> 0 -> a * c ÷ (b * c) = a ÷ b.
Proof. intros a b c. rewrite !(mul_comm _ c). apply quot_mul_cancel_l. Qed.
Lemma mul_rem_distr_l : forall a b c : Z, b <> 0 -> c <> 0 -> Z.rem (c * a) (c * b) = c * Z.rem a b.
Proof.
  intros a b c first second. rewrite !rem_eq, quot_mul_cancel_l by (rewrite ?mul_eq_0; lia). generalize (a ÷ b). lia.
Qed.
Lemma mul_rem_distr_r : forall a b c : Z, b <> 0 -> c <> 0 -> Z.rem (a * c) (b * c) = Z.rem a b * c.
Proof. intros a b c. rewrite !(mul_comm _ c). apply mul_rem_distr_l. Qed.
Lemma quot_quot : forall a b c : Z, b <> 0 -> c <> 0 -> a ÷ b ÷ c = a ÷ (b * c).
Proof.
  intros a b c first second. assert (product : b * c <> 0) by (rewrite mul_eq_0; lia).
  assert (base : forall x y z, 0 <= x -> 0 < y -> 0 < z -> x ÷ y ÷ z = x ÷ (y * z)).
  { intros x y z ? ? ?. rewrite (quot_div_nonneg x y), !quot_div_nonneg, div_div; auto using div_pos, mul_pos_pos.
  lia. }
  destruct a as [| a | a], b as [| b | b], c as [| c | c]; try easy; try change (Z.neg a) with (- Z.pos a);
    try change (Z.neg b) with (- Z.pos b); try change (Z.neg c) with (- Z.pos c);
    rewrite ?mul_opp_l, ?mul_opp_r, ?opp_involutive; do 2 rewrite ?quot_opp_l, ?quot_opp_r, ?opp_involutive by easy;
    rewrite base; easy.
Qed.
Lemma mod_mul_r : forall a b c : Z, b <> 0 -> c <> 0 -> Z.rem a (b * c) = Z.rem a b + b * Z.rem (a ÷ b) c.
Proof.
  intros a b c first second. rewrite !rem_eq, <- quot_quot by (rewrite ?mul_eq_0; lia). generalize (a ÷ b ÷ c).
  generalize (a ÷ b). lia.
Qed.
Lemma mul_rem_idemp_l : forall a b n : Z, n <> 0 -> Z.rem (Z.rem a n * b) n = Z.rem (a * b) n.
Proof.
  intros a b n nonzero. symmetry.
  replace (a * b) with (Z.rem a n * b + a ÷ n * b * n) by (name_division q r; intros [sum _]; rewrite sum at 1; lia).
  apply rem_add; [exact nonzero |].
  replace ((Z.rem a n * b + a ÷ n * b * n) * (Z.rem a n * b)) with (Z.rem a n * (n * (a ÷ n) + Z.rem a n) * (b * b))
    by (generalize (a ÷ n) (Z.rem a n); lia).
  rewrite <- quot_rem'. apply mul_nonneg_nonneg; [apply rem_sign_mul, nonzero | apply square_nonneg].
Qed.
Lemma mul_rem_idemp_r : forall a b n : Z, n <> 0 -> Z.rem (a * Z.rem b n) n = Z.rem (a * b) n.
Proof. intros a b n. rewrite !(mul_comm a). apply mul_rem_idemp_l. Qed.
Lemma mul_rem : forall a b n : Z, n <> 0 -> Z.rem (a * b) n = Z.rem (Z.rem a n * Z.rem b n) n.
Proof. intros a b n nonzero. rewrite mul_rem_idemp_l, mul_rem_idemp_r; trivial. Qed.
Lemma add_rem_idemp_l : forall a b n : Z, n <> 0 -> 0 <= a * b -> Z.rem (Z.rem a n + b) n = Z.rem (a + b) n.
Proof.
  intros a b n nonzero sign. destruct (eq_dec a 0) as [-> | other]; [rewrite rem_0_l; trivial |].
  symmetry. replace (a + b) with (Z.rem a n + b + a ÷ n * n) by (name_division q r; lia).
  apply rem_add; [exact nonzero |].
  apply le_0_mul in sign. apply Private_same_sign. name_division q r. lia.
Qed.
Lemma add_rem_idemp_r : forall a b n : Z, n <> 0 -> 0 <= a * b -> Z.rem (a + Z.rem b n) n = Z.rem (a + b) n.
Proof. intros a b n. rewrite !(add_comm a), mul_comm. apply add_rem_idemp_l. Qed.
Lemma add_rem : forall a b n : Z, n <> 0 -> 0 <= a * b -> Z.rem (a + b) n = Z.rem (Z.rem a n + Z.rem b n) n.
Proof.
  intros a b n nonzero sign. rewrite add_rem_idemp_l, add_rem_idemp_r; trivial. apply le_0_mul in sign.
  apply Private_same_sign. name_division q r. lia.
Qed.
Lemma add_mul_mod_distr_l :
  forall a b c d : Z, 0 <= a -> 0 < b -> 0 <= d < c -> (c * a + d) mod (c * b) = c * (a mod b) + d.
Proof.
  intros a b c d _ positive small. symmetry.
  apply (mod_unique _ _ (a / b)); name_division q r;
    [generalize (product_sign c r) (product_sign c (b - r - 1)); lia | intros [-> _]; lia].
Qed.
Lemma add_mul_mod_distr_r :
  forall a b c d : Z, 0 <= a -> 0 < b -> 0 <= d < c -> (a * c + d) mod (b * c) = a mod b * c + d.
Proof. intros a b c d. rewrite !(mul_comm _ c). apply add_mul_mod_distr_l. Qed.

(** * Bézout's identity, and least common multiples *)

Definition Bezout (n m p : Z) : Prop := exists a b : Z, a * n + b * m = p.
Definition lcm (a b : Z) : Z := Z.abs (a * (b / Z.gcd a b)).

Lemma gcd_bezout : forall n m p : Z, Z.gcd n m = p -> Z.Bezout n m p.
Proof.
  intros n m p <-. revert m.
  induction (bounded_descent Z (fun x y => Z.abs x < Z.abs y) Z.abs_nat ltac:(cbv beta; lia) n) as [n _ IH]. intros m.
  destruct (eq_dec n 0) as [-> | nonzero]; [exists 0, (Z.sgn m); rewrite gcd_0_l; destruct m; reflexivity |].
  destruct (IH (m mod n) (mod_bound_abs m n nonzero) n) as (u & v & sum). exists (v - u * (m / n)), u.
  rewrite <- gcd_mod, <- sum, mod_eq by exact nonzero. generalize (m / n). lia.
Qed.
Lemma bezout_1_gcd : forall n m : Z, Z.Bezout n m 1 -> Z.gcd n m = 1.
Proof.
  intros n m (a & b & sum). apply divide_1_r_nonneg; [apply gcd_nonneg |]. rewrite <- sum.
  apply divide_add_r; apply divide_mul_r; [apply gcd_divide_l | apply gcd_divide_r].
Qed.
Lemma gcd_mul_mono_l : forall n m p : Z, Z.gcd (p * n) (p * m) = Z.abs p * Z.gcd n m.
Proof.
  intros n m p. apply gcd_unique.
  - apply mul_nonneg_nonneg; [apply abs_nonneg | apply gcd_nonneg].
  - apply (divide_trans _ (Z.abs p * n));
      [apply mul_divide_mono_l, gcd_divide_l | apply mul_divide_mono_r, divide_abs_l, divide_refl].
  - apply (divide_trans _ (Z.abs p * m));
      [apply mul_divide_mono_l, gcd_divide_r | apply mul_divide_mono_r, divide_abs_l, divide_refl].
  - intros q first second. destruct (gcd_bezout n m _ eq_refl) as (u & v & <-). rewrite <- sgn_abs.
    replace (p * Z.sgn p * (u * n + v * m)) with (Z.sgn p * (u * (p * n) + v * (p * m)))
      by (generalize (Z.sgn p); lia).
    auto using divide_mul_r, divide_add_r.
Qed.
Lemma gcd_mul_mono_r : forall n m p : Z, Z.gcd (n * p) (m * p) = Z.gcd n m * Z.abs p.
Proof. intros n m p. rewrite !(mul_comm _ p), gcd_mul_mono_l. apply mul_comm. Qed.
Lemma gcd_mul_mono_l_nonneg : forall n m p : Z, 0 <= p -> Z.gcd (p * n) (p * m) = p * Z.gcd n m.
Proof. intros n m p sign. rewrite gcd_mul_mono_l, abs_eq; trivial. Qed.
Lemma gcd_mul_mono_r_nonneg : forall n m p : Z, 0 <= p -> Z.gcd (n * p) (m * p) = Z.gcd n m * p.
Proof. intros n m p sign. rewrite gcd_mul_mono_r, abs_eq; trivial. Qed.
Lemma gcd_mul_diag_l : forall n m : Z, 0 <= n -> Z.gcd n (n * m) = n.
Proof. intros n m sign. apply divide_gcd_iff, divide_factor_l. exact sign. Qed.
Lemma gauss : forall n m p : Z, (n | m * p) -> Z.gcd n m = 1 -> (n | p).
Proof.
  intros n m p divides coprime. destruct (gcd_bezout n m 1 coprime) as (u & v & sum).
  replace p with (u * p * n + v * (m * p)) by (rewrite <- (mul_1_l p) at 3; rewrite <- sum; lia).
  auto using divide_add_r, divide_mul_r, divide_refl.
Qed.
Lemma gcd_div_factor : forall a b c : Z, 0 < c -> (c | a) -> (c | b) -> Z.gcd (a / c) (b / c) = Z.gcd a b / c.
Proof. intros a b c positive [x ->] [y ->]. rewrite gcd_mul_mono_r_nonneg, !div_mul by lia. reflexivity. Qed.
Lemma gcd_div_gcd : forall a b g : Z, g <> 0 -> g = Z.gcd a b -> Z.gcd (a / g) (b / g) = 1.
Proof.
  intros a b g nonzero ->. generalize (gcd_nonneg a b). intros sign.
  rewrite gcd_div_factor; auto using div_same, gcd_divide_l, gcd_divide_r. lia.
Qed.
Lemma gcd_quot_factor : forall a b c : Z, 0 < c -> (c | a) -> (c | b) -> Z.gcd (a ÷ c) (b ÷ c) = Z.gcd a b ÷ c.
Proof. intros a b c positive [x ->] [y ->]. rewrite gcd_mul_mono_r_nonneg, !quot_mul by lia. reflexivity. Qed.
Lemma gcd_quot_gcd : forall a b g : Z, g <> 0 -> g = Z.gcd a b -> Z.gcd (a ÷ g) (b ÷ g) = 1.
Proof. intros a b g nonzero ->. rewrite !quot_div_exact; auto using gcd_div_gcd, gcd_divide_l, gcd_divide_r. Qed.
Lemma gcd_rem : forall a b : Z, b <> 0 -> Z.gcd (Z.rem a b) b = Z.gcd b a.
Proof.
  intros a b nonzero. rewrite gcd_comm, <- (gcd_add_mult_diag_r b _ (a ÷ b)). f_equal. name_division q r. lia.
Qed.
Lemma divide_div : forall a b c : Z, a <> 0 -> (a | b) -> (b | c) -> (b / a | c / a).
Proof. intros a b c nonzero [x ->] [y ->]. rewrite mul_assoc, !div_mul by exact nonzero. apply divide_factor_r. Qed.
Lemma lcm_equiv1 : forall a b : Z, Z.gcd a b <> 0 -> a * (b / Z.gcd a b) = a * b / Z.gcd a b.
Proof. intros a b nonzero. symmetry. apply divide_div_mul_exact, gcd_divide_r. exact nonzero. Qed.
Lemma lcm_equiv2 : forall a b : Z, Z.gcd a b <> 0 -> a / Z.gcd a b * b = a * b / Z.gcd a b.
Proof.
  intros a b nonzero. rewrite !(mul_comm _ b). symmetry. apply divide_div_mul_exact, gcd_divide_l. exact nonzero.
Qed.
Lemma gcd_div_swap : forall a b : Z, a / Z.gcd a b * b = a * (b / Z.gcd a b).
Proof.
  intros a b.
  destruct (eq_dec (Z.gcd a b) 0) as [zero | nonzero];
    [apply gcd_eq_0 in zero as [-> ->] | rewrite lcm_equiv1, lcm_equiv2]; trivial.
Qed.
Lemma divide_mul_split : forall n m p : Z, n <> 0 -> (n | m * p) -> exists q r : Z, n = q * r /\ (q | m) /\ (r | p).
Proof.
  intros n m p nonzero divides. assert (common : Z.gcd n m <> 0) by (rewrite gcd_eq_0; tauto).
  generalize (gcd_div_gcd n m _ common eq_refl).
  destruct (gcd_divide_l n m) as [x first], (gcd_divide_r n m) as [y second].
  revert first second common. generalize (Z.gcd n m). intros g -> -> common. rewrite !div_mul by exact common.
  intros coprime.
  exists g, x. split; [lia | split; [apply divide_factor_r |]]. apply (gauss x y p); [| exact coprime].
  apply (mul_divide_cancel_r _ _ g common). replace (y * p * g) with (y * g * p) by lia. exact divides.
Qed.
Lemma lcm_nonneg : forall a b : Z, 0 <= Z.lcm a b. Proof. intros a b. apply abs_nonneg. Qed.
Lemma lcm_comm : forall a b : Z, Z.lcm a b = Z.lcm b a.
Proof. intros a b. unfold lcm. rewrite <- gcd_div_swap, gcd_comm, mul_comm. reflexivity. Qed.
Lemma divide_lcm_l : forall a b : Z, (a | Z.lcm a b). Proof. intros a b. apply divide_abs_r, divide_factor_l. Qed.
Lemma divide_lcm_r : forall a b : Z, (b | Z.lcm a b). Proof. intros a b. rewrite lcm_comm. apply divide_lcm_l. Qed.
Lemma lcm_least : forall a b c : Z, (a | c) -> (b | c) -> (Z.lcm a b | c).
Proof.
  intros a b c [x first] [y second]. apply divide_abs_l.
  destruct (eq_dec (Z.gcd a b) 0) as [zero | nonzero]; [apply gcd_eq_0 in zero as [-> ->]; exists x; exact first |].
  destruct (gcd_bezout a b _ eq_refl) as (u & v & sum). destruct (gcd_divide_r a b) as [k multiple].
  revert nonzero sum multiple. generalize (Z.gcd a b). intros g nonzero sum ->. rewrite div_mul by exact nonzero.
  apply (mul_divide_cancel_l _ _ _ nonzero). exists (u * y + v * x).
  transitivity (u * a * c + v * (k * g) * c); [rewrite <- sum at 1; lia |]. rewrite second at 1. rewrite first. lia.
Qed.
Lemma lcm_divide_iff : forall n m p : Z, (Z.lcm n m | p) <-> (n | p) /\ (m | p).
Proof.
  intros n m p. split; [| intros []; apply lcm_least; assumption].
  intros divides. exact (conj (divide_trans _ _ _ (divide_lcm_l n m) divides)
  (divide_trans _ _ _ (divide_lcm_r n m) divides)).
Qed.
Lemma lcm_unique :
  forall n m p : Z, 0 <= p -> (n | p) -> (m | p) -> (forall q : Z, (n | q) -> (m | q) -> (p | q)) -> Z.lcm n m = p.
Proof.
  intros n m p sign first second least.
  apply divide_antisym_nonneg; auto using lcm_nonneg, lcm_least, divide_lcm_l, divide_lcm_r.
Qed.
Lemma lcm_unique_alt : forall n m p : Z, 0 <= p -> (forall q : Z, (p | q) <-> (n | q) /\ (m | q)) -> Z.lcm n m = p.
Proof.
  intros n m p sign same. destruct (proj1 (same p) (divide_refl p)). apply lcm_unique; trivial. intros q first second.
  apply same. auto.
Qed.
Lemma lcm_assoc : forall n m p : Z, Z.lcm n (Z.lcm m p) = Z.lcm (Z.lcm n m) p.
Proof. intros n m p. apply lcm_unique_alt; [apply lcm_nonneg |]. intros q. rewrite !lcm_divide_iff. tauto. Qed.
Lemma lcm_0_l : forall n : Z, Z.lcm 0 n = 0. Proof. reflexivity. Qed.
Lemma lcm_0_r : forall n : Z, Z.lcm n 0 = 0. Proof. intros n. apply lcm_comm. Qed.
Lemma lcm_1_l : forall n : Z, Z.lcm 1 n = Z.abs n.
Proof. intros n. unfold lcm. rewrite gcd_1_l, div_1_r, mul_1_l. reflexivity. Qed.
Lemma lcm_1_r : forall n : Z, Z.lcm n 1 = Z.abs n. Proof. intros n. rewrite lcm_comm. apply lcm_1_l. Qed.
Lemma lcm_1_l_nonneg : forall n : Z, 0 <= n -> Z.lcm 1 n = n. Proof. intros n. rewrite lcm_1_l. apply abs_eq. Qed.
Lemma lcm_1_r_nonneg : forall n : Z, 0 <= n -> Z.lcm n 1 = n. Proof. intros n. rewrite lcm_1_r. apply abs_eq. Qed.
Lemma lcm_diag : forall n : Z, Z.lcm n n = Z.abs n.
Proof. intros n. apply lcm_unique_alt; [apply abs_nonneg |]. intros q. rewrite divide_abs_l. tauto. Qed.
Lemma lcm_diag_nonneg : forall n : Z, 0 <= n -> Z.lcm n n = n. Proof. intros n. rewrite lcm_diag. apply abs_eq. Qed.
Lemma lcm_abs_l : forall n m : Z, Z.lcm (Z.abs n) m = Z.lcm n m.
Proof.
  intros n m. apply lcm_unique_alt; [apply lcm_nonneg |]. intros q.
  rewrite lcm_divide_iff, ?divide_abs_l, ?divide_opp_l. tauto.
Qed.
Lemma lcm_abs_r : forall n m : Z, Z.lcm n (Z.abs m) = Z.lcm n m.
Proof.
  intros n m. apply lcm_unique_alt; [apply lcm_nonneg |]. intros q.
  rewrite lcm_divide_iff, ?divide_abs_l, ?divide_opp_l. tauto.
Qed.
Lemma lcm_opp_l : forall n m : Z, Z.lcm (- n) m = Z.lcm n m.
Proof.
  intros n m. apply lcm_unique_alt; [apply lcm_nonneg |]. intros q.
  rewrite lcm_divide_iff, ?divide_abs_l, ?divide_opp_l. tauto.
Qed.
Lemma lcm_opp_r : forall n m : Z, Z.lcm n (- m) = Z.lcm n m.
Proof.
  intros n m. apply lcm_unique_alt; [apply lcm_nonneg |]. intros q.
  rewrite lcm_divide_iff, ?divide_abs_l, ?divide_opp_l. tauto.
Qed.
Lemma divide_lcm_eq_r : forall n m : Z, 0 <= m -> (n | m) -> Z.lcm n m = m.
Proof. intros n m sign divides. apply lcm_unique; auto using divide_refl. Qed.
Lemma divide_lcm_iff : forall n m : Z, 0 <= m -> (n | m) <-> Z.lcm n m = m.
Proof. intros n m sign. split; [apply divide_lcm_eq_r, sign | intros <-; apply divide_lcm_l]. Qed.
Lemma lcm_eq_0 : forall n m : Z, Z.lcm n m = 0 <-> n = 0 \/ m = 0.
Proof.
  intros n m. split; [| intros [-> | ->]; [apply lcm_0_l | apply lcm_0_r]]. intros zero. apply mul_eq_0, divide_0_l.
  rewrite <- zero. auto using lcm_least, divide_factor_l, divide_factor_r.
Qed.

(** * Square roots *)

Lemma sqrt_0 : Z.sqrt 0 = 0. Proof. reflexivity. Qed.
Lemma sqrt_1 : Z.sqrt 1 = 1. Proof. reflexivity. Qed.
Lemma sqrt_2 : Z.sqrt 2 = 1. Proof. reflexivity. Qed.
Lemma sqrt_neg : forall n : Z, n < 0 -> Z.sqrt n = 0. Proof. intros []; easy. Qed.
Lemma sqrt_nonneg : forall a : Z, 0 <= Z.sqrt a. Proof. intros []; easy. Qed.
Lemma sqrt_pos : forall a : Z, 0 < Z.sqrt a <-> 0 < a. Proof. intros []; easy. Qed.
Lemma sqrt_spec : forall n : Z, 0 <= n -> let s := Z.sqrt n in s * s <= n < Z.succ s * Z.succ s.
Proof.
  intros [| p | p] sign; [easy | | easy]. generalize (Pos.sqrt_spec p). cbv zeta. cbn [Z.sqrt].
  generalize (Pos.sqrt p). lia.
Qed.
Lemma sqrtrem_sqrt : forall n : Z, fst (Z.sqrtrem n) = Z.sqrt n.
Proof.
  intros [| p | p]; trivial. unfold Z.sqrtrem, Z.sqrt, Pos.sqrt. destruct (Pos.sqrtrem p) as [s []]; reflexivity.
Qed.
Lemma sqrtrem_spec : forall n : Z, 0 <= n -> let (s, r) := Z.sqrtrem n in n = s * s + r /\ 0 <= r <= 2 * s.
Proof. intros [| p | p] sign; [easy | | easy]. unfold Z.sqrtrem. destruct (Pos.sqrtrem_spec p); lia. Qed.

(** Names the root of [a], with its bounds. *)
Local Ltac name_root a s :=
  generalize (sqrt_spec a) (sqrt_nonneg a) (sqrt_neg a); cbv zeta; generalize (Z.sqrt a); intro s.

Lemma sqrt_spec_alt : forall a : Z, 0 <= a -> exists r : Z, a = Z.sqrt a * Z.sqrt a + r /\ 0 <= r <= 2 * Z.sqrt a.
Proof. intros a sign. exists (a - Z.sqrt a * Z.sqrt a). name_root a s. lia. Qed.
Lemma sqrt_le_square : forall a b : Z, 0 <= a -> 0 <= b -> b * b <= a <-> b <= Z.sqrt a.
Proof.
  intros a b. name_root a s. generalize (square_le_mono_nonneg b s) (square_le_mono_nonneg (s + 1) b). lia.
Qed.
Lemma sqrt_lt_square : forall a b : Z, 0 <= a -> 0 <= b -> a < b * b <-> Z.sqrt a < b.
Proof.
  intros a b. name_root a s. generalize (square_le_mono_nonneg b s) (square_le_mono_nonneg (s + 1) b). lia.
Qed.
Lemma sqrt_unique : forall a b : Z, b * b <= a < Z.succ b * Z.succ b -> Z.sqrt a = b.
Proof.
  intros a b. generalize (square_nonneg b) (sqrt_le_square a b) (sqrt_lt_square a (b + 1)). generalize (Z.sqrt a).
  lia.
Qed.
Lemma sqrt_unique' : forall a b c : Z, 0 <= c <= 2 * b -> a = b * b + c -> Z.sqrt a = b.
Proof. intros a b c small sum. apply sqrt_unique. lia. Qed.
Lemma sqrt_square : forall a : Z, 0 <= a -> Z.sqrt (a * a) = a. Proof. intros a sign. apply sqrt_unique. lia. Qed.
Lemma sqrt_pred_square : forall a : Z, 0 < a -> Z.sqrt (Z.pred (a * a)) = Z.pred a.
Proof. intros a sign. apply sqrt_unique. lia. Qed.
Lemma sqrt_le_mono : forall a b : Z, a <= b -> Z.sqrt a <= Z.sqrt b.
Proof.
  intros a b. generalize (sqrt_le_square b (Z.sqrt a)) (sqrt_le_square a (Z.sqrt b)). name_root a s. name_root b s'.
  lia.
Qed.
Lemma sqrt_lt_cancel : forall a b : Z, Z.sqrt a < Z.sqrt b -> a < b.
Proof.
  intros a b. generalize (sqrt_le_square b (Z.sqrt a)) (sqrt_le_square a (Z.sqrt b)). name_root a s. name_root b s'.
  lia.
Qed.
Lemma sqrt_le_lin : forall a : Z, 0 <= a -> Z.sqrt a <= a.
Proof. intros a. name_root a s. generalize (product_sign s (s - 1)). lia. Qed.
Lemma sqrt_lt_lin : forall a : Z, 1 < a -> Z.sqrt a < a.
Proof. intros a. name_root a s. generalize (product_sign s (s - 1)). lia. Qed.
Lemma sqrt_succ_le : forall a : Z, 0 <= a -> Z.sqrt (Z.succ a) <= Z.succ (Z.sqrt a).
Proof.
  intros a. generalize (sqrt_le_mono a (Z.succ a)) (sqrt_lt_square (Z.succ a) (Z.sqrt a + 2)).
  generalize (Z.sqrt (Z.succ a)). name_root a s. lia.
Qed.
Lemma sqrt_succ_or : forall a : Z, 0 <= a -> Z.sqrt (Z.succ a) = Z.succ (Z.sqrt a) \/ Z.sqrt (Z.succ a) = Z.sqrt a.
Proof.
  intros a. generalize (sqrt_le_mono a (Z.succ a)) (sqrt_lt_square (Z.succ a) (Z.sqrt a + 2)).
  generalize (Z.sqrt (Z.succ a)). name_root a s. lia.
Qed.

Definition sqrt_up (a : Z) : Z := match 0 ?= a with Lt => Z.succ (Z.sqrt (Z.pred a)) | _ => 0 end.

Lemma sqrt_up_0 : Z.sqrt_up 0 = 0. Proof. reflexivity. Qed.
Lemma sqrt_up_1 : Z.sqrt_up 1 = 1. Proof. reflexivity. Qed.
Lemma sqrt_up_2 : Z.sqrt_up 2 = 2. Proof. reflexivity. Qed.
Lemma sqrt_up_eqn0 : forall a : Z, a <= 0 -> Z.sqrt_up a = 0.
Proof. intros a. unfold sqrt_up. name_root (Z.pred a) s. split_tests; lia. Qed.
Lemma sqrt_up_eqn : forall a : Z, 0 < a -> Z.sqrt_up a = Z.succ (Z.sqrt (Z.pred a)).
Proof. intros a. unfold sqrt_up. name_root (Z.pred a) s. split_tests; lia. Qed.
Lemma sqrt_up_nonneg : forall a : Z, 0 <= Z.sqrt_up a.
Proof. intros a. unfold sqrt_up. name_root (Z.pred a) s. split_tests; lia. Qed.
Lemma sqrt_up_pos : forall a : Z, 0 < Z.sqrt_up a <-> 0 < a.
Proof. intros a. unfold sqrt_up. name_root (Z.pred a) s. split_tests; lia. Qed.
Lemma sqrt_up_spec :
  forall a : Z, 0 < a -> Z.pred (Z.sqrt_up a) * Z.pred (Z.sqrt_up a) < a <= Z.sqrt_up a * Z.sqrt_up a.
Proof. intros a. unfold sqrt_up. name_root (Z.pred a) s. split_tests; lia. Qed.

(** * Logarithms *)

Lemma log2_nonneg : forall a : Z, 0 <= Z.log2 a. Proof. intros [| [] |]; simpl; lia. Qed.
Lemma log2_nonpos : forall n : Z, n <= 0 -> Z.log2 n = 0. Proof. intros [| [] |]; simpl; lia. Qed.
Lemma log2_null : forall a : Z, Z.log2 a = 0 <-> a <= 1. Proof. intros [| [] |]; simpl; lia. Qed.
Lemma log2_pos : forall a : Z, 1 < a -> 0 < Z.log2 a. Proof. intros [| [] |]; simpl; lia. Qed.
Lemma log2_spec : forall n : Z, 0 < n -> 2 ^ Z.log2 n <= n < 2 ^ Z.succ (Z.log2 n).
Proof.
  intros [| p | p] positive; [easy | | easy]. generalize (N.log2_spec (N.pos p) eq_refl).
  assert (power : forall n, Z.of_N (2 ^ n) = 2 ^ Z.of_N n)
    by (intros n; generalize (N.log2 n); induction n as [| n IH] using N.peano_ind; intros k;
    [reflexivity | rewrite N.pow_succ_r', Embeddings.of_N_succ, pow_succ_r, <- (IH k) by lia; generalize (2 ^ n)%N;
    lia]).
  replace (Z.log2 (Z.pos p)) with (Z.of_N (N.log2 (N.pos p))) by (destruct p; reflexivity).
  rewrite <- Embeddings.of_N_succ, <- !power.
  generalize (2 ^ N.log2 (N.pos p))%N (2 ^ N.succ (N.log2 (N.pos p)))%N. lia.
Qed.
Lemma log2_spec_alt : forall a : Z, 0 < a -> exists r : Z, a = 2 ^ Z.log2 a + r /\ 0 <= r < 2 ^ Z.log2 a.
Proof.
  intros a positive. exists (a - 2 ^ Z.log2 a). generalize (log2_spec a positive).
  rewrite pow_succ_r by apply log2_nonneg. generalize (2 ^ Z.log2 a). lia.
Qed.
Lemma log2_le_pow2 : forall a b : Z, 0 < a -> 2 ^ b <= a <-> b <= Z.log2 a.
Proof.
  intros a b positive.
  generalize (log2_spec a positive) (pow_le_mono_r 2 b (Z.log2 a)) (pow_le_mono_r 2 (Z.succ (Z.log2 a)) b).
  generalize (2 ^ b) (2 ^ Z.log2 a) (2 ^ Z.succ (Z.log2 a)). generalize (Z.log2 a). lia.
Qed.
Lemma log2_lt_pow2 : forall a b : Z, 0 < a -> a < 2 ^ b <-> Z.log2 a < b.
Proof. intros a b positive. rewrite !lt_nge, log2_le_pow2 by exact positive. reflexivity. Qed.
Lemma log2_unique : forall a b : Z, 0 <= b -> 2 ^ b <= a < 2 ^ Z.succ b -> Z.log2 a = b.
Proof.
  intros a b sign [above below].
  assert (positive : 0 < a) by exact (lt_le_trans _ _ _ (pow_pos_nonneg 2 b eq_refl sign) above).
  apply log2_le_pow2 in above; [| exact positive]. apply log2_lt_pow2 in below; [lia | exact positive].
Qed.
Lemma log2_unique' : forall a b c : Z, 0 <= b -> 0 <= c < 2 ^ b -> a = 2 ^ b + c -> Z.log2 a = b.
Proof. intros a b c sign small ->. apply log2_unique; [exact sign |]. rewrite pow_succ_r by exact sign. lia. Qed.
Lemma log2_pow2 : forall a : Z, 0 <= a -> Z.log2 (2 ^ a) = a.
Proof. intros a sign. apply (log2_unique' _ _ 0); generalize (pow_pos_nonneg 2 a); lia. Qed.
Lemma log2_pred_pow2 : forall a : Z, 0 < a -> Z.log2 (Z.pred (2 ^ a)) = Z.pred a.
Proof.
  intros a positive. apply log2_unique; [lia |]. rewrite <- (succ_pred a) at 2 3. rewrite pow_succ_r by lia.
  generalize (pow_pos_nonneg 2 (Z.pred a)). lia.
Qed.
Lemma log2_le_mono : forall a b : Z, a <= b -> Z.log2 a <= Z.log2 b.
Proof.
  intros a b below. destruct (le_gt_cases a 0); [rewrite log2_nonpos by assumption; apply log2_nonneg |].
  apply log2_le_pow2; [lia |]. generalize (log2_spec a). lia.
Qed.
Lemma log2_lt_cancel : forall a b : Z, Z.log2 a < Z.log2 b -> a < b.
Proof. intros a b. generalize (log2_le_mono b a). lia. Qed.
Lemma log2_lt_lin : forall a : Z, 0 < a -> Z.log2 a < a.
Proof. intros a positive. apply log2_lt_pow2; [exact positive | apply pow_gt_lin_r; lia]. Qed.
Lemma log2_le_lin : forall a : Z, 0 <= a -> Z.log2 a <= a.
Proof. intros a. generalize (log2_lt_lin a) (log2_nonpos a). lia. Qed.
Lemma log2_double : forall a : Z, 0 < a -> Z.log2 (2 * a) = Z.succ (Z.log2 a).
Proof. intros [| p | p] positive; try easy. destruct p; simpl; lia. Qed.
Lemma log2_succ_double : forall a : Z, 0 < a -> Z.log2 (2 * a + 1) = Z.succ (Z.log2 a).
Proof. intros [| p | p] positive; try easy. destruct p; simpl; lia. Qed.
Lemma log2_mul_pow2 : forall a b : Z, 0 < a -> 0 <= b -> Z.log2 (a * 2 ^ b) = b + Z.log2 a.
Proof.
  intros a b positive. revert b. apply nonnegative_induction; [exact (f_equal Z.log2 (mul_1_r a)) |]. intros b sign IH.
  rewrite pow_succ_r, mul_shuffle3, log2_double by auto using mul_pos_pos, pow_pos_nonneg, lt_0_2. lia.
Qed.
Lemma log2_mul_below : forall a b : Z, 0 < a -> 0 < b -> Z.log2 a + Z.log2 b <= Z.log2 (a * b).
Proof.
  intros a b first second. rewrite add_comm, <- log2_mul_pow2 by auto using log2_nonneg.
  apply log2_le_mono, mul_le_mono_pos_l, log2_spec; assumption.
Qed.
Lemma log2_same : forall a b : Z, 0 < a -> 0 < b -> Z.log2 a = Z.log2 b -> a < 2 * b.
Proof.
  intros a b first second same. generalize (log2_spec a first) (log2_spec b second).
  rewrite same, pow_succ_r by apply log2_nonneg. lia.
Qed.
Lemma log2_succ_le : forall a : Z, Z.log2 (Z.succ a) <= Z.succ (Z.log2 a).
Proof.
  intros a.
  generalize (log2_le_mono a (Z.succ a)) (log2_le_mono (Z.succ a) (2 * a)) (log2_double a) (log2_null (Z.succ a))
    (log2_null a).
  lia.
Qed.
Lemma log2_succ_or : forall a : Z, Z.log2 (Z.succ a) = Z.succ (Z.log2 a) \/ Z.log2 (Z.succ a) = Z.log2 a.
Proof.
  intros a.
  generalize (log2_le_mono a (Z.succ a)) (log2_le_mono (Z.succ a) (2 * a)) (log2_double a) (log2_null (Z.succ a))
    (log2_null a).
  lia.
Qed.
Lemma log2_shiftl : forall a n : Z, 0 < a -> 0 <= n -> Z.log2 (Z.shiftl a n) = Z.log2 a + n.
Proof. intros a n positive sign. rewrite shiftl_mul_pow2, log2_mul_pow2 by assumption. apply add_comm. Qed.

Definition log2_up (a : Z) : Z := match 1 ?= a with Lt => Z.succ (Z.log2 (Z.pred a)) | _ => 0 end.

Lemma log2_up_1 : Z.log2_up 1 = 0. Proof. reflexivity. Qed.
Lemma log2_up_2 : Z.log2_up 2 = 1. Proof. reflexivity. Qed.
Lemma log2_up_eqn0 : forall a : Z, a <= 1 -> Z.log2_up a = 0.
Proof. intros a. unfold log2_up. generalize (log2_nonneg (Z.pred a)). split_tests; lia. Qed.
Lemma log2_up_eqn : forall a : Z, 1 < a -> Z.log2_up a = Z.succ (Z.log2 (Z.pred a)).
Proof. intros a. unfold log2_up. generalize (log2_nonneg (Z.pred a)). split_tests; lia. Qed.
Lemma log2_up_nonneg : forall a : Z, 0 <= Z.log2_up a.
Proof. intros a. unfold log2_up. generalize (log2_nonneg (Z.pred a)). split_tests; lia. Qed.
Lemma log2_up_nonpos : forall a : Z, a <= 0 -> Z.log2_up a = 0.
Proof. intros a. unfold log2_up. generalize (log2_nonneg (Z.pred a)). split_tests; lia. Qed.
Lemma log2_up_null : forall a : Z, Z.log2_up a = 0 <-> a <= 1.
Proof. intros a. unfold log2_up. generalize (log2_nonneg (Z.pred a)). split_tests; lia. Qed.
Lemma log2_up_pos : forall a : Z, 1 < a -> 0 < Z.log2_up a.
Proof. intros a. unfold log2_up. generalize (log2_nonneg (Z.pred a)). split_tests; lia. Qed.
Lemma log2_up_spec : forall a : Z, 1 < a -> 2 ^ Z.pred (Z.log2_up a) < a <= 2 ^ Z.log2_up a.
Proof. intros a above. rewrite log2_up_eqn, pred_succ by exact above. generalize (log2_spec (Z.pred a)). lia. Qed.
Lemma log2_up_le_mono : forall a b : Z, a <= b -> Z.log2_up a <= Z.log2_up b.
Proof.
  intros a b. unfold log2_up. generalize (log2_le_mono (Z.pred a) (Z.pred b)) (log2_nonneg (Z.pred b)).
  split_tests; lia.
Qed.

Lemma log2_up_le_pow2 : forall a b : Z, 0 < a -> a <= 2 ^ b <-> Z.log2_up a <= b.
Proof.
  intros a b positive.
  destruct (lt_ge_cases b 0); [rewrite pow_neg_r by assumption; generalize (log2_up_nonneg a); lia |].
  generalize (log2_lt_pow2 (Z.pred a) b) (pow_pos_nonneg 2 b). unfold log2_up. generalize (2 ^ b). split_tests; lia.
Qed.
Lemma log2_up_lt_pow2 : forall a b : Z, 0 < a -> 2 ^ b < a <-> b < Z.log2_up a.
Proof. intros a b positive. rewrite !lt_nge, log2_up_le_pow2 by exact positive. reflexivity. Qed.
Lemma log2_up_unique : forall a b : Z, 0 < b -> 2 ^ Z.pred b < a <= 2 ^ b -> Z.log2_up a = b.
Proof.
  intros a b positive [above below]. assert (sign : 0 < a) by (generalize (pow_nonneg 2 (Z.pred b)); lia).
  apply log2_up_lt_pow2 in above; [| exact sign]. apply log2_up_le_pow2 in below; [lia | exact sign].
Qed.
Lemma log2_up_pow2 : forall a : Z, 0 <= a -> Z.log2_up (2 ^ a) = a.
Proof.
  intros a sign. destruct (eq_dec a 0) as [-> | nonzero]; [reflexivity |].
  apply log2_up_unique; [| split; [apply pow_lt_mono_r |]]; lia.
Qed.
Lemma le_log2_log2_up : forall a : Z, Z.log2 a <= Z.log2_up a.
Proof.
  intros a. generalize (log2_succ_or (Z.pred a)) (log2_null a). rewrite succ_pred. unfold log2_up. split_tests; lia.
Qed.
Lemma le_log2_up_succ_log2 : forall a : Z, Z.log2_up a <= Z.succ (Z.log2 a).
Proof.
  intros a. generalize (log2_succ_or (Z.pred a)) (log2_null a). rewrite succ_pred. unfold log2_up. split_tests; lia.
Qed.
Lemma log2_log2_up_spec : forall a : Z, 0 < a -> 2 ^ Z.log2 a <= a <= 2 ^ Z.log2_up a.
Proof. intros a positive. split; [apply log2_spec | apply log2_up_le_pow2, le_refl]; exact positive. Qed.
Lemma log2_up_lt_cancel : forall a b : Z, Z.log2_up a < Z.log2_up b -> a < b.
Proof. intros a b. generalize (log2_up_le_mono b a). lia. Qed.
Lemma log2_up_lt_lin : forall a : Z, 0 < a -> Z.log2_up a < a.
Proof. intros a. generalize (log2_lt_lin (Z.pred a)). unfold log2_up. split_tests; lia. Qed.
Lemma log2_up_le_lin : forall a : Z, 0 <= a -> Z.log2_up a <= a.
Proof. intros a. generalize (log2_lt_lin (Z.pred a)). unfold log2_up. split_tests; lia. Qed.
Lemma log2_up_succ_double : forall a : Z, 0 < a -> Z.log2_up (2 * a + 1) = 2 + Z.log2 a.
Proof. intros a positive. rewrite log2_up_eqn, add_1_r, pred_succ, log2_double by lia. lia. Qed.
Lemma log2_up_double : forall a : Z, 0 < a -> Z.log2_up (2 * a) = Z.succ (Z.log2_up a).
Proof.
  intros a positive. destruct (eq_dec a 1) as [-> | other]; [reflexivity |].
  rewrite !log2_up_eqn, <- (log2_succ_double (Z.pred a)) by lia. do 2 f_equal. lia.
Qed.

(** * Bits, and where they end *)

Lemma pow2_bits_false : forall n m : Z, n <> m -> Z.testbit (2 ^ n) m = false.
Proof.
  intros n m other. destruct (lt_ge_cases n 0); [rewrite pow_neg_r by assumption; apply bits_0 |].
  rewrite pow2_bits_eqb by assumption. apply eqb_neq, other.
Qed.
Lemma double_bits : forall a n : Z, Z.testbit (2 * a) n = Z.testbit a (Z.pred n).
Proof. intros a n. rewrite mul_comm, <- sub_1_r. exact (mul_pow2_bits a 1 n le_0_1). Qed.
Lemma double_bits_succ : forall a n : Z, Z.testbit (2 * a) (Z.succ n) = Z.testbit a n.
Proof. intros a n. rewrite double_bits, pred_succ. reflexivity. Qed.
Lemma mul_pow2_bits_add : forall a n m : Z, 0 <= n -> Z.testbit (a * 2 ^ n) (n + m) = Z.testbit a m.
Proof. intros a n m sign. rewrite mul_pow2_bits by exact sign. f_equal. lia. Qed.
Lemma bit_log2 : forall a : Z, 0 < a -> Z.testbit a (Z.log2 a) = true.
Proof.
  intros a positive. apply testbit_true; [apply log2_nonneg |].
  destruct (log2_spec_alt a positive) as (r & sum & small).
  rewrite <- (div_unique_pos a _ 1 r small); [reflexivity | lia].
Qed.
Lemma bits_above_log2 : forall a n : Z, 0 <= a -> Z.log2 a < n -> Z.testbit a n = false.
Proof.
  intros a n sign above. destruct (eq_dec a 0) as [-> | nonzero]; [apply bits_0 |].
  apply testbit_false; [generalize (log2_nonneg a); lia |].
  rewrite div_small; [reflexivity | split; [exact sign | apply log2_lt_pow2; lia]].
Qed.
Lemma testbit_mod_pow2 : forall a n i : Z, 0 <= n -> Z.testbit (a mod 2 ^ n) i = ((i <? n) && Z.testbit a i)%bool.
Proof. intros a n i sign. destruct (ltb_spec i n); [apply mod_pow2_bits_low | apply mod_pow2_bits_high]; lia. Qed.
Lemma testbit_ones : forall n i : Z, 0 <= n -> Z.testbit (Z.ones n) i = ((0 <=? i) && (i <? n))%bool.
Proof.
  intros n i sign.
  destruct (leb_spec 0 i); [destruct (ltb_spec i n);
    [apply ones_spec_low | apply ones_spec_high] | apply testbit_neg_r]; lia.
Qed.
Lemma testbit_ones_nonneg : forall n i : Z, 0 <= n -> 0 <= i -> Z.testbit (Z.ones n) i = (i <? n).
Proof. intros n i sign index. apply leb_le in index. rewrite testbit_ones, index; trivial. Qed.
Lemma ones_spec_iff : forall n m : Z, 0 <= n -> Z.testbit (Z.ones n) m = true <-> 0 <= m < n.
Proof. intros n m sign. rewrite testbit_ones, andb_true_iff, leb_le, ltb_lt by exact sign. reflexivity. Qed.
Lemma land_ones_low : forall a n : Z, 0 <= a -> Z.log2 a < n -> Z.land a (Z.ones n) = a.
Proof.
  intros a n sign above. generalize (log2_nonneg a). intros small. rewrite land_ones by lia.
  destruct (eq_dec a 0) as [-> | nonzero]; [reflexivity |]. apply mod_small.
  split; [exact sign | apply log2_lt_pow2; lia].
Qed.
Lemma add_lnot_diag : forall a : Z, a + Z.lnot a = - (1). Proof. intros a. unfold Z.lnot. lia. Qed.
Lemma add_bit0 : forall a b : Z, Z.testbit (a + b) 0 = xorb (Z.testbit a 0) (Z.testbit b 0).
Proof. intros a b. rewrite !bit0_odd. apply odd_add. Qed.
Lemma add3_bit0 :
  forall a b c : Z, Z.testbit (a + b + c) 0 = xorb (xorb (Z.testbit a 0) (Z.testbit b 0)) (Z.testbit c 0).
Proof. intros a b c. rewrite !add_bit0. reflexivity. Qed.
Lemma lnot_shiftr : forall a n : Z, 0 <= n -> Z.lnot (Z.shiftr a n) = Z.shiftr (Z.lnot a) n.
Proof.
  intros a n sign. apply bits_inj'. intros m index. rewrite lnot_spec, !shiftr_spec, lnot_spec by lia. reflexivity.
Qed.
Lemma shiftl_shiftl : forall a n m : Z, 0 <= n -> Z.shiftl (Z.shiftl a n) m = Z.shiftl a (n + m).
Proof.
  intros a n m sign. apply bits_inj'. intros k index.
  rewrite (shiftl_spec _ m), (shiftl_spec _ (n + m)) by exact index.
  rewrite shiftl_mul_pow2, mul_pow2_bits by exact sign. f_equal. lia.
Qed.
Lemma shiftl_spec_alt : forall a n m : Z, 0 <= n -> Z.testbit (Z.shiftl a n) (m + n) = Z.testbit a m.
Proof. intros a n m sign. rewrite shiftl_mul_pow2, add_comm by exact sign. apply mul_pow2_bits_add, sign. Qed.
Lemma shiftr_shiftl_l : forall a n m : Z, 0 <= n -> Z.shiftr (Z.shiftl a n) m = Z.shiftl a (n - m).
Proof. intros a n m. apply shiftl_shiftl. Qed.
Lemma shiftr_shiftl_r : forall a n m : Z, 0 <= n -> Z.shiftr (Z.shiftl a n) m = Z.shiftr a (m - n).
Proof. intros a n m sign. rewrite shiftr_shiftl_l by exact sign. unfold Z.shiftr. f_equal. lia. Qed.
Lemma shiftl_eq_0_iff : forall a n : Z, 0 <= n -> Z.shiftl a n = 0 <-> a = 0.
Proof. intros a n sign. rewrite shiftl_mul_pow2, mul_eq_0 by exact sign. generalize (pow_nonzero 2 n). lia. Qed.
Lemma shiftr_eq_0 : forall a n : Z, 0 <= a -> Z.log2 a < n -> Z.shiftr a n = 0.
Proof.
  intros a n sign above. apply bits_inj'. intros m index. rewrite shiftr_spec, bits_0 by exact index.
  apply bits_above_log2; lia.
Qed.

Lemma log2_bits_unique :
  forall a n : Z, Z.testbit a n = true -> (forall m : Z, n < m -> Z.testbit a m = false) -> Z.log2 a = n.
Proof.
  intros a n set clear. assert (index : 0 <= n).
  { destruct (le_gt_cases 0 n); trivial. rewrite testbit_neg_r in set; easy. }
  destruct (lt_trichotomy a 0) as [negative | [-> | positive]]; [| rewrite bits_0 in set; easy |].
  - set (m := Z.succ (Z.max n (Z.log2 (Z.lnot a)))). generalize (bits_above_log2 (Z.lnot a) m).
    rewrite lnot_spec, clear, lnot_nonneg by lia. intros absurd. discriminate absurd; lia.
  - generalize (bit_log2 a positive) (clear (Z.log2 a)) (bits_above_log2 a n).
  destruct (lt_trichotomy (Z.log2 a) n) as [| []]; trivial; intros top high low;
    [rewrite low in set | rewrite high in top]; easy || lia.
Qed.
Lemma add_nocarry_lxor : forall a b : Z, Z.land a b = 0 -> a + b = Z.lxor a b.
Proof.
  intros a b apart. apply bits_inj'. intros n index. revert a b apart. pattern n. revert n index.
  apply nonnegative_induction; [intros; rewrite lxor_spec; apply add_bit0 |].
  intros n index IH a b apart.
  rewrite lxor_spec, <- !div2_bits, <- lxor_spec, <- IH
    by first [exact index | rewrite <- !div2_div; rewrite !div2_spec, <- shiftr_land, apart; reflexivity].
  f_equal. generalize (land_spec a b 0) (bit0_mod a) (bit0_mod b). rewrite apart.
  destruct (Z.testbit a 0), (Z.testbit b 0); cbn [Z.b2z andb Z.testbit Z.odd]; try easy; intros _; name_division q r;
    name_division q' r'; name_division q'' r''; lia.
Qed.
Lemma sub_nocarry_ldiff : forall a b : Z, Z.ldiff b a = 0 -> a - b = Z.ldiff a b.
Proof.
  intros a b included. enough (sum : Z.ldiff a b + b = a) by lia. rewrite add_nocarry_lxor by apply land_ldiff.
  apply bits_inj. intros n.
  generalize (ldiff_spec b a n). rewrite included, bits_0, lxor_spec, ldiff_spec.
  destruct (Z.testbit a n), (Z.testbit b n); easy.
Qed.

Definition setbit (a n : Z) : Z := Z.lor a (Z.shiftl 1 n).
Definition clearbit (a n : Z) : Z := Z.ldiff a (Z.shiftl 1 n).

Lemma setbit_spec' : forall a n : Z, Z.setbit a n = Z.lor a (2 ^ n).
Proof. intros a n. rewrite <- shiftl_1_l. reflexivity. Qed.
Lemma clearbit_spec' : forall a n : Z, Z.clearbit a n = Z.ldiff a (2 ^ n).
Proof. intros a n. rewrite <- shiftl_1_l. reflexivity. Qed.
Lemma setbit_eqb : forall a n m : Z, 0 <= n -> Z.testbit (Z.setbit a n) m = ((n =? m) || Z.testbit a m)%bool.
Proof. intros a n m sign. rewrite setbit_spec', lor_spec, pow2_bits_eqb by exact sign. apply orb_comm. Qed.
Lemma setbit_iff : forall a n m : Z, 0 <= n -> Z.testbit (Z.setbit a n) m = true <-> n = m \/ Z.testbit a m = true.
Proof. intros a n m sign. rewrite setbit_eqb, orb_true_iff, eqb_eq by exact sign. reflexivity. Qed.
Lemma setbit_eq : forall a n : Z, 0 <= n -> Z.testbit (Z.setbit a n) n = true.
Proof. intros a n sign. apply setbit_iff; auto. Qed.
Lemma setbit_neq : forall a n m : Z, 0 <= n -> n <> m -> Z.testbit (Z.setbit a n) m = Z.testbit a m.
Proof. intros a n m sign other. apply eqb_neq in other. rewrite setbit_eqb, other; trivial. Qed.
Lemma clearbit_eqb : forall a n m : Z, Z.testbit (Z.clearbit a n) m = (Z.testbit a m && negb (n =? m))%bool.
Proof.
  intros a n m. rewrite clearbit_spec', ldiff_spec.
  destruct (eqb_spec n m) as [<- | other]; [| rewrite pow2_bits_false; trivial].
  destruct (lt_ge_cases n 0); [rewrite testbit_neg_r | rewrite pow2_bits_true]; trivial.
Qed.
Lemma clearbit_iff : forall a n m : Z, Z.testbit (Z.clearbit a n) m = true <-> Z.testbit a m = true /\ n <> m.
Proof. intros a n m. rewrite clearbit_eqb, andb_true_iff, negb_true_iff, eqb_neq. reflexivity. Qed.
Lemma clearbit_eq : forall a n : Z, Z.testbit (Z.clearbit a n) n = false.
Proof. intros a n. rewrite clearbit_eqb, eqb_refl. apply andb_false_r. Qed.
Lemma clearbit_neq : forall a n m : Z, n <> m -> Z.testbit (Z.clearbit a n) m = Z.testbit a m.
Proof. intros a n m other. apply eqb_neq in other. rewrite clearbit_eqb, other. apply andb_true_r. Qed.

(** * Monotone functions, and functions as morphisms *)

(** Functors inline these fields, and so speak of the order by its name. *)
Module Private_Order.
Definition t := Z.
Definition le := Z.le.
Definition lt := Z.lt.
End Private_Order.
Include Monotone.Laws Private_Order.

Lemma min_unicity_ext :
  forall f : Z -> Z -> Z, (forall n m : Z, n < m /\ f n m = n \/ m <= n /\ f n m = m) -> forall n m : Z,
  f n m = Z.min n m.
Proof. intros f cases n m. generalize (cases n m). lia. Qed.
Lemma max_unicity_ext :
  forall f : Z -> Z -> Z, (forall n m : Z, n < m /\ f n m = m \/ m <= n /\ f n m = n) -> forall n m : Z,
  f n m = Z.max n m.
Proof. intros f cases n m. generalize (cases n m). lia. Qed.
#[global] Instance le_partialorder : PartialOrder eq Z.le.
Proof. intros x y. change (x = y <-> x <= y /\ y <= x). lia. Qed.
#[global] Instance eqf_equiv : Equivalence Z.eqf. Proof. split; red; unfold eqf; congruence. Qed.
#[global] Instance divide_reflexive : Reflexive Z.divide | 5 := divide_refl.
#[global] Instance divide_transitive : Transitive Z.divide | 5 := divide_trans.

#[global] Instance Bezout_wd : Proper (eq ==> eq ==> eq ==> iff) Z.Bezout. Proof. by_substitution. Qed.
#[global] Instance Even_wd : Proper (eq ==> iff) Z.Even. Proof. by_substitution. Qed.
#[global] Instance Odd_wd : Proper (eq ==> iff) Z.Odd. Proof. by_substitution. Qed.
#[global] Instance abs_wd : Proper (eq ==> eq) Z.abs. Proof. by_substitution. Qed.
#[global] Instance b2z_wd : Proper (eq ==> eq) Z.b2z. Proof. by_substitution. Qed.
#[global] Instance clearbit_wd : Proper (eq ==> eq ==> eq) Z.clearbit. Proof. by_substitution. Qed.
#[global] Instance div2_wd : Proper (eq ==> eq) Z.div2. Proof. by_substitution. Qed.
#[global] Instance divide_wd : Proper (eq ==> eq ==> iff) Z.divide. Proof. by_substitution. Qed.
#[global] Instance eqb_compat : Proper (eq ==> eq ==> eq) Z.eqb. Proof. by_substitution. Qed.
#[global] Instance even_wd : Proper (eq ==> eq) Z.even. Proof. by_substitution. Qed.
#[global] Instance gcd_wd : Proper (eq ==> eq ==> eq) Z.gcd. Proof. by_substitution. Qed.
#[global] Instance land_wd : Proper (eq ==> eq ==> eq) Z.land. Proof. by_substitution. Qed.
#[global] Instance lcm_wd : Proper (eq ==> eq ==> eq) Z.lcm. Proof. by_substitution. Qed.
#[global] Instance ldiff_wd : Proper (eq ==> eq ==> eq) Z.ldiff. Proof. by_substitution. Qed.
#[global] Instance le_wd : Proper (eq ==> eq ==> iff) Z.le. Proof. by_substitution. Qed.
#[global] Instance lnot_wd : Proper (eq ==> eq) Z.lnot. Proof. by_substitution. Qed.
#[global] Instance log2_up_wd : Proper (eq ==> eq) Z.log2_up. Proof. by_substitution. Qed.
#[global] Instance log2_wd : Proper (eq ==> eq) Z.log2. Proof. by_substitution. Qed.
#[global] Instance lor_wd : Proper (eq ==> eq ==> eq) Z.lor. Proof. by_substitution. Qed.
#[global] Instance lxor_wd : Proper (eq ==> eq ==> eq) Z.lxor. Proof. by_substitution. Qed.
#[global] Instance max_compat : Proper (eq ==> eq ==> eq) Z.max. Proof. by_substitution. Qed.
#[global] Instance min_compat : Proper (eq ==> eq ==> eq) Z.min. Proof. by_substitution. Qed.
#[global] Instance odd_wd : Proper (eq ==> eq) Z.odd. Proof. by_substitution. Qed.
#[global] Instance ones_wd : Proper (eq ==> eq) Z.ones. Proof. by_substitution. Qed.
#[global] Instance setbit_wd : Proper (eq ==> eq ==> eq) Z.setbit. Proof. by_substitution. Qed.
#[global] Instance sgn_wd : Proper (eq ==> eq) Z.sgn. Proof. by_substitution. Qed.
#[global] Instance shiftl_wd : Proper (eq ==> eq ==> eq) Z.shiftl. Proof. by_substitution. Qed.
#[global] Instance shiftr_wd : Proper (eq ==> eq ==> eq) Z.shiftr. Proof. by_substitution. Qed.
#[global] Instance sqrt_up_wd : Proper (eq ==> eq) Z.sqrt_up. Proof. by_substitution. Qed.
#[global] Instance sqrt_wd : Proper (eq ==> eq) Z.sqrt. Proof. by_substitution. Qed.
#[global] Instance testbit_eqf : Proper (eq ==> Z.eqf) Z.testbit. Proof. by_substitution. Qed.

(** * Equality under this module's names

    These come last because they hide the names of the prelude. *)

Definition eq : Z -> Z -> Prop := @Logic.eq Z.
Definition eq_equiv : Equivalence (@Logic.eq Z) := eq_equivalence.
Definition eq_refl : Reflexive (@Logic.eq Z) := @Logic.eq_refl Z.
Definition eq_sym : Symmetric (@Logic.eq Z) := @Logic.eq_sym Z.
Definition eq_trans : Transitive (@Logic.eq Z) := @Logic.eq_trans Z.
Arguments eq_sym [x y] _.
Arguments eq_trans [x y z] _ _.

Lemma lt_compat : Proper (Logic.eq ==> Logic.eq ==> iff) Z.lt. Proof. by_substitution. Qed.
Lemma add_wd : Proper (eq ==> Z.eq ==> Z.eq) Z.add. Proof. unfold eq. by_substitution. Qed.
Lemma sub_wd : Proper (eq ==> Z.eq ==> Z.eq) Z.sub. Proof. unfold eq. by_substitution. Qed.
Lemma mul_wd : Proper (eq ==> Z.eq ==> Z.eq) Z.mul. Proof. unfold eq. by_substitution. Qed.
Lemma div_wd : Proper (eq ==> Z.eq ==> Z.eq) Z.div. Proof. unfold eq. by_substitution. Qed.
Lemma mod_wd : Proper (eq ==> Z.eq ==> Z.eq) Z.modulo. Proof. unfold eq. by_substitution. Qed.
Lemma quot_wd : Proper (eq ==> Z.eq ==> Z.eq) Z.quot. Proof. unfold eq. by_substitution. Qed.
Lemma rem_wd : Proper (eq ==> Z.eq ==> Z.eq) Z.rem. Proof. unfold eq. by_substitution. Qed.
Lemma pow_wd : Proper (eq ==> Z.eq ==> Z.eq) Z.pow. Proof. unfold eq. by_substitution. Qed.
Lemma opp_wd : Proper (eq ==> Z.eq) Z.opp. Proof. unfold eq. by_substitution. Qed.
Lemma pred_wd : Proper (eq ==> Z.eq) Z.pred. Proof. unfold eq. by_substitution. Qed.
Lemma succ_wd : Proper (eq ==> Z.eq) Z.succ. Proof. unfold eq. by_substitution. Qed.
Lemma lt_wd : Proper (eq ==> Z.eq ==> iff) Z.lt. Proof. unfold eq. by_substitution. Qed.
Lemma testbit_wd : Proper (eq ==> Z.eq ==> Logic.eq) Z.testbit. Proof. unfold eq. by_substitution. Qed.

(** * Other names *)

Notation le_0_square := square_nonneg (only parsing).
Notation lt_eq_gt_cases := lt_trichotomy (only parsing).
Notation lt_ngt := lt_asymm (only parsing).
Notation max_idempotent := max_id (only parsing).
Notation min_idempotent := min_id (only parsing).
Notation mul_neg := lt_mul_0 (only parsing).
Notation mul_nonneg := le_0_mul (only parsing).
Notation mul_nonpos := le_mul_0 (only parsing).
Notation mul_pos := lt_0_mul (only parsing).
Notation sub_neg := lt_sub_0 (only parsing).
Notation sub_nonneg := le_0_sub (only parsing).
Notation sub_nonpos := le_sub_0 (only parsing).
Notation sub_pos := lt_0_sub (only parsing).

#[global] Hint Rewrite pred_succ add_0_l add_succ_l mul_0_l mul_succ_l sub_0_r sub_succ_r add_0_r add_succ_r : nz.
#[global] Hint Rewrite add_1_l add_1_r sub_1_r mul_0_r mul_succ_r mul_1_l mul_1_r opp_0 pow_0_r : nz.
#[global] Hint Rewrite pow_succ_r pow_1_r pow_1_l pow_2_r div_0_l mod_0_l div_1_r mod_1_r : nz.
Ltac nzsimpl := autorewrite with nz.

(** [lia] proves all that follows from the order alone. *)
Ltac order := lia.
Ltac order' := lia.

(** * More on rounding up a square root *)

Lemma sqrt_up_le_square : forall a b : Z, 0 <= a -> 0 <= b -> a <= b * b <-> Z.sqrt_up a <= b.
Proof.
  intros a b _ natural. destruct (le_gt_cases a 0); [rewrite sqrt_up_eqn0; lia |].
  rewrite sqrt_up_eqn by assumption. generalize (sqrt_lt_square (Z.pred a) b). lia.
Qed.
Lemma sqrt_up_lt_square : forall a b : Z, 0 <= a -> 0 <= b -> b * b < a <-> b < Z.sqrt_up a.
Proof. intros a b. generalize (sqrt_up_le_square a b). lia. Qed.
Lemma sqrt_sqrt_up_spec : forall a : Z, 0 <= a -> Z.sqrt a * Z.sqrt a <= a <= Z.sqrt_up a * Z.sqrt_up a.
Proof. intros a natural. split; [apply sqrt_spec | apply sqrt_up_le_square]; auto using sqrt_up_nonneg, le_refl. Qed.
Lemma sqrt_up_unique : forall a b : Z, 0 < b -> Z.pred b * Z.pred b < a <= b * b -> Z.sqrt_up a = b.
Proof.
  intros a b. generalize (square_nonneg (Z.pred b)) (sqrt_up_le_square a b) (sqrt_up_lt_square a (Z.pred b)). lia.
Qed.
Lemma sqrt_up_square : forall a : Z, 0 <= a -> Z.sqrt_up (a * a) = a.
Proof. intros a natural. destruct (eq_dec a 0) as [-> |]; [reflexivity | apply sqrt_up_unique; lia]. Qed.
Lemma sqrt_up_succ_square : forall a : Z, 0 <= a -> Z.sqrt_up (Z.succ (a * a)) = Z.succ a.
Proof. intros a natural. apply sqrt_up_unique; lia. Qed.
Lemma sqrt_up_le_mono : forall a b : Z, a <= b -> Z.sqrt_up a <= Z.sqrt_up b.
Proof.
  intros a b order. destruct (le_gt_cases a 0); [rewrite sqrt_up_eqn0 by assumption; apply sqrt_up_nonneg |].
  rewrite !sqrt_up_eqn by lia. generalize (sqrt_le_mono (Z.pred a) (Z.pred b)). lia.
Qed.
Lemma sqrt_up_lt_cancel : forall a b : Z, Z.sqrt_up a < Z.sqrt_up b -> a < b.
Proof. intros a b. generalize (sqrt_up_le_mono b a). lia. Qed.
Lemma sqrt_up_le_lin : forall a : Z, 0 <= a -> Z.sqrt_up a <= a.
Proof. intros a natural. apply sqrt_up_le_square; nia. Qed.
Lemma sqrt_up_lt_lin : forall a : Z, 2 < a -> Z.sqrt_up a < a.
Proof. intros a large. enough (Z.sqrt_up a <= a - 1) by lia. apply sqrt_up_le_square; nia. Qed.
Lemma le_sqrt_sqrt_up : forall a : Z, Z.sqrt a <= Z.sqrt_up a.
Proof.
  intros a. destruct (lt_ge_cases a 0); [rewrite sqrt_neg by assumption; apply sqrt_up_nonneg |].
  apply square_le_simpl_nonneg; [apply sqrt_up_nonneg |]. generalize (sqrt_sqrt_up_spec a). lia.
Qed.
Lemma le_sqrt_up_succ_sqrt : forall a : Z, Z.sqrt_up a <= Z.succ (Z.sqrt a).
Proof. intros a. generalize (sqrt_up_eqn0 a) (sqrt_up_eqn a) (sqrt_nonneg a) (sqrt_le_mono (Z.pred a) a). lia. Qed.
Lemma sqrt_up_succ_le : forall a : Z, 0 <= a -> Z.sqrt_up (Z.succ a) <= Z.succ (Z.sqrt_up a).
Proof. intros a natural. rewrite sqrt_up_eqn, pred_succ by lia. generalize (le_sqrt_sqrt_up a). lia. Qed.
Lemma sqrt_up_succ_or :
  forall a : Z, 0 <= a -> Z.sqrt_up (Z.succ a) = Z.succ (Z.sqrt_up a) \/ Z.sqrt_up (Z.succ a) = Z.sqrt_up a.
Proof. intros a. generalize (sqrt_up_succ_le a) (sqrt_up_le_mono a (Z.succ a)). lia. Qed.
Lemma sqrt_sqrt_up_exact : forall a : Z, 0 <= a -> Z.sqrt a = Z.sqrt_up a <-> (exists b : Z, 0 <= b /\ a = b * b).
Proof.
  intros a natural. split; [| intros (b & root & ->); rewrite sqrt_square, sqrt_up_square; trivial].
  intros same. exists (Z.sqrt a). generalize (sqrt_nonneg a) (sqrt_sqrt_up_spec a natural). rewrite <- same. lia.
Qed.
Lemma sqrt_up_mul_above : forall a b : Z, 0 <= a -> 0 <= b -> Z.sqrt_up (a * b) <= Z.sqrt_up a * Z.sqrt_up b.
Proof.
  intros a b first second. generalize (sqrt_up_nonneg a) (sqrt_up_nonneg b). intros. apply sqrt_up_le_square; [lia ..
  |].
  rewrite mul_shuffle1. apply mul_le_mono_nonneg; try apply sqrt_sqrt_up_spec; assumption.
Qed.
Lemma sqrt_mul_below : forall a b : Z, Z.sqrt a * Z.sqrt b <= Z.sqrt (a * b).
Proof.
  intros a b. generalize (sqrt_nonneg a) (sqrt_nonneg b) (sqrt_nonneg (a * b)). intros.
  destruct (lt_ge_cases a 0); [rewrite (sqrt_neg a); lia |]. destruct (lt_ge_cases b 0); [rewrite (sqrt_neg b); lia |].
  apply sqrt_le_square; [lia .. |].
  rewrite mul_shuffle1. apply mul_le_mono_nonneg; try apply square_nonneg; apply sqrt_spec; assumption.
Qed.
Lemma sqrt_mul_above : forall a b : Z, 0 <= a -> 0 <= b -> Z.sqrt (a * b) < Z.succ (Z.sqrt a) * Z.succ (Z.sqrt b).
Proof.
  intros a b first second. generalize (sqrt_nonneg a) (sqrt_nonneg b). intros. apply sqrt_lt_square; [lia .. |].
  rewrite mul_shuffle1. apply mul_lt_mono_nonneg; try apply sqrt_spec; assumption.
Qed.

(** * More on logarithms *)

Lemma log2_mul_above : forall a b : Z, 0 <= a -> 0 <= b -> Z.log2 (a * b) <= Z.log2 a + Z.log2 b + 1.
Proof.
  intros a b first second. generalize (log2_nonneg a) (log2_nonneg b). intros.
  destruct (le_gt_cases (a * b) 0); [rewrite log2_nonpos; lia |].
  enough (Z.log2 (a * b) < Z.succ (Z.log2 a) + Z.succ (Z.log2 b)) by lia. apply log2_lt_pow2; [assumption |].
  rewrite pow_add_r by lia. apply mul_lt_mono_nonneg; try apply log2_spec; lia.
Qed.
Lemma log2_up_mul_above : forall a b : Z, 0 <= a -> 0 <= b -> Z.log2_up (a * b) <= Z.log2_up a + Z.log2_up b.
Proof.
  intros a b first second. generalize (log2_up_nonneg a) (log2_up_nonneg b). intros.
  destruct (le_gt_cases (a * b) 0); [rewrite log2_up_nonpos; lia |]. apply log2_up_le_pow2; [assumption |].
  rewrite pow_add_r by lia. apply mul_le_mono_nonneg; try apply log2_log2_up_spec; lia.
Qed.
Lemma log2_up_succ_le : forall a : Z, Z.log2_up (Z.succ a) <= Z.succ (Z.log2_up a).
Proof.
  intros a. destruct (le_gt_cases a 0); [generalize (log2_up_nonneg a); rewrite (log2_up_eqn0 (Z.succ a)); lia |].
  rewrite log2_up_eqn, pred_succ by lia. generalize (le_log2_log2_up a). lia.
Qed.
Lemma log2_up_succ_or : forall a : Z, Z.log2_up (Z.succ a) = Z.succ (Z.log2_up a) \/ Z.log2_up (Z.succ a) = Z.log2_up a.
Proof. intros a. generalize (log2_up_succ_le a) (log2_up_le_mono a (Z.succ a)). lia. Qed.
Lemma log2_up_succ_pow2 : forall a : Z, 0 <= a -> Z.log2_up (Z.succ (2 ^ a)) = Z.succ a.
Proof. intros a natural. rewrite log2_up_eqn, pred_succ, log2_pow2; lia. Qed.
Lemma log2_log2_up_exact : forall a : Z, 0 < a -> Z.log2 a = Z.log2_up a <-> (exists b : Z, a = 2 ^ b).
Proof.
  intros a positive. split.
  - intros same. exists (Z.log2 a). generalize (log2_log2_up_spec a positive). rewrite <- same. lia.
  - intros [b ->]. generalize (pow_neg_r 2 b) (log2_pow2 b) (log2_up_pow2 b). lia.
Qed.
Lemma log2_shiftr : forall a n : Z, 0 < a -> Z.log2 (Z.shiftr a n) = Z.max 0 (Z.log2 a - n).
Proof.
  intros a n positive. destruct (lt_ge_cases (Z.log2 a) n); [rewrite shiftr_eq_0; simpl; lia |].
  rewrite max_r by lia. apply log2_bits_unique.
  - rewrite shiftr_spec, sub_add by lia. exact (bit_log2 a positive).
  - intros m above. rewrite shiftr_spec by lia. apply bits_above_log2; lia.
Qed.
Lemma log2_shiftl' : forall a n : Z, 0 < a -> Z.log2 (Z.shiftl a n) = Z.max 0 (Z.log2 a + n).
Proof. intros a n positive. rewrite <- shiftr_opp_r, log2_shiftr; lia. Qed.
Lemma shiftr_eq_0_iff : forall a n : Z, Z.shiftr a n = 0 <-> a = 0 \/ 0 < a /\ Z.log2 a < n.
Proof.
  intros a n. split; [| intros [-> | []]; [apply shiftr_0_l | apply shiftr_eq_0; lia]]. intros vanishes.
  enough (0 < a -> n <= Z.log2 a -> False) by (generalize (shiftr_nonneg a n); lia). intros positive within.
  generalize (shiftr_spec a n (Z.log2 a - n)). rewrite vanishes, bits_0, sub_add, bit_log2 by assumption.
  intros absurd. discriminate absurd. lia.
Qed.

Local Lemma Private_log2_at_most : forall a k : Z, 0 <= a -> 0 <= k ->
  (forall m, k < m -> Z.testbit a m = false) -> Z.log2 a <= k.
Proof.
  intros a k natural bound high. destruct (le_gt_cases (Z.log2 a) k) as [| above]; [assumption |].
  apply high in above as bit. rewrite bit_log2 in bit; [discriminate | generalize (log2_nonpos a); lia].
Qed.
Lemma log2_land : forall a b : Z, 0 <= a -> 0 <= b -> Z.log2 (Z.land a b) <= Z.min (Z.log2 a) (Z.log2 b).
Proof.
  intros a b first second. assert (0 <= Z.land a b) by (apply land_nonneg; auto).
  apply min_glb; apply Private_log2_at_most; auto using log2_nonneg; intros m above; rewrite land_spec;
    [rewrite (bits_above_log2 a) | rewrite (bits_above_log2 b)]; auto using andb_false_r.
Qed.
Lemma log2_lxor : forall a b : Z, 0 <= a -> 0 <= b -> Z.log2 (Z.lxor a b) <= Z.max (Z.log2 a) (Z.log2 b).
Proof.
  intros a b first second. apply Private_log2_at_most; [apply lxor_nonneg; tauto | generalize (log2_nonneg a); lia |].
  intros m above. rewrite lxor_spec, !bits_above_log2 by lia. reflexivity.
Qed.
Lemma log2_lor : forall a b : Z, 0 <= a -> 0 <= b -> Z.log2 (Z.lor a b) = Z.max (Z.log2 a) (Z.log2 b).
Proof.
  intros a b first second. assert (natural : 0 <= Z.lor a b) by (apply lor_nonneg; auto). apply le_antisymm.
  - apply Private_log2_at_most; [assumption | generalize (log2_nonneg a); lia |].
    intros m above. rewrite lor_spec, !bits_above_log2 by lia. reflexivity.
  - apply max_lub; apply Private_log2_at_most; auto using log2_nonneg; intros m above;
      generalize (bits_above_log2 _ m natural above); rewrite lor_spec, orb_false_iff; tauto.
Qed.

(** * The high bits give the sign *)

Lemma bits_above_log2_neg : forall a n : Z, a < 0 -> Z.log2 (Z.pred (- a)) < n -> Z.testbit a n = true.
Proof.
  intros a n negative above. generalize (log2_nonneg (Z.pred (- a))). intros.
  rewrite <- (opp_involutive a), bits_opp, bits_above_log2 by lia. reflexivity.
Qed.
Lemma bit_log2_neg : forall a : Z, a < - (1) -> Z.testbit a (Z.log2 (Z.pred (- a))) = false.
Proof.
  intros a negative. rewrite <- (opp_involutive a) at 1. rewrite bits_opp, bit_log2; auto using log2_nonneg. lia.
Qed.
Lemma bits_iff_neg : forall a n : Z, Z.log2 (Z.abs a) < n -> a < 0 <-> Z.testbit a n = true.
Proof.
  intros a n above. destruct (lt_ge_cases a 0).
  - rewrite bits_above_log2_neg; [tauto | assumption | generalize (log2_le_mono (Z.pred (- a)) (Z.abs a)); lia].
  - rewrite abs_eq in above by assumption. rewrite bits_above_log2 by assumption. split; [lia | discriminate].
Qed.
Lemma bits_iff_nonneg : forall a n : Z, Z.log2 (Z.abs a) < n -> 0 <= a <-> Z.testbit a n = false.
Proof. intros a n above. rewrite <- not_true_iff_false, <- (bits_iff_neg a n above). lia. Qed.
Lemma bits_iff_neg' : forall a : Z, a < 0 <-> Z.testbit a (Z.succ (Z.log2 (Z.abs a))) = true.
Proof. intros a. apply bits_iff_neg. lia. Qed.
Lemma bits_iff_nonneg' : forall a : Z, 0 <= a <-> Z.testbit a (Z.succ (Z.log2 (Z.abs a))) = false.
Proof. intros a. apply bits_iff_nonneg. lia. Qed.

Local Lemma Private_eventually : forall (a : Z) (P : Prop) (bit : bool),
  (forall n, Z.log2 (Z.abs a) < n -> P <-> Z.testbit a n = bit) ->
  P <-> (exists k : Z, forall m : Z, k < m -> Z.testbit a m = bit).
Proof.
  intros a P bit high. split; [intros holds; exists (Z.log2 (Z.abs a)); intros m above; apply high; assumption |].
  intros [k all]. apply (high (Z.max k (Z.log2 (Z.abs a)) + 1)); [| apply all]; lia.
Qed.
Lemma bits_iff_neg_ex : forall a : Z, a < 0 <-> (exists k : Z, forall m : Z, k < m -> Z.testbit a m = true).
Proof. intros a. apply Private_eventually, bits_iff_neg. Qed.
Lemma bits_iff_nonneg_ex : forall a : Z, 0 <= a <-> (exists k : Z, forall m : Z, k < m -> Z.testbit a m = false).
Proof. intros a. apply Private_eventually, bits_iff_nonneg. Qed.

(** * More on masks *)

Lemma ones_add : forall n m : Z, 0 <= n -> 0 <= m -> Z.ones (m + n) = 2 ^ m * Z.ones n + Z.ones m.
Proof. intros n m first second. rewrite !ones_equiv, pow_add_r by assumption. lia. Qed.

Local Lemma Private_ones_split : forall n m : Z, 0 <= m <= n ->
  0 <= Z.ones m < 2 ^ m /\ Z.ones n = 2 ^ m * Z.ones (n - m) + Z.ones m.
Proof. intros n m order. split; [rewrite ones_equiv; lia |]. rewrite <- ones_add by lia. f_equal. lia. Qed.
Lemma ones_div_pow2 : forall n m : Z, 0 <= m <= n -> Z.ones n / 2 ^ m = Z.ones (n - m).
Proof. intros n m order. symmetry. apply (div_unique_pos _ _ _ (Z.ones m)); apply (Private_ones_split n m order). Qed.
Lemma ones_mod_pow2 : forall n m : Z, 0 <= m <= n -> Z.ones n mod 2 ^ m = Z.ones m.
Proof.
  intros n m order. symmetry. apply (mod_unique_pos _ _ (Z.ones (n - m))); apply (Private_ones_split n m order).
Qed.

(** Proves an equation between [a], which lies below the mask of [n] bits, and that mask. *)
Local Ltac below_mask :=
  intros a n natural within; generalize (log2_nonneg a); intros; apply bits_inj'; intros m position;
  rewrite ?lor_spec, ?ldiff_spec, ?lxor_spec, ?bits_0; destruct (lt_ge_cases m n);
  [rewrite ones_spec_low by lia; destruct (Z.testbit a m) | rewrite ones_spec_high, bits_above_log2 by lia];
  reflexivity.
Lemma lor_ones_low : forall a n : Z, 0 <= a -> Z.log2 a < n -> Z.lor a (Z.ones n) = Z.ones n.
Proof. below_mask. Qed.
Lemma ldiff_ones_r_low : forall a n : Z, 0 <= a -> Z.log2 a < n -> Z.ldiff a (Z.ones n) = 0.
Proof. below_mask. Qed.
Lemma ldiff_ones_l_low : forall a n : Z, 0 <= a -> Z.log2 a < n -> Z.ldiff (Z.ones n) a = Z.lxor a (Z.ones n).
Proof. below_mask. Qed.
Lemma ldiff_ones_r : forall a n : Z, 0 <= n -> Z.ldiff a (Z.ones n) = Z.shiftl (Z.shiftr a n) n.
Proof.
  intros a n natural. apply bits_inj'. intros m position. rewrite ldiff_spec. destruct (lt_ge_cases m n).
  - rewrite ones_spec_low, shiftl_spec_low by lia. apply andb_false_r.
  - rewrite ones_spec_high, shiftl_spec, shiftr_spec, sub_add by lia. apply andb_true_r.
Qed.
Lemma ldiff_le : forall a b : Z, 0 <= b -> Z.ldiff a b = 0 -> 0 <= a <= b.
Proof.
  intros a b natural within. generalize (sub_nocarry_ldiff b a within) (ldiff_nonneg b a) (ldiff_nonneg a b). lia.
Qed.
Lemma add_nocarry_mod_lt_pow2 : forall a b n : Z, 0 <= n -> Z.land a b = 0 -> a mod 2 ^ n + b mod 2 ^ n < 2 ^ n.
Proof.
  intros a b n natural apart. rewrite <- !land_ones, add_nocarry_lxor by
    (assumption || rewrite land_assoc, <- (land_assoc a), (land_comm _ b), land_assoc, apart; reflexivity).
  replace (Z.lxor _ _) with (Z.land (Z.lxor a b) (Z.ones n)); [rewrite land_ones; [apply mod_pos_bound |]; lia |].
  apply bits_inj. intros m. rewrite land_spec, !lxor_spec, !land_spec.
  destruct (Z.testbit a m), (Z.testbit b m), (Z.testbit (Z.ones n) m); reflexivity.
Qed.

Lemma testbit_spec :
  forall a n : Z, 0 <= n -> exists l h : Z, 0 <= l < 2 ^ n /\ a = l + (Z.b2z (Z.testbit a n) + 2 * h) * 2 ^ n.
Proof.
  intros a n natural. exists (a mod 2 ^ n), (a / 2 ^ n / 2). split; [apply mod_pos_bound; lia |].
  rewrite testbit_spec', (add_comm (_ mod 2)), <- div_mod by lia. generalize (div_mod a (2 ^ n)). lia.
Qed.
Lemma testbit_unique :
  forall (a n : Z) (a0 : bool) (l h : Z), 0 <= l < 2 ^ n -> a = l + (Z.b2z a0 + 2 * h) * 2 ^ n -> Z.testbit a n = a0.
Proof.
  intros a n a0 l h low ->. assert (0 <= n) by (generalize (pow_neg_r 2 n); lia). apply b2z_inj.
  rewrite testbit_spec', div_add, (div_small l), add_0_l, (mul_comm 2), mod_add by lia. destruct a0; reflexivity.
Qed.

(** * More on multiples *)

Lemma divide_Zpos_Zneg_l : forall (n : Z) (p : positive), (Zpos p | n) <-> (Zneg p | n).
Proof. intros n p. symmetry. exact (divide_opp_l (Zpos p) n). Qed.
Lemma divide_Zpos_Zneg_r : forall (n : Z) (p : positive), (n | Zpos p) <-> (n | Zneg p).
Proof. intros n p. symmetry. exact (divide_opp_r n (Zpos p)). Qed.
Lemma divide_Zpos : forall p q : positive, (Zpos p | Zpos q) <-> (p | q)%positive.
Proof.
  intros p q. split; [intros [[| k | k] multiple] | intros [k ->]; exists (Zpos k); reflexivity]; try discriminate.
  exists k. injection multiple. trivial.
Qed.
Lemma lcm_mul_mono_l : forall n m p : Z, Z.lcm (p * n) (p * m) = Z.abs p * Z.lcm n m.
Proof.
  intros n m p. destruct (eq_dec p 0) as [-> | nonzero]; [reflexivity |].
  destruct (eq_dec (Z.gcd n m) 0) as [trivial | proper];
    [apply gcd_eq_0 in trivial as [-> ->]; rewrite !mul_0_r; reflexivity |].
  unfold Z.lcm. rewrite gcd_mul_mono_l. destruct (abs_spec p) as [[_ same] | [_ same]]; rewrite same at 1.
  - rewrite div_mul_cancel_l, <- mul_assoc by assumption. apply abs_mul.
  - replace (p * m) with (- p * - m) by lia.
    rewrite div_mul_cancel_l, div_opp_l_z by (try apply mod_divide; auto using gcd_divide_r; lia).
    rewrite !abs_mul, abs_opp. lia.
Qed.
Lemma lcm_mul_mono_l_nonneg : forall n m p : Z, 0 <= p -> Z.lcm (p * n) (p * m) = p * Z.lcm n m.
Proof. intros n m p natural. rewrite lcm_mul_mono_l, abs_eq; trivial. Qed.
Lemma lcm_mul_mono_r : forall n m p : Z, Z.lcm (n * p) (m * p) = Z.lcm n m * Z.abs p.
Proof. intros n m p. rewrite !(mul_comm _ p), lcm_mul_mono_l. apply mul_comm. Qed.
Lemma lcm_mul_mono_r_nonneg : forall n m p : Z, 0 <= p -> Z.lcm (n * p) (m * p) = Z.lcm n m * p.
Proof. intros n m p natural. rewrite lcm_mul_mono_r, abs_eq; trivial. Qed.
Lemma quot_rem_unique :
  forall b q1 q2 r1 r2 : Z, 0 <= r1 < b \/ b < r1 <= 0 -> 0 <= r2 < b \/ b < r2 <= 0 -> b * q1 + r1 = b * q2 + r2 ->
  q1 = q2 /\ r1 = r2.
Proof. exact div_mod_unique. Qed.
Lemma pow_add_lower : forall a b c : Z, 0 <= a -> 0 <= b -> 0 < c -> a ^ c + b ^ c <= (a + b) ^ c.
Proof.
  intros a b c first second positive. rewrite <- (succ_pred c), !pow_succ_r, mul_add_distr_r by lia.
  apply add_le_mono; apply mul_le_mono_nonneg_l; try apply pow_le_mono_l; lia.
Qed.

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

Lemma inj_gcd : forall p q : positive, Z.pos (Pos.gcd p q) = Z.gcd (Z.pos p) (Z.pos q). Proof. reflexivity. Qed.
Lemma inj_sqrt : forall p : positive, Z.pos (Pos.sqrt p) = Z.sqrt (Z.pos p). Proof. reflexivity. Qed.
Lemma inj_testbit :
  forall (a : positive) (n : Z), 0 <= n -> Z.testbit (Z.pos a) n = N.testbit (Npos a) (Z.to_N n).
Proof. exact Z.testbit_Zpos. Qed.
Lemma testbit_pos :
  forall (a : positive) (n : Z), 0 <= n -> Z.testbit (Z.pos a) n = N.testbit (Npos a) (Z.to_N n).
Proof. exact Z.testbit_Zpos. Qed.
Lemma testbit_neg :
  forall (a : positive) (n : Z), 0 <= n -> Z.testbit (Z.neg a) n = negb (N.testbit (Pos.pred_N a) (Z.to_N n)).
Proof. exact Z.testbit_Zneg. Qed.
Lemma inj_divide : forall p q : positive, (Z.pos p | Z.pos q) <-> (p | q)%positive.
Proof. intros p q. split; [intros [[| k | k] multiple]; [| exists k |] | intros [k ->]; exists (Z.pos k)]; lia. Qed.

Definition divide_pos_neg_l := Z.divide_Zpos_Zneg_l.
Definition divide_pos_neg_r := Z.divide_Zpos_Zneg_r.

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

Lemma inj_mul : forall x y : Z, 0 < x -> 0 < y -> Z.to_pos (x * y) = (Z.to_pos x * Z.to_pos y)%positive.
Proof. intros [] []; easy. Qed.
Lemma inj_gcd : forall x y : Z, 0 < x -> 0 < y -> Z.to_pos (Z.gcd x y) = Pos.gcd (Z.to_pos x) (Z.to_pos y).
Proof. intros [] []; easy. Qed.
Lemma inj_sqrt : forall x : Z, Z.to_pos (Z.sqrt x) = Pos.sqrt (Z.to_pos x). Proof. intros []; reflexivity. Qed.

Lemma inj_pow_pos : forall (x : Z) (p : positive), 0 < x -> Z.to_pos (Z.pow_pos x p) = (Z.to_pos x ^ p)%positive.
Proof. intros [| x | x] p sign; try discriminate. rewrite <- Pos2Z.inj_pow_pos. reflexivity. Qed.
Lemma inj_pow : forall x y : Z, 0 < x -> 0 < y -> Z.to_pos (x ^ y) = (Z.to_pos x ^ Z.to_pos y)%positive.
Proof. intros x [| p | p] first second; try discriminate. exact (inj_pow_pos x p first). Qed.

End Z2Pos.

Definition Zne (x y : Z) : Prop := x <> y.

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

Notation Zdouble_plus_one := Z.succ_double (only parsing).
Notation Zdouble_minus_one := Z.pred_double (only parsing).
Notation ZPminus := Z.pos_sub (only parsing).
Notation Zind := Z.peano_ind (only parsing).
Notation Zopp_plus_distr := Z.opp_add_distr (only parsing).
Notation Zplus_opp_r := Z.add_opp_diag_r (only parsing).
Notation Zplus_opp_l := Z.add_opp_diag_l (only parsing).
Notation Zplus_permute := Z.add_shuffle3 (only parsing).
Notation Zplus_reg_l := Z.add_reg_l (only parsing).
Notation Zplus_succ_l := Z.add_succ_l (only parsing).
Notation Zplus_succ_comm := Z.add_succ_comm (only parsing).
Notation Zsucc_discr := Z.neq_succ_diag_r (only parsing).
Notation Zsucc'_discr := Z.neq_succ_diag_r (only parsing).
Notation Zminus_0_r := Z.sub_0_r (only parsing).
Notation Zminus_plus_distr := Z.sub_add_distr (only parsing).
Notation Zminus_succ_r := Z.sub_succ_r (only parsing).
Notation Zminus_plus := Z.add_simpl_l (only parsing).
Notation Zmult_permute := Z.mul_shuffle3 (only parsing).
Notation Zmult_1_inversion_l := Z.mul_eq_1 (only parsing).
Notation Zdouble_mult := Z.double_spec (only parsing).
Notation Zdouble_plus_one_mult := Z.succ_double_spec (only parsing).
Notation Zopp_mult_distr_l_reverse := Z.mul_opp_l (only parsing).
Notation Zmult_opp_opp := Z.mul_opp_opp (only parsing).
Notation Zmult_opp_comm := Z.mul_opp_comm (only parsing).
Notation Zopp_eq_mult_neg_1 := Z.opp_eq_mul_m1 (only parsing).
Notation Zmult_minus_distr_r := Z.mul_sub_distr_r (only parsing).
Notation Zmult_reg_l := Z.mul_reg_l (only parsing).
Notation Zmult_reg_r := Z.mul_reg_r (only parsing).
Notation Zmult_succ_l := Z.mul_succ_l (only parsing).
Notation Zmult_succ_r := Z.mul_succ_r (only parsing).
Notation Zpos_xI := Pos2Z.inj_xI (only parsing).
Notation Zpos_xO := Pos2Z.inj_xO (only parsing).
Notation Zneg_xI := Pos2Z.neg_xI (only parsing).
Notation Zneg_xO := Pos2Z.neg_xO (only parsing).
Notation Zopp_neg := Pos2Z.opp_neg (only parsing).
Notation Zpos_succ_morphism := Pos2Z.inj_succ (only parsing).
Notation Zpos_mult_morphism := Pos2Z.inj_mul (only parsing).
Notation Zpos_minus_morphism := Pos2Z.inj_sub (only parsing).
Notation Zpos_eq_rev := Pos2Z.inj (only parsing).
Notation Zpos_plus_distr := Pos2Z.inj_add (only parsing).
Notation Zneg_plus_distr := Pos2Z.add_neg_neg (only parsing).
Notation Zplus_succ_r := Zplus_succ_r_reverse (only parsing).

#[global] Hint Immediate Zsucc_pred : zarith.

(** * Older names *)

Notation Z := Z (only parsing).
Notation Z0 := Z0 (only parsing).
Notation Z_ind := Z_ind (only parsing).
Notation Z_rec := Z_rec (only parsing).
Notation Z_rect := Z_rect (only parsing).
Notation Zneg := Zneg (only parsing).
Notation Zpos := Zpos (only parsing).

(** * Names that Coq 8.16 no longer has *)

Notation Zdouble := Z.double (only parsing).
Notation Zopp := Z.opp (only parsing).
Notation Zpred := Z.pred (only parsing).
Notation Zcompare := Z.compare (only parsing).
Notation Zsgn := Z.sgn (only parsing).
Notation Zle := Z.le (only parsing).
Notation Zge := Z.ge (only parsing).
Notation Zlt := Z.lt (only parsing).
Notation Zgt := Z.gt (only parsing).
Notation Zmax := Z.max (only parsing).
Notation Zmin := Z.min (only parsing).
Notation Zabs := Z.abs (only parsing).
Notation Zabs_nat := Z.abs_nat (only parsing).
Notation Zabs_N := Z.abs_N (only parsing).
Notation Zopp_involutive := Z.opp_involutive (only parsing).
Notation Zopp_inj := Z.opp_inj (only parsing).
Notation Zsucc_inj := Z.succ_inj (only parsing).
