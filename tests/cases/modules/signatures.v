(* Module types: checking with <:, sealing, with-constraints, Include and Declare Module. *)

Module Type Carrier.
  Parameter t : Type.
End Carrier.

Module Type Pointed (C : Carrier).
  Parameter origin : C.t.
End Pointed.

Module Type Moving (Import C : Carrier).
  Parameter step : t -> t.
  Definition twice x := step (step x).
End Moving.

Module Type Counter := Carrier <+ Pointed <+ Moving.

Module Unary <: Counter <: Carrier.
  Definition t := nat.
  Definition origin := 0.
  Definition step := S.
  Definition twice x := S (S x).
  Definition extra := true.
End Unary.
Check Unary.extra.
Check eq_refl : Unary.twice Unary.origin = 2.

(* Sealing a module that exists leaves the original as it is. *)
Module Hidden : Counter := Unary.
Fail Check Hidden.extra.
Fail Check Hidden.origin : nat.
Fail Check Hidden.origin : Unary.t.
Check eq_refl : Hidden.twice Hidden.origin = Hidden.step (Hidden.step Hidden.origin).
Check Unary.origin : nat.

Module Shown : Counter with Definition t := nat := Unary.
Check Shown.origin : nat.
Fail Check eq_refl : Shown.origin = 0.
Fail Module Wrong : Counter with Definition t := bool := Unary.
Fail Module Wrong <: Carrier with Definition t := nat := Hidden.
Fail Module Type Wrong := Counter with Definition absent := 0.
Fail Module Type Wrong := Counter with Definition origin := 0.

(* A sealed module has the notations, hints and implicit arguments of its signature, and not its own. *)
Module Type Stack.
  Parameter stack : Type -> Type.
  Parameter empty : forall {A}, stack A.
  Parameter push : forall {A}, A -> stack A -> stack A.
  Parameter size : forall {A}, stack A -> nat.
  Notation "x ::: s" := (push x s) (at level 60, right associativity).
  Axiom size_empty : forall A, size (@empty A) = 0.
  #[export] Hint Resolve size_empty : stacks.
  Inductive shape := Flat | Tall (height : nat).
  Parameter shape_of : forall {A}, stack A -> shape.
End Stack.

Module ListStack : Stack.
  Definition stack := list.
  Definition empty A : list A := nil.
  Definition push A := @cons A.
  Definition size A := @length A.
  Lemma size_empty A : size A (empty A) = 0.
  Proof. reflexivity. Qed.
  Inductive shape := Flat | Tall (height : nat).
  Definition shape_of A (s : stack A) := Tall (size A s).
  Ltac private := idtac.
End ListStack.
Import ListStack.
Check 1 ::: empty.
Check match shape_of (1 ::: empty) with Flat => 0 | Tall height => height end.
Goal size (@empty nat) = 0.
Proof. Fail reflexivity. Fail unfold size. Fail private. auto with stacks. Qed.

Module Type Pair.
  Declare Module First : Carrier.
  Declare Module Second : Carrier.
  Parameter both : First.t * Second.t.
End Pair.

Module Numbers : Pair with Module First := Unary with Definition Second.t := bool.
  Module First := Unary.
  Module Second. Definition t := bool. End Second.
  Definition both := (0, true).
End Numbers.
Check Numbers.both : nat * bool.
Check Numbers.First.extra.

Module Type OfUnary := Pair with Module First := Unary.
Declare Module Assumed : OfUnary.
Check fst Assumed.both : nat.
Fail Check snd Assumed.both : nat.

Module Type Nested.
  Module Type Inner. Parameter n : nat. End Inner.
End Nested.
Module Same <: Nested.
  Module Type Inner. Parameter n : nat. End Inner.
End Same.
Module Smaller. Module Type Inner. End Inner. End Smaller.
Fail Module Wrong <: Nested := Smaller.

Fail Check Carrier.t.
Fail Import Carrier.
Print Module Type Counter.
Print ListStack.
