(** The older names of the laws on the lowest bit of a number. *)

Require Import Coq.PArith.BinPos Coq.NArith.BinNat.
Require Coq.Bool.Bvector Coq.Strings.String.
Local Open Scope N_scope.

Notation Nbit0 := N.odd (only parsing).

Definition Nodd (n : N) : Prop := N.odd n = true.
Definition Neven (n : N) : Prop := N.odd n = false.

Lemma Ndouble_bit0 : forall n : N, N.odd (N.double n) = false. Proof. intros []; reflexivity. Qed.
Lemma Ndouble_plus_one_bit0 : forall n : N, N.odd (N.succ_double n) = true. Proof. intros []; reflexivity. Qed.
Lemma Ndiv2_double : forall n : N, Neven n -> N.double (N.div2 n) = n. Proof. intros [| []]; easy. Qed.
Lemma Ndiv2_double_plus_one : forall n : N, Nodd n -> N.succ_double (N.div2 n) = n. Proof. intros [| []]; easy. Qed.
Lemma Nbit0_correct : forall n : N, N.testbit_nat n 0 = N.odd n. Proof. intros [| []]; reflexivity. Qed.
Lemma Nxor_bit0 : forall a a' : N, N.odd (N.lxor a a') = xorb (N.odd a) (N.odd a').
Proof. intros a a'. rewrite <- !N.bit0_odd. apply N.lxor_spec. Qed.
Lemma Nxor_div2 : forall a a' : N, N.div2 (N.lxor a a') = N.lxor (N.div2 a) (N.div2 a').
Proof. intros a a'. exact (N.shiftr_lxor a a' 1). Qed.

(** * Older names *)

Notation Nbit := N.testbit_nat (only parsing).
Notation Nsize := N.size_nat (only parsing).
Notation Nxor := N.lxor (only parsing).
Notation Nxor_assoc := N.lxor_assoc (only parsing).
Notation Nxor_comm := N.lxor_comm (only parsing).
Notation Nxor_eq := N.lxor_eq (only parsing).
Notation Nxor_neutral_left := N.lxor_0_l (only parsing).
Notation Nxor_neutral_right := N.lxor_0_r (only parsing).
Notation Nxor_nilpotent := N.lxor_nilpotent (only parsing).
Notation Pbit := Pos.testbit_nat (only parsing).
Notation Pxor := Pos.lxor (only parsing).
