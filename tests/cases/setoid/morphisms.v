(* Declared relations, and the functions that respect them. *)
Require Import Setoid Morphisms Arith.

Definition same {A} (s t : A -> Prop) := forall a, s a <-> t a.
Definition union {A} (s t : A -> Prop) a := s a \/ t a.
Definition member {A} (a : A) (s : A -> Prop) := s a.

#[global] Instance same_equivalence A : Equivalence (@same A).
Proof.
  split.
  - intros s a. reflexivity.
  - intros s t known a. symmetry. apply known.
  - intros s t u first second a. transitivity (t a); [apply first | apply second].
Qed.

Add Parametric Morphism A : (@union A) with signature same ==> same ==> same as union_same.
Proof. intros s s' left t t' right a. unfold union. rewrite (left a), (right a). reflexivity. Qed.

Add Parametric Morphism A : (@member A) with signature eq ==> same ==> iff as member_same.
Proof. intros a s t known. apply known. Qed.

Goal forall (s t u : nat -> Prop), same s t -> member 1 (union u t) -> member 1 (union u s).
Proof. intros s t u known holds. rewrite known. exact holds. Qed.

Goal forall (s t u : nat -> Prop), same s t -> same (union t u) (union s u).
Proof. intros s t u known. rewrite <- known. reflexivity. Qed.

Goal forall (s t u : nat -> Prop), same t s -> same (union s u) (union t u).
Proof. intros s t u known. f_equiv. symmetry. exact known. Qed.

Definition double {A} (s : A -> Prop) := union s s.
#[global] Instance double_same A : Proper (same ==> same) (@double A).
Proof. unfold double. solve_proper. Qed.

Goal forall s : nat -> Prop, Proper (same ==> same) (union s).
Proof. typeclasses eauto. Qed.

Definition near (m n : nat) := Nat.even m = Nat.even n.
Add Relation nat near
  reflexivity proved by (fun n => eq_refl (Nat.even n))
  symmetry proved by (fun m n => @eq_sym _ (Nat.even m) (Nat.even n))
  transitivity proved by (fun l m n => @eq_trans _ (Nat.even l) (Nat.even m) (Nat.even n))
  as near_equivalence.

Goal forall l m n, near l m -> near n m -> near l n.
Proof. intros l m n first second. rewrite first, second. reflexivity. Qed.

Goal forall l m n, l <= m -> m <= n -> l <= n.
Proof. intros l m n first second. Fail rewrite <- first. rewrite first. exact second. Qed.

Goal forall f g : nat -> Prop, pointwise_relation nat iff f g -> g 0 -> f 0.
Proof. intros f g known holds. rewrite known. exact holds. Qed.
