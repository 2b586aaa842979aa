(** What [intuition] and [firstorder] run by default. And [dtauto] and [dintuition]: propositional
    logic for any inductive type that has no indices and is not recursive. *)

Require Import Coq.Init.Notations.
Require Import Coq.Init.Logic.
Require Import Coq.Init.Datatypes.

Ltac intuition_solver := auto with *.
Ltac firstorder_solver := auto.

Local Ltac take_apart_hypothesis :=
  match goal with
  | fact : ?statement |- _ =>
      is_connective statement; assert_succeeds (clear fact); destruct fact
  end.

Local Ltac on_connective step :=
  lazymatch goal with |- ?statement => is_connective statement; step end.

(** [intuition] that also takes apart connectives other than the usual ones. *)
Local Ltac with_any_connective solver :=
  intuition (first [ take_apart_hypothesis; with_any_connective solver
                   | on_connective ltac:(split); with_any_connective solver
                   | solve [on_connective ltac:(constructor); with_any_connective ltac:(fail)]
                   | solver ]).

Ltac dtauto := with_any_connective ltac:(fail "dtauto failed").
Tactic Notation "dintuition" := with_any_connective intuition_solver.
Tactic Notation "dintuition" tactic(solver) := with_any_connective ltac:(solver).
