(** [ring] on [N]. *)

Require Export Coq.setoid_ring.Ring.
