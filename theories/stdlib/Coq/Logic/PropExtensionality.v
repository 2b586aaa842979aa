(** The axiom that equivalent propositions are equal. *)

Require Coq.Logic.ClassicalFacts.

Axiom propositional_extensionality : forall P Q : Prop, P <-> Q -> P = Q.

Lemma proof_irrelevance (P : Prop) (p1 p2 : P) : p1 = p2.
Proof. apply ClassicalFacts.ext_prop_dep_proof_irrel_cic. exact propositional_extensionality. Qed.
