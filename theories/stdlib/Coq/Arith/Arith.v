(** The usual import for arithmetic on natural numbers. *)

Require Export Coq.Arith.Arith_base.
