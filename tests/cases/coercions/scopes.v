(* How far a coercion reaches. *)
Section Boxes.
  Variable A : Type.
  Record box := { content : list A }.
  Coercion content : box >-> list.
  Definition size (b : box) := length b.
  Local Coercion size : box >-> nat.
  Definition next (b : box) := S b.
End Boxes.
Definition outside (b : box nat) := length b.
Fail Definition gone (b : box nat) := S b.

Module Hidden.
  Coercion of_unit (u : unit) : bool := true.
End Hidden.
Fail Check negb tt.
Import Hidden.
Example imported : negb tt = false := eq_refl.

Definition endo (A : Type) := A -> A.
Record wrapped := { unwrap :> endo nat }.
Identity Coercion endo_function : endo >-> Funclass.
Definition at_zero (w : wrapped) := w 0.
