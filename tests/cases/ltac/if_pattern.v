(* A pattern written with `if` fits a match on two constructors only if its branches ignore their fields. *)

Ltac has_if := idtac; lazymatch goal with |- context [if _ then _ else _] => idtac end.

Goal forall o : option nat, match o with Some n => n | None => 0 end = 0.
Proof. intros o. Fail has_if. Abort.

Goal forall o : option nat, match o with Some _ => 1 | None => 0 end = 0.
Proof. intros o. has_if. Abort.

Goal forall (o : option nat) (b : bool), match o with Some n => n | None => 0 end = if b then 0 else 1.
Proof.
  intros o b.
  lazymatch goal with |- context [if ?test then _ else _] => constr_eq test b end.
Abort.
