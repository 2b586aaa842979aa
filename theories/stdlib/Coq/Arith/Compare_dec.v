(** Comparisons of natural numbers that compute and return their proof. *)

Require Import Coq.Arith.PeanoNat.
Require Import Coq.Logic.Decidable.
Require Coq.Arith.Le Coq.Arith.Lt Coq.Arith.Plus Coq.Arith.Gt.

Lemma zerop : forall n : nat, {n = 0} + {0 < n}.
Proof. intros [|n]; [left; reflexivity | right; apply Nat.lt_0_succ]. Defined.

Lemma le_lt_dec : forall n m : nat, {n <= m} + {m < n}.
Proof.
  intros n. induction n as [|n IH]; [left; apply le_0_n |].
  intros [|m]; [right; apply Nat.lt_0_succ |].
  destruct (IH m) as [order | order]; [left | right]; exact (le_n_S _ _ order).
Defined.

Lemma lt_eq_lt_dec : forall n m : nat, {n < m} + {n = m} + {m < n}.
Proof.
  intros n. induction n as [|n IH]; intros [|m].
  - left. right. reflexivity.
  - left. left. apply Nat.lt_0_succ.
  - right. apply Nat.lt_0_succ.
  - destruct (IH m) as [[below | same] | above].
    + left. left. exact (le_n_S _ _ below).
    + left. right. exact (eq_S _ _ same).
    + right. exact (le_n_S _ _ above).
Defined.

Lemma gt_eq_gt_dec : forall n m : nat, {m > n} + {n = m} + {n > m}.
Proof. exact lt_eq_lt_dec. Defined.

Lemma le_le_S_dec : forall n m : nat, {n <= m} + {S m <= n}.
Proof. exact le_lt_dec. Defined.

Lemma le_gt_dec : forall n m : nat, {n <= m} + {n > m}.
Proof. exact le_lt_dec. Defined.

Lemma le_ge_dec : forall n m : nat, {n <= m} + {n >= m}.
Proof.
  intros n m. destruct (le_lt_dec n m) as [below | above].
  - left. exact below.
  - right. exact (Nat.lt_le_incl m n above).
Defined.

Lemma le_lt_eq_dec : forall n m : nat, n <= m -> {n < m} + {n = m}.
Proof.
  intros n m below. destruct (lt_eq_lt_dec n m) as [decided | above]; [exact decided |].
  destruct (proj1 (Nat.lt_nge m n) above below).
Defined.

Lemma le_dec : forall n m : nat, {n <= m} + {~ n <= m}.
Proof.
  intros n m. destruct (le_lt_dec n m) as [below | above].
  - left. exact below.
  - right. exact (proj1 (Nat.lt_nge m n) above).
Defined.

Lemma lt_dec : forall n m : nat, {n < m} + {~ n < m}.
Proof. intros n m. exact (le_dec (S n) m). Defined.

Lemma ge_dec : forall n m : nat, {n >= m} + {~ n >= m}.
Proof. intros n m. exact (le_dec m n). Defined.

Lemma gt_dec : forall n m : nat, {n > m} + {~ n > m}.
Proof. intros n m. exact (lt_dec m n). Defined.

(** * The orders are decidable propositions *)

Lemma dec_le : forall n m : nat, decidable (n <= m).
Proof. intros n m. destruct (le_dec n m); [left | right]; assumption. Qed.

Lemma dec_lt : forall n m : nat, decidable (n < m).
Proof. intros n m. exact (dec_le (S n) m). Qed.

Lemma dec_ge : forall n m : nat, decidable (n >= m).
Proof. intros n m. exact (dec_le m n). Qed.

Lemma dec_gt : forall n m : nat, decidable (n > m).
Proof. intros n m. exact (dec_lt m n). Qed.

Lemma not_eq : forall n m : nat, n <> m -> n < m \/ m < n.
Proof. intros n m. exact (proj1 (Nat.lt_gt_cases n m)). Qed.

