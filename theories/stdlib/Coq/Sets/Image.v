(** The image of a set under a function, and the pigeonhole principle. *)

Require Export Coq.Sets.Finite_sets_facts.

Inductive Im (U V : Type) (X : Ensemble U) (f : U -> V) : Ensemble V :=
  Im_intro : forall x : U, In U X x -> forall y : V, y = f x -> In V (Im U V X f) y.

Definition injective (U V : Type) (f : U -> V) : Prop := forall x y : U, f x = f y -> x = y.

Lemma Im_def : forall (U V : Type) (X : Ensemble U) (f : U -> V) (x : U), In U X x -> In V (Im U V X f) (f x).
Proof. intros U V X f x member. exists x; trivial. Qed.

Lemma Im_inv :
  forall (U V : Type) (X : Ensemble U) (f : U -> V) (y : V), In V (Im U V X f) y -> exists x : U, In U X x /\ f x = y.
Proof. intros U V X f y [x member z ->]. eauto. Qed.

Lemma image_empty : forall (U V : Type) (f : U -> V), Im U V (Empty_set U) f = Empty_set V.
Proof. intros U V f. apply less_than_empty. intros y [x []]. Qed.

Lemma Im_add :
  forall (U V : Type) (X : Ensemble U) (x : U) (f : U -> V), Im U V (Add U X x) f = Add V (Im U V X f) (f x).
Proof.
  intros U V X x f. apply Extensionality_Ensembles. split; intros y member.
  - destruct member as [z member y ->].
    apply Add_inv in member as [member | <-]; auto using Add_intro1, Add_intro2, Im_def.
  - apply Add_inv in member as [[z member y' ->] | <-]; auto using Add_intro1, Add_intro2, Im_def.
Qed.

Lemma finite_image : forall (U V : Type) (X : Ensemble U) (f : U -> V), Finite U X -> Finite V (Im U V X f).
Proof.
  intros U V X f finite.
  induction finite; [rewrite image_empty; constructor | rewrite Im_add; apply Add_preserves_Finite; assumption].
Qed.

Lemma not_injective_elim : forall (U V : Type) (f : U -> V), ~ injective U V f -> exists x y : U, f x = f y /\ x <> y.
Proof.
  intros U V f merges. apply NNPP. intros none. apply merges. intros x y same. apply NNPP. intros other. eauto.
Qed.

Lemma cardinal_Im_intro :
  forall (U V : Type) (A : Ensemble U) (f : U -> V) (n : nat), cardinal U A n -> exists p : nat,
  cardinal V (Im U V A f) p.
Proof. intros U V A f n size. exact (finite_cardinal V _ (finite_image U V A f (cardinal_finite U A n size))). Qed.

Lemma In_Image_elim :
  forall (U V : Type) (A : Ensemble U) (f : U -> V), injective U V f -> forall x : U, In V (Im U V A f) (f x) ->
  In U A x.
Proof.
  intros U V A f one_to_one x member. apply Im_inv in member as (y & member & same). rewrite <- (one_to_one y x same).
  exact member.
Qed.

Lemma injective_preserves_cardinal :
  forall (U V : Type) (A : Ensemble U) (f : U -> V) (n : nat), injective U V f -> cardinal U A n -> forall n' : nat,
  cardinal V (Im U V A f) n' -> n' = n.
Proof.
  intros U V A f n one_to_one size n' size'. apply (cardinal_unicity V _ n' size'). clear size'.
  induction size; [rewrite image_empty | rewrite Im_add]; constructor; eauto using In_Image_elim.
Qed.

Lemma cardinal_decreases :
  forall (U V : Type) (A : Ensemble U) (f : U -> V) (n : nat), cardinal U A n -> forall n' : nat,
  cardinal V (Im U V A f) n' -> n' <= n.
Proof.
  intros U V A f n size.
  induction size as [| A n size IH x _]; intros n'; [rewrite image_empty | rewrite Im_add]; intros size'.
  - rewrite <- (cardinal_Empty V n' size'). lia.
  - destruct (cardinal_Im_intro U V A f n size) as [p before].
  generalize (IH p before) (card_Add_gen V _ _ p n' before size'). lia.
Qed.

Lemma Pigeonhole :
  forall (U V : Type) (A : Ensemble U) (f : U -> V) (n : nat), cardinal U A n -> forall n' : nat,
  cardinal V (Im U V A f) n' -> n' < n -> ~ injective U V f.
Proof.
  intros U V A f n size n' size' fewer one_to_one.
  generalize (injective_preserves_cardinal U V A f n one_to_one size n' size'). lia.
Qed.

Lemma Pigeonhole_principle :
  forall (U V : Type) (A : Ensemble U) (f : U -> V) (n : nat), cardinal U A n -> forall n' : nat,
  cardinal V (Im U V A f) n' -> n' < n -> exists x y : U, f x = f y /\ x <> y.
Proof.
  intros U V A f n size n' size' fewer. exact (not_injective_elim U V f (Pigeonhole U V A f n size n' size' fewer)).
Qed.

#[global] Hint Resolve Im_def image_empty finite_image : sets.
