(* What lia proves of products, and what it leaves open. *)
Require Import Lia ZArith.

(* A stated equation holds under a product. One that follows from two inequalities does not. *)
Goal forall x y z, y = z + 2 -> 2 * x <= x * y. Proof. lia. Qed.
Goal forall x y z w, 2 * y = z * w -> 2 * x * y = x * z * w. Proof. lia. Qed.
Goal forall x y z, x = 2 -> z = z * x -> y * z = 0. Proof. lia. Qed.
Goal forall x y, 3 <= y <= 3 -> x * y = x * 3. Proof. Fail lia. nia. Qed.

(* So it matters to which case of an operation the boundary belongs. *)
Goal forall x y z, y <= z -> x * (y - z) = 0. Proof. lia. Qed.
Goal forall x y z, z < y -> x * (y - z) + x * z = x * y. Proof. lia. Qed.
Goal forall x y z, z <= y -> x * (y - z) + x * z = x * y. Proof. Fail lia. nia. Qed.
Goal forall x y z, z <= y -> x * min y z = x * z. Proof. lia. Qed.
Goal forall x y z, y <= z -> x * max y z = x * z. Proof. Fail lia. nia. Qed.

(* Factors of known sign keep a product away from zero. No other bound is known. *)
Goal forall x y, 2 < x -> 3 < y -> 12 <= x * y. Proof. lia. Qed.
Goal forall x y, 2 * x < 2 -> x * y = 0. Proof. lia. Qed.
Goal forall x y : Z, (x <= -2 -> 3 <= y -> x * y <= -6)%Z. Proof. lia. Qed.
Goal forall x y, x * x = 0 -> x * x * y = 0. Proof. lia. Qed.
Goal forall x y, x < 2 -> y < 3 -> x * y <= 2. Proof. Fail lia. nia. Qed.
Goal forall x y, 0 < y -> x <= x * y. Proof. Fail lia. nia. Qed.
