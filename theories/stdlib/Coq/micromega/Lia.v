(** Loads the lemmas that the proofs of [lia] and [nia] refer to, and brings no name into scope. It also loads what
    Rocq's file does, whose hints and qualified names scripts rely on. *)

Require Coq.micromega.Operations Coq.micromega.Booleans Coq.micromega.Zify Coq.omega.PreOmega.
Require Coq.Arith.Arith Coq.NArith.NArith Coq.ZArith.ZArith_base Coq.ZArith.Znumtheory.
