(** Functors between the two signatures of ordered types, and a third that has only a comparison. *)

Require Import Coq.Structures.OrderedType Coq.Structures.Orders.
Require Coq.Structures.OrdersFacts.
Set Implicit Arguments.

Module Type OrderedTypeOrig := OrderedType.OrderedType.

Module Type OrderedTypeAlt.
Parameter t : Type.
Parameter compare : t -> t -> comparison.
Infix "?=" := compare (at level 70, no associativity).
Parameter compare_sym : forall x y, (y ?= x) = CompOpp (x ?= y).
Parameter compare_trans : forall c x y z, (x ?= y) = c -> (y ?= z) = c -> (x ?= z) = c.
End OrderedTypeAlt.

Module Update_OT (O : OrderedTypeOrig) <: OrderedType.
Module Private_Facts := OrderedType.OrderedTypeFacts O.
Include Update_DT O.

Definition lt := O.lt.
#[global] Instance lt_strorder : StrictOrder lt := Private_Facts.lt_strorder.
#[global] Instance lt_compat : Proper (eq ==> eq ==> iff) lt := Private_Facts.lt_compat.

Definition compare x y := match O.compare x y with EQ _ => Eq | LT _ => Lt | GT _ => Gt end.

Lemma compare_spec : forall x y, CompSpec eq lt x y (compare x y).
Proof. intros x y. unfold compare. destruct (O.compare x y); constructor; assumption. Qed.
End Update_OT.

Module Backport_OT (O : OrderedType) <: OrderedTypeOrig.
Include Backport_DT O.

Definition lt := O.lt.

Lemma lt_not_eq : forall x y, lt x y -> ~ eq x y.
Proof. intros x y below same. exact (irreflexivity (proj1 (O.lt_compat same (reflexivity y)) below)). Qed.

Lemma lt_trans : Transitive lt.
Proof. apply O.lt_strorder. Qed.

Definition compare : forall x y, Compare lt eq x y.
Proof. intros x y. destruct (CompSpec2Type (O.compare_spec x y)); [apply EQ | apply LT | apply GT]; assumption. Defined.
End Backport_OT.

Module OT_from_Alt (Import O : OrderedTypeAlt) <: OrderedType.
Definition t := t.
Definition eq x y := (x ?= y) = Eq.
Definition lt x y := (x ?= y) = Lt.
Definition compare := O.compare.

Local Ltac by_outcomes x y z :=
  generalize (compare_sym x y) (compare_sym y z) (compare_sym x z);
  generalize (@compare_trans Eq y x z) (@compare_trans Eq x z y) (@compare_trans Lt z x y) (@compare_trans Lt y z x);
  unfold eq, lt; intros ? ? ? ? yx zy zx; rewrite yx, zy, zx in *; clear yx zy zx;
  destruct (x ?= y), (y ?= z), (x ?= z); simpl in *; intuition discriminate.

#[global] Instance eq_equiv : Equivalence eq.
Proof.
  split; [intros x | intros x y same | exact (@compare_trans Eq)]; unfold eq in *.
  - generalize (compare_sym x x). destruct (x ?= x); easy.
  - rewrite compare_sym, same. reflexivity.
Qed.

#[global] Instance lt_strorder : StrictOrder lt.
Proof.
  split; [| exact (@compare_trans Lt)]. intros x. unfold complement, lt. rewrite (reflexivity (R := eq) x). easy.
Qed.

Lemma lt_eq : forall x y z, lt x y -> eq y z -> lt x z.
Proof. intros x y z. by_outcomes x y z. Qed.

Lemma eq_lt : forall x y z, eq x y -> lt y z -> lt x z.
Proof. intros x y z. by_outcomes x y z. Qed.

#[global] Instance lt_compat : Proper (eq ==> eq ==> iff) lt.
Proof.
  intros x x' first y y' second. split; intros below.
  - exact (eq_lt (symmetry first) (lt_eq below second)).
  - exact (eq_lt first (lt_eq below (symmetry second))).
Qed.

Lemma compare_spec : forall x y, CompSpec eq lt x y (compare x y).
Proof.
  intros x y. unfold CompSpec, compare, eq, lt. rewrite (compare_sym x y). destruct (x ?= y); constructor; reflexivity.
Qed.

Definition eq_dec : forall x y, {eq x y} + {~ eq x y}.
Proof. intros x y. unfold eq. destruct (x ?= y); [left | right ..]; easy. Defined.
End OT_from_Alt.

Module OT_to_Alt (Import O : OrderedType) <: OrderedTypeAlt.
Module Private_Facts := OrdersFacts.OrderedTypeFacts O.

Definition t := t.
Definition compare := compare.
Definition compare_sym : forall x y, compare y x = CompOpp (compare x y) := Private_Facts.compare_antisym.
Definition compare_Eq : forall x y, compare x y = Eq <-> eq x y := Private_Facts.compare_eq_iff.
Definition compare_Lt : forall x y, compare x y = Lt <-> lt x y := Private_Facts.compare_lt_iff.
Definition compare_Gt : forall x y, compare x y = Gt <-> lt y x := Private_Facts.compare_gt_iff.

Lemma compare_trans : forall c x y z, compare x y = c -> compare y z = c -> compare x z = c.
Proof. intros [] x y z; rewrite ?compare_Eq, ?compare_Lt, ?compare_Gt; Private_Facts.order. Qed.
End OT_to_Alt.
