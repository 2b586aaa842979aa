(** Setoids whose equivalence can be decided. *)

Require Export Coq.Classes.SetoidClass.
Require Import Coq.Logic.Decidable Coq.Logic.FunctionalExtensionality.
Require Coq.Bool.Bool Coq.Arith.Arith.

Class DecidableSetoid {A : Type} (S : Setoid A) := setoid_decidable : forall x y : A, decidable (x == y).
Class EqDec {A : Type} (S : Setoid A) := equiv_dec : forall x y : A, {x == y} + {x =/= y}.

Notation "x == y" := (equiv_dec x y) (no associativity, at level 70).

Definition swap_sumbool {A B : Prop} (x : {A} + {B}) : {B} + {A} :=
  match x with left holds => right holds | right holds => left holds end.

Section Variants.
  Context {A : Type} {S0 : Setoid A} {H : EqDec S0}.

  Definition nequiv_dec (x y : A) : {x =/= y} + {x == y} := swap_sumbool (x == y).
  Definition equiv_decb (x y : A) : bool := if x == y then true else false.
  Definition nequiv_decb (x y : A) : bool := negb (equiv_decb x y).
End Variants.

Infix "=/=" := nequiv_dec (no associativity, at level 70).
Infix "==b" := equiv_decb (no associativity, at level 70).
Infix "<>b" := nequiv_decb (no associativity, at level 70).

#[global] Instance eq_setoid (A : Type) : Setoid A | 10 := { equiv := eq; setoid_equiv := eq_equivalence }.

#[global] Instance nat_eq_eqdec : EqDec (eq_setoid nat) := PeanoNat.Nat.eq_dec.
#[global] Instance bool_eqdec : EqDec (eq_setoid bool) := Bool.bool_dec.

#[global] Instance unit_eqdec : EqDec (eq_setoid unit).
Proof. intros x y. left. destruct x, y. exact eq_refl. Defined.

#[global] Instance prod_eqdec {A : Type} (EqDec0 : EqDec (eq_setoid A)) {B : Type} (EqDec1 : EqDec (eq_setoid B)) :
  EqDec (eq_setoid (A * B)).
Proof.
  intros [a b] [a' b'].
  destruct (EqDec0 a a'); [destruct (EqDec1 b b'); [left | right] | right]; unfold complement in *; simpl in *;
    congruence.
Defined.

#[global] Instance bool_function_eqdec {A : Type} (EqDec0 : EqDec (eq_setoid A)) : EqDec (eq_setoid (bool -> A)).
Proof.
  intros f g.
  destruct (EqDec0 (f true) (g true)); [destruct (EqDec0 (f false) (g false)); [left | right] | right];
    unfold complement in *; simpl in *; [apply functional_extensionality; intros [] | ..]; congruence.
Defined.
