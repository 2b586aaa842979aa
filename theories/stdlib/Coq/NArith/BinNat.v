(** The laws of [N], in the module [N] beside its operations. *)

Require Import Coq.PArith.BinPosDef Coq.NArith.BinNatDef Coq.ZArith.BinIntDef.
Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos.
Require Export Coq.NArith.BinNatDef.
Require Coq.Logic.Decidable.
Require Import Coq.Program.Basics Coq.Classes.Morphisms.
Require Import Coq.Numbers.Transfer.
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
#[global] Instance le_preorder : PreOrder le := Build_PreOrder le le_refl le_trans.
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
#[global] Instance lt_strorder : StrictOrder lt.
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
  intros a b. name_division q r.
  generalize (product_sign (Z.of_N b - 1) (Z.of_N q)) (product_sign (Z.of_N b) (Z.of_N q + 1)).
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
  } assert (halves : forall x y, eqf (N.testbit x) (N.testbit y) ->
    eqf (N.testbit (N.div2 x)) (N.testbit (N.div2 y))).
  { intros x y same n. rewrite <- !testbit_succ_r_div2 by lia. apply same. } revert b.
  induction (lt_wf_0 a) as [a _ IH]. intros b same.
  destruct (eq_dec a 0) as [-> | nonzero];
    [destruct b as [|q]; [reflexivity | destruct (zero q (fun n => Logic.eq_sym (same n)))] |].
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

(** * More recursion *)

Definition discr (n : N) : {p : positive | n = N.pos p} + {n = 0} :=
  match n with N0 => inright eq_refl | Npos p => inleft (exist _ p eq_refl) end.

Definition binary_rect (P : N -> Type) (f0 : P 0) (f2 : forall n, P n -> P (N.double n))
  (fS2 : forall n, P n -> P (N.succ_double n)) (n : N) : P n :=
  match n with
  | N0 => f0
  | Npos p => positive_rect (fun q => P (Npos q)) (fun q => fS2 (Npos q)) (fun q => f2 (Npos q)) (fS2 0 f0) p
  end.
Definition binary_rec (P : N -> Set) := binary_rect P.
Definition binary_ind (P : N -> Prop) := binary_rect P.

Definition recursion {A : Type} : A -> (N -> A -> A) -> N -> A := peano_rect (fun _ => A).

Lemma peano_rect_base :
  forall (P : N -> Type) (a : P 0) (f : forall n : N, P n -> P (N.succ n)), N.peano_rect P a f 0 = a.
Proof. reflexivity. Qed.
Lemma peano_rec_base :
  forall (P : N -> Set) (a : P 0) (f : forall n : N, P n -> P (N.succ n)), N.peano_rec P a f 0 = a.
Proof. reflexivity. Qed.
Lemma recursion_0 : forall {A : Type} (a : A) (f : N -> A -> A), N.recursion a f 0 = a. Proof. reflexivity. Qed.
Lemma peano_rect_succ :
  forall (P : N -> Type) (a : P 0) (f : forall n : N, P n -> P (N.succ n)) (n : N),
  N.peano_rect P a f (N.succ n) = f n (N.peano_rect P a f n).
Proof. intros P a f [| p]; [reflexivity | exact (Pos.peano_rect_succ (fun q => P (Npos q)) _ _ p)]. Qed.
Lemma peano_rec_succ :
  forall (P : N -> Set) (a : P 0) (f : forall n : N, P n -> P (N.succ n)) (n : N),
  N.peano_rec P a f (N.succ n) = f n (N.peano_rec P a f n).
Proof. intros P. exact (peano_rect_succ P). Qed.
Lemma induction :
  forall A : N -> Prop, Proper (eq ==> iff) A -> A 0 -> (forall n : N, A n -> A (N.succ n)) -> forall n : N, A n.
Proof. intros A _. apply peano_ind. Qed.
Lemma bi_induction :
  forall A : N -> Prop, Proper (eq ==> iff) A -> A 0 -> (forall n : N, A n <-> A (N.succ n)) -> forall n : N, A n.
Proof. intros A _ base step. apply peano_ind; [exact base | apply step]. Qed.
Lemma case_analysis :
  forall A : N -> Prop, Proper (eq ==> iff) A -> A 0 -> (forall n : N, A (N.succ n)) -> forall n : N, A n.
Proof. intros A _ base step. apply peano_ind; auto. Qed.
Lemma pair_induction :
  forall A : N -> Prop, Proper (eq ==> iff) A -> A 0 -> A 1 ->
  (forall n : N, A n -> A (N.succ n) -> A (N.succ (N.succ n))) -> forall n : N, A n.
Proof.
  intros A _ zero one step n.
  assert (both : A n /\ A (N.succ n)); [induction n using peano_ind; intuition auto | apply both].
Qed.
Lemma right_induction :
  forall A : N -> Prop, Proper (eq ==> iff) A -> forall z : N, A z -> (forall n : N, z <= n -> A n -> A (N.succ n)) ->
  forall n : N, z <= n -> A n.
Proof.
  intros A _ z base step n. induction n as [| n IH] using peano_ind; intros above.
  - replace 0 with z by lia. exact base.
  - destruct (eq_dec z (N.succ n)) as [<- | other]; [exact base | apply step; [| apply IH]; lia].
Qed.
Lemma le_ind :
  forall A : N -> Prop, Proper (eq ==> iff) A -> forall n : N, A n -> (forall m : N, n <= m -> A m -> A (N.succ m)) ->
  forall m : N, n <= m -> A m.
Proof.
  intros A _ z base step n. induction n as [| n IH] using peano_ind; intros above.
  - replace 0 with z by lia. exact base.
  - destruct (eq_dec z (N.succ n)) as [<- | other]; [exact base | apply step; [| apply IH]; lia].
Qed.
Lemma lt_ind :
  forall A : N -> Prop, Proper (eq ==> iff) A -> forall n : N, A (N.succ n) ->
  (forall m : N, n < m -> A m -> A (N.succ m)) -> forall m : N, n < m -> A m.
Proof.
  intros A proper n base step m below. apply (le_ind A proper (N.succ n) base); [| lia]. intros k above. apply step.
  lia.
Qed.
Lemma strong_right_induction :
  forall A : N -> Prop, Proper (eq ==> iff) A -> forall z : N,
  (forall n : N, z <= n -> (fun n0 : N => forall m : N, z <= m -> m < n0 -> A m) n -> A n) -> forall n : N, z <= n ->
  A n.
Proof. intros A _ z step n. induction (lt_wf_0 n) as [n _ IH]. intros above. apply step; auto. Qed.
Lemma lt_wf : forall z : N, well_founded (fun n m : N => z <= n < m).
Proof. intros z. apply (bounded_descent _ _ N.to_nat). lia. Qed.
Lemma gt_wf : forall z : N, well_founded (fun n m : N => m < n <= z).
Proof. intros z. apply (bounded_descent _ _ (fun n => N.to_nat (z - n))). lia. Qed.
Lemma iter_swap_gen :
  forall (A B : Type) (f : A -> B) (g : A -> A) (h : B -> B), (forall a : A, f (g a) = h (f a)) ->
  forall (n : N) (a : A), f (N.iter n g a) = N.iter n h (f a).
