(** Comparisons with everything moved to one side. *)

Require Import Coq.ZArith.BinInt Coq.Numbers.NumberTactics.
Require Export Coq.Arith.Arith_base.
Local Open Scope Z_scope.

Lemma Zegal_left : forall n m : Z, n = m -> n + - m = 0. Proof. lia. Qed.
Lemma Zge_left : forall n m : Z, n >= m -> 0 <= n + - m. Proof. lia. Qed.
Lemma Zgt_left : forall n m : Z, n > m -> 0 <= n + -1 + - m. Proof. lia. Qed.
Lemma Zgt_left_gt : forall n m : Z, n > m -> n + - m > 0. Proof. lia. Qed.
Lemma Zgt_left_rev : forall n m : Z, n + - m > 0 -> n > m. Proof. lia. Qed.
Lemma Zle_left : forall n m : Z, n <= m -> 0 <= m + - n. Proof. lia. Qed.
Lemma Zle_left_rev : forall n m : Z, 0 <= m + - n -> n <= m. Proof. lia. Qed.
Lemma Zlt_left : forall n m : Z, n < m -> 0 <= m + -1 + - n. Proof. lia. Qed.
Lemma Zlt_left_lt : forall n m : Z, n < m -> 0 < m + - n. Proof. lia. Qed.
Lemma Zlt_left_rev : forall n m : Z, 0 < m + - n -> n < m. Proof. lia. Qed.
Lemma Zne_left : forall n m : Z, Zne n m -> Zne (n + - m) 0. Proof. unfold Zne. lia. Qed.
Lemma Zle_mult_approx : forall n m p : Z, n > 0 -> p > 0 -> 0 <= m -> 0 <= m * n + p.
Proof. intros n m p. generalize (product_sign m n). lia. Qed.
Lemma Zmult_le_approx : forall n m p : Z, n > 0 -> n > p -> 0 <= m * n + p -> 0 <= m.
Proof. intros n m p. generalize (product_sign (m + 1) n). lia. Qed.
