(** Positive binary numbers. *)

Require Export Coq.Numbers.BinNums Coq.PArith.BinPos Coq.PArith.Pnat.
Require Export Coq.PArith.POrderedType.
