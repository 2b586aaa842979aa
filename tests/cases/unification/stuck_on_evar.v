(* A match that is stuck on an evar does not wait for it. The equation around it unfolds instead. *)

Fail Check fun (f : forall n, n + 0 = 1 -> n = 1 -> True) => f _ eq_refl (eq_refl 1).
Fail Check fun (f : forall b : bool, (if b then nat else bool) -> b = true -> True) => f _ 0 (eq_refl true).

Definition agree (m n : nat) := Nat.eqb m n.

Goal forall (l : list nat) n, agree (S (length l)) (S n) = agree (length l) n.
Proof.
  intros l n.
  rewrite (eq_refl : agree (S _) (S _) = agree (length _) _).
  reflexivity.
Qed.
