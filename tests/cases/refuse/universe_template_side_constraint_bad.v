Definition Big := Type.
Definition through (A : Big) : Big := A.
Inductive holder (A : Type) : Type := hold : through A -> holder A.
Definition inside : Big := holder Big. (* error *)
