Unset Elimination Schemes.
Module Type Data. Inductive two : Set := first | second. End Data.
Module Proofs. Inductive two : Set := first | second. End Proofs.
Module Sealed : Data := Proofs.
