(** Propositions that come with a test. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.ZArith.BinInt.
Require Coq.ZArith.ZArith.

Class Decidable (P : Prop) := { Decidable_witness : bool; Decidable_spec : Decidable_witness = true <-> P }.

Definition decide (P : Prop) {H : Decidable P} : bool := @Decidable_witness P H.

Local Ltac by_test := intros P [[] spec]; simpl; intuition congruence.

Lemma Decidable_sound : forall (P : Prop) (H : Decidable P), Decidable_witness = true -> P.
Proof. by_test. Qed.

Lemma Decidable_complete : forall (P : Prop) (H : Decidable P), P -> Decidable_witness = true.
Proof. by_test. Qed.

Lemma Decidable_sound_alt : forall (P : Prop) (H : Decidable P), ~ P -> Decidable_witness = false.
Proof. by_test. Qed.

Lemma Decidable_complete_alt : forall (P : Prop) (H : Decidable P), Decidable_witness = false -> ~ P.
Proof. by_test. Qed.

(** Splits the goal on whether [P] holds. *)
Ltac _decide_ P name :=
  let test := fresh "b" in
  set (test := decide P) in *;
  assert (name : decide P = test) by reflexivity; clearbody test;
  destruct test; [apply Decidable_sound in name | apply Decidable_complete_alt in name].

Tactic Notation "decide" constr(P) "as" ident(name) := _decide_ P name.
Tactic Notation "decide" constr(P) := let name := fresh "H" in _decide_ P name.

#[global] Instance Decidable_not {P : Prop} {H : Decidable P} : Decidable (~ P).
Proof. exists (negb (decide P)). revert P H. by_test. Defined.

#[global] Instance Decidable_eq_bool (x y : bool) : Decidable (x = y) := Build_Decidable _ _ (eqb_true_iff x y).
#[global] Instance Decidable_eq_nat (x y : nat) : Decidable (x = y) := Build_Decidable _ _ (Nat.eqb_eq x y).
#[global] Instance Decidable_le_nat (x y : nat) : Decidable (x <= y) := Build_Decidable _ _ (Nat.leb_le x y).
#[global] Instance Decidable_eq_Z (x y : Z) : Decidable (x = y) := Build_Decidable _ _ (Z.eqb_eq x y).
#[global] Instance Decidable_le_Z (x y : Z) : Decidable (Z.le x y) := Build_Decidable _ _ (Z.leb_le x y).
#[global] Instance Decidable_lt_Z (x y : Z) : Decidable (Z.lt x y) := Build_Decidable _ _ (Z.ltb_lt x y).
#[global] Instance Decidable_ge_Z (x y : Z) : Decidable (Z.ge x y) := Build_Decidable _ _ (Z.geb_ge x y).

#[global] Instance Decidable_gt_Z (x y : Z) : Decidable (Z.gt x y).
Proof. exists (Z.gtb x y). rewrite Z.gt_lt_iff. apply Z.gtb_lt. Defined.
