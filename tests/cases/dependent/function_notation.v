(** A recursive pattern in the place of a function. *)

Notation "'call' f 'on' x , .. , y 'done'" := (.. (f x) .. y) (only parsing).

Definition three (a b c : nat) := a + b * c.

Example one_argument : call S on 1 done = 2 := eq_refl.
Example in_order : call three on 1, 2, 3 done = 7 := eq_refl.

Declare Custom Entry sum.
Notation "<{ e }>" := e (e custom sum at level 99).
Notation "x" := x (in custom sum at level 0, x constr at level 0).
Notation "f x .. y" := (.. (f x) .. y)
  (in custom sum at level 0, only parsing, f constr at level 0, x constr at level 9, y constr at level 9).

Example juxtaposed : <{ three 1 2 3 }> = 7 := eq_refl.
