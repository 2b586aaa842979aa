(* The subterm that rewrite picks, and the equalities that it accepts. *)
Require Import JMeq Setoid.
Parameters (R : nat -> nat -> Prop) (g : nat -> nat).
Definition one := 1.
Tactic Notation "goal_is" constr(expected) := match goal with |- ?actual => constr_eq actual expected end.

(* Only a pattern with a variable sees through a let. *)
Goal g 3 = 0 -> (forall n, g n = 0) -> R (let n := 3 in g n) 1.
Proof. intros known general. Fail rewrite known. rewrite general. goal_is (R 0 1). Abort.

(* A hole matches the first subterm of its type; a variable only the last argument. *)
Goal (forall n, n = g n) -> R 1 2.
Proof. intro rule. rewrite (rule _). match goal with |- R (g 1) _ => idtac end. Abort.
Goal (forall n, n = g n) -> R 1 2.
Proof. intro rule. rewrite rule. goal_is (R 1 (g 2)). Abort.

Goal (forall n m, R n m -> g n = 0) -> R 1 2 -> g 1 = 0.
Proof. intros rule fact. Fail rewrite rule by eassumption. rewrite (rule _ _) by eassumption. reflexivity. Qed.

Goal (forall n m : nat, g n = 0) -> R (g 1) (g 1).
Proof. intro rule. rewrite rule at 2. goal_is (R (g 1) 0). Abort.

(* autorewrite leaves the evars of the goal alone. *)
Axiom step : forall n, g (S n) = n.
#[local] Hint Rewrite step : steps.
Goal exists n, g n = 0.
Proof. eexists. Fail progress autorewrite with steps. rewrite step. reflexivity. Qed.

Goal g 1 = 0 -> R (g one) (g one).
Proof. intro known. Fail rewrite known. rewrite known at 1. goal_is (R 0 (g one)). Abort.

Inductive same (n : nat) : nat -> Prop := itself : same n n.
Goal forall n m, same n m -> JMeq m 0 -> R n n.
Proof. intros n m first second. rewrite first, second. goal_is (R 0 0). Abort.

Goal forall b, eq_true b -> negb b = false.
Proof. intros b fact. rewrite fact. reflexivity. Qed.

Goal forall p q : True, p = q.
Proof. intros p q. rewrite p, q. reflexivity. Qed.

Goal (forall n, g (S n) = n) -> R (g one) 0.
Proof. intro rule. Fail rewrite rule. Abort.
Set Keyed Unification.
Goal (forall n, g (S n) = n) -> R (g one) 0.
Proof. intro rule. rewrite rule. goal_is (R 0 0). Abort.
