(* An inversion that dismisses a constructor leaves a corecursive call guarded. *)
Inductive moves : nat -> nat -> Prop := wake : moves 0 5 | tick n : moves (S n) (S (S n)).
CoInductive awake : nat -> Prop := still n : (forall m, moves (S n) m -> awake m) -> awake (S n).

Lemma always_awake : forall n, awake (S n).
Proof. cofix again. intro n. apply still. intros m step. inversion step. apply again. Qed.
