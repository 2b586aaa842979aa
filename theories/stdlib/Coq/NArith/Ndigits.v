(** The bits of a number by their position in [nat] and as a vector, and the older laws of its lowest bit. *)

Require Import Coq.PArith.BinPos Coq.NArith.BinNat.
Require Import Coq.Program.Basics Coq.Bool.Bvector Coq.Strings.ByteVector.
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

(** * Bits at a position in [nat] *)

Lemma Ptestbit_Pbit (p : positive) (n : nat) : Pos.testbit p (N.of_nat n) = Pos.testbit_nat p n.
Proof.
  revert p. induction n as [| n IH]; [intros []; reflexivity |].
  assert (before : Pos.pred_N (Pos.of_succ_nat n) = N.of_nat n) by lia.
  intros [p | p |]; simpl; rewrite ?before; trivial.
Qed.

Lemma Ntestbit_Nbit (a : N) (n : nat) : N.testbit a (N.of_nat n) = N.testbit_nat a n.
Proof. destruct a; [reflexivity | apply Ptestbit_Pbit]. Qed.

Lemma Nbit_Ntestbit (a n : N) : N.testbit_nat a (N.to_nat n) = N.testbit a n.
Proof. rewrite <- Ntestbit_Nbit. f_equal. lia. Qed.

Lemma Pbit_Ptestbit (p : positive) (n : N) : Pos.testbit_nat p (N.to_nat n) = Pos.testbit p n.
Proof. exact (Nbit_Ntestbit (Npos p) n). Qed.

Lemma Nand_semantics (a a' : N) (n : nat) : N.testbit_nat (N.land a a') n = N.testbit_nat a n && N.testbit_nat a' n.
Proof. rewrite <- !Ntestbit_Nbit. apply N.land_spec. Qed.

Lemma Nor_semantics (a a' : N) (n : nat) : N.testbit_nat (N.lor a a') n = N.testbit_nat a n || N.testbit_nat a' n.
Proof. rewrite <- !Ntestbit_Nbit. apply N.lor_spec. Qed.

Lemma Nxor_semantics (a a' : N) (n : nat) :
  N.testbit_nat (N.lxor a a') n = xorb (N.testbit_nat a n) (N.testbit_nat a' n).
Proof. rewrite <- !Ntestbit_Nbit. apply N.lxor_spec. Qed.

Lemma Ndiff_semantics (a a' : N) (n : nat) :
  N.testbit_nat (N.ldiff a a') n = N.testbit_nat a n && negb (N.testbit_nat a' n).
Proof. rewrite <- !Ntestbit_Nbit. apply N.ldiff_spec. Qed.

Lemma Nbit_faithful (n n' : N) : (forall k, N.testbit_nat n k = N.testbit_nat n' k) -> n = n'.
Proof. intros same. apply N.bits_inj. intros k. rewrite <- !Nbit_Ntestbit. apply same. Qed.

(** * Vectors of bits, the least significant first *)

Fixpoint P2Bv (p : positive) : Bvector (Pos.size_nat p) :=
  match p with xI half => Bcons true _ (P2Bv half) | xO half => Bcons false _ (P2Bv half) | xH => Bvect_true 1 end.

Definition N2Bv (n : N) : Bvector (N.size_nat n) := match n with N0 => Bnil | Npos p => P2Bv p end.

Fixpoint P2Bv_sized (m : nat) (p : positive) : Bvector m :=
  match m with
  | O => []
  | S rest =>
      match p with
      | xI half => true :: P2Bv_sized rest half
      | xO half => false :: P2Bv_sized rest half
      | xH => true :: Bvect_false rest
      end
  end.

Definition N2Bv_sized (m : nat) (n : N) : Bvector m := match n with N0 => Bvect_false m | Npos p => P2Bv_sized m p end.
Definition N2ByteV_sized (m : nat) : N -> ByteVector m := compose of_Bvector (N2Bv_sized (m * 8)).

Fixpoint Bv2N (n : nat) (bv : Bvector n) : N :=
  match bv with [] => 0 | true :: rest => N.succ_double (Bv2N _ rest) | false :: rest => N.double (Bv2N _ rest) end.
Arguments Bv2N {n} bv, n bv.

Definition ByteV2N {n : nat} : ByteVector n -> N := compose Bv2N to_Bvector.

Lemma Bv2N_N2Bv (n : N) : Bv2N (N2Bv n) = n.
Proof. destruct n as [| p]; [reflexivity |]. induction p as [p IH | p IH |]; simpl in *; rewrite ?IH; reflexivity. Qed.

Lemma Bv2N_Nsize (n : nat) (bv : Bvector n) : (N.size_nat (Bv2N bv) <= n)%nat.
Proof. induction bv as [| [] n bv IH]; simpl; [| destruct (Bv2N bv); simpl in * ..]; lia. Qed.

Lemma Bv2N_upper_bound (n : nat) (bv : Bvector n) : Bv2N bv < N.shiftl_nat 1 n.
Proof.
  induction bv as [| bit n bv IH]; [reflexivity |]. change (N.shiftl_nat 1 (S n)) with (N.double (N.shiftl_nat 1 n)).
  destruct bit; cbn [Bv2N]; lia.
Qed.

Lemma ByteV2N_upper_bound (n : nat) (v : ByteVector n) : ByteV2N v < N.shiftl_nat 1 (n * 8).
Proof. apply Bv2N_upper_bound. Qed.

Lemma N2Bv_sized_Nsize (n : N) : N2Bv_sized (N.size_nat n) n = N2Bv n.
Proof. destruct n as [| p]; [reflexivity |]. induction p as [p IH | p IH |]; simpl in *; rewrite ?IH; reflexivity. Qed.

Lemma N2Bv_N2Bv_sized_above (a : N) (k : nat) :
  N2Bv_sized (N.size_nat a + k) a = Vector.append (N2Bv a) (Bvect_false k).
Proof. destruct a as [| p]; [reflexivity |]. induction p as [p IH | p IH |]; simpl in *; rewrite ?IH; reflexivity. Qed.

Lemma N2Bv_sized_Bv2N (n : nat) (v : Bvector n) : N2Bv_sized n (Bv2N v) = v.
Proof.
  induction v as [| bit n v IH]; [reflexivity |]. rewrite <- IH at 2.
  destruct bit; simpl; destruct (Bv2N v); reflexivity.
Qed.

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
