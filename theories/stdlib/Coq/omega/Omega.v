(** [omega], for scripts older than Coq 8.14. [lia] proves all that it proved. *)

Require Export Coq.ZArith.ZArith Coq.micromega.Lia.

Ltac omega := lia.
