(** The laws of the natural numbers, gathered in the module [Nat] beside the
    functions of [Coq.Init.Nat]. *)

Require Coq.Bool.Bool.
Require Coq.Logic.Decidable Coq.micromega.Operations Coq.Relations.Relations Coq.Setoids.Setoid.
Require Coq.Numbers.Monotone Coq.Structures.OrdersFacts.
Require Import Coq.Program.Basics Coq.Relations.Relation_Definitions Coq.Classes.Morphisms.

Infix "^" := Coq.Init.Nat.pow : nat_scope.
Infix "/" := Coq.Init.Nat.div : nat_scope.
Infix "mod" := Coq.Init.Nat.modulo (at level 40, no associativity) : nat_scope.
Infix "=?" := Coq.Init.Nat.eqb (at level 70) : nat_scope.
Infix "<=?" := Coq.Init.Nat.leb (at level 70) : nat_scope.
Infix "<?" := Coq.Init.Nat.ltb (at level 70) : nat_scope.
Infix "?=" := Coq.Init.Nat.compare (at level 70) : nat_scope.

Module Nat.

Include Coq.Init.Nat.

(** * Zero, successor and equality *)

Lemma neq_sym : forall n m : nat, n <> m -> m <> n.
Proof. exact (@not_eq_sym nat). Qed.

Lemma succ_inj : forall n1 n2 : nat, S n1 = S n2 -> n1 = n2.
Proof. exact eq_add_S. Qed.

Lemma succ_inj_wd : forall n1 n2 : nat, S n1 = S n2 <-> n1 = n2.
Proof. intros n1 n2. split; [apply succ_inj | apply eq_S]. Qed.

Lemma succ_inj_wd_neg : forall n m : nat, S n <> S m <-> n <> m.
Proof. intros n m. exact (not_iff_compat (succ_inj_wd n m)). Qed.

Lemma neq_succ_0 : forall n : nat, S n <> 0.
Proof. intros n. exact (not_eq_sym (O_S n)). Qed.

Lemma neq_0_succ : forall n : nat, 0 <> S n.
Proof. exact O_S. Qed.

Lemma neq_succ_diag_l : forall n : nat, S n <> n.
Proof. intros n. exact (not_eq_sym (n_Sn n)). Qed.

Lemma neq_succ_diag_r : forall n : nat, n <> S n.
Proof. exact n_Sn. Qed.

Lemma pred_0 : pred 0 = 0.
Proof. reflexivity. Qed.

Lemma pred_succ : forall n : nat, pred (S n) = n.
Proof. intros n. reflexivity. Qed.

Lemma succ_pred : forall n : nat, n <> 0 -> S (pred n) = n.
Proof. intros [|n] nonzero; [destruct (nonzero eq_refl) | reflexivity]. Qed.

Lemma zero_or_succ : forall n : nat, n = 0 \/ (exists m : nat, n = S m).
Proof. intros [|n]; [left | right; exists n]; reflexivity. Qed.

Definition eq_dec : forall n m : nat, {n = m} + {n <> m}.
Proof.
  intros n. induction n as [|n IH]; intros [|m].
  - left. reflexivity.
  - right. apply neq_0_succ.
  - right. apply neq_succ_0.
  - destruct (IH m) as [same | differ].
    + left. exact (eq_S n m same).
    + right. exact (not_eq_S n m differ).
Defined.

Lemma eq_decidable : forall n m : nat, Decidable.decidable (n = m).
Proof. intros n m. destruct (eq_dec n m); [left | right]; assumption. Qed.

(** * The order *)

Lemma le_refl : forall n : nat, n <= n.
Proof. exact le_n. Qed.

Lemma eq_le_incl : forall n m : nat, n = m -> n <= m.
Proof. intros n m same. rewrite same. apply le_n. Qed.

Lemma le_trans : forall n m p : nat, n <= m -> m <= p -> n <= p.
Proof.
  intros n m p lower upper. induction upper as [|p _ IH]; [exact lower | exact (le_S _ _ IH)].
Qed.

#[global] Instance le_preorder : PreOrder le := Build_PreOrder le le_refl le_trans.

Lemma le_0_l : forall n : nat, 0 <= n.
Proof. exact le_0_n. Qed.

Lemma le_succ_diag_r : forall n : nat, n <= S n.
Proof. intros n. apply le_S, le_n. Qed.

Lemma le_le_succ_r : forall n m : nat, n <= m -> n <= S m.
Proof. exact le_S. Qed.

Lemma succ_le_mono : forall n m : nat, n <= m <-> S n <= S m.
Proof. intros n m. split; [apply le_n_S | apply le_S_n]. Qed.

Lemma succ_lt_mono : forall n m : nat, n < m <-> S n < S m.
Proof. intros n m. exact (succ_le_mono (S n) m). Qed.

Lemma le_succ_l : forall n m : nat, S n <= m <-> n < m.
Proof. intros n m. exact (iff_refl (n < m)). Qed.

Lemma lt_succ_r : forall n m : nat, n < S m <-> n <= m.
Proof. intros n m. exact (iff_sym (succ_le_mono n m)). Qed.

Lemma lt_succ_diag_r : forall n : nat, n < S n.
Proof. intros n. exact (le_n (S n)). Qed.

Lemma lt_lt_succ_r : forall n m : nat, n < m -> n < S m.
Proof. intros n. exact (le_S (S n)). Qed.

Lemma lt_0_succ : forall n : nat, 0 < S n.
Proof. intros n. exact (le_n_S 0 n (le_0_l n)). Qed.

Lemma le_0_1 : 0 <= 1.
Proof. apply le_0_l. Qed.

Lemma lt_0_1 : 0 < 1.
Proof. apply lt_0_succ. Qed.

Lemma lt_0_2 : 0 < 2.
Proof. apply lt_0_succ. Qed.

Lemma lt_1_2 : 1 < 2.
Proof. apply lt_succ_diag_r. Qed.

Lemma lt_le_incl : forall n m : nat, n < m -> n <= m.
Proof. intros n m. exact (le_trans n (S n) m (le_succ_diag_r n)). Qed.

Lemma lt_succ_l : forall n m : nat, S n < m -> n < m.
Proof. intros n. exact (lt_le_incl (S n)). Qed.

Lemma lt_le_trans : forall n m p : nat, n < m -> m <= p -> n < p.
Proof. intros n. exact (le_trans (S n)). Qed.

Lemma le_lt_trans : forall n m p : nat, n <= m -> m < p -> n < p.
Proof. intros n m p lower. exact (le_trans (S n) (S m) p (le_n_S n m lower)). Qed.

Lemma lt_trans : forall n m p : nat, n < m -> m < p -> n < p.
Proof. intros n m p lower. exact (le_lt_trans n m p (lt_le_incl n m lower)). Qed.

Lemma nle_succ_0 : forall n : nat, ~ S n <= 0.
Proof. intros n absurd. inversion absurd. Qed.

Lemma nlt_0_r : forall n : nat, ~ n < 0.
Proof. exact nle_succ_0. Qed.

Lemma nle_succ_diag_l : forall n : nat, ~ S n <= n.
Proof.
  intros n. induction n as [|n IH]; [apply nle_succ_0 |].
  intros absurd. exact (IH (le_S_n _ _ absurd)).
Qed.

Lemma lt_irrefl : forall x : nat, ~ x < x.
Proof. exact nle_succ_diag_l. Qed.

#[global] Instance lt_strorder : StrictOrder lt.
Proof. split; [exact lt_irrefl | exact lt_trans]. Qed.

Lemma lt_asymm : forall n m : nat, n < m -> ~ m < n.
Proof. intros n m below above. exact (lt_irrefl n (lt_trans n m n below above)). Qed.

Lemma nlt_succ_diag_l : forall n : nat, ~ S n < n.
Proof. intros n. apply lt_asymm, lt_succ_diag_r. Qed.

Lemma lt_neq : forall n m : nat, n < m -> n <> m.
Proof. intros n m below same. rewrite same in below. exact (lt_irrefl m below). Qed.

Lemma lt_eq_cases : forall n m : nat, n <= m <-> n < m \/ n = m.
Proof.
  intros n m. split.
  - intros below. destruct below as [|m below]; [right; reflexivity |]. left.
    exact (le_n_S n m below).
  - exact (or_ind (lt_le_incl n m) (eq_le_incl n m)).
Qed.

Lemma le_lteq : forall n m : nat, n <= m <-> n < m \/ n = m.
Proof. exact lt_eq_cases. Qed.

Lemma le_antisymm : forall n m : nat, n <= m -> m <= n -> n = m.
Proof.
  intros n m below above. destruct (proj1 (lt_eq_cases n m) below) as [strictly | same].
  - destruct (lt_irrefl n (lt_le_trans n m n strictly above)).
  - exact same.
Qed.

Lemma le_neq : forall n m : nat, n < m <-> n <= m /\ n <> m.
Proof.
  intros n m. split.
  - intros below. exact (conj (lt_le_incl n m below) (lt_neq n m below)).
  - intros [below differ].
    destruct (proj1 (lt_eq_cases n m) below) as [strictly | same];
      [exact strictly | destruct (differ same)].
Qed.

Lemma le_succ_r : forall n m : nat, n <= S m <-> n <= m \/ n = S m.
Proof. intros n m. exact (iff_trans (lt_eq_cases n (S m)) (or_iff_compat_r _ (lt_succ_r n m))). Qed.

Lemma le_0_r : forall n : nat, n <= 0 <-> n = 0.
Proof.
  intros n. split; [| apply eq_le_incl]. intros below. exact (le_antisymm n 0 below (le_0_l n)).
Qed.

Lemma lt_1_r : forall n : nat, n < 1 <-> n = 0.
Proof. intros n. exact (iff_trans (lt_succ_r n 0) (le_0_r n)). Qed.

Lemma le_1_r : forall n : nat, n <= 1 <-> n = 0 \/ n = 1.
Proof. intros n. exact (iff_trans (le_succ_r n 0) (or_iff_compat_r _ (le_0_r n))). Qed.

Lemma neq_0_lt_0 : forall n : nat, n <> 0 <-> 0 < n.
Proof.
  intros n. split.
  - intros nonzero. rewrite <- (succ_pred n nonzero). apply lt_0_succ.
  - intros positive. exact (not_eq_sym (lt_neq 0 n positive)).
Qed.

(** ** The order is total *)

Lemma le_gt_cases : forall n m : nat, n <= m \/ m < n.
Proof.
  intros n. induction n as [|n IH]; [left; apply le_0_l |].
  intros [|m]; [right; apply lt_0_succ |].
  destruct (IH m) as [order | order]; [left | right]; exact (le_n_S _ _ order).
Qed.

Lemma lt_ge_cases : forall n m : nat, n < m \/ m <= n.
Proof. intros n m. exact (proj1 (or_comm _ _) (le_gt_cases m n)). Qed.

Lemma le_ge_cases : forall n m : nat, n <= m \/ m <= n.
Proof. intros n m. destruct (le_gt_cases n m); [left | right; apply lt_le_incl]; assumption. Qed.

Lemma lt_trichotomy : forall n m : nat, n < m \/ n = m \/ m < n.
Proof.
  intros n m. apply (proj1 (or_assoc (n < m) (n = m) (m < n))).
  exact (proj1 (or_iff_compat_r _ (lt_eq_cases n m)) (le_gt_cases n m)).
Qed.

Lemma lt_total : forall n m : nat, n < m \/ n = m \/ m < n.
Proof. exact lt_trichotomy. Qed.

Lemma lt_gt_cases : forall n m : nat, n <> m <-> n < m \/ m < n.
Proof.
  intros n m. split.
  - intros differ.
    destruct (lt_trichotomy n m) as [below | [same | above]]; [left;
      exact below | destruct (differ same) | right; exact above].
  - intros [below | above]; [exact (lt_neq n m below) | exact (not_eq_sym (lt_neq m n above))].
Qed.

Lemma nle_gt : forall n m : nat, ~ n <= m <-> m < n.
Proof.
  intros n m. split.
  - intros not_below.
    destruct (le_gt_cases n m) as [below | above]; [destruct (not_below below) | exact above].
  - intros above below. exact (lt_irrefl m (lt_le_trans m n m above below)).
Qed.

Lemma nlt_ge : forall n m : nat, ~ n < m <-> m <= n.
Proof. intros n m. exact (iff_trans (nle_gt (S n) m) (lt_succ_r m n)). Qed.

Lemma le_ngt : forall n m : nat, n <= m <-> ~ m < n.
Proof. intros n m. exact (iff_sym (nlt_ge m n)). Qed.

Lemma lt_nge : forall n m : nat, n < m <-> ~ m <= n.
Proof. intros n m. exact (iff_sym (nle_gt m n)). Qed.

(** ** The predecessor *)

Lemma succ_pred_pos : forall n : nat, 0 < n -> S (pred n) = n.
Proof. intros n positive. exact (succ_pred n (proj2 (neq_0_lt_0 n) positive)). Qed.

Lemma le_pred_l : forall n : nat, pred n <= n.
Proof. intros [|n]; [apply le_n | exact (le_succ_diag_r n)]. Qed.

Lemma lt_pred_l : forall n : nat, n <> 0 -> pred n < n.
Proof. intros n nonzero. exact (eq_le_incl _ _ (succ_pred n nonzero)). Qed.

Lemma pred_le_mono : forall n m : nat, n <= m -> pred n <= pred m.
Proof. exact le_pred. Qed.

Lemma lt_le_pred : forall n m : nat, n < m -> n <= pred m.
Proof. intros n. exact (le_pred (S n)). Qed.

Lemma lt_succ_lt_pred : forall n m : nat, S n < m <-> n < pred m.
Proof.
  intros n [|m]; [| exact (iff_sym (succ_lt_mono n m))].
  split; intros absurd; destruct (nlt_0_r _ absurd).
Qed.

(** * Comparisons that compute *)

Lemma eqb_refl : forall x : nat, (x =? x) = true.
Proof. intros x. induction x as [|x IH]; [reflexivity | exact IH]. Qed.

Lemma eqb_sym : forall x y : nat, (x =? y) = (y =? x).
Proof. intros x. induction x as [|x IH]; intros [|y]; try reflexivity. exact (IH y). Qed.

Lemma eqb_eq : forall n m : nat, (n =? m) = true <-> n = m.
Proof.
  intros n m. split.
  - revert m.
    induction n as [|n IH]; intros [|m] test; try discriminate test;
      [reflexivity | exact (eq_S n m (IH m test))].
  - intros same. rewrite same. apply eqb_refl.
Qed.

Lemma eqb_neq : forall x y : nat, (x =? y) = false <-> x <> y.
Proof.
  intros x y. exact (iff_trans (iff_sym (Bool.not_true_iff_false _)) (not_iff_compat (eqb_eq x y))).
Qed.

Lemma leb_le : forall n m : nat, (n <=? m) = true <-> n <= m.
Proof.
  intros n. induction n as [|n IH].
  - intros m. split; intros _; [apply le_0_l | reflexivity].
  - intros [|m]; [| exact (iff_trans (IH m) (succ_le_mono n m))].
    split; intros absurd; [discriminate absurd | destruct (nle_succ_0 n absurd)].
Qed.

Lemma leb_nle : forall x y : nat, (x <=? y) = false <-> ~ x <= y.
Proof.
  intros x y. exact (iff_trans (iff_sym (Bool.not_true_iff_false _)) (not_iff_compat (leb_le x y))).
Qed.

Lemma leb_gt : forall x y : nat, (x <=? y) = false <-> y < x.
Proof. intros x y. exact (iff_trans (leb_nle x y) (nle_gt x y)). Qed.

Lemma leb_refl : forall x : nat, (x <=? x) = true.
Proof. intros x. exact (proj2 (leb_le x x) (le_n x)). Qed.

Lemma ltb_lt : forall n m : nat, (n <? m) = true <-> n < m.
Proof. intros n. exact (leb_le (S n)). Qed.

Lemma ltb_nlt : forall x y : nat, (x <? y) = false <-> ~ x < y.
Proof. intros x. exact (leb_nle (S x)). Qed.

Lemma ltb_ge : forall x y : nat, (x <? y) = false <-> y <= x.
Proof. intros x y. exact (iff_trans (ltb_nlt x y) (nlt_ge x y)). Qed.

Lemma ltb_irrefl : forall x : nat, (x <? x) = false.
Proof. intros x. exact (proj2 (ltb_ge x x) (le_n x)). Qed.

Lemma eqb_spec : forall x y : nat, Bool.reflect (x = y) (x =? y).
Proof. intros x y. exact (Bool.iff_reflect _ _ (iff_sym (eqb_eq x y))). Defined.

Lemma leb_spec0 : forall x y : nat, Bool.reflect (x <= y) (x <=? y).
Proof. intros x y. exact (Bool.iff_reflect _ _ (iff_sym (leb_le x y))). Defined.

Lemma ltb_spec0 : forall x y : nat, Bool.reflect (x < y) (x <? y).
Proof. intros x. exact (leb_spec0 (S x)). Defined.

Lemma leb_spec : forall x y : nat, BoolSpec (x <= y) (y < x) (x <=? y).
Proof.
  intros x y. destruct (leb_spec0 x y) as [below | not_below]; constructor.
  - exact below.
  - exact (proj1 (nle_gt x y) not_below).
Qed.

Lemma ltb_spec : forall x y : nat, BoolSpec (x < y) (y <= x) (x <? y).
Proof.
  intros x y. destruct (ltb_spec0 x y) as [below | not_below]; constructor.
  - exact below.
  - exact (proj1 (nlt_ge x y) not_below).
Qed.

Lemma leb_antisym : forall x y : nat, (y <=? x) = negb (x <? y).
Proof.
  intros x y. destruct (ltb_spec x y) as [below | above].
  - exact (proj2 (leb_gt y x) below).
  - exact (proj2 (leb_le y x) above).
Qed.

Lemma ltb_antisym : forall x y : nat, (y <? x) = negb (x <=? y).
Proof. intros x y. rewrite (leb_antisym y x). apply Bool.negb_involutive_reverse. Qed.

Lemma compare_refl : forall x : nat, (x ?= x) = Eq.
Proof. intros x. induction x as [|x IH]; [reflexivity | exact IH]. Qed.

Lemma compare_succ : forall n m : nat, (S n ?= S m) = (n ?= m).
Proof. intros n m. reflexivity. Qed.

Lemma compare_antisym : forall n m : nat, (m ?= n) = CompOpp (n ?= m).
Proof. intros n. induction n as [|n IH]; intros [|m]; try reflexivity. exact (IH m). Qed.

Lemma eqb_compare : forall x y : nat, (x =? y) = match x ?= y with Eq => true | _ => false end.
Proof. intros x. induction x as [|x IH]; intros [|y]; try reflexivity. exact (IH y). Qed.

Lemma leb_compare : forall x y : nat, (x <=? y) = match x ?= y with Gt => false | _ => true end.
Proof. intros x. induction x as [|x IH]; intros [|y]; try reflexivity. exact (IH y). Qed.

Lemma ltb_compare : forall x y : nat, (x <? y) = match x ?= y with Lt => true | _ => false end.
Proof. intros x. induction x as [|x IH]; intros [|y]; try reflexivity. exact (IH y). Qed.

Lemma compare_eq_iff : forall n m : nat, (n ?= m) = Eq <-> n = m.
Proof.
  intros n m. apply (@iff_trans _ ((n =? m) = true)); [| apply eqb_eq].
  rewrite eqb_compare. destruct (n ?= m); split; intros test; try discriminate test; reflexivity.
Qed.

Lemma compare_lt_iff : forall n m : nat, (n ?= m) = Lt <-> n < m.
Proof.
  intros n m. apply (@iff_trans _ ((n <? m) = true)); [| apply ltb_lt].
  rewrite ltb_compare. destruct (n ?= m); split; intros test; try discriminate test; reflexivity.
Qed.

Lemma compare_gt_iff : forall x y : nat, (x ?= y) = Gt <-> y < x.
Proof.
  intros x y. rewrite (compare_antisym y x).
  exact (iff_trans (CompOpp_iff (y ?= x) Gt) (compare_lt_iff y x)).
Qed.

Lemma compare_le_iff : forall n m : nat, (n ?= m) <> Gt <-> n <= m.
Proof. intros n m. exact (iff_trans (not_iff_compat (compare_gt_iff n m)) (nlt_ge m n)). Qed.

Lemma compare_ge_iff : forall x y : nat, (x ?= y) <> Lt <-> y <= x.
Proof. intros x y. exact (iff_trans (not_iff_compat (compare_lt_iff x y)) (nlt_ge x y)). Qed.

Lemma compare_eq : forall x y : nat, (x ?= y) = Eq -> x = y.
Proof. intros x y. exact (proj1 (compare_eq_iff x y)). Qed.

Lemma compare_spec : forall x y : nat, CompareSpec (x = y) (x < y) (y < x) (x ?= y).
Proof.
  intros x y. destruct (lt_trichotomy x y) as [below | [same | above]].
  - rewrite (proj2 (compare_lt_iff x y) below). constructor. exact below.
  - rewrite (proj2 (compare_eq_iff x y) same). constructor. exact same.
  - rewrite (proj2 (compare_gt_iff x y) above). constructor. exact above.
Qed.

(** * Addition *)

Lemma add_0_l : forall n : nat, 0 + n = n.
Proof. exact plus_O_n. Qed.

Lemma add_0_r : forall n : nat, n + 0 = n.
Proof. intros n. exact (eq_sym (plus_n_O n)). Qed.

Lemma add_succ_l : forall n m : nat, S n + m = S (n + m).
Proof. exact plus_Sn_m. Qed.

Lemma add_succ_r : forall n m : nat, n + S m = S (n + m).
Proof. intros n m. exact (eq_sym (plus_n_Sm n m)). Qed.

Lemma add_succ_comm : forall n m : nat, S n + m = n + S m.
Proof. exact plus_n_Sm. Qed.

Lemma add_comm : forall n m : nat, n + m = m + n.
Proof.
  intros n m. induction n as [|n IH]; [exact (plus_n_O m) |].
  rewrite add_succ_r. exact (eq_S _ _ IH).
Qed.

Lemma add_assoc : forall n m p : nat, n + (m + p) = n + m + p.
Proof. intros n m p. induction n as [|n IH]; [reflexivity | exact (eq_S _ _ IH)]. Qed.

Lemma add_1_l : forall n : nat, 1 + n = S n.
Proof. intros n. reflexivity. Qed.

Lemma add_1_r : forall n : nat, n + 1 = S n.
Proof. intros n. exact (add_comm n 1). Qed.

Lemma add_shuffle0 : forall n m p : nat, n + m + p = n + p + m.
Proof. intros n m p. rewrite <- (add_assoc n m p), (add_comm m p). apply add_assoc. Qed.

Lemma add_shuffle1 : forall n m p q : nat, n + m + (p + q) = n + p + (m + q).
Proof. intros n m p q. rewrite add_assoc, add_assoc, (add_shuffle0 n m p). reflexivity. Qed.

Lemma add_shuffle3 : forall n m p : nat, n + (m + p) = m + (n + p).
Proof. intros n m p. rewrite add_assoc, add_assoc, (add_comm n m). reflexivity. Qed.

Lemma add_cancel_l : forall n m p : nat, p + n = p + m <-> n = m.
Proof.
  intros n m p. induction p as [|p IH]; [exact (iff_refl (n = m)) |].
  exact (iff_trans (succ_inj_wd (p + n) (p + m)) IH).
Qed.

Lemma add_cancel_r : forall n m p : nat, n + p = m + p <-> n = m.
Proof. intros n m p. rewrite (add_comm n p), (add_comm m p). apply add_cancel_l. Qed.

Lemma eq_add_0 : forall n m : nat, n + m = 0 <-> n = 0 /\ m = 0.
Proof.
  intros n m. split.
  - destruct n as [|n]; intros sum; [exact (conj eq_refl sum) | discriminate sum].
  - intros [first second]. rewrite first. exact second.
Qed.

Lemma add_le_mono_l : forall n m p : nat, n <= m <-> p + n <= p + m.
Proof.
  intros n m p. induction p as [|p IH]; [exact (iff_refl (n <= m)) |].
  exact (iff_trans IH (succ_le_mono (p + n) (p + m))).
Qed.

Lemma add_le_mono_r : forall n m p : nat, n <= m <-> n + p <= m + p.
Proof. intros n m p. rewrite (add_comm n p), (add_comm m p). apply add_le_mono_l. Qed.

Lemma add_lt_mono_r : forall n m p : nat, n < m <-> n + p < m + p.
Proof. intros n. exact (add_le_mono_r (S n)). Qed.

Lemma add_lt_mono_l : forall n m p : nat, n < m <-> p + n < p + m.
Proof. intros n m p. rewrite (add_comm p n), (add_comm p m). apply add_lt_mono_r. Qed.

Lemma add_le_mono : forall n m p q : nat, n <= m -> p <= q -> n + p <= m + q.
Proof.
  intros n m p q first second. apply (le_trans _ (m + p)).
  - exact (proj1 (add_le_mono_r n m p) first).
  - exact (proj1 (add_le_mono_l p q m) second).
Qed.

Lemma add_lt_le_mono : forall n m p q : nat, n < m -> p <= q -> n + p < m + q.
Proof. intros n. exact (add_le_mono (S n)). Qed.

Lemma add_le_lt_mono : forall n m p q : nat, n <= m -> p < q -> n + p < m + q.
Proof.
  intros n m p q first second. rewrite (add_comm n p), (add_comm m q).
  exact (add_lt_le_mono p q n m second first).
Qed.

Lemma add_lt_mono : forall n m p q : nat, n < m -> p < q -> n + p < m + q.
Proof. intros n m p q first. exact (add_le_lt_mono n m p q (lt_le_incl n m first)). Qed.

Lemma le_add_l : forall n m : nat, n <= m + n.
Proof. intros n m. exact (proj1 (add_le_mono_r 0 m n) (le_0_l m)). Qed.

Lemma le_add_r : forall n m : nat, n <= n + m.
Proof. intros n m. rewrite add_comm. apply le_add_l. Qed.

Lemma lt_lt_add_r : forall n m p : nat, n < m -> n < m + p.
Proof. intros n m p below. exact (lt_le_trans _ _ _ below (le_add_r m p)). Qed.

Lemma lt_lt_add_l : forall n m p : nat, n < m -> n < p + m.
Proof. intros n m p below. exact (lt_le_trans _ _ _ below (le_add_l m p)). Qed.

Lemma add_pos_l : forall n m : nat, 0 < n -> 0 < n + m.
Proof. exact (lt_lt_add_r 0). Qed.

Lemma add_pos_r : forall n m : nat, 0 < m -> 0 < n + m.
Proof. intros n m. apply lt_lt_add_l. Qed.

Lemma lt_add_pos_l : forall n m : nat, 0 < n -> m < n + m.
Proof. intros n m. exact (proj1 (add_lt_mono_r 0 n m)). Qed.

Lemma lt_add_pos_r : forall n m : nat, 0 < n -> m < m + n.
Proof. intros n m. rewrite add_comm. apply lt_add_pos_l. Qed.

(** * Subtraction *)

Lemma sub_0_l : forall n : nat, 0 - n = 0.
Proof. intros n. reflexivity. Qed.

Lemma sub_0_r : forall n : nat, n - 0 = n.
Proof. intros [|n]; reflexivity. Qed.

Lemma sub_succ : forall n m : nat, S n - S m = n - m.
Proof. intros n m. reflexivity. Qed.

Lemma sub_diag : forall n : nat, n - n = 0.
Proof. intros n. induction n as [|n IH]; [reflexivity | exact IH]. Qed.

Lemma sub_1_r : forall n : nat, n - 1 = pred n.
Proof. intros [|n]; [reflexivity | exact (sub_0_r n)]. Qed.

Lemma sub_add_distr : forall n m p : nat, n - (m + p) = n - m - p.
Proof. intros n. induction n as [|n IH]; intros [|m] p; try reflexivity. exact (IH m p). Qed.

Lemma sub_succ_r : forall n m : nat, n - S m = pred (n - m).
Proof. intros n m. rewrite <- (add_1_r m), sub_add_distr. apply sub_1_r. Qed.

Lemma add_sub : forall n m : nat, n + m - m = n.
Proof. intros n m. rewrite add_comm. induction m as [|m IH]; [exact (sub_0_r n) | exact IH]. Qed.

Lemma sub_add : forall n m : nat, n <= m -> m - n + n = m.
Proof.
  apply (le_lockstep_ind (fun n m => m - n + n = m)).
  - intros m. rewrite add_0_r. apply sub_0_r.
  - intros n m _ IH. rewrite add_succ_r. exact (eq_S _ _ IH).
Qed.

Lemma add_sub_eq_r : forall n m p : nat, m + p = n -> n - p = m.
Proof. intros n m p sum. rewrite <- sum. apply add_sub. Qed.

Lemma add_sub_eq_l : forall n m p : nat, m + p = n -> n - m = p.
Proof. intros n m p. rewrite add_comm. apply add_sub_eq_r. Qed.

Lemma add_sub_assoc : forall n m p : nat, p <= m -> n + (m - p) = n + m - p.
Proof.
  intros n m p below. symmetry. apply add_sub_eq_r.
  rewrite <- add_assoc, (sub_add p m below). reflexivity.
Qed.

Lemma add_sub_swap : forall n m p : nat, p <= n -> n + m - p = n - p + m.
Proof.
  intros n m p below. rewrite (add_comm n m), <- (add_sub_assoc m n p below). apply add_comm.
Qed.

Lemma sub_succ_l : forall n m : nat, n <= m -> S m - n = S (m - n).
Proof. intros n m below. exact (eq_sym (add_sub_assoc 1 m n below)). Qed.

Lemma le_exists_sub : forall n m : nat, n <= m -> exists p : nat, m = p + n /\ 0 <= p.
Proof. intros n m below. exists (m - n). exact (conj (eq_sym (sub_add n m below)) (le_0_l _)). Qed.

Lemma le_sub_le_add_l : forall n m p : nat, n - m <= p <-> n <= m + p.
Proof.
  intros n. induction n as [|n IH]; intros m p; [split; intros _; exact (le_0_l _) |].
  destruct m as [|m]; [exact (iff_refl (S n <= p)) |].
  exact (iff_trans (IH m p) (succ_le_mono n (m + p))).
Qed.

Lemma le_sub_le_add_r : forall n m p : nat, n - p <= m <-> n <= m + p.
Proof. intros n m p. rewrite add_comm. apply le_sub_le_add_l. Qed.

Lemma lt_add_lt_sub_r : forall n m p : nat, n + p < m <-> n < m - p.
Proof.
  intros n m p. apply (iff_trans (lt_nge (n + p) m)).
  exact (iff_stepl (nle_gt (m - p) n) (not_iff_compat (le_sub_le_add_r m n p))).
