(** Lexicographic and componentwise products of well-founded orders are well founded. *)

Require Import Coq.Relations.Relation_Operators.

Lemma acc_A_B_lexprod (A : Type) (B : A -> Type) (leA : A -> A -> Prop) (leB : forall x : A, B x -> B x ->
    Prop) (x : A) :
  Acc leA x -> (forall x0 : A, clos_trans A leA x0 x -> well_founded (leB x0)) -> forall y : B x, Acc (leB x) y ->
  Acc (lexprod A B leA leB) (existT B x y).
Proof.
  intros first. induction first as [x _ IH]. intros founded y second.
  induction second as [y _ IHy]. constructor. intros p below. revert IH founded IHy.
  pose (Lex := lexprod A B leA leB).
  refine (match below in lexprod _ _ _ _ q r return (forall u, leA u (projT1 r) -> (forall w,
    clos_trans A leA w u -> well_founded (leB w)) -> forall v, Acc (leB u) v -> Acc Lex (existT B u
    v)) -> (forall w, clos_trans A leA w (projT1 r) -> well_founded (leB w)) -> (forall v, leB
    (projT1 r) v (projT2 r) -> Acc Lex (existT B (projT1 r) v)) -> Acc Lex q with left_lex _ _ _ _ u
    _ v _ step => fun IH founded _ => IH u step (fun w steps => founded w (t_trans A leA w u _ steps
    (t_step A leA u _ step))) v (founded u (t_step A leA u _ step) v) | right_lex _ _ _ _ _ v _ step
    => fun _ _ IHy => IHy v step end).
Defined.

Lemma wf_lexprod (A : Type) (B : A -> Type) (leA : A -> A -> Prop) (leB : forall x : A, B x -> B x -> Prop) :
  well_founded leA -> (forall x : A, well_founded (leB x)) -> well_founded (lexprod A B leA leB).
Proof.
  intros first second [x y]. apply acc_A_B_lexprod; [apply first | auto | apply second].
Defined.

Lemma wf_slexprod (A B : Type) (leA : A -> A -> Prop) (leB : B -> B -> Prop) :
  well_founded leA -> well_founded leB -> well_founded (slexprod A B leA leB).
Proof.
  intros first second [x y]. revert y. induction (first x) as [x _ IH]. intros y.
  induction (second y) as [y _ IHy]. constructor. intros p below. inversion below; auto.
Qed.

Lemma Acc_symprod (A B : Type) (leA : A -> A -> Prop) (leB : B -> B -> Prop) (x : A) :
  Acc leA x -> forall y : B, Acc leB y -> Acc (symprod A B leA leB) (x, y).
Proof.
  intros first. induction first as [x _ IH]. intros y second. induction second as [y smaller IHy].
  constructor. intros p below.
  inversion below; [apply IH; [| constructor] | apply IHy]; assumption.
Defined.

Lemma wf_symprod (A B : Type) (leA : A -> A -> Prop) (leB : B -> B -> Prop) :
  well_founded leA -> well_founded leB -> well_founded (symprod A B leA leB).
Proof. intros first second [x y]. apply Acc_symprod; auto. Defined.

Lemma swap_Acc (A : Type) (R : A -> A -> Prop) (x y : A) :
  Acc (swapprod A R) (x, y) -> Acc (swapprod A R) (y, x).
Proof.
  intros accessible. constructor. intros p below. apply (Acc_inv accessible).
  inversion below as [u v q step | u v q step]; [apply sp_swap | apply sp_noswap]; inversion step;
    constructor; assumption.
Defined.

Lemma Acc_swapprod (A : Type) (R : A -> A -> Prop) (x y : A) :
  Acc R x -> Acc R y -> Acc (swapprod A R) (x, y).
Proof.
  intros first. revert y. induction first as [x _ IH]. intros y second.
  induction second as [y smaller IHy].
  assert (unswapped : forall u v, symprod A A R R (u, v) (x, y) -> Acc (swapprod A R) (u, v)).
  { intros u v step. inversion step; [apply IH; [| constructor] | apply IHy]; assumption.
  } constructor. intros p below. inversion below; [| apply swap_Acc]; apply unswapped; assumption.
Defined.

Lemma wf_swapprod (A : Type) (R : A -> A -> Prop) : well_founded R -> well_founded (swapprod A R).
Proof. intros founded [x y]. apply Acc_swapprod; apply founded. Defined.
