Inductive hidden (P : Prop) (A : Set) : Prop := hide : let B := A in let Q := P in B -> hidden P A.
Definition peek P A (h : hidden P A) : bool := match h with hide _ _ _ => true end. (* error *)
