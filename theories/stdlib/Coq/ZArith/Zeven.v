(** Parity on [Z], under the older names. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos Coq.NArith.BinNat Coq.ZArith.BinInt.
Local Open Scope Z_scope.

Lemma Zdiv2_odd_eqn : forall n : Z, n = 2 * Z.div2 n + (if Z.odd n then 1 else 0).
Proof. intros n. by_parity. Qed.
Lemma Zeven_odd_bool : forall n : Z, Z.even n = negb (Z.odd n). Proof. intros n. by_parity. Qed.
Lemma Zodd_even_bool : forall n : Z, Z.odd n = negb (Z.even n). Proof. intros n. by_parity. Qed.
