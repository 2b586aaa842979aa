(** Adding and removing one member, with the excluded middle. *)

Require Export Coq.Sets.Powerset_facts Coq.Sets.Classical_sets.
Require Import Coq.Sets.Membership.

(** As [by_members], knowing whether the member is [x]. *)
Local Ltac by_members_beside x :=
  let y := fresh "member" in take_member y; destruct (classic (x = y)); intuition congruence.

Lemma incl_soustr :
  forall (U : Type) (X Y : Ensemble U) (x : U), Included U X Y -> Included U (Subtract U X x) (Subtract U Y x).
Proof. by_members. Qed.

Lemma incl_soustr_in : forall (U : Type) (X : Ensemble U) (x : U), In U X x -> Included U (Subtract U X x) X.
Proof. by_members. Qed.

Lemma incl_soustr_add_l : forall (U : Type) (X : Ensemble U) (x : U), Included U (Subtract U (Add U X x) x) X.
Proof. by_members. Qed.

Lemma incl_soustr_add_r :
  forall (U : Type) (X : Ensemble U) (x : U), ~ In U X x -> Included U X (Subtract U (Add U X x) x).
Proof. by_members. Qed.

Lemma add_soustr_1 : forall (U : Type) (X : Ensemble U) (x : U), In U X x -> Included U (Add U (Subtract U X x) x) X.
Proof. by_members. Qed.

Lemma add_soustr_xy :
  forall (U : Type) (X : Ensemble U) (x y : U), x <> y -> Subtract U (Add U X x) y = Add U (Subtract U X y) x.
Proof. by_members. Qed.

Lemma Sub_Add_new : forall (U : Type) (X : Ensemble U) (x : U), ~ In U X x -> X = Subtract U (Add U X x) x.
Proof. by_members. Qed.

Lemma Simplify_add :
  forall (U : Type) (X X0 : Ensemble U) (x : U), ~ In U X x -> ~ In U X0 x -> Add U X x = Add U X0 x -> X = X0.
Proof. by_members. Qed.

Lemma add_soustr_2 : forall (U : Type) (X : Ensemble U) (x : U), In U X x -> Included U X (Add U (Subtract U X x) x).
Proof. intros U X x. by_members_beside x. Qed.

Lemma sincl_add_x :
  forall (U : Type) (A B : Ensemble U) (x : U), ~ In U A x -> Strict_Included U (Add U A x) (Add U B x) ->
  Strict_Included U A B.
Proof. intros U A B x fresh [included other]. split; [exact (incl_add_x U A B x fresh included) | congruence]. Qed.

Lemma incl_st_add_soustr :
  forall (U : Type) (X Y : Ensemble U) (x : U), ~ In U X x -> Strict_Included U (Add U X x) Y ->
  Strict_Included U X (Subtract U Y x).
Proof.
  intros U X Y x fresh [included other]. generalize (included x (Add_intro2 U X x)). intros inside.
  split; [clear other; by_members | intros ->; apply other; clear other included; by_members_beside x].
Qed.

Lemma Included_Add :
  forall (U : Type) (X A : Ensemble U) (x : U), Included U X (Add U A x) ->
  Included U X A \/ (exists A' : Ensemble U, X = Add U A' x /\ Included U A' A).
Proof.
  intros U X A x included.
  destruct (classic (In U X x)); [right; exists (Subtract U X x); split | left]; by_members_beside x.
Qed.

Lemma less_than_singleton :
  forall (U : Type) (X : Ensemble U) (x : U), Strict_Included U X (Singleton U x) -> X = Empty_set U.
Proof.
  intros U X x [included other].
  assert (absent : ~ In U X x); [intros inside; apply other |]; clear other; by_members.
Qed.

Lemma setcover_inv :
  forall (U : Type) (A x y : Ensemble U), covers (Ensemble U) (Power_set_PO U A) y x ->
  Strict_Included U x y /\ (forall z : Ensemble U, Included U x z -> Included U z y -> x = z \/ z = y).
Proof.
  intros U A x y [strict none]. split; [exact strict |]. intros z first second. apply NNPP. intros neither.
  apply none. exists z. repeat split; tauto.
Qed.

Lemma Add_covers :
  forall (U : Type) (A a : Ensemble U), Included U a A -> forall x : U, In U A x -> ~ In U a x ->
  covers (Ensemble U) (Power_set_PO U A) (Add U a x) a.
Proof.
  intros U A a _ x _ fresh. apply setcover_intro.
  - split; [by_members | intros same; apply fresh; rewrite same; apply Add_intro2].
  - intros (z & [first other] & second & other').
  destruct (classic (In U z x)); [apply other' | apply other]; clear other other'; by_members.
Qed.

Lemma covers_Add :
  forall (U : Type) (A a a' : Ensemble U), Included U a A -> Included U a' A ->
  covers (Ensemble U) (Power_set_PO U A) a' a -> exists x : U, a' = Add U a x /\ In U A x /\ ~ In U a x.
Proof.
  intros U A a a' _ included cover. apply setcover_inv in cover as [strict between].
  apply Strict_Included_inv in strict as [below [x [inside fresh]]]. exists x. split; [| auto].
  destruct (between (Add U a x)) as [same | same];
    [clear between; by_members .. | destruct fresh; rewrite same; apply Add_intro2 | auto].
Qed.

Lemma covers_is_Add :
  forall (U : Type) (A a a' : Ensemble U), Included U a A -> Included U a' A ->
  covers (Ensemble U) (Power_set_PO U A) a' a <-> (exists x : U, a' = Add U a x /\ In U A x /\ ~ In U a x).
Proof.
  intros U A a a' first second.
  split; [apply covers_Add; assumption | intros (x & -> & inside & fresh); apply Add_covers; assumption].
Qed.

Lemma Singleton_atomic :
  forall (U : Type) (x : U) (A : Ensemble U), In U A x ->
  covers (Ensemble U) (Power_set_PO U A) (Singleton U x) (Empty_set U).
Proof.
  intros U x A inside. rewrite <- Empty_set_zero'. apply Add_covers; auto using Empty_set_minimal, Noone_in_empty.
Qed.

#[global] Hint Resolve incl_soustr_in incl_soustr incl_soustr_add_l incl_soustr_add_r add_soustr_1 : sets.
#[global] Hint Resolve add_soustr_2 add_soustr_xy : sets.
