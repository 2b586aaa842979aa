(** The ways of building well-founded relations, in one import. *)

Require Export Coq.Wellfounded.Disjoint_Union Coq.Wellfounded.Inclusion.
Require Export Coq.Wellfounded.Inverse_Image Coq.Wellfounded.Lexicographic_Product.
Require Export Coq.Wellfounded.Transitive_Closure Coq.Wellfounded.Union.
Require Export Coq.Wellfounded.Lexicographic_Exponentiation Coq.Wellfounded.Well_Ordering.
