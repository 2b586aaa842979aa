(** Classical logic with the axiom that a functional relation is the graph of a function. *)

Require Export Coq.Logic.Classical.

Axiom dependent_unique_choice : forall (A : Type) (B : A -> Type) (R : forall x : A, B x -> Prop),
  (forall x : A, exists ! y : B x, R x y) -> exists f : forall x : A, B x, forall x : A, R x (f x).

Lemma unique_choice (A B : Type) (R : A -> B -> Prop) :
  (forall x : A, exists ! y : B, R x y) -> exists f : A -> B, forall x : A, R x (f x).
Proof. exact (@dependent_unique_choice A (fun _ => B) R). Qed.

Lemma classic_set_in_prop_context (C : Prop) : ((forall P : Prop, {P} + {~ P}) -> C) -> C.
Proof.
  intros conclude.
  destruct (@unique_choice Prop bool (fun P b => if b then P else ~ P)) as [test correct].
  - intros P. destruct (classic P); [exists true | exists false]; (split; [| intros []]; tauto).
  - apply conclude. intros P. specialize (correct P). destruct (test P); auto.
Qed.

Lemma not_not_classic_set : ((forall P : Prop, {P} + {~ P}) -> False) -> False.
Proof. apply classic_set_in_prop_context. Qed.
