(** Equality of natural numbers is decidable. *)

Require Import Coq.Arith.PeanoNat.
Require Import Coq.Logic.Decidable.
Require Coq.Logic.Eqdep_dec.
Require Coq.Arith.Le Coq.Arith.Lt.

Notation eq_nat_dec := Nat.eq_dec (only parsing).

Lemma O_or_S : forall n : nat, {m : nat | S m = n} + {0 = n}.
Proof. intros [|n]; [right | left; exists n]; reflexivity. Defined.

Lemma dec_eq_nat : forall n m : nat, decidable (n = m).
Proof. exact Nat.eq_decidable. Qed.

#[global] Hint Resolve O_or_S Nat.eq_dec : arith.

Lemma UIP_nat (x y : nat) (p1 p2 : x = y) : p1 = p2.
Proof. apply Coq.Logic.Eqdep_dec.UIP_dec, Nat.eq_dec. Defined.

Lemma le_unique (m n : nat) (le_mn1 le_mn2 : m <= n) : le_mn1 = le_mn2.
Proof.
  revert n le_mn1 le_mn2.
  assert (inverted : forall n (p : m <= n),
    (exists e : m = n, p = eq_ind m (le m) (le_n m) n e) \/ (exists k (q : m <= k) (e : S k = n),
    p = eq_ind (S k) (le m) (le_S m k q) n e)).
  { intros n [| k q]; [left; exists eq_refl | right; exists k, q, eq_refl]; reflexivity.
  } intros n. induction (Nat.lt_wf_0 n) as [n _ IH]. intros p1 p2.
  destruct (inverted n p1) as [[e1 ->] | (k1 & q1 & e1 & ->)], (inverted n p2) as [[e2 ->] | (k2 & q2 & e2 & ->)];
    try (exfalso; lia).
  - rewrite (UIP_nat _ _ e1 e2). reflexivity.
  - assert (same : k1 = k2) by lia. destruct same.
    rewrite (UIP_nat _ _ e1 e2), (IH k1 ltac:(lia) q1 q2). reflexivity.
Qed.
