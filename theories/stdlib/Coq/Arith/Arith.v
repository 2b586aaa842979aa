(** The usual import for arithmetic on natural numbers. *)

Require Export Coq.Arith.Arith_base.
(** The support of [ring]. *)
Require Export Coq.setoid_ring.ArithRing.
