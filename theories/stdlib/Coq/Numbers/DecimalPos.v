(** Reading the decimal numeral of a [positive] gives it back. *)

Require Import Coq.Init.Decimal Coq.PArith.BinPos Coq.NArith.BinNat.
Local Open Scope N_scope.

Module Unsigned.

(** The value of digits that start with the lowest. *)
Local Fixpoint Private_value (d : uint) : N :=
  match d with
  | Nil => 0
  | D0 rest => 10 * Private_value rest
  | D1 rest => 1 + 10 * Private_value rest
  | D2 rest => 2 + 10 * Private_value rest
  | D3 rest => 3 + 10 * Private_value rest
  | D4 rest => 4 + 10 * Private_value rest
  | D5 rest => 5 + 10 * Private_value rest
  | D6 rest => 6 + 10 * Private_value rest
  | D7 rest => 7 + 10 * Private_value rest
  | D8 rest => 8 + 10 * Private_value rest
  | D9 rest => 9 + 10 * Private_value rest
  end.

Local Lemma Private_read (d rest : uint) :
  Pos.of_uint (revapp d rest) =
  match Private_value d with N0 => Pos.of_uint rest | Npos p => Npos (Pos.of_uint_acc rest p) end.
Proof.
  revert rest.
  induction d; intros rest; cbn [revapp Private_value]; [reflexivity | ..]; rewrite IHd; destruct (Private_value d);
    reflexivity.
Qed.

Local Lemma Private_double (d : uint) :
  Private_value (Little.double d) = 2 * Private_value d /\
  Private_value (Little.succ_double d) = 2 * Private_value d + 1.
Proof. induction d; cbn [Little.double Little.succ_double Private_value]; lia. Qed.

Lemma of_to (p : positive) : Pos.of_uint (Pos.to_uint p) = Npos p.
Proof.
  assert (digits : Private_value (Pos.to_little_uint p) = Npos p).
  { induction p as [p IH | p IH |]; [generalize (Private_double (Pos.to_little_uint p)) .. | reflexivity];
      cbn [Pos.to_little_uint]; lia.
    }
  unfold Pos.to_uint, rev. rewrite Private_read, digits. reflexivity.
Qed.

Lemma to_uint_inj (n n' : positive) : Pos.to_uint n = Pos.to_uint n' -> n = n'.
Proof. intros same. generalize (of_to n) (of_to n'). congruence. Qed.

End Unsigned.

Module Signed.

Lemma of_to (p : positive) : Pos.of_int (Pos.to_int p) = Some p.
Proof. unfold Pos.of_int, Pos.to_int. rewrite Unsigned.of_to. reflexivity. Qed.

Lemma to_int_inj (n n' : positive) : Pos.to_int n = Pos.to_int n' -> n = n'.
Proof. intros same. generalize (of_to n) (of_to n'). congruence. Qed.

End Signed.
