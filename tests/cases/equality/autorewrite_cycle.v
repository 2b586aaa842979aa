(* `autorewrite` stops when a pass over the rules leaves the goal as it was. *)
Parameters (op : nat -> nat -> nat) (P : nat -> Prop).
Axiom to_left : forall a b c, op a (op b c) = op (op a b) c.
Axiom to_right : forall a b c, op (op a b) c = op a (op b c).
#[local] Hint Rewrite to_right : both.
#[local] Hint Rewrite to_left : both.
Goal P (op 1 (op 2 3)) -> P (op (op 1 2) 3).
  intro known. autorewrite with both in *. exact known.
Qed.
