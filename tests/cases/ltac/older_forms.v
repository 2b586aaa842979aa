(* Rarer spellings, and a definition that mentions a tactic without running it. *)
Ltac never_run := first [exact I | rewrite_db core].
Goal True. Proof. never_run. Qed.

Goal forall a b : nat, a = b -> a + a = 2 -> b + a = 2.
Proof. intros a b same sum. rewrite_all same. exact sum. Qed.

Goal forall b : bool, b = b.
Proof. destruct_with_eqn b; match goal with _ : _ = true |- _ => idtac | _ : _ = false |- _ => idtac end; reflexivity. Qed.

Definition one := 1.
Create HintDb rigid.
#[local] Hint Opaque one : rigid.
Goal exists n, n = 1.
Proof.
  unify one 1. Fail unify one 1 with rigid. not_evar one.
  evar (guess : nat). instantiate (1 := 1) in (value of guess). exists guess. reflexivity.
Qed.
