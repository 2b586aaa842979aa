(* with_strategy changes what unfolds for one tactic. *)
Definition one := 1.

Goal one = 1.
Proof.
  Fail with_strategy opaque [one] unfold one.
  with_strategy opaque [one] cbv.
  match goal with |- one = 1 => idtac end.
  with_strategy opaque [one] with_strategy -3 [one] unfold one.
  match goal with |- 1 = 1 => reflexivity end.
Qed.

Opaque one.
Goal one = 1 /\ one = 1.
Proof.
  split; [with_strategy transparent [one] unfold one; reflexivity |].
  Fail unfold one.
  with_strategy expand [one] cbv.
  match goal with |- 1 = 1 => reflexivity end.
Qed.
