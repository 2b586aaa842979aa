(** Once this file is loaded, [lia] knows the tests on every type of numbers, and that any other
    boolean is either true or false. *)

Require Import Coq.Numbers.BinNums Coq.PArith.BinPos Coq.NArith.BinNat Coq.ZArith.BinInt.
Require Import Coq.Arith.PeanoNat.
Require Coq.micromega.Lia.

Lemma Z_b2z b : (0 <= Z.b2z b <= 1)%Z.
Proof. destruct b; simpl; lia. Qed.

Lemma xorb_true : forall a b, xorb a b = true <-> ~ a = b.
Proof. intros [] []; simpl; intuition congruence. Qed.

Lemma any_true : forall b, b = true <-> Z.b2z b = 1%Z.
Proof. intros []; simpl; intuition discriminate. Qed.

Lemma eqb_true n m : Nat.eqb n m = true <-> n = m.
Proof. apply Nat.eqb_eq. Qed.

Lemma leb_true n m : Nat.leb n m = true <-> n <= m.
Proof. apply Nat.leb_le. Qed.

Lemma ltb_true n m : Nat.ltb n m = true <-> n < m.
Proof. apply Nat.ltb_lt. Qed.

Lemma N_eqb_true n m : N.eqb n m = true <-> n = m.
Proof. apply N.eqb_eq. Qed.

Lemma N_leb_true n m : N.leb n m = true <-> N.le n m.
Proof. apply N.leb_le. Qed.

Lemma N_ltb_true n m : N.ltb n m = true <-> N.lt n m.
Proof. apply N.ltb_lt. Qed.

Lemma Pos_eqb_true p q : Pos.eqb p q = true <-> p = q.
Proof. apply Pos.eqb_eq. Qed.

Lemma Pos_leb_true p q : Pos.leb p q = true <-> Pos.le p q.
Proof. apply Pos.leb_le. Qed.

Lemma Pos_ltb_true p q : Pos.ltb p q = true <-> Pos.lt p q.
Proof. apply Pos.ltb_lt. Qed.
