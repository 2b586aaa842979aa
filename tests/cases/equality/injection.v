(* discriminate, injection, simplify_eq and f_equal. *)

Ltac goal_is G := match goal with |- ?actual => constr_eq actual G end.
Ltac has_type H T := let actual := type of H in constr_eq actual T.

Definition nothing (key : nat) : option bool := None.

Goal forall key b, nothing key = Some b -> False.
Proof. intros key b H. discriminate H. Qed.

Goal forall a b : nat, (a, Some (S b)) <> (b, Some 0).
Proof. discriminate. Qed.

Goal forall n, 3 + n = 2 -> bool.
Proof. discriminate 1. Qed.

Goal forall a b, S a = S b -> a = b.
Proof. intros a b H. Fail discriminate. Fail discriminate H. injection H. trivial. Qed.

(* Proofs are not told apart. *)
Goal @or_introl True True I = or_intror I -> True.
Proof. intro H. Fail discriminate. Fail injection H. exact I. Qed.

Goal forall A : Prop, (A -> true = false) -> A -> False.
Proof. intros A H a. Fail discriminate. discriminate H. exact a. Qed.

Goal (forall n, S n = 0) -> False.
Proof. intro H. Fail discriminate H. discriminate H with 0. Qed.

Goal forall a b c d : nat, (a, S b) = (c, S (1 + d)) -> True -> a = c.
Proof.
  intros a b c d H other. injection H. goal_is (b = S d -> a = c -> a = c). intros _ _.
  simplify_eq H. goal_is (a = c -> b = S d -> a = c). intros _ _.
  injection H as first. has_type H (b = S d).
  repeat match goal with H : _ |- _ => revert H end.
  goal_is (forall a b c d : nat, a = c -> b = S d -> True -> a = c). trivial.
Qed.

Goal forall a b : nat, Some a = Some b -> b = a.
Proof. intros a b H. injection H as ->. reflexivity. Qed.

Goal forall a b c : nat, (a, c) = (b, c) -> b = a.
Proof. intros a b c [= <-]. reflexivity. Qed.

Goal forall a : nat, Some a = None -> False.
Proof. intros a [= ]. Qed.

Goal forall a b, a + 0 = b -> Some a = Some a -> True.
Proof. intros a b H same. Fail injection H. Fail injection same. exact I. Qed.

(* Fields stay folded. *)
Definition wrap (n : nat) := Some (n + 1).

Goal forall a b, wrap a = wrap b -> a + 1 = b + 1.
Proof. intros a b H. injection H as E. has_type E (a + 1 = b + 1). exact E. Qed.

(* A field whose type depends on others is packed with them. *)
Inductive vector : nat -> Type :=
| empty : vector 0
| push : forall n, bool -> vector n -> vector (S n).

Goal forall n a b (v w : vector n), push n a v = push n b w -> a = b.
Proof.
  intros n a b v w H. injection H as heads tails.
  has_type tails (existT (fun n => vector n) n v = existT (fun n => vector n) n w). exact heads.
Qed.

Goal forall n (v : vector n), push n true v <> push n false v.
Proof. discriminate. Qed.

Goal forall (T : nat -> Type) a b x y, existT T a x = existT T b y -> a = b.
Proof. intros T a b x y H. injection H as E _. exact E. Qed.

Goal forall a b (p : a > 0) (q : b > 0), exist (fun n => n > 0) a p = exist _ b q -> a = b.
Proof. intros a b p q H. injection H. goal_is (a = b -> a = b). trivial. Qed.

Goal forall (f : nat -> nat -> nat -> nat) a b c d, a = b -> c = d -> f a (1 + 1) c = f b 2 d.
Proof. intros f a b c d first second. f_equal; [exact first | exact second]. Qed.

Goal forall (A : Type) (a b : A) l, a = b -> cons a l = cons b l.
Proof. intros A a b l E. f_equal. exact E. Qed.

Goal forall a, a = 1 -> S a = 2.
Proof. intros a E. f_equal. exact E. Qed.

Goal forall (f g : nat -> nat) a b, f = g -> a = b -> f a = g b.
Proof. intros f g a b functions arguments. f_equal. exact arguments. Qed.

Goal forall a b, S a = S a + b -> S a = S a + b.
Proof. intros a b H. f_equal. exact H. Qed.

(* The equation holds the name H while its parts are named. *)
Goal forall a b : nat, Some a = Some b -> a = b.
Proof. intros a b [= ]. Fail clear H. exact H0. Qed.

Goal forall a b : nat, Some a = Some b -> Some a = Some b.
Proof. intros a b H. injection (H) as _. exact H. Qed.

Opaque nothing.

Goal nothing 0 <> Some true.
Proof. discriminate. Qed.
