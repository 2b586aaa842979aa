(* The function that `@?P x` captures keeps the term's name for its variable. *)

Goal forall width : nat, width = width.
Proof.
  lazymatch goal with |- forall x, @?P x => lazymatch P with fun y => _ => intros y end end.
  exact (eq_refl width).
Qed.
