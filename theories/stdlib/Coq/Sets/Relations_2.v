(** Closures of a relation, under the names that the files on sets use. *)

Require Export Coq.Sets.Relations_1.

Section Closures.
Variables (U : Type) (R : Relation U).

Inductive Rstar (x : U) : U -> Prop :=
| Rstar_0 : Rstar x x
| Rstar_n : forall y z : U, R x y -> Rstar y z -> Rstar x z.

Inductive Rstar1 (x : U) : U -> Prop :=
| Rstar1_0 : Rstar1 x x
| Rstar1_1 : forall y : U, R x y -> Rstar1 x y
| Rstar1_n : forall y z : U, Rstar1 x y -> Rstar1 y z -> Rstar1 x z.

Inductive Rplus (x : U) : U -> Prop :=
| Rplus_0 : forall y : U, R x y -> Rplus x y
| Rplus_n : forall y z : U, R x y -> Rplus y z -> Rplus x z.

Definition Strongly_confluent : Prop :=
  forall x a b : U, R x a -> R x b -> exists z : U, R a z /\ R b z.
End Closures.

#[global] Hint Resolve Rstar_0 Rstar1_0 Rstar1_1 Rplus_0 : sets.
