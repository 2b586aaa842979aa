(** The excluded middle, as an axiom, and what it gives the connectives. *)

Require Coq.Logic.Decidable Coq.Logic.ClassicalFacts Coq.Setoids.Setoid.
Require Export Coq.Logic.EqdepFacts.

Axiom classic : forall P : Prop, P \/ ~ P.

Lemma NNPP : forall p : Prop, ~ ~ p -> p.
Proof. intros p. exact (Decidable.not_not p (classic p)). Qed.

Lemma Peirce : forall P : Prop, ((P -> False) -> P) -> P.
Proof. intros P from_negation. apply NNPP. intros fails. exact (fails (from_negation fails)). Qed.

Lemma imply_to_or : forall P Q : Prop, (P -> Q) -> ~ P \/ Q.
Proof. intros P Q. exact (Decidable.imp_simp P Q (classic P)). Qed.

Lemma imply_to_and : forall P Q : Prop, ~ (P -> Q) -> P /\ ~ Q.
Proof. intros P Q. exact (Decidable.not_imp P Q (classic P)). Qed.

Lemma not_and_or : forall P Q : Prop, ~ (P /\ Q) -> ~ P \/ ~ Q.
Proof. intros P Q. exact (Decidable.not_and P Q (classic P)). Qed.

Lemma not_or_and : forall P Q : Prop, ~ (P \/ Q) -> ~ P /\ ~ Q.
Proof. exact Decidable.not_or. Qed.

Lemma not_imply_elim (P Q : Prop) : ~ (P -> Q) -> P.
Proof. intros fails. exact (proj1 (imply_to_and P Q fails)). Qed.

Lemma not_imply_elim2 (P Q : Prop) : ~ (P -> Q) -> ~ Q.
Proof. tauto. Qed.

Lemma or_to_imply (P Q : Prop) : ~ P \/ Q -> P -> Q.
Proof. tauto. Qed.

Lemma or_not_and (P Q : Prop) : ~ P \/ ~ Q -> ~ (P /\ Q).
Proof. tauto. Qed.

Lemma and_not_or (P Q : Prop) : ~ P /\ ~ Q -> ~ (P \/ Q).
Proof. tauto. Qed.

Lemma imply_and_or (P Q : Prop) : (P -> Q) -> P \/ Q -> Q.
Proof. tauto. Qed.

Lemma imply_and_or2 (P Q R : Prop) : (P -> Q) -> P \/ R -> Q \/ R.
Proof. tauto. Qed.

(** * Proof irrelevance *)

(** The excluded middle decides every proposition, which is enough for
    [ClassicalFacts.proof_irrelevance_cci]. *)
Lemma proof_irrelevance (P : Prop) (p1 p2 : P) : p1 = p2.
Proof. exact (ClassicalFacts.proof_irrelevance_cci classic P p1 p2). Qed.

Module Eq_rect_eq.

Lemma eq_rect_eq (U : Type) (p : U) (Q : U -> Type) (x : Q p) (h : p = p) : x = eq_rect p Q x p h.
Proof. rewrite (proof_irrelevance _ h eq_refl). reflexivity. Qed.

End Eq_rect_eq.

Module EqdepTheory := EqdepTheory Eq_rect_eq.
Export EqdepTheory.

(** Proves one side of a disjunction, with the negation of the other side as a hypothesis. *)
Ltac classical_right :=
  match goal with
  | |- ?P \/ _ => destruct (classic P); [left; assumption | right]
  end.

Ltac classical_left :=
  match goal with
  | |- _ \/ ?Q => destruct (classic Q); [right; assumption | left]
  end.
