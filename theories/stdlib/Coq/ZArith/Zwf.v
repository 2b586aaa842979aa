(** The order on the integers is well founded above any bound, and its converse below one. *)

Require Import Coq.ZArith.BinInt.
Require Export Coq.Arith.Wf_nat.
Local Open Scope Z_scope.

Definition Zwf (c x y : Z) : Prop := c <= y /\ x < y.
Definition Zwf_up (c x y : Z) : Prop := y < x <= c.

Lemma Zwf_well_founded (c : Z) : well_founded (Zwf c).
Proof. apply (well_founded_lt_compat Z (fun x => Z.to_nat (x - c + 1))). unfold Zwf. lia. Qed.

Lemma Zwf_up_well_founded (c : Z) : well_founded (Zwf_up c).
Proof. apply (well_founded_lt_compat Z (fun x => Z.to_nat (c - x))). unfold Zwf_up. lia. Qed.

#[global] Hint Resolve Zwf_well_founded Zwf_up_well_founded : datatypes.
