(** [ring] on [N]. *)

Require Export Coq.setoid_ring.Ring.
Require Import Coq.Numbers.BinNums Coq.NArith.BinNat.

#[global] Instance Nr_ring_lemma1 :
    Identities.structure N 0%N 1%N N.add N.mul (SRsub N.add) (@SRopp N) eq :=
  Structures.computational N.eqb (SRth_ARth (Eqsth N) Nth) (fun n m => proj1 (N.eqb_eq n m)).
