(** Equality of bytes, and their values as numbers. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.NArith.BinNat Coq.NArith.Nnat Coq.micromega.Lia.
Require Export Coq.Init.Byte.

Definition eqb (a b : byte) : bool :=
  let '(a0, (a1, (a2, (a3, (a4, (a5, (a6, a7))))))) := to_bits a in
  let '(b0, (b1, (b2, (b3, (b4, (b5, (b6, b7))))))) := to_bits b in
  (Bool.eqb a0 b0 && Bool.eqb a1 b1 && Bool.eqb a2 b2 && Bool.eqb a3 b3 &&
   Bool.eqb a4 b4 && Bool.eqb a5 b5 && Bool.eqb a6 b6 && Bool.eqb a7 b7)%bool.

Infix "=?" := eqb (at level 70) : byte_scope.

Lemma byte_dec_lb [x y : byte] : x = y -> (x =? y)%byte = true.
Proof.
  intros <-. unfold eqb. destruct (to_bits x) as (a0 & a1 & a2 & a3 & a4 & a5 & a6 & a7).
  rewrite !eqb_reflx. reflexivity.
Defined.

Lemma byte_dec_bl (x y : byte) : (x =? y)%byte = true -> x = y.
Proof.
  intros test. rewrite <- (of_bits_to_bits x), <- (of_bits_to_bits y). f_equal. revert test.
  unfold eqb. destruct (to_bits x) as (a0 & a1 & a2 & a3 & a4 & a5 & a6 & a7).
  destruct (to_bits y) as (b0 & b1 & b2 & b3 & b4 & b5 & b6 & b7). intros test.
  repeat (apply andb_prop in test; destruct test as [test last]; apply eqb_prop in last; destruct
    last).
  apply eqb_prop in test. destruct test. reflexivity.
Qed.

Lemma eqb_false [x y : byte] : (x =? y)%byte = false -> x <> y.
Proof. intros test same. rewrite (@byte_dec_lb x y same) in test. discriminate test. Qed.

Lemma byte_eq_dec (x y : byte) : {x = y} + {x <> y}.
Proof.
  destruct (eqb x y) eqn:test; [left; apply byte_dec_bl | right; apply eqb_false]; exact test.
Defined.
