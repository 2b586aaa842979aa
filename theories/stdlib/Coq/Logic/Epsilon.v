(** Hilbert's choice operator, without the excluded middle. *)
Axiom epsilon_statement : forall [A : Type] (P : A -> Prop), inhabited A -> {x : A | (exists x0 : A, P x0) -> P x}.

Definition epsilon [A : Type] (i : inhabited A) (P : A -> Prop) : A :=
  proj1_sig (@epsilon_statement A P i).

Lemma epsilon_spec [A : Type] (i : inhabited A) (P : A -> Prop) :
  (exists x : A, P x) -> P (epsilon i P).
Proof. exact (proj2_sig (@epsilon_statement A P i)). Defined.

Lemma constructive_indefinite_description [A : Type] (P : A -> Prop) :
  (exists x : A, P x) -> {x : A | P x}.
Proof.
  intros witnessed.
  assert (some : inhabited A) by (destruct witnessed as [x _]; exact (inhabits x)).
  exists (@epsilon A some P). apply epsilon_spec, witnessed.
Qed.

Lemma small_drinkers'_paradox [A : Type] (P : A -> Prop) :
  inhabited A -> exists x : A, (exists x0 : A, P x0) -> P x.
Proof. intros some. exists (@epsilon A some P). apply epsilon_spec. Qed.

Lemma iota_statement [A : Type] (P : A -> Prop) :
  inhabited A -> {x : A | (exists ! x0 : A, P x0) -> P x}.
Proof.
  intros some. exists (@epsilon A some P). intros (x & holds & _). apply epsilon_spec. exists x.
  exact holds.
Qed.

Lemma constructive_definite_description [A : Type] (P : A -> Prop) :
  (exists ! x : A, P x) -> {x : A | P x}.
Proof.
  intros unique. apply constructive_indefinite_description. destruct unique as (x & holds & _).
  exists x. exact holds.
Qed.

Definition iota [A : Type] (i : inhabited A) (P : A -> Prop) : A :=
  proj1_sig (@iota_statement A P i).

Lemma iota_spec [A : Type] (i : inhabited A) (P : A -> Prop) :
  (exists ! x : A, P x) -> P (iota i P).
Proof. exact (proj2_sig (@iota_statement A P i)). Defined.
