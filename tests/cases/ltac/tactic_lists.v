(* first and solve take a list of tactics that a notation has read. *)
Tactic Notation "any" "[" tactic_list_sep(options, "|") "]" := first options.
Tactic Notation "finish" "[" tactic_list_sep(options, "|") "]" := solve options.

Goal True /\ True /\ True.
Proof.
  any [ fail | split | idtac ]; [exact I |].
  Fail finish [ fail | split ].
  finish [ split | split; exact I ].
Qed.
