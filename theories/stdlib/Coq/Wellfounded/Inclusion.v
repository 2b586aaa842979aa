(** Part of a well-founded relation is well founded. *)

Require Import Coq.Relations.Relation_Definitions.

Lemma Acc_incl (A : Type) (R1 R2 : A -> A -> Prop) :
  inclusion A R1 R2 -> forall z : A, Acc R2 z -> Acc R1 z.
Proof.
  intros included z accessible. induction accessible as [z _ IH]. constructor. intros y below.
  apply IH, included, below.
Qed.

Lemma wf_incl (A : Type) (R1 R2 : A -> A -> Prop) :
  inclusion A R1 R2 -> well_founded R2 -> well_founded R1.
Proof. intros included founded z. eapply Acc_incl; [exact included | apply founded]. Qed.
