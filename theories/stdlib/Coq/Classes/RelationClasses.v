(** The properties of relations as classes, so that tactics can find their proofs. *)

Require Export Coq.Classes.Init.
Require Import Coq.Program.Basics Coq.Relations.Relation_Definitions.
Require Coq.Program.Tactics.

Section Properties.
  Context {A : Type}.

  Definition complement (R : relation A) : relation A := fun x y => R x y -> False.

  Class Reflexive (R : relation A) := reflexivity : forall x : A, R x x.
  Class Irreflexive (R : relation A) := irreflexivity : Reflexive (complement R).
  Class Symmetric (R : relation A) := symmetry : forall x y, R x y -> R y x.
  Class Asymmetric (R : relation A) := asymmetry : forall x y, R x y -> R y x -> False.
  Class Transitive (R : relation A) := transitivity : forall x y z, R x y -> R y z -> R x z.
  Class subrelation (R R' : relation A) : Prop := is_subrelation : forall {x y}, R x y -> R' x y.

  Class PreOrder (R : relation A) : Prop := {
    PreOrder_Reflexive :> Reflexive R | 2;
    PreOrder_Transitive :> Transitive R | 2
  }.
  Class StrictOrder (R : relation A) : Prop := {
    StrictOrder_Irreflexive :> Irreflexive R;
    StrictOrder_Transitive :> Transitive R
  }.
  Class PER (R : relation A) : Prop := {
    PER_Symmetric :> Symmetric R | 3;
    PER_Transitive :> Transitive R | 3
  }.
  Class Equivalence (R : relation A) : Prop := {
    Equivalence_Reflexive :> Reflexive R;
    Equivalence_Symmetric :> Symmetric R;
    Equivalence_Transitive :> Transitive R
  }.

  Class Antisymmetric (eqA : relation A) {equ : Equivalence eqA} (R : relation A) :=
    antisymmetry : forall {x y}, R x y -> R y x -> eqA x y.

  (** Marks a relation as one to rewrite with. *)
  Class RewriteRelation (RA : relation A) : Prop := {}.
End Properties.

Arguments irreflexivity {A R Irreflexive} [x] _.
Arguments symmetry {A R Symmetric} [x y] _.
Arguments asymmetry {A R Asymmetric} [x y] _ _.
Arguments transitivity {A R Transitive} [x y z] _ _.
Arguments Antisymmetric A eqA {equ} R.

#[global] Typeclasses Opaque complement.
#[global] Hint Resolve irreflexivity : ord.
#[global] Hint Unfold Reflexive Symmetric Transitive : core.

(** * What follows from what *)

Section Consequences.
  Context {A : Type} {R : relation A}.

  #[global] Instance StrictOrder_Asymmetric (H : StrictOrder R) : Asymmetric R.
  Proof. intros x y there back. exact (irreflexivity (transitivity there back)). Qed.

  #[global] Instance Equivalence_PER (E : Equivalence R) : PER R | 10 := {}.
  #[global] Instance Equivalence_PreOrder (E : Equivalence R) : PreOrder R | 10 := {}.

  Lemma flip_Reflexive {H : Reflexive R} : Reflexive (flip R).
  Proof. exact H. Qed.
  Definition flip_Irreflexive (H : Irreflexive R) : Irreflexive (flip R) := H.
  Definition flip_Symmetric (H : Symmetric R) : Symmetric (flip R) := fun x y => H y x.
  Definition flip_Asymmetric (H : Asymmetric R) : Asymmetric (flip R) := fun x y => H y x.
  Definition flip_Transitive (H : Transitive R) : Transitive (flip R) := fun x y z first second => H z y x second first.

  Lemma flip_PreOrder (H : PreOrder R) : PreOrder (flip R).
  Proof. split; [exact flip_Reflexive | exact (flip_Transitive _)]. Qed.
  Lemma flip_StrictOrder (H : StrictOrder R) : StrictOrder (flip R).
  Proof. split; [exact (flip_Irreflexive _) | exact (flip_Transitive _)]. Qed.
  Lemma flip_PER (H : PER R) : PER (flip R).
  Proof. split; [exact (flip_Symmetric _) | exact (flip_Transitive _)]. Qed.
  Lemma flip_Equivalence (H : Equivalence R) : Equivalence (flip R).
  Proof. split; [exact flip_Reflexive | exact (flip_Symmetric _) | exact (flip_Transitive _)]. Qed.

  Lemma complement_Irreflexive (H : Reflexive R) : Irreflexive (complement R).
  Proof. intros x denied. exact (denied (H x)). Qed.
  Lemma complement_Symmetric (H : Symmetric R) : Symmetric (complement R).
  Proof. intros x y denied back. exact (denied (H y x back)). Qed.
End Consequences.

Lemma complement_inverse {A : Type} (R : A -> A -> Prop) : complement (flip R) = flip (complement R).
Proof. reflexivity. Qed.

Lemma subrelation_symmetric {A : Type} (R : relation A) (H : Symmetric R) : subrelation (flip R) R.
Proof. intros x y. exact (H y x). Qed.

Lemma flip_Antisymmetric {A : Type} {eqA : relation A} {equ : Equivalence eqA} {R : relation A}
  (H : Antisymmetric A eqA R) : Antisymmetric A eqA (flip R).
Proof. intros x y there back. exact (H x y back there). Qed.

(* As plain instances, these would send the search for an unknown relation round in circles. *)
#[global] Hint Extern 3 (Reflexive (flip _)) => class_apply @flip_Reflexive : typeclass_instances.
#[global] Hint Extern 3 (Irreflexive (flip _)) => class_apply @flip_Irreflexive : typeclass_instances.
#[global] Hint Extern 3 (Symmetric (flip _)) => class_apply @flip_Symmetric : typeclass_instances.
#[global] Hint Extern 3 (Asymmetric (flip _)) => class_apply @flip_Asymmetric : typeclass_instances.
#[global] Hint Extern 3 (Transitive (flip _)) => class_apply @flip_Transitive : typeclass_instances.
#[global] Hint Extern 3 (Antisymmetric _ _ (flip _)) => class_apply @flip_Antisymmetric : typeclass_instances.
#[global] Hint Extern 3 (PreOrder (flip _)) => class_apply @flip_PreOrder : typeclass_instances.
#[global] Hint Extern 3 (StrictOrder (flip _)) => class_apply @flip_StrictOrder : typeclass_instances.
#[global] Hint Extern 3 (Symmetric (complement _)) => class_apply @complement_Symmetric : typeclass_instances.
#[global] Hint Extern 3 (Irreflexive (complement _)) => class_apply @complement_Irreflexive : typeclass_instances.
#[global] Hint Extern 4 (subrelation (flip _) _) => class_apply @subrelation_symmetric : typeclass_instances.

(** * Equality, implication and equivalence *)

#[global] Instance eq_Reflexive {A : Type} : Reflexive (@eq A) := @eq_refl A.
#[global] Instance eq_Symmetric {A : Type} : Symmetric (@eq A) := @eq_sym A.
#[global] Instance eq_Transitive {A : Type} : Transitive (@eq A) := @eq_trans A.
#[global] Instance eq_equivalence {A : Type} : Equivalence (@eq A) | 10 := {}.

#[global] Instance impl_Reflexive : Reflexive impl := fun P proof => proof.
#[global] Instance impl_Transitive : Transitive impl := fun P Q R first second proof => second (first proof).

#[global] Instance iff_Reflexive : Reflexive iff := iff_refl.
#[global] Instance iff_Symmetric : Symmetric iff := iff_sym.
#[global] Instance iff_Transitive : Transitive iff := iff_trans.
#[global] Instance iff_equivalence : Equivalence iff := {}.

#[global] Instance inverse_impl_rewrite_relation : RewriteRelation (flip impl) | 3 := {}.
#[global] Instance impl_rewrite_relation : RewriteRelation impl | 3 := {}.
#[global] Instance iff_rewrite_relation : RewriteRelation iff | 2 := {}.
Definition equivalence_rewrite_relation {A : Type} {eqA : relation A} (H : Equivalence eqA) : RewriteRelation eqA :=
  Build_RewriteRelation eqA.

#[global] Hint Extern 4 (_ ?x ?x) => reflexivity : relations.
#[global] Hint Extern 4 (?R ?x ?y) => match goal with known : R y x |- _ => symmetry; exact known end : relations.

(** * Functions of several arguments *)

Inductive Tlist : Type := Tnil : Tlist | Tcons : Type -> Tlist -> Tlist.

Fixpoint arrows (l : Tlist) (r : Type) : Type := match l with Tnil => r | Tcons A rest => A -> arrows rest r end.
Notation predicate l := (arrows l Prop).

Definition unary_operation (A : Type) := arrows (Tcons A Tnil) A.
Definition binary_operation (A : Type) := arrows (Tcons A (Tcons A Tnil)) A.
Definition ternary_operation (A : Type) := arrows (Tcons A (Tcons A (Tcons A Tnil))) A.
Definition unary_predicate (A : Type) := predicate (Tcons A Tnil).
Definition binary_relation (A : Type) := predicate (Tcons A (Tcons A Tnil)).

Fixpoint pointwise_extension {T : Type} (op : binary_operation T) (l : Tlist) : binary_operation (arrows l T) :=
  match l with
  | Tnil => fun R R' => op R R'
  | Tcons A rest => fun R R' x => pointwise_extension op rest (R x) (R' x)
  end.

