(* The proof after `by` may fill the holes of an asserted statement. *)
Goal 1 <= 2 -> True.
  intro small.
  assert (found : 1 <= _) by exact small.
  Fail assert (open : 1 <= _).
  Fail assert (open : _ = _ :> nat) by reflexivity.
  match type of found with 1 <= 2 => exact I end.
Qed.
