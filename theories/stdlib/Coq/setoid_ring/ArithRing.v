(** [ring] on [nat]. *)

Require Export Coq.setoid_ring.Ring.
Require Coq.NArith.Nnat.
