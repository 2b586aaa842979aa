(** The axiom that a witness can be taken out of any proof of existence. *)
Axiom constructive_indefinite_description : forall [A : Type] (P : A -> Prop), (exists x : A, P x) -> {x : A | P x}.

Lemma constructive_definite_description [A : Type] (P : A -> Prop) :
  (exists ! x : A, P x) -> {x : A | P x}.
Proof.
  intros unique. apply constructive_indefinite_description. destruct unique as (x & holds & _).
  exists x. exact holds.
Qed.

Lemma functional_choice [A B : Type] (R : A -> B -> Prop) :
  (forall x : A, exists y : B, R x y) -> exists f : A -> B, forall x : A, R x (f x).
Proof.
  intros total.
  exists (fun x => proj1_sig (@constructive_indefinite_description B (R x) (total x))). intros x.
  apply (@proj2_sig B (R x)).
Qed.
