(* The record is passed over when the decreasing argument is guessed. *)
Record box := { content : nat }.
Fixpoint unbox (b : box) (n : nat) : nat := content b.
Check fun b => eq_refl : unbox b 0 = content b.
