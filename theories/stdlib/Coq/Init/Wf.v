(** Well-founded relations, with induction and recursion along them. *)

Require Import Coq.Init.Notations.
Require Import Coq.Init.Logic.
Require Import Coq.Init.Datatypes.

(** [Acc R x]: every chain that descends from [x] along [R] is finite. *)
Inductive Acc (A : Type) (R : A -> A -> Prop) (x : A) : Prop :=
  Acc_intro : (forall y : A, R y x -> Acc A R y) -> Acc A R x.
Arguments Acc [A] R x.
Arguments Acc_intro [A R] x _.
Arguments Acc_rect [A R] P _ [x] _.
Arguments Acc_ind [A R] P _ [x] _.
Arguments Acc_rec [A R] P _ [x] _.

Definition Acc_inv (A : Type) (R : A -> A -> Prop) (x : A) :
    Acc R x -> forall y : A, R y x -> Acc R y :=
  fun accessible => match accessible with Acc_intro _ below => below end.
Arguments Acc_inv [A R x] _ [y] _, [A R x] _ y _.

Definition well_founded (A : Type) (R : A -> A -> Prop) : Prop := forall a : A, Acc R a.
Arguments well_founded [A] R.

(** * Induction *)

Definition well_founded_induction_type (A : Type) (R : A -> A -> Prop) (Rwf : well_founded R)
    (P : A -> Type) : (forall x : A, (forall y : A, R y x -> P y) -> P x) -> forall a : A, P a :=
  fun step a => @Acc_rect A R P (fun x _ below => step x below) a (Rwf a).
Arguments well_founded_induction_type [A R] Rwf P _ a.

Definition well_founded_induction (A : Type) (R : A -> A -> Prop) (Rwf : well_founded R)
    (P : A -> Set) : (forall x : A, (forall y : A, R y x -> P y) -> P x) -> forall a : A, P a :=
  well_founded_induction_type Rwf P.
Arguments well_founded_induction [A R] Rwf P _ a.

Definition well_founded_ind (A : Type) (R : A -> A -> Prop) (Rwf : well_founded R)
    (P : A -> Prop) : (forall x : A, (forall y : A, R y x -> P y) -> P x) -> forall a : A, P a :=
  well_founded_induction_type Rwf P.
Arguments well_founded_ind [A R] Rwf P _ a.

(** * Recursion *)

Definition Fix_F (A : Type) (R : A -> A -> Prop) (P : A -> Type)
    (F : forall x : A, (forall y : A, R y x -> P y) -> P x) : forall (x : A) (a : Acc R x), P x :=
  fix Fix_F (x : A) (a : Acc R x) {struct a} : P x :=
    F x (fun (y : A) (h : R y x) => Fix_F y (@Acc_inv A R x a y h)).
Arguments Fix_F [A R] P F [x] a.

Definition Fix (A : Type) (R : A -> A -> Prop) (Rwf : well_founded R) (P : A -> Type)
    (F : forall x : A, (forall y : A, R y x -> P y) -> P x) (x : A) : P x :=
  Fix_F P F (Rwf x).
Arguments Fix [A R] Rwf P F x.

Lemma Fix_F_eq : forall (A : Type) (R : A -> A -> Prop) (P : A -> Type)
    (F : forall x : A, (forall y : A, R y x -> P y) -> P x) (x : A) (r : Acc R x),
  F x (fun (y : A) (p : R y x) => Fix_F P F (@Acc_inv A R x r y p)) = Fix_F P F r.
Proof. intros A R P F x r. destruct r as [below]. reflexivity. Qed.
Arguments Fix_F_eq [A R] P F [x] r.

(** The result does not depend on the proof of termination, provided that [F]
    looks only at the values of its recursive calls. *)
Lemma Fix_F_inv :
  forall (A : Type) (R : A -> A -> Prop) (Rwf : well_founded R) (P : A -> Type) (F : forall x : A,
  (forall y : A, R y x -> P y) -> P x),
  (forall (x : A) (f g : forall y : A, R y x -> P y), (forall (y : A) (p : R y x), f y p = g y p) -> F x f = F x g) ->
  forall (x : A) (r s : Acc R x), Fix_F P F r = Fix_F P F s.
Proof.
  intros A R Rwf P F extensional.
  apply (well_founded_ind Rwf (fun x => forall r s : Acc R x, Fix_F P F r = Fix_F P F s)).
  intros x IH [below_r] [below_s]. simpl. apply extensional.
  intros y smaller. apply IH. exact smaller.
Qed.
Arguments Fix_F_inv [A R] Rwf P F _ [x] r s.

Lemma Fix_eq :
  forall (A : Type) (R : A -> A -> Prop) (Rwf : well_founded R) (P : A -> Type) (F : forall x : A,
  (forall y : A, R y x -> P y) -> P x),
  (forall (x : A) (f g : forall y : A, R y x -> P y), (forall (y : A) (p : R y x), f y p = g y p) -> F x f = F x g) ->
  forall x : A, Fix Rwf P F x = F x (fun (y : A) (_ : R y x) => Fix Rwf P F y).
Proof.
  intros A R Rwf P F extensional x.
  exact (Fix_F_inv Rwf P F extensional (Rwf x) (Acc_intro x (fun y _ => Rwf y))).
Qed.
Arguments Fix_eq [A R] Rwf P F _ x.

(** * Two arguments at once *)

Definition Fix_F_2 (A B : Type) (R : A * B -> A * B -> Prop) (P : A -> B -> Type)
    (F : forall (x : A) (x' : B), (forall (y : A) (y' : B), R (y, y') (x, x') -> P y y') -> P x x') :=
  fix Fix_F_2 (x : A) (x' : B) (a : Acc R (x, x')) {struct a} : P x x' :=
    F x x' (fun (y : A) (y' : B) (h : R (y, y') (x, x')) => Fix_F_2 y y' (Acc_inv a h)).
Arguments Fix_F_2 [A B] [R] P F [x x'] a.

Lemma well_founded_induction_type_2 [A B : Type] [R : A * B -> A * B -> Prop] (P : A -> B -> Type) :
  well_founded R -> (forall (x : A) (x' : B), (forall (y : A) (y' : B), R (y, y') (x, x') -> P y y') -> P x x') ->
  forall (a : A) (b : B), P a b.
Proof. intros founded step a b. exact (@Fix_F_2 A B R P step a b (founded (a, b))). Defined.

(** Unfolds a proof of well-foundedness [2 ^ n] times, so that it computes even if it is opaque. *)
Definition Acc_intro_generator (A : Type) (R : A -> A -> Prop) :=
  fix Acc_intro_generator (n : nat) (wf : well_founded R) {struct n} : well_founded R :=
    match n with
    | O => wf
    | S n0 => fun x => Acc_intro x (fun y _ => Acc_intro_generator n0 (Acc_intro_generator n0 wf) y)
    end.
Arguments Acc_intro_generator [A R] n wf a.

Scheme Acc_inv_dep := Induction for Acc Sort Prop.
Arguments Acc_inv_dep [A] [R] P f [x] a.

(** * Older names *)

Notation Acc_iter := Fix_F (only parsing).
Notation Acc_iter_2 := Fix_F_2 (only parsing).
