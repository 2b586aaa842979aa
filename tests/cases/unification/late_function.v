(* A function that a later tactic finds for an evar is not contracted with the evar's arguments. *)

Parameters (Closed : (nat -> Prop) -> Prop) (A B : nat -> Prop).
Axiom narrow : forall P Q : nat -> Prop, Closed P -> (forall n, Q n -> P n) -> Closed Q.

Goal Closed (fun n => A n \/ B n) -> Closed A.
Proof.
  intros closed.
  eapply narrow; eauto.
  lazymatch goal with |- forall n, A n -> (fun _ => _) n => idtac end.
  cbv beta; auto.
Qed.

(* One that the tactic finds for itself is. *)
Goal Closed (fun n => A n \/ B n) -> Closed A.
Proof.
  intros closed.
  apply narrow with (1 := closed).
  lazymatch goal with |- forall n, A n -> A n \/ B n => auto end.
Qed.
