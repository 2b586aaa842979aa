(** Euclidean division, with its specification in its type. *)

Require Import Coq.Arith.PeanoNat.

Inductive diveucl (a b : nat) : Set :=
  divex : forall q r : nat, b > r -> a = q * b + r -> diveucl a b.

Lemma eucl_dev (n : nat) : n > 0 -> forall m : nat, diveucl m n.
Proof.
  intros positive m. pose proof (Nat.div_mod_eq m n). pose proof (Nat.mod_upper_bound m n).
  exists (m / n) (m mod n); lia.
Defined.

Lemma quotient (n : nat) :
  n > 0 -> forall m : nat, {q : nat | exists r : nat, m = q * n + r /\ n > r}.
Proof.
  intros positive m. destruct (eucl_dev n positive m) as [q r small sum]. exists q, r. auto.
Defined.

Lemma modulo (n : nat) :
  n > 0 -> forall m : nat, {r : nat | exists q : nat, m = q * n + r /\ n > r}.
Proof.
  intros positive m. destruct (eucl_dev n positive m) as [q r small sum]. exists r, q. auto.
Defined.
