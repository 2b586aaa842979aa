(* reflexivity, symmetry and transitivity. *)
Require Import Arith.

Ltac goal_is G := match goal with |- ?actual => constr_eq actual G end.

Goal forall n : nat, 2 + n = S (S n).
Proof. reflexivity. Qed.

Goal forall n : nat, n + 0 = n.
Proof. Fail reflexivity. symmetry. goal_is (n = n + 0). apply plus_n_O. Qed.

Goal True.
Proof. reflexivity. Qed.

Goal forall A : Prop, A <-> A.
Proof. reflexivity. Qed.

Goal forall A : Prop, A -> A.
Proof. Fail reflexivity. trivial. Qed.

Goal exists n, S n = 2 + 3.
Proof. eexists. reflexivity. Qed.

Definition same (a b : nat) := a = b.

Goal same 3 (1 + 2).
Proof. reflexivity. Qed.

Goal forall a b, same a b -> same b a.
Proof. intros a b H. symmetry. goal_is (same a b). exact H. Qed.

Goal forall (f : nat -> nat) b, (forall c, c > 0 -> f c = b) -> b = f 1.
Proof.
  intros f b H. symmetry in H.
  match type of H with forall c, c > 0 -> b = f c => apply H end. constructor.
Qed.

Goal forall A B C : Prop, (B <-> A) -> (B <-> C) -> (A <-> C).
Proof. intros A B C first second. transitivity B; [symmetry; exact first | exact second]. Qed.

Goal forall a b c : nat, a = b -> b = c -> a = c.
Proof. intros a b c first second. etransitivity; [exact first | exact second]. Qed.

Goal forall a b c, a <= b -> b <= c -> a <= c /\ a <= a.
Proof. intros a b c first second. split; [transitivity b; assumption | reflexivity]. Qed.

Goal forall a b c, a < b -> b < c -> a < c.
Proof. intros a b c first second. Fail reflexivity. Fail symmetry. transitivity b; assumption. Qed.

Goal forall a, a < S a.
Proof. Fail reflexivity. constructor. Qed.

Require Import ZArith.

Goal forall a b c : Z, (a <= b -> b <= c -> a <= c /\ a <= a)%Z.
Proof. intros a b c first second. split; [transitivity b; assumption | reflexivity]. Qed.

(* [symmetry in] keeps the name of a relation that unfolds to an equality. *)
Definition same_successor (a b : nat) := S a = S b.

Goal forall a b, same_successor a b -> True.
Proof. intros a b H. symmetry in H. match type of H with same_successor b a => exact I end. Qed.

(* A rewrite may not leave the goal itself as a condition. *)
Goal forall (P : nat -> Prop) n, (P n -> n = 0) -> P n.
Proof. intros P n H. Fail rewrite H. Abort.

(* A type that is shaped like equality is symmetric and transitive without an instance. *)
Inductive path (A : Type) (x : A) : A -> Prop := stay : path A x x.

Goal forall a b c, path nat b a -> path nat b c -> path nat a c.
Proof. intros a b c H K. transitivity b; [symmetry; exact H | exact K]. Qed.

Goal forall a b, path nat a b -> path nat b a.
Proof. intros a b H. symmetry in H. exact H. Qed.

Inductive below : nat -> nat -> Prop := by_one n : below n (S n).

Goal below 1 0.
Proof. Fail symmetry. Abort.
