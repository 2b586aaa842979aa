(* Unification finds a structure from the value of one of its fields. *)
Structure comparable := { sort :> Type; same : sort -> sort -> bool }.
Arguments same {_}.
Canonical Structure nat_comparable := {| sort := nat; same := Nat.eqb |}.
Definition pair_comparable (A B : comparable) :=
  {| sort := A * B; same p q := (same (fst p) (fst q) && same (snd p) (snd q))%bool |}.
Canonical pair_comparable.
Example numbers : same 1 1 = true := eq_refl.
Example pairs : same (1, (2, 3)) (1, (2, 4)) = false := eq_refl.
Fail Check same true true.
