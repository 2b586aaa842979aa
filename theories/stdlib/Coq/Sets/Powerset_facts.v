(** The algebra of union, intersection and difference. *)

Require Export Coq.Sets.Constructive_sets Coq.Sets.Powerset.
Require Import Coq.Sets.Membership.

Lemma Empty_set_zero : forall (U : Type) (X : Ensemble U), Union U (Empty_set U) X = X.
Proof. by_members. Qed.

Lemma Empty_set_zero_right : forall (U : Type) (X : Ensemble U), Union U X (Empty_set U) = X.
Proof. by_members. Qed.

Lemma Empty_set_zero' : forall (U : Type) (x : U), Add U (Empty_set U) x = Singleton U x.
Proof. by_members. Qed.

Lemma less_than_empty : forall (U : Type) (X : Ensemble U), Included U X (Empty_set U) -> X = Empty_set U.
Proof. by_members. Qed.

Lemma Union_commutative : forall (U : Type) (A B : Ensemble U), Union U A B = Union U B A.
Proof. by_members. Qed.

Lemma Union_associative : forall (U : Type) (A B C : Ensemble U), Union U (Union U A B) C = Union U A (Union U B C).
Proof. by_members. Qed.

Lemma Union_idempotent : forall (U : Type) (A : Ensemble U), Union U A A = A.
Proof. by_members. Qed.

Lemma Union_absorbs : forall (U : Type) (A B : Ensemble U), Included U B A -> Union U A B = A.
Proof. by_members. Qed.

Lemma Union_add : forall (U : Type) (A B : Ensemble U) (x : U), Add U (Union U A B) x = Union U A (Add U B x).
Proof. by_members. Qed.

Lemma Couple_as_union : forall (U : Type) (x y : U), Union U (Singleton U x) (Singleton U y) = Couple U x y.
Proof. by_members. Qed.

Lemma Triple_as_union :
  forall (U : Type) (x y z : U), Union U (Union U (Singleton U x) (Singleton U y)) (Singleton U z) = Triple U x y z.
Proof. by_members. Qed.

Lemma Triple_as_Couple : forall (U : Type) (x y : U), Couple U x y = Triple U x x y.
Proof. by_members. Qed.

Lemma Triple_as_Couple_Singleton :
  forall (U : Type) (x y z : U), Triple U x y z = Union U (Couple U x y) (Singleton U z).
Proof. by_members. Qed.

Lemma Intersection_commutative : forall (U : Type) (A B : Ensemble U), Intersection U A B = Intersection U B A.
Proof. by_members. Qed.

Lemma Distributivity :
  forall (U : Type) (A B C : Ensemble U),
  Intersection U A (Union U B C) = Union U (Intersection U A B) (Intersection U A C).
Proof. by_members. Qed.

Lemma Distributivity' :
  forall (U : Type) (A B C : Ensemble U), Union U A (Intersection U B C) = Intersection U (Union U A B) (Union U A C).
Proof. by_members. Qed.

Lemma Distributivity_l :
  forall (U : Type) (A B C : Ensemble U),
  Intersection U (Union U A B) C = Union U (Intersection U A C) (Intersection U B C).
Proof. by_members. Qed.

Lemma Non_disjoint_union : forall (U : Type) (X : Ensemble U) (x : U), In U X x -> Add U X x = X.
Proof. by_members. Qed.

Lemma Non_disjoint_union' : forall (U : Type) (X : Ensemble U) (x : U), ~ In U X x -> Subtract U X x = X.
Proof. by_members. Qed.

Lemma incl_add : forall (U : Type) (A B : Ensemble U) (x : U), Included U A B -> Included U (Add U A x) (Add U B x).
Proof. by_members. Qed.

Lemma incl_add_x :
  forall (U : Type) (A B : Ensemble U) (x : U), ~ In U A x -> Included U (Add U A x) (Add U B x) -> Included U A B.
Proof. by_members. Qed.

Lemma Add_commutative : forall (U : Type) (A : Ensemble U) (x y : U), Add U (Add U A x) y = Add U (Add U A y) x.
Proof. by_members. Qed.

Lemma Add_commutative' :
  forall (U : Type) (A : Ensemble U) (x y z : U), Add U (Add U (Add U A x) y) z = Add U (Add U (Add U A z) x) y.
Proof. by_members. Qed.

Lemma Add_distributes :
  forall (U : Type) (A B : Ensemble U) (x y : U), Included U B A ->
  Add U (Add U A x) y = Union U (Add U A x) (Add U B y).
Proof. by_members. Qed.

Lemma Intersection_Empty_set_l : forall (A : Type) (s : Ensemble A), Intersection A (Empty_set A) s = Empty_set A.
Proof. by_members. Qed.

Lemma Intersection_Empty_set_r : forall (A : Type) (s : Ensemble A), Intersection A s (Empty_set A) = Empty_set A.
Proof. by_members. Qed.

Lemma Seminus_Empty_set_l : forall (A : Type) (s : Ensemble A), Setminus A (Empty_set A) s = Empty_set A.
Proof. by_members. Qed.

Lemma Seminus_Empty_set_r : forall (A : Type) (s : Ensemble A), Setminus A s (Empty_set A) = s.
Proof. by_members. Qed.

Lemma Setminus_Union_l :
  forall (A : Type) (s1 s2 s3 : Ensemble A),
  Setminus A (Union A s1 s2) s3 = Union A (Setminus A s1 s3) (Setminus A s2 s3).
Proof. by_members. Qed.

Lemma Setminus_Union_r :
  forall (A : Type) (s1 s2 s3 : Ensemble A), Setminus A s1 (Union A s2 s3) = Setminus A (Setminus A s1 s2) s3.
Proof. by_members. Qed.

Lemma Setminus_Disjoint_noop :
  forall (A : Type) (s1 s2 : Ensemble A), Intersection A s1 s2 = Empty_set A -> Setminus A s1 s2 = s1.
Proof. by_members. Qed.

Lemma Setminus_Included_empty :
  forall (A : Type) (s1 s2 : Ensemble A), Included A s1 s2 -> Setminus A s1 s2 = Empty_set A.
Proof. by_members. Qed.

Lemma singlx : forall (U : Type) (x y : U), In U (Add U (Empty_set U) x) y -> x = y.
Proof. intros U x y. spell_out. tauto. Qed.

Lemma Disjoint_Intersection :
  forall (A : Type) (s1 s2 : Ensemble A), Disjoint A s1 s2 -> Intersection A s1 s2 = Empty_set A.
Proof. intros A s1 s2 [none]. apply same_members. intros x. rewrite in_empty. generalize (none x). tauto. Qed.

Lemma setcover_intro :
  forall (U : Type) (A x y : Ensemble U), Strict_Included U x y ->
  ~ (exists z : Ensemble U, Strict_Included U x z /\ Strict_Included U z y) ->
  covers (Ensemble U) (Power_set_PO U A) y x.
Proof. intros U A x y. exact (Definition_of_covers _ (Power_set_PO U A) y x). Qed.

#[global] Hint Resolve Empty_set_zero Empty_set_zero' Union_associative Union_add singlx incl_add : sets.
