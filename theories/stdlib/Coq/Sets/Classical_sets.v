(** Laws of sets that need the excluded middle. *)

Require Export Coq.Sets.Constructive_sets Coq.Logic.Classical.
Require Import Coq.Sets.Membership.

Lemma Inhabited_Setminus :
  forall (U : Type) (X Y : Ensemble U), Included U X Y -> ~ Included U Y X -> Inhabited U (Setminus U Y X).
Proof.
  intros U X Y _ larger. apply NNPP. intros none. apply larger. intros x member. apply NNPP. intros absent.
  apply none. exists x. split; assumption.
Qed.

Lemma not_included_empty_Inhabited :
  forall (U : Type) (A : Ensemble U), ~ Included U A (Empty_set U) -> Inhabited U A.
Proof.
  intros U A larger. destruct (Inhabited_Setminus U _ A (Included_Empty U A) larger) as [x [member _]]. exists x.
  exact member.
Qed.

Lemma Strict_super_set_contains_new_element :
  forall (U : Type) (X Y : Ensemble U), Included U X Y -> X <> Y -> Inhabited U (Setminus U Y X).
Proof.
  intros U X Y included other. apply Inhabited_Setminus; [exact included |]. intros back.
  apply other, Extensionality_Ensembles. split; assumption.
Qed.

Lemma not_empty_Inhabited : forall (U : Type) (A : Ensemble U), A <> Empty_set U -> Inhabited U A.
Proof.
  intros U A other. apply not_included_empty_Inhabited. intros included. apply other. clear other. by_members.
Qed.

Lemma Subtract_intro : forall (U : Type) (A : Ensemble U) (x y : U), In U A y -> x <> y -> In U (Subtract U A x) y.
Proof. intros *. spell_out. tauto. Qed.

Lemma Subtract_inv : forall (U : Type) (A : Ensemble U) (x y : U), In U (Subtract U A x) y -> In U A y /\ x <> y.
Proof. intros *. spell_out. tauto. Qed.

Lemma Included_Strict_Included :
  forall (U : Type) (X Y : Ensemble U), Included U X Y -> Strict_Included U X Y \/ X = Y.
Proof. intros U X Y included. destruct (classic (X = Y)); [right | left; split]; assumption. Qed.

Lemma Strict_Included_inv :
  forall (U : Type) (X Y : Ensemble U), Strict_Included U X Y -> Included U X Y /\ Inhabited U (Setminus U Y X).
Proof. intros U X Y [included other]. auto using Strict_super_set_contains_new_element. Qed.

Lemma not_SIncl_empty : forall (U : Type) (X : Ensemble U), ~ Strict_Included U X (Empty_set U).
Proof. intros U X [included other]. apply other. clear other. by_members. Qed.

Lemma Complement_Complement : forall (U : Type) (A : Ensemble U), Complement U (Complement U A) = A.
Proof.
  intros U A. apply same_members. intros x. split; [apply NNPP | intros member absent; exact (absent member)].
Qed.

#[global] Hint Resolve Strict_super_set_contains_new_element Subtract_intro not_SIncl_empty : sets.