Fixpoint pointwise_lifting (op : binary_relation Prop) (l : Tlist) : binary_relation (predicate l) :=
  match l with
  | Tnil => fun R R' => op R R'
  | Tcons A rest => fun R R' => forall x, pointwise_lifting op rest (R x) (R' x)
  end.

Fixpoint predicate_all (l : Tlist) : predicate l -> Prop :=
  match l with Tnil => fun f => f | Tcons A rest => fun f => forall x : A, predicate_all rest (f x) end.

Fixpoint predicate_exists (l : Tlist) : predicate l -> Prop :=
  match l with Tnil => fun f => f | Tcons A rest => fun f => exists x : A, predicate_exists rest (f x) end.

Fixpoint true_predicate {l : Tlist} : predicate l :=
  match l with Tnil => True | Tcons A rest => fun _ => @true_predicate rest end.

Fixpoint false_predicate {l : Tlist} : predicate l :=
  match l with Tnil => False | Tcons A rest => fun _ => @false_predicate rest end.

Definition predicate_equivalence {l : Tlist} : binary_relation (predicate l) := pointwise_lifting iff l.
Definition predicate_implication {l : Tlist} := pointwise_lifting impl l.
Definition predicate_intersection := pointwise_extension and.
Definition predicate_union := pointwise_extension or.

