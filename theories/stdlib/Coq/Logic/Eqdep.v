(** The axiom that transport along a proof of [p = p] changes nothing, and what follows from it. *)

Require Export Coq.Logic.EqdepFacts.

Module Eq_rect_eq.

Axiom eq_rect_eq : forall (U : Type) (p : U) (Q : U -> Type) (x : Q p) (h : p = p), x = eq_rect p Q x p h.

End Eq_rect_eq.

Module EqdepTheory := EqdepTheory Eq_rect_eq.
Export EqdepTheory.

#[global] Hint Resolve eq_dep_eq : eqdep.
#[global] Hint Resolve inj_pair2 : eqdep.
