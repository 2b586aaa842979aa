(** The arithmetic of natural numbers in one import, with the names that its
    lemmas had before the module [Nat], and the hints of [auto with arith]. *)

Require Export Coq.Arith.PeanoNat.
Require Export Coq.Arith.Peano_dec.
Require Export Coq.Arith.Compare_dec.
Require Export Coq.Arith.Wf_nat.

(** * Boolean equality *)

Notation beq_nat := Nat.eqb (only parsing).
Notation beq_nat_true_iff := Nat.eqb_eq (only parsing).
Notation beq_nat_false_iff := Nat.eqb_neq (only parsing).

Lemma beq_nat_refl : forall n : nat, true = (n =? n).
Proof. intros n. exact (eq_sym (Nat.eqb_refl n)). Qed.

Lemma beq_nat_true : forall n m : nat, (n =? m) = true -> n = m.
Proof. intros n m. exact (proj1 (Nat.eqb_eq n m)). Qed.

Lemma beq_nat_false : forall n m : nat, (n =? m) = false -> n <> m.
Proof. intros n m. exact (proj1 (Nat.eqb_neq n m)). Qed.

Lemma beq_nat_eq : forall n m : nat, true = (n =? m) -> n = m.
Proof. intros n m test. exact (beq_nat_true n m (eq_sym test)). Qed.

(** * The order *)

Notation le_refl := Nat.le_refl (only parsing).
Notation le_trans := Nat.le_trans (only parsing).
Notation le_antisym := Nat.le_antisymm (only parsing).
Notation le_n_Sn := Nat.le_succ_diag_r (only parsing).
Notation le_Sn_n := Nat.nle_succ_diag_l (only parsing).
Notation le_Sn_0 := Nat.nle_succ_0 (only parsing).
Notation le_O_n := Nat.le_0_l (only parsing).
Notation le_pred_n := Nat.le_pred_l (only parsing).
Notation lt_irrefl := Nat.lt_irrefl (only parsing).
Notation lt_trans := Nat.lt_trans (only parsing).
Notation lt_le_trans := Nat.lt_le_trans (only parsing).
Notation le_lt_trans := Nat.le_lt_trans (only parsing).
Notation lt_asym := Nat.lt_asymm (only parsing).
Notation lt_n_Sn := Nat.lt_succ_diag_r (only parsing).
Notation lt_S := Nat.lt_lt_succ_r (only parsing).
Notation lt_0_Sn := Nat.lt_0_succ (only parsing).
Notation lt_O_Sn := Nat.lt_0_succ (only parsing).
Notation lt_n_0 := Nat.nlt_0_r (only parsing).
Notation lt_n_O := Nat.nlt_0_r (only parsing).
Notation lt_le_weak := Nat.lt_le_incl (only parsing).
Notation le_or_lt := Nat.le_gt_cases (only parsing).

Lemma le_Sn_le : forall n m : nat, S n <= m -> n <= m.
Proof. exact Nat.lt_le_incl. Qed.

Lemma le_n_0_eq : forall n : nat, n <= 0 -> 0 = n.
Proof. intros n. apply Nat.le_antisymm, le_0_n. Qed.

Lemma lt_n_S : forall n m : nat, n < m -> S n < S m.
Proof. intros n. exact (le_n_S (S n)). Qed.

Lemma lt_S_n : forall n m : nat, S n < S m -> n < m.
Proof. intros n. exact (le_S_n (S n)). Qed.

Lemma lt_le_S : forall n m : nat, n < m -> S n <= m.
Proof. intros n m below. exact below. Qed.

Lemma lt_n_Sm_le : forall n m : nat, n < S m -> n <= m.
Proof. exact le_S_n. Qed.

Lemma le_lt_n_Sm : forall n m : nat, n <= m -> n < S m.
Proof. exact le_n_S. Qed.

Lemma le_not_lt : forall n m : nat, n <= m -> ~ m < n.
Proof. intros n m. exact (proj1 (Nat.le_ngt n m)). Qed.

Lemma lt_not_le : forall n m : nat, n < m -> ~ m <= n.
Proof. intros n m. exact (proj1 (Nat.lt_nge n m)). Qed.

