(** One well-founded order put below another is well founded. *)

Require Import Coq.Relations.Relation_Operators.

Lemma acc_A_sum (A B : Type) (leA : A -> A -> Prop) (leB : B -> B -> Prop) (x : A) :
  Acc leA x -> Acc (le_AsB A B leA leB) (inl x).
Proof.
  intros accessible. induction accessible as [x _ IH]. constructor. intros y below.
  inversion below. auto.
Qed.

Lemma acc_B_sum (A B : Type) (leA : A -> A -> Prop) (leB : B -> B -> Prop) :
  well_founded leA -> forall x : B, Acc leB x -> Acc (le_AsB A B leA leB) (inr x).
Proof.
  intros founded x accessible. induction accessible as [x _ IH]. constructor. intros y below.
  inversion below; [apply acc_A_sum, founded | auto].
Qed.

Lemma wf_disjoint_sum (A B : Type) (leA : A -> A -> Prop) (leB : B -> B -> Prop) :
  well_founded leA -> well_founded leB -> well_founded (le_AsB A B leA leB).
Proof. intros left_founded right_founded [x | x]; [apply acc_A_sum | apply acc_B_sum]; auto. Qed.
