(** The hints of [auto with arith], and the lemmas among them that [Nat] states differently.
    [Le], [Lt] and their neighbours give these lemmas their customary names. *)

Require Export Coq.Arith.PeanoNat.

Lemma add_le_mono_l_proj_l2r (n m p : nat) : n <= m -> p + n <= p + m.
Proof. lia. Defined.

Lemma add_le_mono_r_proj_l2r (n m p : nat) : n <= m -> n + p <= m + p.
Proof. lia. Defined.

Lemma add_lt_mono_l_proj_l2r (n m p : nat) : n < m -> p + n < p + m.
Proof. lia. Defined.

Lemma add_lt_mono_r_proj_l2r (n m p : nat) : n < m -> n + p < m + p.
Proof. lia. Defined.

Lemma gt_S_le_stt (n m : nat) : S m > n -> n <= m.
Proof. lia. Defined.

Lemma gt_S_n_stt (n m : nat) : S m > S n -> m > n.
Proof. lia. Defined.

Lemma gt_Sn_O_stt (n : nat) : S n > 0.
Proof. lia. Defined.

Lemma gt_Sn_n_stt (n : nat) : S n > n.
Proof. lia. Defined.

Lemma gt_asym_stt (n m : nat) : n > m -> ~ m > n.
Proof. lia. Defined.

Lemma gt_irrefl_stt (n : nat) : ~ n > n.
Proof. lia. Defined.

Lemma gt_le_S_stt (n m : nat) : m > n -> S n <= m.
Proof. lia. Defined.

Lemma gt_le_trans_stt (n m p : nat) : n > m -> p <= m -> n > p.
Proof. lia. Defined.

Lemma gt_n_S_stt (n m : nat) : n > m -> S n > S m.
Proof. lia. Defined.

Lemma gt_not_le_stt (n m : nat) : n > m -> ~ n <= m.
Proof. lia. Defined.

Lemma gt_pred_stt (n m : nat) : m > S n -> Init.Nat.pred m > n.
Proof. lia. Defined.

Lemma gt_trans_S_stt (n m p : nat) : S n > m -> m > p -> n > p.
Proof. lia. Defined.

Lemma le_S_gt_stt (n m : nat) : S n <= m -> m > n.
Proof. lia. Defined.

Lemma le_gt_S_stt (n m : nat) : n <= m -> S m > n.
Proof. lia. Defined.

Lemma le_gt_trans_stt (n m p : nat) : m <= n -> m > p -> n > p.
Proof. lia. Defined.

Lemma le_lt_n_Sm (n m : nat) : n <= m -> n < S m.
Proof. lia. Defined.

Lemma le_lt_n_Sm_stt (n m : nat) : n <= m -> n < S m.
Proof. lia. Defined.

Lemma le_n_0_eq_stt (n : nat) : n <= 0 -> 0 = n.
Proof. lia. Defined.

Lemma le_not_gt_stt (n m : nat) : n <= m -> ~ n > m.
Proof. lia. Defined.

Lemma le_not_lt_stt (n m : nat) : n <= m -> ~ m < n.
Proof. lia. Defined.

Lemma le_plus_minus_r_stt (n m : nat) : n <= m -> n + (m - n) = m.
Proof. lia. Defined.

Lemma le_plus_minus_stt (n m : nat) : n <= m -> m = n + (m - n).
Proof. lia. Defined.

Lemma le_plus_r_stt (n m : nat) : m <= n + m.
Proof. lia. Defined.

Lemma le_plus_trans_stt (n m p : nat) : n <= m -> n <= m + p.
Proof. lia. Defined.

Lemma lt_0_neq_stt (n : nat) : 0 < n -> 0 <> n.
Proof. lia. Defined.

Lemma lt_O_minus_lt_stt (n m : nat) : 0 < n - m -> m < n.
Proof. lia. Defined.

Lemma lt_S_n (n m : nat) : S n < S m -> n < m.
Proof. lia. Defined.

Lemma lt_S_n_stt (n m : nat) : S n < S m -> n < m.
Proof. lia. Defined.

Lemma lt_le_S_stt (n m : nat) : n < m -> S n <= m.
Proof. lia. Defined.

Lemma lt_n_S_stt (n m : nat) : n < m -> S n < S m.
Proof. lia. Defined.

Lemma lt_n_Sm_le (n m : nat) : n < S m -> n <= m.
Proof. lia. Defined.

Lemma lt_n_Sm_le_stt (n m : nat) : n < S m -> n <= m.
Proof. lia. Defined.

Lemma lt_not_le_stt (n m : nat) : n < m -> ~ m <= n.
Proof. lia. Defined.

Lemma lt_plus_trans_stt (n m p : nat) : n < m -> n < m + p.
Proof. lia. Defined.

Lemma lt_pred_n_n_stt (n : nat) : 0 < n -> Nat.pred n < n.
Proof. lia. Defined.

Lemma lt_pred_stt (n m : nat) : S n < m -> n < Nat.pred m.
Proof. lia. Defined.

Lemma minus_Sn_m_stt (n m : nat) : m <= n -> S (n - m) = S n - m.
Proof. lia. Defined.

Lemma minus_diag_reverse_stt (n : nat) : 0 = n - n.
Proof. lia. Defined.

