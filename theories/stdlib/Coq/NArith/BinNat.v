(** The laws of [N], in the module [N] beside its operations. *)

Require Import Coq.PArith.BinPosDef Coq.NArith.BinNatDef Coq.ZArith.BinIntDef.
Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos.
Require Export Coq.NArith.BinNatDef.
Require Coq.Logic.Decidable.
Local Open Scope N_scope.

Module N.

Include BinNatDef.N.

(** * Equality and order *)

Lemma eq_0_gt_0_cases : forall n : N, n = 0 \/ 0 < n. Proof. lia. Qed.
Lemma eq_decidable : forall n m : N, Decidable.decidable (n = m).
Proof. unfold Decidable.decidable. lia. Qed.
Lemma eq_dne : forall n m : N, ~ n <> m <-> n = m. Proof. lia. Qed.
Lemma eq_le_incl : forall n m : N, n = m -> n <= m. Proof. lia. Qed.
Lemma eq_stepl : forall x y z : N, x = y -> x = z -> z = y. Proof. lia. Qed.
Lemma eq_sym_iff : forall x y : N, x = y <-> y = x. Proof. lia. Qed.
Lemma ge_le : forall n m : N, n >= m -> m <= n. Proof. lia. Qed.
Lemma ge_le_iff : forall n m : N, n >= m <-> m <= n. Proof. lia. Qed.
Lemma gt_lt : forall n m : N, n > m -> m < n. Proof. lia. Qed.
Lemma gt_lt_iff : forall n m : N, n > m <-> m < n. Proof. lia. Qed.
Lemma le_0_1 : 0 <= 1. Proof. lia. Qed.
Lemma le_0_2 : 0 <= 2. Proof. lia. Qed.
Lemma le_0_l : forall n : N, 0 <= n. Proof. lia. Qed.
Lemma le_0_r : forall n : N, n <= 0 <-> n = 0. Proof. lia. Qed.
Lemma le_1_r : forall n : N, n <= 1 <-> n = 0 \/ n = 1. Proof. lia. Qed.
Lemma le_antisymm : forall n m : N, n <= m -> m <= n -> n = m. Proof. lia. Qed.
Lemma le_decidable : forall n m : N, Decidable.decidable (n <= m).
Proof. unfold Decidable.decidable. lia. Qed.
Lemma le_dne : forall n m : N, ~ ~ n <= m <-> n <= m. Proof. lia. Qed.
Lemma le_ge : forall n m : N, n <= m -> m >= n. Proof. lia. Qed.
Lemma le_ge_cases : forall n m : N, n <= m \/ m <= n. Proof. lia. Qed.
Lemma le_gt_cases : forall n m : N, n <= m \/ m < n. Proof. lia. Qed.
Lemma le_lt_trans : forall n m p : N, n <= m -> m < p -> n < p. Proof. lia. Qed.
Lemma le_lteq : forall n m : N, n <= m <-> n < m \/ n = m. Proof. lia. Qed.
Lemma le_neq : forall n m : N, n < m <-> n <= m /\ n <> m. Proof. lia. Qed.
Lemma le_ngt : forall n m : N, n <= m <-> ~ m < n. Proof. lia. Qed.
Lemma le_refl : forall n : N, n <= n. Proof. lia. Qed.
Lemma le_stepl : forall x y z : N, x <= y -> x = z -> z <= y. Proof. lia. Qed.
Lemma le_stepr : forall x y z : N, x <= y -> y = z -> x <= z. Proof. lia. Qed.
Lemma le_trans : forall n m p : N, n <= m -> m <= p -> n <= p. Proof. lia. Qed.
#[global] Instance le_preorder : RelationClasses.PreOrder le := RelationClasses.Build_PreOrder le le_refl le_trans.
Lemma lt_0_1 : 0 < 1. Proof. lia. Qed.
Lemma lt_0_2 : 0 < 2. Proof. lia. Qed.
Lemma lt_1_2 : 1 < 2. Proof. lia. Qed.
Lemma lt_1_l : forall n m : N, 0 < n -> n < m -> 1 < m. Proof. lia. Qed.
Lemma lt_1_l' : forall n m p : N, n < m -> m < p -> 1 < p. Proof. lia. Qed.
Lemma lt_1_r : forall n : N, n < 1 <-> n = 0. Proof. lia. Qed.
Lemma lt_asymm : forall n m : N, n < m -> ~ m < n. Proof. lia. Qed.
Lemma lt_decidable : forall n m : N, Decidable.decidable (n < m).
Proof. unfold Decidable.decidable. lia. Qed.
Lemma lt_dne : forall n m : N, ~ ~ n < m <-> n < m. Proof. lia. Qed.
Lemma lt_eq_cases : forall n m : N, n <= m <-> n < m \/ n = m. Proof. lia. Qed.
Lemma lt_ge_cases : forall n m : N, n < m \/ m <= n. Proof. lia. Qed.
Lemma lt_gt : forall n m : N, n < m -> m > n. Proof. lia. Qed.
Lemma lt_gt_cases : forall n m : N, n <> m <-> n < m \/ m < n. Proof. lia. Qed.
Lemma lt_irrefl : forall x : N, ~ x < x. Proof. lia. Qed.
Lemma lt_le_incl : forall n m : N, n < m -> n <= m. Proof. lia. Qed.
Lemma lt_le_trans : forall n m p : N, n < m -> m <= p -> n < p. Proof. lia. Qed.
Lemma lt_lt_0 : forall n m : N, n < m -> 0 < m. Proof. lia. Qed.
Lemma lt_neq : forall n m : N, n < m -> n <> m. Proof. lia. Qed.
Lemma lt_nge : forall n m : N, n < m <-> ~ m <= n. Proof. lia. Qed.
Lemma lt_stepl : forall x y z : N, x < y -> x = z -> z < y. Proof. lia. Qed.
Lemma lt_stepr : forall x y z : N, x < y -> y = z -> x < z. Proof. lia. Qed.
Lemma lt_total : forall n m : N, n < m \/ n = m \/ m < n. Proof. lia. Qed.
Lemma lt_trans : forall n m p : N, n < m -> m < p -> n < p. Proof. lia. Qed.
#[global] Instance lt_strorder : RelationClasses.StrictOrder lt.
Proof. split; [exact lt_irrefl | exact lt_trans]. Qed.
Lemma lt_trichotomy : forall n m : N, n < m \/ n = m \/ m < n. Proof. lia. Qed.
Lemma neq_0_lt_0 : forall n : N, n <> 0 <-> 0 < n. Proof. lia. Qed.
Lemma neq_sym : forall n m : N, n <> m -> m <> n. Proof. lia. Qed.
Lemma nle_gt : forall n m : N, ~ n <= m <-> m < n. Proof. lia. Qed.
Lemma nlt_0_r : forall n : N, ~ n < 0. Proof. lia. Qed.
Lemma nlt_ge : forall n m : N, ~ n < m <-> m <= n. Proof. lia. Qed.
Lemma zero_one : forall n : N, n = 0 \/ n = 1 \/ 1 < n. Proof. lia. Qed.

(** * Successor and predecessor *)