Lemma le_lt_or_eq : forall n m : nat, n <= m -> n < m \/ n = m.
Proof. intros n m. exact (proj1 (Nat.lt_eq_cases n m)). Qed.

Lemma nat_total_order : forall n m : nat, n <> m -> n < m \/ m < n.
Proof. exact not_eq. Qed.

Lemma neq_0_lt : forall n : nat, 0 <> n -> 0 < n.
Proof. intros n nonzero. exact (proj1 (Nat.neq_0_lt_0 n) (not_eq_sym nonzero)). Qed.

Lemma lt_0_neq : forall n : nat, 0 < n -> 0 <> n.
Proof. exact (Nat.lt_neq 0). Qed.

Lemma lt_pred : forall n m : nat, S n < m -> n < Nat.pred m.
Proof. intros n. exact (Nat.lt_le_pred (S n)). Qed.

Lemma lt_pred_n_n : forall n : nat, 0 < n -> Nat.pred n < n.
Proof. intros n positive. exact (Nat.lt_pred_l n (proj2 (Nat.neq_0_lt_0 n) positive)). Qed.

Lemma gt_Sn_O : forall n : nat, S n > 0.
Proof. exact Nat.lt_0_succ. Qed.

Lemma gt_Sn_n : forall n : nat, S n > n.
Proof. exact Nat.lt_succ_diag_r. Qed.

Lemma gt_n_S : forall n m : nat, n > m -> S n > S m.
Proof. intros n m. exact (lt_n_S m n). Qed.

Lemma gt_S_n : forall n m : nat, S m > S n -> m > n.
Proof. exact lt_S_n. Qed.

Lemma gt_irrefl : forall n : nat, ~ n > n.
Proof. exact Nat.lt_irrefl. Qed.

Lemma gt_asym : forall n m : nat, n > m -> ~ m > n.
Proof. intros n m. exact (Nat.lt_asymm m n). Qed.

Lemma gt_not_le : forall n m : nat, n > m -> ~ n <= m.
Proof. intros n m. exact (lt_not_le m n). Qed.

Lemma le_not_gt : forall n m : nat, n <= m -> ~ n > m.
Proof. exact le_not_lt. Qed.

Lemma gt_le_S : forall n m : nat, m > n -> S n <= m.
Proof. exact lt_le_S. Qed.

Lemma gt_S_le : forall n m : nat, S m > n -> n <= m.
Proof. exact le_S_n. Qed.

Lemma le_S_gt : forall n m : nat, S n <= m -> m > n.
Proof. exact lt_le_S. Qed.

Lemma le_gt_S : forall n m : nat, n <= m -> S m > n.
Proof. exact le_n_S. Qed.

Lemma gt_trans : forall n m p : nat, n > m -> m > p -> n > p.
Proof. intros n m p upper lower. exact (Nat.lt_trans p m n lower upper). Qed.

Lemma le_gt_trans : forall n m p : nat, m <= n -> m > p -> n > p.
Proof. intros n m p upper lower. exact (Nat.lt_le_trans p m n lower upper). Qed.

Lemma gt_le_trans : forall n m p : nat, n > m -> p <= m -> n > p.
Proof. intros n m p upper lower. exact (Nat.le_lt_trans p m n lower upper). Qed.

(** * Addition *)

Notation plus_0_l := Nat.add_0_l (only parsing).
Notation plus_0_r := Nat.add_0_r (only parsing).
Notation plus_comm := Nat.add_comm (only parsing).
Notation plus_assoc := Nat.add_assoc (only parsing).
Notation plus_permute := Nat.add_shuffle3 (only parsing).
Notation plus_le_compat := Nat.add_le_mono (only parsing).
Notation plus_lt_compat := Nat.add_lt_mono (only parsing).
Notation le_plus_l := Nat.le_add_r (only parsing).

Lemma plus_Snm_nSm : forall n m : nat, S n + m = n + S m.
Proof. exact Nat.add_succ_comm. Qed.

