(** Decidable equivalences. *)

Require Export Coq.Classes.Equivalence.
Require Import Coq.Relations.Relation_Definitions Coq.Logic.Decidable.
Require Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Lists.List Coq.Logic.Eqdep_dec.
Require Coq.Program.Program.

Open Scope equiv_scope.

Class DecidableEquivalence {A : Type} {R : relation A} (equiv : Equivalence R) :=
  setoid_decidable : forall x y : A, decidable (x === y).

Class EqDec (A : Type) (R : relation A) {equiv : Equivalence R} := equiv_dec : forall x y : A, {x === y} + {x =/= y}.

Notation "x == y" := (equiv_dec x y) (no associativity, at level 70) : equiv_scope.

Definition swap_sumbool {A B : Prop} (x : {A} + {B}) : {B} + {A} :=
  match x with left holds => right holds | right holds => left holds end.

Section Variants.
  Context {A : Type} {R : relation A} {equiv0 : Equivalence R} {H : EqDec A R}.

  Definition nequiv_dec (x y : A) : {x =/= y} + {x === y} := swap_sumbool (x == y).
  Definition equiv_decb (x y : A) : bool := if x == y then true else false.
  Definition nequiv_decb (x y : A) : bool := negb (equiv_decb x y).
End Variants.

Infix "<>" := nequiv_dec (no associativity, at level 70) : equiv_scope.
Infix "==b" := equiv_decb (no associativity, at level 70).
Infix "<>b" := nequiv_decb (no associativity, at level 70).

#[global] Instance nat_eq_eqdec : EqDec nat eq := PeanoNat.Nat.eq_dec.
#[global] Instance bool_eqdec : EqDec bool eq := Bool.bool_dec.

#[global] Instance unit_eqdec : EqDec unit eq.
Proof. intros x y. left. destruct x, y. exact eq_refl. Defined.

Local Ltac by_equality := unfold complement, Equivalence.equiv in *; congruence.

#[global] Instance prod_eqdec {A : Type} {equiv0 : Equivalence (@eq A)} (H : EqDec A eq)
  {B : Type} {equiv1 : Equivalence (@eq B)} (H0 : EqDec B eq) : @EqDec (A * B) eq eq_equivalence.
Proof.
  intros [a b] [a' b']. destruct (H a a'); [destruct (H0 b b'); [left | right] | right]; by_equality.
Defined.

#[global] Instance sum_eqdec {A : Type} {equiv0 : Equivalence (@eq A)} (H : EqDec A eq)
  {B : Type} {equiv1 : Equivalence (@eq B)} (H0 : EqDec B eq) : @EqDec (A + B) eq eq_equivalence.
Proof.
  intros [a | b] [a' | b']; [destruct (H a a'); [left | right] | right | right | destruct (H0 b b'); [left | right]];
    by_equality.
Defined.

#[global] Instance list_eqdec {A : Type} {equiv0 : Equivalence (@eq A)} (eqa : EqDec A eq) :
  @EqDec (list A) eq eq_equivalence := List.list_eq_dec eqa.

#[global] Obligation Tactic := unfold complement, Equivalence.equiv; Tactics.program_simpl.
