(* Ordered types: the signatures, their functors, the tactic order, and merge sort. *)
Require Import List Orders OrdersFacts OrdersEx Mergesort Permutation SetoidList.
Require OrderedType OrderedTypeEx OrdersAlt.
Import ListNotations.

Module Chains (Import O : OrderedTypeFull').
  Module Import Facts := OrderedTypeFullFacts O.

  Lemma cycle a b c : a <= b -> b <= c -> ~ a < c -> a == b.
  Proof. order. Qed.

  Lemma no_more a b : a <= b -> a < b.
  Proof. Fail order. Abort.
End Chains.

Module OnNat := Chains Nat_as_OT.

Module Pairs := PairOrderedType Nat_as_OT Z_as_OT.
Goal Pairs.compare (1, BinNums.Z0) (2, BinNums.Z0) = Lt.
Proof. reflexivity. Qed.

Module Older := OrderedType.OrderedTypeFacts OrderedTypeEx.Nat_as_OT.
Goal Older.eqb 3 3 = true.
Proof. reflexivity. Qed.

Module Newer := OrdersAlt.Update_OT OrderedTypeEx.Nat_as_OT.
Goal Newer.compare 4 2 = Gt.
Proof. reflexivity. Qed.

Goal NatSort.sort [5; 1; 4; 1] = [1; 1; 4; 5].
Proof. reflexivity. Qed.

Goal forall (A : Type) (R : relation A), Equivalence R -> forall x y l, R x y -> InA R x l -> InA R y (y :: l ++ l).
Proof. intros A R equivalence x y l same member. right. rewrite InA_app_iff, <- same. auto. Qed.
