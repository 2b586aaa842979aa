(** [lia] over [Z], [N] and [positive], and across the conversions. *)

Require Import ZArith Lia.
Open Scope Z_scope.

Goal forall x y, x - y > 0 -> - x < - y. Proof. lia. Qed.
Goal forall x, Z.pred (Z.succ x) = x. Proof. lia. Qed.
Goal forall x y, Z.abs (x + y) <= Z.abs x + Z.abs y. Proof. lia. Qed.
Goal forall x, 0 <= x. Proof. Fail lia. Abort.
Goal forall x, x < 2 ^ 64 -> 2 * x < 36893488147419103232. Proof. lia. Qed.

(** Goals that are false over the rationals. *)
Goal forall x y, 2 * x <> 2 * y + 1. Proof. lia. Qed.
Goal forall x, 1 <= 3 * x -> 1 <= x. Proof. lia. Qed.
Goal forall x y z w, 6 * x + 10 * y + 15 * z = 1 -> z <> 2 * w. Proof. lia. Qed.
Goal forall x y, 27 <= 11 * x + 13 * y <= 45 -> -10 <= 7 * x - 9 * y <= 4 -> False. Proof. lia. Qed.
Goal forall x y z, 6 * x + 10 * y + 15 * z <> 1. Proof. Fail lia. Abort.

Goal forall p : positive, (p < p~0)%positive /\ (1 <= p)%positive. Proof. lia. Qed.
Goal forall p q : positive, (p + q - q = p)%positive. Proof. lia. Qed.
Goal forall n m : N, (n - m <= n)%N /\ (N.pred (N.succ n) = n). Proof. lia. Qed.

Goal forall n m : nat, Z.of_nat (n + 2 * m) = Z.of_nat n + Z.of_nat m * 2. Proof. lia. Qed.
Goal forall x, 0 <= x -> Z.of_nat (Z.to_nat x) = x. Proof. lia. Qed.
Goal forall x, Z.of_nat (Z.to_nat x) = x. Proof. Fail lia. Abort.
Goal forall p, Z.of_N (N.of_nat (Pos.to_nat p)) = - Z.neg p. Proof. lia. Qed.

(** Products are normalised; equations and constant bounds reach under them. *)
Goal forall x y, (x + y) ^ 2 = x * x + 2 * y * x + y ^ 2. Proof. lia. Qed.
Goal forall x y z, x = y + 1 -> x * z = y * z + z. Proof. lia. Qed.
Goal forall x y, 0 < x -> 0 < y -> 0 < x * y. Proof. lia. Qed.
Goal forall x y, x * y = 0 <-> x = 0 \/ y = 0. Proof. lia. Qed.
Goal forall n m k : nat, (k <= k + n * m)%nat. Proof. lia. Qed.
Goal forall x, 0 <= x -> 0 < 2 ^ x. Proof. lia. Qed.

Goal forall x, 0 <= x * x. Proof. Fail lia. nia. Qed.
Goal forall x y z, 0 <= z -> x <= y -> x * z <= y * z. Proof. Fail lia. nia. Qed.
Goal forall x y, x <= x * y. Proof. Fail nia. Abort.

(** The operations compute as Rocq's. *)
Goal (-7 / 2, -7 mod 2, Z.quot (-7) 2, Z.rem (-7) 2, 7 mod 0) = (-4, 1, -3, -1, 7).
Proof. reflexivity. Qed.
Goal (Z.land (-6) 13, Z.lor 9 (-4), Z.lxor 5 3, Z.shiftr (-5) 1) = (8, -3, 6, -3).
Proof. reflexivity. Qed.
Goal (if Z.eq_dec 12 (3 * 4) then if Z_lt_dec 2 1 then 0 else 1 else 2) = 1.
Proof. reflexivity. Qed.

(* Powers are the same when their exponents are, once conversions between types have moved inwards. *)
Goal forall n, Z.of_N (3 ^ (N.of_nat n * 4)) = (3 ^ Z.of_nat (n * 4))%Z.
Proof. lia. Qed.
Goal forall n, (3 ^ N.succ (N.of_nat n) = 3 ^ N.of_nat (S n))%N.
Proof. lia. Qed.
Goal forall n, (3 ^ (Z.of_nat n + 1) = 3 ^ (1 + Z.of_nat n))%Z.
Proof. Fail lia. Abort.
