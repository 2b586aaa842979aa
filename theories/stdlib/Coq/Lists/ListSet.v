(** Finite sets as lists, over a type with decidable equality. *)

Require Import Coq.Lists.List.

Definition set (A : Type) : Type := list A.
Definition empty_set (A : Type) : set A := nil.
Definition set_In (A : Type) : A -> set A -> Prop := @In A.
Arguments set_In [A] _ _.

Section Operations.

Variable A : Type.
Hypothesis Aeq_dec : forall x y : A, {x = y} + {x <> y}.

Fixpoint set_add (a : A) (x : set A) {struct x} : set A :=
  match x with
  | nil => a :: nil
  | a1 :: x1 => if Aeq_dec a a1 then a1 :: x1 else a1 :: set_add a x1
  end.

Fixpoint set_mem (a : A) (x : set A) {struct x} : bool :=
  match x with
  | nil => false
  | a1 :: x1 => if Aeq_dec a a1 then true else set_mem a x1
  end.

(** Removes the first occurrence only. *)
Fixpoint set_remove (a : A) (x : set A) {struct x} : set A :=
  match x with
  | nil => empty_set A
  | a1 :: x1 => if Aeq_dec a a1 then x1 else a1 :: set_remove a x1
  end.

Fixpoint set_inter (x : set A) : set A -> set A :=
  match x with
  | nil => fun _ => nil
  | a1 :: x1 => fun y => if set_mem a1 y then a1 :: set_inter x1 y else set_inter x1 y
  end.

Fixpoint set_union (x y : set A) {struct y} : set A :=
  match y with
  | nil => x
  | a1 :: y1 => set_add a1 (set_union x y1)
  end.

Fixpoint set_diff (x y : set A) {struct x} : set A :=
  match x with
  | nil => nil
  | a1 :: x1 => if set_mem a1 y then set_diff x1 y else set_add a1 (set_diff x1 y)
  end.

End Operations.

Arguments set_add [A] Aeq_dec a x.
Arguments set_mem [A] Aeq_dec a x.
Arguments set_remove [A] Aeq_dec a x.
Arguments set_inter [A] Aeq_dec x _.
Arguments set_union [A] Aeq_dec x y.
Arguments set_diff [A] Aeq_dec x y.

(** * Membership *)

Lemma set_In_dec [A : Type] :
  (forall x y : A, {x = y} + {x <> y}) -> forall (a : A) (x : set A), {set_In a x} + {~ set_In a x}.
Proof. exact (@in_dec A). Qed.

Lemma set_mem_ind2 [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) [B : Type] (P : B ->
    Prop) (y z : B) (a : A) (x : set A) :
  (set_In a x -> P y) -> (~ set_In a x -> P z) -> P (if set_mem Aeq_dec a x then y else z).
Proof.
  induction x as [|b x IH]; simpl; [tauto |]. destruct (Aeq_dec a b); [auto |].
  intros present absent. apply IH; intuition congruence.
Qed.

Lemma set_mem_ind [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) [B : Type] (P : B ->
    Prop) (y z : B) (a : A) (x : set A) :
  (set_In a x -> P y) -> P z -> P (if set_mem Aeq_dec a x then y else z).
Proof. intros present absent. apply set_mem_ind2; auto. Qed.