Lemma eq_pred_0 : forall n : N, N.pred n = 0 <-> n = 0 \/ n = 1. Proof. lia. Qed.
Lemma le_le_pred : forall n m : N, n <= m -> N.pred n <= m. Proof. lia. Qed.
Lemma le_le_succ_r : forall n m : N, n <= m -> n <= N.succ m. Proof. lia. Qed.
Lemma le_pred_l : forall n : N, N.pred n <= n. Proof. lia. Qed.
Lemma le_pred_le : forall n m : N, n <= N.pred m -> n <= m. Proof. lia. Qed.
Lemma le_pred_le_succ : forall n m : N, N.pred n <= m <-> n <= N.succ m. Proof. lia. Qed.
Lemma le_succ_diag_r : forall n : N, n <= N.succ n. Proof. lia. Qed.
Lemma le_succ_l : forall n m : N, N.succ n <= m <-> n < m. Proof. lia. Qed.
Lemma le_succ_le_pred : forall n m : N, N.succ n <= m -> n <= N.pred m. Proof. lia. Qed.
Lemma le_succ_r : forall n m : N, n <= N.succ m <-> n <= m \/ n = N.succ m. Proof. lia. Qed.
Lemma lt_0_succ : forall n : N, 0 < N.succ n. Proof. lia. Qed.
Lemma lt_le_pred : forall n m : N, n < m -> n <= N.pred m. Proof. lia. Qed.
Lemma lt_lt_pred : forall n m : N, n < m -> N.pred n < m. Proof. lia. Qed.
Lemma lt_lt_succ_r : forall n m : N, n < m -> n < N.succ m. Proof. lia. Qed.
Lemma lt_pred_l : forall n : N, n <> 0 -> N.pred n < n. Proof. lia. Qed.
Lemma lt_pred_le : forall n m : N, N.pred n < m -> n <= m. Proof. lia. Qed.
Lemma lt_pred_lt : forall n m : N, n < N.pred m -> n < m. Proof. lia. Qed.
Lemma lt_pred_lt_succ : forall n m : N, N.pred n < m -> n < N.succ m. Proof. lia. Qed.
Lemma lt_succ_diag_r : forall n : N, n < N.succ n. Proof. lia. Qed.
Lemma lt_succ_l : forall n m : N, N.succ n < m -> n < m. Proof. lia. Qed.
Lemma lt_succ_lt_pred : forall n m : N, N.succ n < m <-> n < N.pred m. Proof. lia. Qed.
Lemma lt_succ_pred : forall z n : N, z < n -> N.succ (N.pred n) = n. Proof. lia. Qed.
Lemma lt_succ_r : forall n m : N, n < N.succ m <-> n <= m. Proof. lia. Qed.
Lemma neq_0_succ : forall n : N, 0 <> N.succ n. Proof. lia. Qed.
Lemma neq_succ_0 : forall n : N, N.succ n <> 0. Proof. lia. Qed.
Lemma neq_succ_diag_l : forall n : N, N.succ n <> n. Proof. lia. Qed.
Lemma neq_succ_diag_r : forall n : N, n <> N.succ n. Proof. lia. Qed.
Lemma nle_succ_0 : forall n : N, ~ N.succ n <= 0. Proof. lia. Qed.
Lemma nle_succ_diag_l : forall n : N, ~ N.succ n <= n. Proof. lia. Qed.
Lemma nlt_succ_diag_l : forall n : N, ~ N.succ n < n. Proof. lia. Qed.
Lemma nlt_succ_r : forall n m : N, ~ m < N.succ n <-> n < m. Proof. lia. Qed.
Lemma one_succ : 1 = N.succ 0. Proof. lia. Qed.
Lemma pos_pred_spec : forall p : positive, Pos.pred_N p = N.pred (N.pos p). Proof. lia. Qed.
Lemma pos_pred_succ : forall n : N, Pos.pred_N (N.succ_pos n) = n. Proof. lia. Qed.
Lemma pred_0 : N.pred 0 = 0. Proof. lia. Qed.
Lemma pred_inj : forall n m : N, n <> 0 -> m <> 0 -> N.pred n = N.pred m -> n = m. Proof. lia. Qed.
Lemma pred_le_mono : forall n m : N, n <= m -> N.pred n <= N.pred m. Proof. lia. Qed.
Lemma pred_lt_mono : forall n m : N, n <> 0 -> n < m <-> N.pred n < N.pred m. Proof. lia. Qed.
Lemma pred_succ : forall n : N, N.pred (N.succ n) = n. Proof. lia. Qed.
Lemma succ_0_discr : forall n : N, N.succ n <> 0. Proof. lia. Qed.
Lemma succ_inj : forall n1 n2 : N, N.succ n1 = N.succ n2 -> n1 = n2. Proof. lia. Qed.
Lemma succ_inj_wd : forall n1 n2 : N, N.succ n1 = N.succ n2 <-> n1 = n2. Proof. lia. Qed.
Lemma succ_inj_wd_neg : forall n m : N, N.succ n <> N.succ m <-> n <> m. Proof. lia. Qed.
Lemma succ_le_mono : forall n m : N, n <= m <-> N.succ n <= N.succ m. Proof. lia. Qed.
Lemma succ_lt_mono : forall n m : N, n < m <-> N.succ n < N.succ m. Proof. lia. Qed.
Lemma succ_pos_pred : forall p : positive, N.succ (Pos.pred_N p) = N.pos p. Proof. lia. Qed.
Lemma succ_pos_spec : forall n : N, N.pos (N.succ_pos n) = N.succ n. Proof. lia. Qed.
Lemma succ_pred : forall n : N, n <> 0 -> N.succ (N.pred n) = n. Proof. lia. Qed.
Lemma succ_pred_pos : forall n : N, 0 < n -> N.succ (N.pred n) = n. Proof. lia. Qed.
Lemma two_succ : 2 = N.succ 1. Proof. lia. Qed.

(** * Sums and differences *)

Lemma add_0_l : forall n : N, 0 + n = n. Proof. lia. Qed.
Lemma add_0_r : forall n : N, n + 0 = n. Proof. lia. Qed.
Lemma add_1_l : forall n : N, 1 + n = N.succ n. Proof. lia. Qed.
Lemma add_1_r : forall n : N, n + 1 = N.succ n. Proof. lia. Qed.
Lemma add_assoc : forall n m p : N, n + (m + p) = n + m + p. Proof. lia. Qed.
Lemma add_cancel_l : forall n m p : N, p + n = p + m <-> n = m. Proof. lia. Qed.
Lemma add_cancel_r : forall n m p : N, n + p = m + p <-> n = m. Proof. lia. Qed.
Lemma add_comm : forall n m : N, n + m = m + n. Proof. lia. Qed.
Lemma add_le_cases : forall n m p q : N, n + m <= p + q -> n <= p \/ m <= q. Proof. lia. Qed.
Lemma add_le_lt_mono : forall n m p q : N, n <= m -> p < q -> n + p < m + q. Proof. lia. Qed.
Lemma add_le_mono : forall n m p q : N, n <= m -> p <= q -> n + p <= m + q. Proof. lia. Qed.
Lemma add_le_mono_l : forall n m p : N, n <= m <-> p + n <= p + m. Proof. lia. Qed.
Lemma add_le_mono_r : forall n m p : N, n <= m <-> n + p <= m + p. Proof. lia. Qed.
Lemma add_lt_cases : forall n m p q : N, n + m < p + q -> n < p \/ m < q. Proof. lia. Qed.
Lemma add_lt_le_mono : forall n m p q : N, n < m -> p <= q -> n + p < m + q. Proof. lia. Qed.
Lemma add_lt_mono : forall n m p q : N, n < m -> p < q -> n + p < m + q. Proof. lia. Qed.
Lemma add_lt_mono_l : forall n m p : N, n < m <-> p + n < p + m. Proof. lia. Qed.
Lemma add_lt_mono_r : forall n m p : N, n < m <-> n + p < m + p. Proof. lia. Qed.
Lemma add_neg_cases : forall n m : N, n + m < 0 -> n < 0 \/ m < 0. Proof. lia. Qed.
Lemma add_nonneg_cases : forall n m : N, 0 <= n + m -> 0 <= n \/ 0 <= m. Proof. lia. Qed.
Lemma add_nonneg_nonneg : forall n m : N, 0 <= n -> 0 <= m -> 0 <= n + m. Proof. lia. Qed.
Lemma add_nonneg_pos : forall n m : N, 0 <= n -> 0 < m -> 0 < n + m. Proof. lia. Qed.
Lemma add_nonpos_cases : forall n m : N, n + m <= 0 -> n <= 0 \/ m <= 0. Proof. lia. Qed.
Lemma add_pos_cases : forall n m : N, 0 < n + m -> 0 < n \/ 0 < m. Proof. lia. Qed.
Lemma add_pos_l : forall n m : N, 0 < n -> 0 < n + m. Proof. lia. Qed.
Lemma add_pos_nonneg : forall n m : N, 0 < n -> 0 <= m -> 0 < n + m. Proof. lia. Qed.
Lemma add_pos_pos : forall n m : N, 0 < n -> 0 < m -> 0 < n + m. Proof. lia. Qed.
Lemma add_pos_r : forall n m : N, 0 < m -> 0 < n + m. Proof. lia. Qed.
Lemma add_pred_l : forall n m : N, n <> 0 -> N.pred n + m = N.pred (n + m). Proof. lia. Qed.
Lemma add_pred_r : forall n m : N, m <> 0 -> n + N.pred m = N.pred (n + m). Proof. lia. Qed.
Lemma add_shuffle0 : forall n m p : N, n + m + p = n + p + m. Proof. lia. Qed.
Lemma add_shuffle1 : forall n m p q : N, n + m + (p + q) = n + p + (m + q). Proof. lia. Qed.
Lemma add_shuffle2 : forall n m p q : N, n + m + (p + q) = n + q + (m + p). Proof. lia. Qed.
Lemma add_shuffle3 : forall n m p : N, n + (m + p) = m + (n + p). Proof. lia. Qed.
Lemma add_sub : forall n m : N, n + m - m = n. Proof. lia. Qed.
Lemma add_sub_assoc : forall n m p : N, p <= m -> n + (m - p) = n + m - p. Proof. lia. Qed.
Lemma add_sub_eq_l : forall n m p : N, m + p = n -> n - m = p. Proof. lia. Qed.
Lemma add_sub_eq_nz : forall n m p : N, p <> 0 -> n - m = p -> m + p = n. Proof. lia. Qed.
Lemma add_sub_eq_r : forall n m p : N, m + p = n -> n - p = m. Proof. lia. Qed.
Lemma add_sub_swap : forall n m p : N, p <= n -> n + m - p = n - p + m. Proof. lia. Qed.
Lemma add_succ_comm : forall n m : N, N.succ n + m = n + N.succ m. Proof. lia. Qed.
Lemma add_succ_l : forall n m : N, N.succ n + m = N.succ (n + m). Proof. lia. Qed.
Lemma add_succ_r : forall n m : N, n + N.succ m = N.succ (n + m). Proof. lia. Qed.
Lemma eq_add_0 : forall n m : N, n + m = 0 <-> n = 0 /\ m = 0. Proof. lia. Qed.
Lemma eq_add_1 : forall n m : N, n + m = 1 -> n = 1 /\ m = 0 \/ n = 0 /\ m = 1. Proof. lia. Qed.
Lemma le_add_l : forall n m : N, n <= m + n. Proof. lia. Qed.
Lemma le_add_le_sub_l : forall n m p : N, n + p <= m -> p <= m - n. Proof. lia. Qed.
Lemma le_add_le_sub_r : forall n m p : N, n + p <= m -> n <= m - p. Proof. lia. Qed.
Lemma le_add_r : forall n m : N, n <= n + m. Proof. lia. Qed.
Lemma le_le_add_le : forall n m p q : N, n <= m -> p + m <= q + n -> p <= q. Proof. lia. Qed.
Lemma le_lt_add_lt : forall n m p q : N, n <= m -> p + m < q + n -> p < q. Proof. lia. Qed.
Lemma le_sub_l : forall n m : N, n - m <= n. Proof. lia. Qed.
Lemma le_sub_le_add_l : forall n m p : N, n - m <= p <-> n <= m + p. Proof. lia. Qed.
Lemma le_sub_le_add_r : forall n m p : N, n - p <= m <-> n <= m + p. Proof. lia. Qed.
Lemma lt_add_lt_sub_l : forall n m p : N, n + p < m <-> p < m - n. Proof. lia. Qed.
Lemma lt_add_lt_sub_r : forall n m p : N, n + p < m <-> n < m - p. Proof. lia. Qed.
Lemma lt_add_pos_l : forall n m : N, 0 < n -> m < n + m. Proof. lia. Qed.
Lemma lt_add_pos_r : forall n m : N, 0 < n -> m < m + n. Proof. lia. Qed.
Lemma lt_le_add_lt : forall n m p q : N, n < m -> p + m <= q + n -> p < q. Proof. lia. Qed.
Lemma lt_lt_add_l : forall n m p : N, n < m -> n < p + m. Proof. lia. Qed.
Lemma lt_lt_add_r : forall n m p : N, n < m -> n < m + p. Proof. lia. Qed.
Lemma lt_sub_lt_add_l : forall n m p : N, n - m < p -> n < m + p. Proof. lia. Qed.
Lemma lt_sub_lt_add_r : forall n m p : N, n - p < m -> n < m + p. Proof. lia. Qed.
Lemma pred_sub : forall n : N, N.pred n = n - 1. Proof. lia. Qed.
Lemma sub_0_l : forall n : N, 0 - n = 0. Proof. lia. Qed.
Lemma sub_0_le : forall n m : N, n - m = 0 <-> n <= m. Proof. lia. Qed.
Lemma sub_0_r : forall n : N, n - 0 = n. Proof. lia. Qed.
Lemma sub_1_r : forall n : N, n - 1 = N.pred n. Proof. lia. Qed.
Lemma sub_add : forall n m : N, n <= m -> m - n + n = m. Proof. lia. Qed.
Lemma sub_add_distr : forall n m p : N, n - (m + p) = n - m - p. Proof. lia. Qed.
Lemma sub_add_le : forall n m : N, n <= n - m + m. Proof. lia. Qed.
Lemma sub_diag : forall n : N, n - n = 0. Proof. lia. Qed.
Lemma sub_gt : forall n m : N, m < n -> n - m <> 0. Proof. lia. Qed.
Lemma sub_le_mono_l : forall n m p : N, n <= m -> p - m <= p - n. Proof. lia. Qed.
Lemma sub_le_mono_r : forall n m p : N, n <= m -> n - p <= m - p. Proof. lia. Qed.
Lemma sub_lt : forall n m : N, m <= n -> 0 < m -> n - m < n. Proof. lia. Qed.
Lemma sub_succ : forall n m : N, N.succ n - N.succ m = n - m. Proof. lia. Qed.
Lemma sub_succ_l : forall n m : N, n <= m -> N.succ m - n = N.succ (m - n). Proof. lia. Qed.
Lemma sub_succ_r : forall n m : N, n - N.succ m = N.pred (n - m). Proof. lia. Qed.
Lemma succ_add_discr : forall n m : N, m <> N.succ (n + m). Proof. lia. Qed.

