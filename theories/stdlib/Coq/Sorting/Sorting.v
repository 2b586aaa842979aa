(** Sorted lists. *)

Require Export Coq.Sorting.Sorted.
Require Export Coq.Sorting.Mergesort.
