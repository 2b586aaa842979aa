(** Laws of the closures of [Relations_2]. *)

Require Export Coq.Sets.Relations_1_facts Coq.Sets.Relations_2.

Lemma Rstar_reflexive : forall (U : Type) (R : Relation U), Reflexive U (Rstar U R).
Proof. intros U R x. apply Rstar_0. Qed.

Lemma Rplus_contains_R : forall (U : Type) (R : Relation U), contains U (Rplus U R) R.
Proof. intros U R x y. apply Rplus_0. Qed.

Lemma Rstar_contains_R : forall (U : Type) (R : Relation U), contains U (Rstar U R) R.
Proof. intros U R x y step. exact (Rstar_n U R x y y step (Rstar_0 U R y)). Qed.

Lemma Rstar_contains_Rplus : forall (U : Type) (R : Relation U), contains U (Rstar U R) (Rplus U R).
Proof. intros U R x y steps. induction steps; eauto using Rstar_0, Rstar_n. Qed.

Lemma Rstar_transitive : forall (U : Type) (R : Relation U), Transitive U (Rstar U R).
Proof. intros U R x y z first. induction first; eauto using Rstar_n. Qed.

Lemma Rstar_cases :
  forall (U : Type) (R : Relation U) (x y : U), Rstar U R x y -> x = y \/ (exists u : U, R x u /\ Rstar U R u y).
Proof. intros U R x y []; eauto. Qed.

Lemma Rstar_equiv_Rstar1 : forall (U : Type) (R : Relation U), same_relation U (Rstar U R) (Rstar1 U R).
Proof.
  intros U R. split; intros x y steps; induction steps; eauto using Rstar_0, Rstar_n, Rstar1_0, Rstar1_1, Rstar1_n.
  eapply Rstar_transitive; eassumption.
Qed.

Lemma Rsym_imp_Rstarsym : forall (U : Type) (R : Relation U), Symmetric U R -> Symmetric U (Rstar U R).
Proof.
  intros U R sym x y steps. induction steps as [| x y z step _ IH]; [apply Rstar_0 |].
  exact (Rstar_transitive U R z y x IH (Rstar_contains_R U R y x (sym x y step))).
Qed.

Lemma Sstar_contains_Rstar :
  forall (U : Type) (R S : Relation U), contains U (Rstar U S) R -> contains U (Rstar U S) (Rstar U R).
Proof.
  intros U R S included x y steps. induction steps as [| x y z step _ IH]; [apply Rstar_0 |].
  exact (Rstar_transitive U S x y z (included x y step) IH).
Qed.

Lemma star_monotone : forall (U : Type) (R S : Relation U), contains U S R -> contains U (Rstar U S) (Rstar U R).
Proof.
  intros U R S included. apply Sstar_contains_Rstar. intros x y step. apply Rstar_contains_R, included, step.
Qed.

Lemma RstarRplus_RRstar :
  forall (U : Type) (R : Relation U) (x y z : U), Rstar U R x y -> Rplus U R y z -> exists u : U,
  R x u /\ Rstar U R u z.
Proof.
  intros U R x y z first second. destruct first as [| u y step rest].
  - destruct second as [z step | u z step rest];
      [exists z; auto using Rstar_0 | exists u; split; [| apply Rstar_contains_Rplus]; assumption].
  - exists u. split; [exact step | exact (Rstar_transitive U R u y z rest (Rstar_contains_Rplus U R y z second))].
Qed.

Lemma Lemma1 :
  forall (U : Type) (R : Relation U), Strongly_confluent U R -> forall x b : U, Rstar U R x b -> forall a : U,
  R x a -> exists z : U, Rstar U R a z /\ R b z.
Proof.
  intros U R diamond x b steps.
  induction steps as [x | x y b step _ IH]; intros a other; [exists a; auto using Rstar_0 |].
  destruct (diamond x a y other step) as (u & first & second). destruct (IH u second) as (z & rest & last).
  eauto using Rstar_n.
Qed.
