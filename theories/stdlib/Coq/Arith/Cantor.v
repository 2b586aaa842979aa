(** The bijection between pairs of natural numbers and natural numbers, diagonal by diagonal. *)

Require Import Coq.Arith.PeanoNat.

Definition to_nat : nat * nat -> nat :=
  fun '(x, y) => y + nat_rec (fun _ => nat) 0 (fun i m => S i + m) (y + x).

Definition of_nat (n : nat) : nat * nat :=
  nat_rec (fun _ => (nat * nat)%type) (0, 0)
    (fun _ previous => match previous with (O, y) => (S y, 0) | (S x, y) => (x, S y) end) n.

Lemma to_nat_spec (x y : nat) : to_nat (x, y) * 2 = y * 2 + (y + x) * S (y + x).
Proof.
  unfold to_nat.
  assert (triangle : forall k, nat_rec (fun _ => nat) 0 (fun i m => S i + m) k * 2 = k * S k)
    by (induction k; simpl in *; lia).
  specialize (triangle (y + x)). lia.
Qed.

Lemma to_nat_spec2 (x y : nat) : to_nat (x, y) = y + (y + x) * S (y + x) / 2.
Proof. rewrite <- Nat.div_add_l, <- to_nat_spec, Nat.div_mul; lia. Qed.

Lemma to_nat_non_decreasing (x y : nat) : y + x <= to_nat (x, y).
Proof. pose proof (to_nat_spec x y). destruct (y + x); lia. Qed.

Lemma cancel_to_of (n : nat) : to_nat (of_nat n) = n.
Proof.
  induction n as [|n IH]; [reflexivity |].
  change (of_nat (S n)) with (match of_nat n with (O, y) => (S y, 0) | (S x, y) => (x, S y) end).
  destruct (of_nat n) as [[|x] y]; [generalize (to_nat_spec 0 y) (to_nat_spec (S y) 0) |
    generalize (to_nat_spec (S x) y) (to_nat_spec x (S y))]; lia.
Qed.

Lemma to_nat_inj (p q : nat * nat) : to_nat p = to_nat q -> p = q.
Proof.
  destruct p as [x y], q as [x' y']. intros same. pose proof (to_nat_spec x y).
  pose proof (to_nat_spec x' y').
  pose proof (Nat.mul_le_mono (S (y + x)) (y' + x') (S (S (y + x))) (S (y' + x'))).
  pose proof (Nat.mul_le_mono (S (y' + x')) (y + x) (S (S (y' + x'))) (S (y + x))).
  assert (diagonal : y + x = y' + x') by lia. rewrite diagonal in *. f_equal; lia.
Qed.

Lemma cancel_of_to (p : nat * nat) : of_nat (to_nat p) = p.
Proof. apply to_nat_inj, cancel_to_of. Qed.

Lemma of_nat_inj (n m : nat) : of_nat n = of_nat m -> n = m.
Proof. intros same. rewrite <- (cancel_to_of n), same. apply cancel_to_of. Qed.