Lemma plus_assoc_reverse : forall n m p : nat, n + m + p = n + (m + p).
Proof. intros n m p. exact (eq_sym (Nat.add_assoc n m p)). Qed.

Lemma plus_is_O : forall n m : nat, n + m = 0 -> n = 0 /\ m = 0.
Proof. intros n m. exact (proj1 (Nat.eq_add_0 n m)). Qed.

Lemma plus_reg_l : forall n m p : nat, p + n = p + m -> n = m.
Proof. intros n m p. exact (proj1 (Nat.add_cancel_l n m p)). Qed.

Lemma plus_le_reg_l : forall n m p : nat, p + n <= p + m -> n <= m.
Proof. intros n m p. exact (proj2 (Nat.add_le_mono_l n m p)). Qed.

Lemma plus_lt_reg_l : forall n m p : nat, p + n < p + m -> n < m.
Proof. intros n m p. exact (proj2 (Nat.add_lt_mono_l n m p)). Qed.

Lemma plus_le_compat_l : forall n m p : nat, n <= m -> p + n <= p + m.
Proof. intros n m p. exact (proj1 (Nat.add_le_mono_l n m p)). Qed.

Lemma plus_le_compat_r : forall n m p : nat, n <= m -> n + p <= m + p.
Proof. intros n m p. exact (proj1 (Nat.add_le_mono_r n m p)). Qed.

Lemma plus_lt_compat_l : forall n m p : nat, n < m -> p + n < p + m.
Proof. intros n m p. exact (proj1 (Nat.add_lt_mono_l n m p)). Qed.

Lemma plus_lt_compat_r : forall n m p : nat, n < m -> n + p < m + p.
Proof. intros n m p. exact (proj1 (Nat.add_lt_mono_r n m p)). Qed.

Lemma plus_gt_compat_l : forall n m p : nat, n > m -> p + n > p + m.
Proof. intros n m. exact (plus_lt_compat_l m n). Qed.

Lemma le_plus_r : forall n m : nat, m <= n + m.
Proof. intros n m. apply Nat.le_add_l. Qed.

Lemma le_plus_trans : forall n m p : nat, n <= m -> n <= m + p.
Proof. intros n m p below. exact (Nat.le_trans _ _ _ below (Nat.le_add_r m p)). Qed.

Lemma lt_plus_trans : forall n m p : nat, n < m -> n < m + p.
Proof. exact Nat.lt_lt_add_r. Qed.

(** * Subtraction *)

Notation minus_diag := Nat.sub_diag (only parsing).
Notation le_minus := Nat.le_sub_l (only parsing).
Notation lt_minus := Nat.sub_lt (only parsing).

Lemma minus_n_O : forall n : nat, n = n - 0.
Proof. intros n. exact (eq_sym (Nat.sub_0_r n)). Qed.

Lemma minus_diag_reverse : forall n : nat, 0 = n - n.
Proof. intros n. exact (eq_sym (Nat.sub_diag n)). Qed.

Lemma minus_Sn_m : forall n m : nat, m <= n -> S (n - m) = S n - m.
Proof. intros n m below. exact (eq_sym (Nat.sub_succ_l m n below)). Qed.

Lemma pred_of_minus : forall n : nat, Nat.pred n = n - 1.
Proof. intros n. exact (eq_sym (Nat.sub_1_r n)). Qed.

Lemma minus_plus : forall n m : nat, n + m - n = m.
Proof. intros n m. apply Nat.add_sub_eq_l. reflexivity. Qed.

Lemma plus_minus : forall n m p : nat, n = m + p -> p = n - m.
Proof. intros n m p sum. exact (eq_sym (Nat.add_sub_eq_l n m p (eq_sym sum))). Qed.

Lemma le_plus_minus_r : forall n m : nat, n <= m -> n + (m - n) = m.
Proof. intros n m. rewrite Nat.add_comm. apply Nat.sub_add. Qed.

Lemma le_plus_minus : forall n m : nat, n <= m -> m = n + (m - n).
Proof. intros n m below. exact (eq_sym (le_plus_minus_r n m below)). Qed.

(** * Multiplication *)

