(** Finite sets, and how many members they have. *)

Require Import Coq.Sets.Constructive_sets.

Inductive Finite (U : Type) : Ensemble U -> Prop :=
| Empty_is_finite : Finite U (Empty_set U)
| Union_is_finite : forall A : Ensemble U, Finite U A -> forall x : U, ~ In U A x -> Finite U (Add U A x).

Inductive cardinal (U : Type) : Ensemble U -> nat -> Prop :=
| card_empty : cardinal U (Empty_set U) 0
| card_add : forall (A : Ensemble U) (n : nat),
    cardinal U A n -> forall x : U, ~ In U A x -> cardinal U (Add U A x) (S n).

#[global] Hint Resolve Empty_is_finite Union_is_finite card_empty card_add : sets.

Lemma cardinal_invert :
  forall (U : Type) (X : Ensemble U) (p : nat), cardinal U X p ->
  match p with | 0 => X = Empty_set U | S n => exists (A : Ensemble U) (x : U),
  X = Add U A x /\ ~ In U A x /\ cardinal U A n end.
Proof. intros U X p [| A n size x fresh]; [reflexivity | exists A, x; auto]. Qed.

Lemma cardinal_elim :
  forall (U : Type) (X : Ensemble U) (p : nat), cardinal U X p ->
  match p with | 0 => X = Empty_set U | S _ => Inhabited U X end.
Proof. intros U X p [| A n size x fresh]; [reflexivity | apply Inhabited_add]. Qed.
