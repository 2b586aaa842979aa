(* Only `intro` makes a product of an unknown conclusion. *)
Goal exists P : Prop, True /\ P.
Proof.
  eexists. repeat split. Fail constructor. Fail intros until 1.
  intro n. exact (I : True). Unshelve. exact True.
Qed.
