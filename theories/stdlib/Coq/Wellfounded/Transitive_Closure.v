(** The transitive closure of a well-founded relation is well founded. *)

Require Import Coq.Relations.Relation_Definitions Coq.Relations.Relation_Operators.

Lemma incl_clos_trans (A : Type) (R : relation A) : inclusion A R (clos_trans A R).
Proof. exact (t_step A R). Qed.

Lemma Acc_clos_trans (A : Type) (R : relation A) (x : A) : Acc R x -> Acc (clos_trans A R) x.
Proof.
  intros accessible. induction accessible as [x _ IH]. constructor. intros y steps.
  induction steps as [y x step | y z x front _ _ back]; [exact (IH y step) | exact (Acc_inv (back IH) front)].
Defined.

Lemma Acc_inv_trans (A : Type) (R : relation A) (x y : A) :
  clos_trans A R y x -> Acc R x -> Acc R y.
Proof.
  intros steps.
  induction steps as [y x step | y z x _ front _ back]; [intros accessible; exact (Acc_inv accessible step) | auto].
Qed.

Lemma wf_clos_trans (A : Type) (R : relation A) : well_founded R -> well_founded (clos_trans A R).
Proof. intros founded x. apply Acc_clos_trans, founded. Defined.
