(** A name that is taken starts again from subscript 0, whatever its number of digits. *)

Goal True -> True.
  intro H12. assert (forall H12 : False, False).
  - intros. exact H0.
  - exact H12.
Qed.

(** Leading zeros belong to the stem. *)
Goal True -> True.
  intro H01. assert (forall H01 : False, False).
  - intros. exact H00.
  - exact H01.
Qed.
