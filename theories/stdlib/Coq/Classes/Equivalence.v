(** Notations for the equivalence that resolution finds, and equivalences between functions. *)

Require Import Coq.Relations.Relation_Definitions Coq.Classes.Morphisms.
Require Export Coq.Classes.RelationClasses.

Definition equiv {A : Type} {R : relation A} {H : Equivalence R} : relation A := R.
Definition pequiv {A : Type} {R : relation A} {H : PER R} : relation A := R.

Declare Scope equiv_scope.
Notation "x === y" := (equiv x y) (at level 70, no associativity) : equiv_scope.
Notation "x =/= y" := (complement equiv x y) (at level 70, no associativity) : equiv_scope.
Infix "=~=" := pequiv (at level 70, no associativity) : equiv_scope.

Section Laws.
  Context {A : Type} {R : relation A} (sa : Equivalence R).

  #[global] Instance equiv_reflexive : Reflexive (@equiv A R sa) | 1 := @Equivalence_Reflexive A R sa.
  #[global] Instance equiv_symmetric : Symmetric (@equiv A R sa) | 1 := @Equivalence_Symmetric A R sa.
  #[global] Instance equiv_transitive : Transitive (@equiv A R sa) | 1 := @Equivalence_Transitive A R sa.
End Laws.

Section Pointwise.
  Context {A B : Type} {eqB : relation B}.

  #[global] Instance pointwise_reflexive (reflb : Reflexive eqB) : Reflexive (pointwise_relation A eqB) | 9.
  Proof. intros f a. apply reflb. Qed.

  #[global] Instance pointwise_symmetric (symb : Symmetric eqB) : Symmetric (pointwise_relation A eqB) | 9.
  Proof. intros f g related a. exact (symb _ _ (related a)). Qed.

  #[global] Instance pointwise_transitive (transb : Transitive eqB) : Transitive (pointwise_relation A eqB) | 9.
  Proof. intros f g h first second a. exact (transb _ _ _ (first a) (second a)). Qed.

  #[global] Instance pointwise_equivalence (eqb : Equivalence eqB) : Equivalence (pointwise_relation A eqB) | 9 := {}.
End Pointwise.

