(** Sequences of steps, for any language.

    Progress and preservation together mean that a well-typed term never gets
    stuck, however long it runs ([safety]). *)

Require Meta.Obligations.

Section Reduction.
  Context {term : Type} (step : term -> term -> Prop).

  Inductive steps : term -> term -> Prop :=
  | steps_none : forall t, steps t t
  | steps_more : forall t next last, step t next -> steps next last -> steps t last.

  Definition never_stuck (value : term -> Prop) (t : term) : Prop :=
    forall t', steps t t' -> value t' \/ exists t'', step t' t''.

  Theorem safety : forall (type : Type) (typed : term -> type -> Prop) (value : term -> Prop),
    Obligations.progress typed value step -> Obligations.preservation typed step ->
    forall t A, typed t A -> never_stuck value t.
  Proof.
    intros type typed value goes_on keeps_type t A typing t' run.
    induction run as [t | t next last first_step _ IH].
    - exact (goes_on t A typing).
    - exact (IH (keeps_type t next A typing first_step)).
  Qed.
End Reduction.
