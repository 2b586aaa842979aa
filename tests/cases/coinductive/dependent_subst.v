(* A corecursive call stays guarded beneath a substitution whose equation occurs in the goal. *)
CoInductive again : forall n m : nat, n = m -> Prop :=
  once_more : forall n, again n n eq_refl -> again n n eq_refl.

Lemma always : forall n m (same : n = m), again n m same.
Proof. cofix later. intros n m same. subst n. constructor. apply later. Qed.

Definition carried (n m : nat) (same : n = m) (P : forall k, k = m -> Set) (known : P m eq_refl) : P n same.
Proof. subst n. exact known. Defined.
Goal carried 1 1 eq_refl (fun _ _ => bool) true = true.
Proof. reflexivity. Qed.
