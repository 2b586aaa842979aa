(** Types that come with an equivalence. *)

Require Import Coq.Program.Basics Coq.Relations.Relation_Definitions.
Require Export Coq.Classes.RelationClasses Coq.Classes.Morphisms.
Require Coq.Program.Program.

Class Setoid (A : Type) := { equiv : relation A; setoid_equiv :> Equivalence equiv }.
Arguments Build_Setoid [A] [equiv] setoid_equiv.

Class PartialSetoid (A : Type) := { pequiv : relation A; pequiv_prf :> PER pequiv }.
Arguments Build_PartialSetoid [A] [pequiv] pequiv_prf.

Notation "x == y" := (equiv x y) (at level 70, no associativity) : type_scope.
Notation "x =/= y" := (complement equiv x y) (at level 70, no associativity) : type_scope.
Infix "=~=" := pequiv (at level 70, no associativity) : type_scope.

#[global] Instance setoid_refl {A : Type} (sa : Setoid A) : Reflexive equiv.
Proof. apply setoid_equiv. Qed.

#[global] Instance setoid_sym {A : Type} [sa : Setoid A] : Symmetric equiv.
Proof. apply setoid_equiv. Qed.

#[global] Instance setoid_trans {A : Type} [sa : Setoid A] : Transitive equiv.
Proof. apply setoid_equiv. Qed.

#[global] Instance iff_setoid : Setoid Prop := { equiv := iff; setoid_equiv := iff_equivalence }.

#[global] Instance setoid_morphism {A : Type} [sa : Setoid A] : Proper (equiv ==> equiv ==> iff) equiv :=
  PER_morphism _.

#[global] Instance setoid_partial_app_morphism {A : Type} [sa : Setoid A] (x : A) : Proper (equiv ==> iff) (equiv x) :=
  per_partial_app_morphism _.

Lemma equiv_nequiv_trans {A : Type} {H : Setoid A} [x y z : A] : x == y -> y =/= z -> x =/= z.
Proof. intros same other same'. exact (other (transitivity (symmetry same) same')). Qed.

Lemma nequiv_equiv_trans {A : Type} {H : Setoid A} [x y z : A] : x =/= y -> y == z -> x =/= z.
Proof. intros other same same'. exact (other (transitivity same' (symmetry same))). Qed.

Arguments setoid_sym {A} [sa x y] _ : rename.
Arguments setoid_trans {A} [sa x y z] _ _ : rename.
Arguments setoid_morphism {A} [sa x y] _ [x y] _ : rename.
Arguments setoid_partial_app_morphism {A} [sa] x [x y] _ : rename.
