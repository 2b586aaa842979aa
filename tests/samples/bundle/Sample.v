(* The source of version-1.bundle. It has every form of record and every kind of node. *)

Inductive tree (A : Type) : Type := node : A -> forest A -> tree A
with forest (A : Type) : Type := leaf : forest A | grow : tree A -> forest A -> forest A.

Fixpoint size {A} (t : tree A) : nat := match t with node _ _ f => S (total f) end
with total {A} (f : forest A) : nat := match f with leaf _ => 0 | grow _ t rest => size t + total rest end.

Definition budget : nat := let half := 50000 in half + half.

Axiom oracle : forall P : Prop, P \/ ~ P.

Theorem decided : budget = 1 \/ budget <> 1.
Proof. apply oracle. Qed.

Theorem nonempty : forall A (t : tree A), size t <> 0.
Proof. intros A [label children]. discriminate. Qed.

Unset Guard Checking.
Fixpoint spin (n : nat) : nat := spin n.
Set Guard Checking.
