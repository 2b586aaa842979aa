(* An instance is found for a relation that is still unknown: the newest. *)
Require Import RelationClasses.

Definition beside (m n : nat) := m = n.
#[export] Instance beside_reflexive : Reflexive beside := fun n => eq_refl.

Goal beside 1 1.
Proof. solve [auto using reflexivity with nocore]. Qed.