(** * Products *)

Lemma add_square_le : forall a b : N, 0 <= a -> 0 <= b -> a * a + b * b <= (a + b) * (a + b).
Proof. lia. Qed.
Lemma double_above : forall n m : N, n < m -> 2 * n + 1 < 2 * m. Proof. lia. Qed.
Lemma double_below : forall n m : N, n <= m -> 2 * n < 2 * m + 1. Proof. lia. Qed.
Lemma eq_mul_0 : forall n m : N, n * m = 0 <-> n = 0 \/ m = 0. Proof. lia. Qed.
Lemma eq_mul_0_l : forall n m : N, n * m = 0 -> m <> 0 -> n = 0. Proof. lia. Qed.
Lemma eq_mul_0_r : forall n m : N, n * m = 0 -> n <> 0 -> m = 0. Proof. lia. Qed.
Lemma eq_mul_1 : forall n m : N, n * m = 1 <-> n = 1 /\ m = 1.
Proof. intros n m. generalize (product_sign (Z.of_N n) (Z.of_N m)). lia. Qed.
Lemma eq_mul_1_nonneg : forall n m : N, 0 <= n -> n * m = 1 -> n = 1 /\ m = 1.
Proof. intros n m. generalize (product_sign (Z.of_N n) (Z.of_N m)). lia. Qed.
Lemma eq_mul_1_nonneg' : forall n m : N, 0 <= m -> n * m = 1 -> n = 1 /\ m = 1.
Proof. intros n m. generalize (product_sign (Z.of_N n) (Z.of_N m)). lia. Qed.
Lemma eq_square_0 : forall n : N, n * n = 0 <-> n = 0. Proof. lia. Qed.
Lemma lt_0_mul : forall n m : N, 0 < n * m <-> 0 < n /\ 0 < m \/ m < 0 /\ n < 0. Proof. lia. Qed.
Lemma lt_0_mul' : forall n m : N, 0 < n * m <-> 0 < n /\ 0 < m. Proof. lia. Qed.
Lemma lt_1_mul_pos : forall n m : N, 1 < n -> 0 < m -> 1 < n * m. Proof. lia. Qed.
Lemma mul_0_l : forall n : N, 0 * n = 0. Proof. lia. Qed.
Lemma mul_0_r : forall n : N, n * 0 = 0. Proof. lia. Qed.
Lemma mul_1_l : forall n : N, 1 * n = n. Proof. lia. Qed.
Lemma mul_1_r : forall n : N, n * 1 = n. Proof. lia. Qed.
Lemma mul_2_mono_l : forall n m : N, n < m -> 1 + 2 * n < 2 * m. Proof. lia. Qed.
Lemma mul_add_distr_l : forall n m p : N, n * (m + p) = n * m + n * p. Proof. lia. Qed.
Lemma mul_add_distr_r : forall n m p : N, (n + m) * p = n * p + m * p. Proof. lia. Qed.
Lemma mul_assoc : forall n m p : N, n * (m * p) = n * m * p. Proof. lia. Qed.
Lemma mul_cancel_l : forall n m p : N, p <> 0 -> p * n = p * m <-> n = m.
Proof. intros n m p. generalize (product_sign (Z.of_N p) (Z.of_N n - Z.of_N m)). lia. Qed.
Lemma mul_cancel_r : forall n m p : N, p <> 0 -> n * p = m * p <-> n = m.
Proof. intros n m p. generalize (product_sign (Z.of_N p) (Z.of_N n - Z.of_N m)). lia. Qed.
Lemma mul_comm : forall n m : N, n * m = m * n. Proof. lia. Qed.
Lemma mul_eq_0 : forall n m : N, n * m = 0 <-> n = 0 \/ m = 0. Proof. lia. Qed.
Lemma mul_eq_0_l : forall n m : N, n * m = 0 -> m <> 0 -> n = 0. Proof. lia. Qed.
Lemma mul_eq_0_r : forall n m : N, n * m = 0 -> n <> 0 -> m = 0. Proof. lia. Qed.
Lemma mul_eq_1 : forall n m : N, n * m = 1 <-> n = 1 /\ m = 1.
Proof. intros n m. generalize (product_sign (Z.of_N n) (Z.of_N m)). lia. Qed.
Lemma mul_id_l : forall n m : N, m <> 0 -> n * m = m <-> n = 1.
Proof. intros n m. generalize (product_sign (Z.of_N m) (Z.of_N n - 1)). lia. Qed.
Lemma mul_id_r : forall n m : N, n <> 0 -> n * m = n <-> m = 1.
Proof. intros n m. generalize (product_sign (Z.of_N n) (Z.of_N m - 1)). lia. Qed.
Lemma mul_le_mono_l : forall n m p : N, n <= m -> p * n <= p * m.
Proof. intros n m p. generalize (product_sign (Z.of_N p) (Z.of_N n - Z.of_N m)). lia. Qed.
Lemma mul_le_mono_neg_l : forall n m p : N, p < 0 -> n <= m <-> p * m <= p * n. Proof. lia. Qed.
Lemma mul_le_mono_neg_r : forall n m p : N, p < 0 -> n <= m <-> m * p <= n * p. Proof. lia. Qed.
Lemma mul_le_mono_nonneg_l : forall n m p : N, 0 <= p -> n <= m -> p * n <= p * m.
Proof. intros n m p. generalize (product_sign (Z.of_N p) (Z.of_N n - Z.of_N m)). lia. Qed.
Lemma mul_le_mono_nonneg_r : forall n m p : N, 0 <= p -> n <= m -> n * p <= m * p.
Proof. intros n m p. generalize (product_sign (Z.of_N p) (Z.of_N n - Z.of_N m)). lia. Qed.
Lemma mul_le_mono_nonpos_l : forall n m p : N, p <= 0 -> n <= m -> p * m <= p * n. Proof. lia. Qed.
Lemma mul_le_mono_nonpos_r : forall n m p : N, p <= 0 -> n <= m -> m * p <= n * p. Proof. lia. Qed.
Lemma mul_le_mono_pos_l : forall n m p : N, 0 < p -> n <= m <-> p * n <= p * m.
Proof. intros n m p. generalize (product_sign (Z.of_N p) (Z.of_N n - Z.of_N m)). lia. Qed.
Lemma mul_le_mono_pos_r : forall n m p : N, 0 < p -> n <= m <-> n * p <= m * p.
Proof. intros n m p. generalize (product_sign (Z.of_N p) (Z.of_N n - Z.of_N m)). lia. Qed.
Lemma mul_le_mono_r : forall n m p : N, n <= m -> n * p <= m * p.
Proof. intros n m p. generalize (product_sign (Z.of_N p) (Z.of_N n - Z.of_N m)). lia. Qed.
Lemma mul_lt_mono_neg_l : forall p n m : N, p < 0 -> n < m <-> p * m < p * n. Proof. lia. Qed.
Lemma mul_lt_mono_neg_r : forall p n m : N, p < 0 -> n < m <-> m * p < n * p. Proof. lia. Qed.
Lemma mul_lt_mono_pos_l : forall p n m : N, 0 < p -> n < m <-> p * n < p * m.
Proof. intros p n m. generalize (product_sign (Z.of_N p) (Z.of_N n - Z.of_N m)). lia. Qed.
Lemma mul_lt_mono_pos_r : forall p n m : N, 0 < p -> n < m <-> n * p < m * p.
Proof. intros p n m. generalize (product_sign (Z.of_N p) (Z.of_N n - Z.of_N m)). lia. Qed.
Lemma mul_lt_pred : forall p q n m : N, N.succ p = q -> p * n < p * m <-> q * n + m < q * m + n.
Proof. lia. Qed.
Lemma mul_neg_neg : forall n m : N, n < 0 -> m < 0 -> 0 < n * m. Proof. lia. Qed.
Lemma mul_neg_pos : forall n m : N, n < 0 -> 0 < m -> n * m < 0. Proof. lia. Qed.
Lemma mul_nonneg_cancel_l : forall n m : N, 0 < n -> 0 <= n * m <-> 0 <= m. Proof. lia. Qed.
Lemma mul_nonneg_cancel_r : forall n m : N, 0 < m -> 0 <= n * m <-> 0 <= n. Proof. lia. Qed.
Lemma mul_nonneg_nonneg : forall n m : N, 0 <= n -> 0 <= m -> 0 <= n * m. Proof. lia. Qed.
Lemma mul_pos_cancel_l : forall n m : N, 0 < n -> 0 < n * m <-> 0 < m. Proof. lia. Qed.
Lemma mul_pos_cancel_r : forall n m : N, 0 < m -> 0 < n * m <-> 0 < n. Proof. lia. Qed.
Lemma mul_pos_neg : forall n m : N, 0 < n -> m < 0 -> n * m < 0. Proof. lia. Qed.
Lemma mul_pos_pos : forall n m : N, 0 < n -> 0 < m -> 0 < n * m. Proof. lia. Qed.
Lemma mul_pred_r : forall n m : N, n * N.pred m = n * m - n.
Proof. intros n m. generalize (product_sign (Z.of_N n) (Z.of_N m - 1)). lia. Qed.
Lemma mul_shuffle0 : forall n m p : N, n * m * p = n * p * m. Proof. lia. Qed.
Lemma mul_shuffle1 : forall n m p q : N, n * m * (p * q) = n * p * (m * q). Proof. lia. Qed.
Lemma mul_shuffle2 : forall n m p q : N, n * m * (p * q) = n * q * (m * p). Proof. lia. Qed.
Lemma mul_shuffle3 : forall n m p : N, n * (m * p) = m * (n * p). Proof. lia. Qed.
Lemma mul_sub_distr_l : forall n m p : N, p * (n - m) = p * n - p * m.
Proof. intros n m p. generalize (product_sign (Z.of_N p) (Z.of_N n - Z.of_N m)). lia. Qed.
Lemma mul_sub_distr_r : forall n m p : N, (n - m) * p = n * p - m * p.
Proof. intros n m p. generalize (product_sign (Z.of_N p) (Z.of_N n - Z.of_N m)). lia. Qed.
Lemma mul_succ_l : forall n m : N, N.succ n * m = n * m + m. Proof. lia. Qed.
Lemma mul_succ_r : forall n m : N, n * N.succ m = n * m + n. Proof. lia. Qed.
Lemma neq_mul_0 : forall n m : N, n <> 0 /\ m <> 0 <-> n * m <> 0. Proof. lia. Qed.
Lemma square_nonneg : forall a : N, 0 <= a * a. Proof. lia. Qed.

