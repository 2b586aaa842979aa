(** The axiom that functions which agree at every argument are equal. *)

Axiom functional_extensionality_dep :
  forall {A : Type} {B : A -> Type} (f g : forall x : A, B x), (forall x : A, f x = g x) -> f = g.

Lemma functional_extensionality {A B : Type} (f g : A -> B) : (forall x : A, f x = g x) -> f = g.
Proof. exact (@functional_extensionality_dep A (fun _ : A => B) f g). Qed.

Lemma equal_f {A B : Type} {f g : A -> B} : f = g -> forall x : A, f x = g x.
Proof. intros same x. rewrite same. reflexivity. Qed.

(** Proves two functions equal by comparing them at a new variable [x]. *)
Tactic Notation "extensionality" ident(x) :=
  first [apply functional_extensionality | apply functional_extensionality_dep]; intro x.
