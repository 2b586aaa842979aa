(** Confluence and termination. *)

Require Export Coq.Sets.Relations_2.

Section Confluence.
Variables (U : Type) (R : Relation U).

Definition coherent (x y : U) : Prop := exists z : U, Rstar U R x z /\ Rstar U R y z.
Definition locally_confluent (x : U) : Prop := forall y z : U, R x y -> R x z -> coherent y z.
Definition Locally_confluent : Prop := forall x : U, locally_confluent x.
Definition confluent (x : U) : Prop := forall y z : U, Rstar U R x y -> Rstar U R x z -> coherent y z.
Definition Confluent : Prop := forall x : U, confluent x.

Inductive noetherian (x : U) : Prop :=
  definition_of_noetherian : (forall y : U, R x y -> noetherian y) -> noetherian x.

Definition Noetherian : Prop := forall x : U, noetherian x.
End Confluence.

#[global] Hint Unfold coherent locally_confluent confluent Confluent Noetherian : sets.
#[global] Hint Resolve definition_of_noetherian : sets.
