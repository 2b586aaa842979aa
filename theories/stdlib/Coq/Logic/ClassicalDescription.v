(** Classical logic with definite description: every proposition can be tested in a program. *)

Require Export Coq.Logic.Classical Coq.Logic.Description.

Lemma excluded_middle_informative (P : Prop) : {P} + {~ P}.
Proof.
  destruct (@constructive_definite_description bool (fun b => if b then P else ~ P)) as [[] answer];
    auto.
  destruct (classic P); [exists true | exists false]; (split; [| intros []]; tauto).
Qed.

Lemma classical_definite_description [A : Type] (P : A -> Prop) :
  A -> {x : A | (exists ! x0 : A, P x0) -> P x}.
Proof.
  intros default. destruct (excluded_middle_informative (exists ! x, P x)) as [unique | none].
  - destruct (@constructive_definite_description A P unique) as [x holds]. exists x. auto.
  - exists default. intros unique. destruct (none unique).
Qed.

Definition iota [A : Type] (i : A) (P : A -> Prop) : A :=
  proj1_sig (@classical_definite_description A P i).

Lemma iota_spec [A : Type] (i : A) (P : A -> Prop) : (exists ! x : A, P x) -> P (iota i P).
Proof. exact (proj2_sig (@classical_definite_description A P i)). Defined.

Lemma dependent_unique_choice [A : Type] (B : A -> Type) (R : forall x : A, B x -> Prop) :
  (forall x : A, exists ! y : B x, R x y) -> exists f : forall x : A, B x, forall x : A, R x (f x).
Proof.
  intros functional.
  exists (fun x => proj1_sig (@constructive_definite_description (B x) (R x) (functional x))).
  intros x. apply (@proj2_sig (B x) (R x)).
Qed.

Lemma unique_choice [A B : Type] (R : A -> B -> Prop) :
  (forall x : A, exists ! y : B, R x y) -> exists f : A -> B, forall x : A, R x (f x).
Proof. exact (@dependent_unique_choice A (fun _ => B) R). Qed.

Lemma description (A B : Type) (R : A -> B -> Prop) :
  (forall x : A, exists ! y : B, R x y) -> exists f : A -> B, forall x : A, R x (f x).
Proof. exact (@dependent_unique_choice A (fun _ => B) R). Defined.

Lemma dependent_description (A : Type) (B : A -> Type) (R : forall x : A, B x -> Prop) :
  (forall x : A, exists ! y : B x, R x y) -> exists f : forall x : A, B x, forall x : A, R x (f x).
Proof. exact (@dependent_unique_choice A B R). Defined.
