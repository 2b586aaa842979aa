(* `until` continues the name of the tactic, and is no name for a hypothesis. *)
Goal nat -> False -> False.
Proof.
  intros until []. (* error *)
Qed.
