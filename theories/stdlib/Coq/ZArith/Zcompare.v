(** Comparison on [Z], under the older names. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos Coq.NArith.BinNat Coq.ZArith.BinInt.
Local Open Scope Z_scope.

Lemma Zcompare_Gt_Lt_antisym : forall n m : Z, (n ?= m) = Gt <-> (m ?= n) = Lt.
Proof. intros n m. by_tests. Qed.
Lemma Zcompare_Gt_not_Lt : forall n m : Z, (n ?= m) = Gt <-> (n ?= m + 1) <> Lt.
Proof. intros n m. by_tests. Qed.
Lemma Zcompare_Gt_trans : forall n m p : Z, (n ?= m) = Gt -> (m ?= p) = Gt -> (n ?= p) = Gt.
Proof. intros n m p. by_tests. Qed.
Lemma Zcompare_Lt_trans : forall n m p : Z, (n ?= m) = Lt -> (m ?= p) = Lt -> (n ?= p) = Lt.
Proof. intros n m p. by_tests. Qed.
Lemma Zcompare_antisym : forall n m : Z, CompOpp (n ?= m) = (m ?= n).
Proof. intros n m. by_tests. Qed.
Lemma Zcompare_mult_compat :
  forall (p : positive) (n m : Z), (Z.pos p * n ?= Z.pos p * m) = (n ?= m).
Proof. intros p n m. generalize (product_sign (Zpos p) (n - m)). by_tests. Qed.
Lemma Zcompare_opp : forall n m : Z, (n ?= m) = (- m ?= - n). Proof. intros n m. by_tests. Qed.
Lemma Zcompare_plus_compat : forall n m p : Z, (p + n ?= p + m) = (n ?= m).
Proof. intros n m p. by_tests. Qed.
Lemma Zcompare_succ_Gt : forall n : Z, (Z.succ n ?= n) = Gt. Proof. intros n. by_tests. Qed.
Lemma Zcompare_succ_compat : forall n m : Z, (Z.succ n ?= Z.succ m) = (n ?= m).
Proof. intros n m. by_tests. Qed.
Lemma Zmult_compare_compat_l : forall n m p : Z, p > 0 -> (n ?= m) = (p * n ?= p * m).
Proof. intros n m p. generalize (product_sign p (n - m)). by_tests. Qed.
Lemma Zmult_compare_compat_r : forall n m p : Z, p > 0 -> (n ?= m) = (n * p ?= m * p).
Proof. intros n m p. generalize (product_sign p (n - m)). by_tests. Qed.

Notation Zcompare_Eq_eq := Z.compare_eq (only parsing).
Notation Zcompare_Eq_iff_eq := Z.compare_eq_iff (only parsing).
Notation Zsgn_0 := Z.sgn_null (only parsing).
Notation Zsgn_1 := Z.sgn_pos (only parsing).
Notation Zsgn_m1 := Z.sgn_neg (only parsing).
Notation Zabs_non_eq := Z.abs_neq (only parsing).

(** * Names that Coq 8.16 no longer has *)

Notation Zcompare_refl := Z.compare_refl (only parsing).
Notation Zcompare_spec := Z.compare_spec (only parsing).
Notation Zmin_l := Z.min_l (only parsing).
Notation Zmin_r := Z.min_r (only parsing).
Notation Zmax_l := Z.max_l (only parsing).
Notation Zmax_r := Z.max_r (only parsing).
Notation Zabs_eq := Z.abs_eq (only parsing).

(** * A comparison as a choice between propositions *)

Lemma Zcompare_elim :
  forall (c1 c2 c3 : Prop) (n m : Z), (n = m -> c1) -> (n < m -> c2) -> (n > m -> c3) ->
  match n ?= m with | Eq => c1 | Lt => c2 | Gt => c3 end.
Proof. intros *. split_tests; intros; first [lia | auto]. Qed.
Lemma Zcompare_eq_case :
  forall (c1 c2 c3 : Prop) (n m : Z), c1 -> n = m -> match n ?= m with | Eq => c1 | Lt => c2 | Gt => c3 end.
Proof. intros *. split_tests; intros; first [lia | auto]. Qed.
Lemma Zle_compare : forall n m : Z, n <= m -> match n ?= m with | Gt => False | _ => True end.
Proof. intros n m. by_tests. Qed.
Lemma Zlt_compare : forall n m : Z, n < m -> match n ?= m with | Lt => True | _ => False end.
Proof. intros n m. by_tests. Qed.
Lemma Zge_compare : forall n m : Z, n >= m -> match n ?= m with | Lt => False | _ => True end.
Proof. intros n m. by_tests. Qed.
Lemma Zgt_compare : forall n m : Z, n > m -> match n ?= m with | Gt => True | _ => False end.
Proof. intros n m. by_tests. Qed.
Lemma Zplus_compare_compat :
  forall (r : comparison) (n m p q : Z), (n ?= m) = r -> (p ?= q) = r -> (n + p ?= m + q) = r.
Proof. intros r n m p q. split_tests; intros; first [congruence | lia]. Qed.
Lemma Zcompare_Gt_spec : forall n m : Z, (n ?= m) = Gt -> exists h : positive, n + - m = Z.pos h.
Proof. intros n m above. exists (Z.to_pos (n - m)). change (n > m)%Z in above. lia. Qed.

(* What scripts get by importing this file. *)
Require Export Coq.PArith.BinPos Coq.PArith.Pnat Coq.ZArith.BinInt.
