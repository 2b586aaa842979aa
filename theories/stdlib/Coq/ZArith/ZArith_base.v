(** Binary integers, without division and powers of two. *)

Require Export Coq.Numbers.BinNums Coq.PArith.BinPos Coq.NArith.BinNat Coq.ZArith.BinInt.
Require Export Coq.ZArith.Zcompare Coq.ZArith.Zorder Coq.ZArith.Zeven Coq.ZArith.Zmin.
Require Export Coq.ZArith.Zmax Coq.ZArith.Zabs Coq.ZArith.Znat Coq.ZArith.ZArith_dec.
Require Export Coq.ZArith.Zbool Coq.ZArith.Wf_Z.
Require Coq.ZArith.Zhints.
Require Export Coq.PArith.Pnat Coq.ZArith.Zmisc Coq.ZArith.auxiliary.

#[global] Hint Resolve Z.add_comm Z.add_assoc Z.mul_comm Z.mul_assoc Z.add_0_l Z.add_0_r Z.mul_1_l : zarith.
#[global] Hint Resolve Z.add_opp_diag_l Z.add_opp_diag_r Z.mul_add_distr_l Z.mul_add_distr_r : zarith.
