(* Named universes keep their constraints from one sentence to the next. *)
Universes small large.
Constraint small < large.
Definition Small : Type@{large} := Type@{small}.
Fail Constraint large <= small.
Fail Definition Large : Type@{small} := Type@{large}.
Fail Constraint small < missing.
