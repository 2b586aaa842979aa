(* Where reduction meets unification, and the rules that Arguments gives it. *)
Parameters (P : nat -> Prop) (g : nat -> nat).
Tactic Notation "goal_is" constr(expected) := match goal with |- ?actual => constr_eq actual expected end.

(* An evar takes the branch of a match. *)
Definition pick (b : bool) := (if negb b then 1 else 2, 0).
Axiom first : forall {n m : nat}, pick true = (n, m) -> P n.
Goal P 2.
Proof. pose proof (first eq_refl) as fact. match type of fact with P 2 => exact fact end. Qed.

(* cbn unfolds a forced constant, but not another name for it. *)
Definition strict (n : nat) := g n.
Arguments strict !n /.
Definition forced (n : nat) := g n.
Arguments forced n /.
Definition other n := forced n.
Goal P (strict 1 + other 1).
Proof. cbn. goal_is (P (g 1 + other 1)). Abort.

(* cbn drops a name around a stuck recursion only if the argument of the recursion reduces. *)
Definition padded (pair : nat * nat) := fst pair + 1.
Definition next n := n + 1.
Goal forall n pair, P (padded (n, 0)) /\ P (padded pair) /\ P (next (fst (n, 0))) /\ P (next (g (fst (n, 0)))).
Proof. intros n pair. cbn. goal_is (P (n + 1) /\ P (padded pair) /\ P (n + 1) /\ P (next (g n))). Abort.

(* simpl leaves a mutual block that has taken a variable from its section. *)
Section Parameterized.
  Variable base : nat.
  Fixpoint ping n := match n with 0 => base | S k => pong k end
  with pong n := match n with 0 => 0 | S k => ping k end.
End Parameterized.
Goal forall n, P (ping 3 (S n)).
Proof. intro n. Fail progress simpl. Abort.

(* In a pattern, a hole that is still open matches anything. *)
Goal True.
Proof. let open := open_constr:(g _) in match constr:(g 5) with open => idtac end. Abort.

(* An instance that is a function is not expanded. *)
Class Size (A : Type) := size : A -> nat.
#[local] Instance list_size A : Size (list A) := @length A.
Definition needs {sizes : forall A, Size (list A)} := sizes.
Goal True.
Proof. let found := constr:(needs) in match found with @needs list_size => exact I end. Qed.
