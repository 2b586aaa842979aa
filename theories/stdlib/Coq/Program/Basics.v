(** Combinators on functions. *)

Definition compose {A B C : Type} (g : B -> C) (f : A -> B) := fun x : A => g (f x).
Definition const {A B : Type} (a : A) := fun _ : B => a.
Definition flip {A B C : Type} (f : A -> B -> C) (x : B) (y : A) := f y x.
Definition apply {A B : Type} (f : A -> B) (x : A) := f x.

(** The arrow under a name, so that it can serve as a relation. *)
Definition arrow (A B : Type) := A -> B.
Definition impl (A B : Prop) : Prop := A -> B.

#[global] Hint Unfold compose : core.

Declare Scope program_scope.
Notation "g ∘ f" := (compose g f) (at level 40, left associativity) : program_scope.
