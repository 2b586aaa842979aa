(* Roots, logarithms and numerals of the binary numbers, by computation and by their laws. *)
Require Import ZArith NArith Znumtheory String DecimalString.

Goal (Z.sqrt 1000, Z.log2_up 1025, Z.lcm 12 (-18)) = (31, 11, 36)%Z.
Proof. reflexivity. Qed.

Goal (N.sqrtrem 27, N.gcd 84 36, N.clearbit 15 2) = ((5, 2), 12, 11)%N.
Proof. reflexivity. Qed.

Goal NilZero.string_of_int (Z.to_int (-2048)) = "-2048"%string.
Proof. reflexivity. Qed.

Goal option_map N.of_uint (NilZero.uint_of_string "0907") = Some 907%N.
Proof. reflexivity. Qed.

Goal forall a b : N, (a <= b -> N.log2 (N.sqrt a) <= N.log2 (N.sqrt b))%N.
Proof. auto using N.log2_le_mono, N.sqrt_le_mono. Qed.

Goal forall a : Z, (3 | a * a)%Z -> (3 | a)%Z.
Proof. intros a divides. destruct (prime_mult 3 prime_3 a a divides); assumption. Qed.
