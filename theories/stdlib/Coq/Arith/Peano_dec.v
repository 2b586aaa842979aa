(** Equality of natural numbers is decidable. *)

Require Import Coq.Arith.PeanoNat.
Require Import Coq.Logic.Decidable.

Notation eq_nat_dec := Nat.eq_dec (only parsing).

Lemma O_or_S : forall n : nat, {m : nat | S m = n} + {0 = n}.
Proof. intros [|n]; [right | left; exists n]; reflexivity. Defined.

Lemma dec_eq_nat : forall n m : nat, decidable (n = m).
Proof. exact Nat.eq_decidable. Qed.

#[global] Hint Resolve O_or_S Nat.eq_dec : arith.
