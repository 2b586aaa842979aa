(** Binary integers, without division and powers of two. *)

Require Export Coq.Numbers.BinNums Coq.PArith.BinPos Coq.NArith.BinNat Coq.ZArith.BinInt.
Require Export Coq.ZArith.Zcompare Coq.ZArith.Zorder Coq.ZArith.Zeven Coq.ZArith.Zmin.
Require Export Coq.ZArith.Zmax Coq.ZArith.Zabs Coq.ZArith.Znat Coq.ZArith.ZArith_dec.
Require Export Coq.ZArith.Zbool Coq.ZArith.Wf_Z.
Require Coq.ZArith.Zhints.
