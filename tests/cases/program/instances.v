(* The methods that an instance leaves out are obligations. *)
Require Import Coq.Classes.RelationClasses.

Class Monoid (A : Type) := { neutral : A; combine : A -> A -> A;
  neutral_left : forall x, combine neutral x = x; neutral_right : forall x, combine x neutral = x }.

#[global] Program Instance sums : Monoid nat := { neutral := 0; combine := plus }.
Goal combine 2 neutral = 2. Proof. reflexivity. Qed.

#[global, program] Instance conjunctions : Monoid bool := {| neutral := true; combine := andb |}.
Next Obligation. match goal with |- andb x true = x => destruct x; reflexivity end. Qed.

Definition alike (m n : nat) := Nat.even m = Nat.even n.
#[global] Program Instance alike_reflexive : Reflexive alike.
Next Obligation. match goal with |- alike x x => reflexivity end. Qed.

Local Obligation Tactic := unfold alike; repeat intro; congruence.
#[global] Program Instance : Equivalence alike.
Goal alike 0 2 -> alike 2 0. Proof. intro. symmetry. assumption. Qed.

Record bounded := { value : nat; small : value <= 3 }.
Local Obligation Tactic := auto.
Program Definition largest := {| value := 3 |}.
Goal value largest = 3. Proof. reflexivity. Qed.

(* This library brings an obligation tactic of its own. *)
Require Import Coq.Program.Program Coq.Classes.EquivDec.
Inductive side := port | starboard.
#[global] Program Instance side_eqdec : EqDec side eq := fun x y =>
  match x, y with
  | port, port | starboard, starboard => in_left
  | port, starboard | starboard, port => in_right
  end.
Check side_eqdec.
