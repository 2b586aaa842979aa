(** The library as scripts use it: hints, rewriting, signatures, and definitions that compute. *)

Require Import Arith ZArith List Permutation Relations Wellfounded Equalities.
Require Vector.
Import ListNotations.

Example arith_hints (n m : nat) : n < m -> S n < S m /\ n <= m + 1 /\ n + 1 > 0 + 0 \/ n <= m.
Proof. auto with arith. Qed.

Example zarith_hints (x y : Z) : (x < y -> x + 1 <= y)%Z.
Proof. auto with zarith. Qed.

Example older_names (n m : nat) : n + m = m + n /\ n < S n.
Proof. split; [apply plus_comm | apply lt_n_Sn]. Qed.

Example rewriting_with_a_permutation (a : nat) (l m : list nat) :
  Permutation l m -> length (a :: l ++ l) = length (a :: m ++ m).
Proof. intros shuffle. rewrite shuffle. reflexivity. Qed.

Example closure_hints (R : relation nat) : R 0 1 -> clos_refl_trans nat R 0 1.
Proof. auto with sets. Qed.

Example shorter_lists : well_founded (fun l m : list nat => length l < length m).
Proof. apply wf_inverse_image, lt_wf. Qed.

Example numbers_compute : (Z.gcd 84 (-18), Nat.lcm 4 6, Nat.log2_up 9) = (6%Z, 12, 4).
Proof. reflexivity. Qed.

Example vectors_compute :
  Vector.to_list (Vector.map S (Vector.shiftin 3 (Vector.of_list [1; 2]))) = [2; 3; 4].
Proof. reflexivity. Qed.

Module Names <: MiniDecidableType.
  Definition t := nat.
  Definition eq_dec := Nat.eq_dec.
End Names.

Module FullNames <: DecidableType := Make_UDT Names.
Module Numbers : UsualDecidableType := Nat.
