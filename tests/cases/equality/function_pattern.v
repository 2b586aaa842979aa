(* [fun x => _] picks the first function that is written with as many binders. *)
Parameter (twice : (nat -> nat) -> nat) (fold : (nat -> nat -> nat) -> nat).

Goal forall f : nat -> nat, twice (fun x => f (f x)) = 0.
Proof.
  intros f. replace (fun x => _) with (fun x : nat => x).
  match goal with |- twice (fun x => x) = 0 => idtac end.
Abort.

Goal twice (fun x => S x) = fold (fun x y => y + x).
Proof.
  set (sum := fun _ _ => _).
  match goal with |- twice _ = fold sum => idtac end.
Abort.
