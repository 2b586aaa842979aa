(** Comparisons that a program can branch on. *)

Require Import Coq.Arith.PeanoNat Coq.Arith.Compare_dec.
Require Export Coq.Arith.Wf_nat Coq.Arith.Min Coq.Arith.Max.

Definition lt_or_eq (n m : nat) : Set := {m > n} + {n = m}.

Lemma le_or_le_S (n m : nat) : {n <= m} + {S m <= n}.
Proof. destruct (le_lt_dec n m); auto. Defined.

Lemma Pcompare (n m : nat) : {m > n} + {n = m} + {n > m}.
Proof. apply gt_eq_gt_dec. Defined.

Lemma le_dec (n m : nat) : {n <= m} + {m <= n}.
Proof. apply le_ge_dec. Qed.

Lemma le_decide (n m : nat) : n <= m -> lt_or_eq n m.
Proof. apply le_lt_eq_dec. Qed.

Lemma le_le_S_eq (n m : nat) : n <= m -> S n <= m \/ n = m.
Proof. lia. Qed.

Lemma discrete_nat (n m : nat) : n < m -> S n = m \/ (exists r : nat, m = S (S (n + r))).
Proof. intros below. destruct (Nat.eq_dec (S n) m); [left | right; exists (m - S (S n))]; lia. Qed.

(** * Older names *)

Notation not_eq_sym := not_eq_sym (only parsing).