Lemma not_le : forall n m : nat, ~ n <= m -> n > m.
Proof. intros n m. exact (proj1 (Nat.nle_gt n m)). Qed.

Lemma not_lt : forall n m : nat, ~ n < m -> n >= m.
Proof. intros n m. exact (proj1 (Nat.nlt_ge n m)). Qed.

Lemma not_ge : forall n m : nat, ~ n >= m -> n < m.
Proof. intros n m. exact (not_le m n). Qed.

Lemma not_gt : forall n m : nat, ~ n > m -> n <= m.
Proof. intros n m. exact (not_lt m n). Qed.

(** * Reading the result of [?=] and [<=?] *)

Notation nat_compare := Nat.compare (only parsing).
Notation leb := Nat.leb (only parsing).
Notation leb_iff := Nat.leb_le (only parsing).

Lemma nat_compare_eq : forall n m : nat, (n ?= m) = Eq -> n = m.
Proof. exact Nat.compare_eq. Qed.

Lemma nat_compare_lt : forall n m : nat, n < m <-> (n ?= m) = Lt.
Proof. intros n m. exact (iff_sym (Nat.compare_lt_iff n m)). Qed.

Lemma nat_compare_gt : forall n m : nat, n > m <-> (n ?= m) = Gt.
Proof. intros n m. exact (iff_sym (Nat.compare_gt_iff n m)). Qed.

Lemma nat_compare_le : forall n m : nat, n <= m <-> (n ?= m) <> Gt.
Proof. intros n m. exact (iff_sym (Nat.compare_le_iff n m)). Qed.

Lemma nat_compare_ge : forall n m : nat, n >= m <-> (n ?= m) <> Lt.
Proof. intros n m. exact (iff_sym (Nat.compare_ge_iff n m)). Qed.

Lemma nat_compare_Lt_lt : forall n m : nat, (n ?= m) = Lt -> n < m.
Proof. intros n m. exact (proj2 (nat_compare_lt n m)). Qed.

Lemma nat_compare_Gt_gt : forall n m : nat, (n ?= m) = Gt -> n > m.
Proof. intros n m. exact (proj2 (nat_compare_gt n m)). Qed.

Lemma leb_correct : forall m n : nat, m <= n -> (m <=? n) = true.
Proof. intros m n. exact (proj2 (Nat.leb_le m n)). Qed.

Lemma leb_complete : forall m n : nat, (m <=? n) = true -> m <= n.
Proof. intros m n. exact (proj1 (Nat.leb_le m n)). Qed.

Lemma leb_iff_conv : forall m n : nat, (n <=? m) = false <-> m < n.
Proof. intros m n. apply Nat.leb_gt. Qed.

Lemma leb_correct_conv : forall m n : nat, m < n -> (n <=? m) = false.
Proof. intros m n. exact (proj2 (leb_iff_conv m n)). Qed.

Lemma leb_complete_conv : forall m n : nat, (n <=? m) = false -> m < n.
Proof. intros m n. exact (proj1 (leb_iff_conv m n)). Qed.

Definition nat_compare_alt (n m : nat) : comparison :=
  match lt_eq_lt_dec n m with
  | inleft (left _) => Lt
  | inleft (right _) => Eq
  | inright _ => Gt
  end.

Lemma nat_compare_equiv (n m : nat) : (n ?= m) = nat_compare_alt n m.
Proof.
  unfold nat_compare_alt.
  destruct (lt_eq_lt_dec n m) as [[|]|], (Nat.compare_spec n m); trivial; lia.
Qed.

Lemma leb_compare (n m : nat) : (n <=? m) = true <-> (n ?= m) <> Gt.
Proof. pose proof (Nat.leb_le n m). pose proof (Nat.compare_le_iff n m). tauto. Qed.

(** * Older names *)

Notation nat_compare_S := Nat.compare_succ (only parsing).
