(** The minimum on [Z], under the older names. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos Coq.NArith.BinNat Coq.ZArith.BinInt.
Local Open Scope Z_scope.

Lemma Zmin_irreducible : forall n m : Z, Z.min n m = n \/ Z.min n m = m. Proof. lia. Qed.
Lemma Zmin_spec : forall x y : Z, x <= y /\ Z.min x y = x \/ x > y /\ Z.min x y = y.
Proof. lia. Qed.
Lemma Zpos_min_1 : forall p : positive, Z.min 1 (Z.pos p) = 1. Proof. lia. Qed.