Lemma set_mem_correct1 [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (x : set A) :
  set_mem Aeq_dec a x = true -> set_In a x.
Proof. induction x as [|b x IH]; simpl; [| destruct (Aeq_dec a b)]; intuition congruence. Qed.

Lemma set_mem_correct2 [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (x : set A) :
  set_In a x -> set_mem Aeq_dec a x = true.
Proof. induction x as [|b x IH]; simpl; [| destruct (Aeq_dec a b)]; intuition congruence. Qed.

Lemma set_mem_complete1 [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (x : set A) :
  set_mem Aeq_dec a x = false -> ~ set_In a x.
Proof. induction x as [|b x IH]; simpl; [| destruct (Aeq_dec a b)]; intuition congruence. Qed.

Lemma set_mem_complete2 [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (x : set A) :
  ~ set_In a x -> set_mem Aeq_dec a x = false.
Proof. induction x as [|b x IH]; simpl; [| destruct (Aeq_dec a b)]; intuition congruence. Qed.

Local Ltac test_member decide a l :=
  let test := fresh in
  destruct (set_mem decide a l) eqn:test;
  [apply set_mem_correct1 in test | apply set_mem_complete1 in test]; unfold set_In in test.

(** * Adding and removing *)

Lemma set_add_iff [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a b : A) (l : set A) :
  In a (set_add Aeq_dec b l) <-> a = b \/ In a l.
Proof.
  induction l as [|c l IH]; simpl; [| destruct (Aeq_dec b c); simpl]; intuition congruence.
Qed.

Lemma set_add_intro [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) [a b : A] (x : set A) :
  a = b \/ set_In a x -> set_In a (set_add Aeq_dec b x).
Proof. pose proof (@set_add_iff A Aeq_dec a b x). unfold set_In. tauto. Qed.

Lemma set_add_intro1 [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a b : A) (x : set A) :
  set_In a x -> set_In a (set_add Aeq_dec b x).
Proof. pose proof (@set_add_iff A Aeq_dec a b x). unfold set_In. tauto. Qed.

Lemma set_add_intro2 [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) [a b : A] (x : set A) :
  a = b -> set_In a (set_add Aeq_dec b x).
Proof. pose proof (@set_add_iff A Aeq_dec a b x). unfold set_In. tauto. Qed.

Lemma set_add_elim [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a b : A) (x : set A) :
  set_In a (set_add Aeq_dec b x) -> a = b \/ set_In a x.
Proof. pose proof (@set_add_iff A Aeq_dec a b x). unfold set_In. tauto. Qed.

Lemma set_add_elim2 [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) [a b : A] (x : set A) :
  set_In a (set_add Aeq_dec b x) -> a <> b -> set_In a x.
Proof. pose proof (@set_add_iff A Aeq_dec a b x). unfold set_In. tauto. Qed.

Lemma set_add_not_empty [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (x : set A) :
  set_add Aeq_dec a x <> empty_set A.
Proof. destruct x as [|b x]; simpl; [| destruct (Aeq_dec a b)]; discriminate. Qed.

Lemma set_add_nodup [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) [l : list A] :
  NoDup l -> NoDup (set_add Aeq_dec a l).
Proof.
  intros distinct. induction distinct as [|b l fresh rest IH]; simpl; [repeat constructor; auto |].
  destruct (Aeq_dec a b); constructor; trivial. intros member. apply set_add_iff in member.
  intuition congruence.
Qed.

Lemma set_remove_1 [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a b : A) (l : set A) :
  In a (set_remove Aeq_dec b l) -> In a l.
Proof.
  induction l as [|c l IH]; simpl; [| destruct (Aeq_dec b c); simpl]; intuition congruence.
Qed.

Lemma set_remove_3 [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) [a b : A] (l : set A) :
  In a l -> a <> b -> In a (set_remove Aeq_dec b l).
Proof.
  induction l as [|c l IH]; simpl; [| destruct (Aeq_dec b c); simpl]; intuition congruence.
Qed.

Lemma set_remove_2 [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) [a b : A] [l : set A] :
  NoDup l -> In a (set_remove Aeq_dec b l) -> a <> b.
Proof.
  intros distinct.
  induction distinct as [|c l fresh rest IH]; simpl; [| destruct (Aeq_dec b c); simpl]; intuition congruence.
Qed.

Lemma set_remove_iff [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a b : A) [l : set A] :
  NoDup l -> In a (set_remove Aeq_dec b l) <-> In a l /\ a <> b.
Proof.
  pose proof (@set_remove_1 A Aeq_dec a b l). pose proof (@set_remove_2 A Aeq_dec a b l).
  pose proof (@set_remove_3 A Aeq_dec a b l). tauto.
Qed.

Lemma set_remove_nodup [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) [l : list A] :
  NoDup l -> NoDup (set_remove Aeq_dec a l).
Proof.
  intros distinct. induction distinct as [|b l fresh rest IH]; simpl; [constructor |].
  destruct (Aeq_dec a b); [| constructor]; eauto using set_remove_1.
Qed.

(** * Union, intersection and difference *)

Lemma set_union_iff [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (l l' : set A) :
  In a (set_union Aeq_dec l l') <-> In a l \/ In a l'.
Proof.
  induction l' as [|b l' IH]; simpl; [tauto |].
  pose proof (@set_add_iff A Aeq_dec a b (set_union Aeq_dec l l')). intuition auto.
Qed.

Lemma set_union_intro [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (x y : set A) :
  set_In a x \/ set_In a y -> set_In a (set_union Aeq_dec x y).
Proof. pose proof (@set_union_iff A Aeq_dec a x y). unfold set_In. tauto. Qed.

Lemma set_union_intro1 [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (x y : set A) :
  set_In a x -> set_In a (set_union Aeq_dec x y).
Proof. pose proof (@set_union_iff A Aeq_dec a x y). unfold set_In. tauto. Qed.

Lemma set_union_intro2 [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (x y : set A) :
  set_In a y -> set_In a (set_union Aeq_dec x y).
Proof. pose proof (@set_union_iff A Aeq_dec a x y). unfold set_In. tauto. Qed.

Lemma set_union_elim [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (x y : set A) :
  set_In a (set_union Aeq_dec x y) -> set_In a x \/ set_In a y.
Proof. pose proof (@set_union_iff A Aeq_dec a x y). unfold set_In. tauto. Qed.

Lemma set_union_emptyL [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (x : set A) :
  set_In a (set_union Aeq_dec (empty_set A) x) -> set_In a x.
Proof. intros member. apply set_union_elim in member. simpl in member. tauto. Qed.

Lemma set_union_emptyR [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (x : set A) :
  set_In a (set_union Aeq_dec x (empty_set A)) -> set_In a x.
Proof. intros member. apply set_union_elim in member. simpl in member. tauto. Qed.

Lemma set_union_nodup [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) [l l' : list A] :
  NoDup l -> NoDup l' -> NoDup (set_union Aeq_dec l l').
Proof. intros distinct _. induction l'; simpl; auto using set_add_nodup. Qed.

Lemma set_inter_iff [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (l l' : set A) :
  In a (set_inter Aeq_dec l l') <-> In a l /\ In a l'.
Proof.
  induction l as [|b l IH]; simpl; [| test_member Aeq_dec b l'; simpl]; intuition congruence.
Qed.

Lemma set_inter_intro [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (x y : set A) :
  set_In a x -> set_In a y -> set_In a (set_inter Aeq_dec x y).
Proof. pose proof (@set_inter_iff A Aeq_dec a x y). unfold set_In. tauto. Qed.

Lemma set_inter_elim [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (x y : set A) :
  set_In a (set_inter Aeq_dec x y) -> set_In a x /\ set_In a y.
Proof. pose proof (@set_inter_iff A Aeq_dec a x y). unfold set_In. tauto. Qed.

Lemma set_inter_elim1 [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (x y : set A) :
  set_In a (set_inter Aeq_dec x y) -> set_In a x.
Proof. pose proof (@set_inter_iff A Aeq_dec a x y). unfold set_In. tauto. Qed.

Lemma set_inter_elim2 [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (x y : set A) :
  set_In a (set_inter Aeq_dec x y) -> set_In a y.
Proof. pose proof (@set_inter_iff A Aeq_dec a x y). unfold set_In. tauto. Qed.

Lemma set_inter_nodup [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) [l l' : list A] :
  NoDup l -> NoDup l' -> NoDup (set_inter Aeq_dec l l').
Proof.
  intros distinct _. induction distinct as [|b l fresh rest IH]; simpl; [constructor |].
  destruct (set_mem Aeq_dec b l'); [constructor |]; trivial. intros member.
  apply set_inter_iff in member. tauto.
Qed.

Lemma set_diff_iff [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (l l' : set A) :
  In a (set_diff Aeq_dec l l') <-> In a l /\ ~ In a l'.
Proof.
  induction l as [|b l IH]; simpl; [tauto |].
  pose proof (@set_add_iff A Aeq_dec a b (set_diff Aeq_dec l l')).
  test_member Aeq_dec b l'; intuition (auto; congruence).
Qed.

Lemma set_diff_intro [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (x y : set A) :
  set_In a x -> ~ set_In a y -> set_In a (set_diff Aeq_dec x y).
Proof. pose proof (@set_diff_iff A Aeq_dec a x y). unfold set_In. tauto. Qed.

Lemma set_diff_elim1 [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (x y : set A) :
  set_In a (set_diff Aeq_dec x y) -> set_In a x.
Proof. pose proof (@set_diff_iff A Aeq_dec a x y). unfold set_In. tauto. Qed.

Lemma set_diff_elim2 [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (x y : set A) :
  set_In a (set_diff Aeq_dec x y) -> ~ set_In a y.
Proof. pose proof (@set_diff_iff A Aeq_dec a x y). unfold set_In. tauto. Qed.

Lemma set_diff_trivial [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) (a : A) (x : set A) :
  ~ set_In a (set_diff Aeq_dec x x).
Proof. intros member. apply set_diff_iff in member. tauto. Qed.

Lemma set_diff_nodup [A : Type] (Aeq_dec : forall x y : A, {x = y} + {x <> y}) [l l' : list A] :
  NoDup l -> NoDup l' -> NoDup (set_diff Aeq_dec l l').
Proof.
  intros _ _. induction l as [|b l IH]; simpl; [constructor |].
  destruct (set_mem Aeq_dec b l'); auto using set_add_nodup.
Qed.

(** * Products, folds and images *)

Definition set_prod {A B : Type} : set A -> set B -> set (A * B) := @list_prod A B.
Definition set_power {A B : Type} : set A -> set B -> set (set (A * B)) := @list_power A B.
Definition set_fold_left {A B : Type} : (B -> A -> B) -> set A -> B -> B := @fold_left B A.

Definition set_fold_right {A B : Type} (f : A -> B -> B) (x : set A) (b : B) : B :=
  fold_right f b x.

Definition set_map {A B : Type} (Aeq_dec : forall x y : B, {x = y} + {x <> y}) (f : A -> B)
    (x : set A) : set B :=
  set_fold_right (fun a => set_add Aeq_dec (f a)) x (empty_set B).
