(** The laws of the natural numbers, gathered in the module [Nat] beside the
    functions of [Coq.Init.Nat]. *)

Require Coq.Bool.Bool.
Require Coq.Logic.Decidable Coq.micromega.Lia Coq.Setoids.Setoid.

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

#[global] Instance le_preorder : RelationClasses.PreOrder le := RelationClasses.Build_PreOrder le le_refl le_trans.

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

#[global] Instance lt_strorder : RelationClasses.StrictOrder lt.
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

(** * The relations under this module's names

    These come last because they hide the names of the prelude. *)

Definition eq_refl : forall x : nat, x = x := @Logic.eq_refl nat.
Definition eq_sym : forall x y : nat, x = y -> y = x := @Logic.eq_sym nat.
Definition eq_trans : forall x y z : nat, x = y -> y = z -> x = z := @Logic.eq_trans nat.
Arguments eq_sym [x y] _.
Arguments eq_trans [x y z] _ _.

Definition eq : nat -> nat -> Prop := @Logic.eq nat.
Definition le : nat -> nat -> Prop := Peano.le.
Definition lt : nat -> nat -> Prop := Peano.lt.

End Nat.

#[global] Hint Unfold Nat.le Nat.lt : core.