Lemma minus_n_O_stt (n : nat) : n = n - 0.
Proof. lia. Defined.

Lemma minus_plus_simpl_l_reverse_stt (n m p : nat) : n - m = p + n - (p + m).
Proof. lia. Qed.

Lemma mult_assoc_reverse_stt (n m p : nat) : n * m * p = n * (m * p).
Proof. lia. Defined.

Lemma neq_0_lt_stt (n : nat) : 0 <> n -> 0 < n.
Proof. lia. Defined.

Lemma plus_assoc_reverse_stt (n m p : nat) : n + m + p = n + (m + p).
Proof. lia. Defined.

Lemma plus_gt_compat_l_stt (n m p : nat) : n > m -> p + n > p + m.
Proof. lia. Defined.

Lemma plus_minus_stt (n m p : nat) : n = m + p -> p = n - m.
Proof. lia. Defined.

Lemma pred_of_minus (n : nat) : Nat.pred n = n - 1.
Proof. lia. Defined.

Lemma minus_plus_stt (n m : nat) : n + m - n = m.
Proof. lia. Defined.

Lemma mult_S_lt_compat_l_stt (n m p : nat) : m < p -> S n * m < S n * p.
Proof. apply Nat.mul_lt_mono_pos_l, Nat.lt_0_succ. Defined.

Lemma mult_O_le_stt (n m : nat) : m = 0 \/ n <= m * n.
Proof. destruct m; lia. Qed.

(** * Hints

    Of two hints with the same cost, [auto] tries the later one first. *)

#[global] Hint Resolve Nat.Odd_alt_S Nat.Even_alt_S Nat.Even_alt_O Nat.le_trans le_n_S : arith.
#[global] Hint Immediate Nat.lt_le_incl le_S_n lt_le_S_stt lt_n_Sm_le_stt Nat.lt_le_incl : arith.
#[global] Hint Immediate gt_S_le_stt : arith.
#[global] Hint Resolve gt_le_S_stt add_le_mono_l_proj_l2r add_le_mono_r_proj_l2r : arith.
#[global] Hint Resolve le_plus_trans_stt Nat.mul_le_mono_l Nat.le_0_l Nat.le_succ_diag_r : arith.
#[global] Hint Resolve Nat.le_pred_l Nat.le_add_r le_plus_r_stt Nat.le_max_l : arith.
#[global] Hint Resolve Nat.le_max_r Nat.le_min_l Nat.le_min_r mult_O_le_stt : arith.
#[global] Hint Immediate Nat.le_antisymm le_n_0_eq_stt Nat.add_comm : arith.
#[global] Hint Resolve minus_Sn_m_stt : arith.
#[global] Hint Immediate plus_minus_stt : arith.
#[global] Hint Resolve le_plus_minus_stt le_plus_minus_r_stt Nat.max_l Nat.max_r : arith.
#[global] Hint Resolve Nat.min_l Nat.min_r Nat.add_assoc plus_assoc_reverse_stt : arith.
#[global] Hint Resolve minus_n_O_stt minus_diag_reverse_stt : arith.
#[global] Hint Resolve minus_plus_simpl_l_reverse_stt minus_plus_stt Nat.mul_1_l : arith.
#[global] Hint Resolve Nat.mul_1_r Nat.mul_comm Nat.mul_add_distr_r Nat.mul_sub_distr_r : arith.
#[global] Hint Resolve Nat.mul_sub_distr_l mult_assoc_reverse_stt Nat.mul_assoc : arith.
#[global] Hint Resolve Nat.lt_trans Nat.lt_le_trans Nat.le_lt_trans Nat.sub_lt : arith.
#[global] Hint Immediate le_lt_n_Sm_stt neq_0_lt_stt : arith.
#[global] Hint Resolve Nat.lt_lt_succ_r lt_n_S_stt : arith.
#[global] Hint Immediate lt_S_n_stt lt_pred_stt : arith.
#[global] Hint Resolve lt_pred_n_n_stt : arith.
#[global] Hint Immediate lt_plus_trans_stt : arith.
#[global] Hint Resolve add_lt_mono_l_proj_l2r add_lt_mono_r_proj_l2r : arith.
#[global] Hint Immediate lt_O_minus_lt_stt : arith.
#[global] Hint Resolve mult_S_lt_compat_l_stt Nat.lt_0_succ Nat.lt_succ_diag_r : arith.
#[global] Hint Resolve gt_trans_S_stt le_gt_trans_stt gt_le_trans_stt gt_n_S_stt : arith.
#[global] Hint Immediate gt_S_n_stt gt_pred_stt le_S_gt_stt : arith.
#[global] Hint Resolve le_gt_S_stt plus_gt_compat_l_stt gt_Sn_O_stt gt_Sn_n_stt : arith.
#[global] Hint Immediate le_not_lt_stt lt_not_le_stt lt_0_neq_stt : arith.
#[global] Hint Resolve gt_asym_stt le_not_gt_stt gt_not_le_stt Nat.nle_succ_0 : arith.
#[global] Hint Resolve Nat.nle_succ_diag_l Nat.lt_irrefl Nat.nlt_0_r gt_irrefl_stt : arith.