(** * Minimum and maximum *)

Lemma add_max_distr_l : forall n m p : N, N.max (p + n) (p + m) = p + N.max n m. Proof. lia. Qed.
Lemma add_max_distr_r : forall n m p : N, N.max (n + p) (m + p) = N.max n m + p. Proof. lia. Qed.
Lemma add_min_distr_l : forall n m p : N, N.min (p + n) (p + m) = p + N.min n m. Proof. lia. Qed.
Lemma add_min_distr_r : forall n m p : N, N.min (n + p) (m + p) = N.min n m + p. Proof. lia. Qed.
Lemma le_max_l : forall n m : N, n <= N.max n m. Proof. lia. Qed.
Lemma le_max_r : forall n m : N, m <= N.max n m. Proof. lia. Qed.
Lemma le_min_l : forall n m : N, N.min n m <= n. Proof. lia. Qed.
Lemma le_min_r : forall n m : N, N.min n m <= m. Proof. lia. Qed.
Lemma max_0_l : forall n : N, N.max 0 n = n. Proof. lia. Qed.
Lemma max_0_r : forall n : N, N.max n 0 = n. Proof. lia. Qed.
Lemma max_assoc : forall m n p : N, N.max m (N.max n p) = N.max (N.max m n) p. Proof. lia. Qed.
Lemma max_comm : forall n m : N, N.max n m = N.max m n. Proof. lia. Qed.
Lemma max_id : forall n : N, N.max n n = n. Proof. lia. Qed.
Lemma max_l : forall n m : N, m <= n -> N.max n m = n. Proof. lia. Qed.
Lemma max_l_iff : forall n m : N, N.max n m = n <-> m <= n. Proof. lia. Qed.
Lemma max_le : forall n m p : N, p <= N.max n m -> p <= n \/ p <= m. Proof. lia. Qed.
Lemma max_le_compat : forall n m p q : N, n <= m -> p <= q -> N.max n p <= N.max m q.
Proof. lia. Qed.
Lemma max_le_compat_l : forall n m p : N, n <= m -> N.max p n <= N.max p m. Proof. lia. Qed.
Lemma max_le_compat_r : forall n m p : N, n <= m -> N.max n p <= N.max m p. Proof. lia. Qed.
Lemma max_le_iff : forall n m p : N, p <= N.max n m <-> p <= n \/ p <= m. Proof. lia. Qed.
Lemma max_lt_iff : forall n m p : N, p < N.max n m <-> p < n \/ p < m. Proof. lia. Qed.
Lemma max_lub : forall n m p : N, n <= p -> m <= p -> N.max n m <= p. Proof. lia. Qed.
Lemma max_lub_iff : forall n m p : N, N.max n m <= p <-> n <= p /\ m <= p. Proof. lia. Qed.
Lemma max_lub_l : forall n m p : N, N.max n m <= p -> n <= p. Proof. lia. Qed.
Lemma max_lub_lt : forall n m p : N, n < p -> m < p -> N.max n m < p. Proof. lia. Qed.
Lemma max_lub_lt_iff : forall n m p : N, N.max n m < p <-> n < p /\ m < p. Proof. lia. Qed.
Lemma max_lub_r : forall n m p : N, N.max n m <= p -> m <= p. Proof. lia. Qed.
Lemma max_min_absorption : forall n m : N, N.min n (N.max n m) = n. Proof. lia. Qed.
Lemma max_min_disassoc : forall n m p : N, N.min n (N.max m p) <= N.max (N.min n m) p.
Proof. lia. Qed.
Lemma max_min_distr : forall n m p : N, N.max n (N.min m p) = N.min (N.max n m) (N.max n p).
Proof. lia. Qed.
Lemma max_min_modular :
  forall n m p : N, N.max n (N.min m (N.max n p)) = N.min (N.max n m) (N.max n p).
Proof. lia. Qed.
Lemma max_r : forall n m : N, n <= m -> N.max n m = m. Proof. lia. Qed.
Lemma max_r_iff : forall n m : N, N.max n m = m <-> n <= m. Proof. lia. Qed.
Lemma max_spec : forall n m : N, n < m /\ N.max n m = m \/ m <= n /\ N.max n m = n. Proof. lia. Qed.
Lemma max_spec_le : forall n m : N, n <= m /\ N.max n m = m \/ m <= n /\ N.max n m = n.
Proof. lia. Qed.
Lemma max_unicity : forall n m p : N, n < m /\ p = m \/ m <= n /\ p = n -> p = N.max n m.
Proof. lia. Qed.
Lemma min_0_l : forall n : N, N.min 0 n = 0. Proof. lia. Qed.
Lemma min_0_r : forall n : N, N.min n 0 = 0. Proof. lia. Qed.
Lemma min_assoc : forall m n p : N, N.min m (N.min n p) = N.min (N.min m n) p. Proof. lia. Qed.
Lemma min_comm : forall n m : N, N.min n m = N.min m n. Proof. lia. Qed.
Lemma min_glb : forall n m p : N, p <= n -> p <= m -> p <= N.min n m. Proof. lia. Qed.
Lemma min_glb_iff : forall n m p : N, p <= N.min n m <-> p <= n /\ p <= m. Proof. lia. Qed.
Lemma min_glb_l : forall n m p : N, p <= N.min n m -> p <= n. Proof. lia. Qed.
Lemma min_glb_lt : forall n m p : N, p < n -> p < m -> p < N.min n m. Proof. lia. Qed.
Lemma min_glb_lt_iff : forall n m p : N, p < N.min n m <-> p < n /\ p < m. Proof. lia. Qed.
Lemma min_glb_r : forall n m p : N, p <= N.min n m -> p <= m. Proof. lia. Qed.
Lemma min_id : forall n : N, N.min n n = n. Proof. lia. Qed.
Lemma min_l : forall n m : N, n <= m -> N.min n m = n. Proof. lia. Qed.
Lemma min_l_iff : forall n m : N, N.min n m = n <-> n <= m. Proof. lia. Qed.
Lemma min_le : forall n m p : N, N.min n m <= p -> n <= p \/ m <= p. Proof. lia. Qed.
Lemma min_le_compat : forall n m p q : N, n <= m -> p <= q -> N.min n p <= N.min m q.
Proof. lia. Qed.
Lemma min_le_compat_l : forall n m p : N, n <= m -> N.min p n <= N.min p m. Proof. lia. Qed.
Lemma min_le_compat_r : forall n m p : N, n <= m -> N.min n p <= N.min m p. Proof. lia. Qed.
Lemma min_le_iff : forall n m p : N, N.min n m <= p <-> n <= p \/ m <= p. Proof. lia. Qed.
Lemma min_lt_iff : forall n m p : N, N.min n m < p <-> n < p \/ m < p. Proof. lia. Qed.
Lemma min_max_absorption : forall n m : N, N.max n (N.min n m) = n. Proof. lia. Qed.
Lemma min_max_distr : forall n m p : N, N.min n (N.max m p) = N.max (N.min n m) (N.min n p).
Proof. lia. Qed.
Lemma min_max_modular :
  forall n m p : N, N.min n (N.max m (N.min n p)) = N.max (N.min n m) (N.min n p).
