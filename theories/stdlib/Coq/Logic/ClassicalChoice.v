(** Classical logic with the axiom of choice. *)

Require Export Coq.Logic.ClassicalUniqueChoice Coq.Logic.RelationalChoice.

Definition subset [U : Type] (P Q : U -> Prop) : Prop := forall x : U, P x -> Q x.

Lemma singleton_choice [A : Type] (P : A -> Prop) :
  (exists x : A, P x) -> exists P' : A -> Prop, subset P' P /\ (exists ! x : A, P' x).
Proof.
  intros [x holds]. exists (eq x). split; [intros y <-; exact holds | exists x; split; auto].
Qed.

Lemma choice [A B : Type] (R : A -> B -> Prop) :
  (forall x : A, exists y : B, R x y) -> exists f : A -> B, forall x : A, R x (f x).
Proof.
  intros total. destruct (@relational_choice A B R total) as (graph & included & functional).
  destruct (@unique_choice A B graph functional) as [f follows]. exists f. intros x.
  apply included, follows.
Qed.
