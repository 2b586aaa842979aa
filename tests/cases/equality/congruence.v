(* congruence. *)

Goal forall (A : Type) (f : A -> A) a, f (f (f a)) = a -> f (f (f (f (f a)))) = a -> f a = a.
Proof. congruence. Qed.

Goal forall (f : nat -> nat) a b, f a = f b -> a = b -> True.
Proof. intros f a b H E. Fail congruence. exact I. Qed.

Goal forall (f : nat -> nat) a b, f a = f b -> f a = f b.
Proof. intros f a b H. assert (a = b -> False -> a = b) by congruence. Fail assert (a = b) by congruence. congruence. Qed.

Goal forall (f : nat -> option (nat * bool)) x y a b, f x = Some (a, true) -> f y = Some (b, false) -> x <> y.
Proof. congruence. Qed.

Goal forall (l m : list nat) a b c, cons a l = m -> m = cons b (cons c nil) -> cons b l = cons a (cons c nil).
Proof. congruence. Qed.

Goal forall x, S x = 3 -> x = 1 -> bool.
Proof. congruence. Qed.

Goal forall a b c : nat, a <> c -> b = a -> b = c -> False.
Proof. congruence. Qed.

Goal forall (P : nat -> Prop) a b, P a -> a = b -> P b.
Proof. congruence. Qed.

Goal forall (P : nat -> Prop) a b, P a -> ~ P b -> a <> b.
Proof. congruence. Qed.

Goal forall (P Q : nat -> Prop) a b, a = b -> ~ (P a -> Q a) -> (P b -> Q b) -> False.
Proof. congruence. Qed.

Goal forall (f g : nat -> nat -> nat) a b, f a = g b -> f a a = g b a.
Proof. congruence. Qed.

Goal forall (f : nat -> nat * nat) a b c, f = pair a -> f b = f c -> b = c.
Proof. congruence. Qed.

Goal forall a b : nat, @pair nat nat a = pair b -> a = b.
Proof. intros a b H. Fail congruence. congruence with (a, 0) (b, 0). Qed.

(* No definition is unfolded inside an equation. *)
Goal forall n, 0 + n = n.
Proof. Fail congruence. reflexivity. Qed.

Goal forall (f g : nat -> nat) a b, (forall x, g (f x) = x) -> g (f a) = g (f b) -> a = b.
Proof. congruence. Qed.

Goal forall (op : nat -> nat -> nat) a b c,
  (forall x y, op x y = op y x) -> (forall x y z, op x (op y z) = op (op x y) z) -> op a (op b c) = op c (op b a).
Proof. congruence. Qed.

Goal forall (f : nat -> nat) a, (forall x, f x <> x) -> f a = a -> False.
Proof. congruence. Qed.

Goal forall (f : nat -> nat) a, (forall x, f x = f (S x)) -> f a = a -> True.
Proof. intros f a H E. Fail congruence 20. exact I. Qed.

(* Dependent functions and fields are left alone. *)
Goal forall (T : nat -> Type) a b x y, existT T a x = existT T b y -> a = b.
Proof. congruence. Qed.

(* A defined predicate stays folded, though its argument occurs under a binder in its body. *)
Definition between_all (n : nat) : Prop := (forall m, n <= m) /\ (forall m, m <= n).

Goal forall a b, between_all a -> Some a = Some b -> between_all b.
Proof. congruence. Qed.
