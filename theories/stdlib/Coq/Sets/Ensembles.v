(** Sets as predicates, with the axiom that sets with the same members are equal. *)

Definition Ensemble (U : Type) : Type := U -> Prop.
Definition In (U : Type) (A : Ensemble U) (x : U) : Prop := A x.
Definition Included (U : Type) (B C : Ensemble U) : Prop := forall x : U, In U B x -> In U C x.

Inductive Empty_set (U : Type) : Ensemble U := .
Inductive Full_set (U : Type) : Ensemble U := Full_intro : forall x : U, In U (Full_set U) x.
Inductive Singleton (U : Type) (x : U) : Ensemble U := In_singleton : In U (Singleton U x) x.

Inductive Couple (U : Type) (x y : U) : Ensemble U :=
| Couple_l : In U (Couple U x y) x
| Couple_r : In U (Couple U x y) y.

Inductive Triple (U : Type) (x y z : U) : Ensemble U :=
| Triple_l : In U (Triple U x y z) x
| Triple_m : In U (Triple U x y z) y
| Triple_r : In U (Triple U x y z) z.

Inductive Union (U : Type) (B C : Ensemble U) : Ensemble U :=
| Union_introl : forall x : U, In U B x -> In U (Union U B C) x
| Union_intror : forall x : U, In U C x -> In U (Union U B C) x.

Inductive Intersection (U : Type) (B C : Ensemble U) : Ensemble U :=
  Intersection_intro : forall x : U, In U B x -> In U C x -> In U (Intersection U B C) x.

Definition Add (U : Type) (B : Ensemble U) (x : U) : Ensemble U := Union U B (Singleton U x).
Definition Complement (U : Type) (A : Ensemble U) : Ensemble U := fun x : U => ~ In U A x.
Definition Setminus (U : Type) (B C : Ensemble U) : Ensemble U :=
  fun x : U => In U B x /\ ~ In U C x.
Definition Subtract (U : Type) (B : Ensemble U) (x : U) : Ensemble U :=
  Setminus U B (Singleton U x).

Inductive Disjoint (U : Type) (B C : Ensemble U) : Prop :=
  Disjoint_intro : (forall x : U, ~ In U (Intersection U B C) x) -> Disjoint U B C.

Inductive Inhabited (U : Type) (B : Ensemble U) : Prop :=
  Inhabited_intro : forall x : U, In U B x -> Inhabited U B.

Definition Strict_Included (U : Type) (B C : Ensemble U) : Prop := Included U B C /\ B <> C.
Definition Same_set (U : Type) (B C : Ensemble U) : Prop := Included U B C /\ Included U C B.

Axiom Extensionality_Ensembles : forall (U : Type) (A B : Ensemble U), Same_set U A B -> A = B.

#[global] Hint Unfold In Included Same_set Strict_Included Add Setminus Subtract : sets.
#[global] Hint Resolve Union_introl Union_intror Intersection_intro In_singleton : sets.
#[global] Hint Resolve Couple_l Couple_r Triple_l Triple_m Triple_r : sets.
#[global] Hint Resolve Disjoint_intro Extensionality_Ensembles : sets.
