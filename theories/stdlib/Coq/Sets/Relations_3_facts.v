(** Two ways to confluence: the diamond property, and Newman's lemma. *)

Require Export Coq.Sets.Relations_2_facts Coq.Sets.Relations_3.

Lemma Rstar_imp_coherent : forall (U : Type) (R : Relation U) (x y : U), Rstar U R x y -> coherent U R x y.
Proof. intros U R x y steps. exists y. auto using Rstar_0. Qed.

#[global] Hint Resolve Rstar_imp_coherent : core.

Lemma coherent_symmetric : forall (U : Type) (R : Relation U), Symmetric U (coherent U R).
Proof. intros U R x y (z & first & second). exists z. auto. Qed.

Lemma Strong_confluence : forall (U : Type) (R : Relation U), Strongly_confluent U R -> Confluent U R.
Proof.
  intros U R diamond x y z steps. revert z. induction steps as [x | x u y step _ IH]; intros z others; [auto |].
  destruct (Lemma1 U R diamond x z others u step) as (v & rest & last). destruct (IH v rest) as (w & first & second).
  exists w. eauto using Rstar_n.
Qed.

Lemma Strong_confluence_direct : forall (U : Type) (R : Relation U), Strongly_confluent U R -> Confluent U R.
Proof. exact Strong_confluence. Qed.

Lemma Noetherian_contains_Noetherian :
  forall (U : Type) (R R' : Relation U), Noetherian U R -> contains U R R' -> Noetherian U R'.
Proof. intros U R R' ends included x. induction (ends x) as [x _ IH]. constructor. auto. Qed.

Lemma Newman : forall (U : Type) (R : Relation U), Noetherian U R -> Locally_confluent U R -> Confluent U R.
Proof.
  intros U R ends local x. induction (ends x) as [x _ IH]. intros y z first second.
  destruct first as [| a y left first]; [auto |].
  destruct second as [| b z right second]; [exists y; eauto using Rstar_0, Rstar_n |].
  destruct (local x a b left right) as (c & ac & bc). destruct (IH a left y c first ac) as (d & yd & cd).
  destruct (IH b right d z (Rstar_transitive U R b c d bc cd) second) as (e & de & ze). exists e.
  split; [exact (Rstar_transitive U R y d e yd de) | exact ze].
Qed.
