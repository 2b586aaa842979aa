(** Binary natural numbers. *)

Require Export Coq.Numbers.BinNums Coq.PArith.BinPos Coq.NArith.BinNat Coq.NArith.Nnat.
Require Export Coq.NArith.Ndiv_def Coq.NArith.Ndigits Coq.setoid_ring.NArithRing.
