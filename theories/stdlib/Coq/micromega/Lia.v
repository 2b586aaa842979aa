(** Loads the lemmas that the proofs of [lia] and [nia] refer to, and brings no name into scope. *)

Require Coq.micromega.Operations.
Require Coq.Setoids.Setoid Coq.Arith.Arith_base.
