(** The absolute value on [Z], under the older names. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos Coq.NArith.BinNat Coq.ZArith.BinInt.
Local Open Scope Z_scope.

Lemma Zabs_nat_le : forall n m : Z, 0 <= n <= m -> (Z.abs_nat n <= Z.abs_nat m)%nat.
Proof. lia. Qed.
Lemma Zabs_nat_lt : forall n m : Z, 0 <= n < m -> (Z.abs_nat n < Z.abs_nat m)%nat. Proof. lia. Qed.
Lemma Zabs_spec : forall x : Z, 0 <= x /\ Z.abs x = x \/ 0 > x /\ Z.abs x = - x. Proof. lia. Qed.
Lemma Zsgn_spec :
  forall x : Z, 0 < x /\ Z.sgn x = 1 \/ 0 = x /\ Z.sgn x = 0 \/ 0 > x /\ Z.sgn x = -1.
Proof. lia. Qed.
