(** The combinators and tactics of the Program library. *)

Require Export Coq.Program.Basics.
Require Export Coq.Program.Tactics.
Require Export Coq.Program.Equality.
