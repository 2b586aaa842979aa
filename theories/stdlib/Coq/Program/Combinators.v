(** Equations between the combinators on functions. *)

Require Import Coq.Program.Basics.
Require Export Coq.Logic.FunctionalExtensionality.

Open Scope program_scope.

Lemma compose_id_left (A B : Type) (f : A -> B) : id ∘ f = f.
Proof. reflexivity. Qed.

Lemma compose_id_right (A B : Type) (f : A -> B) : f ∘ id = f.
Proof. reflexivity. Qed.

Lemma compose_assoc (A B C D : Type) (f : A -> B) (g : B -> C) (h : C -> D) : h ∘ g ∘ f = h ∘ (g ∘ f).
Proof. reflexivity. Qed.

#[global] Hint Rewrite @compose_id_left @compose_id_right : core.
#[global] Hint Rewrite <- @compose_assoc : core.

Lemma flip_flip (A B C : Type) : @flip A B C ∘ flip = id.
Proof. reflexivity. Qed.

Lemma curry_uncurry (A B C : Type) : @curry A B C ∘ uncurry = id.
Proof. reflexivity. Qed.

Lemma uncurry_curry (A B C : Type) : @uncurry A B C ∘ curry = id.
Proof.
  apply functional_extensionality. intro on_pairs.
  apply functional_extensionality. intros [left_one right_one]. reflexivity.
Qed.
