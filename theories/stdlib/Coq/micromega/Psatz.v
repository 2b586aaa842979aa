(** [lia] and [nia]. The procedures for rationals and reals are not part of quod. *)

Require Export Coq.micromega.Lia.
