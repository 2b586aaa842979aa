(** [lia] over [nat]. *)

Require Import PeanoNat Lia.

Goal forall i n m, i < n -> i < S n + m. Proof. lia. Qed.
Goal forall a b, a >= b -> b > 2 -> a <> 1. Proof. lia. Qed.
Goal forall a b, 3 * (a + b) = b + 3 * a + 2 * b. Proof. lia. Qed.
Goal forall n, n <= 100 -> 7 * n < 701. Proof. lia. Qed.
Goal forall n, n < S n. Proof. Fail (intro n; assert (n < n) by lia). lia. Qed.

(** Subtraction and the predecessor stop at zero. *)
Goal forall a b, b <= a -> a - b + b = a. Proof. lia. Qed.
Goal forall a b c, a - b - c = a - (b + c). Proof. lia. Qed.
Goal forall n, pred n = n - 1. Proof. lia. Qed.
Goal forall a b, a - b + b = a. Proof. Fail lia. Abort.
Goal forall n, S (pred n) = n. Proof. Fail lia. Abort.

Goal forall a b, min a b + max a b = a + b. Proof. lia. Qed.
Goal forall a b c, Nat.max a (Nat.min b c) = Nat.min (Nat.max a b) (Nat.max a c). Proof. lia. Qed.

(** Other terms are atoms, which are never unfolded. *)
Goal forall l k : list bool, length l < length k -> length k <> 0. Proof. lia. Qed.
Goal forall (f : nat -> nat) a b, a = b -> f a = f b. Proof. Fail lia. Abort.
Definition two := 2.
Goal two = 2. Proof. Fail lia. Abort.
Goal forall n, n mod 2 < 2. Proof. Fail lia. Abort.
Goal forall n, n ^ 2 = n * n. Proof. Fail lia. Abort.

(** The type of an equation is unfolded, and a local definition is an equation. *)
Definition index := nat.
Goal forall i j : index, @eq index i j -> i <= j. Proof. lia. Qed.
Goal forall n, let m := n + 1 in n < m. Proof. lia. Qed.
Goal forall n, n < n + 2. Proof. intro n. set (m := n + 2). lia. Qed.

(** An atom is not evaluated when the proof is checked. *)
Fixpoint tower (n : nat) : nat := match n with 0 => 1 | S k => 2 ^ tower k end.
Goal forall n, n < tower 9 -> n + 1 <= tower 9. Proof. lia. Qed.
