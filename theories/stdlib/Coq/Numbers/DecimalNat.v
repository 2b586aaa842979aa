(** Reading the decimal numeral of a [nat] gives it back. *)

Require Import Coq.Init.Decimal Coq.Arith.PeanoNat.

Module Unsigned.

(** The value of digits that start with the lowest. *)
Local Fixpoint Private_value (d : uint) : nat :=
  match d with
  | Nil => 0
  | D0 rest => 10 * Private_value rest
  | D1 rest => 1 + 10 * Private_value rest
  | D2 rest => 2 + 10 * Private_value rest
  | D3 rest => 3 + 10 * Private_value rest
  | D4 rest => 4 + 10 * Private_value rest
  | D5 rest => 5 + 10 * Private_value rest
  | D6 rest => 6 + 10 * Private_value rest
  | D7 rest => 7 + 10 * Private_value rest
  | D8 rest => 8 + 10 * Private_value rest
  | D9 rest => 9 + 10 * Private_value rest
  end.

Local Lemma Private_read (d rest : uint) : Nat.of_uint (revapp d rest) = Nat.of_uint_acc rest (Private_value d).
Proof.
  revert rest.
  induction d; intros rest; cbn [revapp]; rewrite ?IHd; cbn [Nat.of_uint_acc Private_value];
    rewrite ?Nat.tail_mul_spec; reflexivity.
Qed.

Local Lemma Private_count (n : nat) (d : uint) : Private_value (Nat.to_little_uint n d) = n + Private_value d.
Proof.
  assert (next : forall e, Private_value (Little.succ e) = S (Private_value e)).
  { induction e; cbn [Little.succ Private_value]; lia. }
  revert d. induction n as [| n IH]; intros d; cbn [Nat.to_little_uint]; rewrite ?IH, ?next; lia.
Qed.

Lemma of_to (n : nat) : Nat.of_uint (Nat.to_uint n) = n.
Proof. unfold Nat.to_uint, rev. rewrite Private_read, Private_count. apply Nat.add_0_r. Qed.

Lemma to_uint_inj (n n' : nat) : Nat.to_uint n = Nat.to_uint n' -> n = n'.
Proof. intros same. generalize (of_to n) (of_to n'). congruence. Qed.

End Unsigned.

Module Signed.

Lemma of_to (n : nat) : Nat.of_int (Nat.to_int n) = Some n.
Proof.
  assert (zeros : forall d, Nat.of_uint (unorm d) = Nat.of_uint d) by (induction d; trivial).
  exact (f_equal Some (eq_trans (zeros _) (Unsigned.of_to n))).
Qed.

Lemma to_int_inj (n n' : nat) : Nat.to_int n = Nat.to_int n' -> n = n'.
Proof. intros same. generalize (of_to n) (of_to n'). congruence. Qed.

End Signed.
