(* Uniform parameters, holes in arities, and the markers of records. *)
Inductive steps {A : Type} (R : A -> A -> Prop) | (from : A) : A -> Prop :=
  | stay : steps from from
  | go middle to : R from middle -> steps middle to -> steps from to.
Check @go : forall A (R : A -> A -> Prop) from middle to, R from middle -> steps R middle to -> steps R from to.

Set Uniform Inductive Parameters.
Inductive rose (A : Type) := node : A -> forest -> rose
with forest (A : Type) := bare | grow : rose -> forest -> forest.
Check grow nat : rose nat -> forest nat -> forest nat.
Unset Uniform Inductive Parameters.

(* The constructors tell what the arity leaves out. *)
Inductive chain {A : Type} := last | link (head : A) (rest : chain).
Inductive alike {A : Type} : chain -> chain -> Prop :=
  | both (a : A) one other : alike one other -> alike (link a one) (link a other).
Check @alike : forall A, @chain A -> @chain A -> Prop.

(* A template at a type that is still unknown can be small. *)
Definition small (T : Set) (value : T) := value.
Check small (bool -> chain) (fun b => link b last).

Record > meters := { amount : nat }.
Check 3 : meters.

SubClass count := nat.
Check Id_count_nat : count -> nat.

Set Primitive Projections.
Record point := { across : nat; up : nat }.
Goal across {| across := 1; up := 2 |} = 1. Proof. reflexivity. Qed.
Unset Primitive Projections.

Record pointed := { carrier : Type; #[canonical=no] origin : carrier }.
#[canonical] Definition numbers := {| carrier := nat; origin := 0 |}.
Check origin _ : nat.

#[universes(template=no)] Inductive boxed (A : Type) := box : A -> boxed A.
Fail Check boxed nat : Set.
