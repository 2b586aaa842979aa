(** The hints of [auto with zarith] on order, sums and products. *)

Require Import Coq.ZArith.BinInt Coq.ZArith.Zorder Coq.ZArith.Znat.

#[global] Hint Resolve Zplus_eq_compat Zsucc_eq_compat Z_eq_mult Zsucc_lt_compat Zplus_lt_compat_l : zarith.
#[global] Hint Resolve Zplus_lt_compat_r Z.lt_lt_succ_r Pos2Z.is_pos Z.lt_succ_diag_r Z.lt_pred_l : zarith.
#[global] Hint Resolve Z.mul_nonneg_nonneg Zmult_le_compat_r Zmult_le_compat_l Z.add_nonneg_nonneg : zarith.
#[global] Hint Resolve Z.add_le_mono Zplus_le_compat_l Zplus_le_compat_r Nat2Z.is_nonneg : zarith.
#[global] Hint Resolve Pos2Z.is_nonneg Z.le_pred_l Z.le_min_l Z.le_min_r Z.abs_nonneg Zmult_gt_0_compat : zarith.
#[global] Hint Resolve Zsucc_gt_compat Zplus_gt_compat_l Zplus_gt_compat_r Zgt_succ Zgt_pos_0 : zarith.
#[global] Hint Resolve Zmult_ge_compat Zmult_ge_compat_r Zmult_ge_compat_l : zarith.
