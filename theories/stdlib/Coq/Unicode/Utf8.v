(** Unicode notations for logic and for the order of natural numbers. *)

Require Export Coq.Unicode.Utf8_core.

Notation "x ≤ y" := (le x y) (at level 70, no associativity).
Notation "x ≥ y" := (ge x y) (at level 70, no associativity).
