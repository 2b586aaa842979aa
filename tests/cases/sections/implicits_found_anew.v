(* A section variable determines what it is applied to. Once it is an argument, it does not. *)
Set Implicit Arguments.
Section Relation.
  Variable R : nat -> nat -> Prop.
  Definition related (x y : nat) (evidence : R x y) := x + y.
  Definition inside (evidence : R 1 2) := related evidence.
  Definition marked {x} (y : nat) (evidence : R x y) := x + y.
End Relation.
Check related le 1 1 (le_n 1).
Check marked le (le_n 1).
