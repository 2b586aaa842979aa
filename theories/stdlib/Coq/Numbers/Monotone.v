(** How monotone functions commute with [min] and [max], for every type of numbers. *)

Require Import Coq.Program.Basics Coq.Classes.Morphisms.

Module Type Order.
Parameter Inline t : Type.
Parameter Inline le : t -> t -> Prop.
End Order.

Module Type Extrema (Import O : Order).
Parameters min max : t -> t -> t.
Axiom min_l : forall n m, le n m -> min n m = n.
Axiom min_r : forall n m, le m n -> min n m = m.
Axiom max_l : forall n m, le m n -> max n m = n.
Axiom max_r : forall n m, le n m -> max n m = m.
Axiom min_spec_le : forall n m, le n m /\ min n m = n \/ le m n /\ min n m = m.
End Extrema.

Module Laws (Import O : Order) (Import E : Extrema O).

Local Ltac by_order :=
  intros f monotone x y; destruct (min_spec_le x y) as [[order _] | [order _]];
  pose proof (monotone _ _ order : le _ _) as image;
  rewrite ?(min_l _ _ order), ?(min_r _ _ order), ?(max_l _ _ order), ?(max_r _ _ order);
  auto using min_l, min_r, max_l, max_r.

Lemma min_monotone : forall f : t -> t, Proper (le ==> le) f -> forall x y : t, min (f x) (f y) = f (min x y).
Proof. by_order. Qed.

Lemma max_monotone : forall f : t -> t, Proper (le ==> le) f -> forall x y : t, max (f x) (f y) = f (max x y).
Proof. by_order. Qed.

Lemma min_max_antimonotone :
  forall f : t -> t, Proper (le ==> flip le) f -> forall x y : t, min (f x) (f y) = f (max x y).
Proof. by_order. Qed.

Lemma max_min_antimonotone :
  forall f : t -> t, Proper (le ==> flip le) f -> forall x y : t, max (f x) (f y) = f (min x y).
Proof. by_order. Qed.

Lemma min_mono (f : t -> t) :
  Proper (eq ==> eq) f -> Proper (le ==> le) f -> forall x y : t, min (f x) (f y) = f (min x y).
Proof. intros _. apply min_monotone. Qed.

Lemma max_mono (f : t -> t) :
  Proper (eq ==> eq) f -> Proper (le ==> le) f -> forall x y : t, max (f x) (f y) = f (max x y).
Proof. intros _. apply max_monotone. Qed.

Lemma min_max_antimono (f : t -> t) :
  Proper (eq ==> eq) f -> Proper (le ==> flip le) f -> forall x y : t, min (f x) (f y) = f (max x y).
Proof. intros _. apply min_max_antimonotone. Qed.

Lemma max_min_antimono (f : t -> t) :
  Proper (eq ==> eq) f -> Proper (le ==> flip le) f -> forall x y : t, max (f x) (f y) = f (min x y).
Proof. intros _. apply max_min_antimonotone. Qed.

End Laws.
