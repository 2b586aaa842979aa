(* Terms that are small as graphs and huge as trees. *)

Inductive tree : Set := tip | fork (left right : tree).

Ltac double_up count term :=
  match count with
  | O => exact term
  | S ?less => double_up less (fork term term)
  end.

Definition closed : tree := ltac:(double_up 16 tip).

(* The shared nodes mention a pattern variable, and a recursive call. *)
Fixpoint under_binders (n : nat) (seed : tree) : tree :=
  match n with
  | O => ltac:(double_up 15 seed)
  | S less => ltac:(double_up 15 (under_binders less seed))
  end.
