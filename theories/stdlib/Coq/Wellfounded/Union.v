(** The union of two well-founded relations that commute is well founded. *)

Require Import Coq.Relations.Relation_Definitions Coq.Relations.Relation_Operators.

Lemma strip_commut (A : Type) (R1 R2 : relation A) :
  commut A R1 R2 -> forall x y : A, clos_trans A R1 y x -> forall z : A, R2 z y -> exists2 y' : A,
  R2 y' x & clos_trans A R1 z y'.
Proof.
  intros commute x y steps. induction steps as [y x step | y w x _ front _ back]; intros z last.
  - destruct (commute x y step z last) as [y' first rest]. exists y'; [| apply t_step]; assumption.
  - destruct (front z last) as [w' middle lower]. destruct (back w' middle) as [x' first upper].
    exists x'; [| apply t_trans with w']; assumption.
Qed.

(** A step of [R2] after steps of [R1] can be moved to the front, where the outer induction applies. *)
Lemma Acc_union (A : Type) (R1 R2 : relation A) :
  commut A R1 R2 -> (forall x : A, Acc R2 x -> Acc R1 x) -> forall a : A, Acc R2 a -> Acc (union A R1 R2) a.
Proof.
  intros commute first_founded a accessible. induction accessible as [a below IH].
  assert (descend : forall x, Acc R1 x -> (forall y, R2 y x -> Acc (union A R1 R2) y) -> Acc (union A R1 R2) x).
  { intros x inner. induction inner as [x _ IHx]. intros second. constructor.
  intros y [step | step]; [| auto]. apply (IHx y step). intros z last.
  destruct (commute x y step z last) as [y' first rest].
  exact (Acc_inv (second y' first) (or_introl rest)).
  } apply descend; [apply first_founded; constructor; exact below | exact IH].
Qed.

Lemma wf_union (A : Type) (R1 R2 : relation A) :
  commut A R1 R2 -> well_founded R1 -> well_founded R2 -> well_founded (union A R1 R2).
Proof. intros commute first second a. apply Acc_union; auto. Qed.
