(** The former home of the module [Nat]. *)

Require Export Coq.Arith.PeanoNat.
Require Coq.Arith.Even.
