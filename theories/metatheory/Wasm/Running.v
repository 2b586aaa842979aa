(** Reasoning about WebAssembly code without counting fuel.

    More fuel never changes an outcome ([run_monotone]), and the fuel for two pieces of
    code is enough for one after the other ([run_sequence]). So [runs], which says that
    some fuel gives an outcome, is deterministic and has a rule for each construct. *)

Require Import ZArith List Lia.
Require Import Meta.Wasm.Machine.
Import ListNotations.

(** * Monotonicity *)

Definition extended_by (weak strong : interpreter) : Prop :=
  forall code stack s o, weak code stack s = Some o -> strong code stack s = Some o.

Lemma execute_monotone : forall weak strong i stack s o, extended_by weak strong ->
  execute weak i stack s = Some o -> execute strong i stack s = Some o.
Proof.
  intros weak strong i stack s o extended. destruct i; cbn [execute]; trivial.
  - destruct (weak body [] s) as [inner |] eqn:ran; [| discriminate].
    rewrite (extended _ _ _ _ ran). trivial.
  - destruct (weak body [] s) as [inner |] eqn:ran; [| discriminate].
    rewrite (extended _ _ _ _ ran). destruct inner as [| [| depth] s' | |]; auto.
  - destruct stack as [| n below]; [trivial |].
    destruct (weak _ [] s) as [inner |] eqn:ran; [| discriminate].
    rewrite (extended _ _ _ _ ran). trivial.
Qed.

Theorem run_monotone : forall fuel more, fuel <= more -> extended_by (run fuel) (run more).
Proof.
  intros fuel. induction fuel as [| fuel IH]; intros more enough code stack s o; [discriminate |].
  destruct more as [| more]; [lia |]. specialize (IH more (le_S_n _ _ enough)).
  destruct code as [| i rest]; cbn [run]; [trivial |].
  destruct (execute (run fuel) i stack s) as [after |] eqn:executed; [| discriminate].
  rewrite (execute_monotone _ _ _ _ _ _ IH executed). destruct after; auto.
Qed.

(** * Sequencing *)

Theorem run_sequence : forall fuel fuel' a b stack stack' s s' o,
  run fuel a stack s = Some (Next stack' s') -> run fuel' b stack' s' = Some o ->
  run (fuel + fuel') (a ++ b) stack s = Some o.
Proof.
  intros fuel fuel'. induction fuel as [| fuel IH]; intros a b stack stack' s s' o a_ran b_ran;
    [discriminate a_ran |].
  destruct a as [| i rest]; cbn [run] in a_ran.
  - injection a_ran as -> ->. apply (run_monotone fuel'); [lia | exact b_ran].
  - destruct (execute (run fuel) i stack s) as [[] |] eqn:executed; try discriminate a_ran.
    apply execute_monotone with (strong := run (fuel + fuel')) in executed;
      [| apply run_monotone; lia].
    cbn [run app Nat.add]. rewrite executed. exact (IH _ _ _ _ _ _ _ a_ran b_ran).
Qed.

Definition abrupt (o : outcome) : Prop := match o with Next _ _ => False | _ => True end.

(** What follows a branch or a trap is not run. *)
Theorem run_abrupt : forall fuel a b stack s o,
  run fuel a stack s = Some o -> abrupt o -> run fuel (a ++ b) stack s = Some o.
Proof.
  intros fuel. induction fuel as [| fuel IH]; intros a b stack s o ran stops; [discriminate ran |].
  destruct a as [| i rest]; cbn [run app] in *.
  - injection ran as <-. destruct stops.
  - destruct (execute (run fuel) i stack s) as [[] |]; auto.
Qed.

(** * Rules without fuel *)

Definition runs (code : list instruction) (stack : list Z) (s : state) (o : outcome) : Prop :=
  exists fuel, run fuel code stack s = Some o.

Theorem runs_deterministic : forall code stack s o o',
  runs code stack s o -> runs code stack s o' -> o = o'.
Proof.
  intros code stack s o o' [fuel ran] [fuel' ran'].
  apply (run_monotone fuel (fuel + fuel')) in ran; [| lia].
  apply (run_monotone fuel' (fuel + fuel')) in ran'; [congruence | lia].
Qed.

Lemma runs_nil : forall stack s, runs [] stack s (Next stack s).
Proof. intros stack s. exists 1. reflexivity. Qed.

Lemma runs_sequence : forall a b stack stack' s s' o,
  runs a stack s (Next stack' s') -> runs b stack' s' o -> runs (a ++ b) stack s o.
Proof.
  intros a b stack stack' s s' o [fuel a_ran] [fuel' b_ran]. exists (fuel + fuel').
  exact (run_sequence _ _ _ _ _ _ _ _ _ a_ran b_ran).
Qed.

Lemma runs_abrupt : forall a b stack s o, runs a stack s o -> abrupt o -> runs (a ++ b) stack s o.
Proof. intros a b stack s o [fuel ran] stops. exists fuel. apply run_abrupt; assumption. Qed.

Lemma runs_single : forall fuel i stack s o,
  execute (run (S fuel)) i stack s = Some o -> runs [i] stack s o.
Proof.
  intros fuel i stack s o executed. exists (S (S fuel)). remember (S fuel) as less eqn:positive.
  cbn [run]. rewrite executed. subst less. destruct o; reflexivity.
Qed.

(** Fuel that gives an outcome is not zero. *)
Lemma runs_positive : forall code stack s o,
  runs code stack s o -> exists fuel, run (S fuel) code stack s = Some o.
Proof. intros code stack s o [[| fuel] ran]; [discriminate ran | exists fuel; exact ran]. Qed.

Lemma runs_block : forall body stack s o,
  runs body [] s o -> runs [block body] stack s (leave stack o).
Proof.
  intros body stack s o inner. destruct (runs_positive _ _ _ _ inner) as [fuel ran].
  apply (runs_single fuel). cbn [execute]. rewrite ran. reflexivity.
Qed.

Lemma runs_if : forall yes no n stack s o,
  runs (if (n =? 0)%Z then no else yes) [] s o ->
  runs [if_else yes no] (n :: stack) s (leave stack o).
Proof.
  intros yes no n stack s o inner. destruct (runs_positive _ _ _ _ inner) as [fuel ran].
  apply (runs_single fuel). cbn [execute]. rewrite ran. reflexivity.
Qed.

Lemma runs_loop_exit : forall body stack s o,
  runs body [] s o -> (forall s', o <> Branch 0 s') -> runs [loop body] stack s (leave stack o).
Proof.
  intros body stack s o inner exits. destruct (runs_positive _ _ _ _ inner) as [fuel ran].
  apply (runs_single fuel). cbn [execute]. rewrite ran.
  destruct o as [| [| depth] s' | |]; try reflexivity. destruct (exits s' eq_refl).
Qed.

Lemma runs_loop_again : forall body stack s s' o,
  runs body [] s (Branch 0 s') -> runs [loop body] stack s' o -> runs [loop body] stack s o.
Proof.
  intros body stack s s' o [fuel once] [fuel' again]. apply (runs_single (fuel + fuel')).
  apply (run_monotone fuel (S (fuel + fuel'))) in once; [| lia].
  apply (run_monotone fuel' (S (fuel + fuel'))) in again; [| lia].
  cbn [execute]. rewrite once. exact again.
Qed.
