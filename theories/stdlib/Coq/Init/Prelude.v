(** What every file starts with, unless it is checked with [-noinit]. *)

Require Export Coq.Init.Notations.
Require Export Coq.Init.Logic.
Require Export Coq.Init.Datatypes.
Require Export Coq.Init.Specif.
Require Coq.Init.Nat.
Require Export Coq.Init.Peano.
Require Export Coq.Init.Wf.
Require Export Coq.Init.Ltac.
Require Export Coq.Init.Tactics.
Require Export Coq.Init.Tauto.