Proof. lia. Qed.
Lemma min_r : forall n m : N, m <= n -> N.min n m = m. Proof. lia. Qed.
Lemma min_r_iff : forall n m : N, N.min n m = m <-> m <= n. Proof. lia. Qed.
Lemma min_spec : forall n m : N, n < m /\ N.min n m = n \/ m <= n /\ N.min n m = m. Proof. lia. Qed.
Lemma min_spec_le : forall n m : N, n <= m /\ N.min n m = n \/ m <= n /\ N.min n m = m.
Proof. lia. Qed.
Lemma min_unicity : forall n m p : N, n < m /\ p = n \/ m <= n /\ p = m -> p = N.min n m.
Proof. lia. Qed.
Lemma mul_max_distr_l : forall n m p : N, N.max (p * n) (p * m) = p * N.max n m.
Proof. intros n m p. generalize (product_sign (Z.of_N p) (Z.of_N n - Z.of_N m)). lia. Qed.
Lemma mul_max_distr_r : forall n m p : N, N.max (n * p) (m * p) = N.max n m * p.
Proof. intros n m p. generalize (product_sign (Z.of_N p) (Z.of_N n - Z.of_N m)). lia. Qed.
Lemma mul_min_distr_l : forall n m p : N, N.min (p * n) (p * m) = p * N.min n m.
Proof. intros n m p. generalize (product_sign (Z.of_N p) (Z.of_N n - Z.of_N m)). lia. Qed.
Lemma mul_min_distr_r : forall n m p : N, N.min (n * p) (m * p) = N.min n m * p.
Proof. intros n m p. generalize (product_sign (Z.of_N p) (Z.of_N n - Z.of_N m)). lia. Qed.
Lemma sub_max_distr_l : forall n m p : N, N.max (p - n) (p - m) = p - N.min n m. Proof. lia. Qed.
Lemma sub_max_distr_r : forall n m p : N, N.max (n - p) (m - p) = N.max n m - p. Proof. lia. Qed.
Lemma sub_min_distr_l : forall n m p : N, N.min (p - n) (p - m) = p - N.max n m. Proof. lia. Qed.
Lemma sub_min_distr_r : forall n m p : N, N.min (n - p) (m - p) = N.min n m - p. Proof. lia. Qed.
Lemma succ_max_distr : forall n m : N, N.succ (N.max n m) = N.max (N.succ n) (N.succ m).
Proof. lia. Qed.
Lemma succ_min_distr : forall n m : N, N.succ (N.min n m) = N.min (N.succ n) (N.succ m).
Proof. lia. Qed.

(** * Boolean tests and comparison *)

Lemma compare_0_r : forall n : N, (n ?= 0) <> Lt. Proof. intros n. by_tests. Qed.
Lemma compare_antisym : forall n m : N, (m ?= n) = CompOpp (n ?= m).
Proof. intros n m. by_tests. Qed.
Lemma compare_eq : forall x y : N, (x ?= y) = Eq -> x = y. Proof. intros x y. by_tests. Qed.
Lemma compare_eq_iff : forall n m : N, (n ?= m) = Eq <-> n = m. Proof. intros n m. by_tests. Qed.
Lemma compare_ge_iff : forall x y : N, (x ?= y) <> Lt <-> y <= x. Proof. intros x y. by_tests. Qed.
Lemma compare_gt_iff : forall x y : N, (x ?= y) = Gt <-> y < x. Proof. intros x y. by_tests. Qed.
Lemma compare_le_iff : forall n m : N, (n ?= m) <> Gt <-> n <= m. Proof. reflexivity. Qed.
Lemma compare_lt_iff : forall n m : N, (n ?= m) = Lt <-> n < m. Proof. reflexivity. Qed.
Lemma compare_nge_iff : forall x y : N, (x ?= y) = Lt <-> ~ y <= x.
Proof. intros x y. by_tests. Qed.
Lemma compare_ngt_iff : forall x y : N, (x ?= y) <> Gt <-> ~ y < x.
Proof. intros x y. by_tests. Qed.
Lemma compare_nle_iff : forall x y : N, (x ?= y) = Gt <-> ~ x <= y.
Proof. intros x y. by_tests. Qed.
Lemma compare_nlt_iff : forall x y : N, (x ?= y) <> Lt <-> ~ x < y. Proof. reflexivity. Qed.
Lemma compare_refl : forall x : N, (x ?= x) = Eq. Proof. intros x. by_tests. Qed.
Lemma compare_spec : forall x y : N, CompareSpec (x = y) (x < y) (y < x) (x ?= y).
Proof. intros x y. by_tests. Qed.
Lemma eqb_eq : forall n m : N, (n =? m) = true <-> n = m. Proof. intros n m. by_tests. Qed.
Lemma eqb_neq : forall x y : N, (x =? y) = false <-> x <> y. Proof. intros x y. by_tests. Qed.
Lemma eqb_refl : forall x : N, (x =? x) = true. Proof. intros x. by_tests. Qed.
Lemma eqb_spec : forall x y : N, reflect (x = y) (x =? y). Proof. intros x y. by_tests. Qed.
Lemma eqb_sym : forall x y : N, (x =? y) = (y =? x). Proof. intros x y. by_tests. Qed.
Lemma leb_antisym : forall x y : N, (y <=? x) = negb (x <? y). Proof. intros x y. by_tests. Qed.
Lemma leb_gt : forall x y : N, (x <=? y) = false <-> y < x. Proof. intros x y. by_tests. Qed.
Lemma leb_le : forall n m : N, (n <=? m) = true <-> n <= m. Proof. intros n m. by_tests. Qed.
Lemma leb_nle : forall x y : N, (x <=? y) = false <-> ~ x <= y. Proof. intros x y. by_tests. Qed.
Lemma leb_refl : forall x : N, (x <=? x) = true. Proof. intros x. by_tests. Qed.
Lemma leb_spec : forall x y : N, BoolSpec (x <= y) (y < x) (x <=? y).
Proof. intros x y. by_tests. Qed.
Lemma leb_spec0 : forall x y : N, reflect (x <= y) (x <=? y). Proof. intros x y. by_tests. Qed.
Lemma ltb_antisym : forall x y : N, (y <? x) = negb (x <=? y). Proof. intros x y. by_tests. Qed.
Lemma ltb_ge : forall x y : N, (x <? y) = false <-> y <= x. Proof. intros x y. by_tests. Qed.
Lemma ltb_irrefl : forall x : N, (x <? x) = false. Proof. intros x. by_tests. Qed.
Lemma ltb_lt : forall n m : N, (n <? m) = true <-> n < m. Proof. intros n m. by_tests. Qed.
Lemma ltb_nlt : forall x y : N, (x <? y) = false <-> ~ x < y. Proof. intros x y. by_tests. Qed.
Lemma ltb_spec : forall x y : N, BoolSpec (x < y) (y <= x) (x <? y).
Proof. intros x y. by_tests. Qed.
Lemma ltb_spec0 : forall x y : N, reflect (x < y) (x <? y). Proof. intros x y. by_tests. Qed.

(** * Parity and digits *)

