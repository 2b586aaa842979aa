(** The axiom that a proposition has at most one proof. *)

Require Import Coq.Logic.ProofIrrelevanceFacts.

Axiom proof_irrelevance : forall (P : Prop) (p1 p2 : P), p1 = p2.

Module PI.

Definition proof_irrelevance (P : Prop) (p1 p2 : P) : p1 = p2 := proof_irrelevance P p1 p2.

End PI.

Module ProofIrrelevanceTheory := ProofIrrelevanceTheory PI.
Export ProofIrrelevanceTheory.
