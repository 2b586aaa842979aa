(** The laws that every ordered type has. *)

Require Import Coq.Bool.Bool Coq.Program.Basics Coq.Structures.OrdersTac.
Require Export Coq.Structures.Orders.
Set Implicit Arguments.
Unset Strict Implicit.

Module Type CompareFacts (Import O : DecStrOrder').

Local Ltac by_comparison x y :=
  generalize (@irreflexivity _ lt _ y) (@asymmetry _ lt _ x y);
  destruct (compare_spec x y) as [same | below | above];
  [ rewrite ?same; pose proof (reflexivity (R := eq) y)
  | assert (~ x == y) by (intros same; rewrite same in below; exact (irreflexivity below))
  | assert (~ x == y) by (intros same; rewrite same in above; exact (irreflexivity above)) ];
  intuition discriminate.

Lemma compare_eq_iff x y : (x ?= y) = Eq <-> x == y. Proof. by_comparison x y. Qed.
Lemma compare_lt_iff x y : (x ?= y) = Lt <-> x < y. Proof. by_comparison x y. Qed.
Lemma compare_gt_iff x y : (x ?= y) = Gt <-> y < x. Proof. by_comparison x y. Qed.
Lemma compare_eq x y : (x ?= y) = Eq -> x == y. Proof. apply compare_eq_iff. Qed.
Lemma compare_nlt_iff x y : (x ?= y) <> Lt <-> ~ x < y. Proof. apply not_iff_compat, compare_lt_iff. Qed.
Lemma compare_ngt_iff x y : (x ?= y) <> Gt <-> ~ y < x. Proof. apply not_iff_compat, compare_gt_iff. Qed.
Lemma compare_refl x : (x ?= x) = Eq. Proof. apply compare_eq_iff. reflexivity. Qed.

#[global] Instance compare_compat : Proper (eq ==> eq ==> Logic.eq) compare.
Proof.
  intros x x' first y y' second.
  destruct (compare_spec x' y'); [apply compare_eq_iff | apply compare_lt_iff | apply compare_gt_iff];
    rewrite first, second; assumption.
Qed.

Lemma compare_antisym x y : (y ?= x) = CompOpp (x ?= y).
Proof.
  destruct (compare_spec x y); [apply compare_eq_iff; symmetry | apply compare_gt_iff | apply compare_lt_iff];
    assumption.
Qed.
End CompareFacts.

Module OrderedTypeFullFacts (Import O : OrderedTypeFull').
Module OrderTac := OTF_to_OrderTac O.
Ltac order := OrderTac.order.
Ltac iorder := intuition order.

#[global] Instance le_compat : Proper (eq ==> eq ==> iff) le.
Proof. intros x x' first y y' second. split; order. Qed.

#[global] Instance le_preorder : PreOrder le.
Proof. split; red; order. Qed.

#[global] Instance le_order : PartialOrder eq le.
Proof. intros x y. change (x == y <-> x <= y /\ y <= x). iorder. Qed.

#[global] Instance le_antisym : Antisymmetric _ eq le.
Proof. exact OrderTac.le_antisym. Qed.

Lemma le_not_gt_iff x y : x <= y <-> ~ y < x. Proof. iorder. Qed.
Lemma lt_not_ge_iff x y : x < y <-> ~ y <= x. Proof. iorder. Qed.
Lemma eq_is_le_ge x y : x == y <-> x <= y /\ y <= x. Proof. iorder. Qed.
Lemma le_or_gt x y : x <= y \/ y < x. Proof. generalize (OrderTac.Private_trichotomy x y). tauto. Qed.
Lemma lt_or_ge x y : x < y \/ y <= x. Proof. generalize (OrderTac.Private_trichotomy x y). tauto. Qed.

Include CompareFacts O.

Lemma compare_le_iff x y : (x ?= y) <> Gt <-> x <= y.
Proof. rewrite le_not_gt_iff. apply compare_ngt_iff. Qed.

Lemma compare_ge_iff x y : (x ?= y) <> Lt <-> y <= x.
Proof. rewrite le_not_gt_iff. apply compare_nlt_iff. Qed.
End OrderedTypeFullFacts.

Module OrderedTypeFacts (Import O : OrderedType').
Module OrderTac := OT_to_OrderTac O.
Ltac order := OrderTac.order.

Declare Scope order.
Notation "x <= y" := (~ lt y x) : order.
Infix "?=" := compare (at level 70, no associativity) : order.

Tactic Notation "elim_compare" constr(x) constr(y) := destruct (compare_spec x y).
Tactic Notation "elim_compare" constr(x) constr(y) "as" ident(h) := destruct (compare_spec x y) as [h | h | h].

Definition eq_refl (x : t) : x == x := Equivalence_Reflexive x.
Definition eq_sym (x y : t) : x == y -> y == x := Equivalence_Symmetric x y.
Definition eq_trans (x y z : t) : x == y -> y == z -> x == z := Equivalence_Transitive x y z.
Definition lt_trans (x y z : t) : x < y -> y < z -> x < z := StrictOrder_Transitive x y z.
Definition lt_irrefl (x : t) : ~ x < x := StrictOrder_Irreflexive x.

Include CompareFacts O.

Definition eq_dec := eq_dec.

Lemma lt_dec x y : {x < y} + {~ x < y}.
Proof. destruct (CompSpec2Type (compare_spec x y)); [right | left | right]; order. Defined.

Definition eqb x y : bool := if eq_dec x y then true else false.

Lemma if_eq_dec x y (B : Type) (b b' : B) :
  (if eq_dec x y then b else b') = match compare x y with Eq => b | _ => b' end.
Proof. destruct (eq_dec x y), (compare_spec x y); trivial; order. Qed.

Lemma eqb_alt x y : eqb x y = match compare x y with Eq => true | _ => false end.
Proof. apply if_eq_dec. Qed.

#[global] Instance eqb_compat : Proper (eq ==> eq ==> Logic.eq) eqb.
Proof. intros x x' first y y' second. rewrite !eqb_alt, (compare_compat first second). reflexivity. Qed.
End OrderedTypeFacts.

Module OrderedTypeRev (O : OrderedTypeFull) <: OrderedTypeFull.
Definition t := O.t.
Definition eq := O.eq.
#[global] Instance eq_equiv : Equivalence eq := O.eq_equiv.
Definition eq_dec := O.eq_dec.
Definition lt := flip O.lt.
Definition le := flip O.le.
Definition compare := flip O.compare.

#[global] Instance lt_strorder : StrictOrder lt := flip_StrictOrder O.lt_strorder.
#[global] Instance lt_compat : Proper (eq ==> eq ==> iff) lt := flip_proper O.lt_compat.

Lemma le_lteq : forall x y, le x y <-> lt x y \/ eq x y.
Proof. intros x y. unfold le, lt, eq, flip. rewrite O.le_lteq. split; intros []; auto with relations. Qed.

Lemma compare_spec : forall x y, CompSpec eq lt x y (compare x y).
Proof. intros x y. unfold compare, flip. destruct (O.compare_spec y x); constructor; [symmetry | ..]; assumption. Qed.
End OrderedTypeRev.
