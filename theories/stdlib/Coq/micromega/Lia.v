(** Loads the lemmas that the proofs of [lia] and [nia] refer to, and brings none of them into scope. It also loads what
    Rocq's file does, whose hints and qualified names scripts rely on. *)

Require Coq.micromega.Operations Coq.micromega.Booleans Coq.omega.PreOmega.
Require Export Coq.micromega.Zify.
Require Coq.Arith.Arith Coq.NArith.NArith Coq.ZArith.ZArith_base Coq.ZArith.Znumtheory.

(** The built-in tactics, under the qualified names that scripts may use or redefine. *)
Local Ltac built_in_lia := lia.
Local Ltac built_in_nia := nia.
Ltac lia := built_in_lia.
Ltac nia := built_in_nia.
