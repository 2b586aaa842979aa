(** The axiom that an object which exists uniquely can be computed with. *)
Axiom constructive_definite_description : forall [A : Type] (P : A -> Prop), (exists ! x : A, P x) -> {x : A | P x}.
