(** Properties of relations, under the names that the files on sets use. *)

Definition Relation (U : Type) : Type := U -> U -> Prop.
Definition Reflexive (U : Type) (R : Relation U) : Prop := forall x : U, R x x.
Definition Transitive (U : Type) (R : Relation U) : Prop :=
  forall x y z : U, R x y -> R y z -> R x z.
Definition Symmetric (U : Type) (R : Relation U) : Prop := forall x y : U, R x y -> R y x.
Definition Antisymmetric (U : Type) (R : Relation U) : Prop :=
  forall x y : U, R x y -> R y x -> x = y.
Definition contains (U : Type) (R R' : Relation U) : Prop := forall x y : U, R' x y -> R x y.
Definition same_relation (U : Type) (R R' : Relation U) : Prop :=
  contains U R R' /\ contains U R' R.

Inductive Preorder (U : Type) (R : Relation U) : Prop :=
  Definition_of_preorder : Reflexive U R -> Transitive U R -> Preorder U R.

Inductive Order (U : Type) (R : Relation U) : Prop :=
  Definition_of_order : Reflexive U R -> Transitive U R -> Antisymmetric U R -> Order U R.

Inductive Equivalence (U : Type) (R : Relation U) : Prop :=
  Definition_of_equivalence : Reflexive U R -> Transitive U R -> Symmetric U R -> Equivalence U R.

Inductive PER (U : Type) (R : Relation U) : Prop :=
  Definition_of_PER : Symmetric U R -> Transitive U R -> PER U R.

#[global] Hint Unfold Reflexive Transitive Antisymmetric Symmetric contains same_relation : sets.
#[global] Hint Resolve Definition_of_preorder Definition_of_order : sets.
#[global] Hint Resolve Definition_of_equivalence Definition_of_PER : sets.
