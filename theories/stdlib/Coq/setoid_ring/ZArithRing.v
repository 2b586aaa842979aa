(** [ring] on [Z]. *)

Require Export Coq.setoid_ring.Ring.
