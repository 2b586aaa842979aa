(** Sorted lists. *)

Require Export Coq.Sorting.Sorted.
