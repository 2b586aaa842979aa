Record box := { content : nat }.
Fixpoint unbox (b : box) : nat := content b. (* error *)
