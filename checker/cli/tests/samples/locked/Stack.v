(** The theory that the sample lock beside it pins. It has a pin of every role, and a term of every form. *)

Inductive stack (A : Type) : Type := Empty : stack A | Push : A -> stack A -> stack A.

Fixpoint depth {A : Type} (s : stack A) : nat :=
  match s with
  | Empty _ => 0
  | Push _ _ rest => let below := depth rest in 1 + below
  end.

Axiom capacity : nat.
Axiom spare : Set.

Definition fits {A : Type} (s : stack A) : Prop := depth s <= capacity.

Theorem empty_fits : forall A : Type, fits (Empty A).
Proof. intros A. apply le_0_n. Qed.
