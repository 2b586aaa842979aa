(** Binary integers, with the arithmetic of [nat]. *)

Require Export Coq.Arith.Arith_base.
Require Export Coq.Numbers.BinNums Coq.PArith.BinPos Coq.PArith.Pnat Coq.NArith.BinNat.
Require Export Coq.ZArith.BinInt Coq.ZArith.Zcompare Coq.ZArith.Zorder Coq.ZArith.Zeven.
Require Export Coq.ZArith.Zmin Coq.ZArith.Zmax Coq.ZArith.Zabs Coq.ZArith.Znat.
Require Export Coq.ZArith.ZArith_dec Coq.ZArith.Zbool Coq.ZArith.Wf_Z Coq.ZArith.Zdiv.
Require Export Coq.ZArith.Zpower.
Require Export Coq.ZArith.Zmisc Coq.ZArith.auxiliary Coq.ZArith.Zcomplements Coq.setoid_ring.ZArithRing.
Require Export Coq.micromega.ZArith_hints Coq.omega.PreOmega.