Lemma bits_0 : forall n : N, N.testbit 0 n = false. Proof. reflexivity. Qed.
Lemma div2_double : forall n : N, N.div2 (N.double n) = n.
Proof. intros n. destruct n; reflexivity. Qed.
Lemma div2_odd : forall a : N, a = 2 * N.div2 a + N.b2n (N.odd a). Proof. intros a. by_parity. Qed.
Lemma div2_spec : forall a : N, N.div2 a = N.shiftr a 1. Proof. reflexivity. Qed.
Lemma div2_succ_double : forall n : N, N.div2 (N.succ_double n) = n.
Proof. intros n. destruct n; reflexivity. Qed.
Lemma double_add : forall n m : N, N.double (n + m) = N.double n + N.double m. Proof. lia. Qed.
Lemma double_inj : forall n m : N, N.double n = N.double m -> n = m. Proof. lia. Qed.
Lemma double_le_mono : forall n m : N, n <= m -> N.double n <= N.double m. Proof. lia. Qed.
Lemma double_lt_mono : forall n m : N, n < m -> N.double n < N.double m. Proof. lia. Qed.
Lemma double_mul : forall n m : N, N.double (n * m) = N.double n * m. Proof. lia. Qed.
Lemma double_spec : forall n : N, N.double n = 2 * n. Proof. lia. Qed.
Lemma even_0 : N.even 0 = true. Proof. reflexivity. Qed.
Lemma even_1 : N.even 1 = false. Proof. reflexivity. Qed.
Lemma even_2 : N.even 2 = true. Proof. reflexivity. Qed.
Lemma even_add : forall n m : N, N.even (n + m) = Bool.eqb (N.even n) (N.even m).
Proof. intros n m. by_parity. Qed.
Lemma even_add_mul_2 : forall n m : N, N.even (n + 2 * m) = N.even n.
Proof. intros n m. by_parity. Qed.
Lemma even_mul : forall n m : N, N.even (n * m) = (N.even n || N.even m)%bool.
Proof. intros n m. by_parity. Qed.
Lemma even_pred : forall n : N, n <> 0 -> N.even (N.pred n) = N.odd n.
Proof. intros n. by_parity. Qed.
Lemma even_sub : forall n m : N, m <= n -> N.even (n - m) = Bool.eqb (N.even n) (N.even m).
Proof. intros n m. by_parity. Qed.
Lemma even_succ : forall n : N, N.even (N.succ n) = N.odd n. Proof. intros n. by_parity. Qed.
Lemma even_succ_succ : forall n : N, N.even (N.succ (N.succ n)) = N.even n.
Proof. intros n. by_parity. Qed.
Lemma land_0_l : forall a : N, N.land 0 a = 0. Proof. reflexivity. Qed.
Lemma land_0_r : forall a : N, N.land a 0 = 0. Proof. intros a. destruct a; reflexivity. Qed.
Lemma ldiff_0_l : forall a : N, N.ldiff 0 a = 0. Proof. reflexivity. Qed.
Lemma ldiff_0_r : forall a : N, N.ldiff a 0 = a. Proof. intros a. destruct a; reflexivity. Qed.
Lemma log2_1 : N.log2 1 = 0. Proof. reflexivity. Qed.
Lemma log2_2 : N.log2 2 = 1. Proof. reflexivity. Qed.
Lemma log2_nonneg : forall a : N, 0 <= N.log2 a. Proof. lia. Qed.
Lemma lor_0_l : forall a : N, N.lor 0 a = a. Proof. reflexivity. Qed.
Lemma lor_0_r : forall a : N, N.lor a 0 = a. Proof. intros a. destruct a; reflexivity. Qed.
Lemma lxor_0_l : forall a : N, N.lxor 0 a = a. Proof. reflexivity. Qed.
Lemma lxor_0_r : forall a : N, N.lxor a 0 = a. Proof. intros a. destruct a; reflexivity. Qed.
Lemma negb_even : forall n : N, negb (N.even n) = N.odd n. Proof. reflexivity. Qed.
Lemma negb_odd : forall n : N, negb (N.odd n) = N.even n. Proof. intros n. by_parity. Qed.
Lemma odd_0 : N.odd 0 = false. Proof. reflexivity. Qed.
Lemma odd_1 : N.odd 1 = true. Proof. reflexivity. Qed.
Lemma odd_2 : N.odd 2 = false. Proof. reflexivity. Qed.
Lemma odd_add : forall n m : N, N.odd (n + m) = xorb (N.odd n) (N.odd m).
Proof. intros n m. by_parity. Qed.
Lemma odd_add_mul_2 : forall n m : N, N.odd (n + 2 * m) = N.odd n.
Proof. intros n m. by_parity. Qed.
Lemma odd_mul : forall n m : N, N.odd (n * m) = (N.odd n && N.odd m)%bool.
Proof. intros n m. by_parity. Qed.
Lemma odd_pred : forall n : N, n <> 0 -> N.odd (N.pred n) = N.even n.
Proof. intros n. by_parity. Qed.
Lemma odd_sub : forall n m : N, m <= n -> N.odd (n - m) = xorb (N.odd n) (N.odd m).
Proof. intros n m. by_parity. Qed.
Lemma odd_succ : forall n : N, N.odd (N.succ n) = N.even n. Proof. intros n. by_parity. Qed.
Lemma odd_succ_succ : forall n : N, N.odd (N.succ (N.succ n)) = N.odd n.
Proof. intros n. by_parity. Qed.
Lemma orb_even_odd : forall n : N, (N.even n || N.odd n)%bool = true.
Proof. intros n. by_parity. Qed.
Lemma shiftl_0_l : forall n : N, N.shiftl 0 n = 0. Proof. reflexivity. Qed.
Lemma shiftl_0_r : forall a : N, N.shiftl a 0 = a. Proof. intros a. destruct a; reflexivity. Qed.
Lemma shiftr_0_r : forall a : N, N.shiftr a 0 = a. Proof. reflexivity. Qed.
Lemma succ_double_add : forall n m : N, N.succ_double (n + m) = N.double n + N.succ_double m.
Proof. lia. Qed.
Lemma succ_double_inj : forall n m : N, N.succ_double n = N.succ_double m -> n = m. Proof. lia. Qed.
Lemma succ_double_le_mono : forall n m : N, n <= m -> N.succ_double n <= N.succ_double m.
Proof. lia. Qed.
Lemma succ_double_lt : forall n m : N, n < m -> N.succ_double n < N.double m. Proof. lia. Qed.
Lemma succ_double_lt_mono : forall n m : N, n < m -> N.succ_double n < N.succ_double m.
Proof. lia. Qed.
Lemma succ_double_mul : forall n m : N, N.succ_double n * m = N.double n * m + m. Proof. lia. Qed.
Lemma succ_double_spec : forall n : N, N.succ_double n = 2 * n + 1. Proof. lia. Qed.
Lemma testbit_even_0 : forall a : N, N.testbit (2 * a) 0 = false.
Proof. intros a. destruct a; reflexivity. Qed.
Lemma testbit_odd_0 : forall a : N, N.testbit (2 * a + 1) 0 = true.
Proof. intros a. destruct a; reflexivity. Qed.

(** * Powers *)

Lemma pow_0_r : forall n : N, n ^ 0 = 1. Proof. lia. Qed.
Lemma pow_1_r : forall a : N, a ^ 1 = a. Proof. lia. Qed.
Lemma pow_2_r : forall a : N, a ^ 2 = a * a. Proof. lia. Qed.
Lemma pow_eq_0 : forall a b : N, b <> 0 -> a ^ b = 0 -> a = 0. Proof. lia. Qed.
Lemma pow_neg_r : forall n p : N, p < 0 -> n ^ p = 0. Proof. lia. Qed.
Lemma pow_nonzero : forall a b : N, a <> 0 -> a ^ b <> 0. Proof. lia. Qed.
Lemma shiftl_1_l : forall n : N, N.shiftl 1 n = 2 ^ n.
Proof. intros n. destruct n; reflexivity. Qed.
Lemma square_spec : forall n : N, N.square n = n * n. Proof. lia. Qed.

(** * Division *)

Lemma div_0_l : forall a : N, a <> 0 -> 0 / a = 0. Proof. reflexivity. Qed.
Lemma div_1_l : forall a : N, 1 < a -> 1 / a = 0. Proof. intros a. name_division q r. lia. Qed.
Lemma div_1_r : forall a : N, a / 1 = a. Proof. intros a. name_division q r. lia. Qed.
Lemma div_exact : forall a b : N, b <> 0 -> a = b * (a / b) <-> a mod b = 0.
Proof. intros a b. name_division q r. lia. Qed.
Lemma div_le_lower_bound : forall a b q : N, b <> 0 -> b * q <= a -> q <= a / b.
Proof.
  intros a b q. name_division k rest. generalize (product_sign (Z.of_N b) (Z.of_N k - Z.of_N q + 1)). lia.
Qed.

