(** Types that carry a proof beside a value: subsets, dependent pairs and
    decisions. *)

Require Import Coq.Init.Notations.
Require Import Coq.Init.Logic.
Require Import Coq.Init.Datatypes.

(** * Subsets and dependent pairs *)

Inductive sig (A : Type) (P : A -> Prop) : Type := exist : forall x : A, P x -> sig A P.
Inductive sig2 (A : Type) (P Q : A -> Prop) : Type :=
  exist2 : forall x : A, P x -> Q x -> sig2 A P Q.
Inductive sigT (A : Type) (P : A -> Type) : Type := existT : forall x : A, P x -> sigT A P.
Inductive sigT2 (A : Type) (P Q : A -> Type) : Type :=
  existT2 : forall x : A, P x -> Q x -> sigT2 A P Q.

Arguments sig [A]%type P%type.
Arguments sig2 [A]%type P%type Q%type.
Arguments sigT [A]%type P%type.
Arguments sigT2 [A]%type P%type Q%type.
Arguments exist [A] P x _.
Arguments exist2 [A] P Q x _ _.
Arguments existT [A] P x _.
Arguments existT2 [A] P Q x _ _.
Arguments sig_rect [A P] P0 _ s.
Arguments sig_ind [A P] P0 _ s.
Arguments sig_rec [A P] P0 _ s.
Arguments sigT_rect [A P] P0 _ s.
Arguments sigT_ind [A P] P0 _ s.
Arguments sigT_rec [A P] P0 _ s.

Notation "{ x | P }" := (sig (fun x => P)) : type_scope.
Notation "{ x | P & Q }" := (sig2 (fun x => P) (fun x => Q)) : type_scope.
Notation "{ x : A | P }" := (@sig A (fun x => P)) : type_scope.
Notation "{ x : A | P & Q }" := (@sig2 A (fun x => P) (fun x => Q)) : type_scope.
Notation "{ x & P }" := (sigT (fun x => P)) : type_scope.
Notation "{ x & P & Q }" := (sigT2 (fun x => P) (fun x => Q)) : type_scope.
Notation "{ x : A & P }" := (@sigT A (fun x => P)) : type_scope.
Notation "{ x : A & P & Q }" := (@sigT2 A (fun x => P) (fun x => Q)) : type_scope.

Definition proj1_sig (A : Type) (P : A -> Prop) (e : sig P) : A := let (a, _) := e in a.
Arguments proj1_sig [A P] e.

Definition proj2_sig (A : Type) (P : A -> Prop) (e : sig P) : P (proj1_sig e) :=
  match e as s return P (proj1_sig s) with exist _ _ b => b end.
Arguments proj2_sig [A P] e.

Definition projT1 (A : Type) (P : A -> Type) (x : sigT P) : A := let (a, _) := x in a.
Arguments projT1 [A P] x.

Definition projT2 (A : Type) (P : A -> Type) (x : sigT P) : P (projT1 x) :=
  match x as s return P (projT1 s) with existT _ _ h => h end.
Arguments projT2 [A P] x.

Definition sig_of_sig2 (A : Type) (P Q : A -> Prop) (X : sig2 P Q) : sig P :=
  exist P (let (a, _, _) := X in a)
    (match X as s return P (let (a, _, _) := s in a) with exist2 _ _ _ p _ => p end).
Arguments sig_of_sig2 [A P Q] X.

Definition sig_of_sigT (A : Type) (P : A -> Prop) (X : sigT P) : sig P :=
  exist P (projT1 X) (projT2 X).
Arguments sig_of_sigT [A P] X.

Definition sigT_of_sig (A : Type) (P : A -> Prop) (X : sig P) : sigT P :=
  existT P (proj1_sig X) (proj2_sig X).
Arguments sigT_of_sig [A P] X.

Definition ex_of_sig (A : Type) (P : A -> Prop) (X : sig P) : ex P :=
  ex_intro P (proj1_sig X) (proj2_sig X).
Arguments ex_of_sig [A P] X.

(** * Decisions *)

Inductive sumbool (A B : Prop) : Set :=
| left : A -> sumbool A B
| right : B -> sumbool A B.
Notation "{ A } + { B }" := (sumbool A B) : type_scope.
Arguments left {A B} _, [A] B _.
Arguments right {A B} _, A [B] _.
Arguments sumbool_rect [A B] P _ _ s.
Arguments sumbool_ind [A B] P _ _ s.
Arguments sumbool_rec [A B] P _ _ s.

Inductive sumor (A : Type) (B : Prop) : Type :=
| inleft : A -> sumor A B
| inright : B -> sumor A B.
Notation "A + { B }" := (sumor A B) : type_scope.
Arguments inleft {A B} _, [A] B _.
Arguments inright {A B} _, A [B] _.
Arguments sumor_rect [A B] P _ _ s.
Arguments sumor_ind [A B] P _ _ s.
Arguments sumor_rec [A B] P _ _ s.

#[global] Hint Resolve left right inleft inright exist exist2 existT existT2 : core.

(** * Results that may be missing *)

Definition Exc (A : Type) : Type := option A.
Definition value (A : Type) : A -> option A := @Some A.
Definition error {A : Type} : option A := @None A.
Arguments value [A] _.
