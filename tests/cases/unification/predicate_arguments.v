(* A later argument of the predicate determines an earlier one that is a variable. *)
Parameter fold : nat -> nat -> nat.
Axiom fold_induction : forall (P : nat -> nat -> Prop) m start, P 0 start -> P m (fold m start).
Goal forall m, fold m 0 = m.
  intro m. apply fold_induction. match goal with |- 0 = 0 => reflexivity end.
Qed.