Lemma div_le_mono : forall a b c : N, c <> 0 -> a <= b -> a / c <= b / c.
Proof.
  intros a b c. name_division q r. name_division q' r'.
  generalize (product_sign (Z.of_N c) (Z.of_N q - Z.of_N q' - 1)). lia.
Qed.

Lemma div_le_upper_bound : forall a b q : N, b <> 0 -> a <= b * q -> a / b <= q.
Proof.
  intros a b q. name_division k rest. generalize (product_sign (Z.of_N b) (Z.of_N k - Z.of_N q)). lia.
Qed.

Lemma div_lt : forall a b : N, 0 < a -> 1 < b -> a / b < a.
Proof.
  intros a b. name_division q r. generalize (product_sign (Z.of_N b - 1) (Z.of_N q)) (product_sign (Z.of_N b) (Z.of_N q + 1)).
  lia.
Qed.

Lemma div_lt_upper_bound : forall a b q : N, b <> 0 -> a < b * q -> a / b < q.
Proof.
  intros a b q. name_division k rest. generalize (product_sign (Z.of_N b) (Z.of_N k - Z.of_N q)). lia.
Qed.

Lemma div_mod : forall a b : N, b <> 0 -> a = b * (a / b) + a mod b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma div_mod' : forall a b : N, a = b * (a / b) + a mod b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma div_small_iff : forall a b : N, b <> 0 -> a / b = 0 <-> a < b.
Proof.
  intros a b. name_division q r. generalize (product_sign (Z.of_N b) (Z.of_N q - 1)). lia.
Qed.

Lemma div_str_pos : forall a b : N, 0 < b <= a -> 0 < a / b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma div_str_pos_iff : forall a b : N, b <> 0 -> 0 < a / b <-> b <= a.
Proof.
  intros a b. name_division q r. generalize (product_sign (Z.of_N b) (Z.of_N q - 1)). lia.
Qed.

Lemma mod_0_l : forall a : N, a <> 0 -> 0 mod a = 0. Proof. reflexivity. Qed.
Lemma mod_1_l : forall a : N, 1 < a -> 1 mod a = 1.
Proof. intros a. name_division q r. generalize (product_sign (Z.of_N a) (Z.of_N q)). lia. Qed.
Lemma mod_1_r : forall a : N, a mod 1 = 0. Proof. intros a. name_division q r. lia. Qed.
Lemma mod_bound_pos : forall a b : N, 0 <= a -> 0 < b -> 0 <= a mod b < b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma mod_eq : forall a b : N, b <> 0 -> a mod b = a - b * (a / b).
Proof. intros a b. name_division q r. lia. Qed.
Lemma mod_le : forall a b : N, b <> 0 -> a mod b <= a.
Proof. intros a b. name_division q r. lia. Qed.
Lemma mod_lt : forall a b : N, b <> 0 -> a mod b < b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma mod_small_iff : forall a b : N, b <> 0 -> a mod b = a <-> a < b.
Proof.
  intros a b. name_division q r. generalize (product_sign (Z.of_N b) (Z.of_N q - 1)). lia.
Qed.

Lemma mod_upper_bound : forall a b : N, b <> 0 -> a mod b < b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma mul_div_le : forall a b : N, b <> 0 -> b * (a / b) <= a.
Proof. intros a b. name_division q r. lia. Qed.
Lemma mul_succ_div_gt : forall a b : N, b <> 0 -> a < b * N.succ (a / b).
Proof. intros a b. name_division q r. lia. Qed.

(** * Decisions, induction, and the laws that need more than linear arithmetic *)

Definition eq_dec : forall n m : N, {n = m} + {n <> m}.
Proof. intros x y. exact (decision_between (x = y) (x <> y) (N.eqb x y) (N_eqb_cases x y)). Defined.

Definition min_dec : forall n m : N, {N.min n m = n} + {N.min n m = m}.
Proof.
  intros n m. apply (decision_between (N.min n m = n) (N.min n m = m) (N.eqb (N.min n m) n)).
  by_tests.
Defined.

Definition min_case : forall (n m : N) (P : N -> Type), P n -> P m -> P (N.min n m).
Proof. intros n m P Hn Hm. destruct (min_dec n m) as [E | E]; rewrite E; assumption. Defined.

Definition min_case_strong :
  forall (n m : N) (P : N -> Type), (n <= m -> P n) -> (m <= n -> P m) -> P (N.min n m).
Proof.
  intros n m P Hn Hm.
  destruct (min_dec n m) as [E | E]; rewrite E; [apply Hn | apply Hm]; lia.
Defined.

Definition max_dec : forall n m : N, {N.max n m = n} + {N.max n m = m}.
Proof.
  intros n m. apply (decision_between (N.max n m = n) (N.max n m = m) (N.eqb (N.max n m) n)).
  by_tests.
Defined.

Definition max_case : forall (n m : N) (P : N -> Type), P n -> P m -> P (N.max n m).
Proof. intros n m P Hn Hm. destruct (max_dec n m) as [E | E]; rewrite E; assumption. Defined.

Definition max_case_strong :
  forall (n m : N) (P : N -> Type), (m <= n -> P n) -> (n <= m -> P m) -> P (N.max n m).
Proof.
  intros n m P Hn Hm.
  destruct (max_dec n m) as [E | E]; rewrite E; [apply Hn | apply Hm]; lia.
Defined.

Definition peano_rect :
  forall P : N -> Type, P 0 -> (forall n : N, P n -> P (N.succ n)) -> forall n : N, P n.
Proof.
  intros P base step [| p].
  - exact base.
  - exact (Pos.peano_rect (fun q => P (Npos q)) (step N0 base) (fun q => step (Npos q)) p).
Defined.

Definition peano_rec :
  forall P : N -> Set, P 0 -> (forall n : N, P n -> P (N.succ n)) -> forall n : N, P n.
Proof. intro P. exact (peano_rect P). Defined.

Lemma peano_ind :
  forall P : N -> Prop, P 0 -> (forall n : N, P n -> P (N.succ n)) -> forall n : N, P n.
Proof. intro P. exact (peano_rect P). Qed.

Lemma pow_succ_r : forall n p : N, 0 <= p -> n ^ N.succ p = n * n ^ p.
Proof.
  intros n [| p] _; destruct n as [| q]; try reflexivity.
  exact (f_equal Npos (Pos.pow_succ_r q p)).
Qed.

Lemma pow_succ_r' : forall a b : N, a ^ N.succ b = a * a ^ b.
Proof. intros a b. apply pow_succ_r. lia. Qed.

Lemma pow_add_r : forall a b c : N, a ^ (b + c) = a ^ b * a ^ c.
Proof.
  intros a b c. revert b. apply peano_ind.
  - symmetry. exact (mul_1_l (a ^ c)).
  - intros b IH. rewrite add_succ_l, pow_succ_r', pow_succ_r', IH. apply mul_assoc.
Qed.

Lemma div_unique : forall a b q r : N, r < b -> a = b * q + r -> q = a / b.
Proof. intros a b q r range E. symmetry. exact (proj1 (N_division_unique a b q r range E)). Qed.

Lemma mod_unique : forall a b q r : N, r < b -> a = b * q + r -> r = a mod b.
Proof. intros a b q r range E. symmetry. exact (proj2 (N_division_unique a b q r range E)). Qed.

Lemma div_add : forall a b c : N, c <> 0 -> (a + b * c) / c = a / c + b.
Proof.
  intros a b c H. generalize (N_division a c). intro division.
  symmetry. apply (div_unique _ _ _ (a mod c)); lia.
Qed.

Lemma mod_add : forall a b c : N, c <> 0 -> (a + b * c) mod c = a mod c.
Proof.
  intros a b c H. generalize (N_division a c). intro division.
  symmetry. apply (mod_unique _ _ (a / c + b)); lia.
Qed.

Lemma div_add_l : forall a b c : N, b <> 0 -> (a * b + c) / b = a + c / b.
Proof. intros a b c H. rewrite (add_comm (a * b)), (add_comm a). apply div_add. exact H. Qed.

Lemma div_mul : forall a b : N, b <> 0 -> a * b / b = a.
Proof. intros a b H. exact (div_add 0 a b H). Qed.

Lemma mod_mul : forall a b : N, b <> 0 -> (a * b) mod b = 0.
Proof. intros a b H. exact (mod_add 0 a b H). Qed.

Lemma div_same : forall a : N, a <> 0 -> a / a = 1.
Proof. intros a H. symmetry. apply (div_unique a a 1 0); lia. Qed.

Lemma mod_same : forall a : N, a <> 0 -> a mod a = 0.
Proof. intros a H. symmetry. apply (mod_unique a a 1 0); lia. Qed.

Lemma div_small : forall a b : N, a < b -> a / b = 0.
Proof. intros a b H. symmetry. apply (div_unique a b 0 a); lia. Qed.

Lemma mod_small : forall a b : N, a < b -> a mod b = a.
Proof. intros a b H. symmetry. apply (mod_unique a b 0 a); lia. Qed.

Lemma mod_mod : forall a n : N, n <> 0 -> (a mod n) mod n = a mod n.
Proof.
  intros a n H. generalize (N_division a n). intro division.
  symmetry. apply (mod_unique _ n 0); lia.
Qed.

Lemma add_mod_idemp_l : forall a b n : N, n <> 0 -> (a mod n + b) mod n = (a + b) mod n.
Proof.
  intros a b n H. rewrite <- (mod_add (a mod n + b) (a / n) n H).
  f_equal. generalize (N_division a n). lia.
Qed.

Lemma add_mod_idemp_r : forall a b n : N, n <> 0 -> (a + b mod n) mod n = (a + b) mod n.
Proof. intros a b n H. rewrite (add_comm a), (add_comm a). apply add_mod_idemp_l. exact H. Qed.

Lemma add_mod : forall a b n : N, n <> 0 -> (a + b) mod n = (a mod n + b mod n) mod n.
Proof.
  intros a b n H. rewrite (add_mod_idemp_l a _ n H), (add_mod_idemp_r a b n H). reflexivity.
Qed.

Lemma mul_mod_idemp_l : forall a b n : N, n <> 0 -> (a mod n * b) mod n = (a * b) mod n.
Proof.
  intros a b n H. rewrite <- (mod_add (a mod n * b) (a / n * b) n H).
  f_equal. generalize (f_equal (fun x => x * b) (proj1 (N_division a n))). cbv beta. lia.
Qed.

Lemma mul_mod_idemp_r : forall a b n : N, n <> 0 -> (a * (b mod n)) mod n = (a * b) mod n.
Proof. intros a b n H. rewrite (mul_comm a), (mul_comm a). apply mul_mod_idemp_l. exact H. Qed.

Lemma mul_mod : forall a b n : N, n <> 0 -> (a * b) mod n = (a mod n * (b mod n)) mod n.
Proof.
  intros a b n H. rewrite (mul_mod_idemp_l a _ n H), (mul_mod_idemp_r a b n H). reflexivity.
Qed.

Lemma even_spec : forall n : N, N.even n = true <-> N.Even n.
Proof.
  intro n. split.
  - intro H. exists (N.div2 n). revert H. by_parity.
  - intros [m H]. by_parity.
Qed.

Lemma odd_spec : forall n : N, N.odd n = true <-> N.Odd n.
Proof.
  intro n. split.
  - intro H. exists (N.div2 n). revert H. by_parity.
  - intros [m H]. by_parity.
Qed.

Lemma divide_refl : forall n : N, (n | n). Proof. intro n. exists 1. lia. Qed.

Lemma divide_0_r : forall n : N, (n | 0). Proof. intro n. exists 0. reflexivity. Qed.

Lemma divide_1_l : forall n : N, (1 | n). Proof. intro n. exists n. lia. Qed.

Lemma divide_factor_l : forall n m : N, (n | n * m). Proof. intros n m. exists m. lia. Qed.

Lemma divide_factor_r : forall n m : N, (n | m * n). Proof. intros n m. exists m. lia. Qed.

Lemma divide_trans : forall n m p : N, (n | m) -> (m | p) -> (n | p).
Proof. intros n m p [a Ha] [b Hb]. exists (b * a). rewrite Hb, Ha. lia. Qed.

Lemma divide_add_r : forall n m p : N, (n | m) -> (n | p) -> (n | m + p).
Proof. intros n m p [a Ha] [b Hb]. exists (a + b). lia. Qed.

Lemma divide_mul_l : forall n m p : N, (n | m) -> (n | m * p).
Proof. intros n m p [a Ha]. exists (a * p). rewrite Ha. lia. Qed.

Lemma divide_mul_r : forall n m p : N, (n | p) -> (n | m * p).
Proof. intros n m p [a Ha]. exists (m * a). rewrite Ha. lia. Qed.

Lemma mod_divide : forall a b : N, b <> 0 -> a mod b = 0 <-> (b | a).
Proof.
  intros a b H. split.
  - intro exact_division. exists (a / b). generalize (N_division a b). lia.
  - intros [k E]. rewrite E. apply mod_mul. exact H.
Qed.

Lemma mul_le_mono : forall n m p q : N, n <= m -> p <= q -> n * p <= m * q.
Proof.
  intros n m p q H1 H2.
  exact (le_trans _ _ _ (mul_le_mono_r n m p H1) (mul_le_mono_l p q m H2)).
Qed.

Lemma lt_wf_0 : well_founded N.lt. Proof. apply (bounded_descent N _ N.to_nat). lia. Qed.

Lemma div2_div : forall a : N, N.div2 a = a / 2.
Proof. intro a. apply (div_unique a 2 _ (if N.even a then 0 else 1)); by_parity. Qed.

(** * Bitwise operations *)

Local Lemma Private_bit_of_double (a n : N) :
  N.testbit (Pos.Ndouble a) n = match n with N0 => false | Npos k => N.testbit a (Pos.pred_N k) end.
Proof. destruct a, n; reflexivity. Qed.

Local Lemma Private_bit_of_succ_double (a n : N) :
  N.testbit (Pos.Nsucc_double a) n =
  match n with N0 => true | Npos k => N.testbit a (Pos.pred_N k) end.
Proof. destruct a, n; reflexivity. Qed.

Local Ltac try_bits :=
  simpl; repeat match goal with |- context [Pos.testbit ?p ?n] => destruct (Pos.testbit p n) end;
  reflexivity.

(** Follows the recursion of a bitwise operation down both operands. *)
Local Ltac digit_by_digit a b n :=
  destruct a as [|p]; [destruct b; try_bits |]; destruct b as [|q]; [try_bits |];
  simpl; revert q n; induction p as [p IH | p IH |]; intros [q | q |] [|k]; simpl;
  rewrite ?Private_bit_of_double, ?Private_bit_of_succ_double; try apply IH; try_bits.

Lemma lor_spec (a a' n : N) : N.testbit (N.lor a a') n = (N.testbit a n || N.testbit a' n)%bool.
Proof. digit_by_digit a a' n. Qed.

Lemma land_spec (a a' n : N) : N.testbit (N.land a a') n = (N.testbit a n && N.testbit a' n)%bool.
Proof. digit_by_digit a a' n. Qed.

Lemma ldiff_spec (a a' n : N) :
  N.testbit (N.ldiff a a') n = (N.testbit a n && negb (N.testbit a' n))%bool.
Proof. digit_by_digit a a' n. Qed.

Lemma lxor_spec (a a' n : N) : N.testbit (N.lxor a a') n = xorb (N.testbit a n) (N.testbit a' n).
Proof. digit_by_digit a a' n. Qed.

Lemma testbit_succ_r_div2 (a n : N) : 0 <= n -> N.testbit a (N.succ n) = N.testbit (N.div2 a) n.
Proof.
  intros _. rewrite <- succ_pos_spec.
  destruct a as [|[p | p |]]; simpl; rewrite ?pos_pred_succ; reflexivity.
Qed.

Lemma bit0_odd (a : N) : N.testbit a 0 = N.odd a.
Proof. destruct a as [|[p | p |]]; reflexivity. Qed.

Definition eqf (f g : N -> bool) : Prop := forall n : N, f n = g n.

Lemma bits_inj (a b : N) : N.eqf (N.testbit a) (N.testbit b) -> a = b.
Proof.
  assert (zero : forall p, ~ forall n, Pos.testbit p n = false). { intros p.
  induction p as [p IH | p IH |]; intros unset; try discriminate (unset 0). apply IH. intros n.
  rewrite <- (unset (N.succ n)). symmetry. apply (testbit_succ_r_div2 (Npos p~0)). lia.
  } assert (halves : forall x y, eqf (N.testbit x) (N.testbit y) -> eqf (N.testbit (N.div2 x))
    (N.testbit (N.div2 y))).
  { intros x y same n. rewrite <- !testbit_succ_r_div2 by lia. apply same. } revert b.
  induction (lt_wf_0 a) as [a _ IH]. intros b same.
  destruct (eq_dec a 0) as [-> | nonzero]; [destruct b as [|q]; [reflexivity | destruct (zero q (fun
    n => Logic.eq_sym (same n)))] |].
  assert (smaller : N.div2 a < a) by (pose proof (div2_odd a); lia).
  rewrite (div2_odd a), (div2_odd b), <- !bit0_odd, (same 0), (IH _ smaller _ (halves a b same)).
  reflexivity.
Qed.

Lemma bits_inj_0 (a : N) : (forall n : N, N.testbit a n = false) -> a = 0.
Proof. intros unset. apply bits_inj. exact unset. Qed.

Lemma bits_inj_iff (a b : N) : N.eqf (N.testbit a) (N.testbit b) <-> a = b.
Proof. split; [apply bits_inj | intros -> n; reflexivity]. Qed.

Local Ltac bit_by_bit :=
  apply bits_inj; intro;
  repeat first [rewrite land_spec | rewrite lor_spec | rewrite lxor_spec | rewrite ldiff_spec];
  rewrite ?bits_0;
  repeat match goal with |- context [N.testbit ?a ?n] => destruct (N.testbit a n) end; reflexivity.

Lemma land_comm (a b : N) : N.land a b = N.land b a.
Proof. bit_by_bit. Qed.

Lemma land_assoc (a b c : N) : N.land a (N.land b c) = N.land (N.land a b) c.
Proof. bit_by_bit. Qed.

Lemma land_diag (a : N) : N.land a a = a.
Proof. bit_by_bit. Qed.

Lemma land_ldiff (a b : N) : N.land (N.ldiff a b) b = 0.
Proof. bit_by_bit. Qed.

Lemma land_lor_distr_l (a b c : N) : N.land (N.lor a b) c = N.lor (N.land a c) (N.land b c).
Proof. bit_by_bit. Qed.

Lemma land_lor_distr_r (a b c : N) : N.land a (N.lor b c) = N.lor (N.land a b) (N.land a c).
Proof. bit_by_bit. Qed.

Lemma lor_comm (a b : N) : N.lor a b = N.lor b a.
Proof. bit_by_bit. Qed.

Lemma lor_assoc (a b c : N) : N.lor a (N.lor b c) = N.lor (N.lor a b) c.
Proof. bit_by_bit. Qed.

Lemma lor_diag (a : N) : N.lor a a = a.
Proof. bit_by_bit. Qed.

Lemma lor_land_distr_l (a b c : N) : N.lor (N.land a b) c = N.land (N.lor a c) (N.lor b c).
Proof. bit_by_bit. Qed.

Lemma lor_land_distr_r (a b c : N) : N.lor a (N.land b c) = N.land (N.lor a b) (N.lor a c).
Proof. bit_by_bit. Qed.

Lemma lor_ldiff_and (a b : N) : N.lor (N.ldiff a b) (N.land a b) = a.
Proof. bit_by_bit. Qed.

Lemma lxor_comm (a b : N) : N.lxor a b = N.lxor b a.
Proof. bit_by_bit. Qed.

Lemma lxor_assoc (a b c : N) : N.lxor (N.lxor a b) c = N.lxor a (N.lxor b c).
Proof. bit_by_bit. Qed.

Lemma lxor_nilpotent (a : N) : N.lxor a a = 0.
Proof. bit_by_bit. Qed.

Lemma ldiff_diag (a : N) : N.ldiff a a = 0.
Proof. bit_by_bit. Qed.

Lemma ldiff_ldiff_l (a b c : N) : N.ldiff (N.ldiff a b) c = N.ldiff a (N.lor b c).
Proof. bit_by_bit. Qed.

(** * Equality under this module's names

    These come last because they hide the names of the prelude. *)

Definition eq : N -> N -> Prop := @Logic.eq N.
Definition eq_equiv : RelationClasses.Equivalence (@Logic.eq N) := RelationClasses.eq_equivalence.
Definition eq_refl : RelationClasses.Reflexive (@Logic.eq N) := @Logic.eq_refl N.
Definition eq_sym : RelationClasses.Symmetric (@Logic.eq N) := @Logic.eq_sym N.
Definition eq_trans : RelationClasses.Transitive (@Logic.eq N) := @Logic.eq_trans N.

End N.

Lemma Ncompare_antisym : forall n m : N, CompOpp (n ?= m)%N = (m ?= n)%N.
Proof. intros n m. by_tests. Qed.
Lemma Nmult_Sn_m : forall n m : N, (N.succ n * m)%N = (m + n * m)%N. Proof. lia. Qed.
Lemma Nmult_plus_distr_l : forall n m p : N, (p * (n + m))%N = (p * n + p * m)%N. Proof. lia. Qed.
Lemma Nmult_reg_r : forall n m p : N, p <> 0%N -> (n * p)%N = (m * p)%N -> n = m.
Proof. intros n m p. generalize (product_sign (Z.of_N p) (Z.of_N n - Z.of_N m)). lia. Qed.
Lemma Nplus_reg_l : forall n m p : N, (n + m)%N = (n + p)%N -> m = p. Proof. lia. Qed.

Notation Nplus := N.add (only parsing).
Notation Nminus := N.sub (only parsing).
Notation Nmult := N.mul (only parsing).
Notation nat_of_N := N.to_nat (only parsing).
Notation N_of_nat := N.of_nat (only parsing).
