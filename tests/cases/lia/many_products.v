(* Goals on which eliminating one unknown after another explodes. A false one fails at once. *)
Require Import Lia.

Goal forall side cut other, cut <= side -> cut = other -> 2 * side * cut - cut * cut <= side * side ->
  (side - cut) * (side - cut) = side * side - (2 * side * other - other * other).
Proof. intros. nia. Qed.

Goal forall side cut other, cut <= side -> 2 * side * cut - cut * cut <= side * side ->
  (side - cut) * (side - cut) = side * side - (2 * side * other - other * other).
Proof. intros. Fail nia. Abort.
