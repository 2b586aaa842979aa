(* A primitive record converts with the record of its projections. *)
Set Primitive Projections.
Record point := at_place { across : nat; down : nat }.

Goal forall p, p = at_place (across p) (down p).
Proof. reflexivity. Qed.
