(** The operations on relations respect their equivalence. *)

Require Import Coq.Relations.Relation_Definitions Coq.Classes.Morphisms Coq.Program.Basics.
Require Coq.Program.Program.

Section Relations.
  Context {A : Type}.

  Local Notation same := (@relation_equivalence A).
  Local Notation everywhere R := (pointwise_relation A (pointwise_relation A R)).

  #[global] Instance relation_conjunction_morphism : Proper (same ==> same ==> same) relation_conjunction.
  Proof. intros R R' first S S' second x y. generalize (first x y) (second x y). cbv. tauto. Qed.

  #[global] Instance relation_disjunction_morphism : Proper (same ==> same ==> same) relation_disjunction.
  Proof. intros R R' first S S' second x y. generalize (first x y) (second x y). cbv. tauto. Qed.

  #[global] Instance relation_equivalence_pointwise : Proper (same ==> everywhere iff) id.
  Proof. intros R S related. exact related. Qed.

  #[global] Instance subrelation_pointwise : Proper (subrelation ==> everywhere impl) id.
  Proof. intros R S related. exact related. Qed.
End Relations.

Lemma predicate_equivalence_pointwise (l : Tlist) : Proper (@predicate_equivalence l ==> pointwise_lifting iff l) id.
Proof. intros P Q related. exact related. Qed.

Lemma predicate_implication_pointwise (l : Tlist) : Proper (@predicate_implication l ==> pointwise_lifting impl l) id.
Proof. intros P Q related. exact related. Qed.

Lemma flip_pointwise_relation (A : Type) (R : relation A) :
  relation_equivalence (pointwise_relation A (flip R)) (flip (pointwise_relation A R)).
Proof. intros f g. reflexivity. Qed.
