(** Relations, their closures, and the facts about those, in one import. *)

Require Export Coq.Relations.Relation_Definitions Coq.Relations.Relation_Operators.
Require Export Coq.Relations.Operators_Properties.

Lemma inverse_image_of_equivalence (A B : Type) (f : A -> B) (r : relation B) :
  equivalence B r -> equivalence A (fun x y : A => r (f x) (f y)).
Proof.
  intros [refl trans sym].
  constructor; [intros x; apply refl | intros x y z; apply trans | intros x y; apply sym].
Qed.

Lemma inverse_image_of_eq (A B : Type) (f : A -> B) : equivalence A (fun x y : A => f x = f y).
Proof. constructor; red; congruence. Qed.
