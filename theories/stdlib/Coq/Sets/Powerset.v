(** The subsets of a set, ordered by inclusion. *)

Require Export Coq.Sets.Ensembles Coq.Sets.Relations_1 Coq.Sets.Relations_1_facts Coq.Sets.Partial_Order Coq.Sets.Cpo.
Require Import Coq.Sets.Membership.

Inductive Power_set (U : Type) (A : Ensemble U) : Ensemble (Ensemble U) :=
  Definition_of_Power_set : forall X : Ensemble U, Included U X A -> In (Ensemble U) (Power_set U A) X.

Lemma Empty_set_minimal : forall (U : Type) (X : Ensemble U), Included U (Empty_set U) X.
Proof. by_members. Qed.

Lemma Union_minimal :
  forall (U : Type) (a b X : Ensemble U), Included U a X -> Included U b X -> Included U (Union U a b) X.
Proof. by_members. Qed.

Lemma Intersection_maximal :
  forall (U : Type) (a b X : Ensemble U), Included U X a -> Included U X b -> Included U X (Intersection U a b).
Proof. by_members. Qed.

Lemma Union_increases_l : forall (U : Type) (a b : Ensemble U), Included U a (Union U a b).
Proof. by_members. Qed.

Lemma Union_increases_r : forall (U : Type) (a b : Ensemble U), Included U b (Union U a b).
Proof. by_members. Qed.

Lemma Intersection_decreases_l : forall (U : Type) (a b : Ensemble U), Included U (Intersection U a b) a.
Proof. by_members. Qed.

Lemma Intersection_decreases_r : forall (U : Type) (a b : Ensemble U), Included U (Intersection U a b) b.
Proof. by_members. Qed.

Lemma Power_set_Inhabited : forall (U : Type) (X : Ensemble U), Inhabited (Ensemble U) (Power_set U X).
Proof. intros U X. exists (Empty_set U). constructor. apply Empty_set_minimal. Qed.

Lemma Inclusion_is_transitive : forall U : Type, Transitive (Ensemble U) (Included U).
Proof. intros U X Y Z. by_members. Qed.

Lemma Inclusion_is_an_order : forall U : Type, Order (Ensemble U) (Included U).
Proof. intros U. constructor; [intros X | apply Inclusion_is_transitive | intros X Y]; by_members. Qed.

Definition Power_set_PO (U : Type) (A : Ensemble U) : PO (Ensemble U) :=
  Definition_of_PO _ (Power_set U A) (Included U) (Power_set_Inhabited U A) (Inclusion_is_an_order U).

Lemma Strict_Rel_is_Strict_Included :
  forall U : Type, same_relation (Ensemble U) (Strict_Included U)
  (Strict_Rel_of (Ensemble U) (Power_set_PO U (Full_set U))).
Proof. intros U. split; intros X Y strict; exact strict. Qed.

Lemma Strict_inclusion_is_transitive_with_inclusion :
  forall (U : Type) (x y z : Ensemble U), Strict_Included U x y -> Included U y z -> Strict_Included U x z.
Proof. intros U. exact (Strict_Rel_Transitive_with_Rel _ (Power_set_PO U (Full_set U))). Qed.

Lemma Strict_inclusion_is_transitive_with_inclusion_left :
  forall (U : Type) (x y z : Ensemble U), Included U x y -> Strict_Included U y z -> Strict_Included U x z.
Proof. intros U. exact (Strict_Rel_Transitive_with_Rel_left _ (Power_set_PO U (Full_set U))). Qed.

Lemma Strict_inclusion_is_transitive : forall U : Type, Transitive (Ensemble U) (Strict_Included U).
Proof. intros U. exact (Strict_Rel_Transitive _ (Power_set_PO U (Full_set U))). Qed.

Lemma Empty_set_is_Bottom : forall (U : Type) (A : Ensemble U), Bottom (Ensemble U) (Power_set_PO U A) (Empty_set U).
Proof. intros U A. constructor; [constructor | intros X _]; apply Empty_set_minimal. Qed.

Lemma Union_is_Lub :
  forall (U : Type) (A a b : Ensemble U), Included U a A -> Included U b A ->
  Lub (Ensemble U) (Power_set_PO U A) (Couple (Ensemble U) a b) (Union U a b).
Proof.
  intros U A a b first second. constructor; [constructor |].
  - constructor. apply Union_minimal; assumption.
  - intros X []; [apply Union_increases_l | apply Union_increases_r].
  - intros X [_ above]. apply Union_minimal; apply above; constructor.
Qed.

Lemma Intersection_is_Glb :
  forall (U : Type) (A a b : Ensemble U), Included U a A -> Included U b A ->
  Glb (Ensemble U) (Power_set_PO U A) (Couple (Ensemble U) a b) (Intersection U a b).
Proof.
  intros U A a b first second. constructor; [constructor |].
  - constructor. by_members.
  - intros X []; [apply Intersection_decreases_l | apply Intersection_decreases_r].
  - intros X [_ below]. apply Intersection_maximal; apply below; constructor.
Qed.

#[global] Hint Resolve Empty_set_minimal Power_set_Inhabited Inclusion_is_an_order Inclusion_is_transitive : sets.
#[global] Hint Resolve Union_minimal Union_increases_l Union_increases_r Intersection_decreases_l : sets.
#[global] Hint Resolve Intersection_decreases_r Empty_set_is_Bottom Strict_inclusion_is_transitive : sets.
