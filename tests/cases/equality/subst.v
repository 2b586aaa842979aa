(* subst, and the patterns -> and <-. *)

Ltac goal_is G := match goal with |- ?actual => constr_eq actual G end.

(* Changed hypotheses keep their place, but neighbours swap, and what they now need moves up. *)
Goal forall (P : nat -> Prop) x, P x -> P (S x) -> True -> P (S (S x)) -> forall y, x = S y -> P x.
Proof.
  intros P x first second other third y E. subst.
  repeat match goal with H : _ |- _ => revert H end.
  goal_is (forall (P : nat -> Prop) y, P (S (S y)) -> P (S y) -> True -> P (S (S (S y))) -> P (S y)).
  trivial.
Qed.

Goal forall x y : nat, x = y -> y = x.
Proof. intros x y E. subst. goal_is (y = y). Fail clear x. reflexivity. Qed.

Goal forall x y : nat, x = y -> y = x.
Proof. intros x y E. subst y. goal_is (x = x). reflexivity. Qed.

(* The oldest equation is used. *)
Goal forall x, x = 1 -> x = 2 -> 1 = 2.
Proof. intros x first second. subst x. exact second. Qed.

Goal forall x y z, x = S y -> y = S z -> 0 = z -> x = 2.
Proof. intros. subst. goal_is (2 = 2). reflexivity. Qed.

Goal forall x, x = S x -> x = x -> x = S x.
Proof. intros x cyclic same. Fail subst x. subst. clear same. exact cyclic. Qed.

Goal forall a, let b := S a in b = b -> b > a.
Proof. intros a b H. subst. goal_is (b > a). subst b. goal_is (S a > a). constructor. Qed.

(* The goal may depend on the proof of the equation. *)
Goal forall (x y : nat) (E : x = y), eq_sym (eq_sym E) = E.
Proof. intros x y E. subst x. reflexivity. Qed.

Goal forall (x y : nat) (E : x = y), eq_sym (eq_sym E) = E.
Proof. intros x y E. subst y. reflexivity. Qed.

Goal forall (T : nat -> Type) (Q : forall n, T n -> Prop) x (value : T x), Q x value -> x = 0 -> exists other, Q 0 other.
Proof. intros T Q x value H E. subst. exists value. exact H. Qed.

Goal forall (P : nat -> Prop) x y, P x -> x = S y -> P (S y).
Proof. intros P x y H ->. exact H. Qed.

Goal forall (P : nat -> Prop) x y, P (S x) -> S x = S y -> P (S y).
Proof. intros P x y H <-. exact H. Qed.

Section Variables.
  Variable size : nat.
  Goal size = 3 -> S size = 4.
  Proof. intro E. subst. reflexivity. Qed.
End Variables.