Declare Scope predicate_scope.
Infix "<∙>" := predicate_equivalence (at level 95, no associativity) : predicate_scope.
Infix "-∙>" := predicate_implication (at level 70, right associativity) : predicate_scope.
Infix "/∙\" := predicate_intersection (at level 80, right associativity) : predicate_scope.
Infix "\∙/" := predicate_union (at level 85, right associativity) : predicate_scope.
Notation "∙⊤∙" := true_predicate : predicate_scope.
Notation "∙⊥∙" := false_predicate : predicate_scope.

#[global] Instance predicate_equivalence_equivalence {l : Tlist} : Equivalence (@predicate_equivalence l).
Proof.
  induction l as [| A l [refl sym trans]]; [exact iff_equivalence |]. split.
  - intros P x. apply refl.
  - intros P Q same x. exact (sym _ _ (same x)).
  - intros P Q R first second x. exact (trans _ _ _ (first x) (second x)).
Defined.

#[global] Instance predicate_implication_preorder {l : Tlist} : PreOrder (@predicate_implication l).
Proof.
  induction l as [| A l [refl trans]]; [exact (Build_PreOrder _ impl_Reflexive impl_Transitive) |]. split.
  - intros P x. apply refl.
  - intros P Q R first second x. exact (trans _ _ _ (first x) (second x)).
