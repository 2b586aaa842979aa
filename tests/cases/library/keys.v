(* Functors on ordered keys, and the laws that the number types get from a functor. *)
Require Import Orders OrdersEx OrdersLists GenericMinMax ZArith Morphisms.
Require OrderedTypeEx.

Module Keys := KeyOrderedType Nat_as_OT.
Goal forall (l : list (nat * bool)) k e, Sorted Keys.ltk ((k, e) :: l) -> ~ Keys.In k l.
Proof. intros l k e ordered member. exact (Keys.Sort_In_cons_3 ordered member eq_refl). Qed.

Module Extrema := GenericMinMax Nat_as_OT.
Goal Extrema.max 2 3 = 3.
Proof. reflexivity. Qed.

Goal forall f x y, Proper (Z.le ==> Z.le) f -> Z.min (f x) (f y) = f (Z.min x y).
Proof. intros f x y monotone. rewrite Z.min_monotone; trivial. Qed.

Goal forall x y, OrderedTypeEx.Z_as_OT.lt x y -> (x < y)%Z.
Proof. unfold OrderedTypeEx.Z_as_OT.lt. intros x y below. match type of below with Z.lt x y => exact below end. Qed.

Goal forall A (R S : relation A) a b, relation_equivalence R S -> R a b -> S a b.
Proof.
  intros A R S a b same. unfold relation_equivalence, predicate_equivalence in same. simpl in same.
  apply (same a b).
Qed.
