(** The usual principles of choice and description, and how they follow from each other. *)

Set Implicit Arguments.

Definition RelationalChoice_on (A B : Type) := forall R : A -> B -> Prop,
  (forall x, exists y, R x y) -> exists R' : A -> B -> Prop, subrelation R' R /\ forall x, exists! y, R' x y.

Definition FunctionalChoice_on (A B : Type) := forall R : A -> B -> Prop,
  (forall x, exists y, R x y) -> exists f : A -> B, forall x, R x (f x).

Definition FunctionalRelReification_on (A B : Type) := forall R : A -> B -> Prop,
  (forall x, exists! y, R x y) -> exists f : A -> B, forall x, R x (f x).

Definition DependentFunctionalChoice_on (A : Type) (B : A -> Type) := forall R : forall x, B x -> Prop,
  (forall x, exists y, R x y) -> exists f : forall x, B x, forall x, R x (f x).

Definition DependentFunctionalRelReification_on (A : Type) (B : A -> Type) := forall R : forall x, B x -> Prop,
  (forall x, exists! y, R x y) -> exists f : forall x, B x, forall x, R x (f x).

Definition FunctionalDependentChoice_on (A : Type) := forall R : A -> A -> Prop,
  (forall x, exists y, R x y) -> forall x0, exists f : nat -> A, f 0 = x0 /\ forall n, R (f n) (f (S n)).

Definition FunctionalCountableChoice_on (A : Type) := forall R : nat -> A -> Prop,
  (forall n, exists y, R n y) -> exists f : nat -> A, forall n, R n (f n).

Definition InhabitedForallCommute_on (A : Type) (B : A -> Type) :=
  (forall x, inhabited (B x)) -> inhabited (forall x, B x).

Definition ConstructiveIndefiniteDescription_on (A : Type) := forall P : A -> Prop, (exists x, P x) -> {x | P x}.
Definition ConstructiveDefiniteDescription_on (A : Type) := forall P : A -> Prop, (exists! x, P x) -> {x | P x}.
Definition EpsilonStatement_on (A : Type) := forall P : A -> Prop, inhabited A -> {x | (exists x, P x) -> P x}.
Definition IotaStatement_on (A : Type) := forall P : A -> Prop, inhabited A -> {x | (exists! x, P x) -> P x}.

Definition ProofIrrelevance := forall (A : Prop) (a1 a2 : A), a1 = a2.
Definition ExcludedMiddle := forall P : Prop, P \/ ~ P.

Notation RelationalChoice := (forall A B : Type, RelationalChoice_on A B).
Notation FunctionalChoice := (forall A B : Type, FunctionalChoice_on A B).
Notation FunctionalRelReification := (forall A B : Type, FunctionalRelReification_on A B).
Notation DependentFunctionalChoice := (forall A (B : A -> Type), DependentFunctionalChoice_on B).
Notation DependentFunctionalRelReification := (forall A (B : A -> Type), DependentFunctionalRelReification_on B).
Notation InhabitedForallCommute := (forall A (B : A -> Type), InhabitedForallCommute_on B).
Notation FunctionalDependentChoice := (forall A : Type, FunctionalDependentChoice_on A).
Notation FunctionalCountableChoice := (forall A : Type, FunctionalCountableChoice_on A).
Notation ConstructiveIndefiniteDescription := (forall A : Type, ConstructiveIndefiniteDescription_on A).
Notation ConstructiveDefiniteDescription := (forall A : Type, ConstructiveDefiniteDescription_on A).
Notation EpsilonStatement := (forall A : Type, EpsilonStatement_on A).
Notation IotaStatement := (forall A : Type, IotaStatement_on A).

(** * A function is a relation that has been narrowed and then reified *)

Lemma fun_choice_imp_rel_choice : forall [A B : Type], FunctionalChoice_on A B -> RelationalChoice_on A B.
Proof.
  intros A B choose R total. destruct (choose R total) as [f fits]. exists (fun x y => f x = y).
  split; [intros x y <-; apply fits | intros x; exists (f x); split; trivial].
Qed.

Lemma fun_choice_imp_functional_rel_reification :
  forall [A B : Type], FunctionalChoice_on A B -> FunctionalRelReification_on A B.
Proof. intros A B choose R total. apply choose. intros x. destruct (total x) as (y & related & _). eauto. Qed.

