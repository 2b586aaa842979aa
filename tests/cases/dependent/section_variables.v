Require Import Program.Equality.
Inductive holds (A : Type) : nat -> nat -> list A -> Prop := origin : holds A 0 0 nil.
Section Fixed.
  Variables (n : nat) (B : Type).
  Goal holds B n n nil -> n = 0.
    intro H. generalize_eqs H.
    match goal with H : holds B n ?m ?l |- ?m = n -> ?l = nil -> n = 0 => destruct H end. trivial.
  Qed.
End Fixed.
