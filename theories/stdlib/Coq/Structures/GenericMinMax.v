(** The minimum and the maximum of any ordered type, from its comparison. *)

Require Import Coq.Structures.Orders Coq.Structures.OrdersFacts.

Module Type HasMax (Import E : EqLe').
Parameter Inline max : t -> t -> t.
Axiom max_l : forall x y, y <= x -> max x y == x.
Axiom max_r : forall x y, x <= y -> max x y == y.
End HasMax.

Module Type HasMin (Import E : EqLe').
Parameter Inline min : t -> t -> t.
Axiom min_l : forall x y, x <= y -> min x y == x.
Axiom min_r : forall x y, y <= x -> min x y == y.
End HasMin.

Module Type HasMinMax (E : EqLe) := HasMax E <+ HasMin E.

Definition gmax {A : Type} (cmp : A -> A -> comparison) (x y : A) := match cmp x y with Lt => y | _ => x end.
Definition gmin {A : Type} (cmp : A -> A -> comparison) (x y : A) := match cmp x y with Gt => y | _ => x end.

Module GenericMinMax (Import O : OrderedTypeFull') <: HasMinMax O.
Module Private_Facts := OrderedTypeFullFacts O.

Definition max := gmax O.compare.
Definition min := gmin O.compare.

Local Ltac by_comparison :=
  intros x y; unfold max, min, gmax, gmin; destruct (compare_spec x y); Private_Facts.order.

Lemma ge_not_lt : forall x y, y <= x -> x < y -> False. Proof. Private_Facts.order. Qed.
Lemma max_l : forall x y, y <= x -> max x y == x. Proof. by_comparison. Qed.
Lemma max_r : forall x y, x <= y -> max x y == y. Proof. by_comparison. Qed.
Lemma min_l : forall x y, x <= y -> min x y == x. Proof. by_comparison. Qed.
Lemma min_r : forall x y, y <= x -> min x y == y. Proof. by_comparison. Qed.
End GenericMinMax.
