(** Boolean comparisons on [Z], under the older names. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos Coq.NArith.BinNat Coq.ZArith.BinInt.
Require Import Coq.Bool.Sumbool Coq.ZArith.ZArith_dec Coq.ZArith.Zeven.
Local Open Scope Z_scope.

Lemma Zge_cases : forall n m : Z, if n >=? m then n >= m else n < m.
Proof. intros n m. by_tests. Qed.
Lemma Zge_is_le_bool : forall n m : Z, n >= m <-> (m <=? n) = true.
Proof. intros n m. by_tests. Qed.
Lemma Zgt_cases : forall n m : Z, if n >? m then n > m else n <= m.
Proof. intros n m. by_tests. Qed.
Lemma Zgt_is_gt_bool : forall n m : Z, n > m <-> (n >? m) = true. Proof. intros n m. by_tests. Qed.
Lemma Zgt_is_le_bool : forall n m : Z, n > m <-> (m <=? n - 1) = true.
Proof. intros n m. by_tests. Qed.
Lemma Zle_bool_antisym : forall n m : Z, (n <=? m) = true -> (m <=? n) = true -> n = m.
Proof. intros n m. by_tests. Qed.
Lemma Zle_bool_imp_le : forall n m : Z, (n <=? m) = true -> n <= m.
Proof. intros n m. by_tests. Qed.
Lemma Zle_bool_plus_mono :
  forall n m p q : Z, (n <=? m) = true -> (p <=? q) = true -> (n + p <=? m + q) = true.
Proof. intros n m p q. by_tests. Qed.
Lemma Zle_bool_trans : forall n m p : Z, (n <=? m) = true -> (m <=? p) = true -> (n <=? p) = true.
Proof. intros n m p. by_tests. Qed.
Lemma Zle_cases : forall n m : Z, if n <=? m then n <= m else n > m.
Proof. intros n m. by_tests. Qed.
Lemma Zle_imp_le_bool : forall n m : Z, n <= m -> (n <=? m) = true.
Proof. intros n m. by_tests. Qed.
Lemma Zle_is_le_bool : forall n m : Z, n <= m <-> (n <=? m) = true.
Proof. intros n m. by_tests. Qed.
Lemma Zlt_cases : forall n m : Z, if n <? m then n < m else n >= m.
Proof. intros n m. by_tests. Qed.
Lemma Zlt_is_le_bool : forall n m : Z, n < m <-> (n <=? m - 1) = true.
Proof. intros n m. by_tests. Qed.
Lemma Zlt_is_lt_bool : forall n m : Z, n < m <-> (n <? m) = true. Proof. intros n m. by_tests. Qed.
Lemma Zone_min_pos : forall n : Z, (n <=? 0) = false -> (1 <=? n) = true.
Proof. intros n. by_tests. Qed.
Lemma Zone_pos : (1 <=? 0) = false. Proof. reflexivity. Qed.

Definition Zeq_bool (x y : Z) : bool := match x ?= y with Eq => true | _ => false end.

Lemma Zeq_is_eq_bool : forall x y : Z, x = y <-> Zeq_bool x y = true.
Proof. intros x y. unfold Zeq_bool. by_tests. Qed.

Lemma Zeq_bool_eq : forall x y : Z, Zeq_bool x y = true -> x = y.
Proof. intros x y. unfold Zeq_bool. by_tests. Qed.

Lemma Zeq_bool_neq : forall x y : Z, Zeq_bool x y = false -> x <> y.
Proof. intros x y. unfold Zeq_bool. by_tests. Qed.

Notation Zle_bool := Z.leb (only parsing).
Notation Zlt_bool := Z.ltb (only parsing).
Notation Zge_bool := Z.geb (only parsing).
Notation Zgt_bool := Z.gtb (only parsing).

Lemma Zeq_bool_if (x y : Z) : if Zeq_bool x y then x = y else x <> y.
Proof. unfold Zeq_bool. destruct (Z.compare_spec x y); lia. Qed.

Definition Zneq_bool (x y : Z) : bool := match x ?= y with Eq => false | _ => true end.

Notation Zle_bool_refl := Z.leb_refl (only parsing).

Definition Zle_bool_total : forall x y : Z, {(x <=? y) = true} + {(y <=? x) = true}.
Proof. intros x y. destruct (x <=? y)%Z eqn:test; [left; reflexivity | right]. revert test. by_tests. Defined.

(** * Decisions as booleans with their meaning *)

Definition Z_eq_bool (x y : Z) := bool_of_sumbool (Z.eq_dec x y).
Definition Z_noteq_bool (x y : Z) := bool_of_sumbool (Z_noteq_dec x y).
Definition Z_lt_ge_bool (x y : Z) := bool_of_sumbool (Z_lt_ge_dec x y).
Definition Z_ge_lt_bool (x y : Z) := bool_of_sumbool (Z_ge_lt_dec x y).
Definition Z_le_gt_bool (x y : Z) := bool_of_sumbool (Z_le_gt_dec x y).
Definition Z_gt_le_bool (x y : Z) := bool_of_sumbool (Z_gt_le_dec x y).
Definition Zeven_odd_bool (x : Z) := bool_of_sumbool (Zeven_odd_dec x).
