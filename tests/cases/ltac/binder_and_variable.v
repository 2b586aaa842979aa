(* A pattern variable wins over a binder of the same name, whichever is matched last. *)
Goal forall f : nat -> nat, (forall n, f n = 0) -> f 3 = 0.
  intros f zero.
  match goal with H : forall n, ?g n = 0 |- ?g ?n = 0 => exact (H n) end.
Qed.
