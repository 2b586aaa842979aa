(* A hole in a motive waits when a branch's type uses a variable that it cannot see. *)

Definition size (o : option nat) : Set := match o with Some n => n = n | None => True end.

Definition measure : forall o, size o := option_rect (fun _ => _) (fun n => eq_refl n) I.
