(** The maximum on [Z], under the older names. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos Coq.NArith.BinNat Coq.ZArith.BinInt.
Local Open Scope Z_scope.

Lemma Zmax_left : forall n m : Z, n >= m -> Z.max n m = n. Proof. lia. Qed.
Lemma Zmax_spec : forall x y : Z, x >= y /\ Z.max x y = x \/ x < y /\ Z.max x y = y.
Proof. lia. Qed.
Lemma Zpos_max_1 : forall p : positive, Z.max 1 (Z.pos p) = Z.pos p. Proof. lia. Qed.
