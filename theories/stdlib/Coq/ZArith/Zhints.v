(** The hints of [auto with zarith]: the common laws, and [lia] as a last resort. *)

Require Import Coq.ZArith.BinInt Coq.ZArith.Zorder Coq.ZArith.Zeven Coq.ZArith.Znat.
Require Import Coq.ZArith.Zdiv Coq.ZArith.Zpower Coq.micromega.Lia.

#[global] Hint Unfold Zeven Zodd Z.pow_pos Zpower_nat : zarith.
#[global] Hint Immediate Zsucc_pred Z.eq_le_incl two_p_S two_p_pred : zarith.
#[global] Hint Immediate Zpower_nat_is_exp Zpower_pos_is_exp : zarith.

#[global] Hint Resolve Zplus_eq_compat Zsucc_eq_compat Z_eq_mult Z.add_comm Z.add_assoc : zarith.
#[global] Hint Resolve Z.mul_comm Z.mul_assoc Z.add_0_l Z.add_0_r Z.mul_1_l : zarith.
#[global] Hint Resolve Z.add_opp_diag_l Z.add_opp_diag_r : zarith.
#[global] Hint Resolve Z.mul_add_distr_l Z.mul_add_distr_r Z.gcd_0_r Z.gcd_1_r : zarith.
#[global] Hint Resolve Zmod_0_l Zmod_0_r Zdiv_0_l Zdiv_0_r Zdiv_1_r Zmod_1_r : zarith.

#[global] Hint Resolve Zsucc_lt_compat Zplus_lt_compat_l Zplus_lt_compat_r : zarith.
#[global] Hint Resolve Z.lt_lt_succ_r Pos2Z.is_pos Z.lt_succ_diag_r Z.lt_pred_l : zarith.

#[global] Hint Resolve Z.le_trans Z.mul_nonneg_nonneg Zmult_le_compat_r Zmult_le_compat_l : zarith.
#[global] Hint Resolve Z.add_nonneg_nonneg Z.add_le_mono Zsucc_le_compat Z.le_le_succ_r : zarith.
#[global] Hint Resolve Zplus_le_compat_l Zplus_le_compat_r Nat2Z.is_nonneg Pos2Z.is_nonneg : zarith.
#[global] Hint Resolve Z.le_succ_diag_r Z.le_pred_l Z.le_min_l Z.le_min_r : zarith.
#[global] Hint Resolve Z.abs_nonneg Z.le_refl : zarith.

#[global] Hint Resolve Zmult_gt_0_compat Zsucc_gt_compat Zplus_gt_compat_l : zarith.
#[global] Hint Resolve Zplus_gt_compat_r two_p_gt_ZERO Zgt_succ Zgt_pos_0 : zarith.
#[global] Hint Resolve Zmult_ge_compat Zmult_ge_compat_r Zmult_ge_compat_l : zarith.

#[global] Hint Resolve Z.divide_add_r Z.divide_sub_r Z.mul_divide_mono_l : zarith.
#[global] Hint Resolve Z.mul_divide_mono_r Z.divide_mul_l Z.divide_mul_r Z.divide_refl : zarith.
#[global] Hint Resolve Z.divide_1_l Z.divide_0_r Z.divide_factor_l Z.divide_factor_r : zarith.

#[global] Hint Extern 10 (_ = _ :> nat) => lia : zarith.
#[global] Hint Extern 10 (_ <= _) => lia : zarith.
#[global] Hint Extern 10 (_ < _) => lia : zarith.
#[global] Hint Extern 10 (_ >= _) => lia : zarith.
#[global] Hint Extern 10 (_ > _) => lia : zarith.
#[global] Hint Extern 10 (_ <> _ :> nat) => lia : zarith.
#[global] Hint Extern 10 (~ _ <= _) => lia : zarith.
#[global] Hint Extern 10 (~ _ < _) => lia : zarith.
#[global] Hint Extern 10 (~ _ >= _) => lia : zarith.
#[global] Hint Extern 10 (~ _ > _) => lia : zarith.

#[global] Hint Extern 10 (_ = _ :> Z) => lia : zarith.
#[global] Hint Extern 10 (_ <= _)%Z => lia : zarith.
#[global] Hint Extern 10 (_ < _)%Z => lia : zarith.
#[global] Hint Extern 10 (_ >= _)%Z => lia : zarith.
#[global] Hint Extern 10 (_ > _)%Z => lia : zarith.
#[global] Hint Extern 10 (_ <> _ :> Z) => lia : zarith.
#[global] Hint Extern 10 (~ (_ <= _)%Z) => lia : zarith.
#[global] Hint Extern 10 (~ (_ < _)%Z) => lia : zarith.
#[global] Hint Extern 10 (~ (_ >= _)%Z) => lia : zarith.
#[global] Hint Extern 10 (~ (_ > _)%Z) => lia : zarith.
#[global] Hint Extern 10 False => lia : zarith.
