(* zify restates a goal over the integers. *)
Require Import Lia ZArith.

Goal forall n, n < 3 -> n <> 4.
Proof.
  zify.
  match goal with _ : (Z.of_nat n < 3)%Z, _ : (0 <= Z.of_nat n)%Z |- Z.of_nat n <> 4%Z => lia end.
Qed.

Goal forall (P : Prop) n m (p : positive) (k : N),
  P \/ n - m = 2 * S m -> (P -> (p < 1)%positive) -> (k + 1 = 2)%N -> Nat.min n m = m /\ N.to_nat k > 0.
Proof.
  intros P n m p k cases never one. zify.
  match type of one with (Z.of_N k + 1 = 2)%Z => idtac end.
  Fail match goal with |- context [Nat.min] => idtac end.
  destruct cases as [holds | difference]; [apply never in holds |]; lia.
Qed.

Goal forall n m, (Z.of_nat (n + m) = Z.of_nat m + Z.of_nat n)%Z.
Proof. zify. apply Z.add_comm. Qed.