Defined.

(** * Relations between relations *)

Local Notation binary A := (Tcons A (Tcons A Tnil)).

Definition relation_equivalence {A : Type} : relation (relation A) := @predicate_equivalence (binary A).
Definition relation_conjunction {A : Type} (R R' : relation A) : relation A := predicate_intersection (binary A) R R'.
Definition relation_disjunction {A : Type} (R R' : relation A) : relation A := predicate_union (binary A) R R'.

#[global] Typeclasses Opaque relation_equivalence.

#[global] Instance relation_equivalence_rewrite_relation {A : Type} : RewriteRelation (@relation_equivalence A) := {}.

#[global] Instance relation_equivalence_equivalence {A : Type} : Equivalence (@relation_equivalence A).
Proof.
  split.
  - intros R x y. apply iff_refl.
  - intros R S same x y. apply iff_sym, same.
  - intros R S T first second x y. exact (iff_trans (first x y) (second x y)).
Qed.

#[global] Instance relation_implication_preorder {A : Type} : PreOrder (@subrelation A).
Proof.
  split.
  - intros R x y related. exact related.
  - intros R S T first second x y related. exact (second x y (first x y related)).
Qed.

(** A preorder is a partial order for the equivalence that holds when it goes both ways. *)
Class PartialOrder {A : Type} (eqA : relation A) {equ : Equivalence eqA} (R : relation A) {preo : PreOrder R} :=
  partial_order_equivalence : relation_equivalence eqA (relation_conjunction R (flip R)).

#[global] Instance partial_order_antisym {A : Type} {eqA : relation A} {equ : Equivalence eqA} {R : relation A}
  {preo : PreOrder R} (H : PartialOrder eqA R) : Antisymmetric A eqA R.
Proof. intros x y there back. exact (proj2 (H x y) (conj there back)). Qed.

Lemma PartialOrder_inverse {A : Type} {eqA : relation A} {equ : Equivalence eqA} {R : relation A}
  {preo : PreOrder R} (H : PartialOrder eqA R) : PartialOrder eqA (flip R).
Proof. intros x y. exact (iff_trans (H x y) (and_comm _ _)). Qed.

#[global] Hint Extern 3 (PartialOrder _ (flip _)) => class_apply @PartialOrder_inverse : typeclass_instances.

#[global] Instance subrelation_partial_order {A : Type} : PartialOrder (@relation_equivalence A) subrelation.
Proof.
  intros R S. split.
  - intros same. split; intros x y; apply same.
  - intros [there back] x y. exact (conj (there x y) (back x y)).
Qed.

(** * Tactics for proving that a relation belongs to a class *)

Ltac solve_relation :=
  match goal with
  | |- ?R ?x ?x => reflexivity
  | known : ?R ?y ?x |- ?R ?x ?y => symmetry; exact known
  end.

Ltac reduce_hyp name :=
  lazymatch type of name with context [_ <-> _] => fail | _ => red in name; try reduce_hyp name end.

(** Unfolds the goal and introduces its premises, down to an equivalence or an atom. *)
Ltac reduce_goal :=
  lazymatch goal with |- _ <-> _ => fail | |- _ => red; intros; try reduce_goal end.

Tactic Notation "reduce" "in" hyp(name) := reduce_hyp name.
Ltac reduce := reduce_goal.

Ltac simpl_relation := unfold flip, impl, arrow; try reduce; Tactics.program_simpl; try solve [dintuition].
