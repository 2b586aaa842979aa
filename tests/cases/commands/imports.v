(* An import can be limited to names or to categories. *)
Module Colours.
  Inductive colour := Red | Blue.
  Definition warm := Red.
  Definition cold := Blue.
  Notation "#r" := Red.
  Coercion code (c : colour) := if c then 0 else 1.
End Colours.

Module ByName.
  Import Colours(warm, colour(..)).
  Check warm. Check Blue. Check colour_ind. Fail Check cold. Fail Check (warm : nat).
End ByName.

Module ByCategory.
  Import (notations) Colours.
  Check #r. Fail Check warm. Fail Check (#r : nat).
End ByCategory.

Module AllBut.
  Import -(coercions) Colours.
  Check (#r, warm). Fail Check (warm : nat).
End AllBut.

Module Passing. Export Colours(cold). End Passing.
Import Passing.
Check cold. Fail Check warm.
