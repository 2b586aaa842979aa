(** Reading the decimal numeral of an [N] gives it back. *)

Require Import Coq.Init.Decimal Coq.PArith.BinPos Coq.NArith.BinNat.
Require Coq.Numbers.DecimalPos.

Module Unsigned.

Lemma of_to (n : N) : N.of_uint (N.to_uint n) = n.
Proof. destruct n; [reflexivity | apply DecimalPos.Unsigned.of_to]. Qed.

Lemma to_uint_inj (n n' : N) : N.to_uint n = N.to_uint n' -> n = n'.
Proof. intros same. generalize (of_to n) (of_to n'). congruence. Qed.

End Unsigned.

Module Signed.

Lemma of_to (n : N) : N.of_int (N.to_int n) = Some n.
Proof.
  assert (zeros : forall d, N.of_uint (unorm d) = N.of_uint d) by (induction d; trivial).
  exact (f_equal Some (eq_trans (zeros _) (Unsigned.of_to n))).
Qed.

Lemma to_int_inj (n n' : N) : N.to_int n = N.to_int n' -> n = n'.
Proof. intros same. generalize (of_to n) (of_to n'). congruence. Qed.

End Signed.
