(** Decisions of the order on [Z], which compute. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos Coq.NArith.BinNat Coq.ZArith.BinInt.
Local Open Scope Z_scope.

Definition Z_lt_dec : forall x y : Z, {x < y} + {~ x < y}.
Proof. intros x y. apply (decision_between _ _ (x <? y)). by_tests. Defined.

Definition Z_le_dec : forall x y : Z, {x <= y} + {~ x <= y}.
Proof. intros x y. apply (decision_between _ _ (x <=? y)). by_tests. Defined.

Definition Z_gt_dec : forall x y : Z, {x > y} + {~ x > y}.
Proof. intros x y. apply (decision_between _ _ (x >? y)). by_tests. Defined.

Definition Z_ge_dec : forall x y : Z, {x >= y} + {~ x >= y}.
Proof. intros x y. apply (decision_between _ _ (x >=? y)). by_tests. Defined.

Definition Z_lt_ge_dec : forall x y : Z, {x < y} + {x >= y}.
Proof. intros x y. apply (decision_between _ _ (x <? y)). by_tests. Defined.

Definition Z_lt_le_dec : forall x y : Z, {x < y} + {y <= x}.
Proof. intros x y. apply (decision_between _ _ (x <? y)). by_tests. Defined.

Definition Z_le_gt_dec : forall x y : Z, {x <= y} + {x > y}.
Proof. intros x y. apply (decision_between _ _ (x <=? y)). by_tests. Defined.

Definition Z_gt_le_dec : forall x y : Z, {x > y} + {x <= y}.
Proof. intros x y. apply (decision_between _ _ (x >? y)). by_tests. Defined.

Definition Z_ge_lt_dec : forall x y : Z, {x >= y} + {x < y}.
Proof. intros x y. apply (decision_between _ _ (x >=? y)). by_tests. Defined.

Definition Z_le_lt_eq_dec : forall x y : Z, x <= y -> {x < y} + {x = y}.
Proof. intros x y H. apply (decision_between _ _ (x <? y)). by_tests. Defined.

Definition Z_zerop : forall x : Z, {x = 0} + {x <> 0}.
Proof. intro x. exact (Z.eq_dec x 0). Defined.

Definition Z_dec : forall n m : Z, {n < m} + {n > m} + {n = m}.
Proof.
  intros n m. destruct (Z.eq_dec n m) as [E | E]; [right; exact E | left].
  apply (decision_between _ _ (n <? m)). by_tests.
Defined.

Definition Z_dec' : forall n m : Z, {n < m} + {m < n} + {n = m}.
Proof.
  intros n m. destruct (Z.eq_dec n m) as [E | E]; [right; exact E | left].
  apply (decision_between _ _ (n <? m)). by_tests.
Defined.

Lemma Dcompare_inf (r : comparison) : {r = Eq} + {r = Lt} + {r = Gt}.
Proof. destruct r; auto. Defined.

Lemma Zcompare_rect (P : Type) (n m : Z) :
  ((n ?= m) = Eq -> P) -> ((n ?= m) = Lt -> P) -> ((n ?= m) = Gt -> P) -> P.
Proof. destruct (n ?= m); auto. Defined.

Lemma Zcompare_rec (P : Set) (n m : Z) :
  ((n ?= m) = Eq -> P) -> ((n ?= m) = Lt -> P) -> ((n ?= m) = Gt -> P) -> P.
Proof. destruct (n ?= m); auto. Defined.

Lemma not_Zeq_inf (n m : Z) : n <> m -> {n < m} + {m < n}.
Proof. intros other. destruct (Z_lt_le_dec n m); [left | right]; lia. Defined.

Lemma Zlt_cotrans (n m : Z) : n < m -> forall p : Z, {n < p} + {p < m}.
Proof. intros below p. destruct (Z_lt_le_dec n p); [left | right]; lia. Defined.

Lemma Zlt_cotrans_pos (n m : Z) : 0 < n + m -> {0 < n} + {0 < m}.
Proof. intros sum. destruct (Z_lt_le_dec 0 n); [left | right]; lia. Defined.

Lemma Zlt_cotrans_neg (n m : Z) : n + m < 0 -> {n < 0} + {m < 0}.
Proof. intros sum. destruct (Z_lt_le_dec n 0); [left | right]; lia. Defined.

Lemma Z_noteq_dec (x y : Z) : {x <> y} + {x = y}.
Proof. destruct (Z.eq_dec x y); auto. Qed.

Lemma Z_notzerop (x : Z) : {x <> 0} + {x = 0}.
Proof. apply Z_noteq_dec. Qed.

(** * Names that Coq 8.16 no longer has *)

Notation Z_eq_dec := Z.eq_dec (only parsing).
