(** [ring] on [nat]. *)

Require Export Coq.setoid_ring.Ring.
Require Coq.NArith.Nnat.
Require Import Coq.Arith.PeanoNat.

Lemma natSRth : semi_ring_theory 0 1 Nat.add Nat.mul eq.
Proof. split; intros; lia. Qed.

#[global] Instance natr_ring_lemma1 :
    Identities.structure nat 0 1 Nat.add Nat.mul (SRsub Nat.add) (@SRopp nat) eq :=
  Structures.computational Nat.eqb (SRth_ARth (Eqsth nat) natSRth) Structures.nat_eqb_sound.
