Definition Big := Type.
Definition through (A : Big) : Big := A.
Inductive holder (A : Type) : Type := hold : A -> holder A.
Definition inside : Big := holder nat.
