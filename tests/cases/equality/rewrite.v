(* rewrite and replace: which subterm is picked, and which goals come back. *)

Ltac goal_is G := match goal with |- ?actual => constr_eq actual G end.
Ltac has_type H T := let actual := type of H in constr_eq actual T.

Section Operation.
  Variable op : nat -> nat -> nat.
  Variable P : nat -> Prop.
  Hypothesis commutes : forall a b, op a b = op b a.
  Hypothesis neutral : forall a, op a 0 = a.
  Hypothesis guarded : forall a, P a -> op 1 a = a.
  Hypothesis everything : forall a, P a.

  (* The outermost, leftmost instance is picked, and all its copies change. *)
  Goal forall x y z, op (op x y) z = op (op x y) z -> P (op (op x y) z) /\ P (op x y) /\ P (op (op x y) z).
  Proof.
    intros x y z _. rewrite commutes. goal_is (P (op z (op x y)) /\ P (op x y) /\ P (op z (op x y))).
    rewrite (commutes x). goal_is (P (op z (op y x)) /\ P (op y x) /\ P (op z (op y x))).
    rewrite commutes with (a := y). goal_is (P (op z (op x y)) /\ P (op x y) /\ P (op z (op x y))).
    rewrite <- commutes with y x. repeat split; apply everything.
  Qed.

  Goal forall x, op (op (op x 0) 0) 0 = x.
  Proof. intro x. Fail rewrite 4 neutral. rewrite 2 neutral. goal_is (op x 0 = x). rewrite ?guarded, !neutral, ?neutral. reflexivity. Qed.

  (* Closed parts of the pattern are compared by conversion. *)
  Goal forall x, op x (0 + 0) = x.
  Proof. intro x. rewrite neutral. reflexivity. Qed.

  (* A pattern without variables is not. *)
  Goal forall x, op x (0 + 0) = x.
  Proof. intro x. Fail rewrite (neutral x). apply neutral. Qed.

  Goal forall x, op x 0 = x.
  Proof. Fail rewrite neutral. exact neutral. Qed.

  Goal forall x, P (op x x).
  Proof. intro x. Fail rewrite commutes. apply everything. Qed.

  (* Side conditions follow the main goal, the latest first. *)
  Goal forall x y, op 1 x = op 1 y -> x = y -> op 1 x = op 1 y.
  Proof.
    intros x y H E. rewrite guarded, guarded; [goal_is (x = y) | goal_is (P y) | goal_is (P x)]; trivial.
  Qed.

  Goal forall x y, op 1 x = y -> x = y.
  Proof.
    intros x y H. Fail rewrite guarded in H by fail.
    rewrite guarded in H; [exact H | goal_is (P x); trivial].
  Qed.

  Goal forall x, op 1 x = x.
  Proof. intro x. rewrite guarded by apply everything. reflexivity. Qed.

  Goal forall x y : nat, (forall z, P z -> x = y) -> x = y.
  Proof. intros x y H. Fail rewrite H. erewrite H; [reflexivity | exact (everything 0)]. Qed.

  Goal forall x y, x = y -> P x -> P (S x) -> P (op x x).
  Proof.
    intros x y E first second. rewrite E in *.
    has_type E (x = y). has_type first (P y). has_type second (P (S y)). goal_is (P (op y y)).
    Fail rewrite E in *. rewrite <- E in first, second |- *. has_type second (P (S x)). goal_is (P (op x x)). trivial.
  Qed.

  Goal forall x y, P (op x y).
  Proof.
    intros x y. replace (op x y) with (op y x); [goal_is (P (op y x)) | goal_is (op y x = op x y)]; trivial.
  Qed.

  Goal forall x y, S x = y -> P (S x) -> P y.
  Proof. intros x y E H. replace (S x) with y in H. exact H. Qed.

  Goal forall x, P x -> P (op x 0).
  Proof. intros x H. replace (op x 0) with x by (symmetry; apply neutral). exact H. Qed.

  Goal forall x y, y = S x -> P y -> P (S x).
  Proof. intros x y E H. replace (S x). exact H. Qed.
