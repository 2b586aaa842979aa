(* A variable of a pattern hides the name of a hypothesis pattern, and need not agree with it. *)
Goal forall flag : bool, 1 + 1 = 2.
Proof.
  intros flag.
  match goal with same : bool |- _ = ?same => constr_eq same 2 end.
  reflexivity.
Qed.
