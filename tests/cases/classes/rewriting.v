(* The instances in what is rewritten come from the goal, and the others are looked for in their written order. *)

Class Default (A : Type) := default : A.
#[export] Instance one : Default nat := 1.
#[export] Instance two : Default nat := 2.

Goal @default nat one = 1.
Proof.
  replace (default : nat) with 1.
  - lazymatch goal with |- 1 = 1 => reflexivity end.
  - reflexivity.
Qed.

Class Tag (n : nat) := {}.
Class Fits (n : nat) := {}.
#[export] Instance tag_0 : Tag 0 := {}.
#[export] Instance tag_1 : Tag 1 := {}.
#[export] Instance fits_1 : Fits 1 := {}.
#[export] Instance fits_0 : Fits 0 := {}.
Parameter tagged : forall n, Tag n -> nat -> nat.
Axiom retag : forall {n} {tag : Tag n} {fits : Fits n} m, S m = tagged n tag m.

Goal forall m, S m = m -> True.
Proof.
  intros m equation.
  erewrite retag in equation.
  lazymatch type of equation with tagged 1 _ _ = _ => exact I end.
Qed.
