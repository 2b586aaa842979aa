(* `clear` passes over a hypothesis that is gone if an Ltac variable holds it as a term, and only then. *)
Ltac invert H := inversion H; subst; clear H.
Goal forall a b : nat, a = b -> Some b = Some a.
  intros a b same. Fail (clear same; clear same).
  Fail let X := fresh in pose proof I as X; clear X; clear X.
  invert same. reflexivity.
Qed.