End Operation.

Definition agree (f g : nat -> nat) := forall x, f x = g x.

Goal forall f g, agree f g -> f 1 = g 1.
Proof. intros f g H. rewrite H. reflexivity. Qed.

Goal forall f g : nat -> nat, f = g -> f 1 = g 1.
Proof. intros f g H. rewrite H. reflexivity. Qed.

(* Redexes are contracted afterwards. *)
Goal forall b : bool, b = true -> (if b then 1 else 2) = 1.
Proof. intros b H. rewrite H. goal_is (1 = 1). reflexivity. Qed.

(* A bare variable for a pattern stands for the last argument. *)
Goal forall a b, a = b + 0 -> a = b.
Proof. intros a b H. rewrite plus_n_O. goal_is (a = b + 0). exact H. Qed.

Goal forall n, 0 = n -> 2 = S (S n).
Proof. intros n H. rewrite H. reflexivity. Qed.

Goal forall (T : nat -> Type) a b, a = b -> T a -> T b.
Proof. intros T a b E value. rewrite <- E. exact value. Qed.

Goal forall (T : nat -> Type) (Q : forall n, T n -> Prop) a b (value : T a), a = b -> Q a value -> Q a value.
Proof. intros T Q a b value E H. Fail rewrite E. exact H. Qed.

Goal forall a b, a < b -> a < b.
Proof. intros a b H. Fail rewrite H. exact H. Qed.

(* Functions are compared by conversion too, but a local definition does not unfold into an application. *)
Goal forall (f : nat -> nat) a, (forall n, f (S n) = 0) -> let b := S a in f b = f (1 + a) -> f b = 0.
Proof. intros f a H b E. Fail rewrite H. rewrite H in E. exact E. Qed.

Goal forall (a b : nat) (E : a = b), eq_sym (eq_sym E) = E.
Proof. intros a b E. rewrite E. reflexivity. Qed.

Goal forall (a b : nat) (E : a = b), eq_sym (eq_sym E) = E.
Proof. intros a b E. rewrite <- E. reflexivity. Qed.

Goal forall a b, a + b = 0 -> b + a = 0 -> a + b = b + a.
Proof. intros a b first second. replace (a + _) with 0. symmetry. exact second. Qed.

Require Import Arith.

Goal forall a b, a = b -> a + a = b + a.
Proof. intros a b E. Fail rewrite E at 4. rewrite E at 1. goal_is (b + a = b + a). reflexivity. Qed.

Goal forall a b, a + b + 0 = 0 -> a + b = 0.
Proof. intros a b H. rewrite <- Nat.add_0_r at 1. goal_is (a + b + 0 = 0). exact H. Qed.

Goal forall a, a + 0 = 0 -> a = 0.
Proof. intros a H. unfold Nat.add in H. rewrite Nat.add_0_r in H. exact H. Qed.

Goal forall (f g : nat -> nat) a, (forall n, f (g n) = 0) -> f (if true then g a else 0) = 0.
Proof. intros f g a H. Fail rewrite H. apply H. Qed.

(* After pattern, only the occurrences that it has abstracted are rewritten. *)
Goal forall (R : nat -> nat -> Prop) n m, n = m -> R m n -> R n n.
Proof. intros R n m E H. pattern n at 1. rewrite E. exact H. Qed.
Goal forall (R : nat -> nat -> Prop) n m, n = m -> R n m -> R n n.
Proof. intros R n m E H. pattern n at 2. replace n with m by (symmetry; exact E). exact H. Qed.
Goal forall (R : nat -> nat -> Prop) k n m, n = m -> R k m -> R k n.
Proof. intros R k n m E H. pattern k. rewrite E. exact H. Qed.
