(** Classical logic with indefinite description, and Hilbert's choice operator. *)

Require Export Coq.Logic.Classical.

Axiom constructive_indefinite_description : forall [A : Type] (P : A -> Prop), (exists x : A, P x) -> {x : A | P x}.

Lemma constructive_definite_description [A : Type] (P : A -> Prop) :
  (exists ! x : A, P x) -> {x : A | P x}.
Proof.
  intros unique. apply constructive_indefinite_description. destruct unique as (x & holds & _).
  exists x. exact holds.
Qed.

Lemma excluded_middle_informative (P : Prop) : {P} + {~ P}.
Proof.
  destruct (@constructive_indefinite_description bool (fun b => if b then P else ~ P)) as [[] answer]; auto.
  destruct (classic P); [exists true | exists false]; assumption.
Qed.

Lemma classical_indefinite_description [A : Type] (P : A -> Prop) :
  inhabited A -> {x : A | (exists x0 : A, P x0) -> P x}.
Proof.
  intros some. destruct (excluded_middle_informative (exists x, P x)) as [witnessed | none].
  - destruct (@constructive_indefinite_description A P witnessed) as [x holds]. exists x. auto.
  - apply constructive_indefinite_description. destruct some as [x]. exists x. intros witnessed.
    destruct (none witnessed).
Defined.

Definition epsilon [A : Type] (i : inhabited A) (P : A -> Prop) : A :=
  proj1_sig (@classical_indefinite_description A P i).

Lemma epsilon_spec [A : Type] (i : inhabited A) (P : A -> Prop) :
  (exists x : A, P x) -> P (epsilon i P).
Proof. exact (proj2_sig (@classical_indefinite_description A P i)). Defined.

Lemma epsilon_inh_irrelevance [A : Type] (i j : inhabited A) (P : A -> Prop) :
  (exists x : A, P x) -> epsilon i P = epsilon j P.
Proof. intros _. rewrite (proof_irrelevance _ i j). reflexivity. Qed.

Lemma choice [A B : Type] (R : A -> B -> Prop) :
  (forall x : A, exists y : B, R x y) -> exists f : A -> B, forall x : A, R x (f x).
Proof.
  intros total.
  exists (fun x => proj1_sig (@constructive_indefinite_description B (R x) (total x))). intros x.
  apply (@proj2_sig B (R x)).
Qed.