Qed.

Lemma lt_add_lt_sub_l : forall n m p : nat, n + p < m <-> p < m - n.
Proof. intros n m p. rewrite add_comm. apply lt_add_lt_sub_r. Qed.

Lemma sub_0_le : forall n m : nat, n - m = 0 <-> n <= m.
Proof. intros n m. exact (iff_stepl (le_sub_le_add_r n 0 m) (le_0_r (n - m))). Qed.

Lemma sub_gt : forall n m : nat, m < n -> n - m <> 0.
Proof.
  intros n m above. exact (proj2 (not_iff_compat (sub_0_le n m)) (proj2 (nle_gt n m) above)).
Qed.

Lemma le_sub_l : forall n m : nat, n - m <= n.
Proof. intros n m. exact (proj2 (le_sub_le_add_r n n m) (le_add_r n m)). Qed.

Lemma sub_lt : forall n m : nat, m <= n -> 0 < m -> n - m < n.
Proof.
  intros n m below positive.
  exact (lt_le_trans _ _ _ (lt_add_pos_r m (n - m) positive) (eq_le_incl _ _ (sub_add m n below))).
Qed.

Lemma sub_le_mono_r : forall n m p : nat, n <= m -> n - p <= m - p.
Proof.
  intros n m p below. apply (proj2 (le_sub_le_add_r n (m - p) p)), (le_trans n m _ below).
  exact (proj1 (le_sub_le_add_r m (m - p) p) (le_n _)).
Qed.

Lemma sub_le_mono_l : forall n m p : nat, n <= m -> p - m <= p - n.
Proof.
  intros n m p below. rewrite <- (sub_add n m below), add_comm, sub_add_distr. apply le_sub_l.
Qed.

(** * Multiplication *)

Lemma mul_0_l : forall n : nat, 0 * n = 0.
Proof. intros n. reflexivity. Qed.

Lemma mul_0_r : forall n : nat, n * 0 = 0.
Proof. intros n. exact (eq_sym (mult_n_O n)). Qed.

Lemma mul_succ_l : forall n m : nat, S n * m = n * m + m.
Proof. intros n m. exact (add_comm m (n * m)). Qed.

Lemma mul_succ_r : forall n m : nat, n * S m = n * m + n.
Proof. intros n m. exact (eq_sym (mult_n_Sm n m)). Qed.

Lemma mul_comm : forall n m : nat, n * m = m * n.
Proof.
  intros n m. induction n as [|n IH]; [exact (mult_n_O m) |].
  rewrite mul_succ_l, mul_succ_r, IH. reflexivity.
Qed.

Lemma mul_1_l : forall n : nat, 1 * n = n.
Proof. exact add_0_r. Qed.

Lemma mul_1_r : forall n : nat, n * 1 = n.
Proof. intros n. rewrite mul_comm. apply mul_1_l. Qed.

Lemma mul_add_distr_r : forall n m p : nat, (n + m) * p = n * p + m * p.
Proof.
  intros n m p. induction n as [|n IH]; [reflexivity |]. simpl. rewrite IH. apply add_assoc.
Qed.

Lemma mul_add_distr_l : forall n m p : nat, n * (m + p) = n * m + n * p.
Proof.
  intros n m p. rewrite (mul_comm n (m + p)), (mul_comm n m), (mul_comm n p).
  apply mul_add_distr_r.
Qed.

Lemma mul_assoc : forall n m p : nat, n * (m * p) = n * m * p.
Proof.
  intros n m p. induction n as [|n IH]; [reflexivity |].
  simpl. rewrite mul_add_distr_r, IH. reflexivity.
Qed.

Lemma mul_shuffle0 : forall n m p : nat, n * m * p = n * p * m.
Proof. intros n m p. rewrite <- (mul_assoc n m p), (mul_comm m p). apply mul_assoc. Qed.

Lemma mul_shuffle1 : forall n m p q : nat, n * m * (p * q) = n * p * (m * q).
Proof. intros n m p q. rewrite mul_assoc, mul_assoc, (mul_shuffle0 n m p). reflexivity. Qed.

Lemma mul_sub_distr_r : forall n m p : nat, (n - m) * p = n * p - m * p.
Proof.
  intros n m p. revert m. induction n as [|n IH]; [reflexivity |].
  intros [|m]; [exact (eq_sym (sub_0_r _)) |].
  simpl. rewrite sub_add_distr, (add_comm p), add_sub. apply IH.
Qed.

Lemma mul_sub_distr_l : forall n m p : nat, p * (n - m) = p * n - p * m.
Proof.
  intros n m p. rewrite (mul_comm p (n - m)), (mul_comm p n), (mul_comm p m).
  apply mul_sub_distr_r.
Qed.

Lemma mul_le_mono_l : forall n m p : nat, n <= m -> p * n <= p * m.
Proof.
  intros n m p below. induction p as [|p IH]; [exact (le_n 0) |].
  exact (add_le_mono _ _ _ _ below IH).
Qed.

Lemma mul_le_mono_r : forall n m p : nat, n <= m -> n * p <= m * p.
Proof. intros n m p. rewrite (mul_comm n p), (mul_comm m p). apply mul_le_mono_l. Qed.

Lemma mul_le_mono : forall n m p q : nat, n <= m -> p <= q -> n * p <= m * q.
Proof.
  intros n m p q first second.
  exact (le_trans _ _ _ (mul_le_mono_r n m p first) (mul_le_mono_l p q m second)).
Qed.

Lemma mul_lt_mono_pos_l : forall p n m : nat, 0 < p -> (n < m <-> p * n < p * m).
Proof.
  intros p n m positive. split; intros below.
  - apply (lt_le_trans _ (p * S n)); [| exact (mul_le_mono_l _ _ p below)]. rewrite mul_succ_r.
    exact (lt_add_pos_r _ _ positive).
  - apply (proj1 (nle_gt m n)). intros above.
    exact (proj1 (lt_nge _ _) below (mul_le_mono_l m n p above)).
Qed.

Lemma mul_lt_mono_pos_r : forall p n m : nat, 0 < p -> (n < m <-> n * p < m * p).
Proof. intros p n m. rewrite (mul_comm n p), (mul_comm m p). apply mul_lt_mono_pos_l. Qed.

Lemma mul_pos_pos : forall n m : nat, 0 < n -> 0 < m -> 0 < n * m.
Proof. intros n m. exact (mul_le_mono 1 n 1 m). Qed.

Lemma eq_mul_0 : forall n m : nat, n * m = 0 <-> n = 0 \/ m = 0.
Proof.
  intros n m. split.
  - destruct n as [|n]; intros product; [left; reflexivity |]. right.
    exact (proj1 (proj1 (eq_add_0 m (n * m)) product)).
  - intros [is_zero | is_zero]; rewrite is_zero; [reflexivity | apply mul_0_r].
Qed.

Lemma mul_eq_0 : forall n m : nat, n * m = 0 <-> n = 0 \/ m = 0.
Proof. exact eq_mul_0. Qed.

Lemma neq_mul_0 : forall n m : nat, n <> 0 /\ m <> 0 <-> n * m <> 0.
Proof.
  intros n m. apply (@iff_trans _ (~ (n = 0 \/ m = 0))).
  - split; [intros [first second]; exact (or_ind first second) | apply Decidable.not_or].
  - exact (not_iff_compat (iff_sym (eq_mul_0 n m))).
Qed.

Lemma mul_cancel_l : forall n m p : nat, p <> 0 -> (p * n = p * m <-> n = m).
Proof.
  intros n m p nonzero. split; intros same; [| rewrite same; reflexivity].
  assert (positive : 0 < p). { exact (proj1 (neq_0_lt_0 p) nonzero). }
  destruct (lt_trichotomy n m) as [below | [equal | above]].
  - destruct (lt_neq _ _ (proj1 (mul_lt_mono_pos_l p n m positive) below) same).
  - exact equal.
  - destruct (lt_neq _ _ (proj1 (mul_lt_mono_pos_l p m n positive) above) (eq_sym same)).
Qed.

Lemma mul_cancel_r : forall n m p : nat, p <> 0 -> (n * p = m * p <-> n = m).
Proof. intros n m p. rewrite (mul_comm n p), (mul_comm m p). apply mul_cancel_l. Qed.

Lemma double_twice : forall n : nat, double n = 2 * n.
Proof. intros n. exact (f_equal (add n) (plus_n_O n)). Qed.

Lemma square_spec : forall n : nat, square n = n * n.
Proof. intros n. reflexivity. Qed.

(** * Maximum and minimum *)

Lemma max_l : forall n m : nat, m <= n -> max n m = n.
Proof. exact Peano.max_l. Qed.

Lemma max_r : forall n m : nat, n <= m -> max n m = m.
Proof. exact Peano.max_r. Qed.

Lemma min_l : forall n m : nat, n <= m -> min n m = n.
Proof. exact Peano.min_l. Qed.

Lemma min_r : forall n m : nat, m <= n -> min n m = m.
Proof. exact Peano.min_r. Qed.

Lemma max_0_l : forall n : nat, max 0 n = n.
Proof. intros n. reflexivity. Qed.

Lemma max_0_r : forall n : nat, max n 0 = n.
Proof. intros [|n]; reflexivity. Qed.

Lemma min_0_l : forall n : nat, min 0 n = 0.
Proof. intros n. reflexivity. Qed.

Lemma min_0_r : forall n : nat, min n 0 = 0.
Proof. intros [|n]; reflexivity. Qed.

Lemma max_id : forall n : nat, max n n = n.
Proof. intros n. apply max_l, le_n. Qed.

Lemma min_id : forall n : nat, min n n = n.
Proof. intros n. apply min_l, le_n. Qed.

Notation max_idempotent := max_id (only parsing).
Notation min_idempotent := min_id (only parsing).

Lemma succ_max_distr : forall n m : nat, S (max n m) = max (S n) (S m).
Proof. intros n m. reflexivity. Qed.

Lemma succ_min_distr : forall n m : nat, S (min n m) = min (S n) (S m).
Proof. intros n m. reflexivity. Qed.

Lemma max_comm : forall n m : nat, max n m = max m n.
Proof. intros n. induction n as [|n IH]; intros [|m]; try reflexivity. exact (eq_S _ _ (IH m)). Qed.

Lemma min_comm : forall n m : nat, min n m = min m n.
Proof. intros n. induction n as [|n IH]; intros [|m]; try reflexivity. exact (eq_S _ _ (IH m)). Qed.

Lemma max_assoc : forall m n p : nat, max m (max n p) = max (max m n) p.
Proof.
  intros m. induction m as [|m IH]; intros [|n] [|p]; try reflexivity. exact (eq_S _ _ (IH n p)).
Qed.

Lemma min_assoc : forall m n p : nat, min m (min n p) = min (min m n) p.
Proof.
  intros m. induction m as [|m IH]; intros [|n] [|p]; try reflexivity. exact (eq_S _ _ (IH n p)).
Qed.

Lemma max_spec : forall n m : nat, n < m /\ max n m = m \/ m <= n /\ max n m = n.
Proof.
  intros n m. destruct (lt_ge_cases n m) as [below | above].
  - left. exact (conj below (max_r n m (lt_le_incl n m below))).
  - right. exact (conj above (max_l n m above)).
Qed.

Lemma min_spec : forall n m : nat, n < m /\ min n m = n \/ m <= n /\ min n m = m.
Proof.
  intros n m. destruct (lt_ge_cases n m) as [below | above].
  - left. exact (conj below (min_l n m (lt_le_incl n m below))).
  - right. exact (conj above (min_r n m above)).
Qed.

Lemma max_case_strong : forall (n m : nat) (P : nat -> Type),
  (m <= n -> P n) -> (n <= m -> P m) -> P (max n m).
Proof.
  intros n m P first second. destruct (leb_spec0 n m) as [below | not_below].
  - rewrite (max_r n m below). exact (second below).
  - assert (above : m <= n). { exact (lt_le_incl m n (proj1 (nle_gt n m) not_below)).
    } rewrite (max_l n m above). exact (first above).
Defined.

Lemma min_case_strong : forall (n m : nat) (P : nat -> Type),
  (n <= m -> P n) -> (m <= n -> P m) -> P (min n m).
Proof.
  intros n m P first second. destruct (leb_spec0 n m) as [below | not_below].
  - rewrite (min_l n m below). exact (first below).
  - assert (above : m <= n). { exact (lt_le_incl m n (proj1 (nle_gt n m) not_below)).
    } rewrite (min_r n m above). exact (second above).
Defined.

Lemma max_case : forall (n m : nat) (P : nat -> Type), P n -> P m -> P (max n m).
Proof.
  intros n m P first second. exact (max_case_strong n m P (fun _ => first) (fun _ => second)).
Defined.

Lemma min_case : forall (n m : nat) (P : nat -> Type), P n -> P m -> P (min n m).
Proof.
  intros n m P first second. exact (min_case_strong n m P (fun _ => first) (fun _ => second)).
Defined.

Lemma max_dec : forall n m : nat, {max n m = n} + {max n m = m}.
Proof.
  intros n m. apply (max_case n m (fun k => {k = n} + {k = m})); [left | right]; reflexivity.
Defined.

Lemma min_dec : forall n m : nat, {min n m = n} + {min n m = m}.
Proof.
  intros n m. apply (min_case n m (fun k => {k = n} + {k = m})); [left | right]; reflexivity.
Defined.

Lemma le_max_l : forall n m : nat, n <= max n m.
Proof. intros n m. exact (max_case_strong n m (le n) (fun _ => le_n n) (fun below => below)). Qed.

Lemma le_max_r : forall n m : nat, m <= max n m.
Proof. intros n m. rewrite max_comm. apply le_max_l. Qed.

Lemma le_min_l : forall n m : nat, min n m <= n.
Proof.
  intros n m. exact (min_case_strong n m (fun k => k <= n) (fun _ => le_n n) (fun above => above)).
Qed.

Lemma le_min_r : forall n m : nat, min n m <= m.
Proof. intros n m. rewrite min_comm. apply le_min_l. Qed.

Lemma max_lub : forall n m p : nat, n <= p -> m <= p -> max n m <= p.
Proof. intros n m p. exact (max_case n m (fun k => k <= p)). Qed.

Lemma max_lub_l : forall n m p : nat, max n m <= p -> n <= p.
Proof. intros n m p. apply le_trans, le_max_l. Qed.

Lemma max_lub_r : forall n m p : nat, max n m <= p -> m <= p.
Proof. intros n m p. apply le_trans, le_max_r. Qed.

Lemma max_lub_iff : forall n m p : nat, max n m <= p <-> n <= p /\ m <= p.
Proof.
  intros n m p. split; [| exact (and_ind (max_lub n m p))].
  intros bound. exact (conj (max_lub_l n m p bound) (max_lub_r n m p bound)).
Qed.

Lemma max_lub_lt : forall n m p : nat, n < p -> m < p -> max n m < p.
Proof. intros n m. exact (max_lub (S n) (S m)). Qed.

Lemma max_lub_lt_iff : forall n m p : nat, max n m < p <-> n < p /\ m < p.
Proof. intros n m. exact (max_lub_iff (S n) (S m)). Qed.

Lemma min_glb : forall n m p : nat, p <= n -> p <= m -> p <= min n m.
Proof. intros n m p. exact (min_case n m (le p)). Qed.

Lemma min_glb_l : forall n m p : nat, p <= min n m -> p <= n.
Proof. intros n m p bound. exact (le_trans _ _ _ bound (le_min_l n m)). Qed.

Lemma min_glb_r : forall n m p : nat, p <= min n m -> p <= m.
Proof. intros n m p bound. exact (le_trans _ _ _ bound (le_min_r n m)). Qed.

Lemma min_glb_iff : forall n m p : nat, p <= min n m <-> p <= n /\ p <= m.
Proof.
  intros n m p. split; [| exact (and_ind (min_glb n m p))].
  intros bound. exact (conj (min_glb_l n m p bound) (min_glb_r n m p bound)).
Qed.

Lemma min_glb_lt : forall n m p : nat, p < n -> p < m -> p < min n m.
Proof. intros n m p. exact (min_glb n m (S p)). Qed.

Lemma max_le_iff : forall n m p : nat, p <= max n m <-> p <= n \/ p <= m.
Proof.
  intros n m p. split.
  - apply (max_case n m (fun k => p <= k -> p <= n \/ p <= m)); intros bound; [left | right];
      exact bound.
  - intros [bound | bound]; apply (le_trans _ _ _ bound); [apply le_max_l | apply le_max_r].
Qed.

Lemma max_lt_iff : forall n m p : nat, p < max n m <-> p < n \/ p < m.
Proof. intros n m p. exact (max_le_iff n m (S p)). Qed.

Lemma min_le_iff : forall n m p : nat, min n m <= p <-> n <= p \/ m <= p.
Proof.
  intros n m p. split.
  - apply (min_case n m (fun k => k <= p -> n <= p \/ m <= p)); intros bound; [left | right];
      exact bound.
  - exact (or_ind (le_trans _ n p (le_min_l n m)) (le_trans _ m p (le_min_r n m))).
Qed.

Lemma max_le_compat : forall n m p q : nat, n <= m -> p <= q -> max n p <= max m q.
Proof.
  intros n m p q first second. apply max_lub.
  - exact (le_trans _ _ _ first (le_max_l m q)).
  - exact (le_trans _ _ _ second (le_max_r m q)).
Qed.

Lemma max_le_compat_l : forall n m p : nat, n <= m -> max p n <= max p m.
Proof. intros n m p. apply max_le_compat, le_n. Qed.

Lemma max_le_compat_r : forall n m p : nat, n <= m -> max n p <= max m p.
Proof. intros n m p below. exact (max_le_compat n m p p below (le_n p)). Qed.

Lemma min_le_compat : forall n m p q : nat, n <= m -> p <= q -> min n p <= min m q.
Proof.
  intros n m p q first second. apply min_glb.
  - exact (le_trans _ _ _ (le_min_l n p) first).
  - exact (le_trans _ _ _ (le_min_r n p) second).
Qed.

Lemma add_max_distr_l : forall n m p : nat, max (p + n) (p + m) = p + max n m.
Proof. intros n m p. induction p as [|p IH]; [reflexivity | exact (eq_S _ _ IH)]. Qed.

Lemma add_max_distr_r : forall n m p : nat, max (n + p) (m + p) = max n m + p.
Proof. intros n m p. rewrite (add_comm n p), (add_comm m p), add_max_distr_l. apply add_comm. Qed.

Lemma add_min_distr_l : forall n m p : nat, min (p + n) (p + m) = p + min n m.
Proof. intros n m p. induction p as [|p IH]; [reflexivity | exact (eq_S _ _ IH)]. Qed.

Lemma add_min_distr_r : forall n m p : nat, min (n + p) (m + p) = min n m + p.
Proof. intros n m p. rewrite (add_comm n p), (add_comm m p), add_min_distr_l. apply add_comm. Qed.

(** * Division

    Once [divmod] is known to yield a quotient and a remainder, the rest follows
    from their uniqueness. *)

Lemma divmod_spec : forall x y q u : nat,
  u <= y ->
  let (q', u') := divmod x y q u in x + S y * q + (y - u) = S y * q' + (y - u') /\ u' <= y.
Proof.
  intros x y. induction x as [|x IH]; intros q u bound; [exact (conj eq_refl bound) |].
  destruct u as [|u].
  - assert (shift : S x + S y * q + (y - 0) = x + S y * S q + (y - y)).
    { rewrite sub_diag, sub_0_r, add_0_r, mul_succ_r, add_assoc, add_succ_r. reflexivity.
    } rewrite shift. exact (IH (S q) y (le_n y)).
  - assert (shift : S x + S y * q + (y - S u) = x + S y * q + (S y - S u)).
    { rewrite (sub_succ_l (S u) y bound), add_succ_r. reflexivity. } rewrite shift.
    exact (IH q u (lt_le_incl u y bound)).
Qed.

Lemma div_mod_eq : forall x y : nat, x = y * (x / y) + x mod y.
Proof.
  intros x [|y]; [reflexivity |].
  generalize (divmod_spec x y 0 y (le_n y)). unfold div, modulo.
  destruct (divmod x y 0 y) as [q u].
  rewrite sub_diag, mul_0_r, add_0_r, add_0_r. intros [equation _]. exact equation.
Qed.

Lemma div_mod : forall x y : nat, y <> 0 -> x = y * (x / y) + x mod y.
Proof. intros x y _. apply div_mod_eq. Qed.

Lemma mod_upper_bound : forall a b : nat, b <> 0 -> a mod b < b.
Proof. intros a [|b] nonzero; [destruct (nonzero eq_refl) | exact (le_n_S _ _ (le_sub_l b _))]. Qed.

Lemma mod_bound_pos : forall x y : nat, 0 <= x -> 0 < y -> 0 <= x mod y < y.
Proof.
  intros x y _ positive.
  exact (conj (le_0_l _) (mod_upper_bound x y (proj2 (neq_0_lt_0 y) positive))).
Qed.

Lemma div_mod_unique : forall b q1 q2 r1 r2 : nat,
  r1 < b -> r2 < b -> b * q1 + r1 = b * q2 + r2 -> q1 = q2 /\ r1 = r2.
