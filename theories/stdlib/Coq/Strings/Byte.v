(** Equality of bytes, and their values as numbers. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.NArith.BinNat Coq.NArith.Nnat.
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
  repeat (apply andb_prop in test; destruct test as [test last]; apply eqb_prop in last; destruct last).
  apply eqb_prop in test. destruct test. reflexivity.
Qed.

Lemma eqb_false [x y : byte] : (x =? y)%byte = false -> x <> y.
Proof. intros test same. rewrite (@byte_dec_lb x y same) in test. discriminate test. Qed.

Lemma byte_eq_dec (x y : byte) : {x = y} + {x <> y}.
Proof.
  destruct (eqb x y) eqn:test; [left; apply byte_dec_bl | right; apply eqb_false]; exact test.
Defined.

(** * Values *)

Local Fixpoint Private_value (bits : list bool) : N :=
  match bits with
  | nil => 0%N
  | cons b higher => (if b then N.succ_double else N.double) (Private_value higher)
  end.

Definition to_N (x : byte) : N :=
  let '(b0, (b1, (b2, (b3, (b4, (b5, (b6, b7))))))) := to_bits x in
  Private_value (b0 :: b1 :: b2 :: b3 :: b4 :: b5 :: b6 :: b7 :: nil)%list.

Definition to_nat (x : byte) : nat := N.to_nat (to_N x).

Definition of_N (x : N) : option byte :=
  let bit := N.testbit x in
  if (x <=? 255)%N
  then Some (of_bits (bit 0, (bit 1, (bit 2, (bit 3, (bit 4, (bit 5, (bit 6, bit 7)))))))%N)
  else None.

Definition of_nat (x : nat) : option byte := of_N (N.of_nat x).

Lemma of_to_N (x : byte) : of_N (to_N x) = Some x.
Proof. destruct x; exact eq_refl. Qed.

Lemma of_nat_via_N (x : nat) : of_nat x = of_N (N.of_nat x).
Proof. reflexivity. Qed.

Lemma to_nat_via_N (x : byte) : to_nat x = N.to_nat (to_N x).
Proof. reflexivity. Qed.

Lemma of_N_via_nat (x : N) : of_N x = of_nat (N.to_nat x).
Proof. unfold of_nat. rewrite N2Nat.id. reflexivity. Qed.

Lemma to_N_via_nat (x : byte) : to_N x = N.of_nat (to_nat x).
Proof. symmetry. apply N2Nat.id. Qed.

Lemma of_to_nat (x : byte) : of_nat (to_nat x) = Some x.
Proof. unfold to_nat. rewrite <- of_N_via_nat. apply of_to_N. Qed.

Lemma of_N_None_iff (x : N) : of_N x = None <-> (255 < x)%N.
Proof. unfold of_N. destruct (N.leb_spec x 255); split; intros; trivial; discriminate || lia. Qed.

Lemma to_N_bounded (x : byte) : (to_N x <= 255)%N.
Proof.
  apply N.le_ngt. intros large. apply of_N_None_iff in large. rewrite of_to_N in large.
  discriminate.
Qed.

Lemma to_nat_bounded (x : byte) : to_nat x <= 255.
Proof. unfold to_nat. pose proof (to_N_bounded x). lia. Qed.
