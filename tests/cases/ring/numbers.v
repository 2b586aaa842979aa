(** [ring] and [ring_simplify] on the library's numbers and on booleans. *)

Require Import Arith NArith ZArith.

Goal forall a b, (a + b) * S (a + b) = a * a + b * b + 2 * a * b + b + a.
Proof. intros. ring. Qed.

Goal forall (f : nat -> nat) a, f (a + 0) * 3 = f (a + 0) + 2 * f (a + 0).
Proof. intros. ring. Qed.

(** Only identities of semirings count, atoms are compared as written, and nothing is introduced. *)
Goal forall a, a + 1 - 1 = a. Proof. intros. Fail ring. Abort.
Goal forall (f : nat -> nat) a, f (a + 0) = f a. Proof. intros. Fail ring. Abort.
Goal forall a, a + 0 = a. Proof. Fail ring. intro. ring. Qed.
Goal forall a b, a = b -> a + a = b + b. Proof. intros a b same. Fail ring. ring [same]. Qed.

Goal forall a b : N, ((a + 1000000) * b = b * 1000000 + b * a)%N.
Proof. intros. ring. Qed.

Goal forall a b, xorb (andb a b) (xorb (andb b a) true) = true.
Proof. intros. ring. Qed.

Goal forall a, andb a a = a. Proof. intros. Fail ring. Abort.

Goal forall a b, (b + a + 2) * S b = 0.
Proof.
  intros. ring_simplify.
  match goal with |- b * b + b * a + 3 * b + a + 2 = 0 => idtac end.
Abort.

Open Scope Z_scope.

Goal forall x y, (x - y) ^ 3 + Z.succ (- x) = x ^ 3 - 3 * x * y * (x - y) - y * y ^ 2 - x + 1.
Proof. intros. ring. Qed.

(** A hypothesis replaces its monomial on both sides, as often as it can. *)
Goal forall i x y, i * i = -1 -> 2 * x = y -> i ^ 4 * (4 * x) = - (i * i) * (y + 2 * x).
Proof. intros i x y square double. ring [square double]. Qed.

Goal forall x y z, z + y + x + x <= x - z * z * 2 -> - y * y * x - 1 = (x - y) * -2.
Proof.
  intros x y z bound. ring_simplify in bound.
  match type of bound with z + y + 2 * x <= -2 * z ^ 2 + x => idtac end.
  ring_simplify ((x - y) * -2).
  match goal with |- - y * y * x - 1 = -2 * x + 2 * y => idtac end.
  ring_simplify.
  match goal with |- - y ^ 2 * x - 1 = 2 * y - 2 * x => idtac end.
Abort.
