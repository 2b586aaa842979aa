(** Functions that respect relations. Rewriting beneath a function looks for an instance of [Proper]. *)

Require Import Coq.Program.Basics Coq.Relations.Relation_Definitions.
Require Export Coq.Classes.RelationClasses.

Class Proper {A : Type} (R : relation A) (m : A) : Prop := proper_prf : R m m.
Class ProperProxy {A : Type} (R : relation A) (m : A) : Prop := proper_proxy : R m m.

(** How many leading arguments of a function are never rewritten. *)
Class Params {A : Type} (of : A) (arity : nat) : Prop := {}.

Definition respectful {A B : Type} (R : relation A) (R' : relation B) : relation (A -> B) :=
  fun f g => forall x y, R x y -> R' (f x) (g y).

Definition respectful_hetero (A B : Type) (C : A -> Type) (D : B -> Type) (R : A -> B -> Prop)
  (R' : forall (x : A) (y : B), C x -> D y -> Prop) : (forall x : A, C x) -> (forall x : B, D x) -> Prop :=
  fun f g => forall x y, R x y -> R' x y (f x) (g y).

Definition pointwise_relation (A : Type) {B : Type} (R : relation B) : relation (A -> B) :=
  fun f g => forall a, R (f a) (g a).

Definition forall_relation {A : Type} {P : A -> Type} (sig : forall a, relation (P a)) : relation (forall x, P x) :=
  fun f g => forall a, sig a (f a) (g a).

#[global] Typeclasses Opaque respectful pointwise_relation forall_relation.

Declare Scope signature_scope.
Delimit Scope signature_scope with signature.

Module ProperNotations.
  Notation "R ++> R'" := (@respectful _ _ R%signature R'%signature) (right associativity, at level 55) : signature_scope.
  Notation "R ==> R'" := (@respectful _ _ R%signature R'%signature) (right associativity, at level 55) : signature_scope.
  Notation "R --> R'" := (@respectful _ _ (flip R%signature) R'%signature) (right associativity, at level 55)
    : signature_scope.
End ProperNotations.
Export ProperNotations.

Arguments Proper {A}%type R%signature m.
Arguments respectful {A B}%type (R R')%signature _ _.
Arguments pointwise_relation A%type {B}%type R%signature _ _.
Arguments forall_relation {A P}%type sig%signature _ _.

Local Open Scope signature_scope.

#[global] Hint Extern 5 (Proper _ _) => derive_proper : typeclass_instances.

(** Proves that a function is proper by rewriting with what relates its arguments. *)
Ltac solve_proper :=
  unfold Proper;
  repeat lazymatch goal with |- respectful _ _ _ _ => intros ? ? ? end;
  repeat match goal with related : ?R ?x ?y |- _ => is_var x; is_var y; setoid_rewrite related; clear related end;
  reflexivity.

(** * Proper elements *)

Section Elements.
  Context {A : Type}.

  Lemma proper_eq (x : A) : Proper (@eq A) x.
  Proof. exact eq_refl. Qed.

  Lemma eq_proper_proxy (x : A) : ProperProxy (@eq A) x.
  Proof. exact eq_refl. Qed.

  Lemma proper_proper_proxy (x : A) {R : relation A} (H : Proper R x) : ProperProxy R x.
  Proof. exact H. Qed.

  Definition proper_flip_proper {R : relation A} {m : A} (H : Proper R m) : Proper (flip R) m := H.
End Elements.

#[global] Hint Extern 1 (ProperProxy _ _) => class_apply @proper_proper_proxy : typeclass_instances.

Lemma Reflexive_partial_app_morphism {A B : Type} {R : relation A} {R' : relation B} {m : A -> B}
  (H : Proper (R ==> R') m) {x : A} (H0 : ProperProxy R x) : Proper R' (m x).
Proof. exact (H x x H0). Qed.

(** * Inclusions between relations *)

#[global] Instance subrelation_refl {A : Type} (R : relation A) : subrelation R R.
Proof. intros x y related. exact related. Qed.

#[global] Instance iff_impl_subrelation : subrelation iff impl | 2.
Proof. intros P Q [there _]. exact there. Qed.

#[global] Instance iff_flip_impl_subrelation : subrelation iff (flip impl) | 2.
Proof. intros P Q [_ back]. exact back. Qed.

#[global] Instance eq_subrelation {A : Type} {R : relation A} (H : Reflexive R) : subrelation eq R | 4.
Proof. intros x y []. apply H. Qed.

#[global] Instance pointwise_subrelation {A B : Type} {R R' : relation B} (sub : subrelation R R') :
  subrelation (pointwise_relation A R) (pointwise_relation A R') | 4.
Proof. intros f g related a. exact (sub _ _ (related a)). Qed.

Lemma subrelation_respectful {A B : Type} {RA' RA : relation A} (subl : subrelation RA' RA) {RB RB' : relation B}
  (subr : subrelation RB RB') : subrelation (RA ==> RB) (RA' ==> RB').
Proof. intros f g related x y near. exact (subr _ _ (related x y (subl x y near))). Qed.

#[global] Hint Extern 3 (subrelation (_ ==> _) (_ ==> _)) => class_apply @subrelation_respectful : typeclass_instances.

Lemma forall_subrelation {A : Type} {P : A -> Type} (R S : forall x, relation (P x)) :
  (forall a, subrelation (R a) (S a)) -> subrelation (forall_relation R) (forall_relation S).
Proof. intros sub f g related a. exact (sub a _ _ (related a)). Qed.

Lemma subrelation_proper {A : Type} {R' : relation A} {m : A} (mor : Proper R' m) {R : relation A}
  (unc : Unconvertible (relation A) R R') (sub : subrelation R' R) : Proper R m.
Proof. exact (sub m m mor). Qed.

Lemma pointwise_pointwise {A B : Type} (R : relation B) : relation_equivalence (pointwise_relation A R) (eq ==> R).
Proof. intros f g. split; [intros related x y []; apply related | intros related a; exact (related a a eq_refl)]. Qed.

Lemma symmetric_equiv_flip {A : Type} {R : relation A} (H : Symmetric R) : relation_equivalence R (flip R).
Proof. intros x y. exact (conj (H x y) (H y x)). Qed.

(** * Relations between functions *)

#[global] Instance reflexive_eq_dom_reflexive {A B : Type} {R' : relation B} (H : Reflexive R') :
  Reflexive (@eq A ==> R').
Proof. intros f x y []. apply H. Qed.

#[global] Instance respectful_per {A B : Type} {R : relation A} (H : PER R) {R' : relation B} (H0 : PER R') :
  PER (R ==> R').
Proof.
  split.
  - intros f g related x y near. exact (symmetry (related y x (symmetry near))).
  - intros f g h first second x y near.
    exact (transitivity (first x y near) (second y y (transitivity (symmetry near) near))).
Qed.

(** * A relation respects itself *)

Section Relations.
  Context {A : Type} {R : relation A}.

  #[global] Instance trans_contra_co_morphism (H : Transitive R) : Proper (R --> R ++> impl) R.
  Proof. intros x x' before y y' after related. exact (H _ _ _ before (H _ _ _ related after)). Qed.

  #[global] Instance trans_contra_inv_impl_morphism (H : Transitive R) {x : A} : Proper (R --> flip impl) (R x) | 3.
  Proof. intros y y' back related. exact (H _ _ _ related back). Qed.

  #[global] Instance trans_co_impl_morphism (H : Transitive R) {x : A} : Proper (R ++> impl) (R x) | 3.
  Proof. intros y y' after related. exact (H _ _ _ related after). Qed.

  #[global] Instance trans_co_eq_inv_impl_morphism (H : Transitive R) : Proper (R ==> eq ==> flip impl) R | 2.
  Proof. intros x x' before y y' [] related. exact (H _ _ _ before related). Qed.

  #[global] Instance per_partial_app_morphism (H : PER R) {x : A} : Proper (R ==> iff) (R x) | 2.
  Proof.
    intros y y' near.
    split; intros related; [exact (transitivity related near) | exact (transitivity related (symmetry near))].
  Qed.

  Lemma trans_sym_co_inv_impl_morphism (H : PER R) {x : A} : Proper (R ++> flip impl) (R x).
  Proof. intros y y' near. exact (proj2 (per_partial_app_morphism H y y' near)). Qed.

  Lemma trans_sym_contra_impl_morphism (H : PER R) {x : A} : Proper (R --> impl) (R x).
  Proof. intros y y' near. exact (proj2 (per_partial_app_morphism H y' y near)). Qed.

  #[global] Instance PER_morphism (H : PER R) : Proper (R ==> R ==> iff) R | 1.
  Proof.
    intros x x' left y y' right. split; intros related.
    - exact (transitivity (symmetry left) (transitivity related right)).
    - exact (transitivity left (transitivity related (symmetry right))).
  Qed.
End Relations.

#[global] Instance PartialOrder_proper {A : Type} {eqA : relation A} {equ : Equivalence eqA} {R : relation A}
  {preo : PreOrder R} (H : PartialOrder eqA R) : Proper (eqA ==> eqA ==> iff) R.
Proof.
  intros x x' left y y' right. destruct (proj1 (H _ _) left) as [xx' x'x]. destruct (proj1 (H _ _) right) as [yy' y'y].
  split; intros related.
  - exact (transitivity (R := R) x'x (transitivity related yy')).
  - exact (transitivity xx' (transitivity (R := R) related y'y)).
Qed.

(** * Combinators *)

Definition complement_proper {A : Type} {RA : relation A} {R : A -> A -> Prop} (mR : Proper (RA ==> RA ==> iff) R) :
  Proper (RA ==> RA ==> iff) (complement R) :=
  fun x x' left y y' right => not_iff_compat (mR x x' left y y' right).

Definition flip_proper {A B C : Type} {RA : relation A} {RB : relation B} {RC : relation C} {f : A -> B -> C}
  (mor : Proper (RA ==> RB ==> RC) f) : Proper (RB ==> RA ==> RC) (flip f) :=
  fun y y' right x x' left => mor x x' left y y' right.

#[global] Hint Extern 1 (Proper _ (complement _)) => class_apply @complement_proper : typeclass_instances.
#[global] Hint Extern 1 (Proper _ (flip _)) => class_apply @flip_proper : typeclass_instances.

#[global] Instance compose_proper {A B C : Type} (RA : relation A) (RB : relation B) (RC : relation C) :
  Proper ((RB ==> RC) ==> (RA ==> RB) ==> RA ==> RC) compose.
Proof. intros g g' outer f f' inner x x' near. exact (outer _ _ (inner _ _ near)). Qed.

#[global] Instance subrelation_id_proper {A : Type} {RA RA' : relation A} (H : subrelation RA RA') :
  Proper (RA ==> RA') id.
Proof. exact H. Qed.

#[global] Instance proper_proper {A : Type} : Proper (relation_equivalence ==> eq ==> iff) (@Proper A).
Proof. intros R R' same x y []. apply same. Qed.

(** * With symmetric arguments, one direction is enough *)

Lemma proper_sym_flip {A : Type} {R1 : relation A} (Sym : Symmetric R1) {B : Type} {R2 : relation B} {f : A -> B}
  (Hf : Proper (R1 ==> R2) f) : Proper (R1 ==> flip R2) f.
Proof. intros x x' near. exact (Hf x' x (Sym _ _ near)). Qed.

Lemma proper_sym_flip_2 {A : Type} {R1 : relation A} (Sym1 : Symmetric R1) {B : Type} {R2 : relation B}
  (Sym2 : Symmetric R2) {C : Type} {R3 : relation C} {f : A -> B -> C} (Hf : Proper (R1 ==> R2 ==> R3) f) :
  Proper (R1 ==> R2 ==> flip R3) f.
Proof. intros x x' left y y' right. exact (Hf x' x (Sym1 _ _ left) y' y (Sym2 _ _ right)). Qed.

Lemma proper_sym_impl_iff {A : Type} {R : relation A} (Sym : Symmetric R) {f : A -> Prop}
  (Hf : Proper (R ==> impl) f) : Proper (R ==> iff) f.
Proof. intros x x' near. exact (conj (Hf x x' near) (proper_sym_flip Sym Hf x x' near)). Qed.

Lemma proper_sym_impl_iff_2 {A : Type} {R : relation A} (Sym : Symmetric R) {B : Type} {R' : relation B}
  (Sym' : Symmetric R') {f : A -> B -> Prop} (Hf : Proper (R ==> R' ==> impl) f) : Proper (R ==> R' ==> iff) f.
Proof.
  intros x x' left y y' right.
  exact (conj (Hf x x' left y y' right) (proper_sym_flip_2 Sym Sym' Hf x x' left y y' right)).
Qed.

Class ReflexiveProxy {A : Type} (R : relation A) : Prop := reflexive_proxy : forall x, R x x.

Lemma reflexive_reflexive_proxy {A : Type} {R : relation A} (H : Reflexive R) : ReflexiveProxy R.
Proof. exact H. Qed.

#[global] Hint Extern 0 (ReflexiveProxy _) => class_apply @reflexive_reflexive_proxy : typeclass_instances.
#[global] Hint Mode ReflexiveProxy + ! : typeclass_instances.

Lemma reflexive_proper {A : Type} {R : relation A} {H : ReflexiveProxy R} (x : A) : Proper R x.
Proof. exact (H x). Qed.

Lemma reflexive_proper_proxy {A : Type} {R : relation A} (H : ReflexiveProxy R) (x : A) : ProperProxy R x.
Proof. exact (H x). Qed.

(** * Strict orders and partial orders, each from the other *)

Lemma PartialOrder_StrictOrder {A : Type} {eqA : relation A} {equ : Equivalence eqA} {R : relation A}
  {preo : PreOrder R} (H : PartialOrder eqA R) : StrictOrder (relation_conjunction R (complement eqA)).
Proof.
  split; [intros x [_ other]; exact (other (reflexivity x)) |].
  intros x y z [first other] [second _]. split; [exact (transitivity first second) |].
  intros same. apply other, H. split; [exact first | exact (transitivity second (proj2 (proj1 (H x z) same)))].
Qed.

Lemma StrictOrder_PreOrder {A : Type} {eqA : relation A} (H : Equivalence eqA) {R : relation A} (H0 : StrictOrder R)
  (H1 : Proper (eqA ==> eqA ==> iff) R) : PreOrder (relation_disjunction R eqA).
Proof.
  split; [intros x; right; reflexivity |]. intros x y z [first | first] [second | second].
  - left. exact (transitivity first second).
  - left. exact (proj1 (H1 x x (reflexivity x) y z second) first).
  - left. exact (proj2 (H1 x y first z z (reflexivity z)) second).
  - right. exact (transitivity first second).
Qed.

Lemma StrictOrder_PartialOrder {A : Type} {eqA : relation A} (H : Equivalence eqA) {R : relation A}
  (H0 : StrictOrder R) (H1 : Proper (eqA ==> eqA ==> iff) R) :
  @PartialOrder A eqA H (relation_disjunction R eqA) (StrictOrder_PreOrder H H0 H1).
Proof.
  intros x y. split; [intros same; split; right; [| symmetry]; exact same |].
  intros [[there | same] [back | same']]; [destruct (asymmetry there back) | symmetry | ..]; assumption.
Qed.

#[global] Hint Extern 4 (StrictOrder (relation_conjunction _ _)) =>
  class_apply @PartialOrder_StrictOrder : typeclass_instances.
#[global] Hint Extern 4 (PreOrder (relation_disjunction _ _)) =>
  class_apply @StrictOrder_PreOrder : typeclass_instances.
#[global] Hint Extern 4 (PartialOrder _ (relation_disjunction _ _)) =>
  class_apply @StrictOrder_PartialOrder : typeclass_instances.

(** * The same relation, put otherwise *)

Lemma flip1 {A : Type} {R' R : relation A} : subrelation R' R -> subrelation (flip (flip R')) R.
Proof. exact (fun sub => sub). Qed.

Lemma flip2 {A : Type} {R R' : relation A} : subrelation R R' -> subrelation R (flip (flip R')).
Proof. exact (fun sub => sub). Qed.

Lemma flip_respectful {A B : Type} (R : relation A) (R' : relation B) :
  relation_equivalence (flip (R ==> R')) (flip R ==> flip R').
Proof. intros f g. split; intros related x y; apply related. Qed.

Lemma proper_subrelation_proper {A : Type} : Proper (subrelation ==> eq ==> impl) (@Proper A).
Proof. intros R R' sub x y []. exact (sub x x). Qed.

Lemma respectful_morphism {A B : Type} :
  Proper (relation_equivalence ==> relation_equivalence ==> relation_equivalence) (@respectful A B).
Proof.
  intros R R' first S S' second f g. split; intros related x y near; apply second, related, first, near.
Qed.
