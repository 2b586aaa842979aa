(** Introduction and inversion for the operations on sets. *)

Require Export Coq.Sets.Ensembles.
Require Import Coq.Sets.Membership.

Lemma Extension : forall (U : Type) (B C : Ensemble U), B = C -> Same_set U B C.
Proof. intros U B C []. split; intros x member; exact member. Qed.

Lemma Noone_in_empty : forall (U : Type) (x : U), ~ In U (Empty_set U) x.
Proof. intros U x []. Qed.

Lemma Included_Empty : forall (U : Type) (A : Ensemble U), Included U (Empty_set U) A.
Proof. intros U A x []. Qed.

Lemma Add_intro1 : forall (U : Type) (A : Ensemble U) (x y : U), In U A y -> In U (Add U A x) y.
Proof. intros *. spell_out. intuition congruence. Qed.

Lemma Add_intro2 : forall (U : Type) (A : Ensemble U) (x : U), In U (Add U A x) x.
Proof. intros *. spell_out. intuition congruence. Qed.

Lemma Add_inv : forall (U : Type) (A : Ensemble U) (x y : U), In U (Add U A x) y -> In U A y \/ x = y.
Proof. intros *. spell_out. intuition congruence. Qed.

Lemma Singleton_intro : forall (U : Type) (x y : U), x = y -> In U (Singleton U x) y.
Proof. intros *. spell_out. intuition congruence. Qed.

Lemma Singleton_inv : forall (U : Type) (x y : U), In U (Singleton U x) y -> x = y.
Proof. intros *. spell_out. intuition congruence. Qed.

Lemma Couple_inv : forall (U : Type) (x y z : U), In U (Couple U x y) z -> z = x \/ z = y.
Proof. intros *. spell_out. intuition congruence. Qed.

Lemma Union_inv : forall (U : Type) (B C : Ensemble U) (x : U), In U (Union U B C) x -> In U B x \/ In U C x.
Proof. intros *. spell_out. intuition congruence. Qed.

Lemma Intersection_inv :
  forall (U : Type) (B C : Ensemble U) (x : U), In U (Intersection U B C) x -> In U B x /\ In U C x.
Proof. intros *. spell_out. intuition congruence. Qed.

Lemma Setminus_intro :
  forall (U : Type) (A B : Ensemble U) (x : U), In U A x -> ~ In U B x -> In U (Setminus U A B) x.
Proof. intros *. spell_out. intuition congruence. Qed.

Lemma Inhabited_add : forall (U : Type) (A : Ensemble U) (x : U), Inhabited U (Add U A x).
Proof. intros U A x. exists x. apply Add_intro2. Qed.

Lemma Inhabited_not_empty : forall (U : Type) (X : Ensemble U), Inhabited U X -> X <> Empty_set U.
Proof. intros U X [x member] ->. destruct member. Qed.

Lemma Add_not_Empty : forall (U : Type) (A : Ensemble U) (x : U), Add U A x <> Empty_set U.
Proof. intros U A x. apply Inhabited_not_empty, Inhabited_add. Qed.

Lemma not_Empty_Add : forall (U : Type) (A : Ensemble U) (x : U), Empty_set U <> Add U A x.
Proof. intros U A x. apply not_eq_sym, Add_not_Empty. Qed.

Lemma Strict_Included_intro : forall (U : Type) (X Y : Ensemble U), Included U X Y /\ X <> Y -> Strict_Included U X Y.
Proof. intros U X Y both. exact both. Qed.

Lemma Strict_Included_strict : forall (U : Type) (X : Ensemble U), ~ Strict_Included U X X.
Proof. intros U X [_ other]. exact (other eq_refl). Qed.

#[global] Hint Resolve Singleton_inv Singleton_intro Add_intro1 Add_intro2 Intersection_inv Couple_inv : sets.
#[global] Hint Resolve Setminus_intro Strict_Included_intro Strict_Included_strict Noone_in_empty : sets.
#[global] Hint Resolve Inhabited_not_empty Add_not_Empty not_Empty_Add Inhabited_add Included_Empty : sets.