Notation mult_0_l := Nat.mul_0_l (only parsing).
Notation mult_0_r := Nat.mul_0_r (only parsing).
Notation mult_1_l := Nat.mul_1_l (only parsing).
Notation mult_1_r := Nat.mul_1_r (only parsing).
Notation mult_succ_l := Nat.mul_succ_l (only parsing).
Notation mult_succ_r := Nat.mul_succ_r (only parsing).
Notation mult_comm := Nat.mul_comm (only parsing).
Notation mult_assoc := Nat.mul_assoc (only parsing).
Notation mult_plus_distr_l := Nat.mul_add_distr_l (only parsing).
Notation mult_plus_distr_r := Nat.mul_add_distr_r (only parsing).
Notation mult_minus_distr_l := Nat.mul_sub_distr_l (only parsing).
Notation mult_minus_distr_r := Nat.mul_sub_distr_r (only parsing).
Notation mult_le_compat := Nat.mul_le_mono (only parsing).
Notation mult_le_compat_l := Nat.mul_le_mono_l (only parsing).
Notation mult_le_compat_r := Nat.mul_le_mono_r (only parsing).

Lemma mult_assoc_reverse : forall n m p : nat, n * m * p = n * (m * p).
Proof. intros n m p. exact (eq_sym (Nat.mul_assoc n m p)). Qed.

Fixpoint fact (n : nat) : nat :=
  match n with
  | O => 1
  | S n0 => S n0 * fact n0
  end.

(** * Hints *)

#[global] Hint Resolve Nat.le_trans le_n_S Nat.le_0_l Nat.le_succ_diag_r Nat.le_pred_l : arith.
#[global] Hint Resolve Nat.nle_succ_0 Nat.nle_succ_diag_l Nat.lt_irrefl Nat.nlt_0_r : arith.
#[global] Hint Immediate Nat.le_antisymm le_n_0_eq Nat.lt_le_incl le_S_n : arith.

#[global] Hint Resolve Nat.lt_trans Nat.lt_le_trans Nat.le_lt_trans Nat.lt_0_succ : arith.
#[global] Hint Resolve Nat.lt_succ_diag_r Nat.lt_lt_succ_r lt_n_S lt_pred_n_n : arith.
#[global] Hint Immediate lt_le_S lt_n_Sm_le le_lt_n_Sm le_not_lt lt_not_le : arith.
#[global] Hint Immediate neq_0_lt lt_0_neq lt_S_n lt_pred : arith.

#[global] Hint Resolve gt_le_trans le_gt_trans gt_Sn_O gt_Sn_n gt_n_S le_gt_S gt_le_S : arith.
#[global] Hint Resolve gt_irrefl gt_asym le_not_gt gt_not_le plus_gt_compat_l : arith.
#[global] Hint Immediate gt_S_n le_S_gt gt_S_le : arith.

#[global] Hint Resolve Nat.add_assoc plus_assoc_reverse Nat.le_add_r le_plus_r : arith.
#[global] Hint Resolve plus_le_compat_l plus_le_compat_r le_plus_trans : arith.
#[global] Hint Resolve plus_lt_compat_l plus_lt_compat_r : arith.
#[global] Hint Immediate Nat.add_comm lt_plus_trans plus_minus : arith.

#[global] Hint Resolve minus_n_O minus_Sn_m minus_diag_reverse minus_plus Nat.sub_lt : arith.
#[global] Hint Resolve le_plus_minus le_plus_minus_r : arith.

#[global] Hint Resolve Nat.mul_1_l Nat.mul_1_r Nat.mul_comm Nat.mul_add_distr_r : arith.
#[global] Hint Resolve Nat.mul_sub_distr_r Nat.mul_sub_distr_l : arith.
#[global] Hint Resolve mult_assoc_reverse Nat.mul_assoc Nat.mul_le_mono_l : arith.

#[global] Hint Resolve Nat.max_l Nat.max_r Nat.le_max_l Nat.le_max_r : arith.
#[global] Hint Resolve Nat.min_l Nat.min_r Nat.le_min_l Nat.le_min_r : arith.
