(** A boolean test that reflects equality decides it. *)
Lemma beq_eq_true (A : Set) (beq : A -> A -> bool) :
  (forall x : A, true = beq x x) -> forall x y : A, x = y -> true = beq x y.
Proof. intros refl x y <-. apply refl. Defined.

Lemma beq_eq_not_false (A : Set) (beq : A -> A -> bool) :
  (forall x : A, true = beq x x) -> forall x y : A, x = y -> false <> beq x y.
Proof. intros refl x y <-. rewrite <- refl. discriminate. Defined.

Lemma beq_false_not_eq (A : Set) (beq : A -> A -> bool) :
  (forall x : A, true = beq x x) -> forall x y : A, false = beq x y -> x <> y.
Proof. intros refl x y test <-. rewrite <- refl in test. discriminate. Defined.

Lemma exists_beq_eq (A : Set) (beq : A -> A -> bool) (x y : A) : {b : bool | b = beq x y}.
Proof. exists (beq x y). reflexivity. Defined.

Lemma not_eq_false_beq (A : Set) (beq : A -> A -> bool) :
  (forall x y : A, true = beq x y -> x = y) -> forall x y : A, x <> y -> false = beq x y.
Proof. intros sound x y other. specialize (sound x y). destruct (beq x y); tauto. Defined.

Lemma eq_dec (A : Set) (beq : A -> A -> bool) :
  (forall x : A, true = beq x x) -> (forall x y : A, true = beq x y -> x = y) -> forall x y : A, {x = y} + {x <> y}.
Proof.
  intros refl sound x y. destruct (beq x y) eqn:test; [left; auto | right]. intros <-.
  rewrite <- refl in test. discriminate.
Defined.

(* What scripts get by importing this file. *)
Require Export Coq.Bool.Bool.
