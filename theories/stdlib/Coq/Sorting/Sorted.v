(** Three ways of saying that a list is in order. *)

Require Import Coq.Lists.List.
Require Coq.Sets.Relations_1.

Arguments Relations_1.Transitive [U] R.

Inductive LocallySorted (A : Type) (R : A -> A -> Prop) : list A -> Prop :=
| LSorted_nil : LocallySorted A R nil
| LSorted_cons1 (a : A) : LocallySorted A R (a :: nil)
| LSorted_consn (a b : A) (l : list A) :
    LocallySorted A R (b :: l) -> R a b -> LocallySorted A R (a :: b :: l).
Arguments LocallySorted [A] R _.
Arguments LSorted_nil [A] R.
Arguments LSorted_cons1 [A] R a.
Arguments LSorted_consn [A] [R] a [b] [l] _ _.
Arguments LocallySorted_ind [A] [R] P f f0 f1 [l] l0.

Inductive HdRel (A : Type) (R : A -> A -> Prop) (a : A) : list A -> Prop :=
| HdRel_nil : HdRel A R a nil
| HdRel_cons (b : A) (l : list A) : R a b -> HdRel A R a (b :: l).
Arguments HdRel [A] R a _.
Arguments HdRel_nil [A] R a.
Arguments HdRel_cons [A] R a b l _.
Arguments HdRel_ind [A] [R] [a] P f f0 [l] h.

Inductive Sorted (A : Type) (R : A -> A -> Prop) : list A -> Prop :=
| Sorted_nil : Sorted A R nil
| Sorted_cons (a : A) (l : list A) : Sorted A R l -> HdRel R a l -> Sorted A R (a :: l).
Arguments Sorted [A] R _.
Arguments Sorted_nil [A] R.
Arguments Sorted_cons [A] [R] [a] [l] _ _.
Arguments Sorted_ind [A] [R] P f f0 [l] s.

Inductive StronglySorted (A : Type) (R : A -> A -> Prop) : list A -> Prop :=
| SSorted_nil : StronglySorted A R nil
| SSorted_cons (a : A) (l : list A) :
    StronglySorted A R l -> Forall (R a) l -> StronglySorted A R (a :: l).
Arguments StronglySorted [A] R _.
Arguments SSorted_nil [A] R.
Arguments SSorted_cons [A] [R] a [l] _ _.
Arguments StronglySorted_ind [A] [R] P f f0 [l] s.

#[global] Hint Constructors HdRel Sorted : core.

Lemma HdRel_inv [A : Type] [R : A -> A -> Prop] [a b : A] [l : list A] :
  HdRel R a (b :: l) -> R a b.
Proof. intros ordered. inversion ordered. auto. Qed.

Lemma Sorted_inv [A : Type] [R : A -> A -> Prop] [a : A] [l : list A] :
  Sorted R (a :: l) -> Sorted R l /\ HdRel R a l.
Proof. intros ordered. inversion ordered. auto. Qed.

Lemma StronglySorted_inv [A : Type] [R : A -> A -> Prop] [a : A] [l : list A] :
  StronglySorted R (a :: l) -> StronglySorted R l /\ Forall (R a) l.
Proof. intros ordered. inversion ordered. auto. Defined.

Lemma Sorted_rect [A : Type] [R : A -> A -> Prop] (P : list A -> Type) :
  P nil -> (forall (a : A) (l : list A), Sorted R l -> P l -> HdRel R a l -> P (a :: l)) -> forall l : list A,
  Sorted R l -> P l.
Proof.
  intros empty step l. induction l as [|a l IH]; intros ordered; [exact empty |].
  apply step; [| apply IH |]; inversion ordered; assumption.
Qed.

Lemma StronglySorted_rect [A : Type] [R : A -> A -> Prop] (P : list A -> Type) :
  P nil -> (forall (a : A) (l : list A), StronglySorted R l -> P l -> Forall (R a) l -> P (a :: l)) ->
  forall l : list A, StronglySorted R l -> P l.
Proof.
  intros empty step l. induction l as [|a l IH]; intros ordered; [exact empty |].
  apply step; [| apply IH |]; inversion ordered; assumption.
Defined.

Lemma StronglySorted_rec [A : Type] [R : A -> A -> Prop] (P : list A -> Type) :
  P nil -> (forall (a : A) (l : list A), StronglySorted R l -> P l -> Forall (R a) l -> P (a :: l)) ->
  forall l : list A, StronglySorted R l -> P l.
Proof. exact (@StronglySorted_rect A R P). Qed.

Lemma Sorted_LocallySorted_iff [A : Type] (R : A -> A -> Prop) (l : list A) :
  Sorted R l <-> LocallySorted R l.
Proof.
  split; intros ordered.
  - induction ordered as [|a l _ IH head]; [| destruct head]; constructor; assumption.
  - induction ordered; auto.
Qed.

Lemma StronglySorted_Sorted [A : Type] [R : A -> A -> Prop] [l : list A] :
  StronglySorted R l -> Sorted R l.
Proof. intros ordered. induction ordered as [|a l _ IH all]; [| destruct all]; auto. Qed.

Lemma Sorted_extends [A : Type] [R : A -> A -> Prop] :
  Relations_1.Transitive R -> forall (a : A) (l : list A), Sorted R (a :: l) -> Forall (R a) l.
Proof.
  intros trans a l. revert a. induction l as [|b l IH]; intros a ordered; [constructor |].
  apply Sorted_inv in ordered. destruct ordered as [rest head]. apply HdRel_inv in head.
  constructor; [exact head |].
  apply Forall_impl with (P := R b); [intros c; apply trans, head | apply IH, rest].
Qed.

Lemma Sorted_StronglySorted [A : Type] [R : A -> A -> Prop] :
  Relations_1.Transitive R -> forall l : list A, Sorted R l -> StronglySorted R l.
Proof. intros trans l ordered. induction ordered; constructor; auto using Sorted_extends. Qed.

Notation lelistA := HdRel (only parsing).
Notation nil_leA := HdRel_nil (only parsing).
Notation cons_leA := HdRel_cons (only parsing).
Notation sort := Sorted (only parsing).
Notation nil_sort := Sorted_nil (only parsing).
Notation cons_sort := Sorted_cons (only parsing).
Notation lelistA_inv := HdRel_inv (only parsing).
Notation sort_inv := Sorted_inv (only parsing).
Notation sort_rect := Sorted_rect (only parsing).
Notation sort_ind := Sorted_ind (only parsing).

(** * Implicit arguments that follow a premise *)

Arguments Sorted_StronglySorted [A] [R] _ [l] _.
Arguments Sorted_extends [A] [R] _ [a] [l] _.
Arguments Sorted_rect [A] [R] P _ _ [l] _.
Arguments StronglySorted_rec [A] [R] P _ _ [l] _.
Arguments StronglySorted_rect [A] [R] P _ _ [l] _.
