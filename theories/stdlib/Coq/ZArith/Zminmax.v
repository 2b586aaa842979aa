(** An older name for the files on [Z.min] and [Z.max], which declares nothing. *)

Require Coq.ZArith.BinInt Coq.ZArith.Zcompare Coq.ZArith.Zorder.
