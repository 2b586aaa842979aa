(** Reading the decimal numeral of a [Z] gives it back. *)

Require Import Coq.ZArith.BinInt.
Require Coq.Numbers.DecimalPos.

Lemma of_to (z : Z) : Z.of_int (Z.to_int z) = z.
Proof. destruct z; unfold Z.to_int, Z.of_int, Z.of_uint; rewrite ?DecimalPos.Unsigned.of_to; reflexivity. Qed.

Lemma to_int_inj (n n' : Z) : Z.to_int n = Z.to_int n' -> n = n'.
Proof. intros same. generalize (of_to n) (of_to n'). congruence. Qed.
