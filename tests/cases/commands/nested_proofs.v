(* A proof inside another is declared when it ends, and serves the rest of the outer one. *)
Set Nested Proofs Allowed.

Lemma outer : 1 = 1 /\ 2 = 2.
Proof.
  split.
  Lemma inner : forall n : nat, n = n.
    intro n.
    Definition innermost : nat. Proof. exact 3. Defined.
    reflexivity.
  Qed.
  - apply inner.
  - apply inner.
Qed.
Check eq_refl : innermost = 3.

Section Using.
  Variables a b : nat.
  #[using="b"] Lemma marked : True. Proof. exact I. Qed.
End Using.
Check marked : nat -> True.
