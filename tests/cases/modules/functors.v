(* Functors: application copies definitions, proofs, notations, hints, tactics and Arguments. *)

Module Type Monoid.
  Parameter t : Type.
  Parameter unit : t.
  Parameter Inline join : t -> t -> t.
  Infix "<>>" := join (at level 50).
  Axiom unit_left : forall x, unit <>> x = x.
  Ltac drop_units := rewrite ?unit_left.
  Tactic Notation "close" "monoid" := reflexivity.
End Monoid.

Module Powers (Import M : Monoid).
  Fixpoint power x n := match n with 0 => unit | S m => power x m <>> x end.
  Notation "x ^^ n" := (power x n) (at level 30).
  Inductive generated (x : t) : t -> Prop :=
  | by_unit : generated x unit
  | by_join y : generated x y -> generated x (y <>> x).
  Arguments by_join {x y}.
  #[export] Hint Constructors generated : powers.

  Section Fixed.
    Variable x : t.
    Lemma power_one : x ^^ 1 = x.
    Proof. simpl. drop_units. close monoid. Qed.
  End Fixed.

  Lemma power_generated x n : generated x (x ^^ n).
  Proof. induction n; simpl; auto with powers. Qed.

  Ltac first_power := apply power_one.
  Tactic Notation "any" "power" := apply power_generated.

  Module Type Base. Parameter base : t. End Base.
  Module Square (B : Base). Definition value := B.base ^^ 2. End Square.
End Powers.

Module Sum.
  Definition t := nat.
  Definition unit := 0.
  Definition join := Nat.add.
  Lemma unit_left x : join unit x = x.
  Proof. reflexivity. Qed.
End Sum.

Module Import Multiples := Powers Sum.
Check eq_refl : 3 ^^ 4 = 12.
Check by_join (by_unit 2) : generated 2 2.
Goal forall x, x ^^ 1 = x.
Proof. first_power. Qed.
Goal generated 5 (5 ^^ 7).
Proof. any power. Qed.
Goal generated 1 (Sum.unit + 1).
Proof. auto with powers. Qed.
Print Assumptions power_generated.

Goal forall x n, x ^^ S n = x ^^ n + x.
Proof. intros x n. simpl. match goal with |- ?a = ?a => reflexivity end. Qed.

Module Folded := !Powers Sum.
Goal forall x n, Folded.power x (S n) = Sum.join (Folded.power x n) x.
Proof. intros x n. simpl. match goal with |- ?a = ?a => reflexivity end. Qed.

Module Four <: Base. Definition base := 4. End Four.
Module Eight := Square Four.
Check eq_refl : Eight.value = 8.

(* Parameters may be given a few at a time. *)
Module Product (A B : Monoid) <: Monoid.
  Definition t := (A.t * B.t)%type.
  Definition unit := (A.unit, B.unit).
  Definition join (x y : t) := (A.join (fst x) (fst y), B.join (snd x) (snd y)).
  Lemma unit_left x : join unit x = x.
  Proof. destruct x as [a b]. unfold join. simpl. rewrite A.unit_left, B.unit_left. reflexivity. Qed.
  Module Left := Powers A.
  Module Right := B.
End Product.
Module WithSum := Product Sum.
Module Plane := WithSum Sum.
Module Space := Product Plane Sum.
Check eq_refl : Space.join (1, 2, 3) (1, 1, 1) = (2, 3, 4).
Check Space.Left.power_one : forall x : nat * nat, _ = x.
Check Space.Right.unit : nat.

(* A functor without arguments is applied to the module that includes it. *)
Module Extended.
  Include Sum.
  Include Powers.
End Extended.
Check eq_refl : Extended.power 2 2 = 4.

Module Abstract (M : Monoid) : Monoid with Definition t := M.t.
  Include M.
End Abstract.
Module Opaque := Abstract Sum.
Check Opaque.unit : nat.
Fail Check eq_refl : Opaque.unit = 0.
Print Assumptions Opaque.unit_left.

Module Reexport (M : Monoid). Export M. End Reexport.
Module Import Again := Reexport Sum.
Check eq_refl : join 1 1 = 2.

Fail Module Wrong := Powers Four.
Fail Module Wrong := Sum Sum.
Fail Module Wrong := Powers Powers.
Fail Check Powers.power.
Fail Import Powers.
Print Module Product.