Proof.
  intros b q1 q2 r1 r2 small1 small2 same.
  assert (bounded : forall q q' r r' : nat, r' < b -> b * q + r = b * q' + r' -> q <= q').
  { intros q q' r r' small equation. apply (proj1 (nlt_ge q' q)). intros above.
    apply (lt_neq (b * q' + r') (b * q + r)); [| exact (eq_sym equation)].
    apply lt_lt_add_r, (lt_le_trans _ (b * S q')); [| exact (mul_le_mono_l _ _ b above)].
    rewrite mul_succ_r. exact (proj1 (add_lt_mono_l r' b _) small). }
  assert (quotients : q1 = q2).
  { exact (le_antisymm _ _ (bounded _ _ _ _ small2 same) (bounded _ _ _ _ small1 (eq_sym same))). }
  rewrite quotients in same. exact (conj quotients (proj1 (add_cancel_l r1 r2 _) same)).
Qed.

Lemma div_and_mod_unique : forall a b q r : nat,
  r < b -> a = b * q + r -> q = a / b /\ r = a mod b.
Proof.
  intros a b q r small equation. apply (div_mod_unique b _ _ _ _ small).
  - apply mod_upper_bound. exact (proj2 (neq_0_lt_0 b) (le_lt_trans 0 r b (le_0_l r) small)).
  - rewrite <- equation. apply div_mod_eq.
Qed.

Lemma div_unique : forall a b q r : nat, r < b -> a = b * q + r -> q = a / b.
Proof.
  intros a b q r small equation. exact (proj1 (div_and_mod_unique a b q r small equation)).
Qed.

Lemma mod_unique : forall a b q r : nat, r < b -> a = b * q + r -> r = a mod b.
Proof.
  intros a b q r small equation. exact (proj2 (div_and_mod_unique a b q r small equation)).
Qed.

Lemma div_small : forall a b : nat, a < b -> a / b = 0.
Proof.
  intros a b small. symmetry. apply (div_unique a b 0 a small). rewrite mul_0_r. reflexivity.
Qed.

Lemma mod_small : forall a b : nat, a < b -> a mod b = a.
Proof.
  intros a b small. symmetry. apply (mod_unique a b 0 a small). rewrite mul_0_r. reflexivity.
Qed.

Lemma div_0_l : forall a : nat, a <> 0 -> 0 / a = 0.
Proof. intros [|a] _; reflexivity. Qed.

Lemma mod_0_l : forall a : nat, a <> 0 -> 0 mod a = 0.
Proof. intros [|a] _; [reflexivity | exact (sub_diag a)]. Qed.

Lemma add_multiple : forall a b c : nat, a + b * c = c * (a / c + b) + a mod c.
Proof.
  intros a b c. rewrite mul_add_distr_l, add_shuffle0, <- div_mod_eq, (mul_comm c b). reflexivity.
Qed.

Lemma div_add : forall a b c : nat, c <> 0 -> (a + b * c) / c = a / c + b.
Proof.
  intros a b c nonzero. symmetry.
  exact (div_unique _ _ _ _ (mod_upper_bound a c nonzero) (add_multiple a b c)).
Qed.

Lemma mod_add : forall a b c : nat, c <> 0 -> (a + b * c) mod c = a mod c.
Proof.
  intros a b c nonzero. symmetry.
  exact (mod_unique _ _ _ _ (mod_upper_bound a c nonzero) (add_multiple a b c)).
Qed.

Lemma div_mul : forall a b : nat, b <> 0 -> a * b / b = a.
Proof.
  intros a b nonzero. generalize (div_add 0 a b nonzero). rewrite (div_0_l b nonzero).
  intros equation. exact equation.
Qed.

Lemma mod_mul : forall a b : nat, b <> 0 -> (a * b) mod b = 0.
Proof. intros a b nonzero. exact (eq_trans (mod_add 0 a b nonzero) (mod_0_l b nonzero)). Qed.

Lemma div_same : forall a : nat, a <> 0 -> a / a = 1.
Proof. intros a nonzero. rewrite <- (div_mul 1 a nonzero), mul_1_l. reflexivity. Qed.

Lemma mod_same : forall a : nat, a <> 0 -> a mod a = 0.
Proof. intros a nonzero. rewrite <- (mod_mul 1 a nonzero), mul_1_l. reflexivity. Qed.

Lemma div_1_r : forall a : nat, a / 1 = a.
Proof.
  intros a. generalize (div_mul a 1 (neq_succ_0 0)). rewrite mul_1_r. intros same. exact same.
Qed.

Lemma mod_1_r : forall a : nat, a mod 1 = 0.
Proof. intros a. reflexivity. Qed.

Lemma mod_mod : forall a n : nat, n <> 0 -> (a mod n) mod n = a mod n.
Proof. intros a n nonzero. apply mod_small, mod_upper_bound, nonzero. Qed.

Lemma mod_eq : forall a b : nat, b <> 0 -> a mod b = a - b * (a / b).
Proof. intros a b _. exact (eq_sym (add_sub_eq_l _ _ _ (eq_sym (div_mod_eq a b)))). Qed.

Lemma mod_le : forall a b : nat, b <> 0 -> a mod b <= a.
Proof. intros a b nonzero. rewrite (mod_eq a b nonzero). apply le_sub_l. Qed.

Lemma mul_div_le : forall a b : nat, b <> 0 -> b * (a / b) <= a.
Proof.
  intros a b _. exact (le_trans _ _ _ (le_add_r _ _) (eq_le_incl _ _ (eq_sym (div_mod_eq a b)))).
Qed.

Lemma div_lt_upper_bound : forall a b q : nat, b <> 0 -> a < b * q -> a / b < q.
Proof.
  intros a b q nonzero bound.
  apply (proj2 (mul_lt_mono_pos_l b (a / b) q (proj1 (neq_0_lt_0 b) nonzero))).
  exact (le_lt_trans _ _ _ (mul_div_le a b nonzero) bound).
Qed.

Lemma div_lt : forall a b : nat, 0 < a -> 1 < b -> a / b < a.
Proof.
  intros a b positive large.
  apply (div_lt_upper_bound a b a (proj2 (neq_0_lt_0 b) (lt_succ_l 0 b large))).
  generalize (proj1 (mul_lt_mono_pos_r a 1 b positive) large). rewrite mul_1_l.
  intros bound. exact bound.
Qed.

Lemma add_mod_idemp_l : forall a b n : nat, n <> 0 -> (a mod n + b) mod n = (a + b) mod n.
Proof.
  intros a b n nonzero. rewrite <- (mod_add (a mod n + b) (a / n) n nonzero).
  rewrite (add_comm (a mod n + b)), add_assoc, mul_comm, <- div_mod_eq. reflexivity.
Qed.

Lemma add_mod_idemp_r : forall a b n : nat, n <> 0 -> (a + b mod n) mod n = (a + b) mod n.
Proof. intros a b n. rewrite (add_comm a b), (add_comm a (b mod n)). apply add_mod_idemp_l. Qed.

Lemma add_mod : forall a b n : nat, n <> 0 -> (a + b) mod n = (a mod n + b mod n) mod n.
Proof.
  intros a b n nonzero.
  rewrite (add_mod_idemp_l a _ n nonzero), (add_mod_idemp_r a b n nonzero). reflexivity.
Qed.

Definition divide (x y : nat) : Prop := exists z : nat, y = z * x.

(** * Powers *)

Lemma pow_0_r : forall a : nat, a ^ 0 = 1.
Proof. intros a. reflexivity. Qed.

Lemma pow_1_r : forall a : nat, a ^ 1 = a.
Proof. exact mul_1_r. Qed.

Lemma pow_2_r : forall a : nat, a ^ 2 = a * a.
Proof. intros a. exact (f_equal (mul a) (mul_1_r a)). Qed.

Lemma pow_succ_r' : forall a b : nat, a ^ S b = a * a ^ b.
Proof. intros a b. reflexivity. Qed.

Lemma pow_succ_r : forall a b : nat, 0 <= b -> a ^ S b = a * a ^ b.
Proof. intros a b _. reflexivity. Qed.

Lemma pow_0_l : forall a : nat, a <> 0 -> 0 ^ a = 0.
Proof. intros [|a] nonzero; [destruct (nonzero eq_refl) | reflexivity]. Qed.

Lemma pow_1_l : forall a : nat, 1 ^ a = 1.
Proof. intros a. induction a as [|a IH]; [reflexivity | exact (eq_trans (mul_1_l _) IH)]. Qed.

Lemma pow_add_r : forall a b c : nat, a ^ (b + c) = a ^ b * a ^ c.
Proof.
  intros a b c. induction b as [|b IH]; [exact (plus_n_O _) |]. simpl. rewrite IH. apply mul_assoc.
Qed.

Lemma pow_mul_l : forall a b c : nat, (a * b) ^ c = a ^ c * b ^ c.
Proof.
  intros a b c. induction c as [|c IH]; [reflexivity |]. simpl. rewrite IH. apply mul_shuffle1.
Qed.

Lemma pow_mul_r : forall a b c : nat, a ^ (b * c) = (a ^ b) ^ c.
Proof.
  intros a b c. rewrite mul_comm. induction c as [|c IH]; [reflexivity |].
  simpl. rewrite pow_add_r, IH. reflexivity.
Qed.

Lemma pow_nonzero : forall a b : nat, a <> 0 -> a ^ b <> 0.
Proof.
  intros a b nonzero. induction b as [|b IH]; [exact (neq_succ_0 0) |].
  exact (proj1 (neq_mul_0 a (a ^ b)) (conj nonzero IH)).
Qed.

Lemma pow_le_mono_l : forall a b c : nat, a <= b -> a ^ c <= b ^ c.
Proof.
  intros a b c below. induction c as [|c IH]; [exact (le_n 1) |].
  exact (mul_le_mono _ _ _ _ below IH).
Qed.

Lemma pow_le_mono_r : forall a b c : nat, a <> 0 -> b <= c -> a ^ b <= a ^ c.
Proof.
  intros [|a] b c nonzero below; [destruct (nonzero eq_refl) |].
  induction below as [|c _ IH]; [apply le_n | exact (le_trans _ _ _ IH (le_add_r _ _))].
Qed.

(** * Parity *)

Definition Even (n : nat) : Prop := exists m : nat, n = 2 * m.
Definition Odd (n : nat) : Prop := exists m : nat, n = 2 * m + 1.

Lemma even_0 : even 0 = true.
Proof. reflexivity. Qed.

Lemma even_1 : even 1 = false.
Proof. reflexivity. Qed.

Lemma even_2 : even 2 = true.
Proof. reflexivity. Qed.

Lemma odd_0 : odd 0 = false.
Proof. reflexivity. Qed.

Lemma odd_1 : odd 1 = true.
Proof. reflexivity. Qed.

Lemma negb_even : forall n : nat, negb (even n) = odd n.
Proof. intros n. reflexivity. Qed.

Lemma negb_odd : forall n : nat, negb (odd n) = even n.
Proof. intros n. exact (Bool.negb_involutive (even n)). Qed.

Lemma even_succ_succ : forall n : nat, even (S (S n)) = even n.
Proof. intros n. reflexivity. Qed.

Lemma odd_succ_succ : forall n : nat, odd (S (S n)) = odd n.
Proof. intros n. reflexivity. Qed.

Lemma even_succ : forall n : nat, even (S n) = odd n.
Proof. intros n. induction n as [|n IH]; [reflexivity | exact (Bool.negb_sym _ _ IH)]. Qed.

Lemma odd_succ : forall n : nat, odd (S n) = even n.
Proof. intros n. rewrite <- negb_even, even_succ. apply negb_odd. Qed.

Lemma even_add : forall n m : nat, even (n + m) = Bool.eqb (even n) (even m).
Proof.
  intros n m. induction n as [|n IH]; [simpl; destruct (even m); reflexivity |].
  rewrite add_succ_l, even_succ, even_succ. unfold odd. rewrite IH.
  destruct (even n); destruct (even m); reflexivity.
Qed.

Lemma odd_add : forall n m : nat, odd (n + m) = xorb (odd n) (odd m).
Proof.
  intros n m. unfold odd. rewrite even_add. destruct (even n); destruct (even m); reflexivity.
Qed.

Lemma even_mul : forall n m : nat, even (n * m) = orb (even n) (even m).
Proof.
  intros n m. induction n as [|n IH]; [reflexivity |].
  rewrite mul_succ_l, even_add, even_succ, IH. unfold odd.
  destruct (even n); destruct (even m); reflexivity.
Qed.

Lemma Even_or_Odd : forall x : nat, Even x \/ Odd x.
Proof.
  intros x. induction x as [|x IH]; [left; exists 0; reflexivity |].
  destruct IH as [[half twice] | [half twice]]; rewrite twice.
  - right. exists half. exact (eq_sym (add_1_r _)).
  - left. exists (S half). rewrite mul_succ_r. apply plus_n_Sm.
Qed.

Lemma even_of_Even : forall n : nat, Even n -> even n = true.
Proof. intros n [half twice]. rewrite twice. exact (even_mul 2 half). Qed.

Lemma even_of_Odd : forall n : nat, Odd n -> even n = false.
Proof. intros n [half twice]. rewrite twice, even_add, even_mul. reflexivity. Qed.

Lemma even_spec : forall n : nat, even n = true <-> Even n.
Proof.
  intros n. split; [| apply even_of_Even].
  destruct (Even_or_Odd n) as [is_even | is_odd]; [intros _; exact is_even |].
  rewrite (even_of_Odd n is_odd). intros absurd. discriminate absurd.
Qed.

Lemma odd_spec : forall n : nat, odd n = true <-> Odd n.
Proof.
  intros n. unfold odd. split.
  - destruct (Even_or_Odd n) as [is_even | is_odd]; [| intros _; exact is_odd].
    rewrite (even_of_Even n is_even). intros absurd. discriminate absurd.
  - intros is_odd. rewrite (even_of_Odd n is_odd). reflexivity.
Qed.

Lemma div2_double : forall n : nat, div2 (2 * n) = n.
Proof. intros n. rewrite mul_comm. induction n as [|n IH]; [reflexivity | exact (eq_S _ _ IH)]. Qed.

Lemma div2_succ_double : forall n : nat, div2 (S (2 * n)) = n.
Proof. intros n. rewrite mul_comm. induction n as [|n IH]; [reflexivity | exact (eq_S _ _ IH)]. Qed.

(** * Further operations *)

Definition recursion {A : Type} : A -> (nat -> A -> A) -> nat -> A := nat_rect (fun _ : nat => A).
Definition le_alt (n m : nat) : Prop := exists p : nat, p + n = m.
Definition lt_alt (n m : nat) : Prop := exists p : nat, S p + n = m.
Definition lcm (a b : nat) : nat := a * (b / gcd a b).
Definition Bezout (n m p : nat) : Prop := exists a b : nat, a * n = p + b * m.
Definition sqrt_up (a : nat) : nat := match 0 ?= a with Lt => S (sqrt (pred a)) | _ => 0 end.
Definition log2_up (a : nat) : nat := match 1 ?= a with Lt => S (log2 (pred a)) | _ => 0 end.
Definition b2n (b : bool) : nat := if b then 1 else 0.
Definition eqf (f g : nat -> bool) : Prop := forall n : nat, f n = g n.
Definition ones (n : nat) : nat := pred (shiftl 1 n).
Definition lnot (a n : nat) : nat := lxor a (ones n).
Definition setbit (a n : nat) : nat := lor a (shiftl 1 n).
Definition clearbit (a n : nat) : nat := ldiff a (shiftl 1 n).
Definition EvenT (n : nat) : Set := {m : nat | n = 2 * m}.
Definition OddT (n : nat) : Set := {m : nat | n = 2 * m + 1}.

Inductive Even_alt : nat -> Prop :=
| Even_alt_O : Even_alt 0
| Even_alt_S : forall n : nat, Odd_alt n -> Even_alt (S n)
with Odd_alt : nat -> Prop :=
| Odd_alt_S : forall n : nat, Even_alt n -> Odd_alt (S n).

(** * Values that compute *)

Lemma recursion_0 {A : Type} (a : A) (f : nat -> A -> A) : recursion a f 0 = a.
Proof. reflexivity. Qed.

Lemma div2_spec (a : nat) : div2 a = shiftr a 1.
Proof. reflexivity. Qed.

Lemma gcd_0_l_nonneg (n : nat) : 0 <= n -> gcd 0 n = n.
Proof. reflexivity. Qed.

Lemma bit0_odd (a : nat) : testbit a 0 = odd a.
Proof. reflexivity. Qed.

Lemma sqrt_up_2 : sqrt_up 2 = 2.
Proof. reflexivity. Qed.

Lemma gcd_1_l (n : nat) : gcd 1 n = 1.
Proof. reflexivity. Qed.

Lemma odd_2 : odd 2 = false.
Proof. reflexivity. Qed.

Lemma sqrt_2 : sqrt 2 = 1.
Proof. reflexivity. Defined.

Lemma log2_up_2 : log2_up 2 = 1.
Proof. reflexivity. Qed.

Lemma log2_2 : log2 2 = 1.
Proof. reflexivity. Qed.

Lemma sqrt_1 : sqrt 1 = 1.
Proof. reflexivity. Defined.

Lemma sqrt_up_1 : sqrt_up 1 = 1.
Proof. reflexivity. Qed.

Lemma two_succ : 2 = 2.
Proof. reflexivity. Qed.

Lemma log2_1 : log2 1 = 0.
Proof. reflexivity. Qed.

Lemma log2_up_1 : log2_up 1 = 0.
Proof. reflexivity. Qed.

Lemma gcd_0_l (n : nat) : gcd 0 n = n.
Proof. reflexivity. Defined.

Lemma shiftl_0_r (a : nat) : shiftl a 0 = a.
Proof. reflexivity. Qed.

Lemma shiftr_0_r (a : nat) : shiftr a 0 = a.
Proof. reflexivity. Qed.

Lemma ldiff_0_l (a : nat) : ldiff 0 a = 0.
Proof. reflexivity. Qed.

Lemma land_0_l (a : nat) : land 0 a = 0.
Proof. reflexivity. Qed.

Lemma lcm_0_l (n : nat) : lcm 0 n = 0.
Proof. reflexivity. Qed.

Lemma one_succ : 1 = 1.
Proof. reflexivity. Qed.

Lemma sqrt_0 : sqrt 0 = 0.
Proof. reflexivity. Defined.

Lemma sqrt_up_0 : sqrt_up 0 = 0.
Proof. reflexivity. Qed.

(** * Laws that linear arithmetic decides *)

Lemma add_le_cases (n m p q : nat) : n + m <= p + q -> n <= p \/ m <= q.
Proof. lia. Qed.

Lemma add_le_mul (a b : nat) : 1 < a -> 1 < b -> a + b <= a * b.
Proof. nia. Qed.

Lemma add_lt_cases (n m p q : nat) : n + m < p + q -> n < p \/ m < q.
Proof. lia. Qed.

Lemma add_neg_cases (n m : nat) : n + m < 0 -> n < 0 \/ m < 0.
Proof. lia. Qed.

Lemma add_nonneg_cases (n m : nat) : 0 <= n + m -> 0 <= n \/ 0 <= m.
Proof. lia. Qed.

Lemma add_nonneg_nonneg (n m : nat) : 0 <= n -> 0 <= m -> 0 <= n + m.
Proof. lia. Qed.

Lemma add_nonneg_pos (n m : nat) : 0 <= n -> 0 < m -> 0 < n + m.
Proof. lia. Qed.

Lemma add_nonpos_cases (n m : nat) : n + m <= 0 -> n <= 0 \/ m <= 0.
Proof. lia. Qed.

Lemma add_pos_cases (n m : nat) : 0 < n + m -> 0 < n \/ 0 < m.
Proof. lia. Qed.

Lemma add_pos_nonneg (n m : nat) : 0 < n -> 0 <= m -> 0 < n + m.
Proof. lia. Qed.

Lemma add_pos_pos (n m : nat) : 0 < n -> 0 < m -> 0 < n + m.
Proof. lia. Qed.

Lemma add_pred_l (n m : nat) : n <> 0 -> pred n + m = pred (n + m).
Proof. lia. Qed.

Lemma add_pred_r (n m : nat) : m <> 0 -> n + pred m = pred (n + m).
Proof. lia. Qed.

Lemma add_shuffle2 (n m p q : nat) : n + m + (p + q) = n + q + (m + p).
Proof. lia. Qed.

Lemma add_square_le (a b : nat) : 0 <= a -> 0 <= b -> a * a + b * b <= (a + b) * (a + b).
Proof. lia. Qed.

Lemma add_sub_eq_nz (n m p : nat) : p <> 0 -> n - m = p -> m + p = n.
Proof. lia. Qed.

Lemma double_above (n m : nat) : n < m -> 2 * n + 1 < 2 * m.
Proof. lia. Qed.

Lemma double_below (n m : nat) : n <= m -> 2 * n < 2 * m + 1.
Proof. lia. Qed.

Lemma eq_0_gt_0_cases (n : nat) : n = 0 \/ 0 < n.
Proof. lia. Qed.

Lemma eq_add_1 (n m : nat) : n + m = 1 -> n = 1 /\ m = 0 \/ n = 0 /\ m = 1.
Proof. lia. Qed.

Lemma eq_dne (n m : nat) : ~ n <> m <-> n = m.
Proof. lia. Qed.

Lemma eq_mul_0_l (n m : nat) : n * m = 0 -> m <> 0 -> n = 0.
Proof. lia. Qed.

Lemma eq_mul_0_r (n m : nat) : n * m = 0 -> n <> 0 -> m = 0.
Proof. lia. Qed.

Lemma eq_pred_0 (n : nat) : pred n = 0 <-> n = 0 \/ n = 1.
Proof. lia. Qed.

Lemma eq_square_0 (n : nat) : n * n = 0 <-> n = 0.
Proof. lia. Qed.

Lemma eq_stepl (x y z : nat) : x = y -> x = z -> z = y.
Proof. lia. Qed.

Lemma eq_sym_iff (x y : nat) : x = y <-> y = x.
Proof. lia. Qed.

Lemma gcd_nonneg (a b : nat) : 0 <= gcd a b.
Proof. lia. Qed.

Lemma le_0_2 : 0 <= 2.
Proof. lia. Qed.

Lemma le_add_le_sub_l (n m p : nat) : n + p <= m -> p <= m - n.
Proof. lia. Qed.

Lemma le_add_le_sub_r (n m p : nat) : n + p <= m -> n <= m - p.
Proof. lia. Qed.

Lemma le_dne (n m : nat) : ~ ~ n <= m <-> n <= m.
Proof. lia. Qed.

Lemma le_le_add_le (n m p q : nat) : n <= m -> p + m <= q + n -> p <= q.
Proof. lia. Qed.

Lemma le_le_pred (n m : nat) : n <= m -> pred n <= m.
Proof. lia. Qed.

Lemma le_lt_add_lt (n m p q : nat) : n <= m -> p + m < q + n -> p < q.
Proof. lia. Qed.

Lemma le_pred_le (n m : nat) : n <= pred m -> n <= m.
Proof. lia. Qed.

Lemma le_pred_le_succ (n m : nat) : pred n <= m <-> n <= S m.
Proof. lia. Qed.

Lemma le_stepl (x y z : nat) : x <= y -> x = z -> z <= y.
Proof. lia. Qed.

Lemma le_stepr (x y z : nat) : x <= y -> y = z -> x <= z.
Proof. lia. Qed.

Lemma le_succ_le_pred (n m : nat) : S n <= m -> n <= pred m.
Proof. lia. Qed.

Lemma log2_nonneg (a : nat) : 0 <= log2 a.
Proof. lia. Qed.

Lemma log2_up_nonneg (a : nat) : 0 <= log2_up a.
Proof. lia. Qed.

Lemma lt_0_mul (n m : nat) : 0 < n * m <-> 0 < n /\ 0 < m \/ m < 0 /\ n < 0.
Proof. lia. Qed.

Lemma lt_0_mul' (n m : nat) : 0 < n * m <-> 0 < n /\ 0 < m.
Proof. lia. Qed.

Lemma lt_1_l (n m : nat) : 0 < n -> n < m -> 1 < m.
Proof. lia. Qed.

Lemma lt_1_l' (n m p : nat) : n < m -> m < p -> 1 < p.
Proof. lia. Qed.

Lemma lt_1_mul_pos (n m : nat) : 1 < n -> 0 < m -> 1 < n * m.
Proof. lia. Qed.

Lemma lt_dne (n m : nat) : ~ ~ n < m <-> n < m.
Proof. lia. Qed.

Lemma lt_le_add_lt (n m p q : nat) : n < m -> p + m <= q + n -> p < q.
Proof. lia. Qed.

Lemma lt_lt_0 (n m : nat) : n < m -> 0 < m.
Proof. lia. Qed.

Lemma lt_lt_pred (n m : nat) : n < m -> pred n < m.
Proof. lia. Qed.

Lemma lt_pred_le (n m : nat) : pred n < m -> n <= m.
Proof. lia. Qed.

Lemma lt_pred_lt (n m : nat) : n < pred m -> n < m.
Proof. lia. Qed.

Lemma lt_pred_lt_succ (n m : nat) : pred n < m -> n < S m.
Proof. lia. Qed.

Lemma lt_stepl (x y z : nat) : x < y -> x = z -> z < y.
Proof. lia. Qed.

Lemma lt_stepr (x y z : nat) : x < y -> y = z -> x < z.
Proof. lia. Qed.

Lemma lt_sub_lt_add_l (n m p : nat) : n - m < p -> n < m + p.
Proof. lia. Qed.

Lemma lt_sub_lt_add_r (n m p : nat) : n - p < m -> n < m + p.
Proof. lia. Qed.

Lemma lt_succ_pred (z n : nat) : z < n -> S (pred n) = n.
Proof. lia. Qed.

Lemma max_l_iff (n m : nat) : max n m = n <-> m <= n.
Proof. lia. Qed.

Lemma max_le (n m p : nat) : p <= max n m -> p <= n \/ p <= m.
Proof. lia. Qed.

Lemma max_min_absorption (n m : nat) : min n (max n m) = n.
Proof. lia. Qed.

Lemma max_min_disassoc (n m p : nat) : min n (max m p) <= max (min n m) p.
Proof. lia. Qed.

Lemma max_min_distr (n m p : nat) : max n (min m p) = min (max n m) (max n p).
Proof. lia. Qed.

Lemma max_min_modular (n m p : nat) : max n (min m (max n p)) = min (max n m) (max n p).
Proof. lia. Qed.

Lemma max_r_iff (n m : nat) : max n m = m <-> n <= m.
Proof. lia. Qed.

Lemma max_spec_le (n m : nat) : n <= m /\ max n m = m \/ m <= n /\ max n m = n.
Proof. lia. Qed.

Lemma max_unicity (n m p : nat) : n < m /\ p = m \/ m <= n /\ p = n -> p = max n m.
Proof. lia. Qed.

Lemma min_glb_lt_iff (n m p : nat) : p < min n m <-> p < n /\ p < m.
Proof. lia. Qed.

Lemma min_l_iff (n m : nat) : min n m = n <-> n <= m.
Proof. lia. Qed.

Lemma min_le (n m p : nat) : min n m <= p -> n <= p \/ m <= p.
Proof. lia. Qed.

Lemma min_le_compat_l (n m p : nat) : n <= m -> min p n <= min p m.
Proof. lia. Qed.

Lemma min_le_compat_r (n m p : nat) : n <= m -> min n p <= min m p.
Proof. lia. Qed.

Lemma min_lt_iff (n m p : nat) : min n m < p <-> n < p \/ m < p.
Proof. lia. Qed.

Lemma min_max_absorption (n m : nat) : max n (min n m) = n.
Proof. lia. Qed.

Lemma min_max_distr (n m p : nat) : min n (max m p) = max (min n m) (min n p).
Proof. lia. Qed.

Lemma min_max_modular (n m p : nat) : min n (max m (min n p)) = max (min n m) (min n p).
Proof. lia. Qed.

Lemma min_r_iff (n m : nat) : min n m = m <-> m <= n.
Proof. lia. Qed.

Lemma min_spec_le (n m : nat) : n <= m /\ min n m = n \/ m <= n /\ min n m = m.
Proof. lia. Qed.

Lemma min_unicity (n m p : nat) : n < m /\ p = n \/ m <= n /\ p = m -> p = min n m.
Proof. lia. Qed.

Lemma mul_2_mono_l (n m : nat) : n < m -> 1 + 2 * n < 2 * m.
Proof. lia. Qed.

Lemma mul_eq_0_l (n m : nat) : n * m = 0 -> m <> 0 -> n = 0.
Proof. lia. Defined.

Lemma mul_eq_0_r (n m : nat) : n * m = 0 -> n <> 0 -> m = 0.
Proof. lia. Defined.

Lemma mul_id_l (n m : nat) : m <> 0 -> n * m = m <-> n = 1.
Proof. nia. Qed.

Lemma mul_id_r (n m : nat) : n <> 0 -> n * m = n <-> m = 1.
Proof. nia. Qed.

Lemma mul_le_mono_neg_l (n m p : nat) : p < 0 -> n <= m <-> p * m <= p * n.
Proof. lia. Qed.

Lemma mul_le_mono_neg_r (n m p : nat) : p < 0 -> n <= m <-> m * p <= n * p.
Proof. lia. Qed.

Lemma mul_le_mono_nonpos_l (n m p : nat) : p <= 0 -> n <= m -> p * m <= p * n.
Proof. lia. Qed.

Lemma mul_le_mono_nonpos_r (n m p : nat) : p <= 0 -> n <= m -> m * p <= n * p.
Proof. lia. Qed.

Lemma mul_lt_mono_neg_l (p n m : nat) : p < 0 -> n < m <-> p * m < p * n.
Proof. lia. Qed.

Lemma mul_lt_mono_neg_r (p n m : nat) : p < 0 -> n < m <-> m * p < n * p.
Proof. lia. Qed.

Lemma mul_lt_pred (p q n m : nat) : S p = q -> p * n < p * m <-> q * n + m < q * m + n.
Proof. lia. Qed.

Lemma mul_neg_neg (n m : nat) : n < 0 -> m < 0 -> 0 < n * m.
Proof. lia. Qed.

Lemma mul_neg_pos (n m : nat) : n < 0 -> 0 < m -> n * m < 0.
Proof. lia. Qed.

Lemma mul_nonneg_cancel_l (n m : nat) : 0 < n -> 0 <= n * m <-> 0 <= m.
Proof. lia. Qed.

Lemma mul_nonneg_cancel_r (n m : nat) : 0 < m -> 0 <= n * m <-> 0 <= n.
Proof. lia. Qed.

Lemma mul_nonneg_nonneg (n m : nat) : 0 <= n -> 0 <= m -> 0 <= n * m.
Proof. lia. Qed.

Lemma mul_pos_cancel_l (n m : nat) : 0 < n -> 0 < n * m <-> 0 < m.
Proof. lia. Qed.

Lemma mul_pos_cancel_r (n m : nat) : 0 < m -> 0 < n * m <-> 0 < n.
Proof. lia. Qed.

Lemma mul_pos_neg (n m : nat) : 0 < n -> m < 0 -> n * m < 0.
Proof. lia. Qed.

Lemma mul_pred_r (n m : nat) : n * pred m = n * m - n.
Proof. nia. Qed.

Lemma mul_shuffle2 (n m p q : nat) : n * m * (p * q) = n * q * (m * p).
Proof. lia. Qed.

Lemma mul_shuffle3 (n m p : nat) : n * (m * p) = m * (n * p).
Proof. lia. Qed.

Lemma nlt_succ_r (n m : nat) : ~ m < S n <-> n < m.
Proof. lia. Qed.

Lemma pow_neg_r (a b : nat) : b < 0 -> a ^ b = 0.
Proof. lia. Qed.

Lemma pred_inj (n m : nat) : n <> 0 -> m <> 0 -> pred n = pred m -> n = m.
Proof. lia. Qed.

Lemma pred_lt_mono (n m : nat) : n <> 0 -> n < m <-> pred n < pred m.
Proof. lia. Qed.

Lemma sqrt_neg (a : nat) : a < 0 -> sqrt a = 0.
Proof. lia. Qed.

Lemma sqrt_up_nonneg (a : nat) : 0 <= sqrt_up a.
Proof. lia. Qed.

Lemma square_nonneg (a : nat) : 0 <= a * a.
Proof. lia. Qed.

Lemma sub_add_le (n m : nat) : n <= n - m + m.
Proof. lia. Qed.

Lemma sub_max_distr_l (n m p : nat) : max (p - n) (p - m) = p - min n m.
Proof. lia. Qed.

Lemma sub_max_distr_r (n m p : nat) : max (n - p) (m - p) = max n m - p.
Proof. lia. Qed.

Lemma sub_min_distr_l (n m p : nat) : min (p - n) (p - m) = p - max n m.
Proof. lia. Qed.

Lemma sub_min_distr_r (n m p : nat) : min (n - p) (m - p) = min n m - p.
Proof. lia. Qed.

Lemma succ_add_discr (n m : nat) : m <> S (n + m).
Proof. lia. Qed.

Lemma testbit_neg_r (a n : nat) : n < 0 -> testbit a n = false.
Proof. lia. Qed.

Lemma zero_one (n : nat) : n = 0 \/ n = 1 \/ 1 < n.
Proof. lia. Qed.

(** * More on the order *)

Lemma le_decidable (n m : nat) : Decidable.decidable (n <= m).
Proof. unfold Decidable.decidable. lia. Qed.

Lemma lt_decidable (n m : nat) : Decidable.decidable (n < m).
Proof. unfold Decidable.decidable. lia. Qed.

Lemma compare_nge_iff (x y : nat) : (x ?= y) = Lt <-> ~ y <= x.
Proof. pose proof (compare_lt_iff x y). split; intros; [| apply compare_lt_iff]; intuition lia. Qed.

Lemma compare_nle_iff (x y : nat) : (x ?= y) = Gt <-> ~ x <= y.
Proof. pose proof (compare_gt_iff x y). split; intros; [| apply compare_gt_iff]; intuition lia. Qed.

Lemma compare_ngt_iff (x y : nat) : (x ?= y) <> Gt <-> ~ y < x.
Proof. pose proof (compare_le_iff x y). pose proof (le_ngt x y). tauto. Qed.

Lemma compare_nlt_iff (x y : nat) : (x ?= y) <> Lt <-> ~ x < y.
Proof. pose proof (compare_ge_iff x y). pose proof (le_ngt y x). tauto. Qed.

Lemma neq_0 : ~ (forall n : nat, n = 0).
Proof. intros all. discriminate (all 1). Qed.

Lemma neq_0_r (n : nat) : n <> 0 <-> (exists m : nat, n = S m).
Proof. split; [exists (pred n) | intros [m same]]; lia. Qed.

Lemma lt_exists_pred (z n : nat) : z < n -> exists k : nat, n = S k /\ z <= k.
Proof. exists (pred n). lia. Qed.

Lemma lt_exists_pred_strong (z n m : nat) : z < m -> m <= n -> exists k : nat, m = S k /\ z <= k.
Proof. exists (pred m). lia. Qed.

Lemma eq_add_succ (n m : nat) :
  (exists p : nat, n + m = S p) <-> (exists n' : nat, n = S n') \/ (exists m' : nat, m = S m').
Proof.
  split; [intros [p sum]; destruct n; [right; exists p | left; exists n]; lia |].
  intros [[p ->] | [p ->]]; [exists (p + m) | exists (n + p)]; lia.
Qed.

Lemma add_dichotomy (n m : nat) : (exists p : nat, p + n = m) \/ (exists p : nat, p + m = n).
Proof. destruct (le_ge_cases n m); [left; exists (m - n) | right; exists (n - m)]; lia. Qed.

Lemma le_alt_dichotomy (n m : nat) : le_alt n m \/ le_alt m n.
Proof. destruct (le_ge_cases n m); [left; exists (m - n) | right; exists (n - m)]; lia. Qed.

Lemma le_equiv (n m : nat) : le_alt n m <-> n <= m.
Proof. split; [intros [p sum] | exists (m - n)]; lia. Qed.

Lemma lt_equiv (n m : nat) : lt_alt n m <-> n < m.
Proof. split; [intros [p sum] | exists (m - S n)]; lia. Qed.

Lemma max_unicity_ext (f : nat -> nat -> nat) :
  (forall n m : nat, n < m /\ f n m = m \/ m <= n /\ f n m = n) -> forall n m : nat, f n m = max n m.
Proof. intros cases n m. specialize (cases n m). lia. Qed.

Lemma min_unicity_ext (f : nat -> nat -> nat) :
  (forall n m : nat, n < m /\ f n m = n \/ m <= n /\ f n m = m) -> forall n m : nat, f n m = min n m.
Proof. intros cases n m. specialize (cases n m). lia. Qed.

Lemma lt_wf_0 : well_founded lt.
Proof.
  intros n. induction n as [|n IH]; constructor; intros m below; [lia |].
  inversion below; [exact IH | apply (Acc_inv IH); assumption].
Defined.

Lemma lt_wf (z : nat) : well_founded (fun n m : nat => z <= n < m).
Proof.
  intros n. induction (lt_wf_0 n) as [n _ IH]. constructor. intros m below. apply IH, below.
Qed.

Lemma gt_wf (z : nat) : well_founded (fun n m : nat => m < n <= z).
Proof.
  assert (bounded : forall k n, z - n < k -> Acc (fun n m => m < n <= z) n); [| intros n; apply (bounded (S z)); lia].
  intros k. induction k as [|k IH]; intros n bound; [lia |]. constructor. intros m above. apply IH.
  lia.
Qed.

Lemma A'A_left (A : nat -> Prop) (z : nat) :
  (forall n : nat, (fun n0 : nat => forall m : nat, m <= z -> n0 <= m -> A m) n) -> forall n : nat,
  n <= z -> A n.
Proof. intros all n below. exact (all n n below (le_n n)). Qed.

Lemma A'A_right (A : nat -> Prop) (z : nat) :
  (forall n : nat, (fun n0 : nat => forall m : nat, z <= m -> m < n0 -> A m) n) -> forall n : nat, z <= n -> A n.
Proof. intros all n above. exact (all (S n) n above (le_n (S n))). Qed.

Lemma lbase (A : nat -> Prop) (z : nat) :
  (fun n : nat => forall m : nat, m <= z -> n <= m -> A m) (S z).
Proof. intros m first second. exfalso. lia. Qed.

Lemma rbase (A : nat -> Prop) (z : nat) : (fun n : nat => forall m : nat, z <= m -> m < n -> A m) z.
Proof. intros m first second. exfalso. lia. Qed.

(** * More on products *)

Lemma tail_add_spec (n m : nat) : tail_add n m = n + m.
Proof. revert m. induction n as [|n IH]; intros m; simpl; [| rewrite IH]; lia. Qed.

Lemma tail_addmul_spec (r n m : nat) : tail_addmul r n m = r + n * m.
Proof. revert r. induction n as [|n IH]; intros r; simpl; [| rewrite IH, tail_add_spec]; lia. Qed.

Lemma tail_mul_spec (n m : nat) : tail_mul n m = n * m.
Proof. apply tail_addmul_spec. Qed.

Lemma double_S (n : nat) : double (S n) = S (S (double n)).
Proof. unfold double. lia. Defined.

Lemma double_add (n m : nat) : double (n + m) = double n + double m.
Proof. unfold double. lia. Defined.

Lemma eq_mul_1 (n m : nat) : n * m = 1 <-> n = 1 /\ m = 1.
Proof. destruct n as [|[|n]], m as [|[|m]]; lia. Qed.

Lemma mul_eq_1 (n m : nat) : n * m = 1 <-> n = 1 /\ m = 1.
Proof. destruct n as [|[|n]], m as [|[|m]]; lia. Defined.

Lemma eq_mul_1_nonneg (n m : nat) : 0 <= n -> n * m = 1 -> n = 1 /\ m = 1.
Proof. intros _. apply eq_mul_1. Qed.

Lemma eq_mul_1_nonneg' (n m : nat) : 0 <= m -> n * m = 1 -> n = 1 /\ m = 1.
Proof. intros _. apply eq_mul_1. Qed.

Lemma mul_lt_mono (n m p q : nat) : n < m -> p < q -> n * p < m * q.
Proof. pose proof (mul_le_mono (S n) m (S p) q). lia. Qed.

Lemma mul_lt_mono_nonneg (n m p q : nat) : 0 <= n -> n < m -> 0 <= p -> p < q -> n * p < m * q.
Proof. pose proof (mul_lt_mono n m p q). lia. Qed.

Lemma mul_le_mono_nonneg (n m p q : nat) : 0 <= n -> n <= m -> 0 <= p -> p <= q -> n * p <= m * q.
Proof. pose proof (mul_le_mono n m p q). lia. Qed.

Lemma mul_le_mono_nonneg_l (n m p : nat) : 0 <= p -> n <= m -> p * n <= p * m.
Proof. pose proof (mul_le_mono_l n m p). lia. Qed.

Lemma mul_le_mono_nonneg_r (n m p : nat) : 0 <= p -> n <= m -> n * p <= m * p.
Proof. pose proof (mul_le_mono_r n m p). lia. Qed.

Lemma mul_le_mono_pos_l (n m p : nat) : 0 < p -> n <= m <-> p * n <= p * m.
Proof. pose proof (mul_le_mono_l n m p). pose proof (mul_le_mono_l (S m) n p). lia. Qed.

Lemma mul_le_mono_pos_r (n m p : nat) : 0 < p -> n <= m <-> n * p <= m * p.
Proof. pose proof (mul_le_mono_l n m p). pose proof (mul_le_mono_l (S m) n p). lia. Qed.

Lemma mul_max_distr_l (n m p : nat) : max (p * n) (p * m) = p * max n m.
Proof.
  pose proof (mul_le_mono_l n m p). pose proof (mul_le_mono_l m n p).
  destruct (le_ge_cases n m); [rewrite ?(max_r n m), ?(min_l n m) | rewrite ?(max_l n m), ?(min_r n m)]; lia.
Qed.

Lemma mul_max_distr_r (n m p : nat) : max (n * p) (m * p) = max n m * p.
Proof.
  pose proof (mul_le_mono_l n m p). pose proof (mul_le_mono_l m n p).
  destruct (le_ge_cases n m); [rewrite ?(max_r n m), ?(min_l n m) | rewrite ?(max_l n m), ?(min_r n m)]; lia.
Qed.

Lemma mul_min_distr_l (n m p : nat) : min (p * n) (p * m) = p * min n m.
Proof.
  pose proof (mul_le_mono_l n m p). pose proof (mul_le_mono_l m n p).
  destruct (le_ge_cases n m); [rewrite ?(max_r n m), ?(min_l n m) | rewrite ?(max_l n m), ?(min_r n m)]; lia.
Qed.

Lemma mul_min_distr_r (n m p : nat) : min (n * p) (m * p) = min n m * p.
Proof.
  pose proof (mul_le_mono_l n m p). pose proof (mul_le_mono_l m n p).
  destruct (le_ge_cases n m); [rewrite ?(max_r n m), ?(min_l n m) | rewrite ?(max_l n m), ?(min_r n m)]; lia.
Qed.

Lemma square_le_mono (n m : nat) : n <= m <-> n * n <= m * m.
Proof.
  pose proof (mul_le_mono n m n m). pose proof (mul_le_mono m n m n).
  pose proof (mul_lt_mono n m n m). pose proof (mul_lt_mono m n m n). lia.
Qed.

Lemma square_lt_mono (n m : nat) : n < m <-> n * n < m * m.
Proof.
  pose proof (mul_le_mono n m n m). pose proof (mul_le_mono m n m n).
  pose proof (mul_lt_mono n m n m). pose proof (mul_lt_mono m n m n). lia.
Qed.

Lemma square_le_mono_nonneg (n m : nat) : 0 <= n -> n <= m -> n * n <= m * m.
Proof.
  pose proof (mul_le_mono n m n m). pose proof (mul_le_mono m n m n).
  pose proof (mul_lt_mono n m n m). pose proof (mul_lt_mono m n m n). lia.
Qed.

Lemma square_lt_mono_nonneg (n m : nat) : 0 <= n -> n < m -> n * n < m * m.
Proof.
  pose proof (mul_le_mono n m n m). pose proof (mul_le_mono m n m n).
  pose proof (mul_lt_mono n m n m). pose proof (mul_lt_mono m n m n). lia.
Qed.

Lemma square_le_simpl_nonneg (n m : nat) : 0 <= m -> n * n <= m * m -> n <= m.
Proof.
  pose proof (mul_le_mono n m n m). pose proof (mul_le_mono m n m n).
  pose proof (mul_lt_mono n m n m). pose proof (mul_lt_mono m n m n). lia.
Qed.

Lemma square_lt_simpl_nonneg (n m : nat) : 0 <= m -> n * n < m * m -> n < m.
Proof.
  pose proof (mul_le_mono n m n m). pose proof (mul_le_mono m n m n).
  pose proof (mul_lt_mono n m n m). pose proof (mul_lt_mono m n m n). lia.
Qed.

Lemma crossmul_le_addsquare (a b : nat) : 0 <= a -> 0 <= b -> b * a + a * b <= a * a + b * b.
Proof. intros _ _. destruct (add_dichotomy a b) as [[d <-] | [d <-]]; lia. Qed.

Lemma square_add_le (a b : nat) : 0 <= a -> 0 <= b -> (a + b) * (a + b) <= 2 * (a * a + b * b).
Proof. pose proof (crossmul_le_addsquare a b). lia. Qed.

Lemma quadmul_le_squareadd (a b : nat) : 0 <= a -> 0 <= b -> 2 * 2 * a * b <= (a + b) * (a + b).
Proof. pose proof (crossmul_le_addsquare a b). lia. Qed.

(** * More on quotients and remainders *)

(** Brings in the two facts that characterise [a / b] and [a mod b]. *)
Local Ltac euclid a b := pose proof (div_mod_eq a b); pose proof (mod_upper_bound a b).

Lemma div_1_l (a : nat) : 1 < a -> 1 / a = 0.
Proof. apply div_small. Qed.

Lemma mod_1_l (a : nat) : 1 < a -> 1 mod a = 1.
Proof. apply mod_small. Qed.

Lemma div_exact (a b : nat) : b <> 0 -> a = b * (a / b) <-> a mod b = 0.
Proof. euclid a b. lia. Qed.

Lemma mul_succ_div_gt (a b : nat) : b <> 0 -> a < b * S (a / b).
Proof. euclid a b. lia. Qed.

Lemma div_le_lower_bound (a b q : nat) : b <> 0 -> b * q <= a -> q <= a / b.
Proof. euclid a b. pose proof (mul_le_mono_l (S (a / b)) q b). lia. Qed.

Lemma div_le_upper_bound (a b q : nat) : b <> 0 -> a <= b * q -> a / b <= q.
Proof. euclid a b. pose proof (mul_le_mono_l (S q) (a / b) b). lia. Qed.

Lemma div_le_mono (a b c : nat) : c <> 0 -> a <= b -> a / c <= b / c.
Proof. intros nonzero below. apply div_le_lower_bound; [exact nonzero |]. euclid a c. lia. Qed.

Lemma div_le_compat_l (p q r : nat) : 0 < q <= r -> p / r <= p / q.
Proof.
  intros between. apply div_le_lower_bound; [lia |]. euclid p r.
  pose proof (mul_le_mono_r q r (p / r)). lia.
Qed.

Lemma div_str_pos (a b : nat) : 0 < b <= a -> 0 < a / b.
Proof. pose proof (div_le_lower_bound a b 1). lia. Qed.

Lemma div_small_iff (a b : nat) : b <> 0 -> a / b = 0 <-> a < b.
Proof. pose proof (div_small a b). pose proof (div_str_pos a b). lia. Qed.

Lemma div_str_pos_iff (a b : nat) : b <> 0 -> 0 < a / b <-> b <= a.
Proof. pose proof (div_small a b). pose proof (div_str_pos a b). lia. Qed.

Lemma mod_small_iff (a b : nat) : b <> 0 -> a mod b = a <-> a < b.
Proof. pose proof (mod_small a b). pose proof (mod_upper_bound a b). lia. Qed.

Lemma div_add_l (a b c : nat) : b <> 0 -> (a * b + c) / b = a + c / b.
Proof. intros nonzero. rewrite add_comm, div_add by exact nonzero. apply add_comm. Qed.

Lemma div_unique_exact (a b q : nat) : b <> 0 -> a = b * q -> q = a / b.
Proof. intros nonzero ->. rewrite mul_comm. symmetry. apply div_mul, nonzero. Qed.

Lemma div_mul_le (a b c : nat) : b <> 0 -> c * (a / b) <= c * a / b.
Proof.
  intros nonzero. apply div_le_lower_bound; [exact nonzero |].
  pose proof (mul_le_mono_l _ _ c (mul_div_le a b nonzero)). lia.
Qed.

Local Lemma Private_divide_by (a b q r : nat) : r < b -> a = b * q + r -> a / b = q /\ a mod b = r.
Proof.
  intros small sum.
  split; symmetry; [exact (div_unique a b q r small sum) | exact (mod_unique a b q r small sum)].
Qed.

Local Lemma Private_divide_twice (a b c : nat) : b <> 0 -> c <> 0 ->
  a / (b * c) = a / b / c /\ a mod (b * c) = a mod b + b * ((a / b) mod c).
Proof.
  intros first second. euclid a b. euclid (a / b) c.
  pose proof (mul_le_mono_l (S ((a / b) mod c)) c b).
  pose proof (f_equal (Init.Nat.mul b) (div_mod_eq (a / b) c)). apply Private_divide_by; lia.
Qed.

Local Lemma Private_divide_scaled (a b c : nat) : b <> 0 -> c <> 0 ->
  c * a / (c * b) = a / b /\ (c * a) mod (c * b) = c * (a mod b).
Proof.
  intros first second. euclid a b. pose proof (mul_le_mono_l (S (a mod b)) b c).
  pose proof (f_equal (Init.Nat.mul c) (div_mod_eq a b)). apply Private_divide_by; lia.
Qed.

Lemma div_div (a b c : nat) : b <> 0 -> c <> 0 -> a / b / c = a / (b * c).
Proof. intros first second. symmetry. apply (Private_divide_twice a b c first second). Qed.

Lemma mod_mul_r (a b c : nat) : b <> 0 -> c <> 0 -> a mod (b * c) = a mod b + b * ((a / b) mod c).
Proof. intros first second. apply (Private_divide_twice a b c first second). Qed.

Lemma div_mul_cancel_l (a b c : nat) : b <> 0 -> c <> 0 -> c * a / (c * b) = a / b.
Proof. intros first second. apply (Private_divide_scaled a b c first second). Qed.

Lemma mul_mod_distr_l (a b c : nat) : b <> 0 -> c <> 0 -> (c * a) mod (c * b) = c * (a mod b).
Proof. intros first second. apply (Private_divide_scaled a b c first second). Qed.

Lemma div_mul_cancel_r (a b c : nat) : b <> 0 -> c <> 0 -> a * c / (b * c) = a / b.
Proof.
  rewrite !(mul_comm _ c). intros first second. apply (Private_divide_scaled a b c first second).
Qed.

Lemma mul_mod_distr_r (a b c : nat) : b <> 0 -> c <> 0 -> (a * c) mod (b * c) = a mod b * c.
Proof.
  rewrite !(mul_comm _ c). intros first second. apply (Private_divide_scaled a b c first second).
Qed.

Lemma mul_mod_idemp_l (a b n : nat) : n <> 0 -> (a mod n * b) mod n = (a * b) mod n.
Proof.
  intros nonzero. rewrite <- (mod_add (a mod n * b) (a / n * b) n nonzero). f_equal.
  pose proof (f_equal (Init.Nat.mul b) (div_mod_eq a n)). lia.
Qed.

Lemma mul_mod_idemp_r (a b n : nat) : n <> 0 -> (a * (b mod n)) mod n = (a * b) mod n.
Proof. rewrite !(mul_comm a). apply mul_mod_idemp_l. Qed.

Lemma mul_mod (a b n : nat) : n <> 0 -> (a * b) mod n = (a mod n * (b mod n)) mod n.
Proof. intros nonzero. rewrite mul_mod_idemp_l, mul_mod_idemp_r by exact nonzero. reflexivity. Qed.

Lemma mod_divide (a b : nat) : b <> 0 -> a mod b = 0 <-> divide b a.
Proof.
  intros nonzero. split; [exists (a / b); euclid a b; lia | intros [q ->]; apply mod_mul, nonzero].
Qed.

Lemma mod_divides (a b : nat) : b <> 0 -> a mod b = 0 <-> (exists c : nat, a = b * c).
Proof.
  intros nonzero. split; [exists (a / b); euclid a b; lia |]. intros [q ->]. rewrite mul_comm.
  apply mod_mul, nonzero.
Qed.

(** * More on powers *)

Lemma pow_eq_0 (a b : nat) : b <> 0 -> a ^ b = 0 -> a = 0.
Proof. pose proof (pow_nonzero a b). lia. Qed.

Lemma pow_eq_0_iff (a b : nat) : a ^ b = 0 <-> b <> 0 /\ a = 0.
Proof.
  destruct b as [|b]; [simpl; lia |]. pose proof (pow_nonzero a (S b)).
  destruct a; [rewrite pow_succ_r' |]; lia.
Qed.

Lemma pow_lt_mono_l (a b c : nat) : c <> 0 -> a < b -> a ^ c < b ^ c.
Proof.
  destruct c as [|c]; [lia |]. rewrite !pow_succ_r'. pose proof (pow_le_mono_l a b c).
  pose proof (pow_nonzero b c). pose proof (mul_le_mono (S a) b (b ^ c) (b ^ c)).
  pose proof (mul_le_mono_l (a ^ c) (b ^ c) a). lia.
Qed.

Lemma pow_lt_mono_r (a b c : nat) : 1 < a -> b < c -> a ^ b < a ^ c.
Proof.
  pose proof (pow_le_mono_r a (S b) c). pose proof (pow_succ_r' a b). pose proof (pow_nonzero a b).
  pose proof (mul_le_mono_r 2 a (a ^ b)). lia.
Qed.

Lemma pow_le_mono_l_iff (a b c : nat) : c <> 0 -> a <= b <-> a ^ c <= b ^ c.
Proof.
  pose proof (pow_le_mono_l a b c). pose proof (pow_le_mono_l b a c).
  pose proof (pow_lt_mono_l a b c). pose proof (pow_lt_mono_l b a c). lia.
Qed.

Lemma pow_lt_mono_l_iff (a b c : nat) : c <> 0 -> a < b <-> a ^ c < b ^ c.
Proof.
  pose proof (pow_le_mono_l a b c). pose proof (pow_le_mono_l b a c).
  pose proof (pow_lt_mono_l a b c). pose proof (pow_lt_mono_l b a c). lia.
Qed.

Lemma pow_inj_l (a b c : nat) : c <> 0 -> a ^ c = b ^ c -> a = b.
Proof.
  pose proof (pow_le_mono_l a b c). pose proof (pow_le_mono_l b a c).
  pose proof (pow_lt_mono_l a b c). pose proof (pow_lt_mono_l b a c). lia.
Qed.

Lemma pow_le_mono_r_iff (a b c : nat) : 1 < a -> b <= c <-> a ^ b <= a ^ c.
Proof.
  pose proof (pow_le_mono_r a b c). pose proof (pow_le_mono_r a c b).
  pose proof (pow_lt_mono_r a b c). pose proof (pow_lt_mono_r a c b). lia.
Qed.

Lemma pow_lt_mono_r_iff (a b c : nat) : 1 < a -> b < c <-> a ^ b < a ^ c.
Proof.
  pose proof (pow_le_mono_r a b c). pose proof (pow_le_mono_r a c b).
  pose proof (pow_lt_mono_r a b c). pose proof (pow_lt_mono_r a c b). lia.
Qed.

Lemma pow_inj_r (a b c : nat) : 1 < a -> a ^ b = a ^ c -> b = c.
Proof.
  pose proof (pow_le_mono_r a b c). pose proof (pow_le_mono_r a c b).
  pose proof (pow_lt_mono_r a b c). pose proof (pow_lt_mono_r a c b). lia.
Qed.

Lemma pow_le_mono (a b c d : nat) : a <> 0 -> a <= c -> b <= d -> a ^ b <= c ^ d.
Proof. pose proof (pow_le_mono_r a b d). pose proof (pow_le_mono_l a c d). lia. Qed.

Lemma pow_lt_mono (a b c d : nat) : 0 < a < c -> 0 < b < d -> a ^ b < c ^ d.
Proof. pose proof (pow_le_mono_r a b d). pose proof (pow_lt_mono_l a c d). lia. Defined.

Lemma pow_gt_1 (a b : nat) : 1 < a -> b <> 0 -> 1 < a ^ b.
Proof. pose proof (pow_lt_mono_r a 0 b). pose proof (pow_0_r a). lia. Qed.

Lemma pow_gt_lin_r (a b : nat) : 1 < a -> b < a ^ b.
Proof.
  intros base. induction b as [|b IH]; [simpl; lia |]. pose proof (pow_lt_mono_r a b (S b)). lia.
Qed.

Lemma pow_sub_r (a b c : nat) : a <> 0 -> c <= b -> a ^ (b - c) = a ^ b / a ^ c.
Proof.
  intros nonzero below. apply div_unique_exact; [apply pow_nonzero, nonzero |].
  rewrite <- pow_add_r. f_equal. lia.
Qed.

Lemma pow_div_l (a b c : nat) : b <> 0 -> a mod b = 0 -> (a / b) ^ c = a ^ c / b ^ c.
Proof.
  intros nonzero exactly. apply div_unique_exact; [apply pow_nonzero, nonzero |].
  rewrite <- pow_mul_l. f_equal. apply div_exact; assumption.
Qed.

Lemma pow_add_lower (a b c : nat) : c <> 0 -> a ^ c + b ^ c <= (a + b) ^ c.
Proof.
  destruct c as [|c]; [lia |]. rewrite !pow_succ_r'.
  pose proof (mul_le_mono_l _ _ a (pow_le_mono_l a (a + b) c (le_add_r a b))).
  pose proof (mul_le_mono_l _ _ b (pow_le_mono_l b (a + b) c (le_add_l b a))). lia.
Qed.

Lemma pow_add_upper (a b c : nat) : c <> 0 -> (a + b) ^ c <= 2 ^ pred c * (a ^ c + b ^ c).
Proof.
  destruct c as [|c]; [lia |]. intros _. change (pred (S c)) with c.
  induction c as [|c IH]; [simpl; lia |]. rewrite !(pow_succ_r' _ (S c)), (pow_succ_r' 2).
  assert (rearranged : a * b ^ S c + b * a ^ S c <= a * a ^ S c + b * b ^ S c).
  { destruct (add_dichotomy a b) as [[d <-] | [d <-]];
      [generalize (mul_le_mono_l _ _ d (pow_le_mono_l a (d + a) (S c) (le_add_l a d))) |
      generalize (mul_le_mono_l _ _ d (pow_le_mono_l b (d + b) (S c) (le_add_l b d)))]; lia.
  } pose proof (mul_le_mono_l _ _ (a + b) IH). pose proof (mul_le_mono_l _ _ (2 ^ c) rearranged).
  lia.
Qed.

(** * More on parity *)

Lemma Even_Odd_False (x : nat) : Even x -> Odd x -> False.
Proof. intros [a first] [b second]. lia. Qed.

Lemma Even_succ (n : nat) : Even (S n) <-> Odd n.
Proof. split; intros [a half]; [exists (a - 1) | exists (S a)]; lia. Qed.

Lemma Odd_succ (n : nat) : Odd (S n) <-> Even n.
Proof. split; intros [a half]; exists a; lia. Qed.

Lemma Even_succ_succ (n : nat) : Even (S (S n)) <-> Even n.
Proof. split; intros [a half]; [exists (a - 1) | exists (S a)]; lia. Qed.

Lemma Odd_succ_succ (n : nat) : Odd (S (S n)) <-> Odd n.
Proof. split; intros [a half]; [exists (a - 1) | exists (S a)]; lia. Qed.

Lemma Even_Even_add (n m : nat) : Even n -> Even m -> Even (n + m).
Proof. intros [a first] [b second]. exists (a + b). lia. Qed.

Lemma Odd_add_l (n m : nat) : Odd n -> Even m -> Odd (n + m).
Proof. intros [a first] [b second]. exists (a + b). lia. Qed.

Lemma Odd_add_r (n m : nat) : Even n -> Odd m -> Odd (n + m).
Proof. intros [a first] [b second]. exists (a + b). lia. Qed.

Lemma Odd_Odd_add (n m : nat) : Odd n -> Odd m -> Even (n + m).
Proof. intros [a first] [b second]. exists (S (a + b)). lia. Qed.

Lemma Even_add_Even_inv_l (n m : nat) : Even (n + m) -> Even m -> Even n.
Proof. intros [a first] [b second]. exists (a - b). lia. Qed.

Lemma Even_add_Even_inv_r (n m : nat) : Even (n + m) -> Even n -> Even m.
Proof. intros [a first] [b second]. exists (a - b). lia. Qed.

Lemma Odd_add_Even_inv_l (n m : nat) : Odd (n + m) -> Odd m -> Even n.
Proof. intros [a first] [b second]. exists (a - b). lia. Qed.

Lemma Odd_add_Even_inv_r (n m : nat) : Odd (n + m) -> Odd n -> Even m.
Proof. intros [a first] [b second]. exists (a - b). lia. Qed.

Lemma Odd_add_Odd_inv_l (n m : nat) : Odd (n + m) -> Even m -> Odd n.
Proof. intros [a first] [b second]. exists (a - b). lia. Qed.

Lemma Odd_add_Odd_inv_r (n m : nat) : Odd (n + m) -> Even n -> Odd m.
Proof. intros [a first] [b second]. exists (a - b). lia. Qed.

Lemma Even_add_Odd_inv_l (n m : nat) : Even (n + m) -> Odd m -> Odd n.
Proof. intros [a first] [b second]. exists (a - S b). lia. Qed.

Lemma Even_add_Odd_inv_r (n m : nat) : Even (n + m) -> Odd n -> Odd m.
Proof. intros [a first] [b second]. exists (a - S b). lia. Qed.

Lemma Even_add_split (n m : nat) : Even (n + m) -> Even n /\ Even m \/ Odd n /\ Odd m.
Proof. destruct (Even_or_Odd n); eauto using Even_add_Even_inv_r, Even_add_Odd_inv_r. Qed.

Lemma Odd_add_split (n m : nat) : Odd (n + m) -> Odd n /\ Even m \/ Even n /\ Odd m.
Proof. destruct (Even_or_Odd n); eauto using Odd_add_Even_inv_r, Odd_add_Odd_inv_r. Qed.

Lemma Even_add_aux (n m : nat) :
  (Odd (n + m) <-> Odd n /\ Even m \/ Even n /\ Odd m) /\ (Even (n + m) <-> Even n /\ Even m \/ Odd n /\ Odd m).
Proof.
  split; split; auto using Even_add_split, Odd_add_split; intros [[first second] | [first second]];
    auto using Even_Even_add, Odd_Odd_add, Odd_add_l, Odd_add_r.
Qed.

Lemma Even_mul_l (n m : nat) : Even n -> Even (n * m).
Proof. intros [a ->]. exists (a * m). lia. Qed.

Lemma Even_mul_r (n m : nat) : Even m -> Even (n * m).
Proof. intros [a ->]. exists (n * a). lia. Qed.

Lemma Odd_mul (n m : nat) : Odd n -> Odd m -> Odd (n * m).
Proof. intros [a ->] [b ->]. exists (2 * a * b + a + b). lia. Qed.

Lemma Odd_mul_inv_l (n m : nat) : Odd (n * m) -> Odd n.
Proof.
  pose proof (Even_or_Odd n). pose proof (Even_mul_l n m). pose proof (Even_Odd_False (n * m)).
  tauto.
Qed.

Lemma Odd_mul_inv_r (n m : nat) : Odd (n * m) -> Odd m.
Proof. rewrite mul_comm. apply Odd_mul_inv_l. Qed.

Lemma Even_mul_inv_l (n m : nat) : Even (n * m) -> Odd m -> Even n.
Proof.
  pose proof (Even_or_Odd n). pose proof (Odd_mul n m). pose proof (Even_Odd_False (n * m)). tauto.
Qed.

Lemma Even_mul_inv_r (n m : nat) : Even (n * m) -> Odd n -> Even m.
Proof. rewrite mul_comm. apply Even_mul_inv_l. Qed.

Lemma Even_mul_aux (n m : nat) :
  (Odd (n * m) <-> Odd n /\ Odd m) /\ (Even (n * m) <-> Even n \/ Even m).
Proof.
  pose proof (Even_or_Odd m). pose proof (Odd_mul n m). pose proof (Odd_mul_inv_l n m).
  pose proof (Odd_mul_inv_r n m). pose proof (Even_mul_l n m). pose proof (Even_mul_r n m).
  pose proof (Even_mul_inv_l n m). tauto.
Qed.

Lemma orb_even_odd (n : nat) : (even n || odd n)%bool = true.
Proof. unfold odd. destruct (even n); reflexivity. Qed.

Lemma odd_mul (n m : nat) : odd (n * m) = (odd n && odd m)%bool.
Proof. unfold odd. rewrite even_mul. destruct (even n); reflexivity. Qed.

Lemma even_add_even (n m : nat) : Even m -> even (n + m) = even n.
Proof. intros twice. rewrite even_add, (even_of_Even m twice). destruct (even n); reflexivity. Qed.

Lemma odd_add_even (n m : nat) : Even m -> odd (n + m) = odd n.
Proof. intros twice. unfold odd. rewrite even_add_even; trivial. Qed.

Lemma even_add_mul_even (n m p : nat) : Even m -> even (n + m * p) = even n.
Proof. auto using even_add_even, odd_add_even, Even_mul_l. Qed.

Lemma odd_add_mul_even (n m p : nat) : Even m -> odd (n + m * p) = odd n.
Proof. auto using even_add_even, odd_add_even, Even_mul_l. Qed.

Lemma even_add_mul_2 (n m : nat) : even (n + 2 * m) = even n.
Proof. apply even_add_even. exists m. reflexivity. Qed.

Lemma odd_add_mul_2 (n m : nat) : odd (n + 2 * m) = odd n.
Proof. apply odd_add_even. exists m. reflexivity. Qed.

Lemma even_pred (n : nat) : n <> 0 -> even (pred n) = odd n.
Proof. destruct n; [lia |]. rewrite ?odd_succ, ?even_succ. reflexivity. Qed.

Lemma odd_pred (n : nat) : n <> 0 -> odd (pred n) = even n.
Proof. destruct n; [lia |]. rewrite ?odd_succ, ?even_succ. reflexivity. Qed.

Lemma even_sub (n m : nat) : m <= n -> even (n - m) = Bool.eqb (even n) (even m).
Proof.
  intros below. unfold odd. rewrite <- (sub_add m n below) at 2. rewrite even_add.
  destruct (even (n - m)), (even m); reflexivity.
Qed.

Lemma odd_sub (n m : nat) : m <= n -> odd (n - m) = xorb (odd n) (odd m).
Proof.
  intros below. unfold odd. rewrite <- (sub_add m n below) at 2. rewrite even_add.
  destruct (even (n - m)), (even m); reflexivity.
Qed.

Lemma even_pow (a b : nat) : b <> 0 -> even (a ^ b) = even a.
Proof.
  destruct b as [|b]; [lia |]. intros _. induction b as [|b IH]; [rewrite pow_1_r; reflexivity |].
  rewrite pow_succ_r', even_mul, IH. destruct (even a); reflexivity.
Qed.

Lemma odd_pow (a b : nat) : b <> 0 -> odd (a ^ b) = odd a.
Proof. intros nonzero. unfold odd. rewrite even_pow; trivial. Qed.

Lemma Even_Odd_dec (n : nat) : {Even n} + {Odd n}.
Proof.
  destruct (even n) eqn:test; [left; apply even_spec, test | right; apply odd_spec; unfold odd;
    rewrite test; reflexivity].
Defined.

Local Lemma Private_alternating (n : nat) : (Even_alt n <-> Even n) /\ (Odd_alt n <-> Odd n).
Proof.
  induction n as [|n IH].
  - split; split; [exists 0; reflexivity | constructor | inversion 1 | intros [a half]; lia].
  - pose proof (Even_succ n). pose proof (Odd_succ n).
    split; (split; [inversion 1 | constructor]); tauto.
Qed.

Lemma Even_alt_Even (n : nat) : Even_alt n <-> Even n.
Proof. apply Private_alternating. Qed.

Lemma Odd_alt_Odd (n : nat) : Odd_alt n <-> Odd n.
Proof. apply Private_alternating. Qed.

Lemma Even_Odd_ind (P Q : nat -> Prop) :
  (forall n : nat, Even n -> Q n -> P (S n)) -> Q 0 -> (forall n : nat, Odd n -> P n -> Q (S n)) ->
  forall n : nat, Even n -> Q n.
Proof.
  intros to_odd zero to_even.
  assert (both : forall n, (Even n -> Q n) /\ (Odd n -> P n)); [| intros n; apply both]. intros n.
  induction n as [|n IH]; [split; [trivial | intros [a half]; lia] |]. pose proof (Even_succ n).
  pose proof (Odd_succ n). pose proof (to_odd n). pose proof (to_even n). tauto.
Qed.

Lemma Odd_Even_ind (P Q : nat -> Prop) :
  (forall n : nat, Even n -> Q n -> P (S n)) -> Q 0 -> (forall n : nat, Odd n -> P n -> Q (S n)) ->
  forall n : nat, Odd n -> P n.
Proof.
  intros to_odd zero to_even.
  assert (both : forall n, (Even n -> Q n) /\ (Odd n -> P n)); [| intros n; apply both]. intros n.
  induction n as [|n IH]; [split; [trivial | intros [a half]; lia] |]. pose proof (Even_succ n).
  pose proof (Odd_succ n). pose proof (to_odd n). pose proof (to_even n). tauto.
Qed.

(** * Halves *)

Lemma div2_odd (a : nat) : a = 2 * div2 a + b2n (odd a).
Proof.
  destruct (Even_or_Odd a) as [[h ->] | [h ->]].
  - rewrite div2_double, odd_mul. simpl. lia.
  - rewrite (add_comm _ 1), odd_add_mul_2. change (1 + 2 * h) with (S (2 * h)).
    rewrite div2_succ_double. simpl. lia.
Qed.

(** Splits on the lowest bit of [a], with the equation that ties [a] to its half. *)
Local Ltac halve a := generalize (div2_odd a); destruct (odd a); cbn [b2n]; intro.

Lemma div2_div (a : nat) : div2 a = a / 2.
Proof. apply div_unique with (b2n (odd a)); [destruct (odd a); simpl; lia | apply div2_odd]. Qed.

Lemma div2_decr (a n : nat) : a <= S n -> div2 a <= n.
Proof. halve a; lia. Qed.

Lemma lt_div2 (n : nat) : 0 < n -> div2 n < n.
Proof. halve n; lia. Qed.

Lemma le_div2 (n : nat) : div2 (S n) <= n.
Proof. apply div2_decr, le_n. Qed.

Lemma Even_double (n : nat) : Even n -> n = double (div2 n).
Proof. intros [a half]. unfold double. halve n; lia. Qed.

Lemma Odd_double (n : nat) : Odd n -> n = S (double (div2 n)).
Proof. intros [a half]. unfold double. halve n; lia. Qed.

Lemma double_Even (n : nat) : n = double (div2 n) -> Even n.
Proof. unfold double. exists (div2 n). lia. Qed.

Lemma double_Odd (n : nat) : n = S (double (div2 n)) -> Odd n.
Proof. unfold double. exists (div2 n). lia. Qed.

Lemma Even_div2 (n : nat) : Even n -> div2 n = div2 (S n).
Proof. intros [a half]. halve n; halve (S n); lia. Qed.

Lemma Odd_div2 (n : nat) : Odd n -> S (div2 n) = div2 (S n).
Proof. intros [a half]. halve n; halve (S n); lia. Qed.

Lemma div2_Even (n : nat) : div2 n = div2 (S n) -> Even n.
Proof. exists (div2 n). halve n; halve (S n); lia. Qed.

Lemma div2_Odd (n : nat) : S (div2 n) = div2 (S n) -> Odd n.
Proof. exists (div2 n). halve n; halve (S n); lia. Qed.

Lemma Even_Odd_div2 (n : nat) :
  (Even n <-> div2 n = div2 (S n)) /\ (Odd n <-> S (div2 n) = div2 (S n)).
Proof. split; split; auto using Even_div2, Odd_div2, div2_Even, div2_Odd. Qed.

Lemma Even_Odd_double (n : nat) :
  (Even n <-> n = double (div2 n)) /\ (Odd n <-> n = S (double (div2 n))).
Proof. split; split; auto using Even_double, Odd_double, double_Even, double_Odd. Qed.

Lemma exists_div2 (a : nat) : exists (a' : nat) (b : bool), a = 2 * a' + b2n b.
Proof. exists (div2 a), (odd a). apply div2_odd. Qed.

Lemma EvenT_0 : EvenT 0.
Proof. exists 0. reflexivity. Qed.

Lemma OddT_1 : OddT 1.
Proof. exists 0. reflexivity. Qed.

Lemma EvenT_2 (n : nat) : EvenT n -> EvenT (S (S n)).
Proof. intros [a half]. exists (S a). lia. Qed.

Lemma OddT_2 (n : nat) : OddT n -> OddT (S (S n)).
Proof. intros [a half]. exists (S a). lia. Qed.

Lemma EvenT_Even (n : nat) : EvenT n -> Even n.
Proof. intros [a half]. exists a. lia. Qed.

Lemma OddT_Odd (n : nat) : OddT n -> Odd n.
Proof. intros [a half]. exists a. lia. Qed.

Lemma OddT_S_EvenT (n : nat) : OddT (S n) -> EvenT n.
Proof. intros [a half]. exists a. lia. Qed.

Lemma EvenT_S_OddT (n : nat) : EvenT (S n) -> OddT n.
Proof. intros [a half]. exists (a - 1). lia. Qed.

Lemma Even_EvenT (n : nat) : Even n -> EvenT n.
Proof. intros parity. exists (div2 n). destruct parity as [a half]. halve n; lia. Qed.

Lemma Odd_OddT (n : nat) : Odd n -> OddT n.
Proof. intros parity. exists (div2 n). destruct parity as [a half]. halve n; lia. Qed.

Lemma EvenT_OddT_dec (n : nat) : EvenT n + OddT n.
Proof. destruct (Even_Odd_dec n); auto using Even_EvenT, Odd_OddT. Qed.

Lemma EvenT_even (n : nat) : EvenT n -> even n = true.
Proof. intros parity. apply even_spec, EvenT_Even, parity. Qed.

Lemma OddT_odd (n : nat) : OddT n -> odd n = true.
Proof. intros parity. apply odd_spec, OddT_Odd, parity. Qed.

Lemma even_EvenT (n : nat) : even n = true -> EvenT n.
Proof. intros test. apply Even_EvenT, even_spec, test. Qed.

Lemma odd_OddT (n : nat) : odd n = true -> OddT n.
Proof. intros test. apply Odd_OddT, odd_spec, test. Qed.

Lemma EvenT_OddT_rect (P Q : nat -> Type) :
  (forall n : nat, EvenT n -> Q n -> P (S n)) -> Q 0 -> (forall n : nat, OddT n -> P n -> Q (S n)) -> forall n : nat,
  EvenT n -> Q n.
Proof.
  intros to_odd zero to_even.
  assert (both : forall n, (EvenT n -> Q n) * (OddT n -> P n)); [| intros n; apply both]. intros n.
  induction n as [|n [on_even on_odd]]; split; auto using EvenT_S_OddT, OddT_S_EvenT.
  intros [a half]. exfalso. lia.
Qed.

Lemma OddT_EvenT_rect (P Q : nat -> Type) :
  (forall n : nat, EvenT n -> Q n -> P (S n)) -> Q 0 -> (forall n : nat, OddT n -> P n -> Q (S n)) -> forall n : nat,
  OddT n -> P n.
Proof.
  intros to_odd zero to_even.
  assert (both : forall n, (EvenT n -> Q n) * (OddT n -> P n)); [| intros n; apply both]. intros n.
  induction n as [|n [on_even on_odd]]; split; auto using EvenT_S_OddT, OddT_S_EvenT.
  intros [a half]. exfalso. lia.
Qed.

(** * Divisibility *)

Lemma divide_refl (n : nat) : divide n n.
Proof. exists 1. lia. Qed.

Lemma divide_0_r (n : nat) : divide n 0.
Proof. exists 0. reflexivity. Qed.

Lemma divide_1_l (n : nat) : divide 1 n.
Proof. exists n. lia. Qed.

Lemma divide_factor_l (n m : nat) : divide n (n * m).
Proof. exists m. lia. Qed.

Lemma divide_factor_r (n m : nat) : divide n (m * n).
Proof. exists m. lia. Qed.

Lemma divide_0_l (n : nat) : divide 0 n -> n = 0.
Proof. intros [q multiple]. lia. Qed.

Lemma divide_1_r (n : nat) : divide n 1 -> n = 1.
Proof. intros [q multiple]. pose proof (eq_mul_1 q n). lia. Defined.

Lemma divide_1_r_nonneg (n : nat) : 0 <= n -> divide n 1 -> n = 1.
Proof. intros _. apply divide_1_r. Qed.

Lemma divide_trans (n m p : nat) : divide n m -> divide m p -> divide n p.
Proof. intros [q ->] [r ->]. exists (r * q). lia. Qed.

Lemma divide_pos_le (n m : nat) : 0 < m -> divide n m -> n <= m.
Proof. intros positive [[|q] multiple]; lia. Qed.

Lemma divide_antisym (n m : nat) : divide n m -> divide m n -> n = m.
Proof. intros [[|q] first] [[|r] second]; lia. Defined.

Lemma divide_antisym_nonneg (n m : nat) : 0 <= n -> 0 <= m -> divide n m -> divide m n -> n = m.
Proof. intros _ _. apply divide_antisym. Qed.

Lemma divide_add_r (n m p : nat) : divide n m -> divide n p -> divide n (m + p).
Proof. intros [q ->] [r ->]. exists (q + r). lia. Qed.

Lemma divide_sub_r (n m p : nat) : divide n m -> divide n p -> divide n (m - p).
Proof. intros [q ->] [r ->]. exists (q - r). symmetry. apply mul_sub_distr_r. Qed.

Lemma divide_add_cancel_r (n m p : nat) : divide n m -> divide n (m + p) -> divide n p.
Proof. intros part sum. replace p with (m + p - m) by lia. apply divide_sub_r; assumption. Qed.

Lemma divide_mul_l (n m p : nat) : divide n m -> divide n (m * p).
Proof. intros [q ->]. exists (q * p). lia. Qed.

Lemma divide_mul_r (n m p : nat) : divide n p -> divide n (m * p).
Proof. intros [q ->]. exists (q * m). lia. Qed.

Lemma mul_divide_mono_l (n m p : nat) : divide n m -> divide (p * n) (p * m).
Proof. intros [q ->]. exists q. lia. Qed.

Lemma mul_divide_mono_r (n m p : nat) : divide n m -> divide (n * p) (m * p).
Proof. intros [q ->]. exists q. lia. Qed.

Lemma mul_divide_cancel_l (n m p : nat) : p <> 0 -> divide (p * n) (p * m) <-> divide n m.
Proof.
  intros nonzero. split; [| apply mul_divide_mono_l]. intros [q multiple]. exists q.
  apply (mul_cancel_l _ _ p nonzero). lia.
Qed.

Lemma mul_divide_cancel_r (n m p : nat) : p <> 0 -> divide (n * p) (m * p) <-> divide n m.
Proof. rewrite !(mul_comm _ p). apply mul_divide_cancel_l. Qed.

Lemma divide_div_mul_exact (a b c : nat) : b <> 0 -> divide b a -> c * a / b = c * (a / b).
Proof. intros nonzero [q ->]. rewrite mul_assoc, !div_mul by exact nonzero. reflexivity. Qed.

Lemma divide_div (a b c : nat) : a <> 0 -> divide a b -> divide b c -> divide (b / a) (c / a).
Proof.
  intros nonzero [q ->] [r ->]. rewrite mul_assoc, !div_mul by exact nonzero.
  apply divide_factor_r.
Qed.

(** * Greatest common divisors *)

Lemma gcd_divide_iff (n m p : nat) : divide p (gcd n m) <-> divide p n /\ divide p m.
Proof.
  revert m.
  induction (lt_wf_0 n) as [[|n] _ IH]; intros m; [pose proof (divide_0_r p); simpl; tauto |].
  change (gcd (S n) m) with (gcd (m mod S n) (S n)).
  specialize (IH _ (mod_upper_bound m (S n) (neq_succ_0 n)) (S n)).
  pose proof (divide_mul_l p (S n) (m / S n)).
  pose proof (divide_add_r p (S n * (m / S n)) (m mod S n)).
  pose proof (divide_add_cancel_r p (S n * (m / S n)) (m mod S n)). rewrite <- div_mod_eq in *.
  tauto.
Qed.

Lemma gcd_divide (a b : nat) : divide (gcd a b) a /\ divide (gcd a b) b.
Proof. apply gcd_divide_iff, divide_refl. Qed.

Lemma gcd_divide_l (a b : nat) : divide (gcd a b) a.
Proof. apply gcd_divide. Qed.

Lemma gcd_divide_r (a b : nat) : divide (gcd a b) b.
Proof. apply gcd_divide. Qed.

Lemma gcd_greatest (a b c : nat) : divide c a -> divide c b -> divide c (gcd a b).
Proof. intros first second. apply gcd_divide_iff. auto. Qed.

Lemma gcd_unique' (n m p : nat) :
  divide p n -> divide p m -> (forall q : nat, divide q n -> divide q m -> divide q p) -> gcd n m =
  p.
Proof.
  intros first second greatest.
  apply divide_antisym; auto using gcd_greatest, gcd_divide_l, gcd_divide_r.
Defined.

Lemma gcd_unique (n m p : nat) :
  0 <= p -> divide p n -> divide p m -> (forall q : nat, divide q n -> divide q m -> divide q p) ->
  gcd n m = p.
Proof. intros _. apply gcd_unique'. Qed.

Lemma gcd_unique_alt' (n m p : nat) :
  (forall q : nat, divide q p <-> divide q n /\ divide q m) -> gcd n m = p.
Proof.
  intros divisors. destruct (proj1 (divisors p) (divide_refl p)). apply gcd_unique'; trivial.
  intros q first second. apply divisors. auto.
Defined.

Lemma gcd_unique_alt (n m p : nat) :
  0 <= p -> (forall q : nat, divide q p <-> divide q n /\ divide q m) -> gcd n m = p.
Proof. intros _. apply gcd_unique_alt'. Qed.

Lemma gcd_comm (n m : nat) : gcd n m = gcd m n.
Proof. apply gcd_unique'; auto using gcd_greatest, gcd_divide_l, gcd_divide_r. Qed.

Lemma gcd_assoc (n m p : nat) : gcd n (gcd m p) = gcd (gcd n m) p.
Proof.
  apply gcd_unique_alt'. intros q. pose proof (gcd_divide_iff (gcd n m) p q).
  pose proof (gcd_divide_iff n m q). pose proof (gcd_divide_iff m p q). tauto.
Qed.

Lemma divide_gcd_iff' (n m : nat) : divide n m <-> gcd n m = n.
Proof.
  split; [intros multiple; apply gcd_unique'; auto using divide_refl | intros <-; apply gcd_divide_r].
Defined.

Lemma divide_gcd_iff (n m : nat) : 0 <= n -> divide n m <-> gcd n m = n.
Proof. intros _. apply divide_gcd_iff'. Qed.

Lemma gcd_0_r (n : nat) : gcd n 0 = n.
Proof. intros. apply divide_gcd_iff', divide_0_r. Defined.

Lemma gcd_0_r_nonneg (n : nat) : 0 <= n -> gcd n 0 = n.
Proof. intros. apply divide_gcd_iff', divide_0_r. Qed.

Lemma gcd_diag (n : nat) : gcd n n = n.
Proof. intros. apply divide_gcd_iff', divide_refl. Defined.

Lemma gcd_diag_nonneg (n : nat) : 0 <= n -> gcd n n = n.
Proof. intros. apply divide_gcd_iff', divide_refl. Qed.

Lemma gcd_mul_diag_l (n m : nat) : 0 <= n -> gcd n (n * m) = n.
Proof. intros _. apply divide_gcd_iff', divide_factor_l. Qed.

Lemma gcd_1_r (n : nat) : gcd n 1 = 1.
Proof. rewrite gcd_comm. apply gcd_1_l. Qed.

Lemma gcd_eq_0_l (n m : nat) : gcd n m = 0 -> n = 0.
Proof. intros zero. apply divide_0_l. rewrite <- zero. apply gcd_divide_l. Qed.

Lemma gcd_eq_0_r (n m : nat) : gcd n m = 0 -> m = 0.
Proof. rewrite gcd_comm. apply gcd_eq_0_l. Qed.

Lemma gcd_eq_0 (n m : nat) : gcd n m = 0 <-> n = 0 /\ m = 0.
Proof. split; [eauto using gcd_eq_0_l, gcd_eq_0_r | intros [-> ->]; reflexivity]. Qed.

Lemma gcd_add_mult_diag_r (n m p : nat) : gcd n (m + p * n) = gcd n m.
Proof.
  apply gcd_unique_alt'. intros q. rewrite add_comm. pose proof (gcd_divide_iff n m q).
  pose proof (divide_mul_r q p n). pose proof (divide_add_r q (p * n) m).
  pose proof (divide_add_cancel_r q (p * n) m). tauto.
Qed.

Lemma gcd_add_diag_r (n m : nat) : gcd n (m + n) = gcd n m.
Proof. rewrite <- (gcd_add_mult_diag_r n m 1), mul_1_l. reflexivity. Qed.

Lemma gcd_sub_diag_r (n m : nat) : n <= m -> gcd n (m - n) = gcd n m.
Proof. intros below. rewrite <- gcd_add_diag_r, sub_add; trivial. Qed.

Lemma gcd_mod (a b : nat) : b <> 0 -> gcd (a mod b) b = gcd b a.
Proof. destruct b; [lia | reflexivity]. Qed.

Lemma gcd_mul_mono_l (n m p : nat) : gcd (p * n) (p * m) = p * gcd n m.
Proof.
  destruct (eq_dec p 0) as [-> | nonzero]; [reflexivity |]. revert m.
  induction (lt_wf_0 n) as [n _ IH]. intros m.
  destruct (eq_dec n 0) as [-> | divisor]; [rewrite mul_0_r; reflexivity |].
  rewrite <- (gcd_mod m n), <- (gcd_mod (p * m)), mul_mod_distr_l by (try apply neq_mul_0; auto).
  apply IH, mod_upper_bound, divisor.
Qed.

Lemma gcd_mul_mono_r (n m p : nat) : gcd (n * p) (m * p) = gcd n m * p.
Proof. rewrite !(mul_comm _ p). apply gcd_mul_mono_l. Qed.

Lemma gcd_div_factor (a b c : nat) :
  c <> 0 -> divide c a -> divide c b -> gcd (a / c) (b / c) = gcd a b / c.
Proof.
  intros nonzero [q ->] [r ->]. rewrite gcd_mul_mono_r, !div_mul by exact nonzero. reflexivity.
Qed.

Lemma gcd_div_gcd (a b g : nat) : g <> 0 -> g = gcd a b -> gcd (a / g) (b / g) = 1.
Proof.
  intros nonzero ->. rewrite gcd_div_factor; auto using div_same, gcd_divide_l, gcd_divide_r.
Qed.

Lemma gauss (n m p : nat) : divide n (m * p) -> gcd n m = 1 -> divide n p.
Proof.
  intros multiple coprime. rewrite <- (mul_1_l p), <- coprime, <- gcd_mul_mono_r.
  apply gcd_greatest; [apply divide_factor_l | exact multiple].
Qed.

Lemma divide_mul_split (n m p : nat) :
  n <> 0 -> divide n (m * p) -> exists q r : nat, n = q * r /\ divide q m /\ divide r p.
Proof.
  intros nonzero multiple. destruct (gcd_divide_l n m) as [r factored]. exists (gcd n m), r.
  split; [lia | split; [apply gcd_divide_r |]].
  apply (mul_divide_cancel_r r p (gcd n m)); [intros zero; exact (nonzero (gcd_eq_0_l n m zero)) |].
  rewrite <- factored, <- gcd_mul_mono_l, (mul_comm p m).
  apply gcd_greatest; [apply divide_factor_r | exact multiple].
Qed.

Lemma bezout_1_gcd (n m : nat) : Bezout n m 1 -> gcd n m = 1.
Proof.
  intros (a & b & identity).
  apply divide_1_r, (divide_add_cancel_r _ (b * m)); [apply divide_mul_r, gcd_divide_r |].
  rewrite add_comm, <- identity. apply divide_mul_r, gcd_divide_l.
Qed.

Lemma bezout_comm (a b g : nat) : b <> 0 -> Bezout a b g -> Bezout b a g.
Proof.
  intros nonzero (p & q & identity). destruct a as [|a]; [exists 0, 0; lia |].
  destruct b as [|b]; [lia |]. exists (q * a + p * S a), (p * b + q * S b). lia.
Qed.

Lemma gcd_bezout_pos (n m : nat) : 0 < n -> Bezout n m (gcd n m).
Proof.
  revert m. induction (lt_wf_0 n) as [n _ IH]. intros m positive. rewrite <- gcd_mod by lia.
  euclid m n. destruct (eq_dec (m mod n) 0) as [-> | rest]; [exists 1, 0; simpl; lia |].
  destruct (bezout_comm (m mod n) n (gcd (m mod n) n)) as (a & b & identity); [lia | apply IH; lia
    |].
  exists (a + b * (m / n)), b. pose proof (f_equal (Init.Nat.mul b) (div_mod_eq m n)). lia.
Qed.

Lemma gcd_bezout_pos_pos (n : nat) :
  0 < n -> forall m : nat, 0 < m -> Bezout n m (gcd n m) /\ Bezout m n (gcd n m).
Proof. intros first m second. split; [| rewrite gcd_comm]; apply gcd_bezout_pos; assumption. Qed.

Lemma gcd_bezout (n m : nat) : Bezout n m (gcd n m) \/ Bezout m n (gcd n m).
Proof. destruct n; [right; exists 1, 0; simpl; lia | left; apply gcd_bezout_pos; lia]. Qed.

(** * Least common multiples *)

Lemma lcm_equiv1 (a b : nat) : gcd a b <> 0 -> a * (b / gcd a b) = a * b / gcd a b.
Proof.
  intros nonzero. symmetry. apply divide_div_mul_exact; [exact nonzero | apply gcd_divide_r].
Qed.

Lemma lcm_equiv2 (a b : nat) : gcd a b <> 0 -> a / gcd a b * b = a * b / gcd a b.
Proof. rewrite gcd_comm, !(mul_comm _ b). apply lcm_equiv1. Qed.

Lemma gcd_div_swap (a b : nat) : a / gcd a b * b = a * (b / gcd a b).
Proof.
  destruct (eq_dec (gcd a b) 0) as [-> | nonzero]; [simpl; lia |].
  rewrite lcm_equiv1, lcm_equiv2; trivial.
Qed.

Lemma lcm_comm (a b : nat) : lcm a b = lcm b a.
Proof. unfold lcm. rewrite <- gcd_div_swap, gcd_comm. apply mul_comm. Qed.

Lemma divide_lcm_l (a b : nat) : divide a (lcm a b).
Proof. apply divide_factor_l. Qed.

Lemma divide_lcm_r (a b : nat) : divide b (lcm a b).
Proof. rewrite lcm_comm. apply divide_lcm_l. Qed.

Local Lemma Private_lcm_gcd (a b : nat) : lcm a b * gcd a b = a * b.
Proof.
  unfold lcm. destruct (gcd_divide_r a b) as [q multiple]. revert multiple. generalize (gcd a b).
  intros [|g] ->; [lia |]. rewrite div_mul; lia.
Qed.

Lemma lcm_least (a b c : nat) : divide a c -> divide b c -> divide (lcm a b) c.
Proof.
  intros first second. destruct (eq_dec a 0) as [-> | nonzero]; [exact first |].
  apply (mul_divide_cancel_r _ _ (gcd a b)); [intros zero; exact (nonzero (gcd_eq_0_l a b zero)) |].
  rewrite Private_lcm_gcd, <- gcd_mul_mono_l.
  apply gcd_greatest; [rewrite (mul_comm a) |]; apply mul_divide_mono_r; assumption.
Qed.

Lemma lcm_divide_iff (n m p : nat) : divide (lcm n m) p <-> divide n p /\ divide m p.
Proof.
  split; [| intros []; apply lcm_least; assumption].
  split; apply divide_trans with (lcm n m); auto using divide_lcm_l, divide_lcm_r.
Qed.

Lemma lcm_unique (n m p : nat) :
  0 <= p -> divide n p -> divide m p -> (forall q : nat, divide n q -> divide m q -> divide p q) ->
  lcm n m = p.
Proof.
  intros _ first second least.
  apply divide_antisym; auto using lcm_least, divide_lcm_l, divide_lcm_r.
Qed.

Lemma lcm_unique_alt (n m p : nat) :
  0 <= p -> (forall q : nat, divide p q <-> divide n q /\ divide m q) -> lcm n m = p.
Proof.
  intros zero multiples. destruct (proj1 (multiples p) (divide_refl p)). apply lcm_unique; trivial.
  intros q first second. apply multiples. auto.
Qed.

Lemma lcm_assoc (n m p : nat) : lcm n (lcm m p) = lcm (lcm n m) p.
Proof.
  apply lcm_unique_alt; [lia |]. intros q. pose proof (lcm_divide_iff (lcm n m) p q).
  pose proof (lcm_divide_iff n m q). pose proof (lcm_divide_iff m p q). tauto.
Qed.

Lemma divide_lcm_eq_r (n m : nat) : divide n m -> lcm n m = m.
Proof. intros multiple. apply lcm_unique; auto using divide_refl, le_0_l. Qed.

Lemma divide_lcm_iff (n m : nat) : divide n m <-> lcm n m = m.
Proof. split; [apply divide_lcm_eq_r | intros <-; apply divide_lcm_l]. Qed.

Lemma lcm_0_r (n : nat) : lcm n 0 = 0.
Proof. apply divide_lcm_eq_r, divide_0_r. Qed.

Lemma lcm_1_l (n : nat) : lcm 1 n = n.
Proof. apply divide_lcm_eq_r, divide_1_l. Qed.

Lemma lcm_1_r (n : nat) : lcm n 1 = n.
Proof. rewrite lcm_comm. apply lcm_1_l. Qed.

Lemma lcm_diag (n : nat) : lcm n n = n.
Proof. apply divide_lcm_eq_r, divide_refl. Qed.

Lemma lcm_eq_0 (n m : nat) : lcm n m = 0 <-> n = 0 \/ m = 0.
Proof.
  split; [| intros [-> | ->]; [reflexivity | apply lcm_0_r]]. intros zero. apply eq_mul_0.
  rewrite <- Private_lcm_gcd, zero. reflexivity.
Qed.

Lemma lcm_mul_mono_l (n m p : nat) : lcm (p * n) (p * m) = p * lcm n m.
Proof.
  destruct (eq_dec p 0) as [-> | factor]; [reflexivity |]. unfold lcm. rewrite gcd_mul_mono_l.
  destruct (eq_dec (gcd n m) 0) as [-> | nonzero]; [rewrite mul_0_r; simpl | rewrite div_mul_cancel_l]; lia.
Qed.

Lemma lcm_mul_mono_r (n m p : nat) : lcm (n * p) (m * p) = lcm n m * p.
Proof. rewrite !(mul_comm _ p). apply lcm_mul_mono_l. Qed.

Lemma gcd_1_lcm_mul (n m : nat) : n <> 0 -> m <> 0 -> gcd n m = 1 <-> lcm n m = n * m.
Proof.
  intros first second. pose proof (Private_lcm_gcd n m) as product.
  split; intros known; rewrite known in product; [lia |].
  apply (mul_id_r (n * m)); [apply neq_mul_0; auto | exact product].
Qed.

(** * Square roots *)

Lemma sqrt_iter_spec (k p q r : nat) :
  q = p + p -> r <= q -> let s := sqrt_iter k p q r in s * s <= k + p * p + (q - r) < S s * S s.
Proof.
  revert p q r. induction k as [|k IH]; intros p q r twice bound; [simpl; lia |].
  destruct r as [|r]; [specialize (IH (S p) (S (S q)) (S (S q))) | specialize (IH p q r)]; cbn
    [sqrt_iter]; cbv zeta in *; lia.
Qed.

Lemma sqrt_specif (n : nat) : sqrt n * sqrt n <= n < S (sqrt n) * S (sqrt n).
Proof. generalize (sqrt_iter_spec n 0 0 0). unfold sqrt. cbv zeta. lia. Qed.

Lemma sqrt_spec' (a : nat) : sqrt a * sqrt a <= a < S (sqrt a) * S (sqrt a).
Proof. intros. apply sqrt_specif. Qed.

Lemma sqrt_spec (a : nat) : 0 <= a -> sqrt a * sqrt a <= a < S (sqrt a) * S (sqrt a).
Proof. intros. apply sqrt_specif. Defined.

Lemma sqrt_le_square (a b : nat) : b * b <= a <-> b <= sqrt a.
Proof.
  pose proof (sqrt_specif a). pose proof (square_le_mono b (sqrt a)).
  pose proof (square_le_mono (S (sqrt a)) b). lia.
Qed.

Lemma sqrt_lt_square (a b : nat) : a < b * b <-> sqrt a < b.
Proof.
  pose proof (sqrt_specif a). pose proof (square_le_mono b (sqrt a)).
  pose proof (square_le_mono (S (sqrt a)) b). lia.
Qed.

Lemma sqrt_unique (a b : nat) : b * b <= a < S b * S b -> sqrt a = b.
Proof. pose proof (sqrt_le_square a b). pose proof (sqrt_lt_square a (S b)). lia. Defined.

Lemma sqrt_square (a : nat) : sqrt (a * a) = a.
Proof. apply sqrt_unique. lia. Qed.

Lemma sqrt_le_mono (a b : nat) : a <= b -> sqrt a <= sqrt b.
Proof.
  pose proof (sqrt_specif a). pose proof (sqrt_specif b). pose proof (sqrt_le_square b (sqrt a)).
  pose proof (sqrt_le_square a (sqrt b)). lia.
Defined.

Lemma sqrt_lt_cancel (a b : nat) : sqrt a < sqrt b -> a < b.
Proof.
  pose proof (sqrt_specif a). pose proof (sqrt_specif b). pose proof (sqrt_le_square b (sqrt a)).
  pose proof (sqrt_le_square a (sqrt b)). lia.
Defined.

Lemma sqrt_le_lin (a : nat) : sqrt a <= a.
Proof. pose proof (sqrt_lt_square a (S a)). lia. Qed.

Lemma sqrt_lt_lin (a : nat) : 1 < a -> sqrt a < a.
Proof. pose proof (sqrt_lt_square a a). pose proof (mul_le_mono_l 2 a a). lia. Defined.

Lemma sqrt_succ_le (a : nat) : sqrt (S a) <= S (sqrt a).
Proof. pose proof (sqrt_specif a). pose proof (sqrt_lt_square (S a) (S (S (sqrt a)))). lia. Qed.

Lemma sqrt_succ_or (a : nat) : sqrt (S a) = S (sqrt a) \/ sqrt (S a) = sqrt a.
Proof. pose proof (sqrt_succ_le a). pose proof (sqrt_le_mono a (S a)). lia. Qed.

Lemma sqrt_add_le (a b : nat) : sqrt (a + b) <= sqrt a + sqrt b.
Proof.
  pose proof (sqrt_specif a). pose proof (sqrt_specif b).
  pose proof (sqrt_lt_square (a + b) (S (sqrt a + sqrt b))). lia.
Defined.

Lemma add_sqrt_le (a b : nat) : sqrt a + sqrt b <= sqrt (2 * (a + b)).
Proof.
  apply sqrt_le_square. pose proof (sqrt_specif a). pose proof (sqrt_specif b).
  pose proof (square_add_le (sqrt a) (sqrt b)). lia.
Qed.

Lemma sqrt_mul_below (a b : nat) : sqrt a * sqrt b <= sqrt (a * b).
Proof.
  apply sqrt_le_square.
  pose proof (mul_le_mono _ _ _ _ (proj1 (sqrt_specif a)) (proj1 (sqrt_specif b))). lia.
Defined.

Lemma sqrt_mul_above (a b : nat) : sqrt (a * b) < S (sqrt a) * S (sqrt b).
Proof.
  apply sqrt_lt_square.
  pose proof (mul_lt_mono _ _ _ _ (proj2 (sqrt_specif a)) (proj2 (sqrt_specif b))). lia.
Qed.

Lemma sqrt_up_eqn0 (a : nat) : a <= 0 -> sqrt_up a = 0.
Proof. destruct a; [| change (sqrt_up (S a)) with (S (sqrt a))]; intros; reflexivity || lia. Qed.

Lemma sqrt_up_eqn (a : nat) : 0 < a -> sqrt_up a = S (sqrt (pred a)).
Proof. destruct a; [| change (sqrt_up (S a)) with (S (sqrt a))]; intros; reflexivity || lia. Qed.

Lemma sqrt_up_le_square (a b : nat) : 0 <= a -> 0 <= b -> a <= b * b <-> sqrt_up a <= b.
Proof.
  pose proof (sqrt_up_eqn0 a). pose proof (sqrt_up_eqn a). pose proof (sqrt_lt_square (pred a) b).
  lia.
Qed.

Lemma sqrt_up_lt_square (a b : nat) : 0 <= a -> 0 <= b -> b * b < a <-> b < sqrt_up a.
Proof.
  pose proof (sqrt_up_eqn0 a). pose proof (sqrt_up_eqn a). pose proof (sqrt_lt_square (pred a) b).
  lia.
Qed.

Local Lemma Private_sqrt_up (a b : nat) : a <= b * b <-> sqrt_up a <= b.
Proof. apply sqrt_up_le_square; apply le_0_l. Qed.

Lemma sqrt_sqrt_up_spec (a : nat) : 0 <= a -> sqrt a * sqrt a <= a <= sqrt_up a * sqrt_up a.
Proof. pose proof (sqrt_specif a). pose proof (Private_sqrt_up a (sqrt_up a)). lia. Qed.

Lemma sqrt_up_spec (a : nat) :
  0 < a -> pred (sqrt_up a) * pred (sqrt_up a) < a <= sqrt_up a * sqrt_up a.
Proof.
  pose proof (Private_sqrt_up a (sqrt_up a)). pose proof (Private_sqrt_up a (pred (sqrt_up a))).
  pose proof (sqrt_up_eqn a). lia.
Qed.

Lemma sqrt_up_unique (a b : nat) : 0 < b -> pred b * pred b < a <= b * b -> sqrt_up a = b.
Proof. pose proof (Private_sqrt_up a b). pose proof (Private_sqrt_up a (pred b)). lia. Qed.

Lemma sqrt_up_square (a : nat) : 0 <= a -> sqrt_up (a * a) = a.
Proof. intros _. destruct a as [|a]; [reflexivity |]. apply sqrt_up_unique; cbn [pred]; lia. Qed.

Lemma sqrt_up_succ_square (a : nat) : 0 <= a -> sqrt_up (S (a * a)) = S a.
Proof. intros _. exact (f_equal S (sqrt_square a)). Qed.

Lemma sqrt_up_pos (a : nat) : 0 < sqrt_up a <-> 0 < a.
Proof. pose proof (Private_sqrt_up a 0). lia. Qed.

Lemma sqrt_up_le_mono (a b : nat) : a <= b -> sqrt_up a <= sqrt_up b.
Proof.
  pose proof (Private_sqrt_up a (sqrt_up b)). pose proof (Private_sqrt_up b (sqrt_up b)). lia.
Qed.

Lemma sqrt_up_lt_cancel (a b : nat) : sqrt_up a < sqrt_up b -> a < b.
Proof. pose proof (sqrt_up_le_mono b a). lia. Qed.

Lemma le_sqrt_sqrt_up (a : nat) : sqrt a <= sqrt_up a.
Proof. apply square_le_mono. pose proof (sqrt_sqrt_up_spec a). lia. Qed.

Lemma le_sqrt_up_succ_sqrt (a : nat) : sqrt_up a <= S (sqrt a).
Proof. apply Private_sqrt_up. pose proof (sqrt_specif a). lia. Qed.

Lemma sqrt_up_le_lin (a : nat) : 0 <= a -> sqrt_up a <= a.
Proof. intros _. apply Private_sqrt_up. destruct a; lia. Qed.

Lemma sqrt_up_lt_lin (a : nat) : 2 < a -> sqrt_up a < a.
Proof. pose proof (sqrt_up_eqn a). pose proof (sqrt_lt_lin (pred a)). lia. Qed.

Lemma sqrt_up_succ_le (a : nat) : 0 <= a -> sqrt_up (S a) <= S (sqrt_up a).
Proof.
  change (sqrt_up (S a)) with (S (sqrt a)). pose proof (le_sqrt_sqrt_up a).
  pose proof (le_sqrt_up_succ_sqrt a). lia.
Qed.

Lemma sqrt_up_succ_or (a : nat) :
  0 <= a -> sqrt_up (S a) = S (sqrt_up a) \/ sqrt_up (S a) = sqrt_up a.
Proof.
  change (sqrt_up (S a)) with (S (sqrt a)). pose proof (le_sqrt_sqrt_up a).
  pose proof (le_sqrt_up_succ_sqrt a). lia.
Qed.

Lemma sqrt_sqrt_up_exact (a : nat) :
  0 <= a -> sqrt a = sqrt_up a <-> (exists b : nat, 0 <= b /\ a = b * b).
Proof.
  intros zero. split; [| intros (b & positive & ->); rewrite sqrt_square, sqrt_up_square; trivial].
  intros same. exists (sqrt a). generalize (sqrt_sqrt_up_spec a). rewrite <- same. lia.
Qed.

Lemma sqrt_up_eq_succ_iff_square (a : nat) :
  0 <= a -> sqrt_up (S a) = S (sqrt_up a) <-> (exists b : nat, 0 <= b /\ a = b * b).
Proof.
  intros zero. eapply iff_trans; [apply (succ_inj_wd (sqrt a)) | apply sqrt_sqrt_up_exact, zero].
Qed.

Lemma sqrt_up_add_le (a b : nat) : sqrt_up (a + b) <= sqrt_up a + sqrt_up b.
Proof.
  apply Private_sqrt_up. pose proof (sqrt_sqrt_up_spec a). pose proof (sqrt_sqrt_up_spec b). lia.
Qed.

Lemma sqrt_up_mul_above (a b : nat) : 0 <= a -> 0 <= b -> sqrt_up (a * b) <= sqrt_up a * sqrt_up b.
Proof.
  intros first second. apply Private_sqrt_up.
  pose proof (mul_le_mono _ _ _ _ (proj2 (sqrt_sqrt_up_spec a first)) (proj2 (sqrt_sqrt_up_spec b second))).
  lia.
Qed.

Lemma sqrt_up_mul_below (a b : nat) :
  0 < a -> 0 < b -> pred (sqrt_up a) * pred (sqrt_up b) < sqrt_up (a * b).
Proof.
  intros first second. apply sqrt_up_lt_square; try apply le_0_l.
  pose proof (mul_lt_mono _ _ _ _ (proj1 (sqrt_up_spec a first)) (proj1 (sqrt_up_spec b second))).
  lia.
Qed.

Lemma add_sqrt_up_le (a b : nat) :
  0 <= a -> 0 <= b -> sqrt_up a + sqrt_up b <= S (sqrt_up (2 * (a + b))).
Proof.
  intros _ _.
  destruct a as [|a]; [pose proof (sqrt_up_le_mono b (2 * (0 + b))); change (sqrt_up 0) with 0; lia
    |].
  destruct b as [|b]; [pose proof (sqrt_up_le_mono (S a) (2 * (S a + 0))); change (sqrt_up 0) with
    0; lia |].
  pose proof (add_sqrt_le a b). pose proof (sqrt_up_le_mono (S (2 * (a + b))) (2 * (S a + S b))).
  change (sqrt_up (S ?n)) with (S (sqrt n)) in *. lia.
Qed.

(** * Logarithms *)

(** Brings in what is known of [2 ^ n] and of the next power. *)
Local Ltac power n := pose proof (pow_succ_r' 2 n); pose proof (pow_nonzero 2 n).

Lemma log2_iter_spec (k p q r : nat) :
  2 ^ S p = q + S r -> r < 2 ^ p -> let s := log2_iter k p q r in 2 ^ s <= k + q < 2 ^ S s.
Proof.
  revert p q r.
  induction k as [|k IH]; intros p q r next bound; power p; [cbn [log2_iter]; cbv zeta; lia |].
  destruct r as [|r]; [specialize (IH (S p) (S q) q); power (S p) | specialize (IH p (S q) r)]; cbn
    [log2_iter]; cbv zeta in *; lia.
Qed.

Lemma log2_spec (n : nat) : 0 < n -> 2 ^ log2 n <= n < 2 ^ S (log2 n).
Proof.
  generalize (log2_iter_spec (pred n) 0 1 0 Logic.eq_refl (le_n 1)). unfold log2. cbv zeta. lia.
Qed.

Lemma log2_nonpos (n : nat) : n <= 0 -> log2 n = 0.
Proof. destruct n; [reflexivity | lia]. Qed.

Lemma log2_le_pow2 (a b : nat) : 0 < a -> 2 ^ b <= a <-> b <= log2 a.
Proof.
  pose proof (log2_spec a). pose proof (pow_le_mono_r 2 b (log2 a)).
  pose proof (pow_le_mono_r 2 (S (log2 a)) b). lia.
Qed.

Lemma log2_lt_pow2 (a b : nat) : 0 < a -> a < 2 ^ b <-> log2 a < b.
Proof.
  pose proof (log2_spec a). pose proof (pow_le_mono_r 2 b (log2 a)).
  pose proof (pow_le_mono_r 2 (S (log2 a)) b). lia.
Qed.

Lemma log2_unique (a b : nat) : 0 <= b -> 2 ^ b <= a < 2 ^ S b -> log2 a = b.
Proof. power b. pose proof (log2_le_pow2 a b). pose proof (log2_lt_pow2 a (S b)). lia. Qed.

Lemma log2_unique' (a b c : nat) : 0 <= b -> 0 <= c < 2 ^ b -> a = 2 ^ b + c -> log2 a = b.
Proof. power b. pose proof (log2_unique a b). lia. Qed.

Lemma log2_spec_alt (a : nat) : 0 < a -> exists r : nat, a = 2 ^ log2 a + r /\ 0 <= r < 2 ^ log2 a.
Proof. exists (a - 2 ^ log2 a). power (log2 a). pose proof (log2_spec a). lia. Qed.

Lemma log2_pow2 (a : nat) : 0 <= a -> log2 (2 ^ a) = a.
Proof. power a. pose proof (log2_unique (2 ^ a) a). lia. Qed.

Lemma log2_pred_pow2 (a : nat) : 0 < a -> log2 (pred (2 ^ a)) = pred a.
Proof. destruct a as [|a]; [lia |]. power a. intros _. apply log2_unique; cbn [pred]; lia. Qed.

Lemma log2_pos (a : nat) : 1 < a -> 0 < log2 a.
Proof. pose proof (log2_le_pow2 a 1). pose proof (log2_nonpos a). pose proof (pow_1_r 2). lia. Qed.

Lemma log2_null (a : nat) : log2 a = 0 <-> a <= 1.
Proof. pose proof (log2_le_pow2 a 1). pose proof (log2_nonpos a). pose proof (pow_1_r 2). lia. Qed.

Lemma log2_le_mono (a b : nat) : a <= b -> log2 a <= log2 b.
Proof.
  pose proof (log2_spec a). pose proof (log2_nonpos a). pose proof (log2_le_pow2 b (log2 a)). lia.
Qed.

Lemma log2_lt_cancel (a b : nat) : log2 a < log2 b -> a < b.
Proof. pose proof (log2_le_mono b a). lia. Qed.

Lemma log2_lt_lin (a : nat) : 0 < a -> log2 a < a.
Proof.
  pose proof (log2_spec a). pose proof (log2_nonpos a). pose proof (pow_gt_lin_r 2 (log2 a)). lia.
Qed.

Lemma log2_le_lin (a : nat) : 0 <= a -> log2 a <= a.
Proof.
  pose proof (log2_spec a). pose proof (log2_nonpos a). pose proof (pow_gt_lin_r 2 (log2 a)). lia.
Qed.

Lemma log2_same (a b : nat) : 0 < a -> 0 < b -> log2 a = log2 b -> a < 2 * b.
Proof.
  intros first second same. generalize (log2_spec a first) (log2_spec b second).
  rewrite same, pow_succ_r'. lia.
Qed.

Lemma log2_double (a : nat) : 0 < a -> log2 (2 * a) = S (log2 a).
Proof.
  intros positive. power (log2 a). power (S (log2 a)). pose proof (log2_spec a).
  apply log2_unique; lia.
Qed.

Lemma log2_succ_double (a : nat) : 0 < a -> log2 (2 * a + 1) = S (log2 a).
Proof.
  intros positive. power (log2 a). power (S (log2 a)). pose proof (log2_spec a).
  apply log2_unique; lia.
Qed.

Lemma log2_succ_le (a : nat) : log2 (S a) <= S (log2 a).
Proof.
  destruct (eq_dec a 0) as [-> | nonzero]; [apply le_0_l |]. pose proof (log2_double a).
  pose proof (log2_le_mono (S a) (2 * a)). lia.
Qed.

Lemma log2_succ_or (a : nat) : log2 (S a) = S (log2 a) \/ log2 (S a) = log2 a.
Proof. pose proof (log2_succ_le a). pose proof (log2_le_mono a (S a)). lia. Qed.

Lemma log2_mul_pow2 (a b : nat) : 0 < a -> 0 <= b -> log2 (a * 2 ^ b) = b + log2 a.
Proof.
  intros positive _. induction b as [|b IH]; [rewrite pow_0_r, mul_1_r; reflexivity |].
  rewrite pow_succ_r', mul_shuffle3, log2_double; [lia |]. apply mul_pos_pos; [| power b]; lia.
Qed.

Lemma log2_mul_below (a b : nat) : 0 < a -> 0 < b -> log2 a + log2 b <= log2 (a * b).
Proof.
  intros first second. rewrite add_comm, <- log2_mul_pow2 by lia.
  apply log2_le_mono, mul_le_mono_l, log2_spec, second.
Qed.

Lemma log2_mul_above (a b : nat) : 0 <= a -> 0 <= b -> log2 (a * b) <= log2 a + log2 b + 1.
Proof.
  intros _ _. destruct (eq_dec a 0) as [-> | first]; [apply le_0_l |].
  assert (b <= 2 ^ S (log2 b)) by (pose proof (log2_spec b); lia).
  pose proof (log2_mul_pow2 a (S (log2 b))).
  pose proof (log2_le_mono _ _ (mul_le_mono_l b (2 ^ S (log2 b)) a H)). lia.
Qed.

Lemma log2_add_le (a b : nat) : a <> 1 -> b <> 1 -> log2 (a + b) <= log2 a + log2 b.
Proof.
  intros first second. destruct (eq_dec a 0) as [-> | a_nonzero]; [apply le_n |].
  destruct (eq_dec b 0) as [-> | b_nonzero]; [rewrite add_0_r; lia |]. pose proof (log2_pos a).
  pose proof (log2_pos b). pose proof (log2_double a). pose proof (log2_double b).
  pose proof (log2_le_mono (a + b) (2 * a)). pose proof (log2_le_mono (a + b) (2 * b)). lia.
Qed.

Lemma add_log2_lt (a b : nat) : 0 < a -> 0 < b -> log2 a + log2 b < 2 * log2 (a + b).
Proof.
  pose proof (log2_double a). pose proof (log2_double b).
  pose proof (log2_le_mono (2 * a) (a + b)). pose proof (log2_le_mono (2 * b) (a + b)).
  pose proof (log2_le_mono a (a + b)). pose proof (log2_le_mono b (a + b)). lia.
Qed.

Lemma log2_eq_succ_is_pow2 (a : nat) : log2 (S a) = S (log2 a) -> exists b : nat, S a = 2 ^ b.
Proof.
  intros step. exists (S (log2 a)). destruct (eq_dec a 0) as [-> | nonzero]; [discriminate |].
  generalize (log2_spec a) (log2_spec (S a)). rewrite step. lia.
Qed.

Lemma log2_eq_succ_iff_pow2 (a : nat) :
  0 < a -> log2 (S a) = S (log2 a) <-> (exists b : nat, S a = 2 ^ b).
Proof.
  intros positive. split; [apply log2_eq_succ_is_pow2 |]. intros [b same].
  pose proof (log2_succ_or a). pose proof (log2_lt_pow2 a b). pose proof (log2_le_pow2 (S a) b).
  lia.
Qed.

Lemma log2_up_eqn0 (a : nat) : a <= 1 -> log2_up a = 0.
Proof. destruct a as [|[|a]]; intros; reflexivity || lia. Qed.

Lemma log2_up_eqn (a : nat) : 1 < a -> log2_up a = S (log2 (pred a)).
Proof. destruct a as [|[|a]]; intros; reflexivity || lia. Qed.

Lemma log2_up_nonpos (a : nat) : a <= 0 -> log2_up a = 0.
Proof. destruct a as [|[|a]]; intros; reflexivity || lia. Qed.

Local Lemma Private_log2_up (a b : nat) : a <= 2 ^ b <-> log2_up a <= b.
Proof.
  power b. pose proof (log2_up_eqn0 a). pose proof (log2_up_eqn a).
  pose proof (log2_lt_pow2 (pred a) b). lia.
Qed.

Lemma log2_up_le_pow2 (a b : nat) : 0 < a -> a <= 2 ^ b <-> log2_up a <= b.
Proof. pose proof (Private_log2_up a b). lia. Qed.

Lemma log2_up_lt_pow2 (a b : nat) : 0 < a -> 2 ^ b < a <-> b < log2_up a.
Proof. pose proof (Private_log2_up a b). lia. Qed.

Lemma log2_up_pos (a : nat) : 1 < a -> 0 < log2_up a.
Proof. pose proof (log2_up_eqn0 a). pose proof (log2_up_eqn a). lia. Qed.

Lemma log2_up_null (a : nat) : log2_up a = 0 <-> a <= 1.
Proof. pose proof (log2_up_eqn0 a). pose proof (log2_up_eqn a). lia. Qed.

Lemma log2_up_spec (a : nat) : 1 < a -> 2 ^ pred (log2_up a) < a <= 2 ^ log2_up a.
Proof.
  pose proof (Private_log2_up a (log2_up a)). pose proof (Private_log2_up a (pred (log2_up a))).
  pose proof (log2_up_pos a). lia.
Qed.

Lemma log2_up_unique (a b : nat) : 0 < b -> 2 ^ pred b < a <= 2 ^ b -> log2_up a = b.
Proof. pose proof (Private_log2_up a b). pose proof (Private_log2_up a (pred b)). lia. Qed.

Lemma log2_log2_up_spec (a : nat) : 0 < a -> 2 ^ log2 a <= a <= 2 ^ log2_up a.
Proof. pose proof (log2_spec a). pose proof (Private_log2_up a (log2_up a)). lia. Qed.

Lemma log2_up_pow2 (a : nat) : 0 <= a -> log2_up (2 ^ a) = a.
Proof.
  intros _. destruct a as [|a]; [reflexivity |]. power a. apply log2_up_unique; cbn [pred]; lia.
Qed.

Lemma log2_up_succ_pow2 (a : nat) : 0 <= a -> log2_up (S (2 ^ a)) = S a.
Proof. power a. intros zero. rewrite log2_up_eqn by lia. exact (f_equal S (log2_pow2 a zero)). Qed.

Lemma log2_up_le_mono (a b : nat) : a <= b -> log2_up a <= log2_up b.
Proof.
  pose proof (Private_log2_up a (log2_up b)). pose proof (Private_log2_up b (log2_up b)). lia.
Qed.

Lemma log2_up_lt_cancel (a b : nat) : log2_up a < log2_up b -> a < b.
Proof. pose proof (log2_up_le_mono b a). lia. Qed.

Lemma le_log2_log2_up (a : nat) : log2 a <= log2_up a.
Proof.
  pose proof (log2_nonpos a). pose proof (log2_log2_up_spec a).
  pose proof (pow_le_mono_r_iff 2 (log2 a) (log2_up a)). lia.
Qed.

Lemma le_log2_up_succ_log2 (a : nat) : log2_up a <= S (log2 a).
Proof. apply Private_log2_up. pose proof (log2_spec a). lia. Qed.

Lemma log2_up_lt_lin (a : nat) : 0 < a -> log2_up a < a.
Proof.
  pose proof (log2_up_eqn0 a). pose proof (log2_up_eqn a). pose proof (log2_lt_lin (pred a)). lia.
Qed.

Lemma log2_up_le_lin (a : nat) : 0 <= a -> log2_up a <= a.
Proof.
  pose proof (log2_up_eqn0 a). pose proof (log2_up_eqn a). pose proof (log2_lt_lin (pred a)). lia.
Qed.

Lemma log2_up_succ_le (a : nat) : log2_up (S a) <= S (log2_up a).
Proof.
  generalize (log2_up_eqn (S a)). cbn [pred]. pose proof (log2_up_eqn0 (S a)).
  pose proof (log2_up_eqn0 a). pose proof (le_log2_log2_up a). pose proof (le_log2_up_succ_log2 a).
  lia.
Qed.

Lemma log2_up_succ_or (a : nat) : log2_up (S a) = S (log2_up a) \/ log2_up (S a) = log2_up a.
Proof.
  generalize (log2_up_eqn (S a)). cbn [pred]. pose proof (log2_up_eqn0 (S a)).
  pose proof (log2_up_eqn0 a). pose proof (le_log2_log2_up a). pose proof (le_log2_up_succ_log2 a).
  lia.
Qed.

Lemma log2_up_same (a b : nat) : 0 < a -> 0 < b -> log2_up a = log2_up b -> a < 2 * b.
Proof.
  intros first second same. pose proof (Private_log2_up a (log2_up b)).
  pose proof (Private_log2_up b (pred (log2_up b))).
  destruct (log2_up b) as [|k]; [rewrite pow_0_r in * | power k; cbn [pred] in *]; lia.
Qed.

Lemma log2_up_double (a : nat) : 0 < a -> log2_up (2 * a) = S (log2_up a).
Proof.
  intros positive. pose proof (Private_log2_up (2 * a) (S (log2_up a))).
  pose proof (Private_log2_up a (log2_up a)).
  pose proof (Private_log2_up (2 * a) (log2_up (2 * a))). pose proof (log2_up_pos (2 * a)).
  power (log2_up a). destruct (log2_up (2 * a)) as [|k]; [lia |]. power k.
  pose proof (Private_log2_up a k). lia.
Qed.

Lemma log2_up_succ_double (a : nat) : 0 < a -> log2_up (2 * a + 1) = 2 + log2 a.
Proof.
  intros positive. rewrite log2_up_eqn, add_1_r by lia. exact (f_equal S (log2_double a positive)).
Qed.

Lemma log2_up_mul_pow2 (a b : nat) : 0 < a -> 0 <= b -> log2_up (a * 2 ^ b) = b + log2_up a.
Proof.
  intros positive _. induction b as [|b IH]; [rewrite pow_0_r, mul_1_r; reflexivity |].
  rewrite pow_succ_r', mul_shuffle3, log2_up_double; [lia |]. apply mul_pos_pos; [| power b]; lia.
Qed.

Lemma log2_up_mul_above (a b : nat) : 0 <= a -> 0 <= b -> log2_up (a * b) <= log2_up a + log2_up b.
Proof.
  intros _ _. apply Private_log2_up. rewrite pow_add_r.
  apply mul_le_mono; apply Private_log2_up, le_n.
Qed.

Lemma log2_up_mul_below (a b : nat) :
  0 < a -> 0 < b -> log2_up a + log2_up b <= S (log2_up (a * b)).
Proof.
  intros first second. pose proof (log2_up_mul_pow2 a (log2 b)).
  pose proof (le_log2_up_succ_log2 b).
  pose proof (log2_up_le_mono _ _ (mul_le_mono_l _ _ a (proj1 (log2_spec b second)))). lia.
Qed.

Lemma log2_up_add_le (a b : nat) : a <> 1 -> b <> 1 -> log2_up (a + b) <= log2_up a + log2_up b.
Proof.
  intros first second. destruct (eq_dec a 0) as [-> | a_nonzero]; [apply le_n |].
  destruct (eq_dec b 0) as [-> | b_nonzero]; [rewrite add_0_r; lia |]. pose proof (log2_up_pos a).
  pose proof (log2_up_pos b). pose proof (log2_up_double a). pose proof (log2_up_double b).
  pose proof (log2_up_le_mono (a + b) (2 * a)). pose proof (log2_up_le_mono (a + b) (2 * b)). lia.
Qed.

Lemma add_log2_up_lt (a b : nat) : 0 < a -> 0 < b -> log2_up a + log2_up b < 2 * log2_up (a + b).
Proof.
  pose proof (log2_up_double a). pose proof (log2_up_double b).
  pose proof (log2_up_le_mono (2 * a) (a + b)). pose proof (log2_up_le_mono (2 * b) (a + b)).
  pose proof (log2_up_le_mono a (a + b)). pose proof (log2_up_le_mono b (a + b)). lia.
Qed.

Lemma log2_log2_up_exact (a : nat) : 0 < a -> log2 a = log2_up a <-> (exists b : nat, a = 2 ^ b).
Proof.
  intros positive. split; [| intros [b ->]; rewrite log2_pow2, log2_up_pow2; lia]. intros same.
  exists (log2 a). generalize (log2_log2_up_spec a). rewrite <- same. lia.
Qed.

Lemma log2_up_eq_succ_iff_pow2 (a : nat) :
  0 < a -> log2_up (S a) = S (log2_up a) <-> (exists b : nat, a = 2 ^ b).
Proof.
  intros positive. rewrite log2_up_eqn by lia.
  eapply iff_trans; [apply succ_inj_wd | apply log2_log2_up_exact, positive].
Qed.

Lemma log2_up_eq_succ_is_pow2 (a : nat) :
  log2_up (S a) = S (log2_up a) -> exists b : nat, a = 2 ^ b.
Proof. destruct a as [|a]; [discriminate |]. apply log2_up_eq_succ_iff_pow2. lia. Qed.

(** * Single bits *)

Lemma b2n_inj (a0 b0 : bool) : b2n a0 = b2n b0 -> a0 = b0.
Proof. destruct a0, b0; simpl; congruence. Qed.

Lemma b2n_div2 (a0 : bool) : b2n a0 / 2 = 0.
Proof. destruct a0; reflexivity. Qed.

Lemma b2n_bit0 (a0 : bool) : testbit (b2n a0) 0 = a0.
Proof. destruct a0; reflexivity. Qed.

Lemma add_b2n_double_div2 (a0 : bool) (a : nat) : (b2n a0 + 2 * a) / 2 = a.
Proof. rewrite mul_comm, div_add, b2n_div2 by discriminate. reflexivity. Qed.

Lemma add_b2n_double_bit0 (a0 : bool) (a : nat) : testbit (b2n a0 + 2 * a) 0 = a0.
Proof. rewrite bit0_odd, odd_add_mul_2. destruct a0; reflexivity. Qed.

Lemma div2_bits (a n : nat) : testbit (a / 2) n = testbit a (S n).
Proof. rewrite <- div2_div. reflexivity. Qed.

Lemma testbit_0_r (a : nat) (b : bool) : testbit (2 * a + b2n b) 0 = b.
Proof. rewrite add_comm. apply add_b2n_double_bit0. Qed.

Lemma testbit_succ_r (a : nat) (b : bool) (n : nat) : testbit (2 * a + b2n b) (S n) = testbit a n.
Proof. rewrite <- div2_bits, add_comm, add_b2n_double_div2. reflexivity. Qed.

Lemma testbit_odd_0 (a : nat) : testbit (2 * a + 1) 0 = true.
Proof. exact (testbit_0_r a true). Qed.

Lemma testbit_even_0 (a : nat) : testbit (2 * a) 0 = false.
Proof. exact (add_b2n_double_bit0 false a). Qed.

Lemma testbit_odd_succ' (a n : nat) : testbit (2 * a + 1) (S n) = testbit a n.
Proof. intros. exact (testbit_succ_r a true n). Qed.

Lemma testbit_odd_succ (a n : nat) : 0 <= n -> testbit (2 * a + 1) (S n) = testbit a n.
Proof. intros. exact (testbit_succ_r a true n). Defined.

Lemma testbit_even_succ' (a n : nat) : testbit (2 * a) (S n) = testbit a n.
Proof. intros. cbn [testbit]. rewrite div2_double. reflexivity. Qed.

Lemma testbit_even_succ (a n : nat) : 0 <= n -> testbit (2 * a) (S n) = testbit a n.
Proof. intros. cbn [testbit]. rewrite div2_double. reflexivity. Defined.

Lemma double_bits_succ (a n : nat) : testbit (2 * a) (S n) = testbit a n.
Proof. intros. cbn [testbit]. rewrite div2_double. reflexivity. Qed.

Lemma bits_0 (n : nat) : testbit 0 n = false.
Proof. induction n; trivial. Qed.

Lemma testbit_0_l (n : nat) : testbit 0 n = false.
Proof. induction n; trivial. Qed.

Lemma div_pow2_bits (a n m : nat) : testbit (a / 2 ^ n) m = testbit a (m + n).
Proof.
  revert a. induction n as [|n IH]; intros a; [rewrite pow_0_r, div_1_r, add_0_r; reflexivity |].
  power n. rewrite pow_succ_r', <- div_div, IH, div2_bits, add_succ_r by lia. reflexivity.
Qed.

Lemma bit0_mod (a : nat) : b2n (testbit a 0) = a mod 2.
Proof. apply mod_unique with (div2 a); [destruct (testbit a 0); simpl; lia | apply div2_odd]. Qed.

Lemma bit0_eqb (a : nat) : testbit a 0 = (a mod 2 =? 1).
Proof. rewrite <- bit0_mod. destruct (testbit a 0); reflexivity. Qed.

Lemma testbit_spec' (a n : nat) : b2n (testbit a n) = (a / 2 ^ n) mod 2.
Proof. rewrite <- bit0_mod, div_pow2_bits. reflexivity. Qed.

Lemma testbit_eqb (a n : nat) : testbit a n = ((a / 2 ^ n) mod 2 =? 1).
Proof. rewrite <- bit0_eqb, div_pow2_bits. reflexivity. Qed.

Lemma testbit_true (a n : nat) : testbit a n = true <-> (a / 2 ^ n) mod 2 = 1.
Proof. rewrite <- testbit_spec'. destruct (testbit a n); simpl; split; congruence. Qed.

Lemma testbit_false (a n : nat) : testbit a n = false <-> (a / 2 ^ n) mod 2 = 0.
Proof. rewrite <- testbit_spec'. destruct (testbit a n); simpl; split; congruence. Qed.

Lemma testbit_spec (a n : nat) :
  exists l h : nat, 0 <= l < 2 ^ n /\ a = l + (b2n (testbit a n) + 2 * h) * 2 ^ n.
Proof.
  exists (a mod 2 ^ n), (a / 2 ^ n / 2).
  rewrite testbit_spec', (add_comm _ (2 * _)), <- div_mod_eq. power n. euclid a (2 ^ n). lia.
Qed.

Lemma testbit_unique (a n : nat) (a0 : bool) (l h : nat) :
  l < 2 ^ n -> a = l + (b2n a0 + 2 * h) * 2 ^ n -> testbit a n = a0.
Proof.
  intros small ->. change n with (0 + n) at 2. rewrite <- div_pow2_bits, div_add, div_small by lia.
  apply add_b2n_double_bit0.
Qed.

Lemma bits_inj (a b : nat) : eqf (testbit a) (testbit b) -> a = b.
Proof.
  assert (zero : forall c, (forall n, testbit c n = false) -> c = 0). { intros c unset.
  destruct (eq_dec c 0) as [| nonzero]; [assumption |]. specialize (unset (log2 c)).
  power (log2 c). pose proof (log2_spec c).
  rewrite (testbit_unique c (log2 c) true (c - 2 ^ log2 c) 0) in unset by (cbn [b2n]; lia).
  discriminate. } revert b. induction (lt_wf_0 a) as [a _ IH]. intros b same.
  destruct (eq_dec a 0) as [-> | nonzero]; [symmetry; apply zero; intros n; rewrite <- same; apply bits_0 |].
  assert (smaller : div2 a < a) by (apply lt_div2; lia).
  rewrite (div2_odd a), (div2_odd b), (IH (div2 a) smaller (div2 b) (fun n => same (S n))).
  f_equal. f_equal. exact (same 0).
Qed.

Lemma bits_inj_0 (a : nat) : (forall n : nat, testbit a n = false) -> a = 0.
Proof. intros clear. apply bits_inj. intros n. rewrite bits_0. apply clear. Qed.

Lemma bits_inj_iff (a b : nat) : eqf (testbit a) (testbit b) <-> a = b.
Proof. split; [apply bits_inj | intros -> n; reflexivity]. Qed.

Lemma bit_log2 (a : nat) : a <> 0 -> testbit a (log2 a) = true.
Proof.
  intros nonzero. power (log2 a). pose proof (log2_spec a).
  apply testbit_unique with (a - 2 ^ log2 a) 0; cbn [b2n]; lia.
Qed.

Lemma bits_above_log2 (a n : nat) : log2 a < n -> testbit a n = false.
Proof.
  intros above. power n. pose proof (log2_lt_pow2 a n).
  apply testbit_unique with a 0; cbn [b2n]; lia.
Qed.

Lemma log2_bits_unique (a n : nat) :
  testbit a n = true -> (forall m : nat, n < m -> testbit a m = false) -> log2 a = n.
Proof.
  intros set above.
  destruct (lt_trichotomy (log2 a) n) as [low | [same | high]]; [rewrite bits_above_log2 in set;
    trivial; discriminate | exact same |].
  apply above in high. rewrite bit_log2 in high; [discriminate |]. intros ->.
  rewrite bits_0 in set. discriminate.
Qed.

(** * Shifts *)

Lemma shiftl_mul_pow2 (a n : nat) : shiftl a n = a * 2 ^ n.
Proof.
  induction n as [|n IH]; [simpl; lia |]. change (shiftl a (S n)) with (shiftl a n + shiftl a n).
  rewrite IH, pow_succ_r'. lia.
Qed.

Lemma shiftr_div_pow2 (a n : nat) : shiftr a n = a / 2 ^ n.
Proof.
  induction n as [|n IH]; [symmetry; apply div_1_r |].
  change (shiftr a (S n)) with (div2 (shiftr a n)). power n.
  rewrite IH, div2_div, div_div, pow_succ_r', mul_comm by lia. reflexivity.
Qed.

Lemma shiftl_0_l (n : nat) : shiftl 0 n = 0.
Proof. rewrite shiftl_mul_pow2. reflexivity. Qed.

Lemma shiftl_1_l (n : nat) : shiftl 1 n = 2 ^ n.
Proof. rewrite shiftl_mul_pow2. apply mul_1_l. Qed.

Lemma shiftr_0_l (n : nat) : shiftr 0 n = 0.
Proof. rewrite shiftr_div_pow2. apply div_0_l, pow_nonzero. discriminate. Qed.

Lemma shiftr_specif (a n m : nat) : testbit (shiftr a n) m = testbit a (m + n).
Proof. intros. rewrite shiftr_div_pow2. apply div_pow2_bits. Qed.

Lemma shiftr_spec' (a n m : nat) : testbit (shiftr a n) m = testbit a (m + n).
Proof. intros. rewrite shiftr_div_pow2. apply div_pow2_bits. Qed.

Lemma shiftr_spec (a n m : nat) : 0 <= m -> testbit (shiftr a n) m = testbit a (m + n).
Proof. intros. rewrite shiftr_div_pow2. apply div_pow2_bits. Defined.

Lemma testbit_odd (a n : nat) : testbit a n = odd (shiftr a n).
Proof. symmetry. exact (shiftr_specif a n 0). Qed.

Lemma mul_pow2_bits_add (a n m : nat) : testbit (a * 2 ^ n) (m + n) = testbit a m.
Proof. rewrite <- div_pow2_bits, div_mul; [reflexivity | apply pow_nonzero; discriminate]. Qed.

Lemma mul_pow2_bits_high (a n m : nat) : n <= m -> testbit (a * 2 ^ n) m = testbit a (m - n).
Proof. intros high. rewrite <- (mul_pow2_bits_add a n (m - n)), sub_add; trivial. Qed.

Lemma mul_pow2_bits_low (a n m : nat) : m < n -> testbit (a * 2 ^ n) m = false.
Proof.
  intros low. replace n with (S (n - S m) + m) by lia.
  rewrite pow_add_r, mul_assoc, mul_pow2_bits_high, sub_diag, pow_succ_r', mul_shuffle3 by lia.
  apply testbit_even_0.
Qed.

Lemma shiftl_spec_alt (a n m : nat) : testbit (shiftl a n) (m + n) = testbit a m.
Proof. rewrite shiftl_mul_pow2. apply mul_pow2_bits_add. Qed.

Lemma shiftl_specif_high (a n m : nat) : n <= m -> testbit (shiftl a n) m = testbit a (m - n).
Proof. rewrite shiftl_mul_pow2. auto using mul_pow2_bits_high. Qed.

Lemma shiftl_spec_high' (a n m : nat) : n <= m -> testbit (shiftl a n) m = testbit a (m - n).
Proof. rewrite shiftl_mul_pow2. auto using mul_pow2_bits_high. Qed.

Lemma shiftl_spec_high (a n m : nat) :
  0 <= m -> n <= m -> testbit (shiftl a n) m = testbit a (m - n).
Proof. rewrite shiftl_mul_pow2. auto using mul_pow2_bits_high. Defined.

Lemma shiftl_spec_low (a n m : nat) : m < n -> testbit (shiftl a n) m = false.
Proof. rewrite shiftl_mul_pow2. apply mul_pow2_bits_low. Qed.

Lemma shiftl_shiftl (a n m : nat) : shiftl (shiftl a n) m = shiftl a (n + m).
Proof. rewrite !shiftl_mul_pow2, pow_add_r. lia. Qed.

Lemma shiftr_shiftr (a n m : nat) : shiftr (shiftr a n) m = shiftr a (n + m).
Proof. apply bits_inj. intros i. rewrite !shiftr_specif. f_equal. lia. Qed.

Lemma shiftr_shiftl_l (a n m : nat) : m <= n -> shiftr (shiftl a n) m = shiftl a (n - m).
Proof.
  intros below. rewrite <- (sub_add m n below) at 1.
  rewrite <- shiftl_shiftl, shiftr_div_pow2, shiftl_mul_pow2. apply div_mul, pow_nonzero.
  discriminate.
Qed.

Lemma shiftr_shiftl_r (a n m : nat) : n <= m -> shiftr (shiftl a n) m = shiftr a (m - n).
Proof.
  intros below. replace m with (n + (m - n)) at 1 by lia.
  rewrite <- shiftr_shiftr, shiftr_shiftl_l, sub_diag; trivial.
Qed.

Lemma shiftl_eq_0_iff (a n : nat) : shiftl a n = 0 <-> a = 0.
Proof. rewrite shiftl_mul_pow2. power n. pose proof (eq_mul_0 a (2 ^ n)). lia. Qed.

Lemma shiftr_eq_0_iff (a n : nat) : shiftr a n = 0 <-> a = 0 \/ 0 < a /\ log2 a < n.
Proof.
  rewrite shiftr_div_pow2. power n. pose proof (div_small_iff a (2 ^ n)).
  pose proof (log2_lt_pow2 a n). lia.
Qed.

Lemma shiftr_eq_0 (a n : nat) : log2 a < n -> shiftr a n = 0.
Proof. pose proof (shiftr_eq_0_iff a n). lia. Qed.

Lemma log2_shiftl (a n : nat) : a <> 0 -> log2 (shiftl a n) = log2 a + n.
Proof. rewrite shiftl_mul_pow2. pose proof (log2_mul_pow2 a n). lia. Qed.

Lemma log2_shiftr (a n : nat) : log2 (shiftr a n) = log2 a - n.
Proof.
  destruct (le_gt_cases (log2 a) n) as [high | low].
  - replace (log2 a - n) with 0 by lia.
    destruct (eq_dec (shiftr a n) 0) as [-> | nonzero]; [reflexivity |]. apply bit_log2 in nonzero.
    rewrite shiftr_specif in nonzero. destruct (log2 (shiftr a n)); [reflexivity |].
    rewrite bits_above_log2 in nonzero by lia. discriminate.
  - apply log2_bits_unique; [| intros m above]; rewrite shiftr_specif; [rewrite sub_add by lia;
      apply bit_log2; intros ->; inversion low | apply bits_above_log2; lia].
Qed.

Lemma pow2_bits_eqb (n m : nat) : testbit (2 ^ n) m = (n =? m).
Proof.
  rewrite <- shiftl_1_l.
  destruct (le_gt_cases n m) as [high | low];
    [rewrite shiftl_spec_high' by exact high | rewrite shiftl_spec_low by exact low];
    destruct (eqb_spec n m) as [-> | other]; trivial;
    [rewrite sub_diag; reflexivity | apply bits_above_log2; change (log2 1) with 0; lia | lia].
Qed.

Lemma pow2_bits_true (n : nat) : testbit (2 ^ n) n = true.
Proof. rewrite pow2_bits_eqb. apply eqb_refl. Qed.

Lemma pow2_bits_false (n m : nat) : n <> m -> testbit (2 ^ n) m = false.
Proof. rewrite pow2_bits_eqb. apply eqb_neq. Qed.

Lemma mod_pow2_bits_high (a n m : nat) : n <= m -> testbit (a mod 2 ^ n) m = false.
Proof.
  intros high. power n. euclid a (2 ^ n). pose proof (pow_le_mono_r 2 n m).
  apply testbit_unique with (a mod 2 ^ n) 0; cbn [b2n]; lia.
Qed.

Lemma mod_pow2_bits_low (a n m : nat) : m < n -> testbit (a mod 2 ^ n) m = testbit a m.
Proof.
  intros low. power m. power (n - S m). apply b2n_inj. replace n with (m + S (n - S m)) by lia.
  rewrite !testbit_spec', pow_add_r, mod_mul_r, (mul_comm (2 ^ m)), div_add, (div_small (a mod _)), add_0_l,
    pow_succ_r', mod_mul_r, (mul_comm 2), mod_add, mod_mod by (try apply mod_upper_bound; lia).
  reflexivity.
Qed.

(** * Bitwise operations *)

Lemma odd_bitwise (op : bool -> bool -> bool) (n a b : nat) :
  odd (bitwise op (S n) a b) = op (odd a) (odd b).
Proof. exact (add_b2n_double_bit0 (op (odd a) (odd b)) _). Qed.

Lemma div2_bitwise (op : bool -> bool -> bool) (n a b : nat) :
  div2 (bitwise op (S n) a b) = bitwise op n (div2 a) (div2 b).
Proof. rewrite div2_div. exact (add_b2n_double_div2 (op (odd a) (odd b)) _). Qed.

Lemma testbit_bitwise_1 (op : bool -> bool -> bool) :
  (forall b : bool, op false b = false) -> forall n m a b : nat, a <= n ->
  testbit (bitwise op n a b) m = op (testbit a m) (testbit b m).
Proof.
  intros absorbing n.
  induction n as [|n IH]; intros m a b bound; [apply le_0_r in bound; subst; rewrite !bits_0; auto
    |].
  destruct m; cbn [testbit]; [apply odd_bitwise | rewrite div2_bitwise; auto using div2_decr].
Qed.

Lemma testbit_bitwise_2 (op : bool -> bool -> bool) :
  op false false = false -> forall n m a b : nat, a <= n -> b <= n -> testbit (bitwise op n a b) m =
  op (testbit a m) (testbit b m).
Proof.
  intros zero n.
  induction n as [|n IH]; intros m a b first second; [apply le_0_r in first, second; subst; rewrite !bits_0; auto |].
  destruct m; cbn [testbit]; [apply odd_bitwise | rewrite div2_bitwise; auto using div2_decr].
Qed.

Lemma land_spec (a b n : nat) : testbit (land a b) n = (testbit a n && testbit b n)%bool.
Proof. apply (testbit_bitwise_1 andb); trivial. Qed.

Lemma ldiff_spec (a b n : nat) : testbit (ldiff a b) n = (testbit a n && negb (testbit b n))%bool.
Proof. apply (testbit_bitwise_1 (fun x y => andb x (negb y))); trivial. Qed.

Lemma lor_spec (a b n : nat) : testbit (lor a b) n = (testbit a n || testbit b n)%bool.
Proof. apply (testbit_bitwise_2 orb); [reflexivity | apply le_max_l | apply le_max_r]. Qed.

Lemma lxor_spec (a b n : nat) : testbit (lxor a b) n = xorb (testbit a n) (testbit b n).
Proof. apply (testbit_bitwise_2 xorb); [reflexivity | apply le_max_l | apply le_max_r]. Qed.

Lemma ones_equiv (n : nat) : ones n = pred (2 ^ n).
Proof. exact (f_equal pred (shiftl_1_l n)). Qed.

Lemma ones_add (n m : nat) : ones (m + n) = 2 ^ m * ones n + ones m.
Proof. rewrite !ones_equiv, pow_add_r. power n. power m. destruct (2 ^ n); [| cbn [pred]]; lia. Qed.

Lemma ones_div_pow2 (n m : nat) : m <= n -> ones n / 2 ^ m = ones (n - m).
Proof.
  intros below.
  apply (Private_divide_by (ones n) (2 ^ m) (ones (n - m)) (ones m)); [rewrite ones_equiv; power m;
    lia | rewrite <- ones_add; f_equal; lia].
Qed.

Lemma ones_mod_pow2 (n m : nat) : m <= n -> ones n mod 2 ^ m = ones m.
Proof.
  intros below.
  apply (Private_divide_by (ones n) (2 ^ m) (ones (n - m)) (ones m)); [rewrite ones_equiv; power m;
    lia | rewrite <- ones_add; f_equal; lia].
Qed.

Lemma ones_spec_high (n m : nat) : n <= m -> testbit (ones n) m = false.
Proof.
  intros high. power n. pose proof (pow_le_mono_r 2 n m). pose proof (ones_equiv n).
  apply testbit_unique with (ones n) 0; cbn [b2n]; lia.
Qed.

Lemma ones_spec_low (n m : nat) : m < n -> testbit (ones n) m = true.
Proof.
  intros low. change m with (0 + m). rewrite <- div_pow2_bits, ones_div_pow2 by lia.
  replace (n - m) with (1 + (n - S m)) by lia. rewrite ones_add. apply testbit_odd_0.
Qed.

Lemma ones_spec_iff (n m : nat) : testbit (ones n) m = true <-> m < n.
Proof.
  split; [| apply ones_spec_low].
  destruct (le_gt_cases n m); [rewrite ones_spec_high; trivial; discriminate | trivial].
Qed.

(** Reads each bit of a compound off the bits of its operands. *)
Local Ltac read_bits :=
  unfold lnot, setbit, clearbit;
  repeat first [rewrite land_spec | rewrite lor_spec | rewrite lxor_spec | rewrite ldiff_spec];
  rewrite ?bits_0.

Local Ltac try_bits :=
  repeat match goal with |- context [testbit ?a ?n] => destruct (testbit a n) end; simpl; congruence.

Local Ltac bit_by_bit := apply bits_inj; intro; read_bits; try_bits.

(** The same, with one case for the positions below [n] and one for the others. *)
Local Ltac bit_by_bit_around n :=
  let i := fresh in
  apply bits_inj; intros i; read_bits; destruct (le_gt_cases n i);
  [ rewrite ?(ones_spec_high n i), ?(mod_pow2_bits_high _ n i), ?(shiftl_spec_high' _ n i) by assumption;
    repeat match goal with small : log2 ?a < n |- _ => rewrite (bits_above_log2 a i) by lia end
  | rewrite ?(ones_spec_low n i), ?(mod_pow2_bits_low _ n i), ?(shiftl_spec_low _ n i) by assumption ];
  read_bits; rewrite ?shiftr_specif, ?sub_add by assumption; try_bits.

Lemma land_0_r (a : nat) : land a 0 = 0.
Proof. bit_by_bit. Qed.

Lemma land_comm (a b : nat) : land a b = land b a.
Proof. bit_by_bit. Qed.

Lemma land_assoc (a b c : nat) : land a (land b c) = land (land a b) c.
Proof. bit_by_bit. Qed.

Lemma land_diag (a : nat) : land a a = a.
Proof. bit_by_bit. Qed.

Lemma land_ldiff (a b : nat) : land (ldiff a b) b = 0.
Proof. bit_by_bit. Qed.

Lemma land_lor_distr_l (a b c : nat) : land (lor a b) c = lor (land a c) (land b c).
Proof. bit_by_bit. Qed.

Lemma land_lor_distr_r (a b c : nat) : land a (lor b c) = lor (land a b) (land a c).
Proof. bit_by_bit. Qed.

Lemma lor_0_l (a : nat) : lor 0 a = a.
Proof. bit_by_bit. Qed.

Lemma lor_0_r (a : nat) : lor a 0 = a.
Proof. bit_by_bit. Qed.

Lemma lor_comm (a b : nat) : lor a b = lor b a.
Proof. bit_by_bit. Qed.

Lemma lor_assoc (a b c : nat) : lor a (lor b c) = lor (lor a b) c.
Proof. bit_by_bit. Qed.

Lemma lor_diag (a : nat) : lor a a = a.
Proof. bit_by_bit. Qed.

Lemma lor_land_distr_l (a b c : nat) : lor (land a b) c = land (lor a c) (lor b c).
Proof. bit_by_bit. Qed.

Lemma lor_land_distr_r (a b c : nat) : lor a (land b c) = land (lor a b) (lor a c).
Proof. bit_by_bit. Qed.

Lemma lor_ldiff_and (a b : nat) : lor (ldiff a b) (land a b) = a.
Proof. bit_by_bit. Qed.

Lemma lxor_0_l (a : nat) : lxor 0 a = a.
Proof. bit_by_bit. Qed.

Lemma lxor_0_r (a : nat) : lxor a 0 = a.
Proof. bit_by_bit. Qed.

Lemma lxor_comm (a b : nat) : lxor a b = lxor b a.
Proof. bit_by_bit. Qed.

Lemma lxor_assoc (a b c : nat) : lxor (lxor a b) c = lxor a (lxor b c).
Proof. bit_by_bit. Qed.

Lemma lxor_nilpotent (a : nat) : lxor a a = 0.
Proof. bit_by_bit. Qed.

Lemma ldiff_0_r (a : nat) : ldiff a 0 = a.
Proof. bit_by_bit. Qed.

Lemma ldiff_diag (a : nat) : ldiff a a = 0.
Proof. bit_by_bit. Qed.

Lemma ldiff_ldiff_l (a b c : nat) : ldiff (ldiff a b) c = ldiff a (lor b c).
Proof. bit_by_bit. Qed.

Lemma lnot_0_l (n : nat) : lnot 0 n = ones n.
Proof. bit_by_bit. Qed.

Lemma lnot_involutive (a n : nat) : lnot (lnot a n) n = a.
Proof. bit_by_bit. Qed.

Lemma lnot_ones (n : nat) : lnot (ones n) n = 0.
Proof. bit_by_bit. Qed.

Lemma lnot_lxor_l (a b n : nat) : lnot (lxor a b) n = lxor (lnot a n) b.
Proof. bit_by_bit. Qed.

Lemma lnot_lxor_r (a b n : nat) : lnot (lxor a b) n = lxor a (lnot b n).
Proof. bit_by_bit. Qed.

Lemma lxor_lnot_lnot (a b n : nat) : lxor (lnot a n) (lnot b n) = lxor a b.
Proof. bit_by_bit. Qed.

Lemma land_lnot_diag (a n : nat) : land a (lnot a n) = ldiff a (ones n).
Proof. bit_by_bit. Qed.

Lemma lor_lnot_diag (a n : nat) : lor a (lnot a n) = lor a (ones n).
Proof. bit_by_bit. Qed.

Lemma land_ones (a n : nat) : land a (ones n) = a mod 2 ^ n.
Proof. intros. bit_by_bit_around n. Qed.

Lemma land_ones_low (a n : nat) : log2 a < n -> land a (ones n) = a.
Proof. intros. bit_by_bit_around n. Qed.

Lemma lor_ones_low (a n : nat) : log2 a < n -> lor a (ones n) = ones n.
Proof. intros. bit_by_bit_around n. Qed.

Lemma ldiff_ones_r (a n : nat) : ldiff a (ones n) = shiftl (shiftr a n) n.
Proof. intros. bit_by_bit_around n. Qed.

Lemma ldiff_ones_r_low (a n : nat) : log2 a < n -> ldiff a (ones n) = 0.
Proof. intros. bit_by_bit_around n. Qed.

Lemma ldiff_ones_l_low (a n : nat) : log2 a < n -> ldiff (ones n) a = lnot a n.
Proof. intros. bit_by_bit_around n. Qed.

Lemma ldiff_land_low (a b n : nat) : log2 a < n -> ldiff a b = land a (lnot b n).
Proof. intros. bit_by_bit_around n. Qed.

Lemma land_lnot_diag_low (a n : nat) : log2 a < n -> land a (lnot a n) = 0.
Proof. intros. bit_by_bit_around n. Qed.

Lemma lor_lnot_diag_low (a n : nat) : log2 a < n -> lor a (lnot a n) = ones n.
Proof. intros. bit_by_bit_around n. Qed.

Lemma lnot_land_low (a b n : nat) :
  log2 a < n -> log2 b < n -> lnot (land a b) n = lor (lnot a n) (lnot b n).
Proof. intros. bit_by_bit_around n. Qed.

Lemma lnot_lor_low (a b n : nat) :
  log2 a < n -> log2 b < n -> lnot (lor a b) n = land (lnot a n) (lnot b n).
Proof. intros. bit_by_bit_around n. Qed.

Lemma lnot_ldiff_low (a b n : nat) :
  log2 a < n -> log2 b < n -> lnot (ldiff a b) n = lor (lnot a n) b.
Proof. intros. bit_by_bit_around n. Qed.

Lemma shiftl_land (a b n : nat) : shiftl (land a b) n = land (shiftl a n) (shiftl b n).
Proof. intros. bit_by_bit_around n. Qed.

Lemma shiftl_lor (a b n : nat) : shiftl (lor a b) n = lor (shiftl a n) (shiftl b n).
Proof. intros. bit_by_bit_around n. Qed.

Lemma shiftl_lxor (a b n : nat) : shiftl (lxor a b) n = lxor (shiftl a n) (shiftl b n).
Proof. intros. bit_by_bit_around n. Qed.

Lemma shiftl_ldiff (a b n : nat) : shiftl (ldiff a b) n = ldiff (shiftl a n) (shiftl b n).
Proof. intros. bit_by_bit_around n. Qed.

Lemma shiftr_land (a b n : nat) : shiftr (land a b) n = land (shiftr a n) (shiftr b n).
Proof. apply bits_inj. intros i. read_bits. rewrite !shiftr_specif. read_bits. reflexivity. Qed.

Lemma shiftr_lor (a b n : nat) : shiftr (lor a b) n = lor (shiftr a n) (shiftr b n).
Proof. apply bits_inj. intros i. read_bits. rewrite !shiftr_specif. read_bits. reflexivity. Qed.

Lemma shiftr_lxor (a b n : nat) : shiftr (lxor a b) n = lxor (shiftr a n) (shiftr b n).
Proof. apply bits_inj. intros i. read_bits. rewrite !shiftr_specif. read_bits. reflexivity. Qed.

Lemma shiftr_ldiff (a b n : nat) : shiftr (ldiff a b) n = ldiff (shiftr a n) (shiftr b n).
Proof. apply bits_inj. intros i. read_bits. rewrite !shiftr_specif. read_bits. reflexivity. Qed.

Lemma lxor_eq (a a' : nat) : lxor a a' = 0 -> a = a'.
Proof.
  intros zero. apply bits_inj. intros i. generalize (f_equal (fun x => testbit x i) zero).
  cbv beta. read_bits. try_bits.
Qed.

Lemma lor_eq_0_l (a b : nat) : lor a b = 0 -> a = 0.
Proof.
  intros zero. apply bits_inj. intros i. generalize (f_equal (fun x => testbit x i) zero).
  cbv beta. read_bits. try_bits.
Qed.

Lemma lxor_lor (a b : nat) : land a b = 0 -> lxor a b = lor a b.
Proof.
  intros zero. apply bits_inj. intros i. generalize (f_equal (fun x => testbit x i) zero).
  cbv beta. read_bits. try_bits.
Qed.

Lemma lxor_eq_0_iff (a a' : nat) : lxor a a' = 0 <-> a = a'.
Proof. split; [apply lxor_eq | intros ->; apply lxor_nilpotent]. Qed.

Lemma lor_eq_0_iff (a b : nat) : lor a b = 0 <-> a = 0 /\ b = 0.
Proof.
  split; [| intros [-> ->]; reflexivity]. intros zero.
  split; [| rewrite lor_comm in zero]; exact (lor_eq_0_l _ _ zero).
Qed.

Lemma lnot_spec_low (a n m : nat) : m < n -> testbit (lnot a n) m = negb (testbit a m).
Proof. intros low. read_bits. rewrite ones_spec_low by exact low. try_bits. Qed.

Lemma lnot_spec_high (a n m : nat) : n <= m -> testbit (lnot a n) m = testbit a m.
Proof. intros high. read_bits. rewrite ones_spec_high by exact high. try_bits. Qed.

Lemma setbit_spec' (a n : nat) : setbit a n = lor a (2 ^ n).
Proof. rewrite <- shiftl_1_l. reflexivity. Qed.

Lemma clearbit_spec' (a n : nat) : clearbit a n = ldiff a (2 ^ n).
Proof. rewrite <- shiftl_1_l. reflexivity. Qed.

Lemma setbit_eqb (a n m : nat) : testbit (setbit a n) m = ((n =? m) || testbit a m)%bool.
Proof. read_bits. rewrite shiftl_1_l, pow2_bits_eqb. destruct (n =? m); try_bits. Qed.

Lemma clearbit_eqb (a n m : nat) : testbit (clearbit a n) m = (testbit a m && negb (n =? m))%bool.
Proof. read_bits. rewrite shiftl_1_l, pow2_bits_eqb. destruct (n =? m); try_bits. Qed.

Lemma setbit_iff (a n m : nat) : testbit (setbit a n) m = true <-> n = m \/ testbit a m = true.
Proof. rewrite setbit_eqb. destruct (eqb_spec n m); simpl; intuition congruence. Qed.

Lemma setbit_neq (a n m : nat) : n <> m -> testbit (setbit a n) m = testbit a m.
Proof. rewrite setbit_eqb. destruct (eqb_spec n m); simpl; intuition congruence. Qed.

Lemma clearbit_iff (a n m : nat) : testbit (clearbit a n) m = true <-> testbit a m = true /\ n <> m.
Proof.
  rewrite clearbit_eqb. destruct (eqb_spec n m), (testbit a m); simpl; intuition congruence.
Qed.

Lemma clearbit_neq (a n m : nat) : n <> m -> testbit (clearbit a n) m = testbit a m.
Proof.
  rewrite clearbit_eqb. destruct (eqb_spec n m), (testbit a m); simpl; intuition congruence.
Qed.

Lemma setbit_eq (a n : nat) : testbit (setbit a n) n = true.
Proof. apply setbit_iff. auto. Qed.

Lemma clearbit_eq (a n : nat) : testbit (clearbit a n) n = false.
Proof. rewrite clearbit_eqb, eqb_refl. try_bits. Qed.

Local Lemma Private_highest_bit (a n : nat) :
  (forall m, n < m -> testbit a m = false) -> log2 a <= n.
Proof.
  intros clear. destruct (le_gt_cases (log2 a) n) as [| high]; [assumption |].
  pose proof (clear _ high) as top. rewrite bit_log2 in top; [discriminate |].
  intros ->. inversion high.
Qed.

Lemma log2_land (a b : nat) : log2 (land a b) <= min (log2 a) (log2 b).
Proof.
  apply min_glb; apply Private_highest_bit; intros m high; read_bits; rewrite (bits_above_log2 _ m high); try_bits.
Qed.

Lemma log2_lxor (a b : nat) : log2 (lxor a b) <= max (log2 a) (log2 b).
Proof.
  apply Private_highest_bit. intros m high. read_bits. rewrite !bits_above_log2 by lia.
  reflexivity.
Qed.

Lemma log2_lor (a b : nat) : log2 (lor a b) = max (log2 a) (log2 b).
Proof.
  apply le_antisymm; [apply Private_highest_bit; intros m high; read_bits; rewrite !bits_above_log2
    by lia; reflexivity |].
  apply max_lub; apply Private_highest_bit; intros m high; generalize (bits_above_log2 _ m high);
    read_bits; try_bits.
Qed.

(** * Addition, bit by bit *)

Lemma add_bit0 (a b : nat) : testbit (a + b) 0 = xorb (testbit a 0) (testbit b 0).
Proof. apply odd_add. Qed.

Lemma add3_bit0 (a b c : nat) :
  testbit (a + b + c) 0 = xorb (xorb (testbit a 0) (testbit b 0)) (testbit c 0).
Proof. rewrite !add_bit0. reflexivity. Qed.

Lemma add3_bits_div2 (a0 b0 c0 : bool) :
  (b2n a0 + b2n b0 + b2n c0) / 2 = b2n (a0 && b0 || c0 && (a0 || b0)).
Proof. destruct a0, b0, c0; reflexivity. Qed.

Lemma add_carry_div2 (a b : nat) (c0 : bool) :
  (a + b + b2n c0) / 2 = a / 2 + b / 2 + b2n (testbit a 0 && testbit b 0 || c0 && (testbit a 0 || testbit b 0)).
Proof.
  rewrite <- add3_bits_div2, <- !div2_div, !bit0_odd, !(div2_div (_ + _)), <- div_add_l by discriminate.
  f_equal. pose proof (div2_odd a). pose proof (div2_odd b). lia.
Qed.

Lemma add_bit1 (a b : nat) :
  testbit (a + b) 1 = xorb (xorb (testbit a 1) (testbit b 1)) (testbit a 0 && testbit b 0).
Proof.
  rewrite <- !div2_bits. replace (a + b) with (a + b + b2n false) by apply add_0_r.
  rewrite add_carry_div2, add3_bit0, b2n_bit0. try_bits.
Qed.

Lemma add_nocarry_lxor (a b : nat) : land a b = 0 -> a + b = lxor a b.
Proof.
  intros disjoint. apply bits_inj. intros i. revert a b disjoint.
  induction i as [|i IH]; intros a b disjoint; [rewrite lxor_spec; apply add_bit0 |].
  rewrite lxor_spec, <- !div2_bits, <- lxor_spec, <- IH.
  - replace (a + b) with (a + b + b2n false) by apply add_0_r.
    rewrite add_carry_div2, <- land_spec, disjoint. f_equal. apply add_0_r.
  - rewrite <- !div2_div, !div2_spec, <- shiftr_land, disjoint. reflexivity.
Qed.

Local Lemma Private_split_by (a b : nat) : ldiff b a = 0 -> ldiff a b + b = a.
Proof.
  intros inside. rewrite add_nocarry_lxor by apply land_ldiff. apply bits_inj. intros i.
  generalize (f_equal (fun x => testbit x i) inside). cbv beta. read_bits. try_bits.
Qed.

Lemma sub_nocarry_ldiff (a b : nat) : ldiff b a = 0 -> a - b = ldiff a b.
Proof. pose proof (Private_split_by a b). lia. Qed.

Lemma ldiff_le (a b : nat) : ldiff a b = 0 -> a <= b.
Proof. pose proof (Private_split_by b a). lia. Qed.

Lemma add_lnot_diag_low (a n : nat) : log2 a < n -> a + lnot a n = ones n.
Proof. intros small. rewrite add_nocarry_lxor by (apply land_lnot_diag_low, small). bit_by_bit. Qed.

Lemma lnot_sub_low (a n : nat) : log2 a < n -> lnot a n = ones n - a.
Proof. pose proof (add_lnot_diag_low a n). lia. Qed.

Lemma add_nocarry_lt_pow2 (a b n : nat) : land a b = 0 -> a < 2 ^ n -> b < 2 ^ n -> a + b < 2 ^ n.
Proof.
  intros disjoint. pose proof (log2_lxor a b). pose proof (log2_lt_pow2 a n).
  pose proof (log2_lt_pow2 b n). pose proof (log2_lt_pow2 (a + b) n). pose proof (log2_nonpos a).
  pose proof (log2_nonpos b). rewrite <- (add_nocarry_lxor a b disjoint) in *. lia.
Qed.

Lemma add_nocarry_mod_lt_pow2 (a b n : nat) : land a b = 0 -> a mod 2 ^ n + b mod 2 ^ n < 2 ^ n.
Proof.
  intros disjoint. power n. apply add_nocarry_lt_pow2; try (apply mod_upper_bound; lia).
  rewrite <- !land_ones. apply bits_inj. intros i.
  generalize (f_equal (fun x => testbit x i) disjoint). cbv beta. read_bits. try_bits.
Qed.

(** * Induction principles

    Their premise [Proper] holds of every predicate, since the equality is Leibniz's. *)

Lemma induction (A : nat -> Prop) :
  Proper (eq ==> iff) A -> A 0 -> (forall n : nat, A n -> A (S n)) ->
  forall n : nat, A n.
Proof. intros _ zero step n. induction n; [exact zero | apply step; assumption]. Qed.

Lemma bi_induction (A : nat -> Prop) :
  Proper (eq ==> iff) A -> A 0 -> (forall n : nat, A n <-> A (S n)) ->
  forall n : nat, A n.
Proof. intros _ zero step n. induction n as [|n IH]; [exact zero | exact (proj1 (step n) IH)]. Qed.

Lemma case_analysis (A : nat -> Prop) :
  Proper (eq ==> iff) A -> A 0 -> (forall n : nat, A (S n)) -> forall n : nat, A n.
Proof. intros _ zero step [|n]; auto. Qed.

Lemma central_induction (A : nat -> Prop) :
  Proper (eq ==> iff) A -> forall z : nat, A z -> (forall n : nat, A n <-> A (S n)) -> forall n : nat, A n.
Proof.
  intros proper z holds step. apply (bi_induction A proper); [| exact step].
  induction z as [|z IH]; [exact holds | exact (IH (proj2 (step z) holds))].
Qed.

Lemma pair_induction (A : nat -> Prop) :
  Proper (eq ==> iff) A -> A 0 -> A 1 -> (forall n : nat, A n -> A (S n) -> A (S (S n))) -> forall n : nat, A n.
Proof.
  intros _ zero one step n.
  assert (both : A n /\ A (S n)); [induction n; intuition auto | apply both].
Qed.

Lemma right_induction (A : nat -> Prop) :
  Proper (eq ==> iff) A -> forall z : nat, A z -> (forall n : nat, z <= n -> A n -> A (S n)) -> forall n : nat,
  z <= n -> A n.
Proof. intros _ z start step n above. induction above; auto. Qed.

Lemma le_ind (A : nat -> Prop) :
  Proper (eq ==> iff) A -> forall n : nat, A n -> (forall m : nat, n <= m -> A m -> A (S m)) -> forall m : nat,
  n <= m -> A m.
Proof. intros _ z start step n above. induction above; auto. Qed.

Lemma lt_ind (A : nat -> Prop) :
  Proper (eq ==> iff) A -> forall n : nat, A (S n) -> (forall m : nat, n < m -> A m -> A (S m)) -> forall m : nat,
  n < m -> A m.
Proof. intros _ z start step n above. induction above; auto. Qed.

Lemma left_induction (A : nat -> Prop) :
  Proper (eq ==> iff) A -> forall z : nat, A z -> (forall n : nat, n < z -> A (S n) -> A n) -> forall n : nat,
  n <= z -> A n.
Proof. intros _ z start step n below. induction below; auto. Qed.

Lemma right_induction' (A : nat -> Prop) :
  Proper (eq ==> iff) A -> forall z : nat, (forall n : nat, n <= z -> A n) ->
  (forall n : nat, z <= n -> A n -> A (S n)) -> forall n : nat, A n.
Proof.
  intros proper z low step n.
  destruct (le_ge_cases n z); [| apply (right_induction A proper z)]; auto.
Qed.

Lemma left_induction' (A : nat -> Prop) :
  Proper (eq ==> iff) A -> forall z : nat, (forall n : nat, z <= n -> A n) ->
  (forall n : nat, n < z -> A (S n) -> A n) -> forall n : nat, A n.
Proof.
  intros proper z high step n.
  destruct (le_ge_cases n z); [apply (left_induction A proper z) |]; auto.
Qed.

Lemma order_induction (A : nat -> Prop) :
  Proper (eq ==> iff) A -> forall z : nat, A z -> (forall n : nat, z <= n -> A n -> A (S n)) ->
  (forall n : nat, n < z -> A (S n) -> A n) -> forall n : nat, A n.
Proof.
  intros proper z start up down n.
  destruct (le_ge_cases n z); [apply (left_induction A proper z) | apply (right_induction A proper z)]; auto.
Qed.

Lemma order_induction' (A : nat -> Prop) :
  Proper (eq ==> iff) A -> forall z : nat, A z -> (forall n : nat, z <= n -> A n -> A (S n)) ->
  (forall n : nat, n <= z -> A n -> A (pred n)) -> forall n : nat, A n.
Proof.
  intros proper z start up down. apply (order_induction A proper z start up). intros n.
  exact (down (S n)).
Qed.

Lemma order_induction_0 (A : nat -> Prop) :
  Proper (eq ==> iff) A -> A 0 -> (forall n : nat, 0 <= n -> A n -> A (S n)) ->
  (forall n : nat, n < 0 -> A (S n) -> A n) -> forall n : nat, A n.
Proof. intros proper. exact (order_induction A proper 0). Qed.

Lemma order_induction'_0 (A : nat -> Prop) :
  Proper (eq ==> iff) A -> A 0 -> (forall n : nat, 0 <= n -> A n -> A (S n)) ->
  (forall n : nat, n <= 0 -> A n -> A (pred n)) -> forall n : nat, A n.
Proof. intros proper. exact (order_induction' A proper 0). Qed.

Lemma strong_right_induction (A : nat -> Prop) :
  Proper (eq ==> iff) A -> forall z : nat,
  (forall n : nat, z <= n -> (fun n0 : nat => forall m : nat, z <= m -> m < n0 -> A m) n -> A n) -> forall n : nat,
  z <= n -> A n.
Proof. intros _ z step n. induction (lt_wf_0 n) as [n _ IH]. intros above. apply step; auto. Qed.

Lemma strong_left_induction (A : nat -> Prop) :
  Proper (eq ==> iff) A -> forall z : nat,
  (forall n : nat, n <= z -> (fun n0 : nat => forall m : nat, m <= z -> n0 <= m -> A m) (S n) -> A n) ->
  forall n : nat, n <= z -> A n.
Proof. intros _ z step n. induction (gt_wf z n) as [n _ IH]. intros below. apply step; auto. Qed.

Lemma strong_right_induction' (A : nat -> Prop) :
  Proper (eq ==> iff) A -> forall z : nat, (forall n : nat, n <= z -> A n) ->
  (forall n : nat, z <= n -> (fun n0 : nat => forall m : nat, z <= m -> m < n0 -> A m) n -> A n) -> forall n : nat,
  A n.
Proof.
  intros proper z low step n.
  destruct (le_ge_cases n z); [| apply (strong_right_induction A proper z)]; auto.
Qed.

Lemma strong_left_induction' (A : nat -> Prop) :
  Proper (eq ==> iff) A -> forall z : nat, (forall n : nat, z <= n -> A n) ->
  (forall n : nat, n <= z -> (fun n0 : nat => forall m : nat, m <= z -> n0 <= m -> A m) (S n) -> A n) ->
  forall n : nat, A n.
Proof.
  intros proper z high step n.
  destruct (le_ge_cases n z); [apply (strong_left_induction A proper z) |]; auto.
Qed.

Lemma rs_rs' (A : nat -> Prop) :
  Proper (eq ==> iff) A -> forall z : nat, A z -> (forall n : nat, z <= n -> A n -> A (S n)) -> forall n : nat,
  z <= n -> (fun n0 : nat => forall m : nat, z <= m -> m < n0 -> A m) n -> A n.
Proof.
  intros proper z start step n above _. exact (right_induction A proper z start step n above).
Qed.

Lemma ls_ls' (A : nat -> Prop) :
  Proper (eq ==> iff) A -> forall z : nat, A z -> (forall n : nat, n < z -> A (S n) -> A n) -> forall n : nat,
  n <= z -> (fun n0 : nat => forall m : nat, m <= z -> n0 <= m -> A m) (S n) -> A n.
Proof.
  intros proper z start step n below _. exact (left_induction A proper z start step n below).
Qed.

Lemma rs'_rs'' (A : nat -> Prop) :
  Proper (eq ==> iff) A -> forall z : nat,
  (forall n : nat, z <= n -> (fun n0 : nat => forall m : nat, z <= m -> m < n0 -> A m) n -> A n) -> forall n : nat,
  (fun n0 : nat => forall m : nat, z <= m -> m < n0 -> A m) n <->
  (fun n0 : nat => forall m : nat, z <= m -> m < n0 -> A m) (S n).
Proof.
  intros proper z step n.
  split; intros _ m above _; exact (strong_right_induction A proper z step m above).
Qed.

Lemma ls'_ls'' (A : nat -> Prop) :
  Proper (eq ==> iff) A -> forall z : nat,
  (forall n : nat, n <= z -> (fun n0 : nat => forall m : nat, m <= z -> n0 <= m -> A m) (S n) -> A n) ->
  forall n : nat, (fun n0 : nat => forall m : nat, m <= z -> n0 <= m -> A m) n <->
  (fun n0 : nat => forall m : nat, m <= z -> n0 <= m -> A m) (S n).
Proof.
  intros proper z step n.
  split; intros _ m below _; exact (strong_left_induction A proper z step m below).
Qed.

Lemma double_induction (R : nat -> nat -> Prop) :
  Proper (eq ==> eq ==> iff) R -> (forall m : nat, R 0 m) -> (forall n : nat, R (S n) 0) ->
  (forall n m : nat, R n m -> R (S n) (S m)) -> forall n m : nat, R n m.
Proof. intros _ first second step n. induction n; intros [|m]; auto. Qed.

Lemma two_dim_induction (R : nat -> nat -> Prop) :
  Proper (eq ==> eq ==> iff) R -> R 0 0 -> (forall n m : nat, R n m -> R n (S m)) ->
  (forall n : nat, (forall m : nat, R n m) -> R (S n) 0) -> forall n m : nat, R n m.
Proof. intros _ zero across down n. induction n; intros m; induction m; auto. Qed.

Lemma le_ind_rel (R : relation nat) :
  Proper (eq ==> eq ==> iff) R -> (forall m : nat, R 0 m) -> (forall n m : nat, n <= m -> R n m -> R (S n) (S m)) ->
  forall n m : nat, n <= m -> R n m.
Proof.
  intros _ zero step n. induction n as [|n IH]; intros [|m] below; auto; [lia |].
  apply step; [| apply IH]; lia.
Qed.

Lemma lt_ind_rel (R : relation nat) :
  Proper (eq ==> eq ==> iff) R -> (forall m : nat, R 0 (S m)) ->
  (forall n m : nat, n < m -> R n m -> R (S n) (S m)) -> forall n m : nat, n < m -> R n m.
Proof.
  intros _ zero step n. induction n as [|n IH]; intros [|m] below; auto; try lia.
  apply step; [| apply IH]; lia.
Qed.

Lemma recursion_succ {A : Type} (Aeq : relation A) (a : A) (f : nat -> A -> A) :
  Aeq a a -> Proper (eq ==> Aeq ==> Aeq) f -> forall n : nat, Aeq (recursion a f (S n)) (f n (recursion a f n)).
Proof.
  intros start proper n. apply proper; [reflexivity |].
  induction n; [exact start | apply proper; trivial].
Qed.

Lemma recursion_wd {A : Type} (Aeq : relation A) :
  Proper (Aeq ==> (eq ==> Aeq ==> Aeq) ==> eq ==> Aeq) recursion.
Proof. intros a a' start f f' step n n' <-. induction n; [exact start | apply step; trivial]. Qed.

Scheme Odd_alt_Even_alt_ind := Minimality for Odd_alt Sort Prop
with Even_alt_Odd_alt_ind := Minimality for Even_alt Sort Prop.

(** * Functions as morphisms *)

Local Ltac by_substitution := repeat intro; subst; reflexivity.

Lemma Rgt_wd : forall z : nat, Proper (eq ==> eq ==> iff) (fun n m : nat => m < n <= z). Proof. by_substitution. Qed.
Lemma Rlt_wd : forall z : nat, Proper (eq ==> eq ==> iff) (fun n m : nat => z <= n < m). Proof. by_substitution. Qed.
Lemma lt_compat : Proper (eq ==> eq ==> iff) lt. Proof. by_substitution. Qed.

#[global] Instance Bezout_wd : Proper (eq ==> eq ==> eq ==> iff) Nat.Bezout. Proof. by_substitution. Qed.
#[global] Instance Even_wd : Proper (eq ==> iff) Nat.Even. Proof. by_substitution. Qed.
#[global] Instance Odd_wd : Proper (eq ==> iff) Nat.Odd. Proof. by_substitution. Qed.
#[global] Instance Proper_instance_0 : Proper (eq ==> eq ==> iff) le. Proof. by_substitution. Qed.
#[global] Instance add_wd : Proper (eq ==> eq ==> eq) Init.Nat.add. Proof. by_substitution. Qed.
#[global] Instance b2n_proper : Proper (eq ==> eq) Nat.b2n. Proof. by_substitution. Qed.
#[global] Instance clearbit_wd : Proper (eq ==> eq ==> eq) Nat.clearbit. Proof. by_substitution. Qed.
#[global] Instance div2_wd : Proper (eq ==> eq) Nat.div2. Proof. by_substitution. Qed.
#[global] Instance div_wd : Proper (eq ==> eq ==> eq) Nat.div. Proof. by_substitution. Qed.
#[global] Instance divide_wd : Proper (eq ==> eq ==> iff) Nat.divide. Proof. by_substitution. Qed.
#[global] Instance eqb_compat : Proper (eq ==> eq ==> eq) Nat.eqb. Proof. by_substitution. Qed.
#[global] Instance even_wd : Proper (eq ==> eq) Nat.even. Proof. by_substitution. Qed.
#[global] Instance gcd_wd : Proper (eq ==> eq ==> eq) Nat.gcd. Proof. by_substitution. Qed.
#[global] Instance land_wd : Proper (eq ==> eq ==> eq) Nat.land. Proof. by_substitution. Qed.
#[global] Instance lcm_wd : Proper (eq ==> eq ==> eq) Nat.lcm. Proof. by_substitution. Qed.
#[global] Instance ldiff_wd : Proper (eq ==> eq ==> eq) Nat.ldiff. Proof. by_substitution. Qed.
#[global] Instance le_alt_wd : Proper (eq ==> eq ==> iff) Nat.le_alt. Proof. by_substitution. Qed.
#[global] Instance le_wd : Proper (eq ==> eq ==> iff) le. Proof. by_substitution. Qed.
#[global] Instance lnot_wd : Proper (eq ==> eq ==> eq) Nat.lnot. Proof. by_substitution. Qed.
#[global] Instance log2_up_wd : Proper (eq ==> eq) Nat.log2_up. Proof. by_substitution. Qed.
#[global] Instance log2_wd : Proper (eq ==> eq) Nat.log2. Proof. by_substitution. Qed.
#[global] Instance lor_wd : Proper (eq ==> eq ==> eq) Nat.lor. Proof. by_substitution. Qed.
#[global] Instance lt_alt_wd : Proper (eq ==> eq ==> iff) Nat.lt_alt. Proof. by_substitution. Qed.
#[global] Instance lt_wd : Proper (eq ==> eq ==> iff) lt. Proof. by_substitution. Qed.
#[global] Instance lxor_wd : Proper (eq ==> eq ==> eq) Nat.lxor. Proof. by_substitution. Qed.
#[global] Instance max_compat : Proper (eq ==> eq ==> eq) Nat.max. Proof. by_substitution. Qed.
#[global] Instance min_compat : Proper (eq ==> eq ==> eq) Nat.min. Proof. by_substitution. Qed.
#[global] Instance mod_wd : Proper (eq ==> eq ==> eq) Nat.modulo. Proof. by_substitution. Qed.
#[global] Instance mul_wd : Proper (eq ==> eq ==> eq) Init.Nat.mul. Proof. by_substitution. Qed.
#[global] Instance odd_wd : Proper (eq ==> eq) Nat.odd. Proof. by_substitution. Qed.
#[global] Instance ones_wd : Proper (eq ==> eq) Nat.ones. Proof. by_substitution. Qed.
#[global] Instance pow_wd : Proper (eq ==> eq ==> eq) Nat.pow. Proof. by_substitution. Qed.
#[global] Instance pred_wd : Proper (eq ==> eq) Nat.pred. Proof. by_substitution. Qed.
#[global] Instance setbit_wd : Proper (eq ==> eq ==> eq) Nat.setbit. Proof. by_substitution. Qed.
#[global] Instance shiftl_wd : Proper (eq ==> eq ==> eq) Nat.shiftl. Proof. by_substitution. Qed.
#[global] Instance shiftr_wd : Proper (eq ==> eq ==> eq) Nat.shiftr. Proof. by_substitution. Qed.
#[global] Instance sqrt_up_wd : Proper (eq ==> eq) Nat.sqrt_up. Proof. by_substitution. Qed.
#[global] Instance sub_wd : Proper (eq ==> eq ==> eq) Init.Nat.sub. Proof. by_substitution. Qed.
#[global] Instance succ_wd : Proper (eq ==> eq) S. Proof. by_substitution. Qed.
#[global] Instance testbit_eqf : Proper (eq ==> Nat.eqf) Nat.testbit. Proof. by_substitution. Qed.
#[global] Instance testbit_wd : Proper (eq ==> eq ==> eq) Nat.testbit. Proof. by_substitution. Qed.

Lemma eq_equiv : Equivalence (@Logic.eq nat).
Proof. split; red; congruence. Defined.

#[global] Instance eqf_equiv : Equivalence eqf.
Proof. split; red; unfold eqf; congruence. Qed.

Lemma divide_reflexive : Reflexive divide.
Proof. exact divide_refl. Defined.

Lemma divide_transitive : Transitive divide.
Proof. exact divide_trans. Defined.

#[global] Existing Instance divide_reflexive | 5.
#[global] Existing Instance divide_transitive | 5.

#[global] Instance le_partialorder : @PartialOrder nat eq eq_equiv le le_preorder.
Proof. intros x y. change (x = y <-> x <= y /\ y <= x). lia. Qed.

(** * The laws of division that need no premise on the divisor, as in Coq 8.17 and later *)

Lemma div_0_r (a : nat) : a / 0 = 0. Proof. destruct a; reflexivity. Qed.
Lemma mod_0_r (a : nat) : a mod 0 = a. Proof. destruct a; reflexivity. Qed.

Module Div0.

Lemma div_0_l (a : nat) : 0 / a = 0. Proof. destruct a; reflexivity. Qed.
Lemma mod_0_l (a : nat) : 0 mod a = 0. Proof. destruct a; [reflexivity | apply sub_diag]. Qed.

(** Settles the case where [b] is zero. *)
Local Ltac unless_zero b :=
  destruct (eq_dec b 0) as [-> | ?];
  [intros; rewrite ?mul_0_l, ?mul_0_r, ?div_0_r, ?mod_0_r, ?div_0_l, ?mod_0_l; lia |].

Local Ltac as_before b law := unless_zero b; intros; apply law; assumption.

Lemma div_mod (a b : nat) : a = b * (a / b) + a mod b.
Proof. as_before b Nat.div_mod. Qed.
Lemma mod_eq (a b : nat) : a mod b = a - b * (a / b).
Proof. as_before b Nat.mod_eq. Qed.
Lemma mod_same (a : nat) : a mod a = 0.
Proof. as_before a Nat.mod_same. Qed.
Lemma mod_mul (a b : nat) : (a * b) mod b = 0.
Proof. as_before b Nat.mod_mul. Qed.
Lemma mod_le (a b : nat) : a mod b <= a.
Proof. as_before b Nat.mod_le. Qed.
Lemma div_le_mono (a b c : nat) : a <= b -> a / c <= b / c.
Proof. as_before c Nat.div_le_mono. Qed.
Lemma mul_div_le (a b : nat) : b * (a / b) <= a.
Proof. as_before b Nat.mul_div_le. Qed.
Lemma div_exact (a b : nat) : a = b * (a / b) <-> a mod b = 0.
Proof. as_before b Nat.div_exact. Qed.
Lemma div_lt_upper_bound (a b q : nat) : a < b * q -> a / b < q.
Proof. as_before b Nat.div_lt_upper_bound. Qed.
Lemma div_le_upper_bound (a b q : nat) : a <= b * q -> a / b <= q.
Proof. as_before b Nat.div_le_upper_bound. Qed.
Lemma mod_add (a b c : nat) : (a + b * c) mod c = a mod c.
Proof. as_before c Nat.mod_add. Qed.
Lemma div_mul_cancel_r (a b c : nat) : c <> 0 -> a * c / (b * c) = a / b.
Proof. as_before b Nat.div_mul_cancel_r. Qed.
Lemma div_mul_cancel_l (a b c : nat) : c <> 0 -> c * a / (c * b) = a / b.
Proof. as_before b Nat.div_mul_cancel_l. Qed.
Lemma mul_mod_distr_r (a b c : nat) : (a * c) mod (b * c) = a mod b * c.
Proof. unless_zero c. as_before b Nat.mul_mod_distr_r. Qed.
Lemma mul_mod_distr_l (a b c : nat) : (c * a) mod (c * b) = c * (a mod b).
Proof. unless_zero c. as_before b Nat.mul_mod_distr_l. Qed.
Lemma mod_mod (a n : nat) : (a mod n) mod n = a mod n.
Proof. as_before n Nat.mod_mod. Qed.
Lemma mul_mod_idemp_l (a b n : nat) : (a mod n * b) mod n = (a * b) mod n.
Proof. as_before n Nat.mul_mod_idemp_l. Qed.
Lemma mul_mod_idemp_r (a b n : nat) : (a * (b mod n)) mod n = (a * b) mod n.
Proof. as_before n Nat.mul_mod_idemp_r. Qed.
Lemma mul_mod (a b n : nat) : (a * b) mod n = (a mod n * (b mod n)) mod n.
Proof. as_before n Nat.mul_mod. Qed.
Lemma add_mod_idemp_l (a b n : nat) : (a mod n + b) mod n = (a + b) mod n.
Proof. as_before n Nat.add_mod_idemp_l. Qed.
Lemma add_mod_idemp_r (a b n : nat) : (a + b mod n) mod n = (a + b) mod n.
Proof. as_before n Nat.add_mod_idemp_r. Qed.
Lemma add_mod (a b n : nat) : (a + b) mod n = (a mod n + b mod n) mod n.
Proof. as_before n Nat.add_mod. Qed.
Lemma div_div (a b c : nat) : a / b / c = a / (b * c).
Proof. unless_zero b. as_before c Nat.div_div. Qed.
Lemma div_mul_le (a b c : nat) : c * (a / b) <= c * a / b.
Proof. as_before b Nat.div_mul_le. Qed.

Lemma mod_mul_r (a b c : nat) : a mod (b * c) = a mod b + b * ((a / b) mod c).
Proof.
  generalize (div_mod a (b * c)) (div_mod a b) (f_equal (mul b) (div_mod (a / b) c)). rewrite <- div_div.
  generalize (a / b / c) ((a / b) mod c) (a mod (b * c)) (a mod b). generalize (a / b). lia.
Qed.

Lemma mod_divides (a b : nat) : a mod b = 0 <-> exists c, a = b * c.
Proof. split; [exists (a / b); apply div_exact; assumption | intros [c ->]; rewrite mul_comm; apply mod_mul]. Qed.

End Div0.

Module Lcm0.

Lemma mod_divide (a b : nat) : a mod b = 0 <-> divide b a.
Proof. rewrite Div0.mod_divides. split; intros [c ->]; exists c; apply mul_comm. Qed.

Lemma divide_div_mul_exact (a b c : nat) : divide b a -> c * a / b = c * (a / b).
Proof.
  destruct (eq_dec b 0) as [-> | nonzero]; [rewrite !div_0_r, mul_0_r | apply Nat.divide_div_mul_exact]; trivial.
Qed.

Lemma gcd_mod (a b : nat) : gcd (a mod b) b = gcd b a.
Proof. destruct (eq_dec b 0) as [-> | nonzero]; [rewrite mod_0_r; apply gcd_comm | apply Nat.gcd_mod, nonzero]. Qed.

End Lcm0.

Lemma iter_succ_r (n : nat) (A : Type) (f : A -> A) (x : A) : iter (S n) f x = iter n f (f x).
Proof. induction n as [| n IH]; [reflexivity | exact (f_equal f IH)]. Qed.

Lemma iter_succ (n : nat) (A : Type) (f : A -> A) (x : A) : iter (S n) f x = f (iter n f x).
Proof. reflexivity. Qed.

Lemma iter_swap (n : nat) (A : Type) (f : A -> A) (x : A) : iter n f (f x) = f (iter n f x).
Proof. symmetry. apply iter_succ_r. Qed.

Lemma iter_add (p q : nat) (A : Type) (f : A -> A) (x : A) : iter (p + q) f x = iter p f (iter q f x).
Proof. induction p as [| p IH]; [reflexivity | exact (f_equal f IH)]. Qed.

Lemma iter_ind (A : Type) (f : A -> A) (a : A) (P : nat -> A -> Prop) :
  P 0 a -> (forall n a', P n a' -> P (S n) (f a')) -> forall n, P n (iter n f a).
Proof. intros base step n. induction n; simpl; auto. Qed.

Lemma iter_invariant (n : nat) (A : Type) (f : A -> A) (Inv : A -> Prop) :
  (forall x, Inv x -> Inv (f x)) -> forall x, Inv x -> Inv (iter n f x).
Proof. intros keeps x holds. induction n; simpl; auto. Qed.

Lemma strong_induction_le (A : nat -> Prop) :
  A 0 -> (forall n, (forall m, m <= n -> A m) -> A (S n)) -> forall n, A n.
Proof. intros base step n. induction (lt_wf_0 n) as [[| n] _ IH]; auto using le_n_S. Qed.

(** * The relations under this module's names

    These come last because they hide the names of the prelude. *)

Definition eq_refl : Reflexive (@Logic.eq nat) := @Logic.eq_refl nat.
Definition eq_sym : Symmetric (@Logic.eq nat) := @Logic.eq_sym nat.
Definition eq_trans : Transitive (@Logic.eq nat) := @Logic.eq_trans nat.
Arguments eq_sym [x y] _.
Arguments eq_trans [x y z] _ _.

Definition eq : nat -> nat -> Prop := @Logic.eq nat.
Definition le : nat -> nat -> Prop := Peano.le.
Definition lt : nat -> nat -> Prop := Peano.lt.

Include Monotone.Laws.

(** * Other names *)

Notation lt_eq_gt_cases := lt_trichotomy (only parsing).
Notation lt_ngt := lt_asymm (only parsing).
Notation mul_pos := lt_0_mul' (only parsing).

#[global] Hint Rewrite pred_succ add_0_l add_succ_l mul_0_l mul_succ_l sub_0_r sub_succ_r add_0_r add_succ_r : nz.
#[global] Hint Rewrite add_1_l add_1_r sub_1_r mul_0_r mul_succ_r mul_1_l mul_1_r pow_0_r pow_succ_r : nz.
#[global] Hint Rewrite pow_1_r pow_2_r div_0_l mod_0_l div_1_r mod_1_r : nz.
Ltac nzsimpl := autorewrite with nz.

(** [lia] proves all that follows from the order alone. *)
Ltac order := lia.
Ltac order' := lia.

End Nat.

#[global] Hint Unfold Nat.le Nat.lt : core.
