Require Import Program.Equality.
Inductive holds (A : Type) : nat -> nat -> list A -> Prop := origin : holds A 0 0 nil.
Section Fixed.
  Variables (n : nat) (B : Type).
  Goal holds B n n nil -> n = 0.
    intro H. generalize_eqs H.
    match goal with H : holds B n ?m ?l |- ?m = n -> ?l = nil -> n = 0 => destruct H end. trivial.
  Qed.
  Inductive path := nowhere | step (before : path) (label : B).
  Inductive prefix : path -> path -> Prop := same p : prefix p p | longer p q b : prefix p q -> prefix p (step q b).
  (* `p` has a type that rests on `B`, so it is quantified although no equation is made for it. *)
  Goal forall p q b, prefix p (step q b) -> True.
    intros p q b H. generalize_eqs_vars H.
    match goal with |- forall (_ : B) (_ p : path), prefix p _ -> _ => trivial end.
  Qed.
  Goal forall p q b, prefix p (step q b) -> True.
    intros p q b H. dependent induction H; exact I.
  Qed.
End Fixed.
