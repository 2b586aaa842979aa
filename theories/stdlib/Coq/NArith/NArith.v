(** Binary natural numbers. *)

Require Export Coq.Numbers.BinNums Coq.PArith.BinPos Coq.NArith.BinNat Coq.NArith.Nnat.
