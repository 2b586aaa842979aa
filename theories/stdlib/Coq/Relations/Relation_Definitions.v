(** Binary relations, and their basic properties as plain predicates. *)

Definition relation (A : Type) := A -> A -> Prop.

Section Properties.
  Variables (A : Type) (R : relation A).

  Definition reflexive : Prop := forall x, R x x.
  Definition symmetric : Prop := forall x y, R x y -> R y x.
  Definition transitive : Prop := forall x y z, R x y -> R y z -> R x z.
  Definition antisymmetric : Prop := forall x y, R x y -> R y x -> x = y.
  Definition equiv := reflexive /\ transitive /\ symmetric.

  Record preorder : Prop := { preord_refl : reflexive; preord_trans : transitive }.
  Record order : Prop := { ord_refl : reflexive; ord_trans : transitive; ord_antisym : antisymmetric }.
  Record equivalence : Prop := { equiv_refl : reflexive; equiv_trans : transitive; equiv_sym : symmetric }.
  Record PER : Prop := { per_sym : symmetric; per_trans : transitive }.
End Properties.

Definition inclusion (A : Type) (R1 R2 : relation A) : Prop := forall x y, R1 x y -> R2 x y.
Definition same_relation (A : Type) (R1 R2 : relation A) : Prop := inclusion A R1 R2 /\ inclusion A R2 R1.
Definition commut (A : Type) (R1 R2 : relation A) : Prop :=
  forall x y, R1 y x -> forall z, R2 z y -> exists2 y', R2 y' x & R1 z y'.

#[global] Hint Unfold reflexive symmetric transitive antisymmetric inclusion same_relation commut : sets.
#[global] Hint Constructors preorder order equivalence PER : sets.
#[global] Hint Resolve preord_refl ord_refl equiv_refl : sets.
#[global] Hint Resolve preord_trans ord_trans equiv_trans per_trans : sets.
#[global] Hint Resolve equiv_sym per_sym ord_antisym : sets.
