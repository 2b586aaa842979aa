(** The excluded middle, as an axiom, and what it gives the connectives. *)

Require Coq.Logic.Decidable.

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