Proof. intros A B f g h commute [| p] a; [reflexivity | apply Pos.iter_swap_gen, commute]. Qed.
Lemma iter_swap : forall (n : N) (A : Type) (f : A -> A) (x : A), N.iter n f (f x) = f (N.iter n f x).
Proof. intros n A f x. symmetry. apply iter_swap_gen. reflexivity. Qed.
Lemma iter_succ : forall (n : N) (A : Type) (f : A -> A) (x : A), N.iter (N.succ n) f x = f (N.iter n f x).
Proof. intros [| p] A f x; [reflexivity | apply Pos.iter_succ]. Qed.
Lemma iter_succ_r : forall (n : N) (A : Type) (f : A -> A) (x : A), N.iter (N.succ n) f x = N.iter n f (f x).
Proof. intros n A f x. rewrite iter_succ, iter_swap. reflexivity. Qed.
Lemma iter_add : forall (p q : N) (A : Type) (f : A -> A) (x : A), N.iter (p + q) f x = N.iter p f (N.iter q f x).
Proof. intros [| p] [| q] A f x; trivial. apply Pos.iter_add. Qed.
Lemma iter_ind :
  forall (A : Type) (f : A -> A) (a : A) (P : N -> A -> Prop), P 0 a ->
  (forall (n : N) (a' : A), P n a' -> P (N.succ n) (f a')) -> forall n : N, P n (N.iter n f a).
Proof. intros A f a P base step. apply peano_ind; [exact base |]. intros n. rewrite iter_succ. apply step. Qed.
Lemma iter_invariant :
  forall (n : N) (A : Type) (f : A -> A) (Inv : A -> Prop), (forall x : A, Inv x -> Inv (f x)) -> forall x : A,
  Inv x -> Inv (N.iter n f x).
Proof. intros n A f Inv keeps x holds. apply (iter_ind A f x (fun _ => Inv)); auto. Qed.

(** * What the remaining operations compute *)

Definition lcm (a b : N) : N := a * (b / N.gcd a b).
Definition Bezout (n m p : N) : Prop := exists a b : N, a * n = p + b * m.
Definition sqrt_up (a : N) : N := match 0 ?= a with Lt => N.succ (N.sqrt (N.pred a)) | _ => 0 end.
Definition log2_up (a : N) : N := match 1 ?= a with Lt => N.succ (N.log2 (N.pred a)) | _ => 0 end.
Definition ones (n : N) : N := N.pred (N.shiftl 1 n).
Definition lnot (a n : N) : N := N.lxor a (ones n).
Definition setbit (a n : N) : N := N.lor a (N.shiftl 1 n).
Definition clearbit (a n : N) : N := N.ldiff a (N.shiftl 1 n).

Lemma eqb_compare : forall x y : N, (x =? y) = match x ?= y with | Eq => true | _ => false end.
Proof. intros x y. by_tests. Qed.
Lemma leb_compare : forall x y : N, (x <=? y) = match x ?= y with | Gt => false | _ => true end.
Proof. intros x y. by_tests. Qed.
Lemma ltb_compare : forall x y : N, (x <? y) = match x ?= y with | Lt => true | _ => false end.
Proof. intros x y. by_tests. Qed.
Lemma div_eucl_spec : forall a b : N, let (q, r) := N.div_eucl a b in a = b * q + r.
Proof. intros a b. generalize (N_division a b). unfold N.div, N.modulo. destruct (N.div_eucl a b). tauto. Qed.
Lemma pos_div_eucl_remainder : forall (a : positive) (b : N), b <> 0 -> snd (N.pos_div_eucl a b) < b.
Proof. intros a b nonzero. generalize (N_long_division b ltac:(lia) a). destruct (N.pos_div_eucl a b). tauto. Qed.
Lemma sqrt_spec : forall n : N, 0 <= n -> let s := N.sqrt n in s * s <= n < N.succ s * N.succ s.
Proof. intros [| p] _; [split; easy | exact (Pos.sqrt_spec p)]. Qed.
Lemma sqrtrem_sqrt : forall n : N, fst (N.sqrtrem n) = N.sqrt n.
Proof.
  intros [| p]; [reflexivity |]. unfold N.sqrtrem, N.sqrt, Pos.sqrt. destruct (Pos.sqrtrem p) as [s []]; reflexivity.
Qed.
Lemma sqrtrem_spec : forall n : N, let (s, r) := N.sqrtrem n in n = s * s + r /\ r <= 2 * s.
Proof. intros [| p]; [easy |]. unfold N.sqrtrem. destruct (Pos.sqrtrem_spec p); lia. Qed.
Lemma size_gt : forall n : N, n < 2 ^ N.size n. Proof. intros [| p]; [reflexivity | exact (Pos.size_gt p)]. Qed.
Lemma size_le : forall n : N, 2 ^ N.size n <= N.succ_double n.
Proof.
  intros [| p]; [discriminate |]. generalize (Pos.size_le p). cbn [N.size N.pow].
  generalize (2 ^ Pos.size p)%positive. lia.
Qed.
Lemma size_log2 : forall n : N, n <> 0 -> N.size n = N.succ (N.log2 n). Proof. intros [| []]; easy. Qed.
Lemma log2_spec : forall n : N, 0 < n -> 2 ^ N.log2 n <= n < 2 ^ N.succ (N.log2 n).
Proof.
  intros n positive. assert (size : N.size n = N.succ (N.log2 n)) by (apply size_log2; lia).
  generalize (size_gt n) (size_le n). rewrite size, pow_succ_r'. generalize (2 ^ N.log2 n). lia.
Qed.
Lemma shiftl_succ_r : forall a n : N, N.shiftl a (N.succ n) = N.double (N.shiftl a n).
Proof. intros [| a] [| n]; trivial. exact (f_equal Npos (Pos.iter_succ n _ xO a)). Qed.
Lemma shiftr_succ_r : forall a n : N, N.shiftr a (N.succ n) = N.div2 (N.shiftr a n).
Proof. intros a n. exact (iter_succ n _ N.div2 a). Qed.

(** * [N.to_nat] commutes with each operation *)

Lemma Private_succ a : N.to_nat (N.succ a) = S (N.to_nat a). Proof. lia. Qed.
Lemma Private_pred a : N.to_nat (N.pred a) = Nat.pred (N.to_nat a). Proof. lia. Qed.
Lemma Private_add a b : N.to_nat (N.add a b) = Nat.add (N.to_nat a) (N.to_nat b). Proof. lia. Qed.
Lemma Private_sub a b : N.to_nat (N.sub a b) = Nat.sub (N.to_nat a) (N.to_nat b). Proof. lia. Qed.
Lemma Private_mul a b : N.to_nat (N.mul a b) = Nat.mul (N.to_nat a) (N.to_nat b). Proof. lia. Qed.
Lemma Private_min a b : N.to_nat (N.min a b) = Nat.min (N.to_nat a) (N.to_nat b). Proof. lia. Qed.
Lemma Private_max a b : N.to_nat (N.max a b) = Nat.max (N.to_nat a) (N.to_nat b). Proof. lia. Qed.
Lemma Private_b2n b : N.to_nat (N.b2n b) = Nat.b2n b. Proof. destruct b; reflexivity. Qed.
Lemma Private_eqb a b : N.eqb a b = Nat.eqb (N.to_nat a) (N.to_nat b).
Proof. apply eq_iff_eq_true. rewrite eqb_eq, Nat.eqb_eq. apply eq_to_nat. Qed.
Lemma Private_div a b : N.to_nat (N.div a b) = Nat.div (N.to_nat a) (N.to_nat b).
Proof.
  destruct (eq_dec b 0) as [-> | nonzero]; [destruct a; reflexivity |].
  apply (Nat.div_unique _ _ _ (N.to_nat (a mod b))); name_division q r; lia.
Qed.
Lemma Private_modulo a b : N.to_nat (N.modulo a b) = Nat.modulo (N.to_nat a) (N.to_nat b).
Proof.
  destruct (eq_dec b 0) as [-> | nonzero]; [destruct a; reflexivity |].
  apply (Nat.mod_unique _ _ (N.to_nat (a / b))); name_division q r; lia.
Qed.
Lemma Private_pow a b : N.to_nat (N.pow a b) = Nat.pow (N.to_nat a) (N.to_nat b).
Proof.
  induction b as [| b IH] using peano_ind; [reflexivity |].
  rewrite pow_succ_r', Private_succ, Private_mul, IH. reflexivity.
Qed.
Lemma Private_gcd a b : N.to_nat (N.gcd a b) = Nat.gcd (N.to_nat a) (N.to_nat b).
Proof. destruct a, b; try (symmetry; apply Nat.gcd_0_r); [reflexivity | apply Pos.Private_gcd_nat]. Qed.
Lemma Private_lcm a b : N.to_nat (N.lcm a b) = Nat.lcm (N.to_nat a) (N.to_nat b).
Proof. unfold lcm. rewrite Private_mul, Private_div, Private_gcd. reflexivity. Qed.
Lemma Private_sqrt a : N.to_nat (N.sqrt a) = Nat.sqrt (N.to_nat a).
Proof. symmetry. apply Nat.sqrt_unique. generalize (sqrt_spec a (le_0_l a)). cbv zeta. generalize (N.sqrt a). lia. Qed.
Lemma Private_log2 a : N.to_nat (N.log2 a) = Nat.log2 (N.to_nat a).
Proof.
  destruct (eq_dec a 0) as [-> | nonzero]; [reflexivity |]. symmetry. apply Nat.log2_unique; [lia |].
  rewrite <- Private_succ, <- !(Private_pow 2), <- le_to_nat, <- lt_to_nat. apply log2_spec. lia.
Qed.
Lemma Private_sqrt_up a : N.to_nat (N.sqrt_up a) = Nat.sqrt_up (N.to_nat a).
Proof.
  unfold sqrt_up, Nat.sqrt_up. rewrite <- Private_pred, <- Private_sqrt. generalize (N.sqrt (N.pred a)). by_tests.
Qed.
Lemma Private_log2_up a : N.to_nat (N.log2_up a) = Nat.log2_up (N.to_nat a).
Proof.
  unfold log2_up, Nat.log2_up. rewrite <- Private_pred, <- Private_log2. generalize (N.log2 (N.pred a)). by_tests.
Qed.
Lemma Private_div2 a : N.to_nat (N.div2 a) = Nat.div2 (N.to_nat a).
Proof. rewrite div2_div, Nat.div2_div. apply Private_div. Qed.
Lemma Private_even a : N.even a = Nat.even (N.to_nat a).
Proof. apply eq_iff_eq_true. rewrite even_spec, Nat.even_spec. apply exists_to_nat. lia. Qed.
Lemma Private_odd a : N.odd a = Nat.odd (N.to_nat a). Proof. exact (f_equal negb (Private_even a)). Qed.
Lemma Private_testbit a b : N.testbit a b = Nat.testbit (N.to_nat a) (N.to_nat b).
Proof.
  revert a. induction b as [| b IH] using peano_ind; intros a; [rewrite bit0_odd; apply Private_odd |].
  rewrite testbit_succ_r_div2, IH, Private_div2, Private_succ by lia. reflexivity.
Qed.
Lemma Private_shiftl a b : N.to_nat (N.shiftl a b) = Nat.shiftl (N.to_nat a) (N.to_nat b).
Proof.
  induction b as [| b IH] using peano_ind; [destruct a; reflexivity |].
  rewrite shiftl_succ_r, Private_succ. rewrite !Nat.shiftl_mul_pow2, Nat.pow_succ_r' in *.
  revert IH. generalize (N.shiftl a b) (2 ^ N.to_nat b)%nat. lia.
Qed.
Lemma Private_shiftr a b : N.to_nat (N.shiftr a b) = Nat.shiftr (N.to_nat a) (N.to_nat b).
Proof.
  induction b as [| b IH] using peano_ind; [reflexivity |].
  rewrite shiftr_succ_r, Private_succ, Private_div2, IH. reflexivity.
Qed.

Local Ltac by_bits spec twin :=
  apply Nat.bits_inj; refine (proj1 (forall_to_nat _ _ (fun _ => iff_refl _)) _); intro;
  rewrite twin, <- !Private_testbit; apply spec.

Lemma Private_land a b : N.to_nat (N.land a b) = Nat.land (N.to_nat a) (N.to_nat b).
Proof. by_bits land_spec Nat.land_spec. Qed.
Lemma Private_lor a b : N.to_nat (N.lor a b) = Nat.lor (N.to_nat a) (N.to_nat b).
Proof. by_bits lor_spec Nat.lor_spec. Qed.
Lemma Private_ldiff a b : N.to_nat (N.ldiff a b) = Nat.ldiff (N.to_nat a) (N.to_nat b).
Proof. by_bits ldiff_spec Nat.ldiff_spec. Qed.
Lemma Private_lxor a b : N.to_nat (N.lxor a b) = Nat.lxor (N.to_nat a) (N.to_nat b).
Proof. by_bits lxor_spec Nat.lxor_spec. Qed.
Lemma Private_ones a : N.to_nat (N.ones a) = Nat.ones (N.to_nat a).
Proof. unfold ones. rewrite Private_pred, Private_shiftl. reflexivity. Qed.
Lemma Private_lnot a b : N.to_nat (N.lnot a b) = Nat.lnot (N.to_nat a) (N.to_nat b).
Proof. unfold lnot. rewrite Private_lxor, Private_ones. reflexivity. Qed.
Lemma Private_setbit a b : N.to_nat (N.setbit a b) = Nat.setbit (N.to_nat a) (N.to_nat b).
Proof. unfold setbit. rewrite Private_lor, Private_shiftl. reflexivity. Qed.
Lemma Private_clearbit a b : N.to_nat (N.clearbit a b) = Nat.clearbit (N.to_nat a) (N.to_nat b).
Proof. unfold clearbit. rewrite Private_ldiff, Private_shiftl. reflexivity. Qed.

Local Ltac law f :=
  lazymatch f with
  | N.succ => Private_succ
  | N.pred => Private_pred
  | N.add => Private_add
  | N.sub => Private_sub
  | N.mul => Private_mul
  | N.min => Private_min
  | N.max => Private_max
  | N.b2n => Private_b2n
  | N.div => Private_div
  | N.modulo => Private_modulo
  | N.pow => Private_pow
  | N.gcd => Private_gcd
  | N.lcm => Private_lcm
  | N.sqrt => Private_sqrt
  | N.log2 => Private_log2
  | N.sqrt_up => Private_sqrt_up
  | N.log2_up => Private_log2_up
  | N.div2 => Private_div2
  | N.even => Private_even
  | N.odd => Private_odd
  | N.eqb => Private_eqb
  | N.testbit => Private_testbit
  | N.land => Private_land
  | N.lor => Private_lor
  | N.ldiff => Private_ldiff
  | N.lxor => Private_lxor
  | N.shiftl => Private_shiftl
  | N.shiftr => Private_shiftr
  | N.ones => Private_ones
  | N.lnot => Private_lnot
  | N.setbit => Private_setbit
  | N.clearbit => Private_clearbit
  | negb => constr:(fun a => eq_refl (f a))
  | _ => constr:(fun a b : bool => eq_refl (f a b))
  end.

Local Ltac like twin := carry_over twin law.

(** * Order, products and parity, as on [nat] *)

Lemma Even_Odd_False : forall x : N, N.Even x -> N.Odd x -> False. Proof. like Nat.Even_Odd_False. Qed.
Lemma Even_or_Odd : forall x : N, N.Even x \/ N.Odd x. Proof. like Nat.Even_or_Odd. Qed.
Lemma Even_succ : forall n : N, N.Even (N.succ n) <-> N.Odd n. Proof. like Nat.Even_succ. Qed.
Lemma Even_succ_succ : forall n : N, N.Even (N.succ (N.succ n)) <-> N.Even n. Proof. like Nat.Even_succ_succ. Qed.
Lemma Odd_succ : forall n : N, N.Odd (N.succ n) <-> N.Even n. Proof. like Nat.Odd_succ. Qed.
Lemma Odd_succ_succ : forall n : N, N.Odd (N.succ (N.succ n)) <-> N.Odd n. Proof. like Nat.Odd_succ_succ. Qed.
Lemma add_dichotomy : forall n m : N, (exists p : N, p + n = m) \/ (exists p : N, p + m = n).
Proof. like Nat.add_dichotomy. Qed.
Lemma add_le_mul : forall a b : N, 1 < a -> 1 < b -> a + b <= a * b. Proof. like Nat.add_le_mul. Qed.
Lemma crossmul_le_addsquare : forall a b : N, 0 <= a -> 0 <= b -> b * a + a * b <= a * a + b * b.
Proof. like Nat.crossmul_le_addsquare. Qed.
Lemma eq_add_succ :
  forall n m : N, (exists p : N, n + m = N.succ p) <->
  (exists n' : N, n = N.succ n') \/ (exists m' : N, m = N.succ m').
Proof. like Nat.eq_add_succ. Qed.
Lemma even_add_even : forall n m : N, N.Even m -> N.even (n + m) = N.even n. Proof. like Nat.even_add_even. Qed.
Lemma even_add_mul_even : forall n m p : N, N.Even m -> N.even (n + m * p) = N.even n.
Proof. like Nat.even_add_mul_even. Qed.
Lemma le_exists_sub : forall n m : N, n <= m -> exists p : N, m = p + n /\ 0 <= p.
Proof. like Nat.le_exists_sub. Qed.
Lemma lt_exists_pred : forall z n : N, z < n -> exists k : N, n = N.succ k /\ z <= k.
Proof. like Nat.lt_exists_pred. Qed.
Lemma lt_exists_pred_strong : forall z n m : N, z < m -> m <= n -> exists k : N, m = N.succ k /\ z <= k.
Proof. like Nat.lt_exists_pred_strong. Qed.
Lemma mul_le_mono_nonneg : forall n m p q : N, 0 <= n -> n <= m -> 0 <= p -> p <= q -> n * p <= m * q.
Proof. like Nat.mul_le_mono_nonneg. Qed.
Lemma mul_lt_mono : forall n m p q : N, n < m -> p < q -> n * p < m * q. Proof. like Nat.mul_lt_mono. Qed.
Lemma mul_lt_mono_nonneg : forall n m p q : N, 0 <= n -> n < m -> 0 <= p -> p < q -> n * p < m * q.
Proof. like Nat.mul_lt_mono_nonneg. Qed.
Lemma neq_0 : ~ (forall n : N, n = 0). Proof. like Nat.neq_0. Qed.
Lemma neq_0_r : forall n : N, n <> 0 <-> (exists m : N, n = N.succ m). Proof. like Nat.neq_0_r. Qed.
Lemma odd_add_even : forall n m : N, N.Even m -> N.odd (n + m) = N.odd n. Proof. like Nat.odd_add_even. Qed.
Lemma odd_add_mul_even : forall n m p : N, N.Even m -> N.odd (n + m * p) = N.odd n.
Proof. like Nat.odd_add_mul_even. Qed.
Lemma quadmul_le_squareadd : forall a b : N, 0 <= a -> 0 <= b -> 2 * 2 * a * b <= (a + b) * (a + b).
Proof. like Nat.quadmul_le_squareadd. Qed.
Lemma square_add_le : forall a b : N, 0 <= a -> 0 <= b -> (a + b) * (a + b) <= 2 * (a * a + b * b).
Proof. like Nat.square_add_le. Qed.
Lemma square_le_mono : forall n m : N, n <= m <-> n * n <= m * m. Proof. like Nat.square_le_mono. Qed.
Lemma square_le_mono_nonneg : forall n m : N, 0 <= n -> n <= m -> n * n <= m * m.
Proof. like Nat.square_le_mono_nonneg. Qed.
Lemma square_le_simpl_nonneg : forall n m : N, 0 <= m -> n * n <= m * m -> n <= m.
Proof. like Nat.square_le_simpl_nonneg. Qed.
Lemma square_lt_mono : forall n m : N, n < m <-> n * n < m * m. Proof. like Nat.square_lt_mono. Qed.
Lemma square_lt_mono_nonneg : forall n m : N, 0 <= n -> n < m -> n * n < m * m.
Proof. like Nat.square_lt_mono_nonneg. Qed.
Lemma square_lt_simpl_nonneg : forall n m : N, 0 <= m -> n * n < m * m -> n < m.
Proof. like Nat.square_lt_simpl_nonneg. Qed.
Lemma zero_or_succ : forall n : N, n = 0 \/ (exists m : N, n = N.succ m). Proof. like Nat.zero_or_succ. Qed.

(** * Division, as on [nat] *)

Lemma div_div : forall a b c : N, b <> 0 -> c <> 0 -> a / b / c = a / (b * c). Proof. like Nat.div_div. Qed.
Lemma div_le_compat_l : forall p q r : N, 0 < q <= r -> p / r <= p / q. Proof. like Nat.div_le_compat_l. Qed.
Lemma div_mod_unique : forall b q1 q2 r1 r2 : N, r1 < b -> r2 < b -> b * q1 + r1 = b * q2 + r2 -> q1 = q2 /\ r1 = r2.
Proof. like Nat.div_mod_unique. Qed.
Lemma div_mul_cancel_l : forall a b c : N, b <> 0 -> c <> 0 -> c * a / (c * b) = a / b.
Proof. like Nat.div_mul_cancel_l. Qed.
Lemma div_mul_cancel_r : forall a b c : N, b <> 0 -> c <> 0 -> a * c / (b * c) = a / b.
Proof. like Nat.div_mul_cancel_r. Qed.
Lemma div_mul_le : forall a b c : N, b <> 0 -> c * (a / b) <= c * a / b. Proof. like Nat.div_mul_le. Qed.
Lemma div_unique_exact : forall a b q : N, b <> 0 -> a = b * q -> q = a / b. Proof. like Nat.div_unique_exact. Qed.
Lemma mod_mul_r : forall a b c : N, b <> 0 -> c <> 0 -> a mod (b * c) = a mod b + b * ((a / b) mod c).
Proof. like Nat.mod_mul_r. Qed.
Lemma mul_mod_distr_l : forall a b c : N, b <> 0 -> c <> 0 -> (c * a) mod (c * b) = c * (a mod b).
Proof. like Nat.mul_mod_distr_l. Qed.
Lemma mul_mod_distr_r : forall a b c : N, b <> 0 -> c <> 0 -> (a * c) mod (b * c) = a mod b * c.
Proof. like Nat.mul_mod_distr_r. Qed.

(** * Powers, as on [nat] *)

Lemma even_pow : forall a b : N, b <> 0 -> N.even (a ^ b) = N.even a. Proof. like Nat.even_pow. Qed.
Lemma odd_pow : forall a b : N, b <> 0 -> N.odd (a ^ b) = N.odd a. Proof. like Nat.odd_pow. Qed.
Lemma pow_0_l : forall a : N, a <> 0 -> 0 ^ a = 0. Proof. like Nat.pow_0_l. Qed.
Lemma pow_1_l : forall a : N, 1 ^ a = 1. Proof. like Nat.pow_1_l. Qed.
Lemma pow_add_lower : forall a b c : N, c <> 0 -> a ^ c + b ^ c <= (a + b) ^ c. Proof. like Nat.pow_add_lower. Qed.
Lemma pow_add_upper : forall a b c : N, c <> 0 -> (a + b) ^ c <= 2 ^ N.pred c * (a ^ c + b ^ c).
Proof. like Nat.pow_add_upper. Qed.
Lemma pow_div_l : forall a b c : N, b <> 0 -> a mod b = 0 -> (a / b) ^ c = a ^ c / b ^ c.
Proof. like Nat.pow_div_l. Qed.
Lemma pow_eq_0_iff : forall a b : N, a ^ b = 0 <-> b <> 0 /\ a = 0. Proof. like Nat.pow_eq_0_iff. Qed.
Lemma pow_gt_1 : forall a b : N, 1 < a -> b <> 0 -> 1 < a ^ b. Proof. like Nat.pow_gt_1. Qed.
Lemma pow_gt_lin_r : forall a b : N, 1 < a -> b < a ^ b. Proof. like Nat.pow_gt_lin_r. Qed.
Lemma pow_inj_l : forall a b c : N, c <> 0 -> a ^ c = b ^ c -> a = b. Proof. like Nat.pow_inj_l. Qed.
Lemma pow_inj_r : forall a b c : N, 1 < a -> a ^ b = a ^ c -> b = c. Proof. like Nat.pow_inj_r. Qed.
Lemma pow_le_mono : forall a b c d : N, a <> 0 -> a <= c -> b <= d -> a ^ b <= c ^ d.
Proof. like Nat.pow_le_mono. Qed.
Lemma pow_le_mono_l : forall a b c : N, a <= b -> a ^ c <= b ^ c. Proof. like Nat.pow_le_mono_l. Qed.
Lemma pow_le_mono_l_iff : forall a b c : N, c <> 0 -> a <= b <-> a ^ c <= b ^ c.
Proof. like Nat.pow_le_mono_l_iff. Qed.
Lemma pow_le_mono_r : forall a b c : N, a <> 0 -> b <= c -> a ^ b <= a ^ c. Proof. like Nat.pow_le_mono_r. Qed.
Lemma pow_le_mono_r_iff : forall a b c : N, 1 < a -> b <= c <-> a ^ b <= a ^ c.
Proof. like Nat.pow_le_mono_r_iff. Qed.
Lemma pow_lt_mono : forall a b c d : N, 0 < a < c -> 0 < b < d -> a ^ b < c ^ d. Proof. like Nat.pow_lt_mono. Qed.
Lemma pow_lt_mono_l : forall a b c : N, c <> 0 -> a < b -> a ^ c < b ^ c. Proof. like Nat.pow_lt_mono_l. Qed.
Lemma pow_lt_mono_l_iff : forall a b c : N, c <> 0 -> a < b <-> a ^ c < b ^ c.
Proof. like Nat.pow_lt_mono_l_iff. Qed.
Lemma pow_lt_mono_r : forall a b c : N, 1 < a -> b < c -> a ^ b < a ^ c. Proof. like Nat.pow_lt_mono_r. Qed.
Lemma pow_lt_mono_r_iff : forall a b c : N, 1 < a -> b < c <-> a ^ b < a ^ c. Proof. like Nat.pow_lt_mono_r_iff. Qed.
Lemma pow_mul_l : forall a b c : N, (a * b) ^ c = a ^ c * b ^ c. Proof. like Nat.pow_mul_l. Qed.
Lemma pow_mul_r : forall a b c : N, a ^ (b * c) = (a ^ b) ^ c. Proof. like Nat.pow_mul_r. Qed.
Lemma pow_sub_r : forall a b c : N, a <> 0 -> c <= b -> a ^ (b - c) = a ^ b / a ^ c. Proof. like Nat.pow_sub_r. Qed.

(** * Divisors and multiples, as on [nat] *)

Lemma bezout_1_gcd : forall n m : N, N.Bezout n m 1 -> N.gcd n m = 1. Proof. like Nat.bezout_1_gcd. Qed.
Lemma bezout_comm : forall a b g : N, b <> 0 -> N.Bezout a b g -> N.Bezout b a g. Proof. like Nat.bezout_comm. Qed.
Lemma divide_0_l : forall n : N, (0 | n) -> n = 0. Proof. like Nat.divide_0_l. Qed.
Lemma divide_1_r : forall n : N, (n | 1) -> n = 1. Proof. like Nat.divide_1_r. Qed.
Lemma divide_1_r_nonneg : forall n : N, 0 <= n -> (n | 1) -> n = 1. Proof. like Nat.divide_1_r_nonneg. Qed.
Lemma divide_add_cancel_r : forall n m p : N, (n | m) -> (n | m + p) -> (n | p).
Proof. like Nat.divide_add_cancel_r. Qed.
Lemma divide_antisym : forall n m : N, (n | m) -> (m | n) -> n = m. Proof. like Nat.divide_antisym. Qed.
Lemma divide_antisym_nonneg : forall n m : N, 0 <= n -> 0 <= m -> (n | m) -> (m | n) -> n = m.
Proof. like Nat.divide_antisym_nonneg. Qed.
Lemma divide_div : forall a b c : N, a <> 0 -> (a | b) -> (b | c) -> (b / a | c / a).
Proof. like Nat.divide_div. Qed.
Lemma divide_div_mul_exact : forall a b c : N, b <> 0 -> (b | a) -> c * a / b = c * (a / b).
Proof. like Nat.divide_div_mul_exact. Qed.
Lemma divide_gcd_iff : forall n m : N, 0 <= n -> (n | m) <-> N.gcd n m = n. Proof. like Nat.divide_gcd_iff. Qed.
Lemma divide_gcd_iff' : forall n m : N, (n | m) <-> N.gcd n m = n. Proof. like Nat.divide_gcd_iff'. Qed.
Lemma divide_lcm_eq_r : forall n m : N, (n | m) -> N.lcm n m = m. Proof. like Nat.divide_lcm_eq_r. Qed.
Lemma divide_lcm_iff : forall n m : N, (n | m) <-> N.lcm n m = m. Proof. like Nat.divide_lcm_iff. Qed.
Lemma divide_lcm_l : forall a b : N, (a | N.lcm a b). Proof. like Nat.divide_lcm_l. Qed.
Lemma divide_lcm_r : forall a b : N, (b | N.lcm a b). Proof. like Nat.divide_lcm_r. Qed.
Lemma divide_mul_split : forall n m p : N, n <> 0 -> (n | m * p) -> exists q r : N, n = q * r /\ (q | m) /\ (r | p).
Proof. like Nat.divide_mul_split. Qed.
Lemma divide_pos_le : forall n m : N, 0 < m -> (n | m) -> n <= m. Proof. like Nat.divide_pos_le. Qed.
Lemma divide_sub_r : forall n m p : N, (n | m) -> (n | p) -> (n | m - p). Proof. like Nat.divide_sub_r. Qed.
Lemma gauss : forall n m p : N, (n | m * p) -> N.gcd n m = 1 -> (n | p). Proof. like Nat.gauss. Qed.
Lemma gcd_0_l : forall n : N, N.gcd 0 n = n. Proof. like Nat.gcd_0_l. Qed.
Lemma gcd_0_l_nonneg : forall n : N, 0 <= n -> N.gcd 0 n = n. Proof. like Nat.gcd_0_l_nonneg. Qed.
Lemma gcd_0_r : forall n : N, N.gcd n 0 = n. Proof. like Nat.gcd_0_r. Qed.
Lemma gcd_0_r_nonneg : forall n : N, 0 <= n -> N.gcd n 0 = n. Proof. like Nat.gcd_0_r_nonneg. Qed.
Lemma gcd_1_l : forall n : N, N.gcd 1 n = 1. Proof. like Nat.gcd_1_l. Qed.
Lemma gcd_1_lcm_mul : forall n m : N, n <> 0 -> m <> 0 -> N.gcd n m = 1 <-> N.lcm n m = n * m.
Proof. like Nat.gcd_1_lcm_mul. Qed.
Lemma gcd_1_r : forall n : N, N.gcd n 1 = 1. Proof. like Nat.gcd_1_r. Qed.
Lemma gcd_add_diag_r : forall n m : N, N.gcd n (m + n) = N.gcd n m. Proof. like Nat.gcd_add_diag_r. Qed.
Lemma gcd_add_mult_diag_r : forall n m p : N, N.gcd n (m + p * n) = N.gcd n m.
Proof. like Nat.gcd_add_mult_diag_r. Qed.
Lemma gcd_assoc : forall n m p : N, N.gcd n (N.gcd m p) = N.gcd (N.gcd n m) p. Proof. like Nat.gcd_assoc. Qed.
Lemma gcd_bezout : forall n m : N, N.Bezout n m (N.gcd n m) \/ N.Bezout m n (N.gcd n m).
Proof. like Nat.gcd_bezout. Qed.
Lemma gcd_bezout_pos : forall n m : N, 0 < n -> N.Bezout n m (N.gcd n m). Proof. like Nat.gcd_bezout_pos. Qed.
Lemma gcd_bezout_pos_pos :
  forall n : N, 0 < n -> forall m : N, 0 < m -> N.Bezout n m (N.gcd n m) /\ N.Bezout m n (N.gcd n m).
Proof. like Nat.gcd_bezout_pos_pos. Qed.
Lemma gcd_comm : forall n m : N, N.gcd n m = N.gcd m n. Proof. like Nat.gcd_comm. Qed.
Lemma gcd_diag : forall n : N, N.gcd n n = n. Proof. like Nat.gcd_diag. Qed.
Lemma gcd_diag_nonneg : forall n : N, 0 <= n -> N.gcd n n = n. Proof. like Nat.gcd_diag_nonneg. Qed.
Lemma gcd_div_factor : forall a b c : N, c <> 0 -> (c | a) -> (c | b) -> N.gcd (a / c) (b / c) = N.gcd a b / c.
Proof. like Nat.gcd_div_factor. Qed.
Lemma gcd_div_gcd : forall a b g : N, g <> 0 -> g = N.gcd a b -> N.gcd (a / g) (b / g) = 1.
Proof. like Nat.gcd_div_gcd. Qed.
Lemma gcd_div_swap : forall a b : N, a / N.gcd a b * b = a * (b / N.gcd a b). Proof. like Nat.gcd_div_swap. Qed.
Lemma gcd_divide_iff : forall n m p : N, (p | N.gcd n m) <-> (p | n) /\ (p | m). Proof. like Nat.gcd_divide_iff. Qed.
Lemma gcd_divide_l : forall a b : N, (N.gcd a b | a). Proof. like Nat.gcd_divide_l. Qed.
Lemma gcd_divide_r : forall a b : N, (N.gcd a b | b). Proof. like Nat.gcd_divide_r. Qed.
Lemma gcd_eq_0 : forall n m : N, N.gcd n m = 0 <-> n = 0 /\ m = 0. Proof. like Nat.gcd_eq_0. Qed.
Lemma gcd_eq_0_l : forall n m : N, N.gcd n m = 0 -> n = 0. Proof. like Nat.gcd_eq_0_l. Qed.
Lemma gcd_eq_0_r : forall n m : N, N.gcd n m = 0 -> m = 0. Proof. like Nat.gcd_eq_0_r. Qed.
Lemma gcd_greatest : forall a b c : N, (c | a) -> (c | b) -> (c | N.gcd a b). Proof. like Nat.gcd_greatest. Qed.
Lemma gcd_mod : forall a b : N, b <> 0 -> N.gcd (a mod b) b = N.gcd b a. Proof. like Nat.gcd_mod. Qed.
Lemma gcd_mul_diag_l : forall n m : N, 0 <= n -> N.gcd n (n * m) = n. Proof. like Nat.gcd_mul_diag_l. Qed.
Lemma gcd_mul_mono_l : forall n m p : N, N.gcd (p * n) (p * m) = p * N.gcd n m. Proof. like Nat.gcd_mul_mono_l. Qed.
Lemma gcd_mul_mono_r : forall n m p : N, N.gcd (n * p) (m * p) = N.gcd n m * p. Proof. like Nat.gcd_mul_mono_r. Qed.
Lemma gcd_nonneg : forall a b : N, 0 <= N.gcd a b. Proof. like Nat.gcd_nonneg. Qed.
Lemma gcd_sub_diag_r : forall n m : N, n <= m -> N.gcd n (m - n) = N.gcd n m. Proof. like Nat.gcd_sub_diag_r. Qed.
Lemma gcd_unique :
  forall n m p : N, 0 <= p -> (p | n) -> (p | m) -> (forall q : N, (q | n) -> (q | m) -> (q | p)) -> N.gcd n m = p.
Proof. like Nat.gcd_unique. Qed.
Lemma gcd_unique' :
  forall n m p : N, (p | n) -> (p | m) -> (forall q : N, (q | n) -> (q | m) -> (q | p)) -> N.gcd n m = p.
Proof. like Nat.gcd_unique'. Qed.
Lemma gcd_unique_alt : forall n m p : N, 0 <= p -> (forall q : N, (q | p) <-> (q | n) /\ (q | m)) -> N.gcd n m = p.
Proof. like Nat.gcd_unique_alt. Qed.
Lemma gcd_unique_alt' : forall n m p : N, (forall q : N, (q | p) <-> (q | n) /\ (q | m)) -> N.gcd n m = p.
Proof. like Nat.gcd_unique_alt'. Qed.
Lemma lcm_0_l : forall n : N, N.lcm 0 n = 0. Proof. like Nat.lcm_0_l. Qed.
Lemma lcm_0_r : forall n : N, N.lcm n 0 = 0. Proof. like Nat.lcm_0_r. Qed.
Lemma lcm_1_l : forall n : N, N.lcm 1 n = n. Proof. like Nat.lcm_1_l. Qed.
Lemma lcm_1_r : forall n : N, N.lcm n 1 = n. Proof. like Nat.lcm_1_r. Qed.
Lemma lcm_assoc : forall n m p : N, N.lcm n (N.lcm m p) = N.lcm (N.lcm n m) p. Proof. like Nat.lcm_assoc. Qed.
Lemma lcm_comm : forall a b : N, N.lcm a b = N.lcm b a. Proof. like Nat.lcm_comm. Qed.
Lemma lcm_diag : forall n : N, N.lcm n n = n. Proof. like Nat.lcm_diag. Qed.
Lemma lcm_divide_iff : forall n m p : N, (N.lcm n m | p) <-> (n | p) /\ (m | p). Proof. like Nat.lcm_divide_iff. Qed.
Lemma lcm_eq_0 : forall n m : N, N.lcm n m = 0 <-> n = 0 \/ m = 0. Proof. like Nat.lcm_eq_0. Qed.
Lemma lcm_equiv1 : forall a b : N, N.gcd a b <> 0 -> a * (b / N.gcd a b) = a * b / N.gcd a b.
Proof. like Nat.lcm_equiv1. Qed.
Lemma lcm_equiv2 : forall a b : N, N.gcd a b <> 0 -> a / N.gcd a b * b = a * b / N.gcd a b.
Proof. like Nat.lcm_equiv2. Qed.
Lemma lcm_least : forall a b c : N, (a | c) -> (b | c) -> (N.lcm a b | c). Proof. like Nat.lcm_least. Qed.
Lemma lcm_mul_mono_l : forall n m p : N, N.lcm (p * n) (p * m) = p * N.lcm n m. Proof. like Nat.lcm_mul_mono_l. Qed.
Lemma lcm_mul_mono_r : forall n m p : N, N.lcm (n * p) (m * p) = N.lcm n m * p. Proof. like Nat.lcm_mul_mono_r. Qed.
Lemma lcm_unique :
  forall n m p : N, 0 <= p -> (n | p) -> (m | p) -> (forall q : N, (n | q) -> (m | q) -> (p | q)) -> N.lcm n m = p.
Proof. like Nat.lcm_unique. Qed.
Lemma lcm_unique_alt : forall n m p : N, 0 <= p -> (forall q : N, (p | q) <-> (n | q) /\ (m | q)) -> N.lcm n m = p.
Proof. like Nat.lcm_unique_alt. Qed.
Lemma mod_divides : forall a b : N, b <> 0 -> a mod b = 0 <-> (exists c : N, a = b * c).
Proof. like Nat.mod_divides. Qed.
Lemma mul_divide_cancel_l : forall n m p : N, p <> 0 -> (p * n | p * m) <-> (n | m).
Proof. like Nat.mul_divide_cancel_l. Qed.
Lemma mul_divide_cancel_r : forall n m p : N, p <> 0 -> (n * p | m * p) <-> (n | m).
Proof. like Nat.mul_divide_cancel_r. Qed.
Lemma mul_divide_mono_l : forall n m p : N, (n | m) -> (p * n | p * m). Proof. like Nat.mul_divide_mono_l. Qed.
Lemma mul_divide_mono_r : forall n m p : N, (n | m) -> (n * p | m * p). Proof. like Nat.mul_divide_mono_r. Qed.

(** * Bits and shifts, as on [nat] *)

Lemma add3_bit0 :
  forall a b c : N, N.testbit (a + b + c) 0 = xorb (xorb (N.testbit a 0) (N.testbit b 0)) (N.testbit c 0).
Proof. like Nat.add3_bit0. Qed.
Lemma add3_bits_div2 :
  forall a0 b0 c0 : bool, (N.b2n a0 + N.b2n b0 + N.b2n c0) / 2 = N.b2n (a0 && b0 || c0 && (a0 || b0)).
Proof. like Nat.add3_bits_div2. Qed.
Lemma add_b2n_double_bit0 : forall (a0 : bool) (a : N), N.testbit (N.b2n a0 + 2 * a) 0 = a0.
Proof. like Nat.add_b2n_double_bit0. Qed.
Lemma add_b2n_double_div2 : forall (a0 : bool) (a : N), (N.b2n a0 + 2 * a) / 2 = a.
Proof. like Nat.add_b2n_double_div2. Qed.
Lemma add_bit0 : forall a b : N, N.testbit (a + b) 0 = xorb (N.testbit a 0) (N.testbit b 0).
Proof. like Nat.add_bit0. Qed.
Lemma add_bit1 :
  forall a b : N, N.testbit (a + b) 1 = xorb (xorb (N.testbit a 1) (N.testbit b 1)) (N.testbit a 0 && N.testbit b 0).
Proof. like Nat.add_bit1. Qed.
Lemma add_carry_div2 :
  forall (a b : N) (c0 : bool), (a + b + N.b2n c0) / 2 =
  a / 2 + b / 2 + N.b2n (N.testbit a 0 && N.testbit b 0 || c0 && (N.testbit a 0 || N.testbit b 0)).
Proof. like Nat.add_carry_div2. Qed.
Lemma add_lnot_diag_low : forall a n : N, N.log2 a < n -> a + N.lnot a n = N.ones n.
Proof. like Nat.add_lnot_diag_low. Qed.
Lemma add_nocarry_lt_pow2 : forall a b n : N, N.land a b = 0 -> a < 2 ^ n -> b < 2 ^ n -> a + b < 2 ^ n.
Proof. like Nat.add_nocarry_lt_pow2. Qed.
Lemma add_nocarry_lxor : forall a b : N, N.land a b = 0 -> a + b = N.lxor a b. Proof. like Nat.add_nocarry_lxor. Qed.
Lemma add_nocarry_mod_lt_pow2 : forall a b n : N, N.land a b = 0 -> a mod 2 ^ n + b mod 2 ^ n < 2 ^ n.
Proof. like Nat.add_nocarry_mod_lt_pow2. Qed.
Lemma b2n_bit0 : forall a0 : bool, N.testbit (N.b2n a0) 0 = a0. Proof. like Nat.b2n_bit0. Qed.
Lemma b2n_div2 : forall a0 : bool, N.b2n a0 / 2 = 0. Proof. like Nat.b2n_div2. Qed.
Lemma b2n_inj : forall a0 b0 : bool, N.b2n a0 = N.b2n b0 -> a0 = b0. Proof. like Nat.b2n_inj. Qed.
Lemma bit0_eqb : forall a : N, N.testbit a 0 = (a mod 2 =? 1). Proof. like Nat.bit0_eqb. Qed.
Lemma bit0_mod : forall a : N, N.b2n (N.testbit a 0) = a mod 2. Proof. like Nat.bit0_mod. Qed.
Lemma clearbit_eq : forall a n : N, N.testbit (N.clearbit a n) n = false. Proof. like Nat.clearbit_eq. Qed.
Lemma clearbit_eqb : forall a n m : N, N.testbit (N.clearbit a n) m = (N.testbit a m && negb (n =? m))%bool.
Proof. like Nat.clearbit_eqb. Qed.
Lemma clearbit_iff : forall a n m : N, N.testbit (N.clearbit a n) m = true <-> N.testbit a m = true /\ n <> m.
Proof. like Nat.clearbit_iff. Qed.
Lemma clearbit_neq : forall a n m : N, n <> m -> N.testbit (N.clearbit a n) m = N.testbit a m.
Proof. like Nat.clearbit_neq. Qed.
Lemma clearbit_spec' : forall a n : N, N.clearbit a n = N.ldiff a (2 ^ n). Proof. like Nat.clearbit_spec'. Qed.
Lemma div2_bits : forall a n : N, N.testbit (a / 2) n = N.testbit a (N.succ n). Proof. like Nat.div2_bits. Qed.
Lemma div_pow2_bits : forall a n m : N, N.testbit (a / 2 ^ n) m = N.testbit a (m + n).
Proof. like Nat.div_pow2_bits. Qed.
Lemma double_bits_succ : forall a n : N, N.testbit (2 * a) (N.succ n) = N.testbit a n.
Proof. like Nat.double_bits_succ. Qed.
Lemma exists_div2 : forall a : N, exists (a' : N) (b : bool), a = 2 * a' + N.b2n b. Proof. like Nat.exists_div2. Qed.
Lemma land_lnot_diag : forall a n : N, N.land a (N.lnot a n) = N.ldiff a (N.ones n).
Proof. like Nat.land_lnot_diag. Qed.
Lemma land_lnot_diag_low : forall a n : N, N.log2 a < n -> N.land a (N.lnot a n) = 0.
Proof. like Nat.land_lnot_diag_low. Qed.
Lemma land_ones : forall a n : N, N.land a (N.ones n) = a mod 2 ^ n. Proof. like Nat.land_ones. Qed.
Lemma land_ones_low : forall a n : N, N.log2 a < n -> N.land a (N.ones n) = a. Proof. like Nat.land_ones_low. Qed.
Lemma ldiff_land_low : forall a b n : N, N.log2 a < n -> N.ldiff a b = N.land a (N.lnot b n).
Proof. like Nat.ldiff_land_low. Qed.
Lemma ldiff_le : forall a b : N, N.ldiff a b = 0 -> a <= b. Proof. like Nat.ldiff_le. Qed.
Lemma ldiff_ones_l_low : forall a n : N, N.log2 a < n -> N.ldiff (N.ones n) a = N.lnot a n.
Proof. like Nat.ldiff_ones_l_low. Qed.
Lemma ldiff_ones_r : forall a n : N, N.ldiff a (N.ones n) = N.shiftl (N.shiftr a n) n.
Proof. like Nat.ldiff_ones_r. Qed.
Lemma ldiff_ones_r_low : forall a n : N, N.log2 a < n -> N.ldiff a (N.ones n) = 0.
Proof. like Nat.ldiff_ones_r_low. Qed.
Lemma lnot_0_l : forall n : N, N.lnot 0 n = N.ones n. Proof. like Nat.lnot_0_l. Qed.
Lemma lnot_involutive : forall a n : N, N.lnot (N.lnot a n) n = a. Proof. like Nat.lnot_involutive. Qed.
Lemma lnot_land_low :
  forall a b n : N, N.log2 a < n -> N.log2 b < n -> N.lnot (N.land a b) n = N.lor (N.lnot a n) (N.lnot b n).
Proof. like Nat.lnot_land_low. Qed.
Lemma lnot_ldiff_low :
  forall a b n : N, N.log2 a < n -> N.log2 b < n -> N.lnot (N.ldiff a b) n = N.lor (N.lnot a n) b.
Proof. like Nat.lnot_ldiff_low. Qed.
Lemma lnot_lor_low :
  forall a b n : N, N.log2 a < n -> N.log2 b < n -> N.lnot (N.lor a b) n = N.land (N.lnot a n) (N.lnot b n).
Proof. like Nat.lnot_lor_low. Qed.
Lemma lnot_lxor_l : forall a b n : N, N.lnot (N.lxor a b) n = N.lxor (N.lnot a n) b.
Proof. like Nat.lnot_lxor_l. Qed.
Lemma lnot_lxor_r : forall a b n : N, N.lnot (N.lxor a b) n = N.lxor a (N.lnot b n).
Proof. like Nat.lnot_lxor_r. Qed.
Lemma lnot_ones : forall n : N, N.lnot (N.ones n) n = 0. Proof. like Nat.lnot_ones. Qed.
Lemma lnot_spec_high : forall a n m : N, n <= m -> N.testbit (N.lnot a n) m = N.testbit a m.
Proof. like Nat.lnot_spec_high. Qed.
Lemma lnot_spec_low : forall a n m : N, m < n -> N.testbit (N.lnot a n) m = negb (N.testbit a m).
Proof. like Nat.lnot_spec_low. Qed.
Lemma lnot_sub_low : forall a n : N, N.log2 a < n -> N.lnot a n = N.ones n - a. Proof. like Nat.lnot_sub_low. Qed.
Lemma lor_eq_0_iff : forall a b : N, N.lor a b = 0 <-> a = 0 /\ b = 0. Proof. like Nat.lor_eq_0_iff. Qed.
Lemma lor_eq_0_l : forall a b : N, N.lor a b = 0 -> a = 0. Proof. like Nat.lor_eq_0_l. Qed.
Lemma lor_lnot_diag : forall a n : N, N.lor a (N.lnot a n) = N.lor a (N.ones n). Proof. like Nat.lor_lnot_diag. Qed.
Lemma lor_lnot_diag_low : forall a n : N, N.log2 a < n -> N.lor a (N.lnot a n) = N.ones n.
Proof. like Nat.lor_lnot_diag_low. Qed.
Lemma lor_ones_low : forall a n : N, N.log2 a < n -> N.lor a (N.ones n) = N.ones n.
Proof. like Nat.lor_ones_low. Qed.
Lemma lxor_eq : forall a a' : N, N.lxor a a' = 0 -> a = a'. Proof. like Nat.lxor_eq. Qed.
Lemma lxor_eq_0_iff : forall a a' : N, N.lxor a a' = 0 <-> a = a'. Proof. like Nat.lxor_eq_0_iff. Qed.
Lemma lxor_lnot_lnot : forall a b n : N, N.lxor (N.lnot a n) (N.lnot b n) = N.lxor a b.
Proof. like Nat.lxor_lnot_lnot. Qed.
Lemma lxor_lor : forall a b : N, N.land a b = 0 -> N.lxor a b = N.lor a b. Proof. like Nat.lxor_lor. Qed.
Lemma mod_pow2_bits_high : forall a n m : N, n <= m -> N.testbit (a mod 2 ^ n) m = false.
Proof. like Nat.mod_pow2_bits_high. Qed.
Lemma mod_pow2_bits_low : forall a n m : N, m < n -> N.testbit (a mod 2 ^ n) m = N.testbit a m.
Proof. like Nat.mod_pow2_bits_low. Qed.
Lemma mul_pow2_bits_add : forall a n m : N, N.testbit (a * 2 ^ n) (m + n) = N.testbit a m.
Proof. like Nat.mul_pow2_bits_add. Qed.
Lemma mul_pow2_bits_high : forall a n m : N, n <= m -> N.testbit (a * 2 ^ n) m = N.testbit a (m - n).
Proof. like Nat.mul_pow2_bits_high. Qed.
Lemma mul_pow2_bits_low : forall a n m : N, m < n -> N.testbit (a * 2 ^ n) m = false.
Proof. like Nat.mul_pow2_bits_low. Qed.
Lemma ones_add : forall n m : N, N.ones (m + n) = 2 ^ m * N.ones n + N.ones m. Proof. like Nat.ones_add. Qed.
Lemma ones_div_pow2 : forall n m : N, m <= n -> N.ones n / 2 ^ m = N.ones (n - m).
Proof. like Nat.ones_div_pow2. Qed.
Lemma ones_equiv : forall n : N, N.ones n = N.pred (2 ^ n). Proof. like Nat.ones_equiv. Qed.
Lemma ones_mod_pow2 : forall n m : N, m <= n -> N.ones n mod 2 ^ m = N.ones m. Proof. like Nat.ones_mod_pow2. Qed.
Lemma ones_spec_high : forall n m : N, n <= m -> N.testbit (N.ones n) m = false. Proof. like Nat.ones_spec_high. Qed.
Lemma ones_spec_iff : forall n m : N, N.testbit (N.ones n) m = true <-> m < n. Proof. like Nat.ones_spec_iff. Qed.
Lemma ones_spec_low : forall n m : N, m < n -> N.testbit (N.ones n) m = true. Proof. like Nat.ones_spec_low. Qed.
Lemma pow2_bits_eqb : forall n m : N, N.testbit (2 ^ n) m = (n =? m). Proof. like Nat.pow2_bits_eqb. Qed.
Lemma pow2_bits_false : forall n m : N, n <> m -> N.testbit (2 ^ n) m = false. Proof. like Nat.pow2_bits_false. Qed.
Lemma pow2_bits_true : forall n : N, N.testbit (2 ^ n) n = true. Proof. like Nat.pow2_bits_true. Qed.
Lemma setbit_eq : forall a n : N, N.testbit (N.setbit a n) n = true. Proof. like Nat.setbit_eq. Qed.
Lemma setbit_eqb : forall a n m : N, N.testbit (N.setbit a n) m = ((n =? m) || N.testbit a m)%bool.
Proof. like Nat.setbit_eqb. Qed.
Lemma setbit_iff : forall a n m : N, N.testbit (N.setbit a n) m = true <-> n = m \/ N.testbit a m = true.
Proof. like Nat.setbit_iff. Qed.
Lemma setbit_neq : forall a n m : N, n <> m -> N.testbit (N.setbit a n) m = N.testbit a m.
Proof. like Nat.setbit_neq. Qed.
Lemma setbit_spec' : forall a n : N, N.setbit a n = N.lor a (2 ^ n). Proof. like Nat.setbit_spec'. Qed.
Lemma shiftl_eq_0_iff : forall a n : N, N.shiftl a n = 0 <-> a = 0. Proof. like Nat.shiftl_eq_0_iff. Qed.
Lemma shiftl_land : forall a b n : N, N.shiftl (N.land a b) n = N.land (N.shiftl a n) (N.shiftl b n).
Proof. like Nat.shiftl_land. Qed.
Lemma shiftl_ldiff : forall a b n : N, N.shiftl (N.ldiff a b) n = N.ldiff (N.shiftl a n) (N.shiftl b n).
Proof. like Nat.shiftl_ldiff. Qed.
Lemma shiftl_lor : forall a b n : N, N.shiftl (N.lor a b) n = N.lor (N.shiftl a n) (N.shiftl b n).
Proof. like Nat.shiftl_lor. Qed.
Lemma shiftl_lxor : forall a b n : N, N.shiftl (N.lxor a b) n = N.lxor (N.shiftl a n) (N.shiftl b n).
Proof. like Nat.shiftl_lxor. Qed.
Lemma shiftl_mul_pow2 : forall a n : N, N.shiftl a n = a * 2 ^ n. Proof. like Nat.shiftl_mul_pow2. Qed.
Lemma shiftl_shiftl : forall a n m : N, N.shiftl (N.shiftl a n) m = N.shiftl a (n + m).
Proof. like Nat.shiftl_shiftl. Qed.
Lemma shiftl_spec_alt : forall a n m : N, N.testbit (N.shiftl a n) (m + n) = N.testbit a m.
Proof. like Nat.shiftl_spec_alt. Qed.
Lemma shiftl_spec_high : forall a n m : N, 0 <= m -> n <= m -> N.testbit (N.shiftl a n) m = N.testbit a (m - n).
Proof. like Nat.shiftl_spec_high. Qed.
Lemma shiftl_spec_high' : forall a n m : N, n <= m -> N.testbit (N.shiftl a n) m = N.testbit a (m - n).
Proof. like Nat.shiftl_spec_high'. Qed.
Lemma shiftl_spec_low : forall a n m : N, m < n -> N.testbit (N.shiftl a n) m = false.
Proof. like Nat.shiftl_spec_low. Qed.
Lemma shiftr_0_l : forall n : N, N.shiftr 0 n = 0. Proof. like Nat.shiftr_0_l. Qed.
Lemma shiftr_div_pow2 : forall a n : N, N.shiftr a n = a / 2 ^ n. Proof. like Nat.shiftr_div_pow2. Qed.
Lemma shiftr_eq_0 : forall a n : N, N.log2 a < n -> N.shiftr a n = 0. Proof. like Nat.shiftr_eq_0. Qed.
Lemma shiftr_eq_0_iff : forall a n : N, N.shiftr a n = 0 <-> a = 0 \/ 0 < a /\ N.log2 a < n.
Proof. like Nat.shiftr_eq_0_iff. Qed.
Lemma shiftr_land : forall a b n : N, N.shiftr (N.land a b) n = N.land (N.shiftr a n) (N.shiftr b n).
Proof. like Nat.shiftr_land. Qed.
Lemma shiftr_ldiff : forall a b n : N, N.shiftr (N.ldiff a b) n = N.ldiff (N.shiftr a n) (N.shiftr b n).
Proof. like Nat.shiftr_ldiff. Qed.
Lemma shiftr_lor : forall a b n : N, N.shiftr (N.lor a b) n = N.lor (N.shiftr a n) (N.shiftr b n).
Proof. like Nat.shiftr_lor. Qed.
Lemma shiftr_lxor : forall a b n : N, N.shiftr (N.lxor a b) n = N.lxor (N.shiftr a n) (N.shiftr b n).
Proof. like Nat.shiftr_lxor. Qed.
Lemma shiftr_shiftl_l : forall a n m : N, m <= n -> N.shiftr (N.shiftl a n) m = N.shiftl a (n - m).
Proof. like Nat.shiftr_shiftl_l. Qed.
Lemma shiftr_shiftl_r : forall a n m : N, n <= m -> N.shiftr (N.shiftl a n) m = N.shiftr a (m - n).
Proof. like Nat.shiftr_shiftl_r. Qed.
Lemma shiftr_shiftr : forall a n m : N, N.shiftr (N.shiftr a n) m = N.shiftr a (n + m).
Proof. like Nat.shiftr_shiftr. Qed.
Lemma shiftr_spec : forall a n m : N, 0 <= m -> N.testbit (N.shiftr a n) m = N.testbit a (m + n).
Proof. like Nat.shiftr_spec. Qed.
Lemma shiftr_spec' : forall a n m : N, N.testbit (N.shiftr a n) m = N.testbit a (m + n).
Proof. like Nat.shiftr_spec'. Qed.
Lemma sub_nocarry_ldiff : forall a b : N, N.ldiff b a = 0 -> a - b = N.ldiff a b.
Proof. like Nat.sub_nocarry_ldiff. Qed.
Lemma testbit_0_r : forall (a : N) (b : bool), N.testbit (2 * a + N.b2n b) 0 = b. Proof. like Nat.testbit_0_r. Qed.
Lemma testbit_eqb : forall a n : N, N.testbit a n = ((a / 2 ^ n) mod 2 =? 1). Proof. like Nat.testbit_eqb. Qed.
Lemma testbit_even_succ : forall a n : N, 0 <= n -> N.testbit (2 * a) (N.succ n) = N.testbit a n.
Proof. like Nat.testbit_even_succ. Qed.
Lemma testbit_false : forall a n : N, N.testbit a n = false <-> (a / 2 ^ n) mod 2 = 0.
Proof. like Nat.testbit_false. Qed.
Lemma testbit_neg_r : forall a n : N, n < 0 -> N.testbit a n = false. Proof. like Nat.testbit_neg_r. Qed.
Lemma testbit_odd : forall a n : N, N.testbit a n = N.odd (N.shiftr a n). Proof. like Nat.testbit_odd. Qed.
Lemma testbit_odd_succ : forall a n : N, 0 <= n -> N.testbit (2 * a + 1) (N.succ n) = N.testbit a n.
Proof. like Nat.testbit_odd_succ. Qed.
Lemma testbit_spec :
  forall a n : N, exists l h : N, 0 <= l < 2 ^ n /\ a = l + (N.b2n (N.testbit a n) + 2 * h) * 2 ^ n.
Proof. like Nat.testbit_spec. Qed.
Lemma testbit_spec' : forall a n : N, N.b2n (N.testbit a n) = (a / 2 ^ n) mod 2. Proof. like Nat.testbit_spec'. Qed.
Lemma testbit_succ_r : forall (a : N) (b : bool) (n : N), N.testbit (2 * a + N.b2n b) (N.succ n) = N.testbit a n.
Proof. like Nat.testbit_succ_r. Qed.
Lemma testbit_true : forall a n : N, N.testbit a n = true <-> (a / 2 ^ n) mod 2 = 1.
Proof. like Nat.testbit_true. Qed.
Lemma testbit_unique :
  forall (a n : N) (a0 : bool) (l h : N), l < 2 ^ n -> a = l + (N.b2n a0 + 2 * h) * 2 ^ n -> N.testbit a n = a0.
Proof. like Nat.testbit_unique. Qed.

(** * Square roots, as on [nat] *)

Lemma add_sqrt_le : forall a b : N, N.sqrt a + N.sqrt b <= N.sqrt (2 * (a + b)). Proof. like Nat.add_sqrt_le. Qed.
Lemma add_sqrt_up_le :
  forall a b : N, 0 <= a -> 0 <= b -> N.sqrt_up a + N.sqrt_up b <= N.succ (N.sqrt_up (2 * (a + b))).
Proof. like Nat.add_sqrt_up_le. Qed.
Lemma le_sqrt_sqrt_up : forall a : N, N.sqrt a <= N.sqrt_up a. Proof. like Nat.le_sqrt_sqrt_up. Qed.
Lemma le_sqrt_up_succ_sqrt : forall a : N, N.sqrt_up a <= N.succ (N.sqrt a).
Proof. like Nat.le_sqrt_up_succ_sqrt. Qed.
Lemma sqrt_0 : N.sqrt 0 = 0. Proof. like Nat.sqrt_0. Qed.
Lemma sqrt_1 : N.sqrt 1 = 1. Proof. like Nat.sqrt_1. Qed.
Lemma sqrt_2 : N.sqrt 2 = 1. Proof. like Nat.sqrt_2. Qed.
Lemma sqrt_add_le : forall a b : N, N.sqrt (a + b) <= N.sqrt a + N.sqrt b. Proof. like Nat.sqrt_add_le. Qed.
Lemma sqrt_le_lin : forall a : N, N.sqrt a <= a. Proof. like Nat.sqrt_le_lin. Qed.
Lemma sqrt_le_mono : forall a b : N, a <= b -> N.sqrt a <= N.sqrt b. Proof. like Nat.sqrt_le_mono. Qed.
Lemma sqrt_le_square : forall a b : N, b * b <= a <-> b <= N.sqrt a. Proof. like Nat.sqrt_le_square. Qed.
Lemma sqrt_lt_cancel : forall a b : N, N.sqrt a < N.sqrt b -> a < b. Proof. like Nat.sqrt_lt_cancel. Qed.
Lemma sqrt_lt_lin : forall a : N, 1 < a -> N.sqrt a < a. Proof. like Nat.sqrt_lt_lin. Qed.
Lemma sqrt_lt_square : forall a b : N, a < b * b <-> N.sqrt a < b. Proof. like Nat.sqrt_lt_square. Qed.
Lemma sqrt_mul_above : forall a b : N, N.sqrt (a * b) < N.succ (N.sqrt a) * N.succ (N.sqrt b).
Proof. like Nat.sqrt_mul_above. Qed.
Lemma sqrt_mul_below : forall a b : N, N.sqrt a * N.sqrt b <= N.sqrt (a * b). Proof. like Nat.sqrt_mul_below. Qed.
Lemma sqrt_neg : forall n : N, n < 0 -> N.sqrt n = 0. Proof. like Nat.sqrt_neg. Qed.
Lemma sqrt_spec' : forall a : N, N.sqrt a * N.sqrt a <= a < N.succ (N.sqrt a) * N.succ (N.sqrt a).
Proof. like Nat.sqrt_spec'. Qed.
Lemma sqrt_sqrt_up_exact : forall a : N, 0 <= a -> N.sqrt a = N.sqrt_up a <-> (exists b : N, 0 <= b /\ a = b * b).
Proof. like Nat.sqrt_sqrt_up_exact. Qed.
Lemma sqrt_sqrt_up_spec : forall a : N, 0 <= a -> N.sqrt a * N.sqrt a <= a <= N.sqrt_up a * N.sqrt_up a.
Proof. like Nat.sqrt_sqrt_up_spec. Qed.
Lemma sqrt_square : forall a : N, N.sqrt (a * a) = a. Proof. like Nat.sqrt_square. Qed.
Lemma sqrt_succ_le : forall a : N, N.sqrt (N.succ a) <= N.succ (N.sqrt a). Proof. like Nat.sqrt_succ_le. Qed.
Lemma sqrt_succ_or : forall a : N, N.sqrt (N.succ a) = N.succ (N.sqrt a) \/ N.sqrt (N.succ a) = N.sqrt a.
Proof. like Nat.sqrt_succ_or. Qed.
Lemma sqrt_unique : forall a b : N, b * b <= a < N.succ b * N.succ b -> N.sqrt a = b.
Proof. like Nat.sqrt_unique. Qed.
Lemma sqrt_up_0 : N.sqrt_up 0 = 0. Proof. like Nat.sqrt_up_0. Qed.
Lemma sqrt_up_1 : N.sqrt_up 1 = 1. Proof. like Nat.sqrt_up_1. Qed.
Lemma sqrt_up_2 : N.sqrt_up 2 = 2. Proof. like Nat.sqrt_up_2. Qed.
Lemma sqrt_up_add_le : forall a b : N, N.sqrt_up (a + b) <= N.sqrt_up a + N.sqrt_up b.
Proof. like Nat.sqrt_up_add_le. Qed.
Lemma sqrt_up_eq_succ_iff_square :
  forall a : N, 0 <= a -> N.sqrt_up (N.succ a) = N.succ (N.sqrt_up a) <-> (exists b : N, 0 <= b /\ a = b * b).
Proof. like Nat.sqrt_up_eq_succ_iff_square. Qed.
Lemma sqrt_up_eqn : forall a : N, 0 < a -> N.sqrt_up a = N.succ (N.sqrt (N.pred a)).
Proof. like Nat.sqrt_up_eqn. Qed.
Lemma sqrt_up_eqn0 : forall a : N, a <= 0 -> N.sqrt_up a = 0. Proof. like Nat.sqrt_up_eqn0. Qed.
Lemma sqrt_up_le_lin : forall a : N, 0 <= a -> N.sqrt_up a <= a. Proof. like Nat.sqrt_up_le_lin. Qed.
Lemma sqrt_up_le_mono : forall a b : N, a <= b -> N.sqrt_up a <= N.sqrt_up b. Proof. like Nat.sqrt_up_le_mono. Qed.
Lemma sqrt_up_le_square : forall a b : N, 0 <= a -> 0 <= b -> a <= b * b <-> N.sqrt_up a <= b.
Proof. like Nat.sqrt_up_le_square. Qed.
Lemma sqrt_up_lt_cancel : forall a b : N, N.sqrt_up a < N.sqrt_up b -> a < b. Proof. like Nat.sqrt_up_lt_cancel. Qed.
Lemma sqrt_up_lt_lin : forall a : N, 2 < a -> N.sqrt_up a < a. Proof. like Nat.sqrt_up_lt_lin. Qed.
Lemma sqrt_up_lt_square : forall a b : N, 0 <= a -> 0 <= b -> b * b < a <-> b < N.sqrt_up a.
Proof. like Nat.sqrt_up_lt_square. Qed.
Lemma sqrt_up_mul_above : forall a b : N, 0 <= a -> 0 <= b -> N.sqrt_up (a * b) <= N.sqrt_up a * N.sqrt_up b.
Proof. like Nat.sqrt_up_mul_above. Qed.
Lemma sqrt_up_mul_below :
  forall a b : N, 0 < a -> 0 < b -> N.pred (N.sqrt_up a) * N.pred (N.sqrt_up b) < N.sqrt_up (a * b).
Proof. like Nat.sqrt_up_mul_below. Qed.
Lemma sqrt_up_nonneg : forall a : N, 0 <= N.sqrt_up a. Proof. like Nat.sqrt_up_nonneg. Qed.
Lemma sqrt_up_pos : forall a : N, 0 < N.sqrt_up a <-> 0 < a. Proof. like Nat.sqrt_up_pos. Qed.
Lemma sqrt_up_spec :
  forall a : N, 0 < a -> N.pred (N.sqrt_up a) * N.pred (N.sqrt_up a) < a <= N.sqrt_up a * N.sqrt_up a.
Proof. like Nat.sqrt_up_spec. Qed.
Lemma sqrt_up_square : forall a : N, 0 <= a -> N.sqrt_up (a * a) = a. Proof. like Nat.sqrt_up_square. Qed.
Lemma sqrt_up_succ_le : forall a : N, 0 <= a -> N.sqrt_up (N.succ a) <= N.succ (N.sqrt_up a).
Proof. like Nat.sqrt_up_succ_le. Qed.
Lemma sqrt_up_succ_or :
  forall a : N, 0 <= a -> N.sqrt_up (N.succ a) = N.succ (N.sqrt_up a) \/ N.sqrt_up (N.succ a) = N.sqrt_up a.
Proof. like Nat.sqrt_up_succ_or. Qed.
Lemma sqrt_up_succ_square : forall a : N, 0 <= a -> N.sqrt_up (N.succ (a * a)) = N.succ a.
Proof. like Nat.sqrt_up_succ_square. Qed.
Lemma sqrt_up_unique : forall a b : N, 0 < b -> N.pred b * N.pred b < a <= b * b -> N.sqrt_up a = b.
Proof. like Nat.sqrt_up_unique. Qed.

(** * Logarithms, as on [nat] *)

Lemma add_log2_lt : forall a b : N, 0 < a -> 0 < b -> N.log2 a + N.log2 b < 2 * N.log2 (a + b).
Proof. like Nat.add_log2_lt. Qed.
Lemma add_log2_up_lt : forall a b : N, 0 < a -> 0 < b -> N.log2_up a + N.log2_up b < 2 * N.log2_up (a + b).
Proof. like Nat.add_log2_up_lt. Qed.
Lemma bit_log2 : forall a : N, a <> 0 -> N.testbit a (N.log2 a) = true. Proof. like Nat.bit_log2. Qed.
Lemma bits_above_log2 : forall a n : N, N.log2 a < n -> N.testbit a n = false. Proof. like Nat.bits_above_log2. Qed.
Lemma le_log2_log2_up : forall a : N, N.log2 a <= N.log2_up a. Proof. like Nat.le_log2_log2_up. Qed.
Lemma le_log2_up_succ_log2 : forall a : N, N.log2_up a <= N.succ (N.log2 a).
Proof. like Nat.le_log2_up_succ_log2. Qed.
Lemma log2_add_le : forall a b : N, a <> 1 -> b <> 1 -> N.log2 (a + b) <= N.log2 a + N.log2 b.
Proof. like Nat.log2_add_le. Qed.
Lemma log2_bits_unique :
  forall a n : N, N.testbit a n = true -> (forall m : N, n < m -> N.testbit a m = false) -> N.log2 a = n.
Proof. like Nat.log2_bits_unique. Qed.
Lemma log2_double : forall a : N, 0 < a -> N.log2 (2 * a) = N.succ (N.log2 a). Proof. like Nat.log2_double. Qed.
Lemma log2_eq_succ_iff_pow2 :
  forall a : N, 0 < a -> N.log2 (N.succ a) = N.succ (N.log2 a) <-> (exists b : N, N.succ a = 2 ^ b).
Proof. like Nat.log2_eq_succ_iff_pow2. Qed.
Lemma log2_eq_succ_is_pow2 : forall a : N, N.log2 (N.succ a) = N.succ (N.log2 a) -> exists b : N, N.succ a = 2 ^ b.
Proof. like Nat.log2_eq_succ_is_pow2. Qed.
Lemma log2_land : forall a b : N, N.log2 (N.land a b) <= N.min (N.log2 a) (N.log2 b). Proof. like Nat.log2_land. Qed.
Lemma log2_le_lin : forall a : N, 0 <= a -> N.log2 a <= a. Proof. like Nat.log2_le_lin. Qed.
Lemma log2_le_mono : forall a b : N, a <= b -> N.log2 a <= N.log2 b. Proof. like Nat.log2_le_mono. Qed.
Lemma log2_le_pow2 : forall a b : N, 0 < a -> 2 ^ b <= a <-> b <= N.log2 a. Proof. like Nat.log2_le_pow2. Qed.
Lemma log2_log2_up_exact : forall a : N, 0 < a -> N.log2 a = N.log2_up a <-> (exists b : N, a = 2 ^ b).
Proof. like Nat.log2_log2_up_exact. Qed.
Lemma log2_log2_up_spec : forall a : N, 0 < a -> 2 ^ N.log2 a <= a <= 2 ^ N.log2_up a.
Proof. like Nat.log2_log2_up_spec. Qed.
Lemma log2_lor : forall a b : N, N.log2 (N.lor a b) = N.max (N.log2 a) (N.log2 b). Proof. like Nat.log2_lor. Qed.
Lemma log2_lt_cancel : forall a b : N, N.log2 a < N.log2 b -> a < b. Proof. like Nat.log2_lt_cancel. Qed.
Lemma log2_lt_lin : forall a : N, 0 < a -> N.log2 a < a. Proof. like Nat.log2_lt_lin. Qed.
Lemma log2_lt_pow2 : forall a b : N, 0 < a -> a < 2 ^ b <-> N.log2 a < b. Proof. like Nat.log2_lt_pow2. Qed.
Lemma log2_lxor : forall a b : N, N.log2 (N.lxor a b) <= N.max (N.log2 a) (N.log2 b). Proof. like Nat.log2_lxor. Qed.
Lemma log2_mul_above : forall a b : N, 0 <= a -> 0 <= b -> N.log2 (a * b) <= N.log2 a + N.log2 b + 1.
Proof. like Nat.log2_mul_above. Qed.
Lemma log2_mul_below : forall a b : N, 0 < a -> 0 < b -> N.log2 a + N.log2 b <= N.log2 (a * b).
Proof. like Nat.log2_mul_below. Qed.
Lemma log2_mul_pow2 : forall a b : N, 0 < a -> 0 <= b -> N.log2 (a * 2 ^ b) = b + N.log2 a.
Proof. like Nat.log2_mul_pow2. Qed.
Lemma log2_nonpos : forall n : N, n <= 0 -> N.log2 n = 0. Proof. like Nat.log2_nonpos. Qed.
Lemma log2_null : forall a : N, N.log2 a = 0 <-> a <= 1. Proof. like Nat.log2_null. Qed.
Lemma log2_pos : forall a : N, 1 < a -> 0 < N.log2 a. Proof. like Nat.log2_pos. Qed.
Lemma log2_pow2 : forall a : N, 0 <= a -> N.log2 (2 ^ a) = a. Proof. like Nat.log2_pow2. Qed.
Lemma log2_pred_pow2 : forall a : N, 0 < a -> N.log2 (N.pred (2 ^ a)) = N.pred a.
Proof. like Nat.log2_pred_pow2. Qed.
Lemma log2_same : forall a b : N, 0 < a -> 0 < b -> N.log2 a = N.log2 b -> a < 2 * b. Proof. like Nat.log2_same. Qed.
Lemma log2_shiftl : forall a n : N, a <> 0 -> N.log2 (N.shiftl a n) = N.log2 a + n. Proof. like Nat.log2_shiftl. Qed.
Lemma log2_shiftr : forall a n : N, N.log2 (N.shiftr a n) = N.log2 a - n. Proof. like Nat.log2_shiftr. Qed.
Lemma log2_spec_alt : forall a : N, 0 < a -> exists r : N, a = 2 ^ N.log2 a + r /\ 0 <= r < 2 ^ N.log2 a.
Proof. like Nat.log2_spec_alt. Qed.
Lemma log2_succ_double : forall a : N, 0 < a -> N.log2 (2 * a + 1) = N.succ (N.log2 a).
Proof. like Nat.log2_succ_double. Qed.
Lemma log2_succ_le : forall a : N, N.log2 (N.succ a) <= N.succ (N.log2 a). Proof. like Nat.log2_succ_le. Qed.
Lemma log2_succ_or : forall a : N, N.log2 (N.succ a) = N.succ (N.log2 a) \/ N.log2 (N.succ a) = N.log2 a.
Proof. like Nat.log2_succ_or. Qed.
Lemma log2_unique : forall a b : N, 0 <= b -> 2 ^ b <= a < 2 ^ N.succ b -> N.log2 a = b.
Proof. like Nat.log2_unique. Qed.
Lemma log2_unique' : forall a b c : N, 0 <= b -> 0 <= c < 2 ^ b -> a = 2 ^ b + c -> N.log2 a = b.
Proof. like Nat.log2_unique'. Qed.
Lemma log2_up_1 : N.log2_up 1 = 0. Proof. like Nat.log2_up_1. Qed.
Lemma log2_up_2 : N.log2_up 2 = 1. Proof. like Nat.log2_up_2. Qed.
Lemma log2_up_add_le : forall a b : N, a <> 1 -> b <> 1 -> N.log2_up (a + b) <= N.log2_up a + N.log2_up b.
Proof. like Nat.log2_up_add_le. Qed.
Lemma log2_up_double : forall a : N, 0 < a -> N.log2_up (2 * a) = N.succ (N.log2_up a).
Proof. like Nat.log2_up_double. Qed.
Lemma log2_up_eq_succ_iff_pow2 :
  forall a : N, 0 < a -> N.log2_up (N.succ a) = N.succ (N.log2_up a) <-> (exists b : N, a = 2 ^ b).
Proof. like Nat.log2_up_eq_succ_iff_pow2. Qed.
Lemma log2_up_eq_succ_is_pow2 : forall a : N, N.log2_up (N.succ a) = N.succ (N.log2_up a) -> exists b : N, a = 2 ^ b.
Proof. like Nat.log2_up_eq_succ_is_pow2. Qed.
Lemma log2_up_eqn : forall a : N, 1 < a -> N.log2_up a = N.succ (N.log2 (N.pred a)).
Proof. like Nat.log2_up_eqn. Qed.
Lemma log2_up_eqn0 : forall a : N, a <= 1 -> N.log2_up a = 0. Proof. like Nat.log2_up_eqn0. Qed.
Lemma log2_up_le_lin : forall a : N, 0 <= a -> N.log2_up a <= a. Proof. like Nat.log2_up_le_lin. Qed.
Lemma log2_up_le_mono : forall a b : N, a <= b -> N.log2_up a <= N.log2_up b. Proof. like Nat.log2_up_le_mono. Qed.
Lemma log2_up_le_pow2 : forall a b : N, 0 < a -> a <= 2 ^ b <-> N.log2_up a <= b.
Proof. like Nat.log2_up_le_pow2. Qed.
Lemma log2_up_lt_cancel : forall a b : N, N.log2_up a < N.log2_up b -> a < b. Proof. like Nat.log2_up_lt_cancel. Qed.
Lemma log2_up_lt_lin : forall a : N, 0 < a -> N.log2_up a < a. Proof. like Nat.log2_up_lt_lin. Qed.
Lemma log2_up_lt_pow2 : forall a b : N, 0 < a -> 2 ^ b < a <-> b < N.log2_up a. Proof. like Nat.log2_up_lt_pow2. Qed.
Lemma log2_up_mul_above : forall a b : N, 0 <= a -> 0 <= b -> N.log2_up (a * b) <= N.log2_up a + N.log2_up b.
Proof. like Nat.log2_up_mul_above. Qed.
Lemma log2_up_mul_below : forall a b : N, 0 < a -> 0 < b -> N.log2_up a + N.log2_up b <= N.succ (N.log2_up (a * b)).
Proof. like Nat.log2_up_mul_below. Qed.
Lemma log2_up_mul_pow2 : forall a b : N, 0 < a -> 0 <= b -> N.log2_up (a * 2 ^ b) = b + N.log2_up a.
Proof. like Nat.log2_up_mul_pow2. Qed.
Lemma log2_up_nonneg : forall a : N, 0 <= N.log2_up a. Proof. like Nat.log2_up_nonneg. Qed.
Lemma log2_up_nonpos : forall a : N, a <= 0 -> N.log2_up a = 0. Proof. like Nat.log2_up_nonpos. Qed.
Lemma log2_up_null : forall a : N, N.log2_up a = 0 <-> a <= 1. Proof. like Nat.log2_up_null. Qed.
Lemma log2_up_pos : forall a : N, 1 < a -> 0 < N.log2_up a. Proof. like Nat.log2_up_pos. Qed.
Lemma log2_up_pow2 : forall a : N, 0 <= a -> N.log2_up (2 ^ a) = a. Proof. like Nat.log2_up_pow2. Qed.
Lemma log2_up_same : forall a b : N, 0 < a -> 0 < b -> N.log2_up a = N.log2_up b -> a < 2 * b.
Proof. like Nat.log2_up_same. Qed.
Lemma log2_up_spec : forall a : N, 1 < a -> 2 ^ N.pred (N.log2_up a) < a <= 2 ^ N.log2_up a.
Proof. like Nat.log2_up_spec. Qed.
Lemma log2_up_succ_double : forall a : N, 0 < a -> N.log2_up (2 * a + 1) = 2 + N.log2 a.
Proof. like Nat.log2_up_succ_double. Qed.
Lemma log2_up_succ_le : forall a : N, N.log2_up (N.succ a) <= N.succ (N.log2_up a).
Proof. like Nat.log2_up_succ_le. Qed.
Lemma log2_up_succ_or :
  forall a : N, N.log2_up (N.succ a) = N.succ (N.log2_up a) \/ N.log2_up (N.succ a) = N.log2_up a.
Proof. like Nat.log2_up_succ_or. Qed.
Lemma log2_up_succ_pow2 : forall a : N, 0 <= a -> N.log2_up (N.succ (2 ^ a)) = N.succ a.
Proof. like Nat.log2_up_succ_pow2. Qed.
Lemma log2_up_unique : forall a b : N, 0 < b -> 2 ^ N.pred b < a <= 2 ^ b -> N.log2_up a = b.
Proof. like Nat.log2_up_unique. Qed.

(** * Monotone functions, and functions as morphisms *)

(** Functors inline these fields, and so speak of the order by its name. *)
Module Private_Order.
Definition t := N.
Definition le := N.le.
Definition lt := N.lt.
End Private_Order.
Include Monotone.Laws Private_Order.

Lemma min_unicity_ext :
  forall f : N -> N -> N, (forall n m : N, n < m /\ f n m = n \/ m <= n /\ f n m = m) -> forall n m : N,
  f n m = N.min n m.
Proof. intros f cases n m. generalize (cases n m). lia. Qed.
Lemma max_unicity_ext :
  forall f : N -> N -> N, (forall n m : N, n < m /\ f n m = m \/ m <= n /\ f n m = n) -> forall n m : N,
  f n m = N.max n m.
Proof. intros f cases n m. generalize (cases n m). lia. Qed.
#[global] Instance le_partialorder : PartialOrder eq N.le.
Proof. intros x y. change (x = y <-> x <= y /\ y <= x). lia. Qed.
#[global] Instance eqf_equiv : Equivalence N.eqf. Proof. split; red; unfold eqf; congruence. Qed.
#[global] Instance divide_reflexive : Reflexive N.divide | 5 := divide_refl.
#[global] Instance divide_transitive : Transitive N.divide | 5 := divide_trans.

Lemma lt_compat : Proper (eq ==> eq ==> iff) N.lt. Proof. by_substitution. Qed.
#[global] Instance Bezout_wd : Proper (eq ==> eq ==> eq ==> iff) N.Bezout. Proof. by_substitution. Qed.
#[global] Instance Even_wd : Proper (eq ==> iff) N.Even. Proof. by_substitution. Qed.
#[global] Instance Odd_wd : Proper (eq ==> iff) N.Odd. Proof. by_substitution. Qed.
#[global] Instance b2n_proper : Proper (eq ==> eq) N.b2n. Proof. by_substitution. Qed.
#[global] Instance clearbit_wd : Proper (eq ==> eq ==> eq) N.clearbit. Proof. by_substitution. Qed.
#[global] Instance div2_wd : Proper (eq ==> eq) N.div2. Proof. by_substitution. Qed.
#[global] Instance divide_wd : Proper (eq ==> eq ==> iff) N.divide. Proof. by_substitution. Qed.
#[global] Instance eqb_compat : Proper (eq ==> eq ==> eq) N.eqb. Proof. by_substitution. Qed.
#[global] Instance even_wd : Proper (eq ==> eq) N.even. Proof. by_substitution. Qed.
#[global] Instance gcd_wd : Proper (eq ==> eq ==> eq) N.gcd. Proof. by_substitution. Qed.
#[global] Instance land_wd : Proper (eq ==> eq ==> eq) N.land. Proof. by_substitution. Qed.
#[global] Instance lcm_wd : Proper (eq ==> eq ==> eq) N.lcm. Proof. by_substitution. Qed.
#[global] Instance ldiff_wd : Proper (eq ==> eq ==> eq) N.ldiff. Proof. by_substitution. Qed.
#[global] Instance le_wd : Proper (eq ==> eq ==> iff) N.le. Proof. by_substitution. Qed.
#[global] Instance lnot_wd : Proper (eq ==> eq ==> eq) N.lnot. Proof. by_substitution. Qed.
#[global] Instance log2_up_wd : Proper (eq ==> eq) N.log2_up. Proof. by_substitution. Qed.
#[global] Instance log2_wd : Proper (eq ==> eq) N.log2. Proof. by_substitution. Qed.
#[global] Instance lor_wd : Proper (eq ==> eq ==> eq) N.lor. Proof. by_substitution. Qed.
#[global] Instance lxor_wd : Proper (eq ==> eq ==> eq) N.lxor. Proof. by_substitution. Qed.
#[global] Instance max_compat : Proper (eq ==> eq ==> eq) N.max. Proof. by_substitution. Qed.
#[global] Instance min_compat : Proper (eq ==> eq ==> eq) N.min. Proof. by_substitution. Qed.
#[global] Instance odd_wd : Proper (eq ==> eq) N.odd. Proof. by_substitution. Qed.
#[global] Instance ones_wd : Proper (eq ==> eq) N.ones. Proof. by_substitution. Qed.
#[global] Instance setbit_wd : Proper (eq ==> eq ==> eq) N.setbit. Proof. by_substitution. Qed.
#[global] Instance shiftl_wd : Proper (eq ==> eq ==> eq) N.shiftl. Proof. by_substitution. Qed.
#[global] Instance shiftr_wd : Proper (eq ==> eq ==> eq) N.shiftr. Proof. by_substitution. Qed.
#[global] Instance sqrt_up_wd : Proper (eq ==> eq) N.sqrt_up. Proof. by_substitution. Qed.
#[global] Instance testbit_eqf : Proper (eq ==> N.eqf) N.testbit. Proof. by_substitution. Qed.

(** * The laws of division that need no premise on the divisor, as in Coq 8.17 and later *)

Lemma div_0_r (a : N) : a / 0 = 0. Proof. destruct a; reflexivity. Qed.
Lemma mod_0_r (a : N) : a mod 0 = a. Proof. destruct a; reflexivity. Qed.

(** * More principles of induction *)

Lemma left_induction :
  forall A : N -> Prop, Proper (Logic.eq ==> iff) A -> forall z : N, A z ->
  (forall n : N, n < z -> A (N.succ n) -> A n) -> forall n : N, n <= z -> A n.
Proof.
  intros A _ z. induction z as [| z IH] using peano_ind; intros base step n bound;
    [replace n with 0 by lia; exact base |].
  destruct (eq_dec n (N.succ z)) as [-> | other]; [exact base |].
  apply IH; [apply step; [lia | exact base] | intros k below; apply step; lia | lia].
Qed.
Lemma order_induction :
  forall A : N -> Prop, Proper (Logic.eq ==> iff) A -> forall z : N, A z ->
  (forall n : N, z <= n -> A n -> A (N.succ n)) -> (forall n : N, n < z -> A (N.succ n) -> A n) -> forall n : N, A n.
Proof.
  intros A proper z base up down n.
  destruct (le_ge_cases z n); [apply (right_induction A proper z) | apply (left_induction A proper z)]; assumption.
Qed.
Lemma order_induction' :
  forall A : N -> Prop, Proper (Logic.eq ==> iff) A -> forall z : N, A z ->
  (forall n : N, z <= n -> A n -> A (N.succ n)) -> (forall n : N, n <= z -> A n -> A (N.pred n)) -> forall n : N, A n.
Proof.
  intros A proper z base up down. apply (order_induction A proper z base up). intros n below next.
  rewrite <- (pred_succ n). apply down; [lia | exact next].
Qed.
Definition order_induction_0 A proper := order_induction A proper 0.
Definition order_induction'_0 A proper := order_induction' A proper 0.
Lemma central_induction :
  forall A : N -> Prop, Proper (Logic.eq ==> iff) A -> forall z : N, A z ->
  (forall n : N, A n <-> A (N.succ n)) -> forall n : N, A n.
Proof. intros A proper z base step. apply (order_induction A proper z base); intros n _; apply step. Qed.
Lemma two_dim_induction :
  forall R : N -> N -> Prop, Proper (Logic.eq ==> Logic.eq ==> iff) R -> R 0 0 ->
  (forall n m : N, R n m -> R n (N.succ m)) -> (forall n : N, (forall m : N, R n m) -> R (N.succ n) 0) ->
  forall n m : N, R n m.
Proof. intros R _ base along next n. induction n using peano_ind; intros m; induction m using peano_ind; auto. Qed.
Lemma double_induction :
  forall R : N -> N -> Prop, Proper (Logic.eq ==> Logic.eq ==> iff) R -> (forall m : N, R 0 m) ->
  (forall n : N, R (N.succ n) 0) -> (forall n m : N, R n m -> R (N.succ n) (N.succ m)) -> forall n m : N, R n m.
Proof. intros R _ left right both n. induction n using peano_ind; intros m; induction m using peano_ind; auto. Qed.
Lemma recursion_succ {A : Type} (Aeq : A -> A -> Prop) (a : A) (f : N -> A -> A) :
  Aeq a a -> Proper (Logic.eq ==> Aeq ==> Aeq) f ->
  forall n : N, Aeq (recursion a f (N.succ n)) (f n (recursion a f n)).
Proof.
  intros base step n. unfold recursion. rewrite peano_rect_succ. apply step; [reflexivity |].
  induction n using peano_ind; [exact base | rewrite peano_rect_succ; apply step; trivial].
Qed.

Lemma pos_div_eucl_spec : forall (a : positive) (b : N), let (q, r) := N.pos_div_eucl a b in Npos a = q * b + r.
Proof.
  intros a b. induction a as [a IH | a IH |]; cbn [N.pos_div_eucl]; [| | destruct b as [| []]; reflexivity];
    destruct (N.pos_div_eucl a b) as [q r];
    match goal with |- context [b <=? ?doubled] => destruct (leb_spec b doubled) end;
    rewrite ?succ_double_spec, ?double_spec in *; lia.
Qed.

Module Div0.

Lemma div_0_l (a : N) : 0 / a = 0. Proof. destruct a; reflexivity. Qed.
Lemma mod_0_l (a : N) : 0 mod a = 0. Proof. destruct a; reflexivity. Qed.

(** Settles the case where [b] is zero. *)
Local Ltac unless_zero b :=
  destruct (eq_dec b 0) as [-> | ?];
  [intros; rewrite ?mul_0_l, ?mul_0_r, ?div_0_r, ?mod_0_r, ?div_0_l, ?mod_0_l; lia |].

Local Ltac as_before b law := unless_zero b; intros; apply law; assumption.

Lemma div_mod (a b : N) : a = b * (a / b) + a mod b.
Proof. as_before b N.div_mod. Qed.
Lemma mod_eq (a b : N) : a mod b = a - b * (a / b).
Proof. as_before b N.mod_eq. Qed.
Lemma mod_same (a : N) : a mod a = 0.
Proof. as_before a N.mod_same. Qed.
Lemma mod_mul (a b : N) : (a * b) mod b = 0.
Proof. as_before b N.mod_mul. Qed.
Lemma mod_le (a b : N) : a mod b <= a.
Proof. as_before b N.mod_le. Qed.
Lemma div_le_mono (a b c : N) : a <= b -> a / c <= b / c.
Proof. as_before c N.div_le_mono. Qed.
Lemma mul_div_le (a b : N) : b * (a / b) <= a.
Proof. as_before b N.mul_div_le. Qed.
Lemma div_exact (a b : N) : a = b * (a / b) <-> a mod b = 0.
Proof. as_before b N.div_exact. Qed.
Lemma div_lt_upper_bound (a b q : N) : a < b * q -> a / b < q.
Proof. as_before b N.div_lt_upper_bound. Qed.
Lemma div_le_upper_bound (a b q : N) : a <= b * q -> a / b <= q.
Proof. as_before b N.div_le_upper_bound. Qed.
Lemma mod_add (a b c : N) : (a + b * c) mod c = a mod c.
Proof. as_before c N.mod_add. Qed.
Lemma div_mul_cancel_r (a b c : N) : c <> 0 -> a * c / (b * c) = a / b.
Proof. as_before b N.div_mul_cancel_r. Qed.
Lemma div_mul_cancel_l (a b c : N) : c <> 0 -> c * a / (c * b) = a / b.
Proof. as_before b N.div_mul_cancel_l. Qed.
Lemma mul_mod_distr_r (a b c : N) : (a * c) mod (b * c) = a mod b * c.
Proof. unless_zero c. as_before b N.mul_mod_distr_r. Qed.
Lemma mul_mod_distr_l (a b c : N) : (c * a) mod (c * b) = c * (a mod b).
Proof. unless_zero c. as_before b N.mul_mod_distr_l. Qed.
Lemma mod_mod (a n : N) : (a mod n) mod n = a mod n.
Proof. as_before n N.mod_mod. Qed.
Lemma mul_mod_idemp_l (a b n : N) : (a mod n * b) mod n = (a * b) mod n.
Proof. as_before n N.mul_mod_idemp_l. Qed.
Lemma mul_mod_idemp_r (a b n : N) : (a * (b mod n)) mod n = (a * b) mod n.
Proof. as_before n N.mul_mod_idemp_r. Qed.
Lemma mul_mod (a b n : N) : (a * b) mod n = (a mod n * (b mod n)) mod n.
Proof. as_before n N.mul_mod. Qed.
Lemma add_mod_idemp_l (a b n : N) : (a mod n + b) mod n = (a + b) mod n.
Proof. as_before n N.add_mod_idemp_l. Qed.
Lemma add_mod_idemp_r (a b n : N) : (a + b mod n) mod n = (a + b) mod n.
Proof. as_before n N.add_mod_idemp_r. Qed.
Lemma add_mod (a b n : N) : (a + b) mod n = (a mod n + b mod n) mod n.
Proof. as_before n N.add_mod. Qed.
Lemma div_div (a b c : N) : a / b / c = a / (b * c).
Proof. unless_zero b. as_before c N.div_div. Qed.
Lemma div_mul_le (a b c : N) : c * (a / b) <= c * a / b.
Proof. as_before b N.div_mul_le. Qed.

Lemma mod_mul_r (a b c : N) : a mod (b * c) = a mod b + b * ((a / b) mod c).
Proof.
  generalize (div_mod a (b * c)) (div_mod a b) (f_equal (mul b) (div_mod (a / b) c)). rewrite <- div_div.
  generalize (a / b / c) ((a / b) mod c) (a mod (b * c)) (a mod b). generalize (a / b). lia.
Qed.

Lemma mod_divides (a b : N) : a mod b = 0 <-> exists c, a = b * c.
Proof. split; [exists (a / b); apply div_exact; assumption | intros [c ->]; rewrite mul_comm; apply mod_mul]. Qed.

End Div0.

Module Lcm0.

Lemma mod_divide (a b : N) : a mod b = 0 <-> divide b a.
Proof. rewrite Div0.mod_divides. split; intros [c ->]; exists c; apply mul_comm. Qed.

Lemma divide_div_mul_exact (a b c : N) : divide b a -> c * a / b = c * (a / b).
Proof.
  destruct (eq_dec b 0) as [-> | nonzero]; [rewrite !div_0_r, mul_0_r | apply N.divide_div_mul_exact]; trivial.
Qed.

Lemma gcd_mod (a b : N) : gcd (a mod b) b = gcd b a.
Proof. destruct (eq_dec b 0) as [-> | nonzero]; [rewrite mod_0_r; apply gcd_comm | apply N.gcd_mod, nonzero]. Qed.

End Lcm0.

(** * Equality under this module's names

    These come last because they hide the names of the prelude. *)

Definition eq : N -> N -> Prop := @Logic.eq N.
Definition eq_equiv : Equivalence (@Logic.eq N) := eq_equivalence.
Definition eq_refl : Reflexive (@Logic.eq N) := @Logic.eq_refl N.
Definition eq_sym : Symmetric (@Logic.eq N) := @Logic.eq_sym N.
Definition eq_trans : Transitive (@Logic.eq N) := @Logic.eq_trans N.
Arguments eq_sym [x y] _.
Arguments eq_trans [x y z] _ _.

Lemma add_wd : Proper (eq ==> eq ==> eq) N.add. Proof. unfold eq. by_substitution. Qed.
Lemma sub_wd : Proper (eq ==> eq ==> eq) N.sub. Proof. unfold eq. by_substitution. Qed.
Lemma mul_wd : Proper (eq ==> eq ==> eq) N.mul. Proof. unfold eq. by_substitution. Qed.
Lemma div_wd : Proper (eq ==> eq ==> eq) N.div. Proof. unfold eq. by_substitution. Qed.
Lemma mod_wd : Proper (eq ==> eq ==> eq) N.modulo. Proof. unfold eq. by_substitution. Qed.
Lemma pow_wd : Proper (eq ==> eq ==> eq) N.pow. Proof. unfold eq. by_substitution. Qed.
Lemma pred_wd : Proper (eq ==> eq) N.pred. Proof. unfold eq. by_substitution. Qed.
Lemma succ_wd : Proper (eq ==> eq) N.succ. Proof. unfold eq. by_substitution. Qed.
Lemma lt_wd : Proper (eq ==> eq ==> iff) N.lt. Proof. unfold eq. by_substitution. Qed.
Lemma testbit_wd : Proper (eq ==> eq ==> Logic.eq) N.testbit. Proof. unfold eq. by_substitution. Qed.

(** * Other names *)

Notation lt_eq_gt_cases := lt_trichotomy (only parsing).
Notation lt_ngt := lt_asymm (only parsing).
Notation max_idempotent := max_id (only parsing).
Notation min_idempotent := min_id (only parsing).
Notation mul_pos := lt_0_mul' (only parsing).

#[global] Hint Rewrite pred_succ add_0_l add_succ_l mul_0_l mul_succ_l sub_0_r sub_succ_r add_0_r add_succ_r : nz.
#[global] Hint Rewrite add_1_l add_1_r sub_1_r mul_0_r mul_succ_r mul_1_l mul_1_r pow_0_r pow_succ_r : nz.
#[global] Hint Rewrite pow_1_r pow_2_r div_0_l mod_0_l div_1_r mod_1_r : nz.
Ltac nzsimpl := autorewrite with nz.

(** [lia] proves all that follows from the order alone. *)
Ltac order := lia.
Ltac order' := lia.

End N.

Lemma Ncompare_antisym : forall n m : N, CompOpp (n ?= m)%N = (m ?= n)%N.
Proof. intros n m. by_tests. Qed.
Lemma Nmult_Sn_m : forall n m : N, (N.succ n * m)%N = (m + n * m)%N. Proof. lia. Qed.
Lemma Nmult_plus_distr_l : forall n m p : N, (p * (n + m))%N = (p * n + p * m)%N. Proof. lia. Qed.
Lemma Nmult_reg_r : forall n m p : N, p <> 0%N -> (n * p)%N = (m * p)%N -> n = m.
Proof. intros n m p. generalize (product_sign (Z.of_N p) (Z.of_N n - Z.of_N m)). lia. Qed.
Lemma Nplus_reg_l : forall n m p : N, (n + m)%N = (n + p)%N -> m = p. Proof. lia. Qed.
Definition N_rec_double (a : N) (P : N -> Set) f0 f2 fS2 : P a := N.binary_rec P f0 f2 fS2 a.
Definition N_ind_double (a : N) (P : N -> Prop) f0 f2 fS2 : P a := N.binary_ind P f0 f2 fS2 a.

Notation Nplus := N.add (only parsing).
Notation Nminus := N.sub (only parsing).
Notation Nmult := N.mul (only parsing).
Notation nat_of_N := N.to_nat (only parsing).
Notation N_of_nat := N.of_nat (only parsing).
Notation N0 := N0 (only parsing).
Notation N_ind := N_ind (only parsing).
Notation N_rec := N_rec (only parsing).
Notation N_rect := N_rect (only parsing).
Notation Ncompare_0 := N.compare_0_r (only parsing).
Notation Ncompare_Eq_eq := N.compare_eq (only parsing).
Notation Ncompare_eq_correct := N.compare_eq_iff (only parsing).
Notation Ndouble_div2 := N.div2_double (only parsing).
Notation Ndouble_plus_one := N.succ_double (only parsing).
Notation Ndouble_plus_one_div2 := N.div2_succ_double (only parsing).
Notation Ndouble_plus_one_inj := N.succ_double_inj (only parsing).
Notation Ngt_Nlt := N.gt_lt (only parsing).
Notation Nind := N.peano_ind (only parsing).
Notation Nle_0 := N.le_0_l (only parsing).
Notation Nle_lteq := N.lt_eq_cases (only parsing).
Notation Nlt_not_eq := N.lt_neq (only parsing).
Notation Nminus_0_r := N.sub_0_r (only parsing).
Notation Nminus_N0_Nle := N.sub_0_le (only parsing).
Notation Nminus_succ_r := N.sub_succ_r (only parsing).
Notation Nmult_0_l := N.mul_0_l (only parsing).
Notation Nmult_1_l := N.mul_1_l (only parsing).
Notation Nmult_1_r := N.mul_1_r (only parsing).
Notation Nmult_assoc := N.mul_assoc (only parsing).
Notation Nmult_comm := N.mul_comm (only parsing).
Notation Nmult_plus_distr_r := N.mul_add_distr_r (only parsing).
Notation Nplus_0_l := N.add_0_l (only parsing).
Notation Nplus_0_r := N.add_0_r (only parsing).
Notation Nplus_assoc := N.add_assoc (only parsing).
Notation Nplus_comm := N.add_comm (only parsing).
Notation Nplus_succ := N.add_succ_l (only parsing).
Notation Npos := Npos (only parsing).
Notation Npred_minus := N.pred_sub (only parsing).
Notation Nrec := N.peano_rec (only parsing).
Notation Nrec_base := N.peano_rec_base (only parsing).
Notation Nrec_succ := N.peano_rec_succ (only parsing).
Notation Nrect := N.peano_rect (only parsing).
Notation Nrect_base := N.peano_rect_base (only parsing).
Notation Nrect_step := N.peano_rect_succ (only parsing).
Notation Nsucc_0 := N.succ_0_discr (only parsing).
Notation Ppred_N_spec := N.pos_pred_spec (only parsing).
Notation Ppred_Nsucc := N.pos_pred_succ (only parsing).

(** * Names that Coq 8.16 no longer has *)

Notation Nsucc := N.succ (only parsing).
Notation Npred := N.pred (only parsing).
Notation Ndouble := N.double (only parsing).
Notation Neqb := N.eqb (only parsing).
Notation Ncompare := N.compare (only parsing).
Notation Nlt := N.lt (only parsing).
Notation Nle := N.le (only parsing).
Notation Ngt := N.gt (only parsing).
Notation Nge := N.ge (only parsing).
Notation Nmin := N.min (only parsing).
Notation Nmax := N.max (only parsing).
Notation Ndiv2 := N.div2 (only parsing).
Notation N_eq_dec := N.eq_dec (only parsing).
