(** [ring] on [Z]. *)

Require Export Coq.setoid_ring.Ring.
Require Import Coq.Numbers.BinNums Coq.ZArith.BinInt.

#[global] Instance Zr_ring_lemma1 : Identities.structure Z 0%Z 1%Z Z.add Z.mul Z.sub Z.opp eq :=
  Structures.computational Z.eqb (Rth_ARth (Eqsth Z) (Eq_ext _ _ _) Zth) (fun x y => proj1 (Z.eqb_eq x y)).
