(** Propositions for which the excluded middle holds, and the classical
    reasoning that they allow. *)

Definition decidable (P : Prop) : Prop := P \/ ~ P.

(** * The connectives preserve decidability *)

Lemma dec_True : decidable True.
Proof. left. exact I. Qed.

Lemma dec_False : decidable False.
Proof. right. intros absurd. exact absurd. Qed.

Lemma dec_or : forall A B : Prop, decidable A -> decidable B -> decidable (A \/ B).
Proof.
  intros A B [a | not_a]; [left; left; exact a |].
  intros [b | not_b]; [left; right; exact b |].
  right. exact (or_ind not_a not_b).
Qed.

Lemma dec_and : forall A B : Prop, decidable A -> decidable B -> decidable (A /\ B).
Proof.
  intros A B [a | not_a] dec_b.
  - destruct dec_b as [b | not_b]; [left; exact (conj a b) |]. right. intros [_ b]. exact (not_b b).
  - right. intros [a _]. exact (not_a a).
Qed.

Lemma dec_imp : forall A B : Prop, decidable A -> decidable B -> decidable (A -> B).
Proof.
  intros A B [a | not_a] dec_b.
  - destruct dec_b as [b | not_b]; [left; intros _; exact b |]. right. intros implies.
    exact (not_b (implies a)).
  - left. intros a. destruct (not_a a).
Qed.

Lemma dec_not : forall A : Prop, decidable A -> decidable (~ A).
Proof. intros A dec_a. exact (dec_imp A False dec_a dec_False). Qed.

Lemma dec_iff : forall A B : Prop, decidable A -> decidable B -> decidable (A <-> B).
Proof.
  intros A B dec_a dec_b.
  exact (dec_and _ _ (dec_imp A B dec_a dec_b) (dec_imp B A dec_b dec_a)).
Qed.

(** * Pushing a negation inwards *)

Lemma not_not : forall P : Prop, decidable P -> ~ ~ P -> P.
Proof. intros P [holds | fails] irrefutable; [exact holds | destruct (irrefutable fails)]. Qed.

Lemma dec_not_not : forall P : Prop, decidable P -> (~ P -> False) -> P.
Proof. exact not_not. Qed.

Lemma not_or : forall A B : Prop, ~ (A \/ B) -> ~ A /\ ~ B.
Proof. intros A B neither. split; intros holds; apply neither; [left | right]; exact holds. Qed.

Lemma not_and : forall A B : Prop, decidable A -> ~ (A /\ B) -> ~ A \/ ~ B.
Proof.
  intros A B [a | not_a] not_both.
  - right. intros b. exact (not_both (conj a b)).
  - left. exact not_a.
Qed.

Lemma not_imp : forall A B : Prop, decidable A -> ~ (A -> B) -> A /\ ~ B.
Proof.
  intros A B dec_a refuted. split.
  - apply (not_not A dec_a). intros not_a. apply refuted. intros a. destruct (not_a a).
  - intros b. apply refuted. intros _. exact b.
Qed.

Lemma imp_simp : forall A B : Prop, decidable A -> (A -> B) -> ~ A \/ B.
Proof. intros A B [a | not_a] implies; [right; exact (implies a) | left; exact not_a]. Qed.

Lemma contrapositive : forall A B : Prop,
  decidable A -> (((A -> False) -> B -> False) <-> (B -> A)).
Proof.
  intros A B dec_a. split.
  - intros refute b. apply (not_not A dec_a). intros not_a. exact (refute not_a b).
  - intros implies not_a b. exact (not_a (implies b)).
Qed.

#[global] Hint Resolve dec_True dec_False dec_or dec_and dec_imp dec_not dec_iff : decidable_prop.

(** * Equivalences for moving negations *)

Lemma not_true_iff : (True -> False) <-> False.
Proof. tauto. Qed.

Lemma not_false_iff : (False -> False) <-> True.
Proof. tauto. Qed.

Lemma not_or_iff (A B : Prop) : (A \/ B -> False) <-> (A -> False) /\ (B -> False).
Proof. tauto. Qed.

Lemma not_and_iff (A B : Prop) : (A /\ B -> False) <-> (A -> B -> False).
Proof. tauto. Qed.

Lemma not_iff (A B : Prop) : decidable A -> decidable B -> ~ (A <-> B) -> A /\ ~ B \/ ~ A /\ B.
Proof. unfold decidable. tauto. Qed.

Lemma not_not_iff (A : Prop) : decidable A -> ((A -> False) -> False) <-> A.
Proof. unfold decidable. tauto. Qed.

Lemma not_imp_iff (A B : Prop) : decidable A -> ((A -> B) -> False) <-> A /\ (B -> False).
Proof. unfold decidable. tauto. Qed.

Lemma not_imp_rev_iff (A B : Prop) : decidable A -> ((A -> B) -> False) <-> (B -> False) /\ A.
Proof. unfold decidable. tauto. Qed.

Lemma imp_not_l (A B : Prop) : decidable A -> ((A -> False) -> B) <-> A \/ B.
Proof. unfold decidable. tauto. Qed.

Lemma or_not_l_iff_1 (A B : Prop) : decidable A -> (A -> False) \/ B <-> (A -> B).
Proof. unfold decidable. tauto. Qed.

Lemma or_not_l_iff_2 (A B : Prop) : decidable B -> (A -> False) \/ B <-> (A -> B).
Proof. unfold decidable. tauto. Qed.

Lemma or_not_r_iff_1 (A B : Prop) : decidable A -> A \/ (B -> False) <-> (B -> A).
Proof. unfold decidable. tauto. Qed.

Lemma or_not_r_iff_2 (A B : Prop) : decidable B -> A \/ (B -> False) <-> (B -> A).
Proof. unfold decidable. tauto. Qed.

Lemma dec_functional_relation (X Y : Type) (A : X -> Y -> Prop) :
  (forall y y' : Y, decidable (y = y')) -> (forall x : X, exists ! y : Y, A x y) -> forall (x : X)
  (y : Y), decidable (A x y).
Proof.
  intros decide functional x y. destruct (functional x) as (image & related & only).
  destruct (decide image y) as [<- | other]; [left | right]; auto.
Qed.

Tactic Notation "solve_decidable" "using" ident(database) :=
  lazymatch goal with |- decidable _ => solve [auto 100 with decidable_prop database] end.

Tactic Notation "solve_decidable" := solve_decidable using core.