Lemma functional_rel_reification_and_rel_choice_imp_fun_choice :
  forall [A B : Type], FunctionalRelReification_on A B -> RelationalChoice_on A B -> FunctionalChoice_on A B.
Proof.
  intros A B reify narrow R total. destruct (narrow R total) as (R' & included & single).
  destruct (reify R' single) as [f fits]. exists f. auto.
Qed.

Lemma fun_choice_iff_rel_choice_and_functional_rel_reification :
  forall A B : Type, FunctionalChoice_on A B <-> RelationalChoice_on A B /\ FunctionalRelReification_on A B.
Proof.
  intros A B. split; [auto using fun_choice_imp_rel_choice, fun_choice_imp_functional_rel_reification |].
  intros [narrow reify]. exact (functional_rel_reification_and_rel_choice_imp_fun_choice reify narrow).
Qed.

(** * With and without dependent types *)

Lemma functional_choice_to_inhabited_forall_commute : FunctionalChoice -> InhabitedForallCommute.
Proof.
  intros choose A B each. destruct (choose A (sigT B) (fun x p => projT1 p = x)) as [f fits].
  - intros x. destruct (each x) as [b]. exists (existT B x b). reflexivity.
  - exact (inhabits (fun x => eq_rect _ B (projT2 (f x)) x (fits x))).
Qed.

Lemma non_dep_dep_functional_choice : FunctionalChoice -> DependentFunctionalChoice.
Proof.
  intros choose A B R total.
  destruct (functional_choice_to_inhabited_forall_commute choose (fun x => {y | R x y})) as [f].
  - intros x. exact (exists_to_inhabited_sig (total x)).
  - exists (fun x => proj1_sig (f x)). intros x. exact (proj2_sig (f x)).
Qed.

Lemma inhabited_forall_commute_to_functional_choice : InhabitedForallCommute -> FunctionalChoice.
Proof.
  intros commute A B R total. destruct (commute A _ (fun x => exists_to_inhabited_sig (total x))) as [f].
  exists (fun x => proj1_sig (f x)). intros x. exact (proj2_sig (f x)).
Qed.

Lemma dep_non_dep_functional_choice : DependentFunctionalChoice -> FunctionalChoice.
Proof. intros choose A B. exact (choose A (fun _ => B)). Qed.

Lemma dep_non_dep_functional_rel_reification : DependentFunctionalRelReification -> FunctionalRelReification.
Proof. intros choose A B. exact (choose A (fun _ => B)). Qed.

Lemma functional_choice_imp_functional_dependent_choice : FunctionalChoice -> FunctionalDependentChoice.
Proof.
  intros choose A R total x0. destruct (choose A A R total) as [next fits]. exists (nat_rect _ x0 (fun _ => next)).
  split; [reflexivity | intros n; apply fits].
Qed.

(** * From description to choice *)

Lemma constructive_indefinite_descr_fun_choice : ConstructiveIndefiniteDescription -> FunctionalChoice.
Proof.
  intros describe A B R total. exists (fun x => proj1_sig (describe B _ (total x))). intros x. apply proj2_sig.
Qed.

Lemma constructive_definite_descr_fun_reification : ConstructiveDefiniteDescription -> FunctionalRelReification.
Proof.
  intros describe A B R total. exists (fun x => proj1_sig (describe B _ (total x))). intros x. apply proj2_sig.
Qed.

Lemma epsilon_imp_constructive_indefinite_description : EpsilonStatement -> ConstructiveIndefiniteDescription.
Proof.
  intros operator A P found. destruct (operator A P (exists_inhabited _ found)) as [x fits]. exists x.
  exact (fits found).
Qed.

Lemma iota_imp_constructive_definite_description : IotaStatement -> ConstructiveDefiniteDescription.
Proof.
  intros operator A P found. destruct (operator A P (exists_inhabited _ found)) as [x fits]. exists x.
  exact (fits found).
Qed.

Lemma constructive_definite_descr_excluded_middle :
  ConstructiveDefiniteDescription -> (forall P : Prop, P \/ ~ P) -> forall P : Prop, {P} + {~ P}.
Proof.
  intros describe middle P. destruct (describe bool (fun b => if b then P else ~ P)) as [[] known]; auto.
  destruct (middle P); [exists true | exists false]; (split; [assumption | intros []; tauto]).
Qed.
